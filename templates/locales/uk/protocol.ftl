# Читання протоколу.

protocol-place-sheet = аркуш «{ $sheet }»
protocol-place-cell = клітинка { $cell }
protocol-the-sheet = аркуш «{ $sheet }»
protocol-the-cell = клітинка { $cell } аркуша «{ $sheet }»
protocol-not-ours = цей протокол створено не програмою ludoffice
protocol-too-new = протокол має формат { $format }, а ця версія програми читає формати до { $known }
protocol-record-changed = його прихований аркуш змінено
protocol-sheet-deleted = видалено аркуш завдання `{ $task }` або його рядок із дрібними позначками стовпців
protocol-other-task = у ньому є виправлення до завдання `{ $task }`, яке зараз не перевіряється
protocol-unreadable-hint = виберіть іншу папку параметром -o або додайте --force, щоб перенести його до резервних копій і почати спочатку
protocol-bad-cell = тут не може стояти «{ $typed }»
protocol-bad-cell-hint = { $remedy } або очистьте клітинку; слова пишіть у коментарі журі
protocol-type-gate = виберіть «так» чи «ні»
protocol-type-mark = введіть оцінку від 1 до 12
protocol-type-points = введіть бали числом
protocol-saved-meanwhile = його збережено під час перевірки, тому залишено без змін
protocol-saved-meanwhile-hint = закрийте його й повторіть ту саму дію
protocol-not-merged = попередній протокол не враховано; його збережено в папці backups
protocol-open = схоже, protocol.xlsx відкрито; незбережених змін у ньому не враховано
protocol-ods = файл protocol.ods не прочитано; зберігайте виправлення у protocol.xlsx
protocol-stray = { $place } у protocol.xlsx лежить поза таблицею, тому не переноситься; попередній протокол збережено в папці backups
protocol-pupils-gone = цього разу немає файлів деяких учнів із попереднього протоколу (таких { $count }), тож їхні оцінки лишилися тільки в папці backups; щоразу вказуйте всі файли класу
