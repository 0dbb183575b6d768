//! Checking a class, from the paths that a teacher names to the folder of results.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use rustc_hash::FxHashSet;

use super::choice::{self, Choice};
use super::exports::WantedExports;
use super::folder::{self, Earlier};
use super::intake::{self, Fitness, Work};
use super::lock::Lock;
use super::marking::Marker;
use super::owners::{self, Entrant};
use super::progress::{Observer, Stage};
use super::results::{Entry, Outline, Results};
use super::roster::{Person, Roster};
use super::rows::{Arrival, Merge};
use super::spool::{Spool, scratch_failure};
use super::store::Store;
use super::{backups, copies, sequel};
use crate::base::error::{Error, Result};
use crate::base::i18n::{Lang, Message};
use crate::base::workers;
use crate::grading::Round;

pub struct Check<'a> {
    pub round: &'a Round,
    /// What tells the task file from others, however its data is mended.
    pub source: Option<String>,
    /// Files, folders and archives.
    pub paths: &'a [PathBuf],
    /// The teacher's own files, which may lie among the works.
    pub not_works: Vec<PathBuf>,
    pub roster: Option<Roster>,
    /// Whether the results show the names behind the codes.
    pub joins_names: bool,
    pub lang: Lang,
    /// `None` writes nothing.
    pub destination: Option<Destination<'a>>,
}

pub struct Destination<'a> {
    pub lock: &'a Lock,
    pub exports: &'a WantedExports,
    /// Whether the earlier results are set aside instead of being added to.
    pub is_fresh: bool,
    pub force: bool,
    /// The id of a row, and that of the row whose works those really are.
    pub assignment: Option<(&'a str, &'a str)>,
}

impl Check<'_> {
    pub fn run(&self, observer: &dyn Observer) -> Result<Results> {
        // Whatever can be refused is read before the long work begins.
        let (mut earlier, stored) = self.earlier()?;
        let scratch =
            tempfile::Builder::new().prefix("ludoffice-").tempdir().map_err(scratch_failure)?;
        observer.begin(Stage::Collecting, 0);
        let uploads = intake::gather(self.paths, &self.own_files(), scratch.path(), observer)?;
        observer.begin(Stage::Opening, uploads.len());
        let works = intake::survey(uploads, self.round, scratch.path(), observer)?;

        let mut results = Results {
            round: Outline::of(self.round),
            lang: self.lang,
            source: self.source.clone(),
            spool: Some(Spool::new()?),
            ..Results::default()
        };
        let mut outdated = BTreeSet::new();
        if let Some(to) = &self.destination {
            results.store = Store::in_folder(&to.lock.folder);
            if let Some(stored) = stored {
                outdated = sequel::carry_over(stored, &mut results, &works, &mut earlier)?;
            }
            if let Some((from, to)) = to.assignment {
                outdated.extend(sequel::assign(&mut results, from, to)?);
                earlier.is_worth_keeping = true;
            }
            results.exports.add(to.exports, &results.store)?;
        }
        earlier.is_worth_keeping |=
            self.mark(&mut results, works, &outdated, scratch.path(), observer)?;
        if let Some(to) = &self.destination {
            earlier.replace(&mut results, to.lock, to.force, observer)?;
        }
        Ok(results)
    }

    /// With `force`, results that cannot be read are set aside.
    fn earlier(&self) -> Result<(Earlier, Option<Results>)> {
        let Some(to) = &self.destination else { return Ok(Default::default()) };
        let mut earlier = Earlier::unread(&to.lock.folder)?;
        let why = match earlier.results(&to.lock.folder) {
            Ok(None) => return Ok((earlier, None)),
            _ if to.is_fresh => "results-fresh",
            Err(_) if to.force => "results-not-merged",
            read => return Ok((earlier, read?)),
        };
        earlier.set_aside = Some(Message::new(why));
        Ok((earlier, None))
    }

    /// Marks this run's works, and the earlier ones whose places are `outdated`. Returns whether
    /// any earlier work has been replaced.
    fn mark(
        &self,
        results: &mut Results,
        mut works: Vec<Work>,
        outdated: &BTreeSet<String>,
        scratch: &Path,
        observer: &dyn Observer,
    ) -> Result<bool> {
        let round = self.round;
        let roster = self.roster.clone().unwrap_or_else(|| sequel::roster(results));
        let mut entrants = owners::entrants(&mut works, &roster, round, self.joins_names);
        sequel::follow_assignments(&mut entrants, &works, results, round);
        let choices = workers::map(&entrants, |entrant| choice::choose(entrant, &works, round));
        let is_only_updating = self.paths.is_empty() && !results.entries.is_empty();
        if choices.iter().flatten().all(Option::is_none) && !is_only_updating {
            let paths: Vec<_> = self.paths.iter().map(|path| path.display().to_string()).collect();
            let error = Error::new(msg!("check-no-works")).hint(msg!("check-no-works-hint"));
            return Err(error.at(paths.join(", ")));
        }
        if !is_only_updating {
            results.skipped = skipped(&works, &entrants, &choices);
        }
        let arrivals = entrants.iter().zip(&choices).map(|(entrant, choices)| {
            let issued = entrant.issued.map(|own| round.variants[own].id.clone());
            Arrival { entrant, choices, variant: issued }
        });
        let arrivals: Vec<_> = arrivals.collect();
        let roots: Vec<_> = self.paths.iter().map(|path| intake::place(path)).collect();
        let present: FxHashSet<_> = works.iter().map(|work| work.place.as_str()).collect();
        let is_gone = |place: &str| {
            !present.contains(place) && roots.iter().any(|root| Path::new(place).starts_with(root))
        };
        let merge = Merge {
            arrivals: &arrivals,
            works: &works,
            tasks: round.tasks.len(),
            is_gone: &is_gone,
        };
        let mut rows = merge.rows(std::mem::take(&mut results.entries));

        let marker = Marker { round, results, scratch, observer };
        observer.begin(Stage::Marking, rows.len());
        let replaced = workers::try_map(&mut rows, |(entry, arrival)| {
            let arrival = arrival.map(|index| &arrivals[index]);
            observer.in_step(|| marker.mark_row(entry, arrival, &works, outdated))
        })?;
        results.entries = rows.into_iter().map(|(entry, _)| entry).collect();

        let named = |test: &dyn Fn(usize, &Entry) -> bool| {
            let entries = results.entries.iter().enumerate();
            let labels = entries.filter(|(row, entry)| test(*row, entry)).map(|(_, it)| &*it.label);
            Some(labels.collect::<Vec<_>>().join(", ")).filter(|names| !names.is_empty())
        };
        let warnings = [
            named(&|_, entry| entry.files().any(|file| is_gone(&file.place)))
                .map(|names| msg!("check-files-gone", names = names)),
            named(&|row, _| replaced[row].is_from_elsewhere)
                .map(|names| msg!("check-works-replaced", names = names)),
        ];
        results.warnings.extend(warnings.into_iter().flatten());
        for entry in &mut results.entries {
            if entry.is_coded && !self.joins_names {
                entry.person = Person::default();
            }
            for score in &mut entry.scores {
                let file = score.file.as_ref();
                score.notes = file.map(|file| file.notes.clone()).unwrap_or_default();
                score.holds = file.map(|file| file.holds.clone()).unwrap_or_default();
            }
        }
        copies::point_out(&mut results.entries, round, self.lang);
        results.add_up();
        Ok(replaced.iter().any(|replaced| replaced.is_any))
    }

    /// What may lie among the works without being one.
    fn own_files(&self) -> Vec<PathBuf> {
        let written = self.destination.iter().flat_map(|Destination { lock, .. }| {
            folder::entries(&lock.folder).into_iter().chain([lock.folder.join(backups::FOLDER)])
        });
        written.chain(self.not_works.iter().cloned()).collect()
    }
}

fn skipped(
    works: &[Work],
    entrants: &[Entrant],
    choices: &[Vec<Option<Choice>>],
) -> Vec<(String, Message)> {
    let mut reasons: Vec<_> = works.iter().map(|_| Some(msg!("check-not-work"))).collect();
    for (entrant, choices) in entrants.iter().zip(choices) {
        for &(file, _) in
            entrant.files.iter().filter(|&&(file, _)| works[file].fitness >= Fitness::Unreadable)
        {
            reasons[file] = Some(msg!("check-superseded", pupil = &entrant.pupil.label));
        }
        choices.iter().flatten().for_each(|choice| reasons[choice.file] = None);
    }
    works
        .iter()
        .zip(reasons)
        .filter_map(|(work, reason)| Some((work.upload.path.clone(), reason?)))
        .collect()
}
