//! The steps of a play script. A failed criterion is written in the same words.

use std::fmt;
use std::str::FromStr;

use crate::base::error::{Error, Result};
use crate::base::i18n::Message;

/// Each player reads places and ranges in its own way.
#[derive(Debug, Clone, PartialEq)]
pub enum Step {
    Type {
        place: String,
        text: String,
    },
    Paste {
        place: String,
        text: String,
    },
    Clear(String),
    Click(String),
    /// In percent of the slide.
    ClickAt {
        x: f64,
        y: f64,
    },
    Update,
    /// In seconds.
    Wait(f64),
    Reopen,
    /// Takes a workbook's sheet protection off, as a jury would to look further.
    Unprotect,
    Show(Option<String>),
}

/// The steps with their line numbers. Empty lines and lines that start with `#` are skipped.
pub fn parse(script: &str) -> Result<Vec<(usize, Step)>> {
    (1..)
        .zip(script.lines().map(str::trim))
        .filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
        .map(|(number, line)| match line.parse() {
            Ok(step) => Ok((number, step)),
            Err(error) => Err(Error::at_line(error, number)),
        })
        .collect()
}

impl Step {
    /// As a person would do it in Office.
    pub fn instruction(&self) -> Message {
        match self {
            Self::Type { place, text } => msg!("check-step-type", place = place, text = text),
            Self::Paste { place, text } => msg!("check-step-paste", place = place, text = text),
            Self::Clear(place) => msg!("check-step-clear", place = place),
            Self::Click(label) => msg!("check-step-click", label = label),
            Self::ClickAt { x, y } => msg!("check-step-click-at", x = x.round(), y = y.round()),
            Self::Update => msg!("check-step-update"),
            Self::Wait(seconds) => msg!("check-step-wait", seconds = *seconds),
            Self::Reopen => msg!("check-step-reopen"),
            Self::Unprotect => msg!("check-step-unprotect"),
            Self::Show(Some(place)) => msg!("check-step-show-place", place = place),
            Self::Show(None) => msg!("check-step-show"),
        }
    }
}

impl FromStr for Step {
    type Err = Error;

    fn from_str(line: &str) -> Result<Self> {
        let (verb, rest) = first_word(line.trim());
        let usage = |hint| Error::new(msg!("play-step-unread", step = line)).hint(hint);
        match (verb.to_lowercase().as_str(), rest) {
            ("type" | "paste", "") => Err(usage(msg!("play-usage-type", verb = verb))),
            (verb @ ("type" | "paste"), _) => {
                let (place, text) = first_word(rest);
                let (place, text) = (place.to_owned(), unquoted(text));
                Ok(if verb == "type" {
                    Step::Type { place, text }
                } else {
                    Step::Paste { place, text }
                })
            }
            ("clear", "") => Err(usage(msg!("play-usage-clear"))),
            ("clear", range) => Ok(Step::Clear(range.to_owned())),
            ("click", "") => Err(usage(msg!("play-usage-click"))),
            ("click", _) => {
                let (x, y) = first_word(rest);
                let point = number(x).zip(number(y));
                Ok(point
                    .map_or_else(|| Step::Click(unquoted(rest)), |(x, y)| Step::ClickAt { x, y }))
            }
            ("wait", _) => {
                let seconds = number(rest).filter(|seconds| (0.0..=1e9).contains(seconds));
                seconds.map(Step::Wait).ok_or_else(|| usage(msg!("play-usage-wait")))
            }
            ("update", "") => Ok(Step::Update),
            ("reopen", "") => Ok(Step::Reopen),
            ("unprotect", "") => Ok(Step::Unprotect),
            ("show", range) => Ok(Step::Show((!range.is_empty()).then(|| range.to_owned()))),
            _ => Err(usage(msg!("play-usage"))),
        }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Step::Type { place, text } => write!(out, "type {place} {}", quoted_if_needed(text)),
            Step::Paste { place, text } => write!(out, "paste {place} {}", quoted_if_needed(text)),
            Step::Clear(range) => write!(out, "clear {range}"),
            Step::Click(label) => write!(out, "click {}", quoted(label)),
            Step::ClickAt { x, y } => write!(out, "click {x} {y}"),
            Step::Update => out.write_str("update"),
            Step::Wait(seconds) => write!(out, "wait {seconds}"),
            Step::Reopen => out.write_str("reopen"),
            Step::Unprotect => out.write_str("unprotect"),
            Step::Show(None) => out.write_str("show"),
            Step::Show(Some(range)) => write!(out, "show {range}"),
        }
    }
}

impl serde::Serialize for Step {
    fn serialize<S: serde::Serializer>(
        &self,
        serializer: S,
    ) -> std::result::Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// Splits at the first space outside quotes, so `'Група A'!D7` is one word.
fn first_word(text: &str) -> (&str, &str) {
    let quote = text.chars().next().filter(|first| matches!(first, '\'' | '"'));
    let mut is_quoted = false;
    let end = text.find(|letter: char| {
        is_quoted ^= Some(letter) == quote;
        letter.is_whitespace() && !is_quoted
    });
    let (word, rest) = text.split_at(end.unwrap_or(text.len()));
    (word, rest.trim_start())
}

fn number(text: &str) -> Option<f64> {
    text.trim_end_matches('%')
        .replace(',', ".")
        .parse()
        .ok()
        .filter(|number: &f64| number.is_finite())
}

fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

fn quoted_if_needed(text: &str) -> String {
    let is_plain = !text.is_empty()
        && text.trim() == text
        && !text.starts_with('"')
        && !text.contains(['\n', '\r']);
    if is_plain { text.to_owned() } else { quoted(text) }
}

/// Text in double quotes takes JSON's escapes; any other text stands as it is.
fn unquoted(text: &str) -> String {
    let inside = text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    serde_json::from_str(text).unwrap_or_else(|_| inside.unwrap_or(text).to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_step_reads_back_as_it_was_written() {
        for line in [
            "type 'Група A'!D7 Зоря & Ко",
            "paste C5 \" two\\nlines\"",
            "type C5 \"\"",
            "clear C5:K13",
            "click \"50 50\"",
            "click 12.5 40",
            "wait 1.5",
            "show",
        ] {
            assert_eq!(line.parse::<Step>().unwrap().to_string(), line);
        }
    }

    #[test]
    fn a_wrong_step_is_named_with_its_line() {
        let error = parse("# set-up\nshow\n\nwait soon").unwrap_err().to_string();
        assert!(error.starts_with("line 4: cannot read the step `wait soon`"), "{error}");
    }
}
