## The command line

cli-no-game = 这个版本不含游戏窗口；请启用“game”功能重新编译，或用 --help 查看其他命令
cli-game-cards = 游戏只能用 3 到 5 张牌，不能用 { $count } 张
cli-no-solution = { $hand } 无解：算不出 { $target }
cli-no-solution-because = { $hand } 算不出 { $target }：{ $cause }
cli-no-hand = 没有给出牌；可以试试：twentyfour solve 3 3 8 8
cli-prompt-hand = 请输入牌（如 3 3 8 8）：
cli-prompt-card = 第 { $number } 张牌：
cli-rated = { $level } 级，难度 { $difficulty }：{ $techniques }
cli-daily-is-fixed = 每日挑战固定为五题，人人相同，所以 --daily 不能改规则，-n 最多为 5
cli-cannot-write = 无法写出结果：{ $cause }

## Files

cli-standard-input = 标准输入
cli-cannot-read = 无法读取 { $file }：{ $cause }
cli-not-text = { $file } 不是可以读取的文本；请另存为 UTF-8 编码的 CSV 或纯文本
cli-no-hands-in = { $file } 里没有题目；请每行写一题，如 3 3 8 8
cli-at-line = 第 { $line } 行：{ $message }
cli-skipped-title = “{ $title }”被当作标题跳过
cli-skipped-row = “{ $row }”被当作表头、合计或备注跳过
cli-line-too-long = 长度超过了 64 KiB 的上限
cli-empty-cell = 少了一张牌：单元格是空的
cli-unclosed-quote = 这里的引号没有闭合
cli-more-cells = 单元格比表头的列多；含有分隔符的单元格请加上引号
cli-mixed-row = { $cause }（如果只有几列是牌，请用 --column 指明，如 --column 2-5）
cli-lone-cards = 每行一张牌时，四行才是一题，这里只有 { $count } 行
cli-no-formula = 请先写牌，再写算式，如：3 3 8 8, 8/(3-8/3)
cli-unclear-cards = 分不清哪几列是牌；请用 --column 给出列名或列号。现有的列：{ $columns }
cli-unclear-formula = 分不清哪一列是算式；请用 --formula-column 给出列名或列号。现有的列：{ $columns }
cli-no-such-column = 没有“{ $name }”这一列；--column 可用的列号和列名：{ $columns }
cli-row-numbers = 第一列逐行加一，像是序号；要略过它请用 --column 2-{ $last }，如果它是牌请用 --column 1-{ $last }

## Worksheets

cli-exists = { $file } 已经存在；要覆盖请加上 --force
cli-repeated-hand = { $hand } 在文件里重复了，只用一次
cli-hands-shared = 每份练习都不相同，但有些题会出现在不止一份上：一共用了 { $count } 道不同的题
cli-saved = 已保存 { $file }：{ $pupils } 份练习，每份 { $hands } 题，后附答案（种子 { $seed }）。
