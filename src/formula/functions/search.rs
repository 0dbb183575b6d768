//! Finding a value in a row or a column, and picking parts of a table without reading the rest.

use std::cell::RefCell;
use std::cmp::Ordering;
use std::ops::Range as Span;

use rustc_hash::FxHashMap;

use super::wildcard::Pattern;
use crate::base::address::Range;
use crate::formula::block::Block;
use crate::formula::call::Call;
use crate::formula::compare::{equal_text, fold_case, type_rank};
use crate::formula::operand::{Area, Operand, Outcome};
use crate::formula::{CellError, Value, compare};

type Result<T> = std::result::Result<T, CellError>;

/// Which way a line of cells runs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Down,
    Across,
}

impl Direction {
    pub fn crosswise(self) -> Self {
        if self == Self::Down { Self::Across } else { Self::Down }
    }
}

/// A range or an array. Of a range, only the cells that are asked for are read.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    call: Call<'a>,
    operand: &'a Operand,
    pub height: usize,
    pub width: usize,
}

impl<'a> Source<'a> {
    pub fn new(call: &Call<'a>, index: usize) -> Result<Self> {
        Self::of(call, call.operand(index))
    }

    pub fn of(call: &Call<'a>, operand: &'a Operand) -> Result<Self> {
        let (height, width) = match operand {
            Operand::Area(area) => (area.range.height() as usize, area.range.width() as usize),
            Operand::Array(array) => (array.height(), array.width()),
            _ => call.context.block(operand)?.size(),
        };
        Ok(Self { call: *call, operand, height, width })
    }

    /// How many cells a line that runs this way has.
    pub fn length(&self, direction: Direction) -> usize {
        if direction == Direction::Down { self.height } else { self.width }
    }

    /// The way that a lone row or column runs.
    pub fn direction(&self) -> Option<Direction> {
        match (self.height, self.width) {
            (_, 1) => Some(Direction::Down),
            (1, _) => Some(Direction::Across),
            _ => None,
        }
    }

    /// A part that is inside the source and not empty: of a range, as a reference.
    pub fn part(&self, rows: Span<usize>, columns: Span<usize>) -> Outcome {
        let (top, left) = (rows.start, columns.start);
        let block = self.operand.elements();
        match self.operand {
            Operand::Area(area) => {
                let first = area.range.first.plus(top as u32, left as u32);
                let range = Range::sized(first, rows.len() as u32, columns.len() as u32);
                Ok(Area { range, ..*area }.into())
            }
            _ if rows.len() == 1 && columns.len() == 1 => Ok(block.get(top, left).clone().into()),
            _ => self.call.array(rows.len(), columns.len(), |row, column| {
                block.get(top + row, left + column).clone()
            }),
        }
    }

    /// One cell or element; `#N/A` outside the source.
    pub fn at(&self, row: usize, column: usize) -> Outcome {
        if row >= self.height || column >= self.width {
            return Err(CellError::NA);
        }
        self.part(row..row + 1, column..column + 1)
    }

    /// The value at `position` in the line with this index.
    pub fn value_in_line(&self, direction: Direction, line: usize, position: usize) -> Outcome {
        let found = match direction {
            Direction::Down => self.at(position, line),
            Direction::Across => self.at(line, position),
        };
        Ok(self.call.context.top_left(found?).into())
    }

    pub fn whole_line(&self, direction: Direction, index: usize) -> Outcome {
        match direction {
            Direction::Down => self.part(0..self.height, index..index + 1),
            Direction::Across => self.part(index..index + 1, 0..self.width),
        }
    }

    pub fn first_line(&self, direction: Direction) -> Result<Line<'a>> {
        let (block, area) = match (self.operand, direction) {
            (Operand::Area(_), _) => {
                let Operand::Area(area) = self.whole_line(direction, 0)? else {
                    return Err(CellError::Value);
                };
                (self.call.context.open(area)?, Some(area))
            }
            (_, Direction::Down) => (self.operand.elements().column(0), None),
            (_, Direction::Across) => (self.operand.elements().row(0), None),
        };
        Ok(Line { call: self.call, block, area })
    }
}

/// A value as an exact match sees it.
#[derive(PartialEq, Eq, Hash)]
pub enum Key {
    Empty,
    Number(u64),
    Text(String),
    Bool(bool),
    Error(CellError),
}

impl Key {
    pub fn of(value: &Value) -> Self {
        match value {
            Value::Empty => Self::Empty,
            Value::Number(number) => Self::Number((number + 0.0).to_bits()),
            Value::Text(text) => Self::Text(text.chars().map(fold_case).collect()),
            Value::Bool(truth) => Self::Bool(*truth),
            Value::Error(error) => Self::Error(*error),
        }
    }
}

/// The first position of each value, for the lines that one recalculation searches often.
#[derive(Default)]
pub struct Indexes(RefCell<FxHashMap<Area, Index>>);

#[derive(Default)]
struct Index {
    searches: u32,
    positions: FxHashMap<Key, usize>,
}

/// Building an index costs about as much as this many searches without one.
const SEARCHES_BEFORE_INDEX: u32 = 8;
/// Of one cell.
const STEPS_TO_INDEX: u64 = 4;

/// One row or column. Positions count from zero.
pub struct Line<'a> {
    call: Call<'a>,
    block: Block<'a>,
    area: Option<Area>,
}

impl<'a> Line<'a> {
    /// The positions and values of what is not empty.
    pub fn entries(&self) -> impl Iterator<Item = (usize, &'a Value)> {
        let call = self.call;
        let used = self.block.used().take_while(move |_| call.spend(1).is_ok());
        used.map(|(row, column, value)| (row + column, value))
    }

    /// The positions of the values equal to `wanted`, or that it matches as a pattern.
    pub fn matches(&self, wanted: &'a Value, wildcards: bool) -> impl Iterator<Item = usize> {
        let pattern = pattern_in(wanted).filter(|_| wildcards);
        let is_match = move |value: &Value| match (value, wanted, &pattern) {
            (Value::Text(text), _, Some(pattern)) => pattern.matches(text),
            (Value::Text(text), Value::Text(wanted), None) => equal_text(text, wanted),
            _ => value == wanted,
        };
        self.entries().filter(move |(_, value)| is_match(value)).map(|(position, _)| position)
    }

    pub fn first_match(&self, wanted: &'a Value, wildcards: bool) -> Option<usize> {
        let context = self.call.context;
        if let Some(area) = self.area.filter(|area| context.is_settled(*area))
            && !(wildcards && pattern_in(wanted).is_some())
        {
            let mut indexes = context.progress.indexes.0.borrow_mut();
            let index = indexes.entry(area).or_default();
            index.searches = index.searches.saturating_add(1);
            if index.searches == SEARCHES_BEFORE_INDEX {
                let mut cells = 0;
                for (row, column, value) in self.block.used() {
                    index.positions.entry(Key::of(value)).or_insert(row + column);
                    cells += 1;
                }
                context.spend(cells * STEPS_TO_INDEX).ok()?;
            }
            if index.searches >= SEARCHES_BEFORE_INDEX {
                return index.positions.get(&Key::of(wanted)).copied();
            }
        }
        self.matches(wanted, wildcards).next()
    }

    pub fn length(&self) -> usize {
        self.block.height().max(self.block.width())
    }

    pub fn get(&self, position: usize) -> &'a Value {
        self.block.nth(position)
    }

    /// Excel's binary search, which passes over values of other types: the last value that does not
    /// come after `wanted`. `after` is `Greater` for an ascending line.
    pub fn last_not_after(&self, wanted: &Value, after: Ordering) -> Option<usize> {
        let used_end =
            if self.block.width() == 1 { self.block.distinct_height() } else { usize::MAX };
        let searched_end =
            if self.get(self.length() - 1).is_empty() { used_end } else { usize::MAX };
        let is_comparable = |at: &usize| {
            self.call.spend(1).is_ok() && type_rank(self.get(*at)) == type_rank(wanted)
        };
        let (mut span, mut found) = (0..self.length(), None);
        while !span.is_empty() {
            let middle = (span.start + span.end - 1) / 2;
            let probe = (middle..span.end.min(searched_end)).find(is_comparable);
            match probe.map(|at| (at, compare(self.get(at), wanted))) {
                Some((at, Ordering::Equal)) if after == Ordering::Less => {
                    let is_equal = |at: &usize| compare(self.get(*at), wanted).is_eq();
                    return (0..=at).rev().take_while(is_equal).last();
                }
                Some((at, Ordering::Equal)) => {
                    let run = (at..span.end.min(searched_end)).filter(is_comparable);
                    return run.take_while(|at| compare(self.get(*at), wanted).is_eq()).last();
                }
                Some((at, order)) if order != after => (found, span.start) = (Some(at), at + 1),
                _ => span.end = middle,
            }
        }
        found
    }
}

fn pattern_in(value: &Value) -> Option<Pattern> {
    match value {
        Value::Text(text) if Pattern::is_needed_for(text) => Some(Pattern::new(text)),
        _ => None,
    }
}
