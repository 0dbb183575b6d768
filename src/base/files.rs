//! Reading and writing whole files, so that an interruption loses nothing.

use std::fs;
use std::io::Write;
use std::path::Path;

use crate::base::error::{Error, Result};

/// The largest file that is read into memory.
pub const MAX_FILE_BYTES: u64 = 100 << 20;

pub fn read(path: &Path) -> Result<Vec<u8>> {
    let metadata = fs::metadata(path).map_err(|error| Error::io(path, &error))?;
    if metadata.is_dir() {
        return Err(Error::new(msg!("path-is-folder"))
            .hint(msg!("path-is-folder-hint"))
            .in_file(path));
    }
    if metadata.len() > MAX_FILE_BYTES {
        return Err(Error::from(msg!("file-too-large", limit = MAX_FILE_BYTES >> 20)).in_file(path));
    }
    fs::read(path).map_err(|error| Error::io(path, &error))
}

/// Writes to a temporary name and renames, making the folder if need be.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    let folder = folder.unwrap_or(Path::new("."));
    let attempt = || -> std::io::Result<()> {
        fs::create_dir_all(folder)?;
        // The default temporary file is private to its owner, and these are for handing out.
        let mut file = tempfile::Builder::new()
            .prefix(".ludoffice-")
            .make_in(folder, |path| fs::File::create_new(path))?;
        file.write_all(bytes)?;
        file.persist(path)?;
        Ok(())
    };
    attempt().map_err(|error| Error::io(path, &error))
}
