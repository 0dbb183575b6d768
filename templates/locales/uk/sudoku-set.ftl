# Рівні судоку та набори головоломок для друку.

sudoku-level-easy = легкий
sudoku-level-medium = середній
sudoku-level-hard = складний
sudoku-level-expert = експертний

sudoku-set-title = Судоку
sudoku-set-rules = Впишіть цифри від 1 до 9 так, щоб вони не повторювалися в рядках, стовпцях і квадратах 3×3.
sudoku-set-solutions = Відповіді
sudoku-set-legend = Задані цифри виділено напівжирним шрифтом на сірому тлі.
sudoku-set-caption = № { $number } · { $level } рівень

sudoku-set-wrong-count = кількість сіток у файлі — { $found }, а головоломок і відповідей має бути по { $count }
sudoku-set-not-unique = головоломка № { $number } не має розв’язку або має їх кілька
sudoku-set-wrong-caption = у підписі головоломки № { $number } хибний номер або рівень
sudoku-set-wrong-solution = відповідь до головоломки № { $number } не є її розв’язком
sudoku-set-repeated = головоломка № { $number } повторює одну з попередніх
