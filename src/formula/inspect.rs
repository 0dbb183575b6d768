//! Questions about a formula that change nothing: rules, lists, links, and what it mentions.

use super::catalog::areas_named;
use super::context::{Context, Halt, Progress};
use super::evaluate::{Plain, Scope, Shortcut};
use super::operand::Operand;
use super::syntax::{Expr, Formula, Spelling, Unary};
use super::{Book, Unsupported, Value};
use crate::base::address::{Place, Range};

/// Rules for many cells of one state. What they ask of a long range is worked out once.
pub struct Questions<'a> {
    book: &'a Book,
    progress: Progress,
}

impl Questions<'_> {
    /// As [`Book::evaluate`].
    pub fn evaluate(&self, formula: &Formula, at: Place) -> Result<Value, Unsupported> {
        self.book.ask_with(&self.progress, at, |context| top_left(context, formula))
    }

    /// Whether a formatting rule holds, and whether that is so in every cell of the sheet.
    pub fn holds(&self, rule: &Formula, at: Place) -> Result<(bool, bool), Unsupported> {
        self.book.ask_with(&self.progress, at, |context| {
            let holds = holds_by_shortcut(context, rule)
                .unwrap_or_else(|| top_left(context, rule).truth() == Some(true));
            (holds, !context.is_tied_to_home.get())
        })
    }
}

/// What starting on a question costs, in steps.
const STEPS_TO_ASK: u64 = 8;

impl Book {
    /// Evaluates a formatting or validation rule: as an array formula, to its top left value.
    pub fn evaluate(&self, formula: &Formula, at: Place) -> Result<Value, Unsupported> {
        self.ask_with(&Progress::default(), at, |context| {
            context.top_left(context.evaluate_by(formula.shortcut(), formula.expr(), Scope::ARRAY))
        })
    }

    pub fn questions(&self) -> Questions<'_> {
        Questions { book: self, progress: Progress { is_in_turn: true, ..Progress::default() } }
    }

    /// The entries of a list's source, without its empty cells.
    pub fn evaluate_list(&self, formula: &Formula, at: Place) -> Result<Vec<Value>, Unsupported> {
        self.ask(formula, at, |context, result| match context.block(&result) {
            Ok(block) => block.used().map(|(_, _, value)| value.clone()).collect(),
            Err(error) => vec![error.into()],
        })
    }

    /// The sheet and the cells that the formula refers to, if it gives one reference.
    pub fn evaluate_reference(&self, formula: &Formula, at: Place) -> Option<(usize, Range)> {
        match self.ask(formula, at, |_, result| result) {
            Ok(Operand::Area(area)) => Some((area.sheet, area.range)),
            _ => None,
        }
    }

    /// The address that `HYPERLINK` gives in this cell's formula.
    pub fn link_target(&self, place: Place) -> Option<String> {
        let (formula, mut may_link) = (self.formula(place)?, false);
        self.catalog.walk(formula.expr(), |part| {
            may_link |= matches!(part, Expr::Call { function, .. } | Expr::FunctionName(function)
                if function.name == "HYPERLINK");
        });
        may_link.then(|| self.ask(formula, place, |it, _| it.notes().link.take()).ok()?)?
    }

    /// The functions that the formula calls, through names too, sorted.
    pub fn functions_used(&self, formula: &Formula) -> Vec<String> {
        let mut names = std::collections::BTreeSet::new();
        self.catalog.walk(formula.expr(), |part| match part {
            Expr::Call { function, .. } | Expr::FunctionName(function) => {
                names.insert(function.name);
            }
            Expr::UnknownCall(name, _) => {
                names.insert(name);
            }
            _ => {}
        });
        names.into_iter().map(str::to_owned).collect()
    }

    /// Every call and comparison in the formula, through names too: its name and its operands.
    pub fn operations(&self, formula: &Formula) -> Vec<(&'static str, Vec<Formula>)> {
        let mut found = Vec::new();
        self.catalog.walk(formula.expr(), |part| match part {
            Expr::Call { function, arguments, .. } => {
                found.push((function.name, arguments.iter().cloned().map(Formula::new).collect()));
            }
            Expr::Chain(left, rest) => {
                if let [(operator, right)] = &rest[..] {
                    let operands = [&**left, right].map(|operand| Formula::new(operand.clone()));
                    found.push((operator.symbol(), operands.into()));
                }
            }
            _ => {}
        });
        found
    }

    /// The ranges that the formula spells out, through names too, and those that it computes now.
    pub fn precedents(&self, formula: &Formula, at: Place) -> Vec<(usize, Range)> {
        let (mut areas, mut computes) = (Vec::new(), false);
        self.catalog.walk(formula.expr(), |part| {
            computes |= part.computes_reference();
            areas_named(part, at, |area| areas.push(area));
        });
        if computes {
            let notes = self.ask(formula, at, |context, _| context.take_notes()).ok().flatten();
            areas.extend(notes.into_iter().flat_map(|notes| notes.computed));
        }
        areas.sort_unstable();
        areas.dedup();
        areas.into_iter().map(|area| (area.sheet, area.range)).collect()
    }

    /// The constants in the formula, through names too. A sign or `%` is part of its number.
    pub fn constants(&self, formula: &Formula) -> Vec<Value> {
        let (mut constants, mut parts_to_skip) = (Vec::new(), 0);
        self.catalog.walk(formula.expr(), |part| {
            if parts_to_skip > 0 {
                parts_to_skip -= 1;
            } else if let Some((number, operators)) = signed_number(part) {
                constants.push(number.into());
                parts_to_skip = operators;
            } else if let Expr::Constant(value) = part {
                constants.push(value.clone());
            } else if let Expr::Array(array) = part {
                constants.extend(array.block().used().map(|(_, _, value)| value.clone()));
            }
        });
        constants
    }

    #[inline]
    pub(super) fn ask<T>(
        &self,
        formula: &Formula,
        at: Place,
        read: impl FnOnce(&Context, Operand) -> T,
    ) -> Result<T, Unsupported> {
        self.ask_with(&Progress::default(), at, |context| {
            read(context, context.evaluate_whole(formula.expr(), Scope::ARRAY))
        })
    }

    #[inline]
    fn ask_with<T>(
        &self,
        progress: &Progress,
        at: Place,
        work: impl FnOnce(&Context) -> T,
    ) -> Result<T, Unsupported> {
        let context = Context::new(self, progress, at.into());
        let answer = work(&context);
        self.budget.charge(STEPS_TO_ASK + progress.steps.take());
        match context.finish().0 {
            Some(Halt::Refused(cause)) => Err(cause),
            _ => Ok(answer),
        }
    }
}

#[inline]
fn top_left(context: &Context, rule: &Formula) -> Value {
    let rule = rule.corner();
    context.top_left(context.evaluate_by(rule.shortcut(), rule.expr(), Scope::ARRAY))
}

/// `None` for a rule that must be evaluated in the ordinary way.
#[inline]
fn holds_by_shortcut(context: &Context, rule: &Formula) -> Option<bool> {
    match rule.shortcut()? {
        Shortcut::And(conditions) => all_hold(context, conditions),
        test @ (Shortcut::AgainstNumber(..) | Shortcut::AgainstEmptyText(..)) => {
            context.plain(test, Scope::ARRAY).map(|result| result == Plain::True)
        }
        _ => None,
    }
}

/// Most rules are an `AND`. After a false condition it is false or an error, and either way the
/// rule does not hold, so the rest need not be evaluated.
#[inline]
fn all_hold(context: &Context, conditions: &[Shortcut]) -> Option<bool> {
    for condition in conditions {
        // A condition that is false in every cell settles the rule for them all.
        let was_tied = context.is_tied_to_home.replace(false);
        let result = context.plain(condition, Scope::ARRAY);
        if result == Some(Plain::False) {
            return Some(false);
        }
        context.is_tied_to_home.set(was_tied || context.is_tied_to_home.get());
        if result != Some(Plain::True) {
            context.forget_draws();
            return None;
        }
    }
    Some(true)
}

/// A number under signs and percents, and how many of those there are.
fn signed_number(expr: &Expr) -> Option<(f64, usize)> {
    let (operator, inner) = match expr {
        Expr::Constant(value) => return Some((value.as_number()?, 0)),
        Expr::Unary(operator, inner) => (operator, inner),
        _ => return None,
    };
    let (number, operators) = signed_number(inner)?;
    match operator {
        Unary::Minus => Some((-number, operators + 1)),
        Unary::Percent => Some((number / 100.0, operators + 1)),
        _ => None,
    }
}

impl Formula {
    /// The formula as it would be written in this cell of the book, without `=`.
    pub fn text_at(&self, book: &Book, at: Place) -> String {
        self.expr().text(&book.catalog, at.cell, Spelling::Stored)
    }
}
