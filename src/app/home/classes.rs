//! A class is a roster in `classes/`, named by its file.

use std::path::PathBuf;

use super::{CLASSES, Home, name_of, unused, version_of};
use crate::app::rosters;
use crate::base::error::{Error, Result};
use crate::base::i18n::Lang;
use crate::base::sorting::Sortable;
use crate::classroom::file_names::safe_name;
use crate::classroom::gradebook::Gradebook;
use crate::classroom::roster::{Pupil, Roster};
use crate::input::InputFile;

pub struct Class {
    pub name: String,
    pub file_name: String,
    pub(super) path: PathBuf,
}

impl Class {
    fn at(path: PathBuf) -> Self {
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        Self { name, file_name: name_of(&path), path }
    }

    pub fn roster(&self) -> Result<Roster> {
        rosters::read(&InputFile {
            name: self.file_name.clone(),
            ..InputFile::read(&self.path, None)?
        })
    }

    pub fn version(&self) -> Result<String> {
        version_of(&self.path)
    }
}

impl Home {
    /// In the order of their names.
    pub fn classes(&self) -> Vec<Class> {
        let paths = self
            .list(&[CLASSES])
            .into_iter()
            .filter_map(|item| self.find(&[CLASSES, &item.name]).ok());
        let mut classes: Vec<_> = paths.filter(|path| path.is_file()).map(Class::at).collect();
        classes.order_by(|one, other| one.name.cmp(&other.name));
        classes
    }

    pub fn class(&self, name: &str) -> Result<Class> {
        let found = self.classes().into_iter().find(|class| class.name == name);
        found.ok_or_else(|| {
            Error::new(msg!("home-no-class", name = name)).hint(msg!("home-no-class-hint"))
        })
    }

    /// Gives the class, and how its list was read.
    pub fn add_class(&self, name: &str, list: &InputFile, lang: Lang) -> Result<(Class, Roster)> {
        let roster = rosters::read(list)?;
        let path = unused(&self.root.join(CLASSES).join(format!("{}.xlsx", safe_name(name))));
        rosters::write(&path, &roster.pupils, lang)?;
        Ok((Class::at(path), roster))
    }

    /// `version` is that of the list that was edited. Gives the id under which that list is kept.
    pub fn save_class(
        &self,
        class: &Class,
        version: &str,
        pupils: &[Pupil],
        lang: Lang,
    ) -> Result<String> {
        super::ensure_unchanged(&class.path, version)?;
        if pupils.is_empty() {
            return Err(Error::new(msg!("home-class-empty")).hint(msg!("home-class-empty-hint")));
        }
        let (names, path) = ([CLASSES, &class.file_name], class.path.with_extension("xlsx"));
        let kept =
            if path == class.path { self.keep_version(&names) } else { self.delete(&names) }?;
        rosters::write(&path, pupils, lang)?;
        Ok(kept)
    }

    /// The class's marks in each of its tasks, the earliest first.
    pub fn gradebook(&self, class: &Class) -> Result<Gradebook> {
        let mut book = Gradebook::of(&class.roster()?);
        let mut tasks = self.assignments();
        tasks.order_by_key(|task| task.created());
        for task in tasks.iter().filter(|task| task.class().as_ref() == Some(&class.name)) {
            if let Some(results) = task.results()?.filter(|results| !results.round.is_play) {
                book.add(&task.name, &results);
            }
        }
        Ok(book)
    }
}
