//! Where the solution's cells are in another workbook, whatever was moved, inserted or sorted.
//!
//! Only typed values are matched here. Results are found by how they follow the inputs, in `judge`.

mod index;
mod placing;
mod regions;

pub use regions::{Key, Region, key};

use std::cmp::Reverse;

use super::opened::Opened;
use crate::base::address::Place;
use crate::base::places::{PlaceMap, PlaceSet};
use crate::base::sorting::Sortable;
use crate::formula::Value;
use index::Index;
use placing::Placement;

/// Up to this many values, a table is also sought on its side, and its values one by one.
const MAX_SMALL_TABLE: usize = 2_000;
const MAX_TURNED_SEARCHES: usize = 8;
pub const MAX_COPIES: usize = 3;

pub struct Mapping<'a> {
    from: &'a Opened,
    regions: &'a [Region],
    placements: Vec<Option<Placement>>,
    /// The cell that holds each typed value, or that holds another in its place.
    cells: PlaceMap<Place>,
    /// The cells that hold the very value.
    equal: PlaceSet,
    /// Values that stand apart from the rest of their table.
    strays: PlaceSet,
    /// Further copies of a table, which a pupil may have calculated from.
    copies: Vec<(usize, Placement)>,
    claimed: PlaceMap<Place>,
    sheets: Vec<Option<usize>>,
}

impl<'a> Mapping<'a> {
    /// Tables that `is_given` picks are found first, so that a copy never takes their place.
    pub fn new(
        from: &'a Opened,
        regions: &'a [Region],
        to: &Opened,
        is_given: &dyn Fn(&Region) -> bool,
    ) -> Self {
        let named = from.sheets().map(|it| to.player.workbook().sheet_named(from.sheet_name(it)));
        let mut mapping = Self {
            from,
            regions,
            placements: vec![None; regions.len()],
            cells: PlaceMap::default(),
            equal: PlaceSet::default(),
            strays: PlaceSet::default(),
            copies: Vec::new(),
            claimed: PlaceMap::default(),
            sheets: named.collect(),
        };
        let mut index = Index::new(to, false, &|_| true);
        let mut order: Vec<_> = (0..regions.len()).collect();
        order.order_by_key(|region| Reverse(regions[*region].size()));
        let (given, added): (Vec<_>, Vec<_>) =
            order.iter().partition(|it| is_given(&regions[**it]));
        for group in [given, added] {
            mapping.place_all(&group, to, &mut index);
        }
        mapping.find_sheets(to);
        mapping.find_strays(to, &mut index);
        for region in order.into_iter().filter(|region| regions[*region].size() >= 6) {
            for _ in 0..MAX_COPIES {
                let is_whole = |it: &Placement| 10 * it.matches >= 8 * regions[region].size();
                let Some(copy) = index.place(&regions[region], None).filter(is_whole) else {
                    break;
                };
                let places = regions[region].constants().filter_map(|(it, _)| copy.place(it.cell));
                places.for_each(|place| index.take(place));
                mapping.copies.push((region, copy));
            }
        }
        mapping
    }

    /// Good matches are made before poor ones, and on the sheet of the same name before others.
    fn place_all(&mut self, group: &[usize], to: &Opened, index: &mut Index) {
        let mut turned_searches = 0;
        for (least_share, is_anywhere) in
            [0.9, 0.5, 0.0].into_iter().flat_map(|it| [(it, false), (it, true)])
        {
            for &number in group {
                let region = &self.regions[number];
                let (size, namesake) = (region.size(), self.sheets[region.sheet]);
                if self.placements[number].is_some() || (namesake.is_none() && !is_anywhere) {
                    continue;
                }
                // A value or two prove nothing on another sheet, unless they are all there is.
                let least =
                    (size as f64 * least_share)
                        .max(if is_anywhere { 3.min(size) } else { 1 } as f64);
                let is_good = |placement: &Placement| placement.matches as f64 >= least;
                let mut found =
                    index.place(region, namesake.filter(|_| !is_anywhere)).filter(is_good);
                let may_turn =
                    is_anywhere && least_share > 0.5 && (4..MAX_SMALL_TABLE).contains(&size);
                if found.is_none() && may_turn && turned_searches < MAX_TURNED_SEARCHES {
                    turned_searches += 1;
                    let turned = Index::new(to, true, &|place| index.key_at(place).is_some());
                    found = turned.place(region, None).filter(is_good);
                }
                let Some(placement) = found else { continue };
                for (place, key) in region.constants() {
                    let there =
                        placement.place(place.cell).filter(|it| !self.claimed.contains_key(it));
                    let Some(there) = there else { continue };
                    self.cells.insert(place, there);
                    if index.key_at(there) == Some(key) {
                        self.equal.insert(place);
                        self.claimed.insert(there, place);
                        index.take(there);
                    }
                }
                self.placements[number] = Some(placement);
            }
        }
    }

    /// A sheet is where its largest table went, or else has its name or its place among the tabs.
    fn find_sheets(&mut self, to: &Opened) {
        let named = self.sheets.clone();
        for sheet in self.from.sheets() {
            let own = self.regions.iter().zip(&self.placements).filter(|(it, _)| it.sheet == sheet);
            let largest = own.filter_map(|(_, it)| it.as_ref()).max_by_key(|it| it.matches);
            let is_telling = |it: &&Placement| named[sheet].is_none() || it.matches >= 3;
            self.sheets[sheet] = largest.filter(is_telling).map(|it| it.sheet).or(named[sheet]);
        }
        for sheet in self.from.sheets() {
            if self.sheets[sheet].is_none() {
                let mut candidates = std::iter::once(sheet).chain(to.sheets());
                self.sheets[sheet] = candidates
                    .find(|it| to.sheets().contains(it) && !self.sheets.contains(&Some(*it)));
            }
        }
    }

    /// Labels and single values that were moved by themselves. What is still not found keeps the
    /// cell in its place, if no other value has claimed that.
    fn find_strays(&mut self, to: &Opened, index: &mut Index) {
        let lost = self.regions.iter().flat_map(Region::constants);
        let lost: Vec<_> = lost.filter(|(place, _)| !self.equal.contains(place)).collect();
        // A second round finds those whose place turned out to be another's.
        let few = lost.iter().take(MAX_SMALL_TABLE);
        for &(place, key) in few.clone().chain(few) {
            if self.equal.contains(&place) {
                continue;
            }
            let in_place = self.cells.get(&place).filter(|there| !self.claimed.contains_key(there));
            let in_place = in_place.and_then(|there| to.constant(*there));
            let is_text = matches!(self.from.value(place), Value::Text(_));
            let mut candidates = index.typed(key);
            if candidates.len() > 1 {
                let label = |opened: &Opened, place| opened.label(place).map(|(_, words)| words);
                candidates.retain(|there| label(to, *there) == label(self.from, place));
            }
            let is_replaced = in_place.is_some_and(|it| !is_text && it.as_number().is_some());
            if let ([there], false) = (&candidates[..], is_replaced) {
                self.cells.insert(place, *there);
                self.claimed.insert(*there, place);
                self.equal.insert(place);
                self.strays.insert(place);
                index.take(*there);
            }
        }
        for (place, _) in lost.into_iter().filter(|(place, _)| !self.equal.contains(place)) {
            let is_placed = self.placement(place).is_some();
            let there = if is_placed { self.cells.remove(&place) } else { self.by_label(place) };
            if let Some(there) = there.filter(|there| !self.claimed.contains_key(there)) {
                self.cells.insert(place, there);
                self.claimed.extend(to.constant(there).map(|_| (there, place)));
                index.take(there);
            }
        }
    }

    fn region(&self, place: Place) -> Option<usize> {
        let around = self.regions.iter().enumerate().filter(|(_, it)| it.contains(place));
        around.min_by_key(|(_, region)| region.range.cell_count()).map(|(index, _)| index)
    }

    fn placement(&self, place: Place) -> Option<&Placement> {
        self.placements[self.region(place)?].as_ref()
    }

    pub fn sheet(&self, sheet: usize) -> Option<usize> {
        self.sheets[sheet]
    }

    /// Whether the other workbook holds this typed value.
    pub fn has_value(&self, place: Place) -> bool {
        self.equal.contains(&place)
    }

    /// The share of the typed values that it holds.
    pub fn share(&self) -> f64 {
        self.equal.count() as f64
            / self.regions.iter().map(Region::size).sum::<usize>().max(1) as f64
    }

    /// The solution's typed value that a cell of the other workbook stands for.
    pub fn origin(&self, there: Place) -> Option<Place> {
        self.claimed.get(&there).copied()
    }

    /// The same typed value in other copies of its table.
    pub fn copies(&self, place: Place) -> impl Iterator<Item = Place> {
        let own =
            self.copies.iter().filter(move |(region, _)| self.regions[*region].contains(place));
        own.filter_map(move |(_, copy)| copy.place(place.cell))
    }

    /// How far down its table the cell's row is.
    pub fn row(&self, place: Place) -> Option<u32> {
        self.placement(place)?.row(place.cell.row)
    }

    /// Where a cell would be expected, going by the typed values round it.
    pub fn home(&self, place: Place) -> Option<Place> {
        if self.from.constant(place).is_some() {
            return self.cells.get(&place).copied();
        }
        let label = if self.strays.is_empty() { None } else { self.from.label(place) };
        let stray = label.filter(|(label, _)| self.strays.contains(label));
        let beside_stray = stray.and_then(|(label, _)| self.beside(label, place));
        beside_stray.or_else(|| match self.placement(place) {
            Some(placement) => placement.place(place.cell),
            None => self.by_label(place),
        })
    }

    /// For a cell outside the tables that were found: beside its label, or moved as the nearest is.
    fn by_label(&self, place: Place) -> Option<Place> {
        let label = self.from.label(place).filter(|(label, _)| self.equal.contains(label));
        label.and_then(|(label, _)| self.beside(label, place)).or_else(|| self.project(place))
    }

    fn beside(&self, label: Place, place: Place) -> Option<Place> {
        let there = self.cells.get(&label)?;
        let cell = there.cell.shifted(0, i64::from(place.cell.column - label.cell.column))?;
        Some(Place::new(there.sheet, cell))
    }

    /// Any cell, moved as the nearest table of its sheet was.
    pub fn project(&self, place: Place) -> Option<Place> {
        let sheet = self.sheets[place.sheet]?;
        let placed =
            self.regions.iter().zip(&self.placements).filter(|(it, _)| it.sheet == place.sheet);
        let placed = placed.filter_map(|(region, it)| Some((region.range, it.as_ref()?)));
        let nearest = placed.filter(|(_, it)| it.sheet == sheet).min_by_key(|(range, _)| {
            let (cell, first, last) = (place.cell, range.first, range.last);
            cell.row.abs_diff(cell.row.clamp(first.row, last.row))
                + cell.column.abs_diff(cell.column.clamp(first.column, last.column))
        });
        nearest.map_or(Some(Place::new(sheet, place.cell)), |(_, it)| it.project(place.cell))
    }
}
