//! What our editions promise beyond the olympiad's task. `verify` holds them to it.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::board::Board;
use super::generator::Minefield;
use super::plan::Plan;
use super::rules::{Face, Position};
use super::view::{FullGame, picture};
use super::{criteria, solver};
use crate::base::chance::Seed;
use crate::base::i18n::Message;
use crate::probing::{Fault, Findings, Outcome};

const WHOLE_GAMES: u64 = 2;
const PAUSE: u32 = 75;

/// The criteria and the promises, for one layout.
pub fn judge_layout<G: FullGame>(board: &Board, game: &G, plan: &Plan) -> Findings {
    let mut findings = criteria::judge(board, game);
    let promises = [
        ("marks", marks(Match::new(board, game))),
        (
            "win",
            (0..WHOLE_GAMES).try_for_each(|seed| wins(Match::new(board, game), Seed(seed), plan)),
        ),
        ("game-over", stops_after_a_loss(Match::new(board, game))),
        ("no-guessing", needs_no_guess(board, game, plan)),
        ("timer", keeps_time(board, game.clone(), plan)),
    ];
    findings.extend(promises.map(|(id, outcome)| (id.to_owned(), outcome)));
    findings
}

/// What is stored for a layout, where the game that plays it has been judged already: every
/// flood and a few lone digits, and the starting cell.
pub fn judge_data<G: FullGame>(board: &Board, game: &G, plan: &Plan) -> Findings {
    let mut play = Match::new(board, game);
    let lone = spread::<G>(board.cells().filter(|&cell| board.is_lone(cell)));
    let mut moves = board.cells().filter(|&cell| board.is_zero(cell)).chain(lone);
    let floods =
        moves.try_for_each(
            |cell| if play.rules.faces[cell].is_open() { Ok(()) } else { play.open(cell) },
        );
    vec![
        ("flood".to_owned(), floods),
        ("no-guessing".to_owned(), needs_no_guess(board, game, plan)),
    ]
}

/// As many of the cells as are tried, from all over the board.
fn spread<G: FullGame>(cells: impl Iterator<Item = usize> + Clone) -> impl Iterator<Item = usize> {
    let stride = cells.clone().count().div_ceil(G::TRIED_CELLS).max(1);
    cells.step_by(stride)
}

/// Each of a level's layouts is of its size, with its mines, and unlike the one before.
pub fn are_new_games(boards: &[Board], field: Minefield) -> Outcome {
    if let Some(board) = boards.iter().find(|board| Minefield::of(board) != field) {
        let found = board.mines().count();
        return Err(Fault::fail(msg!(
            "minesweeper-wrong-count",
            found = found,
            mines = field.mines
        )));
    }
    match boards.windows(2).position(|pair| pair[0] == pair[1]) {
        Some(index) => Err(Fault::fail(msg!("minesweeper-same-layout", number = index + 2))),
        None => Ok(()),
    }
}

/// The file and the rules, played side by side.
struct Match<'a, G> {
    board: &'a Board,
    game: G,
    rules: Position<'a>,
}

impl<'a, G: FullGame> Match<'a, G> {
    fn new(board: &'a Board, game: &G) -> Self {
        Self { board, game: game.clone(), rules: Position::new(board) }
    }

    fn open(&mut self, cell: usize) -> Outcome {
        self.game.open(cell);
        self.rules.open(cell);
        self.agree()
    }

    fn mark(&mut self, cell: usize) -> Outcome {
        self.game.mark(cell);
        self.rules.mark(cell);
        self.agree()
    }

    fn agree(&self) -> Outcome {
        let (size, seen, right) = (self.board.size, self.game.faces(), &self.rules.faces);
        if let Some(cell) = size.cells().find(|&cell| seen[cell] != right[cell]) {
            let reason = msg!("minesweeper-differs", cell = size.name(cell))
                .with("seen", seen[cell].name())
                .with("right", right[cell].name());
            let draw = |faces| picture(size, faces, Some(cell));
            return Err(self.game.fault(reason).pictured(draw(right), draw(seen)));
        }
        let is_right = self.game.says_lost() == self.rules.is_lost
            && (self.game.says_won() == self.rules.is_won()
                || self.board.safe_cells().count() == 0);
        ensure(&self.game, is_right, || msg!("minesweeper-wrong-ending"))
    }
}

fn ensure<G: FullGame>(game: &G, holds: bool, reason: impl FnOnce() -> Message) -> Outcome {
    if holds { Ok(()) } else { Err(game.fault(reason())) }
}

/// Every cell takes both marks, does not open under either, and is closed again after them.
fn marks<G: FullGame>(mut play: Match<'_, G>) -> Outcome {
    let fresh = play.game.clone();
    for cell in spread::<G>(play.board.cells()) {
        play.game = fresh.clone();
        for _ in [Face::Flag, Face::Question] {
            play.mark(cell)?;
            play.open(cell)?;
        }
        play.mark(cell)?;
    }
    Ok(())
}

/// Opens the safe cells in a shuffled order, marking some cells on the way.
fn wins<G: FullGame>(mut play: Match<'_, G>, seed: Seed, plan: &Plan) -> Outcome {
    let mut chance = seed.chance();
    let mut cells: Vec<usize> = play.board.cells().collect();
    cells.shuffle(&mut chance);
    for cell in cells {
        if play.rules.faces[cell].is_open() || play.rules.is_won() {
            continue;
        }
        let is_safe = !play.board.is_mine(cell);
        if chance.random_ratio(1, 6) {
            play.mark(cell)?;
        }
        while is_safe && play.rules.faces[cell] != Face::Closed {
            play.mark(cell)?;
        }
        if is_safe {
            play.open(cell)?;
        }
    }
    play.agree()?;
    if plan.ends_at_win && play.game.says_won() { stops_after_a_win(play) } else { Ok(()) }
}

/// The timer runs no longer, and a mine cannot turn the win into a loss.
fn stops_after_a_win<G: FullGame>(Match { board, mut game, .. }: Match<'_, G>) -> Outcome {
    let time = game.time();
    game.wait(PAUSE);
    let is_stopped = game.time() == time;
    let closed = board.mines().find(|&mine| game.faces()[mine] == Face::Closed);
    closed.into_iter().for_each(|mine| game.open(mine));
    let stands = is_stopped && game.says_won() && !game.says_lost();
    ensure(&game, stands, || msg!("minesweeper-plays-after-win"))
}

fn stops_after_a_loss<G: FullGame>(mut play: Match<'_, G>) -> Outcome {
    let Some(mine) = play.board.mines().next() else { return Ok(()) };
    play.open(mine)?;
    let lost = play.game.clone();
    for cell in spread::<G>(play.board.safe_cells()) {
        play.game = lost.clone();
        play.open(cell)?;
        play.mark(cell)?;
    }
    Ok(())
}

fn needs_no_guess<G: FullGame>(board: &Board, game: &G, plan: &Plan) -> Outcome {
    let start = game.start().filter(|&start| !board.is_mine(start));
    ensure(game, start.is_some() == plan.has_start, || msg!("minesweeper-no-start"))?;
    let is_cleared = !plan.is_proved || start.is_some_and(|start| solver::clears(board, start));
    ensure(game, is_cleared, || msg!("minesweeper-needs-guess"))
}

/// A workbook's timer moves only with a move, so the pause is followed by one.
fn keeps_time<G: FullGame>(board: &Board, mut game: G, plan: &Plan) -> Outcome {
    let cell = board.safe_cells().next().unwrap_or(0);
    game.mark(cell);
    let before = game.time();
    game.wait(PAUSE);
    game.mark(cell);
    let passed = game.time().zip(before).map(|(after, before)| after.wrapping_sub(before));
    ensure(&game, passed == plan.has_timer.then_some(PAUSE), || {
        msg!("minesweeper-wrong-time", seconds = PAUSE)
    })
}
