//! `ludoffice make`

use std::path::{Path, PathBuf};

use clap::{ArgMatches, Command};

use super::options::{entered, maker_command};
use super::{Common, Status, terminal};
use crate::app::make::{self, Request};
use crate::app::options::EnteredOptions;
use crate::base::error::Result;
use crate::base::i18n::Lang;
use crate::tasks::{self, Maker};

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
    options: EnteredOptions,
}

pub fn run(Arguments { output, choice }: Arguments, common: &Common) -> Result<Status> {
    let request = Request {
        game: choice.map(|Choice { maker, options }| (maker, options)),
        output: output.unwrap_or_else(|| Path::new(DEFAULT_FOLDER).join("")),
        seed: common.seed(),
        lang: common.lang(),
        encoding: common.encoding,
        force: common.force,
    };
    let written = make::run(request, &terminal::Progress::new())?;
    for file in &written.files {
        file.warnings.iter().for_each(terminal::warning);
        if !common.json {
            terminal::print(format!("wrote {}", file.path.display()));
        }
    }
    if common.json {
        let described = written.files.iter().map(|file| {
            let warnings: Vec<_> = file.warnings.iter().map(|it| it.text(Lang::En)).collect();
            serde_json::json!({"path": file.path.to_string_lossy(), "game": file.game, "warnings": warnings})
        });
        terminal::print_json(
            serde_json::json!({"seed": written.seed.0, "files": described.collect::<Vec<_>>()}),
        );
    }
    Ok(Status::Done)
}

impl clap::FromArgMatches for Choice {
    fn from_arg_matches(matches: &ArgMatches) -> std::result::Result<Self, clap::Error> {
        let found = tasks::makers().find_map(|maker| {
            Some(Self {
                maker,
                options: entered(maker.options, matches.subcommand_matches(maker.name)?),
            })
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
        command.subcommands(tasks::makers().map(maker_command)).subcommand_value_name("GAME")
    }

    fn augment_subcommands_for_update(command: Command) -> Command {
        Self::augment_subcommands(command)
    }

    fn has_subcommand(name: &str) -> bool {
        tasks::makers().any(|maker| maker.name == name)
    }
}
