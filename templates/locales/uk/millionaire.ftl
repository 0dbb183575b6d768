## Гра

millionaire-title = Перший мільйон
millionaire-money = { $sum }{ "\u00A0" }грн
millionaire-question-number = Запитання { $number }
millionaire-start = Почати гру
millionaire-leave = Забрати гроші
millionaire-next = Далі
millionaire-again = Грати знову
millionaire-right = Правильно!
millionaire-reached = Тепер у вас
millionaire-safe = Ви досягли незгоряної суми
millionaire-won = Вітаємо з перемогою!
millionaire-lost = На жаль, це помилка. Гру закінчено
millionaire-left = Ви забрали гроші
millionaire-take = Ваш виграш
millionaire-votes = Зал проголосував так
millionaire-phone-book = Кому телефонуємо?
millionaire-model-written = Запитання написала мовна модель.
millionaire-deck-rules =
    П’ятнадцять запитань, у кожному одна правильна
    відповідь. Помилка закінчує гру, але досягнута
    незгоряна сума залишається вам:
    { $first } або { $second }.
    Кожна з трьох підказок діє один раз.
    Перед будь-якою відповіддю можна забрати гроші.

## Друзі (вигадані)

millionaire-teacher-name = Учителька Ольга Петрівна
millionaire-teacher-reply = Ми це вивчали на уроці. Відповідь — «{ $answer }». Я цілком упевнена.
millionaire-student-name = Студент Максим
millionaire-student-reply = Дай подумати… Я б обрав «{ $answer }», хоча ручатися не буду.
millionaire-granny-name = Бабуся Ганна
millionaire-granny-reply = Ой, дитинко! Серце підказує, що це «{ $answer }». Не забудь пообідати!
millionaire-classmate-name = Однокласник Данило
millionaire-classmate-reply = Та це ж легко! Тисни «{ $answer }». Хіба я колись помилявся?

## Замісний текст

millionaire-backdrop = Тло
millionaire-answer = Відповісти { $answer }
millionaire-tick = Правильна відповідь
millionaire-cross = Хибна відповідь
millionaire-spent = { $lifeline }: уже використано
millionaire-call = Зателефонувати: { $name }

## Критерії

millionaire-questions-title = Запитання
millionaire-questions-requirement = Презентація ставить усі п’ятнадцять запитань із таблиці, кожне з його чотирма відповідями.
millionaire-advance-title = Наступне запитання
millionaire-advance-requirement = Правильна відповідь показує досягнуту суму й веде до наступного запитання. Ніщо інше туди не веде: ні хибна відповідь, ні клацання повз кнопки.
millionaire-wrong-answer-title = Хибна відповідь
millionaire-wrong-answer-requirement = Хибна відповідь стає червоною, гравець бачить правильну й не може продовжити гру.
millionaire-safe-sums-title = Незгоряні суми
millionaire-safe-sums-requirement = Після хибної відповіді презентація показує виграш: останню досягнуту незгоряну суму або 0.
millionaire-walk-away-title = Вихід із грошима
millionaire-walk-away-requirement = Перед відповіддю гравець може закінчити гру й побачити виграш за останнє запитання, на яке відповів.
millionaire-win-title = Перемога
millionaire-win-requirement = Після правильної відповіді на п’ятнадцяте запитання з’являється повідомлення про головний приз.
millionaire-fifty-fifty-title = 50:50
millionaire-fifty-fifty-requirement = Для будь-якого запитання ця підказка прибирає дві хибні відповіді.
millionaire-audience-title = Допомога залу
millionaire-audience-requirement = Для будь-якого запитання ця підказка показує стовпчасту діаграму, відсотки якої разом дають 100, а правильна відповідь має понад 50. Після «50:50» голоси отримують лише дві відповіді, що залишилися.
millionaire-friend-title = Дзвінок другові
millionaire-friend-requirement = Для будь-якого запитання ця підказка пропонує кількох людей із шестицифровими номерами, і порада залежить від того, кому зателефонували. Після «50:50» ніхто не називає прибраної відповіді.
millionaire-lifelines-once-title = Одноразові підказки
millionaire-lifelines-once-requirement = Кожна підказка діє один раз за гру. Їх можна брати в будь-якому порядку, зокрема й кілька для одного запитання.

## Що знаходить перевірка

millionaire-fault-at = запитання { $number } (слайд { $slide }): { $fault }
millionaire-on-slide = слайд { $slide }: { $fault }
millionaire-maybe-animated = { $fault }, хіба що це показано анімацією відповіді
millionaire-maybe-pictured = { $fault }, хіба що це показано на зображенні
millionaire-maybe-icon = { $fault }, хіба що це кнопка з невідомим програмі написом
millionaire-no-questions = на слайдах немає жодного із заданих запитань
millionaire-never-seen = гра не доходить до місця, де це можна побачити
millionaire-unread = програма не змогла визначити, де запитання або що клацати, щоб відповісти
millionaire-activex = у презентації є елементи ActiveX, якими програма не може керувати
millionaire-too-few = у презентації є лише { $count } із 15 запитань; бракує, наприклад, такого: «{ $question }»
millionaire-answer-absent = немає відповіді «{ $answer }»
millionaire-reworded = відповіді є, але немає самого запитання «{ $question }»
millionaire-other-level = це запитання належить до рівня { $level }
millionaire-no-start = від початку показу ніщо не веде до першого запитання
millionaire-no-next = правильна відповідь не веде до наступного запитання
millionaire-other-question = правильна відповідь веде не до наступного запитання, а до іншого
millionaire-skipped = до дальшого запитання можна перейти без відповіді
millionaire-no-sum-reached = після правильної відповіді не показано досягнутої суми, { $sum }
millionaire-no-win = після правильної відповіді немає повідомлення про головний приз, { $sum }
millionaire-dead-answer = клацання по хибній відповіді «{ $answer }» нічого не змінює
millionaire-wrong-moves-on = хибна відповідь «{ $answer }» веде до дальшого запитання
millionaire-second-try = після хибної відповіді «{ $answer }» можна відповісти ще раз і грати далі
millionaire-not-red = хибна відповідь «{ $answer }» не стає червоною
millionaire-right-unshown = після хибної відповіді «{ $answer }» не показано правильної
millionaire-other-sum = виграш має бути { $sum }, а презентація показує { $seen }
millionaire-no-sum = не показано виграшу, { $sum }
millionaire-many-sums = виграш має бути { $sum }, а презентація показує кілька сум одразу
millionaire-left-and-plays = забравши гроші, можна грати далі
millionaire-no-button = немає робочої кнопки «{ $caption }»
millionaire-no-fifty-fifty = «50:50» не прибирає жодної відповіді
millionaire-no-audience = не показано, як проголосував зал
millionaire-no-friend = не запропоновано жодного номера телефону
millionaire-no-way-back = після підказки «{ $lifeline }» на запитання неможливо відповісти
millionaire-right-removed = «50:50» прибирає правильну відповідь
millionaire-not-two-left = «50:50» має залишити дві відповіді, а залишає { $count }
millionaire-votes-unread = програма не змогла прочитати, скільки голосів має кожна відповідь
millionaire-votes-total = відсотки залу разом дають { $total }, а не 100
millionaire-votes-right = правильна відповідь має { $percent } % голосів, а потрібно понад 50 %
millionaire-no-bars = голосування залу має числа, але не має стовпчиків відповідної довжини
millionaire-names-removed = підказка називає відповідь «{ $answer }», яку прибрало «50:50»
millionaire-not-six-digits = номер «{ $number }» не шестицифровий
millionaire-one-friend = зателефонувати можна лише одній людині: «{ $number }»
millionaire-no-reply = на дзвінок «{ $number }» ніхто не відповідає
millionaire-same-reply = усі відповідають однаково
millionaire-reply-unread = програма не змогла визначити, яку відповідь радять друзі
millionaire-used-twice = підказку «{ $lifeline }» уже використано, але вона діє знову
millionaire-lifeline-lost = підказку «{ $lifeline }» ще не використано, але після іншої підказки вона зникає
millionaire-no-lifelines = не працює жодна підказка

## Що ще знаходить `verify`

millionaire-unshown = має бути видно «{ $text }»
millionaire-still-shown = не має бути видно «{ $text }»
millionaire-other-colour = «{ $text }»: колір має бути { $colour }
millionaire-rung-unmarked = на драбині не позначено щабель { $number }
millionaire-silent = хибна відповідь не має звуку
millionaire-stray-move = клацання, якого правила тут не передбачають, змінює слайд

## Комплект

millionaire-starter-note = Створіть вікторину в цьому файлі. Запитання є в умові та у файлі questions.txt.
millionaire-handout-key = Відповідь: { $letter }
millionaire-statement-story = До Тижня науки ваша школа готує в актовій залі вікторину «Перший мільйон». У ведучого є ноутбук, проєктор і миша, але немає часу пам’ятати, хто яку підказку вже взяв. Створіть презентацію, яка сама веде всю гру.
millionaire-statement-rules-heading = Правила гри
millionaire-statement-rules =
    Гравцеві по черзі ставлять п’ятнадцять запитань. Кожне має чотири відповіді, з яких одна правильна.
    Після правильної відповіді гравець бачить, якої суми досяг, і переходить до наступного запитання. П’ятнадцята правильна відповідь приносить головний приз.
    Хибна відповідь стає червоною, гравець бачить правильну, і гра закінчується. Йому залишається остання досягнута незгоряна сума ({ $first } чи { $second }), а якщо такої ще немає — нічого.
    Перед відповіддю гравець може вийти з гри й забрати виграш за останнє запитання, на яке відповів.
millionaire-statement-lifelines-intro = Є три підказки. Кожна діє один раз за гру, порядок довільний, на виграш вони не впливають:
millionaire-statement-lifelines =
    «50:50» прибирає дві хибні відповіді. Після неї зал і друг обирають лише з двох, що залишилися.
    «Допомога залу» показує стовпчасту діаграму голосування з літерою та відсотком кожної відповіді.
    «Дзвінок другові» пропонує кількох людей із шестицифровими номерами. Порада залежить від того, кому зателефонували.
millionaire-statement-captions = Підпишіть кнопки так: «50:50», «Допомога залу», «Дзвінок другові», «Забрати гроші». Запитання, відповіді, написи й суми мають бути текстом, а не зображеннями. Оформлення оберіть самі.
millionaire-statement-questions-heading = Запитання та виграші
millionaire-statement-questions-intro = Незгоряні суми позначено зірочкою:
millionaire-statement-columns =
    №
    Виграш
    Запитання
    Відповіді
    Правильна
millionaire-figure-asked = Відповіді на запитання 1
millionaire-figure-halved = Після «50:50»
millionaire-figure-right = Обрано { $right }: вона зелена
millionaire-figure-wrong = Обрано { $wrong }: вона червона, а { $right } зелена
millionaire-walkthrough-idea = Показ слайдів не має змінних, тож усе мусить пам’ятати сам слайд на екрані: яке запитання поставлено і які підказки залишилися. У розв’язку є слайд для кожного такого стану, а кожна кнопка — це посилання на стан, до якого веде її хід.
millionaire-walkthrough-slides-intro = Кожне запитання має такі слайди:
millionaire-walkthrough-slides =
    Саме запитання, по одному слайду для кожного з восьми наборів підказок. Використану підказку перекреслено, і посилання вона не має.
    Копії з двома відповідями, з діаграмою залу та з телефонною книгою. У телефонній книзі тригер на кожній людині показує її пораду й ховає решту.
    Правильна відповідь, теж для кожного набору підказок, щоб кнопка «Далі» зберегла цей набір.
    По слайду на кожну хибну відповідь, зі звуком у переході та незгоряною сумою, і один слайд для виходу з грошима.
millionaire-walkthrough-settings = Драбина й панелі лежать на макеті, окремому для кожного запитання. Показ іде в режимі кіоску, зміну слайда клацанням вимкнено, а прозора фігура на задньому плані перехоплює випадкові клацання.
millionaire-walkthrough-others = Учень може обійтися значно меншою кількістю слайдів. Із тригерами вся гра вміщається на одному: правильна відповідь ховає своє запитання й показує наступне, а кожна підказка ховає власні кнопки. Повний бал отримує будь-яка побудова, що працює за правилами.
millionaire-walkthrough-marking = Програма грає кожне запитання з кожним набором підказок. Оформлення, звук, позначку на драбині та слова про незгоряну суму вона не оцінює.

## Книга

millionaire-sheet-rules = Грайте в рядку зі знаком ►. У стовпці «Хід» оберіть літеру відповіді або «Забрати», щоб вийти з грошима: вибір остаточний. Для підказки оберіть «Так» або номер друга. Кожна підказка діє один раз. Інший номер гри дає інші запитання.
millionaire-sheet-game = Номер гри
millionaire-sheet-restart = Заново: клацніть тут, потім Delete
millionaire-sheet-columns =
    №
    Виграш, грн
    Хід
    50:50
    Зал
    Друг
millionaire-sheet-leave = Забрати
millionaire-sheet-yes = Так
millionaire-sheet-heading = Запитання { $number } на { $sum }
millionaire-sheet-first = Оберіть відповідь у першому рядку таблиці.
millionaire-sheet-right = Правильно! Тепер у вас { $sum }.
millionaire-sheet-safe = Правильно! Тепер у вас { $sum }, і це незгоряна сума.
millionaire-sheet-lost = На жаль, це помилка. Гру закінчено. Ваш виграш: { $sum }.
millionaire-sheet-left = Ви забрали гроші. Ваш виграш: { $sum }.
millionaire-sheet-won = Вітаємо з перемогою! Ваш виграш: { $sum }!
millionaire-sheet-refusal-answer = Оберіть зі списку в рядку зі знаком ►. Відповідь змінити не можна. Якщо гру закінчено, почніть заново.
millionaire-sheet-refusal-lifeline = Оберіть зі списку в рядку зі знаком ►. Кожна підказка діє один раз за гру.
millionaire-sheet-refusal-game = Номер гри — ціле число від 1 до { $last }. Змінити його можна лише до першого ходу, тож спершу почніть заново.
millionaire-sheet-iteration = Якщо ви бачите цей напис, гра не запам’ятовує ходів. Натисніть «Увімкнути редагування», а тоді оберіть Файл → Параметри → Формули → Увімкнути ітеративні обчислення.
millionaire-sheet-refused = { $cell } не приймає «{ $text }», хоча правила це дозволяють
millionaire-sheet-accepted = { $cell } приймає «{ $text }», хоча правила це забороняють
millionaire-sheet-other-text = у { $cell } має бути «{ $wanted }», а є «{ $seen }»
millionaire-sheet-bank-shown = аркуш із відповідями видно
millionaire-progress = правильних відповідей: { $count } із 15; { $state ->
        [won] перемога,
        [lost] помилка, виграш
        [left] вихід із сумою
       *[playing] гра триває, на рахунку
    } { $sum }
millionaire-win-unread = чи повідомляє напис «{ $text }» про головний приз, має вирішити людина
millionaire-other-chart = голосування залу показано діаграмою, але не стовпчастою
millionaire-bars-unread = програма не змогла визначити, чи утворюють ці фігури стовпчасту діаграму
millionaire-statement-optional = Необов’язково, без балів: драбина виграшів із позначеним поточним щаблем, звук після хибної відповіді, повідомлення про досягнення незгоряної суми та власна манера мовлення кожного друга.
millionaire-figure-buttons = Кнопки біля кожного запитання
