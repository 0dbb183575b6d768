//! Minesweeper in any deck: finding the board, reading its cells, and playing it.

mod entrance;
mod game;
mod grid;
mod legend;
mod look;
mod setting;

use rayon::prelude::*;

pub use game::SlideGame;

use super::board::{Board, Size};
use super::plan::Plan;
use super::{NAME, criteria, promises, words};
use crate::base::i18n::Lang;
use crate::grading::Criterion;
use crate::player::script::Step;
use crate::player::slides::{Deck, Show};
use crate::probing::{Fault, Findings};
use crate::tasks::decks::judge_each_way;
use entrance::{Walk, live_cells};
use grid::{Grid, clickable_shapes};

/// With so many things to click on one slide, it may hold a game that we fail to make out.
const LOOKS_LIKE_A_GAME: usize = 8;

/// The seven criteria, on a pupil's deck.
pub fn judge(show: &Show, board: &Board) -> Findings {
    let grids = grids(show.deck(), board);
    judge_each_way(show, |show| match reach(show, board, &grids) {
        Ok(game) => criteria::judge(board, &game),
        Err(fault) => every_criterion(&fault),
    })
}

/// The game at its start.
pub fn enter(show: Show, board: &Board) -> Result<SlideGame, Box<Fault>> {
    let grids = grids(show.deck(), board);
    reach(show, board, &grids)
}

pub fn looks_like_attempt(deck: &Deck, board: &Board) -> bool {
    let passages = deck.slides.iter().flat_map(|slide| &slide.shapes).flat_map(|s| &s.passages);
    let mut texts = passages.map(|passage| passage.text.as_str());
    texts.any(|text| crate::base::text::mentions(text, &["сапер", "сапёр", "minesweeper"]))
        || deck.slides.iter().any(|slide| Grid::find(slide, board.size, Some(board)).is_some())
}

/// Every layout of one of our decks. Its mines are found by clicking each cell.
pub fn verify(show: &Show, plan: &Plan, lang: Lang) -> Findings {
    judge_each_way(show, |show| {
        let levels = plan.levels.par_iter().map(|&field| {
            let mut walk = Walk::new(show.clone());
            if plan.levels.len() > 1 {
                press(&mut walk, field.caption(lang))?;
            }
            let mut layouts = Vec::new();
            for number in 1..=plan.layouts {
                layouts.push((explore(&walk, field.size)?, walk.clone()));
                if number < plan.layouts {
                    press(&mut walk, tr!(lang, "minesweeper-new-game"))?;
                }
            }
            let boards: Vec<Board> = layouts.iter().map(|((board, _), _)| board.clone()).collect();
            let mut all: Vec<Findings> = (layouts.into_par_iter())
                .map(|((board, grid), walk)| {
                    promises::judge_layout(&board, &SlideGame::new(&board, walk, grid), plan)
                })
                .collect();
            all.push(vec![("new-game".to_owned(), promises::are_new_games(&boards, field))]);
            Ok(promises::merged(all))
        });
        let judged = levels
            .map(|level: Result<_, Box<Fault>>| level.unwrap_or_else(|f| every_criterion(&f)));
        promises::merged(judged.collect::<Vec<_>>())
    })
}

fn press(walk: &mut Walk, caption: String) -> Result<(), Box<Fault>> {
    let Some(point) = walk.show.find(&caption) else {
        let reason = msg!("minesweeper-no-button", caption = caption);
        return Err(Fault::fail(reason).after(walk.steps.clone()));
    };
    walk.click_as(point, Step::Click(caption));
    Ok(())
}

/// The board on the slide on show: a mine is a cell whose click loses the game.
fn explore(walk: &Walk, size: Size) -> Result<(Board, Grid), Box<Fault>> {
    let slide = walk.show.slide().and_then(|slide| walk.show.deck().slides.get(slide));
    let Some((slide, grid)) = slide.and_then(|slide| Some((slide, Grid::find(slide, size, None)?)))
    else {
        return Err(no_board(size).after(walk.steps.clone()));
    };
    let tells_loss =
        |&index: &usize| slide.shapes[index].passages.iter().any(|p| words::is_only_loss(&p.text));
    let messages: Vec<usize> = (0..slide.shapes.len()).filter(tells_loss).collect();
    let board = Board::new(size, |cell| {
        let mut show = walk.show.clone();
        show.click(grid.cell(cell).centre());
        messages.iter().any(|&message| show.see(message).is_some())
    });
    Ok((board, grid))
}

fn grids(deck: &Deck, board: &Board) -> Vec<Option<Grid>> {
    deck.slides.iter().map(|slide| Grid::find(slide, board.size, Some(board))).collect()
}

fn reach(show: Show, board: &Board, grids: &[Option<Grid>]) -> Result<SlideGame, Box<Fault>> {
    let slides = &show.deck().slides;
    let may_be_game = slides
        .iter()
        .any(|slide| slide.has_controls || clickable_shapes(slide).len() >= LOOKS_LIKE_A_GAME);
    let unfound = || match may_be_game {
        true => Fault::review(msg!("minesweeper-board-unclear", size = board.size.to_string())),
        false => no_board(board.size),
    };
    // A solved copy of the board has its digits too, and other boards have as much to click.
    let evidence = grids.iter().flatten().map(|grid| grid.evidence);
    let most_clickable = evidence.clone().map(|found| found.clickable).max().ok_or_else(unfound)?;
    let is_live = |clickable: usize| 10 * clickable >= 8 * most_clickable;
    let live = evidence.filter(|found| is_live(found.clickable));
    let most_digits = live.map(|found| found.digits).max().unwrap_or(0);
    if most_clickable == 0 && (most_digits == 0 || may_be_game) {
        return Err(unfound());
    }
    let grid_of = |show: &Show| {
        let grid = grids.get(show.slide()?)?.as_ref()?;
        (is_live(grid.evidence.clickable) && 10 * grid.evidence.digits >= 9 * most_digits)
            .then_some(grid)
    };
    let readiness = |show: &Show| {
        let grid = grid_of(show)?;
        let live = live_cells(show, grid, board.size);
        // More than a few dead cells may mean a splash screen, or covers still on their way in.
        let is_ready = live >= grid.evidence.clickable
            || (10 * live >= 8 * grid.evidence.clickable && show.busy_for() == 0.0);
        Some((live, is_ready))
    };
    let unreached = || Fault::review(msg!("minesweeper-board-unreached"));
    let walk = Walk::new(show.clone()).towards(readiness).ok_or_else(unreached)?;
    let grid = grid_of(&walk.show).ok_or_else(unreached)?.clone();
    Ok(SlideGame::new(board, walk, grid))
}

fn no_board(size: Size) -> Box<Fault> {
    Fault::fail(msg!("minesweeper-no-board", size = size.to_string())).after(vec![Step::Show(None)])
}

fn every_criterion(fault: &Fault) -> Findings {
    let criteria = Criterion::of_game(NAME).into_iter();
    criteria.map(|criterion| (criterion.id, Err(Box::new(fault.clone())))).collect()
}
