//! Matching a phrase as a pupil may have typed it.

use crate::base::text::{fold, folded_letter, is_letter_or_digit};

/// Marks that a slide adds to an answer to say that it is right or wrong.
const VERDICT_MARKS: [char; 10] = ['✓', '✔', '✅', '✗', '✘', '✖', '❌', '◆', '♦', '•'];

/// For comparing answers, in which signs matter: `C++` is not `C#`.
pub fn compact(text: &str) -> String {
    let text = text.trim().trim_matches(VERDICT_MARKS).trim();
    let bare = text.trim_end_matches(['.', ';']).trim_matches(['«', '»', '"', '“', '”']);
    let letters = (if bare.is_empty() { text } else { bare }).chars();
    let mut compact = String::with_capacity(text.len());
    for letter in letters.filter(|letter| !letter.is_whitespace()) {
        match letter {
            '–' | '—' | '−' => compact.push('-'),
            '’' | 'ʼ' | '`' => compact.push('\''),
            _ if is_letter_or_digit(letter) => match folded_letter(letter) {
                Some(folded) => compact.push(folded),
                None => compact += &fold(letter.encode_utf8(&mut [0; 4])),
            },
            _ => compact.push(letter),
        }
    }
    compact
}

pub fn has_verdict_mark(text: &str) -> bool {
    text.contains(&VERDICT_MARKS[..7])
}

/// Whether the two are the same but for a slip of the pen. A different number is no slip.
pub fn is_nearly(one: &str, other: &str) -> bool {
    const MAX_SLIPS: usize = 4;
    const MIN_LENGTH: usize = 8;
    if one.len().min(other.len()) < MIN_LENGTH || one.len().abs_diff(other.len()) > 4 * MAX_SLIPS {
        return false;
    }
    let (length, other_length) = (one.chars().count(), other.chars().count());
    let slips = (length.min(other_length) / MIN_LENGTH).min(MAX_SLIPS);
    slips > 0
        && length.abs_diff(other_length) <= slips
        && one.bytes().filter(u8::is_ascii_digit).eq(other.bytes().filter(u8::is_ascii_digit))
        && unmatched_letters(one, other) <= 2 * slips
        && strsim::damerau_levenshtein(one, other) <= slips
}

/// At most how many letters of either text the other lacks, in whatever order. It is far quicker
/// than their distance, and a slip adds no more than two.
fn unmatched_letters(one: &str, other: &str) -> usize {
    let mut surplus = [0_i32; 64];
    one.chars().for_each(|letter| surplus[letter as usize % 64] += 1);
    other.chars().for_each(|letter| surplus[letter as usize % 64] -= 1);
    surplus.iter().map(|count| count.unsigned_abs() as usize).sum()
}

/// A lower-case text without `phrase`, if it holds the phrase as whole words.
pub fn without(text: &str, phrase: &str) -> Option<String> {
    let phrase = phrase.to_lowercase();
    let (start, _) = text.match_indices(&phrase).find(|&(start, _)| {
        !text[..start].ends_with(char::is_alphanumeric)
            && !text[start + phrase.len()..].starts_with(char::is_alphanumeric)
    })?;
    Some(format!("{} {}", &text[..start], &text[start + phrase.len()..]))
}
