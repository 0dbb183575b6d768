## Критерії

learn-title-colours = { $title }: { $mark }
learn-title-validation = { $title }: перевірка даних
learn-asks-values = Обчисліть { $cells } за допомогою формул.
learn-asks-colours = Додайте умовне форматування для { $cells } ({ $mark }).
learn-asks-validation = Додайте перевірку даних для { $cells }.
learn-asks-functions = { $requirement } Використайте: { $names }.
learn-asks-no-functions = { $requirement } Не використовуйте: { $names }.
learn-mark-colour = { $colour } колір
learn-mark-scale = колірна шкала
learn-mark-decoration = піктограма або гістограма
learn-mark-emphasis = виділення

## Причини

learn-with-inputs = коли { $inputs }: { $seen }
learn-empty = клітинка { $cell } порожня
learn-wrong-value = у клітинці { $cell } має бути «{ $right }», а не «{ $seen }»
learn-typed-value = у клітинці { $cell } має бути «{ $right }», але замість формули в ній введено значення «{ $seen }»
learn-typed = у клітинці { $cell } замість формули введено значення
learn-function-missing = формула в { $cell } не використовує функцію { $name }, якої вимагає завдання
learn-function-forbidden = формула в { $cell } використовує функцію { $name }, яку завдання забороняє
learn-no-rule = для { $cells } немає умовного форматування
learn-mark-missing = клітинку { $cell } має бути позначено ({ $mark }), але позначки немає
learn-mark-extra = клітинку { $cell } позначено ({ $mark }), хоча не слід
learn-entry-accepted = клітинка { $cell } приймає «{ $text }», хоча не повинна
learn-entry-refused = клітинка { $cell } не приймає допустимого значення «{ $text }»
learn-entry-only-warned = клітинка { $cell } лише попереджає про значення «{ $text }», хоча має його відхилити
learn-sheet-missing = аркуша «{ $name }» не знайдено
learn-layout-moved = заголовки стоять не там, де в заготовці: можливо, таблицю перенесено
learn-unsteady = клітинка { $cell } дає різні результати для тих самих даних

## Перевіряє людина

learn-left-charts = діаграми: { $count }
learn-left-pivots = зведені таблиці: { $count }; вони залишаються в заготовці разом із власною копією даних
learn-left-formulas = формули в { $cells }, які залишаються в заготовці ({ $cause })
learn-left-untestable = їхні результати неможливо порівняти
learn-left-rule = правило форматування в { $cell }, яке залишається в заготовці: не знайдено даних, за яких його видно

## Документи

learn-statement = Відкрийте файл-заготовку й доповніть таблицю згідно з наведеними нижче вимогами та вказівками вчителя. Не переміщуйте рядків, стовпців і аркушів; для власних проміжних обчислень можна використовувати вільні клітинки.
learn-statement-marking = Книгу перевірятимуть на інших вхідних даних, тому бали приносить будь-яка правильна формула, а введена вручну відповідь — ні.
learn-walk-formulas = Перша формула кожного блоку, як її зберігає файл (з англійськими назвами функцій):
learn-walk-left = Цього програма не оцінює, тому перевірити має людина:
learn-key-cells = Клітинки
learn-key-values = Перші результати
learn-task-file-note =
    Розв’язана книга, вхідні дані, які змінює перевірка, і критерії.
    Для вхідних даних задайте `min`, `max` і `decimals` або список `values`. Видаліть запис, щоб дані не змінювалися.
    До критерію можна додати `requirement = "ваші слова для умови"`.
    Тут або в критерії: `tolerance = 0.01`, `require = ["VLOOKUP"]`, `forbid = ["SUMIF"]`.

## Помилки

learn-unsound = заготовка, зроблена з цього файлу, може не відкритися: { $fault }
learn-unsound-hint = виправте це в Excel і збережіть книгу ще раз
learn-macros = це книга з макросами, а програма їх не запускає
learn-macros-hint = збережіть її у форматі .xlsx
learn-needs-task-file = власне завдання задають файлом завдання
learn-needs-task-file-hint = створіть його командою `ludoffice learn РОЗВ’ЯЗОК.xlsx` і вкажіть файл jury/task.toml
learn-too-large = забагато { $what }: { $count }, а завдання може мати щонайбільше { $limit }
learn-formula-cells = клітинок із формулами
learn-different-formulas = різних формул і правил
learn-input-cells = клітинок із вхідними даними
learn-too-large-hint = залиште тільки ті аркуші й рядки, які потрібні учням
learn-nothing = у файлі немає нічого, що можна оцінити
learn-nothing-hint = укажіть розв’язаний файл, а не заготовку
plan-no-sheet = у розв’язку немає аркуша «{ $name }»
plan-not-a-range = `{ $text }` — не діапазон
plan-not-a-range-hint = напишіть B2:B9 або 'Назва аркуша'!B2:B9; літери стовпців мають бути латинські
plan-input-size = вхідні дані — це один діапазон, у якому клітинок не більше за { $limit }
plan-values-empty = список `values` порожній
plan-max-below-min = `max` має бути числом, не меншим за `min`
plan-decimals = `decimals` не може перевищувати { $limit }
plan-criterion-size = клітинок у критерії може бути щонайбільше { $limit }
plan-no-rule = правил форматування на аркуші { $rules }, тому правила { $number } немає
plan-no-kind = виду `{ $kind }` немає
plan-no-kind-hint = є такі види: { $kinds }
plan-function-name = у файлах функції називаються не так, як `{ $name }`
plan-function-name-hint = напишіть англійську назву, наприклад VLOOKUP
plan-tolerance = `tolerance` не може бути від’ємним
plan-id-twice = два критерії мають ідентифікатор `{ $id }`
plan-unused-function = розв’язок не використовує функцію { $name }
plan-unused-function-hint = перенесіть `require` до критерію, якому потрібна ця функція
