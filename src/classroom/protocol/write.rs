//! Writing the protocol. Its totals, ranks and marks are formulas, so they follow corrections.

use std::collections::BTreeSet;

use rust_xlsxwriter::{DataValidation, DataValidationRule};

use super::formats::Formats;
use super::record;
use super::sheet::{Column, Sheet, clipped};
use super::{PENDING, id, yes_or_no};
use crate::base::address::Range;
use crate::base::error::Result;
use crate::base::i18n::Lang;
use crate::base::palette;
use crate::classroom::results::{Award, Entry, MARK, Results, TOTAL, criterion_ids, max_points};
use crate::finishing::{Draft, Label};
use crate::grading::{NO_MACROS, Points, Round};
use crate::ooxml::workbook::write::{SheetWriter, define_name, into_package, new_workbook, style};

/// The defined name of the least points for each mark from 1 to 12.
const THRESHOLDS: &str = "thresholds";

pub struct Writer<'a> {
    pub round: &'a Round,
    pub entries: &'a [Entry],
    pub lang: Lang,
    pub formats: Formats,
}

/// Where the sheet of totals finds a task's results.
pub struct TaskColumns {
    pub sheet: String,
    pub number: Column,
    pub total: Column,
    pub pending: Column,
    pub rank: Column,
    pub status: Column,
}

pub fn write(results: &Results) -> Result<Vec<u8>> {
    let &Results { ref round, lang, .. } = results;
    let writer = Writer { round, entries: &results.entries, lang, formats: Formats::new() };
    let mut workbook = new_workbook(&tr!(lang, "check-protocol"))?;
    let (mut sheets, mut columns) = (Vec::new(), Vec::new());
    for (index, name) in writer.sheet_names().iter().enumerate() {
        let mut sheet = Sheet::new(name, writer.entries, &writer.formats, lang)?;
        let task = &round.tasks[index];
        let number = sheet.begin(
            &task.name,
            &writer.title(&task.task.title().text(lang)),
            &writer.hint(),
        )?;
        if round.is_play {
            writer.progress(&mut sheet, index)?;
        } else {
            columns.push(writer.marks(&mut sheet, index, name, number)?);
        }
        writer.remarks(&mut sheet, index)?;
        sheets.push(sheet.finish()?);
    }
    if columns.len() > 1 {
        workbook.push_worksheet(writer.totals(&columns)?);
    }
    sheets.into_iter().for_each(|sheet| workbook.push_worksheet(sheet));
    if !round.is_play {
        let (sheet, thresholds) = writer.scale()?;
        define_name(&mut workbook, THRESHOLDS, &sheet.name(), thresholds)?;
        workbook.push_worksheet(sheet);
    }
    workbook.push_worksheet(record::sheet(round, writer.entries)?);
    let game = round.tasks.first().map_or("", |task| task.task.game());
    Draft { package: into_package(workbook)?, label: Label::new(game, "paper", lang) }.finish()
}

impl Writer<'_> {
    pub fn title(&self, subject: &str) -> String {
        let title = format!("{}: {subject}", tr!(self.lang, "check-protocol"));
        self.round.title.as_ref().map_or(title.clone(), |event| format!("{event}. {title}"))
    }

    fn hint(&self) -> String {
        if self.round.is_play { String::new() } else { tr!(self.lang, "check-protocol-hint") }
    }

    /// The tasks' titles, as far as Excel's rules for a sheet's name allow.
    fn sheet_names(&self) -> Vec<String> {
        let reserved = [
            tr!(self.lang, "check-totals"),
            tr!(self.lang, "check-scale"),
            record::SHEET.into(),
            "History".into(),
        ];
        let mut taken: BTreeSet<_> = reserved.iter().map(|name| name.to_lowercase()).collect();
        let names = self.round.tasks.iter().map(|task| {
            let title = task
                .task
                .title()
                .text(self.lang)
                .replace(|letter: char| !letter.is_alphanumeric(), " ");
            let title: String =
                title.chars().filter(|letter| letter.len_utf16() == 1).take(26).collect();
            let mut names = (1..).map(|number| {
                if number == 1 {
                    title.trim().to_owned()
                } else {
                    format!("{} {number}", title.trim())
                }
            });
            names
                .find(|name| !name.is_empty() && taken.insert(name.to_lowercase()))
                .unwrap_or_default()
        });
        names.collect()
    }

    fn marks(
        &self,
        sheet: &mut Sheet,
        index: usize,
        name: &str,
        number: Column,
    ) -> Result<TaskColumns> {
        let (lang, formats, task) = (self.lang, &self.formats, &self.round.tasks[index]);
        let (gate, criteria) = self.awards(sheet, index)?;
        let (first, last) = (*criteria.first().unwrap_or(&gate), *criteria.last().unwrap_or(&gate));
        let awards = |row| Range::between(first.at(row), last.at(row));
        let most = Range::between(first.most(), last.most()).absolute();
        let is_barred = |row| format!("{}=\"{}\"", gate.at(row), yes_or_no(false, lang));

        let total = sheet.column(TOTAL, &tr!(lang, "check-total"), 9.0)?;
        sheet.put_most(total, max_points([task]))?;
        let typed = |entry: &Entry| entry.scores[index].corrections.values.get(TOTAL).copied();
        sheet.fill_formulas(total, &formats.sum, typed, |row| {
            format!("=IF({},0,ROUND(SUM({}),2))", is_barred(row), awards(row))
        })?;
        let pending = sheet.column(id::DERIVED, &tr!(lang, "check-pending"), 12.0)?;
        sheet.fill_formulas(
            pending,
            &formats.value,
            |_| None,
            |row| format!("=IF({},0,SUMPRODUCT(ISTEXT({})*{most}))", is_barred(row), awards(row)),
        )?;
        let is_marked = |row| format!("OR({},COUNT({})>0)", is_barred(row), awards(row));
        let is_provisional =
            |row| format!("OR({}>0,{}=\"{PENDING}\")", pending.at(row), gate.at(row));
        let (rank, status) =
            self.standing(sheet, total, self.round.tasks.len() == 1, is_marked, is_provisional)?;
        Ok(TaskColumns { sheet: name.to_owned(), number, total, pending, rank, status })
    }

    /// The gate's column, and one for each criterion.
    fn awards(&self, sheet: &mut Sheet, index: usize) -> Result<(Column, Vec<Column>)> {
        let (lang, formats, task) = (self.lang, &self.formats, &self.round.tasks[index]);
        let gate = sheet.criterion_column(NO_MACROS, &tr!(lang, "no-macros-title"))?;
        let answers = DataValidation::new()
            .allow_list_strings(&[true, false].map(|is_yes| yes_or_no(is_yes, lang)))?;
        sheet.worksheet.add_validation(gate.all(), &answers)?;
        let mut columns = vec![(gate, None)];
        for (number, criterion) in (1..).zip(&task.scheme.criteria) {
            let column = sheet.criterion_column(
                &criterion.id,
                &format!("{number}. {}", criterion.title.text(lang)),
            )?;
            sheet.put_most(column, criterion.points)?;
            let within = DataValidation::new()
                .allow_decimal_number(DataValidationRule::Between(0.0, criterion.points.value()))
                .set_error_message(tr!(
                    lang,
                    "check-points-range",
                    most = criterion.points.value()
                ))?;
            sheet.worksheet.add_validation(column.all(), &within)?;
            columns.push((column, Some(criterion.points)));
        }
        for (row, entry) in self.entries.iter().enumerate() {
            let score = &entry.scores[index];
            for ((id, award), &(column, most)) in
                criterion_ids(task).zip(score.awards(task)).zip(&columns)
            {
                let cell = column.at(row);
                let format = match award {
                    _ if score.corrections.values.contains_key(id) => &formats.corrected,
                    Award::Pending => &formats.pending,
                    Award::Given(Points::ZERO) if most != Some(Points::ZERO) => &formats.lost,
                    _ => &formats.value,
                };
                match award {
                    Award::NoWork => sheet.worksheet.put(cell, "", format)?,
                    Award::Pending => sheet.worksheet.put(cell, PENDING, format)?,
                    Award::Given(points) if most.is_none() => {
                        sheet.worksheet.put(cell, yes_or_no(points > Points::ZERO, lang), format)?
                    }
                    Award::Given(points) => sheet.worksheet.put(cell, points.value(), format)?,
                }
            }
        }
        Ok((gate, columns.into_iter().skip(1).map(|(column, _)| column).collect()))
    }

    /// Adds the rank, the mark if it belongs on this sheet, and the status. Returns the first and last.
    pub fn standing(
        &self,
        sheet: &mut Sheet,
        total: Column,
        has_mark: bool,
        is_marked: impl Fn(usize) -> String,
        is_provisional: impl Fn(usize) -> String,
    ) -> Result<(Column, Column)> {
        let (lang, formats) = (self.lang, &self.formats);
        let rank = sheet.column(id::DERIVED, &tr!(lang, "check-rank"), 9.0)?;
        sheet.fill_formulas(
            rank,
            &formats.value,
            |_| None,
            |row| {
                let (own, all) = (total.at(row), total.all().absolute());
                format!("=IF(OR({own}>0,{}),RANK({own},{all}),\"\")", is_marked(row))
            },
        )?;
        if has_mark {
            let mark = sheet.column(MARK, &tr!(lang, "check-mark"), 10.0)?;
            let typed = |entry: &Entry| entry.final_corrections().values.get(MARK).copied();
            sheet.fill_formulas(mark, &formats.sum, typed, |row| {
                format!("=IF({}=\"\",\"\",MATCH({},{THRESHOLDS},1))", rank.at(row), total.at(row))
            })?;
        }
        let status = sheet.column(id::DERIVED, &tr!(lang, "check-status"), 14.0)?;
        let (provisional, no_work) = (tr!(lang, "check-provisional"), tr!(lang, "check-no-work"));
        sheet.fill_formulas(
            status,
            &formats.value,
            |_| None,
            |row| {
                format!(
                    "=IF({},\"{provisional}\",IF({}=\"\",\"{no_work}\",\"\"))",
                    is_provisional(row),
                    rank.at(row)
                )
            },
        )?;
        let is_open = format!("={}=\"{provisional}\"", status.at(0));
        sheet.worksheet.add_rule(
            status.all(),
            is_open,
            style::painted(palette::CREAM, palette::INK),
        )?;
        Ok((rank, status))
    }

    fn progress(&self, sheet: &mut Sheet, index: usize) -> Result<()> {
        let (lang, formats) = (self.lang, &self.formats);
        let progress = |entry: &Entry| entry.scores[index].file.as_ref()?.progress.clone();
        let solved = sheet.column(id::DERIVED, &tr!(lang, "check-solved"), 14.0)?;
        sheet.fill(solved, &formats.sum, |entry| {
            progress(entry).map(|progress| yes_or_no(progress.is_solved, lang))
        })?;
        let mistakes = sheet.column(id::DERIVED, &tr!(lang, "check-mistakes"), 12.0)?;
        sheet.fill(mistakes, &formats.value, |entry| {
            progress(entry).map(|progress| progress.mistakes as f64)
        })?;
        let tampered = sheet.column(id::DERIVED, &tr!(lang, "check-tampered"), 12.0)?;
        sheet.fill(tampered, &formats.value, |entry| {
            progress(entry).map(|progress| yes_or_no(progress.is_tampered, lang))
        })?;
        let summary = sheet.column(id::DERIVED, &tr!(lang, "check-progress"), 70.0)?;
        sheet.fill(summary, &formats.remark, |entry| match entry.scores[index].file {
            Some(_) => progress(entry).map(|progress| progress.summary.text(lang)),
            None => Some(tr!(lang, "check-no-work")),
        })
    }

    fn remarks(&self, sheet: &mut Sheet, index: usize) -> Result<()> {
        sheet.remarks(
            |entry| &entry.scores[index].corrections,
            |entry| {
                let score = &entry.scores[index];
                let error = score.file.iter().flat_map(|file| &file.error);
                error
                    .chain(&entry.notes)
                    .chain(&score.notes)
                    .map(|note| note.text(self.lang))
                    .collect()
            },
        )?;
        let files = sheet.column(id::DERIVED, &tr!(self.lang, "check-file"), 44.0)?;
        let path =
            |entry: &Entry| entry.scores[index].file.as_ref().map(|file| clipped(&file.path));
        sheet.fill(files, &self.formats.text.clone().set_font_size(9).set_shrink(), path)
    }
}
