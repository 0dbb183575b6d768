//! Roman numerals.

use crate::formula::call::Call;
use crate::formula::functions::Class::Single;
use crate::formula::functions::Function;
use crate::formula::functions::domain::require_or;
use crate::formula::operand::Outcome;
use crate::formula::{CellError, Value};

pub static FUNCTIONS: &[Function] = &[
    Function::new("ROMAN", 1..=2, &[Single], roman),
    Function::new("ARABIC", 1..=1, &[Single], arabic),
];

const LETTERS: [(char, usize); 7] =
    [('M', 1000), ('D', 500), ('C', 100), ('L', 50), ('X', 10), ('V', 5), ('I', 1)];
const MAX_CONCISE: usize = 4;

fn roman(call: &Call) -> Outcome {
    let mut rest = call.at_least(0, 0)?;
    let form = match call.value(1) {
        Value::Bool(is_classic) => MAX_CONCISE * usize::from(!is_classic),
        _ => call.at_least(1, 0)?,
    };
    require_or(rest < 4000 && form <= MAX_CONCISE, CellError::Value)?;
    let mut numeral = String::new();
    for (index, &(letter, worth)) in LETTERS.iter().enumerate() {
        numeral.extend(std::iter::repeat_n(letter, rest / worth));
        rest %= worth;
        // The classic form subtracts only the next power of ten; each later form reaches further.
        let subtracted = LETTERS.iter().skip(index + 2 - index % 2).take(form + 1);
        if let Some(&(prefix, less)) =
            subtracted.take_while(|(_, less)| worth - less <= rest).last()
        {
            numeral.extend([prefix, letter]);
            rest -= worth - less;
        }
    }
    Ok(numeral.into())
}

fn arabic(call: &Call) -> Outcome {
    let text = call.text(0)?.trim_matches(' ').to_ascii_uppercase();
    require_or(text.len() <= 255, CellError::Value)?;
    let (sign, numeral) = text.strip_prefix('-').map_or((1.0, &*text), |numeral| (-1.0, numeral));
    let (mut total, mut largest) = (0.0, 0);
    for letter in numeral.chars().rev() {
        let &(_, worth) =
            LETTERS.iter().find(|(known, _)| *known == letter).ok_or(CellError::Value)?;
        total += if worth < largest { -(worth as f64) } else { worth as f64 };
        largest = largest.max(worth);
    }
    Ok((sign * total).into())
}
