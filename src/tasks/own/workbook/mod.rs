//! Teachers' own spreadsheet tasks, learnt from a solved workbook.
//!
//! [`propose`] reads a [`Plan`] out of the solution: its inputs and its criteria. [`trials`] draws
//! values for the inputs, and [`judge`] types them into the solution and into a pupil's workbook
//! and compares what the two show.

mod boundaries;
mod judge;
mod kit;
mod plan;
mod propose;
mod starter;
mod survey;
mod trials;

#[cfg(test)]
mod tests;

use std::sync::{Arc, OnceLock};

use crate::base::chance::Seed;
use crate::base::error::{Error, Result};
use crate::base::i18n::{Lang, Message};
use crate::finishing::{Draft, Label, soundness};
use crate::grading::{Criterion, Task, TaskData};
use crate::input::InputFile;
use crate::ooxml::{Kind, Package};
use crate::player::sheet::SheetPlayer;
use crate::probing::{Findings, Verdict};
use crate::tasks::{Game, Given};
use plan::Plan;
use trials::{Entries, Trial};

const NAME: &str = "workbook";
const SOLUTION_FILE: &str = "teacher.xlsx";

pub static GAME: Game = Game { name: NAME, makers: &[], options: &[], set, load, verify };

/// A solved workbook and what is asked about it. Every pupil's variant shares one.
struct Lesson {
    bytes: Vec<u8>,
    package: Package,
    solution: SheetPlayer,
    plan: Plan,
    trials: OnceLock<Vec<Trial>>,
}

struct Learned {
    lesson: Arc<Lesson>,
    /// One pupil's input data, in place of the teacher's. Marking types over it.
    own_data: Entries,
}

/// The task that a solved workbook sets, and what in it is left for a person to mark.
pub fn learn(bytes: Vec<u8>, title: &str, seed: Seed) -> Result<(Arc<dyn Task>, Vec<Message>)> {
    let (package, solution) = open(&bytes)?;
    if let Some(fault) = soundness::faults(&package)?.first() {
        return Err(Error::new(msg!("learn-unsound", fault = fault.clone()))
            .hint(msg!("learn-unsound-hint")));
    }
    let plan = propose::plan(&solution, title, seed)?;
    let mut lesson = Lesson { bytes, package, solution, plan, trials: OnceLock::new() };
    lesson.keep_fair_criteria()?;
    let notes = lesson.left_to_a_person();
    Ok((Arc::new(Learned { lesson: Arc::new(lesson), own_data: Entries::new() }), notes))
}

fn open(bytes: &[u8]) -> Result<(Package, SheetPlayer)> {
    let package = Package::open(bytes)?;
    let mut solution = judge::open(&package)?;
    solution.lift_total_limit();
    if !package.macro_parts()?.is_empty()
        || package.text(crate::ooxml::package::CONTENT_TYPES)?.contains("macroEnabled")
    {
        return Err(Error::new(msg!("learn-macros")).hint(msg!("learn-macros-hint")));
    }
    Ok((package, solution))
}

fn set(_: &Given) -> Result<Arc<dyn Task>> {
    Err(Error::new(msg!("learn-needs-task-file")).hint(msg!("learn-needs-task-file-hint")))
}

fn load(data: &TaskData) -> Result<Arc<dyn Task>> {
    let file = data.attachments.get(&data.required::<String>("solution")?);
    let InputFile { name, bytes, .. } = file.map_err(|error| data.place("solution", error))?;
    let (package, solution) =
        open(&bytes).map_err(|error| data.place("solution", error.at(name)))?;
    let plan = Plan::read(data, &solution)?;
    let lesson = Lesson { bytes, package, solution, plan, trials: OnceLock::new() };
    Ok(Arc::new(Learned { lesson: Arc::new(lesson), own_data: Entries::new() }))
}

/// A teacher's workbook has no rules of ours to keep, so soundness is all there is to prove.
fn verify(_: &Package, _: &Label) -> Result<Findings> {
    Ok(Findings::new())
}

impl Lesson {
    fn trials(&self) -> &[Trial] {
        self.trials.get_or_init(|| trials::draw(&self.solution, &self.plan))
    }

    /// With its results stored anew, as a pack will hold it.
    fn judge_as_written(&self, package: Package) -> Result<Findings> {
        let bytes =
            Draft { package, label: Label::new(NAME, "solution", Lang::default()) }.finish()?;
        judge::judge(self, &Package::open(&bytes)?)
    }

    /// Drops what cannot tell the solution from its starter, such as a rule that never fires.
    fn keep_fair_criteria(&mut self) -> Result<()> {
        loop {
            let starter = starter::strip(&self.package, &self.solution, &self.plan)?;
            let (solved, blank) =
                (self.judge_as_written(self.package.clone())?, self.judge_as_written(starter)?);
            let mut is_fair = solved.iter().zip(&blank).map(|((_, solved), (_, blank))| {
                solved.is_ok() && blank.as_ref().is_err_and(|fault| fault.verdict == Verdict::Fail)
            });
            self.plan.checks.retain(|_| is_fair.next() == Some(true));
            match self.plan.checks.len() {
                0 => return Err(propose::nothing_to_mark()),
                kept if kept == solved.len() => return Ok(()),
                // What is dropped stays in the starter, which may now earn another point.
                _ => {}
            }
        }
    }
}

impl Task for Learned {
    fn game(&self) -> &'static str {
        NAME
    }

    fn title(&self) -> Message {
        Message::verbatim(&self.lesson.plan.title)
    }

    fn kind(&self) -> Kind {
        Kind::Workbook
    }

    fn criteria(&self) -> Vec<Criterion> {
        self.lesson.plan.checks.iter().map(|check| kit::criterion(&self.lesson, check)).collect()
    }

    fn recognises(&self, work: &Package) -> bool {
        judge::open(work).is_ok_and(|player| judge::keeps_the_layout(&self.lesson, &player))
    }

    fn judge(&self, work: &Package) -> Result<Findings> {
        judge::judge(&self.lesson, work)
    }

    fn data(&self) -> toml::Table {
        self.lesson.plan.to_table(SOLUTION_FILE, &self.lesson.solution)
    }

    fn data_note(&self) -> Message {
        msg!("learn-task-file-note")
    }

    fn variant(&self, seed: Seed) -> Result<Arc<dyn Task>> {
        let own_data = trials::for_a_pupil(&self.lesson.solution, &self.lesson.plan, seed);
        Ok(Arc::new(Self { lesson: self.lesson.clone(), own_data }))
    }

    fn variant_data(&self) -> toml::Table {
        plan::entries_to_table(&self.own_data, &self.lesson.solution)
    }

    fn load_variant(&self, data: &TaskData) -> Option<Result<Arc<dyn Task>>> {
        let read = plan::read_entries(data, &self.lesson.solution);
        Some(read.map(|own_data| {
            Arc::new(Self { lesson: self.lesson.clone(), own_data }) as Arc<dyn Task>
        }))
    }
}
