//! Finds a pupil's results by how they follow the inputs, with labels and layout as a help.

use super::compare::{Agreement, Comparison, is_blank};
use super::pool::{Answer, Pool};
use super::{Attempt, State};
use crate::base::address::{Cell, Place, Range};
use crate::base::gathering::grouped;
use crate::base::places::PlaceSet;
use crate::base::text::fold;
use crate::formula::Value;
use crate::probing::sheet::shifted;
use crate::tasks::own::workbook::opened::{Opened, spread};
use crate::tasks::own::workbook::plan::Check;

/// How many cells that could start a line of results are followed along it.
const MAX_STARTS: usize = 40;
/// A longer line must be found in one piece.
const MAX_SCATTERED: usize = 300;
/// How many of a line's cells decide where a wrong answer stands.
const SAMPLE: usize = 24;
const MIN_LONG_COLUMN: usize = 20;

/// One criterion's cells, to be found in the work.
pub struct Sought<'a> {
    pub check: &'a Check,
    pub cells: Vec<Place>,
    pub comparison: Comparison,
    /// The indexes of the cells of each column, or of each row if the table is wide.
    lines: Vec<Vec<usize>>,
}

pub struct Finder<'a> {
    pub attempt: &'a Attempt<'a>,
    pub sought: &'a Sought<'a>,
    pub states: &'a [State],
    pub pool: &'a Pool,
}

/// The label to the left and the heading above.
fn words_beside(opened: &Opened, place: Place) -> [Option<(Place, String)>; 2] {
    [opened.label(place), opened.heading(place)].map(|it| it.map(|(at, words)| (at, fold(&words))))
}

impl<'a> Sought<'a> {
    pub fn new(attempt: &Attempt<'_>, check: &'a Check) -> Self {
        let cells = check.cells.used(attempt.solution);
        let hull = check.cells.hull();
        let lines = grouped((0..cells.len()).collect(), |&index: &usize| {
            let Cell { row, column } = cells[index].cell;
            if hull.width() > hull.height() { row } else { column }
        });
        Self { check, cells, comparison: Comparison::new(attempt, check), lines }
    }
}

impl Finder<'_> {
    /// Where the layout puts the cells, or the task requires them.
    pub fn at_home(&self) -> Answer {
        let Attempt { mapping, homework, .. } = self.attempt;
        let same = |place: Place| Some(Place::new(mapping.sheet(place.sheet)?, place.cell));
        let is_fixed = homework.plan.requires_place(self.sought.check);
        let homes =
            self.sought.cells.iter().map(|it| if is_fixed { same(*it) } else { mapping.home(*it) });
        homes.map(|own| own.filter(|own| !self.pool.is_taken(own))).collect()
    }

    /// The worst over all the states.
    pub fn agreement(&self, index: usize, own: Option<Place>) -> Agreement {
        let place = self.sought.cells[index];
        let Some(own) = own else {
            return if self.is_telling(index) { Agreement::Wrong } else { Agreement::Exact };
        };
        let mut worst = Agreement::Exact;
        for state in self.states {
            worst = worst.max(self.in_state(state, place, own));
            if worst == Agreement::Wrong {
                break;
            }
        }
        worst
    }

    /// In a long column, a 0 that was typed over a formula where that would divide by zero.
    fn is_typed_guard(&self, place: Place, own: Place) -> bool {
        let is_nothing = |value: Value| is_blank(&value) || value == Value::Number(0.0);
        self.sought.comparison.is_guarded
            && self.sought.cells.len() >= MIN_LONG_COLUMN
            && !self.attempt.work.has_formula(own)
            && is_nothing(self.attempt.work.value(own))
            && self.attempt.states[0].solved.book().value(place).is_ok_and(is_nothing)
    }

    pub fn in_state(&self, state: &State, place: Place, own: Place) -> Agreement {
        match self.sought.comparison.agreement(state, place, own) {
            Agreement::Wrong if self.is_typed_guard(place, own) => Agreement::Unstated,
            Agreement::Wrong
                if super::causes::has_several_answers(self.attempt, state, place, own) =>
            {
                Agreement::Equivalent
            }
            agreement => agreement,
        }
    }

    /// Whether the solution ever shows something there.
    pub fn is_telling(&self, index: usize) -> bool {
        let values = self
            .states
            .iter()
            .filter_map(|it| it.solved.book().value(self.sought.cells[index]).ok());
        values.into_iter().any(|value| value.checked().is_ok() && !is_blank(&value))
    }

    pub fn fits(&self, answer: &Answer, worst: Agreement) -> bool {
        let has_formula = answer.iter().flatten().any(|own| self.attempt.work.has_formula(*own));
        has_formula
            && answer.iter().enumerate().all(|(index, own)| self.agreement(index, *own) <= worst)
    }

    /// Cells that agree in every state, wherever they stand.
    pub fn right(&self, worst: Agreement) -> Option<Answer> {
        let home = self.at_home();
        if self.attempt.homework.plan.requires_place(self.sought.check) {
            return self.fits(&home, worst).then_some(home);
        }
        let (mut answer, mut used) = (vec![None; home.len()], PlaceSet::default());
        for line in &self.sought.lines {
            let fits = |index: usize, own: Option<Place>| {
                let is_free =
                    own.is_none_or(|own| !used.contains(&own) && !self.pool.is_taken(&own));
                is_free && self.agreement(index, own) <= worst
            };
            let is_whole = |places: &Answer| {
                places.iter().flatten().any(|own| self.attempt.work.has_formula(*own))
                    && line.iter().zip(places).all(|(index, own)| fits(*index, *own))
            };
            let at_home: Answer = line.iter().map(|index| home[*index]).collect();
            let found = Some(at_home).filter(is_whole).or_else(|| {
                let &probe = line.iter().find(|index| self.is_telling(**index))?;
                let starts = self
                    .candidates(probe)
                    .filter(|own| fits(probe, Some(*own)) && self.is_no_accident(probe, *own));
                let starts =
                    starts.filter(|own| !self.is_labelled_otherwise(probe, *own)).take(MAX_STARTS);
                starts.flat_map(|own| self.lines_through(line, probe, own)).find(is_whole)
            });
            let found = found.or_else(|| {
                let mut mine = PlaceSet::default();
                let one = |&index: &usize| {
                    let is_own = |own: &Place| {
                        !mine.contains(own)
                            && fits(index, Some(*own))
                            && self.is_no_accident(index, *own)
                            && !self.is_labelled_otherwise(index, *own)
                    };
                    let found = self.is_telling(index).then(|| self.candidates(index).find(is_own));
                    mine.extend(found.flatten());
                    found.map_or(Some(None), |own| own.map(Some))
                };
                line.iter()
                    .map(one)
                    .take_while(|_| line.len() <= MAX_SCATTERED)
                    .collect::<Option<Answer>>()
            });
            let found = found.filter(|places| places.len() == line.len())?;
            used.extend(found.iter().flatten().copied());
            line.iter().zip(found).for_each(|(index, own)| answer[*index] = own);
        }
        answer.iter().any(Option::is_some).then_some(answer)
    }

    /// A copy of a single right result that stands among its neighbours, where the one found does
    /// not. That one was then meant for another result.
    pub fn better_twin(&self, found: &Answer) -> Option<Answer> {
        let (work, in_line) = (self.attempt.work, self.among_neighbours());
        let &[Some(found)] = &found[..] else { return None };
        if in_line.contains(&found) || self.attempt.homework.plan.requires_place(self.sought.check)
        {
            return None;
        }
        let is_twin = |own: &Place| {
            !self.pool.is_taken(own)
                && work.functions(*own) == work.functions(found)
                && work.precedents(*own) == work.precedents(found)
                && self.agreement(0, Some(*own)) <= self.agreement(0, Some(found))
                && !self.is_labelled_otherwise(0, *own)
        };
        in_line.into_iter().find(is_twin).map(|own| vec![Some(own)])
    }

    /// The formulas that stand to the results found so far as a single result does in the solution.
    fn among_neighbours(&self) -> Vec<Place> {
        let &[place] = &self.sought.cells[..] else { return Vec::new() };
        let places =
            [(1, 0), (-1, 0), (0, 1), (0, -1)].into_iter().filter_map(|(rows, columns)| {
                shifted(
                    *self.attempt.results.get(&shifted(place, rows, columns)?)?,
                    -rows,
                    -columns,
                )
            });
        places.filter(|own| self.attempt.work.has_formula(*own)).collect()
    }

    /// The likeliest place of an answer that is not right.
    pub fn wrong(&self) -> Answer {
        let mut answer = self.at_home();
        if self.attempt.homework.plan.requires_place(self.sought.check) {
            return answer;
        }
        for line in &self.sought.lines {
            let at_home: Answer = line.iter().map(|index| answer[*index]).collect();
            let telling: Vec<_> =
                line.iter().copied().filter(|index| self.is_telling(*index)).collect();
            let mut best = (self.likeness(line, &at_home, true), at_home);
            for probe in spread(&telling, 3) {
                let starts =
                    self.candidates(probe).take(20_000).filter(|own| self.is_like(probe, *own));
                let starts = starts
                    .filter(|own| !self.is_labelled_otherwise(probe, *own))
                    .take(MAX_STARTS / 4);
                for places in starts.flat_map(|own| self.lines_through(line, probe, own)) {
                    let likeness = self.likeness(line, &places, false);
                    if likeness > best.0 {
                        best = (likeness, places);
                    }
                }
            }
            line.iter().zip(best.1).for_each(|(index, own)| answer[*index] = own);
        }
        // The right function on the wrong column is known only by where it stands.
        if let [single] = &mut answer[..]
            && !single
                .is_some_and(|own| self.is_free(own) && !self.attempt.work.value(own).is_empty())
        {
            let is_meant = |own: &Place| {
                self.is_free(*own) && self.has_like_functions(self.sought.cells[0], *own)
            };
            *single = self.among_neighbours().into_iter().find(is_meant).or(*single);
        }
        answer.into_iter().map(|own| own.filter(|own| self.is_free(*own))).collect()
    }

    /// Neither another criterion's answer nor data.
    fn is_free(&self, own: Place) -> bool {
        !self.pool.is_taken(&own) && self.attempt.mapping.origin(own).is_none()
    }

    /// The free formulas, those in the cell's own row first.
    fn candidates(&self, index: usize) -> impl Iterator<Item = Place> {
        let place = self.sought.cells[index];
        let row = self.attempt.mapping.row(place);
        let is_aligned = move |own: &Place| Some(own.cell.row) == row;
        self.pool
            .free()
            .filter(is_aligned)
            .chain(self.pool.free().filter(move |own| !is_aligned(own)))
    }

    /// The ways in which a line may go on from one of its cells: with the rows of the pupil's
    /// table, as in the solution, or on its side.
    fn lines_through(&self, line: &[usize], probe: usize, own: Place) -> Vec<Answer> {
        let (cells, mapping) = (&self.sought.cells, &self.attempt.mapping);
        let apart = |one: u32, other: u32| i64::from(one) - i64::from(other);
        let start = cells[probe].cell;
        let at = |rows, columns| shifted(own, rows, columns);
        let is_down = line.iter().all(|index| cells[*index].cell.column == start.column);
        let ways: [&dyn Fn(Place) -> Option<Place>; 3] = [
            &|place| match is_down {
                true => at(apart(mapping.row(place)?, mapping.row(cells[probe])?), 0),
                false => at(
                    0,
                    apart(
                        mapping.home(place)?.cell.column,
                        mapping.home(cells[probe])?.cell.column,
                    ),
                ),
            },
            &|place| at(apart(place.cell.row, start.row), apart(place.cell.column, start.column)),
            &|place| at(apart(place.cell.column, start.column), apart(place.cell.row, start.row)),
        ];
        if line.len() == 1 {
            return vec![vec![Some(own)]];
        }
        let mut lines: Vec<Answer> =
            ways.map(|way| line.iter().map(|it| way(cells[*it])).collect()).into();
        lines.dedup();
        lines
    }

    /// Whether the figure stands at the label of another result, while its own label, in the same
    /// list, has something else.
    fn is_labelled_otherwise(&self, index: usize, own: Place) -> bool {
        let Attempt { solution, work, mapping, .. } = self.attempt;
        let place = self.sought.cells[index];
        let pairs = words_beside(solution, place).into_iter().zip(words_beside(work, own));
        pairs.zip([false, true]).any(|((wanted, seen), is_heading)| {
            let Some(((label, wanted), (at, seen))) = wanted.zip(seen) else { return false };
            // The column of a list of labels, or the row of headings.
            let list =
                |it: Place| (it.sheet, if is_heading { it.cell.row } else { it.cell.column });
            let Some(other) = mapping.origin(at).filter(|it| list(*it) == list(label)) else {
                return false;
            };
            let Some(own_label) = mapping.home(label).filter(|it| list(*it) == list(at)) else {
                return false;
            };
            let crossing = |label: Place, result: Place| {
                let (row, column) = if is_heading { (result, label) } else { (label, result) };
                Place::new(result.sheet, Cell::new(row.cell.row, column.cell.column))
            };
            // A result that merely stands beside the data is not named by its row.
            let is_named =
                is_heading || self.sought.cells.len() > 1 || !self.attempt.is_in_data(label);
            wanted != seen
                && is_named
                && mapping.has_value(label)
                && solution.has_formula(crossing(other, place))
                && work.has_formula(crossing(own_label, own))
        })
    }

    /// Any formula may happen to give a small whole number that no input changes.
    fn is_no_accident(&self, index: usize, own: Place) -> bool {
        let place = self.sought.cells[index];
        let right = |state: &State| state.solved.book().value(place).unwrap_or_default();
        let first = right(&self.states[0]);
        let is_small = first.as_number().is_some_and(|it| it.fract() == 0.0 && it.abs() < 100.0);
        let is_plain = (is_small || matches!(first, Value::Bool(_)))
            && self.states.iter().all(|it| right(it) == first);
        !is_plain || self.has_like_functions(place, own) || self.reads_alike(place, own)
    }

    /// As `MIN` and `MINIFS` are, or `VAR.P` and `VAR.S`.
    fn has_like_functions(&self, place: Place, own: Place) -> bool {
        let (wanted, used) =
            (self.attempt.solution.functions(place), self.attempt.work.functions(own));
        let stem = |name: &String| name.chars().take(3).collect::<String>();
        !wanted.is_empty() && wanted.iter().all(|name| used.iter().any(|it| stem(it) == stem(name)))
    }

    /// With like functions, or both with none.
    fn is_of_a_kind(&self, place: Place, own: Place) -> bool {
        let Attempt { solution, work, .. } = self.attempt;
        self.has_like_functions(place, own)
            || (solution.functions(place).is_empty() && work.functions(own).is_empty())
    }

    /// Whether a formula agrees now and then, or is built like the solution's.
    fn is_like(&self, index: usize, own: Place) -> bool {
        let (Attempt { work, mapping, .. }, place) = (self.attempt, self.sought.cells[index]);
        let agrees = |state: &State| self.is_telling_agreement(state, place, own);
        let is_in_row = || self.sought.cells.len() > 1 && mapping.row(place) == Some(own.cell.row);
        let is_built_alike = || {
            let (book, above) = (work.player.book(), own.cell.shifted(-1, 0));
            let is_filled_down = above
                .is_some_and(|it| book.formula(Place::new(own.sheet, it)) == book.formula(own));
            !is_filled_down && self.is_of_a_kind(place, own)
        };
        (self.states.iter().take(3).any(agrees) && self.is_no_accident(index, own))
            || ((is_in_row() || is_built_alike()) && self.reads_alike(place, own))
    }

    fn is_telling_agreement(&self, state: &State, place: Place, own: Place) -> bool {
        let is_plain =
            |it: Value| it.checked().is_err() || is_blank(&it) || it.as_number() == Some(0.0);
        self.sought.comparison.agreement(state, place, own) < Agreement::Wrong
            && !state.solved.book().value(place).is_ok_and(is_plain)
    }

    /// Whether the pupil's formula reads from every range that the solution's does.
    fn reads_alike(&self, place: Place, own: Place) -> bool {
        let (read, wanted) =
            (self.attempt.work.precedents(own), self.attempt.solution.precedents(place));
        let is_read = |&(sheet, range): &(usize, Range)| {
            let mut cells = self
                .attempt
                .solution
                .places_in(sheet, range)
                .take(4)
                .filter_map(|it| self.attempt.own(it));
            cells.any(|own| {
                read.iter().any(|(sheet, range)| *sheet == own.sheet && range.contains(own.cell))
            })
        };
        !wanted.is_empty() && wanted.iter().all(is_read)
    }

    /// From 0 up. What stands where the layout expects it has a head start.
    fn likeness(&self, line: &[usize], places: &Answer, is_home: bool) -> f64 {
        let pairs: Vec<_> = line.iter().copied().zip(places.iter().copied()).collect();
        let (sample, work) = (spread(&pairs, SAMPLE), self.attempt.work);
        let scores = sample.iter().filter_map(|&(index, own)| {
            let own = own.filter(|own| self.is_free(*own))?;
            let place = self.sought.cells[index];
            let agreeing =
                self.states.iter().filter(|state| self.is_telling_agreement(state, place, own));
            let share = agreeing.count() as f64 / self.states.len() as f64;
            let is_filled = work.has_formula(own) || !work.value(own).is_empty();
            let is_built_alike = work.has_formula(own)
                && self.is_of_a_kind(place, own)
                && self.reads_alike(place, own);
            let words = || words_beside(self.attempt.solution, place).map(|it| it.map(|it| it.1));
            let is_labelled =
                is_filled && words() == words_beside(work, own).map(|it| it.map(|it| it.1));
            Some(
                share
                    + 0.1 * f64::from(work.has_formula(own))
                    + 0.15 * f64::from(is_filled && is_home)
                    + 0.5 * f64::from(is_labelled)
                    + 0.2 * f64::from(is_built_alike),
            )
        });
        scores.sum::<f64>() / sample.len() as f64
    }
}
