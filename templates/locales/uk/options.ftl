# Судоку.

sudoku-maker = { sudoku-title }
sudoku-about = Книга із судоку, що пам’ятає задані цифри й позначає повтори (.xlsx)
sudoku-option-level = Найскладніший прийом, потрібний для розв’язання; типово рівень середній
sudoku-option-level-label = Рівень
sudoku-option-level-easy = Завжди є клітинка, у яку підходить лише одна цифра
sudoku-option-level-easy-label = Легкий
sudoku-option-level-medium = Треба шукати цифру, якій лишилося одне місце в рядку, стовпці чи квадраті
sudoku-option-level-medium-label = Середній
sudoku-option-level-hard = Потрібні замкнені кандидати або відкриті чи приховані пари
sudoku-option-level-hard-label = Складний
sudoku-option-level-expert = Потрібні складніші прийоми: трійки, крила, ланцюжки або перебір
sudoku-option-level-expert-label = Експертний
sudoku-option-puzzle = Ваша власна головоломка: файл чи рядки, розділені знаком /
sudoku-option-puzzle-label = Власна головоломка
sudoku-option-blank = Порожнє поле, що відкривається в режимі «Заповнення умови»
sudoku-option-blank-label = Порожнє поле
sudoku-no-level = у судоку немає рівня «{ $name }»
sudoku-no-level-hint = є рівні easy, medium, hard та expert

# Збірки судоку.

sudoku-set-maker = Судоку для друку
sudoku-set-about = Пронумеровані судоку з розв’язками для друку (.docx, .xlsx або .txt)
sudoku-set-option-count = Скільки судоку: до 1000, а в текстовому файлі до 1000000
sudoku-set-option-count-label = Кількість
sudoku-set-option-level = Найскладніший прийом, потрібний для кожного судоку
sudoku-set-option-level-label = Рівень
sudoku-set-option-level-easy = { sudoku-option-level-easy }
sudoku-set-option-level-easy-label = { sudoku-option-level-easy-label }
sudoku-set-option-level-medium = { sudoku-option-level-medium }
sudoku-set-option-level-medium-label = { sudoku-option-level-medium-label }
sudoku-set-option-level-hard = { sudoku-option-level-hard }
sudoku-set-option-level-hard-label = { sudoku-option-level-hard-label }
sudoku-set-option-level-expert = { sudoku-option-level-expert }
sudoku-set-option-level-expert-label = { sudoku-option-level-expert-label }
sudoku-set-too-long = у збірці для друку може бути до { $limit } судоку, а не { $count }
sudoku-set-too-long-hint = створіть кілька збірок або виберіть текстовий формат .txt

# П’ятнашки.

fifteen-maker = { fifteen-title }
fifteen-about = «П’ятнашки» в документі Word, який працює також у LibreOffice Writer
fifteen-option-board = Розклад, де X — порожнє місце: файл чи рядки, розділені знаком /
fifteen-option-board-label = Власний розклад
fifteen-option-shuffle = Скільки ходів матиме найкоротший розв’язок випадкового розкладу
fifteen-option-shuffle-label = Ходів до розв’язку
fifteen-make-unsolvable = розклад { $layout } нерозв’язний: ходи працюють, але скласти його не вдасться, доки не поміняти місцями дві плитки

# Сапер.

minesweeper-maker = { minesweeper-title }
minesweeper-about = «Сапер» у презентації PowerPoint або книзі Excel; типово рівень вибирає гравець
minesweeper-option-level = Створити лише цей рівень
minesweeper-option-level-label = Рівень
minesweeper-option-level-easy = 9×9, 10 мін
minesweeper-option-level-easy-label = Легкий
minesweeper-option-level-medium = 16×16, 40 мін
minesweeper-option-level-medium-label = Середній
minesweeper-option-level-hard = 30×16, 99 мін
minesweeper-option-level-hard-label = Складний
minesweeper-option-size = Власний розмір, щонайбільше 30x24
minesweeper-option-size-label = Розмір
minesweeper-option-mines = Кількість мін на полі власного розміру: від 10 до Ш·В−(Ш+В)
minesweeper-option-mines-label = Кількість мін
minesweeper-option-board = Одне задане поле: файл чи рядки з крапок і зірочок, розділені знаком /
minesweeper-option-board-label = Власне поле
minesweeper-option-layouts = Скільки розкладів зберегти для кожного рівня; типово 3 у презентації та 20 у книзі
minesweeper-option-layouts-label = Кількість розкладів
minesweeper-option-no-timer = Не додавати таймера; тоді книзі не потрібні ітеративні обчислення
minesweeper-option-no-timer-label = Без таймера
minesweeper-no-level = у «Сапері» немає рівня «{ $name }»
minesweeper-no-level-hint = є рівні easy, medium та hard
minesweeper-size-unread = запишіть ширину й висоту, наприклад 12x10
minesweeper-layouts-range = кількість розкладів { $count } поза допустимими межами
minesweeper-layouts-range-hint = ця версія гри зберігає для кожного рівня від 1 до { $max } розкладів
minesweeper-layouts-ignored = власне поле дає один розклад, тому кількість розкладів не враховано
minesweeper-too-dense = мін ({ $mines }) на полі { $size } забагато, щоб обійтися без угадування: у { $ordinary } з { $count } розкладів гарантовано безпечний лише позначений початок
minesweeper-needs-board = «Сапера» оцінюють за полем, яке отримали учні
minesweeper-needs-board-hint = додайте --board ФАЙЛ або перевіряйте за файлом task.toml із комплекту
minesweeper-not-drawn = не вдалося створити поле

# Перший мільйон.

millionaire-maker = { millionaire-title }
millionaire-about = «Перший мільйон» — вікторина з п’ятнадцяти запитань із трьома підказками (.pptx або .xlsx)
millionaire-option-questions = Файли запитань або тека з ними: таблиці (.xlsx, .xlsb, .xls, .ods, .csv, шаблон Kahoot), Aiken, GIFT або dBASE; типово — вбудовані запитання, які написала мовна модель
millionaire-option-questions-label = Власні запитання
millionaire-option-ladder = П’ятнадцять призів за зростанням, через кому; п’ятий і десятий — незгорімі; типово від 100 до 1000000
millionaire-option-ladder-label = Призи
millionaire-needs-questions = «Перший мільйон» оцінюють за його запитаннями, а їх не вказано
millionaire-needs-questions-hint = додайте --questions ФАЙЛ або вкажіть файл task.toml із комплекту
millionaire-data-range = `{ $key }` дорівнює { $value }
millionaire-data-range-hint = має бути від 1 до { $limit }
millionaire-data-answers = запитання повинно мати рівно { $count } відповіді

# Футбол.

football-maker = { football-title }
football-about = Футбольний турнір: кошики, жеребкування й чотири групи з таблицями (.xlsx)
football-option-teams = Шістнадцять команд із рейтингами в таблиці чи текстовому файлі; типово — вигадані команди
football-option-teams-label = Власні команди
football-option-draw = Як проводиться жеребкування
football-option-draw-label = Жеребкування
football-option-draw-random = Функцією RAND, із перемикачем, що фіксує результат; потрібні ітеративні обчислення
football-option-draw-random-label = Випадкове
football-option-draw-numbered = За введеним числом, тож будь-хто може його повторити
football-option-draw-numbered-label = За числом
