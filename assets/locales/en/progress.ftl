## Feats

feat-fiendish = A fiendish hand!
feat-streak = { $hands } in a row!
feat-every-way = Every way found!
feat-whole-day = All five solved!
feat-achievement = ★ { $name }

## What I know

progress-title = { $name }’s progress
progress-what-i-know = What I know
progress-facts = Number facts
progress-no-facts = Say results in Practise, and the grid fills in.
progress-also-to-learn = Also to learn: { $facts }{ $more ->
    [0] { "" }
   *[other] { " " }and { $more } more
}
progress-ideas = Ideas
progress-level = Level: { $level }, from { $hands } hands
progress-no-level = My level: too early to tell
progress-standing = { $standing } · { $hands } hands
progress-weeks = Solved on my own, week by week
progress-this-week = Now
progress-week = { $month ->
    [1] Jan
    [2] Feb
    [3] Mar
    [4] Apr
    [5] May
    [6] Jun
    [7] Jul
    [8] Aug
    [9] Sep
    [10] Oct
    [11] Nov
   *[12] Dec
} { $day }
progress-week-count = { $week }: { $alone } on my own, of { $tried } tried
progress-practise = Practise for five minutes
progress-practise-idea = Practise the idea “{ $idea }”
progress-practise-one = Practise { $skill }
progress-practise-several = Practise { $others } and { $last }
progress-practise-more = Practise { $skills } and more
progress-quoted = “{ $idea }”

## Achievements

achievements = Achievements
achievements-count = { $earned } of { $all } earned
achievements-awarded = { $count ->
    [one] New achievement: { $first }
   *[other] Your play so far has earned { $count } achievements. See them in My progress.
}
achievement-earned = Earned
achievement-first-win = First win
achievement-first-win-how = Solve a hand
achievement-hundred = A hundred
achievement-hundred-how = Solve 100 hands
achievement-thousand = A thousand
achievement-thousand-how = Solve 1,000 hands
achievement-chapter = On the road
achievement-chapter-how = Pass a chapter’s test
achievement-stars = Starry sky
achievement-stars-how = Win 100 stars on the Journey
achievement-journey = Journey’s end
achievement-journey-how = Pass the last chapter’s test
achievement-streak-10 = On a roll
achievement-streak-10-how = Solve 10 hands in a row
achievement-streak-25 = Unstoppable
achievement-streak-25-how = Solve 25 hands in a row
achievement-rating = Expert
achievement-rating-how = Reach a steady rating of 1800
achievement-fiendish = Brave
achievement-fiendish-how = Solve a fiendish hand with no hint
achievement-fiendish-10 = Fearless
achievement-fiendish-10-how = Solve 10 fiendish hands with no hint
achievement-quick = Lightning
achievement-quick-how = Solve a medium or harder hand in 10 seconds
achievement-fraction = In pieces
achievement-fraction-how = Win with a fraction, with no hint
achievement-techniques = Full toolbox
achievement-techniques-how = Win with all 7 ideas, with no hint
achievement-famous = The famous one
achievement-famous-how = Solve 3 3 8 8 with no hint
achievement-five-cards = High five
achievement-five-cards-how = Solve five cards with no hint
achievement-every-way = Explorer
achievement-every-way-how = Find every way for a hand with 4 or more
achievement-collector = Collector
achievement-collector-how = Solve 250 different hands in one collection
achievement-sprint = Sprinter
achievement-sprint-how = Solve 10 hands in one sprint
achievement-perfect-day = Perfect day
achievement-perfect-day-how = Solve a whole daily with no hint
achievement-week = Every day
achievement-week-how = Solve a daily hand 7 days in a row

## The collection

collection = Collection
collection-tally = { $solved } of { $all } solved · Page { $page } of { $pages }
collection-none = These rules have no hands at this level.
collection-earlier = Earlier page
collection-later = Later page
collection-ways = Ways { $found }/{ $ways }
collection-unsolved = Not solved yet
collection-too-many = These rules deal too many hands to show. Try fewer or smaller cards in House rules.

## History

history = History
history-all = All hands
history-missed = Missed
history-empty = The hands that you play will be listed here.
history-none-missed = You have no missed hands to try again.
history-not-solved = Not solved
try-it = Try it
try-again = Try again
show-answer = Show answer
