//! From a tree back to text.

use std::fmt::Write;

use super::{Expr, Operator, Sheets, Unary};
use crate::base::address::{Cell, quoted_sheet};
use crate::formula::Value;
use crate::formula::catalog::Catalog;
use crate::formula::operand::Array;

/// Whether text is to be parsed again or shown. Files mark variables and two operators in a way
/// that the formula bar hides.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spelling {
    Stored,
    Shown,
}

impl Expr {
    pub fn text(&self, catalog: &Catalog, origin: Cell, spelling: Spelling) -> String {
        let mut printer = Printer { out: String::new(), catalog, origin, spelling };
        printer.expr(self);
        printer.out
    }
}

/// Text as a formula's constant. Excel takes at most 255 characters between two quotes, so longer
/// text is joined from pieces.
pub fn string_literal(text: &str) -> String {
    const LONGEST: usize = 255;
    let (mut pieces, mut start, mut length) = (Vec::new(), 0, 0);
    for (at, letter) in text.char_indices() {
        let size = if letter == '"' { 2 } else { letter.len_utf16() };
        if length + size > LONGEST {
            pieces.push(quoted(&text[start..at]));
            (start, length) = (at, 0);
        }
        length += size;
    }
    pieces.push(quoted(&text[start..]));
    if pieces.len() == 1 { pieces.concat() } else { format!("({})", pieces.join("&")) }
}

fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('"', "\"\""))
}

struct Printer<'a> {
    out: String,
    catalog: &'a Catalog,
    origin: Cell,
    spelling: Spelling,
}

impl Printer<'_> {
    fn push(&mut self, text: &str) {
        self.out.push_str(text);
    }

    fn marked(&mut self, mark: &str, name: &str) {
        if self.spelling == Spelling::Stored {
            self.push(mark);
        }
        self.push(name);
    }

    fn expr(&mut self, expr: &Expr) {
        match expr {
            Expr::Constant(value) => self.constant(value),
            Expr::Array(array) => self.array(array),
            Expr::Missing => {}
            Expr::Reference(reference) => {
                self.sheets(reference.sheets);
                reference.write(&mut self.out, self.origin);
            }
            Expr::Table(reference) => self.push(&reference.text),
            Expr::Name(index, sheet) => {
                self.sheets(sheet.map_or(Sheets::Own, Sheets::One));
                self.push(&self.catalog.names[*index].name);
            }
            Expr::UndefinedName(text) | Expr::External(text) | Expr::Unreadable { text, .. } => {
                self.push(text);
            }
            Expr::Local(name) => self.marked("_xlpm.", name),
            Expr::OptionalParameter(name) if self.spelling == Spelling::Shown => {
                self.push(&format!("[{name}]"));
            }
            Expr::OptionalParameter(name) => self.marked("_xlop.", name),
            Expr::FunctionName(function) => self.marked("_xleta.", function.name),
            Expr::Parentheses(inner) => self.between("(", inner, ")"),
            Expr::Unary(operator, inner) => {
                let (before, after) = match (operator, self.spelling) {
                    (Unary::Plus, _) => ("+", ""),
                    (Unary::Minus, _) => ("-", ""),
                    (Unary::Percent, _) => ("", "%"),
                    (Unary::Single, Spelling::Shown) => ("@", ""),
                    (Unary::Spill, Spelling::Shown) => ("", "#"),
                    (Unary::Single, Spelling::Stored) => ("_xlfn.SINGLE(", ")"),
                    (Unary::Spill, Spelling::Stored) => ("_xlfn.ANCHORARRAY(", ")"),
                };
                self.between(before, inner, after);
            }
            Expr::Chain(first, rest) => self.chain(first, rest),
            Expr::Call { function, arguments, .. } => {
                self.push(function.name);
                self.arguments(arguments);
            }
            Expr::UnknownCall(name, arguments) => {
                self.marked("_xlfn.", name);
                self.arguments(arguments);
            }
            Expr::Apply(callee, arguments) => {
                self.expr(callee);
                self.arguments(arguments);
            }
        }
    }

    fn between(&mut self, before: &str, inner: &Expr, after: &str) {
        self.push(before);
        self.expr(inner);
        self.push(after);
    }

    fn chain(&mut self, first: &Expr, rest: &[(Operator, Expr)]) {
        self.expr(first);
        for (operator, operand) in rest {
            // Without a space, `A1 :B2` would be read back as one reference.
            if *operator == Operator::Range {
                self.marked(" ", "");
            }
            self.between(operator.symbol(), operand, "");
        }
    }

    fn arguments(&mut self, arguments: &[Expr]) {
        self.push("(");
        for (index, argument) in arguments.iter().enumerate() {
            self.between(if index == 0 { "" } else { "," }, argument, "");
        }
        self.push(")");
    }

    fn sheets(&mut self, sheets: Sheets) {
        let name = |sheet: usize| self.catalog.sheets[sheet].as_str();
        let (names, separator) = match sheets {
            Sheets::Own => return,
            Sheets::One(sheet) => (vec![name(sheet)], ""),
            Sheets::Span(first, last) => (vec![name(first), name(last)], ":"),
        };
        let joined = names.join(separator);
        let is_plain = names.into_iter().all(super::is_plain_sheet_name);
        self.push(&if is_plain { joined } else { quoted_sheet(&joined) });
        self.push("!");
    }

    fn array(&mut self, array: &Array) {
        let block = array.block();
        for index in 0..block.height() * block.width() {
            self.push(match index {
                0 => "{",
                _ if index.is_multiple_of(block.width()) => ";",
                _ => ",",
            });
            self.constant(block.nth(index));
        }
        self.push("}");
    }

    fn constant(&mut self, value: &Value) {
        match value {
            Value::Empty => {}
            Value::Number(number) if *number == 0.0 || (1e-9..1e20).contains(&number.abs()) => {
                let _ = write!(self.out, "{number}");
            }
            Value::Number(number) => self.push(&format!("{number:E}")),
            Value::Text(text) => self.push(&quoted(text)),
            Value::Bool(truth) => self.push(if *truth { "TRUE" } else { "FALSE" }),
            Value::Error(error) => self.push(error.spelling()),
        }
    }
}
