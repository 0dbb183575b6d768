## The task file

learn-task-file-note =
    The solution, the starter, the inputs that marking varies, and the criteria.
    An input has `min`, `max` and `decimals`, a list of `values`, or `shuffle = true`. Delete it to keep it fixed.
    The `title` and `requirement` of a criterion are yours to reword.
    Here or in a criterion: `tolerance = 0.01`, `require = ["VLOOKUP"]`, `forbid = ["SUMIF"]`,
    and `place = true`, by which results must stand in the same cells as yours.
plan-no-sheet = there is no sheet "{ $name }"
plan-not-a-range = `{ $text }` is not a range
plan-not-a-range-hint = write B2:B9 or 'Sheet name'!B2:B9, with Latin column letters
plan-input-size = an input is one range of at most { $limit } cells
plan-values-empty = `values` is empty
plan-max-below-min = `max` must be a number no less than `min`
plan-decimals = `decimals` is at most { $limit }
plan-no-number = the sheet has { $count } of these, so there is no number { $number }
plan-no-kind = there is no kind `{ $kind }`
plan-no-property = there is no such property
plan-no-kind-hint = there are: { $kinds }
plan-cells-empty = the solution has nothing in { $cells }
plan-function-name = `{ $name }` is not how files name a function
plan-function-name-hint = use the English name, such as VLOOKUP
plan-tolerance = `tolerance` must be 0 or more
plan-unused-function = the solution does not use { $name }
plan-unused-function-hint = put `require` under the criterion that needs it

## Papers

learn-blank-sheet = Sheet1
learn-statement = { $blank ->
        [1] The starter is an empty workbook: enter the data, and do what is listed below.
       *[other] Open the starter, and do what is listed below.
    } The addresses show where your teacher has things. You may lay your work out in another way, unless a requirement says otherwise.
learn-statement-marking = The workbook will be tried on other data, so any right formula earns its points, and an answer that is typed in does not.
learn-statement-data = The data for { $cells }:
learn-walk-formulas = The first formula of each table, as the file keeps it:
learn-key-cells = Cells
learn-key-values = First results

## Titles

learn-quoted = “{ $text }”
learn-named-cells = “{ $name }” ({ $cells })
learn-on-sheet = on the sheet “{ $sheet }”
learn-of-pivot = of the pivot table
learn-entry = { $what }: { $value }
learn-and-so-on = and so on
learn-title-detail = { $title } ({ $detail })
learn-title-colours = { $title }: { $mark }
learn-title-validation = { $title }: validation
learn-title-data = Data: { $name }
learn-title-removed = Deleted: { $name }
learn-title-sort = Sorted by “{ $name }”
learn-title-order = Order of rows
learn-title-filter = Filter
learn-title-table = Table
learn-title-name = The name { $name }
learn-title-sparklines = Sparklines
learn-title-chart = Chart { $name }
learn-title-chart-labels = Labels of the chart { $name }
learn-title-chart-words = The chart’s title
learn-title-chart-look = The chart’s look
learn-title-pasted = Values in place of formulas
learn-title-trend-line = Trend line of the chart { $name }
learn-title-pivot = Pivot table by “{ $name }”
learn-extra-hyperlink = Links
learn-extra-scenario = Scenarios
learn-extra-customsheetview = Custom views
learn-extra-control = Controls
learn-extra-comment = Notes
learn-extra-slicer = Slicers
learn-extra-pic = Pictures
learn-extra-sp = Shapes and text boxes
learn-mark-colour = { $colour }
learn-mark-scale = a colour scale
learn-mark-decoration = an icon or a bar
learn-mark-bar = data bars
learn-mark-icons = a set of { $count } icons
learn-mark-emphasis = emphasis
learn-mark-several = colours

## Requirements

learn-asks-values = Work out { $what } with { $filled ->
        [1] formulas
       *[other] a formula
    }: { $how }.
learn-asks-functions = { $requirement } Use: { $names }.
learn-asks-no-functions = { $requirement } Do not use: { $names }.
learn-asks-place = { $requirement } The results must stand in { $names }.
learn-asks-colours = Give { $what } conditional formatting: { $rules }.
learn-rule = { $mark } { $when }
learn-when = where { $test }
learn-when-value = for values { $test }
learn-when-contains = where the text contains { $text }
learn-when-repeated = for values that repeat
learn-when-unique = for values that occur once
learn-when-extreme = for the { $count } { $bottom ->
        [1] lowest
       *[other] highest
    } values
learn-when-average = for values { $above ->
        [1] above
       *[other] below
    } the average
learn-when-scale = from the lowest to the highest: { $colours }
learn-compared = { $operator ->
        [Between] from { $a } to { $b }
        [NotBetween] outside { $a } to { $b }
        [NotEqual] ≠ { $a }
        [Greater] > { $a }
        [GreaterOrEqual] ≥ { $a }
        [Less] < { $a }
        [LessOrEqual] ≤ { $a }
       *[Equal] = { $a }
    }
learn-asks-validation = Give { $what } data validation that lets in only { $allowed }.
learn-allows-list = values from the list { $items }
learn-allows-custom = values for which { $test }
learn-allows-whole = whole numbers { $test }
learn-allows-decimal = values { $test }
learn-allows-length = text with a length { $test }
learn-allows-as-told = what your teacher names
learn-asks-data = Enter or copy the data { $what }: numbers as numbers, and dates as dates.
learn-asks-entries = Enter { $entries }.
learn-asks-removed = Delete { $what } of the starter, and keep the rest of the data.
learn-asks-sort = Sort the whole rows of the table by { $keys }.
learn-sort-key = { $what }, { $descending ->
        [1] from the largest down
       *[other] from the smallest up
    }
learn-asks-order = Put the rows of { $what } in the order that your teacher names.
learn-asks-filter = Filter the table, so that it shows only the rows where { $tests }.
learn-asks-filter-rows = Filter the table, so that it shows only these rows: { $rows }.
learn-asks-table = Make { $cells } into a table (Insert, Table).
learn-asks-name = Give the cells { $what } the name { $name }.
learn-asks-named-formula = Define the name { $name } as your teacher says.
learn-asks-format = Format the cells. { $formats }.
learn-asks-setting = Set up the sheet “{ $sheet }”: { $wanted }.
learn-asks-fewer = On the sheet “{ $sheet }”, delete the { $things } that your teacher names.
learn-asks-pasted = Replace the formulas of { $what } with their values.
learn-asks-chart-look = Change the look of the chart on the sheet “{ $sheet }” as your teacher says.
learn-asks-extra = { $what }: add them to the sheet “{ $sheet }” as your teacher says.
learn-asks-chart = Make a chart ({ $kind }) of { $series }.
learn-asks-chart-by = Make a chart ({ $kind }) of { $series }, against { $categories }.
learn-asks-pivot-chart = Make a chart ({ $kind }) of the pivot table on the sheet “{ $sheet }”.
learn-asks-chart-labels = The chart must have { $labels }.
learn-asks-chart-words = Give the chart the title “{ $title }”.
learn-asks-trend-line = Add a trend line to the chart. { $lines }.
learn-asks-sparklines = Put sparklines ({ $kind }) into { $cells }. The first shows { $data }.
learn-asks-pivot = Make a pivot table: { $parts }.
chart-family = { $family ->
        [column] column
        [bar] bar
        [line] line
        [area] area
        [pie] pie
        [scatter] scatter
        [bubble] bubble
        [radar] radar
        [clusteredColumn] histogram
       *[other] { $family }
    }
chart-title = a title
chart-x-title = a title of the axis of categories
chart-y-title = a title of the axis of values
chart-legend = a legend
chart-data-labels = data labels
chart-second-axis = a secondary axis
chart-trend = { $kind ->
        [poly] polynomial
        [exp] exponential
        [log] logarithmic
        [power] power
        [movingAvg] moving average
       *[linear] linear
    }
chart-sparkline = { $kind ->
        [column] column
        [stacked] win/loss
       *[line] line
    }
pivot-rows = rows by { $fields }
pivot-columns = columns by { $fields }
pivot-filters = a filter by { $fields }
pivot-values = as values, { $fields }
pivot-function = { $function ->
        [sum] the sum
        [count] the count
        [countNums] the count
        [average] the average
        [max] the maximum
        [min] the minimum
        [product] the product
       *[other] { $function }
    } of “{ $field }”
pivot-shown-as = { $value }, shown as { $way ->
        [percentOfTotal] a share of the total
        [percentOfRow] a share of the row
        [percentOfCol] a share of the column
        [runTotal] a running total
       *[other] { $way }
    }
pivot-grouping = (grouped by { $by ->
        [years] years
        [quarters] quarters
        [months] months
        [days] days
       *[other] intervals
    })
pivot-filtered = (only { $items })
pivot-order = ({ $descending ->
        [1] descending
       *[other] ascending
    } by { $values ->
        [1] value
       *[other] name
    })

## Formats of cells

format-number-title = Number format
format-number = { $kind ->
        [general] the general format
        [text] the text format
        [date] a date format
        [time] a time format
        [scientific] the scientific format
        [fraction] a fraction format
        [percent] percent, with decimals: { $decimals }
        [currency] currency or accounting, with decimals: { $decimals }
        [unit] a number with its unit, with decimals: { $decimals }
       *[number] a number, with decimals: { $decimals }
    }
format-font-title = Font
format-font = the font { $name }
format-size-title = Font size
format-size = size { $size }
format-bold-title = Bold
format-bold = { $on ->
        [1] bold
       *[other] not bold
    }
format-italic-title = Italics
format-italic = { $on ->
        [1] italics
       *[other] no italics
    }
format-underline-title = Underlining
format-underline = { $on ->
        [1] underlined
       *[other] not underlined
    }
format-colour-title = Font colour
format-colour = { $colour } text
format-fill-title = Fill
format-fill = { $colour } fill
format-no-fill = no fill
format-border-title = Borders
format-border = { $count ->
        [0] no borders
        [4] borders all round
       *[other] borders on some sides
    }
format-alignment-title = Alignment
format-alignment = { $way ->
        [start] aligned left
        [centre] centred
        [end] aligned right
        [justified] justified
       *[other] the usual alignment
    }
format-vertical-title = Vertical alignment
format-vertical = { $way ->
        [start] at the top
        [centre] in the middle
        [justified] justified
       *[other] at the bottom
    }
format-rotation-title = Direction of text
format-rotation = { $on ->
        [1] turned text
       *[other] level text
    }
format-wrap-title = Wrapping
format-wrap = { $on ->
        [1] wrapped text
       *[other] text on one line
    }
format-unlocked-title = Unlocked cells
format-unlocked = { $on ->
        [1] unlocked
       *[other] locked
    }
format-merge-title = Merged cells
format-merge = { $on ->
        [1] merged
       *[other] not merged
    }
format-grouped-title = Outline
format-grouped = { $on ->
        [1] grouped rows or columns
       *[other] no grouping
    }
format-hidden-title = Hidden rows and columns
format-hidden = { $on ->
        [1] hidden
       *[other] in sight
    }
format-width-title = Column width
format-width = { $size ->
        [0] the usual width
       *[other] a width of about { $size }
    }
format-height-title = Row height
format-height = { $size ->
        [0] the usual height
       *[other] a height of about { $size }
    }

## Settings of sheets

sheet-unset = turn off “{ $setting }”
sheet-freeze-title = Frozen panes
sheet-freeze = frozen panes (rows: { $rows }, columns: { $columns })
sheet-protection-title = Protection
sheet-protection = protection is on
sheet-landscape-title = Page orientation
sheet-landscape = landscape pages
sheet-scaling-title = Scale of the page
sheet-scaling = scaled or fitted to the page
sheet-centring-title = Centring on the page
sheet-centring = centred on the page
sheet-print-gridlines-title = Printed gridlines
sheet-print-gridlines = gridlines or headings are printed
sheet-header-title = Header
sheet-header = a header
sheet-footer-title = Footer
sheet-footer = a footer
sheet-breaks-title = Page breaks
sheet-breaks = a page break
sheet-print-area-title = Print area
sheet-print-area = the print area { $cells }
sheet-print-titles-title = Print titles
sheet-print-titles = { $cells } repeated on every page
sheet-margins-title = Margins
sheet-margins = left, right, top and bottom margins of { $sizes } cm
sheet-no-gridlines-title = Hidden gridlines
sheet-no-gridlines = no gridlines on the screen
sheet-tab-colour-title = Tab colour
sheet-tab-colour = a coloured tab
sheet-hidden-title = Hidden sheet
sheet-hidden = the sheet is hidden
sheet-filter-buttons-title = Filter buttons
sheet-filter-buttons = filter buttons on the headings
sheet-name-title = Name of the sheet
sheet-name = the name “{ $name }”
sheet-added-title = New sheet
sheet-added = add it to the workbook
sheet-without = delete its { $things }
sheet-charts-title = Deleted charts
sheet-charts = charts
sheet-pivots-title = Deleted pivot tables
sheet-pivots = pivot tables
sheet-rules-title = Deleted conditional formatting
sheet-rules = conditional formatting
sheet-validations-title = Deleted data validation
sheet-validations = data validation

## Formulas in words

says-bracket = ({ $a })
says-nothing = nothing
says-previous = { $a } of the row above
says-span = { $a } to { $b }
says-joined = one text made of { $all }
says-and = and
says-or = or
says-where = { $total } where { $tests }
says-count-where = how many rows have { $tests }
says-lookup = the value of { $result } that goes with { $sought }
says-subtotal = the subtotal of { $a }
says-sum = the sum of { $all }
says-average = the average of { $all }
says-min = the least of { $all }
says-max = the greatest of { $all }
says-count = how many numbers there are in { $all }
says-counta = how many cells are filled in { $all }
says-median = the median of { $all }
says-product = the product of { $all }
says-sumproduct = the sum of the products of { $all }
says-mode = the commonest value of { $all }
says-stdev = the standard deviation of the sample { $all }
says-stdevp = the standard deviation of the population { $all }
says-var = the variance of the sample { $all }
says-varp = the variance of the population { $all }
says-large = number { $b } from the top among { $a }
says-small = number { $b } from the bottom among { $a }
says-rank = the place of { $a } among { $b }, the greatest being first
says-rank-up = the place of { $a } among { $b }, the least being first
says-if = if { $a }, then { $b }, or else { $c }
says-iferror = { $a }, or { $b } where that is an error
says-not = it is not true that { $a }
says-round = { $a }, rounded (decimals: { $b })
says-abs = the absolute value of { $a }
says-sqrt = the square root of { $a }
says-int = the whole part of { $a }
says-left = the first characters of { $a }, { $b } of them
says-right = the last characters of { $a }, { $b } of them
says-len = the length of { $a }
says-upper = { $a } in capitals
says-lower = { $a } in small letters
says-proper = { $a } with a capital to each word
says-trim = { $a } without spare spaces
says-find = the position of { $a } in { $b }
says-value = { $a } as a number
says-year = the year of { $a }
says-month = the number of the month of { $a }
says-today = today’s date

## Reasons

learn-with-inputs = with { $inputs }: { $seen }
learn-with-other-data = on other data, { $seen }
learn-nothing-shown = nothing
learn-wrong-value = { $cell } should show { $right }, but yours shows { $seen }
learn-formula = { $seen }. Your formula is ={ $formula }
learn-formula-cause = { $seen }. Your formula ={ $formula } { $cause }
learn-cause-typed = { $seen }. The cell holds a typed value, not a formula
learn-cause-text = gives text, not a number
learn-cause-dollar = has slid off { $cell } as it was copied: fix that reference with $
learn-cause-row = leaves out row { $row }
learn-cause-long = takes in { $cell } too, which is a result and not data
learn-cause-column = leaves out column { $column }
learn-cause-boundary = goes wrong right on the boundary, { $limit }: see whether it needs > or >=, < or <=
learn-cause-unread = does not depend on { $cell }: refer to that cell instead of typing its value
learn-typed = { $cell } holds a typed value, not a formula that works it out
learn-no-result = no formula in the workbook gives { $what }
learn-part-missing = { $what } is worked out only in part
learn-cells-missing = the workbook does not have { $what }
learn-function-missing = the formula in { $cell } does not use { $name }, which the task requires
learn-function-forbidden = the formula in { $cell } uses { $name }, which the task forbids
learn-unsteady = { $cell } gives different results for the same data
learn-doubt-untold = this work was not done on the pack’s starter, and the pupil may not have been asked for just this
learn-doubt-pivot = a pivot table shows these figures
learn-doubt-formulas = formulas in the workbook give the same figures
learn-doubt-calc = the file was saved by LibreOffice, which may lose this
learn-too-heavy = the workbook is too large to be tried on all the data within the limit of { $limit }, and is right as far as it was tried
learn-limit-bytes = { $limit } MB
learn-limit-steps = { $limit } steps
learn-doubt-data = the data that the solution has in { $cell } was not found in the work
learn-doubt-split = the words are right, and may come from Text to Columns or Flash Fill
learn-doubt-twin = the pupil uses { $used } where the solution has { $wanted }, and either may be meant
learn-doubt-added = the pupil has added data of their own, as in { $cell }
learn-no-rule = { $what } has no conditional formatting
learn-painted = the right cells of { $what } are marked, but by hand, so the marks will not follow the data
learn-mark-missing = { $cell } should be marked ({ $mark }), but is not
learn-mark-extra = { $cell } is marked ({ $mark }), but should not be
learn-entry-accepted = { $cell } accepts “{ $text }”, but should not
learn-entry-refused = { $cell } refuses “{ $text }”, which is allowed
learn-entry-only-warned = { $cell } only warns of “{ $text }”, but should refuse it
learn-data-missing = the value “{ $text }” is missing
learn-data-wrong = { $cell } should hold “{ $right }”, but yours holds “{ $seen }”
learn-data-not-number = “{ $seen }” in { $cell } is text, not the number { $right }
learn-data-not-date = “{ $seen }” in { $cell } is text, not the date { $right }
learn-data-not-text = { $seen } in { $cell } should be the text “{ $right }”
learn-data-misspelt = many of the words are misspelt, as in { $cell }
learn-data-extra = the table at { $cell } has many more rows than it should
learn-not-removed = “{ $text }” should have been deleted, but is still there
learn-too-much-removed = much of the data that should stay is gone too
learn-rows-torn = the rows have come apart: sort the whole table, not one column
learn-not-sorted = by { $what }, row { $lower } should come before row { $upper }
learn-no-filter = no filter is at work in the table
learn-row-shown = row { $row } is in sight, but the filter should hide it
learn-row-hidden = row { $row } is hidden, but should be in sight
learn-format-wrong = { $cell } should have: { $wanted }; yours has: { $seen }
learn-format-shown = { $cell } is formatted as in the starter, but should read like “{ $right }”
learn-format-extra = cells that should not stand out do, such as { $cell } ({ $seen })
learn-setting-wrong = the sheet is not set up as asked: { $wanted }
learn-no-table = the data at { $cell } is a plain range, not a table
learn-no-name = no name stands for just { $what }
learn-no-chart = { $count ->
        [0] the workbook has no chart
       *[other] this chart is missing
    }
learn-chart-type = the chart’s type should be { $wanted }, but yours is { $seen }
learn-series-missing = no series of the chart shows just { $name }: see which cells it takes
learn-series-pasted = the series { $name } does not change with the data: it is built on pasted values
learn-series-categories = the series { $name } has the wrong categories or X values
learn-series-extra = the chart has a series too many: { $name }
learn-chart-unlabelled = the chart lacks { $missing }
learn-no-trend-line = the chart lacks a trend line ({ $kind })
learn-no-sparkline = no sparkline shows { $what }
learn-sparkline-kind = the sparkline of { $what } should be of the type { $kind }
learn-no-pivot = { $count ->
        [0] the workbook has no pivot table
       *[other] this pivot table is missing
    }
learn-pivot-rows = the pivot table should have { $count ->
        [0] no field
       *[other] just { $fields }
    } in its rows
learn-pivot-columns = the pivot table should have { $count ->
        [0] no field
       *[other] just { $fields }
    } in its columns
learn-pivot-filters = the pivot table should have { $fields } among its filters
learn-pivot-value = the pivot table does not show { $value }
learn-pivot-source = the pivot table’s source leaves out row { $row }
learn-pivot-filtered = the pivot table has the right fields, but its filters let other rows through
learn-pivot-grouped = the pivot table has the right fields, but groups them in another way
learn-pivot-figures = the pivot table has the right fields but other figures; it may need refreshing
learn-pivot-order = the rows of the pivot table are not sorted as asked
learn-pivot-nesting = the fields of the pivot table should come in this order: { $fields }
