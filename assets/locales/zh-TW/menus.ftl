## The menu

back = 返回
save = 儲存
cancel = 取消
quit = 結束遊戲
home = 首頁
home-help = 說明
home-journey-about = 一次學一個方法，從 3 + 4 到最難的題。
home-start = 開始
home-continue = 繼續
home-chapter = 闖關之旅 · 第 { $number } 章
home-daily-solved = 已算對 { $solved } / 5
home-go-on = 繼續
seconds = { $seconds } 秒
dial-on = 開
dial-off = 關
dial-up = { $label }：下一項
dial-down = { $label }：上一項
menu-resume = 繼續{ $mode }
menu-resume-sprint = 已暫停，還剩 { $time }
menu-playing-as = 目前玩家：{ $name }
mode-classic = 經典模式
mode-classic-about = 不限題數，不計時
mode-daily = 每日挑戰
mode-sprint = 限時衝刺
mode-sprint-about = 算對就加時間
mode-find-all = 一題多解
mode-train = 練習
mode-duel = 搶答對戰
mode-projector = 課堂投影
mode-room = 連線房間
mode-classic-standing = 連對 { $count } 題
mode-sprint-standing = 最佳 { $count } 題
mode-duel-in-short = 四隊搶答
mode-projector-in-short = 全班同做一題

## Help

help = 規則與按鍵
help-how = 選兩張牌和一個符號，或把一張牌拖到另一張的角上，它們會合成一張牌。先選的牌寫在算式左邊。用提示會扣分，看了答案就不得分。
help-focus = 移動選取框
help-confirm-keys = Enter 空白鍵
help-confirm = 選擇；算對後進入下一題
help-operator = 選擇符號
help-type = 輸入一步或整個算式
help-undo = 退回，也可以按滑鼠右鍵
help-escape = 取消選擇，或回首頁
help-full-screen = 全螢幕
shortcut-next = 下一題
shortcut-reset = 重來
shortcut-answers = 答案
shortcut-hint = 提示
shortcut-steps = 示範答案
shortcut-undo = 退回
shortcut-redo = 取消退回
shortcut-mute = 靜音
shortcut-own-hand = 自己出題
shortcut-timer = 投影計時
shortcut-buzz-1 = 搶答鍵 1
shortcut-buzz-2 = 搶答鍵 2
shortcut-buzz-3 = 搶答鍵 3
shortcut-buzz-4 = 搶答鍵 4

## Settings

settings = 設定
settings-play = 玩法
settings-look = 語言與外觀
settings-keys = 按鍵
settings-level = 難度
settings-dead-end = 走不通時提醒我
settings-chain-steps = 接著用新牌算
settings-music = 音樂
settings-effects = 音效
settings-language = 語言 / Language
settings-theme = 主題
settings-text-size = 文字大小
settings-reduced-motion = 減少動畫
settings-reset-keys = 換回原來按鍵
language-of-system = 跟著電腦
theme-dark = 深色
theme-light = 淺色
theme-high-contrast = 更清楚
level-any = 不限
level-1 = 入門
level-2 = 簡單
level-3 = 中等
level-4 = 困難
level-5 = 極難
rebind-prompt = 請按新的字母鍵。如果它已經用過了，兩個按鍵會互換。
rebind-reserved = X 是用來打 × 的，請換個字母。

## House rules

house-rules = 自訂規則
preset-beginner = 新手
preset-first-steps = 三張牌湊 10
preset-sums = 加減湊 24
preset-times-tables = 九九乘法
preset-whole-numbers = 只用整數
preset-classic = 標準
preset-full-deck = 含 J、Q、K
preset-five-cards = 五張牌
rules-target = 目標數
rules-cards = 每題張數
rules-lowest = 最小的牌
rules-highest = 最大的牌
rules-fractions = 可用分數
rules-negatives = 可用負數
rules-not-in-force = 還不能用：{ $why }
rules-own-streak = 每套規則各有連對和積分，原來的都還在。

## Profiles

profiles = 玩家
profiles-about = 每位玩家都有自己的設定、進度和紀錄。
profiles-about-many = 要改名或刪除，請先搜尋。
profiles-find = 你的名字或座號
profiles-none-found = 沒有找到這個名字或座號。
profile-export = 匯出我的檔案
profile-import = 匯入檔案
deleted = 最近刪除
deleted-about = 刪除的玩家在 { $days } 天內可以找回，以後就找不回了。
deleted-none = 最近 { $days } 天沒有刪除過玩家。
deleted-days-left = 還剩 { $days } 天
deleted-restore = 找回
profile-new = 新增玩家
profile-name = 名字
profile-rename = 改名
profile-delete = 刪除
profile-keep = 不刪
profile-delete-question = 要刪除「{ $name }」和全部進度、紀錄嗎？30 天內可以找回。

## Your own hand

own-hand = 自己出題
own-hand-prompt = 輸入 3 到 5 張牌，例如 3、3、8、8 或 A、5、5、5。
own-hand-play = 開始算
own-hand-solve = 直接看答案
own-hand-copy = 複製桌上的牌
own-hand-card-count = 每題要有 3 到 5 張牌，中間用空格隔開。
own-hand-unsolvable = { $hand } 算不出 { $target }。{ $why }
own-hand-reveal-question = 這一題你還沒做完。看了答案就是沒算出，連對也會歸零。
own-hand-reveal-no = 再想想

## Duel

duel-start = 開始對戰
duel-players = 隊伍數
duel-winning-score = 幾分獲勝
duel-time-to-play = 答題時間
duel-handicap = 禮讓
duel-colour = 顏色
duel-points = 計分
duel-points-one = 每題 1 分
duel-points-by-level = 依難度 1–5 分
duel-level-of-settings = 依照設定
duel-handicap-none = 不禮讓
duel-handicap-wait = 晚 { $seconds } 秒搶答
duel-handicap-extra = 多 { $seconds } 秒答題
duel-handicap-about = 可以輸入隊名，點搶答鍵換顏色。「禮讓」是讓強隊晚一點搶答，或是給年紀小的多一點時間。

## Daily and Sprint

daily-title = 每日挑戰 · { $day }
daily-share-title = 算24點 每日挑戰 { $date }
daily-summary = 算對 { $solved } / 5，花了 { $time }
daily-number = 第 { $number } 期
daily-won-last = 這是最後一題。點「下一題」看看成績。
daily-perfect = 完美！五題全對，沒用提示！
daily-some-left = 還有題目等著你
daily-over = 五題都做完了
daily-time = 時間
daily-days = { $days ->
   *[other] 連續天數
}
daily-tomorrow = 明天還有五題新的。
daily-not-today = 只有當天算對的題，才算進連續天數。
daily-streak = { $days ->
    [0] 算對今天的一道題，開始連續挑戰
   *[other] 連續 { $days } 天
}
daily-copy = 複製成績
daily-try-again = 再試沒算出的題目
daily-calendar = 別的日子
mark-unplayed = 還沒做
mark-solved = 算對了
mark-helped = 用提示算對了
mark-skipped = 跳過了
mark-revealed = 看了答案
calendar-month = { $year } 年 { $month } 月
calendar-weekdays = 一 二 三 四 五 六 日
calendar-earlier = 上個月
calendar-later = 下個月
calendar-day = { $date }：算對 { $solved } / 5
sprint-new-best = 算對 { $solved } 題，刷新紀錄！之前是 { $best } 題。
sprint-best = 算對 { $solved } 題，最佳紀錄是 { $best } 題。
sprint-again = 再來一次

## Statistics

statistics = 統計
statistics-levels = 難度
statistics-dailies = 每日挑戰
statistics-rating = 積分
statistics-all-hands = 題數
statistics-in-all = 總共
statistics-best-streak = 最長連對
statistics-best-sprint = 衝刺紀錄
statistics-rating-over-time = 積分變化
statistics-no-rating-yet = 做幾題之後，這裡會畫出你的積分變化。
statistics-rating-by-rules = 每套規則的積分和紀錄分開算。這裡是現在這套的。
statistics-hands-of = 算對過的不同題目：{ $solved } / { $all }
statistics-hands = 算對過的不同題目：{ $solved }
statistics-solved-by-level = 用這套規則算對的題，用了幫助的也算
statistics-median-time = 通常花 { $time }

## Worksheets

worksheets = 製作學習單
worksheets-hands = 每份題數
worksheets-paper = 紙張
worksheets-save = 儲存 PDF
worksheets-for = 給誰
worksheets-for-class = 全班
worksheets-for-group = 小組：{ $group }
worksheets-for-anyone = 不印姓名
worksheets-for-deck = 可剪的題卡
worksheets-title = 標題
worksheets-copies = 份數
worksheets-cards = 題卡張數
worksheets-all-levels = 由易到難
worksheets-group-levels = 難度：{ $group }
worksheets-as-class = 同上
worksheets-technique = 方法
worksheets-which-hands = 題目
worksheets-new-hands = 新題
worksheets-same-hands = 和上次儲存的一樣
worksheets-not-the-same = 學生或選項變了，所以這不是上次儲存的那一套。
worksheets-deck-name = 題卡
worksheets-language = 語言
worksheets-as-game = 跟隨介面
worksheets-keys = 答案
worksheets-keys-place = 答案
worksheets-keys-after = 附在後面
worksheets-keys-apart = 另存一個檔案
worksheets-keys-saved = 答案在同一資料夾的 { $name } 裡。
worksheets-own-hands = 從檔案讀入自己的題目
worksheets-own-hands-read = 讀入了 { $count } 題。
worksheets-drop-own-hands = 不再使用我的 { $count } 道題
worksheets-dealing = 正在出題…
worksheets-summary = 共 { $sheets } 份，每份 { $hands } 題。名單上相鄰的學生沒有相同的題目。
worksheets-deck-summary = { $cards } 張題卡，背面有答案，另附計分表。
together = 一起玩
together-about = 搶答或連線
home-teacher = 老師
home-practise = 五分鐘，專門為你挑的題
home-practise-these = 五分鐘，專門為你挑的：{ $skills }
home-progress-about = 禮物和成就
home-facts-known = 會 { $count } 題心算
home-rules = 規則：{ $name } · 用 { $signs } 算 { $target }
home-own-rules = 自訂
journey-door = 從簡單的加法開始闖關
