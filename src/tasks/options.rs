//! A game's options, declared as data. A front end draws them as flags or as a form, and hands
//! back the values.

use std::collections::BTreeMap;

use crate::base::error::{Error, Result};
use crate::base::i18n::Message;
use crate::input::InputFile;

/// Its wording is in the messages `OWNER-option-NAME` and `OWNER-option-NAME-label`, where the
/// owner is a maker or a game. Each choice has the same two, with its own name after the option's.
#[derive(Debug, Clone, Copy)]
pub struct GameOption {
    pub name: &'static str,
    pub kind: OptionKind,
    /// What stands for the value in a help text, where that is not the option's name.
    pub value_name: Option<&'static str>,
    pub default: Option<&'static str>,
    /// The options beside which this one has no meaning.
    pub excluded_by: &'static [&'static str],
    pub requires: Option<&'static str>,
    /// Whether it only says how to draw a task's data, and so has no effect on marking.
    pub is_for_drawing: bool,
}

#[derive(Debug, Clone, Copy)]
pub enum OptionKind {
    Flag,
    Choice(&'static [&'static str]),
    /// A whole number. Without bounds, the game checks it against its other options.
    Number(Option<(u64, u64)>),
    Text,
    File,
    /// Several files. A folder stands for those in it that have these extensions.
    Files(&'static [&'static str]),
    /// A board: a file, or its rows as text.
    Rows {
        /// Whether a text that names no file is rows, rather than a mistyped path.
        is_rows: fn(&str) -> bool,
        may_start_with_hyphen: bool,
    },
}

#[derive(Debug, Clone)]
pub enum OptionValue {
    /// A flag that is set.
    On,
    /// A choice, a number, a text or rows.
    Text(String),
    Files(Vec<InputFile>),
}

/// The values of a game's options, by name.
#[derive(Debug, Clone, Default)]
pub struct Options(pub BTreeMap<&'static str, OptionValue>);

impl GameOption {
    pub const fn new(name: &'static str, kind: OptionKind) -> Self {
        Self {
            name,
            kind,
            value_name: None,
            default: None,
            excluded_by: &[],
            requires: None,
            is_for_drawing: false,
        }
    }

    pub const fn shown_as(self, value_name: &'static str) -> Self {
        Self { value_name: Some(value_name), ..self }
    }

    pub const fn by_default(self, value: &'static str) -> Self {
        Self { default: Some(value), ..self }
    }

    pub const fn not_with(self, others: &'static [&'static str]) -> Self {
        Self { excluded_by: others, ..self }
    }

    pub const fn only_with(self, other: &'static str) -> Self {
        Self { requires: Some(other), ..self }
    }

    pub const fn for_drawing(self) -> Self {
        Self { is_for_drawing: true, ..self }
    }

    pub fn help(&self, owner: &str) -> Message {
        Message::new(format!("{owner}-option-{}", self.name))
    }

    pub fn choice_help(&self, owner: &str, choice: &str) -> Message {
        Message::new(format!("{owner}-option-{}-{choice}", self.name))
    }

    /// A word or two, for a form.
    pub fn label(&self, owner: &str) -> Message {
        Message::new(format!("{owner}-option-{}-label", self.name))
    }

    pub fn choice_label(&self, owner: &str, choice: &str) -> Message {
        Message::new(format!("{owner}-option-{}-{choice}-label", self.name))
    }

    /// Why a value cannot stand for this option, if it cannot.
    fn refusal(&self, value: &OptionValue) -> Option<Message> {
        match (self.kind, value) {
            (OptionKind::Choice(choices), OptionValue::Text(text)) => {
                let is_known = choices.iter().any(|choice| choice.eq_ignore_ascii_case(text));
                (!is_known).then(|| msg!("option-no-choice", choices = choices.join(", ")))
            }
            (OptionKind::Number(bounds), OptionValue::Text(text)) => {
                match (text.trim().parse::<u64>(), bounds) {
                    (Ok(number), Some((min, max))) if (min..=max).contains(&number) => None,
                    (_, Some((min, max))) => {
                        Some(msg!("option-out-of-range", min = min, max = max))
                    }
                    (number, None) => number.is_err().then(|| msg!("option-no-number")),
                }
            }
            (OptionKind::Flag, OptionValue::On)
            | (OptionKind::Text | OptionKind::Rows { .. }, OptionValue::Text(_))
            | (OptionKind::Files(_), OptionValue::Files(_)) => None,
            (OptionKind::File | OptionKind::Rows { .. }, OptionValue::Files(files))
                if files.len() == 1 =>
            {
                None
            }
            _ => Some(msg!("option-wrong-kind")),
        }
    }
}

impl OptionKind {
    /// Rows of any symbols. A row may end in `.xxx`, which is no file's extension.
    pub const BOARD: Self = Self::Rows {
        is_rows: |text| {
            !text.rsplit_once('.').is_some_and(|(_, extension)| {
                (2..=4).contains(&extension.len())
                    && extension.chars().all(|letter| letter.is_ascii_alphabetic())
                    && !extension.chars().all(|letter| letter.eq_ignore_ascii_case(&'x'))
            })
        },
        may_start_with_hyphen: false,
    };
}

impl Options {
    /// Refuses what the declarations rule out, and adds their defaults.
    pub fn checked(mut self, declared: &[GameOption]) -> Result<Self> {
        for option in declared {
            let Some(value) = self.0.get(option.name) else { continue };
            let rival = option.excluded_by.iter().find(|other| self.has(other));
            let lacking = option.requires.filter(|other| !self.has(other));
            let refusal = (option.refusal(value))
                .or_else(|| rival.map(|other| msg!("option-excluded", other = *other)))
                .or_else(|| lacking.map(|other| msg!("option-requires", other = other)));
            if let Some(refusal) = refusal {
                return Err(Error::new(refusal).at(format!("--{}", option.name)));
            }
        }
        for option in declared {
            if let Some(default) = option.default {
                self.0.entry(option.name).or_insert_with(|| OptionValue::Text(default.into()));
            }
        }
        Ok(self)
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.contains_key(name)
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        match self.0.get(name)? {
            OptionValue::Text(text) => Some(text),
            _ => None,
        }
    }

    pub fn number(&self, name: &str) -> Option<usize> {
        let number: u64 = self.text(name)?.trim().parse().ok()?;
        Some(number.try_into().unwrap_or(usize::MAX))
    }

    pub fn files(&self, name: &str) -> &[InputFile] {
        match self.0.get(name) {
            Some(OptionValue::Files(files)) => files,
            _ => &[],
        }
    }

    /// Parses the text of the option's file, naming the file in an error.
    pub fn parse_file<T>(&self, name: &str, parse: fn(&str) -> Result<T>) -> Option<Result<T>> {
        let file = self.files(name).first()?;
        Some(file.text().and_then(|text| parse(&text).map_err(|error| error.at(&file.name))))
    }

    /// Parses a board from its file, or from rows with `/` or line breaks between them.
    pub fn parse_rows<T>(&self, name: &str, parse: fn(&str) -> Result<T>) -> Option<Result<T>> {
        self.parse_file(name, parse).or_else(|| {
            let rows = self.text(name)?.replace("\r\n", "\n").replace('/', "\n");
            Some(parse(&rows).map_err(|error| error.at(format!("--{name}"))))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::i18n::Lang;
    use crate::tasks::{GAMES, makers};

    #[test]
    fn every_option_and_choice_is_worded_in_both_languages() {
        let mut wording: Vec<_> = makers().map(|maker| maker.about()).collect();
        let of_makers = makers().map(|maker| (maker.name, maker.options));
        for (owner, options) in of_makers.chain(GAMES.iter().map(|game| (game.name, game.options)))
        {
            for option in options {
                wording.extend([option.help(owner), option.label(owner)]);
                if let OptionKind::Choice(choices) = option.kind {
                    wording.extend(choices.iter().map(|choice| option.choice_help(owner, choice)));
                    wording.extend(choices.iter().map(|choice| option.choice_label(owner, choice)));
                }
            }
        }
        for message in wording {
            assert_ne!(message.text(Lang::Uk), message.text(Lang::En));
        }
    }

    #[test]
    fn values_from_a_form_are_checked_against_the_declarations() {
        let declared = [
            GameOption::new("level", OptionKind::Choice(&["easy"])).not_with(&["count"]),
            GameOption::new("count", OptionKind::Number(Some((1, 9)))).by_default("3"),
            GameOption::new("size", OptionKind::Text).only_with("count"),
            GameOption::new("teams", OptionKind::File),
        ];
        let checked = |given: &[(&'static str, &str)]| {
            let values = given.iter().map(|&(name, text)| (name, OptionValue::Text(text.into())));
            Options(values.collect()).checked(&declared).map_err(|error| error.to_string())
        };
        assert_eq!(checked(&[("level", "Easy")]).unwrap().number("count"), Some(3));
        for (given, wanted) in [
            (&[("level", "hard")][..], "--level: choose one of: easy"),
            (&[("level", "easy"), ("count", "2")], "--level: it cannot be used with --count"),
            (&[("count", "10")], "--count: give a whole number from 1 to 9"),
            (&[("size", "9x9")], "--size: it needs --count"),
            (&[("teams", "teams.csv")], "--teams: it takes another kind of value"),
        ] {
            assert_eq!(checked(given).unwrap_err(), wanted);
        }
    }
}
