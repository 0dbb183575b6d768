//! A class's marks, with the jury's corrections. The protocol's formulas say the same as the
//! methods here.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::copies::Fingerprint;
use super::spool::{Spool, Ticket};
use crate::base::i18n::{Lang, Message};
use crate::grading::{NO_MACROS, Points, Progress, Round, RoundTask};

/// A correction of a sum, rather than of a criterion.
pub const TOTAL: &str = "@total";
pub const MARK: &str = "@mark";
/// What the `no-macros` gate holds when it is passed. Failed, it holds zero.
pub const GATE_PASSED: Points = Points::whole(1);

pub struct Results {
    pub round: Round,
    pub lang: Lang,
    pub entries: Vec<Entry>,
    /// The files that were not marked, each with the reason.
    pub skipped: Vec<(String, Message)>,
    pub warnings: Vec<Message>,
    pub(super) spool: Spool,
}

/// One pupil.
#[derive(Debug, Clone, Default)]
pub struct Entry {
    pub label: String,
    pub is_listed: bool,
    pub platform_id: Option<u64>,
    pub moodle_prefix: Option<String>,
    /// For the jury alone, since they may name other pupils.
    pub notes: Vec<Message>,
    /// One for each task of the round.
    pub scores: Vec<Score>,
    /// What the jury typed on a round's sheet of totals.
    pub overall: Corrections,
    pub standing: Standing,
    /// The pupil's part of the report and of their feedback page.
    pub(super) details: Ticket,
}

/// One pupil's result in one task.
#[derive(Debug, Clone, Default)]
pub struct Score {
    pub file: Option<MarkedFile>,
    /// The checker's own, in the order of [`criterion_ids`]. Empty where there is no work.
    pub automatic: Vec<Award>,
    pub corrections: Corrections,
    pub notes: Vec<Message>,
}

#[derive(Debug, Clone, Default)]
pub struct MarkedFile {
    pub path: String,
    pub digest: String,
    pub error: Option<Message>,
    pub progress: Option<Progress>,
    pub(super) fingerprint: Fingerprint,
    pub(super) json: Ticket,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Award {
    NoWork,
    Pending,
    Given(Points),
}

/// What the jury typed in one row of the protocol.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Corrections {
    /// By criterion, [`TOTAL`] or [`MARK`].
    pub values: BTreeMap<String, Points>,
    /// The digest of the file that the jury had before it.
    pub digest: String,
    #[serde(skip)]
    pub comment: String,
}

#[derive(Debug, Clone, Copy, Default, Serialize)]
pub struct Standing {
    pub points: Points,
    pub pending_points: Points,
    pub rank: Option<usize>,
    /// `None` while nothing of the pupil's has been marked.
    pub mark: Option<u8>,
    #[serde(rename = "provisional")]
    pub is_provisional: bool,
}

/// The gate, and then the criteria that carry points.
pub fn criterion_ids(task: &RoundTask) -> impl Iterator<Item = &str> {
    std::iter::once(NO_MACROS)
        .chain(task.scheme.criteria.iter().map(|criterion| criterion.id.as_str()))
}

pub fn max_points<'a>(tasks: impl IntoIterator<Item = &'a RoundTask>) -> Points {
    tasks.into_iter().flat_map(|task| &task.scheme.criteria).map(|criterion| criterion.points).sum()
}

impl Corrections {
    pub fn is_empty(&self) -> bool {
        self.values.is_empty() && self.comment.is_empty()
    }
}

impl Score {
    /// What counts, in the order of [`criterion_ids`].
    pub fn awards(&self, task: &RoundTask) -> Vec<Award> {
        let award = |(index, id)| match self.corrections.values.get(id) {
            Some(&points) => Award::Given(points),
            None => self.automatic.get(index).copied().unwrap_or(Award::NoWork),
        };
        criterion_ids(task).enumerate().map(award).collect()
    }

    pub fn is_barred(&self, task: &RoundTask) -> bool {
        self.awards(task)[0] == Award::Given(Points::ZERO)
    }

    pub fn points(&self, task: &RoundTask) -> Points {
        let typed = self.corrections.values.get(TOTAL).copied();
        typed.unwrap_or_else(|| self.counted(task).filter_map(|(award, _)| award.points()).sum())
    }

    pub fn pending_points(&self, task: &RoundTask) -> Points {
        self.counted(task).filter(|(award, _)| *award == Award::Pending).map(|(_, most)| most).sum()
    }

    pub fn is_provisional(&self, task: &RoundTask) -> bool {
        !self.is_barred(task) && self.awards(task).contains(&Award::Pending)
    }

    /// Whether anything has been decided. A work that is all for review has no mark, not the lowest.
    pub fn is_marked(&self, task: &RoundTask) -> bool {
        self.is_barred(task)
            || self.points(task) > Points::ZERO
            || self.counted(task).any(|(award, _)| award.points().is_some())
    }

    fn counted<'a>(&self, task: &'a RoundTask) -> impl Iterator<Item = (Award, Points)> + use<'a> {
        let is_barred = self.is_barred(task);
        let most = task.scheme.criteria.iter().map(|criterion| criterion.points);
        self.awards(task).into_iter().skip(1).zip(most).filter(move |_| !is_barred)
    }
}

impl Award {
    pub fn points(self) -> Option<Points> {
        match self {
            Award::Given(points) => Some(points),
            Award::NoWork | Award::Pending => None,
        }
    }
}

impl Entry {
    pub fn has_no_work(&self) -> bool {
        self.scores.iter().all(|score| score.file.is_none() && score.automatic.is_empty())
    }

    /// What stands in the way of a final mark, if anything does.
    pub fn status(&self) -> Option<Message> {
        if self.standing.is_provisional {
            return Some(msg!("check-provisional"));
        }
        (self.has_no_work() && self.standing.mark.is_none()).then(|| msg!("check-no-work"))
    }

    /// The pupil's notes and those on each of their works, which in a round name the task.
    pub fn all_notes(&self, round: &Round, lang: Lang) -> Vec<String> {
        let on_works = self.scores.iter().zip(&round.tasks).flat_map(|(score, task)| {
            score.notes.iter().map(move |note| match round.tasks.len() {
                1 => note.text(lang),
                _ => format!("{}: {}", task.task.title().text(lang), note.text(lang)),
            })
        });
        self.notes.iter().map(|note| note.text(lang)).chain(on_works).collect()
    }

    /// The corrections on the sheet that holds the mark.
    pub fn final_corrections(&self) -> &Corrections {
        match self.scores.as_slice() {
            [only] => &only.corrections,
            _ => &self.overall,
        }
    }

    /// Works out everything but the rank.
    pub(super) fn add_up(&mut self, round: &Round) {
        let scores = || self.scores.iter().zip(&round.tasks);
        let typed = |id: &str| self.final_corrections().values.get(id).copied();
        let points =
            typed(TOTAL).unwrap_or_else(|| scores().map(|(score, task)| score.points(task)).sum());
        let is_marked =
            points > Points::ZERO || scores().any(|(score, task)| score.is_marked(task));
        let earned = is_marked.then(|| round.scale.mark(points, max_points(&round.tasks)));
        self.standing = Standing {
            points,
            pending_points: scores().map(|(score, task)| score.pending_points(task)).sum(),
            rank: is_marked.then_some(1),
            mark: typed(MARK).map(|mark| mark.value() as u8).or(earned),
            is_provisional: scores().any(|(score, task)| score.is_provisional(task)),
        };
    }
}

/// Equal totals share a rank, and the next one is skipped.
pub(super) fn rank(entries: &mut [Entry]) {
    let mut totals: Vec<_> = entries.iter().map(|entry| entry.standing.points).collect();
    totals.sort_unstable();
    for Entry { standing, .. } in entries {
        let ahead = totals.len() - totals.partition_point(|&total| total <= standing.points);
        standing.rank = standing.rank.map(|_| ahead + 1);
    }
}

/// With the language's decimal mark.
pub fn shown(points: Points, lang: Lang) -> String {
    match lang {
        Lang::Uk => points.to_string().replace('.', ","),
        Lang::En => points.to_string(),
    }
}
