//! Marking pupils' files.

use std::path::{Path, PathBuf};

use encoding_rs::Encoding;

use super::options::EnteredOptions;
use super::rounds::{self, Setup, TaskSource};
use super::{Observer, rosters};
use crate::base::chance::Seed;
use crate::base::error::{Error, Result};
use crate::base::i18n::Lang;
use crate::base::text::short_digest;
use crate::base::workers;
use crate::classroom::check::{Check, Destination};
use crate::classroom::exports::{self, Worksheet};
use crate::classroom::lock::Lock;
use crate::classroom::results::Results;
use crate::classroom::roster::Roster;
use crate::grading::{Marks, Round, Scheme};
use crate::input::InputFile;
use crate::ooxml::Package;
use crate::tasks::{Game, Purpose};

pub struct Request {
    pub task: TaskSource,
    pub options: EnteredOptions,
    /// Files, folders and archives.
    pub works: Vec<PathBuf>,
    pub roster: Option<PathBuf>,
    /// The folder of results. `None` writes nothing.
    pub output: Option<PathBuf>,
    /// Whether to start over, with the earlier results kept in the backups.
    pub is_fresh: bool,
    /// Whether the results show the names behind the codes.
    pub joins_names: bool,
    pub exports: WantedExports,
    pub seed: Option<Seed>,
    /// `None` takes the task file's.
    pub lang: Option<Lang>,
    pub encoding: Option<&'static Encoding>,
    /// Whether to replace files that are not ours, or were edited.
    pub force: bool,
}

#[derive(Debug, Clone, Default)]
pub struct WantedExports {
    pub csv: bool,
    /// The grading worksheet downloaded from Moodle, to fill in.
    pub moodle_worksheet: Option<PathBuf>,
    pub moodle_feedback: bool,
}

/// Adds to the results in the folder: the rows of pupils who have no file in this run stay.
pub fn run(request: &Request, observer: &dyn Observer) -> Result<Results> {
    run_assigning(request, None, observer)
}

pub(super) fn run_assigning(
    request: &Request,
    assignment: Option<(&str, &str)>,
    observer: &dyn Observer,
) -> Result<Results> {
    let &Request { encoding, force, is_fresh, joins_names, .. } = request;
    let setup = Setup { purpose: Purpose::Check, options: &request.options, encoding };
    let (round, task_file) = match request.task {
        TaskSource::File(ref path) => {
            let path = rounds::task_file_at(path, observer)?;
            (workers::run(|| rounds::read(&path, encoding))?, Some(path))
        }
        TaskSource::Game(game) => {
            // Marking must not differ from run to run, so no fresh seed is drawn.
            let (seed, lang) = (request.seed.unwrap_or(Seed(0)), request.lang.unwrap_or_default());
            (Round::of([workers::run(|| setup.task(game, seed, lang))?], lang), None)
        }
    };
    // Whatever can be refused is read before the long work begins.
    let roster = request.roster(&round, task_file.as_deref(), observer)?;
    let exports = request.exports.read(encoding)?;
    let lock = request.output.as_ref().map(|folder| Lock::take(folder, observer)).transpose()?;
    let not_works = request.roster.iter().chain(&request.exports.moodle_worksheet);
    let check = Check {
        round: &round,
        source: task_file
            .map(|path| short_digest(format!("{:?} {:?}", path.canonicalize().ok(), round.seed))),
        paths: &request.works,
        not_works: not_works.cloned().collect(),
        roster,
        joins_names,
        lang: request.lang.unwrap_or(round.lang),
        destination: (lock.as_ref()).map(|lock| Destination {
            lock,
            exports: &exports,
            is_fresh,
            force,
            assignment,
        }),
    };
    let mut results = workers::run(|| check.run(observer))?;
    results.warnings.splice(..0, setup.unused_options(std::slice::from_ref(&request.task)));
    Ok(results)
}

impl Request {
    /// A pack's variants serve as the roster, unless another is given.
    fn roster(
        &self,
        round: &Round,
        task_file: Option<&Path>,
        observer: &dyn Observer,
    ) -> Result<Option<Roster>> {
        let mut roster = rosters::given(self.roster.as_ref(), self.encoding, observer)?;
        if let Some(path) = task_file.filter(|_| roster.is_none() && !round.variants.is_empty()) {
            roster = Some(rosters::of_variants(round, rosters::behind_codes(path)?));
        }
        let mut pupils = roster.iter().flat_map(|roster| &roster.pupils);
        if self.joins_names && !pupils.any(|it| it.has_hidden_name() || it.code.is_none()) {
            return Err(Error::new(msg!("check-no-names")).hint(msg!("check-no-names-hint")));
        }
        Ok(roster)
    }
}

/// The marks of one file, with the game's default points.
pub fn one_file(game: &Game, options: &EnteredOptions, file: &[u8], lang: Lang) -> Result<Marks> {
    let setup = Setup { purpose: Purpose::Check, options, encoding: None };
    let task = setup.task(game, Seed(0), lang)?;
    let scheme = Scheme::of(&*task);
    Ok(Package::open(file)
        .map_or_else(|error| scheme.unreadable(error), |work| scheme.mark(&*task, &work)))
}

impl WantedExports {
    pub fn is_any(&self) -> bool {
        self.csv || self.moodle_feedback || self.moodle_worksheet.is_some()
    }

    fn read(&self, encoding: Option<&'static Encoding>) -> Result<exports::WantedExports> {
        let worksheet = self.moodle_worksheet.as_ref().map(|path| InputFile::read(path, encoding));
        let moodle_worksheet = worksheet.transpose()?;
        moodle_worksheet.as_ref().map(Worksheet::read).transpose()?;
        let &Self { csv, moodle_feedback, .. } = self;
        Ok(exports::WantedExports { csv, moodle_worksheet, moodle_feedback })
    }
}
