//! A class's marks across its tasks.

use std::collections::HashMap;

use rust_xlsxwriter::{Format, FormatAlign, FormatBorder, Formula, Workbook};

use super::results::{Results, Standing};
use super::roster::{Roster, key};
use crate::base::address::{Cell, Range};
use crate::base::error::Result;
use crate::base::i18n::Lang;
use crate::base::palette;

pub struct Gradebook {
    pub tasks: Vec<String>,
    pub rows: Vec<Row>,
}

pub struct Row {
    pub name: String,
    label: String,
    /// One for each task.
    pub standings: Vec<Standing>,
}

impl Row {
    /// Of the final marks.
    pub fn average(&self) -> Option<f64> {
        let settled = self.standings.iter().filter(|standing| !standing.is_provisional);
        let marks: Vec<f64> = settled.filter_map(|standing| standing.mark.map(f64::from)).collect();
        (!marks.is_empty()).then(|| marks.iter().sum::<f64>() / marks.len() as f64)
    }
}

/// `9`, or `9?` while it is provisional.
pub fn shown_mark(standing: Standing) -> String {
    let mark = standing.mark.map(|mark| mark.to_string()).unwrap_or_default();
    if standing.is_provisional { mark + "?" } else { mark }
}

impl Gradebook {
    pub fn of(roster: &Roster) -> Self {
        let rows = roster.pupils.iter().map(|pupil| Row {
            name: if pupil.name.is_empty() { &pupil.label } else { &pupil.name }.clone(),
            label: pupil.label.clone(),
            standings: Vec::new(),
        });
        Self { tasks: Vec::new(), rows: rows.collect() }
    }

    pub fn add(&mut self, task: &str, results: &Results) {
        let standings: HashMap<_, _> =
            results.entries.iter().map(|entry| (key(&entry.label), entry.standing)).collect();
        for row in &mut self.rows {
            row.standings.push(standings.get(&key(&row.label)).copied().unwrap_or_default());
        }
        self.tasks.push(task.to_owned());
    }

    /// A provisional mark is written as text, so that the average leaves it out.
    pub fn workbook(&self, lang: Lang) -> Result<Vec<u8>> {
        let plain = Format::new().set_border(FormatBorder::Thin).set_border_color(palette::LINE);
        let centred =
            plain.clone().set_align(FormatAlign::Center).set_align(FormatAlign::VerticalCenter);
        let heading = centred.clone().set_bold().set_text_wrap();
        let heading = heading.set_background_color(palette::NAVY).set_font_color(palette::PAPER);
        let waiting = centred.clone().set_background_color(palette::CREAM);
        let average = centred.clone().set_bold().set_num_format("0.0");

        let mut workbook = Workbook::new();
        let sheet = workbook.add_worksheet().set_name(tr!(lang, "window-gradebook"))?;
        let last = self.tasks.len() as u16 + 1;
        let headings = [tr!(lang, "window-pupil")]
            .into_iter()
            .chain(self.tasks.clone())
            .chain([tr!(lang, "window-average")]);
        sheet.write_row_with_format(0, 0, headings, &heading)?.set_row_height(0, 48)?;
        sheet
            .set_column_width(0, 36)?
            .set_column_range_width(1, last, 16)?
            .set_freeze_panes(1, 1)?;
        sheet.set_repeat_rows(0, 0)?.set_landscape().set_print_fit_to_pages(1, 0);
        for (number, row) in (1..).zip(&self.rows) {
            sheet.write_string_with_format(number, 0, &row.name, &plain)?;
            for (column, &standing) in (1..).zip(&row.standings) {
                match standing.mark {
                    _ if standing.is_provisional => sheet.write_string_with_format(
                        number,
                        column,
                        shown_mark(standing),
                        &waiting,
                    ),
                    Some(mark) => sheet.write_number_with_format(number, column, mark, &centred),
                    None => sheet.write_blank(number, column, &centred),
                }?;
            }
            // The name is in the range too: it is text, and keeps the range from being empty.
            let marks =
                Range::between(Cell::new(number, 0), Cell::new(number, u32::from(last) - 1));
            let formula = Formula::new(format!("=IFERROR(AVERAGE({marks}),\"\")"));
            let result = row.average().map_or(" ".to_owned(), |average| average.to_string());
            sheet.write_formula_with_format(number, last, formula.set_result(result), &average)?;
        }
        Ok(workbook.save_to_buffer()?)
    }
}
