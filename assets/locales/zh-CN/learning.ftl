## Saying a result

settings-work-it-out = 每一步自己算
settings-sound = 声音
ask-what-is = { $step } 等于几？
ask-not = 不是 { $value }。
ask-shown = { $step }。输入 { $result } 继续。
ask-result = 得数
ask-minus = 负号
ask-stroke = 分数线
ask-erase = 删除
ask-done = 完成
ask-show-me = 看图
ask-take-back = 退回
denied-nothing-asked = 先选两张牌和一个符号。
denied-not-a-number = 请输入一个数，比如 12、−3 或 8/3。
denied-not-worked-out = 它等于一个整数。是几？
guide-free-help = 试了好几次啦，我来帮帮你，不扣分。
guide-won-by-trying = 这题是试出来的。下次点“提示”吧，扣分更少。

## The sentence under a step's picture. It must not give the result.

picture-fill-the-ten = { $first } 和 { $fill } 凑成 { $ten }。一共是几？
picture-count-on = 从 { $first } 接着数 { $added } 个。一共是几？
picture-take-away = 从 { $first } 个里拿走 { $taken } 个，还剩几个？
picture-no-rows = 每行 { $each } 个点。一行也没有，是几个点？
picture-one-row = 只有一行。有几个点？
picture-one-more-row = { $rows } × { $each } 是 { $total }。再加一个 { $each }。
picture-two-parts = { $first } 是 { $total }。再加上 { $second }。
picture-large-product = 把 { $left } × { $right } 分开来算，可以用纸笔。
picture-count-the-rows = { $all } 个点，每行 { $each } 个。有几行？
picture-count-a-row = { $all } 个点，平均分到每一行。一行有几个？
picture-times-what = { $right } 乘几等于 { $left }？
picture-a-piece-of-each = 1 ÷ { $whole } 是一份，写作 1/{ $whole }。这里有 { $wholes } 份。
picture-add-pieces = { $whole } 份是 1。{ $first } 份加 { $second } 份。
picture-take-pieces = { $whole } 份是 1。从 { $first } 份里拿走 { $second } 份。
picture-divide-pieces = 数一数各有几份。{ $first } ÷ { $second } 是多少？
picture-lots-of-pieces = 一共是 { $times } × { $pieces } 份，每 { $whole } 份是 1。
picture-tops-and-bottoms = 分子乘分子，分母乘分母。
picture-one-minus = 最后添上负号。
picture-two-minuses = 负负得正。
picture-go-up = 从 { $start } 开始，增加 { $size }。
picture-go-down = 从 { $start } 开始，减少 { $size }。

## Practise

why-weak = “{ $skill }”还不太熟。
why-check = 再试一次“{ $skill }”。
why-due = 前几天你会“{ $skill }”。现在还记得吗？
why-new = 来试试“{ $skill }”。
why-wanted = 这一题练的是“{ $skill }”。
why-needs-it = 这道题会用到它。
why-second-try = 再试一次：这道题上次没算出。
why-level = 一道适合你的新题。
why-seen-before = 这道题的答案你见过，所以不得分。
practise-example = 例题：{ $idea }
practise-your-turn = 轮到你了：点“下一题”，做一道这样的题
practise-share-done = 已完成 { $percent }%
practise-last = 这是最后一题。点“下一题”看看成绩。
practise-done = 练习完成
practise-worked-on = 这次练了什么，学得怎么样
practise-again = 再练一次
progress = 我的进步

## How a hand ended, and how a fact or an idea stands

ending-alone = 自己算对
ending-helped = 用了帮助
ending-by-trying = 试出来的
ending-missed = 没算出
ending-passed = 跳过了
standing-too-few = 题太少，看不出
standing-weak = 还要学
standing-learning = 正在学
standing-sure = 有把握
standing-not-met = 最近没遇到
standing-unsure = 还不确定
standing-right = 算对了
standing-quick = 又对又快
