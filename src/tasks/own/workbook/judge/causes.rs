//! The usual causes of a wrong result, and the usual reasons why it may not be wrong.

use rustc_hash::FxHashSet;

use super::compare::is_blank;
use super::pool::Answer;
use super::{Attempt, State};
use crate::base::address::{Place, Range, column_letters};
use crate::base::i18n::Message;
use crate::formula::{Value, typed};
use crate::tasks::own::workbook::opened::is_same;
use crate::tasks::own::workbook::survey::{conditions, lookups};

/// Functions that come in two kinds, between which a statement seldom chooses.
const TWINS: [&str; 5] = ["VAR", "STDEV", "QUARTILE", "PERCENTILE", "COVAR"];

/// The end of a sentence that begins with the pupil's formula.
pub fn of(
    attempt: &Attempt<'_>,
    state: &State,
    [place, own]: [Place; 2],
    answer: &Answer,
    changes: &[(Place, Value)],
) -> Option<Message> {
    let (right, seen) = (state.solved.value(place).ok()?, state.played.value(own).ok()?);
    if let (Value::Number(_), Value::Text(text)) = (&right, &seen)
        && is_same(&right, &typed::read(text, false))
    {
        return Some(msg!("learn-cause-text"));
    }
    let is_stuck =
        !changes.is_empty() && attempt.states[0].played.value(own).is_ok_and(|it| it == seen);
    missing_dollar(attempt, [place, own], answer)
        .or_else(|| short_range(attempt, place, own))
        .or_else(|| long_range(attempt, place, own))
        .or_else(|| {
            on_boundary(state, place, changes)
                .map(|limit| msg!("learn-cause-boundary", limit = limit))
        })
        .or_else(|| {
            let is_to_blame = |cell: &Place| is_stuck || changes.iter().any(|(it, _)| it == cell);
            let unread = unread_cell(attempt, place, own).filter(is_to_blame)?;
            Some(msg!("learn-cause-unread", cell = attempt.work.address(unread)))
        })
}

/// The solution keeps a reference still as it is filled, and the pupil's has slid off it.
fn missing_dollar(
    attempt: &Attempt<'_>,
    [place, own]: [Place; 2],
    answer: &Answer,
) -> Option<Message> {
    let (solution, work) = (attempt.solution, attempt.work);
    let book = work.player.book();
    let first = answer
        .iter()
        .flatten()
        .copied()
        .filter(|it| book.formula(*it) == book.formula(own))
        .min()?;
    let (at_first, here) = (work.precedents(first), work.precedents(own));
    solution.precedents(place).into_iter().find_map(|(sheet, range)| {
        let corners = solution.places_in(sheet, range).filter_map(|it| attempt.own(it)).take(5_000);
        let wanted = corners.min()?;
        let is_read = |read: &[(usize, Range)]| {
            read.iter().any(|it| it.0 == wanted.sheet && it.1.contains(wanted.cell))
        };
        (is_read(&at_first) && !is_read(&here))
            .then(|| msg!("learn-cause-dollar", cell = work.address(wanted)))
    })
}

/// The pupil's range takes in some of the solution's, and not all.
fn short_range(attempt: &Attempt<'_>, place: Place, own: Place) -> Option<Message> {
    let (solution, read) = (attempt.solution, attempt.work.precedents(own));
    let is_read = |own: &Place| {
        read.iter().any(|(sheet, range)| *sheet == own.sheet && range.contains(own.cell))
    };
    solution.precedents(place).into_iter().filter(|(_, it)| it.cell_count() > 1).find_map(
        |(sheet, range)| {
            let cells = solution.places_in(sheet, range).filter(|it| !solution.is_heading(*it));
            let (inside, outside): (Vec<_>, Vec<_>) =
                cells.filter_map(|it| attempt.own(it)).partition(is_read);
            let missed = outside.first().filter(|_| !inside.is_empty())?.cell;
            if inside.iter().any(|it| it.cell.column == missed.column) {
                Some(msg!("learn-cause-row", row = (missed.row + 1).to_string()))
            } else {
                (range.height() == 1)
                    .then(|| msg!("learn-cause-column", column = column_letters(missed.column)))
            }
        },
    )
}

/// The pupil's range takes in a result too, such as the total under a column.
fn long_range(attempt: &Attempt<'_>, place: Place, own: Place) -> Option<Message> {
    let (solution, work) = (attempt.solution, attempt.work);
    let read = solution.precedents(place).into_iter().filter(|(_, it)| it.cell_count() > 1);
    let cells = read.flat_map(|(sheet, range)| solution.places_in(sheet, range));
    let wanted: FxHashSet<_> = cells.filter_map(|it| attempt.own(it)).collect();
    work.precedents(own).into_iter().find_map(|(sheet, range)| {
        let mut cells = work.places_in(sheet, range);
        let is_of_the_data = cells.clone().any(|it| wanted.contains(&it));
        let extra = cells.find(|it| !wanted.contains(it) && work.has_formula(*it) && *it != own);
        Some(msg!("learn-cause-long", cell = work.address(extra.filter(|_| is_of_the_data)?)))
    })
}

/// The limit, if one of the solution's comparisons has equal sides.
fn on_boundary(state: &State, place: Place, changes: &[(Place, Value)]) -> Option<String> {
    let book = state.solved.book();
    book.operations(book.formula(place)?).into_iter().find_map(|(name, operands)| {
        let is_comparison = matches!(name, "<" | "<=" | ">" | ">=");
        let pairs = if is_comparison { &operands[..] } else { conditions(name, &operands) };
        pairs.chunks_exact(2).find_map(|pair| {
            let limit = match book.evaluate(&pair[1], place).ok()? {
                Value::Text(text) => {
                    typed::read(text.strip_prefix(['<', '>'])?.trim_start_matches('='), false)
                }
                other => Some(other).filter(|_| is_comparison)?,
            };
            let subjects = book.evaluate_list(&pair[0], place).ok()?;
            // A long column has some value on every limit, so only one that was put there tells.
            let is_telling = subjects.len() == 1
                || changes.iter().any(|(_, value)| *value == limit)
                || (changes.is_empty() && pairs.len() == 2);
            limit.as_number().filter(|_| is_telling && subjects.contains(&limit))?;
            Some(limit.to_text(book.settings().locale).ok()?.into_owned())
        })
    })
}

/// A single cell that the solution reads and the pupil's formula does not depend on.
fn unread_cell(attempt: &Attempt<'_>, place: Place, own: Place) -> Option<Place> {
    let read = attempt.work.sources(attempt.work.precedents(own)).places;
    let cells =
        attempt.solution.precedents(place).into_iter().filter(|(_, it)| it.cell_count() == 1);
    let inputs = cells
        .map(|(sheet, range)| Place::new(sheet, range.first))
        .filter(|it| !attempt.solution.has_formula(*it));
    inputs.filter_map(|it| attempt.own(it)).find(|own| !read.contains(own))
}

/// Whether the solution picks the first of several equal keys, where another is as good.
pub fn has_several_answers(attempt: &Attempt<'_>, state: &State, place: Place, own: Place) -> bool {
    let book = state.solved.book();
    if !attempt.searches.contains(&place) || !attempt.work.has_formula(own) {
        return false;
    }
    let Some(formula) = book.formula(place) else { return false };
    let has_answer =
        state.played.book().value(own).is_ok_and(|it| it.checked().is_ok() && !is_blank(&it));
    has_answer
        && lookups(attempt.solution, formula, place).into_iter().any(|lookup| {
            let Ok(sought) = book.evaluate(&lookup.sought, place) else { return false };
            let keys = attempt.solution.places_in(lookup.keys.0, lookup.keys.1);
            keys.filter(|key| book.value(*key).is_ok_and(|key| key == sought)).nth(1).is_some()
        })
}

pub fn doubt(attempt: &Attempt<'_>, place: Place, own: Place) -> Option<Message> {
    let (solution, work) = (attempt.solution, attempt.work);
    let kind = |names: Vec<String>, stem: &str| {
        let name = names.into_iter().find(|name| name.starts_with(stem))?;
        Some((name.ends_with('P') || name.ends_with("EXC") || name == "COVAR", name))
    };
    let twin = TWINS.into_iter().find_map(|stem| {
        let (wanted, used) =
            (kind(solution.functions(place), stem)?, kind(work.functions(own), stem)?);
        (wanted.0 != used.0 && !attempt.has_read_statement)
            .then(|| msg!("learn-doubt-twin", wanted = wanted.1, used = used.1))
    });
    // A row of the pupil's own among the data changes every total, and rightly.
    let added_row = || {
        let ranges = work.precedents(own).into_iter().filter(|(_, range)| range.height() > 1);
        let mut cells = ranges.flat_map(|(sheet, range)| work.places_in(sheet, range));
        let is_beside_data = |own: Place| {
            let mut near = [-1, 1].into_iter().filter_map(|rows| own.cell.shifted(rows, 0));
            near.any(|cell| {
                attempt
                    .mapping
                    .origin(Place::new(own.sheet, cell))
                    .is_some_and(|it| solution.value(it).as_number().is_some())
            })
        };
        let known: FxHashSet<_> = attempt.results.values().collect();
        let added = cells.find(|own| {
            work.constant(*own).is_some_and(|it| it.as_number().is_some())
                && attempt.mapping.origin(*own).is_none()
                && is_beside_data(*own)
                && !known.contains(own)
        })?;
        Some(msg!("learn-doubt-added", cell = work.address(added)))
    };
    twin.or_else(added_row)
}
