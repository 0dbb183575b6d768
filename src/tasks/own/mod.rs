//! Teachers' own tasks. A task is the difference between a starter and a solution.
//!
//! Each kind of file is a [`Subject`], which proposes criteria and judges them. The rest is written
//! once: [`learning`] names the criteria and proves them fair, and [`task`] keeps the task file.

mod deck;
mod document;
mod formatted;
mod learning;
mod scenarios;
mod task;
mod tidy;
mod workbook;

pub use deck::GAME as DECK;
pub use document::GAME as DOCUMENT;
pub use learning::{Learnt, Start, learn};
pub use workbook::GAME as WORKBOOK;

use std::sync::Arc;

use toml::Table;

use crate::base::chance::Seed;
use crate::base::error::Result;
use crate::base::i18n::{Lang, Message};
use crate::grading::{Block, Criterion, Handout, Points, TaskData, Wording};
use crate::ooxml::{Kind, Package};
use crate::probing::Outcome;

/// The first subject of a solution's kind is the one that learns it.
static SUBJECTS: &[&Subject] = &[&workbook::SUBJECT, &document::SUBJECT, &deck::SUBJECT];

/// What one kind of file brings to a teacher's task.
struct Subject {
    /// The `game` of its task files.
    name: &'static str,
    kind: Kind,
    /// The solution without what pupils are to do.
    strip: fn(&Package) -> Result<Package>,
    /// The file that work from nothing starts with.
    blank: fn(Lang) -> Result<Package>,
    propose: fn(&Example) -> Result<Proposal>,
    /// Reads what `propose` wrote or a teacher edited: the task's data, and its criteria's entries.
    load: Load,
    /// The keys of the data, and of a criterion, besides those that every subject has.
    keys: [&'static [&'static str]; 2],
}

type Load = fn(&Example, &TaskData, &[TaskData]) -> Result<Arc<dyn Lesson>>;

/// What a task is learnt from.
struct Example {
    solution: Package,
    /// Only a task file of format 1 may name none.
    starter: Option<Package>,
    /// Where the starter came from. It is known only while the task is learnt.
    origin: Origin,
    seed: Seed,
    lang: Lang,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Origin {
    Teacher,
    Stripped,
    Blank,
}

#[derive(Default)]
struct Proposal {
    /// The subject's own keys of the task's data.
    settings: Table,
    criteria: Vec<Proposed>,
    /// What the teacher should know, such as what was treated as given.
    notes: Vec<Message>,
}

struct Proposed {
    title: Message,
    requirement: Message,
    /// Its `kind` and the subject's own keys. `None` is a criterion for a person.
    definition: Option<Table>,
    /// A difference that the teacher probably did not mean, such as a column's width. It is written
    /// to the task file, but counts only where nothing else differs.
    is_incidental: bool,
}

/// A subject's criteria, loaded and ready to judge. They are known by their order in the task file.
trait Lesson: Send + Sync {
    /// One outcome for each criterion. An error means that the work could not be read.
    fn judge(&self, work: &Package) -> Result<Vec<Outcome>>;

    fn recognises(&self, work: &Package) -> bool;

    /// Whether its statement speaks of a teacher, and not of a jury.
    fn is_homework(&self) -> bool {
        true
    }

    fn starter(&self) -> Result<Package>;

    fn solution(&self) -> Result<Package>;

    /// A criterion as the statement gives it, with its default points.
    fn criterion(&self, _index: usize, written: &Wording) -> Criterion {
        plain_criterion(written)
    }

    /// What stands above the numbered requirements.
    fn statement(&self, lang: Lang) -> Result<Vec<Block>>;

    fn handouts(&self, _lang: Lang) -> Result<Vec<Handout>> {
        Ok(Vec::new())
    }

    fn has_sample(&self) -> bool {
        false
    }

    fn walkthrough(&self, _criteria: &[Criterion], _lang: Lang) -> Vec<Block> {
        Vec::new()
    }

    fn key(&self, _criteria: &[Criterion], _lang: Lang) -> Vec<Block> {
        Vec::new()
    }

    /// The comment above the task's data, which says what can be changed.
    fn data_note(&self) -> Message;

    /// One pupil's own data, for the manifest. Empty where everybody gets the same files.
    fn draw_variant(&self, _seed: Seed) -> Table {
        Table::new()
    }

    /// The same lesson on the data that [`Lesson::draw_variant`] gave.
    fn with_variant(&self, _data: &TaskData) -> Option<Result<Arc<dyn Lesson>>> {
        None
    }
}

/// In the task file's own words, for one point.
fn plain_criterion(written: &Wording) -> Criterion {
    let title = Message::verbatim(written.title.as_ref().unwrap_or(&written.id));
    let requirement = written.requirement.as_ref().map_or(title.clone(), Message::verbatim);
    Criterion { id: written.id.clone(), title, requirement, points: Points::whole(1) }
}
