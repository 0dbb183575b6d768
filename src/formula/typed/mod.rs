//! Text read as a value: what a person types into a cell, and what arithmetic makes of text.

mod moment;
mod numeral;

use super::calendar::Calendar;
use super::{CellError, Locale, Settings, Value};

/// Longer text is never a number, which spares a look at long notes.
const LONGEST_NUMBER: usize = 400;

/// What a cell holds after a person types `text`. Both `2,5` and `2.5` are two and a half.
pub fn read(text: &str, date1904: bool) -> Value {
    if text.is_empty() {
        Value::Empty
    } else if let Ok(small) = text.parse::<u16>() {
        Value::Number(small.into())
    } else if let Some(literal) = text.strip_prefix('\'') {
        Value::text(literal)
    } else if let Some(number) = number(text, Locale::Ukrainian, date1904) {
        Value::Number(number)
    } else if let Some(truth) = Locale::read_boolean(text) {
        Value::Bool(truth)
    } else {
        CellError::parse(text).map_or_else(|| Value::text(text), Value::Error)
    }
}

/// The number that text stands for: a numeral, a percentage, a sum of money, a date or a time.
pub fn number_in_text(text: &str, settings: &Settings) -> Option<f64> {
    number(text, settings.locale, settings.date1904)
}

fn number(text: &str, locale: Locale, date1904: bool) -> Option<f64> {
    if text.len() > LONGEST_NUMBER || !text.bytes().any(|byte| byte.is_ascii_digit()) {
        return None;
    }
    numeral::read(text, locale).or_else(|| date_or_time(text, locale, date1904))
}

/// The serial of a date, a time, or a date with a time.
pub fn date_or_time(text: &str, locale: Locale, date1904: bool) -> Option<f64> {
    moment::read(text, locale, Calendar::new(date1904))
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn typed_numbers_are_read_as_a_person_means_them() {
        for (text, number) in [
            ("2,5", 2.5),
            ("2.5", 2.5),
            ("1,850", 1.85),
            (" -7 ", -7.0),
            ("(7)", -7.0),
            ("1 850", 1850.0),
            ("1\u{a0}850,25", 1850.25),
            ("1,234,567.5", 1_234_567.5),
            ("12,5%", 0.125),
            ("1e3", 1000.0),
            ("1 1/2", 1.5),
            ("120 грн", 120.0),
            ("-$5", -5.0),
            ("1234567890123456789", 1_234_567_890_123_450_000.0),
            ("25.12.2026", 46_381.0),
            ("25.12.26", 46_381.0),
            ("25/12/2026", 46_381.0),
            ("2026-12-25 18:00", 46_381.75),
            ("25 грудня 2026 р.", 46_381.0),
            ("Dec 25, 2026", 46_381.0),
            ("6:00 PM", 0.75),
            ("36:00:00", 1.5),
        ] {
            assert_eq!(read(text, false), Value::Number(number), "{text}");
        }
        assert_eq!(read("02.01.1904", true), Value::Number(1.0));
    }

    #[test]
    fn anything_else_stays_what_it_is() {
        for text in
            [" ", "1 2", "31.02.2026", "5 см", "--5", "1e999", "inf", "8-А", "25:61", "1,2,3"]
        {
            assert_eq!(read(text, false), Value::text(text));
        }
        assert_eq!(read("", false), Value::Empty);
        assert_eq!(read("'007", false), Value::text("007"));
        assert_eq!(read("істина", false), Value::Bool(true));
        assert_eq!(read("#N/A", false), Value::Error(CellError::NA));
    }

    #[test]
    fn an_english_comma_only_groups_thousands() {
        assert_eq!(number("1,850", Locale::English, false), Some(1850.0));
        assert_eq!(number("2,5", Locale::English, false), None);
    }

    #[test]
    fn the_month_comes_first_only_where_the_day_cannot() {
        assert_eq!(number("1/12/2026", Locale::English, false), Some(46_357.0));
        assert_eq!(number("12/25/2026", Locale::English, false), Some(46_381.0));
        assert_eq!(number("12/25/2026", Locale::Ukrainian, false), None);
    }
}
