//! Results go to standard output; progress and warnings go to standard error.
//!
//! A closed pipe is not an error: `ludoffice ... | head` must end quietly.

use std::fmt::Display;
use std::io::{BufWriter, Write, stderr, stdout};

use indicatif::{ProgressBar, ProgressStyle};

use crate::base::error::Error;

const JSON_VERSION: u32 = 1;

pub fn print(text: impl Display) {
    let _ = writeln!(stdout(), "{text}");
}

/// Prints the one JSON document: its version, then the fields of `body`.
pub fn print_json(body: impl serde::Serialize) {
    #[derive(serde::Serialize)]
    struct Versioned<T> {
        version: u32,
        #[serde(flatten)]
        body: T,
    }
    let mut out = BufWriter::with_capacity(1 << 16, stdout().lock());
    let _ = serde_json::to_writer(&mut out, &Versioned { version: JSON_VERSION, body });
    let _ = writeln!(out);
}

pub fn note(text: impl Display) {
    let _ = writeln!(stderr(), "{text}");
}

pub fn warning(text: impl Display) {
    note(format!("warning: {text}"));
}

pub fn error(error: &Error) {
    note(format!("error: {error}"));
}

/// A bar that is drawn only on a terminal.
pub fn progress(doing: &'static str, total: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len}");
    ProgressBar::new(total as u64)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_message(doing)
        .with_finish(indicatif::ProgressFinish::AndClear)
}
