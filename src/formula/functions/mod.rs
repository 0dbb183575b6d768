//! The table of functions. A new function is one function and one row in its family's table.

mod arrays;
pub mod conditional;
pub mod criteria;
mod database;
mod dates;
mod domain;
mod financial;
mod information;
mod lambda;
mod logical;
mod lookup;
mod maths;
pub mod pivot;
mod random;
mod reference;
mod reshape;
pub mod search;
mod statistics;
mod subtotal;
mod text;
mod totals;
mod what_if;
pub mod wildcard;

use std::sync::{Arc, LazyLock};

use rustc_hash::FxHashMap;

use super::call::Call;
use super::context::Context;
use super::evaluate::Scope;
use super::operand::Outcome;
use super::syntax::Expr;

/// Each family's title in the documentation, and its table.
pub static FAMILIES: &[(&str, &[Function])] = &[
    ("Logical", logical::FUNCTIONS),
    ("Logical", lambda::FUNCTIONS),
    ("Lookup and reference", lookup::FUNCTIONS),
    ("Lookup and reference", reference::FUNCTIONS),
    ("Lookup and reference", pivot::FUNCTIONS),
    ("Dynamic arrays", arrays::FUNCTIONS),
    ("Dynamic arrays", reshape::FUNCTIONS),
    ("Data tables", what_if::FUNCTIONS),
    ("Information", information::FUNCTIONS),
    ("Totals", totals::FUNCTIONS),
    ("Totals", conditional::FUNCTIONS),
    ("Totals", subtotal::FUNCTIONS),
    ("Maths", random::FUNCTIONS),
    ("Maths", maths::elementary::FUNCTIONS),
    ("Maths", maths::rounding::FUNCTIONS),
    ("Maths", maths::integers::FUNCTIONS),
    ("Maths", maths::matrices::FUNCTIONS),
    ("Maths", maths::roman::FUNCTIONS),
    ("Complex numbers", maths::complex::FUNCTIONS),
    ("Number systems and bits", maths::bases::FUNCTIONS),
    ("Statistics", statistics::moments::FUNCTIONS),
    ("Statistics", statistics::ranking::FUNCTIONS),
    ("Statistics", statistics::correlation::FUNCTIONS),
    ("Statistics", statistics::regression::FUNCTIONS),
    ("Statistics", statistics::distributions::FUNCTIONS),
    ("Statistics", statistics::hypotheses::FUNCTIONS),
    ("Text", text::editing::FUNCTIONS),
    ("Text", text::joining::FUNCTIONS),
    ("Text", text::splitting::FUNCTIONS),
    ("Text", text::conversion::FUNCTIONS),
    ("Text", text::regex::FUNCTIONS),
    ("Date and time", dates::parts::FUNCTIONS),
    ("Date and time", dates::spans::FUNCTIONS),
    ("Date and time", dates::workdays::FUNCTIONS),
    ("Database", database::FUNCTIONS),
    ("Financial", financial::annuities::FUNCTIONS),
    ("Financial", financial::cash_flows::FUNCTIONS),
    ("Financial", financial::rates::FUNCTIONS),
    ("Financial", financial::depreciation::FUNCTIONS),
];

/// What a parameter takes. Implicit intersection and the lifting of a function over arrays follow
/// from this alone, so no function does either for itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    /// One value. A range is intersected with the formula's cell, or in an array formula is read as
    /// an array; over an array, the function is called for each element.
    Single,
    /// As `Single`, but a range of several cells is `#VALUE!`: the Analysis ToolPak's habit.
    OneCell,
    /// A range, an array or a value, as it is: `SUM`.
    Whole,
    /// As `Whole`, and the argument is worked out as an array formula: `SUMPRODUCT`.
    Matrix,
    /// As `Whole`, and over an array of references the function is called for each: `COUNTIF`.
    Cells,
}

/// The most arguments that Excel lets a function have.
pub const MANY: usize = 255;

pub struct Function {
    pub name: &'static str,
    pub arity: std::ops::RangeInclusive<usize>,
    classes: &'static [Class],
    /// Whether the last two classes take turns for further arguments, or the last serves them all.
    is_in_pairs: bool,
    pub is_volatile: bool,
    /// Whether it may read cells that its arguments do not cover.
    pub reaches_out: bool,
    pub body: Body,
}

#[derive(Clone, Copy)]
pub enum Body {
    Eager(fn(&Call) -> Outcome),
    /// Evaluates only those arguments that it needs: `IF`.
    Lazy(LazyBody),
}

type LazyBody = fn(&Context, &Arc<[Expr]>, Scope) -> Outcome;

impl std::fmt::Debug for Function {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str(self.name)
    }
}

impl PartialEq for Function {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Function {
    /// The last class serves all further arguments.
    pub const fn new(
        name: &'static str,
        arity: std::ops::RangeInclusive<usize>,
        classes: &'static [Class],
        body: fn(&Call) -> Outcome,
    ) -> Self {
        let body = Body::Eager(body);
        Self {
            name,
            arity,
            classes,
            is_in_pairs: false,
            is_volatile: false,
            reaches_out: false,
            body,
        }
    }

    pub const fn lazy(
        name: &'static str,
        arity: std::ops::RangeInclusive<usize>,
        body: LazyBody,
    ) -> Self {
        let body = Body::Lazy(body);
        Self {
            name,
            arity,
            classes: &[],
            is_in_pairs: false,
            is_volatile: false,
            reaches_out: false,
            body,
        }
    }

    /// It may read cells that its arguments do not cover, and tells [`Context::reach`] which.
    pub const fn reaching_out(self) -> Self {
        Self { reaches_out: true, ..self }
    }

    /// The last two classes take turns for further arguments.
    pub const fn in_pairs(self) -> Self {
        Self { is_in_pairs: true, ..self }
    }

    /// Its result may change though no cell did.
    pub const fn volatile(self) -> Self {
        Self { is_volatile: true, ..self }
    }

    #[inline]
    pub fn class(&self, index: usize) -> Class {
        let count = self.classes.len();
        let from_end = if self.is_in_pairs && index % 2 == count % 2 { 2 } else { 1 };
        let repeated = || self.classes.get(count.wrapping_sub(from_end));
        self.classes.get(index).or_else(repeated).copied().unwrap_or(Class::Single)
    }

    /// Takes a name in capitals, without a prefix such as `_xlfn.`.
    pub fn find(name: &str) -> Option<&'static Self> {
        static BY_NAME: LazyLock<FxHashMap<&str, &Function>> = LazyLock::new(|| {
            let all = FAMILIES.iter().flat_map(|(_, functions)| *functions);
            all.map(|function| (function.name, function)).collect()
        });
        BY_NAME.get(name).copied()
    }
}
