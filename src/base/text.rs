//! Comparing words as a person would.

use sha2::{Digest, Sha256};
use smallvec::SmallVec;
use unicode_normalization::UnicodeNormalization;

/// Lower-case words with one space between them: no punctuation or apostrophes, and one spelling
/// for the Latin and Cyrillic letters that look alike. For comparing, never for showing.
pub fn fold(text: &str) -> String {
    // Checkers fold every caption many times, and Unicode's tables are slow.
    if text.is_ascii() {
        ascii_words(text)
    } else if text.chars().all(is_plain) {
        words(text.chars().map(plain_lowercase), text.len())
    } else {
        words(text.nfkc().flat_map(char::to_lowercase), text.len())
    }
}

/// [`fold`] for one Latin or Cyrillic letter, or a digit. `None` for any other sign.
pub fn folded_letter(letter: char) -> Option<char> {
    (letter.is_ascii_alphanumeric() || is_cyrillic(letter))
        .then(|| latin_twin(plain_lowercase(letter)))
}

const PLAIN_MARKS: [char; 9] = ['«', '»', '–', '—', '’', '“', '”', '…', '\u{A0}'];

/// Whether it can be folded without Unicode's tables.
fn is_plain(letter: char) -> bool {
    letter.is_ascii() || is_cyrillic(letter) || PLAIN_MARKS.contains(&letter)
}

/// As [`char::is_alphanumeric`], but quick in Ukrainian too.
#[inline]
pub fn is_letter_or_digit(letter: char) -> bool {
    is_cyrillic(letter) || letter.is_alphanumeric()
}

/// As [`char::is_alphabetic`], but quick in Ukrainian too.
#[inline]
pub fn is_letter(sign: char) -> bool {
    is_cyrillic(sign) || sign.is_alphabetic()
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

fn ascii_words(text: &str) -> String {
    let (mut words, mut length) = (text.as_bytes().to_vec(), 0);
    for byte in text.bytes().filter(|byte| !matches!(byte, b'\'' | b'`')) {
        let is_letter = byte.is_ascii_alphanumeric();
        if is_letter || (length > 0 && words[length - 1] != b' ') {
            words[length] = if is_letter { byte.to_ascii_lowercase() } else { b' ' };
            length += 1;
        }
    }
    words.truncate(words[..length].trim_ascii_end().len());
    String::from_utf8(words).unwrap_or_default()
}

fn words(lowercase: impl Iterator<Item = char>, bytes: usize) -> String {
    let mut words = String::with_capacity(bytes);
    for letter in lowercase {
        if matches!(letter, '\'' | '’' | 'ʼ' | '‘' | '`' | '\u{AD}') {
            continue;
        }
        if is_letter_or_digit(letter) {
            words.push(latin_twin(letter));
        } else if words.bytes().next_back().is_some_and(|last| last != b' ') {
            words.push(' ');
        }
    }
    words.truncate(words.trim_end().len());
    words
}

/// Whether `text` holds any of the phrases, each starting at the start of a word. So a stem
/// such as "програ" finds every ending.
pub fn mentions(text: &str, phrases: &[&str]) -> bool {
    folded_mentions(&fold(text), phrases)
}

/// As [`mentions`], for a text that has been folded.
pub fn folded_mentions(words: &str, phrases: &[&str]) -> bool {
    let starts =
        || [0].into_iter().chain(memchr::memchr_iter(b' ', words.as_bytes()).map(|at| at + 1));
    let rests = starts().map(|at| words[at..].chars());
    let openings: SmallVec<[(char, char); 16]> =
        rests.filter_map(|mut letters| letters.next().zip(letters.next())).collect();
    phrases.iter().any(|phrase| {
        // Most phrases are ruled out by their first two letters, before they are folded.
        let mut letters = phrase.chars();
        let mut next = || letters.next().and_then(folded_letter);
        let opening = next().zip(next()).filter(|_| letters.next().is_none_or(is_plain));
        opening.is_none_or(|opening| openings.contains(&opening)) && {
            let phrase = fold(phrase);
            starts().any(|at| words[at..].starts_with(&phrase))
        }
    })
}

/// Whether there is more to read than a number, a sign or one letter.
pub fn has_word(text: &str) -> bool {
    text.chars().filter(|&sign| is_letter(sign)).nth(1).is_some()
}

/// Sixteen digits by which bytes are known again.
pub fn short_digest(bytes: impl AsRef<[u8]>) -> String {
    hex(&Sha256::digest(bytes)[..8])
}

pub fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

#[inline]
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
        for letter in ('\0'..='\u{7F}').chain('Ѐ'..='џ').chain(PLAIN_MARKS) {
            for text in [format!("x{letter}y"), format!("{letter} x {letter}")] {
                assert_eq!(fold(&text), words(text.nfkc().flat_map(char::to_lowercase), 0));
            }
            assert_eq!(is_letter_or_digit(letter), letter.is_alphanumeric());
        }
    }

    #[test]
    fn a_stem_is_found_only_at_the_start_of_a_word() {
        assert!(mentions("На жаль, ви програли.", &["lose", "програ"]));
        assert!(!mentions("Close", &["lose"]));
    }
}
