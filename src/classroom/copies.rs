//! Works that are likely to be copies. They are pointed out for a person and never cost points.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::{DefaultHasher, Hash, Hasher};

use memchr::memmem;

use super::results::Entry;
use crate::base::i18n::{Lang, Message};
use crate::grading::{Round, RoundTask};
use crate::ooxml::Package;

/// A shorter formula is one that anybody would write.
const SHORTEST_FORMULA: usize = 16;
const MAX_FORMULAS: usize = 48;
const LEAST_SHARED: usize = 3;
/// Of the unusual formulas in the work that has fewer.
const LEAST_SHARED_PERCENT: usize = 60;
const MAX_NAMED: usize = 3;

/// What is compared between works.
#[derive(Debug, Clone, Default, serde::Serialize, serde::Deserialize)]
#[serde(default)]
pub struct Fingerprint {
    /// False for a file that is unreadable, or a handout that came back untouched.
    is_own_work: bool,
    formulas: Box<[u64]>,
}

impl Fingerprint {
    /// A finished game's formulas are all ours, so those are not compared.
    pub fn of(package: &Package, is_play: bool) -> Self {
        let formulas = if is_play { BTreeSet::new() } else { formulas(package) };
        Self { is_own_work: true, formulas: formulas.into_iter().take(MAX_FORMULAS).collect() }
    }
}

/// Adds a note to each work that is likely to be a copy, or to have been copied.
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
        let formulas: Vec<_> = works.iter().map(|(_, file)| &*file.fingerprint.formulas).collect();
        for ((entry, file), similar) in
            works.iter().zip(similar_works(&formulas, || given_formulas(task, lang)))
        {
            let others: Vec<_> = similar
                .into_iter()
                .map(|other| works[other])
                .filter(|other| other.1.digest != file.digest)
                .collect();
            if !others.is_empty() {
                let named = names(&mut others.iter().map(|other| other.0), others.len());
                notes.push((*entry, msg!("check-copy-formulas", others = named)));
            }
        }
        notes.into_iter().for_each(|(entry, note)| entries[entry].scores[index].notes.push(note));
    }
}

/// For each work, the others with which it shares most of its unusual formulas.
fn similar_works(works: &[&[u64]], given: impl FnOnce() -> BTreeSet<u64>) -> Vec<Vec<usize>> {
    let mut holders = BTreeMap::<u64, Vec<usize>>::new();
    for (work, formulas) in works.iter().enumerate() {
        formulas.iter().for_each(|&formula| holders.entry(formula).or_default().push(work));
    }
    // What many have came from the lesson.
    holders.retain(|_, holders| holders.len() <= (works.len() / 4).clamp(3, 12));
    if holders.values().any(|holders| holders.len() > 1) {
        let given = given();
        holders.retain(|formula, _| !given.contains(formula));
    }
    let unusual = |work: usize| works[work].iter().filter_map(|formula| holders.get(formula));
    let similar = (0..works.len()).map(|work| {
        let mut shared = BTreeMap::<usize, usize>::new();
        unusual(work)
            .flatten()
            .filter(|&&other| other != work)
            .for_each(|&other| *shared.entry(other).or_default() += 1);
        shared.retain(|&other, &mut count| {
            let fewer = unusual(work).count().min(unusual(other).count());
            count >= LEAST_SHARED && count * 100 >= fewer * LEAST_SHARED_PERCENT
        });
        shared.into_keys().collect()
    });
    similar.collect()
}

fn given_formulas(task: &RoundTask, lang: Lang) -> BTreeSet<u64> {
    task.task.starter(lang).map(|starter| formulas(&starter.package)).unwrap_or_default()
}

/// A hash of each formula in cells, rules and fields. One that was filled over a range counts once.
fn formulas(package: &Package) -> BTreeSet<u64> {
    let mut by_shape = BTreeMap::new();
    let is_body = |name: &&str| {
        name.ends_with(".xml") && (name.contains("worksheets/") || name.ends_with("/document.xml"))
    };
    for bytes in package.names().filter(is_body).filter_map(|name| package.bytes(name).ok()) {
        for closing in ["</f>", "</formula>", "</formula1>", ":f>", ":instrText>"] {
            for end in memmem::find_iter(bytes, closing) {
                let start = memchr::memrchr(b'>', &bytes[..end]).map_or(0, |at| at + 1);
                let text = bytes[start..end].split(|&byte| byte == b'<').next().unwrap_or_default();
                if text.len() >= SHORTEST_FORMULA {
                    let is_fixed = |byte: &&u8| !byte.is_ascii_alphanumeric();
                    by_shape.entry(hash(text.iter().filter(is_fixed))).or_insert_with(|| {
                        hash(text.iter().filter(|byte| !byte.is_ascii_whitespace()))
                    });
                }
            }
        }
    }
    by_shape.into_values().collect()
}

fn hash<'a>(bytes: impl Iterator<Item = &'a u8>) -> u64 {
    let mut hasher = DefaultHasher::new();
    bytes.for_each(|byte| byte.hash(&mut hasher));
    hasher.finish()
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
            similar_works(&works, || given.into()),
            [vec![1], vec![0], vec![], vec![], vec![]]
        );
    }
}
