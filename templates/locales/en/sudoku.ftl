## In the workbook

sudoku-title = Sudoku
sudoku-rules = Fill the grid with the digits 1 to 9 so that none repeats in any row, column or 3×3 box.
sudoku-level = Level: { $level }
sudoku-mode-set-up = Set-up
sudoku-mode-play = Play
sudoku-refusal = Givens cannot be changed. Type a digit from 1 to 9 into a free cell.
sudoku-status-set-up = Type the givens, then choose Play
sudoku-status-set-up-clash = The givens repeat a digit
sudoku-status-left = Cells left to fill:
sudoku-status-clash = Digits repeat: mend the underlined ones
sudoku-status-tampered = A given was changed: put it back (Ctrl+Z)
sudoku-status-won = Well done! The Sudoku is solved
sudoku-legend-given = given
sudoku-legend-digit = your digit
sudoku-legend-clash = repeat
sudoku-switch-by-hand = If the buttons do not work, type { $play } (play) or { $set_up } (set-up) into the cell { $cell }.
sudoku-iteration-warning = Iterative calculation is off, so the game cannot remember its givens. Turn it on: File → Options → Formulas → Enable iterative calculation.
sudoku-progress = { $right } of { $total } cells are filled in rightly

## Criteria

sudoku-switch-title = Mode switch
sudoku-switch-requirement = A control above the grid (option buttons, a check box or a drop-down list) changes between the modes Set-up and Play.
sudoku-givens-grey-title = Grey givens
sudoku-givens-grey-requirement = Cells whose digits are typed in set-up mode get a grey fill, and empty cells do not.
sudoku-givens-kept-title = Givens remembered
sudoku-givens-kept-requirement = In play mode the givens stay grey, and the digits that the player types do not turn grey.
sudoku-conflict-row-title = Repeat in a row
sudoku-conflict-row-requirement = In play mode each of the player's digits that repeats in its row turns red (its font or its fill), whether it repeats a given or another of the player's digits.
sudoku-conflict-column-title = Repeat in a column
sudoku-conflict-column-requirement = Likewise, each of the player's digits that repeats in its column turns red.
sudoku-conflict-box-title = Repeat in a box
sudoku-conflict-box-requirement = Likewise, each of the player's digits that repeats in its 3×3 box turns red.
sudoku-no-false-alarm-title = No false alarms
sudoku-no-false-alarm-requirement = Empty cells and digits that do not repeat are never red, and the red goes as soon as a repeat is mended.
sudoku-givens-not-red-title = Givens never red
sudoku-givens-not-red-requirement = Givens never turn red, even when one of the player's digits repeats them.
sudoku-givens-locked-title = Givens locked
sudoku-givens-locked-requirement = In play mode, typing another digit over a given is refused with an error message, while free cells accept digits.
sudoku-win-title = Win
sudoku-win-requirement = When the grid is full and nothing repeats, the player's digits take on a distinct look that they never had before.
sudoku-hidden-title = Workings hidden
sudoku-hidden-requirement = No working value can be seen, the switch's linked cell included, and the workbook has only one visible sheet.
sudoku-protected-title = Sheet protected
sudoku-protected-requirement = Only the grid and the switch, with its linked cell, can be edited.

## Reasons

sudoku-switch-missing = there is no control, and no cell, that changes the mode
sudoku-switch-dead = the controls on the sheet do not change how the grid behaves
sudoku-switch-typed = the mode changes only by typing into { $cell }; no control changes it
sudoku-switch-locked = the switch does not work: its cell { $cell } is locked on a protected sheet
sudoku-switch-misplaced = the switch is at { $cell }, not above the grid
sudoku-given-not-grey = { $cell } should be grey: its digit was typed in set-up mode
sudoku-empty-grey = { $cell } is empty, so it should not be grey
sudoku-given-forgotten = { $cell } should stay grey in play mode: it is a given
sudoku-move-grey = { $cell } should not be grey: its digit was typed in play mode
sudoku-iteration-off = { $cell } refers to itself while iterative calculation is off in the workbook, so Excel reports a circular reference and does not calculate it
sudoku-not-red = { $cell } should be red: { $digit } is also in { $other }
sudoku-pink = repeats turn pink; a person must decide whether that counts as red
sudoku-never-red = no repeat ever turns red, so there is nothing for this criterion to guard
sudoku-empty-red = { $cell } is empty, so it should not be red
sudoku-digit-red = { $cell } should not be red: its digit does not repeat
sudoku-still-red = { $cell } stays red after the repeat is mended
sudoku-given-red = { $cell } is a given, so it should not be red
sudoku-given-overwritten = { $cell } holds the given { $given }, but accepted { $digit }
sudoku-given-only-warned = { $cell } holds the given { $given }, but only warns and then accepts { $digit }
sudoku-free-refused = { $cell } is free, but refused { $digit }
sudoku-set-up-refused = { $cell } may refuse a digit in set-up mode: it depends on whether Excel calculates helper cells before it validates
sudoku-win-missing = the grid is solved, but the player's digit in { $cell } has no distinct look
sudoku-win-unfilled = { $cell } has the winning look, but the grid is not full
sudoku-win-invalid = { $cell } has the winning look, but the grid is filled in wrongly
sudoku-nothing-to-hide = nothing of the game works, so there are no workings to hide
sudoku-second-sheet = there is a second visible sheet, “{ $name }”
sudoku-linked-visible = the linked cell { $cell } can be seen: “{ $text }”
sudoku-linked-under-control = the linked cell { $cell } shows “{ $text }” under a control; a person must decide whether it can be seen
sudoku-apart-visible = { $cell } shows “{ $text }”, which is calculated apart from the game; a person must decide whether it had to be hidden
sudoku-working-visible = { $cell } shows the working value “{ $text }”
sudoku-controls-dropped = the program that saved the file may have dropped its form controls
sudoku-unprotected = the sheet is not protected: { $cell }, for one, can be edited
sudoku-cell-open = { $cell } can be edited, but it is neither in the grid nor the switch
sudoku-grid-locked = { $cell } of the grid is locked, so the protected sheet cannot be played
sudoku-takes-non-digit = { $cell } accepted something that is not a digit from 1 to 9
sudoku-tampering-unmarked = the given in { $cell } was deleted or pasted over, but is not marked
sudoku-warning-shown = iterative calculation is off, or { $cell } shows the warning that it is

## The statement

sudoku-story = The school's puzzle club solves a Sudoku every week. On paper a slip is often noticed only at the very end, when it is too late to mend. Build the club a spreadsheet that takes any puzzle, shows the player each repeat at once, and keeps the givens safe.
sudoku-rules-heading = Rules of the game
sudoku-statement-rules = A Sudoku grid has 9 rows and 9 columns, and is divided into nine 3×3 boxes. Some cells are filled in beforehand: these are the givens. The player fills the other cells with the digits 1 to 9 so that no digit repeats in any row, column or box.
sudoku-statement-modes = The grid is already ruled in the starter file, in the range { $grid }. Your spreadsheet must work in two modes:
sudoku-statement-set-up = Set-up: the givens are typed into the grid, and their cells turn grey;
sudoku-statement-play = Play: the player fills the free cells, while the spreadsheet marks repeats, guards the givens and shows the win.
sudoku-statement-any-puzzle = The shades, the message's words and the winning look are yours to choose. Your work will be tried on other puzzles, so it must not depend on the one shown. To try it yourself, use the four puzzles in { $file }, which also has their solutions; you need not solve them.
sudoku-figure-set-up = The givens have been typed
sudoku-figure-conflict = Play: a digit repeats
sudoku-figure-win = The win

## The jury's walk-through

sudoku-walk-opening = A formula cannot know when a digit was typed, so the givens have to be remembered. A cell that refers to itself does that, and for this the workbook has iterative calculation on. The workings are in hidden columns to the right of the grid.
sudoku-walk-mode = The option buttons write their number to { $switch }, which a number format hides. { $area } is 1 in set-up mode:
sudoku-walk-input = { $area } repeats the grid as numbers: 0 for an empty cell, and −1 for anything that is not a digit. INDEX survives the player's cutting and pasting:
sudoku-walk-memory = { $area } is the memory. In set-up mode it copies the grid, and in play mode each cell keeps its own value:
sudoku-walk-given = { $area } holds the givens: from the memory or, until set-up mode has been used, from a copy of the opening puzzle:
sudoku-walk-clash = { $area } marks the repeats. A digit that does not repeat is counted exactly three times, once each in its row, column and box:
sudoku-walk-won = { $area } is 1 in play mode when no given has been changed, nothing repeats and no cell is empty:
sudoku-walk-colours = Four conditional formats give the colours, and the first true one decides: a changed given, a given, a repeat, the win. Givens come before repeats, so they never turn red:
sudoku-walk-validation = Data validation in the Stop style takes only digits, and refuses to change a given during play:
sudoku-walk-protection = Last, the grid and the linked cell are unlocked, the working columns are hidden, and the sheet is protected without a password.
sudoku-figure-refusal = The error message when the player types over a given
sudoku-always-grey = { $cell } is just as grey when it is empty, so its given does not stand out
