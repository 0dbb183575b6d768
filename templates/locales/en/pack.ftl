# The papers of a pack: what every statement says round a game's own text, and the jury's papers.

pack-title = Information Technology Olympiad
pack-subtitle = Tasks of the round
pack-with-variant = { $name } · variant { $id }
pack-task-heading = Task { $number }. { $title }
pack-task-summary = { $program } · { $points } at most
pack-program-xlsx = Microsoft Excel spreadsheet
pack-program-pptx = Microsoft PowerPoint presentation
pack-program-docx = Microsoft Word document
pack-decimal-sign = { "." }
pack-points =
    { $count ->
        [one] { $shown }{ "\u00A0" }point
       *[other] { $shown }{ "\u00A0" }points
    }
pack-total = Total
pack-column-number = No.
pack-column-task = Task
pack-column-file = File to hand in
pack-column-points = Points
pack-column-criterion = Criterion
pack-column-requirement = Requirement

pack-rules-heading = General rules
pack-rule-order = The tasks are independent, and you may do them in any order.
pack-rule-behaviour = The jury opens your file and tries it in action. Any method that meets a requirement earns its points.
pack-rule-partial = Each requirement is marked separately, so hand in unfinished work too.
pack-rule-reopen = Before you hand a file in, save it, close it and open it again to see that it still works.
pack-rule-variant = Everybody has their own variant. Use only the files from your own folder: your work is checked on your data.

pack-requirements-heading = Requirements and points
pack-sample = The file { $file } is a sample of the finished work.
pack-submit-heading = What to hand in
pack-submit = Work in the file { $file } that you were given, and hand it in under the same name.
pack-data =
    { $count ->
        [1] You are also given { $files }. Do not hand it in.
       *[other] You are also given { $files }. Do not hand them in.
    }
pack-macros-banned = Macros and any other VBA code are forbidden. A file that holds them scores 0 for this task.
pack-macros-allowed = Macros are allowed. The checker does not run them, so the jury judges by hand whatever depends on one.

pack-play-title = Games
pack-game-heading = Game { $number }. { $title }
pack-play-open = Open the file { $file } and play. The rules are in the game itself.
pack-play-heading = How to play and what to hand in
pack-play-editing = If Office opens the file in Protected View, click Enable Editing. The games hold no macros.
pack-play-fair = Make only the moves that the game allows. Do not change what you were given, or remove the protection.
pack-play-submit = When you finish, or time is up, save the file under the same name and hand it in. A presentation does not keep the game, so show your teacher the result on the screen.

pack-jury-only = { $event } · for the jury only
pack-criteria-title = Marking criteria
pack-marking-heading = How to mark
pack-marking-command = Put the participants' files into one folder, and run this in the jury's folder:
pack-marking-example = ludoffice check task.toml FOLDER-OF-WORKS -o results
pack-marking-whole = A criterion earns all of its points or none. The points can be changed in task.toml.
pack-marking-review = What the checker cannot judge is left for a person. Until the jury types those points into protocol.xlsx, the rank and the mark are provisional.
pack-marking-appeal = Every lost point comes with its reason and the steps that show it. On appeal, repeat those steps in the participant's file.
pack-scale-heading = The 12-point mark
pack-scale = The whole is worth { $points }. A total below the first threshold earns the mark 1:
pack-scale-mark = Mark
pack-scale-percent = From, %
pack-scale-points = From, points
pack-walkthrough-title = How the solution works
pack-walkthrough-file = The reference solution is { $file }.
pack-keys-title = Keys
pack-no-key = The answers are in the reference solution.
pack-date = Date: { $date }
pack-time-allowed = Time allowed: { $minutes } minutes
pack-rule-unsigned = Do not sign your files. Your name, school and town must not appear in them or in their names.
pack-submit-macros = Work in the file { $file } that you were given. Hand it in as { $file } or, if it holds macros, as { $other }.
