//! A pivot table sums up the same data in the same way, wherever it stands.

use super::Attempt;
use crate::base::address::{Place, Range};
use crate::base::i18n::Message;
use crate::base::text::fold;
use crate::formula::Value;
use crate::ooxml::workbook::pivots::{Pivot, PivotLine};
use crate::probing::{Fault, Outcome, Verdict, worst};
use crate::tasks::own::workbook::opened::{Opened, is_same};
use crate::tasks::own::workbook::plan::Check;
use crate::tasks::own::workbook::wording::pivot_value;

const MAX_FIGURES: usize = 100_000;

/// A pivot table with the workbook and the sheet that it is in.
#[derive(Clone, Copy)]
struct Placed<'a> {
    opened: &'a Opened,
    sheet: usize,
    pivot: &'a Pivot,
}

pub fn judge(attempt: &Attempt<'_>, check: &Check, index: usize) -> Outcome {
    let pivot = &attempt.solution.pivots(check.cells.sheet)[index];
    let Some((wanted, seen)) =
        pairs(attempt).into_iter().find(|(it, _)| std::ptr::eq(it.pivot, pivot))
    else {
        let wanted = Placed { opened: attempt.solution, sheet: check.cells.sheet, pivot };
        let doubt = is_done_by_formulas(attempt, wanted).then(|| msg!("learn-doubt-formulas"));
        let missing = Fault::fail(msg!("learn-no-pivot", count = all(attempt.work).len()));
        return Err(missing.in_doubt(doubt.as_ref()));
    };
    let steps = attempt.work.player.steps_showing(seen.sheet, seen.pivot.first_value);
    worst(complaints(attempt, wanted, seen)).map_err(|fault| fault.after(steps))
}

/// Whether a pupil who was not told to use a pivot table has its figures from formulas.
fn is_done_by_formulas(attempt: &Attempt<'_>, wanted: Placed<'_>) -> bool {
    let results = |opened: &Opened| {
        let cells = opened.all_places().filter(|it| opened.has_formula(*it));
        ascending(cells.filter_map(|it| opened.value(it).as_number()).collect())
    };
    let (figures, solved, own) =
        (ascending(wanted.outer_numbers()), results(attempt.solution), results(attempt.work));
    !attempt.has_read_statement
        && figures.len() > 1
        && figures.iter().all(|it| count(&own, *it) >= count(&solved, *it) + count(&figures, *it))
}

/// Whether the workbook's pivot tables show all these values.
pub fn show(opened: &Opened, values: &[Value]) -> bool {
    let cells = all(opened).into_iter().flat_map(|Placed { sheet, pivot, .. }| {
        let cells = opened.player.cells_worth_reading(sheet, &[pivot.range]).into_iter();
        cells.map(move |cell| opened.value(Place::new(sheet, cell)))
    });
    let shown: Vec<_> = cells.collect();
    values.iter().all(|value| shown.iter().any(|it| is_same(value, it)))
}

fn ascending(mut numbers: Vec<f64>) -> Vec<f64> {
    numbers.sort_unstable_by(f64::total_cmp);
    numbers
}

/// How many of some ascending numbers equal this one, but for the noise of arithmetic.
fn count(numbers: &[f64], number: f64) -> usize {
    let slack = number.abs() * 1e-9;
    let up_to = numbers.partition_point(|it| *it <= number + slack);
    up_to.saturating_sub(numbers.partition_point(|it| *it < number - slack))
}

/// Whether the two cells are in pivot tables of which one answers for the other.
pub fn are_counterparts(attempt: &Attempt<'_>, place: Place, own: Place) -> bool {
    let holds = |it: &Placed<'_>, place: Place| {
        it.sheet == place.sheet && it.pivot.range.contains(place.cell)
    };
    attempt.solution.is_in_pivot(place)
        && pairs(attempt).iter().any(|(wanted, seen)| holds(wanted, place) && holds(seen, own))
}

fn all(opened: &Opened) -> Vec<Placed<'_>> {
    let of_sheet =
        |sheet| opened.pivots(sheet).iter().map(move |pivot| Placed { opened, sheet, pivot });
    opened.sheets().flat_map(of_sheet).take(30).collect()
}

/// Each of the solution's tables with the pupil's, the most alike first.
fn pairs<'a>(attempt: &Attempt<'a>) -> Vec<(Placed<'a>, Placed<'a>)> {
    let (wanted, seen) = (all(attempt.solution), all(attempt.work));
    let pairs = attempt.pivot_pairs.get_or_init(|| {
        let mut scored = Vec::new();
        for (one, wanted) in wanted.iter().enumerate() {
            for (other, seen) in seen.iter().enumerate() {
                let weights = complaints(attempt, *wanted, *seen)
                    .into_iter()
                    .enumerate()
                    .filter_map(|(order, it)| {
                        Some(if it.err()?.verdict == Verdict::Fail {
                            10 + 20 * usize::from(order == 0)
                        } else {
                            1
                        })
                    });
                scored.push((weights.sum::<usize>(), one, other));
            }
        }
        super::best_pairs(scored)
    });
    pairs.iter().map(|(one, other)| (wanted[*one], seen[*other])).collect()
}

impl Placed<'_> {
    fn source(self) -> Option<(usize, Range)> {
        self.opened.player.areas_of(self.pivot.source.as_ref()?, self.sheet).first().copied()
    }

    /// The last used cell in the source's column for a field.
    fn last_cell(self, field: usize) -> Option<Place> {
        let ((sheet, range), base) = (self.source()?, self.pivot.fields[field].base as u32);
        let column = Range::sized(range.first.plus(0, base), range.height(), 1);
        self.opened.places_in(sheet, column).last().filter(|_| base < range.width())
    }

    fn field_name(&self, field: usize) -> &str {
        &self.pivot.fields[self.pivot.fields[field].base].name
    }

    /// The figures that it shows, as they stand.
    fn numbers(self) -> Vec<f64> {
        let body = Range::between(self.pivot.first_value, self.pivot.range.last);
        let cells = self.opened.player.cells_worth_reading(self.sheet, &[body]).into_iter();
        cells
            .filter_map(|cell| self.opened.value(Place::new(self.sheet, cell)).as_number())
            .collect()
    }

    /// Those of the outermost items, which stay whatever is collapsed. Grand totals are left out.
    fn outer_numbers(self) -> Vec<f64> {
        let outer = |lines: &[PivotLine], fields: &[usize]| -> Vec<u32> {
            let depth = fields.len().min(1);
            (0..).zip(lines).filter(|(_, line)| line.items.len() == depth).map(|it| it.0).collect()
        };
        let Pivot { row_lines, rows, column_lines, columns, first_value, .. } = self.pivot;
        let (rows, columns) = (outer(row_lines, rows), outer(column_lines, columns));
        let cells = rows.iter().flat_map(|row| {
            columns.iter().filter_map(|column| first_value.shifted((*row).into(), (*column).into()))
        });
        let cells = cells.take(MAX_FIGURES).map(|cell| Place::new(self.sheet, cell));
        cells.filter_map(|place| self.opened.value(place).as_number()).collect()
    }
}

/// The rows come first, and weigh most in telling which table answers for which.
fn complaints(attempt: &Attempt<'_>, wanted: Placed<'_>, seen: Placed<'_>) -> Vec<Outcome> {
    let fail = |reason: Message| -> Outcome { Err(Fault::fail(reason)) };
    let is_same_field = |field: usize, own: usize| {
        let in_place =
            wanted.last_cell(field).and_then(|it| attempt.filled(it)).zip(seen.last_cell(own));
        let is_in_place = in_place.is_some_and(|(one, other)| {
            (one.sheet, one.cell.column) == (other.sheet, other.cell.column)
        });
        is_in_place || fold(wanted.field_name(field)) == fold(seen.field_name(own))
    };
    let axis = |id: &'static str, fields: &[usize], owns: &[usize], is_exact: bool| {
        // Years and months of one date are one field to a person.
        let [fields, owns] = [(wanted, fields), (seen, owns)].map(|(placed, fields)| {
            let mut fields = fields.to_vec();
            fields.dedup_by_key(|field| placed.pivot.fields[*field].base);
            fields
        });
        let has_all = fields.iter().all(|field| owns.iter().any(|own| is_same_field(*field, *own)));
        let has_no_more =
            owns.iter().all(|own| fields.iter().any(|field| is_same_field(*field, *own)));
        let names = fields.iter().map(|it| msg!("learn-quoted", text = wanted.field_name(*it)));
        let listed = Message::joined(names, ", ");
        if !has_all || (is_exact && !has_no_more) {
            fail(msg!(id, fields = listed, count = fields.len()))
        } else if is_exact
            && !fields.iter().zip(&owns).all(|(field, own)| is_same_field(*field, *own))
        {
            fail(msg!("learn-pivot-nesting", fields = listed))
        } else {
            Ok(())
        }
    };
    let (one, other) = (wanted.pivot, seen.pivot);
    let mut outcomes = vec![
        axis("learn-pivot-rows", &one.rows, &other.rows, true),
        axis("learn-pivot-columns", &one.columns, &other.columns, true),
        axis("learn-pivot-filters", &one.filters, &other.filters, false),
    ];
    let missing = one.values.iter().find(|value| {
        let function = |name: &str| name.replace("countNums", "count");
        !other.values.iter().any(|own| {
            function(&own.function) == function(&value.function)
                && own.shown_as == value.shown_as
                && (value.function.starts_with("count") || is_same_field(value.field, own.field))
        })
    });
    outcomes.push(
        missing.map_or(Ok(()), |it| fail(msg!("learn-pivot-value", value = pivot_value(one, it)))),
    );
    if outcomes.iter().all(Outcome::is_ok) {
        outcomes.push(has_the_source(attempt, wanted, seen));
        outcomes.push(has_the_figures(attempt, wanted, seen));
        // A nested table often has a sort only because it was copied from a sorted one.
        let order = is_in_order(wanted, seen);
        outcomes.push(if one.rows.len() > 1 { attempt.unless_untold(order) } else { order });
    }
    outcomes
}

fn has_the_source(attempt: &Attempt<'_>, wanted: Placed<'_>, seen: Placed<'_>) -> Outcome {
    let field = wanted.pivot.values.first().map_or(0, |value| value.field);
    if let (Some((sheet, range)), Some((own_sheet, own_range))) = (wanted.source(), seen.source()) {
        let column = Range::sized(
            range.first.plus(0, wanted.pivot.fields.get(field).map_or(0, |it| it.base as u32)),
            range.height(),
            1,
        );
        let rows = attempt
            .solution
            .places_in(sheet, column)
            .skip(1)
            .filter(|it| attempt.mapping.has_value(*it) || attempt.results.contains_key(it))
            .filter_map(|it| attempt.filled(it));
        let is_left_out = |own: &Place| {
            own.sheet == own_sheet
                && !(own_range.first.row..=own_range.last.row).contains(&own.cell.row)
        };
        if let Some(own) = rows.into_iter().find(is_left_out) {
            return Err(Fault::fail(msg!(
                "learn-pivot-source",
                row = (own.cell.row + 1).to_string()
            )));
        }
    }
    Ok(())
}

/// With the right fields, other figures come from a filter, a grouping or old data.
fn has_the_figures(attempt: &Attempt<'_>, wanted: Placed<'_>, seen: Placed<'_>) -> Outcome {
    let (right, shown) = (wanted.numbers(), ascending(seen.numbers()));
    let is_shown = |number: &f64| count(&shown, *number) > 0;
    let filtered =
        |placed: Placed<'_>| placed.pivot.fields.iter().filter(|it| it.is_filtered).count();
    // Totals may be turned off.
    let totals = wanted.pivot.row_lines.len() + wanted.pivot.column_lines.len();
    let unshown = right.iter().filter(|number| !is_shown(number)).count();
    // So may groups be collapsed, and then only their own totals can be compared.
    let outer = wanted.outer_numbers();
    let is_alike = unshown == 0
        || (unshown < totals && unshown == right.len().saturating_sub(shown.len()))
        || (!outer.is_empty()
            && outer.iter().all(is_shown)
            && seen.outer_numbers().len() <= outer.len());
    if is_alike && (filtered(wanted) == 0 || filtered(seen) > 0) {
        return Ok(());
    }
    let groupings = |placed: Placed<'_>| -> Vec<_> {
        let shown = placed.pivot.rows.iter().chain(&placed.pivot.columns);
        shown.filter_map(|field| placed.pivot.fields[*field].grouping.clone()).take(1).collect()
    };
    if filtered(wanted) + filtered(seen) > 0 {
        attempt.unless_untold(Err(Fault::fail(msg!("learn-pivot-filtered"))))
    } else if groupings(wanted) != groupings(seen) {
        attempt.unless_untold(Err(Fault::fail(msg!("learn-pivot-grouped"))))
    } else if attempt.inexact.is_empty() && !shown.is_empty() {
        Err(Fault::review(msg!("learn-pivot-figures")))
    } else {
        // It sums up the pupil's own results, which have lost their points already.
        Ok(())
    }
}

fn is_in_order(wanted: Placed<'_>, seen: Placed<'_>) -> Outcome {
    let order = |placed: Placed<'_>| {
        let field = &placed.pivot.fields[*placed.pivot.rows.first()?];
        Some((field.is_descending, field.is_sorted_by_value)).filter(|it| *it != (false, false))
    };
    let is_sorted = match order(wanted) {
        None => true,
        same if same == order(seen) || wanted.numbers() == seen.numbers() => true,
        // By hand, or by a sort that the file does not record.
        Some((is_descending, is_by_value)) => {
            let figures = seen.outer_numbers();
            is_by_value
                && figures.len() > 2
                && figures
                    .is_sorted_by(|one, next| if is_descending { one >= next } else { one <= next })
        }
    };
    if is_sorted { Ok(()) } else { Err(Fault::fail(msg!("learn-pivot-order"))) }
}
