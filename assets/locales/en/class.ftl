## Lists of pupils

class-first-name = My class
class-enrolled = New pupils: { $added }. Already here: { $kept }.
class-namesake = Another pupil has the same name, so this one is { $name }.
class-no-names = it has no names
class-too-many-rows = it has more than { $most } rows
class-too-many-names = The list has { $count } names, and the limit is { $most }.
class-deleted = { $name } is deleted, and can be brought back for 30 days.
class-restored = { $name } is back.
class-disbanded = The class { $name } is deleted. Its pupils keep their profiles.
class-renamed = The class is now { $name }.
class-removed = { $name } is in no class now, and keeps their profile.

## Profiles as files

transfer-not-a-profile = it is not a profile saved by this game
transfer-newer = it was saved by a newer release
transfer-damaged = it is damaged, so nothing was changed
transfer-too-large = it is larger than 100 MB
transfer-empty-folder = it holds no profiles
transfer-exported = Saved { $name } as { $file }. Hands: { $hands }.
transfer-imported = Imported { $name }. New hands: { $hands }.

## Marking

marking-not-answers = it needs a column called Sheet or Name, and either columns 1, 2, 3… or the columns Question and Answer
marking-no-such-sheet = No sheet is kept for “{ $sheet }”.
marking-no-such-question = “{ $question }” is not on sheet { $code }.
marking-given-twice = { $sheet } is answered twice, here and in row { $row }. Leave one out, or say whose it is.
marking-open-for-set = Open a table of answers to set { $set }
marking-left = { $count } to mark
marking-table-done = Answers marked: { $answers }. Sheets: { $sheets }. Set: { $sets }.

## The PIN

pin-cleared = There is no PIN now.
pin = Teacher’s PIN
pin-enter = Type the teacher’s PIN, then Enter.
pin-choose = Choose 4 to 8 digits, then Enter. Do not use a PIN that guards anything else.
pin-confirm = Type it once more.
pin-length = A PIN has 4 to 8 digits.
pin-differs = That is not the same. Try again, or go back.
pin-wrong = That is not the PIN.
pin-is-set = The PIN is set. If you forget it, run: twentyfour class clear-pin
pin-set = Set a PIN
pin-change = Change the PIN
pin-clear = Remove the PIN
pin-about = A PIN guards this page, and renaming or deleting a profile. It stops mischief, and is not security.

## The Class page

class = Class
class-title = { $name } · { $count ->
    [one] 1 pupil
   *[other] { $count } pupils
}
class-pupils = Pupils
class-setup = Setup
class-empty = Add your pupils, and this table will show who needs help with what.
class-add = Add pupils
class-export = Export
class-group = Group
class-needs-work = Needs work
class-marks = Marks
class-last-played = Last played
class-chapter = Chapter { $number }
class-days-ago = { $days ->
    [0] Today
    [1] Yesterday
   *[other] { $days } days ago
}
class-no-weakness = Click a heading to sort, or a pupil to see more. A weakness that several share will be named here.
class-their-worksheet = Make them a worksheet
class-add-about = Type a name and press Enter, paste a list, or open a CSV file or a workbook. A list may have columns for group, number and class.
class-add-rules = Their rules, which Setup can change: { $rules }
class-type-a-name = Type a name
class-paste = Paste a list
class-open-list = Open a file
class-check-list = Check the list
class-clear-list = Clear the list
class-typed = what was typed
class-clipboard = the clipboard
class-remove = Take out of the class
class-remove-about = A pupil who is taken out of the class keeps their profile.
class-solved-of = { $tried ->
    [0] Not tried yet
   *[other] { $solved } of { $tried }
}
class-rules = The class’s rules
class-new = New class
class-rename = Rename the class
class-delete = Delete the class
class-delete-question = Delete the class “{ $name }”? Its pupils keep their profiles and marks, and lose their groups and numbers.
class-import-folder = Import a folder
class-import-file = Import one file
class-export-all = Export all profiles
class-files-about = Pupils on other computers export their profile from the list of profiles. Importing merges it in.
transfer-export = Export profiles
transfer-import = Import profiles
transfer-export-done = Profiles saved: { $count }, in { $path }
transfer-import-done = Profiles imported: { $count }. New hands: { $hands }.
with-complaints = { $done } Left out: { $count }. The first: { $first }
marking = Marking
marking-none = The worksheets that you save will be here, ready to mark.
marking-find = Find a set by its title, a code or a pupil
marking-open-table = Open answers
marking-rest-right = The rest are right
marking-right = Right
marking-wrong = Wrong

## The table of pupils, and a pupil's page

class-level = Level
class-from-hands = { $hands ->
        [one] 1 hand
       *[other] { $hands } hands
    }
class-rests-on = { $figure } ({ $hands ->
        [one] 1 hand
       *[other] { $hands } hands
    })
class-trend = Trend
class-rising = Rising
class-steady = Steady
class-falling = Falling
class-hands = Alone · helped · missed
class-played = Hands
class-hands-in-words = { $alone } alone, { $helped } with help, { $missed } missed
class-by-trying = By trying
class-passed = Passed over
class-rating = Rating
class-on-paper = On paper only
class-too-few = Too few hands to tell
class-none-found = None found
class-weak-in = { $skill } ({ $count ->
        [one] 1 pupil
       *[other] { $count } pupils
    })
class-reteach = Reteach { $first }.
class-reteach-two = Reteach { $first } and { $second }.
class-to-whom = Who needs what
class-which-weakness = Show the pupils who need work on…
class-show-everyone = Show everyone
class-reports = Reports
class-which-report = Which report?
class-for-parents = A page for each parent: { $language }
class-table-as-csv = This table, for a spreadsheet
span-question = Count hands and marks over…
span-week = Last 7 days
span-month = Last 4 weeks
span-term = Last 13 weeks
span-all = All time

## Choosing files

file-choosing = Choose in the window that has opened
file-reading = Reading…
file-saving = Saving…
file-path = File or folder
file-not-there = There is no such file or folder.
file-is-a-folder = That is a folder. Type the file’s name after it.
file-replace-question = A file of that name is there already. Replace it?
file-replace = Replace it
file-saved = Saved as { $path }
file-done = Done
file-open = Open
file-cannot-open = No program was found to open it.
class-seldom-alone = Seldom solves alone
class-only-skipped = Only skips: { $hands }
