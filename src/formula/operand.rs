//! What an expression gives: a value, an array, a reference or a function.

use std::sync::Arc;

use super::block::Block;
use super::evaluate::Lambda;
use super::{CellError, Value};
use crate::base::address::{Place, Range};

/// What a function returns. An `Err` becomes that error value.
pub type Outcome = Result<Operand, CellError>;

#[derive(Clone, Debug)]
pub enum Operand {
    Value(Value),
    /// An argument left out, as the second one in `ROUND(A1,)`.
    Missing,
    Array(Array),
    Area(Area),
    /// A union, or one range on several sheets.
    Areas(Arc<[Area]>),
    /// What `OFFSET` and `INDIRECT` give for an array argument: references, in rows of this width.
    References(usize, Arc<[Result<Area, CellError>]>),
    Lambda(Arc<Lambda>),
}

impl Operand {
    pub fn is_reference(&self) -> bool {
        matches!(self, Self::Area(_) | Self::Areas(_))
    }
}

impl<T: Into<Value>> From<T> for Operand {
    #[inline]
    fn from(value: T) -> Self {
        Self::Value(value.into())
    }
}

impl From<Array> for Operand {
    fn from(array: Array) -> Self {
        Self::Array(array)
    }
}

impl From<Area> for Operand {
    fn from(area: Area) -> Self {
        Self::Area(area)
    }
}

/// A range on a sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Area {
    pub sheet: usize,
    pub range: Range,
}

impl Area {
    pub fn first(self) -> Place {
        Place::new(self.sheet, self.range.first)
    }

    pub fn is_one_cell(self) -> bool {
        self.range.first == self.range.last
    }

    pub fn intersection(self, other: Self) -> Option<Self> {
        let range = self.range.intersection(other.range).filter(|_| self.sheet == other.sheet)?;
        Some(Self { range, ..self })
    }
}

impl From<Place> for Area {
    fn from(place: Place) -> Self {
        Self { sheet: place.sheet, range: place.cell.into() }
    }
}

/// A rectangle of at least one value. Clones share the values.
#[derive(Clone, Debug, PartialEq)]
pub struct Array {
    height: u32,
    width: u32,
    /// The last row here stands for all the rows below it, so that a sum over a whole column
    /// costs only its used cells.
    values: Arc<Vec<Value>>,
}

impl Array {
    /// Takes values in reading order. No values at all are `#CALC!`, as in Excel.
    #[inline]
    pub fn new(width: usize, values: Vec<Value>) -> Result<Self, CellError> {
        if values.is_empty() || width == 0 || !values.len().is_multiple_of(width) {
            return Err(CellError::Calc);
        }
        let height = (values.len() / width) as u32;
        Ok(Self { height, width: width as u32, values: Arc::new(values) })
    }

    /// Repeats the last row down to this height.
    pub fn continued_to(self, height: usize) -> Self {
        Self { height: self.height.max(height as u32), ..self }
    }

    pub fn height(&self) -> usize {
        self.height as usize
    }

    pub fn width(&self) -> usize {
        self.width as usize
    }

    /// All the values in reading order, unless the last row is repeated.
    pub fn as_slice(&self) -> Option<&[Value]> {
        (self.values.len() == self.height() * self.width()).then_some(&self.values[..])
    }

    /// The same, to be written over, if nothing else holds them.
    #[inline]
    pub fn as_mut_slice(&mut self) -> Option<&mut [Value]> {
        self.as_slice()?;
        Arc::get_mut(&mut self.values).map(Vec::as_mut_slice)
    }

    #[inline]
    pub fn block(&self) -> Block<'_> {
        Block::of_values(&self.values, self.height(), self.width())
    }
}
