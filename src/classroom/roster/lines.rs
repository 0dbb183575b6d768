//! Telling a pupil's line from a title, a total or a signature.

use super::columns::PUPIL;
use crate::base::text::fold;
use crate::input;

const TITLES: &[&str] = &[
    "список",
    "клас",
    "класу",
    "група",
    "групи",
    "разом",
    "усього",
    "всього",
    "class",
    "list",
    "roster",
    "group",
    "total",
    "points possible",
];
const SIGNERS: &[&str] = &[
    "керівник",
    "директор",
    "директора",
    "заступник",
    "завуч",
    "вчитель",
    "учитель",
    "вчителька",
    "учителька",
    "голова",
    "секретар",
    "журі",
    "оргкомітету",
    "підпис",
    "дата",
    "м п",
    "teacher",
    "principal",
    "headteacher",
    "chair",
    "secretary",
    "jury",
    "signature",
    "signed",
    "date",
];
/// Such words that are surnames as well.
const ALSO_SURNAMES: &[&str] = &["list", "клас", "голова"];

pub fn is_title(cell: &str) -> bool {
    has_word(cell, TITLES)
}

/// Whether a cell where a name belongs holds a title, a class, a total or a signature.
pub fn is_remark(cell: &str) -> bool {
    // «Зразковий Андрій, 9 клас» is still a pupil, so only the first words count.
    let words: Vec<_> = cell.split(' ').collect();
    let opening = words[..words.len().min(2)].join(" ");
    let is_telling = |word: &str| has_word(word, TITLES) || has_word(word, SIGNERS);
    let is_name = |word: &&str| {
        let is_proper = word.starts_with(char::is_uppercase)
            && word.chars().filter(|letter| letter.is_alphabetic()).count() > 1
            && !word.contains(['.', ':']);
        is_proper && !has_word(word, PUPIL) && (!is_telling(word) || has_word(word, ALSO_SURNAMES))
    };
    let is_person = words.len() > 1
        && words.iter().all(is_name)
        && words.iter().filter(|word| is_telling(word)).count() == 1;
    let class_letter = cell.trim_start_matches(|it: char| it.is_ascii_digit()).strip_prefix('-');
    class_letter.is_some_and(|it| it.chars().count() == 1 && it.chars().all(char::is_alphabetic))
        || cell.starts_with("# ")
        || cell.contains("___")
        || (is_telling(&opening) && !is_person)
}

/// Whether a cell is part of a signature, with the signer's post anywhere in it.
pub fn is_signed(cell: &str) -> bool {
    let is_post = |word: &str| word.starts_with(char::is_lowercase) && has_word(word, SIGNERS);
    cell.contains("___")
        || cell.split(' ').any(is_post)
        || has_word(cell, SIGNERS) && is_remark(cell)
}

/// The name in these cells without the `1.` before it. `None` for a blank or a number.
pub fn name<'a>(parts: impl Iterator<Item = &'a str>) -> Option<String> {
    let name = parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ");
    let unnumbered = (name.split_once(['.', ')']))
        .filter(|(number, rest)| {
            number.parse::<u32>().is_ok() && rest.contains(char::is_alphabetic)
        })
        .map_or(name.as_str(), |(_, rest)| rest.trim());
    let is_blank = unnumbered.chars().all(|letter| "-–—=_` ".contains(letter));
    (!is_blank && input::number(unnumbered).is_none()).then(|| unnumbered.to_owned())
}

pub fn has_word(text: &str, words: &[&str]) -> bool {
    let text = format!(" {} ", fold(text));
    words.iter().any(|word| text.contains(&format!(" {} ", fold(word))))
}
