//! From a subject's proposal to a task: ids, distinct titles, points, and the proof of fairness.

use std::sync::Arc;

use toml::Table;

use super::task::{OwnTask, file_names, open};
use super::tidy::tidy;
use super::{Example, Origin, Proposal, Proposed, SUBJECTS, Subject, scenarios};
use crate::base::chance::Seed;
use crate::base::error::{Error, Result};
use crate::base::i18n::{Lang, Message};
use crate::finishing::{Draft, soundness};
use crate::grading::{Attachments, CRITERION, Handout, Kit, Points, RoundTask, TaskData, fresh_id};
use crate::input::InputFile;
use crate::ooxml::Package;
use crate::probing::Verdict;

const MAX_CRITERIA: usize = 250;
/// Criteria for a person together get at most this share of the points that the checker gives.
const MANUAL_SHARE: f64 = 0.25;

/// What pupils start from.
pub enum Start {
    /// The solution, less what they are to do.
    Stripped,
    Teacher(InputFile),
    Blank,
}

pub struct Learnt {
    pub task: RoundTask,
    pub notes: Vec<Message>,
}

pub fn learn(
    solution: InputFile,
    start: Start,
    scenarios: Option<InputFile>,
    title: &str,
    seed: Seed,
    lang: Lang,
) -> Result<Learnt> {
    let in_solution = |error: Error| error.at(&solution.name);
    let kind = Package::open(&solution.bytes).and_then(|it| it.kind()).map_err(in_solution)?;
    let subject = SUBJECTS.iter().find(|subject| subject.kind == kind);
    let subject =
        subject.ok_or_else(|| in_solution(msg!("learn-kind", kind = kind.name()).into()))?;
    let solved = open(&solution.bytes, kind).map_err(in_solution)?;
    let made = |package: Result<Package>| tidy(package?)?.to_bytes();
    let (origin, name, bytes) = match start {
        Start::Teacher(file) => (Origin::Teacher, file.name, Ok(file.bytes)),
        Start::Blank => (Origin::Blank, solution.name.clone(), made((subject.blank)(lang))),
        Start::Stripped => {
            (Origin::Stripped, solution.name.clone(), made((subject.strip)(&solved)))
        }
    };
    let bytes = bytes.map_err(in_solution)?;
    let starter = open(&bytes, kind).map_err(|error| error.at(name))?;
    if origin == Origin::Stripped
        && let Some(fault) = soundness::new_fault(&starter, Some(&solved))?
    {
        let error =
            Error::new(msg!("learn-unsound", fault = fault)).hint(msg!("learn-unsound-hint"));
        return Err(in_solution(error));
    }
    let starter = Some(starter);
    let example = Example { solution: solved, starter, origin, seed, lang };
    let files = file_names(kind).into_iter().zip([solution.bytes.clone(), bytes]);
    let files = files.map(|((_, name), bytes)| Handout { name, bytes }).collect();
    let (proposal, points) = match &scenarios {
        Some(page) => {
            scenarios::propose(&example, &page.text()?).map_err(|error| error.at(&page.name))?
        }
        None => ((subject.propose)(&example).map_err(in_solution)?, Vec::new()),
    };
    let files = Attachments::of(files);
    Learner { subject, example, files, title, proposal, points }.finish().map_err(in_solution)
}

struct Learner<'a> {
    subject: &'static Subject,
    example: Example,
    files: Attachments,
    title: &'a str,
    proposal: Proposal,
    /// Those that a jury gave its scenarios, which have been proved fair already.
    points: Vec<Points>,
}

impl Learner<'_> {
    fn finish(mut self) -> Result<Learnt> {
        let count = self.proposal.criteria.len();
        if count > MAX_CRITERIA {
            let what = msg!("learn-criteria");
            let cause = msg!("learn-too-large", count = count, what = what, limit = MAX_CRITERIA);
            return Err(Error::new(cause).hint(msg!("learn-too-large-hint")));
        }
        let mut loaded = self.load()?;
        while self.points.is_empty() && self.keep_fair(&loaded)? {
            loaded = self.load()?;
        }
        let mut task = RoundTask::new(Arc::new(loaded)).named(self.title);
        self.set_points(&mut task);
        for ((id, _), points) in self.names().iter().zip(&self.points) {
            task.scheme
                .criteria
                .iter_mut()
                .filter(|it| it.id == *id)
                .for_each(|it| it.points = *points);
        }
        if task.scheme.criteria.is_empty() {
            let hint = match self.example.origin {
                Origin::Stripped => msg!("learn-nothing-stripped-hint"),
                _ => msg!("learn-nothing-hint"),
            };
            let id = format!("learn-nothing-{:?}", self.example.origin).to_lowercase();
            return Err(Error::new(Message::new(id)).hint(hint));
        }
        Ok(Learnt { task, notes: self.proposal.notes })
    }

    /// The id and the title of each proposed criterion. No two share either.
    fn names(&self) -> Vec<(String, String)> {
        let mut names: Vec<(String, String)> = Vec::new();
        for proposed in &self.proposal.criteria {
            let plain = proposed.title.text(self.example.lang);
            let numbered = (2..).map(|number| format!("{plain} ({number})"));
            let mut titles = std::iter::once(plain.clone()).chain(numbered);
            let title = titles.find(|title| names.iter().all(|(_, other)| other != title));
            let id = fresh_id(&plain, |id| names.iter().any(|(other, _)| other == id));
            names.push((id, title.unwrap_or_default()));
        }
        names
    }

    /// Through the task file's own form, so that what is proved is what `check` will read.
    fn load(&self) -> Result<OwnTask> {
        let Example { seed, lang, .. } = self.example;
        let files = file_names(self.subject.kind).map(|(key, name)| (key.to_owned(), name.into()));
        let mut table = Table::from_iter(files);
        table.insert("title".into(), self.title.into());
        table.insert("seed".into(), i64::try_from(seed.0).unwrap_or(i64::MAX).into());
        table.insert("lang".into(), lang.code().into());
        table.extend(self.proposal.settings.clone());
        let named = self.proposal.criteria.iter().zip(self.names());
        let entries = named.filter_map(|(proposed, (id, title))| {
            let words =
                [("id", id), ("title", title), ("requirement", proposed.requirement.text(lang))];
            let words = words.map(|(key, text)| (key.to_owned(), text.into()));
            Some(words.into_iter().chain(proposed.definition.clone()?).collect::<Table>())
        });
        table.insert(CRITERION.into(), entries.collect::<Vec<_>>().into());
        OwnTask::load(self.subject, &TaskData { attachments: self.files.clone(), ..table.into() })
    }

    /// Drops what the starter passes, and leaves to a person what the checker cannot see in the
    /// solution. Tells whether anything changed.
    fn keep_fair(&mut self, task: &OwnTask) -> Result<bool> {
        let lang = self.example.lang;
        let judge = |draft: Draft| task.lesson.judge(&Package::open(&draft.finish()?)?);
        let mut outcomes =
            judge(task.solution(lang)?)?.into_iter().zip(judge(task.starter(lang)?)?);
        let (Proposal { criteria, notes, .. }, mut is_changed) = (&mut self.proposal, false);
        criteria.retain_mut(|proposed| {
            let judged = proposed.definition.as_ref().and_then(|_| outcomes.next());
            match judged {
                Some((Ok(()), Ok(()))) => {
                    notes.push(msg!("learn-note-in-starter", title = proposed.title.clone()));
                    is_changed = true;
                    return false;
                }
                Some((Ok(()), Err(fault))) if fault.verdict == Verdict::Fail => {}
                Some((Err(fault), _) | (_, Err(fault))) => {
                    let title = proposed.title.clone();
                    notes.push(msg!("learn-note-unjudged", title = title, cause = fault.reason));
                    (proposed.definition, is_changed) = (None, true);
                }
                None => {}
            }
            true
        });
        Ok(is_changed)
    }

    fn set_points(&mut self, task: &mut RoundTask) {
        let (names, lang) = (self.names(), self.example.lang);
        let Proposal { criteria, notes, .. } = &mut self.proposal;
        let has_meant = criteria.iter().any(|it| !it.is_incidental && it.definition.is_some());
        let is_counted = |proposed: &Proposed| !has_meant || !proposed.is_incidental;
        let (counted, uncounted): (Vec<_>, Vec<_>) =
            criteria.iter().zip(names).partition(|(proposed, _)| is_counted(proposed));
        task.scheme.criteria.retain(|it| counted.iter().any(|(_, (id, _))| *id == it.id));
        if !uncounted.is_empty() {
            let titles = uncounted.iter().map(|(proposed, _)| proposed.title.clone());
            notes.push(msg!("learn-note-uncounted", titles = Message::joined(titles, "; ")));
        }

        let manual: Vec<_> =
            counted.into_iter().filter(|(it, _)| it.definition.is_none()).collect();
        let judged: Points = task.scheme.criteria.iter().map(|criterion| criterion.points).sum();
        let share = judged.value() * MANUAL_SHARE / manual.len() as f64;
        let round_points = [1.0, 0.5, 0.25, 0.1, 0.05].into_iter().find(|points| *points <= share);
        let points = round_points.and_then(|it| it.try_into().ok()).unwrap_or(Points::whole(1));
        for (proposed, (id, title)) in manual {
            task.scheme.add_manual(id, title, proposed.requirement.text(lang), points);
        }
    }
}
