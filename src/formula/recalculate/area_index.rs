//! Finding, among many areas, those that meet a given one.

use crate::base::address::{Cell, Range};
use crate::base::sorting::Sortable;
use crate::formula::operand::Area;

const LEAF: usize = 8;

/// For each sheet, a tree of bounding boxes over its areas.
#[derive(Debug, Default)]
pub struct AreaIndex {
    /// Ranges with their numbers, ordered so that each box covers a run of them.
    entries: Vec<(Range, u32)>,
    boxes: Vec<Bounds>,
    roots: Vec<Option<usize>>,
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
        let mut numbered: Vec<_> = areas.iter().zip(0..).collect();
        numbered.order_by_key(|(area, _)| area.sheet);
        let mut index = Self::default();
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
        if let Some(Some(root)) = self.roots.get(area.sheet) {
            self.search(*root, area.range, found);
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
