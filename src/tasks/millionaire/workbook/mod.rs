//! The workbook edition: the whole bank on a very hidden sheet, and a game number that picks from it.
//!
//! The player's moves stand in one block beside the ladder, a row for each question, so that one
//! press of Delete starts a new game.

mod page;
mod store;
mod verify;
mod workings;

use rust_xlsxwriter::ProtectionOptions;

use super::NAME;
use super::bank::Bank;
use super::keyless::Keyless;
use super::rules::{LEVELS, Ladder, PER_LEVEL, Question, RUNGS};
use crate::base::address::{Cell, Range};
use crate::base::error::Result;
use crate::base::i18n::Lang;
use crate::finishing::{Draft, Label};
use crate::ooxml::workbook::write::{enable_iteration, into_package, new_workbook};
pub use verify::{progress, verify};

pub const EDITION: &str = "workbook";
const LAST_GAME: usize = 9_999;

/// The first row in sight. The workings lie in hidden rows above it, because Excel sweeps cells
/// that remember, and those that depend on them, in reading order.
const TOP: u32 = 19;
const GAME_NUMBER: Cell = Cell::new(TOP, 9);
/// The first question is in the top row, so that Enter moves on to the next.
const MOVES: Range = Range::sized(Cell::new(TOP + 3, 9), RUNGS as u32, 4);

/// The columns of [`MOVES`].
#[derive(Clone, Copy)]
enum Input {
    Answer,
    FiftyFifty,
    Audience,
    Friend,
}

impl Input {
    const ALL: [Input; 4] = [Input::Answer, Input::FiftyFifty, Input::Audience, Input::Friend];

    fn on(self, rung: usize) -> Cell {
        MOVES.first.plus(rung as u32, self as u32)
    }
}

/// The questions by level, as the hidden sheet holds them.
pub struct Stock {
    questions: Vec<Question>,
    ladder: Ladder,
    is_model_written: bool,
}

impl Stock {
    pub fn new(bank: &Bank, ladder: Ladder) -> Self {
        let questions = bank.questions().cloned().collect();
        Self { questions, ladder, is_model_written: bank.is_model_written }
    }

    /// Where a level's questions start, and how many there are.
    fn level(&self, level: usize) -> (usize, usize) {
        let start = |level| self.questions.partition_point(|question| question.level < level);
        (start(level), start(level + 1) - start(level))
    }

    fn is_enough(&self) -> bool {
        self.questions.is_sorted_by_key(|question| question.level)
            && (0..LEVELS).all(|level| self.level(level).1 >= PER_LEVEL)
    }

    /// Each game takes the next five of each level, so none repeats until the level runs out.
    /// Every new round of a level then starts a little further on, and groups them differently.
    fn pick(&self, game: usize, rung: usize) -> &Question {
        let level = rung / PER_LEVEL;
        let ((start, count), taken) = (self.level(level), PER_LEVEL * (game - 1));
        &self.questions[start + (taken + (level + 1) * (taken / count) + rung % PER_LEVEL) % count]
    }
}

pub fn draft(stock: &Stock, lang: Lang) -> Result<Draft> {
    let mut workbook = new_workbook(&tr!(lang, "millionaire-title"))?;
    let sheet = workbook.add_worksheet();
    page::write(sheet, stock, lang)?;
    workings::write(sheet, stock, lang)?;
    sheet.protect_with_options(&ProtectionOptions::default());
    store::write(workbook.add_worksheet(), stock, lang)?;
    let mut package = into_package(workbook)?;
    enable_iteration(&mut package)?;
    let label = Label::new(NAME, EDITION, lang).with_data(Keyless::of([].iter(), &stock.ladder));
    Ok(Draft { package, label })
}
