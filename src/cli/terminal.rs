//! Results go to standard output; progress and warnings go to standard error.
//!
//! A closed pipe is not an error: `ludoffice ... | head` must end quietly.

use std::fmt::Display;
use std::io::{BufWriter, Write, stderr, stdout};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::app::{Observer, Stage};
use crate::base::error::Error;
use crate::base::i18n::{Lang, Message};

const JSON_VERSION: u32 = 1;
/// With no terminal to draw a bar on, packing prints a line for so many pupils.
const PUPILS_IN_A_LINE: u64 = 25;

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

/// A warning may quote a file's name, and that may hold the characters that drive a terminal.
pub fn warning(message: &Message) {
    note(format!("warning: {}", message.text(Lang::En).replace(char::is_control, " ")));
}

pub fn error(error: &Error) {
    note(format!("error: {error}"));
}

/// Shows a job's notes, and a bar that is drawn only on a terminal.
pub struct Progress {
    bar: ProgressBar,
    is_packing: AtomicBool,
    done: AtomicU64,
}

impl Progress {
    pub fn new() -> Self {
        // Nothing is drawn until a stage begins.
        let bar = ProgressBar::new(0).with_style(style("")).with_finish(ProgressFinish::AndClear);
        Self { bar, is_packing: false.into(), done: 0.into() }
    }
}

impl Observer for Progress {
    fn begin(&self, stage: Stage, steps: usize) {
        self.is_packing.store(stage == Stage::Packing, Ordering::Relaxed);
        self.bar.set_style(style("{msg} {wide_bar} {pos}/{len}"));
        self.bar.set_message(stage.name().text(Lang::En));
        self.bar.set_length(steps as u64);
        self.bar.set_position(0);
    }

    fn step(&self) {
        self.bar.inc(1);
        if self.bar.is_hidden() && self.is_packing.load(Ordering::Relaxed) {
            let done = self.done.fetch_add(1, Ordering::Relaxed) + 1;
            if done.is_multiple_of(PUPILS_IN_A_LINE) {
                note(format!("packing {done}/{}", self.bar.length().unwrap_or(done)));
            }
        }
    }

    fn note(&self, message: Message) {
        self.bar.suspend(|| note(message.text(Lang::En).replace(char::is_control, " ")));
    }
}

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar())
}
