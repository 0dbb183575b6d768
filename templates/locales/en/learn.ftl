## Criteria

learn-title-colours = { $title }: { $mark }
learn-title-validation = { $title }: validation
learn-asks-values = Calculate { $cells } with formulas.
learn-asks-colours = Add conditional formatting to { $cells } ({ $mark }).
learn-asks-validation = Add data validation to { $cells }.
learn-asks-functions = { $requirement } Use: { $names }.
learn-asks-no-functions = { $requirement } Do not use: { $names }.
learn-mark-colour = { $colour } colour
learn-mark-scale = colour scale
learn-mark-decoration = icon or bar
learn-mark-emphasis = emphasis

## Reasons

learn-with-inputs = with { $inputs }: { $seen }
learn-empty = { $cell } is empty
learn-wrong-value = { $cell } should be “{ $right }”, but is “{ $seen }”
learn-typed-value = { $cell } should be “{ $right }”, but holds the typed value “{ $seen }” and no formula
learn-typed = { $cell } holds a typed value and no formula
learn-function-missing = the formula in { $cell } does not use { $name }, which the task requires
learn-function-forbidden = the formula in { $cell } uses { $name }, which the task forbids
learn-no-rule = there is no conditional formatting for { $cells }
learn-mark-missing = { $cell } should be marked ({ $mark }), but is not
learn-mark-extra = { $cell } is marked ({ $mark }), but should not be
learn-entry-accepted = { $cell } accepts “{ $text }”, which it should not
learn-entry-refused = { $cell } objects to “{ $text }”, which it should accept
learn-entry-only-warned = { $cell } only warns of “{ $text }”, which it should refuse
learn-sheet-missing = the sheet “{ $name }” was not found
learn-layout-moved = the headings are not where the starter has them, so the table may have been moved
learn-unsteady = { $cell } gives different results for the same inputs

## Left to a person

learn-left-charts = charts: { $count }
learn-left-pivots = pivot tables: { $count }; they stay in the starter with their own copy of the data
learn-left-formulas = the formulas in { $cells }, which stay in the starter ({ $cause })
learn-left-untestable = their results cannot be compared
learn-left-rule = the formatting rule at { $cell }, which stays in the starter: no inputs were found that show it

## Papers

learn-statement = Open the starter file and complete the table as the requirements below and your teacher describe. Keep the rows, columns and sheets where they are; you may use free cells for your own workings.
learn-statement-marking = Your workbook will be tried on other input data, so any correct formula earns the points, and a typed answer earns none.
learn-walk-formulas = The first formula of each block, as the file stores it:
learn-walk-left = The checker does not mark these, so a person must:
learn-key-cells = Cells
learn-key-values = First results
learn-task-file-note =
    The solved workbook, the inputs that are varied, and the criteria.
    An input takes `min`, `max` and `decimals`, or a list of `values`. Delete one to keep it fixed.
    A criterion may have `requirement = "your words for the statement"`.
    Here or under a criterion: `tolerance = 0.01`, `require = ["VLOOKUP"]`, `forbid = ["SUMIF"]`.

## Errors

learn-unsound = a starter made from it might not open: { $fault }
learn-unsound-hint = mend that in Excel and save the workbook again
learn-macros = it is a workbook with macros, which are never run
learn-macros-hint = save it as .xlsx
learn-needs-task-file = a task of your own is set by its task file
learn-needs-task-file-hint = make one with `ludoffice learn SOLUTION.xlsx`, and name its jury/task.toml
learn-too-large = it has { $count } { $what }, and a task can have { $limit }
learn-formula-cells = formula cells
learn-different-formulas = different formulas and rules
learn-input-cells = input cells
learn-too-large-hint = keep only the sheets and rows that pupils need
learn-nothing = it has no visible formula, formatting rule or validation rule that can be marked
learn-nothing-hint = give the solved workbook, not the starter; formulas that use chance, other files or functions that ludoffice lacks cannot be marked
plan-no-sheet = the solution has no sheet "{ $name }"
plan-not-a-range = `{ $text }` is not a range
plan-not-a-range-hint = write B2:B9 or 'Sheet name'!B2:B9, with Latin column letters
plan-input-size = an input is one range of at most { $limit } cells
plan-values-empty = `values` is empty
plan-max-below-min = `max` must be a number no less than `min`
plan-decimals = `decimals` is at most { $limit }
plan-criterion-size = a criterion has at most { $limit } cells
plan-no-rule = the sheet has { $rules } formatting rules, so there is no rule { $number }
plan-no-kind = there is no kind `{ $kind }`
plan-no-kind-hint = the kinds are { $kinds }
plan-function-name = `{ $name }` is not how files name a function
plan-function-name-hint = use the English name, such as VLOOKUP
plan-tolerance = `tolerance` must be 0 or more
plan-id-twice = two criteria have the id `{ $id }`
plan-unused-function = the solution does not use { $name }
plan-unused-function-hint = put `require` under the criterion that needs it
