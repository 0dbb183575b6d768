//! What a page asked for.

use std::str::FromStr;

use crate::base::error::{Error, Result};
use crate::input::InputFile;

/// Of one upload, which is held in memory.
pub const MAX_UPLOAD_BYTES: u64 = 500 << 20;
pub const MAX_UPLOAD_FILES: usize = 10_000;

#[derive(Debug, Clone)]
pub struct Request {
    pub is_post: bool,
    /// The segments after the key, decoded.
    pub path: Vec<String>,
    /// Those of the query, then those of the form.
    pub fields: Vec<(String, String)>,
    pub files: Vec<(String, InputFile)>,
}

impl Request {
    /// A field that is missing is empty.
    pub fn text(&self, name: &str) -> &str {
        self.texts(name).next().unwrap_or_default()
    }

    pub fn texts(&self, name: &str) -> impl Iterator<Item = &str> + use<'_> {
        let found = self.fields.iter().filter(|(key, _)| key == name);
        found.map(|(_, value)| value.trim()).collect::<Vec<_>>().into_iter()
    }

    /// With its tabs and empty lines, which place a pasted table's cells.
    pub fn raw(&self, name: &str) -> Option<&str> {
        self.fields.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    pub fn filled(&self, name: &str) -> Option<&str> {
        Some(self.text(name)).filter(|text| !text.is_empty())
    }

    pub fn parsed<T: FromStr>(&self, name: &str) -> Option<T> {
        self.text(name).parse().ok()
    }

    pub fn files(&self, name: &str) -> Vec<InputFile> {
        self.files.iter().filter(|(key, _)| key == name).map(|(_, file)| file.clone()).collect()
    }

    pub fn file(&self, name: &str) -> Option<InputFile> {
        self.files.iter().find(|(key, _)| key == name).map(|(_, file)| file.clone())
    }

    pub fn required_file(&self, name: &str) -> Result<InputFile> {
        self.file(name)
            .ok_or_else(|| Error::new(msg!("window-no-file")).hint(msg!("window-no-file-hint")))
    }
}
