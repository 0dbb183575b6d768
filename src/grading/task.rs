//! The one interface through which every task is packed and marked.

use std::sync::Arc;

use super::{Picture, Points, TaskData};
use crate::base::chance::Seed;
use crate::base::error::Result;
use crate::base::i18n::{Lang, Message};
use crate::base::templates;
use crate::finishing::Draft;
use crate::ooxml::{Kind, Package};
use crate::player::script::Step;
use crate::probing::{Findings, Outcome};

/// A game together with its data: this board, these questions.
pub trait Task: Kit + Send + Sync {
    /// The game's name in commands, labels and task files.
    fn game(&self) -> &'static str;

    fn title(&self) -> Message {
        Message::new(format!("{}-title", self.game()))
    }

    /// The kind of file that pupils hand in.
    fn kind(&self) -> Kind;

    /// The kind of [`Kit::playable`], which pupils hand in where the round is one of play.
    fn playable_kind(&self) -> Kind {
        self.kind()
    }

    /// Whether a teacher marks it, and not a jury.
    fn is_homework(&self) -> bool {
        false
    }

    fn allows_macros(&self) -> bool {
        false
    }

    /// Where macros are allowed: whether this work's are of the kind that the task allows.
    fn judge_macros(&self, _work: &Package) -> Outcome {
        Ok(())
    }

    /// In the order of the statement, with their default points.
    fn criteria(&self) -> Vec<Criterion>;

    /// Whether a file of the right kind looks like an attempt at this task, for sorting out a round.
    fn recognises(&self, work: &Package) -> bool;

    /// Plays the file. An error means that it could not be read at all.
    fn judge(&self, work: &Package) -> Result<Findings>;

    /// How far a pupil got in a saved copy of [`Kit::playable`], where the file keeps that.
    fn progress(&self, _saved: &Package) -> Result<Option<Progress>> {
        Ok(None)
    }

    /// Everything from which the game can load this very task again, with no seed involved.
    fn data(&self) -> toml::Table;

    /// The comment above that data in a task file.
    fn data_note(&self) -> Message {
        msg!("task-file-data")
    }

    /// What a manifest keeps for a variant. A task that keeps less than all its data also
    /// implements [`Task::load_variant`], and its variants then follow edits to the task file.
    fn variant_data(&self) -> toml::Table {
        self.data()
    }

    fn load_variant(&self, _data: &TaskData) -> Option<Result<Arc<dyn Task>>> {
        None
    }

    /// The same task on other data of equal difficulty.
    fn variant(&self, seed: Seed) -> Result<Arc<dyn Task>>;
}

/// What a pack holds for one task.
pub trait Kit {
    /// The story, the rules and their illustrations. The pack adds the numbered requirements,
    /// the points, the rule on macros and what to submit.
    fn statement(&self, lang: Lang) -> Result<Vec<Block>>;

    /// Scores 0 untouched, and gives away no workings.
    fn starter(&self, lang: Lang) -> Result<Draft>;

    /// The data that participants need besides the statement.
    fn handouts(&self, _lang: Lang) -> Result<Vec<Handout>> {
        Ok(Vec::new())
    }

    /// Scores full marks.
    fn solution(&self, lang: Lang) -> Result<Draft>;

    /// Whether participants get a PDF of the solution, as the sample to match.
    fn has_sample(&self) -> bool {
        false
    }

    /// What brings the solution to the state in which a failure's steps begin.
    fn clean_start(&self, _lang: Lang) -> Vec<Step> {
        Vec::new()
    }

    /// Files that [`Task::data`] names, to be kept beside the task file.
    fn attachments(&self) -> Vec<Handout> {
        Vec::new()
    }

    /// How the solution works, for the jury.
    fn walkthrough(&self, lang: Lang) -> Result<Vec<Block>>;

    /// The answers for this task's data, short enough to list for every pupil.
    fn key(&self, lang: Lang) -> Result<Vec<Block>>;

    /// Which macros may be used, if only some may.
    fn macro_rule(&self) -> Option<Message> {
        None
    }

    /// The finished files that anybody can make with this program, and so hand in as their own.
    /// A part of one will do, if it shows the whole design.
    fn editions(&self, _lang: Lang) -> Result<Vec<Draft>> {
        Ok(Vec::new())
    }

    /// The finished game, for pupils to play.
    fn playable(&self, lang: Lang) -> Result<Draft> {
        self.solution(lang)
    }
}

#[derive(Debug, Clone, serde::Serialize, serde::Deserialize)]
pub struct Criterion {
    pub id: String,
    /// A few words, for a column's heading.
    pub title: Message,
    /// The sentence that the statement numbers.
    pub requirement: Message,
    pub points: Points,
}

impl Criterion {
    /// A game's criteria as `templates/points/GAME.toml` lists them. Their wording is in the
    /// messages `GAME-ID-title` and `GAME-ID-requirement`.
    pub fn of_game(game: &str) -> Vec<Self> {
        let source = templates::text(&format!("points/{game}.toml")).unwrap_or_default();
        let table: toml::Table = source.parse().unwrap_or_default();
        let criteria = table.into_iter().map(|(id, points)| Self {
            title: Message::new(format!("{game}-{id}-title")),
            requirement: Message::new(format!("{game}-{id}-requirement")),
            points: points.try_into().unwrap_or_default(),
            id,
        });
        criteria.collect()
    }
}

/// A piece of a printed paper.
#[derive(Debug, Clone)]
pub enum Block {
    Heading(String),
    Paragraph(String),
    Bullets(Vec<String>),
    /// A formula or a field, set in a fixed-width face.
    Code(String),
    /// The first row is the header.
    Table(Vec<Vec<String>>),
    /// Boards side by side, each with its caption.
    Figures(Vec<(Picture, String)>),
}

#[derive(Debug, Clone)]
pub struct Handout {
    pub name: String,
    pub bytes: Vec<u8>,
}

#[derive(Debug, Clone, serde::Serialize, serde::Deserialize)]
pub struct Progress {
    pub is_solved: bool,
    pub mistakes: usize,
    /// Whether what the pupil was given has been changed.
    pub is_tampered: bool,
    pub summary: Message,
}

#[cfg(test)]
mod tests {
    use super::*;

    /// [`Criterion::of_game`] would read a malformed file as a game with no criteria.
    #[test]
    fn every_file_of_default_points_is_well_formed() {
        assert!(templates::texts_in("points").count() > 0);
        for source in templates::texts_in("points") {
            let points: std::collections::BTreeMap<String, Points> =
                toml::from_str(source).unwrap();
            assert!(!points.is_empty());
        }
    }
}
