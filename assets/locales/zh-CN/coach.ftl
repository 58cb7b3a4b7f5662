## Techniques

technique-factor-pair = 凑两数相乘
technique-add-up = 加减法
technique-multiply-adjust = 先乘再加减
technique-make-one = 凑 1
technique-make-zero = 凑 0
technique-big-then-back = 先变大，再变回来
technique-fraction = 巧用分数

technique-factor-pair-idea = 凑出两个数，让它们相乘得 { $target }。
technique-factor-pair-examples = 凑出两个数，让它们相乘得 { $target }：{ $pairs }。
list-comma = 、
technique-add-up-idea = 先把牌都加起来。如果多了，就把其中一张改成减。
technique-multiply-adjust-idea = 先用乘法得到接近 { $target } 的数，再用剩下的牌加一加、减一减。
technique-make-one-idea = 把多余的牌凑成 1。差 1 就加上它；刚好够就乘它，结果不变。
technique-make-zero-idea = 把多余的牌凑成 0。加 0，结果不变。
technique-big-then-back-idea = 先算出一个比 { $target } 大得多的数，再用除法或减法得到 { $target }。
technique-fraction-idea = 除不尽也不要紧：先得到分数，再用乘法或除法把它变回整数。

## Hints

hint-one-step-left = 这两张牌用哪个符号能算出 { $target }？
hint-keep = 留下{ $copies ->
        [1] {""}
       *[other] 一张
    } { $card }。
hint-make = 用 { $cards } 和 { $last } 算出 { $value }。
hint-card = { $card }
hint-last-step = 只差最后一步：{ $step }。
hint-nothing-new = 这样往下算的解法都找到了，退回 { $undo } 步吧。
two-sentences = { $first }{ $second }
hint-step = 这一步算 { $step }。
hint-dead-end = 这样算不出 { $target }。我们退回 { $undo } 步吧。

## The dealer

dealer-no-hands = 按这套规则，用 { $lowest } 到 { $highest } 的 { $cards } 张牌，{ $search ->
       *[complete] 没有
        [partial] 找了很久也没找到
    }能算出 { $target } 的题。请换个目标数或牌的范围，或者多选几种符号。
dealer-no-such-hands = 按这套规则，{ $search ->
       *[complete] 没有
        [partial] 找了很久也没找到
    }{ $wished ->
        [level] 难度为 { $level } 级的题。请换个难度。
        [technique] 用到“{ $technique }”的题。请换个方法。
       *[both] 难度为 { $level } 级、又用到“{ $technique }”的题。请换个难度。
    }
