## Saying a result

settings-work-it-out = 每一步自己算
settings-sound = 聲音
ask-what-is = { $step } 等於多少？
ask-not = 不是 { $value }。
ask-shown = { $step }。輸入 { $result } 繼續。
ask-result = 結果
ask-minus = 負號
ask-stroke = 分數線
ask-erase = 刪除
ask-done = 完成
ask-show-me = 看圖
ask-take-back = 退回
denied-nothing-asked = 先選兩張牌和一個符號。
denied-not-a-number = 請輸入一個數，比如 12、−3 或 8/3。
denied-not-worked-out = 它等於一個整數。是幾？
guide-free-help = 試了好幾次啦，我來幫幫你，不扣分。
guide-won-by-trying = 這題是試出來的。下次點「提示」吧，扣分比較少。

## The sentence under a step's picture. It must not give the result.

picture-fill-the-ten = { $first } 和 { $fill } 湊成 { $ten }。一共是多少？
picture-count-on = 從 { $first } 接著數 { $added } 個。一共是多少？
picture-take-away = 從 { $first } 個裡拿走 { $taken } 個，還剩幾個？
picture-no-rows = 每排 { $each } 個點。一排也沒有，是幾個點？
picture-one-row = 只有一排。有幾個點？
picture-one-more-row = { $rows } × { $each } 是 { $total }。再加一個 { $each }。
picture-two-parts = { $first } 是 { $total }。再加上 { $second }。
picture-large-product = 把 { $left } × { $right } 分開來算，可以用紙筆。
picture-count-the-rows = { $all } 個點，每排 { $each } 個。有幾排？
picture-count-a-row = { $all } 個點，平均分到每一排。一排有幾個？
picture-times-what = { $right } 乘以幾等於 { $left }？
picture-a-piece-of-each = 1 ÷ { $whole } 是一份，寫作 1/{ $whole }。這裡有 { $wholes } 份。
picture-add-pieces = { $whole } 份是 1。{ $first } 份加 { $second } 份。
picture-take-pieces = { $whole } 份是 1。從 { $first } 份裡拿走 { $second } 份。
picture-divide-pieces = 數一數各有幾份。{ $first } ÷ { $second } 是多少？
picture-lots-of-pieces = 一共是 { $times } × { $pieces } 份，每 { $whole } 份是 1。
picture-tops-and-bottoms = 分子乘分子，分母乘分母。
picture-one-minus = 最後加上負號。
picture-two-minuses = 負負得正。
picture-go-up = 從 { $start } 開始，增加 { $size }。
picture-go-down = 從 { $start } 開始，減少 { $size }。

## Practise

why-weak = 「{ $skill }」還不太熟。
why-check = 再試一次「{ $skill }」。
why-due = 前幾天你會「{ $skill }」。現在還記得嗎？
why-new = 來試試「{ $skill }」。
why-wanted = 這一題練的是「{ $skill }」。
why-needs-it = 這一題會用到它。
why-second-try = 再試一次：這一題上次沒算出。
why-level = 這是適合你的新題。
why-seen-before = 這一題的答案你看過，所以不得分。
practise-example = 例題：{ $idea }
practise-your-turn = 輪到你了：點「下一題」，做一題類似的
practise-share-done = 已完成 { $percent }%
practise-last = 這是最後一題。點「下一題」看看成績。
practise-done = 練習完成
practise-worked-on = 這次練了什麼，學得怎麼樣
practise-again = 再練一次
progress = 我的進步

## How a hand ended, and how a fact or an idea stands

ending-alone = 自己算對
ending-helped = 用了幫助
ending-by-trying = 試出來的
ending-missed = 沒算出
ending-passed = 跳過了
standing-too-few = 題太少，看不出
standing-weak = 還要學
standing-learning = 正在學
standing-sure = 有把握
standing-not-met = 最近沒遇到
standing-unsure = 還不確定
standing-right = 算對了
standing-quick = 又對又快
