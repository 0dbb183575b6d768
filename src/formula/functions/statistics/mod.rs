//! Statistical functions.

mod continuous;
pub mod correlation;
pub mod distributions;
pub mod hypotheses;
pub mod moments;
pub mod ranking;
pub mod regression;
mod special;
#[cfg(test)]
mod tests;
