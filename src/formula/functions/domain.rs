//! What several families ask of their arguments.

use crate::formula::block::Block;
use crate::formula::call::Call;
use crate::formula::coerce::round_to_15_digits;
use crate::formula::operand::Operand;
use crate::formula::{CellError, Value};

pub type Result<T> = std::result::Result<T, CellError>;

/// Above this, not every whole number has a floating-point form.
pub const LARGEST_EXACT: f64 = (1_u64 << 53) as f64;

/// `#NUM!` unless the arguments are in the function's domain.
pub fn require(is_in_domain: bool) -> Result<()> {
    require_or(is_in_domain, CellError::Num)
}

pub fn require_or(holds: bool, error: CellError) -> Result<()> {
    if holds { Ok(()) } else { Err(error) }
}

pub fn divide(dividend: f64, divisor: f64) -> Result<f64> {
    require_or(divisor != 0.0, CellError::Div0).map(|()| dividend / divisor)
}

impl<'a> Call<'a> {
    /// The first arguments as numbers.
    pub fn leading_numbers<const N: usize>(&self) -> Result<[f64; N]> {
        self.leading(Self::number)
    }

    pub fn leading_toolpak_numbers<const N: usize>(&self) -> Result<[f64; N]> {
        self.leading(Self::toolpak_number)
    }

    fn leading<const N: usize>(&self, read: fn(&Self, usize) -> Result<f64>) -> Result<[f64; N]> {
        let mut numbers = [0.0; N];
        for (index, number) in numbers.iter_mut().enumerate() {
            *number = read(self, index)?;
        }
        Ok(numbers)
    }

    /// A count, a length or a position of at least `least`; anything less is `#VALUE!`.
    pub fn at_least(&self, index: usize, least: usize) -> Result<usize> {
        let number = round_to_15_digits(self.number(index)?);
        require_or(number >= least as f64, CellError::Value).map(|()| number as usize)
    }

    /// An argument that must be 0 or 1.
    pub fn switch(&self, index: usize) -> Result<bool> {
        let position = self.at_least(index, 0)?;
        require_or(position <= 1, CellError::Value).map(|()| position == 1)
    }

    /// A value as the functions from the Analysis ToolPak take it: they refuse truth values and
    /// arguments that are left out.
    pub fn toolpak_value(&self, index: usize) -> Result<&'a Value> {
        require_or(self.has(index), CellError::NA)?;
        match self.value(index).checked()? {
            Value::Bool(_) => Err(CellError::Value),
            value => Ok(value),
        }
    }

    pub fn toolpak_number(&self, index: usize) -> Result<f64> {
        self.toolpak_value(index)?.to_number(self.settings())
    }

    pub fn toolpak_number_or(&self, index: usize, default: f64) -> Result<f64> {
        if self.has(index) { self.toolpak_number(index) } else { Ok(default) }
    }

    /// The numbers in all arguments. The ToolPak reads text in a range as a number too.
    pub fn toolpak_numbers(&self) -> Result<Vec<f64>> {
        let mut numbers = Vec::new();
        self.each_value(|value, _| {
            match value {
                Value::Empty => {}
                Value::Bool(_) => return Err(CellError::Value),
                _ => numbers.push(value.to_number(self.settings())?),
            }
            Ok(())
        })?;
        Ok(numbers)
    }

    /// The rectangles of an argument: several for a union or a range on several sheets.
    pub fn blocks(&self, index: usize) -> Result<Vec<Block<'a>>> {
        match self.operand(index) {
            Operand::Areas(areas) => areas.iter().map(|area| self.context.read(*area)).collect(),
            _ => Ok(vec![self.block(index)?]),
        }
    }

    /// The numbers that stand at the same index in two arguments of one size.
    pub fn number_pairs(&self, first: usize, second: usize) -> Result<Vec<(f64, f64)>> {
        let (left, right) = (self.block(first)?, self.block(second)?);
        for block in [left, right] {
            // A range may have gaps, but a lone cell must not be empty.
            let is_lone = block.cell_count() == 1;
            require_or(!is_lone || !block.get(0, 0).is_empty(), CellError::Value)?;
        }
        require_or(left.cell_count() == right.cell_count(), CellError::NA)?;
        for (_, _, value) in left.used().chain(right.used()) {
            value.checked()?;
        }
        let pair = |(row, column, value): (usize, usize, &Value)| {
            value.as_number().zip(right.nth(row * left.width() + column).as_number())
        };
        Ok(left.used().filter_map(pair).collect())
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::ChaCha8Rng;
    use rand::{RngExt, SeedableRng};

    use crate::formula::Settings;
    use crate::formula::functions::FAMILIES;
    use crate::formula::testing::{book_with, place};

    const ARGUMENTS: [&str; 20] = [
        "",
        "0",
        "1",
        "2",
        "3",
        "-1",
        "0.5",
        "60",
        "1E+300",
        "-1E+300",
        "1E-300",
        "TRUE",
        "#N/A",
        "\"\"",
        "\"ї😀 ї\"",
        "{1,2;2,1}",
        "{-1,3}",
        "A1:B3",
        "X1",
        "(A1,B2)",
    ];

    #[test]
    fn no_arguments_make_a_function_panic() {
        let book = book_with(Settings::default(), &[("A1:A3", "2"), ("B2", "\"x\"")]);
        let mut chance = ChaCha8Rng::seed_from_u64(1);
        for function in FAMILIES.iter().flat_map(|(_, functions)| *functions) {
            let (least, most) = (*function.arity.start(), *function.arity.end());
            for _ in 0..40 {
                let count = chance.random_range(least..=most.min(least + 4));
                let pick = |_| ARGUMENTS[chance.random_range(0..ARGUMENTS.len())];
                let arguments: Vec<&str> = (0..count).map(pick).collect();
                let text = format!("{}({})", function.name, arguments.join(","));
                let evaluate = || book.evaluate(&book.compile(&text, place("D9")), place("D9"));
                let outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(evaluate));
                assert!(outcome.is_ok(), "{text}");
            }
        }
    }
}
