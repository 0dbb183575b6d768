//! A teacher's folder of games, classes and tasks. All in it is ordinary files, packs and
//! protocols, which the command line reads and writes as well.

mod assignment;
mod classes;
mod deleted;
mod drafts;
mod editing;
mod sample;
mod works;

use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

pub use assignment::Assignment;
pub use editing::{ProtocolFields, Row};
pub use works::{Question, RESULTS, Subject, questions};

use super::options::EnteredOptions;
use super::{Observer, make};
use crate::base::error::{Error, Result};
use crate::base::i18n::Message;
use crate::base::sorting::Sortable;
use crate::base::text::short_digest;
use crate::base::{files, workers};
use crate::classroom::file_names::safe_name;
use crate::input::InputFile;
use crate::ooxml::Package;
use crate::tasks::{Maker, Order};

pub const GAMES: &str = "games";
pub const CLASSES: &str = "classes";
pub const TASKS: &str = "tasks";

#[derive(Debug, Clone)]
pub struct Home {
    /// With every link resolved.
    root: PathBuf,
}

/// A file or a folder on one of the shelves.
#[derive(Debug, Clone)]
pub struct Item {
    pub name: String,
    pub modified: SystemTime,
}

impl Home {
    /// `None` is the usual folder, under Documents.
    pub fn open(folder: Option<&Path>) -> Result<Self> {
        let documents =
            || dirs::document_dir().or_else(|| Some(dirs::home_dir()?.join("Documents")));
        let folder = folder.map(Path::to_owned).or_else(|| Some(documents()?.join("ludoffice")));
        let folder = folder
            .ok_or_else(|| Error::new(msg!("home-unknown")).hint(msg!("home-unknown-hint")))?;
        let root = fs::create_dir_all(&folder).and_then(|()| dunce::canonicalize(&folder));
        Ok(Self { root: root.map_err(|error| Error::io(&folder, &error))? })
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    /// The file or folder with these names on the way to it. Nothing hidden is found, and nothing
    /// outside, whether by `..` or by a link.
    pub fn find(&self, names: &[&str]) -> Result<PathBuf> {
        let is_plain = |name: &&str| {
            Path::new(name).file_name().is_some_and(|only| only == *name) && !name.starts_with('.')
        };
        let path = names.iter().fold(self.root.clone(), |path, name| path.join(name));
        let is_inside =
            || dunce::canonicalize(&path).is_ok_and(|real| real.starts_with(&self.root));
        if names.is_empty() || !names.iter().all(is_plain) || !is_inside() {
            let missing = Error::new(msg!("home-missing", name = names.join("/")));
            return Err(missing.hint(msg!("home-missing-hint")));
        }
        Ok(path)
    }

    /// The newest first, without hidden files and Office's lock files.
    pub fn list(&self, names: &[&str]) -> Vec<Item> {
        let entries = self.find(names).ok().and_then(|folder| fs::read_dir(folder).ok());
        let items = entries.into_iter().flatten().flatten().filter_map(|entry| {
            let name = entry
                .file_name()
                .into_string()
                .ok()
                .filter(|name| !name.starts_with(['.', '~']))?;
            Some(Item { name, modified: entry.metadata().ok()?.modified().ok()? })
        });
        let mut items: Vec<_> = items.collect();
        items.order_by(|one, other| (other.modified, &one.name).cmp(&(one.modified, &other.name)));
        items
    }

    /// A file, or a folder as a zip.
    pub fn download(&self, names: &[&str]) -> Result<InputFile> {
        let (path, name) = (self.find(names)?, names[names.len() - 1]);
        if !path.is_dir() {
            return Ok(InputFile::new(name, files::read(&path)?));
        }
        let mut archive = Package::default();
        let entries = walkdir::WalkDir::new(&path).sort_by_file_name().into_iter();
        let shown =
            entries.filter_entry(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
        for file in shown.flatten().filter(|entry| entry.file_type().is_file()) {
            let inside = file.path().strip_prefix(&path).unwrap_or(file.path());
            archive.put(&inside.to_string_lossy().replace('\\', "/"), files::read(file.path())?);
        }
        Ok(InputFile::new(
            format!("{}.zip", names[names.len().min(2) - 1..].join(" ")),
            archive.to_bytes()?,
        ))
    }

    /// Makes a game and keeps it. Gives its file's name and the warnings.
    pub fn make_game(
        &self,
        maker: &Maker,
        options: &EnteredOptions,
        order: Order,
        observer: &dyn Observer,
    ) -> Result<(String, Vec<Message>)> {
        let made = workers::run(|| make::game(maker, options, order, None))?;
        observer.stop_if_cancelled()?;
        let title = safe_name(&maker.title().text(order.lang));
        let path =
            unused(&self.root.join(GAMES).join(format!("{title}.{}", order.format.extension())));
        files::write(&path, &made.bytes)?;
        Ok((name_of(&path), made.warnings))
    }
}

/// The path itself, or the first of `name (2).ext`, `name (3).ext`, … that nothing has.
fn unused(path: &Path) -> PathBuf {
    let numbered = |number: u32| {
        let (Some(stem), Some(extension), false) =
            (path.file_stem(), path.extension(), path.is_dir())
        else {
            return path.with_file_name(format!("{} ({number})", name_of(path)));
        };
        path.with_file_name(format!("{} ({number}).{}", stem.display(), extension.display()))
    };
    let mut candidates = std::iter::once(path.to_owned()).chain((2..).map(numbered));
    candidates.find(|path| path.symlink_metadata().is_err()).unwrap_or_default()
}

fn version_of(path: &Path) -> Result<String> {
    Ok(short_digest(files::read(path)?))
}

/// Refuses an edit that was begun before the file last changed, in another tab or program.
fn ensure_unchanged(path: &Path, version: &str) -> Result<()> {
    if version_of(path)? == version {
        return Ok(());
    }
    Err(Error::new(msg!("home-changed")).hint(msg!("home-changed-hint")))
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

#[cfg(test)]
mod tests;
