# Reading a protocol back.

protocol-place-sheet = sheet «{ $sheet }»
protocol-place-cell = cell { $cell }
protocol-the-sheet = the sheet «{ $sheet }»
protocol-the-cell = the cell { $cell } of «{ $sheet }»
protocol-not-ours = this is not a protocol that ludoffice wrote
protocol-too-new = the protocol has format { $format }, and this release reads up to { $known }
protocol-record-changed = its hidden sheet has been changed
protocol-sheet-deleted = the sheet for `{ $task }`, or its row of small ids, has been deleted
protocol-other-task = it holds corrections for `{ $task }`, which is not being checked
protocol-unreadable-hint = choose another folder with -o, or add --force to move it to the backups and start afresh
protocol-bad-cell = «{ $typed }» cannot stand here
protocol-bad-cell-hint = { $remedy }, or clear the cell; words go in the jury's comment
protocol-type-gate = choose yes or no
protocol-type-mark = type a mark from 1 to 12
protocol-type-points = type the points as a number
protocol-saved-meanwhile = it was saved while the check was running, and has been left as it is
protocol-saved-meanwhile-hint = close it and run the same command again
protocol-not-merged = the earlier protocol was not merged; it is kept in backups
protocol-open = protocol.xlsx seems to be open; what is not saved there was not read
protocol-ods = protocol.ods was not read; save corrections as protocol.xlsx
protocol-stray = { $place } in protocol.xlsx is outside the table and is not carried over; it is kept in backups
protocol-pupils-gone = { $count } of the earlier protocol's pupils have no file in this run, so their marks are now only in backups; name all of the class's files each time
