//! Packing a round, without taking away the variants that pupils already hold.

mod writing;

use std::path::{Path, PathBuf};

use encoding_rs::Encoding;
pub use writing::write;

use super::options::EnteredOptions;
use super::rounds::{self, LOADER_OF, Setup, TaskSource};
use super::{Observer, given_or_fresh};
use crate::base::chance::Seed;
use crate::base::error::Result;
use crate::base::i18n::{Lang, Message};
use crate::classroom::pack::{JURY, Pack, draw_variants};
use crate::classroom::roster::Roster;
use crate::grading::{Round, RoundTask, TASK_FILE};
use crate::input::InputFile;
use crate::tasks::Purpose;

/// Solutions are large and slow to play, so those of more than one class are made on request.
const PROVED_BY_DEFAULT: usize = 40;

#[derive(Default)]
pub struct Request {
    /// Several make one round.
    pub tasks: Vec<TaskSource>,
    pub options: EnteredOptions,
    /// The folder that gets `participants/` and `jury/`.
    pub output: PathBuf,
    /// With a roster, each pupil gets a variant.
    pub roster: Option<PathBuf>,
    pub title: Option<String>,
    /// Whether to hand out finished games instead of starters.
    pub is_play: bool,
    pub with_archives: bool,
    /// Whether to write and mark the solution of every variant.
    pub proves_all: bool,
    pub seed: Option<Seed>,
    /// `None` takes the first task file's.
    pub lang: Option<Lang>,
    pub encoding: Option<&'static Encoding>,
    /// Whether to replace files that are not ours, or were edited.
    pub force: bool,
}

pub struct Packed {
    pub round: Round,
    pub files: Vec<PathBuf>,
    pub warnings: Vec<Message>,
}

/// The task file of the pack in a folder.
pub fn task_file(folder: &Path) -> PathBuf {
    folder.join(JURY).join(TASK_FILE)
}

pub fn run(request: &Request, observer: &dyn Observer) -> Result<Packed> {
    let Request { output, encoding, .. } = request;
    let roster =
        request.roster.as_ref().map(|path| Roster::read(&InputFile::read(path, *encoding)?));
    let roster = roster.transpose()?;
    let setup = Setup { purpose: Purpose::Pack, options: &request.options, encoding: *encoding };
    let (mut round, seed) = assemble(request, &setup, observer)?;
    round.title = request.title.clone().filter(|title| !title.trim().is_empty()).or(round.title);
    round.is_play |= request.is_play;
    match &roster {
        Some(roster) => draw_variants(&mut round, roster, seed, observer)?,
        None => round.seed = round.seed.or(Some(seed)),
    }
    let total = round.variants.len();
    let proved = if request.proves_all { total } else { PROVED_BY_DEFAULT };
    if proved < total {
        observer.note(msg!("pack-proving-some", proved = proved, total = total));
    }
    let mut pack = Pack::build(&round, LOADER_OF, proved, observer)?;
    if request.with_archives {
        pack.add_archives(&round)?;
    }
    let files = pack.files.keys().map(|path| output.join(path)).collect();
    write(pack, output, request.force, observer)?;
    Ok(Packed {
        round,
        files,
        warnings: setup.unused_options(&request.tasks).into_iter().collect(),
    })
}

/// The first task file gives the round its title, language, scale and seed. Its variants carry
/// over only when it is the whole round.
fn assemble(request: &Request, setup: &Setup, observer: &dyn Observer) -> Result<(Round, Seed)> {
    let read = request.tasks.iter().map(|source| match source {
        TaskSource::File(path) => rounds::read(path, request.encoding).map(Some),
        TaskSource::Game(_) => Ok(None),
    });
    let read = read.collect::<Result<Vec<_>>>()?;
    let first = read.iter().flatten().next().cloned();
    let mut round = first.unwrap_or_else(|| Round::of([], Lang::default()));
    round.lang = request.lang.unwrap_or(round.lang);
    round.tasks.clear();
    round.variants.retain(|_| read.len() == 1);
    let seed = seed(&round, request, observer);
    for (source, read) in request.tasks.iter().zip(read) {
        read.into_iter().flat_map(|read| read.tasks).for_each(|task| round.add(task));
        if let TaskSource::Game(game) = source {
            let repeats = round.tasks.iter().filter(|task| task.task.game() == game.name).count();
            let seed = if repeats == 0 { seed } else { seed.derive(repeats) };
            round.add(RoundTask::new(setup.task(game, seed, round.lang)?));
        }
    }
    Ok((round, seed))
}

/// A fresh seed would replace variants that pupils may already hold, so a stored one comes first.
fn seed(round: &Round, request: &Request, observer: &dyn Observer) -> Seed {
    let of_earlier_pack = || {
        let earlier = rounds::read(&task_file(&request.output), request.encoding).ok()?;
        earlier.seed.filter(|_| request.roster.is_some() && !earlier.variants.is_empty())
    };
    match request.seed.is_none().then(|| round.seed.or_else(of_earlier_pack)).flatten() {
        Some(seed) => {
            observer.note(msg!("seed-stored", seed = seed.to_string()));
            seed
        }
        None => given_or_fresh(request.seed, observer),
    }
}
