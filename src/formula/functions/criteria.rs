//! Criteria such as `5`, `">=10"`, `"<>"` and `"Київ*"`.

use std::cmp::Ordering;
use std::sync::Arc;

use super::search::Key;
use super::wildcard::Pattern;
use crate::formula::coerce::truth_in_text;
use crate::formula::compare::{compare_numbers, compare_text, equal_text, margin};
use crate::formula::memo::Tally;
use crate::formula::syntax::Operator;
use crate::formula::{CellError, Settings, Value};

pub struct Criterion {
    /// One of the comparisons.
    operator: Operator,
    target: Target,
    settings: Settings,
}

enum Target {
    /// After `=` or `<>` with nothing more.
    Empty,
    /// An empty cell or empty text.
    Blank,
    Number(f64),
    Text(Arc<str>),
    Pattern(Pattern),
    Bool(bool),
    Error(CellError),
}

/// A criterion of a number, for the numbers that are clearly below or above that.
#[derive(Clone, Copy)]
pub struct ClearCases {
    target: f64,
    margin: f64,
    /// Below, and above.
    passes: [bool; 2],
}

impl ClearCases {
    #[inline(always)]
    pub fn matches(&self, number: f64) -> Option<bool> {
        let is_clear = (number - self.target).abs() > self.margin;
        is_clear.then(|| self.passes[usize::from(number > self.target)])
    }
}

impl Criterion {
    /// As `COUNTIF` reads it.
    #[inline]
    pub fn new(criterion: &Value, settings: &Settings) -> Self {
        let (operator, target) = match criterion {
            Value::Empty => (Operator::Equal, Target::Number(0.0)),
            Value::Number(number) => (Operator::Equal, Target::Number(*number)),
            Value::Bool(truth) => (Operator::Equal, Target::Bool(*truth)),
            Value::Error(error) => (Operator::Equal, Target::Error(*error)),
            Value::Text(text) if text.is_empty() => (Operator::Equal, Target::Blank),
            Value::Text(text) => spelled_out(text, settings),
        };
        Self { operator, target, settings: *settings }
    }

    /// As `DSUM` reads it: text without an operator finds whatever begins with it.
    pub fn for_database(criterion: &Value, settings: &Settings) -> Self {
        let mut read = Self::new(criterion, settings);
        if let (Value::Text(text), Target::Text(_) | Target::Pattern(_)) = (criterion, &read.target)
            && comparison_at_start_of(text).is_none()
        {
            read.target = Target::Pattern(Pattern::new(text).open_ended());
        }
        read
    }

    /// The number, if this is the commonest kind of criterion: one to be equalled.
    pub fn number_sought(&self) -> Option<f64> {
        match (self.operator, &self.target) {
            (Operator::Equal, Target::Number(number)) => Some(*number),
            _ => None,
        }
    }

    pub fn clear_cases(&self) -> Option<ClearCases> {
        let Target::Number(target) = self.target else { return None };
        let [below, above] = [Ordering::Less, Ordering::Greater].map(|it| self.operator.holds(it));
        Some(ClearCases { target, margin: margin(target), passes: [below, above] })
    }

    pub fn is_of_numbers(&self) -> bool {
        matches!(self.target, Target::Number(_))
    }

    #[inline(always)]
    pub fn matches(&self, value: &Value) -> bool {
        match (&self.target, value) {
            (Target::Number(target), Value::Number(number)) => {
                self.operator.holds(compare_numbers(*number, *target))
            }
            _ => self.matches_other_than_numbers(value),
        }
    }

    /// How many of a range's cells match, and the steps that it took to tell.
    pub fn count_in(&self, tally: &Tally) -> (u64, u64) {
        let count_if = |matches: bool, count: usize| u64::from(matches) * count as u64;
        let numbers = &tally.numbers;
        let of_numbers = if let Target::Number(target) = self.target {
            let below = numbers.partition_point(|it| compare_numbers(*it, target).is_lt());
            let up_to = numbers.partition_point(|it| compare_numbers(*it, target).is_le());
            count_if(self.operator.holds(Ordering::Less), below)
                + count_if(self.operator.holds(Ordering::Equal), up_to - below)
                + count_if(self.operator.holds(Ordering::Greater), numbers.len() - up_to)
        } else {
            count_if(self.matches(&Value::Number(0.0)), numbers.len())
        };
        let (of_others, steps) = match (&self.target, self.operator) {
            (Target::Text(text), Operator::Equal) => {
                let found = tally.others.get(&Key::of(&Value::Text(text.clone())));
                (found.map_or(0, |(_, count)| *count), 1)
            }
            _ => {
                let passing = tally.others.values().filter(|(value, _)| self.matches(value));
                (passing.map(|(_, count)| count).sum(), tally.others.len() as u64)
            }
        };
        (of_numbers + of_others + u64::from(self.matches(&Value::Empty)) * tally.empty, steps)
    }

    fn matches_other_than_numbers(&self, value: &Value) -> bool {
        let order = match (&self.target, value) {
            (Target::Bool(target), Value::Bool(truth)) => truth.cmp(target),
            (Target::Error(target), Value::Error(error)) => error.cmp(target),
            // Only `=` reads text as a number: "5" is both equal and unequal to 5.
            (Target::Number(target), Value::Text(_)) if self.operator == Operator::Equal => {
                let number = value.to_number(&self.settings);
                return number.is_ok_and(|number| compare_numbers(number, *target).is_eq());
            }
            (Target::Text(target), Value::Text(text)) if !is_equality(self.operator) => {
                compare_text(text, target)
            }
            _ => {
                let is_equal = self.target.equals(value);
                return is_equality(self.operator)
                    && is_equal == (self.operator == Operator::Equal);
            }
        };
        self.operator.holds(order)
    }
}

impl Target {
    fn read(text: &str, operator: Operator, settings: &Settings) -> Self {
        let value = Value::text(text);
        if text.is_empty() {
            Self::Empty
        } else if let Ok(number) = value.to_number(settings) {
            Self::Number(number)
        } else if let Some(truth) = truth_in_text(text) {
            Self::Bool(truth)
        } else if let Some(error) = CellError::parse(text) {
            Self::Error(error)
        } else if is_equality(operator) && Pattern::is_needed_for(text) {
            Self::Pattern(Pattern::new(text))
        } else {
            Self::Text(text.into())
        }
    }

    fn equals(&self, value: &Value) -> bool {
        match (self, value) {
            (Self::Empty | Self::Blank, Value::Empty) => true,
            (Self::Blank, Value::Text(text)) => text.is_empty(),
            (Self::Text(target), Value::Text(text)) => equal_text(text, target),
            (Self::Pattern(pattern), Value::Text(text)) => pattern.matches(text),
            _ => false,
        }
    }
}

#[inline(never)]
fn spelled_out(text: &str, settings: &Settings) -> (Operator, Target) {
    let written = comparison_at_start_of(text);
    let operator = written.unwrap_or(Operator::Equal);
    let rest = &text[written.map_or(0, |it| it.symbol().len())..];
    (operator, Target::read(rest, operator, settings))
}

fn comparison_at_start_of(text: &str) -> Option<Operator> {
    Operator::at_start_of(text).filter(|operator| operator.is_comparison())
}

fn is_equality(operator: Operator) -> bool {
    matches!(operator, Operator::Equal | Operator::NotEqual)
}
