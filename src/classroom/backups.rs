//! Numbered copies of whatever a run is about to replace.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::base::error::{Error, Result};
use crate::base::files;

pub const FOLDER: &str = "backups";
const UNFINISHED: &str = ".ludoffice-unfinished";

/// Keeps `protocol.xlsx` as `backups/protocol-001.xlsx`.
pub fn of_file(folder: &Path, name: &str, bytes: &[u8]) -> Result<PathBuf> {
    let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
    let backup = free_name(folder, stem, &format!(".{extension}"));
    files::write(&backup, bytes)?;
    // On the disk before its original goes, in case the power fails.
    let synced = File::options().append(true).open(&backup).and_then(|file| file.sync_all());
    synced.map_err(|error| Error::io(&backup, &error))?;
    Ok(backup)
}

/// Copies these files and folders of `folder` into `backups/STEM-001/`, whole or not at all.
pub fn of_entries(folder: &Path, stem: &str, entries: &[PathBuf]) -> Result<PathBuf> {
    let unfinished = folder.join(FOLDER).join(UNFINISHED);
    let _ = fs::remove_dir_all(&unfinished);
    for entry in entries.iter().filter(|entry| entry.exists()) {
        for file in WalkDir::new(entry) {
            let file = file.map_err(|error| Error::io(entry, &error.into()))?;
            let copy = unfinished.join(file.path().strip_prefix(folder).unwrap_or(file.path()));
            if file.file_type().is_file() {
                fs::create_dir_all(copy.parent().unwrap_or(&unfinished))
                    .and_then(|()| fs::copy(file.path(), &copy))
                    .map_err(|error| Error::io(&copy, &error))?;
            }
        }
    }
    let backup = free_name(folder, stem, "");
    fs::rename(&unfinished, &backup).map_err(|error| Error::io(&backup, &error))?;
    Ok(backup)
}

fn free_name(folder: &Path, stem: &str, ending: &str) -> PathBuf {
    let name = |number: u32| folder.join(FOLDER).join(format!("{stem}-{number:03}{ending}"));
    (1..).map(name).find(|path| !path.exists()).unwrap_or_default()
}
