//! What has been done to a workbook. Copies share their past, and words are found only on demand.

use std::sync::Arc;

use super::SheetPlayer;
use crate::base::address::{Place, Range};
use crate::player::script::Step;

pub enum Action {
    Type(Place, String),
    Paste(Place, String),
    Clear(usize, Range),
    Plain(Step),
}

#[derive(Clone, Default)]
pub struct Trail(Option<Arc<(Action, Trail)>>);

impl Trail {
    pub fn push(&mut self, action: Action) {
        let earlier = std::mem::take(self);
        self.0 = Some(Arc::new((action, earlier)));
    }

    pub fn steps(&self, player: &SheetPlayer) -> Vec<Step> {
        let links = std::iter::successors(self.0.as_deref(), |(_, earlier)| earlier.0.as_deref());
        let address = |place: &Place| player.address(place.sheet, place.cell);
        let mut steps: Vec<_> = links
            .map(|(action, _)| match action {
                Action::Type(place, text) => {
                    Step::Type { place: address(place), text: text.clone() }
                }
                Action::Paste(place, text) => {
                    Step::Paste { place: address(place), text: text.clone() }
                }
                Action::Clear(sheet, range) => Step::Clear(player.address(*sheet, *range)),
                Action::Plain(step) => step.clone(),
            })
            .collect();
        steps.reverse();
        steps
    }
}

/// Link by link, so that a long script cannot overflow the stack.
impl Drop for Trail {
    fn drop(&mut self) {
        while let Some((_, mut earlier)) = self.0.take().and_then(Arc::into_inner) {
            self.0 = earlier.0.take();
        }
    }
}
