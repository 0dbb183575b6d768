//! A formula in words, with the headings of the cells that it reads.

use super::{name_of, quoted};
use crate::base::address::{Cell, Place, Range};
use crate::base::i18n::Message;
use crate::formula::{Formula, Part, Value};
use crate::tasks::own::workbook::opened::Opened;
use crate::tasks::own::workbook::plan::Cells;
use crate::tasks::own::workbook::survey::conditions;

/// Deeper than this, a formula is no longer a sentence.
const MAX_DEPTH: usize = 8;

/// A taller range is a whole column, and goes by the part that is used.
const MAX_NAMED_ROWS: u32 = 100_000;

/// The functions that have a message `says-NAME`, each with the arguments that it names.
const SAID: [(&str, usize); 36] = [
    ("SUM", 1),
    ("AVERAGE", 1),
    ("MIN", 1),
    ("MAX", 1),
    ("COUNT", 1),
    ("COUNTA", 1),
    ("MEDIAN", 1),
    ("PRODUCT", 1),
    ("SUMPRODUCT", 1),
    ("MODE", 1),
    ("STDEV", 1),
    ("STDEVP", 1),
    ("VAR", 1),
    ("VARP", 1),
    ("LARGE", 2),
    ("SMALL", 2),
    ("RANK", 2),
    ("IF", 3),
    ("IFERROR", 2),
    ("NOT", 1),
    ("ROUND", 2),
    ("ABS", 1),
    ("SQRT", 1),
    ("INT", 1),
    ("LEFT", 2),
    ("RIGHT", 2),
    ("LEN", 1),
    ("UPPER", 1),
    ("LOWER", 1),
    ("PROPER", 1),
    ("TRIM", 1),
    ("FIND", 2),
    ("VALUE", 1),
    ("YEAR", 1),
    ("MONTH", 1),
    ("TODAY", 0),
];

pub struct Speaker<'a> {
    pub solution: &'a Opened,
    pub at: Place,
}

impl Speaker<'_> {
    pub fn say(&self, formula: &Formula) -> Message {
        self.at_depth(formula, 0)
    }

    fn at_depth(&self, formula: &Formula, depth: usize) -> Message {
        let book = self.solution.player.book();
        let inner = |formula: &Formula| self.operand(formula, depth);
        match formula.part() {
            _ if depth > MAX_DEPTH => Message::verbatim("…"),
            Part::Constant(value) => self.constant(&value),
            Part::Reference => match book.evaluate_reference(formula, self.at) {
                Some(area) => self.cells(area),
                None => Message::verbatim(formula.text_at(book, self.at)),
            },
            Part::Parentheses(formula) => {
                msg!("says-bracket", a = self.at_depth(&formula, depth + 1))
            }
            Part::Negative(formula) => {
                Message::joined([Message::verbatim("−"), inner(&formula)], "")
            }
            Part::Percent(formula) => {
                Message::joined([inner(&formula), Message::verbatim("%")], "")
            }
            Part::Operators(first, rest) if rest.iter().all(|it| it.0 == "&") => {
                let pieces = std::iter::once(&first).chain(rest.iter().map(|it| &it.1));
                msg!("says-joined", all = Message::joined(pieces.map(inner), ", "))
            }
            Part::Operators(first, rest) => {
                let rest = rest
                    .iter()
                    .flat_map(|(operator, it)| [Message::verbatim(sign(operator)), inner(it)]);
                Message::joined(std::iter::once(inner(&first)).chain(rest), " ")
            }
            Part::Call(name, arguments) => self.call(name, &arguments, depth),
            Part::Missing | Part::Other => Message::verbatim(formula.text_at(book, self.at)),
        }
    }

    /// A call inside another step is bracketed, so that its words end somewhere.
    fn operand(&self, formula: &Formula, depth: usize) -> Message {
        let said = self.at_depth(formula, depth + 1);
        let is_worded = matches!(formula.part(), Part::Call(name, arguments) if !arguments.is_empty() && !is_plain(name));
        if is_worded { msg!("says-bracket", a = said) } else { said }
    }

    fn call(&self, name: &'static str, arguments: &[Formula], depth: usize) -> Message {
        let said = |index: usize| {
            arguments.get(index).map_or(Message::verbatim("1"), |it| self.operand(it, depth))
        };
        let all = |separator| Message::joined((0..arguments.len()).map(said), separator);
        let book = self.solution.player.book();
        let number = |index: usize| book.evaluate(arguments.get(index)?, self.at).ok()?.as_number();
        let tests = conditions(name, arguments).chunks_exact(2).map(|pair| {
            let test = match pair[1].part() {
                Part::Constant(Value::Text(text)) if text.starts_with(['<', '>', '=']) => {
                    let rest = text.trim_start_matches(['<', '>', '=']);
                    Message::verbatim(format!("{} {rest}", sign(&text[..text.len() - rest.len()])))
                }
                _ => Message::joined([Message::verbatim("="), self.operand(&pair[1], depth)], " "),
            };
            Message::joined([self.operand(&pair[0], depth), test], " ")
        });
        let tests: Vec<_> = tests.collect();
        let plain = name
            .trim_end_matches(".EQ")
            .trim_end_matches(".SNGL")
            .trim_end_matches(".S")
            .replace(".P", "P")
            .replace("SEARCH", "FIND");
        match (name, SAID.iter().find(|it| it.0 == plain)) {
            ("COUNTIF" | "COUNTIFS", _) => {
                msg!("says-count-where", tests = Message::joined(tests, ", "))
            }
            _ if !tests.is_empty() => {
                let of = said(if name.ends_with('S') || arguments.len() < 3 { 0 } else { 2 });
                let total = Message::new(format!(
                    "says-{}",
                    name.trim_end_matches('S').trim_end_matches("IF").to_lowercase()
                ));
                msg!(
                    "says-where",
                    total = total.with("all", of),
                    tests = Message::joined(tests, ", ")
                )
            }
            ("VLOOKUP", _) if arguments.len() > 2 => {
                let column = book.evaluate_reference(&arguments[1], self.at).zip(number(2)).map(
                    |((sheet, range), number)| {
                        let first =
                            range.first.plus(0, (number as u32).clamp(1, range.width()) - 1);
                        self.cells((sheet, Range::sized(first, range.height(), 1)))
                    },
                );
                msg!("says-lookup", result = column.unwrap_or_else(|| said(1)), sought = said(0))
            }
            ("XLOOKUP", _) => msg!("says-lookup", result = said(2), sought = said(0)),
            ("INDEX", _) if arguments.len() == 2 => match arguments[1].part() {
                Part::Call("MATCH", inner) if !inner.is_empty() => {
                    msg!("says-lookup", result = said(0), sought = self.operand(&inner[0], depth))
                }
                _ => Message::joined(
                    [Message::verbatim(name), msg!("says-bracket", a = all("; "))],
                    "",
                ),
            },
            ("AND" | "OR", _) => {
                let word = Message::new(format!("says-{}", name.to_lowercase()));
                let parts =
                    (0..arguments.len()).flat_map(|index| [word.clone(), said(index)]).skip(1);
                Message::joined(parts, " ")
            }
            ("CONCAT" | "CONCATENATE", _) => msg!("says-joined", all = all(", ")),
            ("SUBTOTAL", _) if number(0).is_some_and(|code| code % 100.0 == 9.0) => {
                msg!("says-subtotal", a = said(1))
            }
            ("RANK" | "RANK.EQ", _) if number(2).is_some_and(|order| order != 0.0) => {
                msg!("says-rank-up", a = said(0), b = said(1))
            }
            ("IF", _) if arguments.len() == 2 => {
                msg!("says-if", a = said(0), b = said(1), c = self.constant(&false.into()))
            }
            (_, Some((known, count))) if arguments.len() + 1 >= *count => {
                let message = Message::new(format!("says-{}", known.to_lowercase()));
                message
                    .with("all", all(", "))
                    .with("a", said(0))
                    .with("b", said(1))
                    .with("c", said(2))
            }
            _ => {
                Message::joined([Message::verbatim(name), msg!("says-bracket", a = all("; "))], "")
            }
        }
    }

    pub fn constant(&self, value: &Value) -> Message {
        let text = value.to_text(self.solution.player.book().settings().locale).unwrap_or_default();
        match value {
            Value::Text(_) if text.is_empty() => msg!("says-nothing"),
            Value::Text(_) => quoted(&text),
            _ => Message::verbatim(text),
        }
    }

    /// A cell of the same row goes by its heading alone. Others get their address too.
    fn cells(&self, (sheet, range): (usize, Range)) -> Message {
        let (solution, at) = (self.solution, self.at);
        let is_whole = range.height() > MAX_NAMED_ROWS;
        let used = solution
            .places_in(sheet, range)
            .take_while(|_| is_whole)
            .filter(|it| !solution.is_heading(*it));
        let range = used.map(|it| Range::from(it.cell)).reduce(Range::hull).unwrap_or(range);
        let address = if sheet == at.sheet {
            range.to_string()
        } else {
            solution.player.address(sheet, range)
        };
        let place = Place::new(sheet, range.first);
        let in_column = |rows: i64| {
            range.cell_count() == 1
                && sheet == at.sheet
                && at.cell.shifted(rows, 0).map(|it| Cell { column: range.first.column, ..it })
                    == Some(range.first)
        };
        let heading = solution.heading(place).map(|(_, words)| quoted(&words));
        let last = solution.heading(Place::new(sheet, range.last)).map(|(_, words)| quoted(&words));
        let is_own_row = sheet == at.sheet && range.height() == 1 && range.first.row == at.cell.row;
        if let Some((first, last)) =
            heading.clone().zip(last).filter(|_| is_own_row && range.width() > 1)
        {
            return msg!("says-span", a = first, b = last);
        }
        match (heading, name_of(solution, &Cells::one(sheet, range))) {
            (Some(heading), _) if in_column(0) => heading,
            (Some(heading), _)
                if in_column(-1)
                    && solution.heading(at).is_some()
                    && solution
                        .label(at)
                        .is_none_or(|it| it.0.cell.column + 1 < at.cell.column) =>
            {
                msg!("says-previous", a = heading)
            }
            _ if range.cell_count() == 1 && solution.is_heading(place) => {
                quoted(&solution.words(place).unwrap_or(address))
            }
            (_, Some(name)) => msg!("learn-named-cells", name = name, cells = address),
            _ => Message::verbatim(address),
        }
    }
}

/// Whether the function is written with its own name and brackets.
fn is_plain(name: &str) -> bool {
    matches!(
        name,
        "DATE"
            | "DATEVALUE"
            | "SIN"
            | "COS"
            | "TAN"
            | "RADIANS"
            | "EXP"
            | "LN"
            | "POWER"
            | "MOD"
            | "PI"
    )
}

pub fn sign(operator: &str) -> &str {
    match operator {
        "*" => "×",
        "-" => "−",
        ">=" => "≥",
        "<=" => "≤",
        "<>" => "≠",
        other => other,
    }
}
