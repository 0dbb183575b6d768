//! Puts a task's checks to a work.

use rustc_hash::FxHashSet;

use super::compare::{Comparison, Finding};
use super::plan::{Check, CheckKind, Clause};
use super::wording::Wording;
use super::{Pair, matching, text, topics};
use crate::ooxml::formatted::{Content, Part, Property, Story};
use crate::probing::{Fault, Outcome, Verdict, worst};

/// Leaves to the checks of what is kept only what the starter has right and no other check asks for.
pub fn narrowed(pair: &Pair, mut checks: Vec<Check>) -> Vec<Check> {
    let start = pair.compared_with(&pair.starter);
    let others = checks.iter().filter(|check| check.kind == CheckKind::Same);
    let clauses = others.flat_map(|check| &check.clauses).filter(|clause| !clause.is_of_words);
    let mut asked = FxHashSet::default();
    for clause in clauses {
        for &property in &clause.properties {
            let property = if property == Property::Spelling { Property::Text } else { property };
            asked.extend(clause.items.iter().map(|&index| (index, property)));
        }
    }
    for check in checks.iter_mut().filter(|check| check.kind == CheckKind::Kept) {
        let each =
            check.clauses.iter().flat_map(|it| it.properties.iter().map(move |by| (it, *by)));
        let narrow = each.map(|(clause, property)| {
            let is_kept = |&&index: &&usize| {
                !asked.contains(&(index, property))
                    && topics::is_worth_naming(&pair.solution, index, property)
                    && topics::is_given(&start, index, property)
            };
            let items = clause.items.iter().filter(is_kept).copied().collect();
            Clause { items, properties: vec![property], ..*clause }
        });
        check.clauses = narrow.collect();
    }
    checks
}

pub fn judge(pair: &Pair, checks: &[Check], work: &Content) -> Vec<Outcome> {
    let judge = Judge { pair, comparison: pair.compared_with(work), wording: Wording::new(pair) };
    let mut outcomes: Vec<_> = checks.iter().map(|check| judge.check(check)).collect();

    // An untouched starter has spoilt nothing, and has earned nothing by that.
    let own = checks.iter().zip(&outcomes).filter(|(check, _)| check.kind != CheckKind::Kept);
    let verdicts: Vec<_> =
        own.map(|(_, it)| it.as_ref().err().map(|fault| fault.verdict)).collect();
    if !verdicts.contains(&None) {
        let is_open = verdicts.contains(&Some(Verdict::Review));
        let fault = if is_open { Fault::review } else { Fault::fail };
        for (check, outcome) in checks.iter().zip(&mut outcomes) {
            if check.kind == CheckKind::Kept && outcome.is_ok() {
                *outcome = Err(fault(msg!("formatted-nothing-done")));
            }
        }
    }
    outcomes
}

struct Judge<'a> {
    pair: &'a Pair,
    comparison: Comparison<'a>,
    wording: Wording<'a>,
}

impl Judge<'_> {
    fn check(&self, check: &Check) -> Outcome {
        if check.kind == CheckKind::Removed {
            return self.are_removed(check);
        }
        let is_kept = check.kind == CheckKind::Kept;
        worst(check.clauses.iter().map(|clause| self.clause(clause, is_kept)))?;

        // What is missing costs the criterion that asks for it. Others go by the rest, if most is there.
        let items = check.clauses.iter().flat_map(|it| it.items.iter().map(move |at| (it, *at)));
        let is_missing = |(clause, index): &(&Clause, usize)| {
            let finding =
                self.comparison.property(*index, clause.properties[0], clause.is_of_words);
            matches!(finding, Finding::Missing)
        };
        let (missing, found): (Vec<_>, Vec<_>) = items.filter(|_| !is_kept).partition(is_missing);
        match missing.first() {
            Some((_, index)) if missing.len() > found.len() => self.missing(*index),
            _ => Ok(()),
        }
    }

    fn clause(&self, clause: &Clause, is_kept: bool) -> Outcome {
        let Self { comparison, wording, .. } = self;
        let mut doubt = Ok(());
        for &property in &clause.properties {
            if property == Property::Order {
                let Some((early, late)) = comparison.out_of_order(&clause.items) else { continue };
                return Err(Fault::fail(wording.out_of_order(early, late)));
            }
            for &index in &clause.items {
                let finding = match property {
                    Property::Text => comparison.text(index, !is_kept),
                    _ => comparison.property(index, property, clause.is_of_words),
                };
                let must_be_there =
                    property <= Property::Spelling && !(is_kept && self.is_on_missing_slide(index));
                match finding {
                    Finding::Missing if must_be_there => return self.missing(index),
                    Finding::Missing | Finding::Same => {}
                    Finding::Different(it) if !it.is_certain && doubt.is_err() => {}
                    Finding::Different(difference) => {
                        let reason = wording.difference(comparison, index, property, &difference);
                        if difference.is_certain {
                            return Err(Fault::fail(reason));
                        }
                        doubt = Err(Fault::review(reason));
                    }
                }
            }
        }
        doubt
    }

    fn is_on_missing_slide(&self, index: usize) -> bool {
        let story = self.pair.solution[index].story;
        matches!(story, Story::Slide(slide) if self.comparison.partners[slide].is_none())
    }

    fn missing(&self, index: usize) -> Outcome {
        Err(Fault::fail(self.wording.missing(index)))
    }

    fn are_removed(&self, check: &Check) -> Outcome {
        let (starter, work) = (&self.pair.starter, self.comparison.found);
        let needed: FxHashSet<_> = self.comparison.partners.iter().flatten().collect();
        let partners = matching::partners(starter, work);
        let is_left = |&&index: &&usize| {
            partners[index].is_some_and(|it| {
                let is_text = starter[index].part == Part::Paragraph;
                !needed.contains(&it)
                    && (!is_text || text::has_same_words(&starter[index], &work[it], true))
            })
        };
        match check.clauses.iter().flat_map(|clause| &clause.items).find(is_left) {
            Some(&index) => Err(Fault::fail(self.wording.not_removed(index))),
            None => Ok(()),
        }
    }
}
