//! The works of a task, in `works/`, and their marks, in `results/`.

use std::fs;
use std::path::{Path, PathBuf};

use super::{Assignment, TASKS, unused};
use crate::app::Observer;
use crate::app::check::{self, WantedExports};
use crate::app::results::{self, Decision};
use crate::app::rounds::TaskSource;
use crate::base::error::{Error, Result};
use crate::base::files;
use crate::base::i18n::Message;
use crate::base::sorting::Sortable;
use crate::classroom::decisions::Act;
use crate::classroom::file_names::{is_allowed, safe_name};
use crate::classroom::results::{Award, Results};
use crate::input::InputFile;

pub const WORKS: &str = "works";
pub const RESULTS: &str = "results";
/// It is there from a change until the marking that follows it has ended.
const UNMARKED: &str = ".unmarked";
const MAX_NAME_BYTES: usize = 240;

/// One thing that waits for a person.
#[derive(Debug, Clone, PartialEq)]
pub struct Question {
    pub row: String,
    pub task: usize,
    pub subject: Subject,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Subject {
    Criterion(String),
    /// A note that keeps the mark provisional, by its key.
    Hold(String),
}

/// Notes first, then criterion by criterion: one requirement is judged alike in every work.
pub fn questions(results: &Results) -> Vec<Question> {
    let mut found = Vec::new();
    for entry in &results.entries {
        for (task, (score, outline)) in entry.scores.iter().zip(&results.round.tasks).enumerate() {
            let mut ask = |order, subject| {
                found.push(((task, order), Question { row: entry.id.clone(), task, subject }))
            };
            score
                .holds(outline)
                .into_iter()
                .filter_map(|hold| hold.key)
                .for_each(|key| ask(0, Subject::Hold(key)));
            let awards = (1..).zip(outline.criterion_ids().zip(score.awards(outline)));
            for (order, (id, award)) in awards.filter(|_| score.is_undecided(outline)) {
                if award == Award::Pending {
                    ask(order, Subject::Criterion(id.to_owned()));
                }
            }
        }
    }
    found.order_by_key(|(order, _)| *order);
    found.into_iter().map(|(_, question)| question).collect()
}

impl Assignment {
    pub fn has_results(&self) -> bool {
        !self.exports().is_empty()
    }

    /// As they stand, with whatever has been typed in the protocol.
    pub fn results(&self) -> Result<Option<Results>> {
        self.has_results().then(|| results::open(&self.folder.join(RESULTS))).transpose()
    }

    pub fn exports(&self) -> Vec<PathBuf> {
        results::exports(&self.folder.join(RESULTS))
    }

    pub fn works(&self) -> Vec<String> {
        self.home.list(&[TASKS, &self.name, WORKS]).into_iter().map(|item| item.name).collect()
    }

    pub fn has_unmarked(&self) -> bool {
        self.folder.join(UNMARKED).exists()
    }

    /// Notes that the marks are out of date, if there is anything to mark.
    pub(super) fn outdate_marks(&self) -> Result<()> {
        if self.works().is_empty() && !self.has_results() {
            Ok(())
        } else {
            files::write(&self.folder.join(UNMARKED), b"")
        }
    }

    /// Keeps the files, never over another, and marks them. A name may hold the folders that the
    /// file came in.
    pub fn add_works(&self, works: &[InputFile], observer: &dyn Observer) -> Result<Vec<Message>> {
        let (folder, was_marked) =
            (self.folder.join(WORKS), self.has_results() && !self.has_unmarked());
        files::write(&self.folder.join(UNMARKED), b"")?;
        let mut kept = Vec::new();
        for work in works {
            let path = folder.join(inner_path(&work.name));
            let is_there = files::read(&path).is_ok_and(|bytes| bytes == work.bytes);
            let path = if is_there { path } else { unused(&path) };
            files::write(&path, &work.bytes)?;
            kept.push(path);
        }
        // Whose a file in a folder is shows only beside the other folders.
        let are_late = was_marked && kept.iter().all(|path| path.parent() == Some(&folder));
        self.check(
            check::Request { works: if are_late { kept } else { vec![folder] }, ..self.request()? },
            observer,
        )
    }

    /// Brings the papers and the marks up to date with the task file.
    pub(super) fn catch_up(&self, observer: &dyn Observer) -> Result<Vec<Message>> {
        let mut warnings = self.pack(None, observer)?;
        if self.has_unmarked() {
            warnings.extend(self.mark(observer)?);
        }
        Ok(warnings)
    }

    pub fn mark(&self, observer: &dyn Observer) -> Result<Vec<Message>> {
        self.check(self.request()?, observer)
    }

    /// Shows the names behind the codes.
    pub fn join_names(&self, observer: &dyn Observer) -> Result<Vec<Message>> {
        self.check(check::Request { joins_names: true, ..self.request()? }, observer)
    }

    pub fn export_to_moodle(
        &self,
        worksheet: Option<&InputFile>,
        observer: &dyn Observer,
    ) -> Result<Vec<Message>> {
        let path = self.folder.join("moodle-worksheet.csv");
        worksheet.map(|worksheet| files::write(&path, &worksheet.bytes)).transpose()?;
        let exports = WantedExports {
            csv: true,
            moodle_feedback: true,
            moodle_worksheet: worksheet.map(|_| path),
        };
        self.check(check::Request { exports, ..self.request()? }, observer)
    }

    /// Gives a row's files to the pupil with this name or code.
    pub fn assign(&self, row: &str, owner: &str, observer: &dyn Observer) -> Result<Vec<Message>> {
        let entries = self.results()?.unwrap_or_default().entries;
        let owner =
            entries.iter().find(|entry| entry.label == owner && entry.id != row).ok_or_else(
                || Error::new(msg!("home-no-pupil", name = owner)).hint(msg!("home-no-pupil-hint")),
            )?;
        Ok(results::assign(
            &check::Request { works: Vec::new(), ..self.request()? },
            row,
            &owner.id,
            observer,
        )?
        .warnings)
    }

    pub fn decide(&self, decisions: &[Decision], observer: &dyn Observer) -> Result<Results> {
        results::decide(&self.folder.join(RESULTS), decisions, observer)
    }

    /// Takes a row out of the results, and deletes its loose files. Gives the last deletion's id.
    pub fn remove(&self, row: &str, observer: &dyn Observer) -> Result<Option<String>> {
        let entries = self.results()?.unwrap_or_default().entries;
        self.decide(&[Decision { row: row.to_owned(), task: None, act: Act::Drop }], observer)?;
        let scores = entries.iter().filter(|entry| entry.id == row).flat_map(|entry| &entry.scores);
        let mut deleted = None;
        for path in scores.filter_map(|score| Some(Path::new(&score.file.as_ref()?.path))) {
            let inside = path.strip_prefix(self.home.root()).unwrap_or(path);
            let names: Vec<_> = inside.iter().filter_map(|name| name.to_str()).collect();
            if self.home.find(&names).is_ok() {
                deleted = Some(self.home.delete(&names)?);
            }
        }
        Ok(deleted)
    }

    fn request(&self) -> Result<check::Request> {
        let works = self.folder.join(WORKS);
        fs::create_dir_all(&works).map_err(|error| Error::io(&works, &error))?;
        Ok(check::Request {
            task: TaskSource::File(self.task_file()),
            options: Default::default(),
            works: vec![works],
            roster: self.roster_path()?,
            output: Some(self.folder.join(RESULTS)),
            exports: WantedExports { csv: true, ..WantedExports::default() },
            is_fresh: false,
            joins_names: false,
            seed: None,
            lang: None,
            encoding: None,
            force: false,
        })
    }

    fn check(&self, request: check::Request, observer: &dyn Observer) -> Result<Vec<Message>> {
        let results = check::run(&request, observer)?;
        let _ = fs::remove_file(self.folder.join(UNMARKED));
        Ok(results.warnings)
    }
}

/// A path from a browser as one inside `works/`. Long names are kept, because a learning platform
/// puts the pupil's name and number in them.
fn inner_path(uploaded: &str) -> PathBuf {
    let names =
        uploaded.split(['/', '\\']).filter(|name| !name.trim_matches(['.', ' ']).is_empty());
    let safe = names.map(|name| match name.rsplit_once('.') {
        _ if name.len() <= MAX_NAME_BYTES && is_allowed(name) => name.to_owned(),
        Some((stem, extension)) => format!("{}.{}", safe_name(stem), safe_name(extension)),
        None => safe_name(name),
    });
    Some(safe.collect::<PathBuf>())
        .filter(|path| path.file_name().is_some())
        .unwrap_or_else(|| "_".into())
}
