//! Turning a teacher's solved file into a task.

use std::path::PathBuf;

use super::rounds::LOADER_OF;
use super::{Observer, pack};
use crate::base::chance::Seed;
use crate::base::error::Result;
use crate::base::i18n::{Lang, Message};
use crate::classroom::pack::Pack;
use crate::grading::Round;
use crate::input::InputFile;
use crate::tasks::own;

pub struct Request {
    pub solution: PathBuf,
    pub start: Start,
    /// The solution's file name, unless it is given.
    pub title: Option<String>,
    /// The folder that gets `participants/` and `jury/`.
    pub output: PathBuf,
    pub seed: Option<Seed>,
    pub lang: Lang,
    pub force: bool,
}

/// What pupils start from.
pub enum Start {
    /// The solution, less what they are to do.
    Stripped,
    File(PathBuf),
    Blank,
}

pub struct Learnt {
    pub round: Round,
    pub task_file: PathBuf,
    /// What was treated as given, left to a person or not counted.
    pub notes: Vec<Message>,
}

pub fn run(request: &Request, observer: &dyn Observer) -> Result<Learnt> {
    let Request { solution, output, lang, .. } = request;
    let file_name = solution.file_stem().unwrap_or_default().to_string_lossy();
    let title = request.title.as_deref().filter(|it| !it.trim().is_empty()).unwrap_or(&file_name);
    let start = match &request.start {
        Start::Stripped => own::Start::Stripped,
        Start::File(path) => own::Start::Teacher(InputFile::read(path, None)?),
        Start::Blank => own::Start::Blank,
    };
    // The same files give the same task, unless another seed is asked for.
    let seed = request.seed.unwrap_or(Seed(1));
    let own::Learnt { task, notes } =
        own::learn(InputFile::read(solution, None)?, start, title, seed, *lang)?;
    let mut round = Round::of([], *lang);
    round.add(task);
    let built =
        Pack::build(&round, LOADER_OF, 0, observer).map_err(|error| error.in_file(solution))?;
    pack::write(built, output, request.force, observer)?;
    Ok(Learnt { round, task_file: pack::task_file(output), notes })
}
