## The map

mode-journey = 闖關之旅
stars-of = { $stars } 顆星，共 { $most } 顆
journey-map = 地圖
stop-number = 第 { $number } 關
stop-kind-learn = 學習
stop-kind-practice = 多練
stop-kind-review = 複習
stop-kind-test = 測驗
stop-review = 綜合複習
stop-test = 本章測驗
stop-review-about = 這些題目的方法你都學過。看得出該用哪一種嗎？
stop-test-about = 自己算五題。通過了，就能去下一章，還有禮物！
stop-last-test-about = 最難的五題，沒有提示。慢慢想，不用急。
stop-stars-1 = 算對五題
stop-stars-2 = 最多亂試或跳過一次
stop-stars-3 = 不亂試、不跳過。提示不扣星。
test-stars-1 = 5 題裡自己算對 3 題
test-stars-2 = 算對 4 題
test-stars-3 = 5 題全對
stop-play = 開始
stop-play-again = 再玩一次
stop-locked = 還沒開放
stop-go-to-next = 去我的下一關
stop-is-locked = 先玩前面的關卡吧。通過一章的測驗，也能跳過那一章。
stop-done = 真棒！
stop-done-perfectly = 真棒！
stop-done-about = 你算對了五題。再玩一次，可以拿更多星星。
stop-done-perfectly-about = 三顆星都拿到了。
stop-next = 下一關
chapter-next = 下一章
chapter-done = 本章過關！
journey-done = 全部通關！
test-passed-about = 5 題裡，你自己算對了 { $solved } 題。
test-not-passed = 這次沒過關
test-not-passed-about = 你自己算對了 { $solved } 題，要 3 題才過關。練一練再來吧。
test-practise = 先練一練

## At the table

journey-hand-of = 第 { $number } / { $all } 題
journey-prompt = 先選一張牌，再選符號，再選一張牌。每張牌都要用一次。
journey-won = 點「下一題」繼續
journey-won-last = 這是最後一題。看看得了幾顆星吧。
journey-seen-answer = 看過答案，這一題就不算了。
test-has-no-hints = 測驗沒有提示。真的想不出來，可以跳過這一題。

## The question for a new player

welcome = 從哪裡開始？
welcome-about = 以後可以回頭學，也可以跳著學。

## Chapters

chapter-add-and-take-away = 加法和減法
chapter-times-tables = 九九乘法
chapter-factor-pairs = 湊兩數相乘
chapter-ones-and-zeros = 巧用 1 和 0
chapter-multiply-then-adjust = 先乘再加減
chapter-big-then-back = 先變大，再變回來
chapter-picture-cards = J、Q、K
chapter-fractions = 巧用分數
chapter-hardest-hands = 最難的題

## Ideas, and how to spot each

pattern-add = 合起來
pattern-add-spot = 把兩張牌合起來，數就變大了。這就是加法：+。
pattern-take-away = 拿走
pattern-take-away-spot = 先選大的牌，再拿走小的。這就是減法：−。
pattern-add-three = 三張牌相加
pattern-add-three-spot = 先把兩張牌加成一張新牌，再加上最後一張。
pattern-add-then-take = 先加再減
pattern-add-then-take-spot = 三張牌加起來太多了嗎？先加兩張，再減去另一張。
pattern-times = 一排一排的蘋果
pattern-times-spot = 一張牌說有幾排，另一張說每排有幾個。這就是乘法：×。
pattern-share = 平分
pattern-share-spot = 先選大的牌，再把它平分。這就是除法：÷。
pattern-missing-factor = 乘以幾呢？
pattern-missing-factor-spot = 留下一張牌，想一想它要乘以幾，再用另外兩張算出這個數。
pattern-three-eights = 三八二十四
pattern-three-eights-spot = 看到 3，就留下它，用其他牌算出 8。看到 8，就算出 3。
pattern-four-sixes = 四六二十四
pattern-four-sixes-spot = 看到 4，就留下它，用其他牌算出 6。看到 6，就算出 4。
pattern-two-twelves = 2 × 12 等於 24
pattern-two-twelves-spot = 看到 2，就留下它，用另外三張牌算出 12。
pattern-both-factors = 兩個數都自己湊
pattern-both-factors-spot = 把牌分成兩組，算出兩個數，讓它們相乘是 { $target }。
pattern-spare-one = 多出來的 1
pattern-spare-one-spot = 乘以 1，結果不變。把 1 留到最後，先用其他牌算出 { $target }。
pattern-make-one = 湊出 1
pattern-make-one-spot = 兩張牌就能算出 { $target } 嗎？把另外兩張湊成 1，再乘上去。
pattern-make-zero = 湊出 0
pattern-make-zero-spot = 兩張一樣的牌相減是 0。加 0 結果不變，所以用其他牌算出 { $target }。
pattern-add-up = 全部加起來
pattern-add-up-spot = 把牌都加起來，比 { $target } 多幾？多出的一半是哪張牌，就改成減那張。
pattern-times-then-add = 先乘再加
pattern-times-then-add-spot = 先把兩張牌相乘，要比 { $target } 小一點。還差多少？用另外兩張補上。
pattern-times-then-take = 先乘再減
pattern-times-then-take-spot = 先把兩張牌相乘，要比 { $target } 大一點。多了多少？用另外兩張算出來，再減掉。
pattern-last-card = 留一張到最後
pattern-last-card-spot = 留一張牌，最後再加或減。要得到 { $target }，其他牌要算出幾？
pattern-divide-back = 先變大，再除
pattern-divide-back-spot = 先算出 { $target } 的幾倍，再用除法變回 { $target }。
pattern-take-back = 先變大，再減
pattern-take-back-spot = 牌都很大？先乘兩張，大很多也沒關係，再減去一個大數。
pattern-queen = Q 是 12
pattern-queen-spot = Q 是 12，12 × 2 等於 24。留下 Q，用其他牌算出 2。
pattern-jack-and-king = J 和 K
pattern-jack-and-king-spot = J 是 11，K 是 13，加起來正好 24。留下一張，再算出另一個數。
pattern-shrink = 把大牌變小
pattern-shrink-spot = 先從 J、Q、K 裡減去一個數，再找兩個數相乘是 { $target }。
pattern-times-a-fraction = 乘以一個分數
pattern-times-a-fraction-spot = 除不盡，就得到分數。留一張牌，最後乘上它，分數又變回整數。
pattern-over-a-fraction = 除以一個分數
pattern-over-a-fraction-spot = 每份越小，份數越多。留一張牌，再算出一個分數，讓這張牌裡正好有 { $target } 份。
pattern-backwards = 倒著想
pattern-backwards-spot = 把每張牌都當作最後一張試試：用 + − × ÷，另外三張各要算出多少？
pattern-two-pairs = 兩張一組
pattern-two-pairs-spot = 四張牌兩兩分組，只有三種分法。一種一種試，看每組能算出什麼。
welcome-beginning = 從頭開始
welcome-beginning-about = 從兩張牌相加學起
welcome-placement = 看看我會多少
welcome-placement-about = 只要幾題，幾分鐘
placement-note = 第 { $number } 題。有些題本來就很難，不會就點「太難了」。
placement-won-last = 這是最後一題。點「下一題」看看你從哪裡開始。
placement-result = 你從第 { $number } 章開始：{ $title }
rules-changed = 其他玩法的規則現在是：{ $rules }
button-too-hard = 太難了
test-won-with-help = 這題有人幫了忙，所以不算。
journey-won-by-trying = 這題是試出來的，要扣一顆星。下次可以請我幫忙，不扣星。
journey-chapter = 第 { $number } 章 · { $title }

## Each chapter's place, and what passing it leaves to keep

place-add-and-take-away = 數數草地
place-times-tables = 乘法果園
place-factor-pairs = 口訣港灣
place-ones-and-zeros = 白雪山谷
place-multiply-then-adjust = 鐘錶小鎮
place-big-then-back = 氣球峽谷
place-picture-cards = 撲克城堡
place-fractions = 分數小島
place-hardest-hands = 星星山頂
keepsake-add-and-take-away = 小綿羊
keepsake-times-tables = 金蘋果
keepsake-factor-pairs = 瓶中船
keepsake-ones-and-zeros = 雪花球
keepsake-multiply-then-adjust = 發條小鳥
keepsake-big-then-back = 熱氣球
keepsake-picture-cards = 王冠
keepsake-fractions = 一片西瓜
keepsake-hardest-hands = 望遠鏡
keepsake-won = 送給你：{ $name }！
keepsake-to-win = 通過第 { $number } 章的測驗就能得到

## Each idea, with the numbers on the table. The last step joins $made, which is $how, and $other, which is $other_how.

pattern-add-worked = 把 { $made } 和 { $other } 合起來，就是 { $made } + { $other }。
pattern-take-away-worked = 從 { $made } 個裡拿走 { $other } 個，就是 { $made } − { $other }。
pattern-add-three-worked = 先把兩張牌加成 { $made }，再加上 { $other }。
pattern-add-then-take-worked = 先把兩張牌加成 { $made }，再減去 { $other }。
pattern-times-worked = { $made } 排，每排 { $other } 個，就是 { $made } × { $other }。
pattern-share-worked = 把 { $made } 個平分到 { $other } 個盤子裡，就是 { $made } ÷ { $other }。
pattern-missing-factor-worked = { $other } 乘以幾是 { $target }？乘以 { $made }。所以用另外兩張算出 { $made }。
pattern-three-eights-worked = { $other } × { $made } 是 { $target }。留下 { $other }，用其他牌算出 { $made }。
pattern-four-sixes-worked = { $other } × { $made } 是 { $target }。留下 { $other }，用其他牌算出 { $made }。
pattern-two-twelves-worked = { $other } × { $made } 是 { $target }。留下 { $other }，用其他牌算出 { $made }。
pattern-both-factors-worked = { $made } × { $other } 是 { $target }。用兩張牌算出 { $made }，另外兩張算出 { $other }。
pattern-spare-one-worked = 先不用 { $other }，算出 { $made }。最後乘以 { $other }，結果不變。
pattern-make-one-worked = { $how } 已經是 { $made } 了。把多餘的牌湊成 { $other }，再乘上去。
pattern-make-zero-worked = { $how } 已經是 { $made } 了。{ $other_how } 是 { $other }，加 { $other } 結果不變。
pattern-add-up-worked = 四張牌加起來是 { $all }，多了 { $over }。{ $over } 的一半是 { $other }，所以先加其他牌，再減去 { $other }。
pattern-times-then-add-worked = { $how } 是 { $made }，比 { $target } 少 { $other }。用另外兩張算出 { $other }，再加上去。
pattern-times-then-take-worked = { $how } 是 { $made }，比 { $target } 多 { $other }。用另外兩張算出 { $other }，再減掉。
pattern-last-card-worked = 把 { $other } 留到最後。{ $made } 和 { $target } 正好差 { $other }，所以用其他牌算出 { $made }。
pattern-divide-back-worked = { $made } ÷ { $other } 是 { $target }。所以先算出 { $made }，再除以 { $other }。
pattern-take-back-worked = { $made } 大了很多，不過 { $made } − { $other } 正好是 { $target }。先算出 { $made }，再減去 { $other }。
pattern-queen-worked = Q 是 { $other }，{ $other } × { $made } 是 { $target }。留下 Q，用其他牌算出 { $made }。
pattern-jack-and-king-worked = { $other } + { $made } 是 { $target }。留下 { $other }，用其他牌算出 { $made }。
pattern-shrink-worked = 用 { $key } 把大牌變小，再湊出 { $made } × { $other }，就是 { $target }。
pattern-times-a-fraction-worked = { $key } 得到一個分數，用它算出 { $made }。最後乘以 { $other }，就是 { $target }。
pattern-over-a-fraction-worked = { $other } 裡正好有 { $target } 個 { $made }。留下 { $other }，用其他牌算出 { $made }，再做除法。
pattern-backwards-worked = 把 { $other } 當作最後一張。要得到 { $target }，另外三張就要算出 { $made }。
pattern-two-pairs-worked = 一組算出 { $made }，另一組算出 { $other }。這兩個數能算出 { $target }。
journey-other-target = 這一題要算出 { $target }！
journey-made = 你算出 { $target } 啦！
journey-won-another-way = 這樣也對！想拿第三顆星，就點「重來」，用這一關的方法再算一次。
stop-done-another-way-about = 5 題裡有 { $used } 題用了這一關的方法。五題都用上，就能拿第三顆星。
lesson-stars-3 = 不亂試、不跳過，都用這個方法
