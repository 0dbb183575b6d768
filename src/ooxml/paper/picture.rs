//! A board as a person sees it. Statements draw it as a table, and feedback pages as HTML.

use serde::Serialize;

use crate::base::colour::Rgb;

#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub struct Picture {
    pub rows: Vec<Vec<Tile>>,
    /// A heavier line after every so many rows and columns, as round Sudoku's boxes.
    pub box_size: Option<usize>,
    /// In a statement: the buttons and messages that stand in a line above the board, and below it.
    #[serde(skip)]
    pub above: Vec<Tile>,
    #[serde(skip)]
    pub below: Vec<Tile>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub struct Tile {
    pub text: String,
    pub fill: Option<Rgb>,
    pub color: Option<Rgb>,
    pub bold: bool,
    /// The tile that the reason speaks of.
    pub is_marked: bool,
}

impl Tile {
    /// A button or a message.
    pub fn plate(text: impl Into<String>, fill: Rgb, color: Rgb) -> Self {
        Self {
            text: text.into(),
            fill: Some(fill),
            color: Some(color),
            bold: true,
            is_marked: false,
        }
    }
}

impl Picture {
    pub fn new(height: usize, width: usize, mut tile: impl FnMut(usize, usize) -> Tile) -> Self {
        let rows = (0..height).map(|row| (0..width).map(|column| tile(row, column)).collect());
        Self { rows: rows.collect(), ..Self::default() }
    }
}
