//! Writing the protocol. Its totals, ranks and marks are formulas, so they follow corrections.

use rust_xlsxwriter::{DataValidation, DataValidationRule};
use rustc_hash::FxHashSet;

use super::formats::Formats;
use super::record;
use super::sheet::{Column, Sheet, clipped};
use super::{HOLD, PENDING, id, yes_or_no};
use crate::base::address::{Range, quoted_sheet};
use crate::base::error::Result;
use crate::base::i18n::Lang;
use crate::base::palette;
use crate::classroom::results::{Award, Corrections, Entry, MARK, Outline, RANK, Results, TOTAL};
use crate::finishing::{Draft, Label};
use crate::grading::{NO_MACROS, Points};
use crate::ooxml::workbook::write::{SheetWriter, define_name, into_package, new_workbook, style};

/// The defined name of the least points for each mark from 1 to 12.
const THRESHOLDS: &str = "thresholds";

pub struct Writer<'a> {
    pub results: &'a Results,
    pub round: &'a Outline,
    pub entries: &'a [Entry],
    pub lang: Lang,
    pub formats: Formats,
}

/// Where the sheet of totals finds a task's results.
pub struct TaskColumns {
    pub sheet: String,
    pub ids: Column,
    pub total: Column,
    pub pending: Column,
    pub rank: Column,
    pub status: Column,
}

pub fn write(results: &Results) -> Result<Vec<u8>> {
    let &Results { ref round, lang, .. } = results;
    let writer =
        Writer { results, round, entries: &results.entries, lang, formats: Formats::new() };
    let mut workbook = new_workbook(&tr!(lang, "check-protocol"))?;
    let (mut sheets, mut columns) = (Vec::new(), Vec::new());
    for (index, name) in writer.sheet_names().iter().enumerate() {
        let mut sheet = Sheet::new(name, writer.entries, &writer.formats, lang)?;
        let task = &round.tasks[index];
        sheet.begin(&task.name, &writer.title(&task.title.text(lang)), &writer.hint())?;
        if round.is_play {
            writer.progress(&mut sheet, index)?;
            writer.remarks(&mut sheet, Some(index))?;
        } else {
            columns.push(writer.marks(&mut sheet, index, name)?);
        }
        sheets.push(sheet.finish(|entry| &entry.scores[index].corrections)?);
    }
    if columns.len() > 1 {
        workbook.push_worksheet(writer.totals(&columns)?);
    }
    sheets.into_iter().for_each(|sheet| workbook.push_worksheet(sheet));
    if !round.is_play {
        let (sheet, thresholds, criteria) = writer.scale()?;
        define_name(&mut workbook, THRESHOLDS, &sheet.name(), thresholds)?;
        let criteria = format!("{}!{}", quoted_sheet(&sheet.name()), criteria.absolute());
        let pupils = columns.first().map(|task| task.ids.of_pupils().on(&task.sheet));
        workbook.push_worksheet(sheet);
        workbook.push_worksheet(writer.appeals([pupils.unwrap_or_default(), criteria])?);
    }
    workbook.push_worksheet(record::sheet(results)?);
    let game = round.tasks.first().map_or("", |task| &task.game);
    Draft { package: into_package(workbook)?, label: Label::new(game, "paper", lang) }.finish()
}

impl Writer<'_> {
    pub fn title(&self, subject: &str) -> String {
        let title = format!("{}: {subject}", tr!(self.lang, "check-protocol"));
        self.round.title.as_ref().map_or(title.clone(), |event| format!("{event}. {title}"))
    }

    fn hint(&self) -> String {
        if self.round.is_play {
            String::new()
        } else {
            tr!(self.lang, "check-protocol-hint", judge = self.round.judge())
        }
    }

    /// The tasks' titles, as far as Excel's rules for a sheet's name allow.
    fn sheet_names(&self) -> Vec<String> {
        let reserved = [
            tr!(self.lang, "check-totals"),
            tr!(self.lang, "check-scale"),
            tr!(self.lang, "appeals"),
            record::SHEET.into(),
            "History".into(),
        ];
        let mut taken: FxHashSet<_> = reserved.iter().map(|name| name.to_lowercase()).collect();
        let names = self.round.tasks.iter().map(|task| {
            let title = task
                .title
                .text(self.lang)
                .replace('\'', "’")
                .replace(|letter: char| !letter.is_alphanumeric() && letter != '’', " ");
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

    fn marks(&self, sheet: &mut Sheet, index: usize, name: &str) -> Result<TaskColumns> {
        let (lang, formats, task) = (self.lang, &self.formats, &self.round.tasks[index]);
        let (gate, criteria) = self.awards(sheet, index)?;
        let (first, last) = (*criteria.first().unwrap_or(&gate), *criteria.last().unwrap_or(&gate));
        let awards = |row| Range::between(first.at(row), last.at(row));
        let most = Range::between(first.most(), last.most()).absolute();
        let is_barred = |row| format!("{}=\"{}\"", gate.at(row), yes_or_no(false, lang));

        let total = sheet.column(TOTAL, &tr!(lang, "check-total"), 9.0)?;
        sheet.put_most(total, task.max_points())?;
        let typed = |entry: &Entry| entry.scores[index].corrections.values.get(TOTAL).copied();
        sheet.fill_formulas(total, &formats.sum, &typed, &|row| {
            format!("=IF({},0,ROUND(SUM({}),2))", is_barred(row), awards(row))
        })?;
        let pending = sheet.column(id::PENDING, &tr!(lang, "check-pending"), 12.0)?;
        let score = |row: usize| &self.entries[row].scores[index];
        let sum_pending = |row| match score(row).is_settled {
            true => "=0".to_owned(),
            false => {
                format!("=IF({},0,SUMPRODUCT(ISTEXT({})*{most}))", is_barred(row), awards(row))
            }
        };
        sheet.fill_formulas(pending, &formats.value, &|_| None, &sum_pending)?;
        let is_marked = |row| match score(row).corrections.values.contains_key(TOTAL) {
            true => "TRUE".to_owned(),
            false => format!("OR({},COUNT({})>0)", is_barred(row), awards(row)),
        };
        let is_provisional = |row| {
            let above = format!("SUMPRODUCT(ISNUMBER({0})*({0}>{most}))>0", awards(row));
            let first = if score(row).is_unreadable() { first } else { gate };
            let decided = Range::between(first.at(row), last.at(row));
            let undecided = format!("SUMPRODUCT(--({decided}=\"{PENDING}\"))>0");
            match score(row).is_settled {
                true => above,
                false => format!("{above},AND(NOT({}),{undecided})", is_barred(row)),
            }
        };
        let (rank, status) = self.standing(sheet, total, Some(index), is_marked, is_provisional)?;
        let ids = self.remarks(sheet, Some(index))?;
        Ok(TaskColumns { sheet: name.to_owned(), ids, total, pending, rank, status })
    }

    /// The gate's column, and one for each criterion.
    fn awards(&self, sheet: &mut Sheet, index: usize) -> Result<(Column, Vec<Column>)> {
        let (lang, formats, task) = (self.lang, &self.formats, &self.round.tasks[index]);
        let gate = sheet.criterion_column(NO_MACROS, &tr!(lang, "no-macros-title"))?;
        let answers = DataValidation::new()
            .allow_list_strings(&[true, false].map(|is_yes| yes_or_no(is_yes, lang)))?;
        sheet.worksheet.add_validation(gate.all(), &answers)?;
        let mut columns = vec![(gate, None)];
        for (number, criterion) in (1..).zip(&task.criteria) {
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
                task.criterion_ids().zip(score.awards(task)).zip(&columns)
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
        task: Option<usize>,
        is_marked: impl Fn(usize) -> String,
        is_provisional: impl Fn(usize) -> String,
    ) -> Result<(Column, Column)> {
        let (lang, formats) = (self.lang, &self.formats);
        let rank = sheet.column(RANK, &tr!(lang, "check-rank"), 9.0)?;
        sheet.fill_formulas(
            rank,
            &formats.value,
            &|entry| corrections(entry, task).values.get(RANK).copied(),
            &|row| {
                let (own, all) = (total.at(row), total.all().absolute());
                format!("=IF(OR({own}>0,{}),RANK({own},{all}),\"\")", is_marked(row))
            },
        )?;
        if task.is_none() || self.round.tasks.len() == 1 {
            let mark = sheet.column(MARK, &tr!(lang, "check-mark"), 10.0)?;
            let typed = |entry: &Entry| entry.final_corrections().values.get(MARK).copied();
            sheet.fill_formulas(mark, &formats.sum, &typed, &|row| {
                format!("=IF({}=\"\",\"\",MATCH({},{THRESHOLDS},1))", rank.at(row), total.at(row))
            })?;
        }
        let status = sheet.column(id::STATUS, &tr!(lang, "check-status"), 14.0)?;
        let notes = status.notes_after_status();
        let (provisional, no_work) = (tr!(lang, "check-provisional"), tr!(lang, "check-no-work"));
        sheet.fill_formulas(
            status,
            &formats.value,
            &|_| None,
            &|row| {
                format!(
                    "=IF(OR({},{}>{},LEFT({},{})=\"{HOLD}\"),\"{provisional}\",IF({}=\"\",\"{no_work}\",\"\"))",
                    is_provisional(row),
                    total.at(row),
                    total.most().absolute(),
                    notes.at(row),
                    HOLD.len(),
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

    /// Adds the last columns, and returns that of the rows' ids.
    pub fn remarks(&self, sheet: &mut Sheet, task: Option<usize>) -> Result<Column> {
        let lines = |entry: &Entry| {
            record::lines(entry, task, self.results).into_iter().map(|(line, _)| line).collect()
        };
        sheet.remarks(self.round.judge(), |entry| corrections(entry, task), lines)?;
        let small = self.formats.text.clone().set_font_size(9).set_shrink();
        if let Some(task) = task {
            let files = sheet.column(id::FILE, &tr!(self.lang, "check-file"), 44.0)?;
            let path = |it: &Entry| it.scores[task].file.as_ref().map(|file| clipped(&file.path));
            sheet.fill(files, &small, path)?;
        }
        let ids = sheet.column(id::ROW, &tr!(self.lang, "check-row-id"), 13.0)?;
        sheet.fill(ids, &small, |entry| entry.id.clone())?;
        Ok(ids)
    }
}

/// `None` is the sheet of totals.
fn corrections(entry: &Entry, task: Option<usize>) -> &Corrections {
    task.map_or(&entry.overall, |task| &entry.scores[task].corrections)
}
