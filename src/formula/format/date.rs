//! Sections that show a date, a time of day or elapsed time.

use super::dialect::Dialect;
use super::lexer::{self, Token};
use crate::formula::Locale;
use crate::formula::calendar::{Calendar, Date, SECONDS_IN_DAY};
use crate::formula::locale::DateNames;

// The standard's codes for built-in formats 14 and 22, which follow the regional settings.
pub const SHORT_DATE: &str = "mm-dd-yy";
pub const SHORT_DATE_AND_TIME: &str = "m/d/yy h:mm";

const MAX_SECOND_PLACES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unit {
    Year,
    Month,
    Day,
    Hour,
    Minute,
    Second,
    PartOfSecond,
    ElapsedHours,
    ElapsedMinutes,
    ElapsedSeconds,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Language {
    pub names: &'static DateNames,
    pub is_genitive: bool,
}

/// A format that the regional settings spell out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SystemFormat {
    ShortDate,
    ShortDateAndTime,
    LongDate,
    Time,
}

impl SystemFormat {
    fn tokens(self, locale: Locale) -> Option<Vec<Token>> {
        let code = match (locale, self) {
            (Locale::English, Self::ShortDate) => "m/d/yyyy",
            (Locale::English, Self::ShortDateAndTime) => "m/d/yyyy h:mm",
            (Locale::English, Self::LongDate) => "dddd, mmmm d, yyyy",
            (Locale::English, Self::Time) => "h:mm:ss AM/PM",
            (Locale::Ukrainian, Self::ShortDate) => "dd.mm.yyyy",
            (Locale::Ukrainian, Self::ShortDateAndTime) => "dd.mm.yyyy h:mm",
            (Locale::Ukrainian, Self::LongDate) => "[$-FC22]d mmmm yyyy р.",
            (Locale::Ukrainian, Self::Time) => "h:mm:ss",
        };
        resolve(lexer::sections(code, Dialect::of_style(code))?.pop()?)
    }
}

pub fn system_format(code: &str) -> Option<SystemFormat> {
    match code {
        SHORT_DATE => Some(SystemFormat::ShortDate),
        SHORT_DATE_AND_TIME => Some(SystemFormat::ShortDateAndTime),
        _ => None,
    }
}

/// Finds the parts of a second and tells minutes from months. `None` if a digit's place is left.
pub fn resolve(tokens: Vec<Token>) -> Option<Vec<Token>> {
    let mut resolved: Vec<Token> = Vec::new();
    for token in tokens {
        match (&token, resolved.last_mut()) {
            (Token::Place('0'), Some(last @ Token::Point)) => {
                *last = Token::Date(Unit::PartOfSecond, 1)
            }
            (
                Token::Place('0'),
                Some(Token::Date(Unit::PartOfSecond, places @ ..MAX_SECOND_PLACES)),
            ) => *places += 1,
            (Token::Place(_) | Token::Exponent { .. }, _) => return None,
            _ => resolved.push(token),
        }
    }
    let mut parts: Vec<(&mut Unit, usize)> = resolved
        .iter_mut()
        .filter_map(|token| {
            if let Token::Date(unit, length) = token { Some((unit, *length)) } else { None }
        })
        .collect();
    let mut awaits_minute = false;
    let mut has_minute = false;
    for index in 0..parts.len() {
        let precedes_second = parts
            .get(index + 1)
            .is_some_and(|(next, _)| matches!(**next, Unit::Second | Unit::ElapsedSeconds));
        let (unit, length) = &mut parts[index];
        if **unit == Unit::Month && *length <= 2 && (awaits_minute || precedes_second) {
            **unit = Unit::Minute;
        }
        has_minute |= **unit == Unit::Minute;
        awaits_minute = matches!(**unit, Unit::Hour | Unit::ElapsedHours)
            || (**unit == Unit::Second && !has_minute);
    }
    share_elapsed_units(&mut resolved);
    Some(resolved)
}

/// Beside `[h]`, a plain `h` shows the elapsed hours too.
fn share_elapsed_units(tokens: &mut [Token]) {
    for (plain, elapsed) in [
        (Unit::Hour, Unit::ElapsedHours),
        (Unit::Minute, Unit::ElapsedMinutes),
        (Unit::Second, Unit::ElapsedSeconds),
    ] {
        let is_elapsed =
            tokens.iter().any(|token| matches!(token, Token::Date(unit, _) if *unit == elapsed));
        for token in tokens.iter_mut() {
            match token {
                Token::Date(unit, _) if is_elapsed && *unit == plain => *unit = elapsed,
                _ => {}
            }
        }
    }
}

/// `None` if the serial is past the year 9999.
pub fn write(tokens: &[Token], serial: f64, locale: Locale, date1904: bool) -> Option<String> {
    let mut language = None;
    let mut places = 0;
    for token in tokens {
        match token {
            Token::System(format) => {
                return write(&format.tokens(locale)?, serial, locale, date1904);
            }
            Token::Language(found) => language = language.or(Some(*found)),
            Token::Date(Unit::PartOfSecond, length) => places = places.max(*length),
            _ => {}
        }
    }
    let ticks_in_second = 10_i64.pow(places as u32);
    let ticks = (serial * (SECONDS_IN_DAY * ticks_in_second) as f64).round() as i64;
    let seconds = ticks / ticks_in_second;
    let calendar = Calendar::new(date1904);
    let moment = Moment {
        date: calendar.date(seconds / SECONDS_IN_DAY)?,
        weekday: calendar.weekday(seconds / SECONDS_IN_DAY),
        seconds,
        part_of_second: format!("{:0places$}", ticks % ticks_in_second),
        has_meridiem: tokens.iter().any(|token| matches!(token, Token::Meridiem(..))),
        language: language.unwrap_or(Language { names: locale.date_names(), is_genitive: false }),
        locale,
    };
    Some(tokens.iter().map(|token| moment.write(token)).collect())
}

struct Moment {
    date: Date,
    weekday: i64,
    /// Since the start of the date system.
    seconds: i64,
    part_of_second: String,
    has_meridiem: bool,
    language: Language,
    locale: Locale,
}

impl Moment {
    fn hour(&self) -> i64 {
        self.seconds / 3600 % 24
    }

    fn write(&self, token: &Token) -> String {
        match token {
            Token::Date(unit, length) => self.write_part(*unit, *length),
            Token::Meridiem(morning, _) if self.hour() < 12 => morning.clone(),
            Token::Meridiem(_, afternoon) => afternoon.clone(),
            Token::DateSeparator if self.locale == Locale::Ukrainian => ".".into(),
            other => other.as_literal(),
        }
    }

    fn write_part(&self, unit: Unit, length: usize) -> String {
        let Language { names, is_genitive } = self.language;
        let padded = |number: i64| format!("{number:0width$}", width = length.min(2));
        let name =
            |names: &str, index: i64| names.split(' ').nth(index as usize).unwrap_or("").to_owned();
        let month = self.date.month - 1;
        match (unit, length) {
            (Unit::Year, ..=2) => format!("{:02}", self.date.year % 100),
            (Unit::Year, _) => self.date.year.to_string(),
            (Unit::Month, ..=2) => padded(self.date.month),
            (Unit::Month, 3) => name(names.short_months, month),
            (Unit::Month, 5) => name(names.months, month).chars().take(1).collect(),
            (Unit::Month, _) if is_genitive => name(names.genitive_months, month),
            (Unit::Month, _) => name(names.months, month),
            (Unit::Day, ..=2) => padded(self.date.day),
            (Unit::Day, 3) => name(names.short_weekdays, self.weekday),
            (Unit::Day, _) => name(names.weekdays, self.weekday),
            (Unit::Hour, _) if self.has_meridiem => padded((self.hour() + 11) % 12 + 1),
            (Unit::Hour, _) => padded(self.hour()),
            (Unit::Minute, _) => padded(self.seconds / 60 % 60),
            (Unit::Second, _) => padded(self.seconds % 60),
            (Unit::PartOfSecond, _) => {
                format!("{}{:.length$}", self.locale.decimal_separator(), self.part_of_second)
            }
            (Unit::ElapsedHours, _) => padded(self.seconds / 3600),
            (Unit::ElapsedMinutes, _) => padded(self.seconds / 60),
            (Unit::ElapsedSeconds, _) => padded(self.seconds),
        }
    }
}
