//! Between references, arrays and single values: implicit intersection and lifting.

use crate::base::address::{Cell, Place};
use crate::formula::block::{Block, EMPTY};
use crate::formula::context::Context;
use crate::formula::operand::{Area, Array, Operand, Outcome};
use crate::formula::{CellError, Value};

/// In so small a range, looking for the last used row costs more than it saves.
const FEW_CELLS: u64 = 100;

impl Operand {
    /// The result of [`Context::values`] as a rectangle, in which an error is a value like another.
    pub fn elements(&self) -> Block<'_> {
        static NO_VALUE: Value = Value::Error(CellError::Value);
        match self {
            Self::Value(value) => Block::of_value(value),
            Self::Array(array) => array.block(),
            Self::Missing => Block::of_value(&EMPTY),
            _ => Block::of_value(&NO_VALUE),
        }
    }
}

impl Context<'_> {
    /// Reads a reference where a value is wanted. A range gives an array, or outside an array
    /// formula the cell in line with the formula's own. An array of one element gives that element.
    #[inline]
    pub fn values(&self, operand: Operand, in_array: bool) -> Operand {
        match operand {
            Operand::Value(_) => operand,
            _ => self.read_values(operand, in_array),
        }
    }

    fn read_values(&self, operand: Operand, in_array: bool) -> Operand {
        let outcome = match operand {
            Operand::Area(area) if area.is_one_cell() => {
                self.cell(area.first()).cloned().map(Operand::Value)
            }
            Operand::Area(area) if in_array => self.area_to_array(area),
            Operand::Area(area) => {
                self.in_line(area).and_then(|place| self.cell(place)).cloned().map(Operand::Value)
            }
            Operand::Array(array) if array.block().cell_count() == 1 => {
                Ok(Operand::Value(array.block().get(0, 0).clone()))
            }
            Operand::References(width, areas) => {
                let first = |area: &Result<Area, CellError>| self.cell((*area)?.first()).cloned();
                let values = areas.iter().map(|area| first(area).into()).collect();
                Array::new(width, values).map(Operand::Array)
            }
            Operand::Areas(_) => Err(CellError::Value),
            other => return other,
        };
        outcome.unwrap_or_else(Operand::from)
    }

    #[inline]
    pub fn top_left(&self, operand: Operand) -> Value {
        match operand {
            Operand::Value(value) => value,
            Operand::Area(area) => self.cell(area.first()).cloned().into(),
            Operand::Lambda(_) => CellError::Calc.into(),
            other => self.values(other, true).elements().get(0, 0).clone(),
        }
    }

    /// Implicit intersection: the area's cell in the formula's own row or column.
    pub fn in_line(&self, Area { sheet, range }: Area) -> Result<Place, CellError> {
        let own = self.at().cell;
        let row = if range.height() == 1 { range.first.row } else { own.row };
        let column = if range.width() == 1 { range.first.column } else { own.column };
        let cell = Cell::new(row, column);
        if range.contains(cell) { Ok(Place::new(sheet, cell)) } else { Err(CellError::Value) }
    }

    fn area_to_array(&self, area: Area) -> Outcome {
        let block = self.open(area)?;
        let height =
            if block.cell_count() <= FEW_CELLS { block.height() } else { block.distinct_height() };
        let mut values = Vec::new();
        values.resize_with(self.reserve(height, block.width())?, Value::default);
        block.visit_used(|row, column, value| values[row * block.width() + column] = value.clone());
        Ok(Array::new(block.width(), values)?.continued_to(block.height()).into())
    }

    /// The array as large as the largest block, where each element depends only on the blocks'
    /// elements in its place. Rows that repeat in every block are worked out once.
    pub fn lift(
        &self,
        blocks: &[Block],
        mut element: impl FnMut(usize, usize) -> Value,
    ) -> Outcome {
        let (height, width) = common_size(blocks.iter().map(|block| block.size()));
        let distinct = blocks.iter().map(|block| match block.height() {
            own if own == 1 || own == height => block.distinct_height(),
            shorter => shorter + 1,
        });
        let distinct = distinct.max().unwrap_or(1);
        let mut values = Vec::with_capacity(self.reserve(distinct, width)?);
        for row in 0..distinct {
            values.extend((0..width).map(|column| element(row, column)));
        }
        Ok(Array::new(width, values)?.continued_to(height).into())
    }

    /// Applies a rule to a value, or to each element of an array.
    pub fn map(&self, mut operand: Operand, rule: impl Fn(&Value) -> Value) -> Outcome {
        let Operand::Array(array) = &mut operand else {
            return Ok(rule(operand.elements().get(0, 0)).into());
        };
        let Some(values) = array.as_mut_slice() else {
            let block = array.block();
            return self.lift(&[block], |row, column| rule(block.get(row, column)));
        };
        self.spend(values.len() as u64)?;
        values.iter_mut().for_each(|value| *value = rule(value));
        Ok(operand)
    }
}

pub(super) fn common_size(sizes: impl Iterator<Item = (usize, usize)>) -> (usize, usize) {
    sizes.fold((1, 1), |(height, width), size| (height.max(size.0), width.max(size.1)))
}
