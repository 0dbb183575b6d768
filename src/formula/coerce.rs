//! How a value is read where another type is wanted.

use std::borrow::Cow;

use super::{CellError, Locale, Settings, Value, typed};

impl Value {
    /// As arithmetic reads it: empty is 0, TRUE is 1, and text must spell a number or a date.
    #[inline]
    pub fn to_number(&self, settings: &Settings) -> Result<f64, CellError> {
        match self {
            Self::Number(number) => Ok(*number),
            Self::Empty => Ok(0.0),
            Self::Bool(truth) => Ok(f64::from(*truth)),
            Self::Text(text) => typed::number_in_text(text, settings).ok_or(CellError::Value),
            Self::Error(error) => Err(*error),
        }
    }

    /// As `&` reads it.
    pub fn to_text(&self, locale: Locale) -> Result<Cow<'_, str>, CellError> {
        Ok(match (self, locale) {
            (Self::Text(text), _) => Cow::Borrowed(&**text),
            (Self::Empty, _) => "".into(),
            (Self::Number(number), Locale::English) => number_text(*number).into(),
            (Self::Number(number), Locale::Ukrainian) => {
                number_text(*number).replace('.', ",").into()
            }
            (Self::Bool(truth), _) => if *truth { "TRUE" } else { "FALSE" }.into(),
            (Self::Error(error), _) => return Err(*error),
        })
    }

    /// As `IF` reads it.
    pub fn to_bool(&self) -> Result<bool, CellError> {
        match self {
            Self::Bool(truth) => Ok(*truth),
            Self::Number(number) => Ok(*number != 0.0),
            Self::Empty => Ok(false),
            Self::Text(text) => truth_in_text(text).ok_or(CellError::Value),
            Self::Error(error) => Err(*error),
        }
    }

    /// As `IF` reads it; `None` for an error or other text.
    pub fn truth(&self) -> Option<bool> {
        self.to_bool().ok()
    }
}

pub fn truth_in_text(text: &str) -> Option<bool> {
    let is_true = text.eq_ignore_ascii_case("TRUE");
    (is_true || text.eq_ignore_ascii_case("FALSE")).then_some(is_true)
}

/// The nearest number of 15 significant digits, which is all that Excel shows or compares.
pub fn round_to_15_digits(number: f64) -> f64 {
    if number.fract() == 0.0 && number.abs() < 1e15 {
        return number;
    }
    format!("{number:.14e}").parse().unwrap_or(number)
}

/// A number as text of 15 significant digits, with an exponent if it would be over 20 characters.
pub fn number_text(number: f64) -> String {
    const WIDEST: usize = 20;
    if number.fract() == 0.0 && number.abs() < 1e15 {
        return (number as i64).to_string();
    }
    let scientific = format!("{:.14e}", number.abs());
    let (mantissa, exponent) = scientific.split_once('e').unwrap_or((&scientific, "0"));
    let exponent: i32 = exponent.parse().unwrap_or(0);
    let mantissa = mantissa.trim_end_matches('0').trim_end_matches('.');
    let digits = mantissa.replace('.', "");
    let places = exponent.unsigned_abs() as usize;
    let magnitude = if exponent < 0 && 1 + places + digits.len() <= WIDEST {
        format!("0.{}{digits}", "0".repeat(places - 1))
    } else if exponent < 0 || places >= WIDEST {
        format!("{mantissa}E{}{places:02}", if exponent < 0 { '-' } else { '+' })
    } else if digits.len() > places + 1 {
        format!("{}.{}", &digits[..=places], &digits[places + 1..])
    } else {
        format!("{digits:0<width$}", width = places + 1)
    };
    if number < 0.0 { format!("-{magnitude}") } else { magnitude }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_become_text_of_fifteen_digits() {
        for (number, text) in [
            (0.1 + 0.2, "0.3"),
            (-1.0 / 3.0, "-0.333333333333333"),
            (1234.5, "1234.5"),
            (1e-9, "0.000000001"),
            (1.234_567_890_123_45e-7, "1.23456789012345E-07"),
            (123_456_789_012_345_680.0, "123456789012346000"),
            (1.5e21, "1.5E+21"),
            (0.999_999_999_999_999_9, "1"),
        ] {
            assert_eq!(number_text(number), text);
        }
    }
}
