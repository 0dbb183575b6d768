//! A folder of results: what it says now, and a person's decisions about it. A correction typed in
//! its protocol and one made here are the same thing.

#![allow(dead_code)]

use std::path::{Path, PathBuf};

use super::{Observer, check};
use crate::base::error::Result;
use crate::base::workers;
pub use crate::classroom::decisions::Decision;
use crate::classroom::lock::Lock;
use crate::classroom::results::{Entry, Results};
use crate::classroom::{decisions, feedback_name, folder};

/// The present state, with whatever was typed in the protocol. It marks nothing, writes nothing and
/// waits for no other run.
pub fn open(folder: &Path) -> Result<Results> {
    Results::open(folder)
}

/// Records all of the decisions or none, and brings every file in the folder up to date.
pub fn decide(folder: &Path, decisions: &[Decision], observer: &dyn Observer) -> Result<Results> {
    let lock = Lock::take(folder, observer)?;
    workers::run(|| decisions::decide(&lock, decisions, observer))
}

/// Gives the works of the row `from` to the row `to`, now and in later runs, and marks them on that
/// pupil's variant. The request names the task and the folder, and needs no works.
pub fn assign(
    request: &check::Request,
    from: &str,
    to: &str,
    observer: &dyn Observer,
) -> Result<Results> {
    check::run_assigning(request, Some((from, to)), observer)
}

/// The protocols, the report and the exports that the folder has.
pub fn exports(folder: &Path) -> Vec<PathBuf> {
    folder::DOCUMENTS.iter().map(|name| folder.join(name)).filter(|path| path.is_file()).collect()
}

pub fn feedback_page(folder: &Path, entry: &Entry) -> PathBuf {
    folder.join(feedback_name(entry))
}
