//! What stands in square brackets: a condition, a colour, elapsed time, a currency and language.

use std::cmp::Ordering;

use super::date::{Language, SystemFormat, Unit};
use super::dialect;
use super::lexer::Token;
use crate::base::colour::Rgb;
use crate::formula::locale::{ENGLISH, RUSSIAN, UKRAINIAN};

/// `[Color1]` to `[Color56]`: the default palette, whose first eight colours have names.
const PALETTE: [u32; 56] = [
    0x000000, 0xFFFFFF, 0xFF0000, 0x00FF00, 0x0000FF, 0xFFFF00, 0xFF00FF, 0x00FFFF, 0x800000,
    0x008000, 0x000080, 0x808000, 0x800080, 0x008080, 0xC0C0C0, 0x808080, 0x9999FF, 0x993366,
    0xFFFFCC, 0xCCFFFF, 0x660066, 0xFF8080, 0x0066CC, 0xCCCCFF, 0x000080, 0xFF00FF, 0xFFFF00,
    0x00FFFF, 0x800080, 0x800000, 0x008080, 0x0000FF, 0x00CCFF, 0xCCFFFF, 0xCCFFCC, 0xFFFF99,
    0x99CCFF, 0xFF99CC, 0xCC99FF, 0xFFCC99, 0x3366FF, 0x33CCCC, 0x99CC00, 0xFFCC00, 0xFF9900,
    0xFF6600, 0x666699, 0x969696, 0x003366, 0x339966, 0x003300, 0x333300, 0x993300, 0x993366,
    0x333399, 0x333333,
];

const COLOUR_NAMES: [&str; 3] = [
    "black white red green blue yellow magenta cyan",
    "чорний білий червоний зелений синій жовтий фіолетовий блакитний",
    "черный белый красный зеленый синий желтый фиолетовый голубой",
];

/// A comparison with a bound, held as the outcomes that satisfy it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Condition {
    below: bool,
    equal: bool,
    above: bool,
    bound: f64,
}

impl Condition {
    pub const POSITIVE: Self = Self { below: false, equal: false, above: true, bound: 0.0 };
    pub const NOT_NEGATIVE: Self = Self { equal: true, ..Self::POSITIVE };
    pub const NEGATIVE: Self = Self::NOT_NEGATIVE.opposite();

    fn parse(text: &str) -> Option<Self> {
        let bound = text.trim_start_matches(['<', '=', '>']);
        let operator = text.strip_suffix(bound).filter(|operator| !operator.is_empty())?;
        Some(Self {
            below: operator.contains('<'),
            equal: operator.contains('='),
            above: operator.contains('>'),
            bound: bound.trim().replace(',', ".").parse().ok()?,
        })
    }

    pub const fn opposite(self) -> Self {
        Self { below: !self.below, equal: !self.equal, above: !self.above, bound: self.bound }
    }

    pub fn holds(self, number: f64) -> bool {
        match number.partial_cmp(&self.bound) {
            Some(Ordering::Less) => self.below,
            Some(Ordering::Equal) => self.equal,
            _ => self.above,
        }
    }

    pub fn admits_only_negatives(self) -> bool {
        !self.above && self.bound <= 0.0 && !self.holds(0.0)
    }
}

/// The tokens for the text between brackets, or `None` if Excel would refuse it.
pub fn read(text: &str) -> Option<Vec<Token>> {
    if let Some(tag) = text.strip_prefix('$') {
        let (currency, language) = tag.split_once('-').unwrap_or((tag, ""));
        let currency = Token::Literal(currency.to_owned());
        return Some([currency].into_iter().chain(read_language(language)).collect());
    }
    let text = text.to_lowercase();
    if text.starts_with("dbnum") || text.starts_with("natnum") {
        return Some(Vec::new());
    }
    let token = Condition::parse(&text)
        .map(Token::Condition)
        .or_else(|| read_colour(&text).map(Token::Colour))
        .or_else(|| read_elapsed(&text))?;
    Some(vec![token])
}

fn read_colour(text: &str) -> Option<Rgb> {
    let index = match ["color", "колір", "цвет"].iter().find_map(|word| text.strip_prefix(word))
    {
        Some(number) => number.trim().parse::<usize>().ok()?.checked_sub(1)?,
        None => {
            COLOUR_NAMES.iter().find_map(|names| names.split(' ').position(|name| name == text))?
        }
    };
    PALETTE.get(index).copied().map(Rgb)
}

fn read_elapsed(text: &str) -> Option<Token> {
    let letters = dialect::date_letters(text, Some(':')).unwrap_or_else(|| text.to_owned());
    let first = letters.chars().next().filter(|&first| letters.chars().all(|c| c == first))?;
    let unit = match first {
        'h' => Unit::ElapsedHours,
        'm' | dialect::MINUTE => Unit::ElapsedMinutes,
        's' => Unit::ElapsedSeconds,
        _ => return None,
    };
    Some(Token::Date(unit, letters.len()))
}

/// Reads a Windows language number, as in `[$-422]`, or a tag, as in `[$-uk-UA]`.
fn read_language(tag: &str) -> Option<Token> {
    let tag = tag.to_lowercase();
    let number = u32::from_str_radix(&tag, 16).unwrap_or(0) & 0xFFFF;
    if number == 0xF800 || tag == "x-sysdate" {
        return Some(Token::System(SystemFormat::LongDate));
    }
    if number == 0xF400 || tag == "x-systime" {
        return Some(Token::System(SystemFormat::Time));
    }
    let names = match (number & 0xFF, tag.split('-').next()?) {
        (0x22, _) | (_, "uk") => &UKRAINIAN,
        (0x19, _) | (_, "ru") => &RUSSIAN,
        (0x09, _) | (_, "en") => &ENGLISH,
        _ => return None,
    };
    let is_genitive = number >> 8 == 0xFC || tag.contains("-x-gen");
    Some(Token::Language(Language { names, is_genitive }))
}
