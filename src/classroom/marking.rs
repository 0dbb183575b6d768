//! Marking one pupil's works, each against that pupil's own variant.

use std::panic::{AssertUnwindSafe, catch_unwind};

use serde_json::json;

use super::choice::Choice;
use super::copies::Fingerprint;
use super::intake::Work;
use super::owners::Entrant;
use super::results::{Award, GATE_PASSED, MarkedFile, Score};
use super::spool::Spool;
use crate::base::error::Result;
use crate::base::i18n::{Lang, Message};
use crate::grading::{Mark, Marks, NO_MACROS, Points, Progress, Round, RoundTask, Variant};
use crate::ooxml::Package;
use crate::probing::{Fault, Verdict};

pub struct Marker<'a> {
    pub round: &'a Round,
    pub works: &'a [Work],
    pub spool: &'a Spool,
    pub lang: Lang,
}

/// What playing a work showed. It is rendered at once and then dropped, being large.
pub struct Played {
    /// On the data that the work was marked against.
    pub task: RoundTask,
    pub marks: Marks,
    pub versions: usize,
}

impl Marker<'_> {
    pub fn mark(&self, entrant: &Entrant, task: usize, choice: Choice) -> Result<(Score, Played)> {
        let work = &self.works[choice.file];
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
        let is_variant_unknown = variant.is_none() && !self.round.variants.is_empty();
        for doubt in doubts(work, choice, is_variant_unknown).filter(|_| package.is_ok()) {
            marks.criteria.iter_mut().for_each(|mark| leave_to_jury(mark, &doubt));
            notes.push(msg!("check-doubt", doubt = doubt));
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
        let mut json =
            marks.to_json(&work.upload.path, &entrant.pupil.label, &own_task.name, self.lang);
        json["variant"] = json!(variant.map(|variant| &variant.id));
        json["converted"] = json!(work.conversion.is_some() && package.is_ok());
        if self.round.is_play {
            json["progress"] =
                json!(progress.as_ref().map(|progress| self.progress_json(progress)));
        }
        let file = MarkedFile {
            path: work.upload.path.clone(),
            digest: work.digest.clone(),
            error: marks.error.as_ref().map(|error| error.message()),
            progress,
            fingerprint: match &package {
                Ok(package) if !work.is_untouched => Fingerprint::of(package, self.round.is_play),
                _ => Fingerprint::default(),
            },
            json: self.spool.put(&json.to_string())?,
        };
        let automatic = marks.criteria.iter().map(award).collect();
        let score = Score { file: Some(file), automatic, notes, ..Score::default() };
        Ok((score, Played { task: own_task, marks, versions: choice.versions }))
    }

    /// The variant that the file names, or else those that may be the pupil's.
    fn variants(&self, entrant: &Entrant, work: &Work, notes: &mut Vec<Message>) -> Vec<&Variant> {
        let own: Vec<_> =
            entrant.variants.iter().filter_map(|&own| self.round.variants.get(own)).collect();
        let Some(id) = work.variant.as_deref() else { return own };
        match self.round.variant(id) {
            Some(named) => {
                if own.iter().all(|own| own.id != named.id) {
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
            "summary": progress.summary.text(self.lang),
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
