//! The sheets that serve all tasks: a round's totals, and the scale of marks.

use rust_xlsxwriter::Worksheet;

use super::id;
use super::sheet::{Column, Sheet};
use super::write::{TaskColumns, Writer};
use crate::base::address::{Cell, Range};
use crate::base::error::Result;
use crate::classroom::results::{TOTAL, max_points};
use crate::ooxml::workbook::write::{SheetWriter, style};

impl Writer<'_> {
    pub fn totals(&self, tasks: &[TaskColumns]) -> Result<Worksheet> {
        let (lang, formats) = (self.lang, &self.formats);
        let name = tr!(lang, "check-totals");
        let mut sheet = Sheet::new(&name, self.entries, formats, lang)?;
        let number = sheet.begin(id::ROUND, &self.title(&name), &tr!(lang, "check-totals-hint"))?;
        // By the pupil's number, so that any sheet can be sorted.
        let looked_up = |task: &TaskColumns, column: Column, row| {
            format!(
                "SUMIF({},{},{})",
                task.number.on(&task.sheet),
                number.at(row),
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
            sheet.put_most(part, max_points([task]))?;
            sheet.fill_formulas(
                part,
                &formats.value,
                |_| None,
                |row| format!("={}", looked_up(columns, columns.total, row)),
            )?;
            parts.push(part);
        }
        let total = sheet.column(TOTAL, &tr!(lang, "check-total"), 9.0)?;
        sheet.put_most(total, max_points(&self.round.tasks))?;
        sheet.fill_formulas(
            total,
            &formats.sum,
            |entry| entry.overall.values.get(TOTAL).copied(),
            |row| {
                format!(
                    "=ROUND(SUM({}),2)",
                    Range::between(parts[0].at(row), parts[parts.len() - 1].at(row))
                )
            },
        )?;
        let pending = sheet.column(id::DERIVED, &tr!(lang, "check-pending"), 12.0)?;
        sheet.fill_formulas(
            pending,
            &formats.value,
            |_| None,
            |row| format!("={}", over_tasks(&|task| looked_up(task, task.pending, row))),
        )?;
        let provisional = tr!(lang, "check-provisional");
        let is_marked = |row| format!("{}>0", over_tasks(&|task| looked_up(task, task.rank, row)));
        let is_provisional = |row| {
            let count = |task: &TaskColumns| {
                let (numbers, statuses) =
                    (task.number.on(&task.sheet), task.status.on(&task.sheet));
                format!("COUNTIFS({numbers},{},{statuses},\"{provisional}\")", number.at(row))
            };
            format!("{}>0", over_tasks(&count))
        };
        self.standing(&mut sheet, total, true, is_marked, is_provisional)?;
        sheet.remarks(|entry| &entry.overall, |entry| entry.all_notes(self.round, lang))?;
        sheet.finish()
    }

    /// The sheet, and its range of least points.
    pub fn scale(&self) -> Result<(Worksheet, Range)> {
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
        let hundredths = (max_points(&self.round.tasks).value() * 100.0).round();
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
        Ok((sheet, Range::sized(Cell::new(2, 2), count, 1)))
    }
}
