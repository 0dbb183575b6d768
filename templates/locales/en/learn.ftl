## Errors and notes

learn-macros = it has macros, which are never run
learn-macros-hint = save it as .{ $extension }
learn-kind = a task cannot be learnt from { $kind }
learn-needs-task-file = a task of your own is set by its task file
learn-needs-task-file-hint = make one with `ludoffice learn SOLUTION`, and name its jury/task.toml
learn-too-large = it has { $count } { $what }, and a task can have { $limit }
learn-too-large-hint = keep only what pupils need
learn-criteria = things to mark
learn-cells = filled cells
learn-unsound = the starter made from it might not open: { $fault }
learn-unsound-hint = make the starter yourself, and give it with the solution (in a terminal: --starter)
learn-nothing-stripped = it has no visible formula, rule, chart or other work that could be taken out for pupils to do
learn-nothing-stripped-hint = give the solved file, not the starter; to mark data, order or formatting, give your own starter too or let pupils start from an empty file (in a terminal: --starter FILE or --blank)
learn-nothing-teacher = it differs from the starter in nothing that could be marked
learn-nothing-blank = it holds nothing that could be marked
learn-nothing-hint = check that this is the solved file
learn-note-in-starter = “{ $title }” is no criterion, because the starter already meets it
learn-note-unjudged = “{ $title }” is left to a person: { $cause }
learn-note-uncounted = these differ too, but look unintended and earn no points until you count them: { $titles }
learn-note-given = treated as given, and left in the starter: { $things }. To mark these too, give your own starter or let pupils start from an empty file (in a terminal: --starter FILE, or --blank)
learn-note-same-data = every pupil gets the same data, because what is sorted, filtered, typed, pasted or summed up in a pivot table would not follow other data
learn-given-data = the data and headings
learn-given-order = the order of rows
learn-given-formats = formatting
learn-given-tables = tables
learn-given-names = names of ranges
learn-given-extras = pictures, notes and links
learn-given-helpers = hidden formulas
learn-given-settings = the settings of sheets and pages
learn-chance = its results depend on chance
learn-rule-behaviour = Your teacher will open the file and try it. Any method that meets a requirement earns its points.

## The task file

criterion-id-taken = a criterion cannot have the id `{ $id }`, which is empty or taken
criterion-no-kind = the task has no criterion `{ $id }` to reword, and this one has no `kind`
criterion-manual-hint = a criterion that you mark yourself has an id of its own and `kind = "manual"`
criterion-unknown = the task has no criterion `{ $id }`
criterion-blank = a title or a requirement cannot be empty
criterion-manual = a person marks this
criterion-manual-note = To add a criterion that you mark yourself, write [[task.data.criterion]] with id, title, requirement, points and kind = "manual".
