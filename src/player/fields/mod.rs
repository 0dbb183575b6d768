//! Plays a document as Word would: typing, check boxes, and Select All with Update Field.

mod code;
mod formula;
mod places;
mod switches;
#[cfg(test)]
mod tests;
mod update;

pub use places::{cell_place, plain_arrow};

use super::script::Step;
use super::{Player, Response};
use crate::base::address::{Cell, Range};
use crate::base::error::{Error, Result};
use crate::base::text::fold;
use crate::ooxml::Package;
use crate::ooxml::document::{ControlKind, Document, Piece, Span, Table};
use places::Target;
use update::State;

/// Naming a control looks at all the others.
const MAX_CONTROLS: usize = 500;

/// A copy is cheap, and plays on from the same position.
#[derive(Debug, Clone)]
pub struct FieldPlayer {
    state: State,
}

impl FieldPlayer {
    pub fn open(package: &Package) -> Result<Self> {
        let document = Document::read(package)?;
        if document.controls.len() > MAX_CONTROLS {
            return Err(msg!("document-too-many-controls", limit = MAX_CONTROLS).into());
        }
        Ok(Self { state: State::new(document) })
    }

    pub fn document(&self) -> &Document {
        &self.state.program.document
    }

    /// What a person sees there.
    pub fn text(&self, span: Span) -> String {
        self.state.visible_text(span).trim().to_owned()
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

    /// The fields and switches that updates have had to leave as they were.
    pub fn unsupported(&self) -> Vec<&str> {
        self.state.unsupported.iter().map(String::as_str).collect()
    }

    pub fn update(&mut self) -> Result<()> {
        self.state.update()
    }

    /// Clicks a check box. Whether it took the click.
    pub fn toggle(&mut self, index: usize) -> bool {
        let control = &self.document().controls[index];
        let ControlKind::CheckBox { faces, .. } = &control.kind else { return false };
        let is_checked = self.state.text(control.span.clone()).trim() == faces[1];
        let face = faces[usize::from(!is_checked)].clone();
        self.fill(index, &face)
    }

    /// Whether the place took the text.
    pub fn type_at(&mut self, place: &str, text: &str) -> Result<bool> {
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
            let boxes =
                self.controls().filter(|(_, it)| matches!(it.kind, ControlKind::CheckBox { .. }));
            let labels: Vec<_> = boxes.map(|(index, _)| self.label_of(index)).collect();
            Error::new(format!("the document has no check box \"{label}\"")).hint(
                match labels.len() {
                    0 => "it has none at all, and buttons that run macros are never pressed"
                        .to_owned(),
                    _ => format!("its check boxes are {}", labels.join(", ")),
                },
            )
        })?;
        Ok(self.toggle(found))
    }

    fn rows(&self, table: &Table) -> Vec<Vec<String>> {
        let texts = |row: &Vec<Span>| row.iter().map(|cell| self.text(cell.clone())).collect();
        table.rows.iter().map(texts).collect()
    }

    fn show_all(&self) -> Response {
        let (mut prose, mut printed, mut position) = (Vec::new(), Vec::new(), 0);
        let end = self.document().pieces.len();
        let mut read_up_to = |position: usize, end: usize, printed: &mut Vec<String>| {
            let text = self.text(position..end);
            let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
            prose.extend(lines.clone().map(String::from));
            printed.extend(lines.map(String::from));
        };
        for (number, table) in (1..).zip(self.tables()) {
            read_up_to(position, table.span.start, &mut printed);
            position = position.max(table.span.end);
            printed.push(format!("Table{number}:"));
            let rows = self.rows(table).into_iter();
            printed.extend(rows.map(|row| format!("  {}", row.join(" | ").replace('\n', " "))));
        }
        read_up_to(position, end, &mut printed);
        let tables: Vec<_> = self.tables().map(|table| self.rows(table)).collect();
        let response = Response::default().with("text", prose.join("\n")).with("tables", tables);
        response.saying(printed.join("\n"))
    }

    fn show(&self, place: &str) -> Result<Response> {
        let (table, range) = self.cells_at(place)?;
        let (mut cells, mut printed) = (Vec::new(), String::new());
        for (cell, span) in cells_in(table, range) {
            let text = self.text(span.clone());
            printed += if cell.column == range.first.column { "\n" } else { " | " };
            printed += &text.replace('\n', " ");
            cells.push(serde_json::json!({"cell": cell.to_string(), "text": text}));
        }
        Ok(Response::default().with("cells", cells).saying(printed.trim_start_matches('\n')))
    }
}

fn cells_in(table: &Table, range: Range) -> impl Iterator<Item = (Cell, &Span)> {
    let cells = (0..).zip(&table.rows).flat_map(|(row, spans)| {
        (0..).zip(spans).map(move |(column, span)| (Cell::new(row, column), span))
    });
    cells.filter(move |(cell, _)| range.contains(*cell))
}

impl Player for FieldPlayer {
    fn perform(&mut self, step: &Step) -> Result<Response> {
        let is_accepted = match step {
            Step::Type { place, text } | Step::Paste { place, text } => {
                self.type_at(place, text)?
            }
            Step::Clear(place) => self.clear(place)?,
            Step::Click(label) => self.click(label)?,
            Step::ClickAt { .. } => {
                return Err(Error::new("a document has no points to click")
                    .hint("name a check box: click \"LABEL\""));
            }
            Step::Unprotect => {
                return Err(
                    Error::new("only a workbook can be unprotected").hint("leave the step out")
                );
            }
            Step::Update => {
                self.update()?;
                let response = Response::default();
                return Ok(match &self.unsupported()[..] {
                    [] => response,
                    left => (response.with("unsupported", left))
                        .saying(format!("left as they were: {}", left.join(", "))),
                });
            }
            // Word saves every field's result and updates none on opening.
            Step::Wait(_) | Step::Reopen => return Ok(Response::default()),
            Step::Show(None) => return Ok(self.show_all()),
            Step::Show(Some(place)) => return self.show(place),
        };
        let response = Response::default().with("accepted", is_accepted);
        Ok(if is_accepted { response } else { response.saying("refused") })
    }
}
