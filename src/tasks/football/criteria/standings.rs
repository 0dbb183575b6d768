//! `places`, `tie-breaks` and `top-two-red`.

use std::array::from_fn;
use std::cmp::Reverse;

use super::columns::Column;
use super::table::Table;
use super::trials::{decider, split_by};
use super::words;
use crate::base::address::Place;
use crate::base::gathering::Gather;
use crate::base::i18n::Message;
use crate::base::sorting::Sortable;
use crate::player::sheet::{SheetPlayer, plain_text};
use crate::probing::sheet::{Line, enter, value};
use crate::probing::{Fault, Outcome};
use crate::tasks::football::rules::{self, CALENDAR, Record, Stat};

const BY_POINTS: usize = 0;
/// Wins cannot decide in a group of four, so they are not tested.
const TIE_BREAKS: [(usize, &str); 2] = [(1, "difference"), (3, "scored")];

/// Where a table tells the places.
#[derive(Clone, Copy)]
enum Source<'a> {
    Column(&'a Column),
    /// By the order of its rows alone.
    Order(Line),
}

impl Source<'_> {
    fn position(self) -> (Line, i64) {
        match self {
            Source::Column(column) => (column.line, column.aside),
            Source::Order(line) => (line, 0),
        }
    }
}

/// The index of a complete trial, with the records by which it is judged.
pub type Case = (usize, [Record; 4]);

pub struct Standings<'a> {
    pub table: &'a Table<'a>,
    /// The likeliest first.
    sources: Vec<Source<'a>>,
}

impl<'a> Standings<'a> {
    pub fn new(table: &'a Table<'a>) -> Self {
        let mut standings = Self { table, sources: Vec::new() };
        let is_figure =
            |column: &Column| table.figures.iter().flatten().any(|it| it.cells() == column.cells());
        let columns = table.columns.iter().filter(|it| it.half.is_none() && !is_figure(it));
        let sorted = table.lines.iter().filter(|line| table.is_sorted(**line));
        let sources = columns.map(Source::Column).chain(sorted.map(|line| Source::Order(*line)));
        let mut rated: Vec<_> =
            sources.filter_map(|it| Some((standings.likelihood(it)?, it))).collect();
        rated.order_by_key(|(likelihood, _)| Reverse(*likelihood));
        standings.sources = rated.into_iter().map(|(_, source)| source).collect();
        standings
    }

    /// A column headed "place" comes first, unless it never changes. Others must change as places do.
    fn likelihood(&self, source: Source) -> Option<(u8, usize)> {
        let cases = self.true_cases();
        let read: Vec<_> = cases.iter().map(|(trial, _)| self.places(source, *trial)).collect();
        let is_right = |(places, (_, records)): (&[Option<usize>; 4], &Case)| {
            let wanted = rules::places(&records.map(Record::merit));
            places.iter().zip(wanted).filter(|(seen, wanted)| **seen == Some(*wanted)).count()
        };
        let right = read.iter().zip(&cases).map(is_right).sum();
        let whole = read.iter().filter(|it| it.iter().flatten().distinct().len() == 4).distinct();
        let heading = match source {
            Source::Column(column) => &column.heading,
            Source::Order(_) => "",
        };
        let moves = read.iter().any(|places| *places != read[0]);
        match (words::names_place(heading), whole.len() > 1) {
            (true, _) if moves => Some((2, right)),
            (_, true) => Some((1, right)),
            _ => words::may_name_place(heading).then_some((0, right)),
        }
    }

    fn cell(&self, source: Source, trial: usize, seat: usize) -> Option<Place> {
        let (line, aside) = source.position();
        self.table.place(trial, line, aside, seat)
    }

    fn places(&self, source: Source, trial: usize) -> [Option<usize>; 4] {
        from_fn(|seat| {
            let cell = self.cell(source, trial, seat)?;
            match source {
                Source::Column(_) => place_in(&self.table.trials[trial].game, cell),
                Source::Order(line) => line.places().position(|it| it == cell).map(|row| row + 1),
            }
        })
    }

    fn true_cases(&self) -> Vec<Case> {
        let complete = self.table.trials.iter().enumerate().filter(|(_, trial)| trial.is_complete);
        complete.map(|(index, trial)| (index, trial.records)).collect()
    }

    /// The rule may hold for the true figures or for the pupil's own, so that a wrong figure costs
    /// once. The pupil's figures count only if they change with the scores.
    pub fn by_either(&self, check: impl Fn(&[Case]) -> Outcome) -> Outcome {
        let truly = self.true_cases();
        let shown: Vec<_> =
            truly.iter().map(|(trial, _)| (*trial, self.table.shown_records(*trial))).collect();
        let variety =
            |stat: Stat| shown.iter().map(|(_, it)| it.map(|it| it.get(stat))).distinct().len();
        let answers =
            [Stat::Points, Stat::Scored, Stat::Conceded].into_iter().all(|stat| variety(stat) > 1);
        check(&truly).or_else(|fault| {
            if answers && shown != truly { check(&shown).map_err(|_| fault) } else { Err(fault) }
        })
    }

    fn source(&self) -> Result<Source<'a>, Box<Fault>> {
        let (survey, sheet) = (self.table.survey, self.table.group.table_sheet);
        self.sources.first().copied().ok_or_else(|| {
            survey.absent(msg!("football-no-places", sheet = survey.sheet_name(sheet)))
        })
    }

    pub fn follow_the_points(&self) -> Outcome {
        let source = self.source()?;
        self.by_either(|cases| {
            let decisive: Vec<_> =
                cases.iter().filter(|(_, it)| decider(it) == Some(BY_POINTS)).collect();
            some_tried(self.table, &decisive)?;
            for case @ (trial, records) in decisive {
                let (seen, wanted) =
                    (self.places(source, *trial), rules::places(&records.map(Record::merit)));
                if let Some(seat) = (0..4).find(|seat| seen[*seat] != Some(wanted[*seat])) {
                    let points = records[seat].get(Stat::Points);
                    return Err(self.misplaced(
                        source,
                        case,
                        seat,
                        msg!("football-wrong-place", points = points),
                    ));
                }
            }
            Ok(())
        })
    }

    /// Only the order of the tied teams counts, so a fault in `places` costs nothing here.
    pub fn break_ties(&self) -> Outcome {
        let source = self.source()?;
        self.by_either(|cases| {
            let tied = cases.iter().filter(|(_, it)| decider(it) > Some(BY_POINTS));
            let tied: Vec<_> = tied.collect();
            some_tried(self.table, &tied)?;
            for (case @ (trial, records), (one, other)) in
                tied.into_iter().flat_map(|it| CALENDAR.map(|pair| (it, pair)))
            {
                let split = split_by(records[one], records[other]);
                let Some((_, rule)) = TIE_BREAKS.iter().find(|(index, _)| Some(*index) == split)
                else {
                    continue;
                };
                let (ahead, behind) = if records[one].merit() > records[other].merit() {
                    (one, other)
                } else {
                    (other, one)
                };
                let seen = self.places(source, *trial);
                if seen[ahead].is_none() || seen[ahead] >= seen[behind] {
                    let reason =
                        msg!(format!("football-wrong-by-{rule}"), other = self.table.name(behind));
                    return Err(self.misplaced(source, case, ahead, reason));
                }
            }
            Ok(())
        })
    }

    fn misplaced(
        &self,
        source: Source,
        (trial, records): &Case,
        seat: usize,
        reason: Message,
    ) -> Box<Fault> {
        let (table, (line, _)) = (self.table, source.position());
        let wanted = rules::places(&records.map(Record::merit));
        let reason = reason.with("team", table.name(seat)).with("wanted", wanted[seat]);
        let seen = self
            .places(source, *trial)
            .map(|it| it.map(|place| place.to_string()).unwrap_or_default());
        let last = ("#", [wanted.map(|place| place.to_string()), seen]);
        let [expected, seen] = table.pictures(*trial, Some(last), (seat, Stat::ALL.len()));
        let cell = self.cell(source, *trial, seat).unwrap_or(line.first);
        table
            .survey
            .wrong_in(&table.trials[*trial].game, cell, table.area(line), reason)
            .pictured(expected, seen)
    }

    /// Judged on the pupil's own places, in whichever table shows the colour.
    pub fn top_two_are_red(&self) -> Outcome {
        let first = self.source()?;
        let is_column = |source: &&Source| matches!(source, Source::Column(_));
        let sources = [&first].into_iter().chain(self.sources.iter().skip(1).filter(is_column));
        let outcomes = sources.map(|source| self.are_red(*source, source.position().1));
        let outcome = outcomes.reduce(|first, next| next.or(first)).unwrap_or(Ok(()));
        match outcome {
            Err(fault) if self.are_red(first, 0).is_ok() => {
                Err(Fault::review(msg!("football-names-red", sheet = self.table.sheet_name()))
                    .after(fault.steps))
            }
            outcome => outcome,
        }
    }

    fn are_red(&self, source: Source, aside: i64) -> Outcome {
        let (survey, (line, _)) = (self.table.survey, source.position());
        for (game, places) in self.placings(source) {
            for (name, place) in places {
                let Some(cell) = line.moved(name, 0, aside) else { continue };
                if game.look(cell)?.is_red() != (place <= 2) {
                    let id = if place <= 2 { "football-not-red" } else { "football-wrongly-red" };
                    return Err(survey.wrong(&game, cell, msg!(id, place = place)));
                }
            }
        }
        Ok(())
    }

    /// States that differ in their places, each with the name cell and the place of every team.
    /// Places that do not move by themselves are typed in.
    fn placings(&self, source: Source) -> Vec<(SheetPlayer, Vec<(Place, usize)>)> {
        let (table, (line, aside)) = (self.table, source.position());
        let decisive =
            self.true_cases().into_iter().filter(|(_, it)| decider(it) == Some(BY_POINTS));
        let placed = decisive.map(|(trial, _)| {
            let places = self.places(source, trial);
            (
                trial,
                (0..4)
                    .filter_map(|seat| table.place(trial, line, 0, seat).zip(places[seat]))
                    .collect::<Vec<_>>(),
            )
        });
        let placed: Vec<_> = placed.collect();
        let full = placed.iter().map(|(_, places)| places).filter(|places| places.len() == 4);
        if full.distinct().len() > 1 {
            return placed
                .into_iter()
                .map(|(trial, it)| (table.trials[trial].game.clone(), it))
                .collect();
        }
        let typed = [[1, 2, 3, 4], [4, 3, 2, 1], [3, 1, 4, 2]].map(|places| {
            let mut game = table.trials[0].game.clone();
            for (cell, place) in line.beside(aside).into_iter().flat_map(Line::places).zip(places) {
                enter(&mut game, cell, place);
            }
            (game, line.places().zip(places).collect())
        });
        typed.into()
    }
}

/// A calendar with a match missing may leave no set of scores that isolates the rule.
pub fn some_tried<T>(table: &Table, cases: &[T]) -> Outcome {
    if cases.is_empty() {
        Err(Fault::review(msg!("football-untestable", sheet = table.sheet_name())))
    } else {
        Ok(())
    }
}

/// Reads `2`, `II`, `2 місце` and the shared `2–3`.
fn place_in(game: &SheetPlayer, cell: Place) -> Option<usize> {
    let value = value(game, cell);
    match value.as_number() {
        Some(number) => (1..=4).find(|place| *place as f64 == number),
        None => words::small_number(&plain_text(&value)),
    }
}
