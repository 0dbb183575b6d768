//! Whose each row of a sheet is, after any sorting, renumbering and retyping.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::id;
use super::record::Record;
use super::row::points;
use super::table::{Row, Table, refusal};
use crate::base::error::Result;
use crate::base::gathering::Gather;
use crate::base::sorting::Sortable;

/// The columns that tell whose a row is. The number only breaks ties, since juries renumber.
const SIGNS: [&str; 3] = [id::ROW, id::FILE, id::PUPIL];

/// For each row of the table, the index of its record among `records`, if it is a pupil's.
pub fn identify(
    table: &Table,
    records: &[&Record],
    criteria: &[String],
) -> Result<Vec<Option<usize>>> {
    let bearers = [0, 1, 2, 3].map(|sign| {
        let written = |it: &Record| match sign {
            0 => it.id.clone(),
            1 => it.path.trim().to_owned(),
            2 => it.label.trim().to_owned(),
            _ => it.number.to_string(),
        };
        let indexed = records.iter().enumerate().map(|(index, record)| (written(record), index));
        indexed.filter(|(text, _)| !text.is_empty()).collect::<FxHashMap<_, _>>()
    });
    let by_number = |row: &Row| bearers[3].get(&row.shown(id::NUMBER)).copied();
    let named = |row: &Row| [0, 1, 2].map(|it| bearers[it].get(&row.shown(SIGNS[it])).copied());
    let named: Vec<_> = table.rows.iter().map(named).collect();
    let misfit = |row: &Row, index: usize| differences(row, records[index], criteria);
    // Where names and ids disagree, either names were retyped in the wrong rows, or only some of the
    // columns were sorted. The points tell which, and for rows with equal points the other rows do.
    let leanings = table.rows.iter().zip(&named).filter_map(|(row, &[id, file, name])| {
        let (id, name) = id.or(file).zip(name).filter(|(id, name)| id != name)?;
        Some(misfit(row, id).cmp(&misfit(row, name)) as isize)
    });
    let have_names_moved = leanings.sum::<isize>() > 0;
    let numbers: Vec<_> = table.rows.iter().filter_map(by_number).collect();
    let may_be_renumbered = numbers.is_sorted();
    let mut found = Vec::with_capacity(table.rows.len());
    for (row, signs) in table.rows.iter().zip(&named) {
        let signed = signs.iter().flatten().copied();
        let votes: Vec<_> =
            signed.clone().chain(by_number(row).filter(|_| !may_be_renumbered)).collect();
        let doubt = |index: usize| {
            let count = votes.iter().filter(|&&vote| vote == index).count();
            (misfit(row, index), have_names_moved && signs[2] != Some(index), Reverse(count))
        };
        let mut rivals = signed.distinct();
        if rivals.len() > 1 {
            rivals.order_by_key(|&index| doubt(index));
            if doubt(rivals[0]) == doubt(rivals[1]) {
                let (one, other) = (&records[rivals[0]].label, &records[rivals[1]].label);
                let cause = msg!("protocol-whose-row", one = one, other = other);
                return Err(refusal(row.cell(id::PUPIL), cause, msg!("protocol-whose-row-hint")));
            }
        }
        found.push(rivals.first().copied());
    }
    // A retyped name with no other sign is known by its number, if nobody else's has changed.
    let known = || table.rows.iter().zip(&found).filter(|(_, found)| found.is_some());
    if !table.has(id::ROW) && known().count() > 0 && known().all(|(row, it)| by_number(row) == *it)
    {
        found.iter_mut().zip(&table.rows).for_each(|(it, row)| *it = it.or_else(|| by_number(row)));
    }
    let mut rows_of = FxHashMap::default();
    for (row, &record) in table.rows.iter().zip(&found) {
        if let Some(record) = record
            && let Some(first) = rows_of.insert(record, row.index + 1)
        {
            let cause = msg!("protocol-row-twice", pupil = &records[record].label, row = first);
            return Err(refusal(row.cell(id::PUPIL), cause, msg!("protocol-row-twice-hint")));
        }
    }
    Ok(found)
}

/// In how many criteria the row is not as it was written for this pupil.
fn differences(row: &Row, record: &Record, criteria: &[String]) -> usize {
    let differs = |(index, id): &(usize, &String)| {
        let typed = row.cells.get(id.as_str()).and_then(|cell| points(cell, id).ok()?);
        typed != record.written(*index, id)
    };
    criteria.iter().enumerate().filter(differs).count()
}
