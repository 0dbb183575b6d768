//! Formats, the settings of a sheet, tables and names.

use super::Attempt;
use super::evidence::shown;
use crate::base::address::{Cell, Place, Range};
use crate::probing::{Fault, Outcome};
use crate::tasks::own::workbook::opened::{Opened, spread};
use crate::tasks::own::workbook::plan::Check;
use crate::tasks::own::workbook::properties::{Appearance, Property, Setting};
use crate::tasks::own::workbook::wording::subject;

const MAX_CELLS: usize = 1_500;

pub fn has_format(attempt: &Attempt<'_>, check: &Check, property: Property) -> Outcome {
    let (solution, work) = (attempt.solution, attempt.work);
    let cells = spread(&check.cells.all(solution), MAX_CELLS);
    // A heading that the pupil has left out cannot be formatted, and is not asked for.
    let own = |place: Place| match solution.value(place).is_empty() || property.shows_when_empty() {
        true => attempt.own(place),
        false => attempt.filled(place),
    };
    let pairs: Vec<_> = cells.iter().filter_map(|place| Some((*place, own(*place)?))).collect();
    if 2 * pairs.len() < cells.len() || pairs.is_empty() {
        return attempt.without_cells(check);
    }
    for &(place, own) in &pairs {
        let (wanted, seen) = (property.of(solution, place), property.of(work, own));
        let before =
            attempt.homework.pair.given.get(&place).map(|it| (&attempt.homework.pair.starter, *it));
        let was = before.map(|(starter, place)| property.of(starter, place));
        let cell = work.address(own);
        if property.is_met(&wanted, work, own) {
            // Another way to write a date or a sum of money is of the same kind, and must show.
            let is_as_given = before.is_some_and(|(starter, it)| {
                shown(&starter.player, it) == shown(&work.player, own)
            });
            let right = shown(&solution.player, place);
            if property == Property::Number
                && was.as_ref() == Some(&wanted)
                && is_as_given
                && right != shown(&work.player, own)
            {
                return attempt
                    .fail_at(own, msg!("learn-format-shown", cell = cell, right = right));
            }
            continue;
        }
        let reason = msg!(
            "learn-format-wrong",
            cell = cell,
            wanted = property.describe(&wanted),
            seen = property.describe(&seen)
        );
        let outcome = attempt.fail_at(own, reason);
        return match (wanted, &seen) {
            (Appearance::Number(wanted), Appearance::Number(kind))
                if wanted.name == kind.name
                    && wanted.name != "number"
                    && was.as_ref() != Some(&seen) =>
            {
                attempt.unless_untold(outcome)
            }
            _ => outcome,
        };
    }
    stands_out(attempt, check, property)
}

/// To mark every cell of a column is to mark none.
fn stands_out(attempt: &Attempt<'_>, check: &Check, property: Property) -> Outcome {
    use Property::{Bold, Colour, Fill, Grouped, Hidden, Italic, Underline, Unlocked};
    if !matches!(property, Bold | Italic | Underline | Colour | Fill | Hidden | Grouped | Unlocked)
    {
        return Ok(());
    }
    let (solution, hull, first) = (attempt.solution, check.cells.hull(), check.cells.first());
    let wanted = property.of(solution, first);
    let region = attempt.homework.pair.regions.iter().find(|region| region.contains(first));
    let columns = region.map_or(hull, |it| {
        Range::between(
            Cell { column: hull.first.column, ..it.range.first },
            Cell { column: hull.last.column, ..it.range.last },
        )
    });
    let others = solution.places_in(first.sheet, columns).filter(|it| !check.cells.contains(*it));
    let others: Vec<_> = others
        .filter(|it| !property.is_met(&wanted, solution, *it) && !solution.is_heading(*it))
        .take(200)
        .collect();
    let marked: Vec<_> = others
        .iter()
        .filter_map(|it| attempt.own(*it))
        .filter(|own| property.is_met(&wanted, attempt.work, *own))
        .collect();
    match marked.first() {
        Some(own) if marked.len() > 1 && 3 * marked.len() > others.len() => {
            let (cell, seen) = (attempt.work.address(*own), property.describe(&wanted));
            attempt.fail_at(*own, msg!("learn-format-extra", cell = cell, seen = seen))
        }
        _ => Ok(()),
    }
}

pub fn is_set_up(attempt: &Attempt<'_>, check: &Check, setting: Setting) -> Outcome {
    let (solution, work, sheet) = (attempt.solution, attempt.work, check.cells.sheet);
    let (wanted, own) = (setting.of(solution, sheet), attempt.mapping.sheet(sheet));
    let seen = own.and_then(|own| setting.of(work, own));
    let is_met = match setting {
        Setting::Added => work.sheets().len() >= solution.sheets().len(),
        Setting::Name => work.sheets().any(|own| {
            work.sheet_name(own).trim().to_lowercase()
                == solution.sheet_name(sheet).trim().to_lowercase()
        }),
        _ if own.is_none() => false,
        Setting::Freeze if wanted.is_some() => {
            let ((rows, columns), frozen) = (
                solution.setups[sheet].frozen,
                own.map(|it| work.setups[it].frozen).unwrap_or_default(),
            );
            let last =
                Place::new(sheet, Cell::new(rows.saturating_sub(1), columns.saturating_sub(1)));
            let moved = attempt.mapping.project(last).map_or(last.cell, |own| own.cell);
            (rows == 0 || [rows, moved.row + 1].contains(&frozen.0))
                && (columns == 0 || [columns, moved.column + 1].contains(&frozen.1))
        }
        // Their cells move with the table.
        Setting::PrintArea | Setting::PrintTitles => wanted.is_some() == seen.is_some(),
        _ => wanted == seen,
    };
    if is_met {
        return Ok(());
    }
    let outcome =
        Err(Fault::fail(msg!("learn-setting-wrong", wanted = setting.wanted(solution, sheet))));
    // Columns get frozen with the rows whenever the cursor is not in the first of them.
    let rows = |opened: &Opened, sheet: usize| opened.setups[sheet].frozen.0;
    let has_rows = setting == Setting::Freeze
        && seen.is_some()
        && own.map(|own| rows(work, own)) == Some(rows(solution, sheet).max(1));
    if has_rows { attempt.unless_untold(outcome) } else { outcome }
}

/// The pupil's cells for a range, without its heading.
fn own_cells(attempt: &Attempt<'_>, check: &Check) -> Vec<Place> {
    let mut cells = check.cells.used(attempt.solution);
    if cells.is_empty() {
        cells.push(check.cells.first());
    }
    let is_alone = cells.len() == 1;
    let body = cells.into_iter().filter(|it| is_alone || !attempt.solution.is_heading(*it));
    body.filter_map(|place| attempt.own(place)).collect()
}

pub fn is_a_table(attempt: &Attempt<'_>, check: &Check) -> Outcome {
    let cells = own_cells(attempt, check);
    let Some(&first) = cells.first() else { return attempt.without_cells(check) };
    let mut tables = attempt.work.player.workbook().sheets[first.sheet].tables.iter();
    if tables.any(|table| {
        10 * cells.iter().filter(|it| table.range.contains(it.cell)).count() >= 7 * cells.len()
    }) {
        return Ok(());
    }
    attempt.fail_at(first, msg!("learn-no-table", cell = attempt.work.address(first)))
}

/// Any name will do, if it stands for these cells and not for many more.
pub fn is_named(attempt: &Attempt<'_>, check: &Check) -> Outcome {
    let (work, starter) = (attempt.work, &attempt.homework.pair.starter);
    let cells = own_cells(attempt, check);
    let Some(&first) = cells.first() else { return attempt.without_cells(check) };
    let is_given = |name: &str| starter.player.workbook().names.iter().any(|it| it.name == name);
    let names = work
        .player
        .workbook()
        .names
        .iter()
        .filter(|it| !it.name.starts_with("_xl") && !is_given(&it.name));
    let mut areas = names
        .flat_map(|name| work.player.areas_of(&name.formula, name.scope.unwrap_or(first.sheet)));
    let fits = |(sheet, range): (usize, Range)| {
        cells.iter().all(|own| own.sheet == sheet && range.contains(own.cell))
            && work.places_in(sheet, range).count()
                <= cells.len() + check.cells.hull().width() as usize
    };
    if areas.any(fits) {
        return Ok(());
    }
    attempt.fail_at(first, msg!("learn-no-name", what = subject(attempt.solution, &check.cells)))
}
