//! Evaluating by a [`Shortcut`], in values that are only numbers and truths.

use std::cmp::Ordering;

use super::Scope;
use super::arithmetic::calculate;
use super::shortcut::Shortcut;
use crate::base::address::Place;
use crate::formula::Value;
use crate::formula::compare::compare_numbers;
use crate::formula::context::Context;
use crate::formula::functions::conditional::count_matching;
use crate::formula::operand::{Area, Operand};
use crate::formula::syntax::{Expr, Operator, Reference, Sheets};

/// A value that fits in the processor's registers.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Plain {
    Empty,
    False,
    True,
    Number(f64),
}

impl Plain {
    #[inline(always)]
    pub(super) fn of(value: &Value) -> Option<Self> {
        match *value {
            Value::Number(number) => Some(Self::Number(number)),
            Value::Empty => Some(Self::Empty),
            Value::Bool(truth) => Some(truth.into()),
            Value::Text(_) | Value::Error(_) => None,
        }
    }

    #[inline(always)]
    fn value(self) -> Value {
        match self {
            Self::Number(number) => Value::Number(number),
            Self::Empty => Value::Empty,
            truth => Value::Bool(truth == Self::True),
        }
    }

    #[inline(always)]
    pub(super) fn number(self) -> f64 {
        match self {
            Self::Number(number) => number,
            Self::True => 1.0,
            Self::False | Self::Empty => 0.0,
        }
    }

    #[inline(always)]
    pub(super) fn is_truth(self) -> bool {
        matches!(self, Self::True | Self::False)
    }
}

impl From<bool> for Plain {
    #[inline(always)]
    fn from(truth: bool) -> Self {
        if truth { Self::True } else { Self::False }
    }
}

impl Context<'_> {
    /// What [`Context::evaluate_whole`] gives, but that a lone cell may be read at once.
    #[inline(always)]
    pub fn evaluate_by(&self, shortcut: Option<&Shortcut>, expr: &Expr, scope: Scope) -> Operand {
        if let Some(shortcut) = shortcut {
            if let Some(result) = self.take(shortcut, scope) {
                return result;
            }
            self.forget_draws();
        }
        self.evaluate_whole(expr, scope)
    }

    #[inline(always)]
    fn take(&self, mut shortcut: &Shortcut, scope: Scope) -> Option<Operand> {
        while let Shortcut::If(parts) = shortcut {
            shortcut = self.branch(parts, scope)?;
        }
        match shortcut {
            Shortcut::Other(expr) => Some(self.evaluate(expr, scope)),
            Shortcut::Cell(cell) => self.value_in(cell).cloned().map(Operand::Value),
            _ => self.plain(shortcut, scope).map(|plain| Operand::Value(plain.value())),
        }
    }

    #[inline(always)]
    pub fn plain(&self, shortcut: &Shortcut, scope: Scope) -> Option<Plain> {
        match shortcut {
            Shortcut::Constant(plain) => Some(*plain),
            Shortcut::Cell(cell) => self.plain_in(cell),
            Shortcut::AgainstNumber(operator, cell, number) => {
                self.against_number(*operator, cell, *number)
            }
            Shortcut::AgainstEmptyText(operator, cell) => self.against_empty_text(*operator, cell),
            Shortcut::Chain(first, rest, is_whole) => {
                self.plain_chain(first, rest, *is_whole, scope)
            }
            Shortcut::CountIf(range, sought) => self.count_if(range, sought, scope),
            // Named one by one, so that a new kind cannot be handed back and forth for ever.
            Shortcut::IsBlank(_)
            | Shortcut::If(_)
            | Shortcut::And(_)
            | Shortcut::Or(_)
            | Shortcut::Not(_)
            | Shortcut::CountWhere(_)
            | Shortcut::Other(_) => self.work_out(shortcut, scope),
        }
    }

    #[inline(never)]
    fn work_out(&self, shortcut: &Shortcut, scope: Scope) -> Option<Plain> {
        self.spend(1).ok()?;
        match shortcut {
            Shortcut::IsBlank(inner) => Some((self.plain(inner, scope)? == Plain::Empty).into()),
            Shortcut::If(parts) => self.plain(self.branch(parts, scope)?, scope),
            Shortcut::And(parts) => Some((self.count_true(parts, scope)? == parts.len()).into()),
            Shortcut::Or(parts) => Some((self.count_true(parts, scope)? > 0).into()),
            Shortcut::Not(inner) => Some((self.plain(inner, scope)?.number() == 0.0).into()),
            Shortcut::CountWhere(conditions) => self.count_where(conditions),
            Shortcut::Other(expr) => self.plain_of(expr, scope),
            _ => self.plain(shortcut, scope),
        }
    }

    #[inline(never)]
    fn plain_in(&self, cell: &Reference) -> Option<Plain> {
        Plain::of(self.value_in(cell)?)
    }

    #[inline(never)]
    fn against_number(&self, operator: Operator, cell: &Reference, number: f64) -> Option<Plain> {
        self.spend(2).ok()?;
        let order = match self.value_in(cell)? {
            Value::Number(own) => compare_numbers(*own, number),
            Value::Empty => compare_numbers(0.0, number),
            Value::Text(_) | Value::Bool(_) => Ordering::Greater,
            Value::Error(_) => return None,
        };
        Some(operator.holds(order).into())
    }

    #[inline(never)]
    fn against_empty_text(&self, operator: Operator, cell: &Reference) -> Option<Plain> {
        self.spend(1).ok()?;
        let is_equal = match self.value_in(cell)? {
            Value::Empty => true,
            Value::Number(_) | Value::Bool(_) => false,
            Value::Text(text) => text.is_empty(),
            Value::Error(_) => return None,
        };
        Some((is_equal == (operator == Operator::Equal)).into())
    }

    #[inline(never)]
    fn plain_chain(
        &self,
        first: &Shortcut,
        rest: &[(Operator, Shortcut)],
        is_whole: bool,
        scope: Scope,
    ) -> Option<Plain> {
        self.spend(1 + rest.len() as u64).ok()?;
        let mut left = self.plain(first, scope)?;
        for (index, (operator, right)) in rest.iter().enumerate() {
            let is_last = is_whole && index + 1 == rest.len();
            left = operate(*operator, left, self.plain(right, scope)?, is_last)?;
        }
        Some(left)
    }

    #[inline(always)]
    fn branch<'s>(&self, parts: &'s [Shortcut; 3], scope: Scope) -> Option<&'s Shortcut> {
        Some(&parts[if self.plain(&parts[0], scope)?.number() != 0.0 { 1 } else { 2 }])
    }

    #[inline(never)]
    fn count_true(&self, parts: &[Shortcut], scope: Scope) -> Option<usize> {
        self.spend(parts.len() as u64).ok()?;
        let mut count = 0;
        for part in parts {
            // An empty cell is passed over, but an empty value is false.
            let plain = self.plain(part, scope).filter(|plain| *plain != Plain::Empty)?;
            count += usize::from(plain.number() != 0.0);
        }
        Some(count)
    }

    #[inline(never)]
    fn count_if(&self, range: &Reference, sought: &Shortcut, scope: Scope) -> Option<Plain> {
        self.spend(1).ok()?;
        let sought = self.plain(sought, scope)?;
        let cells = self.read(self.area_of(range)).ok()?;
        let of_number = (!sought.is_truth()).then(|| cells.count_equal(sought.number())).flatten();
        let count = match of_number {
            Some(counts) => counts.equal,
            None => count_matching(cells, &sought.value(), self.settings()),
        };
        Some(Plain::Number(count as f64))
    }

    #[inline(never)]
    fn plain_of(&self, expr: &Expr, scope: Scope) -> Option<Plain> {
        match &self.evaluate(expr, scope) {
            Operand::Value(value) => Plain::of(value),
            Operand::Area(area) if area.is_one_cell() => Plain::of(self.cell(area.first()).ok()?),
            _ => None,
        }
    }

    #[inline(always)]
    fn value_in(&self, cell: &Reference) -> Option<&Value> {
        let origin = self.origin_of(cell);
        self.cell(Place::new(sheet_of(cell, origin.sheet), cell.cell(origin.cell))).ok()
    }

    #[inline(always)]
    pub(super) fn area_of(&self, reference: &Reference) -> Area {
        let (own, range) = self.locate(reference);
        Area { sheet: sheet_of(reference, own), range }
    }
}

/// No shortcut holds a reference to several sheets.
#[inline(always)]
fn sheet_of(reference: &Reference, own: usize) -> usize {
    if let Sheets::One(sheet) = reference.sheets { sheet } else { own }
}

#[inline(always)]
pub(super) fn operate(
    operator: Operator,
    left: Plain,
    right: Plain,
    is_last: bool,
) -> Option<Plain> {
    if !operator.is_comparison() {
        return Plain::of(&calculate(operator, left.number(), right.number(), is_last));
    }
    let order = match left.is_truth() || right.is_truth() {
        true => crate::formula::compare(&left.value(), &right.value()),
        false => compare_numbers(left.number(), right.number()),
    };
    Some(operator.holds(order).into())
}
