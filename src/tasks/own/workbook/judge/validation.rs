//! A validation rule accepts and refuses what the solution's does.

use super::{Attempt, Pair};
use crate::base::address::Place;
use crate::formula::{Value, typed};
use crate::ooxml::workbook::validation::{Allows, Validation};
use crate::player::sheet::SheetPlayer;
use crate::probing::{Fault, Outcome};
use crate::tasks::own::workbook::plan::Check;
use crate::tasks::own::workbook::survey::{self, constant};
use crate::tasks::own::workbook::trials::rounded;

/// Every value is tried in the first and the last cell. Those between get one of each verdict.
const MAX_CELLS: usize = 100;
const MAX_LISTED: usize = 50;
const NONSENSE: &str = "abc?";

pub fn judge(attempt: &Attempt<'_>, check: &Check, pair: &Pair) -> Outcome {
    let Pair { solved, game } = attempt.mended(pair, check);
    let ends = check
        .cells
        .ranges
        .iter()
        .flat_map(|range| [range.first, range.last])
        .map(|cell| Place::new(check.cells.sheet, cell));
    let ends: Vec<_> = ends.take(MAX_CELLS).collect();
    let between = check
        .cells
        .places(&solved)
        .into_iter()
        .filter(|place| !ends.contains(place))
        .take(MAX_CELLS);
    for place in ends.iter().copied().chain(between) {
        let Some(rule) = solved.validation_at(place) else { continue };
        let mut verdicts_tried = Vec::new();
        for value in probes(&solved, rule, place) {
            let Ok(right) = solved.clone().type_in(place, solved.spelling(place, &value)) else {
                continue;
            };
            let objects = right.message.is_some();
            if verdicts_tried.contains(&objects) && !ends.contains(&place) {
                continue;
            }
            verdicts_tried.push(objects);
            let (own, mut game) = (attempt.own(place), game.clone());
            let text = game.spelling(own, &value);
            let seen = game.type_in(own, &text)?;
            let id = match (objects, seen.message.is_some()) {
                (true, false) => "learn-entry-accepted",
                (false, true) => "learn-entry-refused",
                _ if seen.is_accepted() && !right.is_accepted() => "learn-entry-only-warned",
                _ => continue,
            };
            return Err(Fault::fail(msg!(id, cell = attempt.address(place), text = text))
                .after(game.steps_showing(own.sheet, own.cell)));
        }
    }
    Ok(())
}

/// Values on and around everything that the rule mentions, and some that are plainly wrong.
fn probes(solved: &SheetPlayer, rule: &Validation, place: Place) -> Vec<Value> {
    let book = solved.book();
    let formulas = rule
        .formulas
        .iter()
        .map(|text| survey::compile(solved, text, Place::new(place.sheet, rule.origin)));
    let mut mentioned: Vec<Value> = match rule.allows {
        Allows::List { .. } => solved
            .choices(place)
            .unwrap_or_default()
            .iter()
            .map(|text| typed::read(text, solved.workbook().date1904))
            .collect(),
        Allows::Custom => (formulas.flat_map(|formula| {
            let read = survey::read_by(solved, &formula, place)
                .into_iter()
                .filter_map(|read| solved.value(read).ok())
                .take(3);
            book.constants(&formula).into_iter().chain(read).collect::<Vec<_>>()
        }))
        .collect(),
        _ => formulas.filter_map(|formula| book.evaluate(&formula, place).ok()).collect(),
    };
    mentioned.truncate(MAX_LISTED);
    let numbers: Vec<f64> = mentioned.iter().filter_map(Value::as_number).collect();
    let is_date = solved.number_format(place).is_some_and(|format| format.is_date());
    let steps: &[f64] = if is_date { &[-1.0, 1.0] } else { &[-1.0, 1.0, -0.01, 0.01, 0.5] };
    let around = numbers
        .iter()
        .flat_map(|number| steps.iter().map(move |step| Value::from(rounded(number + step, 6))));
    let counts_letters = matches!(rule.allows, Allows::TextLength | Allows::Custom);
    let lengths = numbers.iter().filter(|length| counts_letters && (1.0..300.0).contains(*length));
    let words = lengths.flat_map(|length| {
        [-1.0, 0.0, 1.0].map(|step| Value::from("x".repeat((length + step) as usize)))
    });
    let plain =
        [Value::text(NONSENSE), Value::Number(0.0), Value::Number(-7.0), Value::Number(987_654.0)];
    let all = constant(solved, place)
        .into_iter()
        .chain(mentioned.clone())
        .chain(around)
        .chain(words)
        .chain(plain);
    all.filter(|value| {
        !matches!(value, Value::Empty | Value::Error(_)) && *value != Value::text("")
    })
    .collect()
}
