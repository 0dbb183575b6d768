//! The table of functions behind which every game stands.

use std::sync::Arc;

use super::{GameOption, Options};
use crate::base::chance::Seed;
use crate::base::error::Result;
use crate::base::i18n::{Lang, Message};
use crate::finishing::{Draft, Label};
use crate::grading::{Task, TaskData};
use crate::ooxml::Package;
use crate::probing::Findings;

pub struct Game {
    pub name: &'static str,
    /// What `make` can write of it.
    pub makers: &'static [Maker],
    /// The options that give the task its data in `pack` and `check`.
    pub options: &'static [GameOption],
    /// Sets the task from those options.
    pub set: fn(&Given) -> Result<Arc<dyn Task>>,
    /// Sets the task again from what [`Task::data`] wrote, or a teacher edited.
    pub load: fn(&TaskData) -> Result<Arc<dyn Task>>,
    /// Plays a file of ours: the task's criteria, then what the edition promises besides.
    /// Those further checks are worth no points.
    pub verify: fn(&Package, &Label) -> Result<Findings>,
}

/// What a task is set from.
#[derive(Debug, Clone)]
pub struct Given {
    pub purpose: Purpose,
    pub seed: Seed,
    pub lang: Lang,
    pub options: Options,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// Data that is not given is drawn from the seed.
    Pack,
    /// Data that the criteria need must be given.
    Check,
}

/// One kind of file that `make` writes. The message `NAME-maker` names it, and `NAME-about`
/// describes it.
pub struct Maker {
    pub name: &'static str,
    /// The first is the default.
    pub formats: &'static [Format],
    /// The formats that `make` alone writes.
    pub showcase: &'static [Format],
    pub options: &'static [GameOption],
    /// Commands for the help.
    pub examples: &'static [&'static str],
    /// Is handed options that have been checked, with their defaults.
    pub make: fn(&Options, Order) -> Result<Made>,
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
    pub warnings: Vec<Message>,
}

impl Maker {
    pub fn title(&self) -> Message {
        Message::new(format!("{}-maker", self.name))
    }

    /// Whether this is a name that the window gives its files: the title, perhaps with a number.
    pub fn has_made(&self, file_name: &str) -> bool {
        Lang::ALL.into_iter().any(|lang| {
            let rest = file_name.strip_prefix(&self.title().text(lang));
            rest.is_some_and(|rest| rest.starts_with('.') || rest.starts_with(" ("))
        })
    }

    pub fn about(&self) -> Message {
        Message::new(format!("{}-about", self.name))
    }

    pub fn file_name(&self, format: Format) -> String {
        format!("{}.{}", self.name, format.extension())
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
    pub fn finishing(draft: Draft, warnings: Vec<Message>) -> Result<Self> {
        Ok(Self { bytes: draft.finish()?, warnings })
    }
}

#[cfg(test)]
mod tests {
    use crate::base::i18n::Lang;
    use crate::base::text::has_word;
    use crate::grading::{Criterion, Points};
    use crate::tasks::GAMES;

    /// A template that does not parse, or a value that is no number, would give no points.
    #[test]
    fn every_game_has_its_points_and_their_wording() {
        for game in GAMES.iter().filter(|game| !game.makers.is_empty()) {
            let criteria = Criterion::of_game(game.name);
            assert!(!criteria.is_empty(), "templates/points/{}.toml", game.name);
            for Criterion { id, title, requirement, points, .. } in criteria {
                assert!(points > Points::ZERO, "{}: {id}", game.name);
                // A title such as "50:50" is the same in both.
                let worded =
                    [title, requirement].into_iter().filter(|it| has_word(&it.text(Lang::En)));
                for wording in worded {
                    assert_ne!(wording.text(Lang::Uk), wording.text(Lang::En));
                }
            }
        }
    }
}
