//! What has been done to a workbook. It is put into words only on demand.

use ecow::EcoString;

use super::SheetPlayer;
use crate::base::address::{Place, Range};
use crate::player::script::Step;

pub enum Action {
    Type(Place, String),
    Paste(Place, EcoString),
    Clear(usize, Range),
    Plain(Step),
}

pub type Trail = crate::player::trail::Trail<Action>;

impl Trail {
    pub fn steps(&self, player: &SheetPlayer) -> Vec<Step> {
        let address = |place: &Place| player.address(place.sheet, place.cell);
        let step = |action: &Action| match action {
            Action::Type(place, text) => Step::Type { place: address(place), text: text.clone() },
            Action::Paste(place, text) => Step::Paste { place: address(place), text: text.into() },
            Action::Clear(sheet, range) => Step::Clear(player.address(*sheet, *range)),
            Action::Plain(step) => step.clone(),
        };
        self.actions().map(step).collect()
    }
}
