//! The olympiad's seven criteria, for any file that has an adapter.

use std::convert::identity;

use super::board::Board;
use super::rules::{Face, Position};
use super::view::{PlayedGame, picture};
use crate::base::i18n::Message;
use crate::base::sorting::Sortable;
use crate::probing::{Fault, Findings, Outcome, worst};

/// More than the spare sets of covers or copies of the slide that anyone would make.
const RESTARTS: usize = 12;
/// Restarts and stray clicks are tried after every cell of a board up to this size, and after a
/// few cells of each kind on a larger one.
const SMALL_BOARD: usize = 144;
const LARGE_SAMPLE: usize = 4;

pub fn judge<G: PlayedGame>(board: &Board, start: &G) -> Findings {
    let opened = board.cells().map(|cell| start.opened(cell)).collect();
    let trial = Trial { board, start, opened };
    let findings = [
        ("covered", trial.covered()),
        ("numbers", trial.numbers()),
        ("flood", trial.flood()),
        ("mines-shown", trial.mines_shown()),
        ("lose-message", trial.lose_message()),
        ("restart", trial.restart()),
        ("stray-clicks", trial.stray_clicks()),
    ];
    findings.map(|(id, outcome)| (id.to_owned(), outcome)).into()
}

struct Trial<'a, G> {
    board: &'a Board,
    start: &'a G,
    /// The game after each possible first move.
    opened: Vec<G>,
}

impl<G: PlayedGame> Trial<'_, G> {
    fn covered(&self) -> Outcome {
        match self.board.cells().find(|&cell| !self.starts_closed(cell)) {
            Some(cell) => {
                let reason = msg!("minesweeper-open-at-start", cell = self.name(cell));
                Err(self.pictured(self.start, reason, &[], cell))
            }
            None => Ok(()),
        }
    }

    fn numbers(&self) -> Outcome {
        self.something_opens()?;
        // A digit's own click shows its fault most plainly, so digits come before zeros.
        let (zeros, digits): (Vec<_>, Vec<_>) =
            self.board.safe_cells().partition(|&cell| self.board.is_zero(cell));
        let first_moves = digits.into_iter().chain(zeros);
        worst(first_moves.map(|cell| self.opens_rightly(self.start, &self.opened[cell], &[cell])))?;
        let (mut game, mut moves) = (self.start.clone(), Vec::new());
        for cell in self.board.safe_cells() {
            if game.faces()[cell] == Face::Closed {
                let next = game.opened(cell);
                moves.push(cell);
                self.opens_rightly(&game, &next, &moves)?;
                game = next;
            }
        }
        Ok(())
    }

    /// The last move must open its cell, and whatever it opens must be its to open, and right.
    fn opens_rightly(&self, before: &G, after: &G, moves: &[usize]) -> Outcome {
        let Some(&clicked) = moves.last() else { return Ok(()) };
        let (allowed, faces) = (self.board.opened_by(clicked), after.faces());
        let fault = |reason: Message, cell: usize| {
            let reason = reason.with("clicked", self.name(clicked)).with("cell", self.name(cell));
            self.pictured(after, reason, moves, cell)
        };
        if !faces[clicked].is_open() {
            return Err(fault(msg!("minesweeper-does-not-open"), clicked));
        }
        let changed = self.board.cells().filter(|&c| c == clicked || faces[c] != before.faces()[c]);
        worst(changed.map(|cell| {
            let right = Face::Count(self.board.count(cell));
            match faces[cell] {
                face if !face.is_open() => Err(fault(msg!("minesweeper-closes-again"), cell)),
                _ if !allowed.contains(&cell) => {
                    Err(fault(msg!("minesweeper-opens-too-much"), cell))
                }
                Face::Unclear => {
                    Err(fault(msg!("minesweeper-digit-unclear"), cell).for_review(identity))
                }
                face if face == right => Ok(()),
                face => {
                    let reason =
                        msg!("minesweeper-wrong-face", seen = face.name(), right = right.name());
                    Err(fault(reason, cell))
                }
            }
        }))
    }

    fn flood(&self) -> Outcome {
        self.something_opens()?;
        for zero in self.closed(|cell| self.board.is_zero(cell)) {
            let game = &self.opened[zero];
            let mut region = self.board.opened_by(zero).into_iter();
            if let Some(cell) = region.find(|&cell| !game.faces()[cell].is_open()) {
                let (clicked, name) = (self.name(zero), self.name(cell));
                let reason = msg!("minesweeper-flood-misses", clicked = clicked, cell = name);
                return Err(self.pictured(game, reason, &[zero], cell));
            }
        }
        Ok(())
    }

    fn mines_shown(&self) -> Outcome {
        self.something_opens()?;
        worst(self.closed(|cell| self.board.is_mine(cell)).map(|mine| {
            let unshown = |game: &G| self.board.mines().find(|&m| game.faces()[m] != Face::Mine);
            let game = &self.opened[mine];
            let Some(cell) = unshown(game) else { return Ok(()) };
            if self.start.moments_after_opening(mine).iter().any(|game| unshown(game).is_none()) {
                return Ok(());
            }
            let (clicked, name) = (self.name(mine), self.name(cell));
            if game.faces()[cell] == Face::Unclear {
                let reason = msg!("minesweeper-mines-unclear", clicked = clicked);
                return Err(self.pictured(game, reason, &[mine], cell).for_review(identity));
            }
            let reason = msg!("minesweeper-mine-hidden", clicked = clicked, cell = name);
            Err(self.pictured(game, reason, &[mine], cell))
        }))
    }

    fn lose_message(&self) -> Outcome {
        self.something_opens()?;
        if self.start.says_lost() {
            return Err(self.start.fault(msg!("minesweeper-message-at-start")));
        }
        if let Some(cell) = self.board.safe_cells().find(|&cell| self.opened[cell].says_lost()) {
            let reason = msg!("minesweeper-message-too-soon", clicked = self.name(cell));
            return Err(self.opened[cell].fault(reason));
        }
        worst(self.closed(|cell| self.board.is_mine(cell)).map(|mine| {
            let game = &self.opened[mine];
            if game.says_lost() || self.start.moments_after_opening(mine).iter().any(G::says_lost) {
                return Ok(());
            }
            match game.unread_message(self.start) {
                Some(reason) => Err(Fault::review(reason).after(game.steps())),
                None => Err(game.fault(msg!("minesweeper-no-message", clicked = self.name(mine)))),
            }
        }))
    }

    fn restart(&self) -> Outcome {
        self.something_opens()?;
        let moves = self.sample_moves();
        for &cell in &moves {
            self.restarts(&mut self.opened[cell].clone())?;
        }
        let mut game = self.start.clone();
        for cell in self.board.safe_cells().filter(|&cell| self.works(cell)) {
            if game.faces()[cell] == Face::Closed {
                game.open(cell);
            }
        }
        self.restarts(&mut game)?;
        // A loss on another slide must not leave the cells that were opened before it.
        let first_safe = moves.iter().find(|&&cell| !self.board.is_mine(cell));
        if let Some((&safe, &mine)) =
            first_safe.zip(moves.iter().find(|&&cell| self.board.is_mine(cell)))
        {
            self.restarts(&mut self.opened[safe].opened(mine))?;
        }
        let mut game = self.start.clone();
        for &cell in moves.iter().cycle().take(RESTARTS.max(moves.len())) {
            game.open(cell);
            let first = &self.opened[cell];
            if !is_alike(&game, first) {
                let reason = msg!("minesweeper-restart-stuck", clicked = self.name(cell));
                return Err(self.pictured(&game, reason, &[cell], cell));
            }
            self.restarts(&mut game)?;
        }
        Ok(())
    }

    fn restarts(&self, game: &mut G) -> Outcome {
        game.restart()?;
        if let Some(cell) = self.closed(|cell| game.faces()[cell] != Face::Closed).next() {
            let reason = match game.faces()[cell] {
                Face::Absent => msg!("minesweeper-restart-leaves"),
                _ => msg!("minesweeper-restart-misses", cell = self.name(cell)),
            };
            return Err(self.pictured(game, reason, &[], cell));
        }
        if game.says_lost() && !self.start.says_lost() {
            return Err(game.fault(msg!("minesweeper-restart-keeps-message")));
        }
        Ok(())
    }

    fn stray_clicks(&self) -> Outcome {
        self.something_opens()?;
        self.ignores_outside(self.start)?;
        let moves = self.sample_moves();
        // One move of each kind comes first.
        for &cell in moves.iter().take(3) {
            self.ignores_outside(&self.opened[cell])?;
        }
        let is_right: Vec<bool> = self.board.cells().map(|cell| self.is_right_move(cell)).collect();
        for &first in &moves {
            let game = &self.opened[first];
            let open = self.board.cells().filter(|&cell| game.faces()[cell].is_open());
            // An open cell may still have its trigger. What a faulty one does is not counted twice.
            let open =
                open.filter(|&cell| is_right[first] && is_right[cell]).take(self.sample_size());
            for cell in std::iter::once(first).chain(open).filter(|&c| game.faces()[c].is_open()) {
                let after = game.poked(cell);
                if !self.is_unmoved(game, &after) {
                    return Err(after.fault(msg!("minesweeper-stray-open", cell = self.name(cell))));
                }
            }
        }
        Ok(())
    }

    fn ignores_outside(&self, game: &G) -> Outcome {
        match game.after_strays().iter().find(|after| !self.is_unmoved(game, after)) {
            Some(after) => Err(after.fault(msg!("minesweeper-stray-outside"))),
            None => Ok(()),
        }
    }

    /// Once the game is lost, a click may fairly dismiss the message or start the game again.
    fn is_unmoved(&self, before: &G, after: &G) -> bool {
        let is_lost = before.says_lost() && !self.start.says_lost();
        let is_same = if is_lost { has_same_cells(before, after) } else { is_alike(before, after) };
        (is_same && !after.has_left(before)) || (is_lost && is_alike(self.start, after))
    }

    /// A board on which no cell opens earns nothing for what it does not do.
    fn something_opens(&self) -> Outcome {
        if self.board.cells().any(|cell| self.works(cell)) {
            return Ok(());
        }
        Err(self.opened[0].fault(msg!("minesweeper-nothing-opens")))
    }

    /// Whether a first click on the cell makes a move. Others are the fault of other criteria.
    fn works(&self, cell: usize) -> bool {
        let game = &self.opened[cell];
        let loses = self.board.is_mine(cell) && game.says_lost() && !self.start.says_lost();
        self.starts_closed(cell) && (game.faces()[cell].is_open() || loses)
    }

    /// Whether a first click on the cell opens what the rules open, and says what they say.
    fn is_right_move(&self, cell: usize) -> bool {
        let (game, mut rules) = (&self.opened[cell], Position::new(self.board));
        rules.open(cell);
        // A slide for the loss may show the whole board.
        let is_right = |other: usize| match rules.faces[other].is_open() {
            true => game.faces()[other].is_open(),
            false => rules.is_lost || game.faces()[other] == self.start.faces()[other],
        };
        self.works(cell) && game.says_lost() == rules.is_lost && self.board.cells().all(is_right)
    }

    fn sample_size(&self) -> usize {
        let is_large = self.board.cells().len() > SMALL_BOARD;
        if is_large { LARGE_SAMPLE } else { SMALL_BOARD.min(G::TRIED_CELLS) }
    }

    /// Working first moves: digits, zeros and mines in turn.
    fn sample_moves(&self) -> Vec<usize> {
        let kind =
            |cell| u8::from(self.board.is_zero(cell)) + 2 * u8::from(self.board.is_mine(cell));
        let of_kind = |wanted: u8| {
            let cells: Vec<_> =
                self.board.cells().filter(|&c| kind(c) == wanted && self.works(c)).collect();

            let stride = cells.len().div_ceil(self.sample_size()).max(1);
            cells.into_iter().step_by(stride).enumerate()
        };
        let mut moves: Vec<_> = (0..3).flat_map(of_kind).collect();
        moves.order_by_key(|&(turn, _)| turn);
        moves.into_iter().map(|(_, cell)| cell).collect()
    }

    fn starts_closed(&self, cell: usize) -> bool {
        self.start.faces()[cell] == Face::Closed
    }

    fn closed(&self, is_wanted: impl Fn(usize) -> bool) -> impl Iterator<Item = usize> {
        self.board.cells().filter(move |&cell| self.starts_closed(cell) && is_wanted(cell))
    }

    fn name(&self, cell: usize) -> Message {
        self.board.size.name(cell)
    }

    /// A fault with the board as `moves` should leave it, and as it is.
    fn pictured(&self, game: &G, reason: Message, moves: &[usize], cell: usize) -> Box<Fault> {
        let mut position = Position::new(self.board);
        moves.iter().for_each(|&cell| position.open(cell));
        let draw = |faces| picture(self.board.size, faces, Some(cell));
        game.fault(reason).pictured(draw(&position.faces), draw(game.faces()))
    }
}

fn is_alike<G: PlayedGame>(one: &G, other: &G) -> bool {
    one.says_lost() == other.says_lost() && has_same_cells(one, other)
}

/// The same cells are open. Wrong digits are another criterion's business.
fn has_same_cells<G: PlayedGame>(one: &G, other: &G) -> bool {
    let state = |face: &Face| if face.is_open() { Face::Unclear } else { *face };
    one.faces().iter().map(state).eq(other.faces().iter().map(state))
}
