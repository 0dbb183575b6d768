scenario-none = у файлі немає жодного сценарію
scenario-too-many = сценаріїв більше ніж { $limit }
scenario-heading = не вдається прочитати заголовок
scenario-heading-hint = сценарій починається з назви у квадратних дужках і балів: [Нова гра] 3
scenario-headless = крок стоїть перед першим заголовком
scenario-manual-steps = критерій із позначкою `manual` не може мати кроків
scenario-repeat = після `repeat` має стояти ціле число від 1 до { $limit }
scenario-end = перед `end` немає `repeat`
scenario-no-end = цей `repeat` не закрито словом `end`
scenario-too-long = разом із повтореннями у сценарії понад { $limit } кроків
scenario-draw = не вдається вибрати навмання з `{ $draw }`
scenario-draw-hint = у фігурних дужках пишуть клітинки (C5:K13), числа (1..9) або слова (ліворуч|праворуч); дужку, що є просто текстом, подвойте
scenario-compare = не вдається порівнювати `{ $word }`
scenario-compare-hint = після `compare` пишуть text, colours, refusals, changes, charts або колір, наприклад red
scenario-idle = сценарій нічого не порівнює
scenario-idle-hint = додайте крок `show`
scenario-hidden = { $place } у розв’язку приховано
scenario-hidden-hint = сценарій може торкатися лише того, що бачить гравець
scenario-phrase-hint = для слайда пишіть саме `show` або `show` із написом у лапках
scenario-no-chart = у розв’язку не видно жодної діаграми
scenario-no-starter = завданню зі сценаріями потрібна заготовка (`starter`)
scenario-chance = те, що показує тут розв’язок, залежить від випадку
scenario-chance-hint = правильна робота дістане інші випадкові числа; порівнюйте лише те, що випливає з кроків
scenario-in-starter = заготовка вже проходить цей сценарій
scenario-in-starter-hint = додайте крок, після якого розв’язок і заготовка відрізняються
scenario-quoted = «{ $text }»
scenario-nothing = порожньо
scenario-in-cell = у { $place }
scenario-in-table = у таблиці
scenario-in-chart = на діаграмі
scenario-in-phrase = на написі «{ $phrase }»
scenario-text = { $place } має бути { $expected }, а там { $seen }
scenario-phrase = { $wanted ->
    [1] має бути видно напис «{ $phrase }», але його немає
   *[other] видно напис «{ $phrase }», хоча зараз його не має бути
}
scenario-colour = { $wanted ->
    [1] { $place } має бути { $colour } колір, але його немає
   *[other] { $place } є { $colour } колір, якого там не має бути
}
scenario-change = { $wanted ->
    [1] вигляд { $place } мав змінитися, але не змінився
   *[other] вигляд { $place } змінився, хоча не мав
}
scenario-refusal = { $wanted ->
    [1] файл відхиляє те, що мав прийняти: { $step }
   *[other] файл приймає те, що мав відхилити: { $step }
}
scenario-no-control = немає елемента з підписом «{ $caption }», який можна клацнути
scenario-other-controls = елемента з підписом «{ $caption }» не знайдено, але замість нього може бути один із цих: { $others }
scenario-control-locked = захист аркуша не дає скористатися елементом «{ $caption }»
scenario-macro = «{ $caption }» запускає макрос або програму
scenario-stray-click = клацання вільного місця перегортає слайд
scenario-show-ended = показ завершився зарано
scenario-doubt-point = клацання за { $x } % від лівого краю та { $y } % від верхнього влучило не в те, що в розв’язку
scenario-doubt-moved = написи заготовки стоять в інших клітинках
scenario-doubt-tables = у роботі інша кількість таблиць, ніж у розв’язку
scenario-doubt-activex = у роботі є елементи ActiveX або об’єкти, яких програма не запускає
scenario-statement = Ваш файл перевірятимуть у дії, на цих та інших даних. Збережіть розташування й підписи, названі в завданні; внутрішню будову вибирайте самі.
scenario-examples = Приклади
scenario-figure = { $title }. { $steps }
scenario-figure-next = Далі. { $steps }
scenario-answers = Відповідь файлу
scenario-answer = { $accepted ->
    [1] приймає
   *[other] відхиляє
}
scenario-walkthrough = Кожну роботу програють поруч із розв’язком за цими сценаріями.
scenario-task-file-note = `story` — це початок умови. Критерій виду "scenario" програють у розв’язку та в кожній роботі; його `script` можна змінювати.
scenario-figure-skipped = Останні кроки
scenario-figure-repeated = { $step } (×{ $count })
