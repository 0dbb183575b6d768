//! The table of functions behind which every game stands.

use std::path::PathBuf;
use std::sync::Arc;

use crate::base::chance::Seed;
use crate::base::error::{Error, Result};
use crate::base::i18n::Lang;
use crate::finishing::{Draft, Label};
use crate::grading::{Task, TaskData};
use crate::ooxml::Package;
use crate::probing::Findings;

pub struct Game {
    pub name: &'static str,
    /// The subcommands that it adds to `make`.
    pub makers: &'static [Maker],
    /// Sets the task from the command line.
    pub set: fn(&Given) -> Result<Arc<dyn Task>>,
    /// Sets the task again from what [`Task::data`] wrote, or a teacher edited.
    pub load: fn(&TaskData) -> Result<Arc<dyn Task>>,
    /// Plays a file of ours: the task's criteria, then what the edition promises besides.
    /// Those further checks are worth no points.
    pub verify: fn(&Package, &Label) -> Result<Findings>,
}

/// What the command line gives to a task. A game ignores what is not its own.
#[derive(Debug, Clone)]
pub struct Given {
    pub purpose: Purpose,
    pub seed: Seed,
    pub lang: Lang,
    pub options: TaskOptions,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// Data that is not given is drawn from the seed.
    Pack,
    /// Data that the criteria need must be given.
    Check,
}

#[derive(Debug, Clone, Default, clap::Args)]
#[command(next_help_heading = "Task data")]
pub struct TaskOptions {
    /// Minesweeper's board or Fifteen's layout: a file, or the rows with / between them
    #[arg(long)]
    pub board: Option<String>,
    /// First Million's question files
    #[arg(long, value_name = "FILE", num_args = 1..)]
    pub questions: Vec<PathBuf>,
    /// First Million's fifteen prizes
    #[arg(long, value_name = "N,N,...")]
    pub ladder: Option<String>,
    /// The football teams and their ratings
    #[arg(long, value_name = "FILE")]
    pub teams: Option<PathBuf>,
    /// Sudoku's puzzle: a file, or the rows with / between them
    #[arg(long)]
    pub puzzle: Option<String>,
    /// The level of Sudoku or Minesweeper
    #[arg(long)]
    pub level: Option<String>,
}

pub struct Maker {
    pub name: &'static str,
    /// The first is the default.
    pub formats: &'static [Format],
    /// The formats that `make` alone writes.
    pub showcase: &'static [Format],
    /// Adds the description and options: `clap::Args::augment_args`.
    pub options: fn(clap::Command) -> clap::Command,
    pub make: fn(&clap::ArgMatches, Order) -> Result<Made>,
}

#[derive(Debug, Clone, Copy)]
pub struct Order {
    pub format: Format,
    pub seed: Seed,
    pub lang: Lang,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Xlsx,
    Pptx,
    Docx,
    Txt,
}

#[derive(Debug, Clone)]
pub struct Made {
    pub bytes: Vec<u8>,
    pub warnings: Vec<String>,
}

impl Maker {
    pub fn command(&self) -> clap::Command {
        (self.options)(clap::Command::new(self.name))
    }

    /// Reads a maker's options out of what `make` was given.
    pub fn read<T: clap::FromArgMatches>(matches: &clap::ArgMatches) -> Result<T> {
        T::from_arg_matches(matches).map_err(|error| Error::new(error.to_string()))
    }
}

impl Format {
    pub fn extension(self) -> &'static str {
        match self {
            Format::Xlsx => "xlsx",
            Format::Pptx => "pptx",
            Format::Docx => "docx",
            Format::Txt => "txt",
        }
    }
}

impl Made {
    pub fn finishing(draft: Draft, warnings: Vec<String>) -> Result<Self> {
        Ok(Self { bytes: draft.finish()?, warnings })
    }
}
