//! Marking pupils' files.

use std::path::PathBuf;

use encoding_rs::Encoding;

use super::Observer;
use super::options::EnteredOptions;
use super::rounds::{self, Setup, TaskSource};
use crate::base::chance::Seed;
use crate::base::error::Result;
use crate::base::i18n::Lang;
use crate::classroom::check::{Check, Destination};
use crate::classroom::exports::{Exports, Worksheet};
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

pub fn run(request: &Request, observer: &dyn Observer) -> Result<Results> {
    let &Request { encoding, force, .. } = request;
    let setup = Setup { purpose: Purpose::Check, options: &request.options, encoding };
    let round = match request.task {
        TaskSource::File(ref path) => rounds::read(path, encoding)?,
        TaskSource::Game(game) => {
            // Marking must not differ from run to run, so no fresh seed is drawn.
            let (seed, lang) = (request.seed.unwrap_or(Seed(0)), request.lang.unwrap_or_default());
            Round::of([setup.task(game, seed, lang)?], lang)
        }
    };
    // Whatever can be refused is read before the long work begins.
    let roster =
        request.roster.as_ref().map(|path| Roster::read(&InputFile::read(path, encoding)?));
    let roster = roster.transpose()?;
    let exports = request.exports.read(encoding)?;
    let check = Check {
        round: &round,
        paths: &request.works,
        not_works: request
            .roster
            .iter()
            .chain(&request.exports.moodle_worksheet)
            .cloned()
            .collect(),
        roster,
        lang: request.lang.unwrap_or(round.lang),
        destination: (request.output.as_deref()).map(|folder| Destination {
            folder,
            exports: &exports,
            force,
        }),
    };
    let mut results = check.run(observer)?;
    results.warnings.splice(..0, setup.unused_options(std::slice::from_ref(&request.task)));
    Ok(results)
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

    fn read(&self, encoding: Option<&'static Encoding>) -> Result<Exports> {
        let worksheet = self.moodle_worksheet.as_ref();
        let worksheet = worksheet.map(|path| Worksheet::read(&InputFile::read(path, encoding)?));
        Ok(Exports {
            csv: self.csv,
            moodle_worksheet: worksheet.transpose()?,
            moodle_feedback: self.moodle_feedback,
        })
    }
}
