# Minesweeper.

minesweeper-title = Minesweeper
minesweeper-cell = row { $row }, column { $column }
minesweeper-field = { $width }×{ $height }, { $mines } { $mines ->
        [one] mine
       *[other] mines
    }
minesweeper-level-easy = Easy
minesweeper-level-medium = Medium
minesweeper-level-hard = Hard
minesweeper-lost = You lost!
minesweeper-won = You won!
minesweeper-restart = Restart
minesweeper-new-game = New game
minesweeper-start-hint = Begin at the cell marked ✓.

## The deck

minesweeper-levels = Levels
minesweeper-choose-level = Choose a level
minesweeper-press-f5 = F5 starts the game, Esc ends it
minesweeper-deck-rules =
    Open every cell that has no mine. A digit counts the mines in the eight cells round it.
    Begin at the cell marked ✓, and you will never have to guess.
minesweeper-deck-hint = Click a cell to open it. Clicks on its lower edge set a flag, then “?”, then clear the mark.
minesweeper-alt-open = Open { $cell }
minesweeper-alt-mark = Mark { $cell }
minesweeper-catcher = Takes stray clicks

## The workbook

minesweeper-sheet-rules = { $field }. Type your moves in the right-hand grid: 1 or x opens a cell, 2 or f sets a flag, 3 or ? sets a question mark, and Delete removes a mark. A digit on the board counts the mines round it.
minesweeper-sheet-game = Game (1–{ $count })
minesweeper-sheet-mines-left = Mines left
minesweeper-sheet-time = Time
minesweeper-sheet-then-delete = click, then Delete
minesweeper-sheet-to-open = Cells to open:
minesweeper-sheet-board = Board
minesweeper-sheet-moves = Your moves
minesweeper-sheet-refusal = Type 1 to open, 2 for a flag or 3 for a question mark. To open a marked cell, delete its mark first. When the game is over, click “Restart” and press Delete.
minesweeper-sheet-game-refusal = First click “Restart” and press Delete. Then type a whole number from 1 to { $count }.
minesweeper-sheet-iteration = The game needs iterative calculation. Switch it on in File > Options > Formulas, or close all workbooks and open this one first.
minesweeper-progress-won = won in { $time }
minesweeper-progress-lost = lost, with { $opened } of { $safe } cells open
minesweeper-progress-playing = { $opened } of { $safe } cells open
minesweeper-not-resumed = the game or its time is not as it was after saving and opening

## The criteria

minesweeper-covered-title = Closed board
minesweeper-covered-requirement = When the game begins, every cell is closed.
minesweeper-numbers-title = Digits
minesweeper-numbers-requirement = A click on a safe cell opens it and shows how many of its eight neighbours are mines. Nothing opens that should not.
minesweeper-flood-title = Empty regions
minesweeper-flood-requirement = A click on a cell with no mine next to it opens its whole empty region, together with the digits round that region.
minesweeper-mines-shown-title = All mines
minesweeper-mines-shown-requirement = A click on any mine shows all the mines.
minesweeper-lose-message-title = Loss message
minesweeper-lose-message-requirement = A click on any mine shows the message “You lost!”, which is not visible before.
minesweeper-restart-title = Restart
minesweeper-restart-requirement = The button “Restart” closes the board again, at any moment and any number of times.
minesweeper-stray-clicks-title = Stray clicks
minesweeper-stray-clicks-requirement = Clicks on open cells and outside the board change nothing.

## Reasons

minesweeper-face-closed = a closed cell
minesweeper-face-flag = a flag
minesweeper-face-question = a question mark
minesweeper-face-digit = { $digit }
minesweeper-face-blank = an empty cell
minesweeper-face-mine = a mine
minesweeper-face-unclear = a drawing
minesweeper-face-absent = nothing
minesweeper-no-board = no slide has a board of { $size } cells
minesweeper-board-unclear = a board of { $size } cells could not be made out; a person must play the deck
minesweeper-board-unreached = no way from the first slide to the board was found; a person must play the deck
minesweeper-nothing-opens = no click opens any cell
minesweeper-open-at-start = the cell in { $cell } is open at the start
minesweeper-does-not-open = a click on { $clicked } does not open it
minesweeper-opens-too-much = a click on { $clicked } also opens { $cell }
minesweeper-closes-again = a click on { $clicked } hides { $cell }
minesweeper-wrong-face = the cell in { $cell } shows { $seen }, but should show { $right }
minesweeper-digit-unclear = the digit in { $cell } is a picture or a drawing; a person must read the digits
minesweeper-flood-misses = a click on { $clicked } should also open { $cell }
minesweeper-mine-hidden = a click on the mine in { $clicked } does not show the mine in { $cell }
minesweeper-mines-unclear = a click on the mine in { $clicked } shows one large picture; a person must see whether all mines are in it
minesweeper-message-at-start = “You lost!” is visible before the first click
minesweeper-message-too-soon = a click on the safe cell in { $clicked } shows “You lost!”
minesweeper-no-message = a click on the mine in { $clicked } does not show “You lost!”
minesweeper-message-unclear = a click on a mine shows a picture; a person must see whether it says “You lost!”
minesweeper-no-restart = there is no “Restart” button in sight
minesweeper-restart-misses = after “Restart” the cell in { $cell } is still open
minesweeper-restart-leaves = “Restart” does not lead back to the board
minesweeper-restart-keeps-message = after “Restart” the message “You lost!” is still visible
minesweeper-restart-stuck = after “Restart” a click on { $clicked } no longer does what it did in the first game
minesweeper-stray-open = a click on the open cell in { $cell } changes the board or leaves it
minesweeper-stray-outside = a click outside the board changes the board or leaves it
minesweeper-differs = the cell in { $cell } shows { $seen }, but by the rules it shows { $right }
minesweeper-wrong-ending = the message of a win or a loss disagrees with the rules
minesweeper-no-start = the safe starting cell is not marked as it should be
minesweeper-needs-guess = the board cannot be cleared from its starting cell without guessing
minesweeper-wrong-time = the timer does not count a pause of { $seconds } seconds as it should
minesweeper-wrong-count = a layout has { $found } mines instead of { $mines }
minesweeper-same-layout = game { $number } has the same layout as the one before it
minesweeper-no-button = there is no button “{ $caption }”

## The statement

minesweeper-statement-story = The school library wants a game of logic for the breaks. On its computers no program may be installed and no macro may run, but they do have PowerPoint. Your task is to turn a presentation into a working game of Minesweeper.
minesweeper-statement-rules = Rules of the game
minesweeper-rule-digit = Mines are hidden under some cells of the board. A safe cell, once opened, shows how many of the cells that touch it by a side or a corner hold mines.
minesweeper-rule-flood = A safe cell with no mine next to it is empty. Opening it opens all its neighbours, and goes on from each neighbour that is empty too.
minesweeper-rule-mine = Opening a mine loses the game: all the mines are shown, with the message “You lost!”.
minesweeper-rule-restart = The button “Restart” begins the game again on the same board.
minesweeper-statement-task = Build the game on a board of { $width } columns and { $height } rows. The file board.txt gives the places of the mines, { $mines } in all: * is a mine and a dot is a safe cell. The figures show this board at the start and after each kind of first move, with the clicked cell framed.
minesweeper-statement-notes = The look of the game is up to you. You may use the picture mine.png for the mines, but type the digits as text. The game is played with the mouse in a slide show started from the first slide. Flags, a timer, a message for a win and stopping the moves after a loss are optional, and earn no points.
minesweeper-figure-start = The start
minesweeper-figure-digit = A digit
minesweeper-figure-flood = An empty region
minesweeper-figure-mine = A mine
minesweeper-figure-solved = The board with every cell open

## The walk-through

minesweeper-walkthrough-layers = The board has two layers. Below are the covers, one for each cell. Above them are the open faces, which stay invisible because the first effect of each is an entrance.
minesweeper-walkthrough-digits = A digit's cover is the trigger that shows its open cell and hides the cover.
minesweeper-walkthrough-floods = The faces of each empty region and of the digits round it form one group. Every empty cell of the region triggers that group, so a flood takes one effect.
minesweeper-walkthrough-mines = All the mines form another group, which each mine's cover shows while it uncovers the message. A clear rectangle appears with them and takes any further clicks.
minesweeper-walkthrough-restart = “Restart” links to the slide before the board, which advances after 0 seconds. PowerPoint starts a slide's animations afresh when it advances to it, but not when a link returns to it.
minesweeper-walkthrough-strays = Advancing on a click is switched off and the show runs in kiosk mode, so stray clicks do nothing.
minesweeper-walkthrough-extras = The flags, the timer and the win message of the solution are not part of the task.
minesweeper-walkthrough-other-ways = Other designs earn the same points: covers that exit from over a table of digits, a separate slide for the loss, or a restart button that triggers the covers' entrance. Only what the show does is marked.
minesweeper-plays-after-win = after the win the timer runs on, or the game can still be lost
