//! Finding, among many areas, those that meet a given one.

use crate::base::address::{Cell, Place, Range};
use crate::base::sorting::Sortable;
use crate::formula::operand::Area;

const LEAF: usize = 8;

/// Most areas are single cells, which are kept in a sorted list. For each sheet, the rest are in a
/// tree of bounding boxes.
#[derive(Debug, Default)]
pub struct AreaIndex {
    cells: Vec<Single>,
    /// Ranges with their numbers, ordered so that each box covers a run of them.
    entries: Vec<(Range, u32)>,
    boxes: Vec<Bounds>,
    roots: Vec<Option<usize>>,
}

#[derive(Debug)]
struct Single {
    /// See [`Place::number_by_columns`].
    key: u64,
    cell: Cell,
    number: u32,
}

#[derive(Debug)]
struct Bounds {
    hull: Range,
    entries: std::ops::Range<usize>,
    halves: Option<[usize; 2]>,
}

impl AreaIndex {
    /// An area's number is its place in `areas`.
    pub fn new(areas: &[Area]) -> Self {
        let (mut index, mut numbered) = (Self::default(), Vec::new());
        for (area, number) in areas.iter().zip(0..) {
            let (key, cell) = (area.first().number_by_columns(), area.range.first);
            match area.is_one_cell() {
                true => index.cells.push(Single { key, cell, number }),
                false => numbered.push((area, number)),
            }
        }
        index.cells.sort_unstable_by_key(|single| single.key);
        numbered.order_by_key(|(area, _)| area.sheet);
        for on_sheet in numbered.chunk_by(|one, other| one.0.sheet == other.0.sheet) {
            let start = index.entries.len();
            index.entries.extend(on_sheet.iter().map(|(area, number)| (area.range, *number)));
            let root = index.enclose(start..index.entries.len());
            index.roots.resize(on_sheet[0].0.sheet, None);
            index.roots.push(Some(root));
        }
        index
    }

    fn enclose(&mut self, span: std::ops::Range<usize>) -> usize {
        let entries = &self.entries[span.clone()];
        let (mut hull, mut centres) = (entries[0].0, Range::from(doubled_centre(entries[0].0)));
        for (range, _) in entries {
            (hull, centres) = (hull.hull(*range), centres.hull(doubled_centre(*range).into()));
        }
        let halves = (entries.len() > LEAF).then(|| {
            let (middle, is_tall) = (span.len() / 2, centres.height() >= centres.width());
            self.entries[span.clone()].select_nth_unstable_by_key(middle, |(range, _)| {
                let centre = doubled_centre(*range);
                if is_tall { centre.row } else { centre.column }
            });
            let middle = span.start + middle;
            [self.enclose(span.start..middle), self.enclose(middle..span.end)]
        });
        self.boxes.push(Bounds { hull, entries: span, halves });
        self.boxes.len() - 1
    }

    /// Adds the numbers of the areas that share a cell with this one.
    pub fn add_meeting(&self, area: Area, found: &mut Vec<u32>) {
        self.add_cells_in(area, found);
        if let Some(Some(root)) = self.roots.get(area.sheet) {
            self.search(*root, area.range, found);
        }
    }

    fn add_cells_in(&self, Area { sheet, range }: Area, found: &mut Vec<u32>) {
        let key = |cell: Cell| Place::new(sheet, cell).number_by_columns();
        let top_of = |column: u32| {
            let top = key(Cell::new(range.first.row, column));
            self.cells.partition_point(|single| single.key < top)
        };
        let (mut index, end) = (top_of(range.first.column), key(range.last));
        while let Some(single) = self.cells.get(index).filter(|single| single.key <= end) {
            let Cell { row, column } = single.cell;
            if row < range.first.row {
                index = top_of(column);
            } else if row > range.last.row {
                index = top_of(column + 1);
            } else {
                found.push(single.number);
                index += 1;
            }
        }
    }

    fn search(&self, at: usize, range: Range, found: &mut Vec<u32>) {
        let bounds = &self.boxes[at];
        if let Some(halves) = bounds.halves {
            for half in halves {
                if self.boxes[half].hull.meets(range) {
                    self.search(half, range, found);
                }
            }
            return;
        }
        for (entry, number) in &self.entries[bounds.entries.clone()] {
            if entry.meets(range) {
                found.push(*number);
            }
        }
    }
}

fn doubled_centre(Range { first, last }: Range) -> Cell {
    Cell { row: first.row + last.row, column: first.column + last.column }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn area() -> impl Strategy<Value = Area> {
        let size = || prop_oneof![Just(1), Just(1), 1..9_u32];
        (0..3_usize, 0..12_u32, 0..12_u32, size(), size()).prop_map(
            |(sheet, row, column, height, width)| Area {
                sheet,
                range: Range::sized(Cell::new(row, column), height, width),
            },
        )
    }

    proptest! {
        #[test]
        fn it_finds_what_a_look_at_every_area_finds(
            areas in prop::collection::vec(area(), 0..200),
            asked in area(),
        ) {
            let index = AreaIndex::new(&areas);
            for asked in [asked, Area { range: Range::WHOLE_SHEET, ..asked }] {
                let mut found = Vec::new();
                index.add_meeting(asked, &mut found);
                found.sort_unstable();
                let meeting = (0..).zip(&areas).filter(|(_, it)| it.intersection(asked).is_some());
                prop_assert_eq!(found, meeting.map(|(number, _)| number).collect::<Vec<u32>>());
            }
        }
    }
}
