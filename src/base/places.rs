//! Sets and maps of cells, in which the cells of a column lie together.
//!
//! A long table is walked down its columns. A plain hash table would scatter those cells, and
//! nearly every step would wait for memory.

use rustc_hash::FxHashMap;

use super::address::Place;

const ROWS_IN_A_RUN: u32 = 16;

/// The number of a run among all those of a workbook.
type Run = u64;

/// The run of a cell, and its offset in that.
#[inline]
fn locate(place: &Place) -> (Run, usize) {
    let (number, rows) = (place.number_by_columns(), u64::from(ROWS_IN_A_RUN));
    (number / rows, (number % rows) as usize)
}

pub struct PlaceMap<T> {
    /// Where each run starts among the values.
    starts: FxHashMap<Run, usize>,
    values: Vec<Option<T>>,
}

impl<T> PlaceMap<T> {
    #[inline]
    fn index(&self, place: &Place) -> Option<usize> {
        let (run, offset) = locate(place);
        Some(self.starts.get(&run)? + offset)
    }

    #[inline]
    pub fn get(&self, place: &Place) -> Option<&T> {
        self.values[self.index(place)?].as_ref()
    }

    pub fn contains_key(&self, place: &Place) -> bool {
        self.get(place).is_some()
    }

    pub fn insert(&mut self, place: Place, value: T) {
        let ((run, offset), end) = (locate(&place), self.values.len());
        let start = *self.starts.entry(run).or_insert(end);
        if start == end {
            self.values.resize_with(end + ROWS_IN_A_RUN as usize, || None);
        }
        self.values[start + offset] = Some(value);
    }

    pub fn remove(&mut self, place: &Place) -> Option<T> {
        let index = self.index(place)?;
        self.values[index].take()
    }

    pub fn values(&self) -> impl Iterator<Item = &T> {
        self.values.iter().flatten()
    }
}

impl<T> Default for PlaceMap<T> {
    fn default() -> Self {
        Self { starts: FxHashMap::default(), values: Vec::new() }
    }
}

impl<T> Extend<(Place, T)> for PlaceMap<T> {
    fn extend<I: IntoIterator<Item = (Place, T)>>(&mut self, entries: I) {
        for (place, value) in entries {
            self.insert(place, value);
        }
    }
}

#[derive(Default)]
pub struct PlaceSet {
    /// A bit for each row.
    runs: FxHashMap<Run, u16>,
}

impl PlaceSet {
    #[inline]
    pub fn contains(&self, place: &Place) -> bool {
        let (run, offset) = locate(place);
        self.runs.get(&run).is_some_and(|rows| rows >> offset & 1 == 1)
    }

    pub fn insert(&mut self, place: Place) {
        let (run, offset) = locate(&place);
        *self.runs.entry(run).or_default() |= 1 << offset;
    }

    pub fn remove(&mut self, place: &Place) {
        let (run, offset) = locate(place);
        self.runs.entry(run).and_modify(|rows| *rows &= !(1 << offset));
    }

    pub fn is_empty(&self) -> bool {
        self.runs.values().all(|rows| *rows == 0)
    }

    pub fn count(&self) -> usize {
        self.runs.values().map(|rows| rows.count_ones() as usize).sum()
    }
}

impl Extend<Place> for PlaceSet {
    fn extend<I: IntoIterator<Item = Place>>(&mut self, places: I) {
        for place in places {
            self.insert(place);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use proptest::prelude::*;

    use super::*;
    use crate::base::address::Cell;

    fn places() -> impl Strategy<Value = Vec<Place>> {
        let place = (0..2_usize, 0..40_u32, 0..2_u32)
            .prop_map(|(sheet, row, column)| Place::new(sheet, Cell::new(row, column)));
        prop::collection::vec(place, 0..80)
    }

    proptest! {
        #[test]
        fn they_hold_what_a_plain_map_holds(put in places(), taken in places(), asked in places()) {
            let (mut map, mut set) = (PlaceMap::default(), PlaceSet::default());
            let mut plain: BTreeMap<_, _> = put.iter().copied().zip(0..).collect();
            map.extend(put.iter().copied().zip(0..));
            set.extend(put);
            for place in &taken {
                prop_assert_eq!(map.remove(place), plain.remove(place));
                set.remove(place);
            }
            prop_assert_eq!((set.count(), set.is_empty()), (plain.len(), plain.is_empty()));
            for place in &asked {
                prop_assert_eq!(set.contains(place), plain.contains_key(place));
                prop_assert_eq!(map.get(place), plain.get(place));
            }
            prop_assert_eq!(map.values().sum::<i32>(), plain.values().sum::<i32>());
        }
    }
}
