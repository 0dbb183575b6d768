//! Games find a cell's row, column and box from `ROW()` and `COLUMN()`, and no move changes those.
//! Such parts of a formula are worked out once for its cell, and not after every edit.

use std::sync::Arc;

use crate::formula::book::{Kind, Node};
use crate::formula::catalog::Catalog;
use crate::formula::context::{Context, Progress};
use crate::formula::evaluate::Scope;
use crate::formula::functions::{Body, Class};
use crate::formula::operand::{Area, Operand};
use crate::formula::syntax::{Expr, Unary};
use crate::formula::{Book, Budget};

/// For a whole book. It bounds the memory too, since each element of an array takes a step.
const MAX_STEPS: u64 = 300_000;
/// What is applied to the numbers of rows and columns. Each goes by its arguments alone.
const PURE: [&str; 9] =
    ["ABS", "ADDRESS", "CEILING", "FLOOR", "INT", "MOD", "QUOTIENT", "ROUNDUP", "TRUNC"];

pub struct Folder {
    /// It has no cells, and lends only its settings and its budget.
    book: Book,
    progress: Progress,
}

impl Folder {
    pub fn new(catalog: &Arc<Catalog>) -> Self {
        let mut book = Book::new(catalog.clone(), Vec::new(), Vec::new(), Vec::new());
        book.set_budget(Budget::new(MAX_STEPS));
        Self { book, progress: Progress::default() }
    }

    /// The node's formula with its fixed parts as constants. `None` for an array formula, and past
    /// the limit on steps.
    pub fn fold(&self, node: &Node) -> Option<Expr> {
        (node.kind == Kind::Plain && self.book.budget().spent().is_none())
            .then(|| self.inside(node.formula.expr(), node.area, Scope::PLAIN))
    }

    fn folded(&self, expr: &Expr, home: Area, scope: Scope) -> Expr {
        if is_fixed(expr) {
            let context = Context::new(&self.book, &self.progress, home);
            match (context.evaluate(expr, scope), context.finish().0) {
                (Operand::Value(value), None) => return Expr::Constant(value),
                (Operand::Array(array), None) => return Expr::Array(array),
                _ => return expr.clone(),
            }
        }
        self.inside(expr, home, scope)
    }

    /// Goes only where the scope is known, because `ROW(A1:A9)` is an array in some places alone.
    fn inside(&self, expr: &Expr, home: Area, scope: Scope) -> Expr {
        let folded = |inner: &Expr| self.folded(inner, home, scope);
        match expr {
            Expr::Call { function, arguments, site } => {
                let arguments =
                    arguments.iter().enumerate().map(|(index, it)| match function.body {
                        Body::Eager(_) if function.class(index) == Class::Matrix => {
                            self.folded(it, home, scope.as_array())
                        }
                        Body::Lazy(_) if function.name != "IF" => it.clone(),
                        _ => folded(it),
                    });
                Expr::Call { function, arguments: arguments.collect(), site: *site }
            }
            _ => expr.with_operands(folded).unwrap_or_else(|| expr.clone()),
        }
    }
}

pub fn is_line_number(expr: &Expr) -> bool {
    matches!(expr, Expr::Call { function, arguments, .. }
        if matches!(function.name, "ROW" | "COLUMN")
            && matches!(arguments[..], [] | [Expr::Reference(_)]))
}

fn is_fixed(expr: &Expr) -> bool {
    match expr {
        Expr::Constant(_) | Expr::Array(_) => true,
        Expr::Parentheses(inner) | Expr::Unary(Unary::Plus | Unary::Minus, inner) => {
            is_fixed(inner)
        }
        Expr::Chain(first, rest) => {
            is_fixed(first)
                && rest.iter().all(|(sign, it)| !sign.joins_references() && is_fixed(it))
        }
        Expr::Call { function, arguments, .. } if PURE.contains(&function.name) => {
            arguments.iter().all(is_fixed)
        }
        _ => is_line_number(expr),
    }
}
