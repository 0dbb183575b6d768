//! What comes of a step, and what a player sees.

use std::sync::Arc;

use super::fields::PagePart;
use super::sheet::{Entry, ShownCell};
use super::slides::{Clicked, ShownShape};
use crate::base::address::{Cell, Range};
use crate::base::error::Error;

/// It prints, and serialises, as `play` shows it.
#[derive(Debug)]
pub enum Response {
    /// There is nothing to tell.
    Done,
    /// How a workbook took an edit or a click.
    Entered(Entry),
    /// A link in a workbook has selected these cells.
    Selected {
        sheet: String,
        selection: Range,
    },
    /// The player cannot tell whether Office would accept the step.
    Unsupported(Error),
    /// How a document took an edit or a click.
    Filled {
        is_accepted: bool,
    },
    /// A document's update has left these fields and switches as they were.
    FieldsLeft(Vec<String>),
    /// Slides are counted from 0, and there is none once the show has ended.
    OnSlide(Option<usize>),
    ClickedSlide {
        slide: Option<usize>,
        effect: Clicked,
        has_sound: bool,
    },
    Shown(Observation),
}

#[derive(Debug)]
pub enum Observation {
    Cells {
        sheet: String,
        cells: Vec<Arc<ShownCell>>,
    },
    /// The shapes go from the bottom up.
    Slide {
        slide: Option<usize>,
        shapes: Vec<ShownShape>,
    },
    /// A whole document, from the top.
    Page(Vec<PagePart>),
    /// Some cells of a document's table, row by row.
    TableCells(Vec<(Cell, String)>),
}
