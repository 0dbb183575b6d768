//! The games' options as arguments of the command line.

use std::path::PathBuf;

use clap::builder::{PossibleValue, PossibleValuesParser};
use clap::parser::ValueSource;
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};

use crate::app::options::{Entered, EnteredOptions};
use crate::base::gathering::Gather;
use crate::base::i18n::{Lang, Message};
use crate::base::sorting::Sortable;
use crate::tasks::{GAMES, GameOption, Maker, OptionKind, OptionValue};

/// The help lists these options of `pack` and `check` first. Games share some of them, so each has
/// a help text that speaks of all. Any other option follows, with its game's own text.
const SHARED: [&str; 6] = ["board", "questions", "ladder", "teams", "puzzle", "level"];

/// The options by which `pack` and `check` give a game its data.
pub struct TaskOptions(pub EnteredOptions);

/// The subcommand of `make`.
pub fn maker_command(maker: &Maker) -> Command {
    let arguments = maker.options.iter().map(|option| {
        let argument = (argument(option, option.help(maker.name)))
            .default_value(option.default)
            .conflicts_with_all(option.excluded_by);
        let argument = option.requires.into_iter().fold(argument, Arg::requires);
        match option.kind {
            OptionKind::Choice(choices) => {
                let described = choices.iter().map(|&choice| {
                    PossibleValue::new(choice)
                        .help(option.choice_help(maker.name, choice).text(Lang::En))
                });
                argument.value_parser(PossibleValuesParser::new(described)).ignore_case(true)
            }
            OptionKind::Number(Some((min, max))) => {
                argument.value_parser(value_parser!(u64).range(min..=max))
            }
            OptionKind::Number(None) => argument.value_parser(value_parser!(u64)),
            _ => argument,
        }
    });
    let examples: String = maker.examples.iter().map(|line| format!("\n  {line}")).collect();
    let plural = if maker.examples.len() > 1 { "s" } else { "" };
    Command::new(maker.name)
        .about(maker.about().text(Lang::En))
        .after_help(format!("Example{plural}:{examples}"))
        .args(arguments)
}

/// What was typed for these options. Their defaults are left to the game.
pub fn entered<'a>(
    declared: impl IntoIterator<Item = &'a GameOption>,
    matches: &ArgMatches,
) -> EnteredOptions {
    let values = declared.into_iter().filter_map(|option| {
        matches.value_source(option.name).filter(|&source| source == ValueSource::CommandLine)?;
        let raw = || matches.get_raw(option.name).into_iter().flatten();
        let text = || raw().map(|value| value.to_string_lossy()).collect();
        let value = match option.kind {
            OptionKind::Flag => Entered::Value(OptionValue::On),
            OptionKind::File | OptionKind::Files(_) => {
                Entered::Paths(raw().map(Into::into).collect())
            }
            OptionKind::Rows { .. } => Entered::PathOrRows(text()),
            _ => Entered::Value(OptionValue::Text(text())),
        };
        Some((option.name, value))
    });
    EnteredOptions(values.gather())
}

fn argument(option: &GameOption, help: Message) -> Arg {
    let argument = Arg::new(option.name).long(option.name).help(help.text(Lang::En));
    let value_name = option.value_name.map_or_else(|| option.name.to_uppercase(), Into::into);
    let path = |argument: Arg| argument.value_name("FILE").value_parser(value_parser!(PathBuf));
    match option.kind {
        OptionKind::Flag => argument.action(ArgAction::SetTrue),
        OptionKind::File => path(argument),
        OptionKind::Files(_) => path(argument).num_args(1..).action(ArgAction::Append),
        OptionKind::Rows { may_start_with_hyphen, .. } => {
            argument.value_name(value_name).allow_hyphen_values(may_start_with_hyphen)
        }
        _ => argument.value_name(value_name),
    }
}

/// Each option once, with the name of the first game that has it.
fn of_all_games() -> Vec<(&'static str, &'static GameOption)> {
    let all = GAMES.iter().flat_map(|game| game.options.iter().map(|option| (game.name, option)));
    let mut all: Vec<_> = all.collect();
    all.order_by_key(|(_, option)| {
        (SHARED.iter().position(|name| *name == option.name).unwrap_or(SHARED.len()), option.name)
    });
    all.dedup_by_key(|(_, option)| option.name);
    all
}

impl clap::Args for TaskOptions {
    fn augment_args(command: Command) -> Command {
        let arguments = of_all_games().into_iter().map(|(game, option)| {
            argument(option, option.help(if SHARED.contains(&option.name) { "task" } else { game }))
        });
        command.next_help_heading("Task data").args(arguments)
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl TaskOptions {
    pub fn of(matches: &ArgMatches) -> Self {
        Self(entered(of_all_games().into_iter().map(|(_, option)| option), matches))
    }
}

impl clap::FromArgMatches for TaskOptions {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        Ok(Self::of(matches))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::of(matches);
        Ok(())
    }
}
