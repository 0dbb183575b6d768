//! Marks going back to other programs.

mod csv;
mod moodle;

pub use moodle::Worksheet;

use serde::{Deserialize, Serialize};

use super::output::Output;
use super::report::Pages;
use super::results::Results;
use super::store::Store;
use crate::base::error::Result;
use crate::base::i18n::Message;
use crate::input::InputFile;

pub const CSV: &str = "protocol.csv";
pub const GRADES: &str = "moodle-grades.csv";
pub const FEEDBACK: &str = "moodle-feedback.zip";

/// The exports that a run asks for.
#[derive(Default)]
pub struct WantedExports {
    pub csv: bool,
    pub moodle_worksheet: Option<InputFile>,
    pub moodle_feedback: bool,
}

/// Those that a folder has. Once asked for, an export is kept up to date.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Exports {
    csv: bool,
    /// Its name in the store.
    pub(super) moodle_worksheet: Option<String>,
    worksheet_encoding: String,
    moodle_feedback: bool,
}

impl Exports {
    pub(super) fn add(&mut self, wanted: &WantedExports, store: &Store) -> Result<()> {
        self.csv |= wanted.csv;
        self.moodle_feedback |= wanted.moodle_feedback;
        if let Some(file) = &wanted.moodle_worksheet {
            self.moodle_worksheet = Some(store.put(&file.bytes)?);
            self.worksheet_encoding = file.encoding().name().to_owned();
        }
        Ok(())
    }
}

/// Stages the exports, and returns warnings.
pub(super) fn write(results: &Results, pages: &Pages, output: &Output) -> Result<Vec<Message>> {
    let wanted = &results.exports;
    let encoding = encoding_rs::Encoding::for_label(wanted.worksheet_encoding.as_bytes());
    let kept = wanted.moodle_worksheet.as_ref().and_then(|name| results.store.find(name));
    let worksheet = kept.map(|path| Worksheet::read(&InputFile::read(&path, encoding)?));
    let worksheet = worksheet.transpose()?;
    let mut warnings = Vec::new();
    if wanted.csv {
        output.stage(CSV, |file| csv::write(results, file))?;
    }
    if let Some(worksheet) = &worksheet {
        output.stage(GRADES, |file| file.put(worksheet.filled(results, &mut warnings)))?;
    }
    if wanted.moodle_feedback {
        let with_work = results.entries.iter().filter(|entry| !entry.has_no_work());
        let recipients = with_work.map(|it| (it, moodle::folders(it, worksheet.as_ref())));
        let recipients: Vec<_> = recipients.collect();
        let count = recipients.iter().filter(|(_, folders)| folders.is_empty()).count();
        warnings.extend((count > 0).then(|| msg!("moodle-feedback-partial", count = count)));
        output.stage(FEEDBACK, |file| moodle::write_feedback(&recipients, results, pages, file))?;
    }
    Ok(warnings)
}
