# Lessons in the room, set work and picture passwords.

room-practice = Lesson
task-placement = Placement
task-facts-of = Facts: { $sign } { $number }
lesson-undo = Undo
lesson-reset = Reset
lesson-hint = Hint
lesson-skip = Skip
lesson-next = Next
lesson-wait-for-start = Your teacher will start the lesson.
lesson-look-up = Look at your teacher. Your cards will wait.
lesson-is-over = The lesson is over
lesson-you-solved = { $count ->
    [0] Thank you for trying.
    [one] You solved one hand.
   *[other] You solved { $count } hands.
}
lesson-has-no-teams = A lesson has no teams, and finds each pupil’s level itself: --teams and --level are ignored.
lesson-flags-need-practice = --minutes, --task, --technique, --facts and --work-it-out are for a lesson. Add --play practice.
lesson-idea-not-allowed = These rules allow no hand for “{ $idea }”.
lesson-what-was-done = What was done
lesson-absent = Did not join: { $names }
lesson-reteach = To teach again
lesson-nothing-to-reteach = No one idea or fact was hard for several pupils.
doing-stuck = Stuck
doing-guessing = Guessing
doing-skipping = Skipping
doing-slipping = Slipping
doing-away = Away
doing-not-in = Not in yet
doing-working = Working
work-set = Set work
work-sheet = Sheet { $set }
work-date = { $day } { $month ->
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
}
work-waits = { $title }: { $done } of { $all }, by { $date }
work-waits-on-paper = You also have work on paper: { $title }, by { $date }
picture-apple = apple
picture-star = star
picture-sun = sun
picture-gem = gem
picture-flame = flame
picture-bolt = lightning
room-wrong-password = Those are not the pictures on your card. Try again.
room-too-many-passwords = That was many tries. Wait ten seconds, or ask your teacher.
room-new-address = This computer’s address has changed. Players need the new one.
passwords = Picture passwords
passwords-footer = Cut along the lines. Each pupil taps their pictures in this order.
passwords-saved = Saved { $file }. Pupils with a picture password: { $count }.
passwords-removed = The class has no picture passwords now.
work-date-is-past = That date has passed.
work-for-nobody = There is no pupil there to give it to.
work-has-no-sheets = None of those pupils has a sheet in that set.
work-is-set = { $count ->
    [one] Set “{ $title }” for one pupil, by { $date }.
   *[other] Set “{ $title }” for { $count } pupils, by { $date }.
}
room-heat-of = Heat { $number }: { $names }
room-finalists-by-time = ★ goes on to the final. A tie went to the quicker.
lesson = Lesson
lesson-is-open = A lesson is open
lesson-match-is-open = A match is open in the room. Close it before you begin a lesson.
lesson-private = Private: do not project
lesson-fit-to-project = Fit to project
lesson-show-board = Screen to project
lesson-teachers-view = Teacher’s view
lesson-pause = Pause everyone
lesson-start = Start the lesson
lesson-open = Let pupils join
lesson-resume = Resume the last lesson
lesson-end = End the lesson
lesson-end-question = End the lesson for everyone? Each pupil’s place is kept.
lesson-close-question = Close the room? The pupils will have to join again for another lesson.
lesson-another = Another lesson
lesson-earlier = Earlier lessons
lesson-none-yet = No lesson has been held yet.
lesson-on-this = Practise this next
lesson-minutes = Minutes
lesson-work-it-out = Pupils say results
lesson-about = Pupils join from any browser, and their hands go into their own records.
lesson-about-guests = With no class, anyone can join, and only the summary is kept.
lesson-minutes-left = { $minutes ->
    [one] 1 minute left
   *[other] { $minutes } minutes left
}
lesson-are-in = { $count } of { $all } are in
lesson-tally = Working: { $working } · Need you: { $needy } · Not in: { $out }
lesson-stuck-on = { $minutes } min on { $cards }
lesson-show-hand = Project this hand, with no name
lesson-mend-seat = Wrong name, or another device
lesson-solved-together = Hands solved together: { $count }
lesson-went-wrong = { $skill } was hard for { $count }: { $names }
lesson-troubles = What was hard
task = Task
task-which = Which
task-kind-practise = Their own Practise
task-kind-journey = Their own Journey
task-kind-idea = An idea
task-kind-facts = Some facts
task-kind-placement = A placement
task-about-practise = Each pupil gets hands for what they need most.
task-about-journey = Each pupil goes on from their own stop.
task-about-idea = Every hand calls for this idea, at each pupil’s own level.
task-about-facts = Every hand needs one of these facts, and pupils say each result.
task-about-placement = Five to nine hands find each pupil’s place on the Journey, and they go on from there.
projector-any-hand = Any hands, by the class’s rules
projector-or-an-idea = Or teach an idea of the Journey, with less help on each hand:
work-about = Give the class, a group or a pupil a task with a date. This page then shows who has done it.
work-about-screen = It waits for each pupil in any lesson, and at Home on this computer. Skips and guesses do not count.
work-about-paper = It is done once you have marked the pupil’s whole sheet.
work-new = New work
work-give = Set it
work-others = Other work
work-for = For
work-for-class = The whole class
work-for-group = Group { $group }
work-hands = Hands to solve
work-due = Due
work-on-paper = A worksheet
work-done = ✓ Done
work-late = { $done } / { $all }, late
work-done-by = { $date } · { $done } of { $all }
work-remove-question = Remove “{ $title }”? The hands that were played stay in the pupils’ records.
passwords-print = Print passwords
passwords-remove = Remove passwords
passwords-remove-question = Remove the class’s picture passwords? The printed cards will not work again.
passwords-about = With a card of four pictures each, no pupil can play as another.
passwords-all = Every pupil has a picture password. Printing again gives the same cards.
passwords-some = Pupils with no picture password yet: { $count }. Print again to give them one.
passwords-tap = Press the pictures on your card, in order.
lesson-alone = Alone
lesson-keep-going = Keep playing
lesson-at-the-end = At the end: { $doing }
lesson-more-pupils = More pupils
