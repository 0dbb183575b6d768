//! Financial functions. Money paid out is negative, and money received is positive.

pub mod annuities;
pub mod cash_flows;
pub mod depreciation;
pub mod rates;
#[cfg(test)]
mod tests;

use super::domain::{Result, require};
use crate::formula::CellError;
use crate::formula::call::Call;

/// The rate at which `balance` is zero: by Newton's method from the guess, as in Excel, so that of
/// several such rates the same one is found.
fn solve_rate(call: &Call, guess: f64, cost: usize, balance: impl Fn(f64) -> f64) -> Result<f64> {
    const MAX_STEPS: u32 = 200;
    require(guess > -1.0)?;
    let mut rate = guess;
    for _ in 0..MAX_STEPS {
        call.spend(3 * cost as u64)?;
        let nudge = (1.0 + rate) * 1e-7;
        let slope = (balance(rate + nudge) - balance(rate - nudge)) / (2.0 * nudge);
        let step = balance(rate) / slope;
        require(step.is_finite())?;
        if step.abs() < (1.0 + rate) * 1e-11 {
            return Ok(rate - step);
        }
        // A step to -100% or beyond goes only half way there.
        rate = if rate - step > -1.0 { rate - step } else { (rate - 1.0) / 2.0 };
    }
    Err(CellError::Num)
}
