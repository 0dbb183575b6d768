//! The document as a [`Player`].

use super::{FieldPlayer, Span, cells_in};
use crate::base::error::{Error, Result};
use crate::base::i18n::Message;
use crate::player::script::Step;
use crate::player::{Observation, Player, Response};

#[derive(Debug, Clone, PartialEq)]
pub enum PagePart {
    Line(String),
    /// The text of each cell, row by row.
    Table(Vec<Vec<String>>),
}

impl Player for FieldPlayer {
    fn possible_steps(&self) -> Vec<Step> {
        let clicks = self.check_boxes().map(|index| Step::Click(self.label_of(index)));
        let choices = self.lists().flat_map(|(index, entries)| {
            let place = self.label_of(index);
            entries.iter().map(move |text| Step::Type { place: place.clone(), text: text.clone() })
        });
        clicks.chain(choices).chain([Step::Update]).collect()
    }

    fn perform(&mut self, step: &Step) -> Result<Response> {
        let filled = |is_accepted| Response::Filled { is_accepted };
        let response = match step {
            Step::Type { place, text } | Step::Paste { place, text } => {
                filled(self.type_at(place, text)?)
            }
            Step::Clear(place) => filled(self.clear(place)?),
            Step::Click(label) => filled(self.click(label)?),
            Step::ClickAt { .. } => {
                return Err(Error::new(msg!("play-page-point")).hint(msg!("play-page-point-hint")));
            }
            Step::Unprotect => {
                return Err(Error::new(msg!("play-unprotect")).hint(msg!("play-unprotect-hint")));
            }
            Step::Update => {
                self.state.update()?;
                let left = self.fields_left();
                if left.is_empty() { Response::Done } else { Response::FieldsLeft(left) }
            }
            // Word saves every field's result and updates none on opening.
            Step::Wait(_) | Step::Reopen => Response::Done,
            Step::Show(place) => return self.observe(place.as_deref()).map(Response::Shown),
        };
        self.trail.push(step.clone());
        Ok(response)
    }

    fn observe(&mut self, place: Option<&str>) -> Result<Observation> {
        let Some(place) = place else { return Ok(Observation::Page(self.page())) };
        let (table, range) = self.cells_at(place)?;
        let cells = cells_in(table, range).map(|(cell, span)| (cell, self.text(span.clone())));
        Ok(Observation::TableCells(cells.collect()))
    }

    fn fingerprint(&self) -> u64 {
        self.state.fingerprint()
    }

    fn steps(&self) -> Vec<Step> {
        self.trail.actions().cloned().collect()
    }

    fn doubts(&self) -> Vec<Message> {
        let left = Some(self.fields_left()).filter(|left| !left.is_empty());
        Vec::from_iter(left.map(|left| msg!("document-doubt-fields", fields = left.join(", "))))
    }
}

impl FieldPlayer {
    /// The fields and switches that updates have had to leave as they were.
    fn fields_left(&self) -> Vec<String> {
        self.state.unsupported.iter().cloned().collect()
    }

    fn page(&self) -> Vec<PagePart> {
        let lines = |span: Span| -> Vec<_> {
            let text = self.text(span);
            let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
            lines.map(|line| PagePart::Line(line.to_owned())).collect()
        };
        let texts = |row: &Vec<Span>| row.iter().map(|cell| self.text(cell.clone())).collect();
        let (mut parts, mut position) = (Vec::new(), 0);
        for table in self.tables() {
            parts.extend(lines(position..table.span.start));
            parts.push(PagePart::Table(table.rows.iter().map(texts).collect()));
            position = position.max(table.span.end);
        }
        parts.extend(lines(position..self.document().pieces.len()));
        parts
    }
}
