# Документи комплекту: спільні частини всіх умов і матеріали для журі.

pack-title = Олімпіада з інформаційних технологій
pack-subtitle = Завдання туру
pack-with-variant = { $name } · варіант { $id }
pack-task-heading = Завдання { $number }. { $title }
pack-task-summary = { $program } · щонайбільше { $points }
pack-program-xlsx = Табличний процесор Microsoft Excel
pack-program-pptx = Редактор презентацій Microsoft PowerPoint
pack-program-docx = Текстовий процесор Microsoft Word
pack-decimal-sign = ,
pack-points =
    { $count ->
        [one] { $shown }{ "\u00A0" }бал
        [few] { $shown }{ "\u00A0" }бали
        [many] { $shown }{ "\u00A0" }балів
       *[other] { $shown }{ "\u00A0" }бала
    }
pack-total = Разом
pack-column-number = №
pack-column-task = Завдання
pack-column-file = Файл, який треба здати
pack-column-points = Бали
pack-column-criterion = Критерій
pack-column-requirement = Вимога

pack-rules-heading = Загальні правила
pack-rule-order = Завдання не залежать одне від одного, їх можна виконувати в будь-якому порядку.
pack-rule-behaviour = Журі відкриває ваш файл і перевіряє його в дії. Бали дають за будь-який спосіб, що задовольняє вимогу.
pack-rule-partial = Кожну вимогу оцінюють окремо, тому здавайте й незавершену роботу.
pack-rule-reopen = Перш ніж здати файл, збережіть його, закрийте й відкрийте знову: усе має працювати.
pack-rule-variant = Кожен учасник має власний варіант. Користуйтеся лише файлами зі своєї папки: роботу перевірятимуть за вашими даними.

pack-requirements-heading = Вимоги та бали
pack-sample = Зразок готової роботи — у файлі { $file }.
pack-submit-heading = Що здати
pack-submit = Виконайте завдання в наданому файлі { $file } і здайте його, не змінюючи імені.
pack-data =
    { $count ->
        [1] Вам також надано файл { $files }. Його здавати не потрібно.
       *[other] Вам також надано файли { $files }. Їх здавати не потрібно.
    }
pack-macros-banned = Макроси й будь-який інший код VBA заборонено. За файл, що їх містить, буде виставлено 0 балів.
pack-macros-allowed = Макроси дозволено. Програма перевірки їх не запускає, тому все, що від них залежить, журі оцінює вручну.

pack-play-title = Ігри
pack-game-heading = Гра { $number }. { $title }
pack-play-open = Відкрийте файл { $file } і грайте. Правила наведено в самій грі.
pack-play-heading = Як грати і що здати
pack-play-editing = Якщо Office відкриє файл у безпечному поданні, дозвольте редагування кнопкою на жовтій смузі. Макросів у іграх немає.
pack-play-fair = Робіть лише ті ходи, які дозволяє гра. Не змінюйте початкових даних і не знімайте захисту.
pack-play-submit = Коли завершите гру або спливе час, збережіть файл, не змінюючи імені, і здайте його. Презентація не зберігає перебігу гри, тому її результат покажіть учителеві на екрані.

pack-jury-only = { $event } · лише для журі
pack-criteria-title = Критерії оцінювання
pack-marking-heading = Як перевіряти
pack-marking-command = Зберіть файли учасників в одну папку й виконайте в папці журі таку команду:
pack-marking-example = ludoffice check task.toml ПАПКА-З-РОБОТАМИ -o results
pack-marking-whole = За критерій нараховують або всі його бали, або жодного. Бали можна змінити у файлі task.toml.
pack-marking-review = Те, чого програма оцінити не може, вона залишає людині. Доки журі не внесе ці бали до protocol.xlsx, місце й оцінка є попередніми.
pack-marking-appeal = До кожного втраченого бала додано причину та дії, які виявляють помилку. Під час апеляції повторіть ці дії у файлі учасника.
pack-scale-heading = Оцінка за 12-бальною шкалою
pack-scale = Найбільша можлива сума — { $points }. Сумі, нижчій за перший поріг, відповідає оцінка 1:
pack-scale-mark = Оцінка
pack-scale-percent = Від, %
pack-scale-points = Від, балів
pack-walkthrough-title = Як працює розв’язок
pack-walkthrough-file = Авторський розв’язок міститься у файлі { $file }.
pack-keys-title = Відповіді
pack-no-key = Відповіді містяться в авторському розв’язку.
pack-date = Дата: { $date }
pack-time-allowed = Час на виконання: { $minutes } хв
pack-rule-unsigned = Не підписуйте робіт: ні у файлах, ні в їхніх іменах не повинно бути вашого прізвища, школи чи населеного пункту.
pack-submit-macros = Виконайте завдання в наданому файлі { $file }. Здайте його як { $file }, а якщо він містить макроси — як { $other }.
