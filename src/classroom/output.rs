//! The folder of results. Everything is written aside and then renamed into place, so that a run
//! can be stopped at any moment, and nothing that a person wrote or edited is replaced.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::file_names::safe_name;
use crate::base::error::{Error, Result};
use crate::base::files;
use crate::base::gathering::Gather;
use crate::base::text::hex;

pub const LEDGER: &str = ".ludoffice-written.json";
const LEDGER_FORMAT: u32 = 1;
const STAGING: &str = ".ludoffice-checking";

/// The digests that each of our files may have. There are two while it is being replaced.
#[derive(Default, Serialize, Deserialize)]
struct Ledger {
    format: u32,
    files: BTreeMap<String, BTreeSet<String>>,
}

pub struct Output {
    folder: PathBuf,
    /// The digest of each file that waits in the staging folder.
    staged: Mutex<BTreeMap<String, String>>,
    /// Those among them that are in place already.
    unchanged: Mutex<BTreeSet<String>>,
}

impl Output {
    pub fn new(folder: &Path) -> Result<Self> {
        let staging = folder.join(STAGING);
        // An interrupted run may have left it.
        let _ = fs::remove_dir_all(&staging);
        fs::create_dir_all(&staging).map_err(|error| Error::io(folder, &error))?;
        Ok(Self {
            folder: folder.to_owned(),
            staged: Mutex::default(),
            unchanged: Mutex::default(),
        })
    }

    /// Prepares a file. Its `name` has `/` after each folder.
    pub fn stage(&self, name: &str, write: impl FnOnce(&mut Staged) -> Result<()>) -> Result<()> {
        let path = self.staged_path(name);
        let failed = |error: io::Error| Error::io(&self.folder.join(name), &error);
        let file = BufWriter::new(File::create(&path).map_err(failed)?);
        let mut staged = Staged { file, digest: Sha256::new(), path: self.folder.join(name) };
        write(&mut staged)?;
        staged.file.flush().map_err(failed)?;
        self.staged
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .insert(name.to_owned(), short(staged.digest));
        Ok(())
    }

    /// As [`Output::stage`], but a file that is already so is left alone.
    pub fn stage_unless_there(&self, name: &str, bytes: &[u8]) -> Result<()> {
        if !fs::read(self.folder.join(name)).is_ok_and(|there| there == bytes) {
            return self.stage(name, |file| file.put(bytes));
        }
        let digest = short(Sha256::new_with_prefix(bytes));
        self.staged.lock().unwrap_or_else(PoisonError::into_inner).insert(name.to_owned(), digest);
        self.unchanged.lock().unwrap_or_else(PoisonError::into_inner).insert(name.to_owned());
        Ok(())
    }

    /// Puts the staged files in place, and removes those of ours that this run did not write.
    /// `first` runs once it is certain that nothing is in the way. Edited files give way too if
    /// `first` backs everything up.
    pub fn commit(
        &self,
        is_backed_up: bool,
        may_replace: impl Fn(&str) -> bool,
        first: impl FnOnce() -> Result<()>,
    ) -> Result<()> {
        let staged = self.staged.lock().unwrap_or_else(PoisonError::into_inner);
        let mut ledger = self.ledger();
        for (name, digest) in staged.iter() {
            ledger.files.entry(name.clone()).or_default().insert(digest.clone());
        }
        let is_ours = |name: &str| {
            let digest = digest_of(&self.folder.join(name));
            digest.is_ok_and(|digest| is_backed_up || ledger.files[name].contains(&digest))
        };
        if let Some(name) = staged
            .keys()
            .find(|name| !may_replace(name) && self.folder.join(name).exists() && !is_ours(name))
        {
            return Err(Error::new(msg!("file-not-ours"))
                .hint(msg!("check-not-ours-hint"))
                .in_file(&self.folder.join(name)));
        }
        first()?;
        self.save(&ledger)?;
        for name in ledger.files.keys().filter(|name| !staged.contains_key(*name) && is_ours(name))
        {
            let path = self.folder.join(name);
            fs::remove_file(&path).map_err(|error| Error::io(&path, &error))?;
        }
        let unchanged = self.unchanged.lock().unwrap_or_else(PoisonError::into_inner);
        for name in staged.keys().filter(|name| !unchanged.contains(*name)) {
            let path = self.folder.join(name);
            (fs::create_dir_all(path.parent().unwrap_or(&self.folder)))
                .and_then(|()| fs::rename(self.staged_path(name), &path))
                .map_err(|error| Error::io(&path, &error))?;
        }
        let files = staged
            .iter()
            .map(|(name, digest)| (name.clone(), std::iter::once(digest.clone()).gather()));
        self.save(&Ledger { format: LEDGER_FORMAT, files: files.gather() })
    }

    /// Whether the folder has a file of this name that is not as we wrote it.
    pub fn is_edited(&self, name: &str) -> bool {
        let written = self.ledger().files.remove(name).unwrap_or_default();
        digest_of(&self.folder.join(name)).is_ok_and(|digest| !written.contains(&digest))
    }

    fn staged_path(&self, name: &str) -> PathBuf {
        self.folder.join(STAGING).join(safe_name(name))
    }

    /// A ledger that is lost or unreadable only makes the next run more careful.
    fn ledger(&self) -> Ledger {
        let read = fs::read(self.folder.join(LEDGER))
            .ok()
            .and_then(|bytes| serde_json::from_slice(&bytes).ok());
        let mut files =
            read.filter(|ledger: &Ledger| ledger.format == LEDGER_FORMAT).unwrap_or_default().files;
        files.retain(|name, _| {
            Path::new(name).components().all(|part| matches!(part, std::path::Component::Normal(_)))
        });
        Ledger { format: LEDGER_FORMAT, files }
    }

    fn save(&self, ledger: &Ledger) -> Result<()> {
        files::write(&self.folder.join(LEDGER), &super::store::json(ledger)?)
    }
}

impl Drop for Output {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(self.folder.join(STAGING));
    }
}

/// A file that is being prepared.
pub struct Staged {
    file: BufWriter<File>,
    digest: Sha256,
    path: PathBuf,
}

impl Staged {
    pub fn put(&mut self, bytes: impl AsRef<[u8]>) -> Result<()> {
        self.write_all(bytes.as_ref()).map_err(|error| Error::io(&self.path, &error))
    }
}

impl Write for Staged {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = self.file.write(bytes)?;
        self.digest.update(&bytes[..written]);
        Ok(written)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

fn digest_of(path: &Path) -> io::Result<String> {
    let (mut file, mut digest, mut buffer) = (File::open(path)?, Sha256::new(), [0; 1 << 14]);
    loop {
        match file.read(&mut buffer)? {
            0 => return Ok(short(digest)),
            count => digest.update(&buffer[..count]),
        }
    }
}

fn short(digest: Sha256) -> String {
    hex(&digest.finalize()[..8])
}
