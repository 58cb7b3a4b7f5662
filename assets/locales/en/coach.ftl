## Techniques

technique-factor-pair = Factor pair
technique-add-up = Adding up
technique-multiply-adjust = Multiply, then adjust
technique-make-one = Making a 1
technique-make-zero = Making a 0
technique-big-then-back = Big, then back
technique-fraction = Fractions

technique-factor-pair-idea = Make two numbers that multiply to { $target }.
technique-factor-pair-examples = Make two numbers that multiply to { $target }: { $pairs }.
technique-add-up-idea = Add the cards up, and see what to take away to leave { $target }.
technique-multiply-adjust-idea = Multiply to get near { $target }, then add or subtract the rest.
technique-make-one-idea = Turn spare cards into a 1: multiplying by 1 changes nothing.
technique-make-zero-idea = Turn spare cards into a 0: adding 0 changes nothing.
technique-big-then-back-idea = Go far past { $target }, then divide or subtract to come back.
technique-fraction-idea = Let a division leave a fraction: a later × or ÷ makes it whole again.

## Hints

hint-finish-factor-pair = Look for { $aim }.
hint-finish-add-up = Think in sums: look for { $aim }.
hint-finish-multiply-adjust = Multiply, then adjust: look for { $aim }.
hint-finish-make-one = Make a 1 from some of the cards, and look for { $aim }.
hint-finish-make-zero = Make a 0 from some of the cards, and look for { $aim }.
hint-finish-big-then-back = Go big, then come back: look for { $aim }.
hint-finish-fraction = A fraction helps here: look for { $aim }.
hint-through-multiply-adjust = Multiply to make { $product }, then adjust to { $target }.
hint-through-big-then-back = Multiply all the way to { $product }, then come back to { $target }.
hint-keep-target = You have { $target } already. Turn the other cards into a 1 or a 0.
hint-one-step-left = One more step makes { $target }. Which operator?
hint-cards = Combine { $left } and { $right }.
hint-step = Play { $step }.
hint-dead-end = { $target } is out of reach from here. Undo { $undo ->
        [one] one step
       *[other] { $undo } steps
    }.
hint-unsolvable = These cards cannot make { $target }.

## The dealer

dealer-no-hands = { $search ->
       *[complete] No hand of { $cards } cards from { $lowest } to { $highest } makes
        [partial] A long search found no hand of { $cards } cards from { $lowest } to { $highest } that makes
    } { $target } under these rules. Try another target, other cards or more operators.
dealer-no-such-hands = { $search ->
       *[complete] Under these rules, no hand
        [partial] Under these rules, a long search found no hand that
    } { $wished ->
        [level] is at level { $level }. Try another level.
        [technique] uses the technique “{ $technique }”. Try another technique.
       *[both] is at level { $level } and uses the technique “{ $technique }”. Try another level.
    }
