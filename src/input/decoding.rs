//! Text in whichever encoding it was saved.

use std::path::Path;

use encoding_rs::{Encoding, IBM866, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1251};
use unicode_normalization::UnicodeNormalization;

use crate::base::error::{Error, Result};
use crate::base::files;

/// The text of a file, which is refused if it is not text at all.
pub fn read_text(path: &Path) -> Result<String> {
    as_text(&files::read(path)?).map_err(|error| error.in_file(path))
}

pub(super) fn as_text(bytes: &[u8]) -> Result<String> {
    let text = decode(bytes);
    let is_binary = |letter: char| letter < '\t';
    if text.contains(is_binary) || text.starts_with("%PDF") || text.starts_with("{\\rtf") {
        return Err(Error::new("this is not a text file").hint("save it as plain text or CSV"));
    }
    Ok(text)
}

/// Composed letters, `\n` at the end of each line, and no byte-order mark.
pub fn decode(bytes: &[u8]) -> String {
    decode_as(bytes, encoding_of(bytes))
}

/// As [`decode`], where the encoding is known.
pub fn decode_as(bytes: &[u8], encoding: &'static Encoding) -> String {
    let text = encoding.decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n");
    // DOS ended a file with Ctrl+Z, and joined files keep their marks in the middle.
    let text = text.trim_end_matches(['\u{1A}', '\0']);
    if text.is_ascii() {
        return text.to_owned();
    }
    let letters = text.nfc().filter(|&letter| letter != '\u{FEFF}');
    if encoding == IBM866 {
        with_cyrillic_i(&letters.collect::<Vec<_>>())
    } else {
        letters.collect()
    }
}

pub fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    if let Some((encoding, _)) = Encoding::for_bom(bytes) {
        return encoding;
    }
    if let Some(encoding) = unmarked_utf16(bytes) {
        return encoding;
    }
    if is_mostly_utf8(bytes) {
        return UTF_8;
    }
    if has_only_accents(bytes) {
        let mut detector = chardetng::EncodingDetector::new(chardetng::Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        return detector.guess(None, chardetng::Utf8Detection::Deny);
    }
    // A general detector needs more text than a name or a short list gives it.
    if cyrillic_letters(bytes, IBM866) > cyrillic_letters(bytes, WINDOWS_1251) {
        IBM866
    } else {
        WINDOWS_1251
    }
}

/// In UTF-16 the high byte of a Latin letter is 0, and that of a Cyrillic one is 4.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let has_high_bytes_at = |offset: usize| {
        let high = bytes.iter().skip(offset).step_by(2).filter(|&&byte| matches!(byte, 0 | 4));
        bytes.len() >= 2 && high.count() * 3 > bytes.len()
    };
    [(1, UTF_16LE), (0, UTF_16BE)]
        .into_iter()
        .find_map(|(offset, encoding)| has_high_bytes_at(offset).then_some(encoding))
}

/// One damaged byte must not turn a whole UTF-8 file into another alphabet.
fn is_mostly_utf8(bytes: &[u8]) -> bool {
    let (mut sound, mut damaged) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        sound += chunk.valid().chars().filter(|letter| !letter.is_ascii()).count();
        damaged += chunk.invalid().len();
    }
    damaged * 10 <= sound
}

/// Whether the bytes beyond ASCII are accents in Latin words, rather than words of their own.
fn has_only_accents(bytes: &[u8]) -> bool {
    let is_accent =
        |pair: &[u8]| matches!(pair, [before, 0xC0..=0xFF] if before.is_ascii_alphabetic());
    bytes.windows(2).any(is_accent)
        && !bytes.windows(4).any(|run| run.iter().all(|byte| !byte.is_ascii()))
}

fn cyrillic_letters(bytes: &[u8], encoding: &'static Encoding) -> usize {
    // Punctuation counts too: the dashes and quotes of Windows-1251 are letters in CP866.
    let is_usual = |letter: &char| is_cyrillic(*letter) || "«»“”’–—…№\u{A0}".contains(*letter);
    let text = encoding.decode_without_bom_handling(bytes).0;
    let letters: Vec<char> = text.chars().collect();
    let inside_words =
        letters.windows(2).filter(|pair| pair.iter().all(|&letter| is_cyrillic(letter)));
    letters.iter().filter(|letter| is_usual(letter)).count() + inside_words.count()
}

fn is_cyrillic(letter: char) -> bool {
    matches!(letter, 'А'..='я' | 'Є' | 'є' | 'І' | 'і' | 'Ї' | 'ї' | 'Ґ' | 'ґ' | 'Ё' | 'ё')
}

/// CP866 has no і, so people type a Latin i in Cyrillic words.
fn with_cyrillic_i(letters: &[char]) -> String {
    let is_cyrillic_at =
        |index: usize| letters.get(index).is_some_and(|&letter| is_cyrillic(letter));
    let restored = letters.iter().enumerate().map(|(index, &letter)| {
        let is_in_word = is_cyrillic_at(index.wrapping_sub(1)) || is_cyrillic_at(index + 1);
        match letter {
            'i' if is_in_word => 'і',
            'I' if is_in_word => 'І',
            other => other,
        }
    });
    restored.collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_usual_encoding_gives_the_same_text() {
        for text in ["Сокіл\n", "Тестова Мар'яна;Їжак Єва\n", "Іван", "ПЕТРО", "анна"]
        {
            let wide = |order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
            let saved: [Vec<u8>; 7] = [
                text.replace('\n', "\r\n").into(),
                format!("\u{FEFF}{}", text.nfd()).into(),
                wide(u16::to_le_bytes),
                wide(u16::to_be_bytes),
                [vec![0xFF, 0xFE], wide(u16::to_le_bytes)].concat(),
                WINDOWS_1251.encode(text).0.into(),
                IBM866.encode(&text.replace('і', "i").replace('І', "I")).0.into(),
            ];
            for bytes in saved {
                assert_eq!(decode(&bytes), text, "{bytes:?}");
            }
        }
    }

    #[test]
    fn western_accents_and_dashes_are_not_taken_for_cyrillic() {
        for text in ["José Müller\nRenée Dupont", "“Yes” – or no…"] {
            assert_eq!(decode(&encoding_rs::WINDOWS_1252.encode(text).0), text);
        }
    }

    #[test]
    fn a_binary_file_is_refused() {
        assert!(as_text(b"PK\x03\x04\x14\x00 and so on").is_err());
    }
}
