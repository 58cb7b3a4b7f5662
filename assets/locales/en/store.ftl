## Saving

store-set-aside = Your saved progress was damaged, so a new file was started. The old one is kept as { $path }
store-rescue-question = Your saved progress was damaged or lost. Bring back the backup of { $date }, with { $players ->
        [one] 1 player
       *[other] { $players } players
    } and { $hands ->
        [one] 1 hand
       *[other] { $hands } hands
    }? It takes the place of anything saved since. The offer stands for a week.
store-rescue-no = Not now
store-rescue-yes = Bring it back
store-rescued = Your progress is back.
store-rescue-failed = The backup could not be brought back. Close other copies of the game, and start it again.
store-newer = Your saved progress is from a newer version of twentyfour, so it was left untouched. Update to use it; until then nothing is saved.
store-not-on-disk = This is not saved yet. It will be as soon as the data folder can be written to.
store-not-saving = Progress is not being saved: { $cause ->
        [read-only] the data folder cannot be written to
        [full] the disk is full
        [locked] another program is using the file
        [damaged] the file is damaged and cannot be moved aside
        [no-folder] there is no folder to save in (choose one with --data-dir)
       *[other] { $cause }
    }.

## Profile names

store-name-empty = Type a name first.
store-name-too-long = A name can have up to { $most } characters.
store-name-taken = Someone already has that name.

## The stats command

store-stats-unreadable = The saved progress could not be read.
store-stats-profile = Profile: { $name }
store-stats-totals = Played { $played }, won { $won }, score { $score }
store-stats-daily = Daily puzzles played: { $days }, days in a row: { $streak }
store-stats-best-streak = Best streak: { $streak }
store-stats-best-sprint = Best sprint: { $hands }
store-stats-rating = Rating: { $rating } ± { $deviation }
store-stats-unrated = Rating: none yet
store-stats-hands = Different hands solved: { $solved }
store-stats-hands-of = Different hands solved: { $solved } of { $all }
store-stats-level = Level { $level }: { $solved } solved with or without help
store-stats-median = { $tally }, median { $seconds } s
store-history-empty = { $name } has not played a hand yet.
store-history-line = { $when }  { $hand }  { $mode }, level { $level }: { $outcome ->
        [alone] solved alone
        [helped] solved with help
        [by-trying] solved by trying
        [missed] missed
        [passed] passed over
        [answers] won after seeing the answers
       *[other] not solved
    }, { $seconds } s, { $hints ->
        [one] 1 hint
       *[other] { $hints } hints
    }, { $points ->
        [one] 1 point
       *[other] { $points } points
    }
store-first-name = Player
