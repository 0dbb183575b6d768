//! The steps of a play script, in a workbook.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::{Entry, SheetPlayer, TargetKind, plain_text};
use crate::base::address::{Cell, Place, Range, split_sheet};
use crate::base::error::{Error, Result};
use crate::base::i18n::Message;
use crate::player::script::Step;
use crate::player::{Observation, Player, Response};

const MAX_CELLS_SHOWN: u64 = 100_000;

impl Player for SheetPlayer {
    fn possible_steps(&self) -> Vec<Step> {
        let targets = self.targets(self.active_sheet).into_iter();
        targets.map(|target| Step::Click(target.label)).chain([Step::Update]).collect()
    }

    fn perform(&mut self, step: &Step) -> Result<Response> {
        match step {
            Step::Type { place, text } => {
                let entry = self.type_in(self.find_cell(place)?, text);
                return Ok(self.respond(entry));
            }
            Step::Paste { place, text } => {
                return Ok(Response::Entered(self.paste(self.find_cell(place)?, text)));
            }
            Step::Clear(area) => {
                let (sheet, area) = self.find(area)?;
                return Ok(Response::Entered(self.clear(sheet, area)));
            }
            Step::Click(label) => return self.click_label(label),
            Step::ClickAt { .. } => {
                return Err(
                    Error::new(msg!("play-sheet-point")).hint(msg!("play-sheet-point-hint"))
                );
            }
            Step::Show(area) => return self.observe(area.as_deref()).map(Response::Shown),
            Step::Update => self.update(),
            Step::Wait(seconds) => self.wait(*seconds),
            Step::Reopen => self.reopen(),
            Step::Unprotect => self.unprotect(),
        }
        Ok(Response::Done)
    }

    fn observe(&mut self, place: Option<&str>) -> Result<Observation> {
        self.show(place)
    }

    fn fingerprint(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        (self.active_sheet, self.is_unprotected).hash(&mut hasher);
        for sheet in 0..self.workbook().sheets.len() {
            for place in self.used_cells(sheet).map(|cell| Place::new(sheet, cell)) {
                let value = self.book.value(place).ok();
                let content =
                    value.map(|value| (std::mem::discriminant(&value), plain_text(&value)));
                (place, content).hash(&mut hasher);
            }
        }
        hasher.finish()
    }

    fn steps(&self) -> Vec<Step> {
        self.trail.steps(self)
    }

    fn doubts(&self) -> Vec<Message> {
        self.trail.doubts()
    }
}

impl SheetPlayer {
    /// A range on the active sheet, a range with its sheet, or a defined name.
    pub fn find(&self, reference: &str) -> Result<(usize, Range)> {
        let (name, rest) = split_sheet(reference);
        let sheet = match name {
            None => self.active_sheet,
            Some(name) => self.workbook().sheet_named(&name).ok_or_else(|| {
                let names: Vec<_> = self
                    .visible_sheets()
                    .map(|sheet| self.workbook().sheets[sheet].name.as_str())
                    .collect();
                Error::new(msg!("play-no-sheet", name = &name))
                    .hint(msg!("play-no-sheet-hint", names = names.join(", ")))
            })?,
        };
        let at = Place::new(sheet, Cell::default());
        let named = || self.book.evaluate_reference(&self.book.compile(rest, at), at);
        Range::parse(rest).map(|range| (sheet, range)).or_else(named).ok_or_else(|| {
            Error::new(msg!("play-no-range", range = reference)).hint(msg!("play-no-range-hint"))
        })
    }

    fn find_cell(&self, reference: &str) -> Result<Place> {
        match self.find(reference)? {
            (sheet, range) if range.cell_count() == 1 => Ok(Place::new(sheet, range.first)),
            _ => Err(Error::new(msg!("play-not-one-cell", range = reference))
                .hint(msg!("play-not-one-cell-hint"))),
        }
    }

    fn click_label(&mut self, label: &str) -> Result<Response> {
        let target = self.target(label)?;
        let entry = self.click(&target);
        let (TargetKind::Link(_), Some(selection)) = (&target.kind, self.selection) else {
            return Ok(self.respond(entry));
        };
        let sheet = self.workbook().sheets[self.active_sheet].name.clone();
        Ok(Response::Selected { sheet, selection })
    }

    /// Without a range, every cell of the active sheet in which something can be read.
    fn show(&mut self, reference: Option<&str>) -> Result<Observation> {
        let (sheet, cells): (_, Vec<_>) = match reference {
            Some(reference) => {
                let (sheet, area) = self.find(reference)?;
                if area.cell_count() > MAX_CELLS_SHOWN {
                    let cause =
                        msg!("play-range-large", range = reference, limit = MAX_CELLS_SHOWN);
                    return Err(Error::new(cause).hint(msg!("play-range-large-hint")));
                }
                (sheet, area.cells().collect())
            }
            None => {
                let sheet = self.active_sheet;
                // What cannot be calculated is listed even where it is hidden.
                let used = self.book.used_cells_in_columns(sheet, &|column| {
                    !self.features(sheet).column(column).is_hidden || self.book.has_unsupported()
                });
                (sheet, used)
            }
        };
        let mut cells = self.show_cells(sheet, &cells);
        if reference.is_none() {
            cells.retain(|shown| shown.is_legible());
        }
        Ok(Observation::Cells { sheet: self.workbook().sheets[sheet].name.clone(), cells })
    }

    /// What the player cannot judge is neither accepted nor refused.
    fn respond(&mut self, entry: Result<Entry>) -> Response {
        entry.map(Response::Entered).unwrap_or_else(|error| {
            self.trail.add_doubt(error.message());
            Response::Unsupported(error)
        })
    }
}
