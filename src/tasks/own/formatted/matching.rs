//! Finds each item of one file in another, by its text and content and never by its place or name.

use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};

use super::text::words;
use super::values::are_alike;
use crate::base::gathering::Gather;
use crate::base::sorting::Sortable;
use crate::ooxml::formatted::{Content, Item, Part, Property, Story, Value};

/// How many items on either side of the expected place are weighed, so that time grows in line.
const REACH: usize = 24;
/// Paragraphs with less in common are not the same one, unless they stand in the same gap.
const MIN_LIKENESS: f64 = 0.45;

/// For each wanted item, the one that stands for it.
pub fn partners(wanted: &Content, found: &Content) -> Vec<Option<usize>> {
    let mut matcher = Matcher {
        files: [wanted, found],
        partners: vec![None; wanted.items.len()],
        taken: FxHashSet::default(),
    };
    matcher.pair(0, 0);
    let lists = [wanted, found].map(|content| {
        let mut lists = BTreeMap::<_, Vec<usize>>::new();
        for (index, item) in content.items.iter().enumerate() {
            lists.entry((item.part, item.story)).or_default().push(index);
        }
        lists
    });
    let mut order: Vec<_> = lists[0].iter().collect();
    order.order_by_key(|((part, _), _)| turn(*part));
    let mut has_voted = false;
    for (&(part, story), own) in order {
        if turn(part) > turn(Part::Paragraph) && !std::mem::replace(&mut has_voted, true) {
            matcher.follow_paragraphs();
        }
        let story = translated(story, &matcher.partners);
        let Some(others) = story.and_then(|story| lists[1].get(&(part, story))) else { continue };
        match part {
            Part::Slide | Part::Paragraph => matcher.match_texts([own, others]),
            Part::Cell => matcher.match_cells(own, others),
            Part::Section => {
                for (place, &section) in own.iter().enumerate() {
                    matcher.partners[section].get_or_insert(others[place.min(others.len() - 1)]);
                }
            }
            _ => matcher.match_best([own, others], &[0, 1].map(|_| FxHashMap::default())),
        }
    }
    matcher.partners
}

/// The same story in the other file.
pub fn translated(story: Story, partners: &[Option<usize>]) -> Option<Story> {
    match story {
        Story::Slide(slide) => partners[slide].map(Story::Slide),
        other => Some(other),
    }
}

/// What others are found by comes first.
fn turn(part: Part) -> u8 {
    match part {
        Part::Slide => 0,
        Part::Paragraph => 1,
        Part::Cell | Part::Link | Part::Effect => 3,
        _ => 2,
    }
}

struct Matcher<'a> {
    files: [&'a Content; 2],
    partners: Vec<Option<usize>>,
    taken: FxHashSet<usize>,
}

/// The words of each paragraph or slide, in each file.
type Keys = [FxHashMap<usize, String>; 2];

impl Matcher<'_> {
    fn pair(&mut self, own: usize, other: usize) {
        self.partners[own] = Some(other);
        self.taken.insert(other);
    }

    fn match_texts(&mut self, lists: [&Vec<usize>; 2]) {
        let keys: Keys = [0, 1]
            .map(|side| lists[side].iter().map(|&it| (it, key(self.files[side], it))).collect());
        let mut by_key = FxHashMap::<&str, [Vec<usize>; 2]>::default();
        for side in [0, 1] {
            lists[side]
                .iter()
                .for_each(|it| by_key.entry(&keys[side][it]).or_default()[side].push(*it));
        }
        for [own, others] in by_key.into_values().filter(|[own, others]| own.len() == others.len())
        {
            own.into_iter().zip(others).for_each(|(own, other)| self.pair(own, other));
        }
        self.match_best(lists, &keys);

        // What was typed anew stands where the old text stood.
        let [own, others] = lists;
        let is_margin = matches!(self.files[0][own[0]].story, Story::Header | Story::Footer);
        let mut next = 0;
        for &index in own {
            let is_free = |other: &&usize| !self.taken.contains(other);
            let beside = others.get(next).filter(is_free);
            let anywhere = || others.iter().take(REACH).find(is_free).filter(|_| is_margin);
            if let (None, Some(&other)) = (self.partners[index], beside.or_else(anywhere)) {
                self.pair(index, other);
            }
            next = self.partners[index]
                .map_or(next, |other| others.partition_point(|&it| it <= other));
        }
    }

    /// Pairs the likest of those that are left first.
    fn match_best(&mut self, [own, others]: [&Vec<usize>; 2], keys: &Keys) {
        let free: Vec<_> =
            (0..others.len()).filter(|&at| !self.taken.contains(&others[at])).collect();
        let grams = |side: usize, index: usize| match keys[side].get(&index) {
            Some(key) => trigrams(key),
            None => trigrams(&key(self.files[side], index)),
        };
        let other_grams: Vec<_> = free.iter().map(|&at| grams(1, others[at])).collect();
        let places = own.iter().map(|&it| others.binary_search(&self.partners[it]?).ok());
        let places: Vec<_> = places.collect();
        let mut candidates = Vec::new();
        for (&index, expected) in own.iter().zip(expected_places(&places, others.len())) {
            if self.partners[index].is_some() {
                continue;
            }
            let own_grams = grams(0, index);
            let windows = expected.into_iter().flat_map(|place| {
                let middle = free.partition_point(|&at| at < place);
                middle.saturating_sub(REACH)..free.len().min(middle + REACH)
            });
            for nth in windows.distinct() {
                let closeness = expected.map(|it| 0.05 / (1 + it.abs_diff(free[nth])) as f64);
                let other = others[free[nth]];
                let score = self.score(index, other, likeness(&own_grams, &other_grams[nth]));
                candidates.extend(score.map(|it| (it + closeness[0] + closeness[1], index, other)));
            }
        }
        candidates.order_by(|one, other| other.0.total_cmp(&one.0));
        for (_, index, other) in candidates {
            if self.partners[index].is_none() && !self.taken.contains(&other) {
                self.pair(index, other);
            }
        }
    }

    /// `None` if the two cannot be the same thing.
    fn score(&self, index: usize, other: usize, likeness: f64) -> Option<f64> {
        let (own, other) = (&self.files[0][index], &self.files[1][other]);
        let agrees = |property| match (own.get(property), other.get(property)) {
            (Some(Value::Item(own)), Some(Value::Item(other))) => {
                self.partners[*own] == Some(*other)
            }
            (own, other) => are_alike(property, own, other),
        };
        let is_possible = match own.part {
            Part::Paragraph => likeness >= MIN_LIKENESS,
            Part::Field | Part::Contents | Part::Object => agrees(Property::Kind),
            Part::Effect => agrees(Property::Target),
            Part::Shape => own.has(Property::Form) == other.has(Property::Form),
            _ => true,
        };
        if !is_possible {
            return None;
        }
        let weights = own.properties.keys().map(|&property| match property {
            _ if !agrees(property) => 0.0,
            Property::Picture => 3.0,
            Property::Near | Property::Name | Property::Target => 0.6,
            Property::Form | Property::Area | Property::Animation | Property::Trigger => 0.3,
            _ if own.part == Part::Paragraph => 0.004,
            _ => 0.1,
        });
        Some(2.0 * likeness + weights.sum::<f64>() + nearness(own, other))
    }

    /// A section, a table, a cell or a shape is the one that holds most of its text.
    fn follow_paragraphs(&mut self) {
        let [wanted, found] = self.files;
        let mut votes = BTreeMap::<usize, BTreeMap<usize, usize>>::new();
        for paragraph in wanted.all(Part::Paragraph) {
            let Some(partner) = self.partners[paragraph] else { continue };
            for holder in wanted.holders(paragraph).filter(|&it| wanted[it].part != Part::Slide) {
                let part = wanted[holder].part;
                // A box with no outline holds the text, but is not the shape that was asked for.
                let is_alike = |it: &usize| {
                    found[*it].part == part
                        && (found[*it].has(Property::Form) || !wanted[holder].has(Property::Form))
                };
                let depth = wanted
                    .holders(paragraph)
                    .take_while(|it| *it != holder)
                    .filter(|it| wanted[*it].part == part)
                    .count();
                if let Some(other) = found.holders(partner).filter(is_alike).nth(depth) {
                    let weight = wanted[paragraph].text.len();
                    *votes.entry(holder).or_default().entry(other).or_default() += weight;
                }
            }
        }
        for (holder, votes) in votes {
            if let Some((other, _)) = votes.into_iter().rev().max_by_key(|(_, weight)| *weight) {
                self.pair(holder, other);
            }
        }
    }

    /// In tables of one build, and where a cell is empty, its address tells more than its text.
    fn match_cells(&mut self, own: &[usize], others: &[usize]) {
        let [wanted, found] = self.files;
        let address = |cell: &Item| format!("{:?}", cell.get(Property::Address));
        let cells: FxHashMap<_, _> =
            others.iter().map(|&it| ((found[it].parent, address(&found[it])), it)).collect();
        for &cell in own {
            let Some(table) = self.partners[wanted[cell].parent] else { continue };
            let is_same = |it| wanted[wanted[cell].parent].get(it) == found[table].get(it);
            if self.partners[cell].is_none()
                || (is_same(Property::Grid) && is_same(Property::Merges))
            {
                self.partners[cell] = cells.get(&(table, address(&wanted[cell]))).copied();
            }
        }
    }
}

/// An item's words, and a slide's pictures too.
fn key(content: &Content, index: usize) -> String {
    let inside = content.inside(index).filter(|_| content[index].part == Part::Slide);
    let pieces = std::iter::once(index).chain(inside).map(|index| {
        match (content[index].get(Property::Picture), words(&content[index].text)) {
            (Some(Value::Picture(picture)), _) => picture.digest.clone(),
            (_, words) if words.is_empty() => content[index].text.trim().to_owned(),
            (_, words) => words.join(" "),
        }
    });
    pieces.filter(|piece| !piece.is_empty()).collect::<Vec<_>>().join(" ")
}

/// Where each item would be, counting on from the partner before it and back from the one after.
fn expected_places(places: &[Option<usize>], count: usize) -> Vec<[usize; 2]> {
    let mut expected = vec![[0; 2]; places.len()];
    let mut next = 0;
    for (slot, place) in expected.iter_mut().zip(places) {
        slot[0] = place.unwrap_or(next);
        next = slot[0] + 1;
    }
    let mut after = count;
    for (slot, place) in expected.iter_mut().zip(places).rev() {
        after = place.unwrap_or(after.saturating_sub(1));
        slot[1] = after;
    }
    expected
}

fn trigrams(text: &str) -> Vec<[char; 3]> {
    let letters: Vec<_> = format!(" {text} ").chars().collect();
    letters.windows(3).map(|it| [it[0], it[1], it[2]]).distinct()
}

/// Dice's coefficient, from 0 to 1.
fn likeness(one: &[[char; 3]], other: &[[char; 3]]) -> f64 {
    let (few, many) = if one.len() < other.len() { (one, other) } else { (other, one) };
    let common = few.iter().filter(|gram| many.binary_search(gram).is_ok()).count();
    2.0 * common as f64 / (one.len() + other.len()).max(1) as f64
}

/// Tells apart shapes that are alike in all but their places.
fn nearness(one: &Item, other: &Item) -> f64 {
    let (Some(Value::Area(one)), Some(Value::Area(other))) =
        (one.get(Property::Area), other.get(Property::Area))
    else {
        return 0.0;
    };
    let (one, other) = (one.centre(), other.centre());
    0.5 / (1.0 + (one.x - other.x).hypot(one.y - other.y) / 10.0)
}
