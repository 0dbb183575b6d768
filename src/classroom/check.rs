//! Checking a class, from the paths that a teacher names to the folder of results.

use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::choice::{self, Choice};
use super::copies;
use super::exports::{self, Exports};
use super::intake::{self, Fitness, Work};
use super::marking::Marker;
use super::output::Output;
use super::owners::{self, Entrant, without_copy_number};
use super::progress::{Observer, Stage};
use super::protocol::{self, Earlier, EarlierPupil};
use super::report::{self, Pages};
use super::results::{self, Entry, Results, Score};
use super::roster::{Pupil, Roster};
use super::spool::{Spool, scratch_failure};
use crate::base::error::{Error, Result};
use crate::base::i18n::{Lang, Message};
use crate::grading::Round;

pub struct Check<'a> {
    pub round: &'a Round,
    /// Files, folders and archives.
    pub paths: &'a [PathBuf],
    /// The teacher's own files, which may lie among the works.
    pub not_works: Vec<PathBuf>,
    pub roster: Option<Roster>,
    pub lang: Lang,
    /// `None` writes nothing.
    pub destination: Option<Destination<'a>>,
}

pub struct Destination<'a> {
    pub folder: &'a Path,
    pub exports: &'a Exports,
    pub force: bool,
}

impl Check<'_> {
    pub fn run(&self, observer: &dyn Observer) -> Result<Results> {
        // Whatever can be refused is read before the long work begins.
        let roster = self.roster();
        let destination = self.destination.as_ref();
        let mut earlier =
            destination.map(|to| Earlier::read(to.folder, self.round, to.force)).transpose()?;
        let pages = Pages::new(self.round, self.lang)?;
        let mut results = self.mark(&roster, earlier.as_mut(), &pages, observer)?;
        if let Some((destination, earlier)) = destination.zip(earlier) {
            observer.begin(Stage::Writing, results.entries.len());
            write(&mut results, destination, &earlier, &pages, observer)?;
        }
        Ok(results)
    }

    /// A pack's manifest serves as the roster, unless another is given.
    fn roster(&self) -> Roster {
        let packed = self.round.variants.iter().map(|variant| Pupil {
            name: without_copy_number(&variant.pupil).0.to_owned(),
            label: variant.pupil.clone(),
            ..Pupil::default()
        });
        self.roster.clone().unwrap_or_else(|| Roster::of(packed.collect()))
    }

    fn mark(
        &self,
        roster: &Roster,
        earlier: Option<&mut Earlier>,
        pages: &Pages,
        observer: &dyn Observer,
    ) -> Result<Results> {
        let (round, lang) = (self.round, self.lang);
        let scratch =
            tempfile::Builder::new().prefix("ludoffice-").tempdir().map_err(scratch_failure)?;
        observer.begin(Stage::Collecting, 0);
        let uploads = intake::gather(self.paths, &self.own_files(), scratch.path(), observer)?;
        observer.begin(Stage::Opening, uploads.len());
        let works = intake::survey(uploads, round, scratch.path(), observer)?;
        let entrants = owners::entrants(&works, roster, round);
        let choices: Vec<_> =
            entrants.par_iter().map(|entrant| choice::choose(entrant, &works, round)).collect();
        if choices.iter().flatten().all(Option::is_none) {
            let paths: Vec<_> = self.paths.iter().map(|path| path.display().to_string()).collect();
            return Err(Error::new(msg!("check-no-works"))
                .hint(msg!("check-no-works-hint"))
                .at(paths.join(", ")));
        }
        let mut warnings = Vec::new();
        let (matched, left) = match earlier {
            Some(earlier) => earlier.match_up(&entrants, &choices, &works, &mut warnings),
            None => (vec![None; entrants.len()], Vec::new()),
        };
        let spool = Spool::new()?;
        let marker = Marker { round, works: &works, spool: &spool, lang };
        observer.begin(Stage::Marking, entrants.len());
        // One pupil at a time, because one work may take a thousand times as long as another.
        let marked = (&entrants, &choices, matched).into_par_iter().with_max_len(1);
        let mut entries = marked
            .map(|(entrant, choices, earlier)| {
                observer.in_step(|| entry(&marker, pages, entrant, choices, earlier))
            })
            .collect::<Result<Vec<_>>>()?;
        for pupil in left {
            let entrant = pupil.as_entrant(&entries);
            entries.push(entry(
                &marker,
                pages,
                &entrant,
                &vec![None; round.tasks.len()],
                Some(pupil),
            )?);
        }
        results::rank(&mut entries);
        copies::point_out(&mut entries, round, lang);
        Ok(Results {
            round: round.clone(),
            lang,
            entries,
            skipped: skipped(&works, &entrants, &choices),
            warnings,
            spool,
        })
    }

    /// What may lie among the works without being one.
    fn own_files(&self) -> Vec<PathBuf> {
        let written = self.destination.iter().flat_map(|to| {
            let names =
                [protocol::FILE, protocol::BACKUPS, report::FILE, report::FEEDBACK].into_iter();
            names.chain(exports::FILES).map(|name| to.folder.join(name))
        });
        written.chain(self.not_works.iter().cloned()).collect()
    }
}

fn entry(
    marker: &Marker,
    pages: &Pages,
    entrant: &Entrant,
    choices: &[Option<Choice>],
    earlier: Option<EarlierPupil>,
) -> Result<Entry> {
    let (mut scores, mut played) = (Vec::with_capacity(choices.len()), Vec::new());
    for (task, choice) in choices.iter().enumerate() {
        let (score, shown) =
            choice.map(|choice| marker.mark(entrant, task, choice)).transpose()?.unzip();
        scores.push(score.unwrap_or_else(Score::default));
        played.push(shown);
    }
    let mut entry = Entry {
        label: entrant.pupil.label.clone(),
        is_listed: entrant.is_listed,
        platform_id: entrant.platform_id,
        moodle_prefix: entrant.moodle_prefix.clone(),
        notes: entrant.notes.clone(),
        scores,
        ..Entry::default()
    };
    if let Some(earlier) = earlier {
        earlier.restore(&mut entry, marker.round);
    }
    entry.add_up(marker.round);
    entry.details = marker.spool.put(&pages.details(&entry, &played)?)?;
    Ok(entry)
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

fn write(
    results: &mut Results,
    Destination { folder, exports, force }: &Destination,
    earlier: &Earlier,

    pages: &Pages,
    observer: &dyn Observer,
) -> Result<()> {
    let output = Output::new(folder)?;
    let (protocol, reported) =
        rayon::join(|| protocol::write(results), || pages.write(results, &output, observer));
    let (protocol, ()) = (protocol?, reported?);
    let warnings = exports::write(results, exports, pages, &output)?;
    results.warnings.extend(warnings);
    observer.stop_if_cancelled()?;
    output.commit(*force, || earlier.replace(&protocol))
}
