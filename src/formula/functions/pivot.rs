//! `GETPIVOTDATA`. As in Excel, it reads what the table shows, which no edit of the data refreshes.

use super::Class::{Single, Whole};
use super::Function;
use crate::base::address::{Cell, Place, Range};
use crate::formula::call::Call;
use crate::formula::compare::equal_text;
use crate::formula::operand::{Area, Outcome};
use crate::formula::{CellError, Value, typed};

pub static FUNCTIONS: &[Function] =
    &[Function::new("GETPIVOTDATA", 2..=254, &[Single, Whole, Single], pivot_data).reaching_out()];

/// Where a pivot table shows each of its results.
#[derive(Debug)]
pub struct PivotLayout {
    pub sheet: usize,
    pub range: Range,
    pub first_value: Cell,
    /// The caption of each value, and the name of its field.
    pub values: Vec<[String; 2]>,
    pub rows: Vec<PivotHeading>,
    pub columns: Vec<PivotHeading>,
}

/// The fields and items of one row or column, and the index of its value.
pub type PivotHeading = (Vec<(String, String)>, usize);

fn pivot_data(call: &Call) -> Outcome {
    let (caption, area) = (call.text(0)?, call.area(1).map_err(|_| CellError::Ref)?);
    let mut pivots = call.context.book.catalog.pivots.iter();
    let pivot = pivots
        .find(|it| it.sheet == area.sheet && it.range.intersection(area.range).is_some())
        .ok_or(CellError::Ref)?;
    let is_named =
        |names: &[String; 2]| names.iter().any(|it| equal_text(it.trim(), caption.trim()));
    let value = pivot.values.iter().position(is_named).ok_or(CellError::Ref)?;
    let wanted = (2..call.count()).step_by(2).map(|at| Ok((call.text(at)?, call.value(at + 1))));
    let wanted = wanted.collect::<Result<Vec<_>, CellError>>()?;
    call.spend((pivot.rows.len() + pivot.columns.len()) as u64)?;

    let is_wanted = |(field, item): &(String, String)| {
        wanted.iter().any(|(name, value)| equal_text(field, name) && is_item(call, item, value))
    };
    let fitting = |headings: &'_ [PivotHeading]| -> Vec<(u32, usize, usize)> {
        let lines = (0..).zip(headings).filter(|(_, (items, _))| items.iter().all(is_wanted));
        lines.map(|(index, (items, value))| (index, items.len(), *value)).collect()
    };
    let columns = fitting(&pivot.columns);
    let mut cells = fitting(&pivot.rows).into_iter().flat_map(|row| {
        let fits = columns.iter().filter(move |column| row.2.max(column.2) == value);
        let count = wanted.len();
        fits.filter(move |column| row.1 + column.1 == count).map(move |column| (row.0, column.0))
    });
    // An item's own row is blank where its subtotal stands under its group.
    let mut shown = None;
    for (row, column) in &mut cells {
        let cell = pivot.first_value.shifted(row.into(), column.into()).ok_or(CellError::Ref)?;
        let place = Place::new(pivot.sheet, cell);
        call.context.reach(Area::from(place));
        shown = Some(call.context.cell(place)?.clone());
        if shown != Some(Value::Empty) {
            break;
        }
    }
    Ok(shown.ok_or(CellError::Ref)?.into())
}

fn is_item(call: &Call, item: &str, wanted: &Value) -> bool {
    let settings = call.settings();
    let as_date = || {
        let moment = item.replace("T00:00:00", "").replace('T', " ");
        typed::date_or_time(&moment, settings.locale, settings.date1904)
    };
    match wanted {
        Value::Number(number) => item.parse().ok().or_else(as_date) == Some(*number),
        other => other.to_text(settings.locale).is_ok_and(|text| equal_text(&text, item)),
    }
}
