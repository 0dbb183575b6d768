//! Judging a deck fairly where we do not know what PowerPoint does.

use crate::player::slides::Show;
use crate::probing::{Fault, Findings, Outcome, Verdict};

/// Judges the show under every reading of the doubts that come up. A verdict that differs between
/// two readings becomes `review`, with the steps of the fault.
pub fn judge_each_way(show: &Show, judge: impl Fn(Show) -> Findings) -> Findings {
    let (mut findings, others) = show.each_way(judge);
    for (id, outcome) in &mut findings {
        let differing = others.iter().find_map(|(doubt, other)| {
            let (_, other) = other.iter().find(|(other_id, _)| other_id == id)?;
            (verdict(other) != verdict(outcome)).then_some((doubt, other))
        });
        let Some((doubt, other)) = differing else { continue };
        if let Some(fault) = outcome.clone().err().or(other.clone().err()) {
            let reason =
                msg!("deck-in-doubt", fault = fault.reason.clone(), doubt = doubt.message());
            *outcome = Err(Box::new(Fault { verdict: Verdict::Review, reason, ..*fault }));
        }
    }
    findings
}

fn verdict(outcome: &Outcome) -> Verdict {
    outcome.as_ref().map_or_else(|fault| fault.verdict, |()| Verdict::Pass)
}
