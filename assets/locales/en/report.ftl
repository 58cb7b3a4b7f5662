## The page for a parent

parent-title = Progress in the game of 24
parent-file-name = For parents
parent-about = In this game, a child is dealt a few number cards, called a hand. They use every card once, adding, taking away, multiplying or dividing, to make a target such as 24.
parent-footer = This page is worked out from the game and its worksheets alone. It is not a test result, and the teacher knows more.
parent-saved = Saved { $file }. Pages, one a pupil: { $pages }.
parent-no-pupils = There are no pupils to write about.

## What the child can do

parent-can-do = What { $name } can do
parent-nothing-yet = No hands have been recorded yet that would show what { $name } can do. That says nothing about their maths, and the two games below are a good way to start.
parent-too-few = It is too early to say what level suits { $name }. That takes five recent hands which show it, and so far we have { $hands }.
parent-level = { $name } is at level { $level } of 5, { $level ->
        [1] and is learning to solve the gentlest hands alone
        [2] and can usually solve easy hands alone
        [3] and can usually solve hands alone that take some searching
        [4] and can usually solve hard hands alone
       *[other] and can usually solve even very hard hands alone
    }. This rests on { $hands } hands, played or on paper, and the latest count most.
parent-played = Hands tried on the computer: { $hands }.
parent-alone = Solved alone: { $count }
parent-helped = Solved with help: { $count }
parent-missed = Not solved: { $count }
parent-marks = Right answers on worksheets: { $right } of { $marked }.
parent-idea = “{ $idea }”
parent-sure-ideas = Ways of solving that are secure: { $ideas }.
parent-known-facts = Number facts answered correctly of late: { $count }, such as { $facts }.
parent-next = What to learn next
parent-weak-facts = Number facts that have not stuck yet: { $facts }{ $more ->
        [0] {""}
       *[other] , and { $more } more
    }.
parent-weak-ideas = Ways of solving that are still tricky: { $ideas }.

## How that has changed

parent-change = How that has changed
parent-no-trend = It takes more hands, on different days, to tell whether anything has changed.
parent-rising = { $name } has clearly improved, allowing for how hard the hands were.
parent-steady = { $name } is doing about as well as before, allowing for how hard the hands were.
parent-falling = { $name } has found the hands harder of late. Dips are common, and a little practice helps.
parent-halves = They solved { $before } of the earlier { $earlier } hands alone, and { $after } of the later { $later }.

## At home

parent-at-home = Two things to try at home
parent-answer = One answer: { $steps }.
parent-fact-title = Make friends with { $sum }
parent-fact = { $counting } Ask for it once a day for a week, and then try this hand.
parent-count-sum = Put out { $left } and { $right } coins or beans, and count them together.
parent-count-rest = Put out { $left } coins or beans, take { $right } away, and count what is left.
parent-count-rows = Lay out coins or beans in a block, { $left } by { $right }, and count it a row at a time.
parent-count-shares = Put { $left } coins or beans into piles of { $right }, and count the piles.
parent-on-paper = Work it out together on paper, a part at a time.
parent-idea-title = Practise “{ $idea }”
parent-idea-tip = { $how } Cover the answer, read this idea out, and let your child try it.
parent-hand-title = Solve a hand together
parent-hand = Cover the answer, and let your child try this hand, saying each step aloud. If they are stuck, give only the first step.
parent-game-title = Play with a pack of cards
parent-game = Keep the cards from 1 (the ace) to { $highest }, and turn up { $cards }. Use each once, with { $operators }, to get as close to { $target } as you can. It cannot always be made exactly.
parent-game-team = Play as a team for five minutes, and let your child say the sums.
parent-game-race = Play against each other: whoever gets closer, or gets there first, keeps the cards.
parent-seldom-alone = Finding a way without help. For now, easy hands that you solve together will do most good.
