## Setting a room up

room = 連線房間
room-in-short = 每人一支手機
room-setup = 設定
room-format = 玩法
room-together = 同題競答
room-race = 競速
room-tournament = 錦標賽
room-together-about = 大家做同一道題。算對得 100 分，越快加分越多，最多加 20 分。然後螢幕上會列出大家的解法。
room-race-about = 大家按自己的速度做同一組題。整組題一起計時，不會的題可以跳過。
room-tournament-about = 每組約六人，各組的題難度相同。每組的優勝者進入決賽，決賽題數減半，其他人也可以跟著做。
room-class-about = 學生選自己的名字加入，做的題會記入各自的紀錄。
room-rules = 規則
room-hands = 題數
room-seconds = 每題時間
room-teams = 分隊
room-board = 排行榜
room-anyone = 不限
room-top-five = 前五名
room-everyone = 所有人
room-export-earlier = 匯出以前的成績
room-no-results = 還沒有比賽成績。
room-too-few-hands = 這樣的規則和難度只有 { $pool } 道題，而比賽需要 { $hands } 道。
room-team = 隊伍
room-team-red = 紅隊
room-team-blue = 藍隊
room-team-green = 綠隊
room-team-purple = 紫隊

## The lobby

room-join = 加入房間
room-summary = { $format } · { $hands } 題 · { $seconds } 秒
room-code = 房間碼
room-how-to-join = 連上同一個網路，用瀏覽器開啟，不用安裝。
room-no-network = 只有這台電腦能連到這個位址。要讓別人加入，請先連上網路。
room-other-address = 換一個網址
room-which-address = 第 { $number } 個網址，共 { $count } 個：{ $adapter }
room-nobody-yet = 還沒有人加入。大家要和這台電腦連同一個網路，不能用行動數據或 VPN。訪客網路和一些校園網路會把裝置隔開，可以改用手機熱點。這台電腦的防火牆要允許本遊戲接受連線。如果還有別的網址，也可以試一試。
room-player-count = { $count ->
    [0] 等待玩家加入
   *[other] { $count } 位玩家
}
room-start = 開始
room-needs-players = 還沒有人加入。
room-take-seat = 我也參加
room-leave-seat = 我不參加
room-lock = 鎖定房間
room-unlock = 解除鎖定
room-locked = 已鎖定
room-away = 已離線
room-not-a-pupil = 不在名單裡
room-waiting = 比賽還沒結束
room-seat-is-free = 座位已空出
room-free-seat = 把座位換到別的裝置
room-free-about = 座位的名字和得分都還在。在另一台裝置上開啟房間，選自己的名字就好。
room-freed = 座位已空出，可以在任何裝置上選這個名字了。
room-swap = 和別的座位互換名字
room-swap-with = 和誰互換名字？
room-seated-elsewhere = 這位學生已經有別的座位了。請互換名字，或先移出那個座位。
room-nobody-called = 房間裡沒有叫這個名字的人。
room-now-a-guest = { $name } 不在名單裡，這個座位的成績不會記入任何人的紀錄。
room-remove = 移出房間
room-remove-absent = 移出離線的人
room-remove-question = 要把 { $name } 移出房間，並清除這場比賽的紀錄嗎？如果不想讓對方再加入，請鎖定房間。
room-close = 關閉房間
room-keep-open = 不關閉
room-close-question = 要關閉房間嗎？所有人都會退出，已有的成績會保留。
room-resumed = 房間已恢復，玩家的頁面會自動連回來。
room-resumed-elsewhere = 房間已恢復，但網址變了。請大家開啟新網址，再選自己的名字。
room-stranger = { $address } 在別的網路裡，沒有讓它加入。要允許那個網路，請在啟動時加上 --allow。
room-cannot-listen = 無法在 { $address } 開啟房間：{ $cause }

## The board

room-hand = 第 { $number } 題，共 { $count } 題
room-heat-hand = 預賽 { $number }/{ $count }
room-final-hand = 決賽 { $number }/{ $count }
room-race-is-on = 競速開始！題目在你自己的螢幕上。
room-heats-are-on = 每組的牌不同。每組 { $count } 人進決賽，同分時用時少的晉級。
room-solved-count = { $count } 人中已有 { $done } 人算對
room-finished-count = { $count } 人中已有 { $done } 人完成
room-pause = 暫停
room-paused = 已暫停
room-go-on = 繼續
room-skip = 結束這題
room-next = 下一題
room-see-result = 看結果
room-players = 玩家和房間碼
room-end = 結束比賽
room-end-question = 現在就按目前的名次結束比賽嗎？
room-again = 再來一場
room-found-by = { $count ->
    [0] 一種解法
   *[other] { $count } 人找到
}
room-standings = 名次
room-team-points = 隊伍得分是隊員的平均分。
room-final-points = 選手：決賽得分。
room-finalists = ★ 進入決賽。
room-start-final = 開始決賽
room-type-here = 也可以輸入一步或整個算式
room-the-end = 比賽結束
room-winners = { $count ->
    [0] 大家都盡力了
   *[other] { $names } 獲勝！
}
room-many-winners = 多人並列第一！
room-try-again = 再試一次
room-solved-in-all = 全場一共算對 { $count } 次

## A player's page

room-page-type-code = 請輸入大螢幕上的房間碼。
room-page-join = 加入
room-page-again = 在這裡加入
room-page-yes = 是我
room-page-no = 不是
room-page-not-me = 不是我
room-page-offline = 正在找房間……你的座位還在。如果大螢幕上的網址變了，請開啟新網址。
room-page-no-script = 這個頁面需要 JavaScript。
room-page-cards = 牌
room-page-plus = 加
room-page-minus = 減
room-page-times = 乘以
room-page-divided-by = 除以
room-page-undo = 退回
room-page-reset = 重來
room-page-give-up = 跳過
room-page-give-up-sure = 確定嗎？
room-type-name = 你叫什麼名字？
room-pick-name = 請選你的名字，也可以輸入。
room-type-or-pick-name = 請輸入你的名字。如果下面有，直接選就好。
room-are-you = 你是 { $name } 嗎？
room-hands-come-along = 在這裡做過的 { $count } 題會算作你的。
room-without-hands = 我是 { $name }，但之前是 { $former } 做的
room-guest = 訪客
room-no-name = 請先輸入名字。
room-long-name = 名字最多 { $most } 個字。
room-not-on-list = 請從班級名單裡選你的名字。
room-several-pupils = 有幾位學生叫這個名字。請用名單裡有號碼的名字。
room-seat-taken = 這個名字已經有座位了。如果是你，請讓主持人把座位換到這台裝置。
room-is-locked = 房間已鎖定，請讓主持人解鎖。
room-is-full = 房間已滿，最多 { $most } 人。
room-wrong-code = 房間碼不對，請看大螢幕。
room-too-many-guesses = 輸錯的次數太多，請稍等……
room-garbled = 房間收到了讀不懂的訊息，或者訊息超過了 1,024 位元組。
room-too-fast = 每秒傳送的訊息超過了 10 則。
room-silent = 太久沒有連上了。
room-removed = 主持人已把你移出房間。
room-elsewhere = 你的座位已換到別的頁面或裝置。
room-closed = 房間已關閉，謝謝參加！
room-too-many-connections = 房間的連線太多，請稍後再試。
room-foreign-address = 請用主持人顯示的網址開啟房間。
room-you-are-in = 加入成功！
room-wait-for-start = 比賽馬上開始。{ $rules }
room-next-soon = 從下一題開始，你就可以做了。
room-in-for-next-match = 你可以參加下一場。
room-make = 算出 { $target }
room-make-from-all = 算出 { $target }：選一張牌、一個符號，再選一張牌。
room-make-in-final = 你進決賽了！算出 { $target }。
room-make-beside-final = 跟著決賽一起做，也能得分。算出 { $target }。
room-not-the-target = 算出的是 { $made }，不是 { $target }。點「退回」，再試試別的。
room-solved = 算對了！+{ $points }
room-solved-next = 算對了！+{ $points }。再用這幾張算出 { $target }。
room-missed = 這題沒算出
room-finished = 你做完了！
room-wait-for-others = 其他人還在想。
room-wait-for-host = 計時也暫停了。
room-score = 算對 { $solved } 題，共 { $points } 分。
room-score-into-final = 你進決賽了！決賽從 0 分開始。
room-score-with-heats = 加上預賽，共算對 { $solved } 題，{ $points } 分。
room-score-beside-final = 算對 { $solved } 題，共 { $points } 分。進決賽的人排在前面。
room-heat = 第 { $number } 組
room-page-enter = 再按 Enter
room-place = 第 { $place } 名
room-you-came = 你是{ $place }！

## With no window

room-is-open = 房間網址是 { $url }，房間碼是 { $code }。
room-or-at = 也可以用 { $url }（{ $adapter }）
room-press-enter = 按 Enter 開始。
room-has-joined = { $name } 加入了。
room-dealt = 第 { $number } 題：{ $cards }
room-has-solved = { $name } 算對了：+{ $points }
room-none-to-resume = 最近 12 小時內沒有中斷的房間。
room-no-such-player = 房間裡沒有叫「{ $name }」的人。
room-type-swap = { $other } 已經有別的座位了。如果兩人選錯了名字，請輸入 swap { $one } = { $other }
room-race-has-no-skip = 這裡由每個人自己跳過。要結束，請輸入 end。
room-no-such-command = 可用的指令有 start、pause、resume、skip、end、lock、unlock、remove 名字、remove-absent、free 名字、rename 名字 = 新名字、swap 名字 = 另一個名字。
