//! Deleting moves a thing into `deleted/`, from where it can be put back.

use std::fs;
use std::path::Path;
use std::time::SystemTime;

use super::{Home, TASKS, name_of, unused};
use crate::app::Observer;
use crate::base::error::{Error, Result};
use crate::base::files;

const DELETED: &str = "deleted";
/// Beside each deleted thing: where it was, with `/` between the names.
const ORIGIN: &str = ".origin";

pub struct Deleted {
    pub id: String,
    pub origin: String,
    pub moment: SystemTime,
}

impl Home {
    /// Gives the id by which to restore it.
    pub fn delete(&self, names: &[&str]) -> Result<String> {
        self.set_aside(names, |from, to| fs::rename(from, to))
    }

    /// Keeps a file as it is now, so that the edit that follows can be undone.
    pub fn keep_version(&self, names: &[&str]) -> Result<String> {
        self.set_aside(names, |from, to| fs::copy(from, to).map(drop))
    }

    fn set_aside(
        &self,
        names: &[&str],
        put: fn(&Path, &Path) -> std::io::Result<()>,
    ) -> Result<String> {
        let path = self.find(names)?;
        let moment = chrono::Local::now().format("%Y-%m-%d %H-%M-%S").to_string();
        let folder = unused(&self.root.join(DELETED).join(moment));
        files::write(&folder.join(ORIGIN), names.join("/").as_bytes())?;
        put(&path, &folder.join(name_of(&path))).map_err(|error| Error::io(&path, &error))?;
        Ok(name_of(&folder))
    }

    /// The latest first.
    pub fn deleted(&self) -> Vec<Deleted> {
        let kept = self.list(&[DELETED]).into_iter().filter_map(|item| {
            let origin =
                fs::read_to_string(self.root.join(DELETED).join(&item.name).join(ORIGIN)).ok()?;
            self.find(&[DELETED, &item.name, origin.rsplit('/').next()?]).ok()?;
            Some(Deleted { id: item.name, origin, moment: item.modified })
        });
        kept.collect()
    }

    /// Whatever has taken its place is deleted in its turn. Gives where it now is.
    pub fn restore(&self, id: &str, observer: &dyn Observer) -> Result<String> {
        let folder = self.find(&[DELETED, id])?;
        let origin = String::from_utf8_lossy(&files::read(&folder.join(ORIGIN))?).into_owned();
        let names: Vec<_> = origin.split('/').collect();
        let (name, holders) = names.split_last().unwrap_or((&"", &[]));
        let (kept, holder) = (self.find(&[DELETED, id, name])?, self.find(holders)?);
        if holder.join(name).exists() {
            self.delete(&names)?;
        }
        fs::rename(&kept, holder.join(name)).map_err(|error| Error::io(&kept, &error))?;
        // What is left is only the note of its origin.
        let _ = fs::remove_file(folder.join(ORIGIN)).and_then(|()| fs::remove_dir(&folder));
        if let [TASKS, name, _, ..] = names[..] {
            let task = self.assignment(name)?;
            task.outdate_marks()?;
            task.catch_up(observer)?;
        }
        Ok(origin)
    }
}
