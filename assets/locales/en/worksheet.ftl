## On the page

worksheet-title = Make { $target }
worksheet-rules = Make { $target } with { $operators } and brackets, using every card exactly once.{ $forbidden ->
       *[nothing] {""}
        [fractions] {" "}No step may give a fraction.
        [negatives] {" "}No step may go below zero.
        [both] {" "}No step may give a fraction or go below zero.
    }
worksheet-name = Name
worksheet-date = Date
worksheet-class = Class
worksheet-number = No.
worksheet-score = Score
worksheet-dots-and-fractions = The more filled dots, the harder the hand. A hand marked ½ needs a fraction on the way.
worksheet-key-other-forms = Other forms are right too, if they use each card once: 6 × 4 × 4 ÷ 4 is as good as 6 × 4 + 4 − 4.
deck-fronts = Print on both sides, turning on the long edge. Cut along the lines.
deck-backs = The backs, with the answers.
deck-other-ways = Other ways are right too.
deck-score-sheet = { $title }: score sheet
deck-how-to-play = Put a card in the middle. The first to give a right answer scores a point for each filled dot. Turn it over to check.
deck-total = Total
worksheet-code = Sheet { $code }
worksheet-dots = The more filled dots, the harder the hand.
worksheet-page = Page { $page } of { $pages }
worksheet-key-title = { $title }: answers
worksheet-key-note = ½ marks a hand that needs a fraction.
worksheet-key-seed = Seed { $seed }.
worksheet-more = and { $count } more

## Sheets for weak facts

worksheet-title-any-target = Make the target
worksheet-any-target = the number after each =
worksheet-weak-facts = Own weak facts
worksheet-aimed = Aimed at weak facts: { $count }.
worksheet-some-ordinary = Ordinary sheets, as no weak fact is known that the rules allow: { $names }.
worksheet-all-ordinary = All the sheets are ordinary ones: no weak fact is known that the rules allow.

## When it cannot be made

worksheet-exists = { $file } is there already.
worksheet-one-file = The keys need a file other than that of the sheets.
worksheet-cancelled = Cancelled. Nothing was saved.
worksheet-neighbours-share = There are too few such hands: neighbours on the list share up to { $count }.
worksheet-size = A worksheet is for 1 to { $pupils } pupils, with 1 to { $hands } hands each.
worksheet-too-few-hands = The pool is too small: a sheet needs { $hands } different solvable { $hands ->
        [1] hand
       *[other] hands
    }, and the pool has { $pool }. Ask for fewer, or allow more cards or levels.
worksheet-too-few-sheets = The pool is too small: its { $pool } solvable { $pool ->
        [1] hand
       *[other] hands
    } cannot make { $pupils } different, equally hard sheets of { $hands }. Ask for fewer hands on each, or make one sheet and copy it.
worksheet-cannot-write = Cannot write { $file }: { $cause }
