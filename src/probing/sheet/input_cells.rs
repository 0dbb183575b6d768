//! Plain cells that steer a workbook as a control would, and the values worth typing into them.

use std::collections::{BTreeMap, BTreeSet};

use super::{Setting, formula_places, is_random, value};
use crate::base::address::Place;
use crate::base::sorting::Sortable;
use crate::formula::Value;
use crate::player::sheet::{SheetPlayer, plain_text};

const MAX_MODE_CELLS: usize = 12;
const MAX_CONSTANTS: usize = 9;
const MAX_TYPED: usize = 8;

/// The constant cells that formulas read, the most read first, each with the values worth trying.
pub fn mode_cells(player: &SheetPlayer, is_ignored: impl Fn(Place) -> bool) -> Vec<Vec<Setting>> {
    let book = player.book();
    let mut read: BTreeMap<Place, (usize, Vec<Value>)> = BTreeMap::new();
    for (at, formula) in player.formulas() {
        let cells =
            book.precedents(formula, at).into_iter().filter(|(_, range)| range.cell_count() == 1);
        for place in cells.map(|(sheet, range)| Place::new(sheet, range.first)) {
            // LibreOffice saves a typed TRUE as the formula =TRUE().
            let is_constant =
                book.formula(place).is_none_or(|own| book.precedents(own, place).is_empty());
            if !is_ignored(place) && is_constant {
                let (count, constants) = read.entry(place).or_default();
                *count += 1;
                if constants.len() < MAX_CONSTANTS {
                    constants.extend(book.constants(formula));
                }
            }
        }
    }
    let mut read: Vec<_> = read.into_iter().collect();
    read.order_by_key(|(_, (count, _))| std::cmp::Reverse(*count));
    let settings = read.into_iter().take(MAX_MODE_CELLS).map(|(place, (_, constants))| {
        let (words, numbers): (Vec<_>, Vec<_>) =
            constants.into_iter().partition(|value| matches!(value, Value::Text(_)));
        let usual = [
            Value::Number(1.0),
            Value::Number(2.0),
            Value::Number(0.0),
            Value::Bool(true),
            Value::Bool(false),
        ];
        let mut settings = Vec::new();
        for value in player.value(place).into_iter().chain(words).chain(usual).chain(numbers) {
            let setting = Setting::Type(place, plain_text(&value));
            if !settings.contains(&setting) {
                settings.push(setting);
            }
        }
        settings
    });
    settings.collect()
}

/// A visible cell without a formula that formulas name by itself, not within a range.
pub struct InputCell {
    pub place: Place,
    /// How many formulas read it, directly or through one other cell.
    pub reach: usize,
    /// Whether a formula that is random, or that refers to itself, depends on it.
    pub steers_chance: bool,
    readers: Vec<Place>,
}

impl InputCell {
    pub fn all(player: &SheetPlayer) -> Vec<Self> {
        let book = player.book();
        let single_precedents = |place: Place| -> Vec<Place> {
            let ranges = book.formula(place).map(|formula| book.precedents(formula, place));
            let cells = ranges.into_iter().flatten().filter(|(_, range)| range.cell_count() == 1);
            cells.map(|(sheet, range)| Place::new(sheet, range.first)).collect()
        };
        let (mut readers, mut to_follow) = (BTreeMap::<_, Vec<_>>::new(), Vec::new());
        for place in formula_places(player) {
            let read = single_precedents(place);
            if is_random(player, place) || read.contains(&place) {
                to_follow.push(place);
            }
            read.into_iter().for_each(|input| readers.entry(input).or_default().push(place));
        }
        let mut steering = BTreeSet::new();
        while let Some(place) = to_follow.pop() {
            to_follow
                .extend(single_precedents(place).into_iter().filter(|it| steering.insert(*it)));
        }
        let count_readers = |place: &Place| readers.get(place).map_or(0, Vec::len);
        let is_free = |place: Place| book.formula(place).is_none() && !player.is_hidden(place);
        let free = readers.iter().filter(|(place, _)| is_free(**place));
        let inputs = free.map(|(&place, direct)| Self {
            place,
            reach: direct.len() + direct.iter().map(count_readers).sum::<usize>(),
            steers_chance: steering.contains(&place),
            readers: direct.clone(),
        });
        inputs.collect()
    }

    /// Its drop-down's choices, or else the values that the formulas compare it with.
    pub fn settings(&self, player: &SheetPlayer) -> Vec<Setting> {
        let (book, now) = (player.book(), value(player, self.place));
        let mut texts = player.choices(self.place).unwrap_or_default();
        let counts = texts.is_empty() && matches!(now, Value::Number(_) | Value::Empty);
        if texts.is_empty() {
            let formulas = self.readers.iter().filter_map(|reader| book.formula(*reader));
            let words = formulas
                .flat_map(|formula| book.constants(formula))
                .filter(|it| matches!(it, Value::Text(_)));
            let usual = match now {
                Value::Bool(truth) => vec![Value::Bool(!truth)],
                Value::Text(_) => vec![Value::text("-")],
                _ => vec![1.0.into(), 0.0.into(), Value::Bool(true)],
            };
            texts.extend([now].into_iter().chain(words).chain(usual).map(|it| plain_text(&it)));
        }
        let mut seen = BTreeSet::new();
        texts.retain(|text| !text.is_empty() && seen.insert(text.clone()));
        let typed = texts.into_iter().take(MAX_TYPED).map(|text| Setting::Type(self.place, text));
        let settings = typed
            .chain(counts.then_some(Setting::Count(self.place)))
            .chain([Setting::Type(self.place, String::new())]);
        settings.collect()
    }
}
