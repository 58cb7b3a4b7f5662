## The bar, the cards and the buttons

window-title = twentyfour
make-target = Make { $target }
level-number = Level { $level } of 5
streak = Streak
score = Score
score-not-saved = Not saved
sound-turn-on = Turn sound on
sound-turn-off = Turn sound off
card-order = { $order ->
    [1] 1st
   *[other] 2nd
}
card-spoken = Card { $place }: { $value }
card-spoken-picked = Card { $place }: { $value }, picked
card-spoken-lit = Card { $place }: { $value }, highlighted
operator-add = Plus
operator-subtract = Minus
operator-multiply = Times
operator-divide = Divided by
button-undo = UNDO
button-redo = REDO
button-reset = RESET
button-hint = HINT
button-answers = ANSWERS
button-next = NEXT
button-skip = SKIP
button-steps = STEPS
verdict-won = Congratulations!
verdict-lost = Game Over
verdict-shown = That is how it goes
verdict-repeat = Right, but found before

## The guide line

teach-welcome = Use every card once to make { $target }. Start by picking a card.
teach-operator = Good. Now pick what to do with it.
teach-second-card = Now pick a second card, and the two become one.
teach-carry-on = Keep going until the last card is { $target }. UNDO is free, and { $hint } gives a hint.
guide-begin = Pick two cards and an operator, or type a formula
guide-carry-on = Pick the next two cards and an operator
guide-pick-first = Pick the first card
guide-pick-operator = Pick an operator
guide-pick-operator-and-card = Pick an operator and a second card
guide-to-add = Pick the card to add
guide-to-subtract = Pick the card to subtract
guide-to-multiply = Pick the card to multiply by
guide-to-divide = Pick the card to divide by
guide-typing = Enter plays your formula, and Esc drops it
guide-dead-end = These cards can no longer make { $target }. Try UNDO.
guide-lost = You reached { $value }, not { $target }. It slipped away at step { $number }: { $step }. UNDO or RESET to try again.
guide-won = Technique: { $technique }. { $others ->
    [0] That is the only way.
    [one] There is one other way.
   *[other] There are { $others } other ways.
}
guide-won-again = { $won } This hand has already scored.
guide-won-after-answers = { $won } No points, as you saw the answers.
guide-answer = { $ways ->
    [one] This is the only way. STEPS plays it on the cards.
   *[other] ANSWERS shows the next way, and STEPS plays this one on the cards.
}
guide-worth = This hand is now worth { $points } points
guide-watch = Watch the cards
guide-shown = RESET to try it yourself, or NEXT for a new hand

## Modes at the table

sprint-prompt = A solve adds { $bonus } seconds, and a skip costs { $penalty }
sprint-bonus = +{ $seconds } seconds. Press Enter for the next hand.
sprint-tally = Solved { $solved } · Best { $best }
sprint-pause = Pause
sprint-has-no-help = A sprint has no hints or answers. You can skip, and see the answer at the end.
sprint-is-over = Time is up. NEXT shows the review.
find-all-prompt = Find every different way to make { $target }
find-all-tally = Found { $found } of { $ways }
find-all-new = Technique: { $technique }. { $left ->
    [0] You have found every way!
   *[other] { $left } more to find: press Enter to look again.
}
find-all-repeat = That is the same way as your { $formula }
train-rating = Rating { $rating }
train-example = Worked example: { $technique }
train-your-turn = Now it is your turn: NEXT deals a hand of this kind
duel-player = Player { $player }
duel-buzz = Buzz!
duel-wait = Wait { $seconds }
duel-missed = Missed
duel-prompt = Buzz when you know how to make { $target }
duel-buzz-first = Press your buzzer first
duel-your-turn = Player { $player }, play the hand
duel-turn-under-way = Let this turn finish first
duel-has-no-help = No hints or answers until the hand is over
duel-point = A point to player { $player }
duel-wrong-value = Player { $player } made { $value }. { $next }
duel-out-of-time = Player { $player } ran out of time. { $next }
duel-others-may-try = The others may buzz.
duel-nobody-left = Nobody got this one. See the ANSWERS, or go on with NEXT.
duel-champion = Player { $player } wins the duel!
duel-rematch = NEXT starts a rematch
timer-off = Timer off
timer-length = Timer { $length }
timer-over = Time is up

## The clipboard and the machine

copied-hand = Copied { $hand }
copied-result = Your result is on the clipboard
copy-failed = The clipboard could not be reached
no-sound-device = No sound device was found, so the game is silent.
sound-device-lost = The sound device has gone, so the game is silent.
no-display = cannot open a window. Run the game on a desktop (X11 or Wayland); on Debian it needs libxkbcommon-x11-0, libxcursor1, libxi6 and libx11-xcb1. `twentyfour solve` needs no display and no graphics driver.
no-graphics = found no usable graphics driver. Install one for Vulkan or OpenGL; on Debian, mesa-vulkan-drivers and libvulkan1. `twentyfour solve` needs no display and no graphics driver.
