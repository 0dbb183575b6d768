# Читання протоколу.

protocol-place-sheet = аркуш «{ $sheet }»
protocol-place-cell = клітинка { $cell }
protocol-the-sheet = аркуш «{ $sheet }»
protocol-the-cell = клітинка { $cell } аркуша «{ $sheet }»
protocol-not-ours = цей протокол створено не програмою ludoffice
protocol-too-new = протокол має формат { $format }, а ця версія програми читає формати до { $known }
protocol-record-changed = його прихований аркуш змінено
protocol-sheet-deleted = видалено аркуш завдання `{ $task }` або його рядок із дрібними позначками стовпців
protocol-bad-cell = тут не може стояти «{ $typed }»
protocol-bad-cell-hint = { $remedy } або очистьте клітинку; слова пишіть у коментарі журі
protocol-type-gate = виберіть «так» чи «ні»
protocol-type-mark = введіть оцінку від 1 до 12
protocol-type-points = введіть бали числом
protocol-saved-meanwhile = його збережено під час перевірки, тому залишено без змін
protocol-saved-meanwhile-hint = закрийте його й повторіть ту саму дію
protocol-open = схоже, protocol.xlsx відкрито; незбережених змін у ньому не враховано
protocol-ods = файл protocol.ods не прочитано; зберігайте виправлення у protocol.xlsx
protocol-stray = { $place } у protocol.xlsx лежить поза таблицею, тому не переноситься; попередній протокол збережено в папці backups
protocol-unreadable-hint = виберіть іншу папку параметром -o або додайте --fresh, щоб перенести його до резервних копій і почати спочатку
protocol-other-task = у protocol.xlsx є виправлення до завдання, якого в цих результатах немає; його збережено в папці backups
protocol-type-rank = введіть місце цілим числом
protocol-own-formula = формулу ={ $formula } ввела людина, і перенести її до нового протоколу неможливо
protocol-own-formula-hint = введіть її результат числом або очистьте клітинку
protocol-computed-hint = ця клітинка обчислюється з інших, тож очистьте її; слова пишіть у коментарі журі
protocol-loose-note = примітка до цієї клітинки не стосується жодного учня, і перенести її неможливо
protocol-loose-note-hint = перенесіть її до клітинки в рядку учня або видаліть
protocol-maximum-changed = максимум балів змінено
protocol-maximum-changed-hint = поверніть попереднє число, а бали змініть у файлі task.toml
protocol-unknown-row = у рядку «{ $pupil }» є бали, але програма такого рядка не створювала
protocol-unknown-row-hint = видаліть рядок; щоб додати учня, допишіть його до списку, а бали введіть після наступної перевірки
protocol-whose-row = цей рядок може належати і учневі «{ $one }», і учневі «{ $other }»
protocol-whose-row-hint = скасуйте сортування чи зміну імені; сортуйте кнопками в заголовках, бо вони переставляють цілі рядки
protocol-misnamed = у protocol.xlsx рядок учня «{ $pupil }» було підписано «{ $typed }»; зміна імені не переносить балів, тож імена відновлено
protocol-row-twice = учень «{ $pupil }» уже має рядок { $row }
protocol-row-twice-hint = видаліть один із двох рядків
protocol-rows-deleted = із protocol.xlsx видалено рядки з виправленнями, тож вони лишилися тільки в папці backups: { $names }
protocol-appeals-deleted = видалено аркуш апеляцій або його рядок із прихованими позначками стовпців

# Апеляції.

appeals = Апеляції
appeals-hint = Заповніть рядок для кожного оскарженого критерію й повторіть перевірку. Бали зміняться самі, а відповідь з’явиться на сторінці учасника.
appeals-criterion = Критерій
appeals-before = Бали до апеляції
appeals-after = Бали після апеляції
appeals-answer = Відповідь журі
appeals-no-pupil = «{ $typed }» не вказує на певного учасника
appeals-no-criterion = «{ $typed }» не вказує на певний критерій
appeals-choose-hint = виберіть значення зі списку в клітинці
appeals-no-points = для цієї апеляції не вказано балів після розгляду
appeals-no-points-hint = введіть їх, навіть якщо вони не змінилися
appeals-twice = у рядку { $row } уже є апеляція цього учасника щодо цього критерію
appeals-twice-hint = внесіть зміни до того рядка
appeals-disagree = на аркуші завдання в клітинку цього критерію введено інші бали
appeals-disagree-hint = узгодьте ці два числа

# Підсумковий протокол.

final-title = Підсумковий протокол
final-draft-title = ПРОЄКТ протоколу
final-draft-why = Бали зі знаком «?» чекають на рішення журі, тож місця й дипломи можуть змінитися.
final-facts = Дата: { $date }{ "\u2003" }Клас: { $class }{ "\u2003" }Учасників: { $count }{ "\u2003" }Максимум балів: { $most }
final-code = Шифр
final-participant = Учасник
final-school = Заклад освіти
final-class = Клас
final-teacher = Учитель
final-diploma = Диплом
final-chair = Голова журі
final-members = Члени журі
final-edited = змінений final-protocol.docx перенесено до { $backup }; дату, клас і склад журі можна задати у файлі task.toml
