//! The sheets that serve all tasks: a round's totals, and the scale of marks.

use rust_xlsxwriter::Worksheet;

use super::id;
use super::sheet::{Column, Sheet};
use super::write::{TaskColumns, Writer};
use crate::base::address::{Cell, Range};
use crate::base::error::Result;
use crate::classroom::results::TOTAL;
use crate::ooxml::workbook::write::{SheetWriter, style};

/// After the tasks: the total, the points for review, the rank, the mark, the status and two of remarks.
const COLUMNS_BEFORE_IDS: u32 = 7;

impl Writer<'_> {
    pub fn totals(&self, tasks: &[TaskColumns]) -> Result<Worksheet> {
        let (lang, formats) = (self.lang, &self.formats);
        let name = tr!(lang, "check-totals");
        let mut sheet = Sheet::new(&name, self.entries, formats, lang)?;
        sheet.begin(id::ROUND, &self.title(&name), &tr!(lang, "check-totals-hint"))?;
        // By the row's id, so that any sheet can be sorted and renumbered.
        let ids = sheet.column_ahead(tasks.len() as u32 + COLUMNS_BEFORE_IDS);
        let looked_up = |task: &TaskColumns, column: Column, row| {
            format!(
                "SUMIF({},{},{})",
                task.ids.on(&task.sheet),
                ids.at(row),
                column.on(&task.sheet)
            )
        };
        let over_tasks = |term: &dyn Fn(&TaskColumns) -> String| {
            tasks.iter().map(term).collect::<Vec<_>>().join("+")
        };
        let mut parts = Vec::new();
        for (task, columns) in self.round.tasks.iter().zip(tasks) {
            let part =
                sheet.column(&format!("{}{}", id::TASK_TOTAL, task.name), &columns.sheet, 14.0)?;
            sheet.put_most(part, task.max_points())?;
            sheet.fill_formulas(part, &formats.value, &|_| None, &|row| {
                format!("={}", looked_up(columns, columns.total, row))
            })?;
            parts.push(part);
        }
        let total = sheet.column(TOTAL, &tr!(lang, "check-total"), 9.0)?;
        sheet.put_most(total, self.round.max_points())?;
        sheet.fill_formulas(
            total,
            &formats.sum,
            &|entry| entry.overall.values.get(TOTAL).copied(),
            &|row| {
                format!(
                    "=ROUND(SUM({}),2)",
                    Range::between(parts[0].at(row), parts[parts.len() - 1].at(row))
                )
            },
        )?;
        let pending = sheet.column(id::PENDING, &tr!(lang, "check-pending"), 12.0)?;
        sheet.fill_formulas(pending, &formats.value, &|_| None, &|row| {
            format!("={}", over_tasks(&|task| looked_up(task, task.pending, row)))
        })?;
        let provisional = tr!(lang, "check-provisional");
        let is_marked = |row: usize| match self.entries[row].overall.values.contains_key(TOTAL) {
            true => "TRUE".to_owned(),
            false => format!("{}>0", over_tasks(&|task| looked_up(task, task.rank, row))),
        };
        let is_provisional = |row| {
            let count = |task: &TaskColumns| {
                let (own, statuses) = (task.ids.on(&task.sheet), task.status.on(&task.sheet));
                format!("COUNTIFS({own},{},{statuses},\"{provisional}\")", ids.at(row))
            };
            format!("{}>0", over_tasks(&count))
        };
        self.standing(&mut sheet, total, None, is_marked, is_provisional)?;
        let written = self.remarks(&mut sheet, None)?;
        debug_assert_eq!(written.at(0), ids.at(0));
        sheet.finish(|entry| &entry.overall)
    }

    /// The sheet, its range of least points, and its hidden list of what can be appealed.
    pub fn scale(&self) -> Result<(Worksheet, Range, Range)> {
        let (lang, formats) = (self.lang, &self.formats);
        let mut sheet = Worksheet::new();
        sheet
            .set_name(tr!(lang, "check-scale"))?
            .set_column_range_width(0, 2, 18)?
            .set_screen_gridlines(false)
            .protect();
        sheet.put(
            Cell::new(0, 0),
            tr!(lang, "check-scale-hint"),
            &style::body().set_font_size(9),
        )?;
        for (column, heading) in
            (0..).zip(["check-mark", "check-least-percent", "check-least-points"])
        {
            sheet.put(Cell::new(1, column), tr!(lang, heading), &formats.header)?;
        }
        let hundredths = (self.round.max_points().value() * 100.0).round();
        let steps = std::iter::once((1, 0.0))
            .chain(self.round.scale.thresholds().filter(|_| hundredths > 0.0));
        let mut count = 0;
        for (row, (mark, percent)) in (2..).zip(steps) {
            let least = ((percent * 100.0).round() * hundredths / 10_000.0).ceil() / 100.0;
            for (column, value) in (0..).zip([f64::from(mark), percent, least]) {
                sheet.put(Cell::new(row, column), value, &formats.value)?;
            }
            count += 1;
        }
        let appealable = self.appealable();
        let list = Range::sized(Cell::new(2, 3), appealable.len() as u32, 1);
        for (cell, criterion) in list.cells().zip(appealable) {
            sheet.put(cell, criterion, &formats.text)?;
        }
        sheet.set_column_hidden(3)?;
        Ok((sheet, Range::sized(Cell::new(2, 2), count, 1), list))
    }
}
