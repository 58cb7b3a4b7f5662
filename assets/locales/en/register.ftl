## The register

register = Register
class-several = Several pupils are called { $name }. Say which: { $names }.
register-pupils = { $count ->
    [one] 1 pupil
   *[other] { $count } pupils
}
register-in-class = This class ({ $count })
register-others = In no class ({ $count })
register-left = Left
register-left-class = Left { $class }
register-tick-all = Tick all
register-ticked = { $count ->
    [0] Tick pupils, then choose what to do.
   *[other] Ticked: { $count }
}
register-tick-first = Tick a pupil first.
register-tick-two = Tick the two records that are one child’s, or one that has a namesake.
register-ticked-elsewhere = Someone in the other list is ticked too. Untick them first.
register-in-no-class = { $name } is in no class.
register-move = Move to a class…
register-move-where = Move { $who } to which class?
register-moved = Moved { $who } to { $class }.
register-regroup = Put in a group…
register-regroup-where = Put { $who } in which group?
register-no-group = No group
register-new-group = New group
register-regrouped = Regrouped { $who }.
register-removed = Took { $who } out of the class. They are under “In no class”.
register-merge = Merge two records…
register-merge-question = Which record stays? It gets the other’s hands and marks.
register-merge-into = Keep { $kept }, take in { $other }
register-merge-itself = Those two names mean one record.
register-merged = { $kept } now has the record of { $other } too.
register-erase = Erase now
register-erase-question = Erase { $who } for good, with all hands, marks and backups? This cannot be undone.
register-erasing = Erasing…
register-erased = Erased { $who } for good.
register-not-erased-from = { $file } could not be cleaned, and may still hold the name. Close other copies of the game, or delete the file if it is damaged.
register-partly-erased = { $who } is gone from the register, but not yet from every file.
register-undo = Undo
register-last-change = Last change: { $deed }
register-undone = Undone: { $deed }.
register-nothing-to-undo = There is nothing to undo.
deed-import = the import of { $who }
deed-move = the move of { $who }
deed-regroup = the regrouping of { $who }
deed-renumber = the new number of { $who }
deed-remove = taking out { $who }
deed-merge = the merging into { $who }
deed-new-year = the new year
deed-rename = the renaming of a class
deed-disband = the deleting of a class
deed-delete = the deleting of a profile
deed-arrive = the import of the files of { $who }
deed-mark = the marks from a table
deed-delete-set = the deleting of a set of sheets

## A new year

new-year = New year
new-year-about = Give each class its name for the new year. Pupils keep their records, numbers and groups. Those who leave the school keep their profiles until you erase them.
new-year-name = Next name of { $name }
new-year-leaving = Leaves the school
new-year-start = Start the new year
new-year-begun = The new year has begun.
new-year-clash = Two classes would be called { $name }.
new-year-twice = The class { $name } is named twice.

## Sets of sheets

sets-marked = { $marked } of { $count } marked
sets-late-joiner = Add a late joiner
sets-for-whom = Who needs a sheet of this set?
sets-all-have-one = Everyone in the class has a sheet of this set.
sets-sheet-saved = Saved sheet { $code } for { $name } as { $file }.
sets-delete = Delete the set
sets-delete-question = Delete set { $set }? Sheets: { $sheets }. Marks: { $marks }. The Register tab can undo this.
sets-deleted = Set { $set } is deleted.
marking-find-sheet = Find a sheet’s code or pupil
