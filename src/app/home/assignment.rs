//! A task in the teacher's folder: a pack, with its works and results beside it.

use std::fs;
use std::path::PathBuf;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::works::WORKS;
use super::{Home, TASKS, name_of, unused, version_of};
use crate::app::rounds::{self, TaskSource};
use crate::app::{Observer, learn, pack};
use crate::base::error::{Error, Result};
use crate::base::i18n::Message;
use crate::base::{files, workers};
use crate::classroom::file_names::safe_name;
use crate::classroom::pack::{PARTICIPANTS, STATEMENT};
use crate::formula::Locale;
use crate::grading::Round;
use crate::input::InputFile;
use crate::ooxml::Kind;
use crate::player::script::Step;
use crate::tasks::own;

const SETTINGS: &str = "window.toml";

#[derive(Debug, Clone)]
pub struct Assignment {
    pub name: String,
    pub(super) home: Home,
    pub(super) folder: PathBuf,
}

/// What a pack does not say. A pack made on the command line has none.
#[derive(Debug, Default, Serialize, Deserialize)]
struct Settings {
    class: Option<String>,
}

impl Home {
    /// The latest first.
    pub fn assignments(&self) -> Vec<Assignment> {
        self.list(&[TASKS]).iter().filter_map(|item| self.assignment(&item.name).ok()).collect()
    }

    pub fn assignment(&self, name: &str) -> Result<Assignment> {
        let folder = self.find(&[TASKS, name])?;
        rounds::task_file_at(&pack::task_file(&folder), &crate::app::Unobserved)?;
        self.find(&[TASKS, name, crate::classroom::pack::JURY])?;
        Ok(Assignment { name: name.to_owned(), home: self.clone(), folder })
    }

    /// A folder that is not there yet.
    fn new_assignment(&self, title: &str) -> Assignment {
        let folder = unused(&self.root.join(TASKS).join(safe_name(title)));
        Assignment { name: name_of(&folder), home: self.clone(), folder }
    }

    /// Packs a round as a new task. The request's folder is chosen here.
    pub fn add_round(
        &self,
        title: &str,
        request: pack::Request,
        observer: &dyn Observer,
    ) -> Result<(Assignment, Vec<Message>)> {
        let task = self.new_assignment(title);
        let request =
            pack::Request { output: task.folder.clone(), title: Some(title.to_owned()), ..request };
        Ok((task, pack::run(&request, observer)?.warnings))
    }

    /// Learns a new task. The request's folder is chosen here.
    pub fn add_learnt(
        &self,
        request: learn::Request<InputFile>,
        observer: &dyn Observer,
    ) -> Result<(Assignment, Vec<Message>)> {
        let task = self.new_assignment(&request.title());
        let request = learn::Request { output: task.folder.clone(), ..request };
        Ok((task, workers::run(|| learn::from_files(request, observer))?.notes))
    }
}

impl Assignment {
    pub fn task_file(&self) -> PathBuf {
        pack::task_file(&self.folder)
    }

    pub fn works_folder(&self) -> PathBuf {
        self.folder.join(WORKS)
    }

    pub fn round(&self) -> Result<Round> {
        rounds::read(&self.task_file(), None)
    }

    /// Changes whenever the task file does.
    pub fn version(&self) -> Result<String> {
        version_of(&self.task_file())
    }

    pub fn created(&self) -> Option<SystemTime> {
        let about = fs::metadata(&self.folder).ok()?;
        about.created().or(about.modified()).ok()
    }

    /// The kind of file that pupils hand in for one task of the round.
    pub fn kind(&self, part: usize) -> Result<Kind> {
        let round = self.round()?;
        let task = &round.tasks.get(part).ok_or_else(no_part)?.task;
        Ok(if round.is_play { task.playable_kind() } else { task.kind() })
    }

    pub fn class(&self) -> Option<String> {
        toml::from_str::<Settings>(&fs::read_to_string(self.folder.join(SETTINGS)).ok()?)
            .ok()?
            .class
    }

    pub fn set_class(&self, class: Option<String>) -> Result<()> {
        let text = toml::to_string(&Settings { class }).unwrap_or_default();
        files::write(&self.folder.join(SETTINGS), text.as_bytes())
    }

    pub(super) fn roster_path(&self) -> Result<Option<PathBuf>> {
        self.class().map(|name| Ok(self.home.class(&name)?.path)).transpose()
    }

    /// Gives a variant to each pupil of the class who has none.
    pub fn make_variants(&self, class: &str, observer: &dyn Observer) -> Result<Vec<Message>> {
        let warnings = self.pack(Some(self.home.class(class)?.path), observer)?;
        self.set_class(Some(class.to_owned()))?;
        Ok(warnings)
    }

    /// Writes the statements and the jury's papers again, as the task file now has them.
    pub(super) fn pack(
        &self,
        roster: Option<PathBuf>,
        observer: &dyn Observer,
    ) -> Result<Vec<Message>> {
        let tasks = vec![TaskSource::File(self.task_file())];
        let request = pack::Request {
            tasks,
            output: self.folder.clone(),
            roster,
            ..pack::Request::default()
        };
        Ok(pack::run(&request, observer)?.warnings)
    }

    /// The common statement, or else the first pupil's.
    pub fn statement(&self) -> Result<InputFile> {
        let folders = self.home.list(&[TASKS, &self.name, PARTICIPANTS]);
        let first = folders.iter().map(|item| item.name.as_str()).min().unwrap_or_default();
        let common = self.home.download(&[TASKS, &self.name, PARTICIPANTS, STATEMENT]);
        common.or_else(|_| self.home.download(&[TASKS, &self.name, PARTICIPANTS, first, STATEMENT]))
    }

    /// The regional settings under which its workbooks are marked. The games need none.
    pub fn locale(&self) -> Result<Locale> {
        let round = self.round()?;
        let has_own = round.tasks.iter().any(|it| it.task.game() == own::WORKBOOK.name);
        Ok(if has_own { Locale::of(round.lang) } else { Locale::English })
    }

    /// The steps after which that solution can follow those of a failure.
    pub fn clean_start(&self, part: usize) -> Result<Vec<Step>> {
        let round = self.round()?;
        let task = &round.tasks.get(part).ok_or_else(no_part)?.task;
        Ok(if round.is_play { Vec::new() } else { task.clean_start(round.lang) })
    }

    /// Of one task of the round, on a variant's data, or on the common data if there is no such variant.
    pub fn solution(&self, part: usize, variant: &str) -> Result<InputFile> {
        let round = self.round()?;
        let common = round.tasks.get(part).ok_or_else(no_part)?;
        let task =
            round.variant(variant).and_then(|own| own.tasks.get(part)).unwrap_or(&common.task);
        let draft = workers::run(|| {
            if round.is_play { task.playable(round.lang) } else { task.solution(round.lang) }
        })?;
        let name = format!("{}-solution.{}", common.name, draft.package.kind()?.extension());
        Ok(InputFile::new(name, draft.finish()?))
    }
}

pub(super) fn no_part() -> Error {
    Error::new(msg!("decision-no-criterion")).hint(msg!("decision-stale-hint"))
}
