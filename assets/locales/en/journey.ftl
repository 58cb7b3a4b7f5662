## The map

mode-journey = Journey
stars-of = { $stars } of { $most } stars
journey-map = Map
stop-number = Stop { $number }
stop-kind-learn = Learn
stop-kind-practice = Build up
stop-kind-review = Mix
stop-kind-test = Test
stop-review = Mix it up
stop-test = Chapter test
stop-review-about = These hands use ideas that you know. Can you spot which one?
stop-test-about = Solve five hands on your own. Pass to open the next chapter, and to win its prize.
stop-last-test-about = Five of the hardest hands, with no hints. Take your time.
stop-stars-1 = Solve five hands
stop-stars-2 = with just one guess or skip
stop-stars-3 = with none. Hints are free.
test-stars-1 = Solve 3 of 5 on your own
test-stars-2 = Solve 4 of 5
test-stars-3 = Solve all 5
stop-play = Play
stop-play-again = Play again
stop-locked = Not open yet
stop-go-to-next = Go to my next stop
stop-is-locked = Play the stops before this one first, or pass a chapter’s test to skip ahead.
stop-done = Well done!
stop-done-perfectly = Great work!
stop-done-about = You solved five hands. You can play it again for more stars.
stop-done-perfectly-about = You won all three stars.
stop-next = Next stop
chapter-next = Next chapter
chapter-done = Chapter passed!
journey-done = You finished the Journey!
test-passed-about = You solved { $solved } of 5 on your own.
test-not-passed = Not this time
test-not-passed-about = You solved { $solved } on your own, and it takes 3. Practise a little, then try again.
test-practise = Practise first

## At the table

journey-hand-of = Hand { $number } of { $all }
journey-prompt = Pick a card, a sign, then another card. Use every card once.
journey-won = Press NEXT for the next hand
journey-won-last = That was the last hand. Let’s see your stars.
journey-seen-answer = You saw the answer, so this hand does not count.
test-has-no-hints = A test has no hints. If you are stuck, you can skip this hand.

## The question for a new player

welcome = Where shall we start?
welcome-about = You can go back or skip ahead later.

## Chapters

chapter-add-and-take-away = Add and take away
chapter-times-tables = Times tables
chapter-factor-pairs = Factor pairs
chapter-ones-and-zeros = Ones and zeros
chapter-multiply-then-adjust = Multiply, then adjust
chapter-big-then-back = Big, then back
chapter-picture-cards = Picture cards
chapter-fractions = Fractions
chapter-hardest-hands = The hardest hands

## Ideas, and how to spot each

pattern-add = Put together
pattern-add-spot = Put the two cards together to get a bigger number. The sign for that is +.
pattern-take-away = Take away
pattern-take-away-spot = Pick the big card first, and take the small one away. The sign for that is −.
pattern-add-three = Add three cards
pattern-add-three-spot = Add two cards to make a new card. Then add the last one.
pattern-add-then-take = Add, then take away
pattern-add-then-take-spot = Do all three add up to too much? Add two of them, and take the other away.
pattern-times = Rows of apples
pattern-times-spot = One card says how many rows. The other says how many in a row. The sign for that is ×.
pattern-share = Share it out
pattern-share-spot = Pick the big card first, and share it out fairly. The sign for that is ÷.
pattern-missing-factor = Times what?
pattern-missing-factor-spot = Keep one card and ask: times what? Make that number from the other two.
pattern-three-eights = 3 × 8 makes 24
pattern-three-eights-spot = See a 3? Keep it, and make 8 from the rest. See an 8? Keep it, and make 3.
pattern-four-sixes = 4 × 6 makes 24
pattern-four-sixes-spot = See a 4? Keep it, and make 6 from the rest. See a 6? Keep it, and make 4.
pattern-two-twelves = 2 × 12 makes 24
pattern-two-twelves-spot = See a 2? Keep it, and make 12 from the other three cards.
pattern-both-factors = Make both numbers
pattern-both-factors-spot = Split the cards into two pairs. Make two numbers that multiply to { $target }.
pattern-spare-one = A spare 1
pattern-spare-one-spot = Times 1 changes nothing. Keep the 1 for last, and make { $target } from the rest.
pattern-make-one = Make a 1
pattern-make-one-spot = Do two cards make { $target }? Turn the other two into a 1, and multiply by it.
pattern-make-zero = Make a 0
pattern-make-zero-spot = Take one twin from the other to make 0. Adding 0 changes nothing, so make { $target } from the rest.
pattern-add-up = Add them all up
pattern-add-up-spot = Add up all the cards. How far over { $target } is that? Take away the card that is half of it.
pattern-times-then-add = Times, then add
pattern-times-then-add-spot = Multiply two cards to get a bit under { $target }. Make what is missing from the other two.
pattern-times-then-take = Times, then take away
pattern-times-then-take-spot = Multiply two cards to get a bit over { $target }. Make the extra from the other two, and take it away.
pattern-last-card = Save a card for last
pattern-last-card-spot = Keep one card to add or take away at the end. What must the rest make, to get to { $target }?
pattern-divide-back = Go big, then divide
pattern-divide-back-spot = Make a big number that { $target } goes into. Then divide to come back to { $target }.
pattern-take-back = Go big, then take away
pattern-take-back-spot = Big cards? Multiply two of them, even if that is far too much. Then take a big number away.
pattern-queen = The queen is 12
pattern-queen-spot = A queen is 12, and 12 × 2 is 24. Keep her, and make 2 from the rest.
pattern-jack-and-king = Jack and king
pattern-jack-and-king-spot = A jack is 11 and a king is 13. Together they make 24: keep one, and make the other.
pattern-shrink = Shrink a big card
pattern-shrink-spot = Take something away from a picture card. Then look for two numbers that multiply to { $target }.
pattern-times-a-fraction = Times a fraction
pattern-times-a-fraction-spot = Dividing can leave pieces: a fraction. Keep a card, and multiply by it last to make the pieces whole.
pattern-over-a-fraction = Divide by a fraction
pattern-over-a-fraction-spot = Small pieces fit in many times. Keep a card, and make the fraction that fits into it { $target } times.
pattern-backwards = Work backwards
pattern-backwards-spot = Try each card as the last one. With + − × or ÷, what would the other three have to make?
pattern-two-pairs = Two and two
pattern-two-pairs-spot = Four cards split into pairs in only three ways. Try each, and see what the pairs can make.
welcome-beginning = Start at the beginning
welcome-beginning-about = Add two cards
welcome-placement = Find my level
welcome-placement-about = A few hands, in a few minutes
placement-note = Hand { $number }. Some hands are meant to be too hard. Then just press TOO HARD.
placement-won-last = That was the last hand. Press NEXT to see where you start.
placement-result = You start at chapter { $number }: { $title }
rules-changed = Your other games now have these rules: { $rules }
button-too-hard = TOO HARD
test-won-with-help = You got there with help, so this hand does not count.
journey-won-by-trying = You got there by trying, which costs a star. Next time, ask for help: it is free.
journey-chapter = Chapter { $number } · { $title }

## Each chapter's place, and what passing it leaves to keep

place-add-and-take-away = Counting meadow
place-times-tables = The times orchard
place-factor-pairs = Factor harbour
place-ones-and-zeros = Snowy hollow
place-multiply-then-adjust = Clockwork town
place-big-then-back = Balloon canyon
place-picture-cards = The card castle
place-fractions = Slice island
place-hardest-hands = Star summit
keepsake-add-and-take-away = a woolly lamb
keepsake-times-tables = a golden apple
keepsake-factor-pairs = a ship in a bottle
keepsake-ones-and-zeros = a snow globe
keepsake-multiply-then-adjust = a clockwork bird
keepsake-big-then-back = a hot-air balloon
keepsake-picture-cards = a crown
keepsake-fractions = a slice of melon
keepsake-hardest-hands = a telescope
keepsake-won = Yours to keep: { $name }!
keepsake-to-win = Pass the test of chapter { $number } to win this

## Each idea, with the numbers on the table. The last step joins $made, which is $how, and $other, which is $other_how.

pattern-add-worked = Put { $made } and { $other } together. That is { $made } + { $other }.
pattern-take-away-worked = Start with { $made }, and take { $other } away. That is { $made } − { $other }.
pattern-add-three-worked = Add two cards to make { $made }. Then add the { $other }.
pattern-add-then-take-worked = Add two cards to make { $made }. Then take the { $other } away.
pattern-times-worked = { $made } rows, with { $other } in each. That is { $made } × { $other }.
pattern-share-worked = Share { $made } among { $other } plates. That is { $made } ÷ { $other }.
pattern-missing-factor-worked = { $other } times what is { $target }? { $other } times { $made }. So make { $made } from the other two.
pattern-three-eights-worked = { $other } × { $made } is { $target }. So keep the { $other }, and make { $made } from the rest.
pattern-four-sixes-worked = { $other } × { $made } is { $target }. So keep the { $other }, and make { $made } from the rest.
pattern-two-twelves-worked = { $other } × { $made } is { $target }. So keep the { $other }, and make { $made } from the rest.
pattern-both-factors-worked = { $made } × { $other } is { $target }. Make { $made } from two cards, and { $other } from the other two.
pattern-spare-one-worked = Make { $made } without the { $other }. Then multiply by the { $other }, which changes nothing.
pattern-make-one-worked = { $how } is { $made } already. Turn the spare cards into { $other }, and multiply by it.
pattern-make-zero-worked = { $how } is { $made } already. { $other_how } is { $other }, and adding { $other } changes nothing.
pattern-add-up-worked = All four add up to { $all }, which is { $over } too many. Half of { $over } is { $other }. So add the rest, and take the { $other } away.
pattern-times-then-add-worked = { $how } is { $made }, which is { $other } short of { $target }. Make { $other } from the other two, and add it.
pattern-times-then-take-worked = { $how } is { $made }, which is { $other } over { $target }. Make { $other } from the other two, and take it away.
pattern-last-card-worked = Save the { $other } for last. { $made } is just { $other } away from { $target }, so make { $made } from the rest.
pattern-divide-back-worked = { $made } ÷ { $other } is { $target }. So go up to { $made } first, and then divide by { $other }.
pattern-take-back-worked = { $made } is far too big, but { $made } − { $other } is { $target }. So go up to { $made }, and take { $other } away.
pattern-queen-worked = The queen is { $other }, and { $other } × { $made } is { $target }. Keep her, and make { $made } from the rest.
pattern-jack-and-king-worked = { $other } + { $made } is { $target }. So keep the { $other }, and make { $made } from the rest.
pattern-shrink-worked = Shrink the picture card with { $key }. That leads to { $made } × { $other }, which is { $target }.
pattern-times-a-fraction-worked = { $key } makes a fraction. Use it to make { $made }. Then multiply by the { $other }, and it is { $target }.
pattern-over-a-fraction-worked = { $made } fits into { $other } just { $target } times. So keep the { $other }, make { $made } from the rest, and divide.
pattern-backwards-worked = Try the { $other } as the last card. To get to { $target }, the other three must make { $made }.
pattern-two-pairs-worked = One pair makes { $made }, and the other makes { $other }. Those two make { $target }.
journey-other-target = This time, make { $target }!
journey-made = You made { $target }!
journey-won-another-way = That works too! For the third star, press RESET and use this stop’s idea.
stop-done-another-way-about = You used this stop’s idea in { $used } of 5 hands. Use it in all five for the third star.
lesson-stars-3 = with none, using this idea
