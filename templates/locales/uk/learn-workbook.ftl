## Файл завдання

learn-task-file-note =
    Розв’язок, заготовка, вхідні дані, які змінює перевірка, і критерії.
    Для вхідних даних задайте `min`, `max` і `decimals`, список `values` або `shuffle = true`. Видаліть запис, щоб дані не змінювалися.
    Назву (`title`) і вимогу (`requirement`) критерію можна переписати своїми словами.
    Тут або в критерії: `tolerance = 0.01`, `require = ["VLOOKUP"]`, `forbid = ["SUMIF"]`,
    а також `place = true`, якщо результати мають стояти в тих самих клітинках, що й у вас.
plan-no-sheet = аркуша «{ $name }» немає
plan-not-a-range = `{ $text }` — не діапазон
plan-not-a-range-hint = напишіть B2:B9 або 'Назва аркуша'!B2:B9; літери стовпців мають бути латинські
plan-input-size = вхідні дані — це один діапазон, у якому клітинок не більше за { $limit }
plan-values-empty = список `values` порожній
plan-max-below-min = `max` має бути числом, не меншим за `min`
plan-decimals = `decimals` не може перевищувати { $limit }
plan-no-number = таких на аркуші { $count }, тому номера { $number } немає
plan-no-kind = виду `{ $kind }` немає
plan-no-property = такої властивості немає
plan-no-kind-hint = є такі: { $kinds }
plan-cells-empty = у розв’язку в { $cells } нічого немає
plan-function-name = у файлах функції називаються не так, як `{ $name }`
plan-function-name-hint = напишіть англійську назву, наприклад VLOOKUP
plan-tolerance = `tolerance` не може бути від’ємним
plan-unused-function = розв’язок не використовує функцію { $name }
plan-unused-function-hint = перенесіть `require` до критерію, якому потрібна ця функція

## Документи

learn-blank-sheet = Аркуш1
learn-statement = { $blank ->
        [1] Заготовка — порожня книга: уведіть дані й виконайте наведені нижче вимоги.
       *[other] Відкрийте файл-заготовку й виконайте наведені нижче вимоги.
    } Адреси клітинок указано за зразком учителя. Розташувати роботу можна й інакше, якщо вимога не каже іншого.
learn-statement-marking = Книгу перевірятимуть на інших вхідних даних, тому бали приносить будь-яка правильна формула, а введена вручну відповідь — ні.
learn-statement-data = Дані для { $cells }:
learn-walk-formulas = Перша формула кожного блоку, як її зберігає файл (з англійськими назвами функцій):
learn-key-cells = Клітинки
learn-key-values = Перші результати

## Назви критеріїв

learn-quoted = «{ $text }»
learn-named-cells = «{ $name }» ({ $cells })
learn-on-sheet = на аркуші «{ $sheet }»
learn-of-pivot = зведеної таблиці
learn-entry = { $what } — { $value }
learn-and-so-on = і так далі
learn-title-detail = { $title } ({ $detail })
learn-title-colours = { $title }: { $mark }
learn-title-validation = { $title }: перевірка даних
learn-title-data = Дані: { $name }
learn-title-removed = Видалення: { $name }
learn-title-sort = Сортування за полем «{ $name }»
learn-title-order = Порядок рядків
learn-title-filter = Фільтр
learn-title-table = Таблиця
learn-title-name = Ім’я { $name }
learn-title-sparklines = Міні-діаграми
learn-title-chart = Діаграма { $name }
learn-title-chart-labels = Підписи діаграми { $name }
learn-title-chart-words = Назва діаграми
learn-title-chart-look = Вигляд діаграми
learn-title-pasted = Значення замість формул
learn-title-trend-line = Лінія тренду діаграми { $name }
learn-title-pivot = Зведена таблиця за полем «{ $name }»
learn-extra-hyperlink = Гіперпосилання
learn-extra-scenario = Сценарії
learn-extra-customsheetview = Настроювані подання
learn-extra-control = Елементи керування
learn-extra-comment = Примітки
learn-extra-slicer = Роздільники
learn-extra-pic = Зображення
learn-extra-sp = Фігури й написи
learn-mark-colour = { $colour } колір
learn-mark-scale = колірна шкала
learn-mark-decoration = піктограма або гістограма
learn-mark-bar = гістограми
learn-mark-icons = набір піктограм ({ $count })
learn-mark-emphasis = виділення шрифтом
learn-mark-several = кольори

## Вимоги

learn-asks-values = Обчисліть { $filled ->
        [1] формулами
       *[other] формулою
    } { $what }: { $how }.
learn-asks-functions = { $requirement } Використайте: { $names }.
learn-asks-no-functions = { $requirement } Не використовуйте: { $names }.
learn-asks-place = { $requirement } Результати мають стояти саме в { $names }.
learn-asks-colours = Задайте для { $what } умовне форматування: { $rules }.
learn-rule = { $mark } { $when }
learn-when = там, де { $test }
learn-when-value = для значень { $test }
learn-when-contains = там, де текст містить { $text }
learn-when-repeated = для повторюваних значень
learn-when-unique = для унікальних значень
learn-when-extreme = для { $bottom ->
        [1] найменших
       *[other] найбільших
    } значень ({ $count })
learn-when-average = для значень, { $above ->
        [1] більших
       *[other] менших
    } за середнє
learn-when-scale = від найменшого до найбільшого: { $colours }
learn-compared = { $operator ->
        [Between] від { $a } до { $b }
        [NotBetween] поза межами від { $a } до { $b }
        [NotEqual] ≠ { $a }
        [Greater] > { $a }
        [GreaterOrEqual] ≥ { $a }
        [Less] < { $a }
        [LessOrEqual] ≤ { $a }
       *[Equal] = { $a }
    }
learn-asks-validation = Задайте для { $what } перевірку даних, яка допускає лише { $allowed }.
learn-allows-list = значення зі списку { $items }
learn-allows-custom = значення, для яких { $test }
learn-allows-whole = цілі числа { $test }
learn-allows-decimal = значення { $test }
learn-allows-length = текст із довжиною { $test }
learn-allows-as-told = те, що вкаже вчитель
learn-asks-data = Уведіть або скопіюйте дані { $what }: числа як числа, а дати як дати.
learn-asks-entries = Уведіть: { $entries }.
learn-asks-removed = Видаліть із заготовки { $what }, а решту даних залиште.
learn-asks-sort = Відсортуйте рядки таблиці за { $keys }.
learn-sort-key = полем { $what } за { $descending ->
        [1] спаданням
       *[other] зростанням
    }
learn-asks-order = Розташуйте рядки { $what } у порядку, який укаже вчитель.
learn-asks-filter = Відфільтруйте таблицю так, щоб було видно лише рядки, де { $tests }.
learn-asks-filter-rows = Відфільтруйте таблицю так, щоб було видно лише такі рядки: { $rows }.
learn-asks-table = Перетворіть діапазон { $cells } на таблицю (Вставлення, Таблиця).
learn-asks-name = Надайте клітинкам { $what } ім’я { $name }.
learn-asks-named-formula = Визначте ім’я { $name } так, як укаже вчитель.
learn-asks-format = Відформатуйте клітинки: { $formats }.
learn-asks-setting = Налаштуйте аркуш «{ $sheet }»: { $wanted }.
learn-asks-fewer = На аркуші «{ $sheet }» видаліть { $things } за вказівкою вчителя.
learn-asks-pasted = Замініть формули в { $what } їхніми значеннями.
learn-asks-chart-look = Змініть вигляд діаграми на аркуші «{ $sheet }» за вказівкою вчителя.
learn-asks-extra = { $what }: додайте їх на аркуш «{ $sheet }» так, як укаже вчитель.
learn-asks-chart = Побудуйте діаграму (тип: { $kind }) за даними { $series }.
learn-asks-chart-by = Побудуйте діаграму (тип: { $kind }) за даними { $series }; категорії або вісь X — { $categories }.
learn-asks-pivot-chart = Побудуйте діаграму (тип: { $kind }) за зведеною таблицею з аркуша «{ $sheet }».
learn-asks-chart-labels = На діаграмі мають бути: { $labels }.
learn-asks-chart-words = Дайте діаграмі назву «{ $title }».
learn-asks-trend-line = Додайте на діаграму лінію тренду: { $lines }.
learn-asks-sparklines = Додайте в { $cells } міні-діаграми (тип: { $kind }). Перша з них показує { $data }.
learn-asks-pivot = Створіть зведену таблицю: { $parts }.
chart-family = { $family ->
        [column] стовпчаста
        [bar] лінійчата
        [line] графік
        [area] з областями
        [pie] секторна
        [scatter] точкова
        [bubble] бульбашкова
        [radar] пелюсткова
        [stock] біржова
        [surface] поверхнева
        [sunburst] «сонячне проміння»
        [treemap] деревоподібна
        [waterfall] каскадна
        [funnel] лійкоподібна
        [clusteredColumn] гістограма
       *[other] { $family }
    }
chart-title = назва
chart-x-title = назва осі категорій
chart-y-title = назва осі значень
chart-legend = легенда
chart-data-labels = підписи даних
chart-second-axis = допоміжна вісь
chart-trend = { $kind ->
        [poly] поліноміальна
        [exp] експоненційна
        [log] логарифмічна
        [power] степенева
        [movingAvg] змінне середнє
       *[linear] лінійна
    }
chart-sparkline = { $kind ->
        [column] стовпці
        [stacked] виграш/програш
       *[line] графік
    }
pivot-rows = рядки — { $fields }
pivot-columns = стовпці — { $fields }
pivot-filters = фільтри — { $fields }
pivot-values = значення — { $fields }
pivot-function = { $function ->
        [sum] сума
        [count] кількість
        [countNums] кількість
        [average] середнє
        [max] максимум
        [min] мінімум
        [product] добуток
       *[other] { $function }
    } за полем «{ $field }»
pivot-shown-as = { $value }, { $way ->
        [percentOfTotal] у відсотках від загального підсумку
        [percentOfRow] у відсотках від підсумку рядка
        [percentOfCol] у відсотках від підсумку стовпця
        [runTotal] з наростаючим підсумком
       *[other] { $way }
    }
pivot-grouping = (згруповано за { $by ->
        [years] роками
        [quarters] кварталами
        [months] місяцями
        [days] днями
       *[other] інтервалами
    })
pivot-filtered = (лише { $items })
pivot-order = (за { $descending ->
        [1] спаданням
       *[other] зростанням
    } { $values ->
        [1] значень
       *[other] назв
    })

## Формати клітинок

format-number-title = Числовий формат
format-number = { $kind ->
        [general] загальний формат
        [text] текстовий формат
        [date] формат дати
        [time] формат часу
        [scientific] експоненційний формат
        [fraction] дробовий формат
        [percent] відсотковий формат (знаків після коми: { $decimals })
        [currency] грошовий або фінансовий формат (знаків після коми: { $decimals })
        [unit] число з одиницею вимірювання (знаків після коми: { $decimals })
       *[number] числовий формат (знаків після коми: { $decimals })
    }
format-font-title = Шрифт
format-font = шрифт { $name }
format-size-title = Розмір шрифту
format-size = розмір { $size }
format-bold-title = Жирний шрифт
format-bold = { $on ->
        [1] жирний шрифт
       *[other] нежирний шрифт
    }
format-italic-title = Курсив
format-italic = { $on ->
        [1] курсив
       *[other] прямий шрифт
    }
format-underline-title = Підкреслення
format-underline = { $on ->
        [1] з підкресленням
       *[other] без підкреслення
    }
format-colour-title = Колір шрифту
format-colour = { $colour } колір шрифту
format-fill-title = Заливка
format-fill = { $colour } колір заливки
format-no-fill = без заливки
format-border-title = Межі
format-border = { $count ->
        [0] без меж
        [4] усі межі
       *[other] межі з окремих боків
    }
format-alignment-title = Вирівнювання
format-alignment = { $way ->
        [start] за лівим краєм
        [centre] по центру
        [end] за правим краєм
        [justified] за шириною
       *[other] звичайне вирівнювання
    }
format-vertical-title = Вирівнювання по вертикалі
format-vertical = { $way ->
        [start] за верхнім краєм
        [centre] посередині
        [justified] за висотою
       *[other] за нижнім краєм
    }
format-rotation-title = Орієнтація тексту
format-rotation = { $on ->
        [1] повернутий текст
       *[other] горизонтальний текст
    }
format-wrap-title = Перенесення тексту
format-wrap = { $on ->
        [1] з перенесенням тексту
       *[other] без перенесення тексту
    }
format-unlocked-title = Незаблоковані клітинки
format-unlocked = { $on ->
        [1] без блокування
       *[other] із блокуванням
    }
format-merge-title = Об’єднання клітинок
format-merge = { $on ->
        [1] з об’єднанням
       *[other] без об’єднання
    }
format-grouped-title = Структура
format-grouped = { $on ->
        [1] згруповані рядки чи стовпці
       *[other] без групування
    }
format-hidden-title = Приховані рядки й стовпці
format-hidden = { $on ->
        [1] приховано
       *[other] не приховано
    }
format-width-title = Ширина стовпців
format-width = { $size ->
        [0] звичайна ширина
       *[other] ширина близько { $size }
    }
format-height-title = Висота рядків
format-height = { $size ->
        [0] звичайна висота
       *[other] висота близько { $size }
    }

## Параметри аркушів

sheet-unset = вимкніть «{ $setting }»
sheet-freeze-title = Закріплення областей
sheet-freeze = закріплені області (рядків: { $rows }, стовпців: { $columns })
sheet-protection-title = Захист аркуша
sheet-protection = увімкнений захист
sheet-landscape-title = Орієнтація сторінки
sheet-landscape = альбомна орієнтація
sheet-scaling-title = Масштаб друку
sheet-scaling = масштаб друку, підібраний під сторінку
sheet-centring-title = Центрування на сторінці
sheet-centring = центрування на сторінці
sheet-print-gridlines-title = Друк сітки
sheet-print-gridlines = друк сітки або заголовків
sheet-header-title = Верхній колонтитул
sheet-header = верхній колонтитул
sheet-footer-title = Нижній колонтитул
sheet-footer = нижній колонтитул
sheet-breaks-title = Розриви сторінок
sheet-breaks = розрив сторінки
sheet-print-area-title = Область друку
sheet-print-area = область друку { $cells }
sheet-print-titles-title = Друк заголовків
sheet-print-titles = повторення { $cells } на кожній сторінці
sheet-margins-title = Поля сторінки
sheet-margins = ліве, праве, верхнє й нижнє поля { $sizes } см
sheet-no-gridlines-title = Прихована сітка
sheet-no-gridlines = без сітки на екрані
sheet-tab-colour-title = Колір вкладки
sheet-tab-colour = кольорова вкладка
sheet-hidden-title = Прихований аркуш
sheet-hidden = аркуш приховано
sheet-filter-buttons-title = Кнопки фільтра
sheet-filter-buttons = кнопки фільтра в заголовках
sheet-name-title = Назва аркуша
sheet-name = назва «{ $name }»
sheet-added-title = Новий аркуш
sheet-added = додайте його до книги
sheet-without = видаліть з нього { $things }
sheet-charts-title = Видалення діаграм
sheet-charts = діаграми
sheet-pivots-title = Видалення зведених таблиць
sheet-pivots = зведені таблиці
sheet-rules-title = Видалення умовного форматування
sheet-rules = умовне форматування
sheet-validations-title = Видалення перевірки даних
sheet-validations = перевірку даних

## Формули словами

says-bracket = ({ $a })
says-nothing = порожньо
says-previous = { $a } з попереднього рядка
says-span = від { $a } до { $b }
says-joined = текст, складений з { $all }
says-and = і
says-or = або
says-where = { $total } у рядках, де { $tests }
says-count-where = кількість рядків, де { $tests }
says-lookup = значення з { $result }, якому відповідає { $sought }
says-subtotal = проміжний підсумок { $a }
says-sum = сума { $all }
says-average = середнє { $all }
says-min = найменше з { $all }
says-max = найбільше з { $all }
says-count = кількість чисел у { $all }
says-counta = кількість заповнених клітинок у { $all }
says-median = медіана { $all }
says-product = добуток { $all }
says-sumproduct = сума добутків { $all }
says-mode = мода { $all }
says-stdev = стандартне відхилення вибірки { $all }
says-stdevp = стандартне відхилення генеральної сукупності { $all }
says-var = дисперсія вибірки { $all }
says-varp = дисперсія генеральної сукупності { $all }
says-large = значення № { $b } за спаданням серед { $a }
says-small = значення № { $b } за зростанням серед { $a }
says-rank = місце { $a } серед { $b }, де перше — найбільше
says-rank-up = місце { $a } серед { $b }, де перше — найменше
says-if = якщо { $a }, то { $b }, інакше { $c }
says-iferror = { $a }, а в разі помилки — { $b }
says-not = неправда, що { $a }
says-round = { $a } з округленням (знаків після коми: { $b })
says-abs = модуль { $a }
says-sqrt = квадратний корінь з { $a }
says-int = ціла частина { $a }
says-left = перші символи { $a } у кількості { $b }
says-right = останні символи { $a } у кількості { $b }
says-len = довжина { $a }
says-upper = { $a } великими літерами
says-lower = { $a } малими літерами
says-proper = { $a }, кожне слово з великої літери
says-trim = { $a } без зайвих пробілів
says-find = позиція { $a } у { $b }
says-value = { $a } як число
says-year = рік з { $a }
says-month = номер місяця з { $a }
says-today = сьогоднішня дата

## Причини

learn-with-inputs = коли { $inputs }: { $seen }
learn-with-other-data = на інших даних { $seen }
learn-nothing-shown = порожньо
learn-wrong-value = у { $cell } має бути { $right }, а у вас { $seen }
learn-formula = { $seen }. Ваша формула: ={ $formula }
learn-formula-cause = { $seen }. Ваша формула ={ $formula } { $cause }
learn-cause-typed = { $seen }. У клітинці введено значення, а не формулу
learn-cause-text = дає текст, а не число
learn-cause-dollar = під час копіювання зсунулася з { $cell }: закріпіть посилання знаком $
learn-cause-row = не враховує рядок { $row }
learn-cause-long = враховує ще й { $cell }, а це результат, а не дані
learn-cause-column = не враховує стовпець { $column }
learn-cause-boundary = помиляється саме на межі { $limit }: перевірте, що потрібно — > чи >=, < чи <=
learn-cause-unread = не залежить від { $cell }: пошліться на цю клітинку, а не вводьте її значення
learn-typed = у клітинці { $cell } введено значення замість формули, яка його обчислює
learn-no-result = у книзі немає формул, які обчислюють { $what }
learn-part-missing = { $what } обчислено не повністю
learn-cells-missing = у книзі не знайдено { $what }
learn-function-missing = формула в { $cell } не використовує функцію { $name }, якої вимагає завдання
learn-function-forbidden = формула в { $cell } використовує функцію { $name }, яку завдання забороняє
learn-unsteady = клітинка { $cell } дає різні результати для тих самих даних
learn-doubt-untold = роботу виконано не в заготовці з комплекту, тож саме цього від учня могли й не вимагати
learn-doubt-pivot = ці числа показує зведена таблиця
learn-doubt-formulas = ті самі числа в книзі дають формули
learn-doubt-calc = файл збережено в LibreOffice, який може це втратити
learn-too-heavy = книга завелика, щоб випробувати її на всіх даних у межах { $limit }; у виконаних випробуваннях помилок немає
learn-limit-bytes = { $limit } МБ
learn-limit-steps = { $limit } кроків
learn-doubt-data = у роботі не знайдено даних, які в розв’язку стоять у { $cell }
learn-doubt-split = значення правильні й могли бути отримані засобом «Текст за стовпцями» чи миттєвим заповненням
learn-doubt-twin = учень використав { $used }, а в розв’язку { $wanted }; правильними можуть бути обидві
learn-doubt-added = учень додав власні дані, наприклад у { $cell }
learn-no-rule = для { $what } немає умовного форматування
learn-painted = у { $what } позначено правильні клітинки, але вручну, тому позначки не зміняться разом із даними
learn-mark-missing = клітинку { $cell } має бути позначено ({ $mark }), але позначки немає
learn-mark-extra = клітинку { $cell } позначено ({ $mark }), хоча не слід
learn-entry-accepted = клітинка { $cell } приймає «{ $text }», хоча не повинна
learn-entry-refused = клітинка { $cell } не приймає допустимого значення «{ $text }»
learn-entry-only-warned = клітинка { $cell } лише попереджає про значення «{ $text }», хоча має його відхилити
learn-data-missing = бракує значення «{ $text }»
learn-data-wrong = у { $cell } має бути «{ $right }», а у вас «{ $seen }»
learn-data-not-number = «{ $seen }» у { $cell } — це текст, а не число { $right }
learn-data-not-date = «{ $seen }» у { $cell } — це текст, а не дата { $right }
learn-data-not-text = { $seen } у { $cell } має бути текстом «{ $right }»
learn-data-misspelt = у багатьох словах є помилки, наприклад у { $cell }
learn-data-extra = у таблиці біля { $cell } значно більше рядків, ніж потрібно
learn-not-removed = «{ $text }» треба було видалити, але це значення залишилося
learn-too-much-removed = зникло й багато даних, які мали залишитися
learn-rows-torn = рядки розірвано: сортувати треба всю таблицю, а не один стовпець
learn-not-sorted = за полем { $what } рядок { $lower } має стояти перед рядком { $upper }
learn-no-filter = у таблиці не застосовано фільтр
learn-row-shown = рядок { $row } видно, хоча фільтр має його приховати
learn-row-hidden = рядок { $row } приховано, хоча його має бути видно
learn-format-wrong = для { $cell } потрібно: { $wanted }; у вас: { $seen }
learn-format-shown = формат { $cell } такий, як у заготовці, а значення має виглядати як «{ $right }»
learn-format-extra = виділено й зайві клітинки, наприклад { $cell } ({ $seen })
learn-setting-wrong = аркуш не налаштовано, як вимагалося: { $wanted }
learn-no-table = дані біля { $cell } — звичайний діапазон, а не таблиця
learn-no-name = немає імені саме для { $what }
learn-no-chart = { $count ->
        [0] у книзі немає діаграми
       *[other] цієї діаграми немає
    }
learn-chart-type = тип діаграми має бути: { $wanted }; у вас: { $seen }
learn-series-missing = жоден ряд діаграми не показує саме { $name }: перевірте діапазон даних
learn-series-pasted = ряд { $name } не змінюється разом із даними: його побудовано за вставленими значеннями
learn-series-categories = ряд { $name } має неправильні категорії або значення X
learn-series-extra = на діаграмі є зайвий ряд: { $name }
learn-chart-unlabelled = на діаграмі бракує такого: { $missing }
learn-no-trend-line = на діаграмі бракує лінії тренду ({ $kind })
learn-no-sparkline = немає міні-діаграми для { $what }
learn-sparkline-kind = міні-діаграма для { $what } має бути типу «{ $kind }»
learn-no-pivot = { $count ->
        [0] у книзі немає зведеної таблиці
       *[other] цієї зведеної таблиці немає
    }
learn-pivot-rows = у рядках зведеної таблиці { $count ->
        [0] не має бути полів
       *[other] має бути лише { $fields }
    }
learn-pivot-columns = у стовпцях зведеної таблиці { $count ->
        [0] не має бути полів
       *[other] має бути лише { $fields }
    }
learn-pivot-filters = серед фільтрів зведеної таблиці має бути { $fields }
learn-pivot-value = серед значень зведеної таблиці немає такого: { $value }
learn-pivot-source = джерело зведеної таблиці не охоплює рядок { $row }
learn-pivot-filtered = поля зведеної таблиці правильні, але фільтри відбирають інші рядки
learn-pivot-grouped = поля зведеної таблиці правильні, але згруповані інакше
learn-pivot-figures = поля зведеної таблиці правильні, але числа інші; можливо, її треба оновити
learn-pivot-order = рядки зведеної таблиці відсортовано не так, як вимагалося
learn-pivot-nesting = поля зведеної таблиці мають іти в такому порядку: { $fields }
