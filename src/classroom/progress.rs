//! How a long job reports its progress, and learns that it should stop.

use crate::base::error::{Error, Result};
use crate::base::i18n::Message;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Collecting,
    Opening,
    Marking,
    Writing,
    Packing,
}

/// A front end's side of a job. It is called from several threads.
pub trait Observer: Sync {
    /// `steps` is zero where their number is not known.
    fn begin(&self, _stage: Stage, _steps: usize) {}

    fn step(&self) {}

    /// Something worth knowing before the job ends, such as its seed.
    fn note(&self, _note: Message) {}

    /// Once this is true, the job ends with an error and changes nothing on the disk. It is not
    /// asked again after the job has begun to put its files in place.
    fn is_cancelled(&self) -> bool {
        false
    }
}

/// For a job that nobody watches.
pub struct Unobserved;

impl Observer for Unobserved {}

impl Stage {
    pub fn name(self) -> Message {
        match self {
            Stage::Collecting => msg!("stage-collecting"),
            Stage::Opening => msg!("stage-opening"),
            Stage::Marking => msg!("stage-marking"),
            Stage::Writing => msg!("stage-writing"),
            Stage::Packing => msg!("stage-packing"),
        }
    }
}

impl dyn Observer + '_ {
    pub fn stop_if_cancelled(&self) -> Result<()> {
        if self.is_cancelled() { Err(Error::new(msg!("job-cancelled"))) } else { Ok(()) }
    }

    /// Does one step of the stage, unless the job has been cancelled.
    pub fn in_step<T>(&self, work: impl FnOnce() -> Result<T>) -> Result<T> {
        self.stop_if_cancelled()?;
        let done = work();
        self.step();
        done
    }
}
