//! Arguments, progress, printing and exit codes. A file for each subcommand, and no logic.

mod app;
mod check;
mod learn;
pub mod library;
mod make;
mod options;
mod pack;
mod play;
mod recalc;
mod terminal;
mod verify;

use std::io::{IsTerminal, stdin, stdout};
use std::process::ExitCode;

use clap::builder::PossibleValue;
use clap::{CommandFactory, Parser, Subcommand};
use encoding_rs::Encoding;

use crate::base::chance::Seed;
use crate::base::error::Result;
use crate::base::i18n::Lang;
use crate::base::workers;

/// Macro-free Excel, Word and PowerPoint games: make them, pack them as tasks, mark pupils' files
#[derive(Parser)]
#[command(version, arg_required_else_help = true)]
#[command(
    after_help = "Examples:\n  ludoffice app\n  ludoffice make sudoku --level hard -o sudoku.xlsx"
)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    common: Common,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Common options")]
struct Common {
    /// The language inside files and reports [default: uk]
    #[arg(long, global = true)]
    lang: Option<Lang>,
    /// The same seed and options give the same bytes [default: a fresh one, printed]
    #[arg(long, global = true, value_name = "N")]
    seed: Option<u64>,
    /// Print one JSON document on standard output
    #[arg(long, global = true)]
    json: bool,
    /// Replace files that ludoffice did not write, or that were edited since
    #[arg(long, global = true)]
    force: bool,
    /// The encoding of the text files that are read, such as windows-1251 or cp866 [default: detected]
    #[arg(long, global = true, value_name = "NAME", value_parser = encoding)]
    encoding: Option<&'static Encoding>,
}

#[derive(Subcommand)]
enum Command {
    App(app::Arguments),
    Make(make::Arguments),
    Verify(verify::Arguments),
    Pack(pack::Arguments),
    Check(check::Arguments),
    Learn(learn::Arguments),
    Play(play::Arguments),
    Recalc(recalc::Arguments),
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(ludoffice completions bash)")]
    Completions {
        shell: clap_complete::Shell,
    },
}

/// How a command ended. Its number is the exit code.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Done = 0,
    FaultFound = 1,
    Unusable = 2,
}

impl Common {
    fn lang(&self) -> Lang {
        self.lang.unwrap_or_default()
    }

    fn seed(&self) -> Option<Seed> {
        self.seed.map(Seed)
    }
}

impl clap::ValueEnum for Lang {
    fn value_variants<'a>() -> &'a [Self] {
        &Lang::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.code()).help(match self {
            Lang::Uk => "Ukrainian",
            Lang::En => "English",
        }))
    }
}

fn encoding(name: &str) -> std::result::Result<&'static Encoding, String> {
    Encoding::for_label_no_replacement(name.as_bytes())
        .ok_or_else(|| tr!(Lang::En, "encoding-unknown"))
}

/// Runs the `ludoffice` command on this process's arguments.
#[doc(hidden)]
pub fn run_command_line() -> ExitCode {
    // The shells of Windows leave `*.xlsx` for the program to expand.
    let mut words: Vec<_> = wild::args_os().collect();
    // A double click gives the program a terminal of its own; a script gives it none.
    if words.len() == 1 && stdin().is_terminal() && stdout().is_terminal() {
        words.push("app".into());
    }
    let arguments = Arguments::parse_from(words);
    // The window waits for requests, and must not keep one of the workers doing that.
    let is_window = matches!(arguments.command, Command::App(_));
    let outcome = if is_window { run(arguments) } else { workers::run(|| run(arguments)) };
    let status = outcome.unwrap_or_else(|error| {
        terminal::error(&error);
        Status::Unusable
    });
    ExitCode::from(status as u8)
}

fn run(Arguments { command, common }: Arguments) -> Result<Status> {
    match command {
        Command::Make(arguments) => make::run(arguments, &common),
        Command::Verify(arguments) => verify::run(arguments, &common),
        Command::App(arguments) => app::run(arguments, &common),
        Command::Pack(arguments) => pack::run(arguments, &common),
        Command::Check(arguments) => check::run(arguments, &common),
        Command::Learn(arguments) => learn::run(arguments, &common),
        Command::Play(arguments) => play::run(arguments, &common),
        Command::Recalc(arguments) => recalc::run(arguments, &common),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "ludoffice", &mut script);
            terminal::print(String::from_utf8_lossy(&script));
            Ok(Status::Done)
        }
    }
}
