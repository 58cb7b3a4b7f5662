## The map

mode-journey = 闖關之旅
journey-chapter-of = 第 { $number } 章，共 { $all } 章
stars-of = { $stars } 顆星，共 { $most } 顆
journey-map = 地圖
stop-number = 第 { $number } 關
stop-kind-learn = 學習
stop-kind-practice = 練習
stop-kind-review = 複習
stop-kind-test = 測驗
stop-review = 綜合複習
stop-test = 本章測驗
stop-review-about = 這些題用的都是學過的方法。你能看出該用哪一種嗎？
stop-test-about = 共五題，沒有提示。通過就能進入下一章，隨時都可以來試。
stop-last-test-about = 五道最難的題，沒有提示。慢慢想，不用急。
stop-stars-1 = 算對五題
stop-stars-2 = 只亂試或跳過一題
stop-stars-3 = 一題也沒有。提示不扣星。
test-stars-1 = 獨立解出 5 題中的 3 題
test-stars-2 = 算對四題
test-stars-3 = 五題全對
stop-play = 開始
stop-play-again = 再玩一次
stop-locked = 還沒開放
stop-go-to-next = 去我的下一關
stop-is-locked = 請先完成前面的關卡，或者通過本章測驗直接往後跳。
stop-done = 真棒！
stop-done-perfectly = 太棒了！
stop-done-about = 你算對了五題。再玩一次，可以拿更多的星星。
stop-done-perfectly-about = 三顆星都拿到了。
stop-next = 下一關
chapter-next = 下一章
chapter-done = 本章過關！
journey-done = 全部通關！
test-passed-about = 5 題中你獨立解出了 { $solved } 題。
test-not-passed = 還差一點
test-not-passed-about = 你獨立解出了 { $solved } 題，需要 3 題。先練一練，再來試試。
test-practise = 先去練習

## At the table

journey-hand-of = 第 { $number } / { $all } 題
journey-prompt = 先選一張牌，再選運算符號，然後選另一張牌。每張牌都要用一次。
journey-won = 點「下一題」繼續
journey-won-last = 這是最後一題。點「下一題」看看得了幾顆星。
journey-seen-answer = 看過答案，這一題就不算了。點「下一題」繼續。
test-has-no-hints = 測驗沒有提示。真的想不出來，可以跳過這一題。

## The question for a new player

welcome = 從哪裡開始？
welcome-about = 以後可以往回學，也可以往前跳。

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

pattern-add = 兩張牌相加
pattern-add-spot = 兩張牌都太小了嗎？把它們加起來，就能得到更大的數。
pattern-take-away = 兩張牌相減
pattern-take-away-spot = 有一張牌太大了嗎？先選大的，再減去小的。
pattern-add-three = 三張牌相加
pattern-add-three-spot = 先把兩張牌加成一張新牌，再加上最後一張。
pattern-add-then-take = 先加再減
pattern-add-then-take-spot = 三張牌加起來太多了嗎？先加兩張，再減去另一張。
pattern-times = 乘法
pattern-times-spot = 加起來還不夠嗎？試試乘法：3 × 4 就是 3 + 3 + 3 + 3。
pattern-share = 除法
pattern-share-spot = 8 ÷ 2 就是問 8 裡面有幾個 2。先選大的那張牌。
pattern-missing-factor = 乘以幾呢？
pattern-missing-factor-spot = 留下一張牌，想一想它要乘以幾，再用另外兩張算出這個數。
pattern-three-eights = 三八二十四
pattern-three-eights-spot = 看到 3，就留下它，用其他牌算出 8。看到 8，就算出 3。
pattern-four-sixes = 四六二十四
pattern-four-sixes-spot = 看到 4，就留下它，用其他牌算出 6。看到 6，就算出 4。
pattern-two-twelves = 2 × 12 等於 24
pattern-two-twelves-spot = 看到 2，就留下它，用另外三張牌算出 12。
pattern-both-factors = 兩個數都自己湊
pattern-both-factors-spot = 把牌分成兩組，分別算出 3 和 8、4 和 6，或者 2 和 12。
pattern-spare-one = 多出來的 1
pattern-spare-one-spot = 乘以 1，結果不變。把 1 留到最後，先用其他牌算出 24。
pattern-make-one = 湊出 1
pattern-make-one-spot = 7 和 6 這樣的牌相減是 1。兩張牌就夠了嗎？把剩下的湊成 1，再乘上去。
pattern-make-zero = 湊出 0
pattern-make-zero-spot = 兩張一樣的牌相減是 0，加 0 結果不變。另外兩張牌夠用嗎？
pattern-add-up = 全部加起來
pattern-add-up-spot = 先把牌都加起來。多了 6？把加 3 改成減 3：少加一個 3，又減一個 3，正好少 6。
pattern-times-then-add = 先乘再加
pattern-times-then-add-spot = 先用兩張牌乘出一個比 24 小的數，再用另外兩張補上差的部分。
pattern-times-then-take = 先乘再減
pattern-times-then-take-spot = 先用兩張牌乘出一個比 24 大的數，再用另外兩張算出多的部分，把它減掉。
pattern-last-card = 留一張到最後
pattern-last-card-spot = 留一張牌，最後再加或減。比如留下 4，就用其他牌算出 20 或 28。
pattern-divide-back = 先變大，再除
pattern-divide-back-spot = 留一張牌，最後用它來除。比如要算 24，留下 2，就用其他牌算出 48。
pattern-take-back = 先變大，再減
pattern-take-back-spot = 牌都很大？先乘起來，大很多也沒關係，再減去一個大數。
pattern-queen = Q 是 12
pattern-queen-spot = Q 是 12，12 × 2 等於 24。留下 Q，用其他牌算出 2。
pattern-jack-and-king = J 和 K
pattern-jack-and-king-spot = J 是 11，K 是 13，加起來正好 24。留下一張，再算出另一個數。
pattern-shrink = 把大牌變小
pattern-shrink-spot = 從 J、Q、K 裡減去一個數，比如 13 − 9 是 4，再湊兩數相乘。
pattern-times-a-fraction = 乘以一個分數
pattern-times-a-fraction-spot = 5 × 5 − 1 只用到兩個 5。想再用一個，就先除以它，再乘回來：(5 − 1 ÷ 5) × 5。
pattern-over-a-fraction = 除以一個分數
pattern-over-a-fraction-spot = 6 裡面有 24 個 1/4，所以 6 ÷ (1/4) 是 24。留下一張牌，再算出它要除以的分數。
pattern-backwards = 倒著想
pattern-backwards-spot = 把每張牌都當作最後一張試試：用 + − × ÷，另外三張各要算出多少？
pattern-two-pairs = 兩張一組
pattern-two-pairs-spot = 四張牌兩兩分組，只有三種分法。一種一種試，看每組能算出什麼。
welcome-beginning = 從頭開始
welcome-beginning-about = 從兩張牌相加學起
welcome-placement = 找到我的程度
welcome-placement-about = 只要幾道題，幾分鐘
placement-note = 第 { $number } 題。有些題本來就很難，做不出就按「太難了」。
placement-won-last = 這是最後一題。按「下一題」看看你從哪裡開始。
placement-result = 你從第 { $number } 章開始：{ $title }
rules-changed = 其他玩法的規則現在是：{ $rules }
button-too-hard = 太難了
test-won-with-help = 這題用了幫助，所以不算。按「下一題」繼續。
journey-won-by-trying = 這題是試出來的，要扣一顆星。下次可以按「提示」，不扣星。
