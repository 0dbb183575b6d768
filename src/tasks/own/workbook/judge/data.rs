//! Data that is typed, copied, deleted, sorted or filtered.

use rustc_hash::FxHashMap;

use super::evidence::shown;
use super::{Attempt, pivots};
use crate::base::address::Place;
use crate::base::sorting::Sortable;
use crate::formula::Value;
use crate::probing::{Fault, Outcome};
use crate::tasks::own::workbook::mapping::{Key, MAX_COPIES, key};
use crate::tasks::own::workbook::opened::Opened;
use crate::tasks::own::workbook::plan::Check;
use crate::tasks::own::workbook::properties::is_under_filter;
use crate::tasks::own::workbook::wording::subject;

/// A typed summary may have been made as a pivot table instead.
pub fn is_entered(attempt: &Attempt<'_>, check: &Check) -> Outcome {
    holds_the_values(attempt, check).map_err(|fault| {
        let values =
            check.cells.used(attempt.solution).into_iter().map(|it| attempt.solution.value(it));
        let numbers: Vec<_> = values.filter(|it| it.as_number().is_some()).take(20).collect();
        let is_shown = |opened| pivots::show(opened, &numbers);
        let is_new = numbers.len() > 1
            && is_shown(attempt.work)
            && !is_shown(&attempt.homework.pair.starter);
        fault.in_doubt(is_new.then(|| msg!("learn-doubt-pivot")).as_ref())
    })
}

fn holds_the_values(attempt: &Attempt<'_>, check: &Check) -> Outcome {
    let (solution, work, pair) = (attempt.solution, attempt.work, &attempt.homework.pair);
    let cells = check.cells.used(solution);
    let found: Vec<_> = cells.iter().filter_map(|it| attempt.filled(*it)).collect();
    if found.is_empty() {
        return attempt.without_cells(check);
    }
    let in_percent: Vec<_> =
        attempt.inputs.iter().filter(|it| it.factor != 1.0).map(|it| it.place).collect();
    let mut slips = Vec::new();
    for &place in &cells {
        let (right, text) = (solution.value(place), shown(&solution.player, place));
        let Some(own) = attempt.filled(place) else {
            return Err(Fault::fail(msg!("learn-data-missing", text = text)));
        };
        let (seen, cell) = (work.value(own), work.address(own));
        let is_date = |opened: &Opened, place| {
            opened.player.number_format(place).is_some_and(|it| it.is_date())
        };
        // Where the starter has the same words, their case or their spaces are the task.
        let is_exact = pair.given.contains_key(&place);
        let id = match (&right, &seen) {
            (Value::Number(_), Value::Text(_)) if is_date(solution, place) => "learn-data-not-date",
            (Value::Number(_), Value::Text(_)) if key(&right) == key(&seen) => {
                "learn-data-not-number"
            }
            (Value::Text(_), Value::Number(_)) if is_exact => "learn-data-not-text",
            (Value::Text(one), Value::Text(other)) if is_exact && one != other => {
                "learn-data-wrong"
            }
            _ if key(&right) == key(&seen) || in_percent.contains(&place) => continue,
            (Value::Text(one), Value::Text(other)) if !is_exact && is_typo(one, other) => {
                slips.push(own);
                continue;
            }
            _ => "learn-data-wrong",
        };
        return attempt
            .fail_at(own, msg!(id, cell = cell, right = text, seen = shown(&work.player, own)));
    }
    if let Some(own) = slips.first().filter(|_| 4 * slips.len() > cells.len()) {
        return attempt.fail_at(*own, msg!("learn-data-misspelt", cell = work.address(*own)));
    }
    has_no_extra_rows(attempt, check, &found)
}

fn is_typo(right: &str, seen: &str) -> bool {
    let [right, seen] = [right, seen].map(str::to_lowercase);
    right.len() < 500 && seen.len() < 500 && strsim::normalized_levenshtein(&right, &seen) >= 0.8
}

/// A copy of all the rows is no copy of the chosen ones.
fn has_no_extra_rows(attempt: &Attempt<'_>, check: &Check, found: &[Place]) -> Outcome {
    let run = |opened: &Opened, place: Place| {
        let along = |way: i64| {
            let cells = (1..).map_while(move |rows| place.cell.shifted(way * rows, 0));
            cells
                .take_while(|cell| opened.constant(Place::new(place.sheet, *cell)).is_some())
                .count()
        };
        along(-1) + along(1)
    };
    let first = check.cells.used(attempt.solution)[0];
    // A row of the solution's may be a column of the pupil's.
    let most = run(attempt.solution, first).max(check.cells.hull().width() as usize);
    if run(attempt.work, found[0]) > 2 * most + 3 {
        return attempt
            .fail_at(found[0], msg!("learn-data-extra", cell = attempt.work.address(found[0])));
    }
    Ok(())
}

/// Counted by value, because one of two equal rows is as good to delete as the other.
pub fn is_removed(attempt: &Attempt<'_>, check: &Check) -> Outcome {
    let (solution, starter) = (attempt.solution, &attempt.homework.pair.starter);
    let counts = |opened: &Opened| {
        let mut counts = FxHashMap::<Key, usize>::default();
        let keys = opened.all_places().filter_map(|place| key(&opened.constant(place)?));
        keys.for_each(|key| *counts.entry(key).or_default() += 1);
        counts
    };
    let (kept, seen) = (counts(solution), counts(attempt.work));
    let cells = check.cells.used(starter);
    let is_left = |place: &&Place| {
        key(&starter.value(**place)).is_some_and(|it| seen.get(&it) > kept.get(&it))
    };
    let left: Vec<_> = cells.iter().filter(is_left).collect();
    match left.first() {
        Some(place) if 10 * left.len() > cells.len() => {
            Err(Fault::fail(msg!("learn-not-removed", text = shown(&starter.player, **place))))
        }
        _ if attempt.mapping.share() < 0.5 => Err(Fault::fail(msg!("learn-too-much-removed"))),
        _ => Ok(()),
    }
}

/// A sorted copy of the table will do.
pub fn is_sorted(attempt: &Attempt<'_>, check: &Check) -> Outcome {
    let outcome = is_in_order(attempt, check, &|place| attempt.mapping.row(place));
    let is_copy_sorted = |copy: usize| {
        let row = |place| Some(attempt.mapping.copies(place).nth(copy)?.cell.row);
        is_in_order(attempt, check, &row).is_ok()
    };
    if outcome.is_err() && (0..MAX_COPIES).any(is_copy_sorted) { Ok(()) } else { outcome }
}

/// The rows must come in the solution's order, but for those with equal keys.
fn is_in_order(
    attempt: &Attempt<'_>,
    check: &Check,
    own_row: &dyn Fn(Place) -> Option<u32>,
) -> Outcome {
    let (solution, work, sheet) = (attempt.solution, attempt.work, check.cells.sheet);
    let first = check.cells.ranges[0];
    let keys = |row: u32| -> Vec<_> {
        let cells = check.cells.ranges.iter().map(|it| Place::new(sheet, it.first.plus(row, 0)));
        cells.map(|place| key(&solution.value(place))).collect()
    };
    let (mut rows, mut rank) = (Vec::new(), 0);
    for row in 0..first.height() {
        rank += usize::from(row > 0 && keys(row) != keys(row - 1));
        let place = Place::new(sheet, first.first.plus(row, 0));
        rows.extend(own_row(place).map(|own_row| (own_row, rank, place)));
    }
    rows.order();
    let region = attempt.homework.pair.regions.iter().find(|it| it.contains(check.cells.first()));
    let is_inside = |place: &Place| (first.first.row..=first.last.row).contains(&place.cell.row);
    let record: Vec<_> =
        region.into_iter().flat_map(|it| it.constants()).map(|it| it.0).filter(is_inside).collect();
    let kept = record.iter().filter(|place| attempt.mapping.has_value(**place)).count();
    if 2 * rows.len() < first.height() as usize || kept == 0 {
        return attempt.without_cells(check);
    }
    let what = subject(solution, &check.cells);
    let torn = record.iter().filter(|it| {
        attempt.homework.pair.given.contains_key(it) && !attempt.mapping.has_value(**it)
    });
    if 20 * torn.count() > record.len() {
        return Err(Fault::fail(msg!("learn-rows-torn")));
    }
    let Some(pair) = rows.windows(2).find(|pair| pair[0].1 > pair[1].1) else { return Ok(()) };
    let [upper, lower] = [pair[0], pair[1]].map(|(row, ..)| (row + 1).to_string());
    let reason = msg!("learn-not-sorted", what = what, upper = upper, lower = lower);
    let own = attempt.own(pair[1].2).filter(|own| !work.value(*own).is_empty());
    own.map_or(Err(Fault::fail(reason.clone())), |own| attempt.fail_at(own, reason))
}

/// The same rows are in sight, and it is a filter that hides the rest.
pub fn is_filtered(attempt: &Attempt<'_>, check: &Check) -> Outcome {
    let (solution, work, range) = (attempt.solution, attempt.work, check.cells.hull());
    let is_hidden = |opened: &Opened, place: Place| {
        let rows = &opened.player.workbook().sheets[place.sheet].rows;
        rows.get(&place.cell.row).is_some_and(|row| row.is_hidden)
    };
    let mut by_row = std::collections::BTreeMap::new();
    for place in
        solution.places_in(check.cells.sheet, range).filter(|it| attempt.mapping.has_value(*it))
    {
        by_row.entry(place.cell.row).or_insert(place);
    }
    let pairs: Vec<_> =
        by_row.into_values().filter_map(|it| Some((it, attempt.own(it)?))).collect();
    let Some(&(_, first)) = pairs.first() else { return attempt.without_cells(check) };
    if !pairs.iter().any(|(_, own)| is_under_filter(work, *own)) {
        return attempt.fail_at(first, msg!("learn-no-filter"));
    }
    match pairs.iter().find(|(place, own)| is_hidden(solution, *place) != is_hidden(work, *own)) {
        Some(&(place, own)) => {
            let id =
                if is_hidden(solution, place) { "learn-row-shown" } else { "learn-row-hidden" };
            attempt.fail_at(own, msg!(id, row = (own.cell.row + 1).to_string()))
        }
        None => Ok(()),
    }
}
