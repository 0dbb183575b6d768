# Fifteen, and the limits of the document player.

document-too-deep = the document nests its fields or tables more than { $limit } deep
document-too-many-controls = the document has more than { $limit } content controls
document-too-much-work = the document's fields take too long to update

fifteen-title = Fifteen
fifteen-left = left
fifteen-down = down
fifteen-up = up
fifteen-right = right
fifteen-restart = restart

## The page. After changing a status, run templates/fonts/build.py.

fifteen-status-playing = Put the tiles in order
fifteen-status-solved = Solved. Well done!
fifteen-status-invalid = Invalid layout: use every tile once
fifteen-status-unsolvable = This layout cannot be solved
fifteen-page-instruction = To move X, click an arrow, then press Ctrl+A and F9 (in LibreOffice, only F9).
fifteen-page-moves = Moves:
fifteen-page-set-up = Starting layout
fifteen-page-set-up-note = Type 1–9, A–F and X in any order, then press the same keys to start a new game.
fifteen-page-entry = Tile { $cell }
fifteen-page-goal = The goal: 1 2 3 4 / 5 6 7 8 / 9 A B C / D E F X.
fifteen-page-small-print = One arrow for each F9. In Word, Select All and Update Field are also on the Quick Access Toolbar.
fifteen-starter-note = Build the game below this line. Your starting layout, row by row: { $layout }.

## Criteria

fifteen-table-title = Table
fifteen-table-requirement = The board is a 4×4 table that holds 1 to 9, A to F, and X for the gap, once each.
fifteen-any-layout-title = Any layout
fifteen-any-layout-requirement = The player can type the sixteen characters in any order, and the game goes on from that layout, even if it cannot be solved.
fifteen-move-left-title = Left
fifteen-move-left-requirement = The left arrow swaps X with its neighbour on the left.
fifteen-move-down-title = Down
fifteen-move-down-requirement = The down arrow swaps X with its neighbour below.
fifteen-move-up-title = Up
fifteen-move-up-requirement = The up arrow swaps X with its neighbour above.
fifteen-move-right-title = Right
fifteen-move-right-requirement = The right arrow swaps X with its neighbour on the right.
fifteen-edges-title = Edges
fifteen-edges-requirement = A move that would take X off the board changes nothing and shows no message.
fifteen-many-moves-title = Many moves
fifteen-many-moves-requirement = Any number of moves can be made, in any order.
fifteen-arrows-title = Arrows
fifteen-arrows-requirement = The four arrows stand in the order left, down, up, right, on the document's Quick Access Toolbar or on the page.

## Reasons

fifteen-wrong-board = { $what } the board should be { $expected }, but it is { $seen }
fifteen-after-move = after a move { $direction }
fifteen-after-move-number = after move { $number } ({ $direction })
fifteen-after-impossible = after an impossible move { $direction }
fifteen-after-typing = after the layout is typed
fifteen-after-update = after an update with no click
fifteen-after-restart = after a restart
fifteen-no-table = the document has no 4×4 table
fifteen-tiles-missing = the 4×4 table lacks { $tiles }
fifteen-drawn = the document has no 4×4 table, but it has pictures or objects that the checker cannot read
fifteen-board-unfound = the document has fields that compute, but no 4×4 table that shows them; try the moves in Word
fifteen-nothing-moves = the document has neither macros nor fields that move the tiles
fifteen-macros-lost = the buttons call macros that are not in the file; a document with macros has to be saved as .docm
fifteen-macros = macros are never run, so try this in Word. Table: { $table }. Buttons: { $buttons }. Macros: { $macros }
fifteen-none-found = none found
fifteen-objects = the document has ActiveX controls or embedded objects, which the checker cannot operate; try this in Word
fifteen-keys-unfound = fields compute the board, but the checker found no way to make a move; try this in Word
fifteen-set-up-unfound = the checker found no place to type a layout; see whether it is typed into the codes of SET fields
fifteen-no-set-up = there is no place to type a layout
fifteen-no-arrow = there is no arrow for a move { $direction }
fifteen-no-move-works = no move works
fifteen-unreached = the arrows that work cannot bring X to where this could be tried
fifteen-too-few-arrows = too few arrows work for a long game
fifteen-edge-message = an impossible move { $direction } shows a message: “{ $message }”
fifteen-arrows-order = the arrows should be ← ↓ ↑ →, but they are { $found }
fifteen-arrows-few = there should be four arrows, ← ↓ ↑ →, but there are only { $found }
fifteen-arrows-none = there are no arrows to press, either on the page or on a toolbar saved in this document
fifteen-arrows-unread = the checker cannot tell whether there are four arrows in the right order; look in Word. Buttons: { $buttons }
fifteen-line-missing = the page should say “{ $line }”
fifteen-update-changes = an update with no click changes the page
fifteen-workings-show = the workings can be seen
fifteen-toolbar-lacks = the toolbar lacks the command { $command }
fifteen-progress = tiles in place: { $count } of 15
fifteen-progress-solved = solved
fifteen-progress-retyped = the starting layout has been changed
fifteen-progress-broken = the board has been damaged

## The statement

fifteen-statement-story = Fifteen numbered tiles lie in a square box, and one place is free. A tile next to the gap can slide into it, and nothing may be lifted out. People have been trying to put the tiles in order since the nineteenth century. The school's puzzle club has lost its box, and the only program on its computer is a word processor.
fifteen-statement-task = Make a Word document in which the club can play. You may start from the layout shown below; the game will be tried on others too.
fifteen-statement-own = Your starting layout
fifteen-statement-goal = The solved puzzle
fifteen-statement-rules = Rules of the game
fifteen-statement-board = The board is a table of four rows and four columns. The tiles are the digits 1 to 9 and the letters A to F. The letter X marks the gap.
fifteen-statement-arrows = There are four arrows: left, down, up and right. An arrow swaps X with the neighbour that it points to.
fifteen-statement-edges = If X has no neighbour on that side, nothing happens.
fifteen-statement-any = Before a game, the player may type the characters in any order. The document need not check whether that layout can be solved.
fifteen-statement-means = The arrows may stand on the page or on the Quick Access Toolbar; a toolbar must be saved for this document, not for all documents. If your game runs on fields, a move may take a click and then an update of all fields (Ctrl+A, F9), and the layout may be typed in a second table.
fifteen-statement-example = Example: four moves
fifteen-statement-example-moves = The player presses down, right, up and left. X comes back to its cell, and three tiles have changed places.
fifteen-statement-example-edge = Here X is in the first column, so a move left is impossible.
fifteen-figure-before = At the start
fifteen-figure-swap = { $arrow } swaps X and { $tile }
fifteen-figure-edge = { $arrow } changes nothing

## For the jury

fifteen-walk-idea = The reference solution has no macros. A table of formula fields comes before the board, beyond the right edge of the page, in white one-point text. Ctrl+A and F9 update its fields from top to bottom, and one such pass makes one move. To study it, press Ctrl+G, go to the bookmark in_word, set the table’s indent to 0, clear its row height, enlarge and colour the style Workings, and press Alt+F9. Its formulas use cell addresses where those below use names.
fifteen-walk-memory = The tiles are the numbers 1 to 15, and the gap is 16. Every new value has a bookmark. A field that stands earlier reads that bookmark before it is updated, and so gets the value of the pass before. That is the document's memory.
fifteen-walk-clicks = Each arrow is a check box whose two characters are a filled and a hollow arrow. If exactly one box differs from what is remembered, that is the move; so an extra update moves nothing. With the cells numbered 0 to 15, the gap's target is:
fifteen-walk-swap = At an edge a comparison gives 0, and the target is the gap itself. The mover is the tile at the target. Each cell, here cell 5, gains or loses the difference between the mover and the gap:
fifteen-walk-board = The board shows each number as one hexadecimal digit:
fifteen-walk-set-up = IF fields turn the typed characters into numbers. The layout is valid when the sixteen powers of two add up to 131070. It can be solved when its inversions, with the gap counted as 16, and the gap's distance from its corner make an even sum. A changed layout replaces the remembered one.
fifteen-walk-macros = Pupils may use recorded macros instead. The checker does not run them: it judges the table and the arrows, shows the macros' text, and leaves the other criteria to the jury. Where it finds code that no recorder writes, the jury also decides whether the work is admitted. Open such a file only on a computer with nothing to lose, repeat the statement's example, and then try each arrow at its edge.
fifteen-key-layout = Starting layout: { $layout }.
fifteen-key-move = First move
fifteen-key-board = The board after it
fifteen-key-solution = A shortest solution (moves: { $count }): { $moves }
fifteen-key-unsolvable = This layout cannot be solved, but the moves must work on it.
fifteen-hand-written = only recorded macros are allowed, and no recorder writes the line “{ $line }”; a person must decide. The macros:
    { $text }
fifteen-with-macro-text = { $reason }. The macros' text:
    { $text }
fifteen-statement-macros = Recorded macros are allowed (View → Macros → Record Macro). VBA written by hand, such as conditions, loops and variables, is forbidden, and scores 0 for this task. The jury reads your macros and tries them by hand.
fifteen-statement-edge-heading = Example: an impossible move
