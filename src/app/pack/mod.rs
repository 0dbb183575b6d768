//! Packing a round, without taking away the variants that pupils already hold.

mod writing;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use encoding_rs::Encoding;
pub use writing::{recover_if_interrupted, write};

use super::options::EnteredOptions;
use super::rounds::{self, LOADER_OF, Setup, TaskSource};
use super::{Observer, given_or_fresh, rosters};
use crate::base::chance::Seed;
use crate::base::error::Result;
use crate::base::i18n::{Lang, Message};
use crate::base::workers;
use crate::classroom::pack::{JURY, Pack, draw_variants, follow_renames, keep_issued, reseed};
use crate::classroom::roster::{self, Pupil, Roster};
use crate::grading::{Round, RoundTask, TASK_FILE};
use crate::tasks::Purpose;

/// Solutions are large and slow to play, so those of more than one class are made on request.
const PROVED_BY_DEFAULT: usize = 40;

#[derive(Default)]
pub struct Request {
    /// Several make one round.
    pub tasks: Vec<TaskSource>,
    pub options: EnteredOptions,
    /// A game that is named here takes these options instead.
    pub options_by_game: BTreeMap<&'static str, EnteredOptions>,
    /// The folder that gets `participants/` and `jury/`.
    pub output: PathBuf,
    /// With a roster, each pupil gets a variant.
    pub roster: Option<PathBuf>,
    pub title: Option<String>,
    /// For the title page. The date is printed as it is written.
    pub date: Option<String>,
    pub minutes: Option<u32>,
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
    let roster = rosters::given(request.roster.as_ref(), request.encoding, observer)?;
    let sources = request.tasks.iter().map(|source| match source {
        TaskSource::File(path) => rounds::task_file_at(path, observer).map(TaskSource::File),
        game => Ok(game.clone()),
    });
    let sources = sources.collect::<Result<Vec<_>>>()?;
    let build = || workers::run(|| build(request, &sources, roster.as_ref(), observer));
    // A new folder is not made until there is something to put in it.
    let unlocked = (!request.output.exists()).then(build).transpose()?;
    let lock = writing::lock(&request.output, observer)?;
    let unlocked = unlocked.filter(|_| !task_file(&request.output).exists());
    let Built { pack, mut packed, loses_data } = unlocked.map_or_else(build, Ok)?;
    packed.warnings.extend(writing::replace(pack, &lock, request.force, loses_data, observer)?);
    Ok(packed)
}

struct Built {
    pack: Pack,
    packed: Packed,
    /// Whether works on the earlier pack could not be marked by this one.
    loses_data: bool,
}

fn build(
    request: &Request,
    sources: &[TaskSource],
    roster: Option<&Roster>,
    observer: &dyn Observer,
) -> Result<Built> {
    let Request { output, encoding, .. } = request;
    let setup = Setup { purpose: Purpose::Pack, options: &request.options, encoding: *encoding };
    let earlier = rounds::read(&task_file(output), *encoding).ok();
    let (mut round, seed) = assemble(request, sources, &setup, earlier.as_ref(), observer)?;
    round.title = request.title.clone().filter(|title| !title.trim().is_empty()).or(round.title);
    round.protocol.schedule(request.date.as_deref(), request.minutes);
    round.is_play |= request.is_play;
    match roster {
        Some(_) => reseed(&mut round, seed),
        None => round.seed = round.seed.or(Some(seed)),
    }
    let has_variants = roster.is_some() || !round.variants.is_empty();
    let is_whole =
        earlier.map(|earlier| keep_issued(&mut round, &earlier, has_variants)).transpose()?;
    let mut known = rosters::behind_codes(&task_file(output))?;
    if let [TaskSource::File(path)] = sources {
        known.extend(rosters::behind_codes(path)?);
    }
    if let Some(roster) = roster {
        follow_renames(&mut round, roster, &known).into_iter().for_each(|it| observer.note(it));
        draw_variants(&mut round, roster, seed, observer)?;
        let others = round.variants.len().saturating_sub(roster.pupils.len());
        if others > 0 {
            observer.note(msg!("pack-kept-variants", count = others));
        }
        known.extend(roster.pupils.iter().cloned());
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
    let mut coded = rosters::of_variants(&round, known).pupils;
    coded.retain(|pupil| pupil.code.is_some());
    if coded.iter().any(Pupil::has_hidden_name) {
        pack.files.insert(rosters::name_in_pack(), roster::workbook(&coded, round.lang)?);
    }
    let files = pack.files.keys().map(|path| output.join(path)).collect();
    let warnings = setup.unused_options(sources).into_iter().collect();
    let loses_data = is_whole != Some(true) && task_file(output).exists();
    Ok(Built { pack, packed: Packed { round, files, warnings }, loses_data })
}

/// The first task file gives the round its title, language, scale and seed. Its variants carry
/// over only when it is the whole round.
fn assemble(
    request: &Request,
    sources: &[TaskSource],
    setup: &Setup,
    earlier: Option<&Round>,
    observer: &dyn Observer,
) -> Result<(Round, Seed)> {
    let read = sources.iter().map(|source| match source {
        TaskSource::File(path) => rounds::read(path, request.encoding).map(Some),
        TaskSource::Game(_) => Ok(None),
    });
    let read = read.collect::<Result<Vec<_>>>()?;
    let first = read.iter().flatten().next().cloned();
    let mut round = first.unwrap_or_else(|| Round::of([], Lang::default()));
    round.lang = request.lang.unwrap_or(round.lang);
    round.tasks.clear();
    round.variants.retain(|_| read.len() == 1);
    round.superseded.retain(|_| read.len() == 1);
    let seed = seed(&round, request, earlier, observer);
    for (source, read) in sources.iter().zip(read) {
        read.into_iter().flat_map(|read| read.tasks).for_each(|task| round.add(task));
        if let TaskSource::Game(game) = source {
            let repeats = round.tasks.iter().filter(|task| task.task.game() == game.name).count();
            let seed = if repeats == 0 { seed } else { seed.derive(repeats) };
            let options = request.options_by_game.get(game.name).unwrap_or(setup.options);
            round.add(RoundTask::new(Setup { options, ..*setup }.task(game, seed, round.lang)?));
        }
    }
    Ok((round, seed))
}

/// A fresh seed would replace variants that pupils may already hold, so a stored one comes first.
fn seed(
    round: &Round,
    request: &Request,
    earlier: Option<&Round>,
    observer: &dyn Observer,
) -> Seed {
    let of_earlier_pack =
        || earlier.filter(|earlier| request.roster.is_some() && !earlier.variants.is_empty())?.seed;
    match request.seed.is_none().then(|| round.seed.or_else(of_earlier_pack)).flatten() {
        Some(seed) => {
            observer.note(msg!("seed-stored", seed = seed.to_string()));
            seed
        }
        None => given_or_fresh(request.seed, observer),
    }
}
