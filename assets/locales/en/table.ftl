## The bar, the cards and the buttons

window-title = twentyfour
make-target = Make { $target }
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
plan-keep = keep
plan-make = make { $value }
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
button-go = GO
button-steps = STEPS
cost-streak = ends streak
cost-star = costs a star
cost-test = ends the test
cost-points = −{ $points } points
cost-all-points = scores 0
cost-seconds = −{ $seconds } s
cost-rating = lowers rating
formula = Formula
answer-of = { $number } of { $ways }:   { $formula }
spoken-cards = Cards: { $cards }.
spoken-points = { $points } points.
verdict-won = Congratulations!
verdict-lost = Game Over
verdict-not-yet = Not { $target } yet
verdict-shown = That is how it goes
verdict-repeat = Right, but found before
recap = Your win
recap-ways = { $ways ->
    [one] That is the only way
   *[other] { $found } of { $ways } ways found
}
recap-find-another = Look for another way
recap-time = time
recap-best-time = your best at this level
recap-rating = rating
recap-new = New
recap-hand = hand { $number }
recap-hand-of = hand { $number } of { $all }

## The guide line

teach-welcome = Use every card once to make { $target }. Start by picking a card.
teach-operator = Good. Now pick what to do with it.
teach-second-card = Now pick a second card, and the two become one.
teach-carry-on = Keep going until the last card is { $target }. UNDO is free, and { $hint } gives a hint.
guide-begin = Pick two cards and a sign, drag one card onto another, or type
guide-go-on-from = Pick a sign to go on from { $card }, or pick another card
guide-carry-on = Pick the next two cards and a sign
guide-pick-first = Pick the first card
guide-pick-operator = Pick a sign
guide-pick-operator-and-card = Pick a sign and a second card
guide-to-add = Pick the card to add
guide-to-subtract = Pick the card to subtract
guide-to-multiply = Pick the card to multiply by
guide-to-divide = Pick the card to divide by
drop-on-a-sign = Drag it onto another card, and let go on a sign
drop-to-add = Let go to add
drop-to-subtract = Let go to subtract
drop-to-multiply = Let go to multiply
drop-to-divide = Let go to divide
guide-typing = Type one step or the whole formula. Enter plays it, and Esc drops it.
guide-card-or-shortcut = Go on typing to use this card, or press Enter for “{ $shortcut }”
guide-card-left-over = That makes { $target }, but { $left ->
    [one] one card is
   *[other] { $left } cards are
} left over. Every card must be used.
guide-answers-cost = Seeing the answers gives up { $points } points{ $streak ->
    [0] {""}
   *[other] {" "}and ends your streak of { $streak }
}. A HINT costs less.
guide-dead-end = These cards can no longer make { $target }. Try UNDO.
guide-lost = You reached { $value }, not { $target }. It slipped away at step { $number }: { $step }. UNDO or RESET to try again.
guide-won = NEXT deals a new hand
guide-won-other-ways = NEXT deals a new hand, or RESET to look for another way
guide-won-own-hand = A hand that you choose scores once, and does not change your streak or rating.
guide-won-again = This hand has already scored.
guide-won-after-answers = No points, as you saw the answers.
help-counts-for-daily = These cards are one of your daily hands, so this help is marked there too.
help-counts-for-waiting = You left these cards unsolved in another game, so this help counts there too.
guide-answer = { $ways ->
    [one] This is the only way. STEPS plays it on the cards.
   *[other] ANSWERS shows the next way, and STEPS plays this one on the cards.
}
guide-worth = This hand is now worth { $points } points
guide-undo-is-free = Press UNDO. It is free.
guide-lost-at-once = That makes { $value }, and we want { $target }. Press UNDO, and try again.
guide-rules = Make { $target } with { $signs }. Use every card once.
guide-step = Pick the { $left }, then { $sign }, then the { $right }
guide-step-twins = Pick one { $left }, then { $sign }, then another { $right }
guide-won-from-list = NEXT goes back to the list
guide-watch = Watch the cards
guide-shown = RESET to try it yourself, or NEXT for a new hand

## Commands that are not carried out

denied-no-such-cards = Pick two different cards.
denied-not-on-table = Use the cards on the table, each once: { $cards }
denied-no-step = Type two cards or more, with a sign between them.
denied-goes-below-zero = You can’t take { $large } away from { $small }. Pick the { $large } first: { $large } − { $small }.
denied-not-whole = You can’t share { $small } fairly among { $large }. Pick the { $large } first: { $large } ÷ { $small }.
denied-run-under-way = Finish this game first.

## Modes at the table

sprint-prompt = A solve adds { $bonus } seconds, and a miss costs { $penalty }.
sprint-get-ready = Get ready! Enter starts at once.
sprint-bonus = { $solved } solved. Each adds { $seconds } seconds.
sprint-tally = Solved { $solved } · Best { $best }
sprint-pause = Pause
sprint-has-no-help = A sprint has no hints or answers. You can skip, and see the answer at the end.
sprint-is-over = It is over. NEXT shows the review.
find-all-prompt = Find every different way to make { $target }
find-all-tally = Found { $found } of { $ways }
find-all-new = { $left ->
    [0] You have found every way!
   *[other] { $left } more to find: press Enter to look again.
}
find-all-repeat = That is the same way as your { $formula }
duel-player = Player { $player }
duel-buzz = Buzz!
duel-wait = Wait { $seconds }
duel-missed = Missed
duel-prompt = Buzz when you can make { $target }. { $points ->
    [1] First to { $goal }.
   *[other] This hand is worth { $points }. First to { $goal }.
}
duel-buzz-first = Press your buzzer first
duel-your-turn = { $name }, play the hand
duel-turn-under-way = Let this turn finish first
duel-has-no-help = No hints or answers until the hand is over
duel-point = { $points ->
    [one] A point
   *[other] { $points } points
} to { $name }
duel-wrong-value = { $name } made { $value }. { $next }
duel-out-of-time = { $name } ran out of time. { $next }
duel-others-may-try = The others may buzz.
duel-nobody-left = Nobody got this one. See the ANSWERS, or go on with NEXT.
duel-champion = Victory for { $name }!
duel-rematch = Rematch
duel-change = Change the teams
duel-decided = The duel is decided. NEXT shows the result.
duel-pass = Nobody knows? Show the answer
duel-give-point = Give { $name } a point
duel-take-point = Take a point from { $name }
timer-off = Timer off
timer-length = Timer { $length }
timer-over = Time is up
end-sprint-question = End this sprint? You have solved { $solved }, and the clock is at { $time }.
end-duel-question = End this duel? Its score will be lost.
end-run-no = Keep it
end-run-yes = End it

## The clipboard and the machine

copied-hand = Copied { $hand }
copied-result = Your result is on the clipboard
copy-failed = The clipboard could not be reached
no-sound-device = No sound device was found, so the game is silent.
sound-device-lost = The sound device has gone, so the game is silent.
no-display = cannot open a window. { $system ->
        [linux] Run the game on a desktop (X11 or Wayland); on Debian it needs libxkbcommon-x11-0, libxcursor1, libxi6 and libx11-xcb1.
       *[other] Sign in at the desktop, and run the game from there.
    } `twentyfour solve` needs no display and no graphics driver.
no-graphics = found no usable graphics driver. { $system ->
        [linux] Install one for Vulkan or OpenGL; on Debian, mesa-vulkan-drivers and libvulkan1.
        [windows] Update the display driver, from Windows Update or from the computer's maker.
       *[other] Update the system, and try again.
    } `twentyfour solve` needs no display and no graphics driver.
game-stopped = the game met a fault and has to close. Start it again to go on.
fault-log = For a bug report, this is kept in { $path }
denied-unshareable = You can’t share { $all } fairly among { $among }. Try another sign, or other cards.
button-help = HELP

## Reading aloud

read-again = Read it to me
read-equals = equals
read-no-voice = This computer has no English voice, so the game cannot read aloud.
settings-read-aloud = Read aloud
read-first-chapters = Chapters 1 and 2
read-lessons = Journey and Practise
read-never = Only when I ask
