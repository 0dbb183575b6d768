# Коментарі у файлах task.toml і manifest.toml.

task-file-head =
    Файл завдання ludoffice. Перевірка за ним: ludoffice check task.toml ПАПКА-З-РОБОТАМИ
    Його можна змінювати в будь-якому текстовому редакторі. Усе після знака # — коментар.
task-file-play = Учні отримали готові ігри, тому check повідомляє, як далеко просунувся кожен.
task-file-seed = З цього числа утворено варіанти. Не повідомляйте його учням.
task-file-manifest = Роботу кожного учня перевіряють за даними його варіанта з цього файлу.
task-file-macros = Якщо false, файл із макросами отримує 0 балів. Макроси ніколи не виконуються.
task-file-points = Бали можна змінити (дробові — з крапкою: 1.5). Щоб вилучити критерій, видаліть рядок.
task-file-data = Дані завдання. Вони мають збігатися з умовою, яку отримали учні.
task-file-scale = Найменший відсоток від усіх балів для кожної оцінки. Нижче від останнього — оцінка 1.
task-file-manifest-head =
    Варіанти всіх учнів разом із даними. Зберігайте цей файл поруч із task.toml і не давайте учням.

# Помилки у файлі завдання.

task-file-malformed = цей рядок не вдається прочитати
task-file-malformed-hint = рядок має вигляд `ключ = значення`, текст беруть у "лапки", а дроби пишуть із крапкою: 2.5; ключ не може повторюватися в одній таблиці
task-file-key-missing = немає ключа `{ $key }`
task-file-bad-value = ключ `{ $key }` має недопустиме значення
task-file-unknown-key = невідомий ключ `{ $key }`
task-file-unknown-key-hint = тут можуть бути такі ключі: { $keys }
task-file-no-manifest = немає файлу варіантів { $name }
task-file-no-manifest-hint = тримайте його поруч із файлом завдання: у ньому варіанти всіх учнів
task-file-too-new = ця версія програми не знає формату { $format }
task-file-too-new-hint = вона читає формат { $known }; для новішого оновіть ludoffice
task-file-no-format = немає ключа `format`, отже це не файл завдання
task-file-no-format-hint = такий файл створює команда `ludoffice pack`; він починається з `format = { $known }`
task-file-no-task = у ньому немає жодного завдання
task-file-no-task-hint = кожне завдання починається рядком `[[task]]`
task-file-bad-seed = `seed` має бути цілим невід’ємним числом
task-file-bad-name = `{ $name }` не може бути іменем файлів завдання
task-file-bad-name-hint = використайте до 30 літер, цифр і дефісів
task-file-same-name = два завдання мають ім’я `{ $name }`
task-file-same-name-hint = додайте до цього завдання рядок `name = "{ $name }-2"`
task-file-bad-points-hint = бали записують числом без лапок, наприклад 2 або 1.5
task-file-no-criteria = вилучено всі критерії завдання
task-file-no-criteria-hint = залиште хоча б один або видаліть увесь розділ `[[task]]`
task-file-gate-points = `no-macros` — це умова допуску, за неї не дають балів
task-file-gate-points-hint = щоб зняти її, напишіть `allow-macros = true` під `[[task]]`
task-file-unknown-criterion = у завданні немає критерію `{ $id }`
task-file-unknown-criterion-hint = його критерії: { $ids }
task-file-bad-threshold = поріг оцінки { $mark } не може дорівнювати { $percent } %
task-file-bad-threshold-hint = поріг — це відсоток балів, від 0 до 100
task-file-thresholds-fall = для оцінки { $mark } потрібно { $percent } %, а для нижчої оцінки { $lower } — { $lower_percent } %
task-file-thresholds-fall-hint = що вища оцінка, то вищим має бути поріг
task-file-variant-twice = варіант { $id } записано двічі
task-file-variant-twice-hint = видаліть один із двох записів
task-file-variant-lacks = у варіанті немає даних для завдання `{ $task }`
task-file-variant-lacks-hint = якщо завдання додано чи перейменовано після пакування, створіть комплект заново
task-file-same-attachment = два файли мають ім’я { $name }
task-file-unwritable = не вдається записати дані завдання
task-file-bad-diplomas = у `{ $key }` має бути до трьох чисел або відсотків
task-file-diplomas-rise = для диплома нижчого ступеня вказано вищий поріг
task-file-diplomas-hint = починайте з першого ступеня, наприклад [80, 65, "50%"]
task-file-protocol = Для підсумкового протоколу олімпіади приберіть # перед заголовком і потрібними рядками.
    Першим у jury вказують голову журі. thresholds — найменші бали для дипломів I, II і III ступенів,
    quotas — найбільша кількість дипломів кожного ступеня. Можна писати числа або відсотки.
    { "[" }protocol]
    date = "05.12.2026"
    minutes = 240
    class = "9"
    jury = ["", "", ""]
    thresholds = ["80%", "65%", "50%"]
    quotas = ["8%", "17%", "25%"]
