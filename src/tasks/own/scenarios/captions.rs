//! Finding a control by a caption that a pupil wrote in their own way.

use super::aspects::{holds_phrase, is_same_wording};
use crate::probing::document::arrow_meant;

/// The item whose caption is the likest. A loose likeness counts only where one caption has it.
pub fn likest<'a, T>(wanted: &str, items: &'a [(String, T)]) -> Option<&'a (String, T)> {
    let arrow = arrow_meant(wanted);
    let only = |is_like: &dyn Fn(&str) -> bool| {
        let mut found = items.iter().filter(|(caption, _)| is_like(caption));
        found.next().filter(|(first, _)| found.all(|(other, _)| other == first))
    };
    (items.iter().find(|(caption, _)| caption.trim() == wanted.trim()))
        .or_else(|| items.iter().find(|(caption, _)| is_same_wording(wanted, caption)))
        .or_else(|| only(&|caption| arrow.is_some() && arrow_meant(caption) == arrow))
        .or_else(|| only(&|caption| holds_phrase(caption, wanted)))
        .or_else(|| only(&|caption| holds_phrase(wanted, caption)))
}

/// As [`likest`], but never an item that answers better to another of the solution's captions:
/// "Нова гра" does not stand in for a missing "Гра".
pub fn counterpart<'a, T, U>(
    wanted: &str,
    own: &[(String, U)],
    items: &'a [(String, T)],
) -> Option<&'a T> {
    let (caption, item) = likest(wanted, items)?;
    let is_taken = !is_same_wording(wanted, caption)
        && own.iter().any(|(other, _)| is_same_wording(other, caption));
    (!is_taken).then_some(item)
}

/// The captions of the items that answer to none of the solution's.
pub fn unexplained<T, U>(own: &[(String, U)], items: &[(String, T)]) -> Vec<String> {
    let known: Vec<_> = own.iter().filter_map(|(it, _)| Some(&likest(it, items)?.0)).collect();
    items.iter().map(|(caption, _)| caption).filter(|it| !known.contains(it)).cloned().collect()
}
