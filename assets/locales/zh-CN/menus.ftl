## The menu

back = 返回
save = 保存
cancel = 取消
quit = 退出
home = 首页
home-help = 说明
home-journey-about = 一次学一个方法，从 3 + 4 到最难的题。
home-start = 开始
home-continue = 继续
home-chapter = 闯关之旅 · 第 { $number } 章
home-daily-solved = 已算对 { $solved } / 5
home-go-on = 继续
seconds = { $seconds } 秒
dial-on = 开
dial-off = 关
dial-up = { $label }：下一项
dial-down = { $label }：上一项
menu-resume = 继续{ $mode }
menu-resume-sprint = 已暂停，还剩 { $time }
menu-playing-as = 当前玩家：{ $name }
mode-classic = 经典模式
mode-classic-about = 不限题数，不计时
mode-daily = 每日挑战
mode-sprint = 限时冲刺
mode-sprint-about = 算对就加时间
mode-find-all = 一题多解
mode-train = 练习
mode-duel = 抢答对战
mode-projector = 课堂投影
mode-room = 联机房间
mode-classic-standing = 连对 { $count } 题
mode-sprint-standing = 最佳 { $count } 题
mode-duel-in-short = 四队抢答
mode-projector-in-short = 全班同做一题

## Help

help = 规则与按键
help-how = 选两张牌和一个符号，或把一张牌拖到另一张的角上，它们会合成一张牌。先选的牌写在算式左边。用提示会扣分，看了答案就不得分。
help-focus = 移动选框
help-confirm-keys = Enter 空格
help-confirm = 选择；算对后进入下一题
help-operator = 选择符号
help-type = 输入一步或整个算式
help-undo = 退回，也可以按鼠标右键
help-escape = 取消选择，或回首页
help-full-screen = 全屏
shortcut-next = 下一题
shortcut-reset = 重来
shortcut-answers = 答案
shortcut-hint = 提示
shortcut-steps = 演示答案
shortcut-undo = 退回
shortcut-redo = 恢复
shortcut-mute = 静音
shortcut-own-hand = 自己出题
shortcut-timer = 投影计时
shortcut-buzz-1 = 抢答键 1
shortcut-buzz-2 = 抢答键 2
shortcut-buzz-3 = 抢答键 3
shortcut-buzz-4 = 抢答键 4

## Settings

settings = 设置
settings-play = 玩法
settings-look = 语言与外观
settings-keys = 按键
settings-level = 难度
settings-dead-end = 走不通时提醒我
settings-chain-steps = 接着用新牌算
settings-music = 音乐
settings-effects = 音效
settings-language = 语言 / Language
settings-theme = 主题
settings-text-size = 文字大小
settings-reduced-motion = 减少动画
settings-reset-keys = 换回原来按键
language-of-system = 跟着电脑
theme-dark = 深色
theme-light = 浅色
theme-high-contrast = 更清楚
level-any = 不限
level-1 = 入门
level-2 = 简单
level-3 = 中等
level-4 = 困难
level-5 = 极难
rebind-prompt = 请按新的字母键。如果它已经用过了，两个按键会互换。
rebind-reserved = X 是用来打 × 的，请换个字母。

## House rules

house-rules = 自定义规则
preset-beginner = 新手
preset-first-steps = 三张牌凑 10
preset-sums = 加减凑 24
preset-times-tables = 乘法口诀
preset-whole-numbers = 只用整数
preset-classic = 标准
preset-full-deck = 含 J、Q、K
preset-five-cards = 五张牌
rules-target = 目标数
rules-cards = 每题张数
rules-lowest = 最小的牌
rules-highest = 最大的牌
rules-fractions = 可用分数
rules-negatives = 可用负数
rules-not-in-force = 还不能用：{ $why }
rules-own-streak = 每套规则各有连对和等级分，原来的都还在。

## Profiles

profiles = 切换玩家
profiles-about = 每位玩家都有自己的设置、进度和记录。
profiles-about-many = 要改名或删除，请先查找。
profiles-find = 你的名字或学号
profiles-none-found = 没有找到这个名字或学号。
profile-export = 导出我的档案
profile-import = 导入档案
deleted = 最近删除
deleted-about = 删除的玩家在 { $days } 天内可以找回，以后就找不回了。
deleted-none = 最近 { $days } 天没有删除过玩家。
deleted-days-left = 还剩 { $days } 天
deleted-restore = 找回
profile-new = 添加玩家
profile-name = 名字
profile-rename = 改名
profile-delete = 删除
profile-keep = 不删
profile-delete-question = 要删除“{ $name }”和全部进度、记录吗？30 天内可以找回。

## Your own hand

own-hand = 自己出题
own-hand-prompt = 输入 3 到 5 张牌，例如 3、3、8、8 或 A、5、5、5。
own-hand-play = 开始算
own-hand-solve = 直接看答案
own-hand-copy = 复制桌上的牌
own-hand-card-count = 每题要有 3 到 5 张牌，中间用空格隔开。
own-hand-unsolvable = { $hand } 算不出 { $target }。{ $why }
own-hand-reveal-question = 这道题你还没做完。看了答案就是没算出，连对也会清零。
own-hand-reveal-no = 再想想

## Duel

duel-start = 开始对战
duel-players = 队伍数
duel-winning-score = 几分获胜
duel-time-to-play = 答题时间
duel-handicap = 礼让
duel-colour = 颜色
duel-points = 计分
duel-points-one = 每题 1 分
duel-points-by-level = 按难度 1–5 分
duel-level-of-settings = 跟随设置
duel-handicap-none = 不礼让
duel-handicap-wait = 晚 { $seconds } 秒抢答
duel-handicap-extra = 多 { $seconds } 秒答题
duel-handicap-about = 可以输入队名，点抢答键换颜色。“礼让”是让强队晚一点抢答，或者给年纪小的多一点时间。

## Daily and Sprint

daily-title = 每日挑战 · { $day }
daily-share-title = 算24点 每日挑战 { $date }
daily-summary = 算对 { $solved } / 5，用时 { $time }
daily-number = 第 { $number } 期
daily-won-last = 这是最后一题。点“下一题”看看成绩。
daily-perfect = 完美！五题全对，没用提示！
daily-some-left = 还有题等着你
daily-over = 五道题都做完了
daily-time = 用时
daily-days = { $days ->
   *[other] 连续天数
}
daily-tomorrow = 明天还有五道新题。
daily-not-today = 只有当天算对的题，才算进连续天数。
daily-streak = { $days ->
    [0] 算对今天的一道题，开始连续挑战
   *[other] 连续 { $days } 天
}
daily-copy = 复制成绩
daily-try-again = 再试没算出的题
daily-calendar = 别的日子
mark-unplayed = 还没做
mark-solved = 算对了
mark-helped = 用提示算对了
mark-skipped = 跳过了
mark-revealed = 看了答案
calendar-month = { $year } 年 { $month } 月
calendar-weekdays = 一 二 三 四 五 六 日
calendar-earlier = 上个月
calendar-later = 下个月
calendar-day = { $date }：算对 { $solved } / 5
sprint-new-best = 算对 { $solved } 题，刷新纪录！之前是 { $best } 题。
sprint-best = 算对 { $solved } 题，最佳纪录是 { $best } 题。
sprint-again = 再来一次

## Statistics

statistics = 统计
statistics-levels = 难度
statistics-dailies = 每日挑战
statistics-rating = 等级分
statistics-all-hands = 题数
statistics-in-all = 总共
statistics-best-streak = 最长连对
statistics-best-sprint = 冲刺纪录
statistics-rating-over-time = 等级分变化
statistics-no-rating-yet = 做几道题，这里就会画出你的等级分变化。
statistics-rating-by-rules = 每套规则的等级分和纪录分开算。这里是现在这套的。
statistics-hands-of = 算对过的不同题目：{ $solved } / { $all }
statistics-hands = 算对过的不同题目：{ $solved }
statistics-solved-by-level = 用这套规则算对的题，用了帮助的也算
statistics-median-time = 一般用 { $time }

## Worksheets

worksheets = 生成练习卷
worksheets-hands = 每份题数
worksheets-paper = 纸张
worksheets-save = 保存 PDF
worksheets-for = 给谁
worksheets-for-class = 全班
worksheets-for-group = 小组：{ $group }
worksheets-for-anyone = 不印姓名
worksheets-for-deck = 可剪的题卡
worksheets-title = 标题
worksheets-copies = 份数
worksheets-cards = 题卡张数
worksheets-all-levels = 由易到难
worksheets-group-levels = 难度：{ $group }
worksheets-as-class = 同上
worksheets-technique = 方法
worksheets-which-hands = 题目
worksheets-new-hands = 新题
worksheets-same-hands = 和上次保存的一样
worksheets-not-the-same = 学生或选项变了，所以这不是上次保存的那一套。
worksheets-deck-name = 题卡
worksheets-language = 语言
worksheets-as-game = 跟随界面
worksheets-keys = 答案
worksheets-keys-place = 答案
worksheets-keys-after = 附在后面
worksheets-keys-apart = 另存一个文件
worksheets-keys-saved = 答案在同一文件夹的 { $name } 里。
worksheets-own-hands = 从文件读入自己的题
worksheets-own-hands-read = 读入了 { $count } 题。
worksheets-drop-own-hands = 不再使用我的 { $count } 道题
worksheets-dealing = 正在出题…
worksheets-summary = 共 { $sheets } 份，每份 { $hands } 题。名单上相邻的学生没有相同的题。
worksheets-deck-summary = { $cards } 张题卡，背面有答案，另附记分表。
together = 一起玩
together-about = 抢答或联机
home-teacher = 老师
home-practise = 五分钟，专门为你挑的题
home-practise-these = 五分钟，专门为你挑的：{ $skills }
home-progress-about = 礼物和成就
home-facts-known = 会 { $count } 道口算
home-rules = 规则：{ $name } · 用 { $signs } 算 { $target }
home-own-rules = 自定义
journey-door = 从简单的加法开始闯关
