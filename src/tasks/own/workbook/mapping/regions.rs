//! A workbook's tables: the blocks of used cells that touch, and the values typed into them.

use std::collections::BTreeMap;
use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use crate::base::address::{Cell, Place, Range};
use crate::base::gathering::grouped;
use crate::base::text::fold;
use crate::formula::{Value, typed};
use crate::player::sheet::SheetPlayer;
use crate::tasks::own::workbook::opened::Opened;

/// Equal for values that a person would call the same, such as 3 and the text "3".
pub type Key = u64;

/// Nobody retypes a longer text, so it is compared as it stands.
const MAX_FOLDED_BYTES: usize = 2_000;

pub struct Region {
    pub sheet: usize,
    pub range: Range,
    /// The typed values of each column, from the top.
    pub columns: BTreeMap<u32, Vec<(u32, Key)>>,
    /// The key of the words at the top of each column that has some.
    pub headings: BTreeMap<u32, Key>,
}

impl Region {
    pub fn size(&self) -> usize {
        self.columns.values().map(Vec::len).sum()
    }

    pub fn contains(&self, place: Place) -> bool {
        self.sheet == place.sheet && self.range.contains(place.cell)
    }

    pub fn constants(&self) -> impl Iterator<Item = (Place, Key)> {
        self.columns.iter().flat_map(move |(&column, cells)| {
            let place = move |row| Place::new(self.sheet, Cell::new(row, column));
            cells.iter().map(move |&(row, key)| (place(row), key))
        })
    }

    /// The regions of every sheet, with the values that `player` holds.
    pub fn all(opened: &Opened, player: &SheetPlayer) -> Vec<Self> {
        let blocks = opened.sheets().flat_map(|sheet| {
            let cells: Vec<_> = opened.places(sheet).map(|place| place.cell).collect();
            blocks(&cells).into_iter().map(move |runs| (sheet, runs))
        });
        let regions = blocks.filter_map(|(sheet, runs)| {
            let range = runs.iter().copied().reduce(Range::hull)?;
            let (mut columns, mut headings) = (BTreeMap::<_, Vec<_>>::new(), BTreeMap::new());
            for cell in runs.iter().flat_map(|run| run.cells()) {
                let place = Place::new(sheet, cell);
                let value = player.book().value(place).ok().filter(|_| !opened.has_formula(place));
                let Some(key) = value.as_ref().and_then(key) else { continue };
                let column = columns.entry(cell.column).or_default();
                if column.len() < 4 && opened.is_heading(place) {
                    headings.insert(cell.column, key);
                }
                column.push((cell.row, key));
            }
            Some(Self { sheet, range, columns, headings })
        });
        regions.collect()
    }
}

pub fn key(value: &Value) -> Option<Key> {
    // The last bits of a number are the noise of saving.
    let of_number = |number: f64| FxBuildHasher.hash_one((0, (number.to_bits() + 0x800) >> 12));
    match value {
        Value::Empty | Value::Error(_) => None,
        Value::Number(number) => Some(of_number(*number)),
        Value::Bool(truth) => Some(FxBuildHasher.hash_one((1, truth))),
        Value::Text(text) => {
            let text = Some(text.trim()).filter(|text| !text.is_empty())?;
            if text.len() > MAX_FOLDED_BYTES {
                return Some(FxBuildHasher.hash_one((2, text)));
            }
            let is_numeric = text.starts_with(|first: char| first.is_ascii_digit() || first == '-');
            if let Some(number) = is_numeric.then(|| typed::read(text, false).as_number()).flatten()
            {
                return Some(of_number(number));
            }
            let words = Some(fold(text)).filter(|words| !words.is_empty());
            Some(FxBuildHasher.hash_one((2, words.as_deref().unwrap_or(text))))
        }
    }
}

/// The unbroken runs of each column, grouped where they touch, by a corner too.
fn blocks(cells_by_column: &[Cell]) -> Vec<Vec<Range>> {
    let runs = cells_by_column.chunk_by(|above, below| above.plus(1, 0) == *below);
    let runs: Vec<_> = runs.map(|run| Range::between(run[0], run[run.len() - 1])).collect();
    let mut leaders: Vec<_> = (0..runs.len()).collect();
    let leader = |leaders: &mut Vec<usize>, mut index: usize| {
        while leaders[index] != index {
            leaders[index] = leaders[leaders[index]];
            index = leaders[index];
        }
        index
    };
    for (index, run) in runs.iter().enumerate() {
        let next = run.first.column + 1;
        let from =
            runs.partition_point(|it| (it.first.column, it.last.row + 1) < (next, run.first.row));
        let touches = |other: &usize| {
            let other = runs[*other].first;
            other.column == next && other.row <= run.last.row + 1
        };
        for other in (from..runs.len()).take_while(touches) {
            let (one, other) = (leader(&mut leaders, index), leader(&mut leaders, other));
            leaders[one.max(other)] = one.min(other);
        }
    }
    let leaders: Vec<_> = (0..runs.len()).map(|index| leader(&mut leaders, index)).collect();
    let blocks = grouped((0..runs.len()).collect(), |&index: &usize| leaders[index]);
    blocks.iter().map(|block| block.iter().map(|index| runs[*index]).collect()).collect()
}
