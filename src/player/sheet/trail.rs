//! What has been done to a workbook. It is put into words only on demand.

use ecow::EcoString;

use super::SheetPlayer;
use crate::base::address::{Place, Range};
use crate::player::script::Step;

pub enum Action {
    Type(Place, String),
    Paste(Vec<(Place, EcoString)>),
    Clear(usize, Range),
    Plain(Step),
}

pub type Trail = crate::player::trail::Trail<Action>;

impl Trail {
    pub fn steps(&self, player: &SheetPlayer) -> Vec<Step> {
        let address = |place: &Place| player.address(place.sheet, place.cell);
        let mut steps = Vec::new();
        for action in self.actions() {
            match action {
                Action::Type(place, text) => {
                    steps.push(Step::Type { place: address(place), text: text.clone() })
                }
                Action::Paste(entries) => {
                    for (place, text) in entries {
                        steps.push(Step::Paste { place: address(place), text: text.into() });
                    }
                }
                Action::Clear(sheet, range) => {
                    steps.push(Step::Clear(player.address(*sheet, *range)))
                }
                Action::Plain(step) => steps.push(step.clone()),
            }
        }
        steps
    }
}
