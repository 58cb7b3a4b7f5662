## The bar, the cards and the buttons

window-title = 算24點
make-target = 算出 { $target }
streak = 連對
score = 得分
score-not-saved = 未儲存
sound-turn-on = 開啟聲音
sound-turn-off = 關閉聲音
card-order = 第 { $order } 張
card-spoken = 第 { $place } 張牌：{ $value }
card-spoken-picked = 第 { $place } 張牌：{ $value }，已選取
card-spoken-lit = 第 { $place } 張牌：{ $value }，提示的牌
plan-keep = 留下
plan-make = 算出 { $value }
operator-add = 加
operator-subtract = 減
operator-multiply = 乘以
operator-divide = 除以
button-undo = 退回
button-redo = 取消退回
button-reset = 重來
button-hint = 提示
button-answers = 答案
button-next = 下一題
button-skip = 跳過
button-go = 開始
button-steps = 示範
cost-streak = 連對歸零
cost-star = 少一顆星
cost-test = 測驗結束
cost-points = −{ $points } 分
cost-all-points = 不得分
cost-seconds = −{ $seconds } 秒
cost-rating = 扣積分
formula = 算式
answer-of = 第 { $number } 種，共 { $ways } 種：{ $formula }
spoken-cards = 桌上的牌：{ $cards }。
spoken-points = 得 { $points } 分。
verdict-won = 恭喜你！
verdict-lost = 再試一次
verdict-not-yet = 還不是 { $target }
verdict-shown = 就是這樣算的
verdict-repeat = 算對了，不過這種解法找到過了
recap = 這題的成績
recap-ways = 共 { $ways } 種解法，已找到 { $found } 種
recap-find-another = 再找一種解法
recap-time = 時間
recap-best-time = 這個難度的最快紀錄
recap-rating = 積分
recap-new = 新題
recap-hand = 已算對 { $number } 個不同題目
recap-hand-of = { $all } 題裡已算對 { $number } 題

## The guide line

teach-welcome = 每張牌用一次，算出 { $target }。先點一張牌吧。
teach-operator = 很好，再選一個符號。
teach-second-card = 再點一張牌，兩張就會合成一張。
teach-carry-on = 接著算，讓最後一張牌是 { $target }。「退回」不扣分，按 { $hint } 看提示。
guide-begin = 選兩張牌和一個符號，也可以把一張牌拖到另一張上，或直接輸入算式
guide-go-on-from = 選一個符號，接著用 { $card } 算；也可以另選一張牌
guide-carry-on = 接著選兩張牌和一個符號
guide-pick-first = 選第一張牌
guide-pick-operator = 選一個符號
guide-pick-operator-and-card = 選一個符號和第二張牌
guide-to-add = 選要加上的牌
guide-to-subtract = 選要減去的牌
guide-to-multiply = 選要乘以的牌
guide-to-divide = 選要除以的牌
drop-on-a-sign = 拖到另一張牌的符號上，再放開
drop-to-add = 放開做加法
drop-to-subtract = 放開做減法
drop-to-multiply = 放開做乘法
drop-to-divide = 放開做除法
guide-typing = 可以只輸入一步，也可以輸入整個算式。按 Enter 計算，按 Esc 取消。
guide-card-or-shortcut = 繼續輸入就是用這張牌；按 Enter 是「{ $shortcut }」
guide-card-left-over = 算出 { $target } 了，但還剩 { $left } 張牌。每張牌都要用上。
guide-answers-cost = 看答案會失去這題的 { $points } 分{ $streak ->
    [0] {""}
   *[other] ，{ $streak } 連對也會歸零
}。用提示扣分少一些。
guide-dead-end = 這些牌算不出 { $target } 了，點「退回」吧。
guide-lost = 結果是 { $value }，不是 { $target }。問題出在第 { $number } 步：{ $step }。點「退回」或「重來」再試試。
guide-won = 點「下一題」繼續
guide-won-other-ways = 點「下一題」繼續，或點「重來」再找一種解法
guide-won-own-hand = 自己選的題只得一次分，連對和積分都不變。
guide-won-again = 這題的分已經給過了。
guide-won-after-answers = 看過答案，這題就不得分了。
help-counts-for-daily = 每日挑戰裡也有這一題，那邊也會算你用了幫助。
help-counts-for-waiting = 這一題你在別的玩法裡還沒做完，那邊也會算你用了幫助。
guide-answer = { $ways ->
    [1] 這是唯一的解法。點「示範」看每一步。
   *[other] 再點「答案」看下一種解法，點「示範」看每一步。
}
guide-worth = 現在算對可得 { $points } 分
guide-undo-is-free = 點「退回」吧，不會扣分。
guide-lost-at-once = 算出來是 { $value }，我們要的是 { $target }。點「退回」再試一次吧。
guide-rules = 用 { $signs } 算出 { $target }，每張牌都要用一次。
guide-step = 先選 { $left }，再選 { $sign }，然後選 { $right }
guide-step-twins = 先選一張 { $left }，再選 { $sign }，然後選另一張 { $right }
guide-won-from-list = 點「下一題」回到清單
guide-watch = 注意看牌
guide-shown = 點「重來」自己試試，或點「下一題」

## Commands that are not carried out

denied-no-such-cards = 請選兩張不同的牌。
denied-not-on-table = 只能用桌上的牌，每張用一次：{ $cards }
denied-no-step = 至少輸入兩張牌，中間加上符號。
denied-goes-below-zero = { $small } 個裡拿不走 { $large } 個。要先選 { $large }：{ $large } − { $small }。
denied-not-whole = { $small } 個不夠分給 { $large } 個人。要先選 { $large }：{ $large } ÷ { $small }。
denied-run-under-way = 請先結束這一局。

## Modes at the table

sprint-prompt = 算對加 { $bonus } 秒，沒做出扣 { $penalty } 秒。
sprint-get-ready = 準備！按 Enter 可以馬上開始。
sprint-bonus = 已算對 { $solved } 題，每題加 { $seconds } 秒。
sprint-tally = 已算對 { $solved } · 最佳 { $best }
sprint-pause = 暫停
sprint-has-no-help = 衝刺時沒有提示和答案。可以先跳過，結束後再看答案。
sprint-is-over = 結束了。點「下一題」看回顧。
find-all-prompt = 把算出 { $target } 的解法全找出來
find-all-tally = 已找到 { $found } / { $ways }
find-all-new = { $left ->
    [0] 所有解法都找到了！
   *[other] 還剩 { $left } 種，按 Enter 繼續找。
}
find-all-repeat = 這和你找到的 { $formula } 是同一種解法
duel-player = { $player } 號選手
duel-buzz = 搶答！
duel-wait = 等 { $seconds } 秒
duel-missed = 沒算對
duel-prompt = 想到怎麼算出 { $target } 就搶答。本題 { $points } 分，先得 { $goal } 分獲勝。
duel-buzz-first = 請先搶答
duel-your-turn = 請 { $name } 來算
duel-turn-under-way = 請等別人先算完
duel-has-no-help = 這一題結束後才能看提示和答案
duel-point = { $name } 得 { $points } 分
duel-wrong-value = { $name } 算出的是 { $value }。{ $next }
duel-out-of-time = { $name } 的時間到了。{ $next }
duel-others-may-try = 其他人可以搶答了。
duel-nobody-left = 這題沒人算對。點「答案」看看，或點「下一題」。
duel-champion = { $name } 獲勝！
duel-rematch = 再來一局
duel-change = 變更設定
duel-decided = 比完了！點「下一題」看結果。
duel-pass = 沒人會？看答案
duel-give-point = 給 { $name } 加一分
duel-take-point = 給 { $name } 減一分
timer-off = 不計時
timer-length = 計時 { $length }
timer-over = 時間到
end-sprint-question = 結束這一輪嗎？你已算對 { $solved } 題，計時是 { $time }。
end-duel-question = 要結束這場對戰嗎？比數會歸零。
end-run-no = 取消
end-run-yes = 結束

## The clipboard and the machine

copied-hand = 已複製 { $hand }
copied-result = 成績複製好了
copy-failed = 沒辦法複製
no-sound-device = 找不到喇叭或耳機，所以沒有聲音。
sound-device-lost = 喇叭或耳機斷線了，所以沒有聲音。
no-display = 無法開啟視窗。{ $system ->
        [linux] 請在桌面環境（X11 或 Wayland）中執行遊戲；在 Debian 上需要安裝 libxkbcommon-x11-0、libxcursor1、libxi6 和 libx11-xcb1。
       *[other] 請登入桌面後再執行遊戲。
    }`twentyfour solve` 不需要顯示器和顯示卡驅動程式。
no-graphics = 沒有可用的顯示卡驅動程式。{ $system ->
        [linux] 請安裝 Vulkan 或 OpenGL 驅動程式；在 Debian 上是 mesa-vulkan-drivers 和 libvulkan1。
        [windows] 請透過 Windows Update 或電腦廠商更新顯示卡驅動程式。
       *[other] 請更新系統後再試。
    }`twentyfour solve` 不需要顯示器和顯示卡驅動程式。
game-stopped = 遊戲出錯了，要先關掉。再打開就能接著玩。
fault-log = 這些資訊已儲存在 { $path }，可用於回報問題。
denied-unshareable = { $all } 個沒辦法平分給 { $among } 個人。換個符號或換張牌試試吧。
button-help = 幫幫我

## Reading aloud

read-again = 唸給我聽
read-equals = 等於
read-no-voice = 這台電腦沒有中文語音，所以不能朗讀。
settings-read-aloud = 朗讀
read-first-chapters = 前兩章
read-lessons = 闖關和練習
read-never = 點了才唸
