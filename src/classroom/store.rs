//! The hidden part of a folder of results: the results themselves, a copy of each marked file, and
//! what playing it showed.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::results::Results;
use crate::base::error::{Error, Result};
use crate::base::files;
use crate::base::text::short_digest;

pub const FOLDER: &str = ".ludoffice-results";
const STATE: &str = "results.json";
/// Each is named by its digest, so it never changes once it is there.
const FILES: &str = "files";
const FORMAT: u32 = 1;

/// The default one, for a run that writes nothing, keeps nothing.
#[derive(Default)]
pub struct Store {
    folder: Option<PathBuf>,
    /// They go again unless the results are saved.
    added: Mutex<Vec<PathBuf>>,
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    format: u32,
    results: T,
}

impl Store {
    pub fn in_folder(results: &Path) -> Self {
        Self { folder: Some(results.join(FOLDER)), added: Mutex::default() }
    }

    pub fn is_kept(&self) -> bool {
        self.folder.is_some()
    }

    /// Returns the name under which the bytes are found again.
    pub fn put(&self, bytes: &[u8]) -> Result<String> {
        let name = short_digest(bytes);
        if let Some(path) = self.path(&name).filter(|path| !path.exists()) {
            files::write(&path, bytes)?;
            self.added.lock().unwrap_or_else(PoisonError::into_inner).push(path);
        }
        Ok(name)
    }

    pub fn find(&self, name: &str) -> Option<PathBuf> {
        self.path(name).filter(|path| path.is_file())
    }

    pub fn load(&self) -> Result<Option<Results>> {
        let path = self.folder.as_ref().map(|folder| folder.join(STATE));
        let Some(path) = path.filter(|path| path.exists()) else { return Ok(None) };
        let bytes = fs::read(&path).map_err(|error| Error::io(&path, &error))?;
        let read = serde_json::from_slice::<Versioned<Results>>(&bytes).ok();
        let is_whole = |results: &Results| {
            results.entries.iter().all(|entry| entry.scores.len() == results.round.tasks.len())
        };
        if let Some(read) = read.filter(|read| read.format <= FORMAT && is_whole(&read.results)) {
            return Ok(Some(read.results));
        }
        let cause = match serde_json::from_slice::<Versioned<serde::de::IgnoredAny>>(&bytes) {
            Ok(Versioned { format, .. }) if format > FORMAT => msg!("results-too-new"),
            _ => msg!("results-damaged"),
        };
        Err(Error::new(cause).hint(msg!("results-damaged-hint")).in_file(&path))
    }

    /// Also removes the files that the results no longer name.
    pub fn save(&self, results: &Results) -> Result<()> {
        let Some(folder) = &self.folder else { return Ok(()) };
        files::write(&folder.join(STATE), &json(&Versioned { format: FORMAT, results })?)?;
        self.added.lock().unwrap_or_else(PoisonError::into_inner).clear();
        let marked = results.entries.iter().flat_map(|entry| entry.files());
        let named =
            marked.flat_map(|it| [Some(&it.digest), it.findings.as_ref(), it.converted.as_ref()]);
        let named: FxHashSet<_> =
            named.flatten().chain(&results.exports.moodle_worksheet).collect();
        for file in fs::read_dir(folder.join(FILES)).into_iter().flatten().flatten() {
            if !named.contains(&file.file_name().to_string_lossy().into_owned()) {
                let _ = fs::remove_file(file.path());
            }
        }
        Ok(())
    }

    /// The names come from a file, so they must not be paths.
    fn path(&self, name: &str) -> Option<PathBuf> {
        let is_digest = !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_hexdigit());
        Some(self.folder.as_ref().filter(|_| is_digest)?.join(FILES).join(name))
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        let added = self.added.get_mut().unwrap_or_else(PoisonError::into_inner);
        added.iter().for_each(|path| drop(fs::remove_file(path)));
        if let Some(folder) = self.folder.as_ref().filter(|_| !added.is_empty()) {
            let _ = fs::remove_dir(folder.join(FILES)).and_then(|()| fs::remove_dir(folder));
        }
    }
}

pub fn json(value: &impl Serialize) -> Result<Vec<u8>> {
    serde_json::to_vec(value)
        .map_err(|error| Error::new(msg!("system-error", detail = error.to_string())))
}
