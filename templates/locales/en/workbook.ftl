# What the sheet player says.

workbook-too-many-cells = the workbook has more than the limit of { $limit } cells
workbook-unsupported = { $cell } cannot be calculated here: { $cause }
workbook-cell-protected = The cell is on a protected sheet
workbook-value-invalid = This value does not match the data validation of the cell
workbook-needs-macro = “{ $label }” is a macro button or an ActiveX control, which the checker never runs
workbook-doubt-blank = try this in Excel, since “Ignore blank” may switch off a validation rule that reads an empty cell; it may be that { $fault }
workbook-doubt-budget = the workbook needs more calculation than the checker allows one file ({ $limit })
workbook-swept = when cycles are swept in reading order, as Excel sweeps them, { $fault }
