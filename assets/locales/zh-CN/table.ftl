## The bar, the cards and the buttons

window-title = 算24点
make-target = 算出 { $target }
streak = 连对
score = 得分
score-not-saved = 未保存
sound-turn-on = 打开声音
sound-turn-off = 关闭声音
card-order = 第 { $order } 张
card-spoken = 第 { $place } 张牌：{ $value }
card-spoken-picked = 第 { $place } 张牌：{ $value }，已选中
card-spoken-lit = 第 { $place } 张牌：{ $value }，提示的牌
plan-keep = 留下
plan-make = 算出 { $value }
operator-add = 加
operator-subtract = 减
operator-multiply = 乘
operator-divide = 除以
button-undo = 退回
button-redo = 恢复
button-reset = 重来
button-hint = 提示
button-answers = 答案
button-next = 下一题
button-skip = 跳过
button-go = 开始
button-steps = 演示
cost-streak = 连对清零
cost-star = 少一颗星
cost-test = 测验结束
cost-points = −{ $points } 分
cost-all-points = 不得分
cost-seconds = −{ $seconds } 秒
cost-rating = 扣等级分
formula = 算式
answer-of = 第 { $number } 种，共 { $ways } 种：{ $formula }
spoken-cards = 桌上的牌：{ $cards }。
spoken-points = 得 { $points } 分。
verdict-won = 恭喜你！
verdict-lost = 再试一次
verdict-not-yet = 还不是 { $target }
verdict-shown = 就是这样算的
verdict-repeat = 算对了，不过这种解法找到过了
recap = 这题的成绩
recap-ways = 共 { $ways } 种解法，已找到 { $found } 种
recap-find-another = 再找一种解法
recap-time = 用时
recap-best-time = 这个难度的最快纪录
recap-rating = 等级分
recap-new = 新题
recap-hand = 已算对 { $number } 道不同的题
recap-hand-of = { $all } 题里已算对 { $number } 题

## The guide line

teach-welcome = 每张牌用一次，算出 { $target }。先点一张牌吧。
teach-operator = 很好，再选一个符号。
teach-second-card = 再点一张牌，两张就会合成一张。
teach-carry-on = 接着算，让最后一张牌是 { $target }。“退回”不扣分，按 { $hint } 看提示。
guide-begin = 选两张牌和一个符号，也可以把一张牌拖到另一张上，或直接输入算式
guide-go-on-from = 选一个符号，接着用 { $card } 算；也可以另选一张牌
guide-carry-on = 接着选两张牌和一个符号
guide-pick-first = 选第一张牌
guide-pick-operator = 选一个符号
guide-pick-operator-and-card = 选一个符号和第二张牌
guide-to-add = 选要加上的牌
guide-to-subtract = 选要减去的牌
guide-to-multiply = 选要乘的牌
guide-to-divide = 选要除以的牌
drop-on-a-sign = 拖到另一张牌的符号上，再松手
drop-to-add = 松手做加法
drop-to-subtract = 松手做减法
drop-to-multiply = 松手做乘法
drop-to-divide = 松手做除法
guide-typing = 可以只输入一步，也可以输入整个算式。按 Enter 计算，按 Esc 取消。
guide-card-or-shortcut = 继续输入就是用这张牌；按 Enter 是“{ $shortcut }”
guide-card-left-over = 算出 { $target } 了，但还剩 { $left } 张牌。每张牌都要用上。
guide-answers-cost = 看答案会失去这题的 { $points } 分{ $streak ->
    [0] {""}
   *[other] ，{ $streak } 连对也会清零
}。用提示扣分少一些。
guide-dead-end = 这些牌算不出 { $target } 了，点“退回”吧。
guide-lost = 结果是 { $value }，不是 { $target }。问题出在第 { $number } 步：{ $step }。点“退回”或“重来”再试试。
guide-won = 点“下一题”继续
guide-won-other-ways = 点“下一题”继续，或点“重来”再找一种解法
guide-won-own-hand = 自己选的题只得一次分，连对和等级分都不变。
guide-won-again = 这题的分已经给过了。
guide-won-after-answers = 看过答案，这题就不得分了。
help-counts-for-daily = 每日挑战里也有这道题，那边也会算你用了帮助。
help-counts-for-waiting = 这道题你在别的玩法里还没做完，那边也会算你用了帮助。
guide-answer = { $ways ->
    [1] 这是唯一的解法。点“演示”看每一步。
   *[other] 再点“答案”看下一种解法，点“演示”看每一步。
}
guide-worth = 现在算对可得 { $points } 分
guide-undo-is-free = 点“退回”吧，不扣分的。
guide-lost-at-once = 算出来是 { $value }，我们要的是 { $target }。点“退回”再试一次吧。
guide-rules = 用 { $signs } 算出 { $target }，每张牌都要用一次。
guide-step = 先选 { $left }，再选 { $sign }，然后选 { $right }
guide-step-twins = 先选一张 { $left }，再选 { $sign }，然后选另一张 { $right }
guide-won-from-list = 点“下一题”回到列表
guide-watch = 注意看牌
guide-shown = 点“重来”自己试试，或点“下一题”

## Commands that are not carried out

denied-no-such-cards = 请选两张不同的牌。
denied-not-on-table = 只能用桌上的牌，每张用一次：{ $cards }
denied-no-step = 至少输入两张牌，中间加上符号。
denied-goes-below-zero = { $small } 个里拿不走 { $large } 个。要先选 { $large }：{ $large } − { $small }。
denied-not-whole = { $small } 个不够分给 { $large } 个人。要先选 { $large }：{ $large } ÷ { $small }。
denied-run-under-way = 请先结束这一局。

## Modes at the table

sprint-prompt = 算对加 { $bonus } 秒，没做出扣 { $penalty } 秒。
sprint-get-ready = 准备！按 Enter 可以马上开始。
sprint-bonus = 已算对 { $solved } 题，每题加 { $seconds } 秒。
sprint-tally = 已算对 { $solved } · 最佳 { $best }
sprint-pause = 暂停
sprint-has-no-help = 冲刺时没有提示和答案。可以先跳过，结束后再看答案。
sprint-is-over = 结束了。点“下一题”看回顾。
find-all-prompt = 把算出 { $target } 的解法全找出来
find-all-tally = 已找到 { $found } / { $ways }
find-all-new = { $left ->
    [0] 所有解法都找到了！
   *[other] 还剩 { $left } 种，按 Enter 继续找。
}
find-all-repeat = 这和你找到的 { $formula } 是同一种解法
duel-player = { $player } 号选手
duel-buzz = 抢答！
duel-wait = 等 { $seconds } 秒
duel-missed = 没算对
duel-prompt = 想到怎么算出 { $target } 就抢答。本题 { $points } 分，先得 { $goal } 分获胜。
duel-buzz-first = 请先抢答
duel-your-turn = 请 { $name } 来算
duel-turn-under-way = 请等别人先算完
duel-has-no-help = 这道题结束后才能看提示和答案
duel-point = { $name } 得 { $points } 分
duel-wrong-value = { $name } 算出的是 { $value }。{ $next }
duel-out-of-time = { $name } 的时间到了。{ $next }
duel-others-may-try = 其他人可以抢答了。
duel-nobody-left = 这题没人算对。点“答案”看看，或点“下一题”。
duel-champion = { $name } 获胜！
duel-rematch = 再来一局
duel-change = 更改设置
duel-decided = 比完了！点“下一题”看结果。
duel-pass = 没人会？看答案
duel-give-point = 给 { $name } 加一分
duel-take-point = 给 { $name } 减一分
timer-off = 不计时
timer-length = 计时 { $length }
timer-over = 时间到
end-sprint-question = 结束这一轮吗？你已算对 { $solved } 题，计时是 { $time }。
end-duel-question = 要结束这场对战吗？比分会清零。
end-run-no = 取消
end-run-yes = 结束

## The clipboard and the machine

copied-hand = 已复制 { $hand }
copied-result = 成绩复制好了
copy-failed = 没能复制
no-sound-device = 没找到喇叭或耳机，所以没有声音。
sound-device-lost = 喇叭或耳机断开了，所以没有声音。
no-display = 无法打开窗口。{ $system ->
        [linux] 请在桌面环境（X11 或 Wayland）中运行游戏；在 Debian 上需要安装 libxkbcommon-x11-0、libxcursor1、libxi6 和 libx11-xcb1。
       *[other] 请登录桌面后再运行游戏。
    }`twentyfour solve` 不需要显示器和显卡驱动。
no-graphics = 没有可用的显卡驱动。{ $system ->
        [linux] 请安装 Vulkan 或 OpenGL 驱动；在 Debian 上是 mesa-vulkan-drivers 和 libvulkan1。
        [windows] 请通过 Windows 更新或电脑厂商更新显卡驱动。
       *[other] 请更新系统后再试。
    }`twentyfour solve` 不需要显示器和显卡驱动。
game-stopped = 游戏出错了，要先关掉。再打开就能接着玩。
fault-log = 这些信息已保存在 { $path }，可用于报告问题。
denied-unshareable = { $all } 个没法平均分给 { $among } 个人。换个符号或者换张牌试试吧。
button-help = 帮帮我

## Reading aloud

read-again = 读给我听
read-equals = 等于
read-no-voice = 这台电脑没有中文语音，所以不能朗读。
settings-read-aloud = 朗读
read-first-chapters = 前两章
read-lessons = 闯关和练习
read-never = 点了才读
