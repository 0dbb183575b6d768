//! Minesweeper: the rules, a deck and a workbook that play it, and the criteria for both.

mod art;
mod board;
mod criteria;
mod deck;
mod generator;
mod make;
mod on_slides;
mod plan;
mod promises;
mod rules;
mod solver;
mod task;
#[cfg(test)]
mod tests;
mod view;
mod words;
mod workbook;

use super::Game;
use crate::base::error::Result;
use crate::finishing::Label;
use crate::ooxml::Package;
use crate::player::slides::Show;
use crate::probing::Findings;
use plan::Plan;

const NAME: &str = "minesweeper";

pub static GAME: Game = Game {
    name: NAME,
    makers: &[make::MAKER],
    options: &[make::BOARD, make::LEVEL.not_with(&["board"]).for_drawing()],
    set: task::set,
    load: task::load,
    verify,
};

fn verify(package: &Package, label: &Label) -> Result<Findings> {
    let plan = Plan::read(label)?;
    if label.edition == workbook::EDITION {
        let play = |player| workbook::verify(player, &plan, label.lang);
        return super::verify::play_workbook(package, label, &play);
    }
    Ok(on_slides::verify(&Show::open(package)?, &plan, label.lang))
}
