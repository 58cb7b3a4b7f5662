## Setting a room up

room = Room
room-in-short = On every phone
room-setup = Settings
room-format = Format
room-together = Together
room-race = Race
room-tournament = Tournament
room-together-about = Everyone gets the same hand. Solving it earns 100 points, and up to 20 more for speed. Then the board shows the ways that were found.
room-race-about = Everyone works through the same hands at their own pace. One clock runs for the whole list, and a hand can be skipped.
room-tournament-about = Heats of about six play hands that are equally hard. The best of each go on to a final of half as many hands, and the rest play along.
room-class-about = Pupils pick their own name, and their hands go into their history.
room-rules = Rules
room-hands = Hands
room-seconds = Time a hand
room-teams = Teams
room-board = Board
room-anyone = None
room-top-five = Top five
room-everyone = Everyone
room-export-earlier = Export earlier results
room-no-results = No match has been played yet.
room-too-few-hands = These rules and levels allow { $pool } hands, and the match needs { $hands }.
room-team = Team
room-team-red = Red team
room-team-blue = Blue team
room-team-green = Green team
room-team-purple = Purple team

## The lobby

room-join = Join the room
room-summary = { $format } · { $hands ->
    [one] 1 hand
   *[other] { $hands } hands
} · { $seconds } s
room-code = code
room-how-to-join = Open it in any browser on this network. Nothing to install.
room-no-network = Only this computer can reach this address. For others, join a network.
room-other-address = Try another address
room-which-address = Address { $number } of { $count }: { $adapter }
room-nobody-yet = Nobody has come in yet. Players must be on the same network as this computer, and not on mobile data or a VPN. A guest network, and some school networks, keep devices apart: try a phone’s hotspot. This computer’s firewall must let twentyfour take connections. If another address is offered, try that.
room-player-count = { $count ->
    [0] Waiting for players
    [one] 1 player
   *[other] { $count } players
}
room-start = Start
room-needs-players = Nobody has a seat yet.
room-take-seat = Take a seat
room-leave-seat = Leave my seat
room-lock = Lock the room
room-unlock = Unlock the room
room-locked = Locked
room-away = Not connected
room-not-a-pupil = Not of the class
room-waiting = A match is waiting
room-seat-is-free = Seat is free
room-free-seat = Hand the seat to another device
room-free-about = The seat keeps its name and its score. The player opens the room on the other device, and picks their name.
room-freed = The seat is free. They can pick their name on any device now.
room-swap = Swap names with another seat
room-swap-with = Swap names with whom?
room-seated-elsewhere = That pupil has another seat. Swap the two, or remove the other first.
room-nobody-called = Nobody in the room has that name.
room-now-a-guest = { $name } is not of the class, so this seat’s hands go into no history.
room-remove = Remove
room-remove-absent = Remove the absent
room-remove-question = Remove { $name }, with the hands that they played in this match? Lock the room if they are not to come back.
room-close = Close room
room-keep-open = Keep it open
room-close-question = Close the room for everyone? The results so far are kept.
room-resumed = The room is back as it was. Players’ pages return by themselves.
room-resumed-elsewhere = The room is back, at a new address. Players must open that, and pick their names.
room-stranger = A device at { $address } was refused: it is on another network. To let that network in, start with --allow.
room-cannot-listen = The room cannot open at { $address }: { $cause }

## The board

room-hand = Hand { $number } of { $count }
room-heat-hand = Heats: { $number } of { $count }
room-final-hand = Final: { $number } of { $count }
room-race-is-on = The race is on! Your cards are on your own screen.
room-heats-are-on = Each heat has its own cards. Places in the final: { $count } a heat. On equal points, the quicker goes through.
room-solved-count = { $done } of { $count } solved it
room-finished-count = { $done } of { $count } finished
room-pause = Pause
room-paused = Paused
room-go-on = Go on
room-skip = End this hand
room-next = Next hand
room-see-result = See who won
room-players = Players and code
room-end = End the match
room-end-question = End the match now, with the standings as they are?
room-again = Play again
room-found-by = { $count ->
    [0] One way to do it
   *[other] Found by { $count }
}
room-standings = Standings
room-team-points = A team has its members’ average.
room-final-points = Players: points in the final.
room-finalists = ★ goes on to the final.
room-start-final = Start the final
room-type-here = Or type a step or a formula
room-the-end = The match is over
room-winners = { $count ->
    [0] Well tried, everyone
    [one] { $names } wins!
   *[other] { $names } win!
}
room-many-winners = First place is shared!
room-try-again = Try again
room-solved-in-all = Right answers in the whole room: { $count }

## A player's page

room-page-type-code = Type the code that is on the host’s screen.
room-page-join = Join
room-page-again = Join here
room-page-yes = Yes, that’s me
room-page-no = No, not me
room-page-not-me = Not me
room-page-offline = Looking for the room… Your seat is kept. If the host shows a new address, open that.
room-page-no-script = This page needs JavaScript.
room-page-cards = Cards
room-page-plus = Plus
room-page-minus = Minus
room-page-times = Times
room-page-divided-by = Divided by
room-page-undo = Undo
room-page-reset = Reset
room-page-give-up = Skip
room-page-give-up-sure = Sure?
room-type-name = What is your name?
room-pick-name = Pick your name, or type it.
room-type-or-pick-name = Type your name, or pick it if it is below.
room-are-you = Are you { $name }?
room-hands-come-along = { $count ->
    [one] The hand played here becomes yours.
   *[other] The { $count } hands played here become yours.
}
room-without-hands = I am { $name }, but { $former } played here before me
room-guest = Guest
room-no-name = Type a name first.
room-long-name = A name can have up to { $most } letters.
room-not-on-list = Pick your name from the class’s list.
room-several-pupils = Several pupils have that name. Use the one on the list, with its number.
room-seat-taken = That name has a seat already. If it is yours, ask the host to hand it to this device.
room-is-locked = The room is locked. Ask the host to let you in.
room-is-full = The room is full: it has { $most } seats.
room-wrong-code = That is not this room’s code. Look at the host’s screen.
room-too-many-guesses = There have been many wrong codes. Wait a moment…
room-garbled = The room could not read a message, or it was longer than 1,024 bytes.
room-too-fast = That was more than 10 messages a second.
room-silent = The connection was silent for too long.
room-removed = The host has taken you out of the room.
room-elsewhere = Your seat has moved to another tab or device.
room-closed = The room is closed. Thank you for playing!
room-too-many-connections = The room has too many connections. Try again in a moment.
room-foreign-address = Open the room at the address that the host shows.
room-you-are-in = You are in!
room-wait-for-start = The match starts soon. { $rules }
room-next-soon = You will get the next hand.
room-in-for-next-match = You have a seat for the next one.
room-make = Make { $target }
room-make-from-all = Make { $target }: pick a card, a sign, and another card.
room-make-in-final = You are in the final! Make { $target }.
room-make-beside-final = Play along with the final, for more points. Make { $target }.
room-not-the-target = That makes { $made }, not { $target }. Undo, and try another way.
room-solved = Solved! +{ $points }
room-solved-next = Solved! +{ $points }. Now make { $target } from these.
room-missed = Not this time
room-finished = You have finished!
room-wait-for-others = The others are still thinking.
room-wait-for-host = The clock has stopped too.
room-score = Solved: { $solved }. Points: { $points }.
room-score-into-final = You have reached the final! It starts from 0 points.
room-score-with-heats = With the heats: { $solved } solved, { $points } points.
room-score-beside-final = Solved: { $solved }. Points: { $points }. The finalists take the first places.
room-heat = Heat { $number }
room-page-enter = then Enter
room-place = { NUMBER($place, type: "ordinal") ->
    [one] { $place }st
    [two] { $place }nd
    [few] { $place }rd
   *[other] { $place }th
}
room-you-came = You came { $place }!

## With no window

room-is-open = The room is at { $url }, and its code is { $code }.
room-or-at = Or at { $url } ({ $adapter })
room-press-enter = Press Enter to start.
room-has-joined = { $name } has joined.
room-dealt = Hand { $number }: { $cards }
room-has-solved = { $name } solved it: +{ $points }
room-none-to-resume = No room was interrupted in the last 12 hours.
room-no-such-player = Nobody in the room is called “{ $name }”.
room-type-swap = { $other } has another seat. If the two sat down as each other, type: swap { $one } = { $other }
room-race-has-no-skip = Here each player skips for themselves. To stop, type end.
room-no-such-command = The commands are start, pause, resume, skip, end, lock, unlock, remove NAME, remove-absent, free NAME, rename NAME = NEW NAME and swap NAME = OTHER NAME.
