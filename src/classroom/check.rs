//! Checking a class, from the paths that a teacher names to the folder of results.

use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::choice::{self, Choice};
use super::copies;
use super::exports::{self, Worksheet};
use super::intake::{self, Fitness, Work};
use super::marking::Marker;
use super::output::Output;
use super::owners::{self, Entrant, without_copy_number};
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
    pub roster: Option<&'a Path>,
    pub lang: Lang,
    /// `None` writes nothing.
    pub destination: Option<Destination<'a>>,
}

pub struct Destination<'a> {
    pub folder: &'a Path,
    pub exports: &'a Exports,
    pub force: bool,
}

#[derive(Debug, Clone, Default, clap::Args)]
#[command(next_help_heading = "Exports")]
pub struct Exports {
    /// Also write protocol.csv, for Excel with Ukrainian settings
    #[arg(long)]
    pub csv: bool,
    /// Fill in the grading worksheet downloaded from Moodle, as moodle-grades.csv
    #[arg(long, value_name = "FILE")]
    pub moodle_worksheet: Option<PathBuf>,
    /// Also write moodle-feedback.zip, to upload as feedback files
    #[arg(long)]
    pub moodle_feedback: bool,
}

/// Is told how the work goes.
pub trait Observer: Sync {
    fn begin(&self, stage: &'static str, steps: usize);
    fn step(&self);
}

impl Exports {
    pub fn is_any_wanted(&self) -> bool {
        self.csv || self.moodle_feedback || self.moodle_worksheet.is_some()
    }
}

impl<'a> Check<'a> {
    pub fn run(&self, observer: &dyn Observer) -> Result<Results<'a>> {
        // Whatever can be refused is read before the long work begins.
        let roster = self.roster()?;
        let destination = self.destination.as_ref();
        let worksheet = destination
            .and_then(|to| to.exports.moodle_worksheet.as_deref())
            .map(Worksheet::read)
            .transpose()?;
        let mut earlier =
            destination.map(|to| Earlier::read(to.folder, self.round, to.force)).transpose()?;
        let pages = Pages::new(self.round, self.lang)?;
        let mut results = self.mark(&roster, earlier.as_mut(), &pages, observer)?;
        if let Some((destination, earlier)) = destination.zip(earlier) {
            observer.begin("writing", results.entries.len());
            write(&mut results, destination, &earlier, worksheet.as_ref(), &pages, observer)?;
        }
        Ok(results)
    }

    /// A pack's manifest serves as the roster, unless another is given.
    fn roster(&self) -> Result<Roster> {
        let packed = self.round.variants.iter().map(|variant| Pupil {
            name: without_copy_number(&variant.pupil).0.to_owned(),
            label: variant.pupil.clone(),
            ..Pupil::default()
        });
        self.roster.map_or_else(|| Ok(Roster::of(packed.collect())), Roster::read)
    }

    fn mark(
        &self,
        roster: &Roster,
        earlier: Option<&mut Earlier>,
        pages: &Pages,
        observer: &dyn Observer,
    ) -> Result<Results<'a>> {
        let (round, lang) = (self.round, self.lang);
        let scratch =
            tempfile::Builder::new().prefix("ludoffice-").tempdir().map_err(scratch_failure)?;
        let uploads = intake::gather(self.paths, &self.own_files(), scratch.path())?;
        observer.begin("opening", uploads.len());
        let works = intake::survey(uploads, round, scratch.path(), || observer.step());
        let entrants = owners::entrants(&works, roster, round);
        let choices: Vec<_> =
            entrants.par_iter().map(|entrant| choice::choose(entrant, &works, round)).collect();
        if choices.iter().flatten().all(Option::is_none) {
            let paths: Vec<_> = self.paths.iter().map(|path| path.display().to_string()).collect();
            return Err(Error::new("no pupil's work was found")
                .hint("name the files, or a folder or .zip that holds them")
                .at(paths.join(", ")));
        }
        let mut warnings = Vec::new();
        let (matched, left) = match earlier {
            Some(earlier) => earlier.match_up(&entrants, &choices, &works, &mut warnings),
            None => (vec![None; entrants.len()], Vec::new()),
        };
        let spool = Spool::new()?;
        let marker = Marker { round, works: &works, spool: &spool, lang };
        observer.begin("marking", entrants.len());
        // One pupil at a time, because one work may take a thousand times as long as another.
        let marked = (&entrants, &choices, matched).into_par_iter().with_max_len(1);
        let mut entries = marked
            .map(|(entrant, choices, earlier)| entry(&marker, pages, entrant, choices, earlier))
            .inspect(|_| observer.step())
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
            round,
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
            names
                .chain(exports::FILES)
                .map(|name| to.folder.join(name))
                .chain(to.exports.moodle_worksheet.clone())
        });
        written.chain(self.roster.map(Path::to_owned)).collect()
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
    worksheet: Option<&Worksheet>,
    pages: &Pages,
    observer: &dyn Observer,
) -> Result<()> {
    let output = Output::new(folder)?;
    let (protocol, reported) = rayon::join(
        || protocol::write(results),
        || pages.write(results, &output, || observer.step()),
    );
    let (protocol, ()) = (protocol?, reported?);
    let warnings = exports::write(results, exports, worksheet, pages, &output)?;
    results.warnings.extend(warnings);
    output.commit(*force, || earlier.replace(&protocol))
}
