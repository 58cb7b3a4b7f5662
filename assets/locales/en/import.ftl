## The plan

import-headings = Headings
import-left-out = Left out
import-waits = Waits for an answer
import-leave-out = Leave out
import-nothing-changed = Nothing was changed.
import-answer-with = { $question } Answer with: { $flags }
import-column-is = column { $number }, “{ $title }”: { $role }
import-sheet-read = the sheet “{ $sheet }” was read; --sheet chooses among { $sheets }
import-which-sheet = Which sheet of the workbook is meant?
import-json = it is JSON; save it as CSV or as a workbook
import-no-such-column = there is no column “{ $name }”; the columns are { $columns }

## What a column can be

role-none = Not used
role-name = Name
role-first = First name
role-surname = Surname
role-number = Number
role-group = Group
role-class = Class
role-year = Year
role-status = Role or status
role-sheet = Sheet’s code
role-question = Question
role-answer = Answer
role-correct = Right or wrong
role-answer-to = Answer { $number }

## Class lists

import-which-names = Which columns hold the names? There are { $columns }.
import-first-surname = First name, surname
import-surname-first = Surname, first name
import-each-a-name = A pupil in each
import-both-halves = Join the two
import-only-half = Only the one
import-other-headings = Other headings begin at row { $number }, so the rows from there on need a file of their own.
import-no-pupil = “{ $row }” is not a pupil, and was passed over.
import-is-it-a-pupil = Is “{ $row }” a pupil?
import-a-pupil = A pupil
import-listed-twice = { $name } is in row { $row } already, and was taken once.
import-one-or-two = { $name } is in row { $row } too. Are they two children?
import-two-children = Two children
import-several-classes = The list has { $count } classes. Which rows are for { $class }?
import-only-class = Only those of { $class }
import-all-in-class = All into { $class }
import-no-class = Rows with no class: { $count }, from row { $first }. Are they in the class above them?
import-as-above = As above
import-was-a-date = A spreadsheet has turned a class or a group into the date { $date }. What was typed?
import-same-child = There is { $who } already. Is this the same child?
import-which-child = Several pupils are called { $name }. Which is this?
import-same = The same
import-another = Another
import-all-same = All the same
import-all-others = All others
who-numbered = { $name } (number { $number } in { $class })
who-in-class = { $name } in { $class }
who-in-no-class = { $name } with a profile and no class
who-left-class = { $name } (who left { $class })
who-left = { $name } (who left)
import-new = New
import-new-in = New in { $class }
import-new-as = New, as { $name }
import-already-in = Already in { $class }
import-moves-from = Moves from { $class }
import-joins = Joins, with their record
import-list-summary = { $added } new, { $kept } already here, { $left } left out.
import-add-to = Add to { $class }

## Tables of answers

import-which-answers = Which columns hold the answers, and to which questions? There are { $columns }.
import-only-numbered = Only the numbered
import-no-answers = No answers
marking-no-such-pupil = No pupil is called “{ $name }”. Whose row is it?
marking-no-name = The row has no name, and no number that a pupil has. Whose is it?
marking-which-sheet = Several sheets have the name { $name }. Which is answered here?
marking-someone-elses = Sheet { $code } belongs to { $owner }, and the row says { $said }. Which sheet is answered here?
marking-not-in-set = { $name } has no sheet in set { $set }. Is another of their sheets meant?
marking-contradicted = This row would be { $name } ({ $said }), but the register has { $who }. Whose is it?
marking-ignore-column = Do not use “{ $role }”
marking-fits-another = These answers are wrong for { $own }, and right for { $other }. Which sheet is answered here?
marking-out-of-order = These answers are right for other questions of the sheet. Mark them where they stand?
marking-unnumbered = Columns of answers with no question’s number: { $count }. Are they the first questions, in order?
marking-in-order = In order
marking-what-word = What does “{ $word }” stand for?
marking-which-number = Several pupils have the number { $number }. Which is this?
marking-other-set = The table’s title names set { $titled }, and set { $set } is being marked. Which is meant?
marking-ignore-title = Ignore the title
marking-other-class = These pupils are in { $usual }, and { $class } is being marked. Which class is meant?
marking-repeat = Set { $set } has these very marks already. Which set are they for?
marking-overturned = Earlier marks that this changes: { $count }. Undo takes the whole table back.
marking-ignore-beyond = Do not use those columns
marking-no-mark = No mark
marking-line = { $whose }: { $right }/{ $marked }{ $changed ->
    [0] { "" }
   *[other] , changes { $changed }
}
marking-summary = Answers: { $answers }. Sheets: { $sheets }. Rows left out: { $left }.
marking-save = Save the marks

## Profile files

import-file = File
import-hands = Hands
import-into = Into { $name }
import-comes-back = Brings a deleted profile back
import-was-erased = This profile was erased here. Import it all the same?
import-all-the-same = Import it
import-files-summary = Profiles: { $count }. Left out: { $left }.

## The review page

review-list = Check the list before it is added
review-answers = Check the marks before they are saved
review-profiles = Check the files before they are imported
review-sheet = Sheet: { $name }
review-encoding = Read as { $name }
review-which-encoding = If the names look wrong, which script is the file in?
review-column = Column { $number }: { $role }
review-which-role = What is the column “{ $title }”?
review-more-columns = Columns { $first }–{ $last } of { $count }
review-questions = { $count ->
    [one] 1 question to answer.
   *[other] { $count } questions to answer.
}
review-next = Next question
review-choose = Choose…
review-changed = The register has changed meanwhile. Look the plan over again.
encoding-unicode = Unicode (UTF-8)
encoding-simplified = Simplified Chinese
encoding-traditional = Traditional Chinese
encoding-japanese = Japanese
encoding-korean = Korean
encoding-western = Western European
encoding-central = Central European
encoding-cyrillic = Cyrillic
encoding-turkish = Turkish
encoding-vietnamese = Vietnamese
