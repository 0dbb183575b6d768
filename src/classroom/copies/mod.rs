//! Works that are likely to be copies. They are pointed out for a person and never cost points.

mod features;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::results::{Entry, Hold};
use crate::base::i18n::{Lang, Message};
use crate::finishing::Label;
use crate::grading::{Block, Round, RoundTask};
use crate::ooxml::{Kind, Package};
use features::Features;

/// Of a work's features, those with the smallest hashes are kept. Two works so keep the same
/// sample of what they share.
const MAX_DETAILS: usize = 48;
const MAX_DESIGN: usize = 200;
const MIN_SHARED: usize = 3;
/// A few shapes of two decks may stand where the same layout put them.
const MIN_SHARED_PLACES: usize = 8;
/// Of the unusual details in the work that has fewer.
const MIN_SHARED_PERCENT: usize = 60;
/// Of our own design.
const MIN_OURS_PERCENT: usize = 50;
const MAX_NAMED: usize = 3;
/// The labels of the files that are handed out to be worked in or read.
const HANDED_OUT: [&str; 3] = ["starter", "paper", "set"];

/// What is compared between works.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Fingerprint {
    /// False for a file that is unreadable, or a handout that came back untouched.
    is_own_work: bool,
    /// Whether its label is that of a finished game.
    is_labelled_ours: bool,
    details: Box<[u64]>,
    design: Box<[u64]>,
}

impl Fingerprint {
    /// In a round of play every file is ours, so only identical ones are pointed out.
    pub fn of(package: &Package, is_play: bool) -> Self {
        if is_play {
            return Self { is_own_work: true, ..Self::default() };
        }
        let (Features { details, design }, label) = (Features::of(package), Label::read(package));
        let label = label.ok().flatten();
        Self {
            is_own_work: true,
            is_labelled_ours: label.is_some_and(|it| !HANDED_OUT.contains(&it.edition.as_str())),
            details: details.into_iter().take(MAX_DETAILS).collect(),
            design: design.into_iter().take(MAX_DESIGN).collect(),
        }
    }

    fn is_ours(&self, designs: &[BTreeSet<u64>]) -> bool {
        let sampled_to = self.design.get(MAX_DESIGN - 1).copied().unwrap_or(u64::MAX);
        designs.iter().any(|design| {
            let sample = design.range(..=sampled_to);
            let found = sample.clone().filter(|it| self.design.binary_search(it).is_ok()).count();
            self.is_labelled_ours
                || (found > MIN_SHARED && found * 100 >= sample.count() * MIN_OURS_PERCENT)
        })
    }
}

/// Adds a note to each work that is likely to be a copy, or to have been copied. A work that is
/// one of our own files also waits for a person.
pub fn point_out(entries: &mut [Entry], round: &Round, lang: Lang) {
    for (index, task) in round.tasks.iter().enumerate() {
        let works: Vec<_> = (entries.iter().enumerate())
            .filter_map(|(entry, Entry { scores, .. })| Some((entry, scores[index].file.as_ref()?)))
            .filter(|(_, file)| file.fingerprint.is_own_work)
            .collect();
        let mut by_digest = BTreeMap::<&str, Vec<usize>>::new();
        works
            .iter()
            .for_each(|(entry, file)| by_digest.entry(&file.digest).or_default().push(*entry));
        let names = |others: &mut dyn Iterator<Item = usize>, count: usize| {
            let named: Vec<_> =
                others.take(MAX_NAMED).map(|other| entries[other].label.as_str()).collect();
            msg!("check-names", names = named.join(", "), more = count - named.len())
        };
        let mut notes: Vec<(usize, Message)> = Vec::new();
        for alike in by_digest.values().filter(|alike| alike.len() > 1) {
            notes.extend(alike.iter().map(|&entry| {
                let mut others = alike.iter().copied().filter(|&other| other != entry);
                (entry, msg!("check-copy-file", others = names(&mut others, alike.len() - 1)))
            }));
        }
        let (least, note) = match task.task.kind() {
            Kind::Workbook => (MIN_SHARED, "check-copy-formulas"),
            Kind::Deck => (MIN_SHARED_PLACES, "check-copy-shapes"),
            Kind::Document => (MIN_SHARED, "check-copy-text"),
        };
        let details: Vec<_> = works.iter().map(|(_, file)| &*file.fingerprint.details).collect();
        for ((entry, file), similar) in
            works.iter().zip(similar_works(&details, least, || given(task, lang).details))
        {
            let others: Vec<_> = similar
                .into_iter()
                .map(|other| works[other])
                .filter(|other| other.1.digest != file.digest)
                .collect();
            if !others.is_empty() {
                let named = names(&mut others.iter().map(|other| other.0), others.len());
                notes.push((*entry, msg!(note, others = named)));
            }
        }
        let designs =
            if round.is_play || works.is_empty() { Vec::new() } else { our_designs(task, lang) };
        let ours = works.iter().filter(|(_, file)| file.fingerprint.is_ours(&designs));
        for entry in ours.map(|(entry, _)| *entry).collect::<Vec<_>>() {
            entries[entry].scores[index].holds.push(Hold::new("ours", msg!("check-copy-ours")));
        }
        notes.into_iter().for_each(|(entry, note)| entries[entry].scores[index].notes.push(note));
    }
}

/// For each work, the others with which it shares most of its unusual details.
fn similar_works(
    works: &[&[u64]],
    least: usize,
    given: impl FnOnce() -> BTreeSet<u64>,
) -> Vec<Vec<usize>> {
    let mut holders = BTreeMap::<u64, Vec<usize>>::new();
    for (work, details) in works.iter().enumerate() {
        details.iter().for_each(|&detail| holders.entry(detail).or_default().push(work));
    }
    // What many have came from the lesson.
    holders.retain(|_, holders| holders.len() <= (works.len() / 4).clamp(3, 12));
    if holders.values().any(|holders| holders.len() > 1) {
        let given = given();
        holders.retain(|detail, _| !given.contains(detail));
    }
    let unusual = |work: usize| works[work].iter().filter_map(|detail| holders.get(detail));
    let similar = (0..works.len()).map(|work| {
        let mut shared = BTreeMap::<usize, usize>::new();
        unusual(work)
            .flatten()
            .filter(|&&other| other != work)
            .for_each(|&other| *shared.entry(other).or_default() += 1);
        shared.retain(|&other, &mut count| {
            let fewer = unusual(work).count().min(unusual(other).count());
            count >= least && count * 100 >= fewer * MIN_SHARED_PERCENT
        });
        shared.into_keys().collect()
    });
    similar.collect()
}

/// What every pupil was handed: the starter, and the statement's words.
fn given(task: &RoundTask, lang: Lang) -> Features {
    let starter = task.task.starter(lang);
    let mut given = starter.map(|draft| Features::of(&draft.package)).unwrap_or_default();
    if task.task.kind() == Kind::Document {
        let texts =
            task.task.statement(lang).unwrap_or_default().into_iter().flat_map(
                |block| match block {
                    Block::Heading(text) | Block::Paragraph(text) => vec![text],
                    Block::Bullets(texts) => texts,
                    _ => Vec::new(),
                },
            );
        let asked = task.scheme.criteria.iter().map(|criterion| criterion.requirement.text(lang));
        let texts: Vec<_> = texts.chain(asked).collect();
        given.details.extend(features::of_texts(texts.iter().map(String::as_str)));
    }
    given
}

/// The designs of the files that this program makes for a task, less what the starter gives.
fn our_designs(task: &RoundTask, lang: Lang) -> Vec<BTreeSet<u64>> {
    let editions = task.task.editions(lang).unwrap_or_default();
    let given = std::cell::LazyCell::new(|| {
        task.task.starter(lang).map(|draft| features::design(&draft.package)).unwrap_or_default()
    });
    editions.iter().map(|draft| &features::design(&draft.package) - &*given).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_formulas_that_are_rare_and_not_given_betray_a_copy() {
        let (lesson, given) = ([1, 2, 3], [4, 5, 6]);
        let works =
            [[7, 8, 9], [7, 8, 9], given, given, [10, 11, 12]].map(|own| [lesson, own].concat());
        let works: Vec<_> = works.iter().map(Vec::as_slice).collect();
        assert_eq!(
            similar_works(&works, 3, || given.into()),
            [vec![1], vec![0], vec![], vec![], vec![]]
        );
    }
}
