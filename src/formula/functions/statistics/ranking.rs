//! Statistics of order: ranks, percentiles, modes and frequencies.

use rustc_hash::FxHashMap;

use super::moments::{mean, some_numbers};
use crate::base::sorting::Sortable;
use crate::formula::CellError;
use crate::formula::call::Call;
use crate::formula::coerce::round_to_15_digits;
use crate::formula::decimal::{self, Rounding};
use crate::formula::functions::Class::{Matrix, Single, Whole};
use crate::formula::functions::domain::{Result, require, require_or};
use crate::formula::functions::{Class, Function, MANY};
use crate::formula::operand::Outcome;
use Ends::{Excluded, Included};

pub static FUNCTIONS: &[Function] = &[
    Function::new("LARGE", 2..=2, LIST_FIRST, |call| nth(call, |count, place| count - place)),
    Function::new("SMALL", 2..=2, LIST_FIRST, |call| nth(call, |_, place| place - 1.0)),
    Function::new("RANK", 2..=3, LIST_SECOND, |call| rank(call, 0.0)),
    Function::new("RANK.EQ", 2..=3, LIST_SECOND, |call| rank(call, 0.0)),
    Function::new("RANK.AVG", 2..=3, LIST_SECOND, |call| rank(call, 0.5)),
    Function::new("MEDIAN", 1..=MANY, &[Whole], |call| quantile(call.numbers()?, 0.5, Included)),
    Function::new("PERCENTILE", 2..=2, LIST_FIRST, |call| percentile(call, Included)),
    Function::new("PERCENTILE.INC", 2..=2, LIST_FIRST, |call| percentile(call, Included)),
    Function::new("PERCENTILE.EXC", 2..=2, LIST_FIRST, |call| percentile(call, Excluded)),
    Function::new("QUARTILE", 2..=2, LIST_FIRST, |call| quartile(call, Included)),
    Function::new("QUARTILE.INC", 2..=2, LIST_FIRST, |call| quartile(call, Included)),
    Function::new("QUARTILE.EXC", 2..=2, LIST_FIRST, |call| quartile(call, Excluded)),
    Function::new("PERCENTRANK", 2..=3, LIST_FIRST, |call| percent_rank(call, Included)),
    Function::new("PERCENTRANK.INC", 2..=3, LIST_FIRST, |call| percent_rank(call, Included)),
    Function::new("PERCENTRANK.EXC", 2..=3, LIST_FIRST, |call| percent_rank(call, Excluded)),
    Function::new("TRIMMEAN", 2..=2, LIST_FIRST, trimmed_mean),
    Function::new("MODE", 1..=MANY, &[Matrix], |call| Ok(modes(call)?[0].into())),
    Function::new("MODE.SNGL", 1..=MANY, &[Matrix], |call| Ok(modes(call)?[0].into())),
    Function::new("MODE.MULT", 1..=MANY, &[Matrix], all_modes),
    Function::new("FREQUENCY", 2..=2, &[Matrix], frequency),
    Function::new("PROB", 3..=4, &[Matrix, Matrix, Single], probability),
];

const LIST_FIRST: &[Class] = &[Whole, Single];
const LIST_SECOND: &[Class] = &[Single, Whole, Single];

/// Whether the least and the greatest number stand at 0% and 100%, or one step inside them.
#[derive(Clone, Copy, PartialEq)]
enum Ends {
    Included,
    Excluded,
}

impl Ends {
    fn margin(self) -> f64 {
        f64::from(self == Excluded)
    }

    /// The steps from 0% to 100%.
    fn steps(self, count: usize) -> f64 {
        count as f64 - 1.0 + 2.0 * self.margin()
    }
}

fn list(call: &Call) -> Result<Vec<f64>> {
    call.part(..1).numbers()
}

fn sorted(mut numbers: Vec<f64>) -> Vec<f64> {
    numbers.sort_unstable_by(f64::total_cmp);
    numbers
}

/// `index` gives the position in ascending order from the count and the place asked for.
fn nth(call: &Call, index: fn(f64, f64) -> f64) -> Outcome {
    in_order(call, |numbers| {
        let (count, place) = (numbers.len() as f64, round_to_15_digits(call.number(1)?));
        require((1.0..=count).contains(&place))?;
        Ok(numbers[index(count, place) as usize].into())
    })
}

/// Gives `read` the numbers of the first argument, ascending.
fn in_order(call: &Call, read: impl FnOnce(&[f64]) -> Outcome) -> Outcome {
    match call.tally(0)? {
        Some(tally) => read(tally.sorted()?),
        None => read(&sorted(list(call)?)),
    }
}

/// Each other number that ties adds `share_of_ties` to the rank.
fn rank(call: &Call, share_of_ties: f64) -> Outcome {
    let (sought, is_ascending) = (call.number(0)?, call.truth(2)?);
    let (mut ahead, mut equal) = (0.0, 0.0);
    if let Some(tally) = call.tally(1)? {
        let numbers = tally.sorted()?;
        let below = numbers.partition_point(|number| *number < sought);
        let up_to = numbers.partition_point(|number| *number <= sought);
        ahead = if is_ascending { below } else { numbers.len() - up_to } as f64;
        equal = (up_to - below) as f64;
    } else {
        call.part(1..2).each_number(|number| {
            if number == sought {
                equal += 1.0;
            } else if (number < sought) == is_ascending {
                ahead += 1.0;
            }
        })?;
    }
    require_or(equal > 0.0, CellError::NA)?;
    Ok((ahead + 1.0 + (equal - 1.0) * share_of_ties).into())
}

fn quantile(numbers: Vec<f64>, share: f64, ends: Ends) -> Outcome {
    let position = round_to_15_digits(share * ends.steps(numbers.len())) - ends.margin();
    require(
        (0.0..=1.0).contains(&share) && (0.0..=numbers.len() as f64 - 1.0).contains(&position),
    )?;
    let numbers = sorted(numbers);
    let (below, above) = (numbers[position as usize], numbers[position.ceil() as usize]);
    Ok((below + (above - below) * position.fract()).into())
}

fn percentile(call: &Call, ends: Ends) -> Outcome {
    quantile(list(call)?, call.number(1)?, ends)
}

fn quartile(call: &Call, ends: Ends) -> Outcome {
    quantile(list(call)?, call.number(1)?.floor() / 4.0, ends)
}

fn percent_rank(call: &Call, ends: Ends) -> Outcome {
    in_order(call, |numbers| share_below(call, numbers, ends))
}

fn share_below(call: &Call, numbers: &[f64], ends: Ends) -> Outcome {
    let (sought, places) = (call.number(1)?, call.integer_or(2, 3)?);
    require(places >= 1)?;
    let below = numbers.partition_point(|&number| number < sought);
    let position = match (numbers[..below].last(), numbers.get(below)) {
        (None, Some(&only)) if only == sought && numbers.len() == 1 => return Ok(1.0.into()),
        (_, Some(&next)) if next == sought => below as f64,
        (Some(previous), Some(next)) => below as f64 - (next - sought) / (next - previous),
        _ => return Err(CellError::NA),
    };
    let share = (position + ends.margin()) / ends.steps(numbers.len());
    Ok(decimal::round(share, places.min(400) as i32, Rounding::TowardZero).into())
}

fn trimmed_mean(call: &Call) -> Outcome {
    let (numbers, share) = (sorted(some_numbers(&call.part(..1))?), call.number(1)?);
    require((0.0..1.0).contains(&share))?;
    let cut = (round_to_15_digits(numbers.len() as f64 * share / 2.0) as usize)
        .min((numbers.len() - 1) / 2);
    Ok(mean(&numbers[cut..numbers.len() - cut]).into())
}

/// The commonest numbers in the order in which they first appear: at least one.
fn modes(call: &Call) -> Result<Vec<f64>> {
    for index in 0..call.count() {
        // MODE converts nothing, and passes over other values only in a list.
        let block = call.block(index)?;
        let is_fit = block.cell_count() > 1 || block.get(0, 0).checked()?.as_number().is_some();
        require_or(is_fit, CellError::Value)?;
    }
    let mut numbers = call.numbers()?;
    let mut counts = FxHashMap::<u64, usize>::default();
    for number in &numbers {
        *counts.entry(number.to_bits()).or_default() += 1;
    }
    let most = counts.values().copied().max().filter(|&most| most > 1).ok_or(CellError::NA)?;
    numbers.retain(|number| counts.remove(&number.to_bits()) == Some(most));
    Ok(numbers)
}

fn all_modes(call: &Call) -> Outcome {
    let modes = modes(call)?;
    call.array(modes.len(), 1, |row, _| modes[row].into())
}

/// Bins keep their order, and of equal bins the first takes the count.
fn frequency(call: &Call) -> Outcome {
    let (numbers, mut bins) = (list(call)?, call.part(1..).numbers()?);
    if bins.is_empty() {
        bins.push(0.0);
    }
    let mut order: Vec<usize> = (0..bins.len()).collect();
    order.order_by(|&left, &right| bins[left].total_cmp(&bins[right]));
    let mut counts = vec![0_usize; bins.len() + 1];
    for number in numbers {
        let place = order.partition_point(|&bin| bins[bin] < number);
        counts[order.get(place).copied().unwrap_or(bins.len())] += 1;
    }
    call.array(counts.len(), 1, |row, _| counts[row].into())
}

fn probability(call: &Call) -> Outcome {
    let (outcomes, lower) = (call.number_pairs(0, 1)?, call.number(2)?);
    let wanted = lower..=call.number_or(3, lower)?;
    let total: f64 = outcomes.iter().map(|(_, chance)| chance).sum();
    require((total - 1.0).abs() < 1e-7)?;
    let chances =
        outcomes.iter().filter(|(value, _)| wanted.contains(value)).map(|(_, chance)| chance);
    Ok(chances.sum::<f64>().into())
}
