//! A pupil's own data. Each number stays near the teacher's, so that a country keeps its size.

use rand::RngExt;
use rustc_hash::FxHashSet;

use super::{Entries, entered, is_allowed, rounded, scales};
use crate::base::address::Place;
use crate::base::chance::{Chance, Seed};
use crate::formula::Value;
use crate::player::sheet::SheetPlayer;
use crate::tasks::own::workbook::opened::{Opened, spread};
use crate::tasks::own::workbook::plan::{CheckKind, Domain, Input, Plan};

const MAX_DRAWS: usize = 12;
/// Of a long table, only this many rows of each column differ.
const MAX_ROWS: usize = 300;
const SPREAD: f64 = 0.12;

/// Data on which the solution shows no more errors than on the teacher's own.
pub fn for_a_pupil(
    solution: &Opened,
    plan: &Plan,
    is_given: impl Fn(Place) -> bool,
    seed: Seed,
) -> Entries {
    let formulas = plan.checks.iter().filter(|check| check.kind == CheckKind::Values);
    let results: Vec<_> = formulas.flat_map(|check| check.cells.used(solution)).collect();
    let errors = |solved: &SheetPlayer| {
        let is_sound = |place: &&Place| solved.value(**place).is_ok_and(|it| it.checked().is_ok());
        results.iter().filter(|place| !is_sound(place)).count()
    };
    let kept: FxHashSet<_> = scales(solution, &plan.inputs).into_iter().flatten().collect();
    let chance = &mut seed.derive("data").chance();
    let mut draws = (0..MAX_DRAWS).map(|_| {
        let mut entries = Entries::new();
        for input in &plan.inputs {
            let places: Vec<_> =
                input.places().filter(|it| is_given(*it) && !kept.contains(it)).collect();
            for place in spread(&places, MAX_ROWS) {
                let value = near(solution, input, place, chance);
                let value = value.filter(|value| is_allowed(&solution.player, place, value));
                entries.extend(value.map(|value| (place, value)));
            }
        }
        entries
    });
    let own_errors = errors(&solution.player);
    draws
        .find(|it| errors(&entered(&solution.player, it.clone())) <= own_errors)
        .unwrap_or_default()
}

fn near(solution: &Opened, input: &Input, place: Place, chance: &mut Chance) -> Option<Value> {
    match &input.domain {
        Domain::Shuffled => None,
        Domain::Choices(choices) => {
            let has_list = solution.player.validation_at(place).is_some();
            has_list.then(|| choices[chance.random_range(0..choices.len())].clone())
        }
        &Domain::Numbers { min, max, decimals } => {
            let own = solution.value(place).as_number().filter(|own| *own != 0.0)?;
            let step = 0.1_f64.powi(decimals.into());
            let is_date = solution.player.number_format(place).is_some_and(|it| it.is_date());
            let is_year = decimals == 0 && min >= 1800.0 && max <= 2200.0;
            let reach = if is_date || is_year { 0.0 } else { own.abs() * SPREAD };
            let reach = reach.min((max - min) / 2.0).max(2.4 * step);
            let number = rounded(own + chance.random_range(-reach..=reach), decimals);
            // Limits that a teacher has narrowed hold even where the data lies outside them.
            Some(number.clamp(min, max).into())
        }
    }
}
