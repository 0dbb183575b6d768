//! The cells that `show` lists. A move changes few, so the rest are kept from the last time.

use std::fmt;
use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashMap;
use serde::ser::{Serialize, SerializeMap, Serializer};
use serde_json::value::{RawValue, to_raw_value};

use super::formatting::Formatter;
use super::{Look, SheetPlayer};
use crate::base::address::{Cell, Place};
use crate::base::error::Result;
use crate::formula::Inputs;
use crate::ooxml::workbook::rules::Condition;

const MAX_CELLS_KEPT: usize = 10_000;

pub(super) type Shown = FxHashMap<Place, Arc<ShownCell>>;

#[derive(Debug)]
pub struct ShownCell {
    seen: Seen,
    /// All that the look depends on, where that is known.
    inputs: Option<Inputs>,
    json: OnceLock<Option<Box<RawValue>>>,
    line: OnceLock<String>,
}

#[derive(Debug)]
struct Seen {
    cell: Cell,
    look: Result<Look>,
}

impl SheetPlayer {
    pub(super) fn show_cells(&mut self, sheet: usize, cells: &[Cell]) -> Vec<Arc<ShownCell>> {
        let mut kept = std::mem::take(&mut self.shown);
        let mut formatter = Formatter::new(self);
        let show = |&cell: &Cell| {
            let place = Place::new(sheet, cell);
            if let Some(shown) = kept.get(&place)
                && shown.inputs.as_ref().is_some_and(|inputs| self.book.still_has(inputs))
            {
                return shown.clone();
            }
            let has_room = kept.len() < MAX_CELLS_KEPT;
            let shown = Arc::new(ShownCell {
                seen: Seen { cell, look: self.look_with(&mut formatter, place) },
                inputs: if has_room { self.inputs_of_look(self.anchor(place)) } else { None },
                json: OnceLock::new(),
                line: OnceLock::new(),
            });
            if shown.inputs.is_some() {
                kept.insert(place, shown.clone());
            }
            shown
        };
        let shown = cells.iter().map(show).collect();
        self.shown = kept;
        shown
    }

    fn inputs_of_look(&self, place: Place) -> Option<Inputs> {
        let rules = self.file.sheets[place.sheet].rules_at(place.cell);
        // The other kinds weigh a cell against its whole range.
        let is_own = |condition| matches!(condition, &Condition::Formula | &Condition::Compare(_));
        if !rules.clone().all(|(rule, _)| is_own(&rule.condition)) {
            return None;
        }
        self.book.inputs(place, rules.flat_map(|(_, compiled)| &compiled.formulas))
    }
}

impl ShownCell {
    /// What the engine cannot tell may be legible.
    pub(super) fn is_legible(&self) -> bool {
        self.seen.look.as_ref().map_or(true, Look::is_legible)
    }
}

impl Serialize for ShownCell {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        self.json.get_or_init(|| to_raw_value(&self.seen).ok()).serialize(serializer)
    }
}

impl fmt::Display for ShownCell {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.line.get_or_init(|| self.seen.to_string()))
    }
}

impl Serialize for Seen {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        let (mut map, look) = (serializer.serialize_map(None)?, self.look.as_ref().ok());
        map.serialize_entry("cell", &self.cell)?;
        map.serialize_entry("text", &look.map(|look| &look.text))?;
        map.serialize_entry("fill", &look.map(|look| look.fill))?;
        map.serialize_entry("color", &look.map(|look| look.color))?;
        for flag in look.into_iter().flat_map(flags) {
            map.serialize_entry(flag, &true)?;
        }
        match &self.look {
            Ok(Look { decoration: Some(name), .. }) => map.serialize_entry("decoration", name)?,
            Ok(_) => {}
            Err(error) => map.serialize_entry("unsupported", &error.to_string())?,
        }
        map.end()
    }
}

impl fmt::Display for Seen {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let look = match &self.look {
            Ok(look) => look,
            Err(error) => return error.fmt(out),
        };
        write!(out, "{}\t{}\t{} on {}", self.cell, look.text, look.color, look.fill)?;
        flags(look).chain(look.decoration.as_deref()).try_for_each(|extra| write!(out, ", {extra}"))
    }
}

fn flags(look: &Look) -> impl Iterator<Item = &str> {
    let all = [
        ("bold", look.bold),
        ("italic", look.italic),
        ("underline", look.underline),
        ("strike", look.strike),
        ("hidden", look.is_hidden),
    ];
    all.into_iter().filter(|(_, is_set)| *is_set).map(|(name, _)| name)
}
