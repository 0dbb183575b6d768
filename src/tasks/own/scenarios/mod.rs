//! Criteria that a jury writes as scenarios: its solution and a pupil's file are played through the
//! same steps, and must agree.
//!
//! [`page`] and [`script`] read what the jury wrote, [`play`] plays it on a pair of [`sides`], and
//! [`sheet`], [`deck`] and [`document`] are that pair for each kind of file.

mod aspects;
mod captions;
mod controls;
mod deck;
mod document;
mod figures;
mod judging;
mod layout;
mod page;
mod play;
mod script;
mod sheet;
mod sides;
#[cfg(test)]
mod tests;

use std::sync::{Arc, OnceLock};

use toml::Table;

use super::{Example, Lesson, Proposal, Proposed, Subject, plain_criterion};
use crate::base::error::{Error, Result};
use crate::base::i18n::{Lang, Message};
use crate::grading::{Block, Criterion, Handout, Points, TaskData, Wording};
use crate::ooxml::Package;
use crate::probing::Outcome;
use judging::Solution;
use page::Page;
use play::Scenario;
use script::Script;

const KIND: &str = "scenario";
/// The key of the task's data, and that of a criterion.
pub const STORY: &str = "story";
pub const SCRIPT: &str = "script";

/// Plays every scenario of a jury's page, and proposes each as a criterion with its points.
pub fn propose(example: &Example, text: &str) -> Result<(Proposal, Vec<Points>)> {
    let (page, starter) = (Page::read(text)?, starter_of(example)?);
    let solution = Solution::open(&example.solution, starter, example.lang)?;
    let mut proposal = Proposal::default();
    for section in &page.sections {
        let mut definition = None;
        if !section.is_manual {
            let text: String = section.script.iter().map(|(_, line)| format!("{line}\n")).collect();
            let script = Script::read(section.script.iter().copied(), example.seed.derive(&text))?;
            prove(&script, &solution, starter).map_err(|error| {
                if error.is_placed() {
                    error
                } else {
                    error.at(section.title).at_line(section.line)
                }
            })?;
            definition = Some(Table::from_iter([
                ("kind".into(), KIND.into()),
                (SCRIPT.into(), text.into()),
            ]));
        }
        let words = section.requirement.join(" ");
        let requirement = Message::verbatim(if words.is_empty() { section.title } else { &words });
        let title = Message::verbatim(section.title);
        proposal.criteria.push(Proposed { title, requirement, definition, is_incidental: false });
    }
    if !page.story.is_empty() {
        proposal.settings.insert(STORY.into(), (page.story.join("\n") + "\n").into());
    }
    Ok((proposal, page.sections.iter().map(|section| section.points).collect()))
}

fn prove(script: &Script, solution: &Solution, starter: &Package) -> Result<()> {
    let scenario = Scenario::rehearse(script, &*solution.beside_itself()?)?;
    if solution.depends_on_chance(&scenario) {
        return Err(Error::new(msg!("scenario-chance")).hint(msg!("scenario-chance-hint")));
    }
    if solution.judge(&[&scenario], starter)?.iter().all(Outcome::is_ok) {
        return Err(Error::new(msg!("scenario-in-starter")).hint(msg!("scenario-in-starter-hint")));
    }
    Ok(())
}

fn starter_of(example: &Example) -> Result<&Package> {
    example.starter.as_ref().ok_or_else(|| msg!("scenario-no-starter").into())
}

fn is_scenario(entry: &TaskData) -> bool {
    entry.table.get("kind").and_then(|kind| kind.as_str()) == Some(KIND)
}

/// The subject's own lesson where the task has no scenario and no story.
pub fn load(
    subject: &Subject,
    example: &Example,
    data: &TaskData,
    entries: &[TaskData],
) -> Result<Arc<dyn Lesson>> {
    if !entries.iter().any(is_scenario) && !data.table.contains_key(STORY) {
        return (subject.load)(example, data, entries);
    }
    let mut written = Vec::new();
    for (index, entry) in entries.iter().enumerate().filter(|(_, entry)| is_scenario(entry)) {
        let (text, wording) = (entry.required::<String>(SCRIPT)?, Wording::read(entry)?);
        let script = Script::read((1..).zip(text.lines()), example.seed.derive(&text));
        let script = script.map_err(|error| entry.place(SCRIPT, error.at(SCRIPT)))?;
        written.push(Written { index, title: wording.title.unwrap_or(wording.id), script, text });
    }
    let ordinary: Vec<_> = entries.iter().filter(|entry| !is_scenario(entry)).cloned().collect();
    let ordinary = (!ordinary.is_empty()).then(|| (subject.load)(example, data, &ordinary));
    Ok(Arc::new(Played {
        files: [example.solution.clone(), starter_of(example)?.clone()],
        lang: example.lang,
        story: data.optional(STORY)?.unwrap_or_default(),
        written,
        ordinary: ordinary.transpose()?,
        rehearsed: OnceLock::new(),
    }))
}

struct Written {
    /// Its place among all the criteria.
    index: usize,
    title: String,
    script: Script,
    text: String,
}

struct Played {
    /// The solution and the starter.
    files: [Package; 2],
    lang: Lang,
    story: String,
    written: Vec<Written>,
    /// The criteria of other kinds, in their own order.
    ordinary: Option<Arc<dyn Lesson>>,
    rehearsed: OnceLock<Result<(Solution, Vec<Scenario>)>>,
}

impl Played {
    fn rehearsed(&self) -> Result<&(Solution, Vec<Scenario>)> {
        let rehearse = || {
            let solution = Solution::open(&self.files[0], &self.files[1], self.lang)?;
            let scenarios = self.written.iter().map(|it| {
                let scenario = Scenario::rehearse(&it.script, &*solution.beside_itself()?);
                scenario.map_err(|error| error.at(&it.title))
            });
            let scenarios = scenarios.collect::<Result<_>>()?;
            Ok((solution, scenarios))
        };
        self.rehearsed.get_or_init(rehearse).as_ref().map_err(Clone::clone)
    }

    fn is_scenario(&self, index: usize) -> bool {
        self.written.iter().any(|it| it.index == index)
    }

    fn others(&self, criteria: &[Criterion]) -> Vec<Criterion> {
        let others = criteria.iter().enumerate().filter(|(index, _)| !self.is_scenario(*index));
        others.map(|(_, criterion)| criterion.clone()).collect()
    }
}

impl Lesson for Played {
    fn judge(&self, work: &Package) -> Result<Vec<Outcome>> {
        let (solution, scenarios) = self.rehearsed()?;
        let mut outcomes = self.ordinary.as_ref().map_or(Ok(Vec::new()), |it| it.judge(work))?;
        let played = solution.judge(&scenarios.iter().collect::<Vec<_>>(), work)?;
        self.written
            .iter()
            .zip(played)
            .for_each(|(it, outcome)| outcomes.insert(it.index, outcome));
        Ok(outcomes)
    }

    /// By the words that the starter gave.
    fn recognises(&self, work: &Package) -> bool {
        let shares_words = || judging::shares_words(&self.files[1], work);
        self.ordinary.as_ref().map_or_else(shares_words, |it| it.recognises(work))
    }

    fn is_homework(&self) -> bool {
        self.ordinary.is_some()
    }

    fn starter(&self) -> Result<Package> {
        Ok(self.files[1].clone())
    }

    fn solution(&self) -> Result<Package> {
        Ok(self.files[0].clone())
    }

    fn criterion(&self, index: usize, written: &Wording) -> Criterion {
        let own = (0..index).filter(|earlier| !self.is_scenario(*earlier)).count();
        let ordinary = self.ordinary.as_ref().filter(|_| !self.is_scenario(index));
        ordinary.map_or_else(|| plain_criterion(written), |it| it.criterion(own, written))
    }

    fn statement(&self, lang: Lang) -> Result<Vec<Block>> {
        let (solution, scenarios) = self.rehearsed()?;
        let mut blocks = figures::story(&self.story);
        if let Some(ordinary) = self.ordinary.as_ref().filter(|_| blocks.is_empty()) {
            blocks = ordinary.statement(lang)?;
        }
        let mut shown = Vec::new();
        for (it, scenario) in self.written.iter().zip(scenarios) {
            shown.extend(figures::of(scenario, &it.title, &*solution.beside_itself()?, lang)?);
        }
        blocks.push(Block::Paragraph(tr!(lang, "scenario-statement")));
        blocks.extend((!shown.is_empty()).then(|| Block::Heading(tr!(lang, "scenario-examples"))));
        Ok([blocks, shown].concat())
    }

    fn handouts(&self, lang: Lang) -> Result<Vec<Handout>> {
        self.ordinary.as_ref().map_or(Ok(Vec::new()), |it| it.handouts(lang))
    }

    fn walkthrough(&self, criteria: &[Criterion], lang: Lang) -> Vec<Block> {
        let scripts = self.written.iter().flat_map(|it| {
            [Block::Paragraph(it.title.clone()), Block::Code(it.text.trim_end().to_owned())]
        });
        let others =
            self.ordinary.iter().flat_map(|it| it.walkthrough(&self.others(criteria), lang));
        [Block::Paragraph(tr!(lang, "scenario-walkthrough"))]
            .into_iter()
            .chain(scripts)
            .chain(others)
            .collect()
    }

    fn key(&self, criteria: &[Criterion], lang: Lang) -> Vec<Block> {
        self.ordinary.iter().flat_map(|it| it.key(&self.others(criteria), lang)).collect()
    }

    fn data_note(&self) -> Message {
        msg!("scenario-task-file-note")
    }
}
