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
worksheet-code = 卷号 { $code }
worksheet-dots = 实心圆点越多，题目越难。
worksheet-page = 第 { $page } 页，共 { $pages } 页
worksheet-key-title = { $title }：参考答案
worksheet-key-note = 答案不唯一：每张牌用一次、得数正确都算对。出卷编号 { $seed }。
worksheet-more = 另有 { $count } 种解法

## When it cannot be made

worksheet-exists = 已经有同名的文件了。
worksheet-size = 练习可供 1 到 { $pupils } 名学生使用，每人 1 到 { $hands } 题。
worksheet-too-few-hands = 题库太小：每份练习需要 { $hands } 道不同的有解题目，现在只有 { $pool } 道。请减少题数，或放宽牌的范围和难度。
worksheet-too-few-sheets = 题库太小：{ $pool } 道有解的题目，排不出 { $pupils } 份各不相同、难度相当、每份 { $hands } 题的练习。请减少每份的题数，或只出一份再复印。
worksheet-cannot-write = 无法写入 { $file }：{ $cause }
