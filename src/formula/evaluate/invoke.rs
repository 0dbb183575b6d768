//! Calling a function: each argument is shaped by its parameter's class, and the function is
//! lifted over the arrays that stand where it takes one value.

use std::sync::Arc;

use smallvec::SmallVec;

use super::Scope;
use super::shape::common_size;
use crate::formula::call::Call;
use crate::formula::context::Context;
use crate::formula::functions::{Body, Class, Function};
use crate::formula::operand::{Array, Operand, Outcome};
use crate::formula::syntax::Expr;
use crate::formula::{CellError, Value};

/// Few calls have more arguments than this holds without the heap.
type Arguments = SmallVec<[Operand; 4]>;

impl Context<'_> {
    pub(super) fn call(
        &self,
        function: &Function,
        arguments: &Arc<[Expr]>,
        site: u32,
        scope: Scope,
    ) -> Outcome {
        if let Body::Lazy(body) = function.body {
            return body(self, arguments, scope);
        }
        let mut operands = Arguments::new();
        for (index, argument) in arguments.iter().enumerate() {
            operands.push(match (function.class(index), argument) {
                (Class::Single, _) => self.evaluate_values(argument, scope),
                (Class::Whole | Class::Matrix | Class::Cells, Expr::Reference(reference)) => {
                    self.spend(1).map(|()| self.reference(reference))?
                }
                (class, _) => {
                    let scope = if class == Class::Matrix { scope.as_array() } else { scope };
                    self.shaped(self.evaluate(argument, scope), class, scope.in_array)
                }
            });
        }
        invoke(
            function,
            Call { context: self, arguments: &operands, in_array: scope.in_array, site },
        )
    }

    /// Calls a function on operands that are evaluated already.
    pub fn call_with(&self, function: &Function, operands: Vec<Operand>) -> Outcome {
        if !function.arity.contains(&operands.len()) {
            return Err(CellError::Value);
        }
        let shaped = |(index, operand)| self.shaped(operand, function.class(index), true);
        let arguments: Vec<_> = operands.into_iter().enumerate().map(shaped).collect();
        invoke(function, Call { context: self, arguments: &arguments, in_array: true, site: 0 })
    }

    #[inline]
    fn shaped(&self, operand: Operand, class: Class, in_array: bool) -> Operand {
        match (class, &operand) {
            (Class::OneCell, Operand::Area(area)) if !area.is_one_cell() => CellError::Value.into(),
            (Class::Single | Class::OneCell, _)
            | (Class::Whole | Class::Matrix, Operand::References(..)) => {
                self.values(operand, in_array)
            }
            _ => operand,
        }
    }
}

fn invoke(function: &Function, call: Call) -> Outcome {
    let Body::Eager(body) = function.body else {
        return Err(call.refuse(msg!("engine-by-name", name = function.name)));
    };
    call.spend(1)?;
    let mut lifted = (0..call.count()).filter(|&index| match call.operand(index) {
        Operand::Array(_) => matches!(function.class(index), Class::Single | Class::OneCell),
        other => matches!(other, Operand::References(..)),
    });
    match lifted.next() {
        None if call.has_long_range() => call.remembered(function, || call_once(body, &call)),
        None => call_once(body, &call),
        Some(first) => {
            let lifted: SmallVec<[usize; 4]> = std::iter::once(first).chain(lifted).collect();
            call_for_each(function, body, call, &lifted)
        }
    }
}

#[inline]
fn call_once(body: fn(&Call) -> Outcome, call: &Call) -> Outcome {
    let result = body(call)?;
    if let Operand::Value(Value::Text(text)) = &result {
        call.context.spend_on_text(text.len())?;
    }
    Ok(result)
}

/// Calls the function once for each element of the `lifted` arguments.
#[inline(never)]
fn call_for_each(
    function: &Function,
    body: fn(&Call) -> Outcome,
    call: Call,
    lifted: &[usize],
) -> Outcome {
    let context = call.context;
    let mut arguments = Arguments::from(call.arguments);
    let mut result_at = |row: usize, column: usize| {
        context.spend(arguments.len() as u64)?;
        for &index in lifted {
            arguments[index] = element(call.operand(index), row, column);
        }
        call_once(body, &Call { arguments: &arguments, ..call })
    };
    let operands = || lifted.iter().map(|&index| call.operand(index));
    let is_ordinary = !function.is_volatile && !function.reaches_out;
    if is_ordinary && operands().all(|operand| matches!(operand, Operand::Array(_))) {
        let blocks: SmallVec<[_; 4]> = operands().map(Operand::elements).collect();
        return context.lift(&blocks, |row, column| {
            result_at(row, column).map(|result| context.top_left(result)).into()
        });
    }

    let (height, width) = common_size(operands().map(size));
    let cells = context.reserve(height, width)?;
    let results: Vec<Outcome> = (0..cells).map(|at| result_at(at / width, at % width)).collect();
    if results.iter().any(|result| matches!(result, Ok(Operand::Area(_)))) {
        let areas = results.into_iter().map(|result| match result? {
            Operand::Area(area) => Ok(area),
            _ => Err(CellError::Value),
        });
        return Ok(Operand::References(width, areas.collect()));
    }
    let values = results.into_iter().map(|result| result.map(|it| context.top_left(it)).into());
    Array::new(width, values.collect()).map(Operand::Array)
}

fn size(operand: &Operand) -> (usize, usize) {
    match operand {
        Operand::References(width, areas) => (areas.len() / width, *width),
        _ => operand.elements().size(),
    }
}

fn element(operand: &Operand, row: usize, column: usize) -> Operand {
    let Operand::References(_, areas) = operand else {
        return operand.elements().stretched(row, column).clone().into();
    };
    let (height, width) = size(operand);
    let (row, column) = (if height == 1 { 0 } else { row }, if width == 1 { 0 } else { column });
    let area = areas.get(row * width + column).filter(|_| column < width);
    area.map_or(Err(CellError::NA), |area| *area).map_or_else(Operand::from, Operand::Area)
}
