//! Only the top left value of a rule counts. Learners often write a whole column into a rule, and
//! working that out in full for each cell would cost the square of the rows.

use super::functions::Class;
use super::syntax::{Expr, Operator, Unary};

/// The same top left value, from the first cell of each range that is taken value by value. `None`
/// if there is no such range.
pub fn narrowed(expr: &Expr) -> Option<Expr> {
    let or_same = |expr: &Expr| narrowed(expr).unwrap_or_else(|| expr.clone());
    if !can_narrow(expr) {
        return None;
    }
    Some(match expr {
        Expr::Reference(range) => Expr::Reference(range.corner()?),
        Expr::Call { function, arguments, site } => {
            let arguments = arguments.iter().enumerate().map(|(index, it)| {
                if function.class(index) == Class::Single { or_same(it) } else { it.clone() }
            });
            Expr::Call { function, arguments: arguments.collect(), site: *site }
        }
        _ => expr.with_operands(or_same)?,
    })
}

fn can_narrow(expr: &Expr) -> bool {
    use Operator::{Intersection, Range, Union};
    match expr {
        Expr::Reference(range) => range.corner().is_some(),
        Expr::Parentheses(inner)
        | Expr::Unary(Unary::Plus | Unary::Minus | Unary::Percent, inner) => can_narrow(inner),
        Expr::Chain(first, rest) => {
            rest.iter().all(|(sign, _)| !matches!(sign, Union | Intersection | Range))
                && (can_narrow(first) || rest.iter().any(|(_, it)| can_narrow(it)))
        }
        Expr::Call { function, arguments, .. } if !function.reaches_out => {
            (arguments.iter().enumerate())
                .any(|(index, it)| function.class(index) == Class::Single && can_narrow(it))
        }
        _ => false,
    }
}
