//! From a tree to a value.

mod arithmetic;
mod conditions;
mod invoke;
mod lambda;
mod operators;
mod plain;
mod shape;
mod shortcut;

use std::sync::Arc;

pub use arithmetic::{final_sum, power};
pub use lambda::{Lambda, Locals};
pub use plain::Plain;
pub use shortcut::Shortcut;

use super::context::Context;
use super::operand::{Area, Operand, Outcome};
use super::syntax::{Expr, Reference, Sheets};
use super::{CellError, Value, limits};
use crate::base::address::Place;

/// How the place where an expression stands bears on it.
#[derive(Clone, Copy)]
pub struct Scope<'a> {
    /// Whether a range that stands for one value is read as an array, or else intersected.
    pub in_array: bool,
    pub locals: Option<&'a Arc<Locals>>,
}

impl Scope<'_> {
    pub const PLAIN: Self = Self { in_array: false, locals: None };
    pub const ARRAY: Self = Self { in_array: true, locals: None };

    pub fn as_array(self) -> Self {
        Self { in_array: true, ..self }
    }
}

impl Context<'_> {
    /// Evaluates a whole formula, whose last operation Excel treats a little differently.
    pub fn evaluate_whole(&self, expr: &Expr, scope: Scope) -> Operand {
        match expr {
            Expr::Chain(first, rest) => self.chain(first, rest, scope, true),
            _ => self.evaluate(expr, scope),
        }
    }

    pub fn evaluate(&self, expr: &Expr, scope: Scope) -> Operand {
        let depth = self.depth.get();
        if depth >= limits::EVALUATION_DEPTH {
            return self.too_deep().into();
        }
        self.depth.set(depth + 1);
        let outcome = self.spend(1).and_then(|()| self.outcome(expr, scope));
        self.depth.set(depth);
        outcome.unwrap_or_else(Operand::from)
    }

    /// Evaluates to a value or an array, as an operator wants it.
    #[inline]
    pub fn evaluate_values(&self, expr: &Expr, scope: Scope) -> Operand {
        match self.at_hand(expr) {
            Some(value) => Operand::Value(value.clone()),
            None => self.values(self.evaluate(expr, scope), scope.in_array),
        }
    }

    /// The value of a constant or of one cell. Most operands are these, and they need no copy.
    #[inline(always)]
    fn at_hand<'b>(&'b self, expr: &'b Expr) -> Option<&'b Value> {
        match expr {
            Expr::Constant(value) => self.spend(1).ok().map(|()| value),
            Expr::Reference(reference) if reference.is_one_cell() => {
                let (own, range) = self.locate(reference);
                let sheet = match reference.sheets {
                    Sheets::Own => own,
                    Sheets::One(sheet) => sheet,
                    Sheets::Span(..) => return None,
                };
                self.spend(1).and_then(|()| self.cell(Place::new(sheet, range.first))).ok()
            }
            _ => None,
        }
    }

    fn outcome(&self, expr: &Expr, scope: Scope) -> Outcome {
        match expr {
            Expr::Constant(value) => Ok(Operand::Value(value.clone())),
            Expr::Array(array) => Ok(Operand::Array(array.clone())),
            Expr::Missing => Ok(Operand::Missing),
            Expr::Reference(reference) => Ok(self.reference(reference)),
            Expr::Table(reference) => reference.area(self.at().cell.row).map(Operand::Area),
            // Excel works a name out as an array formula, wherever it is used.
            Expr::Name(index, _) => match self.book.catalog.names.get(*index) {
                Some(name) => Ok(self.evaluate(&name.expr, Scope::ARRAY)),
                None => Err(CellError::Name),
            },
            Expr::UndefinedName(_) | Expr::OptionalParameter(_) => Err(CellError::Name),
            Expr::Local(name) => Locals::find(scope.locals, name).cloned().ok_or(CellError::Name),
            Expr::FunctionName(function) => Ok(Operand::Lambda(Arc::new(Lambda::Named(function)))),
            Expr::Parentheses(inner) => Ok(self.evaluate(inner, scope)),
            Expr::Unary(operator, inner) => self.unary(*operator, inner, scope),
            Expr::Chain(first, rest) => Ok(self.chain(first, rest, scope, false)),
            Expr::Call { function, arguments, site } => {
                self.call(function, arguments, *site, scope)
            }
            Expr::Apply(callee, arguments) => self.call_lambda(callee, arguments, scope),
            Expr::UnknownCall(name, _) => Err(self.unknown_function(name)),
            Expr::External(_) => Err(self.refuse(msg!("engine-external"))),
            Expr::Unreadable { cause, .. } => Err(self.refuse((**cause).clone())),
        }
    }

    #[inline(always)]
    fn reference(&self, reference: &Reference) -> Operand {
        let (own, range) = self.locate(reference);
        match reference.sheets {
            Sheets::Own => Operand::Area(Area { sheet: own, range }),
            Sheets::One(sheet) => Operand::Area(Area { sheet, range }),
            Sheets::Span(first, last) => {
                Operand::Areas((first..=last).map(|sheet| Area { sheet, range }).collect())
            }
        }
    }

    #[cold]
    fn unknown_function(&self, name: &str) -> CellError {
        self.refuse(msg!("engine-function", name = name))
    }

    #[cold]
    fn too_deep(&self) -> CellError {
        let limit = limits::EVALUATION_DEPTH;
        self.refuse(msg!("engine-name-depth", limit = limit))
    }
}
