//! The pack's check of itself, made as `check` will make it: by the task file, on the saved bytes.

use super::ensure_inside;
use crate::base::error::{Error, Result};
use crate::base::files;
use crate::base::i18n::Lang;
use crate::grading::{Handout, LoaderOf, Marks, Points, Round, RoundTask, TASK_FILE};
use crate::ooxml::Package;

/// The round as `check` will see it.
pub fn read_back(task_files: &[Handout], loader_of: LoaderOf) -> Result<Round> {
    let folder = tempfile::tempdir().map_err(|error| Error::io(&std::env::temp_dir(), &error))?;
    for Handout { name, bytes } in task_files {
        ensure_inside(name)?;
        files::write(&folder.path().join(name), bytes)?;
    }
    Round::read(&folder.path().join(TASK_FILE), loader_of)
}

pub fn gets_full_marks(judge: &RoundTask, solution: &[u8]) -> Result<()> {
    let marks = marks(judge, solution)?;
    let lost =
        marks.criteria.iter().find_map(|mark| Some((&mark.id, mark.outcome.as_ref().err()?)));
    lost.map_or(Ok(()), |(id, fault)| {
        Err(refusal(format!("its solution does not pass `{id}`: {}", fault.reason.text(Lang::En))))
    })
}

pub fn scores_nothing(judge: &RoundTask, starter: &[u8]) -> Result<()> {
    let marks = marks(judge, starter)?;
    let earned = marks.criteria.iter().find(|mark| mark.points() > Some(Points::ZERO));
    earned.map_or(Ok(()), |mark| {
        Err(refusal(format!("its untouched starter earns points for `{}`", mark.id)))
    })
}

pub fn is_unplayed(judge: &RoundTask, game: &[u8]) -> Result<()> {
    match judge.task.progress(&Package::open(game)?)? {
        Some(progress) if progress.is_solved || progress.is_tampered || progress.mistakes > 0 => {
            Err(refusal(format!(
                "its untouched game reads as: {}",
                progress.summary.text(Lang::En)
            )))
        }
        _ => Ok(()),
    }
}

fn marks(judge: &RoundTask, bytes: &[u8]) -> Result<Marks> {
    let marks = judge.scheme.mark(&*judge.task, &Package::open(bytes)?);
    marks.error.clone().map_or(Ok(marks), Err)
}

fn refusal(why: String) -> Error {
    Error::new(format!("the pack was not written, because {why}")).hint(
        "mend the task's data or drop that criterion; if you changed neither, this is a fault in \
         ludoffice, so please report it with the command that you ran",
    )
}
