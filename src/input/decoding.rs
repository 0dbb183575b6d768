//! Text in whichever encoding it was saved.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, IBM866};
use unicode_normalization::UnicodeNormalization;

/// Composed letters, `\n` at the end of each line, and no byte-order mark.
pub fn decode(bytes: &[u8]) -> String {
    decode_as(bytes, encoding_of(bytes))
}

/// As [`decode`], where the encoding is known.
pub fn decode_as(bytes: &[u8], encoding: &'static Encoding) -> String {
    let (text, encoding, _) = encoding.decode(bytes);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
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

/// A byte-order mark overrides this when the text is decoded.
pub fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(Some(b"ua"), Utf8Detection::Allow)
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
    use encoding_rs::{WINDOWS_1251, WINDOWS_1252};

    use super::*;

    #[test]
    fn every_usual_encoding_gives_the_same_text() {
        for text in ["Тестова Мар'яна;Їжак Єва\n", "Тестовий Іван\nЗразкова Лілія\n"]
        {
            let wide = |order: fn(u16) -> [u8; 2]| {
                format!("\u{FEFF}{text}").encode_utf16().flat_map(order).collect()
            };
            let saved: [Vec<u8>; 6] = [
                text.replace('\n', "\r\n").into(),
                format!("\u{FEFF}{}", text.nfd()).into(),
                wide(u16::to_le_bytes),
                wide(u16::to_be_bytes),
                WINDOWS_1251.encode(text).0.into(),
                IBM866.encode(&text.replace('і', "i").replace('І', "I")).0.into(),
            ];
            for bytes in saved {
                assert_eq!(decode(&bytes), text, "{bytes:?}");
            }
        }
    }

    #[test]
    fn western_accents_are_not_taken_for_cyrillic() {
        for text in ["José Müller\nRenée Dupont", "Émile Zola"] {
            assert_eq!(decode(&WINDOWS_1252.encode(text).0), text);
        }
    }
}
