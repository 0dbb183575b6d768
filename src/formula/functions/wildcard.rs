//! Patterns with `*`, `?` and the escape `~`, matched without regard to case; and regular
//! expressions.

use regex_lite::{Regex, RegexBuilder};

use crate::formula::CellError;
use crate::formula::call::Call;
use crate::formula::compare::fold_case;

#[derive(Clone, Copy, PartialEq)]
enum Piece {
    Letter(char),
    AnyLetter,
    AnyText,
}

#[derive(Clone)]
pub struct Pattern(Vec<Piece>);

impl Pattern {
    pub fn new(pattern: &str) -> Self {
        let mut pieces = Vec::new();
        let mut letters = pattern.chars();
        while let Some(letter) = letters.next() {
            pieces.extend(match letter {
                '*' => Some(Piece::AnyText),
                '?' => Some(Piece::AnyLetter),
                '~' => letters.next().map(|escaped| Piece::Letter(fold_case(escaped))),
                _ => Some(Piece::Letter(fold_case(letter))),
            });
        }
        Self(pieces)
    }

    /// Whether the text means anything but itself as a pattern.
    pub fn is_needed_for(text: &str) -> bool {
        text.contains(['*', '?', '~'])
    }

    /// The pattern that also lets any text follow.
    pub fn open_ended(mut self) -> Self {
        self.0.push(Piece::AnyText);
        self
    }

    pub fn matches(&self, text: &str) -> bool {
        let (mut pieces, mut letters) = (self.0.iter(), text.chars());
        // Where to try again, with the latest `*` taking one more letter.
        let mut fallback = None;
        loop {
            let piece = pieces.next();
            if piece == Some(&Piece::AnyText) {
                if pieces.len() == 0 {
                    return true;
                }
                fallback = Some((pieces.clone(), letters.clone()));
                continue;
            }
            match (piece, letters.next()) {
                (None, None) => return true,
                (Some(Piece::AnyLetter), Some(_)) => {}
                (Some(Piece::Letter(wanted)), Some(letter)) if *wanted == fold_case(letter) => {}
                _ => {
                    let Some((after_star, rest)) = &mut fallback else { return false };
                    if rest.next().is_none() {
                        return false;
                    }
                    (pieces, letters) = (after_star.clone(), rest.clone());
                }
            }
        }
    }
}

/// Excel's dialect is PCRE2. Whatever of it is not known here may be right, so it is refused.
pub fn regex(call: &Call, pattern: &str, ignores_case: bool) -> Result<Regex, CellError> {
    const STEPS_TO_COMPILE: u64 = 200;
    call.spend(STEPS_TO_COMPILE + pattern.len() as u64)?;
    if (ignores_case || pattern.contains("(?i")) && !pattern.is_ascii() {
        return Err(call.refuse(msg!("engine-regex-case")));
    }
    let built =
        RegexBuilder::new(pattern).case_insensitive(ignores_case).size_limit(1 << 16).build();
    built.map_err(|cause| call.refuse(msg!("engine-regex", cause = cause.to_string())))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stars_marks_and_escapes() {
        for (pattern, text, expected) in [
            ("ї*к", "Їжак", true),
            ("*a*b", "aab ab", true),
            ("*a*b", "aab a", false),
            ("?", "", false),
            ("*", "", true),
            ("a~*", "a*", true),
            ("a~*", "ab", false),
        ] {
            assert_eq!(Pattern::new(pattern).matches(text), expected, "{pattern} {text}");
        }
    }
}
