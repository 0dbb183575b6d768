//! Cuts a code into sections of tokens.

use super::brackets::{self, Condition};
use super::date::{self, Language, SystemFormat, Unit};
use super::dialect::{self, Dialect};
use crate::base::colour::Rgb;
use crate::formula::Locale;
use crate::formula::locale::RUSSIAN;

#[derive(Clone, Debug, PartialEq)]
pub enum Token {
    Literal(String),
    /// The place of a digit: `0`, `#` or `?`.
    Place(char),
    /// An unquoted digit from 1 to 9, which may begin a fixed denominator.
    Numeral(char),
    Point,
    /// Groups thousands, divides by a thousand or stands for itself, depending on its neighbours.
    Comma,
    Percent,
    Slash,
    Exponent {
        letter: char,
        shows_plus: bool,
    },
    General,
    Text,
    /// A part of a date or time, and the number of letters that it is written with.
    Date(Unit, usize),
    /// What to show before and after noon.
    Meridiem(String, String),
    DateSeparator,
    System(SystemFormat),
    Language(Language),
    Colour(Rgb),
    Condition(Condition),
}

impl Token {
    pub fn is_place(&self) -> bool {
        matches!(self, Token::Place(_))
    }

    /// What the token shows where it has no special meaning.
    pub fn as_literal(&self) -> String {
        match self {
            Token::Literal(text) => text.clone(),
            Token::Numeral(digit) => digit.to_string(),
            Token::Point => ".".into(),
            Token::Comma => ",".into(),
            Token::Percent => "%".into(),
            Token::Slash | Token::DateSeparator => "/".into(),
            _ => String::new(),
        }
    }
}

pub fn sections(code: &str, dialect: Dialect) -> Option<Vec<Vec<Token>>> {
    if let Some(format) = date::system_format(code).filter(|_| dialect.is_style) {
        return Some(vec![vec![Token::System(format)]]);
    }
    let bare: String = code.split(['"', '[', ']']).step_by(2).collect();
    // In «0 м» the letter is a metre; in «мм:сс,0» it is a minute.
    let has_places = bare.contains(['0', '#', '?']) && !bare.contains("с,0");
    let mut lexer =
        Lexer { rest: code, dialect, reads_cyrillic_dates: !has_places, tokens: Vec::new() };
    let mut sections = Vec::new();
    while !lexer.rest.is_empty() {
        if lexer.take(";").is_some() {
            sections.push(std::mem::take(&mut lexer.tokens));
        } else {
            lexer.read_token()?;
        }
    }
    sections.push(lexer.tokens);
    Some(sections)
}

struct Lexer<'a> {
    rest: &'a str,
    dialect: Dialect,
    reads_cyrillic_dates: bool,
    tokens: Vec<Token>,
}

impl<'a> Lexer<'a> {
    fn read_token(&mut self) -> Option<()> {
        if let Some(token) = self.take_keyword() {
            self.tokens.push(token);
            return Some(());
        }
        if self.rest.starts_with(is_cyrillic) {
            self.read_cyrillic_word();
            return Some(());
        }
        let has_decimal_comma = self.dialect.locale == Locale::Ukrainian;
        let token = match self.take_char()? {
            '"' => Token::Literal(self.take_until('"').to_owned()),
            '\\' => Token::Literal(self.take_char()?.to_string()),
            // A gap as wide as the next character.
            '_' => self.take_char().map(|_| Token::Literal(" ".into()))?,
            // The next character fills the rest of the cell, whose width is unknown here.
            '*' => self.take_char().map(|_| Token::Literal(String::new()))?,
            '[' => {
                let inside = self.take_until(']');
                self.tokens.extend(brackets::read(inside)?);
                return Some(());
            }
            place @ ('0' | '#' | '?') => Token::Place(place),
            digit @ '1'..='9' => Token::Numeral(digit),
            ',' if has_decimal_comma && self.touches_place() => Token::Point,
            ' ' | '\u{a0}' if has_decimal_comma && self.is_between_groups() => Token::Comma,
            '.' if !has_decimal_comma => Token::Point,
            ',' if !has_decimal_comma => Token::Comma,
            '%' => Token::Percent,
            '/' if self.dialect.is_style && self.follows_date() => Token::DateSeparator,
            '/' => Token::Slash,
            '@' => Token::Text,
            letter @ ('e' | 'E') if self.rest.starts_with(['+', '-']) => {
                Token::Exponent { letter, shows_plus: self.take_char()? == '+' }
            }
            'e' => Token::Date(Unit::Year, 4),
            letter if "ymdhsYMDHS".contains(letter) => {
                self.push_date_letter(letter.to_ascii_lowercase());
                return Some(());
            }
            other => Token::Literal(other.to_string()),
        };
        self.tokens.push(token);
        Some(())
    }

    fn take_keyword(&mut self) -> Option<Token> {
        if dialect::GENERAL.iter().any(|name| self.take(name).is_some()) {
            return Some(Token::General);
        }
        let halves = self.take("am/pm").map(|_| "AM/PM").or_else(|| self.take("a/p"))?;
        let (morning, afternoon) = halves.split_once('/')?;
        Some(Token::Meridiem(morning.to_owned(), afternoon.to_owned()))
    }

    fn read_cyrillic_word(&mut self) {
        let end = self.rest.find(|c| !is_cyrillic(c)).unwrap_or(self.rest.len());
        let (word, rest) = self.rest.split_at(end);
        self.rest = rest;
        let lower = word.to_lowercase();
        match dialect::date_letters(&lower, rest.chars().next()) {
            Some(letters) if self.reads_cyrillic_dates => {
                letters.chars().for_each(|letter| self.push_date_letter(letter));
                if lower.contains('г') && letters.contains('y') {
                    self.tokens
                        .push(Token::Language(Language { names: &RUSSIAN, is_genitive: false }));
                }
            }
            _ => self.tokens.push(Token::Literal(word.to_owned())),
        }
    }

    fn push_date_letter(&mut self, letter: char) {
        let unit = match letter {
            'y' => Unit::Year,
            'm' => Unit::Month,
            'd' => Unit::Day,
            'h' => Unit::Hour,
            dialect::MINUTE => Unit::Minute,
            _ => Unit::Second,
        };
        match self.tokens.last_mut() {
            Some(Token::Date(last, length)) if *last == unit => *length += 1,
            _ => self.tokens.push(Token::Date(unit, 1)),
        }
    }

    fn follows_date(&self) -> bool {
        matches!(self.tokens.last(), Some(Token::Date(..)))
    }

    fn follows_place(&self) -> bool {
        self.tokens.last().is_some_and(Token::is_place)
    }

    fn touches_place(&self) -> bool {
        self.follows_place() || self.rest.starts_with(['0', '#', '?'])
    }

    /// Tells the space in `# ##0` from the one in `# ???/???`.
    fn is_between_groups(&self) -> bool {
        let after = self.rest.trim_start_matches(['0', '#', '?']);
        self.follows_place() && self.rest.len() - after.len() == 3 && !after.starts_with('/')
    }

    /// Takes a lower-case `word` written in any case.
    fn take(&mut self, word: &str) -> Option<&'a str> {
        let (start, rest) = self.rest.split_at_checked(word.len())?;
        start.chars().flat_map(char::to_lowercase).eq(word.chars()).then(|| {
            self.rest = rest;
            start
        })
    }

    fn take_char(&mut self) -> Option<char> {
        let mut chars = self.rest.chars();
        let first = chars.next()?;
        self.rest = chars.as_str();
        Some(first)
    }

    fn take_until(&mut self, end: char) -> &'a str {
        let (inside, rest) = self.rest.split_once(end).unwrap_or((self.rest, ""));
        self.rest = rest;
        inside
    }
}

fn is_cyrillic(c: char) -> bool {
    ('\u{400}'..='\u{4ff}').contains(&c)
}
