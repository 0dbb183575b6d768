//! Whether a pupil's result says what the solution's says.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use super::{Attempt, State};
use crate::base::address::Place;
use crate::base::text::fold;
use crate::formula::format::NumberFormat;
use crate::formula::{Part, Value};
use crate::player::sheet::{SheetPlayer, plain_text};
use crate::tasks::own::workbook::plan::{Check, DEFAULT_TOLERANCE};
use crate::tasks::own::workbook::properties::NumberKind;
use crate::tasks::own::workbook::trials::rounded;

/// The noise of arithmetic done in another order.
const RELATIVE_NOISE: f64 = 1e-11;
const MAX_CAPTION_BYTES: usize = 500;

/// From the best to the worst.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Agreement {
    Exact,
    /// Rounded, or in percent: the same to a person, but not to a formula that reads it.
    Equivalent,
    /// Right but for something that only the statement fixes, such as rounding or a comma.
    Unstated,
    Wrong,
}

pub struct Comparison {
    tolerance: f64,
    /// The places to which the solution's last step rounds.
    rounds_to: Option<u8>,
    has_rounding: bool,
    minds_case: bool,
    minds_spaces: bool,
    /// Whether the solution has an answer for a division by zero.
    pub is_guarded: bool,
    /// Whether it joins texts, with separators that are the statement's to name.
    joins: bool,
    /// By the address of a number format. Telling its kind is slow, and cells share a few.
    kinds: RefCell<FxHashMap<Option<*const NumberFormat>, NumberKind>>,
}

impl Comparison {
    pub fn new(attempt: &Attempt<'_>, check: &Check) -> Self {
        let (solution, first) = (attempt.solution, check.cells.first());
        let (book, functions) = (solution.player.book(), solution.functions(first));
        let uses = |names: &[&str]| functions.iter().any(|name| names.contains(&name.as_str()));
        let operations = book.formula(first).map(|it| book.operations(it)).unwrap_or_default();
        let rounds_to =
            operations.iter().find(|(name, _)| *name == "ROUND").and_then(|(_, arguments)| {
                let Part::Constant(Value::Number(places @ 0.0..=9.0)) = arguments.get(1)?.part()
                else {
                    return None;
                };
                Some(places as u8)
            });
        let text = book.formula(first).map(|it| it.text_at(book, first)).unwrap_or_default();
        Self {
            tolerance: check
                .demands
                .tolerance
                .or(attempt.homework.plan.demands.tolerance)
                .unwrap_or(DEFAULT_TOLERANCE),
            rounds_to,
            kinds: RefCell::default(),
            has_rounding: functions.iter().any(|name| name.contains("ROUND"))
                || uses(&["INT", "TRUNC"]),
            minds_case: uses(&["UPPER", "LOWER", "PROPER"]),
            minds_spaces: uses(&["TRIM"]),
            is_guarded: text.contains('/') && uses(&["IF", "IFERROR"]),
            joins: text.contains('&') || uses(&["CONCAT", "CONCATENATE", "TEXTJOIN"]),
        }
    }

    /// Where the solution itself gives an error, anything goes.
    pub fn agreement(&self, state: &State, place: Place, own: Place) -> Agreement {
        let right = match state.solved.book().peek(place) {
            Ok(Value::Error(_)) | Err(_) => return Agreement::Exact,
            Ok(right) => right,
        };
        let Ok(seen) = state.played.book().peek(own) else { return Agreement::Wrong };
        match (right, seen) {
            _ if right == seen => Agreement::Exact,
            (Value::Number(right), Value::Number(seen)) => {
                self.of_numbers(state, [place, own], *right, *seen)
            }
            (Value::Text(_) | Value::Empty, Value::Text(_) | Value::Empty) => {
                self.of_texts(&plain_text(right), &plain_text(seen))
            }
            _ if self.is_guarded && (is_blank(right) || *right == Value::Number(0.0)) => {
                match *seen {
                    Value::Error(_) => Agreement::Unstated,
                    Value::Number(number) if number != 0.0 => Agreement::Wrong,
                    _ => Agreement::Equivalent,
                }
            }
            (Value::Bool(truth), Value::Text(text))
                if text.eq_ignore_ascii_case(&truth.to_string()) =>
            {
                Agreement::Equivalent
            }
            (Value::Text(text), Value::Bool(truth))
                if text.eq_ignore_ascii_case(&truth.to_string()) =>
            {
                Agreement::Equivalent
            }
            (Value::Number(_), Value::Text(text)) if holds_with_words(text, right) => {
                Agreement::Unstated
            }
            _ => Agreement::Wrong,
        }
    }

    fn of_numbers(
        &self,
        state: &State,
        [place, own]: [Place; 2],
        right: f64,
        seen: f64,
    ) -> Agreement {
        let is_close = |one: f64, other: f64| {
            (one - other).abs() <= self.tolerance + one.abs() * RELATIVE_NOISE
        };
        if is_close(right, seen) {
            return Agreement::Exact;
        }
        // This runs for every cell that might be the answer, and most are nowhere near.
        if [1.0, 100.0, 0.01].iter().all(|scale| (right - seen * scale).abs() > 0.51) {
            return Agreement::Wrong;
        }
        let kind = |player: &SheetPlayer, place| {
            let (format, mut kinds) = (player.number_format(place), self.kinds.borrow_mut());
            *kinds.entry(format.map(std::ptr::from_ref)).or_insert_with(|| NumberKind::of(format))
        };
        let (wanted, shown) = (kind(&state.solved, place), kind(&state.played, own));
        let scale = |kind: NumberKind| if kind.name == "percent" { 100.0 } else { 1.0 };
        let right = right * scale(wanted);
        let readings = [seen * scale(wanted), seen * scale(shown)];
        let is_fixed =
            |kind: NumberKind| matches!(kind.name, "percent" | "currency" | "unit" | "number");
        let agreements = readings.map(|seen| {
            let least_places = if is_fixed(wanted) { wanted.decimals.min(2) as u8 } else { 2 };
            let is_rounded = |places| is_close(rounded(right + right * 1e-14, places), seen);
            let is_shown_alike = is_fixed(shown)
                && is_close(rounded(seen + seen * 1e-14, shown.decimals as u8), right);
            match self.rounds_to {
                _ if is_close(right, seen) => Agreement::Equivalent,
                _ if !self.has_rounding
                    && (least_places..=4).any(is_rounded)
                    && rounds(state, own) =>
                {
                    Agreement::Equivalent
                }
                Some(_) if is_shown_alike && shown != wanted => Agreement::Equivalent,
                Some(places)
                    if (right - seen).abs() <= 0.500_001 * 0.1_f64.powi(places.into())
                        && !rounds(state, own) =>
                {
                    Agreement::Unstated
                }
                _ if !self.has_rounding && (0..=1).any(is_rounded) && rounds(state, own) => {
                    Agreement::Unstated
                }
                _ => Agreement::Wrong,
            }
        });
        agreements[0].min(agreements[1])
    }

    fn of_texts(&self, right: &str, seen: &str) -> Agreement {
        let trimmed = |text: &str| if self.minds_spaces { text } else { text.trim() }.to_owned();
        let plain =
            |text: &str| if self.minds_case { trimmed(text) } else { trimmed(text).to_lowercase() };
        let letters = |text: &str| Some(fold(text).replace(' ', "")).filter(|it| !it.is_empty());
        if plain(right) == plain(seen) {
            Agreement::Exact
        } else if self.minds_case
            || self.minds_spaces
            || right.len().abs_diff(seen.len()) > right.len()
        {
            Agreement::Wrong
        } else if (self.joins || right.contains([' ', ',', ':', '-']))
            && letters(right).is_some_and(|it| Some(it) == letters(seen))
        {
            Agreement::Unstated
        } else {
            Agreement::Wrong
        }
    }
}

fn rounds(state: &State, own: Place) -> bool {
    let book = state.played.book();
    book.formula(own).is_some_and(|it| book.functions_used(it).iter().any(|name| name == "ROUND"))
}

pub fn is_blank(value: &Value) -> bool {
    matches!(value, Value::Empty) || matches!(value, Value::Text(text) if text.trim().is_empty())
}

/// As in `Разом: 640 грн`.
fn holds_with_words(text: &str, number: &Value) -> bool {
    let is_numeric = |letter: char| letter.is_ascii_digit() || matches!(letter, '.' | ',' | '-');
    let mut pieces = text.split(|letter| !is_numeric(letter));
    text.len() < MAX_CAPTION_BYTES
        && text.contains(char::is_alphabetic)
        && pieces.any(|piece| piece.replace(',', ".") == plain_text(number))
}
