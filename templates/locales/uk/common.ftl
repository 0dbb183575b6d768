# Файли, які не вдається прочитати, і слова, спільні для всіх завдань.

error-at = { $place }: { $cause }
file-empty = файл порожній (0 байтів); збережіть або надішліть його ще раз
file-truncated = файл обрізаний або пошкоджений: його zip-архів не відкривається; збережіть або надішліть його ще раз
file-encrypted = файл зашифровано паролем; збережіть копію без пароля
file-legacy = файл має старий формат Office 97–2003; збережіть його як .{ $extension }
file-open-document = файл має формат OpenDocument; збережіть його як .{ $extension }
file-binary-workbook = файл є двійковою книгою (.xlsb); збережіть його як .xlsx
file-foreign-archive = файл є архівом .{ $extension }, його не відкрито; розпакуйте його або запакуйте як .zip
file-picture = файл є зображенням, а не файлом Office; надішліть саму книгу, презентацію чи документ
file-pdf = файл є документом PDF, а не файлом Office; надішліть саму книгу, презентацію чи документ
file-plain-zip = файл є звичайним zip-архівом, а не файлом Office; розпакуйте його
file-unknown = файл не є файлом Office; збережіть роботу як .xlsx, .pptx або .docx
file-wrong-kind = цей файл — { $found }, а завдання вимагає іншого: { $wanted }
file-too-large = розмір файлу перевищує обмеження { $limit } МБ
file-unpacks-too-large = розпакований файл перевищує обмеження { $limit } МБ
file-too-many-parts = кількість частин файлу перевищує обмеження { $limit }
part-missing = файл пошкоджений: бракує його частини { $part }; збережіть або надішліть його ще раз
part-damaged = файл пошкоджений у частині { $part } ({ $cause }); збережіть або надішліть його ще раз
part-too-large = кількість вузлів XML у частині { $part } перевищує обмеження { $limit }

kind-xlsx = книга Excel
kind-pptx = презентація PowerPoint
kind-docx = документ Word

colour-white = білий
colour-grey = сірий
colour-black = чорний
colour-red = червоний
colour-orange = помаранчевий
colour-yellow = жовтий
colour-green = зелений
colour-blue = синій
colour-purple = фіолетовий

no-macros-title = Без макросів
no-macros-found = файл містить макроси ({ $part }), які заборонено умовою, тому загальний бал — 0
sound-faults = Office може запропонувати відновити файл: { $faults }
not-judged = програма цього не оцінила; потрібна перевірка людиною
checker-failed = програма не змогла перевірити цей файл; потрібна перевірка людиною
macros-not-run = файл містить макроси, яких програма перевірки не запускає
in-doubt = { $doubt }; програма бачить таке: { $seen }
macros-unread = програма не змогла прочитати макроси в { $part }; перегляньте їх в Office
