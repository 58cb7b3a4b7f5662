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
cli-output-is-input = { $file } is the file being read; choose another name for the output
cli-output-is-workbook = --output cannot write a workbook; name a .csv file, which any spreadsheet opens
cli-blank-totals = “{ $name }” is blank for { $count } of the answers, and those are counted together; fill it in on every row
cli-unread-totals = { $count } of the rows could not be read, and are counted among the answers but not as correct
cli-no-totals-column = there is no column “{ $name }”; --totals takes a name or a number from { $columns }
cli-column-left-out = “{ $name }” is not in the first rows, so the CSV has no column for it; --format json keeps it
cli-new-folder = there was no saved progress in { $folder }, so it starts from nothing
cli-new-profile = there was no profile “{ $name }”, so a new one was made
cli-did-you-mean = { $note }; did you mean “{ $near }”?

## Files

cli-standard-input = standard input
file-cannot-read = cannot read { $file }: { $cause }
file-is-games-own = it is a database, or the game keeps its own data under that name; choose another name
file-skipped-title = skipped “{ $title }” as a title
file-skipped-row = skipped “{ $row }”: it has no hand, or is a header or a total
file-line-too-long = longer than the limit of 64 KiB
file-empty-cell = a card is missing: its cell is empty
file-unclosed-quote = a quote opens here and never closes
file-more-cells = more cells than the header has names; put quotes round a cell that holds the separator
file-mixed-row = { $cause } (if only some columns hold cards, name them with --column, such as --column 2-5)
file-lone-cards = it takes four lines of one card each to make a hand, and here there { $count ->
        [1] is only one
       *[other] are only { $count }
    }
file-no-formula = write a hand and then a formula, such as: 3 3 8 8, 8/(3-8/3)
file-unclear-cards = cannot tell which columns hold the cards; give their names or numbers with --column. The columns are { $columns }
file-unclear-formula = cannot tell which column holds the answers to mark; give its name or number with --formula-column. The columns are { $columns }
file-no-such-column = there is no column “{ $name }”; --column, --formula-column and --target-column take a name or a number from { $columns }
file-row-numbers = the first column counts up like row numbers; pass --column 2-{ $last } to leave it out, or --column 1-{ $last } if it is a card
file-at-line = line { $number }: { $message }
file-at-row = row { $number }: { $message }
file-at-item = item { $number }: { $message }
file-not-text = it is not text or a workbook; save it as CSV, plain text, JSON, .xlsx, .xls or .ods (UTF-16 with no byte-order mark needs --encoding utf-16le)
file-web-page = it is a web page or XML, whatever its name says; open it in a spreadsheet, and save it as .xlsx or CSV
file-read-as = the text is not Unicode, and was read as { $encoding }; if that is wrong, name its encoding with --encoding
file-not-in-encoding = some of it is not { $encoding } text; name the right encoding with --encoding, or save the file as UTF-8
file-strange-signs = “{ $answer }” is not marked, since { $encoding } may be the wrong encoding for its signs; name the right one, such as --encoding gbk or --encoding big5
file-became-a-date = “{ $cell }” is a date or a time, which a spreadsheet may have made of what was typed; format the column as text, and type it again
file-no-hands = found no hands in it; write one on each line, such as 3 3 8 8
file-only-titles = found no hands in it ({ $first }); write one on each line, such as 3 3 8 8
file-wrong-throughout = nothing in it is a hand that can be read ({ $count } tried); { $first }
file-more-bad = from here on, { $count } more could not be read, and are not named one by one
file-more-notes = from here on, { $count } more were skipped, and are not named one by one
file-skipped-comment = skipped “{ $row }” as a comment
file-own-target = the target here is { $own }, but --target says { $asked }; a row’s own target is the one used
file-usual-target = other rows have a target and this one has none, so { $usual } is used for it and any like it
file-not-a-target = “{ $cell }” is not a target: use a whole number within ±1,000,000,000
file-no-targets-in = the column “{ $name }” holds no numbers, so it does not set the target
file-only-a-key = marking the column “{ $name }”, since there is no other, though it looks like a key
file-other-hands-in = the column “{ $name }” has other hands, but --hand is used for every row; leave --hand out to use them
file-cards-in-heading = the heading “{ $name }” holds the cards; give the cards of the question to mark with --hand, or its column with --formula-column as well
file-target-title = the target is { $target } for the rows below
file-unclear-target = cannot tell which column holds the targets; give its name or number with --target-column. The columns are { $columns }
file-not-json = not valid JSON, near character { $at }
file-cut-short = the JSON ends here, before its brackets close
file-not-a-workbook = it is not a workbook, so --sheet does not apply
file-bad-workbook = the workbook is damaged or locked ({ $cause }); save it again, or as CSV
file-workbook-too-large = the workbook is past the limit of 64 MiB unpacked or 5,000,000 cells; save it as CSV, which has no limit
file-no-such-sheet = there is no sheet “{ $name }”; --sheet takes a name or a number from { $sheets }
file-other-sheets = read the sheet “{ $sheet }” only; pass --sheet for { $others }

## Worksheets

cli-stats-endings = Solved alone { $alone }, with help { $helped }, missed { $missed }, passed over { $passed }
cli-stats-level = Solves alone at level { $level }
cli-stats-no-level = Too few hands to tell a level
cli-stats-idea = { $idea }: { $standing } ({ $hands } hands)
cli-stats-weak-facts = Facts to learn: { $facts }
cli-fact = { $fact } { $right } of { $asked } right at the first try
cli-no-facts = { $name } has not said or written a result yet.
cli-exists = { $file } exists already; pass --force to replace it
cli-repeated-hand = { $hand } is in the file already, and is used once
cli-other-target = { $hand } is left out: its target is { $own }, and the sheets are for { $target }
cli-hands-shared = the sheets all differ, but some hands are on more than one: they draw on { $count } hands
cli-saved = Saved { $file }: { $pupils ->
        [1] one sheet
       *[other] { $pupils } sheets
    } of { $hands ->
        [1] one hand
       *[other] { $hands } hands
    }. The answers are in { $keys } (seed { $seed }).
cli-deck-saved = Saved { $file }: { $cards } cards and a score sheet. Seed { $seed }.
cli-not-saved = Nothing could be saved in the data folder.
cli-no-such-class = There is no class “{ $name }”. { $count ->
    [0] Make one with `twentyfour class import`.
   *[other] The classes are: { $classes }
}
cli-no-such-group = No pupil is in the group “{ $name }”.
cli-no-such-profile = There is no profile “{ $name }”.
cli-not-deleted = No profile “{ $name }” was deleted in the last 30 days.
cli-stats-seldom-alone = Level 1, and seldom solves a hand alone
