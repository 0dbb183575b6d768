//! Marks going back to other programs.

mod csv;
mod moodle;

pub use moodle::Worksheet;

use super::output::Output;
use super::report::Pages;
use super::results::Results;
use crate::base::error::Result;
use crate::base::i18n::Message;

const CSV: &str = "protocol.csv";
const GRADES: &str = "moodle-grades.csv";
const FEEDBACK: &str = "moodle-feedback.zip";
pub const FILES: [&str; 3] = [CSV, GRADES, FEEDBACK];

/// The exports that are wanted.
#[derive(Default)]
pub struct Exports {
    pub csv: bool,
    pub moodle_worksheet: Option<Worksheet>,
    pub moodle_feedback: bool,
}

/// Stages the exports that are wanted, and returns warnings.
pub(super) fn write(
    results: &Results,
    wanted: &Exports,

    pages: &Pages,
    output: &Output,
) -> Result<Vec<Message>> {
    let worksheet = wanted.moodle_worksheet.as_ref();
    let mut warnings = Vec::new();
    if wanted.csv {
        output.stage(CSV, |file| csv::write(results, file))?;
    }
    if let Some(worksheet) = worksheet {
        output.stage(GRADES, |file| file.put(worksheet.filled(results, &mut warnings)))?;
    }
    if wanted.moodle_feedback {
        let recipients = moodle::recipients(results, worksheet);
        let with_work = results.entries.iter().filter(|entry| !entry.has_no_work()).count();
        if recipients.len() < with_work {
            warnings.push(msg!("moodle-feedback-partial", count = with_work - recipients.len()));
        }
        output.stage(FEEDBACK, |file| moodle::write_feedback(&recipients, results, pages, file))?;
    }
    Ok(warnings)
}
