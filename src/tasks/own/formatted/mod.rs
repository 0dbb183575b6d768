//! What tasks on documents and on decks share: all but their starters.
//!
//! [`matching`] finds the solution's items in another file, and [`compare`] tells whether a property
//! is the same there. [`propose`] turns what the starter lacks into [`plan`]'s checks, group by
//! group, and [`judge`] puts those checks to a pupil's work.

mod compare;
mod groups;
mod judge;
mod letters;
mod matching;
mod plan;
mod propose;
mod text;
mod topics;
mod values;
mod wording;

#[cfg(test)]
mod tests;

use std::sync::Arc;

pub(super) use plan::KEYS;
pub(super) use values::is_symbol;

use super::{Example, Lesson, Proposal};
use crate::base::error::Result;
use crate::base::i18n::{Lang, Message};
use crate::base::sorting::Sortable;
use crate::grading::{Block, Handout, TaskData};
use crate::ooxml::Package;
use crate::ooxml::formatted::{Content, Part, Picture, Property, Value};
use crate::probing::Outcome;
use compare::Comparison;
use plan::{Check, CheckKind};

/// Reads a file of one kind.
type Read = fn(&Package) -> Result<Content>;

/// A solution beside its starter.
struct Pair {
    solution: Content,
    starter: Content,
    /// The solution's pictures that the starter lacks, with the names of their files.
    handouts: Vec<(String, Arc<Picture>)>,
}

struct Homework {
    read: Read,
    pair: Pair,
    checks: Vec<Check>,
    solution: Package,
    starter: Package,
}

fn opened(package: &Package, read: Read) -> Result<Content> {
    let mut content = read(package)?;
    content.items.iter_mut().for_each(letters::settle);
    Ok(content)
}

fn pictures(content: &Content) -> impl Iterator<Item = &Arc<Picture>> {
    let values = content.items.iter().flat_map(|item| item.properties.values());
    values.filter_map(|value| match value {
        Value::Picture(picture) => Some(picture),
        _ => None,
    })
}

impl Pair {
    fn new(example: &Example, read: Read) -> Result<Self> {
        let starter = example.starter.as_ref();
        let starter = starter.ok_or_else(|| msg!("task-file-key-missing", key = "starter"))?;
        let (solution, starter) = (opened(&example.solution, read)?, opened(starter, read)?);
        let mut known: rustc_hash::FxHashSet<_> = pictures(&starter).map(|it| &it.digest).collect();
        let new = pictures(&solution).filter(|picture| known.insert(&picture.digest)).zip(1..);
        let named =
            new.map(|(it, number)| (format!("picture{number}.{}", it.extension), it.clone()));
        let handouts = named.collect();
        Ok(Self { solution, starter, handouts })
    }

    fn compared_with<'a>(&'a self, work: &'a Content) -> Comparison<'a> {
        let known = pictures(&self.solution).chain(pictures(&self.starter));
        Comparison::new(&self.solution, work, known.map(|picture| &*picture.digest).collect())
    }
}

pub(super) fn propose(example: &Example, read: Read) -> Result<Proposal> {
    Ok(propose::propose(&Pair::new(example, read)?, example.origin))
}

pub(super) fn load(
    example: &Example,
    criteria: &[TaskData],
    read: Read,
) -> Result<Arc<dyn Lesson>> {
    let pair = Pair::new(example, read)?;
    let checks = criteria.iter().map(|entry| Check::read(entry, &pair));
    let checks = judge::narrowed(&pair, checks.collect::<Result<_>>()?);
    let (solution, starter) =
        (example.solution.clone(), example.starter.clone().unwrap_or_default());
    Ok(Arc::new(Homework { read, pair, checks, solution, starter }))
}

impl Lesson for Homework {
    fn judge(&self, work: &Package) -> Result<Vec<Outcome>> {
        Ok(judge::judge(&self.pair, &self.checks, &opened(work, self.read)?))
    }

    fn recognises(&self, work: &Package) -> bool {
        opened(work, self.read)
            .is_ok_and(|work| text::shared(&self.pair.solution, 0, &work, 0) > 0.3)
    }

    fn starter(&self) -> Result<Package> {
        Ok(self.starter.clone())
    }

    fn solution(&self) -> Result<Package> {
        Ok(self.solution.clone())
    }

    fn statement(&self, lang: Lang) -> Result<Vec<Block>> {
        let solution = &self.pair.solution;
        let kind = if solution[0].has(Property::Slides) { "deck" } else { "document" };
        let mut blocks = vec![Block::Paragraph(tr!(lang, "formatted-statement", kind = kind))];
        let asked = self.checks.iter().filter(|check| check.kind == CheckKind::Same);
        let typed = asked.flat_map(|check| &check.clauses).filter(|clause| {
            matches!(clause.part, Part::Paragraph | Part::Note)
                && clause.properties.contains(&Property::Text)
        });
        let mut typed: Vec<_> = typed.flat_map(|clause| clause.items.clone()).collect();
        typed.order();
        if wording::is_too_much_to_quote(solution, &typed) {
            blocks.push(Block::Heading(tr!(lang, "formatted-texts")));
            let texts = typed.iter().map(|&index| values::legible(&solution[index].text, lang));
            blocks.extend(texts.map(Block::Paragraph));
        }
        Ok(blocks)
    }

    fn handouts(&self, _: Lang) -> Result<Vec<Handout>> {
        let files = self.pair.handouts.iter();
        Ok(files
            .map(|(name, it)| Handout { name: name.clone(), bytes: it.bytes.clone() })
            .collect())
    }

    fn has_sample(&self) -> bool {
        true
    }

    fn walkthrough(&self, _: &[crate::grading::Criterion], lang: Lang) -> Vec<Block> {
        vec![Block::Paragraph(tr!(lang, "formatted-walkthrough"))]
    }

    fn data_note(&self) -> Message {
        msg!("formatted-task-file-note")
    }
}

/// The proofing language for a starter, by the letters of its text.
pub(super) fn language(content: &Content) -> Lang {
    let letters = content.items.iter().flat_map(|item| item.text.chars());
    let (cyrillic, latin): (Vec<_>, Vec<_>) = letters
        .filter(|it| it.is_alphabetic())
        .take(5_000)
        .partition(|it| ('Ѐ'..='ӿ').contains(it));
    if cyrillic.len() >= latin.len() { Lang::Uk } else { Lang::En }
}
