//! What the jury has typed in one pupil's row. Whatever cannot be kept stops the run.

use std::collections::BTreeMap;

use super::record::{Record, digest};
use super::table::{Row, Table, refusal, shown};
use super::{PENDING, id, says};
use crate::base::error::Result;
use crate::classroom::results::{Corrections, GATE_PASSED, MARK, RANK, TOTAL};
use crate::grading::{NO_MACROS, Points};
use crate::input;
use crate::ooxml::workbook::StoredCell;

/// How our formulas for sums, marks and ranks start and end, with `#` for a reference or a text.
const OUR_FORMULAS: [(&str, &str); 5] = [
    ("IF(#=#,0,ROUND(SUM(#),2))", ""),
    ("ROUND(SUM(#),2)", ""),
    ("SUMIF(#,#,#)", ""),
    ("IF(#=#,#,MATCH(#,#,1))", ""),
    ("IF(OR(#>0,", "),RANK(#,#),#)"),
];

pub struct RowReader<'a> {
    pub table: &'a Table<'a>,
    pub criteria: &'a [String],
    /// By the column's id.
    pub maxima: &'a BTreeMap<String, Points>,
}

impl<'a> RowReader<'a> {
    pub fn corrections(&self, row: &Row<'a>, record: &Record) -> Result<Corrections> {
        let before = &record.corrections;
        let mut now = before.clone();
        for &id in self.table.ids.values() {
            let criterion = self.criteria.iter().position(|criterion| criterion == id);
            let is_sum = [TOTAL, MARK, RANK].contains(&id) || id.starts_with(id::TASK_TOTAL);
            let typed = match row.cells.get(id) {
                _ if criterion.is_none() && !is_sum => continue,
                Some(cell) if is_sum && self.is_our_formula(cell)? => None,
                Some(cell) => points(cell, id)?,
                None => None,
            };
            let automatic = criterion.and_then(|criterion| *record.automatic.get(criterion)?);
            let most = self.maxima.get(id).copied();
            match typed {
                // A correction stays one when the checker has come to agree with it.
                Some(points) if before.values.get(id) == Some(&points) => {
                    now.set(id, typed, before.out_of.get(id).copied().or(most));
                }
                Some(_) if typed != automatic => {
                    now.set(id, typed, most);
                    now.digest.clone_from(&record.digest);
                }
                _ => now.set(id, None, None),
            }
        }
        self.ensure_untyped(row)?;
        now.comment = row.shown(id::COMMENT);
        now.notes.clear();
        for (cell, note) in &row.notes {
            match self.table.ids.get(&cell.column).filter(|id| **id != id::DERIVED) {
                Some(id) => now.set_note(id, note),
                None => now.add_to_comment(note),
            }
        }
        if self.table.has(id::NOTES) {
            read_checkers_notes(&row.shown(id::NOTES), record, &mut now);
        }
        Ok(now)
    }

    /// A formula of plain numbers, such as `=20+3`, counts as its result. One that refers to cells
    /// would not survive the next layout.
    fn is_our_formula(&self, cell: &'a StoredCell) -> Result<bool> {
        let Some(formula) = self.table.formula(cell) else { return Ok(false) };
        let shape = shape(formula);
        let is_ours = |(start, end): &(&str, &str)| match *end {
            "" => shape == *start,
            _ => shape.starts_with(start) && shape.ends_with(end),
        };
        if OUR_FORMULAS.iter().any(is_ours) {
            return Ok(true);
        }
        if shape.contains('#') || shown(cell).is_empty() {
            let cause = msg!("protocol-own-formula", formula = formula);
            return Err(refusal(cell.cell, cause, msg!("protocol-own-formula-hint")));
        }
        Ok(false)
    }

    /// The status and the points for review are always worked out.
    fn ensure_untyped(&self, row: &Row) -> Result<()> {
        let typed = |id| row.cells.get(id).filter(|cell| cell.formula.is_none());
        let is_ours = |text: &str| says(text, "check-provisional") || says(text, "check-no-work");
        // Pasting a table as values replaces the ranks' formulas too.
        let pending = typed(id::PENDING).filter(|_| typed(RANK).is_none());
        match typed(id::STATUS).filter(|cell| !is_ours(&shown(cell))).or(pending) {
            Some(cell) => {
                let cause = msg!("protocol-bad-cell", typed = shown(cell));
                Err(refusal(cell.cell, cause, msg!("protocol-computed-hint")))
            }
            None => Ok(()),
        }
    }
}

/// Deleting a hold's line lifts it, and the jury's own words go to its comment.
fn read_checkers_notes(notes: &str, record: &Record, now: &mut Corrections) {
    // The first release recorded no lines.
    if record.id.is_empty() {
        if notes.is_empty() {
            now.digest.clone_from(&record.digest);
        }
        return;
    }
    let digests: Vec<_> = notes.lines().map(digest).collect();
    let is_written = |line: &&str| record.lines.iter().any(|(own, _)| *own == digest(line));
    let added: Vec<_> = notes.lines().filter(|line| !is_written(line)).collect();
    added.iter().for_each(|line| now.add_to_comment(line.trim()));
    // A hold to which words were added has not been deleted.
    if !added.iter().any(|line| line.contains(super::HOLD)) {
        let gone = record.lines.iter().filter(|(line, _)| !digests.contains(line));
        now.cleared.extend(gone.filter_map(|(_, key)| key.clone()));
    }
}

/// `None` leaves the cell to the checker.
pub fn points(cell: &StoredCell, id: &str) -> Result<Option<Points>> {
    let typed = shown(cell);
    if typed == PENDING || (typed.is_empty() && cell.formula.is_none()) {
        return Ok(None);
    }
    let number = input::number(&typed).and_then(|number| Points::try_from(number).ok());
    let whole = |most: f64| {
        number.filter(|it| it.value().fract() == 0.0 && (1.0..=most).contains(&it.value()))
    };
    let (read, remedy) = match id {
        NO_MACROS if says(&typed, "check-yes") => return Ok(Some(GATE_PASSED)),
        NO_MACROS if says(&typed, "check-no") => return Ok(Some(Points::ZERO)),
        NO_MACROS => (
            number.map(|points| if points == Points::ZERO { points } else { GATE_PASSED }),
            msg!("protocol-type-gate"),
        ),
        MARK => (whole(12.0), msg!("protocol-type-mark")),
        RANK => (whole(f64::MAX), msg!("protocol-type-rank")),
        _ => (number, msg!("protocol-type-points")),
    };
    read.map(Some).ok_or_else(|| {
        let formula = cell.formula.as_ref().map(|formula| format!("={}", formula.text));
        let typed = formula.filter(|_| typed.is_empty()).unwrap_or(typed);
        let remedy = msg!("protocol-bad-cell-hint", remedy = remedy);
        refusal(cell.cell, msg!("protocol-bad-cell", typed = typed), remedy)
    })
}

/// The formula with `#` for each reference, name and text, so that no sorting or moving changes it.
fn shape(formula: &str) -> String {
    let (mut shape, mut word, mut quote) = (String::new(), String::new(), None);
    for letter in formula.trim_start_matches('=').chars().chain([' ']) {
        if quote.is_some() || matches!(letter, '"' | '\'') {
            quote = if quote == Some(letter) { None } else { quote.or(Some(letter)) };
            word.push('#');
        } else if letter.is_alphanumeric() || "$:!._#".contains(letter) {
            word.push(letter);
        } else {
            let is_kept = letter == '(' || word.is_empty() || word.parse::<f64>().is_ok();
            shape += &if is_kept { word.to_uppercase() } else { "#".to_owned() };
            shape.extend(Some(letter).filter(|letter| !letter.is_whitespace()));
            word.clear();
        }
    }
    shape
}

#[cfg(test)]
mod tests {
    use super::shape;

    #[test]
    fn a_formulas_shape_survives_moving_but_not_editing() {
        assert_eq!(shape("SUMIF('П’ять, (2)'!$X$6:$X$9, L7,Гра!P6:P9)"), "SUMIF(#,#,#)");
        assert_eq!(
            shape(r#"IF(C6="ні",0,ROUND(SUM(D6:O6),2))+1.5"#),
            "IF(#=#,0,ROUND(SUM(#),2))+1.5"
        );
    }
}
