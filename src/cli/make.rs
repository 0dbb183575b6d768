//! `ludoffice make`

use std::path::{Path, PathBuf};

use clap::{ArgMatches, Command};
use rayon::prelude::*;

use super::{Common, Status, terminal};
use crate::base::error::{Error, Result};
use crate::base::files;
use crate::finishing;
use crate::tasks::{self, Format, Maker, Order};

const DEFAULT_FOLDER: &str = "output";

/// Write a game; with no game named, every edition of every game
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  ludoffice make\n  ludoffice make minesweeper --level easy -o mines.pptx"
)]
pub struct Arguments {
    /// The file, whose extension picks the format, or the folder [default: output]
    #[arg(short, long, global = true, value_name = "PATH")]
    output: Option<PathBuf>,
    #[command(subcommand)]
    choice: Option<Choice>,
}

/// The subcommands come from the list of games.
struct Choice {
    maker: &'static Maker,
    options: ArgMatches,
}

struct Job {
    maker: &'static Maker,
    options: ArgMatches,
    format: Format,
    path: PathBuf,
}

pub fn run(Arguments { output, choice }: Arguments, common: &Common) -> Result<Status> {
    let output = output.unwrap_or_else(|| Path::new(DEFAULT_FOLDER).join(""));
    let jobs = match choice {
        Some(choice) => vec![chosen(choice, output)?],
        None => showcase(&output),
    };
    let (seed, lang) = (common.seed(), common.lang());
    let make = |job: &Job| (job.maker.make)(&job.options, Order { format: job.format, seed, lang });
    let made = jobs.par_iter().map(make).collect::<Result<Vec<_>>>()?;
    for (job, made) in jobs.iter().zip(&made).filter(|_| !common.force) {
        ensure_replaceable(&job.path, &made.bytes)?;
    }
    for (job, made) in jobs.iter().zip(&made) {
        made.warnings.iter().for_each(terminal::warning);
        files::write(&job.path, &made.bytes)?;
        if !common.json {
            terminal::print(format!("wrote {}", job.path.display()));
        }
    }
    if common.json {
        let described = jobs.iter().zip(&made).map(|(job, made)| {
            serde_json::json!({"path": job.path.to_string_lossy(), "game": job.maker.name, "warnings": made.warnings})
        });
        terminal::print_json(
            serde_json::json!({"seed": seed.0, "files": described.collect::<Vec<_>>()}),
        );
    }
    Ok(Status::Done)
}

fn default_path(folder: &Path, maker: &Maker, format: Format) -> PathBuf {
    folder.join(format!("{}.{}", maker.name, format.extension()))
}

fn showcase(folder: &Path) -> Vec<Job> {
    let editions =
        tasks::makers().flat_map(|maker| maker.showcase.iter().map(move |&format| (maker, format)));
    let jobs = editions.map(|(maker, format)| Job {
        maker,
        options: maker.command().get_matches_from([maker.name]),
        format,
        path: default_path(folder, maker, format),
    });
    jobs.collect()
}

fn chosen(Choice { maker, options }: Choice, output: PathBuf) -> Result<Job> {
    let default = maker.formats[0];
    if output.is_dir() || output.to_string_lossy().ends_with(std::path::is_separator) {
        return Ok(Job {
            maker,
            options,
            format: default,
            path: default_path(&output, maker, default),
        });
    }
    let Some(extension) = output.extension() else {
        return Ok(Job {
            maker,
            options,
            format: default,
            path: output.with_extension(default.extension()),
        });
    };
    match maker.formats.iter().find(|format| extension.eq_ignore_ascii_case(format.extension())) {
        Some(&format) => Ok(Job { maker, options, format, path: output }),
        None => {
            let known: Vec<_> =
                maker.formats.iter().map(|format| format!(".{}", format.extension())).collect();
            Err(Error::new(format!("{} is not made as .{}", maker.name, extension.display()))
                .hint(format!("end the name with {}", known.join(" or ")))
                .in_file(&output))
        }
    }
}

fn ensure_replaceable(path: &Path, replacement: &[u8]) -> Result<()> {
    if !path.exists() {
        return Ok(());
    }
    let existing = files::read(path)?;
    if existing == replacement || finishing::is_untouched(&existing) {
        return Ok(());
    }
    Err(Error::new("the file was not written by ludoffice, or has been edited since")
        .hint("choose another name with -o, or replace it with --force")
        .in_file(path))
}

impl clap::FromArgMatches for Choice {
    fn from_arg_matches(matches: &ArgMatches) -> std::result::Result<Self, clap::Error> {
        let found = tasks::makers().find_map(|maker| {
            Some(Self { maker, options: matches.subcommand_matches(maker.name)?.clone() })
        });
        found.ok_or_else(|| clap::Error::new(clap::error::ErrorKind::InvalidSubcommand))
    }

    fn update_from_arg_matches(
        &mut self,
        matches: &ArgMatches,
    ) -> std::result::Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|choice| *self = choice)
    }
}

impl clap::Subcommand for Choice {
    fn augment_subcommands(command: Command) -> Command {
        command.subcommands(tasks::makers().map(Maker::command)).subcommand_value_name("GAME")
    }

    fn augment_subcommands_for_update(command: Command) -> Command {
        Self::augment_subcommands(command)
    }

    fn has_subcommand(name: &str) -> bool {
        tasks::makers().any(|maker| maker.name == name)
    }
}
