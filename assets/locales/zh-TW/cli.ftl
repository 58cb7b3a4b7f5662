## The command line

cli-no-game = 這個版本不含遊戲視窗；請啟用「game」功能重新編譯，或用 --help 查看其他指令
cli-game-cards = 遊戲只能用 3 到 5 張牌，不能用 { $count } 張
cli-no-solution = { $hand } 無解：算不出 { $target }
cli-no-solution-because = { $hand } 算不出 { $target }：{ $cause }
cli-no-hand = 沒有給牌；可以試試：twentyfour solve 3 3 8 8
cli-prompt-hand = 請輸入牌（如 3 3 8 8）：
cli-prompt-card = 第 { $number } 張牌：
cli-rated = { $level } 級，難度 { $difficulty }：{ $techniques }
cli-daily-is-fixed = 每日挑戰固定為五題，人人相同，所以 --daily 不能改規則，-n 最多為 5
cli-cannot-write = 無法輸出結果：{ $cause }
cli-output-is-input = { $file } 正是要讀取的檔案；請給輸出換一個名字
cli-output-is-workbook = --output 不能寫出活頁簿；請用 .csv 檔案，試算表軟體都能開啟
cli-blank-totals = 有 { $count } 個答案的「{ $name }」是空的，它們被算在一起；請每一題都填上
cli-unread-totals = 有 { $count } 列讀不出來，已算作答案，但不算對
cli-no-totals-column = 沒有「{ $name }」這一欄；--totals 可用的欄號和欄名：{ $columns }
cli-column-left-out = 前幾行裡沒有「{ $name }」，所以 CSV 裡沒有這一欄；--format json 會保留它
cli-new-folder = { $folder } 裡沒有儲存的進度，所以從零開始
cli-new-profile = 沒有名為「{ $name }」的玩家，所以新增了一個
cli-did-you-mean = { $note }；你要找的是「{ $near }」嗎？

## Files

cli-standard-input = 標準輸入
file-cannot-read = 無法讀取 { $file }：{ $cause }
file-is-games-own = 它是資料庫，或是遊戲儲存資料用的檔案；請換一個名字
file-skipped-title = 「{ $title }」被當作標題略過
file-skipped-row = 略過了「{ $row }」：它沒有題目，或者是表頭、合計
file-line-too-long = 長度超過了 64 KiB 的上限
file-empty-cell = 少了一張牌：儲存格是空的
file-unclosed-quote = 這裡的引號沒有結束
file-more-cells = 儲存格比標題列的欄位多；含有分隔符號的儲存格請加上引號
file-mixed-row = { $cause }（如果只有幾欄是牌，請用 --column 指明，如 --column 2-5）
file-lone-cards = 每行一張牌時，四行才是一題，這裡只有 { $count } 行
file-no-formula = 請先寫牌，再寫算式，如：3 3 8 8, 8/(3-8/3)
file-unclear-cards = 分不清哪幾欄是牌；請用 --column 指定欄位名稱或編號。現有的欄位：{ $columns }
file-unclear-formula = 分不清哪一欄是算式；請用 --formula-column 指定欄位名稱或編號。現有的欄位：{ $columns }
file-no-such-column = 沒有「{ $name }」這一欄；--column 可用的編號和名稱：{ $columns }
file-row-numbers = 第一欄逐行加一，像是序號；要略過它請用 --column 2-{ $last }，如果它是牌請用 --column 1-{ $last }
file-at-line = 第 { $number } 行：{ $message }
file-at-row = 第 { $number } 列：{ $message }
file-at-item = 第 { $number } 項：{ $message }
file-not-text = 它不是文字檔，也不是活頁簿；請另存為 CSV、純文字、JSON、.xlsx、.xls 或 .ods（沒有 BOM 的 UTF-16 要加 --encoding utf-16le）
file-web-page = 它其實是網頁或 XML；請用試算表軟體開啟，另存為 .xlsx 或 CSV
file-read-as = 文字不是 Unicode，已按 { $encoding } 讀取；如果不對，請用 --encoding 指定編碼
file-not-in-encoding = 部分內容不是 { $encoding } 文字；請用 --encoding 指定正確的編碼，或把檔案另存為 UTF-8
file-strange-signs = 「{ $answer }」沒有批改，因為其中的符號可能不是 { $encoding } 編碼；請指定正確的編碼，如 --encoding big5 或 --encoding gbk
file-became-a-date = 「{ $cell }」是日期或時間，可能是試算表軟體自動改的；請把這一欄設為文字，再重新輸入
file-no-hands = 裡面沒有題目；請每行寫一題，如 3 3 8 8
file-only-titles = 裡面沒有題目（{ $first }）；請每行寫一題，如 3 3 8 8
file-wrong-throughout = 沒有一題能讀出來（試了 { $count } 處）；{ $first }
file-more-bad = 從這裡起還有 { $count } 處無法讀取，不再逐一列出
file-more-notes = 從這裡起還略過了 { $count } 處，不再逐一列出
file-skipped-comment = 「{ $row }」被當作註解略過
file-own-target = 這裡的目標數是 { $own }，而 --target 是 { $asked }；以每一題自己的目標數為準
file-usual-target = 別的題目有目標數，這一題沒有，所以這樣的題目都用 { $usual }
file-not-a-target = 「{ $cell }」不能當目標數：請用 ±1,000,000,000 以內的整數
file-no-targets-in = 「{ $name }」這一欄裡沒有數，所以不當作目標數
file-only-a-key = 「{ $name }」這一欄像是標準答案，但沒有別的欄，所以批改的是它
file-other-hands-in = 「{ $name }」這一欄裡有別的題目，但全都按 --hand 批改；要用這一欄請去掉 --hand
file-cards-in-heading = 牌在標題「{ $name }」裡；請用 --hand 給出要批改的那一題的牌，必要時再用 --formula-column 指定欄
file-target-title = 下面各題的目標數是 { $target }
file-unclear-target = 分不清哪一欄是目標數；請用 --target-column 給出欄名或欄號。現有的欄：{ $columns }
file-not-json = 不是有效的 JSON，問題在第 { $at } 個字元附近
file-cut-short = JSON 到這裡就結束了，括號還沒有閉合
file-not-a-workbook = 它不是活頁簿，不能用 --sheet
file-bad-workbook = 活頁簿已損壞或已加密（{ $cause }）；請重新儲存，或另存為 CSV
file-workbook-too-large = 活頁簿超過了上限（解壓縮後 64 MiB，或 5,000,000 個儲存格）；請另存為 CSV，CSV 沒有上限
file-no-such-sheet = 沒有「{ $name }」這張工作表；--sheet 可用的序號和名稱：{ $sheets }
file-other-sheets = 只讀了工作表「{ $sheet }」；要讀 { $others } 請用 --sheet

## Worksheets

cli-stats-endings = 自己算對 { $alone } 題，用了幫助 { $helped } 題，沒算出 { $missed } 題，跳過 { $passed } 題
cli-stats-level = 能自己算對難度 { $level } 的題
cli-stats-no-level = 題太少，還看不出程度
cli-stats-idea = { $idea }：{ $standing }（{ $hands } 題）
cli-stats-weak-facts = 還要學的心算：{ $facts }
cli-fact = { $fact } 問了 { $asked } 次，一次答對 { $right } 次
cli-no-facts = { $name } 還沒有自己算過答案。
cli-exists = { $file } 已經存在；要覆寫請加上 --force
cli-repeated-hand = { $hand } 在檔案裡重複了，只用一次
cli-other-target = { $hand } 沒有用上：它的目標數是 { $own }，而這份練習的目標數是 { $target }
cli-hands-shared = 每份學習單都不相同，但有些題目會出現在不只一份上：一共用了 { $count } 道不同的題目
cli-saved = 已儲存 { $file }：{ $pupils } 份學習單，每份 { $hands } 題，解答在 { $keys } 裡（出卷編號 { $seed }）。
cli-deck-saved = 已儲存 { $file }：{ $cards } 張卡片和一張計分表。出卷編號 { $seed }。
cli-not-saved = 無法儲存到資料夾。
cli-no-such-class = 沒有「{ $name }」這個班級。{ $count ->
    [0] 可以用 `twentyfour class import` 新增。
   *[other] 現有的班級：{ $classes }
}
cli-no-such-group = 沒有學生在「{ $name }」組。
cli-no-such-profile = 沒有「{ $name }」這個玩家。
cli-not-deleted = 最近 30 天沒有刪除過「{ $name }」。
cli-stats-seldom-alone = 難度 1，很少能自己算對
