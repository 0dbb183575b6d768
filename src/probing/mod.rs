//! Finding out how a stranger's file works. Knows no game.

mod fewest;
mod outcome;
#[cfg(test)]
pub mod snapshot;

pub use fewest::fewest;
pub use outcome::{Fault, Findings, Outcome, Verdict, worst};
