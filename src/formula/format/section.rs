//! One section of a code, and the General format.

use super::brackets::Condition;
use super::lexer::Token;
use super::{date, digits, fraction};
use crate::base::colour::Rgb;
use crate::formula::Locale;
use crate::formula::decimal::{Decimal, Rounding};

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    /// Literals, perhaps around General or `@`.
    Plain,
    Digits,
    Fraction(fraction::Layout),
    Date,
}

#[derive(Clone, Debug)]
pub struct Section {
    pub kind: Kind,
    pub condition: Option<Condition>,
    pub colour: Option<Rgb>,
    tokens: Vec<Token>,
}

impl Section {
    pub fn general() -> Self {
        Self { kind: Kind::Plain, condition: None, colour: None, tokens: vec![Token::General] }
    }

    /// `None` if the tokens mix things that cannot stand together.
    pub fn new(mut tokens: Vec<Token>) -> Option<Self> {
        let (mut condition, mut colour) = (None, None);
        tokens.retain(|token| {
            match token {
                Token::Condition(found) => condition = Some(*found),
                Token::Colour(found) => colour = Some(*found),
                _ => return true,
            }
            false
        });
        if tokens.is_empty() && (condition.is_some() || colour.is_some()) {
            tokens.push(Token::General);
        }
        let is_date = |token: &Token| {
            matches!(token, Token::Date(..) | Token::Meridiem(..) | Token::System(_))
        };
        let kind = if tokens.iter().any(is_date) {
            tokens = date::resolve(tokens)?;
            Kind::Date
        } else if let Some(layout) = fraction::Layout::find(&tokens) {
            Kind::Fraction(layout)
        } else if tokens.iter().any(Token::is_place) {
            Kind::Digits
        } else {
            Kind::Plain
        };
        let is_sound = kind == Kind::Plain || !tokens.contains(&Token::Text);
        is_sound.then_some(Self { kind, condition, colour, tokens })
    }

    pub fn has(&self, token: &Token) -> bool {
        self.tokens.contains(token)
    }

    /// The literals, with `text` in the place of General or `@`.
    pub fn around(&self, text: &str) -> String {
        let shown = |token: &Token| match token {
            Token::General | Token::Text => text.to_owned(),
            other => other.as_literal(),
        };
        self.tokens.iter().map(shown).collect()
    }

    pub fn write(&self, number: f64, locale: Locale, date1904: bool) -> Option<String> {
        let magnitude = number.abs();
        let (text, is_zero) = match &self.kind {
            Kind::Plain => (self.around(&general(magnitude, locale)), self.tokens.is_empty()),
            Kind::Digits => digits::write(&self.tokens, magnitude, locale),
            Kind::Fraction(layout) => layout.write(&self.tokens, magnitude, locale),
            Kind::Date if number < 0.0 && !date1904 => return None,
            Kind::Date => (date::write(&self.tokens, magnitude, locale, date1904)?, false),
        };
        Some(if number < 0.0 && !is_zero { format!("-{text}") } else { text })
    }
}

/// General fits a number into eleven characters.
fn general(magnitude: f64, locale: Locale) -> String {
    const MAX_PLACES: i32 = 9;
    const MANTISSA_PLACES: i32 = 5;
    let exact = Decimal::of(magnitude);
    let exponent = exact.exponent();
    let fitted = exact.rounded((MAX_PLACES - exponent).clamp(0, MAX_PLACES), Rounding::Nearest);
    let brief = exact.rounded(MANTISSA_PLACES - exponent, Rounding::Nearest);
    if fitted.exponent() <= 10 && (exponent >= -4 || fitted == brief) {
        fitted.plain(locale)
    } else {
        brief.scientific(locale)
    }
}
