//! A validation rule accepts and refuses what the solution's does.

use super::{Attempt, State};
use crate::base::address::Place;
use crate::formula::{Value, typed};
use crate::ooxml::workbook::validation::{Allows, Validation};
use crate::player::sheet::SheetPlayer;
use crate::probing::{Fault, Outcome};
use crate::tasks::own::workbook::opened::{Opened, spread};
use crate::tasks::own::workbook::plan::Check;
use crate::tasks::own::workbook::survey;
use crate::tasks::own::workbook::trials::rounded;

/// Every value is tried in the first and the last cell. Those between get one of each verdict.
const MAX_CELLS: usize = 30;
const MAX_LISTED: usize = 50;
const NONSENSE: &str = "abc?";

pub fn judge(attempt: &Attempt<'_>, check: &Check) -> Outcome {
    let State { solved, played } = attempt.mend(&attempt.states[0], &attempt.inexact);
    let pairs: Vec<_> = rows_with_data(attempt.solution, check)
        .into_iter()
        .filter_map(|it| Some((it, attempt.own(it)?)))
        .collect();
    if pairs.is_empty() {
        return attempt.without_cells(check);
    }
    let lacking = pairs.iter().filter(|(_, own)| played.validation_at(*own).is_none()).take(1);
    let pairs: Vec<_> = spread(&pairs, MAX_CELLS).into_iter().chain(lacking.copied()).collect();
    for (index, &(place, own)) in pairs.iter().enumerate() {
        let Some(rule) = solved.validation_at(place) else { continue };
        let (is_end, mut verdicts_tried) = (index == 0 || index + 1 == pairs.len(), Vec::new());
        for value in probes(attempt.solution, &solved, rule, place) {
            let Ok(right) = solved.clone().type_in(place, solved.spelling(place, &value)) else {
                continue;
            };
            let objects = right.message.is_some();
            if verdicts_tried.contains(&objects) && !is_end {
                continue;
            }
            verdicts_tried.push(objects);
            let mut played = played.clone();
            let text = played.spelling(own, &value);
            let seen = played.type_in(own, &text)?;
            let id = match (objects, seen.message.is_some()) {
                (true, false) => "learn-entry-accepted",
                (false, true) => "learn-entry-refused",
                _ if seen.is_accepted() && !right.is_accepted() => "learn-entry-only-warned",
                _ => continue,
            };
            let reason = msg!(id, cell = attempt.work.address(own), text = text);
            return Err(Fault::fail(reason).after(played.steps_showing(own.sheet, own.cell)));
        }
    }
    Ok(())
}

/// How far a rule runs on under a table is nobody's choice. In an empty form, its first cells count.
fn rows_with_data(solution: &Opened, check: &Check) -> Vec<Place> {
    let mut used = check.cells.used(solution);
    used.retain(|place| !solution.is_heading(*place) || check.cells.hull().height() == 1);
    if !used.is_empty() {
        return used;
    }
    let cells = check.cells.ranges.iter().flat_map(|range| range.cells().take(MAX_CELLS));
    let empty: Vec<_> = cells
        .map(|cell| Place::new(check.cells.sheet, cell))
        .filter(|it| solution.value(*it).is_empty())
        .collect();
    let labelled: Vec<_> =
        empty.iter().copied().filter(|it| solution.label(*it).is_some()).collect();
    if labelled.is_empty() { empty.into_iter().take(3).collect() } else { labelled }
}

/// Values on and around everything that the rule mentions, and some that are plainly wrong.
fn probes(solution: &Opened, solved: &SheetPlayer, rule: &Validation, place: Place) -> Vec<Value> {
    let book = solved.book();
    let formulas = rule
        .formulas
        .iter()
        .map(|text| survey::compile(solution, text, Place::new(place.sheet, rule.origin)));
    let mut mentioned: Vec<Value> = match rule.allows {
        Allows::List { .. } => solved
            .choices(place)
            .unwrap_or_default()
            .iter()
            .map(|text| typed::read(text, solved.workbook().date1904))
            .collect(),
        Allows::Custom => (formulas.flat_map(|formula| {
            let read = book
                .precedents(&formula, place)
                .into_iter()
                .flat_map(|(sheet, range)| solution.places_in(sheet, range))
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
    let all = solution
        .constant(place)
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
