//! Finding out how a stranger's file works. Knows no game.

pub mod document;
mod fewest;
mod findings;
pub mod numerals;
mod outcome;
pub mod phrases;
#[cfg(test)]
pub mod replay;
mod search;
pub mod sheet;
pub mod slides;
#[cfg(test)]
pub mod snapshot;

pub use fewest::fewest;
pub use findings::{Tally, leave_to_person, merged, review_differing};
pub use outcome::{Fault, Findings, Outcome, Verdict, worst};
pub use search::Search;
