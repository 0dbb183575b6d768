//! Matching a phrase as a pupil may have typed it.

use crate::base::text::fold;

/// Marks that a slide adds to an answer to say that it is right or wrong.
const VERDICT_MARKS: [char; 10] = ['✓', '✔', '✅', '✗', '✘', '✖', '❌', '◆', '♦', '•'];

/// For comparing answers, in which signs matter: `C++` is not `C#`.
pub fn compact(text: &str) -> String {
    let text = text.trim().trim_matches(VERDICT_MARKS).trim();
    let bare = text.trim_end_matches(['.', ';']).trim_matches(['«', '»', '"', '“', '”']);
    let letters = (if bare.is_empty() { text } else { bare }).chars();
    (letters.filter(|letter| !letter.is_whitespace()))
        .map(|letter| match letter {
            '–' | '—' | '−' => "-".to_owned(),
            '’' | 'ʼ' | '`' => "'".to_owned(),
            _ if letter.is_alphanumeric() => fold(letter.encode_utf8(&mut [0; 4])),
            _ => letter.to_string(),
        })
        .collect()
}

pub fn has_verdict_mark(text: &str) -> bool {
    text.contains(&VERDICT_MARKS[..7])
}

/// Whether the two are the same but for a slip of the pen. A different number is no slip.
pub fn is_nearly(one: &str, other: &str) -> bool {
    let digits = |text: &str| text.chars().filter(char::is_ascii_digit).collect::<String>();
    let (length, other_length) = (one.chars().count(), other.chars().count());
    let slips = (length.min(other_length) / 8).min(4);
    slips > 0
        && length.abs_diff(other_length) <= slips
        && digits(one) == digits(other)
        && strsim::damerau_levenshtein(one, other) <= slips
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
