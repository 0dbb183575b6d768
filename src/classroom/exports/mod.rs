//! Marks going back to other programs.

mod csv;
mod moodle;

pub use moodle::Worksheet;

use super::check::Exports;
use super::output::Output;
use super::report::Pages;
use super::results::Results;
use crate::base::error::Result;

const CSV: &str = "protocol.csv";
const GRADES: &str = "moodle-grades.csv";
const FEEDBACK: &str = "moodle-feedback.zip";
pub const FILES: [&str; 3] = [CSV, GRADES, FEEDBACK];

/// Stages the exports that are wanted, and returns warnings.
pub fn write(
    results: &Results,
    wanted: &Exports,
    worksheet: Option<&Worksheet>,
    pages: &Pages,
    output: &Output,
) -> Result<Vec<String>> {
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
            warnings.push(format!(
                "{FEEDBACK} leaves out {} pupil(s) whose number in Moodle is unknown; check Moodle's own download, or add --moodle-worksheet",
                with_work - recipients.len()
            ));
        }
        output.stage(FEEDBACK, |file| moodle::write_feedback(&recipients, results, pages, file))?;
    }
    Ok(warnings)
}
