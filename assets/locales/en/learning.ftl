## Saying a result

settings-work-it-out = Say each result myself
settings-sound = Sound
ask-what-is = What is { $step }?
# It does not end in the number, since the next sentence may begin with one: “1. 8” reads as 1.8.
ask-not = { $value } is not right.
ask-shown = { $step }. Enter { $result } to go on.
ask-result = The result
ask-minus = Minus sign
ask-stroke = Fraction line
ask-erase = Erase
ask-done = Done
ask-show-me = Show me
ask-take-back = Take back
denied-nothing-asked = Pick two cards and a sign first.
denied-not-a-number = Enter one number, such as 12, −3 or 8/3.
denied-not-worked-out = That is the same as a whole number. Which one?
guide-free-help = That was a lot of tries, so here is some help. It is free.
guide-won-by-trying = You got there by trying. Next time, ask for a HINT: it costs less.

## The sentence under a step's picture. It must not give the result.

picture-fill-the-ten = { $first } and { $fill } make { $ten }. How many in all?
picture-count-on = Start at { $first }, and count on { $added }. How many in all?
picture-take-away = Take { $taken } away from { $first }. How many are left?
picture-no-rows = Think of rows of { $each } dots. How many dots are in no rows at all?
picture-one-row = There is just one row. How many dots?
picture-one-more-row = { $rows } × { $each } is { $total }. Add one more { $each }.
picture-two-parts = { $first } is { $total }. Now add { $second }.
picture-large-product = Work out { $left } × { $right } a part at a time. Paper may help.
picture-count-the-rows = { $all } dots, in rows of { $each }. How many rows?
picture-count-a-row = { $all } dots, shared out among the rows. How many in one row?
picture-times-what = { $right } times what makes { $left }?
picture-a-piece-of-each = 1 ÷ { $whole } is one piece, which is written 1/{ $whole }. Here are { $wholes } such pieces.
picture-add-pieces = { $whole } pieces make 1. Add { $first } pieces and { $second }.
picture-take-pieces = { $whole } pieces make 1. From { $first } pieces, take { $second } away.
picture-divide-pieces = Count the pieces of each. What is { $first } ÷ { $second }?
picture-lots-of-pieces = That is { $times } × { $pieces } pieces, and every { $whole } pieces make 1.
picture-tops-and-bottoms = Multiply the two tops, and then the two bottoms.
picture-one-minus = Then put the minus back.
picture-two-minuses = Two minuses make a plus.
picture-go-up = Start at { $start }, and go up by { $size }.
picture-go-down = Start at { $start }, and go down by { $size }.

## Practise

why-weak = “{ $skill }” has been tricky.
why-check = Let’s have another go at “{ $skill }”.
why-due = You knew “{ $skill }” some days ago. Do you still?
why-new = Let’s see how you do with “{ $skill }”.
why-wanted = This one is for “{ $skill }”.
why-needs-it = Use it in this hand.
why-second-try = A second try: this hand got away from you before.
why-level = A new hand at your level.
why-seen-before = You have seen the answer to this hand before, so it is just for fun.
practise-example = Guided hand: { $idea }
practise-your-turn = Now it is your turn: NEXT deals a hand of this kind
practise-share-done = { $percent }% done
practise-last = That was the last hand. Press NEXT to see how you did.
practise-done = Practice done
practise-worked-on = What you worked on, and how it stands now
practise-again = Practise again
progress = My progress

## How a hand ended, and how a fact or an idea stands

ending-alone = On my own
ending-helped = With help
ending-by-trying = By trying
ending-missed = Missed
ending-passed = Passed over
standing-too-few = Too few to tell
standing-weak = To learn
standing-learning = Learning
standing-sure = Sure
standing-not-met = Not met lately
standing-unsure = Not sure yet
standing-right = Right
standing-quick = Quick
