//! A workbook seen as a Sudoku: a grid, a switch, and positions played on them.

use ecow::EcoString;

use super::Board;
use super::switch::Switch;
use crate::base::address::Place;
use crate::base::colour::{Family, Rgb};
use crate::base::error::Result;
use crate::base::i18n::Message;
use crate::base::palette;
use crate::grading::{Picture, Tile};
use crate::ooxml::Package;
use crate::player::Player;
use crate::player::sheet::{Look, SheetPlayer, TargetKind};
use crate::probing::sheet::{Setting, type_or_paste};
use crate::probing::{Fault, fewest};
use crate::tasks::sudoku::position::{Position, SQUARES, Square, State};

#[derive(Clone)]
pub struct SudokuSheet {
    /// As the pupil left it.
    pub opened: SheetPlayer,
    pub board: Board,
    pub switch: Option<Switch>,
    /// What the player could not work or read, and that might make up for a failure.
    pub doubt: Option<Message>,
    /// The program, if the file names one. Google Sheets does not.
    pub saved_by: Option<String>,
    /// In set-up mode with an empty grid.
    clean: SheetPlayer,
    /// The same once play has begun, from which most positions start.
    in_play: SheetPlayer,
    /// The squares that stay givens for good. They cost one criterion and are left out of the rest.
    stuck: Vec<Square>,
    /// By square: the fill that it has for good.
    pub shading: Vec<Rgb>,
}

impl SudokuSheet {
    pub fn survey(package: &Package, opened: SheetPlayer) -> Result<Self> {
        let board = Board::find_or_assume(&opened);
        let found = Switch::find(&opened, board);
        let unread = found.as_ref().err().map(|error| error.message());
        let switch = found.unwrap_or_default();
        let has_control =
            switch.as_ref().is_some_and(|switch| !matches!(switch.play, Setting::Type(..)));
        let foreign = opened
            .targets(board.sheet)
            .into_iter()
            .find(|target| target.kind == TargetKind::Foreign && !has_control);
        let doubt = match package.macro_parts()?.first() {
            Some(_) => Some(msg!("macros-not-run")),
            None => {
                unread.or(foreign.map(|target| msg!("workbook-needs-macro", label = target.label)))
            }
        };

        let mut clean = opened.clone();
        let mut needed = SQUARES
            .map(|square| board.place(square))
            .chain(switch.as_ref().and_then(|switch| switch.play.cell()));
        if needed.any(|place| !clean.is_editable(place)) {
            clean.unprotect();
        }
        if let Some(switch) = &switch {
            switch.set_up.apply(&mut clean)?;
        }
        let was_filled: Vec<_> = SQUARES
            .filter(|square| !clean.value(board.place(*square)).is_ok_and(|value| value.is_empty()))
            .collect();
        if !was_filled.is_empty() {
            clean.clear(board.sheet, board.area);
        }
        let mut in_play = clean.clone();
        switch.iter().for_each(|switch| drop(switch.play.apply(&mut in_play)));
        let shading: Vec<_> =
            SQUARES.map(|square| shading(&[&clean, &in_play], board.place(square))).collect();
        let is_still_grey = |square: &Square| {
            clean.look(board.place(*square)).is_ok_and(|look| is_grey(shading[*square], &look))
        };
        let stuck: Vec<_> = SQUARES.filter(is_still_grey).collect();
        let stuck =
            if stuck == was_filled && stuck.len() < SQUARES.len() { stuck } else { Vec::new() };
        Ok(Self {
            opened,
            board,
            switch,
            doubt,
            saved_by: package.saved_by(),
            clean,
            in_play,
            stuck,
            shading,
        })
    }

    /// With the formulas that do not bear on the grid, if any were left out.
    pub fn whole(&self) -> Result<Option<Self>> {
        let Some(opened) = self.opened.whole() else { return Ok(None) };
        let (clean, in_play) =
            (opened.after(&self.clean.steps())?, opened.after(&self.in_play.steps())?);
        Ok(Some(Self { opened, clean, in_play, ..self.clone() }))
    }

    /// Quicker for trying entries beside givens, but nothing in it can be looked at.
    pub fn for_validation(&self) -> Option<Self> {
        Some(Self { clean: self.clean.for_validation()?, ..self.clone() })
    }

    pub fn has_read_left_out(&self) -> bool {
        self.clean.book().has_read_left_out()
    }

    #[inline]
    pub fn is_stuck(&self, square: Square) -> bool {
        self.stuck.contains(&square)
    }

    pub fn name(&self, square: Square) -> String {
        self.board.place(square).cell.to_string()
    }

    /// Types the position in, entry by entry.
    pub fn play(&self, position: &Position) -> SheetPlayer {
        self.reach(position, |game, entries| self.enter(game, entries.iter().copied()))
    }

    /// Pastes the givens at once and then the moves, which is many times quicker. A fault seen
    /// this way counts only if typing shows it too.
    pub fn sketch(&self, position: &Position) -> SheetPlayer {
        self.reach(position, |game, entries| self.paste(game, entries))
    }

    fn reach(
        &self,
        position: &Position,
        enter: impl Fn(&mut SheetPlayer, &[(Square, u8)]),
    ) -> SheetPlayer {
        if let Some(moves) = position.moves.as_ref().filter(|_| position.set_up.is_empty()) {
            let mut game = self.in_play.clone();
            enter(&mut game, moves);
            return game;
        }
        let mut game = self.clean.clone();
        enter(&mut game, &position.set_up);
        if let Some(moves) = &position.moves {
            if let Some(switch) = &self.switch {
                // It worked when the switch was found. Should it not now, the looks will tell.
                drop(switch.play.apply(&mut game));
            }
            enter(&mut game, moves);
        }
        game
    }

    pub fn paste(&self, game: &mut SheetPlayer, entries: &[(Square, u8)]) {
        let text = |digit: u8| match digit {
            0 => EcoString::new(),
            1..=9 => char::from(b'0' + digit).into(),
            _ => digit.to_string().into(),
        };
        game.paste_all(
            entries.iter().map(|&(square, digit)| (self.board.place(square), text(digit))),
        );
    }

    pub fn enter(&self, game: &mut SheetPlayer, entries: impl IntoIterator<Item = (Square, u8)>) {
        for (square, digit) in entries {
            put(game, self.board.place(square), digit);
        }
    }

    pub fn looks(&self, game: &SheetPlayer) -> Vec<Result<Look>> {
        game.looks(self.board.sheet, SQUARES.map(|square| self.board.place(square).cell)).collect()
    }

    /// The position with as few entries as still show the fault in `square`, if it shows at all.
    pub fn shortest(
        &self,
        position: &Position,
        square: Square,
        is_wrong: impl Fn(&Look) -> bool,
    ) -> Option<Position> {
        let state = position.states()[square];
        let shows_fault = |shorter: &Position| {
            shorter.states()[square] == state
                && self
                    .play(shorter)
                    .look(self.board.place(square))
                    .is_ok_and(|look| is_wrong(&look))
        };
        let all = (0..position.entries().count()).collect();
        let kept =
            fewest(all, |kept| shows_fault(&position.keeping(|entry| kept.contains(&entry))))?;
        Some(position.keeping(|entry| kept.contains(&entry)))
    }

    /// A failure in one square, with its steps and the board as expected and as seen.
    pub fn fault(&self, reason: Message, position: &Position, square: Square) -> Box<Fault> {
        self.fault_in(&self.play(position), reason, position, square)
    }

    /// The same for a game that should have come to `position` and has not.
    pub fn fault_in(
        &self,
        game: &SheetPlayer,
        reason: Message,
        position: &Position,
        square: Square,
    ) -> Box<Fault> {
        let steps = game.steps_showing(self.board.sheet, self.board.place(square).cell);
        let (mut expected, mut seen) = (expected(position), self.picture(game));
        for picture in [&mut expected, &mut seen] {
            picture.rows[square / 9][square % 9].is_marked = true;
        }
        Fault::fail(reason).after(steps).pictured(expected, seen)
    }

    pub fn picture(&self, game: &SheetPlayer) -> Picture {
        let looks = self.looks(game);
        grid_picture(|square| looks[square].clone().map(Tile::from).unwrap_or_default())
    }
}

pub fn grid_picture(tile: impl Fn(Square) -> Tile) -> Picture {
    Picture { box_size: Some(3), ..Picture::new(9, 9, |row, column| tile(row * 9 + column)) }
}

/// The position as the rules have it, in our colours.
pub fn expected(position: &Position) -> Picture {
    let (digits, states) = (position.digits().0, position.states());
    let is_won = states.iter().all(|state| matches!(state, State::Given | State::Digit));
    grid_picture(|square| {
        let (fill, color) = match states[square] {
            State::Empty => return Tile::default(),
            State::Given => (Some(palette::GREY), palette::INK),
            State::Clash(_) => (Some(palette::ROSE), palette::RED),
            State::Digit if is_won => (Some(palette::MINT), palette::GREEN),
            State::Digit => (None, palette::BLUE),
        };
        Tile {
            text: digits[square].to_string(),
            fill,
            color: Some(color),
            bold: states[square] == State::Given,
            is_marked: false,
        }
    })
}

/// Zero clears the square.
pub fn put(game: &mut SheetPlayer, place: Place, digit: u8) {
    if digit == 0 {
        game.clear(place.sheet, place.cell);
    } else {
        type_or_paste(game, place, digit);
    }
}

/// The fill that a cell has for good: its own, if it keeps that in all these states of an empty
/// grid. A fill that a rule takes away is no shading, and may well be what marks the givens.
pub fn shading(empty_grids: &[&SheetPlayer], place: Place) -> Rgb {
    let own = empty_grids[0].style(place).format.fill.unwrap_or(Rgb::WHITE);
    let keeps = |game: &&SheetPlayer| game.look(place).is_ok_and(|look| look.fill.looks_like(own));
    if empty_grids.iter().all(keeps) { own } else { Rgb::WHITE }
}

/// Whether the cell has turned grey. A box that is always shaded marks no given.
pub fn is_grey(shading: Rgb, look: &Look) -> bool {
    look.fill.family() == Family::Grey && !look.fill.looks_like(shading)
}
