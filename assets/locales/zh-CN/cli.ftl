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
cli-cannot-write = 无法输出结果：{ $cause }
cli-output-is-input = { $file } 正是要读取的文件；请给输出换一个名字
cli-output-is-workbook = --output 不能写出工作簿；请用 .csv 文件，表格软件都能打开
cli-blank-totals = 有 { $count } 个答案的“{ $name }”是空的，它们被算在了一起；请每一行都填上
cli-unread-totals = 有 { $count } 行读不出来，已算作答案，但不算对
cli-no-totals-column = 没有“{ $name }”这一列；--totals 可用的列号和列名：{ $columns }
cli-column-left-out = 前几行里没有“{ $name }”，所以 CSV 里没有这一列；--format json 会保留它
cli-new-folder = { $folder } 里没有保存的进度，所以从零开始
cli-new-profile = 没有名为“{ $name }”的玩家，所以新建了一个
cli-did-you-mean = { $note }；你要找的是“{ $near }”吗？

## Files

cli-standard-input = 标准输入
file-cannot-read = 无法读取 { $file }：{ $cause }
file-is-games-own = 它是数据库，或是游戏保存数据用的文件；请换一个名字
file-skipped-title = “{ $title }”被当作标题跳过
file-skipped-row = 跳过了“{ $row }”：它没有题目，或者是表头、合计
file-line-too-long = 长度超过了 64 KiB 的上限
file-empty-cell = 少了一张牌：单元格是空的
file-unclosed-quote = 这里的引号没有闭合
file-more-cells = 单元格比表头的列多；含有分隔符的单元格请加上引号
file-mixed-row = { $cause }（如果只有几列是牌，请用 --column 指明，如 --column 2-5）
file-lone-cards = 每行一张牌时，四行才是一题，这里只有 { $count } 行
file-no-formula = 请先写牌，再写算式，如：3 3 8 8, 8/(3-8/3)
file-unclear-cards = 分不清哪几列是牌；请用 --column 给出列名或列号。现有的列：{ $columns }
file-unclear-formula = 分不清哪一列是算式；请用 --formula-column 给出列名或列号。现有的列：{ $columns }
file-no-such-column = 没有“{ $name }”这一列；--column 可用的列号和列名：{ $columns }
file-row-numbers = 第一列逐行加一，像是序号；要略过它请用 --column 2-{ $last }，如果它是牌请用 --column 1-{ $last }
file-at-line = 第 { $number } 行：{ $message }
file-at-row = 第 { $number } 行：{ $message }
file-at-item = 第 { $number } 项：{ $message }
file-not-text = 它不是文本，也不是工作簿；请另存为 CSV、纯文本、JSON、.xlsx、.xls 或 .ods（没有 BOM 的 UTF-16 要加 --encoding utf-16le）
file-web-page = 它其实是网页或 XML；请用表格软件打开，另存为 .xlsx 或 CSV
file-read-as = 文本不是 Unicode，已按 { $encoding } 读取；如果不对，请用 --encoding 指定编码
file-not-in-encoding = 部分内容不是 { $encoding } 文本；请用 --encoding 指定正确的编码，或把文件另存为 UTF-8
file-strange-signs = “{ $answer }”没有批改，因为其中的符号可能不是 { $encoding } 编码；请指定正确的编码，如 --encoding gbk 或 --encoding big5
file-became-a-date = “{ $cell }”是日期或时间，可能是表格软件自动改的；请把这一列设为文本，再重新输入
file-no-hands = 里面没有题目；请每行写一题，如 3 3 8 8
file-only-titles = 里面没有题目（{ $first }）；请每行写一题，如 3 3 8 8
file-wrong-throughout = 没有一题能读出来（试了 { $count } 处）；{ $first }
file-more-bad = 从这里起还有 { $count } 处无法读取，不再逐一列出
file-more-notes = 从这里起还跳过了 { $count } 处，不再逐一列出
file-skipped-comment = “{ $row }”被当作注释跳过
file-own-target = 这里的目标数是 { $own }，而 --target 是 { $asked }；以每一行自己的目标数为准
file-usual-target = 别的行有目标数，这一行没有，所以这样的行都按 { $usual } 算
file-not-a-target = “{ $cell }”不能作目标数：请用 ±1,000,000,000 以内的整数
file-no-targets-in = “{ $name }”这一列里没有数，所以不用作目标数
file-only-a-key = “{ $name }”这一列像是标准答案，但没有别的列，所以批改的是它
file-other-hands-in = “{ $name }”这一列里有别的题目，但每一行都按 --hand 批改；要用这一列请去掉 --hand
file-cards-in-heading = 牌在标题“{ $name }”里；请用 --hand 给出要批改的那一题的牌，必要时再用 --formula-column 指定列
file-target-title = 下面各行的目标数是 { $target }
file-unclear-target = 分不清哪一列是目标数；请用 --target-column 给出列名或列号。现有的列：{ $columns }
file-not-json = 不是有效的 JSON，问题在第 { $at } 个字符附近
file-cut-short = JSON 到这里就结束了，括号还没有闭合
file-not-a-workbook = 它不是工作簿，不能用 --sheet
file-bad-workbook = 工作簿已损坏或已加密（{ $cause }）；请重新保存，或另存为 CSV
file-workbook-too-large = 工作簿超过了上限（解压后 64 MiB，或 5,000,000 个单元格）；请另存为 CSV，CSV 没有上限
file-no-such-sheet = 没有“{ $name }”这张工作表；--sheet 可用的序号和名称：{ $sheets }
file-other-sheets = 只读了工作表“{ $sheet }”；要读 { $others } 请用 --sheet

## Worksheets

cli-stats-endings = 自己算对 { $alone } 题，用了帮助 { $helped } 题，没算出 { $missed } 题，跳过 { $passed } 题
cli-stats-level = 能自己算对难度 { $level } 的题
cli-stats-no-level = 题太少，还看不出水平
cli-stats-idea = { $idea }：{ $standing }（{ $hands } 题）
cli-stats-weak-facts = 还要学的口算：{ $facts }
cli-fact = { $fact } 问了 { $asked } 次，一次答对 { $right } 次
cli-no-facts = { $name } 还没有自己算过得数。
cli-exists = { $file } 已经存在；要覆盖请加上 --force
cli-repeated-hand = { $hand } 在文件里重复了，只用一次
cli-other-target = { $hand } 没有用上：它的目标数是 { $own }，而这份练习的目标数是 { $target }
cli-hands-shared = 每份练习都不相同，但有些题会出现在不止一份上：一共用了 { $count } 道不同的题
cli-saved = 已保存 { $file }：{ $pupils } 份练习，每份 { $hands } 题，答案在 { $keys } 里（出卷编号 { $seed }）。
cli-deck-saved = 已保存 { $file }：{ $cards } 张卡片和一张记分表。出卷编号 { $seed }。
cli-not-saved = 无法保存到数据文件夹。
cli-no-such-class = 没有“{ $name }”这个班级。{ $count ->
    [0] 可以用 `twentyfour class import` 新建。
   *[other] 现有的班级：{ $classes }
}
cli-no-such-group = 没有学生在“{ $name }”组。
cli-no-such-profile = 没有“{ $name }”这个玩家。
cli-not-deleted = 最近 30 天没有删除过“{ $name }”。
cli-stats-seldom-alone = 难度 1，很少能自己算对
