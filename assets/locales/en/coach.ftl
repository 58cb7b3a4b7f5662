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
# Between the things in a list.
list-comma = { ", " }
technique-add-up-idea = Add up all the cards. If that is too many, take one away instead of adding it.
technique-multiply-adjust-idea = Multiply to get near { $target }, then add or take away the rest.
technique-make-one-idea = Turn spare cards into a 1. Add it if you are 1 short, or multiply by it to change nothing.
technique-make-zero-idea = Turn spare cards into a 0. Adding 0 changes nothing.
technique-big-then-back-idea = Go far past { $target }, then divide or take away to come back.
technique-fraction-idea = Let a division leave a fraction: a later × or ÷ makes it whole again.

## Hints

hint-one-step-left = Which sign makes { $target } from these two cards?
hint-keep = Keep { $copies ->
        [1] the
       *[other] one
    } { $card }.
hint-make = Make { $value } from { $cards } and { $last }.
hint-card = the { $card }
hint-last-step = Now the last step: { $step }.
hint-nothing-new = From here, you have found every way. Undo { $undo ->
        [one] one step
       *[other] { $undo } steps
    }.
two-sentences = { $first } { $second }
hint-step = Play { $step }.
hint-dead-end = That way doesn’t lead to { $target }. Let’s go back { $undo ->
    [one] one step
   *[other] { $undo } steps
}.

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
        [technique] uses the idea “{ $technique }”. Try another idea.
       *[both] is at level { $level } and uses the idea “{ $technique }”. Try another level.
    }
