//! What a scenario compares, and when two sights agree in it.

use crate::base::colour::{Family, Rgb};
use crate::base::error::{Error, Result};
use crate::base::i18n::Message;
use crate::base::text::{fold, has_word};
use crate::input;
use crate::ooxml::paper::Tile;
use crate::probing::phrases::compact;

/// White and black are paper and ink, and signal nothing.
pub const SIGNALS: [(&str, Family); 7] = [
    ("grey", Family::Grey),
    ("red", Family::Red),
    ("orange", Family::Orange),
    ("yellow", Family::Yellow),
    ("green", Family::Green),
    ("blue", Family::Blue),
    ("purple", Family::Purple),
];

#[derive(Debug, Clone, Default)]
pub struct Aspects {
    pub text: bool,
    /// Every colour that comes and goes in the solution.
    pub colours: bool,
    pub families: Vec<Family>,
    /// Whether a look has changed since the last `show`, whatever it has become.
    pub changes: bool,
    pub charts: bool,
    pub refusals: bool,
}

/// What a person sees in one spot.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Sight {
    pub tile: Tile,
    /// The number behind the text.
    pub number: Option<f64>,
    /// The colours that mark it: its fill, and letters that are coloured on purpose.
    pub families: Vec<Family>,
}

impl Aspects {
    pub fn usual() -> Self {
        Self { text: true, colours: true, refusals: true, ..Self::default() }
    }

    pub fn add(&mut self, words: &str) -> Result<()> {
        let unknown = |word| {
            Error::new(msg!("scenario-compare", word = word)).hint(msg!("scenario-compare-hint"))
        };
        let lower = words.to_lowercase().replace("colors", "colours").replace("gray", "grey");
        let words: Vec<_> = lower.split([' ', '\t', ',']).filter(|it| !it.is_empty()).collect();
        if words.is_empty() {
            return Err(unknown(""));
        }
        for word in words {
            match word {
                "text" => self.text = true,
                "colours" => self.colours = true,
                "changes" => self.changes = true,
                "charts" => self.charts = true,
                "refusals" => self.refusals = true,
                _ => {
                    let named = SIGNALS.iter().find(|(name, _)| *name == word);
                    self.families.push(named.ok_or_else(|| unknown(word))?.1);
                }
            }
        }
        Ok(())
    }

    /// How `seen` differs from `expected`. `before` holds the same two at the last look.
    pub fn difference(
        &self,
        place: impl Fn() -> Message,
        [expected, seen]: [&Sight; 2],
        before: Option<[&Sight; 2]>,
    ) -> Option<Message> {
        if self.text && !expected.reads_like(seen) {
            let [expected, seen] = [expected, seen].map(|it| quoted(&it.tile.text));
            return Some(msg!("scenario-text", place = place(), expected = expected, seen = seen));
        }
        for family in &self.families {
            let (is_wanted, colour) = (expected.families.contains(family), family.name());
            if is_wanted != seen.families.contains(family) {
                let wanted = usize::from(is_wanted);
                return Some(msg!(
                    "scenario-colour",
                    place = place(),
                    colour = colour,
                    wanted = wanted
                ));
            }
        }
        let [was_expected, was_seen] = before.filter(|_| self.changes)?;
        let is_wanted = !expected.is_styled_like(was_expected);
        (is_wanted == seen.is_styled_like(was_seen))
            .then(|| msg!("scenario-change", place = place(), wanted = usize::from(is_wanted)))
    }
}

fn quoted(text: &str) -> Message {
    match text.trim() {
        "" => msg!("scenario-nothing"),
        text => msg!("scenario-quoted", text = text),
    }
}

impl Sight {
    pub fn of_text(text: impl Into<String>) -> Self {
        Self { tile: Tile { text: text.into(), ..Tile::default() }, ..Self::default() }
    }

    /// The family of letters that are neither black nor grey to the eye.
    pub fn family_of_ink(ink: Rgb) -> Option<Family> {
        const DARKEST: f64 = 0.25;
        let family = ink.family();
        let is_dark_blue = family == Family::Blue && ink.hsl().lightness < DARKEST;
        (family != Family::Grey && !is_dark_blue).then_some(family)
    }

    fn reads_like(&self, other: &Self) -> bool {
        let numbers = |it: &Self| [it.number, input::number(&it.tile.text)].into_iter().flatten();
        let is_close = |one: f64, other: f64| (one - other).abs() <= 1e-9 * one.abs().max(1.0);
        let (text, other_text) = (&self.tile.text, &other.tile.text);
        numbers(self).any(|one| numbers(other).any(|other| is_close(one, other)))
            || compact(text) == compact(other_text)
            || (has_word(text) && is_same_wording(text, other_text))
    }

    fn is_styled_like(&self, other: &Self) -> bool {
        let (one, other) = (&self.tile, &other.tile);
        let alike = |a: Option<Rgb>, b: Option<Rgb>, usual| {
            a.unwrap_or(usual).looks_like(b.unwrap_or(usual))
        };
        alike(one.fill, other.fill, Rgb::WHITE)
            && alike(one.color, other.color, Rgb::BLACK)
            && one.bold == other.bold
    }
}

/// The words of a text, with a negative number's sign kept.
fn words(text: &str) -> Vec<String> {
    let signed = text.split_whitespace().map(|word| match word.strip_prefix(['-', '−']) {
        Some(rest) if rest.starts_with(|it: char| it.is_ascii_digit()) => format!("minus {rest}"),
        _ => word.to_owned(),
    });
    fold(&signed.collect::<Vec<_>>().join(" ")).split_whitespace().map(String::from).collect()
}

/// One slip is forgiven in a long word. In a short one it makes another word.
fn are_same_words(one: &[String], other: &[String]) -> bool {
    const SHORTEST_WITH_A_SLIP: usize = 6;
    let is_long = |word: &str| {
        word.chars().count() >= SHORTEST_WITH_A_SLIP && word.chars().all(char::is_alphabetic)
    };
    let is_same = |(one, other): (&String, &String)| {
        one == other || (is_long(one) && strsim::damerau_levenshtein(one, other) == 1)
    };
    one.len() == other.len() && one.iter().zip(other).all(is_same)
}

pub fn is_same_wording(one: &str, other: &str) -> bool {
    let own = words(one);
    if own.is_empty() { one.trim() == other.trim() } else { are_same_words(&own, &words(other)) }
}

/// Whether the text holds the phrase as whole words, or its signs where it has no words.
pub fn holds_phrase(text: &str, phrase: &str) -> bool {
    let wanted = words(phrase);
    if wanted.is_empty() {
        return !phrase.trim().is_empty() && text.contains(phrase.trim());
    }
    words(text).windows(wanted.len()).any(|part| are_same_words(&wanted, part))
}
