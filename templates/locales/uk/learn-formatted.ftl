# Tasks on documents and decks.

## Limits and the task file

formatted-too-large = у файлі понад { $limit } абзаців, клітинок і об’єктів, а стільки програма не читає
formatted-slide-too-large = на одному слайді понад { $limit } абзаців, клітинок і об’єктів, а стільки програма не читає
formatted-too-deep = таблиці, групи чи поля у файлі вкладено глибше ніж на { $limit } рівнів
formatted-bad-check = у перевірці «{ $check }» незрозуміло «{ $word }»
formatted-bad-check-hint = назвіть частину файлу, її номери в розв’язку та властивості: "paragraph 3 7-9: font size"
formatted-task-file-note = Назви й вимоги можна переписати. Кожен рядок у checks називає частини розв’язку за номерами та властивості, які порівнюються: видаліть зайву властивість, і її не перевірятимуть.
formatted-no-sample = у пакеті немає зразка у форматі PDF ({ $cause }). Збережіть розв’язок як PDF і роздайте його разом з умовою
formatted-note-taste = загального вигляду й смаку програма не оцінює; додайте критерій, який оціните самі (у файлі завдання: kind = "manual")
formatted-walkthrough = Програма порівнює, який вигляд має робота, а не як його досягнуто: стиль і пряме форматування рівноцінні. Довжини мають допуск, а кольори порівнюються за назвою.

## The statement

formatted-statement =
    { $kind ->
        [deck] Оформіть презентацію за вимогами.
       *[document] Оформіть документ за вимогами.
    } Підійде будь-який відтінок названого кольору. Вирівнювання пробілами, порожніми абзацами та набрані вручну номери не зараховуються.
formatted-texts = Текст, який треба ввести
formatted-texts-above = його наведено вище
formatted-rest-as-sample = Решта — як у зразку.
formatted-sentence = { $text }.
formatted-asks = { $subject }: { $phrases }.
formatted-asks-text = { $story } має містити текст: { $texts }.
formatted-asks-edit = Замість { $old } має бути { $new }.
formatted-asks-order = Порядок: { $items }.
formatted-asks-this-order = Ефекти йдуть саме в такому порядку.
formatted-asks-removal = Видаліть зайве: { $things }.
formatted-asks-likeness = Відтворіть за зразком: { $things }.
formatted-asks-intact = Решта наданого тексту залишається повною й незмінною.
formatted-asks-tidy = Те, про що у вимогах не сказано, має такий вигляд, як у наданому файлі: без іншого шрифту, розміру, накреслення, кольору чи вирівнювання.
formatted-asks-slides = Вони йдуть у тому самому порядку, що й у зразку.
formatted-slide-count = Кількість слайдів: { $count }.
formatted-title = { $group }: { $topic }
formatted-with-text = з текстом { $text }
formatted-asks-new =
    { $count ->
        [0] Має бути { $subject }.
       *[other] Має бути { $subject }: { $phrases }.
    }
formatted-accents =
    { $property ->
        [bold] жирні слова
        [italic] слова курсивом
        [underline] підкреслені слова
        [script] верхні й нижні індекси
        [colour] кольорові слова
        [highlight] слова на кольоровому тлі
        [font] слова іншим шрифтом
        [size] слова іншого розміру
       *[other] виділені слова
    }

## Feedback

formatted-differs = { $place }. Має бути: { $wanted }. У вас: { $found }.
formatted-may-differ = { $place }. Має бути: { $wanted }. У вас: { $found }. Чи це те саме, вирішить людина.
formatted-text-outside = { $place }: усередині бракує тексту, який там має бути.
formatted-not-removed = Треба було видалити: { $place }.
formatted-out-of-order = Порушено порядок: спочатку має йти { $earlier }, а потім { $later }.
formatted-nothing-done = Це зараховується, коли виконано хоча б одну іншу вимогу.
formatted-missing =
    Не знайдено: { $place }.{ $part ->
        [contents] {" "}Набраний вручну перелік не зараховується: скористайтеся вкладкою «Посилання».
        [field] {" "}Набраний вручну текст не зараховується: вставте поле.
        [table] {" "}Табуляція та пробіли таблиці не замінюють.
       *[other] {""}
    }

## Places

formatted-quoted = «{ $text }»
formatted-symbol = [символ з кодом { $code }]
formatted-and-more = { $listed } та ще { $count } (див. зразок)
formatted-except = { $group } (крім { $others })
formatted-paragraphs = абзаци { $openings }
formatted-words = слова { $words }
formatted-words-in = { $words } в абзаці { $opening }
formatted-at-words = { $place }, фрагмент { $words }
formatted-from-words = { $number } (від слів { $words })
formatted-beside = ({ $near })
formatted-shapes = фігура № { $numbers }
formatted-from-to = від { $first } до { $last }
formatted-slides = слайди { $slides }
formatted-on-slide = { $what } на слайді { $slide }
formatted-on-slides = { $what } на слайдах { $slides }
formatted-cell = { $table }, рядок { $row }, клітинка { $column }
formatted-effect-of = анімація ({ $target })
formatted-picture-file = рисунок { $name }
formatted-picture-number = рисунок { $number }
formatted-picture-other = інший рисунок
formatted-in-margin =
    { $what } { $margin ->
        [Header] у верхньому колонтитулі
       *[Footer] у нижньому колонтитулі
    }
formatted-lines =
    { $table }, { $lines ->
        [row] рядок
        [rows] рядки
        [column] стовпець
       *[columns] стовпці
    } { $numbers }
thing-file = файл
thing-section = розділ
thing-slide = слайд
thing-paragraph = абзац
thing-text = текст
thing-table = таблиця
thing-cell = клітинка
thing-picture = рисунок
thing-shape = фігура
thing-chart = діаграма
thing-link = гіперпосилання
thing-bookmark = закладка
thing-note = виноска
thing-effect = анімація
thing-contents =
    { $kind ->
        [figures] автоматичний список ілюстрацій
        [index] автоматичний покажчик
        [bibliography] автоматичний список літератури
       *[contents] автоматичний зміст
    }
thing-field =
    { $kind ->
        [PAGE] номер сторінки
        [NUMPAGES] кількість сторінок
        [DATE] поле дати
        [SEQ] автоматичний номер у назві
        [REF] перехресне посилання
        [MERGEFIELD] поле злиття
        [XE] елемент покажчика
        [CITATION] посилання на джерело
        [FORMULA] поле з формулою
        [FORMTEXT] текстове поле форми
        [FORMCHECKBOX] прапорець
        [FORMDROPDOWN] розкривний список
        [FORMDATE] поле вибору дати
       *[other] поле { $kind }
    }
thing-object =
    { $kind ->
        [smartart] рисунок SmartArt
        [equation] формула
        [media] звук або відео
        [comments] примітка рецензента
        [effects] тіні та інші художні ефекти
        [design] оздоблення зразка слайдів
       *[other] вбудований об’єкт
    }

## Groups

group-all = увесь текст
group-body = основний текст
group-title = назва документа
group-subtitle = підзаголовок
group-captions = назви рисунків і таблиць
group-headings = заголовки { $level }-го рівня
group-header = верхній колонтитул
group-footer = нижній колонтитул
group-pages = сторінка
group-slides = усі слайди
group-slide-titles = заголовки слайдів
group-cells =
    { $table }{ $row ->
        [first] , перший рядок
        [rest] , рядки після першого
       *[all] {""}
    }
group-slide =
    { $what ->
        [shapes] фігури
        [effects] анімація
       *[texts] текст
    } на слайді { $slide }
group-alike =
    { $kind ->
        [list] список { $opening }
        [several] абзац { $opening } і подібні
       *[one] абзац { $opening }
    }
group-joined =
    { $part ->
        [table] таблиці
        [cell] таблиці
        [picture] рисунки
        [shape] фігури й написи
        [chart] діаграми
        [effect] ефекти анімації
        [field] поля
        [paragraph] абзаци
       *[other] об’єкти
    }
group-others = інші { $things }

## Topics

topic-slide-size = розмір слайдів
topic-settings = параметри файлу
topic-sections = розділи
topic-theme = тема
topic-paper = розмір і орієнтація сторінки
topic-margins = поля
topic-columns = колонки
topic-page = оформлення сторінки
topic-numbering = нумерація сторінок
topic-running = параметри колонтитулів
topic-layouts = макети слайдів
topic-background = тло
topic-footers = колонтитули
topic-notes = нотатки
topic-transitions = переходи
topic-advance = зміна слайдів
topic-heading = структура
topic-style = стиль
topic-font = шрифт
topic-typeface = шрифт тексту
topic-line-spacing = міжрядковий інтервал
topic-alignment = вирівнювання й відступи
topic-spacing = інтервали
topic-list = вид списку
topic-marker = маркери
topic-tabs = табуляція
topic-frame = межі й заливка
topic-break = розміщення
topic-click = дія після клацання
topic-there = наявність
topic-merges = об’єднання клітинок
topic-borders = межі
topic-place = розташування
topic-cells = клітинки
topic-size = розмір
topic-paint = заливка й контур
topic-data = дані
topic-labels = підписи
topic-start = початок
topic-accents = виділені слова
topic-text = текст
topic-new-text = новий текст
topic-section-count = розділи
topic-edits = зміни в тексті
topic-order = порядок
topic-removal = видалення зайвого
topic-slides = слайди та їх порядок
topic-intact = текст збережено
topic-tidy = без зайвого форматування
topic-likeness = відповідність зразку

## Values

formatted-centimetres = { $value } см
formatted-points = { $value } пт
formatted-hanging = нависаючий відступ { $value }
formatted-area = { $x }% ширини й { $y }% висоти слайда
formatted-grid = рядків — { $rows }, стовпців — { $columns }
formatted-margin =
    { $side ->
        [left] ліве
        [right] праве
        [top] верхнє
        [bottom] нижнє
        [rest] решта по
       *[all] усі по
    } { $value }
formatted-tab =
    { $at } ({ $kind ->
        [centre] по центру
        [right] за правим краєм
        [decimal] за роздільником
       *[left] за лівим краєм
    }{ $leader ->
        [none] {""}
        [dot] , із заповнювачем-крапками
       *[other] , із заповнювачем-лінією
    })
deck-layout =
    { $kind ->
        [title] Титульний слайд
        [obj] Назва та вміст
        [secHead] Назва розділу
        [twoObj] Два об’єкти
        [twoTxTwoObj] Порівняння
        [titleOnly] Лише заголовок
        [blank] Пустий слайд
        [objTx] Вміст і підпис
        [picTx] Рисунок із підписом
       *[other] { $name }
    }

## Properties, each with its value. `none` means that it is absent or switched off

property-paper = розмір паперу { $value }
property-orientation =
    { $value ->
        [wide] альбомна орієнтація
       *[tall] книжкова орієнтація
    }
property-margins = поля сторінки: { $value }
property-columns = кількість колонок — { $value }
property-column-line =
    { $value ->
        [none] колонки без роздільника
       *[other] роздільник між колонками
    }
property-page-border =
    { $value ->
        [none] сторінка без меж
       *[other] межі сторінки (колір { $value })
    }
property-page-align =
    вертикальне вирівнювання сторінки { $value ->
        [centre] по центру
        [bottom] за нижнім краєм
       *[other] за верхнім краєм
    }
property-first-number =
    { $value ->
        [none] звичайний початок нумерації
       *[other] нумерація сторінок від { $value }
    }
property-number-format =
    формат номерів сторінок { $value ->
        [none] 1, 2, 3
        [lowerLetter] a, b, c
        [upperLetter] A, B, C
        [lowerRoman] i, ii, iii
        [upperRoman] I, II, III
        [russianLower] а, б, в
        [russianUpper] А, Б, В
       *[other] { $value }
    }
property-own-first-page =
    { $value ->
        [none] ті самі колонтитули на першій сторінці
       *[other] інші колонтитули для першої сторінки
    }
property-own-even-pages =
    { $value ->
        [none] однакові колонтитули для парних і непарних сторінок
       *[other] різні колонтитули для парних і непарних сторінок
    }
property-header-distance = верхній колонтитул за { $value } від краю
property-footer-distance = нижній колонтитул за { $value } від краю
property-hyphenation =
    { $value ->
        [none] текст без переносів
       *[other] автоматичне розставлення переносів
    }
property-protection =
    { $value ->
        [none] редагування без обмежень
       *[other] обмежене редагування
    }
property-sections = кількість розділів — { $value }
property-slide-size = розмір слайда { $value }
property-slides = кількість слайдів — { $value }
property-loops =
    { $value ->
        [none] показ без повторення
       *[other] безперервний цикл показу
    }
property-theme =
    { $value ->
        [none] тема без назви
       *[other] тема { $value }
    }
property-layout =
    { $value ->
        [none] слайд без макета
       *[other] макет «{ $value }»
    }
property-background = { $value } колір тла
formatted-filled-with =
    { $what ->
        [background] тло — { $picture }
       *[fill] заливка — { $picture }
    }
property-transition =
    { $value ->
        [none] слайд без переходу
        [fade] перехід «Вицвітання»
        [push] перехід «Проштовхування»
        [wipe] перехід «Витирання» (Wipe)
        [split] перехід «Розділення»
        [cut] перехід «Вирізання»
        [cover] перехід «Накриття»
        [pull] перехід «Відкриття»
        [dissolve] перехід «Розчинення»
        [blinds] перехід «Жалюзі»
        [checker] перехід «Шахівниця»
        [randomBar] перехід «Випадкові смуги»
        [morph] перехід «Морфінг»
       *[other] перехід «{ $value }»
    }
property-advances-after =
    { $value ->
        [none] слайд без автоматичної зміни
       *[other] автоматична зміна через { $value } с
    }
property-ignores-click =
    { $value ->
        [none] зміна після клацання
       *[other] вимкнена зміна після клацання
    }
property-hidden =
    { $value ->
        [none] видимий слайд
       *[other] прихований слайд
    }
property-footer =
    { $value ->
        [none] слайд без нижнього колонтитула
       *[other] нижній колонтитул { $value }
    }
property-slide-number =
    { $value ->
        [none] слайд без номера
       *[other] номер слайда
    }
property-date =
    { $value ->
        [none] слайд без дати
       *[other] дата в колонтитулі
    }
property-notes =
    { $value ->
        [none] слайд без нотаток
       *[other] нотатки { $value }
    }
property-font =
    { $value ->
        [none] інший шрифт
       *[other] шрифт { $value }
    }
property-size = розмір { $value }
property-bold =
    { $value ->
        [none] нежирний шрифт
       *[other] жирний шрифт
    }
property-italic =
    { $value ->
        [none] прямий шрифт
       *[other] курсив
    }
property-underline =
    { $value ->
        [none] текст без підкреслення
        [double] подвійне підкреслення
        [wavy] хвилясте підкреслення
        [dotted] пунктирне підкреслення
       *[single] підкреслення
    }
property-strike =
    { $value ->
        [none] текст без закреслення
       *[other] закреслення
    }
property-caps =
    { $value ->
        [all] ефект «Усі великі»
        [small] ефект «Зменшені великі»
       *[none] звичайні букви
    }
property-script =
    { $value ->
        [superscript] надрядковий знак
        [subscript] підрядковий знак
       *[none] звичайний знак
    }
property-colour =
    { $value ->
        [none] інший колір тексту
       *[other] { $value } колір тексту
    }
property-highlight =
    { $value ->
        [none] текст без виділення кольором
       *[other] { $value } колір виділення
    }
property-letter-spacing =
    { $value ->
        [none] звичайний міжсимвольний інтервал
       *[other] міжсимвольний інтервал { $value }
    }
property-role =
    { $value ->
        [title] текст у полі заголовка
       *[other] текст поза полем заголовка
    }
property-heading =
    { $value ->
        [none] звичайний текст, а не заголовок
       *[other] рівень структури { $value } (стиль «Заголовок { $value }»)
    }
property-style = стиль «{ $value }»
property-align =
    вирівнювання { $value ->
        [centre] по центру
        [right] за правим краєм
        [justify] за шириною
       *[left] за лівим краєм
    }
property-left-indent = відступ ліворуч { $value }
property-right-indent = відступ праворуч { $value }
property-first-line = відступ першого рядка { $value }
property-line-spacing =
    { $value ->
        [none] одинарний міжрядковий інтервал
       *[other] міжрядковий інтервал { $value }
    }
property-before = інтервал перед абзацом { $value }
property-after = інтервал після абзацу { $value }
property-tabs =
    { $value ->
        [none] абзац без табуляції
       *[other] табуляція на { $value }
    }
property-list =
    { $value ->
        [none] звичайний абзац, а не список
        [bullet] маркований список
        [decimal] нумерований список (1, 2, 3)
        [lowerLetter] нумерований список (a, b, c)
        [upperLetter] нумерований список (A, B, C)
        [lowerRoman] нумерований список (i, ii, iii)
        [upperRoman] нумерований список (I, II, III)
        [russianLower] нумерований список (а, б, в)
        [russianUpper] нумерований список (А, Б, В)
       *[other] нумерований список ({ $value })
    }
property-level =
    { $value ->
        [none] звичайний абзац, а не список
       *[other] рівень списку { $value }
    }
property-marker =
    { $value ->
        [none] абзац без маркера
       *[other] маркер { $value }
    }
property-break =
    { $value ->
        [page] початок з нової сторінки
        [column] початок з нової колонки
       *[none] абзац без розриву перед ним
    }
property-drop-cap =
    { $value ->
        [none] абзац без буквиці
       *[other] буквиця
    }
property-pages =
    { $value ->
        [first] показ лише на першій сторінці
        [even] показ лише на парних сторінках
       *[none] показ на звичайних сторінках
    }
property-grid =
    { $value ->
        [none] порожня таблиця
       *[other] { $value }
    }
property-merges =
    { $value ->
        [none] таблиця без об’єднаних клітинок
       *[other] об’єднання клітинок { $value } (букви позначають стовпці)
    }
property-borders =
    { $value ->
        [none] оформлення без меж
        [all] оформлення «Усі межі»
        [outside] зовнішня рамка
        [inside] оформлення «Внутрішні межі»
        [horizontal] оформлення лише горизонтальними межами
        [top] верхня межа
        [bottom] нижня межа
        [left] ліва межа
        [right] права межа
        [top-bottom] межа вгорі й унизу
       *[some] лише частина меж
    }
property-border-width =
    { $value ->
        [none] оформлення без меж
       *[other] найтовща межа { $value }
    }
property-border-colour =
    { $value ->
        [none] оформлення без меж
       *[other] { $value } колір меж
    }
property-column-widths = ширина стовпців приблизно { $value }
property-repeats-header =
    { $value ->
        [none] рядок заголовків без повторення
       *[other] повторення рядка заголовків
    }
property-vertical-align =
    вертикальне вирівнювання { $value ->
        [centre] по центру
        [bottom] за нижнім краєм
       *[other] за верхнім краєм
    }
property-direction =
    { $value ->
        [none] горизонтальний напрямок тексту
       *[other] вертикальний напрямок тексту
    }
property-picture =
    { $value ->
        [none] інший рисунок
       *[other] { $value }
    }
property-form =
    { $value ->
        [none] текст без видимої фігури
        [rect] прямокутник або текстове поле
        [roundRect] округлений прямокутник
        [ellipse] овал
        [triangle] трикутник
        [rtTriangle] прямокутний трикутник
        [diamond] ромб
        [hexagon] шестикутник
        [line] лінія
        [rightArrow] стрілка вправо
        [leftArrow] стрілка вліво
        [upArrow] стрілка вгору
        [downArrow] стрілка вниз
        [star5] п’ятикутна зірка
        [heart] серце
        [cloud] хмара
        [sun] сонце
        [free] довільна форма
        [watermark] підкладка
       *[other] особлива форма ({ $value })
    }
property-inscription =
    { $value ->
        [none] фігура без напису
       *[other] напис { $value }
    }
property-width =
    { $value ->
        [none] інша ширина
       *[other] ширина { $value }
    }
property-height = висота { $value }
property-crop =
    { $value ->
        [none] рисунок без обтинання
       *[other] обтятий рисунок
    }
property-wrap =
    обтікання { $value ->
        [square] «Навколо рамки»
        [tight] «За контуром»
        [top-bottom] «Зверху та знизу»
        [behind] «За текстом»
        [front] «Перед текстом»
       *[inline] «У тексті»
    }
property-across =
    розташування { $value ->
        [centre] по центру
        [right] праворуч
       *[left] ліворуч
    }
property-area =
    { $value ->
        [none] інше місце
       *[other] центр приблизно на { $value }
    }
property-rotation =
    { $value ->
        [none] об’єкт без повороту
       *[other] поворот на { $value }°
    }
property-fill =
    { $value ->
        [none] оформлення без заливки
       *[other] { $value } колір заливки
    }
property-gradient =
    { $value ->
        [none] заливка без градієнта
       *[other] градієнтна заливка
    }
property-outline =
    { $value ->
        [none] об’єкт без контуру
       *[other] { $value } контур
    }
property-chart-kind =
    { $value ->
        [column] стовпчаста діаграма
        [bar] гістограма (горизонтальна)
        [line] лінійчата діаграма (графік)
        [pie] секторна діаграма
        [area] діаграма з областями
        [scatter] точкова діаграма
       *[other] діаграма типу { $value }
    }
property-chart-data = ряд значень { $value }
property-chart-title =
    { $value ->
        [none] діаграма без назви
       *[other] назва діаграми { $value }
    }
property-legend =
    { $value ->
        [none] діаграма без легенди
       *[other] легенда
    }
property-data-labels =
    { $value ->
        [none] діаграма без підписів даних
       *[other] підписи даних
    }
property-kind =
    { $value ->
        [footnote] звичайна виноска внизу сторінки
        [endnote] кінцева виноска
       *[other] { $value }
    }
property-name =
    { $value ->
        [none] об’єкт без імені
       *[other] ім’я { $value }
    }
property-levels =
    { $value ->
        [none] зміст без рівнів
       *[other] кількість рівнів — { $value }
    }
property-choices =
    { $value ->
        [none] поле без варіантів
       *[other] перелік варіантів { $value }
    }
property-target =
    { $value ->
        [none] посилання, що нікуди не веде
       *[other] перехід на { $value }
    }
formatted-effect =
    { $preset ->
        [p1] «Поява»
        [x1] «Зникнення»
        [p2] «Виліт»
        [p3] «Жалюзі»
        [p6] «Фігура»
        [p9] «Розчинення»
        [p10] «Вицвітання»
        [p14] «Випадкові смуги»
        [p16] «Розділення»
        [p21] «Колесо»
        [p22] «Витирання» (Wipe)
        [p26] «Відбивання»
        [p42] «Плавна поява»
        [p53] «Масштабування»
       *[other] будь-якого виду
    }
property-animation =
    { $value ->
        [entr] ефект входу { formatted-effect }
        [exit] ефект виходу { formatted-effect }
        [emph] ефект виокремлення
        [path] шлях переміщення
       *[other] відтворення медіафайлу
    }
property-start =
    початок { $value ->
        [with] «З попереднім»
        [after] «Після попереднього»
       *[click] «Після клацання»
    }
property-trigger =
    { $value ->
        [none] ефект без тригера
       *[other] тригер: { $value }
    }
property-click =
    { $value ->
        [none] клацання без дії
        [effect] запуск анімації після клацання
        [end] завершення показу після клацання
        [program] запуск програми після клацання
       *[other] перехід на { $value } після клацання
    }
property-after-word =
    { $value ->
        [none] місце на початку абзацу
       *[other] місце після слова { $value }
    }
formatted-near =
    місце { $part ->
        [field] в абзаці
        [note] в абзаці
        [bookmark] в абзаці
        [link] в абзаці
        [contents] після абзацу
        [table] після абзацу
       *[other] біля абзацу
    } { $opening }
property-near =
    { $value ->
        [none] місце на початку документа
       *[other] місце біля { $value }
    }
