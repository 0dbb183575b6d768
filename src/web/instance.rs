//! One window for each folder: a second start finds the first one's address.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::base::error::{Error, Result};
use crate::base::files;
use crate::base::i18n::Lang;

const FOLDER: &str = ".window";
const ADDRESS: &str = "address";
const LANGUAGE: &str = "language";
/// How long a second start waits for the first to begin listening.
const ATTEMPTS: usize = 100;
const PAUSE: Duration = Duration::from_millis(50);

pub struct Instance {
    folder: PathBuf,
    /// The system frees the lock however the process ends.
    _lock: File,
}

impl Instance {
    /// The inner error is the address of the window that is running.
    pub fn claim(home: &Path) -> Result<std::result::Result<Self, String>> {
        let folder = home.join(FOLDER);
        let lock = fs::create_dir_all(&folder).and_then(|()| File::create(folder.join("lock")));
        let lock = lock.map_err(|error| Error::io(&folder, &error))?;
        for _ in 0..ATTEMPTS {
            if lock.try_lock().is_ok() {
                // An earlier window may have been killed and left its address.
                let _ = fs::remove_file(folder.join(ADDRESS));
                return Ok(Ok(Self { folder, _lock: lock }));
            }
            std::thread::sleep(PAUSE);
            if let Ok(address) = fs::read_to_string(folder.join(ADDRESS)) {
                return Ok(Err(address));
            }
        }
        Err(Error::new(msg!("window-busy")).hint(msg!("window-busy-hint")).in_file(home))
    }

    /// The address holds the key, so it goes through a temporary file, which only its owner reads.
    pub fn publish(&self, address: &str) -> Result<()> {
        let write = || -> std::io::Result<()> {
            let mut file = tempfile::NamedTempFile::new_in(&self.folder)?;
            file.write_all(address.as_bytes())?;
            file.persist(self.folder.join(ADDRESS))?;
            Ok(())
        };
        write().map_err(|error| Error::io(&self.folder, &error))
    }

    pub fn stored_lang(&self) -> Option<Lang> {
        let code = fs::read_to_string(self.folder.join(LANGUAGE)).ok()?;
        Lang::ALL.into_iter().find(|lang| lang.code() == code)
    }

    pub fn store_lang(&self, lang: Lang) -> Result<()> {
        files::write(&self.folder.join(LANGUAGE), lang.code().as_bytes())
    }
}
