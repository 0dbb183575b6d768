//! Turning a teacher's solved file into a task.

use std::path::{Path, PathBuf};

use encoding_rs::Encoding;

use super::rounds::LOADER_OF;
use super::{Observer, pack};
use crate::base::chance::Seed;
use crate::base::error::Result;
use crate::base::i18n::{Lang, Message};
use crate::classroom::pack::Pack;
use crate::grading::Round;
use crate::input::InputFile;
use crate::tasks::own;

/// Its files are paths, or what was read from them or uploaded.
pub struct Request<File = PathBuf> {
    pub solution: File,
    pub start: Start<File>,
    /// With a jury's page of scenarios, those are the only criteria.
    pub scenarios: Option<File>,
    /// The solution's file name, unless it is given.
    pub title: Option<String>,
    /// The folder that gets `participants/` and `jury/`.
    pub output: PathBuf,
    pub seed: Option<Seed>,
    pub lang: Lang,
    pub force: bool,
}

/// What pupils start from.
pub enum Start<File = PathBuf> {
    /// The solution, less what they are to do.
    Stripped,
    File(File),
    Blank,
}

pub struct Learnt {
    pub round: Round,
    pub task_file: PathBuf,
    /// What was treated as given, left to a person or not counted.
    pub notes: Vec<Message>,
}

/// `encoding` is that of the scenarios, where it must not be detected.
pub fn run(
    request: Request,
    encoding: Option<&'static Encoding>,
    observer: &dyn Observer,
) -> Result<Learnt> {
    let Request { solution, start, scenarios, title, output, seed, lang, force } = request;
    let read = |path: PathBuf| InputFile::read(&path, encoding);
    let start = match start {
        Start::Stripped => Start::Stripped,
        Start::File(path) => Start::File(read(path)?),
        Start::Blank => Start::Blank,
    };
    let (solution, scenarios) = (read(solution)?, scenarios.map(read).transpose()?);
    from_files(Request { solution, start, scenarios, title, output, seed, lang, force }, observer)
}

pub fn from_files(request: Request<InputFile>, observer: &dyn Observer) -> Result<Learnt> {
    let (title, name) = (request.title(), request.solution.name.clone());
    let Request { solution, scenarios, output, lang, .. } = request;
    let start = match request.start {
        Start::Stripped => own::Start::Stripped,
        Start::File(file) => own::Start::Teacher(file),
        Start::Blank => own::Start::Blank,
    };
    // The same files give the same task, unless another seed is asked for.
    let seed = request.seed.unwrap_or(Seed(1));
    let own::Learnt { task, notes } = own::learn(solution, start, scenarios, &title, seed, lang)?;
    let mut round = Round::of([], lang);
    round.add(task);
    let built = Pack::build(&round, LOADER_OF, 0, observer).map_err(|error| error.at(name))?;
    pack::write(built, &output, request.force, observer)?;
    Ok(Learnt { round, task_file: pack::task_file(&output), notes })
}

impl Request<InputFile> {
    pub fn new(solution: InputFile, start: Start<InputFile>, lang: Lang) -> Self {
        let output = PathBuf::new();
        Self {
            solution,
            start,
            scenarios: None,
            title: None,
            output,
            seed: None,
            lang,
            force: false,
        }
    }

    pub fn title(&self) -> String {
        let stem = Path::new(&self.solution.name).file_stem().unwrap_or_default().to_string_lossy();
        self.title.as_deref().filter(|it| !it.trim().is_empty()).unwrap_or(&stem).to_owned()
    }
}
