## Techniques

technique-factor-pair = 湊兩數相乘
technique-add-up = 加減法
technique-multiply-adjust = 先乘再加減
technique-make-one = 湊 1
technique-make-zero = 湊 0
technique-big-then-back = 先乘大，再減或除
technique-fraction = 巧用分數

technique-factor-pair-idea = 湊出兩個數，讓它們相乘等於 { $target }。
technique-factor-pair-examples = 湊出兩個數，讓它們相乘等於 { $target }：{ $pairs }。
technique-add-up-idea = 先把牌加起來，再看看減掉哪些剛好是 { $target }。
technique-multiply-adjust-idea = 先乘出一個接近 { $target } 的數，再用剩下的牌加一加、減一減。
technique-make-one-idea = 把多餘的牌湊成 1：一個數乘以 1，結果不變。
technique-make-zero-idea = 把多餘的牌湊成 0：一個數加 0，結果不變。
technique-big-then-back-idea = 先算出一個比 { $target } 大很多的數，再用除法或減法得到 { $target }。
technique-fraction-idea = 不能整除也沒關係：先得到分數，再用乘法或除法把它變回整數。

## Hints

hint-finish-factor-pair = 試著湊出 { $aim }。
hint-finish-add-up = 想想加減法：試著湊出 { $aim }。
hint-finish-multiply-adjust = 先乘再加減：試著湊出 { $aim }。
hint-finish-make-one = 用幾張牌湊一個 1，再想想 { $aim }。
hint-finish-make-zero = 用幾張牌湊一個 0，再想想 { $aim }。
hint-finish-big-then-back = 先放大再縮小：試著湊出 { $aim }。
hint-finish-fraction = 這裡可以用分數：試著湊出 { $aim }。
hint-through-multiply-adjust = 先乘出 { $product }，再加減得到 { $target }。
hint-through-big-then-back = 先大膽乘到 { $product }，再算回 { $target }。
hint-keep-target = 已經有 { $target } 了，把其餘的牌湊成 1 或 0 吧。
hint-one-step-left = 再一步就是 { $target }。該用哪種運算呢？
hint-cards = 用 { $left } 和 { $right } 算算看。
hint-step = 這一步算 { $step }。
hint-dead-end = 這樣下去算不出 { $target } 了，請復原 { $undo } 步。
hint-unsolvable = 這幾張牌算不出 { $target }。

## The dealer

dealer-no-hands = 依照這套規則，用 { $lowest } 到 { $highest } 的 { $cards } 張牌，{ $search ->
       *[complete] 沒有
        [partial] 找了很久也找不到
    }能算出 { $target } 的題目。請換個目標數或牌的範圍，或是多選幾種運算。
dealer-no-such-hands = 依照這套規則，{ $search ->
       *[complete] 沒有
        [partial] 找了很久也找不到
    }{ $wished ->
        [level] 難度為 { $level } 級的題目。請換個難度。
        [technique] 用到「{ $technique }」的題目。請換個技巧。
       *[both] 難度為 { $level } 級、又用到「{ $technique }」的題目。請換個難度。
    }
