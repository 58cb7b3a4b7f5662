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
cli-cannot-write = 無法寫出結果：{ $cause }

## Files

cli-standard-input = 標準輸入
cli-cannot-read = 無法讀取 { $file }：{ $cause }
cli-not-text = { $file } 不是可以讀取的文字檔；請另存為 UTF-8 編碼的 CSV 或純文字
cli-no-hands-in = { $file } 裡沒有題目；請每行寫一題，如 3 3 8 8
cli-at-line = 第 { $line } 行：{ $message }
cli-skipped-title = 「{ $title }」被當作標題略過
cli-skipped-row = 「{ $row }」被當作標題列、合計或備註略過
cli-line-too-long = 長度超過了 64 KiB 的上限
cli-empty-cell = 少了一張牌：儲存格是空的
cli-unclosed-quote = 這裡的引號沒有結束
cli-more-cells = 儲存格比標題列的欄位多；含有分隔符號的儲存格請加上引號
cli-mixed-row = { $cause }（如果只有幾欄是牌，請用 --column 指明，如 --column 2-5）
cli-lone-cards = 每行一張牌時，四行才是一題，這裡只有 { $count } 行
cli-no-formula = 請先寫牌，再寫算式，如：3 3 8 8, 8/(3-8/3)
cli-unclear-cards = 分不清哪幾欄是牌；請用 --column 指定欄位名稱或編號。現有的欄位：{ $columns }
cli-unclear-formula = 分不清哪一欄是算式；請用 --formula-column 指定欄位名稱或編號。現有的欄位：{ $columns }
cli-no-such-column = 沒有「{ $name }」這一欄；--column 可用的編號和名稱：{ $columns }
cli-row-numbers = 第一欄逐行加一，像是序號；要略過它請用 --column 2-{ $last }，如果它是牌請用 --column 1-{ $last }

## Worksheets

cli-exists = { $file } 已經存在；要覆寫請加上 --force
cli-repeated-hand = { $hand } 在檔案裡重複了，只用一次
cli-hands-shared = 每份學習單都不相同，但有些題目會出現在不只一份上：一共用了 { $count } 道不同的題目
cli-saved = 已儲存 { $file }：{ $pupils } 份學習單，每份 { $hands } 題，後附解答（種子 { $seed }）。
