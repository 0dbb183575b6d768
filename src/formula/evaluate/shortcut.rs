//! A shortcut for the formulas that a check evaluates thousands of times. Most of them compare,
//! count and choose among numbers, and that needs none of the handling of texts, arrays and
//! errors. On meeting one of those it gives up, and the formula is evaluated in the ordinary way.

use super::conditions::Condition;
use super::plain::Plain;
use crate::base::address::Cell;
use crate::formula::Value;
use crate::formula::memo::is_long;
use crate::formula::operand::Area;
use crate::formula::syntax::{Expr, Operator, Reference, Sheets};

#[derive(Debug)]
pub enum Shortcut {
    Constant(Plain),
    Cell(Reference),
    /// The flag says that the chain is the whole formula.
    Chain(Box<Shortcut>, Box<[(Operator, Shortcut)]>, bool),
    /// The commonest chain: a cell compared with a number.
    AgainstNumber(Operator, Reference, f64),
    /// `=""` or `<>""`
    AgainstEmptyText(Operator, Reference),
    IsBlank(Box<Shortcut>),
    If(Box<[Shortcut; 3]>),
    And(Box<[Shortcut]>),
    Or(Box<[Shortcut]>),
    Not(Box<Shortcut>),
    CountIf(Reference, Box<Shortcut>),
    CountWhere(Box<[Condition]>),
    /// A part that is evaluated in the ordinary way.
    Other(Expr),
}

impl Shortcut {
    /// `None` where it would save nothing.
    pub fn of_formula(expr: &Expr) -> Option<Self> {
        match Self::of(expr) {
            Self::Other(_) => None,
            Self::Chain(first, rest, _) => {
                Some(Self::Chain(first, rest, matches!(expr, Expr::Chain(..))))
            }
            other => Some(other),
        }
    }

    fn of(expr: &Expr) -> Self {
        Self::known(expr).unwrap_or_else(|| Self::Other(expr.clone()))
    }

    pub(super) fn known(expr: &Expr) -> Option<Self> {
        Some(match expr {
            Expr::Constant(value) => Self::Constant(Plain::of(value)?),
            Expr::Reference(_) => Self::Cell(lone_cell(expr)?),
            Expr::Parentheses(inner) => Self::known(inner)?,
            Expr::Chain(first, rest) => Self::of_chain(first, rest)?,
            Expr::Call { function, arguments, .. } => {
                let all = || arguments.iter().map(Self::of).collect();
                match (function.name, &arguments[..]) {
                    ("IF", [condition, then, otherwise]) if !arguments.contains(&Expr::Missing) => {
                        Self::If(
                            [Self::operand(condition)?, Self::of(then), Self::of(otherwise)].into(),
                        )
                    }
                    ("AND", _) => Self::And(all()),
                    ("OR", _) => Self::Or(all()),
                    ("NOT", [inner]) => Self::Not(Self::operand(inner)?.into()),
                    ("ISBLANK", [inner]) => Self::IsBlank(Self::operand(inner)?.into()),
                    ("SUMPRODUCT", [product]) => Self::CountWhere(Condition::all_of(product)?),
                    ("COUNTIF", [Expr::Reference(range), sought])
                        if is_on_one_sheet(range) && is_short(range) =>
                    {
                        Self::CountIf(*range, Self::operand(sought)?.into())
                    }
                    _ => return None,
                }
            }
            _ => return None,
        })
    }

    fn of_chain(first: &Expr, rest: &[(Operator, Expr)]) -> Option<Self> {
        if let [(sign @ (Operator::Equal | Operator::NotEqual), Expr::Constant(Value::Text(text)))] =
            rest
            && let (Some(cell), "") = (lone_cell(first), &**text)
        {
            return Some(Self::AgainstEmptyText(*sign, cell));
        }
        if let [(sign, Expr::Constant(Value::Number(number)))] = rest
            && let (Some(cell), true) = (lone_cell(first), sign.is_comparison())
        {
            return Some(Self::AgainstNumber(*sign, cell, *number));
        }
        if rest.iter().any(|(sign, _)| sign.joins_references() || *sign == Operator::Join) {
            return None;
        }
        let parts = || std::iter::once(first).chain(rest.iter().map(|(_, part)| part));
        let mut parts = parts().map(Self::operand).collect::<Option<Vec<_>>>()?.into_iter();
        let first = parts.next()?.into();
        Some(Self::Chain(first, rest.iter().map(|(sign, _)| *sign).zip(parts).collect(), false))
    }

    /// `None` for a part that is sure not to give a plain value.
    fn operand(expr: &Expr) -> Option<Self> {
        match Self::of(expr) {
            Self::Other(
                Expr::Constant(_) | Expr::Array(_) | Expr::Missing | Expr::Reference(_),
            ) => None,
            other => Some(other),
        }
    }
}

fn lone_cell(expr: &Expr) -> Option<Reference> {
    match expr {
        Expr::Reference(cell) if cell.is_one_cell() && is_on_one_sheet(cell) => Some(*cell),
        _ => None,
    }
}

pub(super) fn is_on_one_sheet(reference: &Reference) -> bool {
    !matches!(reference.sheets, Sheets::Span(..))
}

/// What is asked of a long range is remembered, which is quicker still. A range that grows as it
/// is filled down, or shrinks, may be long in any cell.
pub(super) fn is_short(reference: &Reference) -> bool {
    let is_short_from = |cell| !is_long(Area { sheet: 0, range: reference.range(cell) });
    is_short_from(Cell::new(64, 64)) && is_short_from(Cell::new(1024, 1024))
}
