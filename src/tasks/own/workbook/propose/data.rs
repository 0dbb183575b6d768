//! Data that the solution adds, changes, deletes, sorts or filters.

use rustc_hash::FxHashSet;

use super::Difference;
use crate::base::address::{Cell, Place, Range};
use crate::base::gathering::Gather;
use crate::base::sorting::Sortable;
use crate::formula::{Value, compare};
use crate::tasks::own::Origin;
use crate::tasks::own::workbook::mapping::{Key, Region, key};
use crate::tasks::own::workbook::opened::Opened;
use crate::tasks::own::workbook::plan::{Cells, Check, CheckKind};
use crate::tasks::own::workbook::starter::{is_to_be_written, is_typed_value};
use crate::tasks::own::workbook::survey::ranges_of;
use crate::tasks::own::workbook::wording::subject;

/// Columns of numbers that were pasted from another table of the workbook.
pub fn copies(found: &Difference<'_>) -> Vec<Cells> {
    const MIN_DISTINCT: usize = 15;
    let columns = found.pair.regions.iter().enumerate().flat_map(|(number, region)| {
        let is_given = found.pair.is_given(region);
        region.columns.iter().filter_map(move |(&column, cells)| {
            let place = |row| Place::new(region.sheet, Cell::new(row, column));
            let numbers: Vec<_> = cells
                .iter()
                .filter(|it| found.solution.value(place(it.0)).as_number().is_some())
                .collect();
            let keys: FxHashSet<Key> = numbers.iter().map(|it| it.1).collect();
            let range =
                Range::between(place(numbers.first()?.0).cell, place(numbers.last()?.0).cell);
            let rank = (is_given, numbers.len(), std::cmp::Reverse(number));
            (keys.len() >= 4).then(|| {
                (number, Cells::one(region.sheet, range), keys, region.headings.get(&column), rank)
            })
        })
    });
    let columns: Vec<_> = columns.take(500).collect();
    let copied = columns.iter().filter(|(region, _, keys, heading, rank)| {
        columns.iter().any(|(other, _, all, title, other_rank)| {
            let is_telling = (heading.is_some() && heading == title)
                || (keys.len() >= MIN_DISTINCT && keys.len() == all.len());
            other != region && other_rank > rank && is_telling && keys.is_subset(all)
        })
    });
    copied.map(|(_, cells, ..)| cells.clone()).collect()
}

/// Headings, and the labels of results and of `parameters`, are the pupil's to word, so they are
/// not among the data.
pub fn entered(found: &mut Difference<'_>, parameters: &FxHashSet<Place>) {
    let (solution, starter, pair) = (found.solution, found.starter, found.pair);
    let mut stray_words = vec![Vec::new(); solution.sheets().len()];
    for region in
        pair.regions.iter().filter(|it| solution.player.workbook().sheets[it.sheet].is_visible)
    {
        let is_changed = |place: &Place| match pair
            .given
            .get(place)
            .map(|it| (solution.value(*place), starter.value(*it)))
        {
            Some((Value::Number(_), Value::Number(_))) => false,
            Some((value, was)) => value != was,
            None => found
                .in_starter(*place)
                .is_none_or(|it| starter.value(it) != solution.value(*place)),
        };
        let cells = || solution.places_in(region.sheet, region.range);
        let counted = cells().filter(|it| is_typed_value(solution, *it));
        let changed: Vec<_> =
            region.constants().map(|it| it.0).chain(counted).filter(is_changed).collect();
        let is_text = |place: &Place| matches!(solution.value(*place), Value::Text(_));
        let rows_of = |places: &mut dyn Iterator<Item = Place>| {
            places.map(|it| it.cell.row).collect::<FxHashSet<_>>()
        };
        let with_results = rows_of(&mut cells().filter(|it| solution.has_formula(*it)));
        let with_numbers = rows_of(&mut changed.iter().copied().filter(|it| !is_text(it)));
        let is_label = |place: &Place| {
            let is_for_results =
                with_results.contains(&place.cell.row) && !with_numbers.contains(&place.cell.row);
            let is_new = found.in_starter(*place).is_none();
            let names_a_parameter = !parameters.contains(place)
                && [(0, 1), (1, 0)].into_iter().any(|(rows, columns)| {
                    let next = Place::new(place.sheet, place.cell.plus(rows, columns));
                    parameters.contains(&next) && !is_text(&next)
                });
            is_text(place)
                && ((solution.is_heading(*place) && region.range.height() > 2)
                    || (is_new && (is_for_results || names_a_parameter)))
        };
        let (labels, data): (Vec<_>, Vec<_>) = changed.into_iter().partition(is_label);
        let reworded = labels.into_iter().filter(|it| found.in_starter(*it).is_some());
        stray_words[region.sheet].extend(reworded.map(|it| it.cell));
        if data.len() >= 3 || data.iter().any(|it| !is_text(it)) {
            let ranges = ranges_of(data.iter().map(|it| it.cell));
            found.add(Cells { sheet: region.sheet, ranges }, CheckKind::Data, false);
        } else {
            stray_words[region.sheet].extend(data.iter().map(|it| it.cell));
        }
    }
    for (sheet, cells) in stray_words.into_iter().enumerate() {
        found.add(Cells { sheet, ranges: ranges_of(cells) }, CheckKind::Data, true);
    }
    join_small_data(found);
}

/// Values that are scattered over a sheet are one criterion.
fn join_small_data(found: &mut Difference<'_>) {
    const MAX_SEPARATE: usize = 3;
    for sheet in found.solution.sheets() {
        let is_own =
            |(check, is_incidental): &(Check, bool)| check.cells.sheet == sheet && !is_incidental;
        if found.checks.iter().filter(|it| is_own(it)).count() > MAX_SEPARATE {
            let own = found.checks.extract_if(.., |it| is_own(it));
            let ranges = own.flat_map(|(check, _)| check.cells.ranges).collect();
            found.add(Cells { sheet, ranges }, CheckKind::Data, false);
        }
    }
}

pub fn rearranged(found: &mut Difference<'_>) {
    let (solution, pair) = (found.solution, found.pair);
    if found.origin != Origin::Stripped {
        removed(found);
        pasted_as_values(found);
        pair.regions.iter().for_each(|region| sorted(found, region));
    }
    let hidden = |opened: &Opened, sheet: usize| {
        opened.player.workbook().sheets[sheet].rows.values().filter(|it| it.is_hidden).count()
    };
    for sheet in solution.player.visible_sheets() {
        let before = found
            .mapping
            .sheet(sheet)
            .map(|it| (hidden(found.starter, it), found.starter.setups[it].filter_tests.len()));
        let is_new =
            before != Some((hidden(solution, sheet), solution.setups[sheet].filter_tests.len()));
        for range in solution.setups[sheet]
            .active_filters
            .iter()
            .filter(|_| is_new && hidden(solution, sheet) > 0)
        {
            found.add(Cells::one(sheet, *range), CheckKind::Filter, false);
        }
    }
}

fn removed(found: &mut Difference<'_>) {
    let (solution, starter) = (found.solution, found.starter);
    let replaced: FxHashSet<_> = solution
        .all_places()
        .filter(|it| solution.has_formula(*it))
        .filter_map(|it| found.mapping.home(it))
        .collect();
    for sheet in starter.player.visible_sheets() {
        let is_gone = |it: &Place| {
            starter.constant(*it).as_ref().and_then(key).is_some()
                && found.mapping.origin(*it).is_none()
                && !replaced.contains(it)
        };
        let gone: Vec<_> = starter.places(sheet).filter(is_gone).map(|it| it.cell).collect();
        let is_incidental = gone.len() < 3;
        found.add(Cells { sheet, ranges: ranges_of(gone) }, CheckKind::Removed, is_incidental);
    }
}

fn pasted_as_values(found: &mut Difference<'_>) {
    let (solution, starter) = (found.solution, found.starter);
    for sheet in solution.player.visible_sheets() {
        let was_calculated = |place: &Place| {
            solution.constant(*place).is_some()
                && found.in_starter(*place).is_some_and(|it| is_to_be_written(starter, it))
        };
        let ranges = ranges_of(solution.places(sheet).filter(was_calculated).map(|it| it.cell));
        if !ranges.is_empty() {
            let what = subject(solution, &Cells { sheet, ranges });
            found.leave_to_a_person(
                msg!("learn-title-pasted"),
                msg!("learn-asks-pasted", what = what),
                true,
            );
        }
    }
}

fn sorted(found: &mut Difference<'_>, region: &Region) {
    let (solution, sheet) = (found.solution, region.sheet);
    let Some(body) = body(found, region) else { return };
    let column =
        |column| Range::between(Cell { column, ..body.first }, Cell { column, ..body.last });
    let value = |column, row| solution.value(Place::new(sheet, Cell::new(row, column)));
    let before = |row| found.mapping.row(Place::new(sheet, Cell { row, ..body.first }));
    let rows = || body.first.row..body.last.row;
    let recorded = solution.setups[sheet].sort_keys.iter().map(|(range, _)| range.first);
    let recorded = recorded.filter(|it| {
        region.range.contains(Cell { row: body.first.row, ..*it }) && it.row <= body.last.row
    });
    let mut recorded: Vec<_> = recorded.map(|cell| cell.column).collect();
    recorded.dedup();

    let is_given = found.pair.is_given(region);
    let is_moved =
        |row: u32| before(row).zip(before(row + 1)).is_some_and(|(upper, lower)| upper > lower);
    if (is_given && !rows().any(is_moved))
        || (!is_given && recorded.is_empty() && !is_reordered_copy(found, region))
    {
        return;
    }
    // Each further key must explain an order that the keys before it leave open.
    let mut keys: Vec<u32> = Vec::new();
    loop {
        let is_tied = |row: &u32| {
            keys.iter().all(|key| compare(&value(*key, *row), &value(*key, row + 1)).is_eq())
        };
        let is_key = |candidate: &u32| {
            let orders = rows()
                .filter(is_tied)
                .map(|row| compare(&value(*candidate, row), &value(*candidate, row + 1)));
            orders.filter(|it| it.is_ne()).distinct().len() == 1
        };
        let is_open =
            keys.is_empty() || (recorded.is_empty() && rows().filter(is_tied).any(is_moved));
        let guessed = (body.first.column..=body.last.column).filter(|_| is_open);
        match recorded.iter().copied().chain(guessed).find(is_key) {
            Some(key) => keys.push(key),
            None => break,
        }
    }
    if !keys.is_empty() {
        found.add(
            Cells { sheet, ranges: keys.into_iter().map(column).collect() },
            CheckKind::Sort,
            false,
        );
    } else if is_given {
        let what = subject(solution, &Cells::one(sheet, body));
        found.leave_to_a_person(
            msg!("learn-title-order"),
            msg!("learn-asks-order", what = what),
            false,
        );
    }
}

/// The rows of records: those under the headings that have as many typed values as most rows do.
fn body(found: &Difference<'_>, region: &Region) -> Option<Range> {
    let Range { first, last } = region.range;
    let mut counts = vec![0; region.range.height() as usize];
    let mut top = 0;
    for (place, _) in region.constants() {
        let row = (place.cell.row - first.row) as usize;
        counts[row] += 1;
        if row < 4 && found.solution.is_heading(place) {
            top = top.max(row + 1);
        }
    }
    let usual = *counts.get((top + counts.len()) / 2)?;
    let bottom = counts.iter().rposition(|count| 4 * count >= 3 * usual && *count > 0)?;
    (bottom >= top + 2).then(|| {
        Range::between(first.plus(top as u32, 0), Cell { row: first.row + bottom as u32, ..last })
    })
}

/// Whether the table's first column holds one of the starter's in another order.
fn is_reordered_copy(found: &Difference<'_>, region: &Region) -> bool {
    let keys = |cells: &[(u32, Key)]| cells.iter().map(|it| it.1).collect::<Vec<_>>();
    let in_any_order = |mut keys: Vec<Key>| {
        keys.order();
        keys
    };
    let Some(copy) = region.columns.values().next().map(|it| keys(it)) else { return false };
    let given = found.pair.regions.iter().filter(|it| found.pair.is_given(it));
    let mut columns = given
        .flat_map(|it| it.columns.values())
        .filter(|it| it.len() == copy.len())
        .map(|it| keys(it));
    columns.any(|column| column != copy && in_any_order(column) == in_any_order(copy.clone()))
}
