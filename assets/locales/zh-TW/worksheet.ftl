## On the page

worksheet-title = 算{ $target }點
worksheet-rules = 用 { $operators } 和括號算出 { $target }，每張牌都要用，且只能用一次。{ $forbidden ->
       *[nothing] {""}
        [fractions] 每一步都不能出現分數。
        [negatives] 每一步都不能出現負數。
        [both] 每一步都不能出現分數或負數。
    }
worksheet-name = 姓名
worksheet-date = 日期
worksheet-code = 卷號 { $code }
worksheet-dots = 實心圓點越多，題目越難。
worksheet-page = 第 { $page } 頁，共 { $pages } 頁
worksheet-key-title = { $title }：參考解答
worksheet-key-note = 答案不只一種：每張牌用一次、結果正確都算對。出卷編號 { $seed }。
worksheet-more = 另有 { $count } 種解法

## When it cannot be made

worksheet-exists = 已經有同名的檔案了。
worksheet-size = 學習單可供 1 到 { $pupils } 位學生使用，每人 1 到 { $hands } 題。
worksheet-too-few-hands = 題庫太小：每份學習單需要 { $hands } 道不同的有解題目，現在只有 { $pool } 道。請減少題數，或放寬牌的範圍和難度。
worksheet-too-few-sheets = 題庫太小：{ $pool } 道有解的題目，排不出 { $pupils } 份各不相同、難度相當、每份 { $hands } 題的學習單。請減少每份的題數，或只出一份再影印。
worksheet-cannot-write = 無法寫入 { $file }：{ $cause }
