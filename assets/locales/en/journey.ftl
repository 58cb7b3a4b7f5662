## The map

mode-journey = Journey
journey-chapter-of = Chapter { $number } of { $all }
stars-of = { $stars } of { $most } stars
journey-map = Map
stop-number = Stop { $number }
stop-kind-learn = Learn
stop-kind-practice = Practise
stop-kind-review = Mix
stop-kind-test = Test
stop-review = Mix it up
stop-test = Chapter test
stop-review-about = These hands use ideas that you know. Can you spot which one?
stop-test-about = Five hands, with no hints. Pass it to open the next chapter. You can try it any time.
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
stop-done-perfectly = Perfect!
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
journey-won-last = That was the last hand. Press NEXT to see your stars.
journey-seen-answer = You saw the answer, so this hand does not count. Press NEXT to go on.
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

pattern-add = Add two cards
pattern-add-spot = Are both cards too small? Add them to get a bigger number.
pattern-take-away = Take away
pattern-take-away-spot = Is one card too big? Pick the big card first, and take the small one away.
pattern-add-three = Add three cards
pattern-add-three-spot = Add two cards to make a new card. Then add the last one.
pattern-add-then-take = Add, then take away
pattern-add-then-take-spot = Do all three add up to too much? Add two of them, and take the other away.
pattern-times = Times
pattern-times-spot = Is adding not enough? Try times: 3 × 4 means three fours.
pattern-share = Share it out
pattern-share-spot = 8 ÷ 2 asks how many twos make 8. Pick the big card first.
pattern-missing-factor = Times what?
pattern-missing-factor-spot = Keep one card and ask: times what? Make that number from the other two.
pattern-three-eights = 3 × 8 makes 24
pattern-three-eights-spot = See a 3? Keep it, and make 8 from the rest. See an 8? Keep it, and make 3.
pattern-four-sixes = 4 × 6 makes 24
pattern-four-sixes-spot = See a 4? Keep it, and make 6 from the rest. See a 6? Keep it, and make 4.
pattern-two-twelves = 2 × 12 makes 24
pattern-two-twelves-spot = See a 2? Keep it, and make 12 from the other three cards.
pattern-both-factors = Make both numbers
pattern-both-factors-spot = Split the cards into two pairs. Make 3 and 8, or 4 and 6, or 2 and 12.
pattern-spare-one = A spare 1
pattern-spare-one-spot = Times 1 changes nothing. Keep the 1 for last, and make 24 from the rest.
pattern-make-one = Make a 1
pattern-make-one-spot = Cards like 7 and 6 make 1. If two cards are enough, turn the others into 1, and multiply by it.
pattern-make-zero = Make a 0
pattern-make-zero-spot = Twins like 5 and 5 make 0, and adding 0 changes nothing. Can the other two do it alone?
pattern-add-up = Add them all up
pattern-add-up-spot = Add up all the cards. 6 too many? Take a 3 away instead of adding it: that is 3 less, twice.
pattern-times-then-add = Times, then add
pattern-times-then-add-spot = Multiply two cards to get a bit under 24. Make what is missing from the other two.
pattern-times-then-take = Times, then take away
pattern-times-then-take-spot = Multiply two cards to get a bit over 24. Make the extra from the other two, and take it away.
pattern-last-card = Save a card for last
pattern-last-card-spot = Keep one card to add or take away at the end. With a 4, make 20 or 28 from the rest.
pattern-divide-back = Go big, then divide
pattern-divide-back-spot = Keep a card to divide by at the end. To make 24 with a 2, make 48 from the rest.
pattern-take-back = Go big, then take away
pattern-take-back-spot = Big cards? Multiply two of them, even if that is far too much. Then take a big number away.
pattern-queen = The queen is 12
pattern-queen-spot = A queen is 12, and 12 × 2 is 24. Keep her, and make 2 from the rest.
pattern-jack-and-king = Jack and king
pattern-jack-and-king-spot = A jack is 11 and a king is 13. Together they make 24: keep one, and make the other.
pattern-shrink = Shrink a big card
pattern-shrink-spot = Take something away from a picture card: 13 − 9 is 4. Then look for a factor pair.
pattern-times-a-fraction = Times a fraction
pattern-times-a-fraction-spot = 5 × 5 − 1 needs only two 5s. To use a third, divide by it and multiply it back: (5 − 1 ÷ 5) × 5.
pattern-over-a-fraction = Divide by a fraction
pattern-over-a-fraction-spot = There are 24 quarters in 6, so 6 ÷ (1/4) is 24. Keep a card, and make the fraction it needs.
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
test-won-with-help = You got there with help, so this hand does not count. Press NEXT to go on.
journey-won-by-trying = You got there by trying, which costs a star. Next time, ask for a HINT: it is free.
