//! Marking one pupil's works, each against that pupil's own variant.

use std::collections::BTreeSet;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;

use serde_json::json;

use super::choice::Choice;
use super::copies::Fingerprint;
use super::findings::Finding;
use super::intake::{self, Upload, Work};
use super::owners::Entrant;
use super::progress::Observer;
use super::results::{Award, Entry, GATE_PASSED, MarkedFile, Results, Score};
use super::rows::Arrival;
use super::{sequel, store};
use crate::base::error::Result;
use crate::base::files;
use crate::base::i18n::Message;
use crate::grading::{Mark, Marks, NO_MACROS, Points, Progress, Round, RoundTask, Variant};
use crate::ooxml::Package;
use crate::probing::{Fault, Verdict};

pub struct Marker<'a> {
    pub round: &'a Round,
    pub results: &'a Results,
    pub scratch: &'a Path,
    pub observer: &'a dyn Observer,
}

/// Whether a row's earlier works gave way to other files.
#[derive(Default)]
pub struct Replaced {
    pub is_any: bool,
    pub is_from_elsewhere: bool,
}

impl Marker<'_> {
    /// Marks what has arrived for a row, and its kept works whose places are `outdated`.
    pub fn mark_row(
        &self,
        entry: &mut Entry,
        arrival: Option<&Arrival>,
        works: &[Work],
        outdated: &BTreeSet<String>,
    ) -> Result<Replaced> {
        let mut replaced = Replaced::default();
        for task in 0..entry.scores.len() {
            let earlier = entry.scores[task].file.as_ref();
            let arrived = arrival.and_then(|it| Some((it.entrant, it.choices[task]?)));
            let marked = if let Some((entrant, choice)) = arrived {
                let work = &works[choice.file];
                if let Some(earlier) = earlier.filter(|earlier| earlier.digest != work.digest) {
                    replaced.is_any = true;
                    replaced.is_from_elsewhere |= earlier.place != work.place;
                }
                self.mark(entrant, &entry.label, task, work, choice)?
            } else if let Some(file) = earlier.filter(|file| outdated.contains(&file.place))
                && let Some(work) = self.kept_work(file, &format!("{}-{task}", entry.id))?
            {
                let choice = Choice { file: 0, versions: file.versions, is_guess: file.is_guess };
                self.mark(&sequel::entrant(entry, self.round), &entry.label, task, &work, choice)?
            } else {
                continue;
            };
            let corrections = std::mem::take(&mut entry.scores[task].corrections);
            entry.scores[task] = Score { corrections, ..marked };
        }
        Ok(replaced)
    }

    fn kept_work(&self, file: &MarkedFile, name: &str) -> Result<Option<Work>> {
        let Some(copy) = self.results.original(file) else { return Ok(None) };
        self.observer.stop_if_cancelled()?;
        let scratch = self.scratch.join(super::file_names::safe_name(name));
        let upload = Upload::of_copy(&file.path, copy);
        Ok(Some(intake::survey_copy(upload, &file.place, self.round, &scratch)))
    }

    fn mark(
        &self,
        entrant: &Entrant,
        label: &str,
        task: usize,
        work: &Work,
        choice: Choice,
    ) -> Result<Score> {
        let Results { store, spool, lang, .. } = self.results;
        let package = work.open();
        let mut notes = Vec::new();
        let variants = self.variants(entrant, work, &mut notes);
        let play = |task: RoundTask| {
            let (marks, progress) = match &package {
                Ok(package) if self.round.is_play => progress(&task, package),
                Ok(package) => (task.scheme.mark(&*task.task, package), None),
                Err(error) => (task.scheme.unreadable(error.clone()), None),
            };
            (task, marks, progress)
        };
        // Where namesakes cannot be told apart, the variant that fits the work best is theirs.
        let tried = variants
            .iter()
            .map(|variant| (Some(*variant), play(self.round.tasks_of(variant).swap_remove(task))));
        let (variant, (own_task, mut marks, progress)) = tried
            .max_by_key(|(_, (_, marks, progress))| {
                (marks.points(), progress.as_ref().map(|progress| !progress.is_tampered))
            })
            .unwrap_or_else(|| (None, play(self.round.tasks[task].clone())));
        if self.round.is_play {
            marks.criteria.clear();
        }
        let is_variant_unknown = match &work.variant {
            Some(id) => self.round.variant(id).is_none(),
            None => variant.is_none() && !self.round.variants.is_empty(),
        };
        let doubts = doubts(work, choice, is_variant_unknown).filter(|_| package.is_ok());
        let doubts: Vec<_> = doubts.collect();
        for doubt in &doubts {
            marks.criteria.iter_mut().for_each(|mark| leave_to_jury(mark, doubt));
        }
        if work.conversion.is_some_and(|conversion| conversion.dropped_macros)
            && !own_task.scheme.allows_macros
        {
            for gate in marks.criteria.iter_mut().filter(|mark| mark.id == NO_MACROS) {
                gate.outcome = Err(Fault::review(msg!("check-converted-macros")));
            }
        }
        if choice.versions > 1 {
            notes.push(msg!("check-latest", count = choice.versions));
        }
        let mut json = marks.to_json(&work.upload.path, label, &own_task.name, *lang);
        json["variant"] = json!(variant.map(|variant| &variant.id));
        json["converted"] = json!(work.conversion.is_some() && package.is_ok());
        if self.round.is_play {
            json["progress"] =
                json!(progress.as_ref().map(|progress| self.progress_json(progress)));
        }
        let findings = marks.criteria.iter().filter_map(|mark| Finding::of(mark, &own_task));
        // A file that has gone since it was opened is simply not kept.
        let keep = |path: Option<&Path>| {
            let bytes = path.filter(|_| store.is_kept()).and_then(|path| files::read(path).ok());
            bytes.map(|bytes| store.put(&bytes)).transpose()
        };
        keep(work.original.as_deref())?;
        let file = MarkedFile {
            path: work.upload.path.clone(),
            place: work.place.clone(),
            digest: work.digest.clone(),
            variant: variant.map(|variant| variant.id.clone()),
            error: marks.error.as_ref().map(|error| error.message()),
            progress,
            versions: choice.versions,
            is_guess: choice.is_guess,
            notes,
            doubts,
            holds: Vec::new(),
            fingerprint: match &package {
                Ok(package) if !work.is_untouched => Fingerprint::of(package, self.round.is_play),
                _ => Fingerprint::default(),
            },
            findings: match store.is_kept() {
                true => Some(store.put(&store::json(&findings.collect::<Vec<_>>())?)?),
                false => None,
            },
            converted: keep(work.conversion.and(work.upload.location.as_deref().ok()))?,
            json: spool.as_ref().map(|spool| spool.put(&json.to_string())).transpose()?,
        };
        let automatic = marks.criteria.iter().map(award).collect();
        Ok(Score { file: Some(file), automatic, ..Score::default() })
    }

    /// The variant that the file names, or else those that may be the pupil's.
    fn variants(&self, entrant: &Entrant, work: &Work, notes: &mut Vec<Message>) -> Vec<&Variant> {
        let current = entrant.variants.iter().filter_map(|&own| self.round.variants.get(own));
        let is_own = |old: &&Variant| current.clone().any(|own| own.folder == old.folder);
        // The last of those that fit a work equally well is taken.
        let own: Vec<_> =
            self.round.superseded.iter().filter(is_own).chain(current.clone()).collect();
        let Some(id) = work.variant.as_deref() else { return own };
        match self.round.variant(id) {
            Some(named) => {
                if own.iter().all(|own| own.id != named.id) && named.pupil != entrant.pupil.label {
                    notes.push(msg!("check-copy-variant", pupil = &named.pupil));
                }
                vec![named]
            }
            None => {
                notes.push(msg!(
                    "check-foreign-variant",
                    id = id.chars().take(40).collect::<String>()
                ));
                own
            }
        }
    }

    fn progress_json(&self, progress: &Progress) -> serde_json::Value {
        json!({
            "solved": progress.is_solved,
            "mistakes": progress.mistakes,
            "tampered": progress.is_tampered,
            "summary": progress.summary.text(self.results.lang),
        })
    }
}

fn progress(task: &RoundTask, saved: &Package) -> (Marks, Option<Progress>) {
    let found = catch_unwind(AssertUnwindSafe(|| task.task.progress(saved)));
    let error = match found.unwrap_or_else(|_| Err(msg!("checker-failed").into())) {
        Ok(Some(progress)) => return (Marks { error: None, criteria: Vec::new() }, Some(progress)),
        Ok(None) => msg!("check-no-progress").into(),
        Err(error) => error,
    };
    (task.scheme.unreadable(error), None)
}

/// Why a failure in this work may not be the pupil's fault.
fn doubts(work: &Work, choice: Choice, is_variant_unknown: bool) -> impl Iterator<Item = Message> {
    // Conversion can lose controls, rules, validation and triggers, and every criterion rests on one.
    let doubts = [
        work.conversion.map(|_| msg!("check-doubt-converted")),
        choice.is_guess.then(|| msg!("check-doubt-task")),
        is_variant_unknown.then(|| msg!("check-doubt-variant")),
    ];
    doubts.into_iter().flatten()
}

fn leave_to_jury(mark: &mut Mark, doubt: &Message) {
    let reword = |reason| msg!("check-doubted", reason = reason, doubt = doubt.clone());
    if mark.id != NO_MACROS {
        mark.outcome = mark.outcome.clone().map_err(|fault| fault.for_review(reword));
    }
}

fn award(mark: &Mark) -> Award {
    match mark.verdict() {
        Verdict::Review => Award::Pending,
        Verdict::Fail => Award::Given(Points::ZERO),
        Verdict::Pass if mark.id == NO_MACROS => Award::Given(GATE_PASSED),
        Verdict::Pass => Award::Given(mark.max_points),
    }
}
