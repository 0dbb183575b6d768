# The comments in task.toml and manifest.toml.

task-file-head =
    A ludoffice task file. Mark by it: ludoffice check task.toml FOLDER-OF-WORKS
    Edit it in any text editor. Whatever follows a # is a comment.
task-file-play = Pupils were handed finished games, so check reports how far each one got.
task-file-seed = The variants are drawn from this number. Keep it from pupils.
task-file-manifest = Each pupil is marked on the data of their own variant, which is in this file.
task-file-macros = When false, a file with macros scores 0. Macros are never run.
task-file-points = Change any number (1.5 is allowed). Delete a line to drop its criterion.
task-file-data = The task's data. It must agree with the statement that pupils were given.
task-file-scale = The least percentage of all points for each mark. Below the last, the mark is 1.
task-file-manifest-head =
    Every pupil's variant, with its data. Keep this file beside task.toml, and away from pupils.

# Mistakes in a task file.

task-file-malformed = { $detail }
task-file-malformed-hint = a line reads `key = value`, with text in "quotes" and a point in 2.5; no key may stand twice in a table
task-file-key-missing = `{ $key }` is missing
task-file-bad-value = `{ $key }`: { $detail }
task-file-unknown-key = unknown key `{ $key }`
task-file-unknown-key-hint = the keys here are: { $keys }
task-file-no-manifest = the manifest { $name } is missing
task-file-no-manifest-hint = keep it beside the task file: it holds every pupil's variant
task-file-too-new = format { $format } is unknown to this release
task-file-too-new-hint = it reads format { $known }; a later one needs a newer ludoffice
task-file-no-format = `format` is missing, so this is not a task file
task-file-no-format-hint = `ludoffice pack` writes one; it begins with `format = { $known }`
task-file-no-task = it holds no task
task-file-no-task-hint = each task begins with a line `[[task]]`
task-file-bad-seed = `seed` must be a whole number, 0 or more
task-file-bad-name = `{ $name }` cannot name a task's files
task-file-bad-name-hint = use up to 30 letters, digits and hyphens
task-file-same-name = two tasks are named `{ $name }`
task-file-same-name-hint = give this one a line `name = "{ $name }-2"`
task-file-bad-points-hint = points are a number with no quotes, such as 2 or 1.5
task-file-no-criteria = every criterion of the task has been dropped
task-file-no-criteria-hint = keep one, or delete the whole `[[task]]`
task-file-gate-points = `no-macros` is a gate, and is worth no points
task-file-gate-points-hint = to lift it, write `allow-macros = true` under `[[task]]`
task-file-unknown-criterion = the task has no criterion `{ $id }`
task-file-unknown-criterion-hint = its criteria are: { $ids }
task-file-bad-threshold = the mark { $mark } cannot need { $percent }%
task-file-bad-threshold-hint = a threshold is a percentage of the points, from 0 to 100
task-file-thresholds-fall = the mark { $mark } needs { $percent }%, but the lower mark { $lower } needs { $lower_percent }%
task-file-thresholds-fall-hint = thresholds must rise with the mark
task-file-variant-twice = the variant { $id } is listed twice
task-file-variant-twice-hint = delete one of the two
task-file-variant-lacks = the variant has no data for `{ $task }`
task-file-variant-lacks-hint = a task that was added or renamed after packing needs a new pack
task-file-same-attachment = two files are named { $name }
task-file-unwritable = the task's data cannot be written: { $detail }
task-file-bad-diplomas = `{ $key }` must list up to three numbers or percentages
task-file-diplomas-rise = a lower degree of diploma needs more than a higher one
task-file-diplomas-hint = start from the first degree, as in [80, 65, "50%"]
task-file-protocol = For an olympiad's final protocol, remove the # from the heading and from the lines that you need.
    The jury's chair comes first. Thresholds are the least points for diplomas of degree I, II and III,
    and quotas the most diplomas of each degree. Both take numbers or percentages.
    { "[" }protocol]
    date = "05.12.2026"
    minutes = 240
    class = "9"
    jury = ["", "", ""]
    thresholds = ["80%", "65%", "50%"]
    quotas = ["8%", "17%", "25%"]
