//! Players open saved files and offer only what a person has: type, click, look. They know no game.

pub mod drawing;
pub mod fields;
mod printed;
mod response;
pub mod script;
pub mod sheet;
pub mod slides;
mod trail;

pub use response::{Observation, Response};

use crate::base::error::Result;
use crate::base::i18n::Message;
use crate::ooxml::{Kind, Package};
use script::Step;

/// A file in use.
pub trait Player: Clone {
    /// A cheap copy that plays on from here and shares the steps so far.
    fn fork(&self) -> Self {
        self.clone()
    }

    /// What can be done here without making up a text: clicks, choices, waits and updates.
    fn possible_steps(&self) -> Vec<Step>;

    /// An error is a step that makes no sense in this file. A refused entry is a response.
    fn perform(&mut self, step: &Step) -> Result<Response>;

    /// What is in sight, or in one place. It changes nothing that a step can find.
    fn observe(&mut self, place: Option<&str>) -> Result<Observation>;

    /// Equal for two forks that stand alike, however they got there. The clock does not count.
    fn fingerprint(&self) -> u64;

    /// All that has been done since the file was opened, as `play` takes it.
    fn steps(&self) -> Vec<Step>;

    /// What these steps met that Office may treat in another way, each once.
    fn doubts(&self) -> Vec<Message>;

    /// A fork that has taken these steps.
    fn after(&self, steps: &[Step]) -> Result<Self> {
        let mut next = self.fork();
        steps.iter().try_for_each(|step| next.perform(step).map(drop))?;
        Ok(next)
    }
}

/// The player for whichever kind of file was opened.
#[derive(Clone)]
pub enum AnyPlayer {
    Workbook(Box<sheet::SheetPlayer>),
    Deck(Box<slides::Show>),
    Document(Box<fields::FieldPlayer>),
}

/// A workbook gets the real date and time.
pub fn open(package: &Package) -> Result<AnyPlayer> {
    Ok(match package.kind()? {
        Kind::Workbook => AnyPlayer::Workbook(sheet::SheetPlayer::open_now(package)?.into()),
        Kind::Deck => AnyPlayer::Deck(slides::Show::open(package)?.into()),
        Kind::Document => AnyPlayer::Document(fields::FieldPlayer::open(package)?.into()),
    })
}

macro_rules! forward {
    ($any:expr, $player:ident => $call:expr) => {
        match $any {
            AnyPlayer::Workbook($player) => $call,
            AnyPlayer::Deck($player) => $call,
            AnyPlayer::Document($player) => $call,
        }
    };
}

impl Player for AnyPlayer {
    fn possible_steps(&self) -> Vec<Step> {
        forward!(self, player => player.possible_steps())
    }

    fn perform(&mut self, step: &Step) -> Result<Response> {
        forward!(self, player => player.perform(step))
    }

    fn observe(&mut self, place: Option<&str>) -> Result<Observation> {
        forward!(self, player => player.observe(place))
    }

    fn fingerprint(&self) -> u64 {
        forward!(self, player => player.fingerprint())
    }

    fn steps(&self) -> Vec<Step> {
        forward!(self, player => player.steps())
    }

    fn doubts(&self) -> Vec<Message> {
        forward!(self, player => player.doubts())
    }
}

#[cfg(test)]
mod tests;
