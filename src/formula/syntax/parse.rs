//! From text, as files and people write it in English, to a tree.

use std::sync::Arc;

use super::scanner::{Parsed, Scanner, is_word_letter};
use super::{Expr, Operator, Reference, Sheets, TableReference, Unary};
use crate::base::address::{Cell, Place};
use crate::formula::catalog::Catalog;
use crate::formula::coerce::truth_in_text;
use crate::formula::compare::equal_text;
use crate::formula::functions::Function;
use crate::formula::operand::Array;
use crate::formula::{CellError, Value, limits};

/// Parses a formula written in `origin`. `sheet` is the sheet whose own names it sees.
pub fn parse(text: &str, catalog: &Catalog, sheet: Option<usize>, origin: Cell) -> Expr {
    let scanner = Scanner::new(text);
    let mut parser = Parser { scanner, catalog, sheet, origin, locals: vec![], depth: 0, calls: 0 };
    parser.formula().unwrap_or_else(|cause| Expr::Unreadable {
        text: text.into(),
        cause: msg!("syntax-error", cause = cause).into(),
    })
}

struct Parser<'a> {
    scanner: Scanner<'a>,
    catalog: &'a Catalog,
    sheet: Option<usize>,
    origin: Cell,
    /// The variables of the `LET` and `LAMBDA` calls that are open.
    locals: Vec<Arc<str>>,
    depth: usize,
    calls: u32,
}

fn chain(first: Expr, rest: Vec<(Operator, Expr)>) -> Expr {
    if rest.is_empty() { first } else { Expr::Chain(Box::new(first), rest.into()) }
}

fn without_prefix<'a>(word: &'a str, prefix: &str) -> Option<&'a str> {
    let (start, rest) = word.split_at_checked(prefix.len())?;
    start.eq_ignore_ascii_case(prefix).then_some(rest)
}

fn is_identifier(word: &str) -> bool {
    word.starts_with(|first: char| !first.is_ascii_digit() && !matches!(first, '.' | '?'))
        && !word.contains('$')
}

const BROKEN_REFERENCE: Expr = Expr::Constant(Value::Error(CellError::Ref));

impl Parser<'_> {
    fn formula(&mut self) -> Parsed<Expr> {
        let text = self.scanner.rest;
        if text.len() > limits::FORMULA_LENGTH && text.chars().count() > limits::FORMULA_LENGTH {
            return Err(msg!("syntax-length", limit = limits::FORMULA_LENGTH));
        }
        self.scanner.accept('=');
        let expr = self.union()?;
        self.scanner.skip_spaces();
        match self.scanner.peek() {
            None => Ok(expr),
            Some(letter) => Err(self.scanner.fault(msg!("syntax-unexpected", letter = letter))),
        }
    }

    fn descend(&mut self) -> Parsed<()> {
        self.depth += 1;
        if self.depth > limits::NESTING {
            return Err(msg!("syntax-nesting", limit = limits::NESTING));
        }
        Ok(())
    }

    fn union(&mut self) -> Parsed<Expr> {
        let (first, mut rest) = (self.binary(0)?, Vec::new());
        while self.scanner.accept(',') {
            rest.push((Operator::Union, self.binary(0)?));
        }
        Ok(chain(first, rest))
    }

    fn binary(&mut self, weakest: u8) -> Parsed<Expr> {
        let (first, mut rest) = (self.unary()?, Vec::new());
        loop {
            self.scanner.skip_spaces();
            let operator = Operator::at_start_of(self.scanner.rest);
            let Some(operator) = operator.filter(|it| it.precedence() >= weakest) else {
                return Ok(chain(first, rest));
            };
            self.scanner.take(operator.symbol().len());
            rest.push((operator, self.binary(operator.precedence() + 1)?));
        }
    }

    fn unary(&mut self) -> Parsed<Expr> {
        let outer_depth = self.depth;
        self.descend()?;
        self.scanner.skip_spaces();
        let signs = [('-', Unary::Minus), ('+', Unary::Plus)];
        let mut expr = match signs.into_iter().find(|(sign, _)| self.scanner.eat(*sign)) {
            Some((_, sign)) => Expr::Unary(sign, Box::new(self.unary()?)),
            None if self.scanner.eat('@') => Expr::Unary(Unary::Single, Box::new(self.range()?)),
            None => self.intersection()?,
        };
        while self.scanner.accept('%') {
            self.descend()?;
            expr = Expr::Unary(Unary::Percent, Box::new(expr));
        }
        self.depth = outer_depth;
        Ok(expr)
    }

    fn intersection(&mut self) -> Parsed<Expr> {
        let starts_operand = |next: char| is_word_letter(next) || matches!(next, '(' | '\'' | '[');
        let (first, mut rest) = (self.range()?, Vec::new());
        while self.scanner.skip_spaces() && self.scanner.peek().is_some_and(starts_operand) {
            rest.push((Operator::Intersection, self.range()?));
        }
        Ok(chain(first, rest))
    }

    fn range(&mut self) -> Parsed<Expr> {
        let (first, mut rest) = (self.postfix()?, Vec::new());
        while self.scanner.rest.trim_start().starts_with(':') {
            self.scanner.accept(':');
            rest.push((Operator::Range, self.postfix()?));
        }
        Ok(chain(first, rest))
    }

    fn postfix(&mut self) -> Parsed<Expr> {
        let outer_depth = self.depth;
        let mut expr = self.primary()?;
        loop {
            expr = if self.scanner.eat('#') {
                Expr::Unary(Unary::Spill, Box::new(expr))
            } else if self.scanner.peek() == Some('(') && !matches!(expr, Expr::Constant(_)) {
                Expr::Apply(Box::new(expr), self.arguments(|_| false)?.into())
            } else {
                self.depth = outer_depth;
                return Ok(expr);
            };
            self.descend()?;
        }
    }

    fn primary(&mut self) -> Parsed<Expr> {
        self.scanner.skip_spaces();
        let start = self.scanner;
        match self.scanner.peek() {
            Some('(') => {
                self.scanner.take(1);
                let inner = self.union()?;
                self.scanner.expect(')').map(|()| Expr::Parentheses(Box::new(inner)))
            }
            Some('{') => self.array(),
            Some('"') => self.constant().map(Expr::Constant),
            Some('#') => self.error(),
            Some('\'') => {
                let sheets = self.scanner.quoted('\'')?;
                self.scanner.expect('!')?;
                self.on_sheets(&sheets, start)
            }
            Some('[') => self.bracketed(),
            Some('!') => {
                self.scanner.take(1);
                self.on_sheets("", start)
            }
            Some(letter) if is_word_letter(letter) => self.worded(),
            _ => Err(self.scanner.fault(msg!("syntax-no-value"))),
        }
    }

    fn constant(&mut self) -> Parsed<Value> {
        self.scanner.skip_spaces();
        if let Some(error) = CellError::at_start_of(self.scanner.rest) {
            self.scanner.take(error.spelling().len());
            return Ok(error.into());
        }
        match self.scanner.peek() {
            Some('"') => Ok(Value::text(&self.scanner.quoted('"')?)),
            Some(letter) if letter.is_alphabetic() => truth_in_text(self.scanner.word())
                .map(Value::Bool)
                .ok_or_else(|| self.scanner.fault(msg!("syntax-no-constant"))),
            _ => {
                let sign = if !self.scanner.eat('+') && self.scanner.eat('-') { -1.0 } else { 1.0 };
                Ok((sign * self.scanner.number()?).into())
            }
        }
    }

    /// An error value. `#REF!` may stand for a deleted sheet, with the cells still after it.
    fn error(&mut self) -> Parsed<Expr> {
        let expr = Expr::Constant(self.constant()?);
        if expr == BROKEN_REFERENCE {
            if self.scanner.peek() == Some('#') {
                self.constant()?;
            }
            Reference::scan(&mut self.scanner, Sheets::Own, self.origin);
        }
        Ok(expr)
    }

    fn array(&mut self) -> Parsed<Expr> {
        self.scanner.expect('{')?;
        let (mut values, mut width, mut height) = (Vec::new(), None, 0);
        loop {
            values.push(self.constant()?);
            if self.scanner.accept(',') {
                continue;
            }
            height += 1;
            let width = *width.get_or_insert(values.len());
            if values.len() != width * height {
                return Err(self.scanner.fault(msg!("syntax-ragged-array")));
            }
            if !self.scanner.accept(';') {
                self.scanner.expect('}')?;
                return Array::new(width, values)
                    .map(Expr::Array)
                    .map_err(|error| crate::base::i18n::Message::verbatim(error.to_string()));
            }
        }
    }

    /// `[1]Sheet1!A1` in another workbook, or `[@Cost]` in the table around the formula.
    fn bracketed(&mut self) -> Parsed<Expr> {
        let (start, mut ahead) = (self.scanner, self.scanner);
        ahead.take_while(|letter| letter != ']');
        ahead.eat(']');
        ahead.take_while(|letter| is_word_letter(letter) || letter == ':');
        let sheets = ahead.since(start);
        if ahead.eat('!') {
            self.scanner = ahead;
            return self.on_sheets(sheets, start);
        }
        let table = self.sheet.and_then(|it| self.catalog.table_at(Place::new(it, self.origin)));
        Ok(Expr::Table(Box::new(TableReference::scan(&mut self.scanner, start, table)?)))
    }

    /// What starts with a letter or a digit.
    fn worded(&mut self) -> Parsed<Expr> {
        if let Some(reference) = Reference::scan(&mut self.scanner, Sheets::Own, self.origin) {
            return Ok(Expr::Reference(reference));
        }
        let start = self.scanner;
        let word = self.scanner.word();
        let mut ahead = self.scanner;
        if ahead.peek() == Some(':') && self.catalog.sheet(word).is_some() {
            ahead.take(1);
            ahead.word();
        }
        let sheets = ahead.since(start);
        if ahead.eat('!') {
            self.scanner = ahead;
            return self.on_sheets(sheets, start);
        }
        if !is_identifier(word) {
            self.scanner = start;
            return Ok(Expr::Constant(self.scanner.number()?.into()));
        }
        if self.scanner.peek() == Some('(') {
            return self.call(word);
        }
        if let Some(truth) = truth_in_text(word) {
            return Ok(Expr::Constant(truth.into()));
        }
        self.local(word).map_or_else(|| self.named(word, None, start), Ok)
    }

    /// What follows `sheets!`. The whole began at `start`.
    fn on_sheets(&mut self, sheets: &str, start: Scanner) -> Parsed<Expr> {
        if self.scanner.peek() == Some('#') {
            return self.error();
        }
        let sheets = sheets.strip_prefix("[0]").unwrap_or(sheets);
        let found = match sheets.split_once(':') {
            _ if sheets.is_empty() => Some(Sheets::Own),
            None => self.catalog.sheet(sheets).map(Sheets::One),
            Some((first, last)) => (self.catalog.sheet(first).zip(self.catalog.sheet(last)))
                .map(|(first, last)| Sheets::Span(first.min(last), first.max(last))),
        };
        let reference =
            Reference::scan(&mut self.scanner, found.unwrap_or(Sheets::Own), self.origin);
        let expr = match reference {
            Some(reference) => Expr::Reference(reference),
            None => {
                let name_start = self.scanner;
                let word = self.scanner.word();
                if !is_identifier(word) {
                    return Err(name_start.fault(msg!("syntax-no-reference")));
                }
                let sheet = if let Some(Sheets::One(sheet)) = found { Some(sheet) } else { None };
                self.named(word, sheet, name_start)?
            }
        };
        let is_undefined = matches!(expr, Expr::UndefinedName(_));
        Ok(match found {
            // `Book!Total(A1)` calls a macro of another workbook.
            _ if is_undefined && self.scanner.peek() == Some('(') => {
                self.arguments(|_| false)?;
                Expr::External(self.scanner.since(start).into())
            }
            Some(_) if is_undefined => Expr::UndefinedName(self.scanner.since(start).into()),
            Some(_) => expr,
            None if sheets.contains('[') => Expr::External(self.scanner.since(start).into()),
            None => BROKEN_REFERENCE,
        })
    }

    fn local(&self, word: &str) -> Option<Expr> {
        let name = without_prefix(word, "_xlpm.").unwrap_or(word);
        self.locals.iter().rev().find(|local| equal_text(local, name)).cloned().map(Expr::Local)
    }

    /// A defined name, a table, or a function passed by name.
    fn named(&mut self, word: &str, sheet: Option<usize>, start: Scanner) -> Parsed<Expr> {
        let has_brackets = self.scanner.peek() == Some('[');
        if !has_brackets && let Some(name) = self.catalog.name(word, sheet.or(self.sheet)) {
            return Ok(Expr::Name(name, sheet));
        }
        let table = self.catalog.table(word);
        if has_brackets || table.is_some() {
            let reference = TableReference::scan(&mut self.scanner, start, table)?;
            return Ok(Expr::Table(Box::new(reference)));
        }
        let passed = without_prefix(word, "_xleta.").map(str::to_ascii_uppercase);
        let function = passed.and_then(|name| Function::find(&name));
        Ok(function.map_or_else(|| Expr::UndefinedName(word.into()), Expr::FunctionName))
    }

    fn call(&mut self, word: &str) -> Parsed<Expr> {
        let bare = without_prefix(word, "_xlfn.").unwrap_or(word);
        let name = without_prefix(bare, "_xlws.").unwrap_or(bare).to_ascii_uppercase();
        let function = Function::find(&name);
        if function.is_none() {
            let defined = || self.catalog.name(word, self.sheet).map(|it| Expr::Name(it, None));
            // Excel defines a hidden name, `_xlfn.NEW`, for each function that older versions lack.
            if let Some(callee) = self.local(word).or_else(defined).filter(|_| bare == word) {
                return Ok(callee);
            }
        }
        let mut arguments = self.arguments(|index| match name.as_str() {
            "LET" => index.is_multiple_of(2),
            other => other == "LAMBDA",
        })?;
        let Some(function) = function else {
            let operator = match (name.as_str(), arguments.len()) {
                ("SINGLE", 1) => Unary::Single,
                ("ANCHORARRAY", 1) => Unary::Spill,
                _ => return Ok(Expr::UnknownCall(name.into(), arguments.into())),
            };
            return Ok(Expr::Unary(operator, Box::new(arguments.remove(0))));
        };
        if !function.arity.contains(&arguments.len()) {
            return Err(msg!("syntax-arguments", name = name.to_string(), count = arguments.len()));
        }
        self.calls += 1;
        Ok(Expr::Call { function, arguments: arguments.into(), site: self.calls })
    }

    /// `declares` tells at which places a variable may be introduced.
    fn arguments(&mut self, declares: impl Fn(usize) -> bool) -> Parsed<Vec<Expr>> {
        self.scanner.expect('(')?;
        let mut arguments = Vec::new();
        if self.scanner.accept(')') {
            return Ok(arguments);
        }
        let outer_locals = self.locals.len();
        // A variable of LET is not yet seen in its own value.
        let mut declared = None;
        loop {
            self.scanner.skip_spaces();
            let may_declare = declares(arguments.len());
            if may_declare {
                self.locals.extend(declared.take());
            }
            arguments.push(if may_declare && let Some((name, expr)) = self.declaration() {
                declared = Some(name);
                expr
            } else if matches!(self.scanner.peek(), Some(',' | ')')) {
                Expr::Missing
            } else {
                self.binary(0)?
            });
            if !self.scanner.accept(',') {
                self.locals.truncate(outer_locals);
                return self.scanner.expect(')').map(|()| arguments);
            }
        }
    }

    /// A variable's name, if one stands here before a comma.
    fn declaration(&mut self) -> Option<(Arc<str>, Expr)> {
        let mut ahead = self.scanner;
        let in_brackets = ahead.eat('[');
        let word = ahead.word();
        let optional = without_prefix(word, "_xlop.");
        let name = optional.or(without_prefix(word, "_xlpm.")).unwrap_or(word);
        let is_closed = !in_brackets || ahead.eat(']');
        if !is_identifier(name) || !is_closed || !ahead.rest.trim_start().starts_with(',') {
            return None;
        }
        self.scanner = ahead;
        let name = Arc::<str>::from(name);
        let is_optional = in_brackets || optional.is_some();
        Some((
            name.clone(),
            if is_optional { Expr::OptionalParameter(name) } else { Expr::Local(name) },
        ))
    }
}
