# Sudoku.

sudoku-maker = { sudoku-title }
sudoku-about = A Sudoku workbook that remembers its givens and marks conflicts (.xlsx)
sudoku-option-level = The hardest technique that the puzzle needs [default: medium]
sudoku-option-level-label = Level
sudoku-option-level-easy = There is always a cell with only one digit left
sudoku-option-level-easy-label = Easy
sudoku-option-level-medium = Needs a digit with only one place left in a row, column or box
sudoku-option-level-medium-label = Medium
sudoku-option-level-hard = Needs locked candidates, or naked or hidden pairs
sudoku-option-level-hard-label = Hard
sudoku-option-level-expert = Needs more than those: triples, wings, chains or trial
sudoku-option-level-expert-label = Expert
sudoku-option-puzzle = Your own puzzle: a file, or the rows with / between them
sudoku-option-puzzle-label = Your own puzzle
sudoku-option-blank = An empty grid that opens in set-up mode
sudoku-option-blank-label = Empty grid
sudoku-no-level = Sudoku has no level `{ $name }`
sudoku-no-level-hint = the levels are easy, medium, hard and expert

# Sets of Sudoku puzzles.

sudoku-set-maker = Sudoku to print
sudoku-set-about = Numbered Sudoku puzzles and their solutions, for printing (.docx, .xlsx or .txt)
sudoku-set-option-count = How many puzzles: up to 1000, or as text up to 1000000
sudoku-set-option-count-label = Puzzles
sudoku-set-option-level = The hardest technique that each puzzle needs
sudoku-set-option-level-label = Level
sudoku-set-option-level-easy = { sudoku-option-level-easy }
sudoku-set-option-level-easy-label = { sudoku-option-level-easy-label }
sudoku-set-option-level-medium = { sudoku-option-level-medium }
sudoku-set-option-level-medium-label = { sudoku-option-level-medium-label }
sudoku-set-option-level-hard = { sudoku-option-level-hard }
sudoku-set-option-level-hard-label = { sudoku-option-level-hard-label }
sudoku-set-option-level-expert = { sudoku-option-level-expert }
sudoku-set-option-level-expert-label = { sudoku-option-level-expert-label }
sudoku-set-too-long = a printed set holds up to { $limit } puzzles, not { $count }
sudoku-set-too-long-hint = make several sets, or write text with -o puzzles.txt

# Fifteen.

fifteen-maker = { fifteen-title }
fifteen-about = The Fifteen puzzle, as a Word document that also plays in LibreOffice Writer
fifteen-option-board = The layout, with X for the gap: a file, or the rows with / between them
fifteen-option-board-label = Your own layout
fifteen-option-shuffle = Draw a layout whose shortest solution has this many moves
fifteen-option-shuffle-label = Moves to solve
fifteen-make-unsolvable = the layout { $layout } is unsolvable: its moves work, but it cannot be solved until two tiles are swapped

# Minesweeper.

minesweeper-maker = { minesweeper-title }
minesweeper-about = Minesweeper as a PowerPoint deck or an Excel workbook; by default the player chooses the level
minesweeper-option-level = Make only this level
minesweeper-option-level-label = Level
minesweeper-option-level-easy = 9x9 with 10 mines
minesweeper-option-level-easy-label = Easy
minesweeper-option-level-medium = 16x16 with 40 mines
minesweeper-option-level-medium-label = Medium
minesweeper-option-level-hard = 30x16 with 99 mines
minesweeper-option-level-hard-label = Hard
minesweeper-option-size = A custom size, at most 30x24
minesweeper-option-size-label = Size
minesweeper-option-mines = The mines on a custom board, from 10 to W*H-(W+H)
minesweeper-option-mines-label = Mines
minesweeper-option-board = One fixed board: a file, or rows of . and * with / between them
minesweeper-option-board-label = Your own board
minesweeper-option-layouts = The layouts stored for each level [default: 3 in a deck, 20 in a workbook]
minesweeper-option-layouts-label = Layouts
minesweeper-option-no-timer = Leave out the timer; a workbook then needs no iterative calculation
minesweeper-option-no-timer-label = No timer
minesweeper-no-level = minesweeper has no level `{ $name }`
minesweeper-no-level-hint = the levels are easy, medium and hard
minesweeper-size-unread = write the width and the height, as in 12x10
minesweeper-layouts-range = { $count } layouts are out of range
minesweeper-layouts-range-hint = this edition stores from 1 to { $max } layouts for each level
minesweeper-layouts-ignored = --board gives one layout, so --layouts is ignored
minesweeper-too-dense = { $mines } mines on { $size } are too dense to avoid guessing: { $ordinary } of { $count } layouts are ordinary ones, with only the marked start safe
minesweeper-needs-board = minesweeper is marked against the board that the pupils were given
minesweeper-needs-board-hint = add --board FILE, or mark by the pack's task.toml
minesweeper-not-drawn = no board could be drawn

# First Million.

millionaire-maker = { millionaire-title }
millionaire-about = First Million, a quiz of fifteen questions with three lifelines (.pptx or .xlsx)
millionaire-option-questions = Question banks, or a folder of them: tables (.xlsx, .xlsb, .xls, .ods, .csv, Kahoot's template), Aiken, GIFT or dBASE [default: the built-in, model-written bank]
millionaire-option-questions-label = Your own questions
millionaire-option-ladder = Fifteen rising prizes; the fifth and the tenth are safe [default: 100 to 1000000]
millionaire-option-ladder-label = Prizes
millionaire-needs-questions = First Million is marked by its questions, and none were given
millionaire-needs-questions-hint = add --questions FILE, or name the task.toml of the pack
millionaire-data-range = `{ $key }` is { $value }
millionaire-data-range-hint = it is from 1 to { $limit }
millionaire-data-answers = a question needs exactly { $count } answers

# Football.

football-maker = { football-title }
football-about = A football tournament: pots, a draw, and four groups with their tables (.xlsx)
football-option-teams = Sixteen teams with their ratings, in a spreadsheet or a text file [default: invented teams]
football-option-teams-label = Your own teams
football-option-draw = How the draw is made
football-option-draw-label = Draw
football-option-draw-random = By RAND, with a switch that fixes the draw; needs iterative calculation
football-option-draw-random-label = Random
football-option-draw-numbered = From a typed number, so that anybody can repeat it
football-option-draw-numbered-label = By a number
