//! Comparing words as a person would.

use sha2::{Digest, Sha256};
use unicode_normalization::UnicodeNormalization;

/// Lower-case words with one space between them: no punctuation or apostrophes, and one spelling
/// for the Latin and Cyrillic letters that look alike. For comparing, never for showing.
pub fn fold(text: &str) -> String {
    // Checkers fold every caption many times, and Unicode's tables are slow.
    if text.chars().all(|letter| letter.is_ascii() || is_cyrillic(letter)) {
        words(text.chars().map(plain_lowercase))
    } else {
        words(text.nfkc().flat_map(char::to_lowercase))
    }
}

fn is_cyrillic(letter: char) -> bool {
    matches!(letter, 'Ѐ'..='џ')
}

fn plain_lowercase(letter: char) -> char {
    let shift = match letter {
        'A'..='Z' | 'А'..='Я' => 0x20,
        'Ѐ'..='Џ' => 0x50,
        _ => 0,
    };
    char::from_u32(u32::from(letter) + shift).unwrap_or(letter)
}

fn words(lowercase: impl Iterator<Item = char>) -> String {
    let mut words = String::new();
    for letter in lowercase.filter(|it| !matches!(it, '\'' | '’' | 'ʼ' | '‘' | '`' | '\u{AD}'))
    {
        if is_cyrillic(letter) || letter.is_alphanumeric() {
            words.push(latin_twin(letter));
        } else if !words.is_empty() && !words.ends_with(' ') {
            words.push(' ');
        }
    }
    words.truncate(words.trim_end().len());
    words
}

/// Whether `text` holds any of the phrases, each starting at the start of a word. So a stem
/// such as "програ" finds every ending.
pub fn mentions(text: &str, phrases: &[&str]) -> bool {
    let words = format!(" {}", fold(text));
    phrases.iter().any(|phrase| words.contains(&format!(" {}", fold(phrase))))
}

/// Whether there is more to read than a number, a sign or one letter.
pub fn has_word(text: &str) -> bool {
    text.chars().filter(|sign| sign.is_alphabetic()).count() > 1
}

/// Sixteen digits by which bytes are known again.
pub fn short_digest(bytes: impl AsRef<[u8]>) -> String {
    hex(&Sha256::digest(bytes)[..8])
}

pub fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

fn latin_twin(letter: char) -> char {
    match letter {
        'а' => 'a',
        'с' => 'c',
        'е' => 'e',
        'і' => 'i',
        'о' => 'o',
        'р' => 'p',
        'х' => 'x',
        'у' => 'y',
        other => other,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_punctuation_and_look_alikes_do_not_matter() {
        assert_eq!(fold("  ВИ  ПРОГРАЛИ!!! "), fold("Ви програли"));
        assert_eq!(fold("П’ять мiн"), fold("п'ять мін"));
        assert_ne!(fold("міна"), fold("мана"));
    }

    #[test]
    fn the_quick_way_agrees_with_unicode() {
        for letter in ('\0'..='\u{7F}').chain('Ѐ'..='џ') {
            let text = format!("x{letter}y");
            assert_eq!(fold(&text), words(text.nfkc().flat_map(char::to_lowercase)));
            assert!(letter.is_ascii() || letter.is_alphabetic());
        }
    }

    #[test]
    fn a_stem_is_found_only_at_the_start_of_a_word() {
        assert!(mentions("На жаль, ви програли.", &["lose", "програ"]));
        assert!(!mentions("Close", &["lose"]));
    }
}
