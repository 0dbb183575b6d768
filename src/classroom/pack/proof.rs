//! The pack's check of itself, made as `check` will make it: by the task file, on the saved bytes.

use crate::base::error::{Error, Result};
use crate::base::i18n::Message;
use crate::grading::{Attachments, Handout, LoaderOf, Marks, Points, Round, RoundTask, TASK_FILE};
use crate::ooxml::Package;

/// The round as `check` will see it.
pub fn read_back(task_files: &[Handout], loader_of: LoaderOf) -> Result<Round> {
    let files = Attachments::of(task_files.to_vec());
    Round::read(&files.get(TASK_FILE)?, files, loader_of)
}

pub fn gets_full_marks(judge: &RoundTask, solution: &[u8]) -> Result<()> {
    let marks = marks(judge, solution)?;
    let lost = marks
        .criteria
        .iter()
        .filter(|mark| !judge.scheme.is_manual(&mark.id))
        .find_map(|mark| Some((&mark.id, mark.outcome.as_ref().err()?)));
    lost.map_or(Ok(()), |(id, fault)| {
        Err(refusal(msg!("pack-solution-fails", id = id, reason = fault.reason.clone())))
    })
}

pub fn scores_nothing(judge: &RoundTask, starter: &[u8]) -> Result<()> {
    let marks = marks(judge, starter)?;
    let earned = marks.criteria.iter().find(|mark| mark.points() > Some(Points::ZERO));
    earned.map_or(Ok(()), |mark| Err(refusal(msg!("pack-starter-scores", id = &mark.id))))
}

pub fn is_unplayed(judge: &RoundTask, game: &[u8]) -> Result<()> {
    match judge.task.progress(&Package::open(game)?)? {
        Some(progress) if progress.is_solved || progress.is_tampered || progress.mistakes > 0 => {
            Err(refusal(msg!("pack-game-played", summary = progress.summary)))
        }
        _ => Ok(()),
    }
}

fn marks(judge: &RoundTask, bytes: &[u8]) -> Result<Marks> {
    let marks = judge.scheme.mark(&*judge.task, &Package::open(bytes)?);
    marks.error.clone().map_or(Ok(marks), Err)
}

fn refusal(why: Message) -> Error {
    Error::new(msg!("pack-refused", why = why)).hint(msg!("pack-refused-hint"))
}
