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
worksheet-code = Sheet { $code }
worksheet-dots = The more filled dots, the harder the hand.
worksheet-page = Page { $page } of { $pages }
worksheet-key-title = { $title }: answers
worksheet-key-note = The same steps in another order are right too. Seed { $seed }.
worksheet-more = and { $count } more

## When it cannot be made

worksheet-exists = A file with that name is there already.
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
