//! The operators between values, and between arrays of them.

use super::shape::common_size;
use crate::formula::block::Spread;
use crate::formula::compare::{compare_numbers, equal_text};
use crate::formula::context::Context;
use crate::formula::operand::{Array, Operand, Outcome};
use crate::formula::syntax::Operator;
use crate::formula::{CellError, Value, compare};

impl Context<'_> {
    /// Takes values or arrays. `is_last` says that the result is the whole formula's.
    #[inline]
    pub(super) fn binary(
        &self,
        operator: Operator,
        left: Operand,
        right: Operand,
        is_last: bool,
    ) -> Operand {
        match (&left, &right) {
            (Operand::Value(left), Operand::Value(right)) => {
                self.operate(operator, left, right, is_last).into()
            }
            _ => self.on_arrays(operator, left, right, is_last).unwrap_or_else(Operand::from),
        }
    }

    #[inline(never)]
    fn on_arrays(
        &self,
        operator: Operator,
        mut left: Operand,
        right: Operand,
        is_last: bool,
    ) -> Outcome {
        let other = right.elements();
        let (height, width) = common_size([left.elements().size(), other.size()].into_iter());
        // The left side is most often an array made just now, which can take the result.
        if let Operand::Array(array) = &mut left
            && (array.height(), array.width()) == (height, width)
            && let Some((values, other)) = array.as_mut_slice().zip(other.spread(height, width))
        {
            self.spend(values.len() as u64)?;
            // The commonest operators get loops of their own, which need not ask which one it is.
            macro_rules! with_each {
                ($($own:ident),*) => {
                    match operator {
                        $(Operator::$own => {
                            pairwise(values, width, other, |a, b| self.operate(Operator::$own, a, b, is_last))
                        })*
                        _ => pairwise(values, width, other, |a, b| self.operate(operator, a, b, is_last)),
                    }
                };
            }
            with_each!(Add, Multiply, Equal, Greater);
            return Ok(left);
        }
        let left = left.elements();
        if let Some((left, other)) = left.spread(height, width).zip(other.spread(height, width)) {
            let mut values = Vec::with_capacity(self.reserve(height, width)?);
            for row in 0..height {
                let pairs = (0..width).map(|at| (left.get(row, at), other.get(row, at)));
                values.extend(
                    pairs.map(|(left, right)| self.operate(operator, left, right, is_last)),
                );
            }
            return Array::new(width, values).map(Operand::Array);
        }
        self.lift(&[left, other], |row, column| {
            let (left, right) = (left.stretched(row, column), other.stretched(row, column));
            self.operate(operator, left, right, is_last)
        })
    }

    #[inline(always)]
    pub(super) fn operate(
        &self,
        operator: Operator,
        left: &Value,
        right: &Value,
        is_last: bool,
    ) -> Value {
        let term = |value: &Value| match *value {
            Value::Number(number) => Some(number),
            Value::Empty => Some(0.0),
            // In a comparison, a truth value is greater than any number.
            Value::Bool(truth) if !operator.is_comparison() => Some(truth.into()),
            _ => None,
        };
        match (term(left), term(right)) {
            (Some(left), Some(right)) if operator.is_comparison() => {
                Value::Bool(operator.holds(compare_numbers(left, right)))
            }
            (Some(left), Some(right)) if operator != Operator::Join => {
                calculate(operator, left, right, is_last)
            }
            _ => self.operate_on_any(operator, left, right, is_last),
        }
    }

    #[inline(never)]
    fn operate_on_any(
        &self,
        operator: Operator,
        left: &Value,
        right: &Value,
        is_last: bool,
    ) -> Value {
        match (left, right) {
            (Value::Error(error), _) => Value::Error(*error),
            _ if operator == Operator::Join => self.join(left, right).into(),
            (_, Value::Error(error)) if operator.is_comparison() => Value::Error(*error),
            (Value::Text(left), Value::Text(right))
                if matches!(operator, Operator::Equal | Operator::NotEqual) =>
            {
                Value::Bool(equal_text(left, right) == (operator == Operator::Equal))
            }
            _ if operator.is_comparison() => Value::Bool(operator.holds(compare(left, right))),
            _ => match (left.to_number(self.settings()), right.to_number(self.settings())) {
                (Ok(left), Ok(right)) => calculate(operator, left, right, is_last),
                (Err(error), _) | (_, Err(error)) => Value::Error(error),
            },
        }
    }

    fn join(&self, left: &Value, right: &Value) -> Result<String, CellError> {
        let locale = self.settings().locale;
        let texts = [left.to_text(locale)?, right.to_text(locale)?];
        self.spend_on_text(texts[0].len() + texts[1].len())?;
        Ok(texts.concat())
    }

    /// Counts long text as steps, so that an array of it cannot fill the memory.
    pub fn spend_on_text(&self, bytes: usize) -> Result<(), CellError> {
        self.spend(bytes as u64 / 8)
    }
}

#[inline(always)]
fn pairwise(
    left: &mut [Value],
    width: usize,
    right: Spread,
    operate: impl Fn(&Value, &Value) -> Value,
) {
    for (row, values) in left.chunks_mut(width).enumerate() {
        match right.row(row) {
            [only] => {
                for value in values {
                    *value = operate(value, only);
                }
            }
            others => {
                for (value, other) in values.iter_mut().zip(others) {
                    *value = operate(value, other);
                }
            }
        }
    }
}

#[inline(always)]
pub(super) fn calculate(operator: Operator, left: f64, right: f64, is_last: bool) -> Value {
    let sum = |right: f64| if is_last { final_sum(left, right) } else { left + right };
    match operator {
        Operator::Add => sum(right).into(),
        Operator::Subtract => sum(-right).into(),
        Operator::Multiply => (left * right).into(),
        Operator::Divide if right == 0.0 => CellError::Div0.into(),
        Operator::Divide => (left / right).into(),
        _ => power(left, right).into(),
    }
}

/// When a formula ends in an addition whose terms all but cancel, Excel makes it exactly zero.
pub fn final_sum(left: f64, right: f64) -> f64 {
    let sum = left + right;
    if sum.abs() < left.abs() * (4.0 * f64::EPSILON) { 0.0 } else { sum }
}

pub fn power(base: f64, exponent: f64) -> Result<f64, CellError> {
    let root = exponent.recip();
    match base {
        0.0 if exponent == 0.0 => Err(CellError::Num),
        0.0 if exponent < 0.0 => Err(CellError::Div0),
        // Excel takes odd roots of negative numbers: (-8)^(1/3) is -2.
        ..0.0 if exponent.fract() != 0.0 && root.abs() % 2.0 == 1.0 => Ok(-(-base).powf(exponent)),
        _ => Ok(base.powf(exponent)),
    }
}
