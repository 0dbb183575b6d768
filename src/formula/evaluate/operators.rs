//! Unary operators, chains of binary ones, and the operators on references.

use super::Scope;
use crate::formula::context::Context;
use crate::formula::operand::{Area, Operand, Outcome};
use crate::formula::syntax::{Expr, Operator, Unary};
use crate::formula::{CellError, Value, book};

impl Context<'_> {
    pub(super) fn unary(&self, operator: Unary, inner: &Expr, scope: Scope) -> Outcome {
        let arithmetic = |rule: fn(f64) -> f64| {
            let operand = self.evaluate_values(inner, scope);
            self.map(operand, |value| value.to_number(self.settings()).map(rule).into())
        };
        match operator {
            Unary::Plus => Ok(self.evaluate_values(inner, scope)),
            Unary::Minus => arithmetic(|number| -number),
            Unary::Percent => arithmetic(|number| number / 100.0),
            Unary::Single => match self.evaluate(inner, scope) {
                Operand::Area(area) => Ok(Operand::Area(self.in_line(area)?.into())),
                other => Ok(self.top_left(other).into()),
            },
            Unary::Spill => self.spilled_from(&self.evaluate(inner, scope)),
        }
    }

    fn spilled_from(&self, anchor: &Operand) -> Outcome {
        let &[anchor] = areas(anchor)? else { return Err(CellError::Ref) };
        // The size of the spill is known only once its formula is calculated.
        self.cell(anchor.first())?;
        let id = self.book.slot(anchor.first()).and_then(|slot| slot.node).ok_or(CellError::Ref)?;
        let node = self.book.node(id);
        if !anchor.is_one_cell() || node.place() != anchor.first() {
            return Err(CellError::Ref);
        }
        let range = match node.kind {
            book::Kind::Spill => self.book.extent(id).ok_or(CellError::Ref)?,
            _ => node.area.range,
        };
        Ok(Area { range, ..anchor }.into())
    }

    /// `is_whole` says that the chain is the whole formula.
    pub(super) fn chain(
        &self,
        first: &Expr,
        rest: &[(Operator, Expr)],
        scope: Scope,
        is_whole: bool,
    ) -> Operand {
        if let [(operator, right)] = rest
            && !operator.joins_references()
            && let Some(left) = self.at_hand(first)
        {
            return match self.at_hand(right) {
                Some(right) => self.operate(*operator, left, right, is_whole).into(),
                None => {
                    let right = self.evaluate_values(right, scope);
                    self.binary(*operator, left.clone().into(), right, is_whole)
                }
            };
        }
        let mut left = self.evaluate(first, scope);
        for (index, (operator, right)) in rest.iter().enumerate() {
            left = if operator.joins_references() {
                let right = self.evaluate(right, scope);
                self.combine(*operator, &left, &right).unwrap_or_else(Operand::from)
            } else {
                let left = self.values(left, scope.in_array);
                let right = self.evaluate_values(right, scope);
                self.binary(*operator, left, right, is_whole && index + 1 == rest.len())
            };
        }
        left
    }

    fn combine(&self, operator: Operator, left: &Operand, right: &Operand) -> Outcome {
        let (left, right) = (areas(left)?, areas(right)?);
        self.spend((left.len() as u64).saturating_mul(right.len() as u64))?;
        let all = || left.iter().chain(right).copied();
        if all().any(|area| area.sheet != left[0].sheet) {
            return Err(CellError::Value);
        }
        let combined: Vec<Area> = match operator {
            Operator::Range => {
                let range = all().fold(left[0].range, |hull, area| hull.hull(area.range));
                return Ok(self.reach(Area { range, ..left[0] }).into());
            }
            Operator::Union => all().collect(),
            _ => (left.iter())
                .flat_map(|one| right.iter().filter_map(|other| one.intersection(*other)))
                .collect(),
        };
        self.reserve(combined.len(), 1)?;
        match combined[..] {
            [] => Err(CellError::Null),
            [area] => Ok(area.into()),
            _ => Ok(Operand::Areas(combined.into())),
        }
    }
}

fn areas(operand: &Operand) -> Result<&[Area], CellError> {
    match operand {
        Operand::Area(area) => Ok(std::slice::from_ref(area)),
        Operand::Areas(areas) => Ok(areas),
        Operand::Value(Value::Error(error)) => Err(*error),
        _ => Err(CellError::Value),
    }
}
