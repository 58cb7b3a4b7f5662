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
worksheet-class = 班級
worksheet-number = 座號
worksheet-score = 得分
worksheet-dots-and-fractions = 實心圓點越多，題目越難。標有 ½ 的題，中間要用到分數。
worksheet-key-other-forms = 只要每張牌用一次，其他寫法也算對：6 × 4 × 4 ÷ 4 和 6 × 4 + 4 − 4 都可以。
deck-fronts = 請雙面列印，沿長邊翻轉，再沿線剪開。
deck-backs = 背面是答案。
deck-other-ways = 其他算法也算對。
deck-score-sheet = { $title }：計分表
deck-how-to-play = 把一張卡片放在中間。誰先說出正確的算法，卡片上有幾個實心圓點就得幾分。翻過來可以核對。
deck-total = 總分
worksheet-code = 卷號 { $code }
worksheet-dots = 實心圓點越多，題目越難。
worksheet-page = 第 { $page } 頁，共 { $pages } 頁
worksheet-key-title = { $title }：參考解答
worksheet-key-note = 標有 ½ 的題要用到分數。
worksheet-key-seed = 出卷編號 { $seed }。
worksheet-more = 另有 { $count } 種解法

## Sheets for weak facts

worksheet-title-any-target = 算出目標數
worksheet-any-target = 等號後面的數
worksheet-weak-facts = 針對各人不熟的心算
worksheet-aimed = 其中 { $count } 份針對不熟的心算。
worksheet-some-ordinary = 這些學生在本規則下沒有已知不熟的心算，拿到的是一般學習單：{ $names }。
worksheet-all-ordinary = 在本規則下沒有已知不熟的心算，所以都是一般學習單。

## When it cannot be made

worksheet-exists = { $file } 已經存在。
worksheet-one-file = 答案和學習單不能存成同一個檔案。
worksheet-cancelled = 已取消，沒有儲存任何內容。
worksheet-neighbours-share = 這樣的題目太少：名單上相鄰的學生最多有 { $count } 題相同。
worksheet-size = 學習單可供 1 到 { $pupils } 位學生使用，每人 1 到 { $hands } 題。
worksheet-too-few-hands = 題庫太小：每份學習單需要 { $hands } 道不同的有解題目，現在只有 { $pool } 道。請減少題數，或放寬牌的範圍和難度。
worksheet-too-few-sheets = 題庫太小：{ $pool } 道有解的題目，排不出 { $pupils } 份各不相同、難度相當、每份 { $hands } 題的學習單。請減少每份的題數，或只出一份再影印。
worksheet-cannot-write = 無法寫入 { $file }：{ $cause }
