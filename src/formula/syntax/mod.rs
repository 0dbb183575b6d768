//! The tree of a formula. References are kept relative to the formula's cell, so one tree serves a
//! shared formula, a defined name, a formatting rule and a validation rule alike.

use crate::base::i18n::Message;
mod parse;
mod print;
mod reference;
mod scanner;
mod table;

use std::sync::{Arc, OnceLock};

pub use parse::parse;
pub use print::{Spelling, string_literal};
pub use reference::{Reference, Sheets, is_plain_sheet_name, parse_r1c1};
pub use table::{Table, TableReference};

use super::Value;
use super::evaluate::Shortcut;
use super::functions::Function;
use super::operand::Array;

/// A parsed formula. Clones share the tree, and two are equal if one is a filled copy of the other.
#[derive(Clone, Debug)]
pub struct Formula(Arc<Tree>);

#[derive(Debug)]
struct Tree {
    expr: Expr,
    /// These are made when the formula is first evaluated as a rule, or after an edit.
    shortcut: OnceLock<Option<Box<Shortcut>>>,
    corner: OnceLock<Option<Formula>>,
}

impl PartialEq for Formula {
    fn eq(&self, other: &Self) -> bool {
        self.shares_tree_with(other) || self.expr() == other.expr()
    }
}

impl Formula {
    pub(super) fn new(expr: Expr) -> Self {
        Self(Arc::new(Tree { expr, shortcut: OnceLock::new(), corner: OnceLock::new() }))
    }

    pub(super) fn expr(&self) -> &Expr {
        &self.0.expr
    }

    pub(super) fn shares_tree_with(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    #[inline]
    pub(super) fn shortcut(&self) -> Option<&Shortcut> {
        self.0.shortcut.get_or_init(|| Shortcut::of_formula(self.expr()).map(Box::new)).as_deref()
    }

    /// A formula with the same top left value, which is all that counts in a rule.
    #[inline]
    pub(super) fn corner(&self) -> &Self {
        let narrowed = || super::corner::narrowed(self.expr()).map(Self::new);
        self.0.corner.get_or_init(narrowed).as_ref().unwrap_or(self)
    }

    pub fn syntax_error(&self) -> Option<&Message> {
        match self.expr() {
            Expr::Unreadable { cause, .. } => Some(cause),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Expr {
    Constant(Value),
    Array(Array),
    /// An argument left out.
    Missing,
    Reference(Reference),
    Table(Box<TableReference>),
    /// The defined name with this index, and the sheet written before it.
    Name(usize, Option<usize>),
    UndefinedName(Box<str>),
    /// A variable of `LET` or `LAMBDA`.
    Local(Arc<str>),
    /// A parameter of `LAMBDA` that a call may leave out.
    OptionalParameter(Arc<str>),
    /// A function passed by name, as in `BYROW(range,SUM)`.
    FunctionName(&'static Function),
    Parentheses(Box<Expr>),
    Unary(Unary, Box<Expr>),
    /// Operators applied from left to right. Being flat, a sum of a thousand terms is not deep.
    Chain(Box<Expr>, Box<[(Operator, Expr)]>),
    /// `site` numbers the calls of a formula, so that each `RAND()` has its own numbers.
    Call {
        function: &'static Function,
        arguments: Arc<[Expr]>,
        site: u32,
    },
    UnknownCall(Box<str>, Box<[Expr]>),
    /// A call of a `LAMBDA`.
    Apply(Box<Expr>, Box<[Expr]>),
    /// A reference to another workbook, as it was written.
    External(Box<str>),
    Unreadable {
        text: Box<str>,
        cause: Box<Message>,
    },
}

impl Expr {
    /// With what stands in its parentheses or beside its operators changed. `None` for other kinds.
    pub fn with_operands(&self, change: impl Fn(&Self) -> Self) -> Option<Self> {
        Some(match self {
            Self::Parentheses(inner) => Self::Parentheses(change(inner).into()),
            Self::Unary(sign, inner) => Self::Unary(*sign, change(inner).into()),
            Self::Chain(first, rest) => Self::Chain(
                change(first).into(),
                rest.iter().map(|(sign, it)| (*sign, change(it))).collect(),
            ),
            _ => return None,
        })
    }

    /// Whether this one part may lead to cells that the formula does not spell out.
    pub fn computes_reference(&self) -> bool {
        match self {
            Self::Call { function, .. } | Self::FunctionName(function) => function.reaches_out,
            Self::Chain(_, rest) => rest.iter().any(|(operator, _)| *operator == Operator::Range),
            _ => false,
        }
    }

    /// Visits this expression and all those inside it, outermost first.
    pub fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Self)) {
        visit(self);
        match self {
            Self::Parentheses(inner) | Self::Unary(_, inner) => inner.walk(visit),
            Self::Chain(first, rest) => {
                first.walk(visit);
                rest.iter().for_each(|(_, operand)| operand.walk(visit));
            }
            Self::Call { arguments, .. } => arguments.iter().for_each(|each| each.walk(visit)),
            Self::UnknownCall(_, arguments) => arguments.iter().for_each(|each| each.walk(visit)),
            Self::Apply(callee, arguments) => {
                callee.walk(visit);
                arguments.iter().for_each(|each| each.walk(visit));
            }
            _ => {}
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unary {
    Plus,
    Minus,
    Percent,
    /// `@`, which files spell `_xlfn.SINGLE()`.
    Single,
    /// `#`, which files spell `_xlfn.ANCHORARRAY()`.
    Spill,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Union,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    Join,
    Add,
    Subtract,
    Multiply,
    Divide,
    Power,
    Intersection,
    Range,
}

impl Operator {
    /// The operator between values that the text starts with.
    pub fn at_start_of(text: &str) -> Option<Self> {
        Some(match text.as_bytes() {
            [b'<', b'>', ..] => Self::NotEqual,
            [b'<', b'=', ..] => Self::LessOrEqual,
            [b'>', b'=', ..] => Self::GreaterOrEqual,
            [b'<', ..] => Self::Less,
            [b'>', ..] => Self::Greater,
            [b'=', ..] => Self::Equal,
            [b'&', ..] => Self::Join,
            [b'+', ..] => Self::Add,
            [b'-', ..] => Self::Subtract,
            [b'*', ..] => Self::Multiply,
            [b'/', ..] => Self::Divide,
            [b'^', ..] => Self::Power,
            _ => return None,
        })
    }

    pub fn symbol(self) -> &'static str {
        match self {
            Self::Union => ",",
            Self::Equal => "=",
            Self::NotEqual => "<>",
            Self::Less => "<",
            Self::LessOrEqual => "<=",
            Self::Greater => ">",
            Self::GreaterOrEqual => ">=",
            Self::Join => "&",
            Self::Add => "+",
            Self::Subtract => "-",
            Self::Multiply => "*",
            Self::Divide => "/",
            Self::Power => "^",
            Self::Intersection => " ",
            Self::Range => ":",
        }
    }

    pub fn joins_references(self) -> bool {
        matches!(self, Self::Union | Self::Intersection | Self::Range)
    }

    #[inline]
    pub fn is_comparison(self) -> bool {
        matches!(
            self,
            Self::Equal
                | Self::NotEqual
                | Self::Less
                | Self::LessOrEqual
                | Self::Greater
                | Self::GreaterOrEqual
        )
    }

    /// Whether this is a comparison that holds between two values in this order.
    #[inline(always)]
    pub fn holds(self, order: std::cmp::Ordering) -> bool {
        // A bit each for greater, equal and less.
        let orders: u8 = match self {
            Self::Equal => 0b010,
            Self::NotEqual => 0b101,
            Self::Less => 0b001,
            Self::LessOrEqual => 0b011,
            Self::Greater => 0b100,
            Self::GreaterOrEqual => 0b110,
            _ => 0,
        };
        orders >> (order as i8 + 1) & 1 == 1
    }

    /// Among the operators between values, a higher one binds more tightly.
    fn precedence(self) -> u8 {
        match self {
            Self::Power => 4,
            Self::Multiply | Self::Divide => 3,
            Self::Add | Self::Subtract => 2,
            Self::Join => 1,
            _ => 0,
        }
    }
}
