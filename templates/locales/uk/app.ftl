# Роботи програми.

stage-collecting = збирання файлів
stage-opening = відкривання файлів
stage-marking = оцінювання
stage-writing = записування
stage-packing = пакування
job-cancelled = скасовано; нічого не змінено
seed-fresh = зерно { $seed } (щоб повторити, додайте --seed { $seed })
seed-stored = зерно { $seed }, як у task.toml (інше значення --seed дасть нові варіанти)
scratch-unusable = не вдається скористатися тимчасовою папкою
scratch-unusable-hint = звільніть місце на її диску
path-is-file = це файл, а не папка
file-not-ours = цей файл створено не програмою ludoffice або згодом змінено
encoding-unknown = укажіть кодування, наприклад utf-8, windows-1251, cp866, koi8-u або utf-16le
game-unknown = гри «{ $name }» немає
game-unknown-hint = є такі ігри: { $names }

# Параметри.

option-no-choice = виберіть одне зі значень: { $choices }
option-out-of-range = укажіть ціле число від { $min } до { $max }
option-no-number = укажіть ціле число
option-wrong-kind = цей параметр потребує значення іншого типу
option-excluded = цей параметр не можна поєднувати з --{ $other }
option-requires = цей параметр потребує також --{ $other }
option-folder-empty = у папці немає придатних файлів
option-folder-empty-hint = їхні імена мають закінчуватися на .{ $extensions }
options-refused = параметри не прийнято ({ $detail })
options-beside-task-file = файл завдання містить власні дані, тому ці параметри не враховано: { $options }
options-unused = не враховано, бо тут це ні на що не впливає: { $options }
task-option-board = Поле «Сапера» або розклад «П’ятнашок»: файл чи рядки, розділені знаком /
task-option-questions = Файли запитань для «Першого мільйона»
task-option-ladder = П’ятнадцять призів «Першого мільйона»
task-option-teams = Футбольні команди та їхні рейтинги
task-option-puzzle = Головоломка судоку: файл чи рядки, розділені знаком /
task-option-level = Рівень судоку або «Сапера»

# Створення ігор.

make-either = { $one } або { $other }
make-no-format = гру { $game } не можна створити у форматі .{ $extension }
make-no-format-hint = закінчіть ім’я файлу на { $known }
make-no-edition = версії гри «{ $file }» немає
make-no-edition-hint = укажіть гру та формат, наприклад sudoku.xlsx
make-not-ours-hint = виберіть інше ім’я параметром -o або замініть файл, додавши --force

# Пакування.

place-variant = варіант учня { $pupil }
pack-proving-some = перевіряється варіантів: { $proved } із { $total } (з --check-all буде перевірено всі)
pack-not-ours-hint = виберіть іншу папку параметром -o або замініть файл, додавши --force
pack-same-path = два файли комплекту мали б однакове ім’я { $path }
pack-same-path-hint = змініть `name` завдання або `folder` учня у файлі manifest.toml
pack-path-outside = { $path } опинився б поза своєю папкою комплекту
pack-path-outside-hint = у task.toml і manifest.toml давайте папкам і файлам прості імена
pack-refused = комплект не записано, бо { $why }
pack-refused-hint = виправте дані завдання або вилучіть цей критерій; якщо ви нічого не змінювали, це помилка ludoffice: повідомте про неї та вкажіть, що саме робили
pack-solution-fails = розв’язок не виконує критерію `{ $id }`: { $reason }
pack-starter-scores = незмінена заготовка дістає бали за критерій `{ $id }`
pack-game-played = нерозпочату гру прочитано так: { $summary }

# Перевірка.

roster-empty = не знайдено жодного учня
roster-empty-hint = запишіть по одному учневі в рядку під заголовком «Прізвище та ім’я»
check-no-works = не знайдено жодної учнівської роботи
check-no-works-hint = укажіть файли або папку чи архів .zip, де вони лежать
check-not-ours-hint = перемістіть його, виберіть іншу папку параметром -o або замініть файл, додавши --force
report-gaps = кількість пропусків у шаблоні { $template } має бути { $count }
report-broken = шаблон звіту пошкоджено ({ $detail })
export-unwritable = не вдається записати файл CSV
moodle-no-columns = не знайдено стовпців «Ідентифікатор» і «Оцінка»
moodle-no-columns-hint = візьміть файл CSV, який Moodle дає як відомість оцінювання
moodle-no-grade-provisional = у відомості Moodle немає оцінок тих, чиї роботи ще на розгляді: { $names }
moodle-no-grade-unlisted = у відомості Moodle не знайдено цих учнів, тож їхніх оцінок там немає: { $names }
moodle-no-grade-unscaled = у відомості Moodle немає оцінок тих, у чиєму рядку не вказано максимальної оцінки: { $names }
moodle-feedback-partial = до moodle-feedback.zip не ввійшли учні, чий номер у Moodle невідомий (таких { $count }); перевіряйте архів, завантажений із Moodle, або додайте відомість оцінювання
moodle-feedback-unwritable = не вдається заархівувати відгуки
check-no-names = немає імен, які можна було б підставити до шифрів
check-no-names-hint = додайте параметр --roster зі списком, у якому є і шифри, і імена
check-files-gone = файлів цих учнів уже немає на місці, але їхні рядки збережено (зайвий рядок видаліть у протоколі): { $names }
check-works-replaced = попередню роботу замінено файлом з іншого місця: { $names }; попередній протокол збережено в папці backups

# Папки результатів і комплектів.

path-is-file-hint = укажіть папку параметром -o
folder-busy = до папки { $folder } саме записує інший запуск програми; чекаємо, доки він закінчиться
results-fresh = перевірку почато спочатку; попередні результати перенесено до { $backup }
results-other-task = у папці були результати іншого завдання; їх перенесено до { $backup }
results-fewer-tasks = деяких попередніх завдань у цьому турі немає; усі попередні результати збережено в { $backup }
results-not-merged = попередній протокол не враховано; його збережено в { $backup }
results-without-reasons = деяких попередніх робіт не знайдено, тож на їхніх сторінках лишилися тільки бали; попередні сторінки збережено в { $backup }
results-absent = у папці немає результатів, перевірених цією версією програми
results-absent-hint = спершу перевірте роботи, вказавши цю папку
results-damaged = збережені результати пошкоджено
results-too-new = результати записано новішою версією програми
results-damaged-hint = оновіть ludoffice або приберіть папку .ludoffice-results і перевірте всі роботи знову; виправлення збережено в протоколі
decision-no-row = у результатах немає такого рядка
decision-no-criterion = у завданні немає такого критерію
decision-stale-hint = результати змінилися, тож відкрийте їх знову
decision-out-of-range = укажіть число від { $least } до { $most }
decision-too-long = текст довший за { $limit } символів; скоротіть його
pack-recovered = перерваний запуск залишив комплект у папці { $folder } недописаним; його відновлено
pack-backed-up = у попередньому комплекті були інші завдання чи дані; роботи за ним перевіряйте файлом { $path }
pack-renamed = { $pupil }: збережено варіант, виданий на ім’я { $former }
pack-kept-variants = збережено варіанти учнів, яких немає в цьому списку (таких { $count })

# Списки учнів.

roster-title = Список учнів
roster-name = Прізвище та ім’я
roster-read = учнів у списку: { $count }
roster-read-coded = учасників у списку: { $count }, усі під шифрами
roster-skipped = пропущено ({ $place }): { $text }
roster-skipped-too = також пропущено: { $places }
roster-two-columns = можуть підійти два стовпці: «{ $one }» і «{ $other }»
roster-two-columns-hint = видаліть або перейменуйте той, що не стосується учнів
roster-no-code = { $name } не має шифру
roster-same-code = шифр { $code } уже використано ({ $first })
roster-code-hint = дайте кожному учасникові власний шифр
