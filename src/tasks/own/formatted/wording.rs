//! Places, requirements and feedback, in the words of Office.

use std::collections::BTreeSet;

use super::compare::{Comparison, Difference};
use super::groups::{Group, address, clusters};
use super::plan::Clause;
use super::values::{self, in_each_language, quoted};
use super::{Pair, letters, text};
use crate::base::gathering::Gather;
use crate::base::i18n::{Lang, Message};
use crate::ooxml::formatted::{Content, MAX_ITEMS_ON_SLIDE, Part, Property, Story, Value};

/// How many letters of a paragraph say which it is.
const OPENING: usize = 32;
/// A longer text to type stands above the requirements.
const MAX_QUOTED: usize = 200;
const MAX_LISTED: usize = 8;
const MAX_SENTENCES: usize = 14;

pub struct Wording<'a> {
    pair: &'a Pair,
    solution: &'a Content,
    has_sections: bool,
}

pub fn capitalised(message: Message) -> Message {
    in_each_language(|lang| {
        let text = message.text(lang);
        let mut letters = text.chars();
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
    })
}

/// Many sentences are cut short if the sample shows what they say.
pub fn sentences(mut all: Vec<Message>, is_in_sample: bool) -> Message {
    if is_in_sample && all.len() > MAX_SENTENCES {
        all.truncate(MAX_SENTENCES - 1);
        all.push(msg!("formatted-rest-as-sample"));
    }
    Message::joined(all.into_iter().map(capitalised), " ")
}

pub fn is_too_much_to_quote(content: &Content, items: &[usize]) -> bool {
    items.len() > MAX_LISTED
        || items.iter().any(|&it| content[it].text.chars().count() > MAX_QUOTED)
}

fn list(all: impl ExactSizeIterator<Item = Message>) -> Message {
    let more = all.len().saturating_sub(MAX_LISTED);
    let listed = Message::joined(all.take(MAX_LISTED), ", ");
    if more == 0 { listed } else { msg!("formatted-and-more", listed = listed, count = more) }
}

/// How paragraphs begin. Of several in a row, only the first and the last.
fn openings(content: &Content, items: &[usize]) -> Message {
    let opening = |index: usize| quoted(&content[index].text, OPENING);
    let follows = |&one: &usize, &next: &usize| {
        content[one].number + 1 == content[next].number
            && content[one].parent == content[next].parent
    };
    let named = items.chunk_by(follows).flat_map(|row| match *row {
        [first, _, .., last] => {
            vec![msg!("formatted-from-to", first = opening(first), last = opening(last))]
        }
        _ => row.iter().copied().map(opening).collect(),
    });
    let mut named: Vec<_> = named.collect();
    named.dedup();
    list(named.into_iter())
}

/// Among the drawn shapes of its slide or story.
fn shape_number(content: &Content, index: usize) -> usize {
    let story = content[index].story;
    let earlier = content.items[..index].iter().rev().take(MAX_ITEMS_ON_SLIDE);
    earlier.filter(|it| it.story == story && it.has(Property::Form)).count() + 1
}

/// `1–3, 5`
fn spans(numbers: impl IntoIterator<Item = usize>) -> String {
    let numbers: Vec<_> = numbers.into_iter().distinct();
    let spans = numbers.chunk_by(|one, next| one + 1 == *next).map(|span| match span {
        [first, .., last] => format!("{first}–{last}"),
        _ => span[0].to_string(),
    });
    spans.collect::<Vec<_>>().join(", ")
}

impl<'a> Wording<'a> {
    pub fn new(pair: &'a Pair) -> Self {
        let has_sections = pair.solution.all(Part::Section).nth(1).is_some();
        Self { pair, solution: &pair.solution, has_sections }
    }

    /// What kind of thing an item is.
    pub fn thing(&self, content: &Content, index: usize) -> Message {
        let item = &content[index];
        let is_on_slide = matches!(item.story, Story::Slide(_));
        match (item.part, item.get(Property::Picture)) {
            (Part::Picture, Some(Value::Picture(picture))) => match self.file_name(&picture.digest)
            {
                Some(name) => msg!("formatted-picture-file", name = name),
                None => msg!("formatted-picture-number", number = item.number),
            },
            (Part::Paragraph | Part::Shape, _) if is_on_slide && !item.has(Property::Form) => {
                msg!("thing-text")
            }
            (part, _) => Message::new(format!("thing-{}", part.name()))
                .with("kind", item.word(Property::Kind)),
        }
    }

    fn file_name(&self, digest: &str) -> Option<&str> {
        self.pair.handouts.iter().find(|(_, it)| it.digest == digest).map(|(name, _)| name.as_str())
    }

    /// An item as it is known within its story.
    fn name(&self, content: &Content, index: usize) -> Message {
        let (item, thing) = (&content[index], self.thing(content, index));
        let mut texts =
            std::iter::once(index).chain(content.inside(index)).map(|it| &content[it].text);
        let opening = texts.find(|text| !text.is_empty()).map(|text| quoted(text, OPENING));
        let own = match (item.part, item.get(Property::Target)) {
            (Part::Section, _) if !self.has_sections => return msg!("group-pages"),
            (Part::File | Part::Note, _) => None,
            (Part::Slide, _) => Some(Message::verbatim(item.number.to_string())),
            (Part::Section, _) => {
                opening.map(|it| msg!("formatted-from-words", number = item.number, words = it))
            }
            (Part::Cell, _) => {
                let (table, (row, column)) = (self.name(content, item.parent), address(item));
                return msg!("formatted-cell", table = table, row = row + 1, column = column + 1);
            }
            (Part::Effect, Some(Value::Item(target))) => {
                return msg!("formatted-effect-of", target = self.name(content, *target));
            }
            (Part::Shape, _) if opening.is_none() => {
                Some(Message::verbatim(shape_number(content, index).to_string()))
            }
            _ => opening,
        };
        Message::joined([thing].into_iter().chain(own), " ")
    }

    pub fn story(&self, story: Story) -> Message {
        match story {
            Story::Body => msg!("thing-file"),
            Story::Header => msg!("group-header"),
            Story::Footer => msg!("group-footer"),
            Story::Slide(slide) => self.name(self.solution, slide),
        }
    }

    fn within(&self, content: &Content, story: Story, what: Message) -> Message {
        match story {
            Story::Body => what,
            Story::Slide(slide) => {
                msg!("formatted-on-slide", what = what, slide = content[slide].number)
            }
            _ => msg!("formatted-in-margin", what = what, margin = format!("{story:?}")),
        }
    }

    pub fn place(&self, content: &Content, index: usize) -> Message {
        self.within(content, content[index].story, self.name(content, index))
    }

    /// Several items of one part.
    pub fn listed(&self, content: &Content, items: &[usize]) -> Message {
        let first = &content[items[0]];
        let slide = |&index: &usize| match content[index].story {
            Story::Slide(slide) => Some(content[slide].number),
            _ => None,
        };
        let is_one_thing =
            items.iter().all(|&it| self.thing(content, it) == self.thing(content, items[0]));
        let slides = spans(items.iter().filter_map(slide));
        let on_slides = |what| match first.story {
            _ if items.iter().all(|&it| content[it].story == first.story) => {
                self.within(content, first.story, what)
            }
            Story::Slide(_) => msg!("formatted-on-slides", what = what, slides = &slides),
            _ => what,
        };
        match first.part {
            _ if items.len() == 1 => self.place(content, items[0]),
            Part::Slide => {
                msg!("formatted-slides", slides = spans(items.iter().map(|&it| content[it].number)))
            }
            Part::Paragraph => {
                on_slides(msg!("formatted-paragraphs", openings = openings(content, items)))
            }
            Part::Shape
                if items.iter().all(|&it| {
                    content[it].story == first.story && content.inside(it).next().is_none()
                }) =>
            {
                let numbers = spans(items.iter().map(|&it| shape_number(content, it)));
                on_slides(msg!("formatted-shapes", numbers = numbers))
            }
            Part::Picture | Part::Object | Part::Field if is_one_thing => {
                on_slides(self.thing(content, items[0]))
            }
            _ => on_slides(list(items.iter().map(|&index| self.name(content, index)))),
        }
    }

    /// A short name for paragraphs that have only their look in common.
    pub fn some_of(&self, items: &[usize]) -> Message {
        let first = &self.solution[items[0]];
        let kind = if first.has(Property::List) {
            "list"
        } else if items.len() > 1 {
            "several"
        } else {
            "one"
        };
        msg!("group-alike", kind = kind, opening = quoted(&first.text, 20))
    }

    /// A picture, or another item, as a property's value.
    fn shown(&self, content: &Content, value: Option<&Value>) -> Option<Message> {
        match value? {
            Value::Item(other) => Some(self.name(content, *other)),
            Value::Picture(picture) => Some(match self.file_name(&picture.digest) {
                Some(name) => msg!("formatted-picture-file", name = name),
                None => msg!("formatted-picture-other"),
            }),
            _ => None,
        }
    }

    pub fn phrase(&self, content: &Content, index: usize, property: Property) -> Message {
        let (item, value) = (&content[index], content[index].get(property));
        match property {
            Property::Text
                if item.part == Part::Note && !is_too_much_to_quote(content, &[index]) =>
            {
                msg!("formatted-with-text", text = quoted(&item.text, MAX_QUOTED))
            }
            _ => self.said(content, item.part, property, value),
        }
    }

    fn said(
        &self,
        content: &Content,
        part: Part,
        property: Property,
        value: Option<&Value>,
    ) -> Message {
        match (property, value) {
            (Property::Near, Some(Value::Item(paragraph))) => {
                msg!(
                    "formatted-near",
                    part = part.name(),
                    opening = quoted(&content[*paragraph].text, OPENING)
                )
            }
            _ => values::phrase(property, value, self.shown(content, value)),
        }
    }

    /// Whom a clause is about: by its group's name where that is enough.
    fn subject(&self, clause: &Clause, group: Option<&Group>) -> Message {
        let listed = || self.listed(self.solution, &clause.items);
        let Some(group) = group.filter(|group| group.is_self_evident) else { return listed() };
        let left_out =
            group.items.iter().filter(|index| clause.items.binary_search(index).is_err());
        let left_out: Vec<_> = left_out.copied().collect();
        if left_out.is_empty() {
            return group.name.clone();
        }
        if let Some(lines) = self.lines_of_table(&clause.items, &left_out) {
            return lines;
        }
        if clause.part != Part::Paragraph
            || clause.items.len() <= MAX_LISTED.max(left_out.len())
                && clause.items.len() <= 3 * left_out.len()
        {
            return listed();
        }
        let others = openings(self.solution, &left_out);
        msg!("formatted-except", group = group.name.clone(), others = others)
    }

    /// Cells, or their paragraphs, that make up whole rows or whole columns of their group.
    fn lines_of_table(&self, items: &[usize], left_out: &[usize]) -> Option<Message> {
        let cell = |&index: &usize| {
            let mut own =
                [index, self.solution[index].parent].into_iter().map(|it| &self.solution[it]);
            own.find(|item| item.part == Part::Cell)
        };
        let table = cell(&items[0])?.parent;
        let addresses = |items: &[usize]| {
            let cells = items.iter().map(|it| cell(it).filter(|cell| cell.parent == table));
            cells.map(|cell| cell.map(address).map(<[usize; 2]>::from)).collect::<Option<Vec<_>>>()
        };
        let (own, others) = (addresses(items)?, addresses(left_out)?);
        ["rows", "columns"].into_iter().enumerate().find_map(|(axis, lines)| {
            let numbers: BTreeSet<_> = own.iter().map(|address| address[axis] + 1).gather();
            let are_whole = others.iter().all(|address| !numbers.contains(&(address[axis] + 1)));
            let table = self.place(self.solution, table);
            let lines = if numbers.len() == 1 { lines.trim_end_matches('s') } else { lines };
            are_whole.then(|| {
                msg!("formatted-lines", table = table, lines = lines, numbers = spans(numbers))
            })
        })
    }

    pub fn requirement(&self, clause: &Clause, group: Option<&Group>) -> Message {
        let first = clause.items[0];
        let is_new = clause.properties.contains(&Property::Present);
        let is_said = |property: &&Property| match property {
            Property::Present => false,
            Property::Text => clause.part == Part::Note,
            Property::Picture => !is_new,
            Property::Level => {
                clause.properties.len() == 1
                    || self.solution[first].get(Property::Level) != Some(&Value::Number(1.0))
            }
            _ => true,
        };
        let phrases = clause
            .properties
            .iter()
            .filter(is_said)
            .map(|it| self.phrase(self.solution, first, *it));
        let phrases: Vec<_> = phrases.collect();
        let (subject, count) = (self.subject(clause, group), phrases.len());
        let phrases = Message::joined(phrases, ", ");
        let is_of_pages =
            clause.part == Part::Section && group.is_some_and(|it| it.items == clause.items);
        match () {
            _ if is_new && clause.part != Part::Effect || count == 0 => {
                msg!("formatted-asks-new", subject = subject, count = count, phrases = phrases)
            }
            _ if is_of_pages || clause.part == Part::File => {
                msg!("formatted-sentence", text = phrases)
            }
            _ => msg!("formatted-asks", subject = subject, phrases = phrases),
        }
    }

    /// A sentence for each look that words stand out with.
    pub fn accents(&self, clause: &Clause) -> Vec<Message> {
        let (mut words, mut looks) = (Vec::new(), Vec::new());
        for &index in &clause.items {
            let item = &self.solution[index];
            let each: Vec<_> =
                clause.properties.iter().map(|it| letters::accents(item, *it)).collect();
            for (place, (text, _)) in each[0].iter().enumerate() {
                let values = clause.properties.iter().zip(&each);
                let phrases =
                    values.map(|(it, accents)| values::phrase(*it, accents[place].1, None));
                let look = Message::joined(phrases, ", ");
                looks.push(Lang::ALL.map(|lang| look.text(lang)));
                // One or two letters are found only by their paragraph.
                words.push(match text.chars().count() {
                    ..3 => msg!(
                        "formatted-words-in",
                        words = quoted(text, OPENING),
                        opening = quoted(&item.text, 20)
                    ),
                    _ => quoted(text, 2 * OPENING),
                });
            }
        }
        let each = clusters(words, looks).into_iter().map(|([uk, en], mut words)| {
            words.dedup();
            let subject = msg!("formatted-words", words = list(words.into_iter()));
            msg!("formatted-asks", subject = subject, phrases = Message::Translated { uk, en })
        });
        each.collect()
    }

    pub fn new_text(&self, story: Message, items: &[usize]) -> Message {
        let texts = match is_too_much_to_quote(self.solution, items) {
            true => msg!("formatted-texts-above"),
            false => list(items.iter().map(|&it| quoted(&self.solution[it].text, MAX_QUOTED))),
        };
        msg!("formatted-asks-text", story = story, texts = texts)
    }

    pub fn edit(&self, start: &Comparison, index: usize) -> Message {
        let old = start.partners[index].map_or("", |old| &start.found[old].text);
        let [new, old] = text::excerpts(&self.solution[index].text, old);
        msg!(
            "formatted-asks-edit",
            old = quoted(&old, MAX_QUOTED),
            new = quoted(&new, 10 * MAX_QUOTED)
        )
    }

    pub fn order(&self, items: &[usize]) -> Message {
        let names = items.iter().map(|&index| match &self.solution[index] {
            slide if slide.part == Part::Slide => {
                let mut texts = self.solution.inside(index).map(|it| &self.solution[it].text);
                texts
                    .find(|it| !it.is_empty())
                    .map_or(self.name(self.solution, index), |it| quoted(it, OPENING))
            }
            effect => self
                .shown(self.solution, effect.get(Property::Target))
                .unwrap_or(quoted(&effect.text, OPENING)),
        });
        msg!("formatted-asks-order", items = list(names))
    }

    pub fn removal(&self, items: &[usize]) -> Message {
        msg!("formatted-asks-removal", things = self.listed(&self.pair.starter, items))
    }

    pub fn missing(&self, index: usize) -> Message {
        let item = &self.solution[index];
        let near =
            item.has(Property::Near).then(|| self.phrase(self.solution, index, Property::Near));
        let near = near.map(|near| msg!("formatted-beside", near = near));
        let place =
            Message::joined([self.place(self.solution, index)].into_iter().chain(near), " ");
        msg!("formatted-missing", place = place, part = item.part.name())
    }

    pub fn not_removed(&self, index: usize) -> Message {
        msg!("formatted-not-removed", place = self.place(&self.pair.starter, index))
    }

    pub fn out_of_order(&self, early: usize, late: usize) -> Message {
        let [later, earlier] = [early, late].map(|index| self.place(self.solution, index));
        msg!("formatted-out-of-order", earlier = earlier, later = later)
    }

    pub fn difference(
        &self,
        work: &Comparison,
        index: usize,
        property: Property,
        difference: &Difference,
    ) -> Message {
        let (item, mut place) = (&self.solution[index], self.place(self.solution, index));
        if let Some(words) = difference.words {
            place = msg!("formatted-at-words", place = place, words = quoted(words, 2 * OPENING));
        }
        let [wanted, found] = match (property, work.partners[index]) {
            (Property::Text, _) if matches!(item.part, Part::Table | Part::Shape) => {
                return capitalised(msg!("formatted-text-outside", place = place));
            }
            (Property::Text | Property::Spelling, Some(partner)) => {
                text::excerpts(&item.text, &work.found[partner].text)
                    .map(|it| quoted(&it, MAX_QUOTED))
            }
            _ => [(self.solution, difference.wanted), (work.found, difference.found)]
                .map(|(content, value)| self.said(content, item.part, property, value)),
        };
        capitalised(match difference.is_certain {
            true => msg!("formatted-differs", place = place, wanted = wanted, found = found),
            false => msg!("formatted-may-differ", place = place, wanted = wanted, found = found),
        })
    }
}
