//! Word documents: a reader of their text, fields, controls and tables, and a writer of field
//! machines.
//!
//! As in Word itself, the text is one long row of pieces, and everything else is a span of it.

pub mod appearance;
mod commands;
mod controls;
mod look;
mod read;
pub mod write;

pub use commands::{Button, Commands};

use crate::base::address::Cell;

/// Positions in [`Document::pieces`].
pub type Span = std::ops::Range<usize>;

#[derive(Debug, Default)]
pub struct Document {
    pub pieces: Vec<Piece>,
    /// In the order in which they begin.
    pub fields: Vec<Field>,
    pub bookmarks: Vec<(String, Span)>,
    pub controls: Vec<Control>,
    pub tables: Vec<Table>,
    /// Pictures, shapes and text boxes.
    pub drawings: usize,
    /// ActiveX controls and embedded objects, such as a worksheet.
    pub objects: usize,
    pub appearance: appearance::Appearance,
}

#[derive(Debug)]
pub enum Piece {
    /// Every cell and control starts with an empty one, so that its span is never empty.
    Text { text: String, is_visible: bool },
    /// The end of a paragraph or line.
    Break,
    /// The beginning of a field, by its index. Its code and stored result follow.
    Field(usize),
}

#[derive(Debug)]
pub struct Field {
    pub code: Span,
    pub result: Span,
    pub is_visible: bool,
    /// Locked, or in a text box, which Select All does not reach.
    pub is_frozen: bool,
    /// The table and cell that hold it.
    pub home: Option<(usize, Cell)>,
}

/// A content control or a legacy form field.
#[derive(Debug)]
pub struct Control {
    pub kind: ControlKind,
    pub span: Span,
    /// Its title and tag.
    pub names: Vec<String>,
    /// Controls bound to the same data show the same text.
    pub binding: Option<String>,
    pub is_locked: bool,
    pub is_visible: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub enum ControlKind {
    Text,
    /// A drop-down list, which takes nothing but its entries, or a combo box, which does.
    List {
        entries: Vec<String>,
        is_open: bool,
    },
    /// The faces are its text when clear and when checked.
    CheckBox {
        faces: [String; 2],
        is_checked: bool,
    },
}

#[derive(Debug, Default)]
pub struct Table {
    pub span: Span,
    pub rows: Vec<Vec<Span>>,
    pub is_visible: bool,
}

impl Table {
    pub fn cell(&self, cell: Cell) -> Option<&Span> {
        self.rows.get(cell.row as usize)?.get(cell.column as usize)
    }
}
