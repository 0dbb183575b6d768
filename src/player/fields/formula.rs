//! The arithmetic of the `=` field.

use std::sync::OnceLock;

use ecow::EcoString;
use smallvec::SmallVec;

use crate::base::address::{Cell, Range};

const MAX_DEPTH: usize = 64;

/// What Word shows instead of a number.
#[derive(Debug, Clone, PartialEq)]
pub enum Failure {
    Syntax(String),
    UndefinedBookmark(String),
    ZeroDivide,
    NotInTable(String),
}

type Outcome<T = f64> = Result<T, Failure>;

impl std::fmt::Display for Failure {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Syntax(at) if at.is_empty() => write!(out, "!Unexpected End of Formula"),
            Self::Syntax(at) => write!(out, "!Syntax Error, {at}"),
            Self::UndefinedBookmark(name) => write!(out, "!Undefined Bookmark, {name}"),
            Self::ZeroDivide => write!(out, "!Zero Divide"),
            Self::NotInTable(cell) => write!(out, "!{cell} Is Not In Table"),
        }
    }
}

/// The document as a formula sees it.
pub trait Surroundings {
    fn bookmark(&self, name: &str) -> Option<EcoString>;
    /// The formula's own cell.
    fn cell(&self) -> Option<Cell>;
    /// Adds the text of one cell of the formula's own table, if there is such a cell.
    fn read_own_cell(&self, cell: Cell, text: &mut EcoString) -> Option<()>;
    /// The texts of those cells that exist, in the bookmarked table or else the formula's own.
    fn cells(&self, table: Option<&str>, range: Range) -> Vec<String>;
}

pub fn evaluate(formula: &str, surroundings: &dyn Surroundings) -> Outcome {
    parse(formula, surroundings, None).0
}

/// The operations of a formula whose text never changes, kept from the first time that it worked.
#[derive(Debug, Default)]
pub struct Recording(OnceLock<Option<Vec<Instruction>>>);

/// Each takes its operands from a stack, and leaves its result there.
#[derive(Debug, Clone)]
enum Instruction {
    Number(f64),
    Cell(Cell),
    Bookmark(String),
    Negate,
    Operate(Operation),
    Call(String, usize),
}

impl Recording {
    pub fn evaluate(&self, formula: &str, surroundings: &dyn Surroundings) -> Outcome {
        let Some(recorded) = self.0.get() else {
            let (outcome, recorded) = parse(formula, surroundings, Some(Vec::new()));
            if outcome.is_ok() {
                self.0.get_or_init(|| recorded);
            }
            return outcome;
        };
        // Only the text can tell what went wrong.
        let value = recorded.as_ref().and_then(|it| replay(it, surroundings));
        value.filter(|value| value.is_finite()).map_or_else(|| evaluate(formula, surroundings), Ok)
    }
}

fn replay(instructions: &[Instruction], surroundings: &dyn Surroundings) -> Option<f64> {
    let mut stack = SmallVec::<[f64; 16]>::new();
    let (mut text, worth) = (EcoString::new(), |text: &str| amount(text).iter().sum());
    for instruction in instructions {
        let value = match instruction {
            Instruction::Number(number) => *number,
            Instruction::Cell(cell) => {
                text.clear();
                surroundings.read_own_cell(*cell, &mut text)?;
                worth(&text)
            }
            Instruction::Bookmark(name) => worth(&surroundings.bookmark(name)?),
            Instruction::Negate => -stack.pop()?,
            Instruction::Operate(operation) => {
                let right = stack.pop()?;
                operation(stack.pop()?, right)
            }
            Instruction::Call(function, count) => {
                let rest = stack.len().checked_sub(*count)?;
                let value = apply(function, &stack[rest..])?;
                stack.truncate(rest);
                value
            }
        };
        stack.push(value);
    }
    stack.pop()
}

fn parse(
    formula: &str,
    surroundings: &dyn Surroundings,
    recorded: Option<Vec<Instruction>>,
) -> (Outcome, Option<Vec<Instruction>>) {
    // Word takes its separators from the system. Where `;` parts arguments, `,` is the decimal mark.
    let has_decimal_comma = formula.contains(';');
    let mut parser =
        Parser { rest: formula, surroundings, has_decimal_comma, depth: 0, calls: 0, recorded };
    let outcome = parser.binary(0).and_then(|value| match parser.rest.trim() {
        "" if value.is_finite() => Ok(value),
        "" => Err(Failure::ZeroDivide),
        _ => Err(parser.unexpected()),
    });
    (outcome, parser.recorded)
}

/// A text that is a number and nothing else.
pub fn number(text: &str) -> Option<f64> {
    if let Ok(whole) = text.trim_ascii().parse::<u32>() {
        return Some(whole.into());
    }
    let text = text.trim();
    let is_plain = text.bytes().all(|byte| byte.is_ascii_digit() || b"+-.,".contains(&byte));
    is_plain.then(|| text.parse().or_else(|_| text.replace(',', ".").parse()).ok())?
}

/// The value of a cell or a bookmark. Word skips the words in it and adds up the numbers.
pub fn amount(text: &str) -> Option<f64> {
    number(text).or_else(|| {
        let runs = text.split(|letter: char| !letter.is_ascii_digit() && !"-.,".contains(letter));
        runs.filter_map(|run| number(run.trim_end_matches(['.', ',', '-']))).reduce(|a, b| a + b)
    })
}

type Operation = fn(f64, f64) -> f64;

/// Each with its rank: the higher binds tighter. Longer signs come before their beginnings.
const OPERATORS: [(&str, u8, Operation); 11] = [
    ("+", 2, |a, b| a + b),
    ("*", 3, |a, b| a * b),
    ("-", 2, |a, b| a - b),
    ("=", 1, |a, b| f64::from(a == b)),
    ("<>", 1, |a, b| f64::from(a != b)),
    ("<=", 1, |a, b| f64::from(a <= b)),
    (">=", 1, |a, b| f64::from(a >= b)),
    ("<", 1, |a, b| f64::from(a < b)),
    (">", 1, |a, b| f64::from(a > b)),
    ("/", 3, |a, b| a / b),
    ("^", 4, f64::powf),
];
const TIGHTEST: u8 = 4;

struct Parser<'a> {
    rest: &'a str,
    surroundings: &'a dyn Surroundings,
    has_decimal_comma: bool,
    depth: usize,
    /// How many functions' brackets are open.
    calls: usize,
    /// `None` unless it is wanted, and once the formula has done what no instruction does.
    recorded: Option<Vec<Instruction>>,
}

impl<'a> Parser<'a> {
    fn record(&mut self, instruction: impl FnOnce() -> Instruction) {
        if let Some(recorded) = &mut self.recorded {
            recorded.push(instruction());
        }
    }

    fn eat(&mut self, sign: char) -> bool {
        self.rest.trim_start().strip_prefix(sign).map(|rest| self.rest = rest).is_some()
    }

    fn take(&mut self, belongs: impl Fn(char) -> bool) -> &'a str {
        let rest = self.rest.trim_start();
        let (taken, rest) = rest.split_at(rest.find(|it| !belongs(it)).unwrap_or(rest.len()));
        self.rest = rest;
        taken
    }

    fn name(&mut self) -> &'a str {
        self.take(|letter| letter.is_alphanumeric() || matches!(letter, '_' | ':'))
    }

    fn unexpected(&self) -> Failure {
        Failure::Syntax(self.rest.trim_start().chars().take(1).collect())
    }

    fn close(&mut self) -> Outcome<()> {
        if self.eat(')') { Ok(()) } else { Err(self.unexpected()) }
    }

    /// Operands joined by operators of a rank above `floor`.
    fn binary(&mut self, floor: u8) -> Outcome {
        if self.depth > MAX_DEPTH {
            return Err(self.unexpected());
        }
        self.depth += 1;
        let mut value = self.operand()?;
        if self.eat('%') {
            value /= 100.0;
            self.record(|| Instruction::Number(100.0));
            self.record(|| Instruction::Operate(|a, b| a / b));
        }
        self.rest = self.rest.trim_start();
        while let Some((sign, rank, operation)) =
            OPERATORS.iter().find(|(sign, ..)| self.rest.starts_with(sign))
            && *rank > floor
        {
            self.rest = &self.rest[sign.len()..];
            value = operation(value, self.binary(*rank)?);
            self.record(|| Instruction::Operate(*operation));
        }
        self.depth -= 1;
        Ok(value)
    }

    fn operand(&mut self) -> Outcome {
        if self.eat('(') {
            let value = self.binary(0)?;
            return self.close().map(|()| value);
        }
        if self.eat('-') {
            let value = self.binary(TIGHTEST)?;
            self.record(|| Instruction::Negate);
            return Ok(-value);
        }
        if self.eat('+') {
            return self.binary(TIGHTEST);
        }
        if self.rest.trim_start().starts_with(|first: char| first.is_ascii_digit() || first == '.')
        {
            let takes_comma = self.has_decimal_comma || self.calls == 0;
            let digits =
                self.take(|it| it.is_ascii_digit() || it == '.' || (it == ',' && takes_comma));
            let value = number(digits).ok_or_else(|| Failure::Syntax(digits.to_owned()))?;
            self.record(|| Instruction::Number(value));
            return Ok(value);
        }
        match self.name() {
            "" => Err(self.unexpected()),
            name if self.eat('(') => self.call(&name.to_uppercase()),
            name => Ok(self.reference(name)?.iter().sum()),
        }
    }

    /// The numbers in a cell, a range or a bookmark.
    fn reference(&mut self, name: &str) -> Outcome<Vec<f64>> {
        let range = self.range(name).filter(|_| self.surroundings.cell().is_some());
        let own = range.map_or(Vec::new(), |range| self.surroundings.cells(None, range));
        let texts = if !own.is_empty() {
            match range.filter(|range| range.cell_count() == 1) {
                Some(range) => self.record(|| Instruction::Cell(range.first)),
                None => self.recorded = None,
            }
            own
        } else if let Some(text) = self.surroundings.bookmark(name) {
            // A second name makes it a cell of the bookmarked table.
            match self.name() {
                "" => {
                    self.record(|| Instruction::Bookmark(name.to_owned()));
                    vec![text.into()]
                }
                cells => {
                    self.recorded = None;
                    let range = self.range(cells).ok_or_else(|| Failure::Syntax(cells.into()))?;
                    self.surroundings.cells(Some(name), range)
                }
            }
        } else {
            self.recorded = None;
            return match name.to_uppercase() {
                name if name == "TRUE" || name == "FALSE" => Ok(vec![f64::from(name == "TRUE")]),
                name if range.is_some() => Err(Failure::NotInTable(name)),
                name => Err(Failure::UndefinedBookmark(name)),
            };
        };
        Ok(texts.iter().filter_map(|text| amount(text)).collect())
    }

    fn range(&self, name: &str) -> Option<Range> {
        if let Some(cell) = Cell::parse(name) {
            return Some(Range::between(cell, cell));
        }
        let name = name.to_uppercase();
        let own = self.surroundings.cell();
        let last = Range::WHOLE_SHEET.last;
        let (first, last) = match name.as_str() {
            "ABOVE" => (Cell::new(0, own?.column), own?.shifted(-1, 0)?),
            "LEFT" => (Cell::new(own?.row, 0), own?.shifted(0, -1)?),
            "BELOW" => (own?.shifted(1, 0)?, Cell::new(last.row, own?.column)),
            "RIGHT" => (own?.shifted(0, 1)?, Cell::new(own?.row, last.column)),
            _ => {
                let (first, last) = name.split_once(':').unwrap_or((&name, &name));
                match numbered_cell(first).zip(numbered_cell(last)) {
                    Some(corners) => corners,
                    None => return Range::parse(&name).filter(|_| name.contains(':')),
                }
            }
        };
        Some(Range::between(first, last))
    }

    fn call(&mut self, function: &str) -> Outcome {
        if function == "DEFINED" {
            self.recorded = None;
            return self.defined();
        }
        let is_list = matches!(function, "SUM" | "PRODUCT" | "MIN" | "MAX" | "COUNT" | "AVERAGE");
        if is_list {
            self.recorded = None;
        }
        let mut values = Vec::new();
        self.calls += 1;
        loop {
            let start = self.rest;
            let name = self.name();
            let listed = is_list.then(|| self.reference(name).ok()).flatten();
            match listed.filter(|_| self.rest.trim_start().starts_with([',', ';', ')'])) {
                Some(numbers) => values.extend(numbers),
                None => {
                    self.rest = start;
                    values.push(self.binary(0)?);
                }
            }
            if !self.eat(',') && !self.eat(';') {
                break;
            }
        }
        self.calls -= 1;
        self.close()?;
        self.record(|| Instruction::Call(function.to_owned(), values.len()));
        apply(function, &values).ok_or_else(|| Failure::Syntax(function.to_owned()))
    }

    fn defined(&mut self) -> Outcome {
        let mut open = 1;
        let end = self.rest.find(|letter| {
            open += i32::from(letter == '(') - i32::from(letter == ')');
            open == 0
        });
        let (inside, rest) = self.rest.split_at(end.ok_or(Failure::Syntax(String::new()))?);
        let mut inner = Parser { rest: inside, recorded: None, ..*self };
        let is_defined = inner.binary(0).is_ok_and(f64::is_finite) && inner.rest.is_empty();
        self.rest = rest;
        self.close().map(|()| f64::from(is_defined))
    }
}

/// `R2C3`
fn numbered_cell(name: &str) -> Option<Cell> {
    let (row, column) = name.strip_prefix('R')?.split_once('C')?;
    let index = |number: &str| number.parse::<u16>().ok()?.checked_sub(1).map(u32::from);
    Some(Cell::new(index(row)?, index(column)?))
}

fn apply(function: &str, values: &[f64]) -> Option<f64> {
    let all = values.iter().copied();
    Some(match (function, values) {
        ("SUM", _) => all.sum(),
        ("PRODUCT", _) => all.product(),
        ("COUNT", _) => values.len() as f64,
        ("AVERAGE", _) => all.sum::<f64>() / values.len() as f64,
        ("MIN", _) => all.reduce(f64::min).unwrap_or(0.0),
        ("MAX", _) => all.reduce(f64::max).unwrap_or(0.0),
        ("ABS", &[x]) => x.abs(),
        ("INT", &[x]) => x.trunc(),
        ("SIGN", &[x]) => f64::from(x > 0.0) - f64::from(x < 0.0),
        ("NOT", &[x]) => f64::from(x == 0.0),
        ("AND", &[x, y]) => f64::from(x != 0.0 && y != 0.0),
        ("OR", &[x, y]) => f64::from(x != 0.0 || y != 0.0),
        ("MOD", &[x, y]) => x % y,
        ("ROUND", &[x, places]) => {
            let scale = 10_f64.powi(places as i32);
            (x * scale).round() / scale
        }
        ("IF", &[condition, then, otherwise]) => {
            if condition != 0.0 {
                then
            } else {
                otherwise
            }
        }
        _ => return None,
    })
}
