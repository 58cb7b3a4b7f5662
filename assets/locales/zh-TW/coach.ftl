## Techniques

technique-factor-pair = 湊兩數相乘
technique-add-up = 加減法
technique-multiply-adjust = 先乘再加減
technique-make-one = 湊 1
technique-make-zero = 湊 0
technique-big-then-back = 先變大，再變回來
technique-fraction = 巧用分數

technique-factor-pair-idea = 湊出兩個數，讓它們相乘等於 { $target }。
technique-factor-pair-examples = 湊出兩個數，讓它們相乘等於 { $target }：{ $pairs }。
list-comma = 、
technique-add-up-idea = 先把牌都加起來。如果多了，就把其中一張改成減。
technique-multiply-adjust-idea = 先用乘法得到接近 { $target } 的數，再用剩下的牌加一加、減一減。
technique-make-one-idea = 把多餘的牌湊成 1。差 1 就加上它；剛好夠就乘它，結果不變。
technique-make-zero-idea = 把多餘的牌湊成 0。加 0，結果不變。
technique-big-then-back-idea = 先算出一個比 { $target } 大很多的數，再用除法或減法得到 { $target }。
technique-fraction-idea = 除不盡也沒關係：先得到分數，再用乘法或除法把它變回整數。

## Hints

hint-one-step-left = 這兩張牌用哪個符號能算出 { $target }？
hint-keep = 留下{ $copies ->
        [1] {""}
       *[other] 一張
    } { $card }。
hint-make = 用 { $cards } 和 { $last } 算出 { $value }。
hint-card = { $card }
hint-last-step = 只差最後一步：{ $step }。
hint-nothing-new = 這樣往下算的解法都找到了，退回 { $undo } 步吧。
two-sentences = { $first }{ $second }
hint-step = 這一步算 { $step }。
hint-dead-end = 這樣算不出 { $target }。我們退回 { $undo } 步吧。

## The dealer

dealer-no-hands = 依照這套規則，用 { $lowest } 到 { $highest } 的 { $cards } 張牌，{ $search ->
       *[complete] 沒有
        [partial] 找了很久也找不到
    }能算出 { $target } 的題目。請換個目標數或牌的範圍，或是多選幾種符號。
dealer-no-such-hands = 依照這套規則，{ $search ->
       *[complete] 沒有
        [partial] 找了很久也找不到
    }{ $wished ->
        [level] 難度為 { $level } 級的題目。請換個難度。
        [technique] 用到「{ $technique }」的題目。請換個方法。
       *[both] 難度為 { $level } 級、又用到「{ $technique }」的題目。請換個難度。
    }
