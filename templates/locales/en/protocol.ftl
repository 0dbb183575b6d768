# Reading a protocol back.

protocol-place-sheet = sheet «{ $sheet }»
protocol-place-cell = cell { $cell }
protocol-the-sheet = the sheet «{ $sheet }»
protocol-the-cell = the cell { $cell } of «{ $sheet }»
protocol-not-ours = this is not a protocol that ludoffice wrote
protocol-too-new = the protocol has format { $format }, and this release reads up to { $known }
protocol-record-changed = its hidden sheet has been changed
protocol-sheet-deleted = the sheet for `{ $task }`, or its row of small ids, has been deleted
protocol-bad-cell = «{ $typed }» cannot stand here
protocol-bad-cell-hint = { $remedy }, or clear the cell; words go in the jury's comment
protocol-type-gate = choose yes or no
protocol-type-mark = type a mark from 1 to 12
protocol-type-points = type the points as a number
protocol-saved-meanwhile = it was saved while the check was running, and has been left as it is
protocol-saved-meanwhile-hint = close it and run the same command again
protocol-open = protocol.xlsx seems to be open; what is not saved there was not read
protocol-ods = protocol.ods was not read; save corrections as protocol.xlsx
protocol-stray = { $place } in protocol.xlsx is outside the table and is not carried over; it is kept in backups
protocol-unreadable-hint = choose another folder with -o, or add --fresh or --force to move it to the backups and start over
protocol-other-task = protocol.xlsx holds corrections for a task that these results do not have; it is kept in backups
protocol-type-rank = type the rank as a whole number
protocol-own-formula = the formula ={ $formula } is not the checker's, and cannot be carried over
protocol-own-formula-hint = type its result as a number, or clear the cell
protocol-computed-hint = this cell is worked out from the others, so clear it; words go in the jury's comment
protocol-loose-note = the note on this cell belongs to no pupil, and cannot be carried over
protocol-loose-note-hint = move it to a cell in a pupil's row, or delete it
protocol-maximum-changed = a maximum has been retyped
protocol-maximum-changed-hint = put it back, and change the points in task.toml
protocol-unknown-row = the row of «{ $pupil }» has points, but is none of those that the checker wrote
protocol-unknown-row-hint = delete the row; to add a pupil, add them to the roster and type their points after the next check
protocol-whose-row = this row may be that of «{ $one }» or that of «{ $other }»
protocol-whose-row-hint = undo the sorting or retyping, and sort with the buttons in the headings, which move whole rows
protocol-misnamed = in protocol.xlsx the row of «{ $pupil }» bore the name «{ $typed }»; retyping a name moves no marks, so the names are put back
protocol-row-twice = «{ $pupil }» also has row { $row }
protocol-row-twice-hint = delete one of the two rows
protocol-rows-deleted = rows with corrections were deleted from protocol.xlsx, so those are now only in backups: { $names }
protocol-appeals-deleted = the sheet of appeals, or its row of small ids, has been deleted

# Appeals.

appeals = Appeals
appeals-hint = Fill in a row for each criterion that was appealed, and check again. The points follow, and the answer reaches the participant's page.
appeals-criterion = Criterion
appeals-before = Points before
appeals-after = Points after
appeals-answer = The jury's answer
appeals-no-pupil = «{ $typed }» names no one participant
appeals-no-criterion = «{ $typed }» names no one criterion
appeals-choose-hint = choose from the cell's list
appeals-no-points = this appeal has no points after it
appeals-no-points-hint = type them, also where they have not changed
appeals-twice = row { $row } has an appeal of the same participant and criterion
appeals-twice-hint = change that row instead
appeals-disagree = other points have been typed in this criterion's cell on the task's sheet
appeals-disagree-hint = make the two agree

# The final protocol.

final-title = Final protocol
final-draft-title = DRAFT protocol
final-draft-why = The points marked “?” await the jury, so the ranks and diplomas may change.
final-facts = Date: { $date }{ "\u2003" }Class: { $class }{ "\u2003" }Participants: { $count }{ "\u2003" }Most points: { $most }
final-code = Code
final-participant = Participant
final-school = School
final-class = Class
final-teacher = Teacher
final-diploma = Diploma
final-chair = Chair of the jury
final-members = Members of the jury
final-edited = final-protocol.docx had been edited, and is now { $backup }; the date, class and jury can be set in task.toml
