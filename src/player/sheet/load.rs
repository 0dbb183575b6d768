//! From a workbook as it was saved to the engine's book.

use rustc_hash::FxHashMap;

use crate::base::address::Place;
use crate::base::error::Result;
use crate::formula::{
    Book, BookBuilder, CellError, Formula, Iteration, Locale, PivotHeading, PivotLayout, Settings,
    Table, Value,
};
use crate::ooxml::workbook::pivots::{Pivot, PivotLine};
use crate::ooxml::workbook::{FormulaKind, Sheet, Stored, Workbook};

/// The book holds the stored results; nothing is calculated yet.
pub fn book(workbook: &Workbook) -> Result<Book> {
    book_in(workbook, Locale::English)
}

pub fn book_in(workbook: &Workbook, locale: Locale) -> Result<Book> {
    let settings = Settings {
        date1904: workbook.date1904,
        iteration: workbook.iteration.map(|(count, delta)| Iteration { count, delta }),
        locale,
    };
    let mut builder = BookBuilder::new(
        settings,
        workbook.sheets.iter().map(|sheet| sheet.name.clone()).collect(),
    );
    for name in &workbook.names {
        builder.define_name(&name.name, name.scope, &name.formula);
    }
    for (index, sheet) in workbook.sheets.iter().enumerate() {
        sheet.pivots.iter().for_each(|pivot| builder.add_pivot(layout(index, pivot)));
        for table in &sheet.tables {
            builder.add_table(Table {
                name: table.name.clone(),
                sheet: index,
                range: table.range,
                header_rows: table.header_rows,
                totals_rows: table.totals_rows,
                columns: table.columns.clone(),
            });
        }
    }
    for (index, sheet) in workbook.sheets.iter().enumerate() {
        add_cells(&mut builder, index, sheet);
        hide_rows(&mut builder, index, sheet)?;
    }
    Ok(builder.build())
}

pub fn value(stored: &Stored) -> Value {
    match stored {
        Stored::Number(number) => Value::Number(*number),
        Stored::Text(text) => Value::Text(text.clone()),
        Stored::Bool(truth) => Value::Bool(*truth),
        Stored::Error(text) => Value::Error(CellError::parse(text).unwrap_or(CellError::Value)),
    }
}

fn add_cells(builder: &mut BookBuilder, index: usize, sheet: &Sheet) {
    let (mut shared, mut above) = (FxHashMap::default(), FxHashMap::<u32, Formula>::default());
    for cell in &sheet.cells {
        let (place, stored) = (Place::new(index, cell.cell), cell.value.as_ref().map(value));
        match cell.formula.as_deref().map(|formula| (formula.kind, formula.text.as_str())) {
            None => stored.into_iter().for_each(|stored| builder.set_value(place, stored)),
            Some((FormulaKind::Shared(id), "")) => match shared.get(&id).cloned() {
                Some(formula) => builder.set_formula(place, formula, stored),
                None => builder.set_unsupported(place, msg!("engine-shared")),
            },
            Some((kind, text)) => {
                // A column of like formulas shares one tree, however the file stores them.
                let own = builder.compile(text, place);
                let last = above.entry(place.cell.column).or_insert_with(|| own.clone());
                if *last != own {
                    *last = own;
                }
                let formula = last.clone();
                if let FormulaKind::Shared(id) = kind {
                    shared.insert(id, formula.clone());
                }
                match kind {
                    FormulaKind::Array { range, is_dynamic } => {
                        builder.set_array(index, range, formula, is_dynamic, stored)
                    }
                    _ => builder.set_formula(place, formula, stored),
                }
            }
        }
    }
}

fn hide_rows(builder: &mut BookBuilder, index: usize, sheet: &Sheet) -> Result<()> {
    let hidden: Vec<u32> =
        sheet.rows.iter().filter(|(_, line)| line.is_hidden).map(|(row, _)| *row).collect();
    let filtered = if hidden.is_empty() { Vec::new() } else { sheet.filtered_ranges()? };
    for row in hidden {
        builder.hide_row(
            index,
            row,
            filtered.iter().any(|range| (range.first.row..=range.last.row).contains(&row)),
        );
    }
    Ok(())
}

fn layout(sheet: usize, pivot: &Pivot) -> PivotLayout {
    let heading = |line: &PivotLine| -> PivotHeading {
        let items = line.items.iter().map(|&(field, item)| {
            let field = &pivot.fields[field];
            (field.name.clone(), field.items.get(item).cloned().unwrap_or_default())
        });
        (items.collect(), line.value)
    };
    let values =
        pivot.values.iter().map(|it| [it.name.clone(), pivot.fields[it.field].name.clone()]);
    PivotLayout {
        sheet,
        range: pivot.range,
        first_value: pivot.first_value,
        values: values.collect(),
        rows: pivot.row_lines.iter().map(heading).collect(),
        columns: pivot.column_lines.iter().map(heading).collect(),
    }
}
