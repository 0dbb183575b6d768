//! What playing a work showed. It is large, so it waits in the store until a page needs it.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::report::board_html;
use super::results::{MarkedFile, Results};
use crate::base::error::{Error, Result};
use crate::base::i18n::Message;
use crate::grading::{Mark, RoundTask};
use crate::player::script::Step;
use crate::probing::Verdict;

/// Why one criterion did not pass.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Finding {
    pub id: String,
    /// As the pupil's variant words it. The gate has none.
    pub requirement: Option<Message>,
    pub verdict: Verdict,
    pub reason: Message,
    /// The lines of a play script.
    script: Vec<String>,
    /// The board as expected and as seen, as HTML tables.
    pub boards: Option<[String; 2]>,
}

impl Finding {
    /// `None` for a pass.
    pub(super) fn of(mark: &Mark, task: &RoundTask) -> Option<Self> {
        let fault = mark.outcome.as_ref().err()?;
        let criterion = task.scheme.criteria.iter().find(|criterion| criterion.id == mark.id);
        Some(Self {
            id: mark.id.clone(),
            requirement: criterion.map(|criterion| criterion.requirement.clone()),
            verdict: fault.verdict,
            reason: fault.reason.clone(),
            script: fault.steps.iter().map(Step::to_string).collect(),
            boards: fault.pictures.as_ref().map(|(wanted, seen)| [wanted, seen].map(board_html)),
        })
    }

    pub fn steps(&self) -> Vec<Step> {
        self.script.iter().filter_map(|line| line.parse().ok()).collect()
    }
}

impl Results {
    /// One for each criterion that did not pass. Empty where only the points are known.
    pub fn findings(&self, file: &MarkedFile) -> Result<Vec<Finding>> {
        let Some(path) = file.findings.as_ref().and_then(|name| self.store.find(name)) else {
            return Ok(Vec::new());
        };
        serde_json::from_slice(&crate::base::files::read(&path)?).map_err(|_| {
            Error::new(msg!("results-damaged")).hint(msg!("results-damaged-hint")).in_file(&path)
        })
    }

    /// A copy of the file as it was handed in, also from inside an archive. It has no extension.
    pub fn original(&self, file: &MarkedFile) -> Option<PathBuf> {
        self.store.find(&file.digest)
    }

    /// As [`Results::original`], but converted if it was in an old or open format.
    pub fn playable(&self, file: &MarkedFile) -> Option<PathBuf> {
        self.store.find(file.converted.as_ref().unwrap_or(&file.digest))
    }
}
