//! Tests of hypotheses and confidence intervals.

use super::continuous::Family;
use super::moments::Group::Sample;
use super::moments::{deviation, mean, variance};
use super::special::Tails;
use crate::formula::CellError;
use crate::formula::call::Call;
use crate::formula::functions::Class::{Matrix, Single, Whole};
use crate::formula::functions::Function;
use crate::formula::functions::domain::{Result, divide, require, require_or};
use crate::formula::operand::Outcome;

pub static FUNCTIONS: &[Function] = &[
    Function::new("CONFIDENCE", 3..=3, &[Single], |call| confidence(call, |_| Family::Normal)),
    Function::new("CONFIDENCE.NORM", 3..=3, &[Single], |call| confidence(call, |_| Family::Normal)),
    Function::new("CONFIDENCE.T", 3..=3, &[Single], student_confidence),
    Function::new("Z.TEST", 2..=3, &[Whole, Single], z_test),
    Function::new("ZTEST", 2..=3, &[Whole, Single], z_test),
    Function::new("T.TEST", 4..=4, &[Matrix, Matrix, Single], t_test),
    Function::new("TTEST", 4..=4, &[Matrix, Matrix, Single], t_test),
    Function::new("F.TEST", 2..=2, &[Matrix], f_test),
    Function::new("FTEST", 2..=2, &[Matrix], f_test),
    Function::new("CHISQ.TEST", 2..=2, &[Matrix], chi_squared_test),
    Function::new("CHITEST", 2..=2, &[Matrix], chi_squared_test),
];

/// `family` is given the degrees of freedom.
fn confidence(call: &Call, family: fn(f64) -> Family) -> Outcome {
    let [significance, deviation, size] = call.leading_numbers()?;
    require(significance > 0.0 && significance < 1.0 && deviation > 0.0 && size >= 1.0)?;
    let bound =
        family(size.trunc() - 1.0).quantile(Tails::from_below(significance / 2.0).swapped());
    Ok((bound * deviation / size.trunc().sqrt()).into())
}

fn student_confidence(call: &Call) -> Outcome {
    require_or(call.integer(2)? != 1, CellError::Div0)?;
    confidence(call, |freedom| Family::Student { freedom })
}

fn z_test(call: &Call) -> Outcome {
    let (numbers, expected) = (call.part(..1).numbers()?, call.number(1)?);
    require_or(!numbers.is_empty(), CellError::NA)?;
    let spread = if call.has(2) { call.number(2)? } else { deviation(&numbers, Sample)? };
    require(spread > 0.0 || !call.has(2))?;
    let score = divide(mean(&numbers) - expected, spread / (numbers.len() as f64).sqrt())?;
    Ok(Family::Normal.tails(score).above.into())
}

struct Summary {
    count: f64,
    mean: f64,
    variance: f64,
}

impl Summary {
    fn of(numbers: &[f64]) -> Result<Self> {
        Ok(Self {
            count: numbers.len() as f64,
            mean: mean(numbers),
            variance: variance(numbers, Sample)?,
        })
    }

    fn of_both(call: &Call) -> Result<(Self, Self)> {
        Ok((Self::of(&call.part(..1).numbers()?)?, Self::of(&call.part(1..2).numbers()?)?))
    }

    fn freedom(&self) -> f64 {
        self.count - 1.0
    }

    fn variance_of_mean(&self) -> f64 {
        self.variance / self.count
    }
}

fn t_test(call: &Call) -> Outcome {
    const PAIRED: i64 = 1;
    const EQUAL_VARIANCES: i64 = 2;
    let (tails, kind) = (call.integer(2)?, call.integer(3)?);
    require((1..=2).contains(&tails) && (1..=3).contains(&kind))?;
    let (difference, variance, freedom) = if kind == PAIRED {
        let gaps: Vec<f64> = call.number_pairs(0, 1)?.into_iter().map(|(x, y)| x - y).collect();
        let gaps = Summary::of(&gaps)?;
        (gaps.mean, gaps.variance_of_mean(), gaps.freedom())
    } else {
        let (x, y) = Summary::of_both(call)?;
        let (variance, freedom) =
            if kind == EQUAL_VARIANCES { pooled(&x, &y) } else { welch(&x, &y) };
        (x.mean - y.mean, variance, freedom)
    };
    let score = divide(difference.abs(), variance.sqrt())?;
    Ok((Family::Student { freedom }.tails(score).above * tails as f64).into())
}

/// The variance of the difference of two means, and its degrees of freedom.
fn pooled(x: &Summary, y: &Summary) -> (f64, f64) {
    let freedom = x.freedom() + y.freedom();
    let variance = (x.variance * x.freedom() + y.variance * y.freedom()) / freedom;
    (variance / x.count + variance / y.count, freedom)
}

/// As `pooled`, where the two variances may differ.
fn welch(x: &Summary, y: &Summary) -> (f64, f64) {
    let variance = x.variance_of_mean() + y.variance_of_mean();
    let weight = |sample: &Summary| sample.variance_of_mean().powi(2) / sample.freedom();
    (variance, variance.powi(2) / (weight(x) + weight(y)))
}

fn f_test(call: &Call) -> Outcome {
    let (x, y) = Summary::of_both(call)?;
    require_or(x.variance > 0.0, CellError::Div0)?;
    let tails = Family::Fisher { top: x.freedom(), bottom: y.freedom() }
        .tails(divide(x.variance, y.variance)?);
    Ok((2.0 * tails.below.min(tails.above)).into())
}

fn chi_squared_test(call: &Call) -> Outcome {
    let mut statistic = 0.0;
    for (seen, expected) in call.number_pairs(0, 1)? {
        statistic += divide((seen - expected).powi(2), expected)?;
    }
    let freedom = match call.block(0)?.size() {
        (1, 1) => return Err(CellError::NA),
        (1, length) | (length, 1) => length as f64 - 1.0,
        (height, width) => (height - 1) as f64 * (width - 1) as f64,
    };
    require(statistic >= 0.0)?;
    Ok(Family::ChiSquared { freedom }.tails(statistic).above.into())
}
