//! Long texts wait on disk, so that memory hardly grows with the size of the class.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::sync::{Mutex, PoisonError};

use crate::base::error::{Error, Result};

pub struct Spool(Mutex<File>);

/// Where a text is in the spool.
#[derive(Debug, Clone, Copy, Default)]
pub struct Ticket {
    start: u64,
    length: usize,
}

impl Spool {
    pub fn new() -> Result<Self> {
        Ok(Self(Mutex::new(tempfile::tempfile().map_err(scratch_failure)?)))
    }

    pub fn put(&self, text: &str) -> Result<Ticket> {
        let mut file = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let start = file.seek(SeekFrom::End(0)).map_err(scratch_failure)?;
        file.write_all(text.as_bytes()).map_err(scratch_failure)?;
        Ok(Ticket { start, length: text.len() })
    }

    pub fn get(&self, Ticket { start, length }: Ticket) -> Result<Vec<u8>> {
        let mut file = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let mut bytes = vec![0; length];
        file.seek(SeekFrom::Start(start))
            .and_then(|_| file.read_exact(&mut bytes))
            .map_err(scratch_failure)?;
        Ok(bytes)
    }
}

pub fn scratch_failure(error: io::Error) -> Error {
    Error::new(msg!("scratch-unusable", detail = error.to_string()))
        .hint(msg!("scratch-unusable-hint"))
        .in_file(&std::env::temp_dir())
}
