## The command line

cli-no-game = this build has no game window; build it with the “game” feature, or see --help for the other commands
cli-game-cards = the game is played with 3 to 5 cards, not { $count }
cli-no-solution = { $hand } has no solution: it cannot make { $target }
cli-no-solution-because = { $hand } has no solution for { $target }: { $cause }
cli-no-hand = no hand was given; try: twentyfour solve 3 3 8 8
cli-prompt-hand = Cards (such as 3 3 8 8):
cli-prompt-card = Card { $number }:
cli-rated = level { $level }, difficulty { $difficulty }: { $techniques }
cli-daily-is-fixed = a day has five hands, the same for everyone, so --daily takes no house rules and at most -n 5
cli-cannot-write = cannot write the results: { $cause }

## Files

cli-standard-input = standard input
cli-cannot-read = cannot read { $file }: { $cause }
cli-not-text = { $file } is not text that can be read here; save it as CSV or plain text, in UTF-8
cli-no-hands-in = found no hands in { $file }; write one on each line, such as 3 3 8 8
cli-at-line = line { $line }: { $message }
cli-skipped-title = skipped “{ $title }” as a title
cli-skipped-row = skipped “{ $row }” as a header, a total or a remark
cli-line-too-long = longer than the limit of 64 KiB
cli-empty-cell = a card is missing: its cell is empty
cli-unclosed-quote = a quote opens here and never closes
cli-more-cells = more cells than the header has names; put quotes round a cell that holds the separator
cli-mixed-row = { $cause } (if only some columns hold cards, name them with --column, such as --column 2-5)
cli-lone-cards = it takes four lines of one card each to make a hand, and here there { $count ->
        [1] is only one
       *[other] are only { $count }
    }
cli-no-formula = write a hand and then a formula, such as: 3 3 8 8, 8/(3-8/3)
cli-unclear-cards = cannot tell which columns hold the cards; give their names or numbers with --column. The columns are { $columns }
cli-unclear-formula = cannot tell which column holds the formulas; give its name or number with --formula-column. The columns are { $columns }
cli-no-such-column = there is no column “{ $name }”; --column takes a name or a number from { $columns }
cli-row-numbers = the first column counts up like row numbers; pass --column 2-{ $last } to leave it out, or --column 1-{ $last } if it is a card

## Worksheets

cli-exists = { $file } exists already; pass --force to replace it
cli-repeated-hand = { $hand } is in the file already, and is used once
cli-hands-shared = the sheets all differ, but some hands are on more than one: they draw on { $count } hands
cli-saved = Saved { $file }: { $pupils ->
        [1] one sheet
       *[other] { $pupils } sheets
    } of { $hands ->
        [1] one hand
       *[other] { $hands } hands
    }, then the answers (seed { $seed }).
