//! Only one run writes to a folder at a time. The system releases the lock if the run is killed.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::progress::Observer;
use crate::base::error::{Error, Result};

const PAUSE: Duration = Duration::from_millis(50);

pub struct Lock {
    pub folder: PathBuf,
    /// The folders that had to be made, innermost first. They go again if they stay empty.
    made: Vec<PathBuf>,
    _held: File,
}

impl Lock {
    /// Makes the folder, and waits for any other run in it. A thread of the workers' pool must not
    /// wait here for another job of the same pool, which may be waiting for that very thread.
    pub fn take(folder: &Path, observer: &dyn Observer) -> Result<Self> {
        if folder.exists() && !folder.is_dir() {
            let error = Error::new(msg!("path-is-file")).hint(msg!("path-is-file-hint"));
            return Err(error.in_file(folder));
        }
        let mut has_waited = false;
        loop {
            let made = folder.ancestors().take_while(|it| !it.exists()).map(Into::into).collect();
            let file = open(folder).map_err(|error| Error::io(folder, &error))?;
            // A network disk that cannot lock is still usable by one run.
            if !matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
                return Ok(Self { folder: folder.to_owned(), made, _held: file });
            }
            if !std::mem::replace(&mut has_waited, true) {
                observer.note(msg!("folder-busy", folder = folder.display().to_string()));
            }
            observer.stop_if_cancelled()?;
            std::thread::sleep(PAUSE);
        }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        let _ = self.made.iter().try_for_each(fs::remove_dir);
    }
}

/// Windows locks only files. Elsewhere the folder itself is locked, and nothing is left in it.
fn open(folder: &Path) -> io::Result<File> {
    fs::create_dir_all(folder)?;
    if cfg!(windows) {
        File::options()
            .write(true)
            .create(true)
            .truncate(false)
            .open(folder.join(".ludoffice-lock"))
    } else {
        File::open(folder)
    }
}
