//! The Fifteen puzzle, as a Word document driven by fields.

mod rules;

// The document that we write.
mod kit;
mod machine;
mod page;
mod workings;

// The marking of anybody's document.
mod arrows;
mod board;
mod controls;
mod criteria;
mod moves;
mod promises;
mod recorded;

#[cfg(test)]
mod tests;

use std::sync::Arc;

use super::{Format, Game, GameOption, Given, Made, Maker, OptionKind, Options, Order, Purpose};
use crate::base::chance::Seed;
use crate::base::error::Result;
use crate::base::text::mentions;
use crate::grading::{Criterion, Progress, Task, TaskData};

use crate::ooxml::{Kind, Package};
use crate::player::fields::FieldPlayer;
use crate::probing::{Findings, Outcome};
use board::Board;
use rules::{Layout, MAX_SHUFFLE};

const NAME: &str = "fifteen";
const DEFAULT_SHUFFLE: u8 = 24;
/// Shorter shuffles are too few for every pupil of a class to get another.
const MIN_VARIANT_SHUFFLE: u8 = 16;

pub static GAME: Game = Game {
    name: NAME,
    makers: &[Maker {
        name: NAME,
        formats: &[Format::Docx],
        showcase: &[Format::Docx],
        options: &[
            BOARD,
            GameOption::new("shuffle", OptionKind::Number(Some((1, MAX_SHUFFLE as u64))))
                .shown_as("MOVES")
                .by_default("24")
                .not_with(&["board"]),
        ],
        examples: &[
            "ludoffice make fifteen --shuffle 10",
            "ludoffice make fifteen --board 1234/5X67/89FB/CDAE",
        ],
        make,
    }],
    options: &[BOARD],
    set,
    load,
    verify: promises::verify,
};

const BOARD: GameOption = GameOption::new("board", OptionKind::BOARD);

fn make(options: &Options, order: Order) -> Result<Made> {
    let shuffle = options.number("shuffle").and_then(|moves| moves.try_into().ok());
    let drawn = || Ok(Layout::shuffled(shuffle.unwrap_or(DEFAULT_SHUFFLE), order.seed));
    let layout = options.parse_rows("board", str::parse).unwrap_or_else(drawn)?;
    let warning = (!layout.is_solvable())
        .then(|| msg!("fifteen-make-unsolvable", layout = layout.to_string()));
    Made::finishing(page::game(layout, order.lang)?, warning.into_iter().collect())
}

fn set(given: &Given) -> Result<Arc<dyn Task>> {
    let layout = match (given.options.parse_rows("board", str::parse), given.purpose) {
        (Some(layout), _) => layout?,
        (None, Purpose::Pack) => Layout::shuffled(DEFAULT_SHUFFLE, given.seed),
        (None, Purpose::Check) => Layout::EXAMPLE,
    };
    Ok(Arc::new(Fifteen { layout }))
}

fn load(data: &TaskData) -> Result<Arc<dyn Task>> {
    data.allow_only(&["board"])?;
    let layout = data.optional::<String>("board")?.map_or(Ok(Layout::EXAMPLE), |text| text.parse());
    Ok(Arc::new(Fifteen { layout: layout.map_err(|error| data.place("board", error))? }))
}

struct Fifteen {
    layout: Layout,
}

impl Task for Fifteen {
    fn game(&self) -> &'static str {
        NAME
    }

    fn kind(&self) -> Kind {
        Kind::Document
    }

    fn allows_macros(&self) -> bool {
        true
    }

    fn criteria(&self) -> Vec<Criterion> {
        Criterion::of_game(NAME)
    }

    fn recognises(&self, work: &Package) -> bool {
        FieldPlayer::open(work).is_ok_and(|player| {
            !board::squares(&player).is_empty() || mentions(&player.page_text(), &[NAME, "п'ятнаш"])
        })
    }

    fn judge(&self, work: &Package) -> Result<Findings> {
        criteria::judge(work, self.layout, None)
    }

    fn judge_macros(&self, work: &Package) -> Outcome {
        recorded::gate(work)
    }

    fn progress(&self, saved: &Package) -> Result<Option<Progress>> {
        let player = FieldPlayer::open(saved)?;
        let blocks = criteria::boards(&player);
        let mut layouts = blocks.iter().map(|block| Board::read(block, &player).layout());
        let (Some(board), Some(set_up)) = (layouts.next(), layouts.next()) else { return Ok(None) };
        let is_tampered = set_up != Some(self.layout);
        let is_solved = board == Some(Layout::SOLVED) && !is_tampered;
        let summary = match board {
            _ if is_tampered => msg!("fifteen-progress-retyped"),
            Some(Layout::SOLVED) => msg!("fifteen-progress-solved"),
            Some(board) => msg!("fifteen-progress", count = board.tiles_at_home()),
            None => msg!("fifteen-progress-broken"),
        };
        Ok(Some(Progress { is_solved, mistakes: 0, is_tampered, summary }))
    }

    fn data(&self) -> toml::Table {
        toml::Table::from_iter([("board".to_owned(), self.layout.to_string().into())])
    }

    fn variant(&self, seed: Seed) -> Result<Arc<dyn Task>> {
        let distance = u8::try_from(self.layout.distance()).unwrap_or(MAX_SHUFFLE);
        Ok(Arc::new(Self { layout: Layout::shuffled(distance.max(MIN_VARIANT_SHUFFLE), seed) }))
    }
}
