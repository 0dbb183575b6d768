//! A function's view of its arguments. Arguments are counted from zero, and one that is not
//! there reads as an empty value.

use crate::base::i18n::Message;
use std::borrow::Cow;

use super::block::Block;
use super::coerce::round_to_15_digits;
use super::context::Context;
use super::operand::{Area, Array, Operand, Outcome};
use super::{CellError, Settings, Value};

type Result<T> = std::result::Result<T, CellError>;

#[derive(Clone, Copy)]
pub struct Call<'a> {
    pub context: &'a Context<'a>,
    pub arguments: &'a [Operand],
    /// Whether the call stands where arrays are worked out whole.
    pub in_array: bool,
    /// Which call of its formula this is.
    pub site: u32,
}

/// Where a value in a list of arguments stood. `SUM("1")` is 1, but the same text in a cell is
/// passed over.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    Direct,
    Array,
    Cell,
}

impl<'a> Call<'a> {
    pub fn settings(&self) -> &'a Settings {
        self.context.settings()
    }

    /// The date and time, as a serial number.
    pub fn clock(&self) -> f64 {
        self.context.book.clock
    }

    /// How many arguments there are, counting those left out between commas.
    pub fn count(&self) -> usize {
        self.arguments.len()
    }

    pub fn operand(&self, index: usize) -> &'a Operand {
        static MISSING: Operand = Operand::Missing;
        self.arguments.get(index).unwrap_or(&MISSING)
    }

    /// Whether the argument is there and not left out.
    pub fn has(&self, index: usize) -> bool {
        !matches!(self.operand(index), Operand::Missing)
    }

    /// The value, which may be an error; the top left one of a range or an array.
    #[inline]
    pub fn value(&self, index: usize) -> &'a Value {
        static NOT_A_VALUE: Value = Value::Error(CellError::Value);
        match self.operand(index) {
            Operand::Value(value) => value,
            _ => self.block(index).map_or(&NOT_A_VALUE, |block| block.get(0, 0)),
        }
    }

    pub fn number(&self, index: usize) -> Result<f64> {
        self.value(index).to_number(self.settings())
    }

    pub fn number_or(&self, index: usize, default: f64) -> Result<f64> {
        if self.has(index) { self.number(index) } else { Ok(default) }
    }

    /// The number without its fraction, saturating.
    pub fn integer(&self, index: usize) -> Result<i64> {
        Ok(round_to_15_digits(self.number(index)?) as i64)
    }

    pub fn integer_or(&self, index: usize, default: i64) -> Result<i64> {
        if self.has(index) { self.integer(index) } else { Ok(default) }
    }

    pub fn text(&self, index: usize) -> Result<Cow<'a, str>> {
        self.value(index).to_text(self.settings().locale)
    }

    pub fn truth(&self, index: usize) -> Result<bool> {
        self.value(index).to_bool()
    }

    pub fn truth_or(&self, index: usize, default: bool) -> Result<bool> {
        if self.has(index) { self.truth(index) } else { Ok(default) }
    }

    /// The argument as one rectangle. A lone error is passed on, and a union is `#VALUE!`.
    pub fn block(&self, index: usize) -> Result<Block<'a>> {
        self.context.block(self.operand(index))
    }

    /// The argument as one reference.
    pub fn area(&self, index: usize) -> Result<Area> {
        match self.operand(index) {
            Operand::Area(area) => Ok(*area),
            Operand::Value(Value::Error(error)) => Err(*error),
            _ => Err(CellError::Value),
        }
    }

    /// The height and width of an argument, without reading its cells.
    pub fn size(&self, index: usize) -> Result<(usize, usize)> {
        match self.operand(index) {
            Operand::Area(area) => Ok((area.range.height() as usize, area.range.width() as usize)),
            _ => self.block(index).map(Block::size),
        }
    }

    /// The arguments in `span` as a call of their own: `call.part(1..).numbers()`.
    pub fn part(&self, span: impl std::slice::SliceIndex<[Operand], Output = [Operand]>) -> Self {
        Self { arguments: self.arguments.get(span).unwrap_or_default(), ..*self }
    }

    /// Visits every value of every argument in reading order, errors too. Empty cells are passed
    /// over; an argument left out comes as a direct empty value.
    pub fn each_value(&self, mut visit: impl FnMut(&'a Value, Origin) -> Result<()>) -> Result<()> {
        for (index, argument) in self.arguments.iter().enumerate() {
            let mut walk = |block: Block<'a>, origin| {
                block.used().try_for_each(|(_, _, value)| visit(value, origin))
            };
            match argument {
                Operand::Array(_) => walk(self.block(index)?, Origin::Array)?,
                Operand::Area(area) if area.is_one_cell() => {
                    match self.context.cell(area.first())? {
                        Value::Empty => {}
                        value => visit(value, Origin::Cell)?,
                    }
                }
                Operand::Area(_) => walk(self.block(index)?, Origin::Cell)?,
                Operand::Areas(areas) => {
                    for area in areas.iter() {
                        walk(self.context.read(*area)?, Origin::Cell)?;
                    }
                }
                _ => visit(self.value(index), Origin::Direct)?,
            }
        }
        Ok(())
    }

    /// Visits the numbers that `SUM` would add, and stops at the first error.
    pub fn each_number(&self, mut visit: impl FnMut(f64)) -> Result<()> {
        self.each_value(|value, origin| {
            match value.checked()? {
                Value::Number(number) => visit(*number),
                _ if origin == Origin::Direct => visit(value.to_number(self.settings())?),
                _ => {}
            }
            Ok(())
        })
    }

    /// The numbers that `SUM` would add.
    pub fn numbers(&self) -> Result<Vec<f64>> {
        let mut numbers = Vec::new();
        self.each_number(|number| numbers.push(number))?;
        Ok(numbers)
    }

    /// Builds an array from each row and column, within the limit on size.
    pub fn array(
        &self,
        height: usize,
        width: usize,
        mut element: impl FnMut(usize, usize) -> Value,
    ) -> Outcome {
        let cells = self.context.reserve(height, width)?;
        let values = (0..cells).map(|index| element(index / width, index % width)).collect();
        Array::new(width, values).map(Operand::Array)
    }

    /// Counts the steps of a loop that the size of the arguments does not bound.
    pub fn spend(&self, steps: u64) -> Result<()> {
        self.context.spend(steps)
    }

    /// Makes the cell unsupported. The error only unwinds: no cell ever shows it.
    pub fn refuse(&self, cause: Message) -> CellError {
        self.context.refuse(cause)
    }
}
