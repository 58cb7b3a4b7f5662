## On the page

worksheet-title = 算{ $target }点
worksheet-rules = 用 { $operators } 和括号算出 { $target }，每张牌都要用，且只能用一次。{ $forbidden ->
       *[nothing] {""}
        [fractions] 每一步都不能出现分数。
        [negatives] 每一步都不能出现负数。
        [both] 每一步都不能出现分数或负数。
    }
worksheet-name = 姓名
worksheet-date = 日期
worksheet-class = 班级
worksheet-number = 学号
worksheet-score = 得分
worksheet-dots-and-fractions = 实心圆点越多，题目越难。标有 ½ 的题，中间要用到分数。
worksheet-key-other-forms = 只要每张牌用一次，其他写法也算对：6 × 4 × 4 ÷ 4 和 6 × 4 + 4 − 4 都可以。
deck-fronts = 请双面打印，沿长边翻转，再沿线剪开。
deck-backs = 背面是答案。
deck-other-ways = 其他算法也算对。
deck-score-sheet = { $title }：记分表
deck-how-to-play = 把一张卡片放在中间。谁先说出正确的算法，卡片上有几个实心圆点就得几分。翻过来可以核对。
deck-total = 总分
worksheet-code = 卷号 { $code }
worksheet-dots = 实心圆点越多，题目越难。
worksheet-page = 第 { $page } 页，共 { $pages } 页
worksheet-key-title = { $title }：参考答案
worksheet-key-note = 标有 ½ 的题要用到分数。
worksheet-key-seed = 出卷编号 { $seed }。
worksheet-more = 另有 { $count } 种解法

## Sheets for weak facts

worksheet-title-any-target = 算出目标数
worksheet-any-target = 等号后面的数
worksheet-weak-facts = 针对各人不熟的口算
worksheet-aimed = 其中 { $count } 份针对不熟的口算。
worksheet-some-ordinary = 这些学生在本规则下没有已知不熟的口算，拿到的是普通练习卷：{ $names }。
worksheet-all-ordinary = 在本规则下没有已知不熟的口算，所以都是普通练习卷。

## When it cannot be made

worksheet-exists = { $file } 已经存在。
worksheet-one-file = 答案和练习卷不能存成同一个文件。
worksheet-cancelled = 已取消，没有保存任何内容。
worksheet-neighbours-share = 这样的题太少：名单上相邻的学生最多有 { $count } 道题相同。
worksheet-size = 练习可供 1 到 { $pupils } 名学生使用，每人 1 到 { $hands } 题。
worksheet-too-few-hands = 题库太小：每份练习需要 { $hands } 道不同的有解题目，现在只有 { $pool } 道。请减少题数，或放宽牌的范围和难度。
worksheet-too-few-sheets = 题库太小：{ $pool } 道有解的题目，排不出 { $pupils } 份各不相同、难度相当、每份 { $hands } 题的练习。请减少每份的题数，或只出一份再复印。
worksheet-cannot-write = 无法写入 { $file }：{ $cause }
