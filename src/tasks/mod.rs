//! A folder for each game, and one for teachers' own tasks.

mod game;
mod options;
mod verify;

mod fifteen;
mod football;
mod millionaire;
mod minesweeper;
mod sudoku;

pub mod own;

pub use game::{Format, Game, Given, Made, Maker, Order, Purpose};
pub use options::{GameOption, OptionKind, OptionValue, Options};
pub use verify::verify;

use crate::base::error::{Error, Result};

/// Every kind of task. A new game is one folder and one line here.
pub static GAMES: &[&Game] = &[
    &sudoku::GAME,
    &fifteen::GAME,
    &minesweeper::GAME,
    &millionaire::GAME,
    &football::GAME,
    &own::WORKBOOK,
    &own::DOCUMENT,
    &own::DECK,
];

pub fn game(name: &str) -> Result<&'static Game> {
    GAMES.iter().copied().find(|game| game.name == name).ok_or_else(|| {
        let names: Vec<_> =
            GAMES.iter().filter(|game| !game.makers.is_empty()).map(|game| game.name).collect();
        Error::new(msg!("game-unknown", name = name))
            .hint(msg!("game-unknown-hint", names = names.join(", ")))
    })
}

pub fn makers() -> impl Iterator<Item = &'static Maker> {
    GAMES.iter().flat_map(|game| game.makers)
}
