//! Judging a deck fairly where we do not know what PowerPoint does.

use crate::player::slides::Show;
use crate::probing::{Findings, review_differing};

/// Judges the show under every reading of the doubts that come up. A verdict that differs between
/// two readings becomes `review`, with the steps of the fault.
pub fn judge_each_way(show: &Show, judge: impl Fn(Show) -> Findings) -> Findings {
    let (mut findings, others) = show.each_way(judge);
    for (doubt, other) in others {
        let reword = |fault| msg!("deck-in-doubt", fault = fault, doubt = doubt.message());
        review_differing(&mut findings, &other, &reword);
    }
    findings
}
