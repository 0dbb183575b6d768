//! Finds a workbook's controls and works them.

use std::collections::BTreeMap;

use super::{empty, enter, value};
use crate::base::address::Place;
use crate::base::error::Result;
use crate::formula::Value;
use crate::player::sheet::{Entry, SheetPlayer, Target, TargetKind, plain_text};

/// One position of a control or one value of a cell.
#[derive(Debug, Clone, PartialEq)]
pub enum Setting {
    Choose(Target),
    Tick(Target, bool),
    /// A spinner, clicked until it stops.
    Spin(Target),
    /// One click, whatever the control shows.
    Click(Target),
    /// The next whole number, typed in.
    Count(Place),
    /// From the cell's drop-down.
    Pick(Place, String),
    /// Into a plain cell. The empty text is the Delete key.
    Type(Place, String),
}

impl Setting {
    /// The positions in which a form control can be left.
    pub fn all_of(target: Target) -> Vec<Self> {
        match target.kind {
            TargetKind::Choice(_) => vec![Self::Choose(target)],
            TargetKind::CheckBox => [false, true].map(|it| Self::Tick(target.clone(), it)).into(),
            TargetKind::Arrow { .. } => vec![Self::Spin(target)],
            TargetKind::Link(_) | TargetKind::Foreign => Vec::new(),
        }
    }

    pub fn control(&self) -> Option<&Target> {
        match self {
            Self::Choose(it) | Self::Tick(it, _) | Self::Spin(it) | Self::Click(it) => Some(it),
            Self::Count(_) | Self::Pick(..) | Self::Type(..) => None,
        }
    }

    /// The cell that it changes.
    pub fn cell(&self) -> Option<Place> {
        match self {
            Self::Count(place) | Self::Pick(place, _) | Self::Type(place, _) => Some(*place),
            _ => self.control()?.cell,
        }
    }

    /// As a player of the game would, whom protection and validation may stop. Does nothing where
    /// the setting holds already, which keeps a fault's steps short.
    pub fn apply(&self, player: &mut SheetPlayer) -> Result<Entry> {
        const MAX_CLICKS: usize = 10;
        let mut entry = Entry::default();
        for _ in 0..if matches!(self, Self::Spin(_)) { MAX_CLICKS } else { 1 } {
            let now = self.cell().map(|place| player.value(place)).transpose()?;
            if self.holds(&now.unwrap_or_default()) {
                break;
            }
            entry = match self {
                Self::Choose(it) | Self::Tick(it, _) | Self::Spin(it) | Self::Click(it) => {
                    player.click(it)?
                }
                Self::Count(place) => player.type_in(*place, next_number(player, *place))?,
                Self::Type(place, text) if text.is_empty() => player.clear(place.sheet, place.cell),
                Self::Pick(place, text) | Self::Type(place, text) => {
                    player.type_in(*place, text)?
                }
            };
        }
        Ok(entry)
    }

    /// As a jury would, who types past protection and validation.
    pub fn force(&self, player: &mut SheetPlayer) {
        match self {
            Self::Count(place) => _ = enter(player, *place, next_number(player, *place)),
            Self::Type(place, text) if text.is_empty() => empty(player, *place),
            Self::Pick(place, text) | Self::Type(place, text) => _ = enter(player, *place, text),
            // What the click did is read from the cells afterwards.
            _ => _ = self.apply(player),
        }
    }

    fn holds(&self, value: &Value) -> bool {
        match self {
            Self::Click(_) | Self::Count(_) => false,
            Self::Tick(_, wanted) => (value.truth() == Some(true)) == *wanted,
            Self::Pick(_, text) | Self::Type(_, text) => plain_text(value) == *text,
            Self::Choose(target) | Self::Spin(target) => {
                value.as_number()
                    == match target.kind {
                        TargetKind::Choice(number) => Some(f64::from(number)),
                        TargetKind::Arrow { step, least, most } => {
                            Some(if step > 0.0 { most } else { least })
                        }
                        _ => None,
                    }
            }
        }
    }
}

fn next_number(player: &SheetPlayer, place: Place) -> f64 {
    value(player, place).as_number().unwrap_or_default().floor() + 1.0
}

/// The form controls of the visible sheets, by the cell that they set.
pub fn form_controls(player: &SheetPlayer) -> BTreeMap<Place, Vec<Target>> {
    let mut by_cell: BTreeMap<Place, Vec<Target>> = BTreeMap::new();
    for target in player.visible_sheets().flat_map(|sheet| player.targets(sheet)) {
        if let Some(cell) = target.cell.filter(|_| target.kind != TargetKind::Foreign) {
            by_cell.entry(cell).or_default().push(target);
        }
    }
    by_cell
}

/// The first cell of each validated range, with the items of its list.
pub fn drop_downs(player: &SheetPlayer) -> impl Iterator<Item = (Place, Vec<Setting>)> {
    let validated = player.visible_sheets().flat_map(|sheet| {
        let ranges = player.features(sheet).validations.iter().flat_map(|rule| &rule.ranges);
        ranges.map(move |range| Place::new(sheet, range.first))
    });
    validated.map(|place| {
        let choices = player.choices(place).unwrap_or_default().into_iter();
        (place, choices.map(|choice| Setting::Pick(place, choice)).collect())
    })
}
