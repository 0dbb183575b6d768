//! Minesweeper in any deck: finding the board, reading its cells, and playing it.

mod game;
mod layout;
mod legend;

pub use game::SlideGame;

use super::board::{Board, Size};
use super::plan::Plan;
use super::{NAME, criteria, promises, words};
use crate::base::i18n::Lang;
use crate::base::text::mentions;
use crate::base::workers;
use crate::grading::Criterion;
use crate::player::Player;
use crate::player::script::Step;
use crate::player::slides::{Show, Slide};
use crate::probing::slides::{Grid, judge_each_way, nearest_ready};
use crate::probing::{Fault, Findings, Outcome, merged};

/// With so many things to click on one slide, it may hold a game that we fail to make out.
const MIN_GAME_SHAPES: usize = 8;

/// The seven criteria, on a pupil's deck.
pub fn judge(show: &Show, board: &Board) -> Findings {
    let grids = grids(show, board);
    judge_each_way(show, |show| match reach(show, board, &grids) {
        Ok(game) => criteria::judge(board, &game),
        Err(fault) => every_criterion(&fault),
    })
}

/// The game at its start.
pub fn enter(show: Show, board: &Board) -> Result<SlideGame, Box<Fault>> {
    let grids = grids(&show, board);
    reach(show, board, &grids)
}

pub fn looks_like_attempt(show: &Show, board: &Board) -> bool {
    show.written_texts().any(|text| mentions(&text, &["сапер", "сапёр", "minesweeper"]))
        || show.slides().iter().any(|slide| find_grid(slide, board).is_some())
}

/// Every layout of one of our decks. Its mines are found by clicking each cell.
pub fn verify(show: &Show, plan: &Plan, lang: Lang) -> Findings {
    judge_each_way(show, |show| {
        let levels = workers::map(&plan.levels, |&field| {
            let mut show = show.fork();
            if plan.levels.len() > 1 {
                press(&mut show, field.caption(lang))?;
            }
            let mut layouts = Vec::new();
            for number in 1..=plan.layouts {
                layouts.push((explore(&show, field.size)?, show.clone()));
                if number < plan.layouts {
                    press(&mut show, tr!(lang, "minesweeper-new-game"))?;
                }
            }
            let boards: Vec<Board> = layouts.iter().map(|((board, _), _)| board.clone()).collect();
            let mut all: Vec<Findings> = workers::map(layouts, |((board, grid), show)| {
                promises::judge_layout(&board, &SlideGame::new(&board, show, grid), plan)
            });
            all.push(vec![("new-game".to_owned(), promises::are_new_games(&boards, field))]);
            Ok(merged(all))
        });
        let judged = levels
            .into_iter()
            .map(|level: Result<_, Box<Fault>>| level.unwrap_or_else(|f| every_criterion(&f)));
        merged(judged.collect::<Vec<_>>())
    })
}

fn press(show: &mut Show, caption: String) -> Outcome {
    if show.click_label(&caption).is_some() {
        return Ok(());
    }
    Err(Fault::fail(msg!("minesweeper-no-button", caption = caption)).after(show.steps()))
}

/// The board on the slide on show: a mine is a cell whose click loses the game.
fn explore(start: &Show, size: Size) -> Result<(Board, Grid), Box<Fault>> {
    let found = start.drawn_slide().and_then(|slide| Some((slide, Grid::find(slide, size, &[])?)));
    let (slide, grid) = found.ok_or_else(|| no_board(size).after(start.steps()))?;
    let tells_loss =
        |&index: &usize| slide.shapes[index].passages.iter().any(|p| words::is_only_loss(&p.text));
    let messages: Vec<usize> = (0..slide.shapes.len()).filter(tells_loss).collect();
    let board = Board::new(size, |cell| {
        let mut show = start.fork();
        show.click(grid.cell(cell).centre());
        messages.iter().any(|&message| show.see(message).is_some())
    });
    Ok((board, grid))
}

fn find_grid(slide: &Slide, board: &Board) -> Option<Grid> {
    let digits = board.cells().map(|cell| (!board.is_mine(cell)).then(|| board.count(cell)));
    Grid::find(slide, board.size, &digits.collect::<Vec<_>>())
}

fn grids(show: &Show, board: &Board) -> Vec<Option<Grid>> {
    show.slides().iter().map(|slide| find_grid(slide, board)).collect()
}

fn reach(show: Show, board: &Board, grids: &[Option<Grid>]) -> Result<SlideGame, Box<Fault>> {
    let slides = show.slides();
    let may_be_game = slides
        .iter()
        .any(|slide| slide.has_controls || slide.clickable_shapes().len() >= MIN_GAME_SHAPES);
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
    // With no digit and nothing to click, only a tile on every cell makes a board.
    let is_tiled = |(slide, grid): (&Slide, &Option<Grid>)| {
        grid.as_ref().is_some_and(|grid| grid.is_tiled_on(slide))
    };
    let is_blank = most_digits == 0 && !slides.iter().zip(grids).any(is_tiled);
    if most_clickable == 0 && (is_blank || may_be_game) {
        return Err(unfound());
    }
    let grid_of = |show: &Show| {
        let grid = grids.get(show.slide()?)?.as_ref()?;
        (is_live(grid.evidence.clickable) && 10 * grid.evidence.digits >= 9 * most_digits)
            .then_some(grid)
    };
    let readiness = |show: &Show| {
        let grid = grid_of(show)?;
        let live = grid.live_cells(show);
        // More than a few dead cells may mean a splash screen, or covers still on their way in.
        let is_ready = live >= grid.evidence.clickable
            || (10 * live >= 8 * grid.evidence.clickable && show.busy_for() == 0.0);
        Some((live, is_ready))
    };
    let unreached = || Fault::review(msg!("minesweeper-board-unreached"));
    let show = nearest_ready(&show, readiness).ok_or_else(unreached)?;
    let grid = grid_of(&show).ok_or_else(unreached)?.clone();
    Ok(SlideGame::new(board, show, grid))
}

fn no_board(size: Size) -> Box<Fault> {
    Fault::fail(msg!("minesweeper-no-board", size = size.to_string())).after(vec![Step::Show(None)])
}

fn every_criterion(fault: &Fault) -> Findings {
    let criteria = Criterion::of_game(NAME).into_iter();
    criteria.map(|criterion| (criterion.id, Err(Box::new(fault.clone())))).collect()
}
