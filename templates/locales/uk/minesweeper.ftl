# Сапер.

minesweeper-title = Сапер
minesweeper-cell = (рядок { $row }, стовпець { $column })
minesweeper-field = { $width }×{ $height }, { $mines } { $mines ->
        [one] міна
        [few] міни
       *[other] мін
    }
minesweeper-level-easy = Легкий
minesweeper-level-medium = Середній
minesweeper-level-hard = Складний
minesweeper-lost = Ви програли!
minesweeper-won = Ви виграли!
minesweeper-restart = Заново
minesweeper-new-game = Нова гра
minesweeper-start-hint = Почніть із клітинки ✓.

## Презентація

minesweeper-levels = Рівні
minesweeper-choose-level = Оберіть рівень
minesweeper-press-f5 = F5 — почати гру, Esc — вийти
minesweeper-deck-rules =
    Відкрийте всі клітинки без мін. Цифра показує, скільки мін у восьми сусідніх клітинках.
    Почніть із клітинки ✓ — і вгадувати не доведеться.
minesweeper-deck-hint = Клацніть клітинку, щоб відкрити її. Клацання її нижнього краю ставить прапорець, потім «?», потім знімає позначку.
minesweeper-alt-open = Відкрити { $cell }
minesweeper-alt-mark = Позначити { $cell }
minesweeper-catcher = Перехоплює зайві клацання

## Книга

minesweeper-sheet-rules = { $field }. Ходи вводьте в таблицю праворуч: 1 або x — відкрити клітинку, 2 або f — прапорець, 3 або ? — знак питання, Delete знімає позначку. Цифра на полі показує, скільки мін поруч.
minesweeper-sheet-game = Гра (1–{ $count })
minesweeper-sheet-mines-left = Лишилося мін
minesweeper-sheet-time = Час
minesweeper-sheet-then-delete = клацніть, потім Delete
minesweeper-sheet-to-open = Ще відкрити:
minesweeper-sheet-board = Поле
minesweeper-sheet-moves = Ваші ходи
minesweeper-sheet-refusal = Введіть 1 (відкрити), 2 (прапорець) або 3 (знак питання). Щоб відкрити позначену клітинку, спершу видаліть позначку. Якщо гру закінчено, клацніть «Заново» й натисніть Delete.
minesweeper-sheet-game-refusal = Спершу клацніть «Заново» й натисніть Delete. Потім введіть ціле число від 1 до { $count }.
minesweeper-sheet-iteration = Для гри потрібні ітеративні обчислення. Увімкніть їх: Файл > Параметри > Формули. Або закрийте всі книги й відкрийте цю першою.
minesweeper-progress-won = перемога за { $time }
minesweeper-progress-lost = поразка; відкрито клітинок: { $opened } із { $safe }
minesweeper-progress-playing = відкрито клітинок: { $opened } із { $safe }
minesweeper-not-resumed = після збереження й відкриття гра або її час не такі, як були

## Критерії

minesweeper-covered-title = Закрите поле
minesweeper-covered-requirement = На початку гри всі клітинки закриті.
minesweeper-numbers-title = Цифри
minesweeper-numbers-requirement = Клацання безпечної клітинки відкриває її й показує, скільки мін у восьми сусідніх клітинках. Нічого зайвого не відкривається.
minesweeper-flood-title = Порожні області
minesweeper-flood-requirement = Клацання клітинки, поруч із якою немає мін, відкриває всю її порожню область разом із цифрами на межі цієї області.
minesweeper-mines-shown-title = Усі міни
minesweeper-mines-shown-requirement = Клацання будь-якої міни показує всі міни.
minesweeper-lose-message-title = Повідомлення про поразку
minesweeper-lose-message-requirement = Після клацання будь-якої міни з’являється напис «Ви програли!», якого до того не видно.
minesweeper-restart-title = Заново
minesweeper-restart-requirement = Кнопка «Заново» знову закриває поле — будь-коли й скільки завгодно разів.
minesweeper-stray-clicks-title = Зайві клацання
minesweeper-stray-clicks-requirement = Клацання відкритих клітинок і місць поза полем нічого не змінює.

## Пояснення

minesweeper-face-closed = закрита клітинка
minesweeper-face-flag = прапорець
minesweeper-face-question = знак питання
minesweeper-face-digit = { $digit }
minesweeper-face-blank = порожньо
minesweeper-face-mine = міна
minesweeper-face-unclear = малюнок
minesweeper-face-absent = нічого
minesweeper-no-board = на жодному слайді немає поля { $size }
minesweeper-board-unclear = не вдалося розпізнати поле { $size }; презентацію має перевірити людина
minesweeper-board-unreached = не вдалося дійти від першого слайда до поля; презентацію має перевірити людина
minesweeper-nothing-opens = жодне клацання не відкриває клітинок
minesweeper-open-at-start = клітинка { $cell } відкрита від початку
minesweeper-does-not-open = клітинка { $clicked } не відкривається
minesweeper-opens-too-much = клацання клітинки { $clicked } відкриває також клітинку { $cell }
minesweeper-closes-again = клацання клітинки { $clicked } ховає клітинку { $cell }
minesweeper-wrong-face = у клітинці { $cell } { $seen }, а має бути { $right }
minesweeper-digit-unclear = цифра в клітинці { $cell } — це малюнок; цифри має прочитати людина
minesweeper-flood-misses = клацання клітинки { $clicked } має відкрити також клітинку { $cell }
minesweeper-mine-hidden = клацання міни { $clicked } не показує міну { $cell }
minesweeper-mines-unclear = клацання міни { $clicked } показує один великий малюнок; чи є на ньому всі міни, має перевірити людина
minesweeper-message-at-start = напис «Ви програли!» видно ще до першого ходу
minesweeper-message-too-soon = клацання безпечної клітинки { $clicked } показує напис «Ви програли!»
minesweeper-no-message = після клацання міни { $clicked } немає напису «Ви програли!»
minesweeper-message-unclear = клацання міни показує малюнок; чи написано на ньому «Ви програли!», має перевірити людина
minesweeper-no-restart = кнопки «Заново» не видно
minesweeper-restart-misses = після «Заново» клітинка { $cell } лишається відкритою
minesweeper-restart-leaves = кнопка «Заново» не повертає до поля
minesweeper-restart-keeps-message = після «Заново» напис «Ви програли!» не зникає
minesweeper-restart-stuck = після «Заново» клацання клітинки { $clicked } діє не так, як у першій грі
minesweeper-stray-open = клацання відкритої клітинки { $cell } змінює поле або виводить із гри
minesweeper-stray-outside = клацання поза полем змінює поле або виводить із гри
minesweeper-differs = у клітинці { $cell } { $seen }, а за правилами має бути { $right }
minesweeper-wrong-ending = повідомлення про перемогу чи поразку не відповідає правилам
minesweeper-no-start = безпечну початкову клітинку позначено неправильно
minesweeper-needs-guess = поле не можна пройти від початкової клітинки без угадування
minesweeper-wrong-time = таймер неправильно рахує паузу в { $seconds } с
minesweeper-wrong-count = мін на полі: { $found }, а має бути { $mines }
minesweeper-same-layout = у грі { $number } міни стоять так само, як у попередній
minesweeper-no-button = немає кнопки «{ $caption }»

## Умова

minesweeper-statement-story = Шкільна бібліотека хоче запропонувати учням логічну гру на перервах. На її комп’ютерах не можна ні встановлювати програми, ні запускати макроси, зате там є PowerPoint. Ваше завдання — перетворити презентацію на справжню гру «Сапер».
minesweeper-statement-rules = Правила гри
minesweeper-rule-digit = Під деякими клітинками поля сховано міни. Відкрита безпечна клітинка показує, скільки мін у клітинках, що мають із нею спільну сторону або вершину.
minesweeper-rule-flood = Безпечна клітинка, поруч із якою немає мін, — порожня. Разом із нею відкриваються всі сусідні клітинки, а якщо серед них є порожні — то й їхні сусіди, і так далі.
minesweeper-rule-mine = Хто відкрив міну, той програв: стає видно всі міни й напис «Ви програли!».
minesweeper-rule-restart = Кнопка «Заново» починає гру спочатку на тому самому полі.
minesweeper-statement-task = Створіть гру на полі { $width }×{ $height } (стовпців — { $width }, рядків — { $height }, мін — { $mines }). Розташування мін задано у файлі board.txt: зірочка позначає міну, крапка — безпечну клітинку. На рисунках показано це поле на початку гри та після різних перших ходів; клітинку, яку клацнули, обведено.
minesweeper-statement-notes = Оформлення гри — на ваш розсуд. Для мін можна взяти малюнок mine.png, а цифри наберіть текстом. Грають мишею в режимі показу, запущеного з першого слайда. Прапорці, таймер, повідомлення про перемогу й заборона ходів після поразки необов’язкові: балів за них немає.
minesweeper-figure-start = Початок гри
minesweeper-figure-digit = Цифра
minesweeper-figure-flood = Порожня область
minesweeper-figure-mine = Міна
minesweeper-figure-solved = Повністю відкрите поле

## Розбір

minesweeper-walkthrough-layers = Поле має два шари. Унизу лежать кришки, по одній на клітинку. Над ними — відкриті клітинки, яких спочатку не видно, бо перший ефект кожної з них — це вхід.
minesweeper-walkthrough-digits = Кришка цифри — це тригер, який показує її відкриту клітинку й ховає саму кришку.
minesweeper-walkthrough-floods = Клітинки кожної порожньої області разом із цифрами на межі об’єднано в групу. Кожна порожня клітинка області — тригер появи цієї групи, тож на всю область вистачає одного ефекту.
minesweeper-walkthrough-mines = Усі міни утворюють ще одну групу. Кришка кожної міни показує її та відкриває напис. Разом із ними з’являється прозорий прямокутник, що перехоплює подальші клацання.
minesweeper-walkthrough-restart = «Заново» — це посилання на слайд перед полем, який змінюється через 0 секунд. PowerPoint запускає анімацію спочатку, коли переходить на слайд із попереднього, але не тоді, коли повертається на нього за посиланням.
minesweeper-walkthrough-strays = Зміну слайдів клацанням вимкнено, а показ іде в режимі кіоску, тому зайві клацання нічого не роблять.
minesweeper-walkthrough-extras = Прапорці, таймер і повідомлення про перемогу є в розв’язку, але до завдання не входять.
minesweeper-walkthrough-other-ways = Інші рішення дають ті самі бали: кришки, що зникають над таблицею з цифрами, окремий слайд для поразки чи кнопка-тригер, яка повертає кришки. Оцінюється лише поведінка показу.
minesweeper-plays-after-win = після перемоги таймер не зупиняється або гру ще можна програти
