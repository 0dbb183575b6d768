//! Whether one property of one of the solution's items is the same in another file.

use std::cell::OnceCell;

use rustc_hash::FxHashSet;

use super::letters::{self, Stretch};
use super::text::{self, Sequences};
use super::{matching, values};
use crate::ooxml::formatted::{Content, Part, Picture, Property, Value};

pub struct Comparison<'a> {
    pub wanted: &'a Content,
    pub found: &'a Content,
    pub partners: Vec<Option<usize>>,
    /// The digests of the task's own pictures.
    known_pictures: FxHashSet<&'a str>,
    stretches: Vec<OnceCell<Vec<Stretch>>>,
    sequences: OnceCell<[Sequences; 2]>,
}

pub enum Finding<'a> {
    Same,
    /// The item, or the words in question, are not there.
    Missing,
    Different(Difference<'a>),
}

pub struct Difference<'a> {
    pub wanted: Option<&'a Value>,
    pub found: Option<&'a Value>,
    /// Where it is only in some words of a paragraph.
    pub words: Option<&'a str>,
    pub is_certain: bool,
}

impl<'a> Finding<'a> {
    pub fn is_same(&self) -> bool {
        matches!(self, Self::Same)
    }

    /// `is_same` is `None` where it cannot be told.
    fn of(is_same: Option<bool>, wanted: Option<&'a Value>, found: Option<&'a Value>) -> Self {
        match is_same {
            Some(true) => Self::Same,
            _ => Self::Different(Difference {
                wanted,
                found,
                words: None,
                is_certain: is_same.is_some(),
            }),
        }
    }
}

impl<'a> Comparison<'a> {
    pub fn new(
        wanted: &'a Content,
        found: &'a Content,
        known_pictures: FxHashSet<&'a str>,
    ) -> Self {
        let partners = matching::partners(wanted, found);
        let stretches = partners.iter().map(|_| OnceCell::new()).collect();
        Self { wanted, found, partners, known_pictures, stretches, sequences: OnceCell::new() }
    }

    pub fn property(&self, index: usize, property: Property, is_of_words: bool) -> Finding<'a> {
        if property == Property::Text {
            return self.text(index, true);
        }
        let Some(partner) = self.partners[index] else { return Finding::Missing };
        let (own, other) = (&self.wanted[index], &self.found[partner]);
        if property.is_of_letters() {
            return self.letters(index, partner, property, is_of_words);
        }
        let (wanted, found) = (own.get(property), other.get(property));
        let is_same = match (property, wanted, found) {
            (Property::Spelling, ..) => Some(text::has_same_spelling(own, other)),
            // Any shape may be saved as a freeform, and what that shows only a person can tell.
            (Property::Form, _, Some(_))
                if [own, other].iter().any(|it| it.word(property) == "free") =>
            {
                (own.word(property) == "free").then_some(true)
            }
            (Property::Trigger, Some(Value::Item(button)), Some(Value::Item(other))) => {
                let plays = |content: &Content, button: usize| {
                    let mut own = [button].into_iter().chain(content.inside(button));
                    own.any(|it| content[it].word(Property::Click) == "effect")
                };
                let is_same = self.partners[*button].is_none_or(|partner| partner == *other);
                if is_same && plays(self.wanted, *button) && !plays(self.found, *other) {
                    return Finding::of(Some(false), wanted, None);
                }
                Some(is_same)
            }
            (Property::Margins, Some(Value::Numbers(own)), Some(Value::Numbers(sides)))
                if self.found.is_from_writer =>
            {
                // Writer's margins end at the header and the footer, where Word's include them.
                let edges = [
                    None,
                    None,
                    other.get(Property::HeaderDistance),
                    other.get(Property::FooterDistance),
                ];
                Some(own.iter().zip(sides).zip(edges).all(|((own, side), edge)| {
                    let (own, side) = (Value::Length(*own), Value::Length(*side));
                    [edge, Some(&side)]
                        .into_iter()
                        .any(|it| values::are_alike(property, Some(&own), it))
                }))
            }
            // A layout with no name was only guessed from the slide.
            (Property::Layout, _, Some(Value::Named { name, .. })) if name.is_empty() => {
                values::are_alike(property, wanted, found).then_some(true)
            }
            (Property::Near, ..) => self.is_near(index, partner),
            // What a file leaves to its program cannot be held against it.
            (Property::Across | Property::ColumnWidths | Property::Height, _, None) => Some(true),
            (_, Some(Value::Item(own)), Some(Value::Item(other))) => {
                Some(self.partners[*own].is_none_or(|partner| partner == *other))
            }
            (_, Some(Value::Picture(own)), Some(Value::Picture(other))) => self.is_copy(own, other),
            _ => Some(values::are_alike(property, wanted, found)),
        };
        Finding::of(is_same, wanted, found)
    }

    pub fn text(&self, index: usize, forgives_typos: bool) -> Finding<'a> {
        let (own, partner) = (&self.wanted[index], self.partners[index]);
        let is_same = partner.is_some_and(|partner| match own.part {
            Part::Table | Part::Shape => {
                text::shared(self.wanted, index, self.found, partner) > 0.7
            }
            Part::Link => {
                let others = text::words(&self.found[partner].text);
                own.text.is_empty() || text::words(&own.text).iter().any(|it| others.contains(it))
            }
            _ => text::has_same_words(own, &self.found[partner], forgives_typos),
        });
        match is_same || (own.part == Part::Paragraph && self.is_only_regrouped(index)) {
            false if partner.is_none() => Finding::Missing,
            is_same => Finding::of(Some(is_same), None, None),
        }
    }

    /// Whether a paragraph's words are all there, though split or joined otherwise.
    pub fn is_only_regrouped(&self, index: usize) -> bool {
        let [own, others] =
            self.sequences.get_or_init(|| [self.wanted, self.found].map(Sequences::of));
        let story = self.wanted[index].story;
        let is_there = matching::translated(story, &self.partners).is_some_and(|story| {
            others.holds(story, (self.wanted, own), index)
                && others.has_as_often(story, own, &self.wanted[index])
        });
        is_there && self.partners[index].is_none_or(|it| own.holds(story, (self.found, others), it))
    }

    /// The first item that comes before one which it should follow, and that one.
    pub fn out_of_order(&self, items: &[usize]) -> Option<(usize, usize)> {
        let found = items.iter().filter_map(|&index| Some((index, self.partners[index]?)));
        let found: Vec<_> = found
            .filter(|&(own, other)| {
                text::has_same_words(&self.wanted[own], &self.found[other], false)
            })
            .collect();
        found.windows(2).find(|two| two[1].1 < two[0].1).map(|two| (two[1].0, two[0].0))
    }

    fn letters(
        &self,
        index: usize,
        partner: usize,
        property: Property,
        of_words: bool,
    ) -> Finding<'a> {
        let (own, other) = (&self.wanted[index], &self.found[partner]);
        let stretches = self.stretches[index].get_or_init(|| letters::stretches(own, other));
        let is_alike = |wanted, found| values::are_alike(property, wanted, found);
        if stretches.is_empty() && !of_words {
            let (wanted, found) = (own.get(property), other.get(property));
            return Finding::of(Some(is_alike(wanted, found)), wanted, found);
        }
        let mut finding = if of_words { Finding::Missing } else { Finding::Same };
        for Stretch { wanted_run, found_run, bytes } in stretches {
            let runs = [&own.runs[*wanted_run], &other.runs[*found_run]];
            if letters::stands_out(own, runs[0], property) != of_words
                || !runs.iter().all(|run| letters::is_chosen(run, property))
            {
                continue;
            }
            let [wanted, found] = runs.map(|run| run.properties.get(&property));
            if !is_alike(wanted, found) {
                let is_local = of_words || is_alike(wanted, other.get(property));
                let words = is_local.then(|| &own.text[bytes.clone()]);
                return Finding::Different(Difference { wanted, found, words, is_certain: true });
            }
            finding = Finding::Same;
        }
        finding
    }

    /// A floating drawing may be tied to any paragraph of its page.
    fn is_near(&self, index: usize, partner: usize) -> Option<bool> {
        let (own, other) = (&self.wanted[index], &self.found[partner]);
        let place = |near: Option<usize>| near.map_or(0, |paragraph| self.found[paragraph].number);
        let anchor = |value: Option<&Value>| match value {
            Some(Value::Item(paragraph)) => Some(*paragraph),
            _ => None,
        };
        let expected = match anchor(own.get(Property::Near)) {
            Some(paragraph) if self.partners[paragraph].is_none() => return Some(true),
            paragraph => place(paragraph.and_then(|paragraph| self.partners[paragraph])),
        };
        let gap = expected.abs_diff(place(anchor(other.get(Property::Near))));
        let floats =
            [own, other].iter().any(|it| !matches!(it.word(Property::Wrap), "" | "inline"));
        match own.part {
            _ if floats => (gap <= 3).then_some(true),
            Part::Field | Part::Link | Part::Note | Part::Bookmark => Some(gap == 0),
            _ => Some(gap <= 1),
        }
    }

    /// Office may compress a picture, and then its bytes say nothing.
    fn is_copy(&self, wanted: &Picture, found: &Picture) -> Option<bool> {
        if wanted == found || self.known_pictures.contains(&*found.digest) {
            return Some(wanted == found);
        }
        wanted.distance(found).filter(|it| !(0.03..0.15).contains(it)).map(|it| it < 0.03)
    }
}
