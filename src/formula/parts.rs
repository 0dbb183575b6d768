//! The outermost step of a formula, for code that puts formulas into words.

use super::syntax::{Expr, Unary};
use super::{Formula, Value};

pub enum Part {
    Constant(Value),
    /// A reference, a name or a column of a table.
    Reference,
    Call(&'static str, Vec<Formula>),
    /// Applied from left to right.
    Operators(Formula, Vec<(&'static str, Formula)>),
    Parentheses(Formula),
    Negative(Formula),
    Percent(Formula),
    /// An argument that is left out.
    Missing,
    Other,
}

impl Formula {
    pub fn part(&self) -> Part {
        let inner = |expr: &Expr| Formula::new(expr.clone());
        match self.expr() {
            Expr::Constant(value) => Part::Constant(value.clone()),
            Expr::Reference(_) | Expr::Table(_) | Expr::Name(..) => Part::Reference,
            Expr::Call { function, arguments, .. } => {
                Part::Call(function.name, arguments.iter().map(inner).collect())
            }
            Expr::Chain(first, rest) => {
                let rest =
                    rest.iter().map(|(operator, operand)| (operator.symbol(), inner(operand)));
                Part::Operators(inner(first), rest.collect())
            }
            Expr::Parentheses(expr) => Part::Parentheses(inner(expr)),
            Expr::Unary(Unary::Minus, expr) => Part::Negative(inner(expr)),
            Expr::Unary(Unary::Percent, expr) => Part::Percent(inner(expr)),
            Expr::Unary(_, expr) => inner(expr).part(),
            Expr::Missing => Part::Missing,
            _ => Part::Other,
        }
    }
}
