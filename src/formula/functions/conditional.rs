//! Counts and totals of the cells that meet criteria.

use super::Class::{Cells, Single};
use super::criteria::Criterion;
use super::{Function, MANY};
use crate::base::address::{COLUMNS, Cell, ROWS, Range};
use crate::base::sorting::Sortable;
use crate::formula::block::{Block, EMPTY};
use crate::formula::call::Call;
use crate::formula::grid::Slot;
use crate::formula::operand::{Area, Operand, Outcome};
use crate::formula::{CellError, Settings, Value};

const TOTAL_AND_PAIRS: &[super::Class] = &[Cells, Cells, Single];

pub static FUNCTIONS: &[Function] = &[
    Function::new("COUNTIF", 2..=2, &[Cells, Single], count_if),
    Function::new("COUNTIFS", 2..=MANY, &[Cells, Single], count_ifs).in_pairs(),
    Function::new("SUMIF", 2..=3, &[Cells, Single, Cells], |it| sum(one_test(it)?)).reaching_out(),
    Function::new("AVERAGEIF", 2..=3, &[Cells, Single, Cells], |it| mean(one_test(it)?))
        .reaching_out(),
    Function::new("SUMIFS", 3..=MANY, TOTAL_AND_PAIRS, |call| sum(many_tests(call)?)).in_pairs(),
    Function::new("AVERAGEIFS", 3..=MANY, TOTAL_AND_PAIRS, |it| mean(many_tests(it)?)).in_pairs(),
    Function::new("MINIFS", 3..=MANY, TOTAL_AND_PAIRS, |call| extreme(call, f64::min)).in_pairs(),
    Function::new("MAXIFS", 3..=MANY, TOTAL_AND_PAIRS, |call| extreme(call, f64::max)).in_pairs(),
];

type Result<T> = std::result::Result<T, CellError>;

struct Test<'a> {
    cells: Block<'a>,
    criterion: Criterion,
}

impl<'a> Test<'a> {
    /// Takes the range at `index` and the criterion after it.
    #[inline(always)]
    fn new(call: &Call<'a>, index: usize) -> Result<Self> {
        let criterion = Criterion::new(call.value(index + 1), call.settings());
        Ok(Self { cells: call.block(index)?, criterion })
    }

    /// Takes all the arguments in pairs. The ranges must be of one size.
    fn all(call: &Call<'a>, size: (usize, usize)) -> Result<Vec<Self>> {
        let tests = (0..call.count()).step_by(2).map(|index| Self::new(call, index));
        let mut tests = tests.collect::<Result<Vec<_>>>()?;
        // Numbers are quicker to compare, and spare most cells the other tests.
        tests.order_by_key(|test| !test.criterion.is_of_numbers());
        let is_sound =
            call.count().is_multiple_of(2) && tests.iter().all(|it| it.cells.size() == size);
        if is_sound { Ok(tests) } else { Err(CellError::Value) }
    }

    #[inline]
    fn passes(&self, row: usize, column: usize) -> bool {
        self.criterion.matches(self.cells.get(row, column))
    }

    fn passes_empty(&self) -> bool {
        self.criterion.matches(&Value::Empty)
    }
}

fn count_if(call: &Call) -> Outcome {
    if let Some(tally) = call.tally(0)? {
        let (count, steps) = Criterion::new(call.value(1), call.settings()).count_in(&tally);
        return call.spend(steps).map(|()| (count as f64).into());
    }
    Ok((count_matching(call.block(0)?, call.value(1), call.settings()) as f64).into())
}

/// `COUNTIF`, cell by cell.
pub fn count_matching(cells: Block, criterion: &Value, settings: &Settings) -> u64 {
    let criterion = Criterion::new(criterion, settings);
    if let Some(counts) = criterion.number_sought().and_then(|sought| cells.count_equal(sought)) {
        return counts.equal;
    }
    let (mut used, mut passed) = (0, 0);
    cells.visit_used(|_, _, value| {
        used += 1;
        passed += u64::from(criterion.matches(value));
    });
    passed + u64::from(criterion.matches(&Value::Empty)) * (cells.cell_count() - used)
}

/// Only used cells are visited, so whole columns are cheap.
fn count_ifs(call: &Call) -> Outcome {
    let tests = Test::all(call, call.size(0)?)?;
    if let Some(lead) = tests.iter().position(|test| !test.passes_empty()) {
        if let Some(count) = count_down_columns(&tests, lead) {
            return Ok(count.into());
        }
        let mut places = Vec::with_capacity(tests[lead].cells.cell_count().min(1024) as usize);
        let Test { cells, criterion } = &tests[lead];
        cells.visit_used(|row, column, value| {
            if criterion.matches(value) {
                places.push((row, column));
            }
        });
        for Test { cells, criterion } in tests[..lead].iter().chain(&tests[lead + 1..]) {
            places.retain(|&(row, column)| criterion.matches(cells.get(row, column)));
        }
        return Ok(places.len().into());
    }
    // Empty cells pass every test. Take away each place at the first test that it fails.
    let mut passed = tests[0].cells.cell_count();
    for (index, test) in tests.iter().enumerate() {
        test.cells.visit_used(|row, column, value| {
            let passed_so_far = || tests[..index].iter().all(|test| test.passes(row, column));
            passed -= u64::from(!test.criterion.matches(value) && passed_so_far());
        });
    }
    Ok((passed as f64).into())
}

/// The quick way for the columns of a table. No empty cell passes the `lead` test.
fn count_down_columns(tests: &[Test], lead: usize) -> Option<usize> {
    let columns = tests.iter().map(|test| test.cells.unbroken_column());
    let columns: Vec<_> = columns.collect::<Option<_>>()?;
    let mut rows: Vec<_> = (0..columns[lead].len() as u32).collect();
    for (Test { criterion, .. }, slots) in tests.iter().zip(columns) {
        match criterion.clear_cases() {
            Some(cases) => keep_rows(&mut rows, slots, |value| {
                let clear = value.as_number().and_then(|number| cases.matches(number));
                clear.unwrap_or_else(|| criterion.matches(value))
            }),
            None => keep_rows(&mut rows, slots, |value| criterion.matches(value)),
        }
    }
    Some(rows.len())
}

/// Which rows pass is a toss-up, so none is kept by a branch.
#[inline(always)]
fn keep_rows(rows: &mut Vec<u32>, slots: &[Slot], passes: impl Fn(&Value) -> bool) {
    let (all, mut kept) = (&mut rows[..], 0);
    for index in 0..all.len() {
        let row = all[index];
        all[kept] = row;
        kept += usize::from(passes(slots.get(row as usize).map_or(&EMPTY, |slot| &slot.value)));
    }
    rows.truncate(kept);
}

fn numbers_passing(cells: Block, tests: &[Test]) -> Result<Vec<f64>> {
    let mut numbers = Vec::new();
    for (row, column, value) in cells.used() {
        if tests.iter().all(|test| test.passes(row, column)) {
            numbers.extend(value.checked()?.as_number());
        }
    }
    Ok(numbers)
}

/// The range to total takes the size of the tested one, whatever its own.
fn one_test(call: &Call) -> Result<Vec<f64>> {
    let test = Test::new(call, 0)?;
    let cells = match call.operand(2) {
        Operand::Missing => test.cells,
        Operand::Area(area) if call.size(2)? != test.cells.size() => {
            let far = area
                .range
                .first
                .plus(test.cells.height() as u32 - 1, test.cells.width() as u32 - 1);
            let last = Cell::new(far.row.min(ROWS - 1), far.column.min(COLUMNS - 1));
            let range = Range { last, ..area.range };
            call.context.read(call.context.reach(Area { range, ..*area }))?
        }
        _ => call.block(2)?,
    };
    numbers_passing(cells, &[test])
}

fn many_tests(call: &Call) -> Result<Vec<f64>> {
    let cells = call.block(0)?;
    numbers_passing(cells, &Test::all(&call.part(1..), cells.size())?)
}

fn sum(numbers: Vec<f64>) -> Outcome {
    Ok(numbers.iter().sum::<f64>().into())
}

fn mean(numbers: Vec<f64>) -> Outcome {
    super::totals::mean(&numbers)
}

fn extreme(call: &Call, pick: fn(f64, f64) -> f64) -> Outcome {
    Ok(many_tests(call)?.into_iter().reduce(pick).unwrap_or(0.0).into())
}
