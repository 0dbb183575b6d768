# Чому файл не оцінено або оцінено із застереженням.

check-not-read = файл не вдається прочитати{ $kind ->
    [NotFound] : його вже немає
    [PermissionDenied] : немає доступу
   *[other] {""}
}
check-not-unpacked = файл не вдається видобути з архіву; запакуйте його ще раз як звичайний .zip
check-archive-empty = в архіві немає файлів; надішліть його ще раз
check-archive-too-deep = вкладеність архівів перевищує обмеження { $limit }; розпакуйте їх
check-handout = цей файл — частина умови, а не робота; надішліть саму роботу
check-no-progress = файл цього типу не зберігає перебігу гри
check-not-converted = { $refusal } ({ $cause })
check-no-libreoffice = його міг би перетворити LibreOffice, але цю програму не встановлено
check-conversion-failed = LibreOffice не зміг його перетворити
check-conversion-slow = час перетворення перевищив обмеження { $limit } с
check-converted-macros = схоже, оригінал містить макроси, які під час перетворення втрачаються; перегляньте оригінал
check-doubt-converted = файл перетворено з іншого формату, тож елементи керування, правила й анімації могли загубитися
check-doubt-task = немає певності, що файл стосується саме цього завдання
check-doubt-variant = варіант учня невідомий
check-doubt = Невиконані критерії залишено на розгляд людини: { $doubt }.
check-doubted = { $reason } (це має підтвердити людина: { $doubt })
check-not-work = не є роботою
check-superseded = натомість оцінено інший файл ({ $pupil })

# Зауваження для журі.

check-latest = Оцінено найновішу з версій (усього їх { $count }).
check-namesakes = У списку кілька учнів із таким ім’ям. Файли розподілено за порядком: перевірте, чи ця робота належить саме цьому учневі.
check-unlisted = Файл не вдалося зіставити з жодним учнем зі списку.
check-unlisted-like = Файл не вдалося віднести до певного учня зі списку; схожі імена: { $names }.
check-foreign-variant = У файлі вказано варіант { $id }, якого немає в цьому файлі завдання.
check-copy-variant = Можливо, копія: у файлі вказано чужий варіант ({ $pupil }); за ним роботу й оцінено.
check-copy-file = Можливо, копія: такий самий файл здали також: { $others }.
check-copy-formulas = Можливо, копія: такі самі нетипові формули є в інших роботах: { $others }.
check-names = { $more ->
    [0] { $names }
   *[other] { $names } та ще { $more }
}

# Протокол.

check-protocol = Протокол
check-protocol-hint = { $judge ->
    [teacher] Свої бали вводьте просто в клітинки; «?» чекає на рішення. Виправлення збережуться після повторної перевірки. Щоб скасувати виправлення, очистьте клітинку.
   *[jury] Бали журі вводьте просто в клітинки; «?» чекає на рішення. Виправлення збережуться після повторної перевірки. Щоб скасувати виправлення, очистьте клітинку.
}
check-totals = Підсумки
check-totals-hint = Виправлення вносьте на аркушах завдань: підсумки тут оновляться самі.
check-scale = Шкала
check-scale-hint = Пороги задають у файлі task.toml.
check-least-percent = Від, %
check-least-points = Від, балів
check-points-range = Введіть число від 0 до { $most }.
check-number = №
check-pupil = Учень
check-most = Максимум
check-total = Разом
check-pending = На розгляді
check-rank = Місце
check-mark = Оцінка
check-status = Стан
check-provisional = попередньо
check-no-work = немає роботи
check-comment = { $judge ->
    [teacher] Коментар учителя
   *[jury] Коментар журі
}
check-notes = Зауваження програми
check-file = Файл
check-yes = так
check-no = ні
check-solved = Розв’язано
check-mistakes = Помилок
check-tampered = Умову змінено
check-progress = Поступ

# Звіт і сторінки відгуків.

check-report = Результати перевірки
check-handed-in = здали роботу
check-median = медіана балів
check-awaiting = { $judge ->
    [teacher] чекають на вчителя
   *[jury] чекають на журі
}
check-attention = Потребує уваги
check-list-provisional = { $judge ->
    [teacher] Чекають на вчителя
   *[jury] Чекають на журі
}
check-list-missing = Немає роботи
check-list-unlisted = Файли без учня
check-list-noted = Із зауваженнями
check-results = Підсумкова таблиця
check-hardest = Найважчі критерії
check-chart-lost = роботи, у яких втрачено бали
check-chart-pending = роботи на розгляді
check-details = Роботи учнів
check-has-notes = зауваження
check-skipped = Файли, які не оцінювалися
check-points = бали
check-final-mark = оцінка
check-provisional-mark = попередня оцінка
check-pending-points = { $judge ->
    [teacher] бали на розгляді вчителя
   *[jury] бали на розгляді журі
}
check-nothing-received = Роботу не отримано.
check-left-to-jury = Цю роботу розгляне вчитель.
check-total-by-jury = { $judge ->
    [teacher] Суму балів визначив учитель.
   *[jury] Суму балів визначило журі.
}
check-by-jury = { $judge ->
    [teacher] рішення вчителя
   *[jury] рішення журі
}
check-state-pass = виконано
check-state-fail = не виконано
check-state-part = виконано частково
check-state-review = на розгляді
check-state-none = немає роботи
check-steps = Як це побачити
check-expected = Має бути
check-seen = У роботі
check-step-type = Введіть «{ $text }» у { $place }
check-step-paste = Вставте «{ $text }» у { $place }
check-step-clear = Виділіть { $place } і натисніть Delete
check-step-click = Клацніть «{ $label }»
check-step-click-at = Клацніть на відстані { $x } % від лівого краю слайда та { $y } % від верхнього
check-step-update = Натисніть F9 (у Word спершу Ctrl+A)
check-step-wait = Зачекайте { $seconds } с
check-step-reopen = Збережіть файл, закрийте й відкрийте його знову
check-step-unprotect = Зніміть захист аркуша
check-step-show = Погляньте на результат
check-step-show-place = Погляньте на { $place }
check-provisional-ranks = Місця й оцінки попередні, доки в protocol.xlsx лишаються клітинки «?» або зауваження, що потребують рішення.
check-state-moot = { $judge ->
    [teacher] суму визначив учитель
   *[jury] суму визначило журі
}
check-appeal = Апеляція: { $before } → { $after }.
check-row-id = Код рядка
check-changed = Файл змінився після того, як цей рядок виправили. Виправлення збережено: перегляньте їх і видаліть це зауваження.
check-above-most = Бали, введені в стовпці «{ $criterion }», перевищують максимум ({ $most }).
check-rescaled = У стовпці «{ $criterion }» поставлено { $points } із { $former }, а тепер максимум — { $most }. Змініть бали або видаліть це зауваження, щоб їх залишити.
