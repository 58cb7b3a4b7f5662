## The bar, the cards and the buttons

window-title = 算24点
make-target = 算出 { $target }
level-number = 难度 { $level } 级，共 5 级
streak = 连对
score = 得分
score-not-saved = 未保存
sound-turn-on = 打开声音
sound-turn-off = 关闭声音
card-order = 第 { $order } 张
card-spoken = 第 { $place } 张牌：{ $value }
card-spoken-picked = 第 { $place } 张牌：{ $value }，已选中
card-spoken-lit = 第 { $place } 张牌：{ $value }，已点亮
operator-add = 加
operator-subtract = 减
operator-multiply = 乘
operator-divide = 除以
button-undo = 撤销
button-redo = 重做
button-reset = 重来
button-hint = 提示
button-answers = 答案
button-next = 下一题
button-skip = 跳过
button-steps = 演示
verdict-won = 恭喜你！
verdict-lost = 游戏结束
verdict-shown = 就是这样算的
verdict-repeat = 算对了，不过已经找到过

## The guide line

teach-welcome = 每张牌用一次，算出 { $target }。先点一张牌吧。
teach-operator = 很好，再选一个运算符。
teach-second-card = 再点一张牌，两张就会合成一张。
teach-carry-on = 继续算，让最后一张牌等于 { $target }。可以随时撤销，按 { $hint } 看提示。
guide-begin = 选两张牌和一个运算符，也可以直接输入算式
guide-carry-on = 接着选两张牌和一个运算符
guide-pick-first = 选第一张牌
guide-pick-operator = 选一个运算符
guide-pick-operator-and-card = 选一个运算符和第二张牌
guide-to-add = 选要加上的牌
guide-to-subtract = 选要减去的牌
guide-to-multiply = 选要乘的牌
guide-to-divide = 选作除数的牌
guide-typing = 按 Enter 提交算式，按 Esc 放弃
guide-dead-end = 这些牌已经算不出 { $target } 了，撤销试试吧。
guide-lost = 结果是 { $value }，不是 { $target }。问题出在第 { $number } 步：{ $step }。撤销或重来，再试一次吧。
guide-won = 你用了“{ $technique }”。{ $others ->
    [0] 这是唯一的解法。
   *[other] 还有 { $others } 种解法。
}
guide-won-again = { $won }这道题已经计过分了。
guide-won-after-answers = { $won }因为看过答案，这题不计分。
guide-answer = { $ways ->
    [1] 这是唯一的解法。点“演示”看每一步。
   *[other] 再点“答案”看下一种解法，点“演示”看每一步。
}
guide-worth = 这道题现在值 { $points } 分
guide-watch = 注意看牌
guide-shown = 点“重来”自己试试，或者进入下一题

## Modes at the table

sprint-prompt = 算对加 { $bonus } 秒，跳过扣 { $penalty } 秒
sprint-bonus = 加 { $seconds } 秒！按 Enter 进入下一题。
sprint-tally = 已算对 { $solved } · 最佳 { $best }
sprint-pause = 暂停
sprint-has-no-help = 冲刺时没有提示和答案。可以先跳过，结束后再看答案。
sprint-is-over = 时间到了。点“下一题”查看回顾。
find-all-prompt = 找出算 { $target } 的所有不同解法
find-all-tally = 已找到 { $found } / { $ways }
find-all-new = 你用了“{ $technique }”。{ $left ->
    [0] 所有解法都找到了！
   *[other] 还剩 { $left } 种，按 Enter 继续找。
}
find-all-repeat = 这和你找到的 { $formula } 是同一种解法
train-rating = 等级分 { $rating }
train-example = 例题：{ $technique }
train-your-turn = 轮到你了：点“下一题”练习同类题目
duel-player = 玩家 { $player }
duel-buzz = 抢答！
duel-wait = 等 { $seconds } 秒
duel-missed = 已失误
duel-prompt = 想到怎么算出 { $target } 就抢答
duel-buzz-first = 请先抢答
duel-your-turn = 玩家 { $player }，请作答
duel-turn-under-way = 请等这一轮作答结束
duel-has-no-help = 这道题结束后才能看提示和答案
duel-point = 玩家 { $player } 得一分
duel-wrong-value = 玩家 { $player } 算出了 { $value }。{ $next }
duel-out-of-time = 玩家 { $player } 超时了。{ $next }
duel-others-may-try = 其他人可以抢答了。
duel-nobody-left = 这题没人答对。可以看答案，或者进入下一题。
duel-champion = 玩家 { $player } 获胜！
duel-rematch = 点“下一题”再来一局
timer-off = 不计时
timer-length = 计时 { $length }
timer-over = 时间到

## The clipboard and the machine

copied-hand = 已复制 { $hand }
copied-result = 成绩已复制到剪贴板
copy-failed = 无法使用剪贴板
no-sound-device = 没有找到音频设备，游戏将没有声音。
sound-device-lost = 音频设备已断开，游戏将没有声音。
no-display = 无法打开窗口。请在桌面环境（X11 或 Wayland）中运行游戏；在 Debian 上需要安装 libxkbcommon-x11-0、libxcursor1、libxi6 和 libx11-xcb1。`twentyfour solve` 不需要显示器和显卡驱动。
no-graphics = 没有可用的显卡驱动。请安装 Vulkan 或 OpenGL 驱动；在 Debian 上是 mesa-vulkan-drivers 和 libvulkan1。`twentyfour solve` 不需要显示器和显卡驱动。
