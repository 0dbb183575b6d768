//! Turning a teacher's solved file into a task.

use std::path::PathBuf;

use super::rounds::LOADER_OF;
use super::{Observer, pack};
use crate::base::chance::Seed;
use crate::base::error::{Error, Result};
use crate::base::files;
use crate::base::i18n::{Lang, Message};
use crate::classroom::pack::Pack;
use crate::grading::{Round, RoundTask};
use crate::tasks::own;

pub struct Request {
    pub solution: PathBuf,
    /// The folder that gets `participants/` and `jury/`.
    pub output: PathBuf,
    pub seed: Option<Seed>,
    pub lang: Lang,
    pub force: bool,
}

pub struct Learnt {
    pub round: Round,
    pub task_file: PathBuf,
    /// What in the solution no criterion judges.
    pub for_a_person: Vec<Message>,
}

pub fn run(request: &Request, observer: &dyn Observer) -> Result<Learnt> {
    let Request { solution, output, .. } = request;
    let title = solution.file_stem().unwrap_or_default().to_string_lossy();
    let in_file = |error: Error| error.in_file(solution);
    // The same workbook gives the same task, unless another seed is asked for.
    let seed = request.seed.unwrap_or(Seed(1));
    let (task, for_a_person) = own::learn(files::read(solution)?, &title, seed).map_err(in_file)?;
    let mut round = Round::of([], request.lang);
    round.add(RoundTask::new(task).named(&title));
    let built = Pack::build(&round, LOADER_OF, 0, observer).map_err(in_file)?;
    pack::write(built, output, request.force, observer)?;
    Ok(Learnt { round, task_file: pack::task_file(output), for_a_person })
}
