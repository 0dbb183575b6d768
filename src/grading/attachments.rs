//! The files that lie beside a task file. A task asks for one by name, and is handed its bytes.

use std::fmt;
use std::sync::Arc;

use super::Handout;
use crate::base::error::{Error, Result};
use crate::input::InputFile;

/// Gives `None` where there is no such file.
type Find = dyn Fn(&str) -> Option<Result<InputFile>> + Send + Sync;

#[derive(Clone)]
pub struct Attachments(Arc<Find>);

impl Attachments {
    pub fn new(find: impl Fn(&str) -> Option<Result<InputFile>> + Send + Sync + 'static) -> Self {
        Self(Arc::new(find))
    }

    /// Files that are already in memory.
    pub fn of(files: Vec<Handout>) -> Self {
        Self::new(move |name| {
            let file = files.iter().find(|file| file.name == name)?;
            Some(Ok(InputFile { name: name.to_owned(), bytes: file.bytes.clone(), encoding: None }))
        })
    }

    pub fn find(&self, name: &str) -> Option<Result<InputFile>> {
        self.0(name)
    }

    pub fn get(&self, name: &str) -> Result<InputFile> {
        self.find(name).unwrap_or_else(|| {
            Err(Error::new(msg!("path-missing")).hint(msg!("path-missing-hint")).at(name))
        })
    }

    pub fn inside(&self, folder: String) -> Self {
        let outer = self.clone();
        Self::new(move |name| outer.find(&format!("{folder}/{name}")))
    }
}

impl Default for Attachments {
    fn default() -> Self {
        Self::of(Vec::new())
    }
}

impl fmt::Debug for Attachments {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("Attachments")
    }
}
