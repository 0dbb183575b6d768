//! Finds the grid, on whichever sheet and wherever it was moved.

use std::collections::BTreeSet;

use crate::base::address::{Cell, Place, Range};
use crate::base::gathering::Gather;
use crate::ooxml::workbook::styles::Weight;
use crate::player::sheet::SheetPlayer;
use crate::tasks::sudoku::position::Square;
use crate::tasks::sudoku::workbook::GRID;

/// A sheet with more corners than this is no Sudoku, and trying them all would be slow.
const MAX_CORNERS: usize = 400;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Board {
    pub sheet: usize,
    pub area: Range,
}

impl Board {
    /// The block that is most like a Sudoku grid, if any is much like one.
    pub fn find(player: &SheetPlayer) -> Option<Self> {
        let boards = player.visible_sheets().flat_map(|sheet| candidates(player, sheet));
        let rated = boards.map(|board| {
            (
                board.likeness(player),
                board.area == GRID,
                std::cmp::Reverse((board.sheet, board.area)),
            )
        });
        let (likeness, _, std::cmp::Reverse((sheet, area))) = rated.max()?;
        (likeness >= 81).then_some(Self { sheet, area })
    }

    /// Where the statement puts the grid, failing any sign of one.
    pub fn find_or_assume(player: &SheetPlayer) -> Self {
        Self::find(player).unwrap_or(Self { sheet: player.active_sheet(), area: GRID })
    }

    pub fn place(self, square: Square) -> Place {
        Place::new(self.sheet, self.area.first.plus(square as u32 / 9, square as u32 % 9))
    }

    pub fn holds(self, place: Place) -> bool {
        place.sheet == self.sheet && self.area.contains(place.cell)
    }

    fn likeness(self, player: &SheetPlayer) -> i32 {
        let features = player.features(self.sheet);
        let signs = self.area.cells().map(|cell| {
            let place = Place::new(self.sheet, cell);
            let covers = |ranges: &[Range]| ranges.iter().any(|range| range.contains(cell));
            let style = player.style(place);
            let border = style.format.border.unwrap_or_default();
            // Workings are laid out as grids too, and often carry a copy of the borders.
            if player.book().formula(place).is_some() || player.is_hidden(place) {
                return -1;
            }
            2 * i32::from(features.rules.iter().any(|rule| covers(&rule.ranges)))
                + i32::from(features.validations.iter().any(|rule| covers(&rule.ranges)))
                + i32::from(!style.is_locked)
                + i32::from(
                    border.left.max(border.right) > Weight::None
                        && border.top.max(border.bottom) > Weight::None,
                )
        });
        signs.sum()
    }
}

fn candidates(player: &SheetPlayer, sheet: usize) -> impl Iterator<Item = Board> {
    let features = player.features(sheet);
    let ruled = features
        .rules
        .iter()
        .map(|rule| rule.origin)
        .chain(features.validations.iter().map(|rule| rule.origin));
    let is_marked = |cell: Option<Cell>| {
        cell.is_some_and(|cell| {
            let style = player.style(Place::new(sheet, cell));
            !style.is_locked
                || style
                    .format
                    .border
                    .is_some_and(|border| border.top > Weight::None && border.left > Weight::None)
        })
    };
    let listed = player.workbook().sheets[sheet].cells.iter().map(|stored| stored.cell);
    let drawn = listed.filter(|cell| {
        is_marked(Some(*cell))
            && !(is_marked(cell.shifted(-1, 0)) && is_marked(cell.shifted(0, -1)))
    });
    let corners: BTreeSet<Cell> =
        [GRID.first].into_iter().chain(ruled).chain(drawn).take(MAX_CORNERS).gather();
    corners.into_iter().filter_map(move |first| {
        Some(Board { sheet, area: Range { first, last: first.shifted(8, 8)? } })
    })
}
