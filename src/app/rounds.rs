//! Putting a round together from games and task files.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustc_hash::FxHashSet;

use encoding_rs::Encoding;

use super::options::EnteredOptions;
use super::{Observer, pack};
use crate::base::chance::Seed;
use crate::base::error::Result;
use crate::base::i18n::{Lang, Message};
use crate::classroom::pack::JURY;
use crate::grading::{Attachments, LoaderOf, Round, TASK_FILE, Task};
use crate::input::InputFile;
use crate::tasks::{self, Game, GameOption, Given, Purpose};

pub const LOADER_OF: LoaderOf = |name| Ok(tasks::game(name)?.load);

/// Where a round's tasks come from.
#[derive(Clone)]
pub enum TaskSource {
    /// A game, whose data comes from the options or from the seed.
    Game(&'static Game),
    File(PathBuf),
}

impl TaskSource {
    /// A game's name, or the path of a task file or of a pack.
    pub fn named(task: &str) -> Result<Self> {
        tasks::game(task).map(Self::Game).or_else(|no_such_game| {
            let path = Path::new(task);
            (path.exists() || path.extension().is_some())
                .then(|| path.to_owned())
                .map(Self::File)
                .ok_or(no_such_game)
        })
    }
}

/// The task file that a path names: itself, or that of the pack there. A pack that was interrupted
/// while it was being put in place is first made whole.
pub fn task_file_at(path: &Path, observer: &dyn Observer) -> Result<PathBuf> {
    let find = || {
        let known = [path.to_owned(), path.join(JURY).join(TASK_FILE), path.join(TASK_FILE)];
        known.into_iter().find(|path| path.is_file())
    };
    if find().is_none() {
        path.ancestors()
            .take(3)
            .try_for_each(|folder| pack::recover_if_interrupted(folder, observer))?;
    }
    Ok(find().unwrap_or_else(|| path.to_owned()))
}

/// Reads a task file, with the manifest and the attachments beside it.
pub fn read(path: &Path, encoding: Option<&'static Encoding>) -> Result<Round> {
    // We write these files in UTF-8, so an encoding that is named for a roster is not theirs.
    let open = move |path: &Path| {
        let file = InputFile::read(path, None)?;
        Ok(InputFile {
            encoding: encoding.filter(|_| str::from_utf8(&file.bytes).is_err()),
            ..file
        })
    };
    let folder = path.parent().unwrap_or(Path::new("")).to_owned();
    let beside = Attachments::new(move |name| {
        Some(folder.join(name)).filter(|path| path.exists()).map(|path| open(&path))
    });
    Round::read(&open(path)?, beside, LOADER_OF)
}

/// What the games of a round are set up with.
pub struct Setup<'a> {
    pub purpose: Purpose,
    pub options: &'a EnteredOptions,
    pub encoding: Option<&'static Encoding>,
}

impl Setup<'_> {
    pub fn task(&self, game: &Game, seed: Seed, lang: Lang) -> Result<Arc<dyn Task>> {
        let options = self.options.read(self.applying(game), self.encoding)?;
        (game.set)(&Given { purpose: self.purpose, seed, lang, options })
    }

    /// A warning about the entered options that none of these tasks uses.
    pub fn unused_options(&self, sources: &[TaskSource]) -> Option<Message> {
        let games = sources.iter().filter_map(|source| match source {
            TaskSource::Game(game) => Some(*game),
            TaskSource::File(_) => None,
        });
        let used: FxHashSet<_> =
            games.clone().flat_map(|game| self.applying(game)).map(|option| option.name).collect();
        let unused = self.options.0.keys().filter(|name| !used.contains(*name));
        let unused: Vec<_> = unused.map(|name| format!("--{name}")).collect();
        (!unused.is_empty()).then(|| match games.count() {
            0 => msg!("options-beside-task-file", options = unused.join(", ")),
            _ => msg!("options-unused", options = unused.join(", "), count = unused.len()),
        })
    }

    fn applying(&self, game: &Game) -> impl Iterator<Item = &'static GameOption> {
        game.options.iter().filter(|option| {
            let is_excluded = option.excluded_by.iter().any(|it| self.options.0.contains_key(it));
            !is_excluded && (self.purpose == Purpose::Pack || !option.is_for_drawing)
        })
    }
}
