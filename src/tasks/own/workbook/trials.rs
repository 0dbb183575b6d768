//! The values that are typed in: ordinary ones, ties, zeros, extremes and boundaries.

use std::collections::BTreeMap;

use rand::RngExt;

use super::boundaries;
use super::plan::{CheckKind, Domain, Input, Plan};
use crate::base::address::{Cell, Place};
use crate::base::chance::{Chance, Seed};
use crate::formula::Value;
use crate::player::sheet::SheetPlayer;

const ORDINARY_TRIALS: usize = 16;
const MAX_ZEROS: usize = 12;

/// A value for each input cell.
pub type Entries = BTreeMap<Place, Value>;

pub struct Trial {
    pub entries: Entries,
    /// The solution with the entries in.
    pub solved: SheetPlayer,
}

pub fn draw(solution: &SheetPlayer, plan: &Plan) -> Vec<Trial> {
    let chance = &mut plan.seed.derive("trials").chance();
    let inputs = &plan.inputs;
    let own = inputs
        .iter()
        .flat_map(Input::places)
        .filter_map(|place| Some((place, solution.value(place).ok()?)));
    let mut all: Vec<Entries> = vec![own.collect()];
    if !inputs.is_empty() {
        all.extend((0..ORDINARY_TRIALS).map(|_| ordinary(inputs, chance)));
        all.extend(ties(inputs, chance));
        all.extend(extremes(inputs, chance));
        all.extend(zeros(solution, inputs, chance));
        all.extend(boundaries::trials(solution, plan, chance));
    }
    all.into_iter().map(|entries| Trial { solved: entered(solution, &entries), entries }).collect()
}

/// Ordinary data on which the solution shows no more errors than on the teacher's own.
pub fn for_a_pupil(solution: &SheetPlayer, plan: &Plan, seed: Seed) -> Entries {
    const MAX_DRAWS: usize = 30;
    let results = plan
        .checks
        .iter()
        .filter(|check| check.kind == CheckKind::Values)
        .flat_map(|check| check.cells.places(solution));
    let results: Vec<_> = results.collect();
    let errors = |solved: &SheetPlayer| {
        results
            .iter()
            .filter(|place| !solved.value(**place).is_ok_and(|value| value.checked().is_ok()))
            .count()
    };
    let chance = &mut seed.derive("data").chance();
    let mut draws = (0..MAX_DRAWS).map(|_| ordinary(&plan.inputs, chance));
    draws
        .find(|entries| errors(&entered(solution, entries)) <= errors(solution))
        .unwrap_or_default()
}

pub fn entered(player: &SheetPlayer, entries: &Entries) -> SheetPlayer {
    let mut player = player.clone();
    player.paste_values(entries.iter().map(|(place, value)| (*place, value.clone())));
    player
}

pub fn ordinary(inputs: &[Input], chance: &mut Chance) -> Entries {
    fill(inputs, |input, _| input.domain.at(chance.random()))
}

/// Whether the solution's own validation lets the value in.
pub fn is_allowed(solution: &SheetPlayer, place: Place, value: &Value) -> bool {
    solution.validation_at(place).is_none()
        || solution
            .clone()
            .type_in(place, solution.spelling(place, value))
            .is_ok_and(|entry| entry.message.is_none())
}

pub fn rounded(number: f64, decimals: u8) -> f64 {
    let scale = 10_f64.powi(decimals.into());
    (number * scale).round() / scale
}

impl Domain {
    /// The value at a share of the way through the domain, from 0 to 1.
    fn at(&self, share: f64) -> Value {
        match self {
            Self::Numbers { min, max, decimals } => {
                let half_step = 0.1_f64.powi((*decimals).into()) / 2.0;
                Value::from(
                    rounded(min - half_step + (max - min + 2.0 * half_step) * share, *decimals)
                        .clamp(*min, *max),
                )
            }
            Self::Choices(values) => values
                .get((share * values.len() as f64) as usize)
                .or(values.last())
                .cloned()
                .unwrap_or_default(),
        }
    }
}

fn fill(inputs: &[Input], mut value: impl FnMut(&Input, Cell) -> Value) -> Entries {
    let cells = inputs.iter().flat_map(|input| input.places().map(move |place| (input, place)));
    cells.map(|(input, place)| (place, value(input, place.cell))).collect()
}

/// Everything equal; then each row, and each column, equal to its neighbour.
fn ties(inputs: &[Input], chance: &mut Chance) -> [Entries; 3] {
    let share = chance.random();
    let paired = |entries: Entries, (rows, columns): (u32, u32)| {
        fill(inputs, |input, cell| {
            let (down, across) =
                (cell.row - input.range.first.row, cell.column - input.range.first.column);
            let twin = input.range.first.plus(down - down % rows, across - across % columns);
            entries.get(&Place::new(input.sheet, twin)).cloned().unwrap_or_default()
        })
    };
    [
        fill(inputs, |input, _| input.domain.at(share)),
        paired(ordinary(inputs, chance), (2, 1)),
        paired(ordinary(inputs, chance), (1, 2)),
    ]
}

/// The greatest or the least value in the first or the last line alone, which a range that is one
/// short does not see; and then in every cell.
fn extremes(inputs: &[Input], chance: &mut Chance) -> Vec<Entries> {
    let edges: [fn(&Input, Cell) -> bool; 5] = [
        |input, cell| cell.row == input.range.first.row && input.range.height() > 1,
        |input, cell| cell.row == input.range.last.row && input.range.height() > 1,
        |input, cell| cell.column == input.range.first.column && input.range.width() > 1,
        |input, cell| cell.column == input.range.last.column && input.range.width() > 1,
        |input, _| input.range.cell_count() > 1,
    ];
    let mut trials = Vec::new();
    for is_edge in edges.into_iter().filter(|is_edge| {
        inputs
            .iter()
            .any(|input| is_edge(input, input.range.first) || is_edge(input, input.range.last))
    }) {
        for extreme in [0.0, 1.0] {
            trials.push(fill(inputs, |input, cell| {
                input.domain.at(if is_edge(input, cell) {
                    extreme
                } else {
                    chance.random_range(0.3..0.7)
                })
            }));
        }
    }
    trials
}

fn zeros(solution: &SheetPlayer, inputs: &[Input], chance: &mut Chance) -> Vec<Entries> {
    let zero = Value::Number(0.0);
    let numeric = inputs.iter().filter(|input| matches!(input.domain, Domain::Numbers { .. }));
    let places = numeric.map(|input| Place::new(input.sheet, input.range.first)).filter(|place| {
        !solution.number_format(*place).is_some_and(|format| format.is_date())
            && is_allowed(solution, *place, &zero)
    });
    let trials = places.take(MAX_ZEROS).map(|place| {
        let mut entries = ordinary(inputs, chance);
        entries.insert(place, zero.clone());
        entries
    });
    trials.collect()
}
