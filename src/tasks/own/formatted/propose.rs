//! From what the starter lacks to the criteria of a marking sheet.

use rustc_hash::{FxHashMap, FxHashSet};

use super::compare::{Comparison, Finding};
use super::groups::{self, Group, clusters};
use super::plan::{Check, CheckKind, Clause};
use super::topics::{self, CONSPICUOUS, INCIDENTAL, LETTERS, TOPICS, is_given, is_worth_naming};
use super::wording::{Wording, capitalised, sentences};
use super::{Pair, letters, text, values};
use crate::base::gathering::Gather;
use crate::base::i18n::{Lang, Message};
use crate::base::sorting::Sortable;
use crate::ooxml::formatted::{Content, Part, Property, Story};
use crate::tasks::own::{Origin, Proposal, Proposed};

/// Above this, the smallest criteria of one topic become one.
const MAX_CRITERIA: usize = 36;

/// A criterion before it is put into words.
struct Draft {
    topic: &'static str,
    title: Message,
    kind: CheckKind,
    /// Each with the sentences that ask for it.
    clauses: Vec<(Clause, Vec<Message>)>,
}

struct Proposer<'a> {
    solution: &'a Content,
    start: Comparison<'a>,
    wording: Wording<'a>,
    origin: Origin,
    /// What a criterion for the whole text already asks for.
    covered: FxHashSet<(usize, Property)>,
    drafts: Vec<Draft>,
}

pub fn propose(pair: &Pair, origin: Origin) -> Proposal {
    let (solution, start) = (&pair.solution, pair.compared_with(&pair.starter));
    let (covered, drafts) = Default::default();
    let mut proposer =
        Proposer { solution, start, wording: Wording::new(pair), origin, covered, drafts };
    let groups = groups::all(solution, &proposer.wording);
    let (pages, rest): (Vec<_>, Vec<_>) = groups.iter().partition(|it| it.part < Part::Paragraph);
    let mut kept = proposer.add_slides();
    pages.into_iter().for_each(|group| proposer.add_group(group));
    kept.extend(proposer.add_text());
    proposer.add_removals(pair);
    proposer.add_whole_text(&groups);
    let (texts, inserts): (Vec<_>, Vec<_>) =
        rest.into_iter().partition(|it| it.part == Part::Paragraph);
    texts.into_iter().for_each(|group| proposer.add_group(group));
    proposer.add_accents();
    inserts.into_iter().for_each(|group| proposer.add_group(group));
    kept.extend(proposer.nothing_stray());
    let manual = proposer.for_a_person();

    let (incidental, mut drafts): (Vec<_>, Vec<_>) =
        proposer.drafts.into_iter().partition(|draft| INCIDENTAL.contains(&draft.topic));
    if !drafts.is_empty() {
        drafts = shortened(drafts, MAX_CRITERIA.saturating_sub(manual.len()));
        drafts.extend(kept);
    }
    let all = drafts.into_iter().chain(shortened(incidental, 8)).map(|draft| {
        let (clauses, said): (Vec<_>, Vec<_>) = draft.clauses.into_iter().unzip();
        Proposed {
            title: capitalised(draft.title),
            requirement: sentences(said.concat(), clauses.iter().all(topics::is_seen_in_print)),
            definition: Some(Check { kind: draft.kind, clauses }.to_table(pair)),
            is_incidental: INCIDENTAL.contains(&draft.topic),
        }
    });
    let notes = vec![msg!("formatted-note-taste")];
    Proposal { criteria: all.chain(manual).collect(), notes, ..Proposal::default() }
}

fn topic_name(topic: &str) -> Message {
    Message::new(format!("topic-{topic}"))
}

impl Draft {
    fn new(topic: &'static str, kind: CheckKind, clauses: Vec<(Clause, Vec<Message>)>) -> Self {
        Self { topic, title: topic_name(topic), kind, clauses }
    }

    /// One that asks for nothing to be spoilt. Its topic's message says what.
    fn kept(topic: &'static str, mut clauses: Vec<Clause>) -> Option<Self> {
        clauses.retain(|clause| !clause.items.is_empty());
        let mut said = vec![Message::new(format!("formatted-asks-{topic}"))];
        let clauses: Vec<_> =
            clauses.into_iter().map(|it| (it, std::mem::take(&mut said))).collect();
        (!clauses.is_empty()).then(|| Self::new(topic, CheckKind::Kept, clauses))
    }
}

impl Proposer<'_> {
    fn add(&mut self, topic: &'static str, title: Message, clauses: Vec<(Clause, Vec<Message>)>) {
        if !clauses.is_empty() {
            self.drafts.push(Draft { title, ..Draft::new(topic, CheckKind::Same, clauses) });
        }
    }

    fn add_group(&mut self, group: &Group) {
        for topic in TOPICS.iter().filter(|topic| topic.part == group.part) {
            let is_uniform = group.part <= Part::Paragraph || group.part == Part::Cell;
            let clauses = match is_uniform {
                true => self.by_value(group, topic.properties),
                false => self.by_item(group, topic.properties),
            };
            let mut clauses: Vec<_> = (clauses.into_iter())
                .map(|clause| {
                    (clause.clone(), vec![self.wording.requirement(&clause, Some(group))])
                })
                .collect();
            let has_new_order =
                || !clauses.is_empty() || self.start.out_of_order(&group.items).is_some();
            if (group.part, topic.name) == (Part::Effect, "there")
                && group.items.len() > 1
                && has_new_order()
            {
                let order = Clause::new(group.part, group.items.clone(), &[Property::Order]);
                let said = match clauses.len() == group.items.len() {
                    true => msg!("formatted-asks-this-order"),
                    false => self.wording.order(&group.items),
                };
                clauses.push((order, vec![said]));
            }
            let title = match (group.part, topic.name) {
                (Part::File | Part::Section | Part::Slide, name) => topic_name(name),
                (_, "there") => group.name.clone(),
                (_, "click") => topic_name("click"),
                (Part::Paragraph, name) if !group.is_self_evident && !clauses.is_empty() => {
                    let items = clauses.iter().flat_map(|(clause, _)| clause.items.clone());
                    let items: Vec<_> = items.distinct();
                    msg!(
                        "formatted-title",
                        group = self.wording.some_of(&items),
                        topic = topic_name(name)
                    )
                }
                (_, name) => {
                    msg!("formatted-title", group = group.name.clone(), topic = topic_name(name))
                }
            };
            // Sections that add nothing to the look are the task only in a teacher's own starter.
            let is_meant = topic.name == "section-count" && self.origin == Origin::Teacher;
            self.add(if is_meant { "sections" } else { topic.name }, title, clauses);
        }
    }

    fn is_open(&self, index: usize, property: Property) -> bool {
        let is_distance = matches!(property, Property::HeaderDistance | Property::FooterDistance);
        let story =
            if property == Property::HeaderDistance { Story::Header } else { Story::Footer };
        let has_margin = || self.solution.items.iter().rev().any(|item| item.story == story);
        is_worth_naming(self.solution, index, property)
            && !self.covered.contains(&(index, property))
            && (!is_distance || self.origin == Origin::Teacher || has_margin())
    }

    /// A clause for each set of items that share their values, where the starter lacks them.
    fn by_value(&self, group: &Group, properties: &[Property]) -> Vec<Clause> {
        let (mut sets, mut named) = (Vec::new(), Vec::new());
        for &property in properties {
            let items: Vec<_> =
                group.items.iter().copied().filter(|&it| self.is_open(it, property)).collect();
            let is_lacking = |&index: &usize| !is_given(&self.start, index, property);
            if !items.iter().any(is_lacking) {
                continue;
            }
            let mut said = FxHashMap::default();
            let keys = items.iter().map(|&index| {
                let value = format!("{:?}", self.solution[index].get(property));
                let say = || self.wording.phrase(self.solution, index, property).text(Lang::En);
                said.entry(value).or_insert_with(say).clone()
            });
            for (_, items) in clusters(items.iter().copied(), keys.collect::<Vec<_>>()) {
                // A new paragraph takes its look from those round it.
                let mut there =
                    items.iter().filter(|&&it| self.start.partners[it].is_some()).peekable();
                let is_asked = match there.peek() {
                    _ if group.part == Part::Section && property <= Property::Columns => true,
                    Some(_) => there.any(is_lacking),
                    None => items.iter().any(is_lacking),
                };
                if is_asked {
                    sets.push(items);
                    named.push(property);
                }
            }
        }
        let mut clauses = clusters(named, sets);
        clauses.order_by_key(|(items, _)| std::cmp::Reverse(items.len()));
        clauses.into_iter().map(|(items, named)| Clause::new(group.part, items, &named)).collect()
    }

    /// A clause for each item, or for those that would have the same sentence.
    fn by_item(&self, group: &Group, properties: &[Property]) -> Vec<Clause> {
        let lacking = group.items.iter().filter_map(|&index| {
            let is_lacking =
                |it: &&Property| self.is_open(index, **it) && !is_given(&self.start, index, **it);
            let named: Vec<_> = properties.iter().filter(is_lacking).copied().collect();
            let said = named
                .iter()
                .map(|it| self.wording.phrase(self.solution, index, *it).text(Lang::En));
            let said = said.collect::<String>();
            let apart =
                (group.part == Part::Effect || named.contains(&Property::Text)).then_some(index);
            (!named.is_empty()).then_some((index, (named, said, apart)))
        });
        let (items, keys): (Vec<_>, Vec<_>) = lacking.unzip();
        let clauses = clusters(items, keys).into_iter();
        clauses.map(|((named, ..), items)| Clause::new(group.part, items, &named)).collect()
    }

    /// One font for everything is one criterion, however many groups have it.
    fn add_whole_text(&mut self, groups: &[Group]) {
        let items: Vec<_> = self.solution.all(Part::Paragraph).collect();
        let whole =
            Group { part: Part::Paragraph, items, name: msg!("group-all"), is_self_evident: true };
        for (topic, property) in
            [("typeface", Property::Font), ("line-spacing", Property::LineSpacing)]
        {
            let Some(clause) = self.by_value(&whole, &[property]).into_iter().next() else {
                continue;
            };
            let has = |group: &&Group| clause.items.binary_search(&group.items[0]).is_ok();
            if groups.iter().filter(has).count() > 1
                && 3 * clause.items.len() > 2 * whole.items.len()
            {
                self.covered.extend(clause.items.iter().map(|&index| (index, property)));
                let said = vec![self.wording.requirement(&clause, Some(&whole))];
                self.add(topic, topic_name(topic), vec![(clause, said)]);
            }
        }
    }

    /// Words that stand out from their paragraphs.
    fn add_accents(&mut self) {
        let (mut named, mut places) = (Vec::new(), Vec::new());
        for &property in LETTERS {
            let accented = self.solution.all(Part::Paragraph).filter_map(|index| {
                let accents = letters::accents(&self.solution[index], property);
                let words: Vec<_> = accents.into_iter().map(|(words, _)| words).collect();
                let is_lacking =
                    !words.is_empty() && !self.start.property(index, property, true).is_same();
                is_lacking.then_some((index, words))
            });
            let accented: Vec<_> = accented.collect();
            if !accented.is_empty() {
                named.push(property);
                places.push(accented);
            }
        }
        for (accented, properties) in clusters(named, places) {
            let items = accented.into_iter().map(|(index, _)| index).collect();
            let clause =
                Clause { is_of_words: true, ..Clause::new(Part::Paragraph, items, &properties) };
            let title = msg!("formatted-accents", property = properties[0].name());
            let said = self.wording.accents(&clause);
            self.add("accents", title, vec![(clause, said)]);
        }
    }

    /// Asks for new and changed text, and returns the criterion that the rest be kept.
    fn add_text(&mut self) -> Option<Draft> {
        let (solution, start) = (self.solution, &self.start);
        let (mut kept, mut changed, mut new) = (Vec::new(), Vec::new(), Vec::new());
        for index in solution.all(Part::Paragraph) {
            let (item, partner) =
                (&solution[index], start.partners[index].map(|it| &start.found[it]));
            let has_symbol =
                self.origin == Origin::Stripped && item.text.contains(values::is_symbol);
            let is_edit = (self.origin == Origin::Teacher
                || has_symbol && solution[item.parent].part != Part::Cell)
                && partner.is_some_and(|old| {
                    let is_same = text::has_same_words(item, old, false);
                    !text::has_same_spelling(item, old)
                        && (is_same || !start.is_only_regrouped(index))
                });
            match () {
                _ if is_edit => changed.push(index),
                _ if is_given(start, index, Property::Text) => kept.push(index),
                _ if text::words(&text::typed(item)).is_empty() => {}
                _ => new.push(index),
            }
        }
        let edits = changed.into_iter().map(|index| {
            let said = self.wording.edit(start, index);
            (Clause::new(Part::Paragraph, vec![index], &[Property::Spelling]), vec![said])
        });
        self.add("edits", topic_name("edits"), edits.collect());
        for (story, items) in clusters(new.clone(), new.iter().map(|&it| solution[it].story)) {
            let group = self.wording.story(story);
            let title = match story {
                Story::Body => topic_name("new-text"),
                _ => msg!("formatted-title", group = group.clone(), topic = topic_name("text")),
            };
            let said = vec![self.wording.new_text(group, &items)];
            self.add(
                "text",
                title,
                vec![(Clause::new(Part::Paragraph, items, &[Property::Text]), said)],
            );
        }

        let flowing = kept.iter().copied().filter(|&index| {
            solution[index].story == Story::Body
                && solution.holders(index).all(|holder| solution[holder].part != Part::Shape)
        });
        let flowing: Vec<_> = flowing.collect();
        let by_text =
            clusters(flowing.clone(), flowing.iter().map(|&it| text::words(&solution[it].text)));
        let unique =
            by_text.into_iter().filter(|(_, items)| items.len() == 1).map(|(_, items)| items[0]);
        let order = self.add_order(Part::Paragraph, unique.collect());
        let text = Clause::new(Part::Paragraph, kept, &[Property::Text]);
        Draft::kept("intact", [text].into_iter().chain(order).collect())
    }

    /// Asks for the order if the starter has another, and else returns it as one to keep.
    fn add_order(&mut self, part: Part, items: Vec<usize>) -> Option<Clause> {
        let clause = Clause::new(part, items, &[Property::Order]);
        if self.origin != Origin::Teacher || self.start.out_of_order(&clause.items).is_none() {
            return Some(clause);
        }
        // Only what has moved need be named.
        let partners: Vec<_> = clause.items.iter().map(|&it| self.start.partners[it]).collect();
        let mut sorted = partners.clone();
        sorted.order();
        let (start, end) = text::common_ends(&partners, &sorted);
        let said = vec![self.wording.order(&clause.items[start..clause.items.len() - end])];
        self.add("order", topic_name("order"), vec![(clause, said)]);
        None
    }

    fn add_slides(&mut self) -> Vec<Draft> {
        let slides: Vec<_> = self.solution.all(Part::Slide).collect();
        if slides.is_empty() {
            return Vec::new();
        }
        let order = self.add_order(Part::Slide, slides.clone());
        let is_whole = slides.iter().all(|&slide| self.start.partners[slide].is_some());
        let clauses = [
            Clause::new(Part::Slide, slides.clone(), &[Property::Present]),
            Clause::new(Part::File, vec![0], &[Property::Slides]),
        ];
        let Some(mut draft) = Draft::kept("slides", clauses.into_iter().chain(order).collect())
        else {
            return Vec::new();
        };
        draft.clauses[0].1.insert(0, msg!("formatted-slide-count", count = slides.len()));
        if is_whole {
            return vec![draft];
        }
        self.drafts.push(Draft { kind: CheckKind::Same, ..draft });
        Vec::new()
    }

    fn add_removals(&mut self, pair: &Pair) {
        if self.origin != Origin::Teacher {
            return;
        }
        let (starter, back) =
            (&pair.starter, Comparison::new(&pair.starter, self.solution, FxHashSet::default()));
        let needed: FxHashSet<_> = self.start.partners.iter().flatten().copied().collect();
        let is_gone = |index: usize| match starter[index].part {
            _ if needed.contains(&index) => false,
            Part::File | Part::Section | Part::Cell => false,
            Part::Paragraph => !back.text(index, true).is_same(),
            _ => is_worth_naming(starter, index, Property::Present),
        };
        let gone =
            (0..starter.items.len()).filter(|&it| is_gone(it) && !starter.holders(it).any(is_gone));
        let gone: Vec<_> = gone.collect();
        for (part, items) in clusters(gone.clone(), gone.iter().map(|&index| starter[index].part)) {
            let said = vec![self.wording.removal(&items)];
            let clause = Clause::new(part, items, &[Property::Present]);
            self.drafts.push(Draft::new("removal", CheckKind::Removed, vec![(clause, said)]));
        }
    }

    fn nothing_stray(&self) -> Option<Draft> {
        let clauses = CONSPICUOUS.iter().map(|&(part, properties)| {
            let is_plain =
                |&it: &usize| !matches!(self.solution[it].story, Story::Header | Story::Footer);
            Clause::new(part, self.solution.all(part).filter(is_plain).collect(), properties)
        });
        Draft::kept("tidy", clauses.collect())
    }

    /// That such a thing is there can be told, but not whether it is right.
    fn for_a_person(&self) -> Vec<Proposed> {
        let is_new = |&index: &usize| match self.solution[index].part {
            Part::Object => {
                matches!(self.start.property(index, Property::Present, false), Finding::Missing)
            }
            Part::Shape => {
                self.solution[index].word(Property::Form) == "free"
                    && !topics::is_given(&self.start, index, Property::Form)
            }
            _ => false,
        };
        let items: Vec<_> = (0..self.solution.items.len()).filter(is_new).collect();
        let kinds = items.iter().map(|&index| self.solution[index].word(Property::Kind));
        let each = clusters(items.iter().copied(), kinds).into_iter().map(|(_, items)| {
            let thing = self.wording.thing(self.solution, items[0]);
            Proposed {
                title: capitalised(msg!(
                    "formatted-title",
                    group = thing,
                    topic = topic_name("likeness")
                )),
                requirement: capitalised(msg!(
                    "formatted-asks-likeness",
                    things = self.wording.listed(self.solution, &items)
                )),
                definition: None,
                is_incidental: false,
            }
        });
        each.collect()
    }
}

/// Joins the two smallest criteria of the topic that has the most, until few enough are left.
fn shortened(drafts: Vec<Draft>, limit: usize) -> Vec<Draft> {
    let family = |draft: &Draft| (draft.topic, draft.clauses[0].0.part);
    let size = |draft: &Draft| draft.clauses.iter().map(|(it, _)| it.items.len()).sum::<usize>();
    let mut families = clusters(0..drafts.len(), drafts.iter().map(family));
    // Each family keeps its largest criteria apart, and has one more for all the rest.
    let mut counts: Vec<_> = families.iter().map(|(_, members)| members.len()).collect();
    for _ in limit..drafts.len() {
        let Some(most) = counts.iter_mut().filter(|count| **count > 1).max() else { break };
        *most -= 1;
    }
    let mut slots: Vec<_> = drafts.into_iter().map(Some).collect();
    for (((topic, part), members), count) in families.iter_mut().zip(counts) {
        members.order_by_key(|&it| std::cmp::Reverse(slots[it].as_ref().map(size)));
        let rest = &mut members[count - 1..];
        rest.order();
        let [first, .., last] = *rest else { continue };
        let kind = slots[first].as_ref().map_or(CheckKind::Same, |draft| draft.kind);
        let clauses =
            rest.iter().filter_map(|&it| slots[it].take()).flat_map(|it| it.clauses).collect();
        let things = msg!("group-joined", part = part.name());
        let group = if count > 1 { msg!("group-others", things = things) } else { things };
        let title = match *topic {
            "there" => group,
            topic => msg!("formatted-title", group = group, topic = topic_name(topic)),
        };
        slots[last] = Some(Draft { title, ..Draft::new(topic, kind, clauses) });
    }
    slots.into_iter().flatten().collect()
}
