## No solution

technique-no-solution = No solution
shortcut-no-solution = No solution
rules-impossible = No solution
rules-impossible-share = { $percent }% of hands
no-solution-rule = Some hands have no solution: say so.
no-solution-on-paper = If a hand cannot be done, write “no solution”. A wrong claim is a wrong answer.
no-solution-prompt = Make { $target }, or say that there is no solution. A wrong claim loses the hand.
no-solution-hint = No way makes { $target } here. Say so!
no-solution-answer = No way makes { $target } from these cards
no-solution-won = +{ $points } points. NEXT deals a new hand.
no-solution-lucky = +{ $points } points. That was too quick to be sure: search first next time.
no-solution-is-off = Every hand here has a solution.
no-solution-too-few = These rules have too few impossible hands that look promising. Ask for fewer, or change the cards.
level-hidden = Level ?
verdict-ruled-out = Right: no solution!
duel-wrong-claim = { $name } said there is no solution, but there is one. { $next }
room-nobody-said-so = Nobody said so

## Misses

miss-wrong-value = That made { $value }.
miss-out-of-time = Your time ran out.
miss-has-solution = That hand does have a solution.
miss-other-ending = The last step had to be { $step }.

## Last step first

last-step = Last step first
last-step-time = To name, and to play
last-step-times = { $name } s + { $play } s
last-step-about = Buzz, and name your last step, such as 3 × 8, within { $name } seconds. Then you have { $play } seconds to play steps that end in it.
last-step-buzz = Buzz when you have it. You get { $seconds } seconds to name the last step.
last-step-name = Tap or type your last step: { $typed }
last-step-name-first = Name the last step first.
last-step-play = Now play the steps, and end with { $step }
duel-other-ending = { $name } did not end with { $step }. { $next }

## Sprints and papers

sprint-kind-bonus = Extra time
sprint-kind-fixed = Fixed time
sprint-kind-paper = Paper
sprint-kind-weekly = Weekly set
sprint-bonus-about = The clock starts at 2:00, and the hands get harder.
sprint-weekly-about = Eight of the hardest hands, from a full deck. Two have five cards. They are the same for everyone, and new on Monday.
sprint-fixed-prompt = Solve as many as you can. No time is added, and a miss costs { $penalty } seconds.
sprint-listed-prompt = Solve every hand. One that you skip comes back once, after the others.
sprint-time = Time
sprint-minutes = { $minutes } min
sprint-no-limit = No limit
sprint-fixed-title = A sprint of { $minutes } min
sprint-tally-fixed = Solved { $solved }
sprint-tally-listed = Hand { $number } of { $all } · Solved { $solved }
sprint-tally-to-beat = Hand { $number } of { $all } · Beat { $time }
paper-title = A paper: { $hands } in { $minutes } min
review-listed = { $solved } of { $all } solved, in { $time }.
review-fixed = { $solved } solved.
review-skipped = You skipped it.
review-unfinished = The sprint ended on this one.
review-quicker = ✓ Slow. A quicker way: { $steps }
review-spot-sooner = ✓ Slow, but a good way. Look for { $step } sooner.
review-slow-claim = ✓ No solution. It takes time to be sure.
review-weeks = Your usual time for a sprint hand, by week
review-pace = { $seconds } s · { $hands } hands
review-pace-too-few = Too few: { $hands }
review-practise = Practise: { $idea }
qualifier = Qualifier
qualifier-title = { $title } · { $minutes } min
qualifier-summary = Everyone has the same hands. To sit it on a screen, enter { $code } in Sprint.
qualifier-key = Every sheet of set { $set }. Challenge code: { $code }
qualifier-size = A qualifier has up to { $hands } hands, of 3 to 5 cards.

## Challenge codes

challenge-title = A challenge of { $hands ->
    [one] 1 hand
   *[other] { $hands } hands
}
challenge-of-day = The daily of { $date }
challenge-of-week = The week of { $date }
challenge-code = Challenge code: { $code }
challenge-enter = Enter a code
challenge-copy = Copy code
challenge-copied = Send it to a friend, who enters it in Sprint.
challenge-print = Print
challenge-beaten = You beat { $time }!
challenge-level = You matched { $time }!
challenge-not-beaten = The time to beat was { $time }.
challenge-needs-all = To beat { $time }, solve them all.
challenge-too-few = These rules and levels gave { $found } different hands, and { $wanted } are needed. Ask for fewer, or allow more levels.
challenge-has-own-rules = A code and a weekly set have rules of their own. Leave the flags for rules out.
code-too-short = That is too short for a challenge code. Type all its letters and digits.
code-not-a-sign = No challenge code has “{ $sign }” in it. Look at that sign again.
code-mistyped = That code is mistyped: a sign is wrong, missing or out of order. Check it against the original.
code-newer = That code is from a newer twentyfour. Update the game to play it.

## Competitions

room-against = Against
room-by-class = By class
room-class-points = Classes: each hand’s average, added up.
room-review = Review
room-review-own = The hands that you missed
room-review-line = { $cards }:  { $answer }
lesson-is-no-contest = A lesson has no impossible hands, no buzzers and no rival classes. Choose another format for those.
certificate = Certificate
certificates = Certificates
certificates-of-last = Last match’s certificates
certificates-no-match = No such match has been played to its end.
certificates-saved = Saved { $file }. Certificates: { $pages }.
certificate-contest = in the Make { $target } contest{ $players ->
    [one] {""}
   *[other] , among { $players } players
}
certificate-place = { $place } place
certificate-finalist = Finalist
certificate-took-part = Took part
certificate-best-class = Winning class
certificate-best-team = Winning team
certificate-team-points = Its players’ average: { $points } points
certificate-solved = Solved { $solved ->
    [one] 1 hand
   *[other] { $solved } hands
}, for { $points } points
certificate-signed = Signed

## Ranks

rank-apprentice = Apprentice
rank-solver = Solver
rank-adept = Adept
rank-expert = Expert
rank-master = Master
rank-grandmaster = Grandmaster
rank-next = { $rank } at { $rating }
rank-highest = The top rank
rank-too-few = No rank yet
recap-rank = rating · { $rank }
sprint-finish = Finish
review-guessed = No solution, but said too quickly to count.
