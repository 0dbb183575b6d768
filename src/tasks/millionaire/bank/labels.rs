//! The letters and numbers by which people name an answer or a level.

use super::super::rules::{CHOICES, LEVELS};
use crate::base::text::{fold, mentions};
use crate::input;

const LEVEL_WORDS: [&[&str]; LEVELS] = [
    &["легк", "прост", "початков", "easy"],
    &["середн", "medium", "middle"],
    &["складн", "важк", "висок", "hard", "difficult"],
];

/// Latin B and Cyrillic В look alike, but one is the second letter and the other the third.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Alphabet {
    Latin,
    Cyrillic,
    /// Nothing tells, so each letter is taken as it was typed.
    Unknown,
}

impl Alphabet {
    /// Told by the letters that only one of the two runs has.
    pub fn of<'a>(labels: impl IntoIterator<Item = &'a str>) -> Self {
        let letters: Vec<char> = labels.into_iter().filter_map(lone_letter).collect();
        let has = |wanted: &str| letters.iter().any(|&letter| wanted.contains(letter));
        match (has("cсd"), has("бг")) {
            (true, false) => Self::Latin,
            (false, true) => Self::Cyrillic,
            _ => Self::Unknown,
        }
    }

    /// Reads `2`, `b`, `Б)` and the like.
    pub fn choice(self, label: &str) -> Option<usize> {
        if let Some(choice) = ordinal(label.trim_end_matches([')', '.']), CHOICES) {
            return Some(choice);
        }
        match (lone_letter(label)?, self) {
            ('a' | 'а', _) => Some(0),
            ('б', _) | ('b' | 'в', Self::Latin) | ('b', Self::Unknown) => Some(1),
            ('c' | 'с' | 'b' | 'в', _) => Some(2),
            ('d' | 'г', _) => Some(3),
            _ => None,
        }
    }
}

fn lone_letter(label: &str) -> Option<char> {
    let mut letters = label.trim_matches(|mark: char| " ().:".contains(mark)).chars();
    letters.next().filter(|_| letters.next().is_none())?.to_lowercase().next()
}

/// A whole number from 1 to `count`, counted from 0.
fn ordinal(text: &str, count: usize) -> Option<usize> {
    let number = input::number(text)?;
    (0..count).find(|&index| (index + 1) as f64 == number)
}

/// Reads `2`, `II`, `Рівень 2` and `medium`.
pub fn level(text: &str) -> Option<usize> {
    ordinal(text, LEVELS)
        .or_else(|| ["i", "ii", "iii"].iter().position(|roman| *roman == fold(text)))
        .or_else(|| level_in_name(text))
        .or_else(|| LEVEL_WORDS.iter().position(|words| mentions(text, words)))
}

/// The level of a file or sheet called `Level2`, `рівень 2` or `2 рівень`.
pub fn level_in_name(name: &str) -> Option<usize> {
    let name = fold(name).replace(' ', "");
    let (before, after) =
        ["level", "рівень"].iter().find_map(|word| name.split_once(fold(word).as_str()))?;
    let is_no_digit = |letter: char| !letter.is_ascii_digit();
    let after = after.split(is_no_digit).next().filter(|digits| !digits.is_empty());
    ordinal(after.or(before.rsplit(is_no_digit).next())?, LEVELS)
}
