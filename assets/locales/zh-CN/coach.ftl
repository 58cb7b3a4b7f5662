## Techniques

technique-factor-pair = 凑两数相乘
technique-add-up = 加减法
technique-multiply-adjust = 先乘再加减
technique-make-one = 凑 1
technique-make-zero = 凑 0
technique-big-then-back = 先乘大，再减或除
technique-fraction = 巧用分数

technique-factor-pair-idea = 凑出两个数，让它们相乘得 { $target }。
technique-factor-pair-examples = 凑出两个数，让它们相乘得 { $target }：{ $pairs }。
technique-add-up-idea = 先把牌加起来，再看看减去哪些正好得 { $target }。
technique-multiply-adjust-idea = 先乘出一个接近 { $target } 的数，再用剩下的牌加一加、减一减。
technique-make-one-idea = 把多余的牌凑成 1：一个数乘 1，结果不变。
technique-make-zero-idea = 把多余的牌凑成 0：一个数加 0，结果不变。
technique-big-then-back-idea = 先算出一个比 { $target } 大得多的数，再用除法或减法得到 { $target }。
technique-fraction-idea = 不能整除也不要紧：先得到分数，再用乘法或除法把它变回整数。

## Hints

hint-finish-factor-pair = 试着凑出 { $aim }。
hint-finish-add-up = 想想加减法：试着凑出 { $aim }。
hint-finish-multiply-adjust = 先乘再加减：试着凑出 { $aim }。
hint-finish-make-one = 用几张牌凑一个 1，再想想 { $aim }。
hint-finish-make-zero = 用几张牌凑一个 0，再想想 { $aim }。
hint-finish-big-then-back = 先放大再缩小：试着凑出 { $aim }。
hint-finish-fraction = 这里可以用分数：试着凑出 { $aim }。
hint-through-multiply-adjust = 先乘出 { $product }，再加减得到 { $target }。
hint-through-big-then-back = 先大胆乘到 { $product }，再算回 { $target }。
hint-keep-target = 已经有 { $target } 了，把其余的牌凑成 1 或 0 吧。
hint-one-step-left = 再走一步就是 { $target }。该用哪种运算呢？
hint-cards = 用 { $left } 和 { $right } 算一算。
hint-step = 这一步算 { $step }。
hint-dead-end = 这样下去算不出 { $target } 了，请撤销 { $undo } 步。
hint-unsolvable = 这几张牌算不出 { $target }。

## The dealer

dealer-no-hands = 按这套规则，用 { $lowest } 到 { $highest } 的 { $cards } 张牌，{ $search ->
       *[complete] 没有
        [partial] 找了很久也没找到
    }能算出 { $target } 的题。请换个目标数或牌的范围，或者多选几种运算。
dealer-no-such-hands = 按这套规则，{ $search ->
       *[complete] 没有
        [partial] 找了很久也没找到
    }{ $wished ->
        [level] 难度为 { $level } 级的题。请换个难度。
        [technique] 用到“{ $technique }”的题。请换个技巧。
       *[both] 难度为 { $level } 级、又用到“{ $technique }”的题。请换个难度。
    }
