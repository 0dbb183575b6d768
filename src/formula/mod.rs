//! The formula engine. It knows no XML and no file.
//!
//! [`syntax`] turns text into a tree, [`evaluate`] turns a tree into a value with the help of the
//! table in [`functions`], and [`recalculate`] decides which formulas of a [`Book`] to evaluate
//! after an edit, and in what order.

mod block;
mod book;
mod budget;
mod builder;
pub mod calendar;
mod call;
mod catalog;
mod coerce;
mod compare;
mod context;
mod corner;
mod decimal;
mod evaluate;
pub mod format;
mod functions;
mod grid;
mod inputs;
mod inspect;
mod limits;
mod locale;
mod memo;
mod narrowing;
mod operand;
mod parts;
mod recalculate;
mod settings;
mod syntax;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
pub mod typed;
mod value;

pub use book::Book;
pub use budget::Budget;
pub use builder::BookBuilder;
pub use compare::{compare, equal_text};
pub use functions::pivot::{PivotHeading, PivotLayout};
pub use inputs::Inputs;
pub use inspect::Questions;
pub use parts::Part;
pub use settings::{Iteration, Locale, Settings};
pub use syntax::{Formula, Table, string_literal};
pub use value::{CellError, Unsupported, Value};
