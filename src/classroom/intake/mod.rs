//! From the paths that a teacher names to files that can be played.

mod archive;
mod convert;
mod survey;
mod walk;

use std::path::{Path, PathBuf};

pub use convert::Converter;
pub use survey::{Fitness, Work, survey, survey_copy};
pub use walk::gather;

use crate::base::error::Result;
use crate::base::i18n::Message;

/// One file, on disk or inside archives.
#[derive(Debug, Clone)]
pub struct Upload {
    /// As shown to people: `class.zip/Name/work.xlsx`.
    pub path: String,
    /// The names along the path, decoded and composed, with no `.zip` on an archive's.
    pub segments: Vec<String>,
    /// Which segment ends the path that the teacher named.
    pub root: usize,
    /// Where its bytes are, or why they cannot be had.
    pub location: Result<PathBuf>,
    /// In seconds. Only for telling the later of two files.
    pub modified: i64,
    /// Whether the teacher named an archive, rather than a folder or a file.
    pub root_is_archive: bool,
}

/// A path in a form that does not depend on the folder from which the program was started.
pub fn place(path: &Path) -> String {
    let absolute = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    absolute.to_string_lossy().into_owned()
}

impl Upload {
    /// A kept copy of the file that was found at `path`.
    pub fn of_copy(path: &str, copy: PathBuf) -> Self {
        let name = path.rsplit(['/', '\\']).next().unwrap_or(path).to_owned();
        let (path, location) = (path.to_owned(), Ok(copy));
        Self { path, segments: vec![name], root: 0, location, modified: 0, root_is_archive: false }
    }

    /// Whether the teacher named this very file.
    pub fn is_named(&self) -> bool {
        self.root + 1 == self.segments.len()
    }

    pub fn name(&self) -> &str {
        self.segments.last().map_or("", String::as_str)
    }

    pub fn stem(&self) -> &str {
        split_extension(self.name()).0
    }

    /// The names of its folders and its own stem.
    pub fn names(&self) -> impl DoubleEndedIterator<Item = &str> + Clone {
        let folders = self.segments.split_last().map_or(&[][..], |(_, folders)| folders);
        folders.iter().map(String::as_str).chain([self.stem()])
    }
}

/// The system words its `cause` in English, so other languages go by the `kind`.
fn not_read(error: &std::io::Error) -> Message {
    msg!("check-not-read", cause = error.kind().to_string(), kind = format!("{:?}", error.kind()))
}

/// The initials in `Lee A.B.` are no extension.
pub fn split_extension(name: &str) -> (&str, &str) {
    let is_extension = |end: &str| {
        (2..=7).contains(&end.len()) && end.chars().all(|letter| letter.is_ascii_alphanumeric())
    };
    name.rsplit_once('.')
        .filter(|(stem, end)| !stem.is_empty() && is_extension(end))
        .unwrap_or((name, ""))
}

/// What systems and editors leave beside people's files.
fn is_litter(name: &str) -> bool {
    const NAMES: [&str; 8] = [
        "__MACOSX",
        ".DS_Store",
        "Thumbs.db",
        "desktop.ini",
        "$RECYCLE.BIN",
        "System Volume Information",
        ".git",
        ".Spotlight-V100",
    ];
    NAMES.iter().any(|litter| litter.eq_ignore_ascii_case(name))
        || ["~$", "._", ".~lock.", ".Trash", ".ludoffice"]
            .iter()
            .any(|start| name.starts_with(start))
}
