//! `SUMPRODUCT(--(A1:A9=B1))` and `SUMPRODUCT((A1:A9=B1)*(C1:C9>0))` only count where conditions
//! hold. Over a short range the [shortcut](super::shortcut) does that with a bit for each cell.

use super::Scope;
use super::plain::{Plain, operate};
use super::shortcut::{Shortcut, is_on_one_sheet, is_short};
use crate::formula::Value;
use crate::formula::block::Counts;
use crate::formula::compare::compare_numbers;
use crate::formula::context::Context;
use crate::formula::syntax::{Expr, Operator, Reference, Unary};

#[derive(Debug)]
pub enum Condition {
    /// Each cell of a range beside one value.
    Compare(Reference, Operator, Shortcut),
    Constant(Mask),
}

/// Where a condition holds, in reading order.
#[derive(Debug, Clone, Copy)]
pub struct Mask {
    size: (usize, usize),
    bits: u128,
}

impl Condition {
    /// `None` unless the argument multiplies conditions, or makes numbers of one.
    pub fn all_of(argument: &Expr) -> Option<Box<[Self]>> {
        match bare(argument) {
            Expr::Chain(first, rest) if rest.iter().all(|it| it.0 == Operator::Multiply) => {
                let mut all = vec![Self::of(first)?];
                for (_, factor) in rest {
                    all.push(Self::of(factor)?);
                }
                Some(all.into())
            }
            signed @ Expr::Unary(..) => Some([Self::of(signed)?].into()),
            _ => None,
        }
    }

    fn of(expr: &Expr) -> Option<Self> {
        match bare(expr) {
            Expr::Unary(Unary::Minus, negated) => match bare(negated) {
                Expr::Unary(Unary::Minus, inner) => Self::of(inner),
                _ => None,
            },
            Expr::Chain(left, rest) => {
                let (Expr::Reference(range), [(operator, right)]) = (&**left, &rest[..]) else {
                    return None;
                };
                let right = Shortcut::known(right)?;
                let is_lone = matches!(right, Shortcut::Cell(_) | Shortcut::Constant(_));
                (is_lone && operator.is_comparison() && is_on_one_sheet(range) && is_short(range))
                    .then_some(Self::Compare(*range, *operator, right))
            }
            Expr::Array(array) => {
                let mut bits = 0;
                for (index, value) in (0..).zip(array.as_slice()?) {
                    let Value::Bool(holds) = value else { return None };
                    bits |= u128::from(*holds).checked_shl(index)?;
                }
                Some(Self::Constant(Mask { size: array.block().size(), bits }))
            }
            _ => None,
        }
    }
}

fn bare(mut expr: &Expr) -> &Expr {
    while let Expr::Parentheses(inner) = expr {
        expr = inner;
    }
    expr
}

impl Context<'_> {
    #[inline(never)]
    pub(super) fn count_where(&self, conditions: &[Condition]) -> Option<Plain> {
        if let [Condition::Compare(range, Operator::Equal, right)] = conditions
            && let Some(count) = self.count_equal(range, right)
        {
            return Some(Plain::Number(count as f64));
        }
        let (first, rest) = conditions.split_first()?;
        let mut all = self.mask(first)?;
        for condition in rest {
            all.bits &= self.mask(condition).filter(|mask| mask.size == all.size)?.bits;
        }
        Some(Plain::Number(all.bits.count_ones().into()))
    }

    fn count_equal(&self, range: &Reference, right: &Shortcut) -> Option<u64> {
        let sought = self.plain(right, Scope::ARRAY).filter(|it| !it.is_truth())?.number();
        let cells = self.read(self.area_of(range)).ok()?;
        let Counts { numbers, equal } = cells.count_equal(sought)?;
        Some(equal + if sought == 0.0 { cells.cell_count() - numbers } else { 0 })
    }

    fn mask(&self, condition: &Condition) -> Option<Mask> {
        let (range, operator, right) = match condition {
            Condition::Constant(mask) => return Some(*mask),
            Condition::Compare(range, operator, right) => (range, *operator, right),
        };
        let cells = self.read(self.area_of(range)).ok()?;
        let spare = u64::from(u128::BITS).checked_sub(cells.cell_count())?;
        let right = self.plain(right, Scope::ARRAY)?;
        let holds = |left| operate(operator, left, right, false) == Some(Plain::True);
        let (if_empty, mut unlike_empty, mut is_plain) = (holds(Plain::Empty), 0_u128, true);
        let number = (!right.is_truth()).then(|| right.number());
        cells.visit_used(
            #[inline(always)]
            |row, column, value| {
                let holds = match (value, number) {
                    (Value::Number(left), Some(right)) => {
                        operator.holds(compare_numbers(*left, right))
                    }
                    _ => Plain::of(value).map(holds).unwrap_or_else(|| {
                        is_plain = false;
                        false
                    }),
                };
                if holds != if_empty {
                    unlike_empty |= 1 << (row * cells.width() + column);
                }
            },
        );
        let bits = if if_empty { (u128::MAX >> spare) ^ unlike_empty } else { unlike_empty };
        is_plain.then_some(Mask { size: cells.size(), bits })
    }
}
