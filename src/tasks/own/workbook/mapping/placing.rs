//! Finds one table in another workbook: first its columns by their values, and then its rows.

use std::cell::LazyCell;
use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::index::{Column, Index, MAX_ROWS_COMPARED, position};
use super::regions::{Key, Region};
use crate::base::address::{Cell, Place, Range};
use crate::base::gathering::{Gather, grouped};
use crate::base::sorting::Sortable;

/// In a wider table, a column is sought only near its own place.
const MAX_COLUMNS_COMPARED: usize = 400;

/// Where the rows and the columns of a table went.
#[derive(Debug, Clone)]
pub struct Placement {
    pub sheet: usize,
    is_turned: bool,
    columns: Moves,
    rows: Moves,
    /// How many of the table's values stand there.
    pub matches: usize,
}

/// Each line of the table, ascending, with the line to which it went.
type Moves = Vec<(u32, u32)>;

/// A column of the table beside a column of the workbook.
struct Pairing {
    score: f64,
    column: u32,
    target: Column,
    share: f64,
}

impl Placement {
    pub fn place(&self, cell: Cell) -> Option<Place> {
        let (_, column) = self.columns[position(&self.columns, cell.column)?];
        Some(self.at(self.row(cell.row)?, column))
    }

    /// Any cell of the sheet, moved as the nearest row and column of the table were.
    pub fn project(&self, cell: Cell) -> Option<Place> {
        let moved = |lines: &Moves, line: u32| {
            let targets = lines.iter().map(|(_, to)| *to);
            let (from, to) = match lines.partition_point(|(from, _)| *from <= line) {
                0 => (lines.first()?.0, targets.min()?),
                all if all == lines.len() && lines[all - 1].0 < line => {
                    (lines[all - 1].0, targets.max()?)
                }
                before => lines[before - 1],
            };
            (line + to).checked_sub(from)
        };
        Some(self.at(moved(&self.rows, cell.row)?, moved(&self.columns, cell.column)?))
    }

    /// How far along its columns the table has this row.
    pub fn row(&self, row: u32) -> Option<u32> {
        Some(self.rows[position(&self.rows, row)?].1)
    }

    fn at(&self, row: u32, column: u32) -> Place {
        let cell = if self.is_turned { Cell::new(column, row) } else { Cell::new(row, column) };
        Place::new(self.sheet, cell)
    }
}

impl Index {
    /// The best place for the table, on one sheet or on any.
    pub fn place(&self, region: &Region, only_on: Option<usize>) -> Option<Placement> {
        let mut pairings = self.pairings(region, only_on);
        pairings.order_by(|one, other| other.score.total_cmp(&one.score));
        let mut chosen = Vec::new();
        let (mut sources, mut targets) = (FxHashSet::default(), FxHashSet::default());
        for pairing in &pairings {
            let source = (pairing.target.0, pairing.column);
            if !sources.contains(&source) && targets.insert(pairing.target) {
                sources.insert(source);
                chosen.push(pairing);
            }
        }
        let total = |taken: &[&Pairing]| taken.iter().map(|it| it.score).sum::<f64>();
        let by_sheet = grouped(chosen, |pairing| pairing.target.0).into_iter();
        let paired = by_sheet.rev().max_by(|one, other| total(one).total_cmp(&total(other)))?;
        let (sheet, Range { first, last }) = (paired[0].target.0, region.range);
        let columns = paired.iter().map(|it| (it.column, it.target.1)).gather();
        let columns = without_gaps(columns, first.column..=last.column);
        let rows = without_gaps(self.rows(region, &paired), first.row..=last.row);
        let mut placement =
            Placement { sheet, is_turned: self.is_turned, columns, rows, matches: 0 };
        let filled;
        (placement.matches, filled) = self.count(region, &placement);
        // In a table of the pupil's own data, rows that have values in common do so by accident.
        if 5 * placement.matches < 3 * region.size() {
            let &(top, own_top) = placement.rows.first()?;
            let rows = (top..=last.row).zip(own_top..).collect();
            let straight = Placement { rows, ..placement.clone() };
            let (matches, straight_filled) = self.count(region, &straight);
            if straight_filled > filled {
                placement = Placement { matches, ..straight };
            }
        }
        Some(placement)
    }

    /// How many of the table's values stand in this place, and how many have some value there.
    fn count(&self, region: &Region, placement: &Placement) -> (usize, usize) {
        let held = region
            .constants()
            .filter_map(|(place, key)| Some(self.key_at(placement.place(place.cell)?)? == key));
        held.fold((0, 0), |(same, all), is_same| (same + usize::from(is_same), all + 1))
    }

    fn pairings(&self, region: &Region, only_on: Option<usize>) -> Vec<Pairing> {
        let mut pairings = Vec::new();
        for (&column, cells) in &region.columns {
            let mut counts =
                FxHashMap::<Key, u32>::with_capacity_and_hasher(cells.len(), FxBuildHasher);
            cells.iter().for_each(|(_, key)| *counts.entry(*key).or_default() += 1);
            let heading = region.headings.get(&column);
            let mut common = BTreeMap::<_, (u32, bool)>::new();
            for (key, count) in &counts {
                let holders = self
                    .holders_of(*key)
                    .filter(|(it, _)| only_on.is_none_or(|sheet| sheet == it.0));
                let is_near = |(it, _): &(Column, u32)| {
                    region.columns.len() <= MAX_COLUMNS_COMPARED
                        || it.1.abs_diff(column) as usize <= MAX_COLUMNS_COMPARED / 8
                };
                for (target, held) in holders.filter(is_near) {
                    let (shared, has_heading) = common.entry(target).or_default();
                    *shared += held.min(*count);
                    *has_heading |= heading == Some(key);
                }
            }
            for (target, (shared, has_heading)) in common {
                let (held, size, shared) =
                    (self.count_in(target), cells.len() as f64, f64::from(shared));
                if !has_heading && 2.0 * shared < size.min(held as f64) {
                    continue;
                }
                // Columns of like values are told apart by their headings, then by the order of
                // their values, and last by where they stand.
                let last = cells.iter().rev().take(8).map(|(_, key)| *key);
                let typed = self.rows_of(target).rev().filter(|(_, it)| !it.is_calculated);
                let in_order =
                    last.zip(typed.clone()).filter(|(key, (_, it))| *key == it.key).count();
                let bonus = 0.5 * f64::from(has_heading)
                    + 0.02 * in_order as f64
                    + 0.01 * f64::from(target.1 == column)
                    + 0.1 * f64::from(2 * typed.count() > held);
                let score = shared + bonus * size;
                pairings.push(Pairing { score, column, target, share: shared / size });
            }
        }
        pairings
    }

    /// Rows with the same values go first, and then those that have most values in common.
    fn rows(&self, region: &Region, paired: &[&Pairing]) -> BTreeMap<u32, u32> {
        let mut wanted = BTreeMap::<u32, Vec<(usize, Key)>>::new();
        let record = || Vec::with_capacity(paired.len().min(16));
        let mut records = FxHashMap::<u32, Vec<(usize, Key)>>::default();
        for (index, pairing) in paired.iter().enumerate() {
            // Where a column has other values, a value in common is an accident.
            let heading = region.headings.get(&pairing.column);
            let is_telling = |key: &Key| {
                pairing.share >= 0.75
                    || heading == Some(key)
                    || pairing.share >= 0.3 && paired.len() == 1
            };
            for (row, key) in region.columns[&pairing.column].iter().filter(|it| is_telling(&it.1))
            {
                wanted.entry(*row).or_insert_with(record).push((index, *key));
            }
            for (row, held) in self.rows_of(pairing.target).filter(|it| is_telling(&it.1.key)) {
                records.entry(*row).or_insert_with(record).push((index, held.key));
            }
        }
        let mut twins = FxHashMap::<&[(usize, Key)], BTreeSet<u32>>::default();
        records.iter().for_each(|(row, record)| _ = twins.entry(record).or_default().insert(*row));
        let (mut rows, mut next) = (BTreeMap::new(), None);
        for (row, record) in &wanted {
            let Some(free) = twins.get_mut(&record[..]) else { continue };
            let onward = match next {
                Some(next) => free.range(next..).next(),
                None => free.get(row),
            };
            if let Some(&found) = onward.or(free.first()) {
                free.remove(&found);
                rows.insert(*row, found);
                next = Some(found + 1);
            }
        }
        let mut used: FxHashSet<u32> = rows.values().copied().collect();
        let holding = LazyCell::new(|| {
            let mut holding = FxHashMap::<(usize, Key), Vec<u32>>::default();
            for (row, record) in &records {
                record.iter().for_each(|cell| holding.entry(*cell).or_default().push(*row));
            }
            holding.values_mut().for_each(|rows| rows.sort_unstable());
            holding
        });
        for (row, record) in &wanted {
            if rows.contains_key(row) {
                continue;
            }
            let before = rows.range(..row).next_back();
            let expected = before.map_or(*row, |(from, to)| row - from + to);
            let holders = record.iter().filter_map(|cell| holding.get(cell));
            let rarest = holders.min_by_key(|rows| rows.len()).into_iter().flatten().copied();
            let candidates = rarest.take(MAX_ROWS_COMPARED).chain([expected]);
            let scored = candidates.filter(|it| !used.contains(it)).filter_map(|candidate| {
                let held = records.get(&candidate)?;
                let common = record.iter().filter(|cell| held.contains(cell)).count();
                let is_alike = 2 * common >= record.len().min(held.len());
                (is_alike && common > 0).then_some((
                    common,
                    u32::MAX - candidate.abs_diff(expected),
                    candidate,
                ))
            });
            if let Some((.., found)) = scored.max() {
                used.insert(found);
                rows.insert(*row, found);
            }
        }
        if rows.is_empty() {
            rows.extend(paired.first().and_then(|it| {
                Some((region.columns[&it.column].first()?.0, self.rows_of(it.target).next()?.0))
            }));
        }
        rows
    }
}

/// A line that was not found follows the lines before it, unless its place is taken.
fn without_gaps(mut lines: BTreeMap<u32, u32>, all: std::ops::RangeInclusive<u32>) -> Moves {
    let mut used: FxHashSet<u32> = lines.values().copied().collect();
    let (Some(&first), Some(&least)) = (lines.keys().next(), lines.values().min()) else {
        return Vec::new();
    };
    let mut last = least;
    for line in all {
        let found = lines.get(&line).copied();
        let guess = if line < first { least.checked_sub(first - line) } else { Some(last + 1) };
        let after_all = || used.iter().max().map(|most| most + 1);
        let is_beyond = found.is_none() && lines.range(line..).next().is_none();
        let guess = if is_beyond && guess.is_some_and(|it| used.contains(&it)) {
            after_all()
        } else {
            guess
        };
        if let Some(target) = found.or_else(|| guess.filter(|guess| used.insert(*guess))) {
            lines.insert(line, target);
            last = target;
        }
    }
    lines.into_iter().collect()
}
