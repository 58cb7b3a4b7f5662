## The menu

back = Back
save = Save
cancel = Cancel
quit = Quit
home = Home
home-help = Help
home-journey-about = Learn one idea at a time, from easy sums to the hardest hands.
home-start = Start
home-continue = Continue
home-chapter = JOURNEY · CHAPTER { $number }
home-daily-solved = { $solved } of 5 solved
home-go-on = Go on
seconds = { $seconds } s
dial-on = On
dial-off = Off
dial-up = { $label }: next
dial-down = { $label }: previous
menu-resume = Back to { $mode }
menu-resume-sprint = Paused at { $time }
menu-playing-as = Playing as { $name }
mode-classic = Classic
mode-classic-about = No clock, no end
mode-daily = Daily
mode-sprint = Sprint
mode-sprint-about = Beat the clock
mode-find-all = Find all
mode-train = Practise
mode-duel = Duel
mode-projector = Projector
mode-room = Room
mode-classic-standing = Streak { $count }
mode-sprint-standing = Best { $count }
mode-duel-in-short = Four buzzers
mode-projector-in-short = One big hand

## Help

help = Rules and keys
help-how = Pick two cards and a sign, or drag one card onto a corner of another. They become one card, and the first goes on the left. Hints cost points, and seeing the answers gives them up.
help-focus = Move the focus
help-confirm-keys = Enter, Space
help-confirm = Pick; go on after a win
help-operator = Pick a sign
help-type = Type a step or a whole formula
help-undo = Undo, as a right click does
help-escape = Clear the pick, or go Home
help-full-screen = Full screen
shortcut-next = Next hand
shortcut-reset = Reset
shortcut-answers = Answers
shortcut-hint = Hint
shortcut-steps = Play the answer
shortcut-undo = Undo
shortcut-redo = Redo
shortcut-mute = Mute
shortcut-own-hand = Your own hand
shortcut-timer = Projector timer
shortcut-buzz-1 = Buzzer 1
shortcut-buzz-2 = Buzzer 2
shortcut-buzz-3 = Buzzer 3
shortcut-buzz-4 = Buzzer 4

## Settings

settings = Settings
settings-play = Play
settings-look = Language and look
settings-keys = Keys
settings-level = Level
settings-dead-end = Tell me at a dead end
settings-chain-steps = Go on from the new card
settings-music = Music
settings-effects = Sound effects
settings-language = Language / 语言
settings-theme = Theme
settings-text-size = Text size
settings-reduced-motion = Reduced motion
settings-reset-keys = Restore the usual keys
language-of-system = As the system
theme-dark = Dark
theme-light = Light
theme-high-contrast = High contrast
level-any = Any
level-1 = Gentle
level-2 = Easy
level-3 = Medium
level-4 = Hard
level-5 = Fiendish
rebind-prompt = Press the new letter. If it is in use, the two shortcuts swap.
rebind-reserved = X always means ×. Choose another letter.

## House rules

house-rules = House rules
preset-beginner = Beginner
preset-first-steps = First steps
preset-sums = Sums to 24
preset-times-tables = Times tables
preset-whole-numbers = Whole numbers
preset-classic = Classic
preset-full-deck = Full deck
preset-five-cards = Five cards
rules-target = Target
rules-cards = Cards in a hand
rules-lowest = Lowest card
rules-highest = Highest card
rules-fractions = Fractions
rules-negatives = Negative numbers
rules-not-in-force = Not in force: { $why }
rules-own-streak = Each set of rules has its own streak and rating. Yours is kept.

## Profiles

profiles = Profiles
profiles-about = Each profile has its own settings, progress and history.
profiles-about-many = To rename or delete a profile, find it first.
profiles-find = Your name or number
profiles-none-found = Nobody has that name or number.
profile-export = Export mine
profile-import = Import
deleted = Recently deleted
deleted-about = A deleted profile can be brought back for { $days } days. Then it is erased for good.
deleted-none = No profile was deleted in the last { $days } days.
deleted-days-left = Days left: { $days }
deleted-restore = Bring back
profile-new = New profile
profile-name = Name
profile-rename = Rename
profile-delete = Delete
profile-keep = Keep it
profile-delete-question = Delete “{ $name }”, with all its progress and history? It can be brought back for 30 days.

## Your own hand

own-hand = Your own hand
own-hand-prompt = Type 3 to 5 cards, such as 3 3 8 8 or A 5 5 5.
own-hand-play = Play it
own-hand-solve = Solve it for me
own-hand-copy = Copy the hand in play
own-hand-card-count = A hand in the game has 3 to 5 cards. Put a space between them.
own-hand-unsolvable = { $hand } cannot make { $target }. { $why }
own-hand-reveal-question = You were dealt these cards, and have yet to solve them. Seeing the answers counts as a miss, and ends your streak.
own-hand-reveal-no = Keep trying

## Duel

duel-start = Start the duel
duel-players = Teams
duel-winning-score = First to
duel-time-to-play = Time to play
duel-handicap = Handicap
duel-colour = Colour
duel-points = Points
duel-points-one = 1 a hand
duel-points-by-level = 1–5, by level
duel-level-of-settings = As in Settings
duel-handicap-none = No handicap
duel-handicap-wait = Waits { $seconds } s
duel-handicap-extra = { $seconds } s more
duel-handicap-about = Type each team’s name, and click its key for another colour. A handicap makes a strong team wait to buzz, or gives a young one more time to play.

## Daily and Sprint

daily-title = Daily · { $day }
daily-share-title = twentyfour daily { $date }
daily-summary = { $solved } of 5 in { $time }
daily-number = No. { $number }
daily-won-last = That was the last hand. Press NEXT to see how the day went.
daily-perfect = A perfect day: all five, with no hint!
daily-some-left = Some hands are still waiting for you
daily-over = That is all five
daily-time = Time
daily-days = { $days ->
    [one] Day in a row
   *[other] Days in a row
}
daily-tomorrow = There are five new hands tomorrow.
daily-not-today = Only a hand solved on its own day adds to your run of days.
daily-streak = { $days ->
    [0] Solve one of today’s hands to start a run of days
    [one] 1 day in a row
   *[other] { $days } days in a row
}
daily-copy = Copy my result
daily-try-again = Try the rest again
daily-calendar = Other days
mark-unplayed = Not played
mark-solved = Solved
mark-helped = Solved with a hint
mark-skipped = Skipped
mark-revealed = Answers seen
calendar-month = { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
} { $year }
calendar-weekdays = Mon Tue Wed Thu Fri Sat Sun
calendar-earlier = Earlier month
calendar-later = Later month
calendar-day = { $date }: { $solved } of 5 solved
sprint-new-best = { $solved } solved: a new best! Before, it was { $best }.
sprint-best = { $solved } solved. Your best is { $best }.
sprint-again = Sprint again

## Statistics

statistics = Statistics
statistics-levels = Levels
statistics-dailies = Dailies
statistics-rating = Rating
statistics-all-hands = Hands
statistics-in-all = In all
statistics-best-streak = Best streak
statistics-best-sprint = Best sprint
statistics-rating-over-time = Rating over time
statistics-no-rating-yet = Play a few hands, and your rating will be drawn here.
statistics-rating-by-rules = Each set of house rules keeps its own rating and bests. These are for the rules in force.
statistics-hands-of = Different hands solved: { $solved } of { $all }
statistics-hands = Different hands solved: { $solved }
statistics-solved-by-level = Solved under the rules in force, with or without help
statistics-median-time = Median { $time }

## Worksheets

worksheets = Worksheets
worksheets-hands = Hands on each sheet
worksheets-paper = Paper
worksheets-save = Save the PDF
worksheets-for = For
worksheets-for-class = The whole class
worksheets-for-group = Group { $group }
worksheets-for-anyone = No names
worksheets-for-deck = A deck to cut out
worksheets-title = Title
worksheets-copies = Different sheets
worksheets-cards = Cards
worksheets-all-levels = Easy to hard
worksheets-group-levels = Levels for { $group }
worksheets-as-class = As above
worksheets-technique = Idea
worksheets-which-hands = Hands
worksheets-new-hands = New
worksheets-same-hands = As last saved
worksheets-not-the-same = The pupils or the choices have changed, so this is not the set that was last saved.
worksheets-deck-name = Deck
worksheets-language = Language
worksheets-as-game = As the game
worksheets-keys = keys
worksheets-keys-place = Keys
worksheets-keys-after = After the sheets
worksheets-keys-apart = In their own file
worksheets-keys-saved = The keys are beside it, in { $name }.
worksheets-own-hands = Use my own hands, from a file
worksheets-own-hands-read = Hands read: { $count }.
worksheets-drop-own-hands = Stop using my { $count } hands
worksheets-dealing = Dealing…
worksheets-summary = { $sheets ->
    [one] One sheet of { $hands } hands.
   *[other] { $sheets } sheets of { $hands } hands. Neighbours on the list share none.
}
worksheets-deck-summary = { $cards } cards, with answers on their backs, and a score sheet.
together = Together
together-about = Duel, or a room
home-teacher = Teacher
home-practise = Five minutes, picked for you
home-practise-these = Five minutes, picked for you: { $skills }
home-progress-about = Prizes, and more
home-facts-known = { $count ->
    [one] 1 fact known
   *[other] { $count } facts known
}
home-rules = Rules: { $name } · make { $target } with { $signs }
home-own-rules = Your own
journey-door = Start the Journey, from easy sums
