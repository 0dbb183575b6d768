//! Plays a document as Word would: typing, check boxes, and Select All with Update Field.

mod changes;
mod code;
mod formula;
mod places;
mod play;
mod switches;
#[cfg(test)]
mod tests;
mod update;

pub use crate::ooxml::document::{Button, Commands, Span};
pub use places::{cell_place, plain_arrow};
pub use play::PagePart;

use std::sync::Arc;

use super::script::Step;
use super::trail::Trail;
use crate::base::address::{Cell, Range};
use crate::base::error::{Error, Result};
use crate::base::text::fold;
use crate::ooxml::Package;
use crate::ooxml::document::{ControlKind, Document, Piece, Table};
use places::Target;
use update::State;

/// Naming a control looks at all the others.
const MAX_CONTROLS: usize = 500;

/// A copy is cheap, and plays on from the same position.
#[derive(Debug, Clone)]
pub struct FieldPlayer {
    state: State,
    /// A damaged toolbar does not keep the page from being played.
    commands: Arc<Result<Commands>>,
    trail: Trail<Step>,
}

impl FieldPlayer {
    pub fn open(package: &Package) -> Result<Self> {
        let document = Document::shared(package)?;
        if document.controls.len() > MAX_CONTROLS {
            return Err(msg!("document-too-many-controls", limit = MAX_CONTROLS).into());
        }
        Ok(Self {
            state: State::new(document),
            commands: Arc::new(Commands::read(package)),
            trail: Trail::default(),
        })
    }

    /// Its toolbar buttons and its macros.
    pub fn commands(&self) -> Result<&Commands> {
        self.commands.as_ref().as_ref().map_err(Clone::clone)
    }

    /// Pictures, shapes or text boxes.
    pub fn has_drawings(&self) -> bool {
        self.document().drawings > 0
    }

    /// ActiveX controls or embedded objects.
    pub fn has_objects(&self) -> bool {
        self.document().objects > 0
    }

    pub(super) fn document(&self) -> &Document {
        &self.state.program.document
    }

    /// What a person sees there.
    pub fn text(&self, span: Span) -> String {
        self.state.visible_text(span).trim().to_owned()
    }

    pub(super) fn untrimmed_text(&self, span: Span) -> String {
        self.state.visible_text(span)
    }

    /// Where the piece at this position ends, with a field's result or all that typing replaced.
    pub(super) fn end_of(&self, position: usize) -> usize {
        self.state.end_of(position)
    }

    pub fn page_text(&self) -> String {
        self.text(0..self.document().pieces.len())
    }

    pub fn has_field(&self, span: &Span) -> bool {
        self.document().pieces[span.clone()].iter().any(|piece| matches!(piece, Piece::Field(_)))
    }

    /// Whether there is a field of this kind, such as `SET` or `=`.
    pub fn uses(&self, keyword: &str) -> bool {
        self.state.program.codes.iter().any(|code| code.keyword == keyword)
    }

    /// The face and the macro of each MACROBUTTON field.
    pub fn macro_buttons(&self) -> Vec<(String, String)> {
        let codes = self.state.program.codes.iter().enumerate();
        let buttons =
            codes.filter(|(_, code)| code.keyword == "MACROBUTTON").map(|(field, code)| {
                let action = code.arguments.first().and_then(code::Word::bare).unwrap_or_default();
                (self.state.button_face(field), action.to_owned())
            });
        buttons.collect()
    }

    /// Clicks a check box. Whether it took the click.
    fn toggle(&mut self, index: usize) -> bool {
        let control = &self.document().controls[index];
        let ControlKind::CheckBox { faces, .. } = &control.kind else { return false };
        let is_checked = self.state.text(control.span.clone()).trim() == faces[1];
        let face = faces[usize::from(!is_checked)].clone();
        self.fill(index, &face)
    }

    /// Whether the place took the text.
    fn type_at(&mut self, place: &str, text: &str) -> Result<bool> {
        Ok(self.type_into(self.target(place)?, text))
    }

    fn type_into(&mut self, target: Target, text: &str) -> bool {
        match target {
            Target::Control(index) => match &self.document().controls[index].kind {
                ControlKind::List { entries, is_open: false } => {
                    let alike =
                        |entry: &&String| !fold(text).is_empty() && fold(entry) == fold(text);
                    let entry =
                        entries.iter().find(|it| *it == text).or(entries.iter().find(alike));
                    entry.cloned().is_some_and(|entry| self.fill(index, &entry))
                }
                _ => self.fill(index, text),
            },
            Target::Cell(cell) => {
                self.state.type_over(self.content_of(cell), text);
                true
            }
        }
    }

    fn fill(&mut self, index: usize, text: &str) -> bool {
        let program = self.state.program.clone();
        let control = &program.document.controls[index];
        let twins = program.document.controls.iter().filter(|other| {
            other.span == control.span
                || (other.binding.is_some() && other.binding == control.binding)
        });
        for twin in twins.filter(|_| !control.is_locked) {
            self.state.type_over(twin.span.clone(), text);
        }
        !control.is_locked
    }

    /// What a careful person retypes in a cell: its visible text and fields, inside any bookmark.
    fn content_of(&self, cell: Span) -> Span {
        let Document { pieces, fields, .. } = self.document();
        let filled = cell.clone().filter_map(|at| match &pieces[at] {
            Piece::Text { text, is_visible: true } if !text.trim().is_empty() => Some(at..at + 1),
            Piece::Field(field) => Some(at..fields[*field].result.end),
            _ => None,
        });
        let content = filled.reduce(|all, next| all.start..all.end.max(next.end));
        // In a blank cell, the last space is the likeliest to be bookmarked.
        let last_text = || cell.clone().rfind(|at| matches!(pieces[*at], Piece::Text { .. }));
        content.or_else(|| last_text().map(|at| at..at + 1)).unwrap_or(cell)
    }

    fn clear(&mut self, place: &str) -> Result<bool> {
        let targets = match self.target(place) {
            Ok(target) => vec![target],
            Err(_) => {
                let (table, range) = self.cells_at(place)?;
                cells_in(table, range).map(|(_, cell)| self.target_in(cell)).collect()
            }
        };
        let refused = targets.into_iter().map(|target| !self.type_into(target, ""));
        Ok(refused.filter(|is_refused| *is_refused).count() == 0)
    }

    fn click(&mut self, label: &str) -> Result<bool> {
        let found = self.control_named(label, true).ok_or_else(|| {
            let labels: Vec<_> = self.check_boxes().map(|index| self.label_of(index)).collect();
            Error::new(msg!("play-no-check-box", label = label)).hint(match labels.len() {
                0 => msg!("play-no-check-boxes-hint"),
                _ => msg!("play-no-check-box-hint", labels = labels.join(", ")),
            })
        })?;
        Ok(self.toggle(found))
    }
}

fn cells_in(table: &Table, range: Range) -> impl Iterator<Item = (Cell, &Span)> {
    let cells = (0..).zip(&table.rows).flat_map(|(row, spans)| {
        (0..).zip(spans).map(move |(column, span)| (Cell::new(row, column), span))
    });
    cells.filter(move |(cell, _)| range.contains(*cell))
}
