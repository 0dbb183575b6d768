//! The values that are typed in: ordinary ones, ties, extremes and boundaries.
//!
//! Every row of a table is a trial of its own, so a long table needs only a few draws.

mod boundaries;
mod variants;

pub use variants::for_a_pupil;

use std::collections::BTreeMap;

use rand::RngExt;
use rand::seq::SliceRandom;

use super::opened::Opened;
use super::plan::{Domain, Input, Plan};
use crate::base::address::{Cell, Place};
use crate::base::chance::Chance;
use crate::base::sorting::Sortable;
use crate::formula::Value;
use crate::player::sheet::SheetPlayer;

/// A value for some of the solution's cells.
pub type Entries = BTreeMap<Place, Value>;

#[derive(Default)]
pub struct Trials {
    /// Every input cell.
    pub places: Vec<Place>,
    /// For each trial, a value for each of the places.
    pub values: Vec<Vec<Value>>,
    /// The cells of each scale among the inputs.
    pub scales: Vec<Vec<Place>>,
    /// The solution in each trial.
    pub solved: Vec<SheetPlayer>,
    /// What those took.
    pub bytes: usize,
    pub steps: u64,
}

impl Trials {
    pub fn draw(solution: &Opened, plan: &Plan) -> Self {
        let (inputs, chance) = (&plan.inputs[..], &mut plan.seed.derive("trials").chance());
        let places: Vec<_> = inputs.iter().flat_map(Input::places).collect();
        let draw = Draw { solution, inputs };
        let formulas = solution.all_places().filter(|it| solution.has_formula(*it)).count();
        let (ordinary, boundaries) = match places.len().max(formulas / 100) {
            _ if places.is_empty() => return Self::default(),
            ..=300 => (12, 40),
            301..=3_000 => (2, 8),
            _ => (1, 2),
        };
        let mut values: Vec<_> = (0..ordinary).map(|_| draw.ordinary(chance)).collect();
        if ordinary > 2 {
            values.extend(draw.ties(chance));
        }
        values.extend(draw.extremes(ordinary > 2, chance));
        values.extend(boundaries::trials(&draw, &places, boundaries, chance));
        // A budget of its own counts the trials' steps alone.
        let mut base = solution.player.clone();
        base.lift_total_limit();
        let solved = values.iter().map(|it| entered(&base, places.iter().copied().zip(it.clone())));
        let solved: Vec<_> = solved.collect();
        let bytes = solved.iter().map(|it| it.book().bytes_beyond(solution.player.book())).sum();
        let steps = base.book().budget().steps();
        Self { scales: scales(solution, inputs), places, values, solved, bytes, steps }
    }
}

/// A column is one input, but each cell of a row is an input of its own.
fn scales(solution: &Opened, inputs: &[Input]) -> Vec<Vec<Place>> {
    let (singles, columns): (Vec<_>, Vec<_>) =
        inputs.iter().partition(|it| it.range.cell_count() == 1);
    let mut singles: Vec<_> = singles.into_iter().flat_map(Input::places).collect();
    singles.order();
    let rows =
        singles.chunk_by(|left, right| *right == Place::new(left.sheet, left.cell.plus(0, 1)));
    let lines =
        rows.map(<[Place]>::to_vec).chain(columns.into_iter().map(|it| it.places().collect()));
    lines.filter(|line| is_a_scale(solution, line)).collect()
}

/// Numbers that rise in even steps, such as years or the X of a graph.
fn is_a_scale(solution: &Opened, line: &[Place]) -> bool {
    let numbers: Vec<_> = line.iter().map_while(|it| solution.value(*it).as_number()).collect();
    let is_even = |three: &[f64]| (three[2] - 2.0 * three[1] + three[0]).abs() < 1e-9;
    numbers.len() > 3 && numbers[0] != numbers[1] && numbers.windows(3).all(is_even)
}

/// The workbook with other values in some cells.
pub fn entered(
    player: &SheetPlayer,
    entries: impl IntoIterator<Item = (Place, Value)>,
) -> SheetPlayer {
    let mut player = player.clone();
    player.set_values(entries);
    player
}

/// Whether the solution's own validation lets the value in.
pub fn is_allowed(solution: &SheetPlayer, place: Place, value: &Value) -> bool {
    let typed = || solution.clone().type_in(place, solution.spelling(place, value));
    solution.validation_at(place).is_none() || typed().is_ok_and(|entry| entry.message.is_none())
}

pub fn rounded(number: f64, decimals: u8) -> f64 {
    let scale = 10_f64.powi(decimals.into());
    (number * scale).round() / scale
}

struct Draw<'a> {
    solution: &'a Opened,
    inputs: &'a [Input],
}

impl Draw<'_> {
    fn ordinary(&self, chance: &mut Chance) -> Vec<Value> {
        self.fill(chance, &|_, _, chance| chance.random())
    }

    /// `share` says how far through its domain each value is, from 0 to 1.
    fn fill(
        &self,
        chance: &mut Chance,
        share: &dyn Fn(&Input, Cell, &mut Chance) -> f64,
    ) -> Vec<Value> {
        let mut values = Vec::new();
        for input in self.inputs {
            let cells = input.range.cells();
            match &input.domain {
                Domain::Shuffled => values.extend(self.shuffled(input, chance)),
                Domain::Choices(choices) => {
                    values.extend(
                        cells.map(|_| choices[chance.random_range(0..choices.len())].clone()),
                    );
                }
                &Domain::Numbers { min, max, decimals } => values.extend(cells.map(|cell| {
                    let step = 0.1_f64.powi(decimals.into());
                    let number = min - step / 2.0 + (max - min + step) * share(input, cell, chance);
                    Value::from(rounded(number, decimals).clamp(min, max))
                })),
            }
        }
        values
    }

    /// Names change places. Categories are drawn anew, or their counts would never change.
    fn shuffled(&self, input: &Input, chance: &mut Chance) -> Vec<Value> {
        let mut own: Vec<_> = input.places().map(|place| self.solution.value(place)).collect();
        if let [Value::Text(text)] = &own[..] {
            return vec![
                text.chars().map(|letter| other_letter(letter, chance)).collect::<String>().into(),
            ];
        }
        let distinct: rustc_hash::FxHashSet<_> = own.iter().map(super::mapping::key).collect();
        if 4 * distinct.len() > 3 * own.len() {
            own.shuffle(chance);
            return own;
        }
        own.iter().map(|_| own[chance.random_range(0..own.len())].clone()).collect()
    }

    /// Everything equal; then each row equal to its neighbour.
    fn ties(&self, chance: &mut Chance) -> [Vec<Value>; 2] {
        let shares: [f64; 7] = chance.random();
        let paired = |input: &Input, cell: Cell, _: &mut Chance| {
            shares
                [((cell.row - input.range.first.row) / 2 + 3 * cell.column) as usize % shares.len()]
        };
        [self.fill(chance, &|_, _, _| shares[0]), self.fill(chance, &paired)]
    }

    /// The greatest or the least value in the first or the last line alone, which a range that is
    /// one short does not see.
    fn extremes(&self, is_thorough: bool, chance: &mut Chance) -> Vec<Vec<Value>> {
        // Each column is an input of its own, so a row's ends are where its neighbours stop.
        let has_neighbour = |input: &Input, cell: Cell, columns: i64| {
            let beside = cell.shifted(0, columns);
            let is_numeric = |other: &&Input| matches!(other.domain, Domain::Numbers { .. });
            let mut others =
                self.inputs.iter().filter(is_numeric).filter(|it| it.sheet == input.sheet);
            beside.is_some_and(|beside| others.any(|other| other.range.contains(beside)))
        };
        let mut trials = Vec::new();
        for is_across in [false, true].into_iter().take(if is_thorough { 2 } else { 1 }) {
            for [first, last] in [[0.0, 1.0], [1.0, 0.0]] {
                trials.push(self.fill(chance, &|input, cell, chance| {
                    let (is_first, is_last) = match is_across {
                        true => (!has_neighbour(input, cell, -1), !has_neighbour(input, cell, 1)),
                        false => {
                            (cell.row == input.range.first.row, cell.row == input.range.last.row)
                        }
                    };
                    match (is_first, is_last) {
                        (true, false) => first,
                        (false, true) => last,
                        _ => chance.random_range(0.2..0.8),
                    }
                }));
            }
        }
        trials
    }
}

/// A letter of the same alphabet and case, or another digit, so that the text keeps its shape.
fn other_letter(letter: char, chance: &mut Chance) -> char {
    let alphabet = match letter {
        'a'..='z' => "abcdefghiklmnoprstuvz",
        'A'..='Z' => "ABCDEFGHIKLMNOPRSTUVZ",
        'а'..='я' | 'і' | 'ї' | 'є' => "абвгдежзклмнопрстуфшя",
        'А'..='Я' | 'І' | 'Ї' | 'Є' => "АБВГДЕЖЗКЛМНОПРСТУФШЯ",
        '1'..='9' => "123456789",
        _ => return letter,
    };
    alphabet.chars().nth(chance.random_range(0..alphabet.chars().count())).unwrap_or(letter)
}
