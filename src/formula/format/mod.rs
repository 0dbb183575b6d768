//! Number formats: how a value is shown in a cell, and what TEXT makes of it.
//!
//! A code has up to four sections. `lexer` cuts it into tokens, `section` decides what kind of
//! thing each section shows, and `digits`, `fraction` and `date` write it out.

mod brackets;
mod date;
mod dialect;
mod digits;
mod fraction;
mod lexer;
mod section;
#[cfg(test)]
mod tests;

use self::brackets::Condition;
use self::dialect::Dialect;
use self::lexer::Token;
use self::section::{Kind, Section};
use super::{Locale, Value};
use crate::base::colour::Rgb;

/// What Excel shows for a value that its format cannot express, such as a negative date.
const UNSHOWABLE: &str = "########";
/// Excel refuses longer codes.
const LONGEST_CODE: usize = 255;

#[derive(Clone, Debug, PartialEq)]
pub struct Shown {
    pub text: String,
    pub colour: Option<Rgb>,
}

/// The default format is General.
#[derive(Debug, Default)]
pub struct NumberFormat {
    numbers: Vec<Section>,
    text: Option<Section>,
}

impl NumberFormat {
    pub fn general() -> &'static Self {
        static GENERAL: NumberFormat = NumberFormat { numbers: Vec::new(), text: None };
        &GENERAL
    }

    /// Reads a code as a workbook's styles hold it. What Excel would refuse acts as General.
    pub fn parse(code: &str) -> Self {
        let dialect = Dialect::of_style(code);
        let code = if code.is_empty() { "General" } else { code };
        Self::parse_in(code, dialect).unwrap_or_default()
    }

    fn parse_in(code: &str, dialect: Dialect) -> Option<Self> {
        if code.chars().count() > LONGEST_CODE {
            return None;
        }
        let sections = lexer::sections(code, dialect)?.into_iter().map(Section::new);
        let mut numbers: Vec<Section> = sections.collect::<Option<_>>()?;
        let ends_with_text = match numbers.len() {
            ..4 => numbers.last().is_some_and(|last| last.has(&Token::Text)),
            4 => true,
            _ => return None,
        };
        let text = numbers.pop_if(|_| ends_with_text);
        Some(Self { numbers, text })
    }

    /// The code of a format that workbooks name by number alone.
    pub fn builtin_code(id: u32) -> Option<&'static str> {
        Some(match id {
            0 => "General",
            1 => "0",
            2 => "0.00",
            3 => "#,##0",
            4 => "#,##0.00",
            5 => r"$#,##0_);\($#,##0\)",
            6 => r"$#,##0_);[Red]\($#,##0\)",
            7 => r"$#,##0.00_);\($#,##0.00\)",
            8 => r"$#,##0.00_);[Red]\($#,##0.00\)",
            9 => "0%",
            10 => "0.00%",
            11 => "0.00E+00",
            12 => "# ?/?",
            13 => "# ??/??",
            14 => date::SHORT_DATE,
            15 => "d-mmm-yy",
            16 => "d-mmm",
            17 => "mmm-yy",
            18 => "h:mm AM/PM",
            19 => "h:mm:ss AM/PM",
            20 => "h:mm",
            21 => "h:mm:ss",
            22 => date::SHORT_DATE_AND_TIME,
            37 => "#,##0_);(#,##0)",
            38 => "#,##0_);[Red](#,##0)",
            39 => "#,##0.00_);(#,##0.00)",
            40 => "#,##0.00_);[Red](#,##0.00)",
            41 => r#"_(* #,##0_);_(* \(#,##0\);_(* "-"_);_(@_)"#,
            42 => r#"_("$"* #,##0_);_("$"* \(#,##0\);_("$"* "-"_);_(@_)"#,
            43 => r#"_(* #,##0.00_);_(* \(#,##0.00\);_(* "-"??_);_(@_)"#,
            44 => r#"_("$"* #,##0.00_);_("$"* \(#,##0.00\);_("$"* "-"??_);_(@_)"#,
            45 => "mm:ss",
            46 => "[h]:mm:ss",
            47 => "mm:ss.0",
            48 => "##0.0E+0",
            49 => "@",
            _ => return None,
        })
    }

    /// Whether a cell with this format keeps what is typed as text.
    pub fn is_text(&self) -> bool {
        self.numbers.is_empty() && self.text.is_some()
    }

    pub fn is_percent(&self) -> bool {
        self.numbers.first().is_some_and(|section| section.has(&Token::Percent))
    }

    /// Whether the format shows a date or a time.
    pub fn is_date(&self) -> bool {
        self.numbers.first().is_some_and(|section| section.kind == Kind::Date)
    }

    pub fn show(&self, value: &Value, locale: Locale, date1904: bool) -> Shown {
        self.try_show(value, locale, date1904).unwrap_or_else(|| Shown::plain(UNSHOWABLE))
    }

    fn try_show(&self, value: &Value, locale: Locale, date1904: bool) -> Option<Shown> {
        match value {
            Value::Empty => Some(Shown::plain("")),
            Value::Error(error) => Some(Shown::plain(&error.to_string())),
            Value::Bool(truth) => Some(self.show_text(locale.boolean(*truth))),
            Value::Text(text) => Some(self.show_text(text)),
            Value::Number(number) => self.show_number(*number, locale, date1904),
        }
    }

    fn show_text(&self, text: &str) -> Shown {
        match &self.text {
            Some(section) => Shown { text: section.around(text), colour: section.colour },
            None => Shown::plain(text),
        }
    }

    fn show_number(&self, number: f64, locale: Locale, date1904: bool) -> Option<Shown> {
        match self.section_for(number) {
            Some((section, is_signed)) => {
                let number = if is_signed { number } else { number.abs() };
                let text = section.write(number, locale, date1904)?;
                Some(Shown { text, colour: section.colour })
            }
            None if self.numbers.len() > 1 => None,
            // By far the commonest case, and General shows up to eleven digits as they are.
            None if number.fract() == 0.0 && number.abs() < 1e11 => {
                Some(Shown { text: (number as i64).to_string(), colour: None })
            }
            None => {
                Section::general().write(number, locale, date1904).map(|text| Shown::plain(&text))
            }
        }
    }

    /// The section that shows `number`, and whether it needs a minus sign. A section that only
    /// negative numbers reach marks them in its own way.
    fn section_for(&self, number: f64) -> Option<(&Section, bool)> {
        let (first, others) = self.numbers.split_first()?;
        let Some((second, third)) = others.split_first() else {
            let applies = first.condition.is_none_or(|condition| condition.holds(number));
            return applies.then_some((first, true));
        };
        let usual = if third.is_empty() { Condition::NOT_NEGATIVE } else { Condition::POSITIVE };
        let for_first = first.condition.unwrap_or(usual);
        let usual = if third.is_empty() { for_first.opposite() } else { Condition::NEGATIVE };
        let for_second = second.condition.unwrap_or(usual);
        [(first, for_first), (second, for_second)]
            .into_iter()
            .find(|(_, condition)| condition.holds(number))
            .map(|(section, condition)| (section, !condition.admits_only_negatives()))
            .or(third.first().map(|section| (section, true)))
    }
}

impl Shown {
    fn plain(text: &str) -> Self {
        Self { text: text.to_owned(), colour: None }
    }
}

/// What TEXT gives, or `None` where Excel gives `#VALUE!`. Unlike a style's code, this one is
/// spelt for the regional settings of the formula's author.
pub fn text(value: &Value, code: &str, locale: Locale, date1904: bool) -> Option<String> {
    let dialect = Dialect::of_argument(code, locale);
    let format = NumberFormat::parse_in(code, dialect)?;
    Some(format.try_show(value, dialect.locale, date1904)?.text)
}
