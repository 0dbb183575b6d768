//! The formulas that the solution adds or changes. One table of like formulas is one criterion.

use super::Difference;
use crate::base::address::{Place, Range};
use crate::base::gathering::grouped;
use crate::base::sorting::Sortable;
use crate::formula::{Formula, Part};
use crate::probing::sheet::is_random;
use crate::tasks::own::workbook::opened::{is_same, spread};
use crate::tasks::own::workbook::plan::{Cells, Check, CheckKind};
use crate::tasks::own::workbook::starter::is_to_be_written;
use crate::tasks::own::workbook::survey::{self, Block};
use crate::tasks::own::workbook::wording;

/// With more criteria than this, unlike formulas of one table are put together too.
const MAX_SEPARATE: usize = 25;

pub fn propose(found: &mut Difference<'_>, copies: &[Cells]) {
    let solution = found.solution;
    let is_new = |place| is_to_be_written(solution, place) && !is_given(found, place);
    let blocks = survey::blocks(solution, &is_new);
    let has_chance = survey::blocks(solution, &|_| true)
        .iter()
        .any(|it| is_random(&solution.player, it.first()));
    for cells in tables(found, &blocks) {
        let places = cells.used(solution);
        let sources = solution
            .sources(spread(&places, 4).into_iter().map(|it| (it.sheet, it.cell.into())).collect());
        let unknown =
            places.iter().find_map(|it| solution.player.value(*it).err()).map(|it| it.message());
        let is_by_chance =
            has_chance && sources.places.iter().any(|it| is_random(&solution.player, *it));
        let is_pasted =
            sources.has_pivot || copies.iter().any(|it| sources.places.contains(&it.first()));
        let mut check = Check::new(cells, CheckKind::Values);
        check.demands.vary = is_pasted.then_some(false);
        match unknown.or(is_by_chance.then(|| msg!("learn-chance"))) {
            Some(cause) => {
                let title = wording::titles(found.pair, &[&check]).remove(0);
                found.notes.push(msg!("learn-note-unjudged", title = title.clone(), cause = cause));
                found.leave_to_a_person(title, wording::requirement(found.pair, &check), false);
            }
            None => found.checks.push((check, false)),
        }
    }
}

/// Whether the starter has this formula, perhaps with its references moved.
fn is_given(found: &Difference<'_>, place: Place) -> bool {
    let (solution, starter) = (found.solution, found.starter);
    let Some(there) = found.mapping.home(place) else { return false };
    let (book, given) = (solution.player.book(), starter.player.book());
    book.formula(place).zip(given.formula(there)).is_some_and(|(formula, other)| {
        let is_filled_alike =
            formula == other || formula.text_at(book, place) == other.text_at(given, there);
        let [value, was] = [solution.value(place), starter.value(there)];
        // Sorting or inserting rewrites references, but so does mending a `$`.
        let reads_alike = || {
            let (read, before) = (solution.precedents(place), starter.precedents(there));
            read.len() == before.len()
                && read.iter().all(|(sheet, range)| {
                    let first = solution
                        .places_in(*sheet, *range)
                        .next()
                        .and_then(|it| found.mapping.home(it));
                    first.is_none_or(|first| {
                        before.iter().any(|it| it.0 == first.sheet && it.1.contains(first.cell))
                    })
                })
        };
        is_filled_alike
            || (shape(formula) == shape(other)
                && (is_same(&value, &was) || was.checked().is_err())
                && reads_alike())
    })
}

/// A formula without its references and constants.
fn shape(formula: &Formula) -> String {
    match formula.part() {
        Part::Call(name, arguments) => {
            format!("{name}({})", arguments.iter().map(shape).collect::<String>())
        }
        Part::Operators(first, rest) => rest
            .iter()
            .fold(shape(&first), |so_far, (operator, operand)| so_far + operator + &shape(operand)),
        Part::Parentheses(inner) | Part::Negative(inner) | Part::Percent(inner) => shape(&inner),
        _ => String::new(),
    }
}

/// Joins blocks that a teacher would call one: the pieces of one column, and small blocks that do
/// the same thing side by side.
fn tables(found: &Difference<'_>, blocks: &[Block<'_>]) -> Vec<Cells> {
    let solution = found.solution;
    let likeness = |block: &Block<'_>| match solution.functions(block.first()) {
        names if names.is_empty() => shape(block.formula),
        names => names.join(" "),
    };
    let region =
        |block: &Block<'_>| found.pair.regions.iter().position(|it| it.contains(block.first()));
    let alike =
        grouped(blocks.iter().collect(), |&it: &&Block<'_>| (it.sheet, region(it), likeness(it)));
    let mut groups: Vec<Vec<&Block<'_>>> = Vec::new();
    for blocks in alike {
        let is_column = |block: &Block<'_>| block.range.height() > 2;
        let (mut own, small): (Vec<Vec<_>>, Vec<Vec<_>>) =
            blocks.into_iter().map(|it| vec![it]).partition(|it| is_column(it[0]));
        let columns = |it: &Block<'_>| (it.range.first.column, it.range.last.column);
        let mut loose = Vec::new();
        for block in std::mem::take(&mut own).into_iter().chain(small).flatten() {
            let goes_on = |group: &&mut Vec<&Block<'_>>| {
                let is_one_cell_up = block.range.last.row + 1 == group[0].range.first.row;
                columns(group[0]) == columns(block)
                    && (group[0].formula == block.formula || is_column(block) || is_one_cell_up)
            };
            match own.iter_mut().find(goes_on) {
                Some(group) => group.push(block),
                None if is_column(block) => own.push(vec![block]),
                None => loose.push(block),
            }
        }
        groups.extend(own);
        let is_one_table =
            loose.len() > 2 || loose.windows(2).any(|it| it[0].formula == it[1].formula);
        if is_one_table {
            groups.push(loose);
        } else {
            groups.extend(loose.into_iter().map(|block| vec![block]));
        }
    }
    for (by_region, by_likeness) in [(false, true), (true, false), (false, false)] {
        let key = |block: &Block<'_>| {
            (block.sheet, region(block).filter(|_| by_region), by_likeness.then(|| likeness(block)))
        };
        if groups.len() > MAX_SEPARATE {
            groups = grouped(groups, |group| key(group[0])).iter().map(|it| it.concat()).collect();
        }
    }
    let cells = groups.into_iter().map(|group| {
        let ranges: Vec<Range> = match &group[..] {
            [only] => vec![only.range],
            _ => survey::ranges_of(group.iter().flat_map(|block| block.range.cells())),
        };
        Cells { sheet: group[0].sheet, ranges }
    });
    let mut cells: Vec<_> = cells.collect();
    cells.order_by_key(Cells::first);
    cells
}
