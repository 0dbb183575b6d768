//! Playing one scenario in the solution and in a work, and cutting a failure down.

use std::cell::Cell;
use std::collections::{BTreeMap, BTreeSet, HashSet};

use super::aspects::{Aspects, SIGNALS, Sight};
use super::script::{Numbered, Script};
use super::sides::{SOLUTION, Sides, Spot, WORK};
use crate::base::colour::Family;
use crate::base::error::{Error, Result};
use crate::player::script::Step;
use crate::probing::{Fault, Outcome, Verdict, fewest, worst};

/// The moves that may be spent on cutting one failure down.
const SHRINKING_BUDGET: usize = 4_000;

#[derive(Debug, Clone)]
pub enum Move {
    Act(Step),
    Look(Vec<Spot>),
}

/// A script with what the solution makes of it: the spots that each `show` looks at, and the
/// colours that mean something.
pub struct Scenario {
    pub aspects: Aspects,
    pub plays: Vec<Vec<Move>>,
}

impl Scenario {
    /// `solution` is the solution beside itself.
    pub fn rehearse(script: &Script, solution: &dyn Sides) -> Result<Self> {
        let mut aspects = script.aspects.clone();
        let plays = script.plays.iter().map(|steps| moves(steps, &aspects, solution));
        let plays = plays.collect::<Result<Vec<_>>>()?;
        let looks = plays.iter().flatten().any(|it| matches!(it, Move::Look(_)));
        let acts = plays.iter().flatten().any(|it| matches!(it, Move::Act(_)));
        if !(looks || (acts && aspects.refusals)) {
            return Err(Error::new(msg!("scenario-idle")).hint(msg!("scenario-idle-hint")));
        }
        if aspects.colours {
            let colourings = colourings(&plays, solution)?;
            // A colour that is always there is decoration.
            let varies = |family: &_| {
                let count = colourings.iter().filter(|it| it.contains(family)).count();
                (1..colourings.len()).contains(&count)
            };
            aspects.families.extend(SIGNALS.into_iter().map(|it| it.1).filter(varies));
        }
        aspects.text |= aspects.charts;
        Ok(Self { aspects, plays })
    }

    pub fn holds(&self, sides: &dyn Sides) -> bool {
        self.plays.iter().all(|moves| self.run(sides, moves).is_ok())
    }

    pub fn judge(&self, sides: &dyn Sides) -> Outcome {
        worst(self.plays.iter().map(|moves| {
            self.run(sides, moves).map_err(|(at, fault)| match fault.verdict {
                Verdict::Fail => self.shrunk(sides, &moves[..=at], fault),
                _ => fault,
            })
        }))
    }

    /// An error is the first difference, with the index of its move.
    fn run(
        &self,
        sides: &dyn Sides,
        moves: &[Move],
    ) -> std::result::Result<(), (usize, Box<Fault>)> {
        let (mut sides, mut earlier) = (sides.fork(), BTreeMap::new());
        moves.iter().enumerate().try_for_each(|(at, next)| {
            let outcome = match next {
                Move::Act(step) => match sides.take(step, self.aspects.refusals) {
                    Ok(taken) => taken.outcome.map_err(|fault| sides.explain(fault)),
                    Err(error) => Err(error.into()),
                },
                Move::Look(spots) => self.compare(&*sides, spots, &mut earlier),
            };
            outcome.map_err(|fault| (at, fault))
        })
    }

    fn compare(
        &self,
        sides: &dyn Sides,
        spots: &[Spot],
        earlier: &mut BTreeMap<Spot, [Sight; 2]>,
    ) -> Outcome {
        let expected = sides.see(SOLUTION, spots)?;
        let seen = sides.see(WORK, spots).map_err(|error| sides.explain(error.into()))?;
        for ((spot, expected), seen) in spots.iter().zip(expected).zip(seen) {
            let before = earlier.get(spot).map(<[Sight; 2]>::each_ref);
            let name = || match (spot, sides.place(spot)) {
                (Spot::Phrase(phrase), _) => msg!("scenario-in-phrase", phrase = phrase),
                (Spot::Chart(_), _) => msg!("scenario-in-chart"),
                (_, Some(place)) => msg!("scenario-in-cell", place = place),
                (_, None) => msg!("scenario-in-table"),
            };
            let reason = match spot {
                Spot::Phrase(phrase)
                    if self.aspects.text && expected.tile.text != seen.tile.text =>
                {
                    let wanted = usize::from(seen.tile.text.is_empty());
                    Some(msg!("scenario-phrase", phrase = phrase, wanted = wanted))
                }
                _ => self.aspects.difference(name, [&expected, &seen], before),
            };
            if let Some(reason) = reason {
                let [expected, seen] =
                    [SOLUTION, WORK].map(|it| sides.picture(it, spots, Some(spot)));
                let mut fault = sides.explain(Fault::fail(reason).pictured(expected, seen));
                fault.steps.push(Step::Show(sides.place(spot)));
                return Err(fault);
            }
            if self.aspects.changes {
                earlier.insert(spot.clone(), [expected, seen]);
            }
        }
        Ok(())
    }

    /// The same fault after the fewest moves. The last move is the one that showed it.
    fn shrunk(&self, sides: &dyn Sides, moves: &[Move], fault: Box<Fault>) -> Box<Fault> {
        let (earlier, last) = moves.split_at(moves.len() - 1);
        // Where the files were saved in different states, the opening moves bring them together.
        let is_opening = |it: &&Move| matches!(it, Move::Act(Step::Click(_) | Step::Clear(_)));
        let opening = earlier.iter().take_while(is_opening).count();
        let differs = matches!(last, [Move::Look(_)]) && self.run(sides, last).is_err();
        let (kept, rest) = earlier.split_at(if differs { opening } else { 0 });
        let budget = Cell::new(SHRINKING_BUDGET);
        let replay = |some: &[Move]| {
            let moves = [kept, some, last].concat();
            let (at, found) = self.run(sides, &moves).err()?;
            (at + 1 == moves.len() && found.reason == fault.reason).then_some(found)
        };
        let rest = rest.iter().filter(|it| self.aspects.changes || matches!(it, Move::Act(_)));
        let few = fewest(rest.cloned().collect(), |some| {
            budget.set(budget.get().saturating_sub(kept.len() + some.len() + 1));
            budget.get() > 0 && replay(some).is_some()
        });
        few.and_then(|few| replay(&few)).unwrap_or(fault)
    }
}

fn moves(steps: &[Numbered], aspects: &Aspects, solution: &dyn Sides) -> Result<Vec<Move>> {
    let (mut sides, mut moves) = (solution.fork(), Vec::new());
    // The solution at the start and at each bare `show`, with the index of that move.
    let mut states = Vec::new();
    for (line, step) in steps {
        let mut next = || -> Result<Move> {
            let Step::Show(place) = step else {
                let taken = sides.take(step, true)?;
                return taken
                    .outcome
                    .map(|()| Move::Act(step.clone()))
                    .map_err(|it| it.reason.into());
            };
            let spots = match (place.as_deref(), place.as_deref().and_then(phrase)) {
                (_, Some(phrase)) => vec![Spot::Phrase(phrase.to_owned())],
                (None, _) if aspects.charts => Some(sides.charts())
                    .filter(|charts| !charts.is_empty())
                    .ok_or_else(|| msg!("scenario-no-chart"))?,
                (None, _) => {
                    states.push((moves.len(), sides.fork()));
                    Vec::new()
                }
                (place, _) => sides.spots(place)?,
            };
            sides.see(SOLUTION, &spots)?;
            Ok(Move::Look(spots))
        };
        let next = next().map_err(|error| error.at_line(*line))?;
        moves.push(next);
    }
    if !states.is_empty() {
        let all: Vec<_> = states.iter().map(|(_, state)| &**state).chain([solution]).collect();
        let spots = changing(&all)?;
        states.iter().for_each(|(at, _)| moves[*at] = Move::Look(spots.clone()));
    }
    Ok(moves)
}

fn phrase(place: &str) -> Option<&str> {
    let inside = place.strip_prefix(['"', '«', '“'])?.strip_suffix(['"', '»', '”'])?;
    Some(inside.trim()).filter(|inside| !inside.is_empty())
}

/// What a bare `show` looks at: all that differs between the states, so that titles and hints are
/// the pupil's own. Where nothing does, it is all in sight.
fn changing(states: &[&dyn Sides]) -> Result<Vec<Spot>> {
    let mut all = BTreeSet::new();
    states.iter().try_for_each(|state| state.spots(None).map(|spots| all.extend(spots)))?;
    let all: Vec<_> = all.into_iter().collect();
    let sights = states.iter().map(|it| it.see(SOLUTION, &all)).collect::<Result<Vec<_>>>()?;
    let varies = |at: usize| sights.windows(2).any(|pair| pair[0][at] != pair[1][at]);
    let changing: Vec<_> =
        (0..all.len()).filter(|at| varies(*at)).map(|at| all[at].clone()).collect();
    Ok(if changing.is_empty() { all } else { changing })
}

/// Each different colouring that the solution shows at a look, or in the same spots before anything
/// is done.
fn colourings(plays: &[Vec<Move>], solution: &dyn Sides) -> Result<HashSet<Vec<Family>>> {
    let mut colourings = HashSet::new();
    for moves in plays {
        let mut sides = solution.fork();
        for next in moves {
            match next {
                Move::Act(step) => drop(sides.take(step, true)?),
                Move::Look(spots) => {
                    let both = [sides.see(SOLUTION, spots)?, solution.see(SOLUTION, spots)?];
                    colourings.extend(both.into_iter().flatten().map(|sight| sight.families));
                }
            }
        }
    }
    Ok(colourings)
}
