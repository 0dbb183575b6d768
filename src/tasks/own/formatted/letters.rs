//! The look of a paragraph's letters: that of most of them, and of the words that stand out.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::text::{common_ends, spans};
use super::values;
use crate::ooxml::formatted::{Item, Property, Run, Source, Value};

/// A switch is the paragraph's own if this share of its letters has it.
const NEARLY_ALL: f64 = 0.9;

/// Letters of one look in the solution that have one look in the work too.
pub struct Stretch {
    pub wanted_run: usize,
    pub found_run: usize,
    /// In the solution's text.
    pub bytes: Range<usize>,
}

/// Whether it is the person's choice that a run has this property as it does.
pub fn is_chosen(run: &Run, property: Property) -> bool {
    match run.source {
        Source::Link => !matches!(property, Property::Colour | Property::Underline),
        Source::Symbol => property != Property::Font,
        _ => true,
    }
}

/// Gives a paragraph the look that most of its letters have.
pub fn settle(item: &mut Item) {
    let weigh = |run: &Run| spans(&run.text).iter().map(Range::len).sum::<usize>();
    let weights: Vec<_> = item.runs.iter().map(|run| 100 * weigh(run) + 1).collect();
    for &property in Property::ALL.iter().filter(|it| !weights.is_empty() && it.is_of_letters()) {
        let mut tally: Vec<(Option<&Value>, usize)> = Vec::new();
        for (run, weight) in item.runs.iter().zip(&weights).filter(|it| is_chosen(it.0, property)) {
            let value = run.properties.get(&property);
            match tally.iter().take(16).position(|(known, _)| *known == value) {
                Some(known) => tally[known].1 += weight,
                None => tally.push((value, *weight)),
            }
        }
        let total: usize = tally.iter().map(|(_, weight)| weight).sum();
        let has_plain = tally.iter().any(|(value, _)| value.is_none());
        let most = tally.into_iter().rev().max_by_key(|(_, weight)| *weight);
        let most =
            most.filter(|(_, weight)| !has_plain || *weight as f64 >= NEARLY_ALL * total as f64);
        let value = most.and_then(|(value, _)| value.cloned());
        item.set(property, value);
    }
}

pub fn stands_out(item: &Item, run: &Run, property: Property) -> bool {
    is_chosen(run, property)
        && !values::are_alike(property, item.get(property), run.properties.get(&property))
}

/// The words that stand out by a property, each with its value.
pub fn accents(item: &Item, property: Property) -> Vec<(String, Option<&Value>)> {
    let value = |run| stands_out(item, run, property).then(|| run.properties.get(&property));
    let runs: Vec<_> = item.runs.iter().map(|run| (run, value(run))).collect();
    let accents = runs.chunk_by(|one, next| one.1 == next.1).filter_map(|runs| {
        let text: String = runs.iter().map(|(run, _)| run.text.as_str()).collect();
        Some((text.trim().to_owned(), runs[0].1?)).filter(|_| !spans(&text).is_empty())
    });
    accents.collect()
}

/// Lines two paragraphs up letter by letter, leaving out the words that only one of them has.
pub fn stretches(wanted: &Item, found: &Item) -> Vec<Stretch> {
    let ends = [wanted, found].map(|item| {
        let lengths = item.runs.iter().map(|run| run.text.len());
        lengths.scan(0, |end, length| Some(*end + length).inspect(|it| *end = *it)).collect()
    });
    let run_at = |ends: &Vec<usize>, byte| ends.partition_point(|&end| end <= byte);
    let mut stretches: Vec<Stretch> = Vec::new();
    for (own, other) in same_words(&wanted.text, &found.text) {
        let others = found.text[other.clone()].char_indices();
        for ((start, letter), (there, _)) in wanted.text[own.clone()].char_indices().zip(others) {
            let (start, there) = (own.start + start, other.start + there);
            let (wanted_run, found_run) = (run_at(&ends[0], start), run_at(&ends[1], there));
            let bytes = start..start + letter.len_utf8();
            match stretches.last_mut() {
                Some(last) if (last.wanted_run, last.found_run) == (wanted_run, found_run) => {
                    last.bytes.end = bytes.end;
                }
                _ => stretches.push(Stretch { wanted_run, found_run, bytes }),
            }
        }
    }
    stretches
}

/// The common start and end, and between them the words that each text has once.
fn same_words(one: &str, other: &str) -> Vec<(Range<usize>, Range<usize>)> {
    let (own, others) = (spans(one), spans(other));
    if one == other {
        return own.into_iter().zip(others).collect();
    }
    let [own_words, other_words] = [(one, &own), (other, &others)].map(|(text, spans)| {
        spans.iter().map(|span| text[span.clone()].to_lowercase()).collect::<Vec<_>>()
    });
    let (start, end) = common_ends(&own_words, &other_words);
    let [own_places, other_places] = [&own_words, &other_words].map(|words| {
        let mut places = FxHashMap::<&str, Vec<usize>>::default();
        (start..words.len() - end).for_each(|at| places.entry(&words[at]).or_default().push(at));
        places
    });
    let partner = |at: usize| match own.len() - at {
        _ if at < start => Some(at),
        left if left <= end => Some(others.len() - left),
        _ if own.len() == others.len() && own_words[at] == other_words[at] => Some(at),
        _ => match (&own_places[&*own_words[at]][..], &other_places.get(&*own_words[at])?[..]) {
            ([_], [only]) => Some(*only),
            _ => None,
        },
    };
    (0..own.len()).filter_map(|at| Some((own[at].clone(), others[partner(at)?].clone()))).collect()
}
