//! The solution and a work, played side by side.

use super::aspects::Sight;
use crate::base::address::{Cell, Place};
use crate::base::error::Result;
use crate::base::i18n::Message;
use crate::ooxml::paper::Picture;
use crate::player::script::Step;
use crate::probing::{Fault, Outcome};

pub const SOLUTION: usize = 0;
pub const WORK: usize = 1;

/// Something to look at, as the solution has it.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Spot {
    Cell(Place),
    TableCell(usize, Cell),
    /// Wherever it stands.
    Phrase(String),
    Chart(usize),
}

/// What came of a step.
pub struct Taken {
    /// By the solution.
    pub is_accepted: bool,
    pub outcome: Outcome,
}

pub trait Sides {
    fn fork(&self) -> Box<dyn Sides>;

    /// Unless refusals are compared, the work is made to take just what the solution takes, so
    /// that a wrong rule costs once. An error is a step that makes no sense in the solution.
    fn take(&mut self, step: &Step, compares_refusals: bool) -> Result<Taken>;

    /// Those of a place in the solution, or all that it has in sight.
    fn spots(&self, place: Option<&str>) -> Result<Vec<Spot>>;

    fn charts(&self) -> Vec<Spot> {
        Vec::new()
    }

    fn see(&self, side: usize, spots: &[Spot]) -> Result<Vec<Sight>>;

    fn picture(&self, side: usize, spots: &[Spot], marked: Option<&Spot>) -> Picture;

    /// Where a spot is in the work, as a step names it.
    fn place(&self, spot: &Spot) -> Option<String>;

    /// Adds the work's own steps, and its doubts.
    fn explain(&self, fault: Box<Fault>) -> Box<Fault>;
}

impl Taken {
    pub fn alike() -> Self {
        Self::with(Ok(()))
    }

    pub fn with(outcome: Outcome) -> Self {
        Self { is_accepted: true, outcome }
    }

    /// Each side's answer to an entry.
    pub fn answered(step: &Step, [is_accepted, by_work]: [bool; 2]) -> Self {
        let refused = || {
            Fault::fail(msg!(
                "scenario-refusal",
                step = step.instruction(),
                wanted = usize::from(is_accepted)
            ))
        };
        Self { is_accepted, outcome: if is_accepted == by_work { Ok(()) } else { Err(refused()) } }
    }
}

/// `others` are the captions of the work's controls that the solution does not explain.
pub fn no_control(caption: &str, others: &[String]) -> Box<Fault> {
    const MAX_NAMED: usize = 5;
    if others.is_empty() {
        return Fault::fail(msg!("scenario-no-control", caption = caption));
    }
    let named = others.iter().take(MAX_NAMED).map(|text| msg!("scenario-quoted", text = text));
    let others = Message::joined(named, ", ");
    Fault::review(msg!("scenario-other-controls", caption = caption, others = others))
}
