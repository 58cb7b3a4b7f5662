## The map

mode-journey = 闯关之旅
stars-of = { $stars } 颗星，共 { $most } 颗
journey-map = 地图
stop-number = 第 { $number } 关
stop-kind-learn = 学习
stop-kind-practice = 多练
stop-kind-review = 复习
stop-kind-test = 测验
stop-review = 综合复习
stop-test = 本章测验
stop-review-about = 这些题的方法你都学过。看得出该用哪一种吗？
stop-test-about = 自己算五道题。通过了，就能去下一章，还有礼物！
stop-last-test-about = 五道最难的题，没有提示。慢慢想，不着急。
stop-stars-1 = 算对五题
stop-stars-2 = 最多乱试或跳过一次
stop-stars-3 = 不乱试、不跳过。提示不扣星。
test-stars-1 = 5 题里自己算对 3 题
test-stars-2 = 算对 4 题
test-stars-3 = 5 题全对
stop-play = 开始
stop-play-again = 再玩一次
stop-locked = 还没开放
stop-go-to-next = 去我的下一关
stop-is-locked = 先玩前面的关吧。通过一章的测验，也能跳过那一章。
stop-done = 真棒！
stop-done-perfectly = 真棒！
stop-done-about = 你算对了五题。再玩一次，可以拿更多星星。
stop-done-perfectly-about = 三颗星都拿到了。
stop-next = 下一关
chapter-next = 下一章
chapter-done = 本章过关！
journey-done = 全部通关！
test-passed-about = 5 题里，你自己算对了 { $solved } 题。
test-not-passed = 这次没过关
test-not-passed-about = 你自己算对了 { $solved } 题，要 3 题才过关。练一练再来吧。
test-practise = 先练一练

## At the table

journey-hand-of = 第 { $number } / { $all } 题
journey-prompt = 先选一张牌，再选符号，再选一张牌。每张牌都要用一次。
journey-won = 点“下一题”继续
journey-won-last = 这是最后一题。看看得了几颗星吧。
journey-seen-answer = 看过答案，这一题就不算了。
test-has-no-hints = 测验没有提示。实在想不出，可以跳过这一题。

## The question for a new player

welcome = 从哪里开始？
welcome-about = 以后可以回头学，也可以跳着学。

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

pattern-add = 合起来
pattern-add-spot = 把两张牌合起来，数就变大了。这就是加法：+。
pattern-take-away = 拿走
pattern-take-away-spot = 先选大的牌，再拿走小的。这就是减法：−。
pattern-add-three = 三张牌相加
pattern-add-three-spot = 先把两张牌加成一张新牌，再加上最后一张。
pattern-add-then-take = 先加再减
pattern-add-then-take-spot = 三张牌加起来太多了吗？先加两张，再减去另一张。
pattern-times = 一行一行的苹果
pattern-times-spot = 一张牌说有几行，另一张说每行有几个。这就是乘法：×。
pattern-share = 平均分
pattern-share-spot = 先选大的牌，再把它平均分。这就是除法：÷。
pattern-missing-factor = 乘几呢？
pattern-missing-factor-spot = 留下一张牌，想一想它要乘几，再用另外两张算出这个数。
pattern-three-eights = 三八二十四
pattern-three-eights-spot = 看到 3，就留下它，用其他牌算出 8。看到 8，就算出 3。
pattern-four-sixes = 四六二十四
pattern-four-sixes-spot = 看到 4，就留下它，用其他牌算出 6。看到 6，就算出 4。
pattern-two-twelves = 2 × 12 得 24
pattern-two-twelves-spot = 看到 2，就留下它，用另外三张牌算出 12。
pattern-both-factors = 两个数都自己凑
pattern-both-factors-spot = 把牌分成两组，算出两个数，让它们相乘得 { $target }。
pattern-spare-one = 多出来的 1
pattern-spare-one-spot = 乘 1，结果不变。把 1 留到最后，先用其他牌算出 { $target }。
pattern-make-one = 凑出 1
pattern-make-one-spot = 两张牌就能算出 { $target } 吗？把另外两张凑成 1，再乘上去。
pattern-make-zero = 凑出 0
pattern-make-zero-spot = 两张一样的牌相减得 0。加 0 结果不变，所以用其他牌算出 { $target }。
pattern-add-up = 全部加起来
pattern-add-up-spot = 把牌都加起来，比 { $target } 多几？多出的一半是哪张牌，就改成减那张。
pattern-times-then-add = 先乘再加
pattern-times-then-add-spot = 先把两张牌相乘，要比 { $target } 小一点。还差几？用另外两张补上。
pattern-times-then-take = 先乘再减
pattern-times-then-take-spot = 先把两张牌相乘，要比 { $target } 大一点。多了几？用另外两张算出来，再减掉。
pattern-last-card = 留一张到最后
pattern-last-card-spot = 留一张牌，最后再加或减。要得到 { $target }，其他牌要算出几？
pattern-divide-back = 先变大，再除
pattern-divide-back-spot = 先算出 { $target } 的几倍，再用除法变回 { $target }。
pattern-take-back = 先变大，再减
pattern-take-back-spot = 牌都很大？先乘两张，大很多也没关系，再减去一个大数。
pattern-queen = Q 是 12
pattern-queen-spot = Q 是 12，12 × 2 得 24。留下 Q，用其他牌算出 2。
pattern-jack-and-king = J 和 K
pattern-jack-and-king-spot = J 是 11，K 是 13，加起来正好 24。留下一张，再算出另一个数。
pattern-shrink = 把大牌变小
pattern-shrink-spot = 先从 J、Q、K 里减去一个数，再找两个数相乘得 { $target }。
pattern-times-a-fraction = 乘一个分数
pattern-times-a-fraction-spot = 除不尽，就得到分数。留一张牌，最后乘上它，分数又变回整数。
pattern-over-a-fraction = 除以一个分数
pattern-over-a-fraction-spot = 每份越小，份数越多。留一张牌，再算出一个分数，让这张牌里正好有 { $target } 份。
pattern-backwards = 倒着想
pattern-backwards-spot = 把每张牌都当作最后一张试试：用 + − × ÷，另外三张各要算出几？
pattern-two-pairs = 两张一组
pattern-two-pairs-spot = 四张牌两两分组，只有三种分法。一种一种试，看每组能算出什么。
welcome-beginning = 从头开始
welcome-beginning-about = 从两张牌相加学起
welcome-placement = 看看我会多少
welcome-placement-about = 只要几道题，几分钟
placement-note = 第 { $number } 题。有些题本来就很难，不会就点“太难了”。
placement-won-last = 这是最后一题。点“下一题”看看你从哪里开始。
placement-result = 你从第 { $number } 章开始：{ $title }
rules-changed = 其他玩法的规则现在是：{ $rules }
button-too-hard = 太难了
test-won-with-help = 这题有人帮了忙，所以不算。
journey-won-by-trying = 这题是试出来的，要扣一颗星。下次可以请我帮忙，不扣星。
journey-chapter = 第 { $number } 章 · { $title }

## Each chapter's place, and what passing it leaves to keep

place-add-and-take-away = 数数草地
place-times-tables = 乘法果园
place-factor-pairs = 口诀港湾
place-ones-and-zeros = 白雪山谷
place-multiply-then-adjust = 钟表小镇
place-big-then-back = 气球峡谷
place-picture-cards = 扑克城堡
place-fractions = 分数小岛
place-hardest-hands = 星星山顶
keepsake-add-and-take-away = 小绵羊
keepsake-times-tables = 金苹果
keepsake-factor-pairs = 瓶中船
keepsake-ones-and-zeros = 雪花球
keepsake-multiply-then-adjust = 发条小鸟
keepsake-big-then-back = 热气球
keepsake-picture-cards = 王冠
keepsake-fractions = 一片西瓜
keepsake-hardest-hands = 望远镜
keepsake-won = 送给你：{ $name }！
keepsake-to-win = 通过第 { $number } 章的测验就能得到

## Each idea, with the numbers on the table. The last step joins $made, which is $how, and $other, which is $other_how.

pattern-add-worked = 把 { $made } 和 { $other } 合起来，就是 { $made } + { $other }。
pattern-take-away-worked = 从 { $made } 个里拿走 { $other } 个，就是 { $made } − { $other }。
pattern-add-three-worked = 先把两张牌加成 { $made }，再加上 { $other }。
pattern-add-then-take-worked = 先把两张牌加成 { $made }，再减去 { $other }。
pattern-times-worked = { $made } 行，每行 { $other } 个，就是 { $made } × { $other }。
pattern-share-worked = 把 { $made } 个平均分到 { $other } 个盘子里，就是 { $made } ÷ { $other }。
pattern-missing-factor-worked = { $other } 乘几得 { $target }？乘 { $made }。所以用另外两张算出 { $made }。
pattern-three-eights-worked = { $other } × { $made } 得 { $target }。留下 { $other }，用其他牌算出 { $made }。
pattern-four-sixes-worked = { $other } × { $made } 得 { $target }。留下 { $other }，用其他牌算出 { $made }。
pattern-two-twelves-worked = { $other } × { $made } 得 { $target }。留下 { $other }，用其他牌算出 { $made }。
pattern-both-factors-worked = { $made } × { $other } 得 { $target }。用两张牌算出 { $made }，另外两张算出 { $other }。
pattern-spare-one-worked = 先不用 { $other }，算出 { $made }。最后乘 { $other }，结果不变。
pattern-make-one-worked = { $how } 已经是 { $made } 了。把多余的牌凑成 { $other }，再乘上去。
pattern-make-zero-worked = { $how } 已经是 { $made } 了。{ $other_how } 得 { $other }，加 { $other } 结果不变。
pattern-add-up-worked = 四张牌加起来是 { $all }，多了 { $over }。{ $over } 的一半是 { $other }，所以先加其他牌，再减去 { $other }。
pattern-times-then-add-worked = { $how } 得 { $made }，比 { $target } 少 { $other }。用另外两张算出 { $other }，再加上去。
pattern-times-then-take-worked = { $how } 得 { $made }，比 { $target } 多 { $other }。用另外两张算出 { $other }，再减掉。
pattern-last-card-worked = 把 { $other } 留到最后。{ $made } 和 { $target } 正好差 { $other }，所以用其他牌算出 { $made }。
pattern-divide-back-worked = { $made } ÷ { $other } 得 { $target }。所以先算出 { $made }，再除以 { $other }。
pattern-take-back-worked = { $made } 大了很多，不过 { $made } − { $other } 正好是 { $target }。先算出 { $made }，再减去 { $other }。
pattern-queen-worked = Q 是 { $other }，{ $other } × { $made } 得 { $target }。留下 Q，用其他牌算出 { $made }。
pattern-jack-and-king-worked = { $other } + { $made } 得 { $target }。留下 { $other }，用其他牌算出 { $made }。
pattern-shrink-worked = 用 { $key } 把大牌变小，再凑出 { $made } × { $other }，得 { $target }。
pattern-times-a-fraction-worked = { $key } 得到一个分数，用它算出 { $made }。最后乘 { $other }，就是 { $target }。
pattern-over-a-fraction-worked = { $other } 里正好有 { $target } 个 { $made }。留下 { $other }，用其他牌算出 { $made }，再做除法。
pattern-backwards-worked = 把 { $other } 当作最后一张。要得到 { $target }，另外三张就要算出 { $made }。
pattern-two-pairs-worked = 一组算出 { $made }，另一组算出 { $other }。这两个数能算出 { $target }。
journey-other-target = 这一题要算出 { $target }！
journey-made = 你算出 { $target } 啦！
journey-won-another-way = 这样也对！想拿第三颗星，就点“重来”，用这一关的方法再算一次。
stop-done-another-way-about = 5 题里有 { $used } 题用了这一关的方法。五题都用上，就能拿第三颗星。
lesson-stars-3 = 不乱试、不跳过，都用这个方法
