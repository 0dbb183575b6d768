## Помилки й примітки

learn-macros = у файлі є макроси, а програма їх не запускає
learn-macros-hint = збережіть його у форматі .{ $extension }
learn-kind = з такого файлу ({ $kind }) завдання створити не можна
learn-needs-task-file = власне завдання задають файлом завдання
learn-needs-task-file-hint = створіть його командою `ludoffice learn РОЗВ’ЯЗОК` і вкажіть файл jury/task.toml
learn-too-large = забагато { $what }: { $count }, а завдання може мати щонайбільше { $limit }
learn-too-large-hint = залиште тільки те, що потрібно учням
learn-criteria = критеріїв
learn-cells = заповнених клітинок
learn-unsound = заготовка, зроблена з цього файлу, може не відкритися: { $fault }
learn-unsound-hint = зробіть заготовку самі й укажіть її в параметрі --starter
learn-nothing-stripped = у файлі немає видимих формул, правил, діаграм чи іншої роботи, яку можна було б залишити учням
learn-nothing-stripped-hint = укажіть розв’язаний файл, а не заготовку; щоб оцінювати дані, сортування чи форматування, додайте --starter ФАЙЛ або --blank
learn-nothing-teacher = файл не відрізняється від заготовки нічим, що можна було б оцінити
learn-nothing-blank = у файлі немає нічого, що можна було б оцінити
learn-nothing-hint = перевірте, чи це розв’язаний файл
learn-note-in-starter = «{ $title }» не стало критерієм, бо в заготовці це вже виконано
learn-note-unjudged = «{ $title }» оцінює людина: { $cause }
learn-note-uncounted = є й інші відмінності, схоже, випадкові; за них немає балів, доки ви не призначите їх у файлі завдання: { $titles }
learn-note-given = вважається даним і залишилося в заготовці: { $things }. Щоб оцінювати й це, укажіть власну заготовку (--starter ФАЙЛ) або додайте --blank
learn-note-same-data = усі учні отримають однакові дані, бо відсортоване, відфільтроване, введене, скопійоване чи зведене не зміниться разом із даними
learn-given-data = дані й заголовки
learn-given-order = порядок рядків
learn-given-formats = форматування
learn-given-tables = таблиці
learn-given-names = імена діапазонів
learn-given-extras = рисунки, примітки й посилання
learn-given-helpers = приховані формули
learn-given-settings = параметри аркушів і сторінок
learn-chance = результати залежать від випадкових чисел
learn-rule-behaviour = Учитель відкриє ваш файл і перевірить його в дії. Зараховується будь-який спосіб, що задовольняє вимогу.

## Файл завдання

criterion-id-taken = критерій не може мати ідентифікатор `{ $id }`: він порожній або вже зайнятий
criterion-no-kind = критерію `{ $id }` у завданні немає, а для нового не вказано `kind`
criterion-manual-hint = критерій, який ви оцінюєте самі, має власний ідентифікатор і рядок `kind = "manual"`
criterion-unknown = у завданні немає критерію `{ $id }`
criterion-blank = назва й вимога не можуть бути порожніми
criterion-manual = це оцінює людина
criterion-manual-note = Щоб додати критерій, який ви оцінюєте самі, напишіть [[task.data.criterion]] з ключами id, title, requirement, points і kind = "manual".
