//! The steps of a play script, in a workbook.

use super::{Entry, SheetPlayer, TargetKind};
use crate::base::address::{Cell, Place, Range, split_sheet};
use crate::base::error::{Error, Result};
use crate::base::i18n::Lang;
use crate::player::script::Step;
use crate::player::{Player, Response};

const MOST_CELLS_SHOWN: u64 = 100_000;

impl Player for SheetPlayer {
    fn perform(&mut self, step: &Step) -> Result<Response> {
        match step {
            Step::Type { place, text } => {
                return Ok(respond(self.type_in(self.find_cell(place)?, text)));
            }
            Step::Paste { place, text } => {
                return Ok(respond(Ok(self.paste(self.find_cell(place)?, text))));
            }
            Step::Clear(area) => {
                let (sheet, area) = self.find(area)?;
                return Ok(respond(Ok(self.clear(sheet, area))));
            }
            Step::Click(label) => return self.click_label(label),
            Step::ClickAt { .. } => {
                return Err(
                    Error::new("a workbook has no slide to click on").hint("write click \"LABEL\"")
                );
            }
            Step::Show(area) => return self.show(area.as_deref()),
            Step::Update => self.update(),
            Step::Wait(seconds) => self.wait(*seconds),
            Step::Reopen => self.reopen(),
            Step::Unprotect => self.unprotect(),
        }
        Ok(Response::default())
    }
}

impl SheetPlayer {
    /// A range on the active sheet, a range with its sheet, or a defined name.
    fn find(&self, reference: &str) -> Result<(usize, Range)> {
        let (name, rest) = split_sheet(reference);
        let sheet = match name {
            None => self.active_sheet,
            Some(name) => self.workbook().sheet_named(&name).ok_or_else(|| {
                let names: Vec<_> = self
                    .visible_sheets()
                    .map(|sheet| self.workbook().sheets[sheet].name.as_str())
                    .collect();
                Error::new(format!("there is no sheet \"{name}\""))
                    .hint(format!("the sheets are {}", names.join(", ")))
            })?,
        };
        let at = Place::new(sheet, Cell::default());
        let named = || self.book.evaluate_reference(&self.book.compile(rest, at), at);
        Range::parse(rest).map(|range| (sheet, range)).or_else(named).ok_or_else(|| {
            Error::new(format!("`{reference}` is not a cell or a range"))
                .hint("write C5, C5:K13 or 'Sheet name'!C5, with Latin column letters")
        })
    }

    fn find_cell(&self, reference: &str) -> Result<Place> {
        match self.find(reference)? {
            (sheet, range) if range.cell_count() == 1 => Ok(Place::new(sheet, range.first)),
            _ => Err(Error::new(format!("`{reference}` is more than one cell"))
                .hint("name one cell, such as C5")),
        }
    }

    fn click_label(&mut self, label: &str) -> Result<Response> {
        let target = self.target(label)?;
        let response = respond(self.click(&target));
        let (TargetKind::Link(_), Some(selection)) = (&target.kind, self.selection) else {
            return Ok(response);
        };
        let sheet = &self.workbook().sheets[self.active_sheet].name;
        Ok(response
            .with("sheet", sheet)
            .with("selection", selection.to_string())
            .saying(format!("{sheet}: {selection}")))
    }

    /// Without a range, every cell of the active sheet in which something can be read.
    fn show(&mut self, reference: Option<&str>) -> Result<Response> {
        let (sheet, cells): (_, Vec<_>) = match reference {
            Some(reference) => {
                let (sheet, area) = self.find(reference)?;
                if area.cell_count() > MOST_CELLS_SHOWN {
                    return Err(Error::new(format!(
                        "`{reference}` has more than {MOST_CELLS_SHOWN} cells"
                    ))
                    .hint("show a smaller range"));
                }
                (sheet, area.cells().collect())
            }
            None => {
                let sheet = self.active_sheet;
                // What cannot be calculated is listed even where it is hidden.
                let used = self.book.used_cells_in_columns(sheet, |column| {
                    !self.features(sheet).column(column).is_hidden || self.book.has_unsupported()
                });
                (sheet, used)
            }
        };
        let mut cells = self.show_cells(sheet, &cells);
        if reference.is_none() {
            cells.retain(|shown| shown.is_legible());
        }
        let response = Response { cells: Some(cells), ..Response::default() };
        Ok(response.with("sheet", &self.workbook().sheets[sheet].name))
    }
}

/// What the player cannot judge is neither accepted nor refused.
fn respond(entry: Result<Entry>) -> Response {
    match entry {
        Ok(entry) => {
            let message = entry.message.as_ref().map(|message| message.text(Lang::En));
            let word = if entry.is_accepted() { "warning" } else { "refused" };
            let said =
                message.as_ref().map(|message| format!("{word}: {message}")).unwrap_or_default();
            Response::default()
                .with("accepted", entry.is_accepted())
                .with("message", message)
                .saying(said)
        }
        Err(error) => Response::default()
            .with("accepted", ())
            .with("unsupported", error.to_string())
            .saying(error.to_string()),
    }
}
