//! The boards that a document shows, right or wrong.

use std::array::from_fn;

use super::rules::{self, CELLS, Direction, GAP, Layout, SIDE};
use crate::base::palette;
use crate::grading::{Picture, Tile};
use crate::player::fields::FieldPlayer;
use crate::probing::document::TableArea;

/// The text of sixteen cells.
#[derive(Debug, Clone)]
pub struct Board(pub [String; CELLS]);

impl Board {
    pub fn of(layout: Layout) -> Self {
        Self(layout.tiles().map(|tile| rules::face(tile).to_string()))
    }

    pub fn read(area: &TableArea, player: &FieldPlayer) -> Self {
        let mut texts = area.texts(player);
        Self(from_fn(|_| texts.next().unwrap_or_default()))
    }

    /// The tiles that are written as the task asks.
    pub fn proper_tiles(&self) -> Vec<u8> {
        self.0.iter().filter_map(|text| proper_tile(text)).collect()
    }

    pub fn is_proper(&self) -> bool {
        rules::repeated_and_missing(&self.proper_tiles())[1].is_empty()
    }

    pub fn layout(&self) -> Option<Layout> {
        let faces = self.0.iter().map(|text| tile(text).map(rules::face));
        faces.collect::<Option<String>>()?.parse().ok()
    }

    /// The cell of the gap, if there is exactly one.
    pub fn gap(&self) -> Option<usize> {
        let mut gaps = (0..CELLS).filter(|cell| tile(&self.0[*cell]) == Some(GAP));
        gaps.next().filter(|_| gaps.next().is_none())
    }

    /// `None` if the move is impossible.
    pub fn moved(&self, direction: Direction) -> Option<Self> {
        let (mut next, gap) = (self.clone(), self.gap()?);
        next.0.swap(gap, direction.beside(gap)?);
        Some(next)
    }

    pub fn differences(&self, other: &Self) -> Vec<usize> {
        let differs = |cell: &usize| {
            let (one, other) = (&self.0[*cell], &other.0[*cell]);
            one != other && (tile(one).is_none() || tile(one) != tile(other))
        };
        (0..CELLS).filter(differs).collect()
    }

    pub fn picture(&self, marked: &[usize]) -> Picture {
        Picture::new(SIDE, SIDE, |row, column| {
            let cell = row * SIDE + column;
            let is_gap = tile(&self.0[cell]) == Some(GAP);
            Tile {
                text: self.0[cell].chars().take(8).collect(),
                fill: Some(if is_gap { palette::NAVY } else { palette::SKY }),
                color: Some(if is_gap { palette::PAPER } else { palette::NAVY }),
                bold: true,
                is_marked: marked.contains(&cell),
            }
        })
    }
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        self.differences(other).is_empty()
    }
}

/// As a layout is written, with `?` for a cell that holds no tile.
impl std::fmt::Display for Board {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let face = |text: &String| tile(text).map_or('?', rules::face);
        let rows = self.0.chunks(SIDE).map(|row| row.iter().map(face).collect::<String>());
        out.write_str(&rows.collect::<Vec<_>>().join("/"))
    }
}

fn proper_tile(text: &str) -> Option<u8> {
    let mut letters = text.chars();
    rules::tile(letters.next()?).filter(|_| letters.next().is_none())
}

/// Numbers for letters and a blank for X cost the mark for the table, and no other.
fn tile(text: &str) -> Option<u8> {
    proper_tile(text).or_else(|| match text {
        "" | "0" | "×" | "✕" | "✖" => Some(GAP),
        _ => text.parse().ok().filter(|number| (1..=GAP).contains(number)),
    })
}

/// Every 4×4 table, and every 4×4 part of a larger one that holds all the tiles.
pub fn squares(player: &FieldPlayer) -> Vec<TableArea> {
    TableArea::all(player, SIDE, SIDE, |area| Board::read(area, player).layout().is_some())
}

/// The same for rows of sixteen.
pub fn strips(player: &FieldPlayer) -> Vec<TableArea> {
    TableArea::all(player, 1, CELLS, |area| Board::read(area, player).layout().is_some())
}
