//! The sheet on which a jury records appeals. A row there gives its points to the criterion.

use std::collections::BTreeSet;

use rust_xlsxwriter::{DataValidation, DataValidationErrorStyle, Formula, Worksheet};
use rustc_hash::FxHashMap;

use super::read::Protocol;
use super::row::points;
use super::sheet::clipped;
use super::table::{Row, Table, refusal};
use super::write::Writer;
use super::{id, says};
use crate::base::address::{Cell, Range};
use crate::base::error::Result;
use crate::base::gathering::Gather;
use crate::base::text::fold;
use crate::classroom::results::{Appeal, TOTAL, TaskOutline};
use crate::grading::{NO_MACROS, Points, name_key};
use crate::ooxml::workbook::Sheet;
use crate::ooxml::workbook::write::{SheetWriter, style};

/// The id of the participant's column.
pub const ANCHOR: &str = "@appellant";
const CRITERION: &str = "@criterion";
const BEFORE: &str = "@before";
const AFTER: &str = "@after";
const ANSWER: &str = "@answer";
const ID_ROW: u32 = 2;
const FIRST_ROW: u32 = 4;
const SPARE_ROWS: u32 = 12;
const ANSWER_WIDTH: f64 = 70.0;

impl Writer<'_> {
    /// What the column of criteria offers.
    pub fn appealable(&self) -> Vec<String> {
        let of_task = |task| {
            TaskOutline::criterion_ids(task).chain([TOTAL]).map(move |id| self.named(task, id))
        };
        self.round.tasks.iter().flat_map(of_task).collect()
    }

    /// `lists` are the ranges of the pupils and of [`Writer::appealable`].
    pub fn appeals(&self, lists: [String; 2]) -> Result<Worksheet> {
        let (lang, formats) = (self.lang, &self.formats);
        let mut sheet = Worksheet::new();
        sheet.set_name(tr!(lang, "appeals"))?.set_row_height(0, 26)?.set_row_height(ID_ROW, 11)?;
        let title = clipped(&self.title(&tr!(lang, "appeals")));
        sheet.put(Cell::new(0, 0), title, &style::title().set_font_size(16))?;
        sheet.put(Cell::new(1, 0), tr!(lang, "appeals-hint"), &style::body().set_font_size(9))?;
        let columns = [
            (ANCHOR, msg!("final-participant"), 30.0),
            (CRITERION, msg!("appeals-criterion"), 48.0),
            (BEFORE, msg!("appeals-before"), 12.0),
            (AFTER, msg!("appeals-after"), 12.0),
            (ANSWER, msg!("appeals-answer"), ANSWER_WIDTH),
        ];
        let mut recorded = Vec::new();
        for entry in self.entries {
            for (score, task) in entry.scores.iter().zip(&self.round.tasks) {
                let appeals = score.corrections.appeals.iter();
                recorded.extend(appeals.map(|(id, it)| (entry, self.named(task, id), it)));
            }
        }
        let height = recorded.len() as u32 + SPARE_ROWS;
        for (column, (id, heading, width)) in (0..).zip(columns) {
            sheet.set_column_width(column as u16, width)?.set_row_height(ID_ROW + 1, 34)?;
            sheet.put(Cell::new(ID_ROW, column), id, &formats.hidden_id)?;
            sheet.put(Cell::new(ID_ROW + 1, column), heading.text(lang), &formats.header)?;
            let format =
                if [BEFORE, AFTER].contains(&id) { &formats.value } else { &formats.remark };
            let cells = Range::sized(Cell::new(FIRST_ROW, column), height, 1);
            cells.cells().try_for_each(|cell| sheet.put(cell, "", format))?;
            if let Some(list) = lists.get(column as usize) {
                let choices = DataValidation::new().allow_list_formula(Formula::new(list));
                let choices = choices.set_error_style(DataValidationErrorStyle::Information);
                sheet.add_validation(cells, &choices.show_error_message(false))?;
            }
        }
        for (row, (entry, criterion, appeal)) in (FIRST_ROW..).zip(recorded) {
            sheet.put(Cell::new(row, 0), clipped(&entry.label), &formats.remark)?;
            sheet.put(Cell::new(row, 1), criterion, &formats.remark)?;
            sheet.put(Cell::new(row, 2), appeal.before.map(Points::value), &formats.value)?;
            sheet.put(Cell::new(row, 3), appeal.after.value(), &formats.corrected)?;
            sheet.put(Cell::new(row, 4), &appeal.answer, &formats.remark)?;
            sheet.set_row_height(row, super::sheet::height(&[(&appeal.answer, ANSWER_WIDTH)]))?;
        }
        sheet.set_up_page(Range::sized(Cell::new(0, 0), FIRST_ROW + height, 5))?;
        sheet.set_landscape().set_print_fit_to_pages(1, 0);
        Ok(sheet)
    }

    /// `Title [id]`, or in a round `Task: Title [task/id]`.
    fn named(&self, task: &TaskOutline, id: &str) -> String {
        let title = match task.criterion(id) {
            Some(criterion) => criterion.title.text(self.lang),
            None if id == NO_MACROS => tr!(self.lang, "no-macros-title"),
            None => tr!(self.lang, "check-total"),
        };
        match self.round.tasks.len() {
            1 => format!("{} [{id}]", clipped(&title)),
            _ => format!(
                "{}: {} [{}/{id}]",
                clipped(&task.title.text(self.lang)),
                clipped(&title),
                task.name
            ),
        }
    }
}

pub fn read(protocol: &mut Protocol, sheet: &Sheet, table: &Table) -> Result<()> {
    let mut seen = FxHashMap::default();
    for row in &table.rows {
        if let Some((cell, _)) = row.notes.first() {
            return Err(refusal(
                *cell,
                msg!("protocol-loose-note"),
                msg!("protocol-loose-note-hint"),
            ));
        }
        if row.index < table.id_row || says(&row.shown(AFTER), "appeals-after") {
            continue;
        }
        row.outside.iter().for_each(|&cell| protocol.note_stray_cell(sheet, cell));
        if row.cells.is_empty() {
            continue;
        }
        let (task, criterion) = criterion(protocol, row)?;
        let index = appellant(protocol, row, &task)?;
        if let Some(first) = seen.insert((index, criterion.clone()), row.index + 1) {
            let cause = msg!("appeals-twice", row = first);
            return Err(refusal(row.cell(CRITERION), cause, msg!("appeals-twice-hint")));
        }
        record(protocol, index, &criterion, row)?;
    }
    for (index, read) in protocol.rows.iter_mut().enumerate() {
        let ids = read.record.corrections.appeals.keys();
        for id in ids.filter(|id| !seen.contains_key(&(index, (*id).clone()))) {
            read.now.iter_mut().for_each(|now| now.withdraw_appeal(id));
        }
    }
    Ok(())
}

fn record(protocol: &mut Protocol, index: usize, id: &str, row: &Row) -> Result<()> {
    let read = &mut protocol.rows[index];
    let Some(now) = &mut read.now else { return Ok(()) };
    let typed = |column| row.cells.get(column).map_or(Ok(None), |cell| points(cell, id));
    let Some(after) = typed(AFTER)? else {
        return Err(refusal(
            row.cell(ANCHOR),
            msg!("appeals-no-points"),
            msg!("appeals-no-points-hint"),
        ));
    };
    let (record, answer) = (&read.record, row.shown(ANSWER));
    let criteria = protocol.head.criteria.get(&record.task).map_or(&[][..], Vec::as_slice);
    let first = record.corrections.appeals.get(id).cloned();
    let is_given = first.as_ref().is_some_and(|first| first.after == after);
    let first = first.unwrap_or_else(|| {
        let replaced = record.corrections.values.get(id).copied();
        let written = |(index, id): (usize, &String)| record.written(index, id);
        let before = match criteria.iter().enumerate().find(|(_, own)| *own == id) {
            Some(criterion) => written(criterion),
            None => {
                replaced.or(Some(criteria.iter().enumerate().skip(1).filter_map(written).sum()))
            }
        };
        Appeal { before, replaced, ..Appeal::default() }
    });
    let appeal = Appeal { before: typed(BEFORE)?.or(first.before), after, answer, ..first };
    if is_given {
        now.appeals.insert(id.to_owned(), appeal);
        return Ok(());
    }
    let corrected = now.values.get(id).filter(|&it| Some(it) != record.corrections.values.get(id));
    if corrected.is_some_and(|&points| points != after) {
        return Err(refusal(
            row.cell(AFTER),
            msg!("appeals-disagree"),
            msg!("appeals-disagree-hint"),
        ));
    }
    // A total that was retyped together with the appeal has it counted in already.
    let retyped = now.values.get(TOTAL).copied();
    let retyped = retyped.filter(|total| Some(total) != record.corrections.values.get(TOTAL));
    now.uphold(id, appeal, protocol.sheets[&record.task].maxima.get(id).copied());
    now.values.extend(retyped.map(|total| (TOTAL.to_owned(), total)));
    now.digest.clone_from(&record.digest);
    Ok(())
}

/// The task and the criterion, named as the list offers them, or by an id, a number or a title.
fn criterion(protocol: &Protocol, row: &Row) -> Result<(String, String)> {
    let typed = row.shown(CRITERION);
    let bracketed = typed.strip_suffix(']').and_then(|rest| rest.rsplit_once('['));
    let wanted = bracketed.map_or(typed.as_str(), |(_, id)| id);
    let (mut exact, mut alike) = (BTreeSet::new(), BTreeSet::new());
    for (task, ids) in &protocol.head.criteria {
        let headings = protocol.sheets.get(task).map(|sheet| &sheet.headings);
        for (number, id) in ids.iter().map(String::as_str).chain([TOTAL]).enumerate() {
            let heading = headings.and_then(|all| all.get(id)).map_or("", String::as_str);
            let title = heading.strip_prefix(&format!("{number}. ")).unwrap_or(heading);
            let found = (task.clone(), id.to_owned());
            let number = if id == TOTAL { String::new() } else { number.to_string() };
            if wanted == id || wanted == format!("{task}/{id}") {
                exact.insert(found);
            } else if [heading, title, &number, id]
                .iter()
                .any(|it| !it.is_empty() && fold(it) == fold(wanted))
            {
                alike.insert(found);
            }
        }
    }
    let mut found = if exact.is_empty() { alike } else { exact }.into_iter();
    found.next().filter(|_| found.next().is_none()).ok_or_else(|| {
        let cause = msg!("appeals-no-criterion", typed = &typed);
        refusal(row.cell(CRITERION), cause, msg!("appeals-choose-hint"))
    })
}

/// The index of the participant's row on the task's sheet.
fn appellant(protocol: &Protocol, row: &Row, task: &str) -> Result<usize> {
    let typed = row.shown(ANCHOR);
    let rows = || protocol.rows.iter().enumerate();
    let own = || rows().filter(|(_, read)| read.record.task == task && task != id::ROUND);
    let by_name = || {
        let key = name_key(&typed);
        let named = rows()
            .filter(|(_, it)| [&it.name, &it.record.label].iter().any(|it| name_key(it) == key));
        let numbers: BTreeSet<_> = named.map(|(_, read)| read.record.number).gather();
        own().find(|(_, read)| numbers.len() == 1 && numbers.contains(&read.record.number))
    };
    let found = own().find(|(_, read)| read.record.label == typed).or_else(by_name);
    found.map(|(index, _)| index).filter(|_| !typed.is_empty()).ok_or_else(|| {
        let cause = msg!("appeals-no-pupil", typed = &typed);
        refusal(row.cell(ANCHOR), cause, msg!("appeals-choose-hint"))
    })
}
