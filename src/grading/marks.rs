//! From findings to points.

use std::fmt;
use std::panic::{AssertUnwindSafe, catch_unwind};

use serde::{Deserialize, Serialize};

use super::{Criterion, Task, Wording};
use crate::base::error::{Error, Result};
use crate::base::i18n::Lang;
use crate::ooxml::Package;
use crate::probing::{Fault, Findings, Outcome, Verdict};

pub const NO_MACROS: &str = "no-macros";

/// Counted in hundredths, so that sums and ties are exact.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "f64")]
pub struct Points(u64);

impl Points {
    pub const ZERO: Points = Points(0);

    pub const fn whole(points: u32) -> Self {
        Self(points as u64 * 100)
    }

    pub fn value(self) -> f64 {
        self.0 as f64 / 100.0
    }
}

impl TryFrom<f64> for Points {
    type Error = String;

    fn try_from(points: f64) -> std::result::Result<Self, String> {
        if !(0.0..=1e6).contains(&points) {
            return Err(format!("points must be from 0 to 1000000, not {points}"));
        }
        Ok(Self((points * 100.0).round() as u64))
    }
}

impl std::iter::Sum for Points {
    fn sum<I: Iterator<Item = Self>>(points: I) -> Self {
        Self(points.map(|points| points.0).sum())
    }
}

impl fmt::Display for Points {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.value().fmt(out)
    }
}

impl Serialize for Points {
    fn serialize<S: serde::Serializer>(
        &self,
        serializer: S,
    ) -> std::result::Result<S::Ok, S::Error> {
        match self.0 % 100 {
            0 => serializer.serialize_u64(self.0 / 100),
            _ => serializer.serialize_f64(self.value()),
        }
    }
}

/// Which criteria count and for how much: a task's defaults, or a teacher's choice.
#[derive(Debug, Clone, Default)]
pub struct Scheme {
    pub criteria: Vec<Criterion>,
    pub allows_macros: bool,
    /// The criteria that a person marks, and those that the teacher has reworded.
    pub wordings: Vec<Wording>,
}

#[derive(Debug, Clone)]
pub struct Mark {
    pub id: String,
    pub max_points: Points,
    pub outcome: Outcome,
}

/// The marks of one file. The `no-macros` gate comes first.
#[derive(Debug, Clone)]
pub struct Marks {
    /// Why the file could not be read. Every criterion is then for review.
    pub error: Option<Error>,
    pub criteria: Vec<Mark>,
}

impl Scheme {
    pub fn of(task: &dyn Task) -> Self {
        Self {
            criteria: task.criteria(),
            allows_macros: task.allows_macros(),
            wordings: Vec::new(),
        }
    }

    pub fn mark(&self, task: &dyn Task, work: &Package) -> Marks {
        let mut marks = self.mark_by(work, || task.judge(work));
        if self.allows_macros && marks.error.is_none() {
            marks.criteria[0].outcome = task.judge_macros(work);
        }
        marks
    }

    pub fn mark_by(&self, work: &Package, judge: impl FnOnce() -> Result<Findings>) -> Marks {
        // A fault of ours in one file must not stop the batch.
        let judged = catch_unwind(AssertUnwindSafe(|| Ok((self.gate(work)?, judge()?))));
        match judged.unwrap_or_else(|_| Err(msg!("checker-failed").into())) {
            Ok((gate, findings)) => self.marks(gate, |id| {
                let found = findings.iter().find(|(judged, _)| judged == id);
                found.map_or_else(
                    || Err(Fault::review(msg!("not-judged"))),
                    |(_, outcome)| outcome.clone(),
                )
            }),
            Err(error) => self.unreadable(error),
        }
    }

    pub fn unreadable(&self, error: Error) -> Marks {
        let review: Outcome = Err(error.clone().into());
        Marks { error: Some(error), ..self.marks(review.clone(), |_| review.clone()) }
    }

    fn gate(&self, work: &Package) -> Result<Outcome> {
        Ok(match work.macro_parts()?.first() {
            Some(part) if !self.allows_macros => {
                Err(Fault::fail(msg!("no-macros-found", part = part)))
            }
            _ => Ok(()),
        })
    }

    fn marks(&self, gate: Outcome, outcome: impl Fn(&str) -> Outcome) -> Marks {
        let gate = Mark { id: NO_MACROS.to_owned(), max_points: Points::ZERO, outcome: gate };
        let judged = self.criteria.iter().map(|criterion| Mark {
            id: criterion.id.clone(),
            max_points: criterion.points,
            outcome: match self.is_manual(&criterion.id) {
                true => Err(Fault::review(msg!("criterion-manual"))),
                false => outcome(&criterion.id),
            },
        });
        Marks { error: None, criteria: std::iter::once(gate).chain(judged).collect() }
    }
}

impl Mark {
    pub fn verdict(&self) -> Verdict {
        self.outcome.as_ref().map_or_else(|fault| fault.verdict, |()| Verdict::Pass)
    }

    /// `None` until a person has decided.
    pub fn points(&self) -> Option<Points> {
        match self.verdict() {
            Verdict::Pass => Some(self.max_points),
            Verdict::Fail => Some(Points::ZERO),
            Verdict::Review => None,
        }
    }
}

impl Marks {
    pub fn points(&self) -> Points {
        self.counted().filter_map(Mark::points).sum()
    }

    pub fn pending_points(&self) -> Points {
        self.counted().filter(|mark| mark.points().is_none()).map(|mark| mark.max_points).sum()
    }

    pub fn max_points(&self) -> Points {
        self.criteria.iter().map(|mark| mark.max_points).sum()
    }

    pub fn all_pass(&self) -> bool {
        self.criteria.iter().all(|mark| mark.outcome.is_ok())
    }

    /// An entry of `submissions` in the JSON of `check` and `verify`.
    pub fn to_json(&self, path: &str, student: &str, task: &str, lang: Lang) -> serde_json::Value {
        let criteria = self.criteria.iter().map(|mark| {
            let fault = mark.outcome.as_ref().err();
            serde_json::json!({
                "id": mark.id,
                "verdict": mark.verdict(),
                "points": mark.points(),
                "max_points": mark.max_points,
                "reason": fault.map(|fault| fault.reason.text(lang)),
                "steps": fault.map_or(&[][..], |fault| &fault.steps),
            })
        });
        serde_json::json!({
            "path": path,
            "student": student,
            "task": task,
            "error": self.error.as_ref().map(Error::to_string),
            "points": self.points(),
            "pending_points": self.pending_points(),
            "max_points": self.max_points(),
            "criteria": criteria.collect::<Vec<_>>(),
        })
    }

    /// Nothing counts once the gate has failed.
    fn counted(&self) -> impl Iterator<Item = &Mark> {
        let is_barred = self
            .criteria
            .iter()
            .any(|mark| mark.id == NO_MACROS && mark.verdict() == Verdict::Fail);
        self.criteria.iter().filter(move |_| !is_barred)
    }
}
