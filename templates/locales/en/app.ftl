# Jobs.

stage-collecting = collecting
stage-opening = opening
stage-marking = marking
stage-writing = writing
stage-packing = packing
job-cancelled = cancelled; nothing was changed
seed-fresh = seed { $seed } (repeat with --seed { $seed })
seed-stored = seed { $seed }, as in task.toml (another --seed draws anew)
scratch-unusable = the temporary folder cannot be used: { $detail }
scratch-unusable-hint = free some space on its disk
path-is-file = this is a file
file-not-ours = the file was not written by ludoffice, or has been edited since
encoding-unknown = name an encoding such as utf-8, windows-1251, cp866, koi8-u or utf-16le
game-unknown = there is no game `{ $name }`
game-unknown-hint = the games are { $names }

# Options.

option-no-choice = choose one of: { $choices }
option-out-of-range = give a whole number from { $min } to { $max }
option-no-number = give a whole number
option-wrong-kind = it takes another kind of value
option-excluded = it cannot be used with --{ $other }
option-requires = it needs --{ $other }
option-folder-empty = the folder holds no suitable files
option-folder-empty-hint = their names end in .{ $extensions }
options-refused = { $detail }
options-beside-task-file = the task file holds its own data, so the data options are ignored: { $options }
options-unused = { $options } { $count ->
    [one] has no effect here, and is
    *[other] have no effect here, and are
    } ignored
task-option-board = Minesweeper's board or Fifteen's layout: a file, or the rows with / between them
task-option-questions = First Million's question files
task-option-ladder = First Million's fifteen prizes
task-option-teams = The football teams and their ratings
task-option-puzzle = Sudoku's puzzle: a file, or the rows with / between them
task-option-level = The level of Sudoku or Minesweeper

# Making games.

make-either = { $one } or { $other }
make-no-format = { $game } is not made as .{ $extension }
make-no-format-hint = end the name with { $known }
make-no-edition = there is no edition `{ $file }`
make-no-edition-hint = name a game and a format, as in sudoku.xlsx
make-not-ours-hint = choose another name with -o, or replace it with --force

# Packing.

place-variant = the variant of { $pupil }
pack-proving-some = checking { $proved } of { $total } variants (--check-all checks each)
pack-not-ours-hint = choose another folder with -o, or replace it with --force
pack-same-path = two files of the pack would be named { $path }
pack-same-path-hint = change the task's `name`, or the pupil's `folder` in the manifest
pack-path-outside = { $path } would lie outside its folder of the pack
pack-path-outside-hint = use plain names for folders and files in the task file and its manifest
pack-refused = the pack was not written, because { $why }
pack-refused-hint = mend the task's data or drop that criterion; if you changed neither, this is a fault in ludoffice, so please report it with the command that you ran
pack-solution-fails = its solution does not pass `{ $id }`: { $reason }
pack-starter-scores = its untouched starter earns points for `{ $id }`
pack-game-played = its untouched game reads as: { $summary }

# Checking.

roster-empty = no pupils were found
roster-empty-hint = put one name on each row, under a heading such as «Прізвище та ім'я» or «Name»
check-no-works = no pupil's work was found
check-no-works-hint = name the files, or a folder or .zip that holds them
check-not-ours-hint = move it away, choose another folder with -o, or replace it with --force
report-gaps = the template { $template } must have { $count } gaps
report-broken = a template of the report is broken: { $detail }
export-unwritable = the CSV cannot be written: { $detail }
moodle-no-columns = the columns «Identifier» and «Grade» («Ідентифікатор» and «Оцінка») were not found
moodle-no-columns-hint = use the CSV that Moodle's «Download grading worksheet» gives
moodle-no-grade-provisional = Moodle's worksheet has no grade for those whose mark awaits review: { $names }
moodle-no-grade-unlisted = Moodle's worksheet has no grade for those whom it does not list: { $names }
moodle-no-grade-unscaled = Moodle's worksheet has no grade for those whose row has no number under «Maximum grade»: { $names }
moodle-feedback-partial = moodle-feedback.zip leaves out { $count } pupil(s) whose number in Moodle is unknown; check Moodle's own download, or add --moodle-worksheet
moodle-feedback-unwritable = the feedback cannot be zipped: { $detail }
check-no-names = there are no names to join to the codes
check-no-names-hint = add --roster with the list that has both the codes and the names
check-files-gone = the files of these pupils are no longer there, and their rows are kept (delete a row in the protocol to drop it): { $names }
check-works-replaced = a file from another place has replaced the earlier work of: { $names }; the earlier protocol is in backups

# Folders of results and packs.

path-is-file-hint = name a folder with -o
folder-busy = another run is writing to { $folder }; waiting for it to end
results-fresh = starting over; the earlier results have moved to { $backup }
results-other-task = the folder held the results of another task; they have moved to { $backup }
results-fewer-tasks = some of the earlier tasks are not in this round; the whole of the earlier results is in { $backup }
results-not-merged = the earlier protocol was not merged; it is kept in { $backup }
results-without-reasons = some earlier works were not found, so their pages now show only points; the earlier pages are in { $backup }
results-absent = the folder holds no results that this release has checked
results-absent-hint = check the works into it first
results-damaged = the stored results are damaged
results-too-new = the results were written by a later release
results-damaged-hint = upgrade ludoffice, or move the folder .ludoffice-results away and check all the works again; the protocol keeps the corrections
decision-no-row = the results have no such row
decision-no-criterion = the task has no such criterion
decision-stale-hint = the results have changed, so open them again
decision-out-of-range = give a number from { $least } to { $most }
decision-too-long = the text is longer than { $limit } characters; shorten it
pack-recovered = an interrupted run had left the pack in { $folder } unfinished; it has been recovered
pack-backed-up = the earlier pack had other tasks or data; mark the works on it with { $path }
pack-renamed = { $pupil } keeps the variant that was issued to { $former }
pack-kept-variants = kept the variants of { $count } earlier pupil(s) who are not in this roster

# Rosters.

roster-title = Roster
roster-name = Full name
roster-read = read { $count } { $count ->
    [one] pupil
    *[other] pupils
    } from the roster
roster-read-coded = read { $count } { $count ->
    [one] pupil
    *[other] pupils
    } from the roster, known by code
roster-skipped = skipped { $place }: { $text }
roster-skipped-too = also skipped { $places }
roster-two-columns = the columns «{ $one }» and «{ $other }» could both be meant
roster-two-columns-hint = delete or rename the one that is not the pupils'
roster-no-code = { $name } has no code
roster-same-code = the code { $code } is also in { $first }
roster-code-hint = give every participant a code of their own
