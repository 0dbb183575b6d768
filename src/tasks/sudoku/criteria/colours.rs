//! Grey for the givens and red for the conflicts. Every position is played once, and each
//! criterion reads what it needs from what was seen.

use super::sheet::{SudokuSheet, is_grey};
use super::trials;
use crate::base::colour::Rgb;
use crate::base::error::Result;
use crate::base::i18n::Message;
use crate::player::sheet::{Look, SheetPlayer};
use crate::probing::{Fault, Outcome, Verdict, worst};
use crate::tasks::sudoku::position::{Position, SQUARES, Square, State, Unit};

pub struct Seen<'a> {
    sheet: &'a SudokuSheet,
    setting_up: Vec<PlayedPosition>,
    /// In play, with no conflict.
    calm: Vec<PlayedPosition>,
    /// In play, with conflicts in one kind of unit.
    clashing: [Vec<PlayedPosition>; 3],
    /// After those conflicts were mended.
    mended: Vec<PlayedPosition>,
}

struct PlayedPosition {
    position: Position,
    states: [State; 81],
    looks: Vec<Result<Look>>,
}

/// What must hold of the squares in some state.
struct Demand<'a> {
    applies: fn(State) -> bool,
    is_wrong: &'a dyn Fn(Square, &Look) -> bool,
    reason: &'a dyn Fn(&Position, Square) -> Message,
}

impl<'a> Seen<'a> {
    pub fn play(sheet: &'a SudokuSheet) -> Self {
        let sight = |position: Position, game: &SheetPlayer| PlayedPosition {
            states: position.states(),
            looks: sheet.looks(game),
            position,
        };
        let fresh = |position: Position| sight(position.clone(), &sheet.sketch(&position));
        let mut seen = Self {
            sheet,
            setting_up: Vec::new(),
            calm: Vec::new(),
            clashing: Default::default(),
            mended: Vec::new(),
        };

        seen.calm.push(fresh(Position::in_play(Vec::new(), Vec::new())));
        for game in trials::half_games() {
            seen.setting_up.push(fresh(Position { set_up: game.set_up.clone(), moves: None }));
            seen.calm.push(fresh(Position::in_play(game.set_up.clone(), Vec::new())));
            seen.calm.push(fresh(game));
        }
        // What depends on the order of entries shows only when they are typed.
        let typed = |position: Position| sight(position.clone(), &sheet.play(&position));
        seen.setting_up.push(typed(Position { set_up: vec![(40, 5), (40, 0)], moves: None }));
        seen.calm.push(typed(Position::in_play(
            vec![(0, 1), (40, 2), (80, 3)],
            vec![(1, 4), (41, 5), (1, 6), (79, 7)],
        )));

        for (unit, sights) in Unit::ALL.into_iter().zip(&mut seen.clashing) {
            for round in 0..9 {
                let pairs = trials::pairs(unit, round);
                let firsts = pairs.map(|(square, _, digit)| (square, digit)).to_vec();
                let seconds = pairs.map(|(_, square, digit)| (square, digit)).to_vec();
                sights.push(fresh(Position::in_play(firsts.clone(), seconds.clone())));

                let among_moves = Position::in_play(
                    Vec::new(),
                    [firsts, seconds, trials::bystanders(&pairs)].concat(),
                );
                let mut game = sheet.sketch(&among_moves);
                sights.push(sight(among_moves.clone(), &game));
                if round % 4 == 0 {
                    let mending = pairs.map(|(square, ..)| (square, 0));
                    sheet.paste(&mut game, &mending);
                    seen.mended.push(sight(among_moves.then(mending), &game));
                }
            }
            let [firsts, others @ ..] = trials::triples(unit);
            sights.push(fresh(Position::in_play(firsts.clone(), others.concat())));
            sights.push(fresh(Position::in_play(Vec::new(), [firsts, others.concat()].concat())));
        }
        seen
    }

    pub fn givens_turn_grey(&self) -> Outcome {
        if let Some(square) = SQUARES.into_iter().find(|square| self.sheet.is_stuck(*square)) {
            let reason = msg!("sudoku-empty-grey", cell = self.sheet.name(square));
            return Err(self.sheet.fault(reason, &Position::default(), square));
        }
        worst([
            self.demand_grey(
                &self.setting_up,
                |state| state == State::Given,
                true,
                "sudoku-given-not-grey",
            ),
            self.demand_grey(
                &self.setting_up,
                |state| state == State::Empty,
                false,
                "sudoku-empty-grey",
            ),
        ])
    }

    pub fn givens_stay_grey(&self) -> Outcome {
        worst([self.givens_are_told_apart(), self.memory_can_be_calculated()])
    }

    pub fn conflicts_turn_red(&self, unit: Unit) -> Outcome {
        let outcome = self.demand(
            &self.clashing[unit as usize],
            &Demand {
                applies: |state| matches!(state, State::Clash(_)),
                is_wrong: &|square, look| !self.has_turned_red(square, look),
                reason: &|position, square| {
                    let State::Clash(other) = position.states()[square] else {
                        return msg!("not-judged");
                    };
                    msg!(
                        "sudoku-not-red",
                        cell = self.sheet.name(square),
                        digit = position.digits().0[square],
                        other = self.sheet.name(other)
                    )
                },
            },
        );
        let is_red_or_pink = |(square, look)| self.has_turned_red(square, look) || is_pink(look);
        match outcome {
            Err(fault) if self.clashes(&self.clashing[unit as usize]).all(is_red_or_pink) => {
                Err(fault.for_review(|_| msg!("sudoku-pink")))
            }
            _ => outcome,
        }
    }

    pub fn something_turns_red(&self) -> Outcome {
        let mut clashes = self.clashes(self.clashing.iter().flatten());
        if clashes.any(|(square, look)| self.has_turned_red(square, look)) {
            return Ok(());
        }
        self.conflicts_turn_red(Unit::Row).map_err(|mut fault| {
            if fault.verdict == Verdict::Fail {
                fault.reason = msg!("sudoku-never-red");
            }
            fault
        })
    }

    pub fn nothing_else_is_red(&self) -> Outcome {
        let sights =
            || self.calm.iter().chain(&self.setting_up).chain(self.clashing.iter().flatten());
        worst([
            self.demand_not_red(sights(), |state| state == State::Empty, "sudoku-empty-red"),
            self.demand_not_red(sights(), |state| state == State::Digit, "sudoku-digit-red"),
            self.demand_not_red(
                &self.mended,
                |state| matches!(state, State::Empty | State::Digit),
                "sudoku-still-red",
            ),
        ])
    }

    pub fn givens_are_never_red(&self) -> Outcome {
        let sights = self.clashing.iter().flatten().chain(&self.calm).chain(&self.setting_up);
        self.demand_not_red(sights, |state| state == State::Given, "sudoku-given-red")
    }

    /// Where the givens' colour is not grey at all, that has cost `givens-grey` already. They must
    /// then keep whatever look set-up gave them, and the player's digits must not take it.
    fn givens_are_told_apart(&self) -> Outcome {
        let given_look = |square: Square| {
            let sight =
                self.setting_up.iter().find(|sight| sight.states[square] == State::Given)?;
            sight.looks[square].as_ref().ok()
        };
        let is_filled_otherwise = |square: Square| {
            let own = self.sheet.shading[square];
            given_look(square)
                .is_some_and(|look| !look.fill.looks_like(own) && !self.is_grey(square, look))
        };
        let is_marked = |square: Square, look: &Look| match given_look(square) {
            Some(given) if is_filled_otherwise(square) => look.fill.looks_like(given.fill),
            _ => self.is_grey(square, look),
        };
        let demand = |applies, is_wanted: bool, id| {
            let reason = |position: &Position, square| self.grey_reason(id, position, square);
            self.demand(
                &self.calm,
                &Demand {
                    applies,
                    is_wrong: &|square, look| is_marked(square, look) != is_wanted,
                    reason: &reason,
                },
            )
        };
        worst([
            demand(|state| state == State::Given, true, "sudoku-given-forgotten"),
            demand(|state| state == State::Digit, false, "sudoku-move-grey"),
        ])
    }

    /// With iteration off, Excel warns of a cell that refers to itself and does not calculate it.
    fn memory_can_be_calculated(&self) -> Outcome {
        let game = self.sheet.play(&Position::in_play(vec![(0, 1)], vec![(40, 2)]));
        game.book().circular_cell().map_or(Ok(()), |place| {
            let reason = msg!("sudoku-iteration-off", cell = game.address(place.sheet, place.cell));
            Err(Fault::fail(reason).after(game.steps_showing(place.sheet, place.cell)))
        })
    }

    /// "Should be grey" would be untrue of a cell that is always grey.
    fn grey_reason(&self, id: &str, position: &Position, square: Square) -> Message {
        let look = self.sheet.play(position).look(self.sheet.board.place(square));
        let is_shaded =
            look.is_ok_and(|look| is_grey(Rgb::WHITE, &look) && !self.is_grey(square, &look));
        msg!(if is_shaded { "sudoku-always-grey" } else { id }, cell = self.sheet.name(square))
    }

    fn demand_grey(
        &self,
        sights: &[PlayedPosition],
        applies: fn(State) -> bool,
        is_wanted: bool,
        id: &str,
    ) -> Outcome {
        let reason = |position: &Position, square| self.grey_reason(id, position, square);
        self.demand(
            sights,
            &Demand {
                applies,
                is_wrong: &|square, look| self.is_grey(square, look) != is_wanted,
                reason: &reason,
            },
        )
    }

    fn demand_not_red<'s>(
        &self,
        sights: impl IntoIterator<Item = &'s PlayedPosition>,
        applies: fn(State) -> bool,
        id: &str,
    ) -> Outcome {
        let reason = |_: &Position, square| msg!(id, cell = self.sheet.name(square));
        self.demand(
            sights,
            &Demand { applies, is_wrong: &|_, look| look.is_red(), reason: &reason },
        )
    }

    fn demand<'s>(
        &self,
        sights: impl IntoIterator<Item = &'s PlayedPosition>,
        demand: &Demand<'_>,
    ) -> Outcome {
        let mut unread = Ok(());
        for sight in sights {
            for square in SQUARES.filter(|square| {
                (demand.applies)(sight.states[*square]) && !self.sheet.is_stuck(*square)
            }) {
                match &sight.looks[square] {
                    Ok(look) if (demand.is_wrong)(square, look) => {
                        let shortest = self.sheet.shortest(&sight.position, square, |look| {
                            (demand.is_wrong)(square, look)
                        });
                        let Some(shortest) = shortest else { continue };
                        return Err(self.sheet.fault(
                            (demand.reason)(&shortest, square),
                            &shortest,
                            square,
                        ));
                    }
                    Ok(_) => {}
                    Err(error) => unread = unread.and_then(|()| Err(error.clone().into())),
                }
            }
        }
        unread
    }

    fn clashes<'s>(
        &self,
        sights: impl IntoIterator<Item = &'s PlayedPosition>,
    ) -> impl Iterator<Item = (Square, &'s Look)> {
        sights.into_iter().flat_map(|sight| {
            let clashing =
                SQUARES.filter(|square| matches!(sight.states[*square], State::Clash(_)));
            clashing.filter_map(|square| Some((square, sight.looks[square].as_ref().ok()?)))
        })
    }

    fn is_grey(&self, square: Square, look: &Look) -> bool {
        is_grey(self.sheet.shading[square], look)
    }

    /// Digits that are red with no conflict as well do not show one.
    fn has_turned_red(&self, square: Square, look: &Look) -> bool {
        let own = &self.sheet.opened.style(self.sheet.board.place(square)).format;
        let is_plain_when_calm = || {
            let mut calm = self.calm.iter().filter(|sight| sight.states[square] == State::Digit);
            calm.any(|sight| sight.looks[square].as_ref().is_ok_and(|look| !look.is_red()))
        };
        look.is_red()
            && (look.fill != own.fill.unwrap_or(Rgb::WHITE)
                || look.color != own.color.unwrap_or(Rgb::BLACK)
                || is_plain_when_calm())
    }
}

/// Between purple and red, where two people might disagree.
fn is_pink(look: &Look) -> bool {
    [look.fill, look.color]
        .iter()
        .map(|colour| colour.hsl())
        .any(|hsl| hsl.saturation > 0.3 && (315.0..335.0).contains(&hsl.hue))
}
