//! Putting many outcomes together.

use std::collections::BTreeMap;

use super::{Findings, Outcome, Verdict};
use crate::base::i18n::Message;

/// The worst that each criterion has shown, by the shortest way.
#[derive(Default)]
pub struct Tally(BTreeMap<&'static str, Outcome>);

impl Tally {
    pub fn note(&mut self, id: &'static str, outcome: Outcome) {
        let badness = |outcome: &Outcome| {
            let fault = outcome.as_ref().err()?;
            Some((
                fault.verdict == Verdict::Fail,
                !fault.steps.is_empty(),
                std::cmp::Reverse(fault.steps.len()),
            ))
        };
        if self.0.get(id).is_none_or(|known| badness(&outcome) > badness(known)) {
            self.0.insert(id, outcome);
        }
    }

    pub fn has_passed(&self, id: &str) -> bool {
        self.0.get(id).is_some_and(Result::is_ok)
    }

    /// `None` if nothing has been noted.
    pub fn get(&self, id: &str) -> Option<&Outcome> {
        self.0.get(id)
    }
}

/// One outcome for each id: the first fault that any of the findings has.
pub fn merged(all: impl IntoIterator<Item = Findings>) -> Findings {
    let mut merged = Findings::new();
    for (id, outcome) in all.into_iter().flatten() {
        match merged.iter_mut().find(|(other, _)| *other == id) {
            Some((_, kept)) if kept.is_ok() => *kept = outcome,
            Some(_) => {}
            None => merged.push((id, outcome)),
        }
    }
    merged
}

/// Something that we cannot run may do what we did not see, so every fault becomes `review`. It
/// keeps its own reason and steps.
pub fn leave_to_person(findings: &mut [(String, Outcome)], doubt: &Message) {
    let faults = findings.iter_mut().filter_map(|(_, outcome)| outcome.as_mut().err());
    for fault in faults.filter(|fault| fault.reason != *doubt) {
        fault.verdict = Verdict::Review;
        fault.reason = msg!("in-doubt", doubt = doubt.clone(), seen = fault.reason.clone());
    }
}

/// `other` comes from another reading of something that we do not know about Office. A verdict
/// that differs in it becomes `review`, with the steps of the fault.
pub fn review_differing(
    findings: &mut Findings,
    other: &Findings,
    reword: &dyn Fn(Message) -> Message,
) {
    let verdict = |outcome: &Outcome| outcome.as_ref().err().map(|fault| fault.verdict);
    for (id, outcome) in findings.iter_mut().filter(|it| verdict(&it.1) != Some(Verdict::Review)) {
        let other = other.iter().find(|(other_id, _)| other_id == id).map(|(_, other)| other);
        let Some(other) = other.filter(|other| verdict(other) != verdict(outcome)) else {
            continue;
        };
        if let Some(mut fault) = outcome.clone().err().or(other.clone().err()) {
            (fault.verdict, fault.reason) = (Verdict::Review, reword(fault.reason.clone()));
            *outcome = Err(fault);
        }
    }
}
