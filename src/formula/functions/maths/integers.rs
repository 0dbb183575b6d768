//! Remainders, divisors and combinatorics.

use crate::formula::CellError;
use crate::formula::call::Call;
use crate::formula::functions::Class::{OneCell, Single, Whole};
use crate::formula::functions::domain::{LARGEST_EXACT, Result, divide, require, require_or};
use crate::formula::functions::{Function, MANY};
use crate::formula::operand::Outcome;

pub static FUNCTIONS: &[Function] = &[
    Function::new("MOD", 2..=2, &[Single], modulo),
    Function::new("QUOTIENT", 2..=2, &[OneCell], quotient),
    Function::new("GCD", 1..=MANY, &[Whole], |call| {
        Ok(naturals(call)?.into_iter().fold(0.0, gcd).into())
    }),
    Function::new("LCM", 1..=MANY, &[Whole], least_common_multiple),
    Function::new("FACT", 1..=1, &[Single], factorial),
    Function::new("FACTDOUBLE", 1..=1, &[OneCell], double_factorial),
    Function::new("COMBIN", 2..=2, &[Single], combinations),
    Function::new("COMBINA", 2..=2, &[Single], combinations_with_repeats),
    Function::new("PERMUT", 2..=2, &[Single], permutations),
    Function::new("PERMUTATIONA", 2..=2, &[Single], permutations_with_repeats),
    Function::new("MULTINOMIAL", 1..=MANY, &[Whole], multinomial),
];

/// Every product here overflows within this many factors, which bounds the loops.
const MAX_FACTORS: f64 = 1100.0;

fn modulo(call: &Call) -> Outcome {
    const LARGEST_QUOTIENT: f64 = 1_125_900_000_000.0;
    let [number, divisor] = call.leading_numbers()?;
    require(divide(number, divisor)?.abs() < LARGEST_QUOTIENT)?;
    let remainder = number % divisor;
    let has_other_sign = remainder != 0.0 && (remainder < 0.0) != (divisor < 0.0);
    Ok(if has_other_sign { remainder + divisor } else { remainder }.into())
}

fn quotient(call: &Call) -> Outcome {
    Ok(divide(call.toolpak_number(0)?, call.toolpak_number(1)?)?.trunc().into())
}

fn natural(number: f64) -> Result<f64> {
    require(number >= 0.0).map(|()| number.trunc())
}

fn naturals(call: &Call) -> Result<Vec<f64>> {
    require_or(call.has(0), CellError::NA)?;
    let exact = |number| require(number <= LARGEST_EXACT).and(natural(number));
    let mut numbers = call.toolpak_numbers()?;
    // An empty cell counts as zero in a range, but not on its own.
    for index in 0..call.count() {
        let block = call.block(index)?;
        let has_gap = block.cell_count() > 1 && block.cell_count() > block.used().count() as u64;
        numbers.extend(has_gap.then_some(0.0));
    }
    require_or(!numbers.is_empty(), CellError::Value)?;
    numbers.into_iter().map(exact).collect()
}

fn natural_pair(call: &Call) -> Result<(f64, f64)> {
    let [total, chosen] = call.leading_numbers()?;
    Ok((natural(total)?, natural(chosen)?))
}

fn gcd(mut first: f64, mut second: f64) -> f64 {
    while second != 0.0 {
        (first, second) = (second, first % second);
    }
    first
}

fn least_common_multiple(call: &Call) -> Outcome {
    let numbers = naturals(call)?;
    if numbers.contains(&0.0) {
        return Ok(0.0.into());
    }
    let mut multiple = 1.0;
    for number in numbers {
        multiple *= number / gcd(multiple, number);
        require(multiple < LARGEST_EXACT)?;
    }
    Ok(multiple.into())
}

/// The product of `count` factors that fall from `top` by `step`.
fn falling_product(top: f64, count: f64, step: f64) -> f64 {
    (0..count.min(MAX_FACTORS) as u32).rev().map(|index| top - step * f64::from(index)).product()
}

fn factorial(call: &Call) -> Outcome {
    let number = natural(call.number(0)?)?;
    Ok(falling_product(number, number, 1.0).into())
}

fn double_factorial(call: &Call) -> Outcome {
    let number = call.toolpak_number(0)?;
    require(number >= -1.0)?;
    Ok(falling_product(number.trunc(), (number.trunc() / 2.0).ceil(), 2.0).into())
}

pub fn binomial(total: f64, chosen: f64) -> f64 {
    let fewer = chosen.min(total - chosen);
    let factors = (1..=fewer.min(MAX_FACTORS) as u32).map(f64::from);
    factors.fold(1.0, |ways, index| (ways * ((total - fewer + index) / index)).round())
}

fn combinations(call: &Call) -> Outcome {
    let (total, chosen) = natural_pair(call)?;
    require(chosen <= total)?;
    Ok(binomial(total, chosen).into())
}

fn combinations_with_repeats(call: &Call) -> Outcome {
    let (total, chosen) = natural_pair(call)?;
    require(total > 0.0 || chosen == 0.0)?;
    Ok(binomial(total + chosen - 1.0, chosen).into())
}

fn permutations(call: &Call) -> Outcome {
    let (total, chosen) = natural_pair(call)?;
    require(chosen <= total)?;
    Ok(falling_product(total, chosen, 1.0).into())
}

fn permutations_with_repeats(call: &Call) -> Outcome {
    let (total, chosen) = natural_pair(call)?;
    Ok(total.powf(chosen).into())
}

fn multinomial(call: &Call) -> Outcome {
    let (mut total, mut ways) = (0.0, 1.0);
    for count in naturals(call)? {
        total += count;
        ways *= binomial(total, count);
        require(ways.is_finite())?;
    }
    Ok(ways.into())
}
