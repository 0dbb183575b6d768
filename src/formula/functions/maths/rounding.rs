//! Rounding to places and to multiples. Excel rounds the 15 digits that it shows, so a quotient a
//! hair below a whole number counts as that number.

use crate::formula::CellError;
use crate::formula::call::Call;
use crate::formula::coerce::round_to_15_digits;
use crate::formula::decimal::{self, Rounding};
use crate::formula::functions::Class::{OneCell, Single};
use crate::formula::functions::Function;
use crate::formula::functions::domain::{require, require_or};
use crate::formula::operand::Outcome;

pub static FUNCTIONS: &[Function] = &[
    Function::new("ROUND", 1..=2, &[Single], |call| to_places(call, Rounding::Nearest)),
    Function::new("ROUNDUP", 1..=2, &[Single], |call| to_places(call, Rounding::AwayFromZero)),
    Function::new("ROUNDDOWN", 1..=2, &[Single], |call| to_places(call, Rounding::TowardZero)),
    Function::new("TRUNC", 1..=2, &[Single], |call| to_places(call, Rounding::TowardZero)),
    Function::new("INT", 1..=1, &[Single], |call| {
        Ok(to_multiple(call.number(0)?, 1.0, f64::floor).into())
    }),
    Function::new("EVEN", 1..=1, &[Single], |call| to_parity(call, 0.0)),
    Function::new("ODD", 1..=1, &[Single], |call| to_parity(call, 1.0)),
    Function::new("MROUND", 2..=2, &[OneCell], nearest_multiple),
    Function::new("CEILING", 2..=2, &[Single], ceiling),
    Function::new("FLOOR", 2..=2, &[Single], floor),
    Function::new("CEILING.MATH", 1..=3, &[Single], |call| with_mode(call, f64::ceil)),
    Function::new("CEILING.PRECISE", 1..=2, &[Single], |call| with_mode(call, f64::ceil)),
    Function::new("ISO.CEILING", 1..=2, &[Single], |call| with_mode(call, f64::ceil)),
    Function::new("ECMA.CEILING", 2..=2, &[Single], ceiling),
    Function::new("FLOOR.MATH", 1..=3, &[Single], |call| with_mode(call, f64::floor)),
    Function::new("FLOOR.PRECISE", 1..=2, &[Single], |call| with_mode(call, f64::floor)),
];

/// Google Sheets lets the places be left out, and exports the formula so.
fn to_places(call: &Call, rounding: Rounding) -> Outcome {
    let number = call.number(0)?;
    let places = call.integer_or(1, 0)?.clamp(-400, 400) as i32;
    Ok(decimal::round(number, places, rounding).into())
}

fn to_multiple(number: f64, step: f64, round: fn(f64) -> f64) -> f64 {
    if step == 0.0 {
        return 0.0;
    }
    let quotient = number / step;
    // Only a quotient next to a whole number can change by being cut to 15 digits.
    let is_borderline =
        quotient.fract() != 0.0 && (quotient - quotient.round()).abs() < quotient.abs() * 1e-14;
    round(if is_borderline { round_to_15_digits(quotient) } else { quotient }) * step
}

/// Away from zero, to the next number that leaves `remainder` when halved.
fn to_parity(call: &Call, remainder: f64) -> Outcome {
    let number = call.number(0)?;
    let magnitude = ((number.abs() - remainder) / 2.0).ceil() * 2.0 + remainder;
    Ok(if number < 0.0 { -magnitude } else { magnitude }.into())
}

fn nearest_multiple(call: &Call) -> Outcome {
    let (number, step) = (call.toolpak_number(0)?, call.toolpak_number(1)?);
    require(number == 0.0 || step == 0.0 || (number < 0.0) == (step < 0.0))?;
    Ok(to_multiple(number, step, |quotient| round_to_15_digits(quotient).round()).into())
}

fn ceiling(call: &Call) -> Outcome {
    let [number, step] = call.leading_numbers()?;
    require(number <= 0.0 || step >= 0.0)?;
    Ok(to_multiple(number, step, f64::ceil).into())
}

fn floor(call: &Call) -> Outcome {
    let [number, step] = call.leading_numbers()?;
    require(number <= 0.0 || step >= 0.0)?;
    require_or(number == 0.0 || step != 0.0, CellError::Div0)?;
    Ok(to_multiple(number, step, f64::floor).into())
}

/// The sign of the step is ignored. A mode other than 0 treats a negative number as its magnitude.
fn with_mode(call: &Call, round: fn(f64) -> f64) -> Outcome {
    let (number, step) = (call.number(0)?, call.number_or(1, 1.0)?.abs());
    let is_mirrored = call.number(2)? != 0.0 && number < 0.0;
    Ok(to_multiple(number, if is_mirrored { -step } else { step }, round).into())
}
