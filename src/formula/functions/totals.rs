//! Sums, counts and extremes.

use super::Class::{Cells, Matrix, Whole};
use super::domain::divide;
use super::{Function, MANY};
use crate::formula::call::{Call, Origin};
use crate::formula::evaluate::final_sum;
use crate::formula::operand::{Operand, Outcome};
use crate::formula::{CellError, Value};

pub static FUNCTIONS: &[Function] = &[
    Function::new("SUM", 1..=MANY, &[Whole], sum),
    Function::new("PRODUCT", 1..=MANY, &[Whole], product),
    Function::new("SUMPRODUCT", 1..=MANY, &[Matrix], sum_product),
    Function::new("PERCENTOF", 2..=2, &[Matrix], percent_of),
    Function::new("MIN", 1..=MANY, &[Whole], |call| reduce(call, f64::min)),
    Function::new("MAX", 1..=MANY, &[Whole], |call| reduce(call, f64::max)),
    Function::new("MINA", 1..=MANY, &[Whole], |call| reduce_all(call, f64::min)),
    Function::new("MAXA", 1..=MANY, &[Whole], |call| reduce_all(call, f64::max)),
    Function::new("AVERAGE", 1..=MANY, &[Whole], |call| mean(&call.numbers()?)),
    Function::new("AVERAGEA", 1..=MANY, &[Whole], |call| mean(&all_as_numbers(call)?)),
    Function::new("COUNT", 1..=MANY, &[Whole], count_numbers),
    Function::new("COUNTA", 1..=MANY, &[Whole], |call| count(call, |_, _| true)),
    Function::new("COUNTBLANK", 1..=1, &[Cells], count_blank),
];

fn sum(call: &Call) -> Outcome {
    let (mut before_last, mut last) = (0.0, 0.0);
    call.each_number(|number| (before_last, last) = (before_last + last, number))?;
    Ok(final_sum(before_last, last).into())
}

fn percent_of(call: &Call) -> Outcome {
    let total = |index: usize| call.part(index..=index).numbers().map(|it| it.iter().sum::<f64>());
    Ok(divide(total(0)?, total(1)?)?.into())
}

/// An argument left out does not count as 0 here.
fn product(call: &Call) -> Outcome {
    let mut product = None;
    for index in (0..call.count()).filter(|&index| call.has(index)) {
        let argument = call.part(index..=index);
        argument.each_number(|number| product = Some(product.unwrap_or(1.0) * number))?;
    }
    Ok(product.unwrap_or(0.0).into())
}

fn reduce(call: &Call, combine: fn(f64, f64) -> f64) -> Outcome {
    let mut result = None;
    call.each_number(|number| result = Some(result.map_or(number, |it| combine(it, number))))?;
    Ok(result.unwrap_or(0.0).into())
}

fn reduce_all(call: &Call, combine: fn(f64, f64) -> f64) -> Outcome {
    Ok(all_as_numbers(call)?.into_iter().reduce(combine).unwrap_or(0.0).into())
}

/// As the functions that end in A read their arguments: in cells, text is 0 and TRUE is 1.
fn all_as_numbers(call: &Call) -> Result<Vec<f64>, CellError> {
    let mut numbers = Vec::new();
    call.each_value(|value, origin| {
        match (value, origin) {
            (Value::Text(_), Origin::Cell | Origin::Array) => numbers.push(0.0),
            _ => numbers.push(value.to_number(call.settings())?),
        }
        Ok(())
    })?;
    Ok(numbers)
}

pub fn mean(numbers: &[f64]) -> Outcome {
    if numbers.is_empty() {
        return Err(CellError::Div0);
    }
    Ok((numbers.iter().sum::<f64>() / numbers.len() as f64).into())
}

fn count(call: &Call, is_counted: impl Fn(&Value, Origin) -> bool) -> Outcome {
    let mut count = 0;
    call.each_value(|value, origin| {
        count += usize::from(is_counted(value, origin));
        Ok(())
    })?;
    Ok(count.into())
}

fn count_numbers(call: &Call) -> Outcome {
    count(call, |value, origin| match origin {
        Origin::Direct => value.to_number(call.settings()).is_ok(),
        _ => value.as_number().is_some(),
    })
}

fn count_blank(call: &Call) -> Outcome {
    let block = call.block(0)?;
    let mut blank = block.cell_count();
    block.visit_used(|_, _, value| {
        blank -= u64::from(!matches!(value, Value::Text(it) if it.is_empty()))
    });
    Ok((blank as f64).into())
}

fn sum_product(call: &Call) -> Outcome {
    // The usual case: the formula has done the multiplying itself.
    if let [Operand::Array(array)] = call.arguments
        && let Some(values) = array.as_slice()
    {
        call.spend(values.len() as u64)?;
        let term = |value: &Value| Ok(value.checked()?.as_number().unwrap_or(0.0));
        return Ok(values.iter().map(term).sum::<Result<f64, CellError>>()?.into());
    }
    // An array is not walked whole here, so it is not charged for whole.
    let factor = |index: usize| match call.operand(index) {
        Operand::Array(array) => Ok(array.block()),
        _ => call.block(index),
    };
    let factors = (0..call.count()).map(factor).collect::<Result<Vec<_>, _>>()?;
    let (height, width) = factors[0].size();
    if factors.iter().any(|factor| factor.size() != (height, width)) {
        return Err(CellError::Value);
    }
    let is_lone_text = |index| {
        let is_array = matches!(call.operand(index), Operand::Array(_));
        !is_array && matches!(call.value(index), Value::Text(_))
    };
    if (height, width) == (1, 1) && (0..call.count()).any(is_lone_text) {
        return Err(CellError::Value);
    }
    let distinct = factors.iter().map(|factor| factor.distinct_height()).max().unwrap_or(1);
    call.spend(distinct as u64 * (width * factors.len()) as u64)?;
    let mut sum = 0.0;
    for row in 0..distinct {
        let repeats = if row + 1 == distinct { (height - row) as f64 } else { 1.0 };
        for column in 0..width {
            let mut product = repeats;
            for factor in &factors {
                product *= factor.get(row, column).checked()?.as_number().unwrap_or(0.0);
            }
            sum += product;
        }
    }
    Ok(sum.into())
}
