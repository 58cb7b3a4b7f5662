## The map

mode-journey = 闯关之旅
journey-chapter-of = 第 { $number } 章，共 { $all } 章
stars-of = { $stars } 颗星，共 { $most } 颗
journey-map = 地图
stop-number = 第 { $number } 关
stop-kind-learn = 学习
stop-kind-practice = 练习
stop-kind-review = 复习
stop-kind-test = 测验
stop-review = 综合复习
stop-test = 本章测验
stop-review-about = 这些题用的都是学过的方法。你能看出该用哪一种吗？
stop-test-about = 共五题，没有提示。通过就能进入下一章，随时都可以来试。
stop-last-test-about = 五道最难的题，没有提示。慢慢想，不着急。
stop-stars-1 = 算对五题
stop-stars-2 = 只乱试或跳过一题
stop-stars-3 = 一题也没有。提示不扣星。
test-stars-1 = 独立解出 5 题中的 3 题
test-stars-2 = 算对四题
test-stars-3 = 五题全对
stop-play = 开始
stop-play-again = 再玩一次
stop-locked = 还没开放
stop-go-to-next = 去我的下一关
stop-is-locked = 请先完成前面的关卡，或者通过本章测验直接往后跳。
stop-done = 真棒！
stop-done-perfectly = 太棒了！
stop-done-about = 你算对了五题。再玩一次，可以拿更多的星。
stop-done-perfectly-about = 三颗星都拿到了。
stop-next = 下一关
chapter-next = 下一章
chapter-done = 本章过关！
journey-done = 全部通关！
test-passed-about = 5 题中你独立解出了 { $solved } 题。
test-not-passed = 还差一点
test-not-passed-about = 你独立解出了 { $solved } 题，需要 3 题。先练一练，再来试试。
test-practise = 先去练习

## At the table

journey-hand-of = 第 { $number } / { $all } 题
journey-prompt = 先选一张牌，再选运算符号，然后选另一张牌。每张牌都要用一次。
journey-won = 点“下一题”继续
journey-won-last = 这是最后一题。点“下一题”看看得了几颗星。
journey-seen-answer = 看过答案，这一题就不算了。点“下一题”继续。
test-has-no-hints = 测验没有提示。实在想不出，可以跳过这一题。

## The question for a new player

welcome = 从哪里开始？
welcome-about = 以后可以往回学，也可以往前跳。

## Chapters

chapter-add-and-take-away = 加法和减法
chapter-times-tables = 乘法口诀
chapter-factor-pairs = 凑两数相乘
chapter-ones-and-zeros = 巧用 1 和 0
chapter-multiply-then-adjust = 先乘再加减
chapter-big-then-back = 先变大，再变回来
chapter-picture-cards = J、Q、K
chapter-fractions = 巧用分数
chapter-hardest-hands = 最难的题

## Ideas, and how to spot each

pattern-add = 两张牌相加
pattern-add-spot = 两张牌都太小了吗？把它们加起来，就能得到更大的数。
pattern-take-away = 两张牌相减
pattern-take-away-spot = 有一张牌太大了吗？先选大的，再减去小的。
pattern-add-three = 三张牌相加
pattern-add-three-spot = 先把两张牌加成一张新牌，再加上最后一张。
pattern-add-then-take = 先加再减
pattern-add-then-take-spot = 三张牌加起来太多了吗？先加两张，再减去另一张。
pattern-times = 乘法
pattern-times-spot = 加起来还不够吗？试试乘法：3 × 4 就是 4 + 4 + 4。
pattern-share = 除法
pattern-share-spot = 8 ÷ 2 就是问 8 里面有几个 2。先选大的那张牌。
pattern-missing-factor = 乘几呢？
pattern-missing-factor-spot = 留下一张牌，想一想它要乘几，再用另外两张算出这个数。
pattern-three-eights = 三八二十四
pattern-three-eights-spot = 看到 3，就留下它，用其他牌算出 8。看到 8，就算出 3。
pattern-four-sixes = 四六二十四
pattern-four-sixes-spot = 看到 4，就留下它，用其他牌算出 6。看到 6，就算出 4。
pattern-two-twelves = 2 × 12 得 24
pattern-two-twelves-spot = 看到 2，就留下它，用另外三张牌算出 12。
pattern-both-factors = 两个数都自己凑
pattern-both-factors-spot = 把牌分成两组，分别算出 3 和 8、4 和 6，或者 2 和 12。
pattern-spare-one = 多出来的 1
pattern-spare-one-spot = 乘 1，结果不变。把 1 留到最后，先用其他牌算出 24。
pattern-make-one = 凑出 1
pattern-make-one-spot = 7 和 6 这样的牌相减得 1。两张牌就够了吗？把剩下的凑成 1，再乘上去。
pattern-make-zero = 凑出 0
pattern-make-zero-spot = 两张一样的牌相减得 0，加 0 结果不变。另外两张牌够用吗？
pattern-add-up = 全部加起来
pattern-add-up-spot = 先把牌都加起来。多了 6？把加 3 改成减 3：少加一个 3，又减一个 3，正好少 6。
pattern-times-then-add = 先乘再加
pattern-times-then-add-spot = 先用两张牌乘出一个比 24 小的数，再用另外两张补上差的部分。
pattern-times-then-take = 先乘再减
pattern-times-then-take-spot = 先用两张牌乘出一个比 24 大的数，再用另外两张算出多的部分，把它减掉。
pattern-last-card = 留一张到最后
pattern-last-card-spot = 留一张牌，最后再加或减。比如留下 4，就用其他牌算出 20 或 28。
pattern-divide-back = 先变大，再除
pattern-divide-back-spot = 留一张牌，最后用它来除。比如要算 24，留下 2，就用其他牌算出 48。
pattern-take-back = 先变大，再减
pattern-take-back-spot = 牌都很大？先乘起来，大很多也没关系，再减去一个大数。
pattern-queen = Q 是 12
pattern-queen-spot = Q 是 12，12 × 2 得 24。留下 Q，用其他牌算出 2。
pattern-jack-and-king = J 和 K
pattern-jack-and-king-spot = J 是 11，K 是 13，加起来正好 24。留下一张，再算出另一个数。
pattern-shrink = 把大牌变小
pattern-shrink-spot = 从 J、Q、K 里减去一个数，比如 13 − 9 得 4，再凑两数相乘。
pattern-times-a-fraction = 乘一个分数
pattern-times-a-fraction-spot = 5 × 5 − 1 只用到两个 5。想再用一个，就先除以它，再乘回来：(5 − 1 ÷ 5) × 5。
pattern-over-a-fraction = 除以一个分数
pattern-over-a-fraction-spot = 6 里面有 24 个 1/4，所以 6 ÷ (1/4) 得 24。留下一张牌，再算出它要除以的分数。
pattern-backwards = 倒着想
pattern-backwards-spot = 把每张牌都当作最后一张试试：用 + − × ÷，另外三张各要算出几？
pattern-two-pairs = 两张一组
pattern-two-pairs-spot = 四张牌两两分组，只有三种分法。一种一种试，看每组能算出什么。
welcome-beginning = 从头开始
welcome-beginning-about = 从两张牌相加学起
welcome-placement = 找到我的水平
welcome-placement-about = 只要几道题，几分钟
placement-note = 第 { $number } 题。有些题本来就很难，做不出就按“太难了”。
placement-won-last = 这是最后一题。按“下一题”看看你从哪里开始。
placement-result = 你从第 { $number } 章开始：{ $title }
rules-changed = 其他玩法的规则现在是：{ $rules }
button-too-hard = 太难了
test-won-with-help = 这题用了帮助，所以不算。按“下一题”继续。
journey-won-by-trying = 这题是试出来的，要扣一颗星。下次可以按“提示”，不扣星。
