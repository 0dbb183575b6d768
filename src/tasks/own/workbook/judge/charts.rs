//! A chart is of the solution's family and plots the same data. Where it stands does not matter.

use super::{Attempt, State, pivots};
use crate::base::address::Place;
use crate::base::i18n::Message;
use crate::base::sorting::Sortable;
use crate::formula::Value;
use crate::ooxml::workbook::charts::{Chart, ChartFamily, Series};
use crate::player::sheet::SheetPlayer;
use crate::probing::{Fault, Outcome};
use crate::tasks::own::workbook::mapping::key;
use crate::tasks::own::workbook::opened::{Opened, spread};
use crate::tasks::own::workbook::plan::{Cells, Check, CheckKind};
use crate::tasks::own::workbook::wording::{chart_family, series_name, subject};

/// In how many states a series must follow the data.
const STATES: usize = 3;

/// A chart with its sheet.
type Placed<'a> = (usize, &'a Chart);

pub fn plots_the_data(attempt: &Attempt<'_>, check: &Check, index: usize) -> Outcome {
    let (wanted, seen) = counterpart(attempt, check, index)?;
    let first = complaints(attempt, wanted, seen).into_iter().next();
    let outcome = first.map_or(Ok(()), |it| Err(Fault::fail(it)));
    if is_switched(attempt, wanted, seen) { attempt.unless_untold(outcome) } else { outcome }
}

/// Whether it plots the same numbers, with its series in rows where the solution's are in columns.
fn is_switched(attempt: &Attempt<'_>, wanted: Placed<'_>, seen: Placed<'_>) -> bool {
    let all = |player: &SheetPlayer, (sheet, chart): Placed<'_>| {
        let each = chart.series.iter().flat_map(|it| numbers(player, sheet, &it.values));
        let mut all: Vec<_> = each.filter_map(|it| key(&it.into())).collect();
        all.order();
        all
    };
    let State { solved, played } = &attempt.states[0];
    wanted.1.series.len() != seen.1.series.len() && all(solved, wanted) == all(played, seen)
}

/// How many rows below its first category a series in a column begins.
fn offset(opened: &Opened, sheet: usize, series: &Series) -> Option<i64> {
    let top = |source: &str| match opened.player.areas_of(source, sheet)[..] {
        [(sheet, range)] if range.height() > 1 => Some((sheet, i64::from(range.first.row))),
        _ => None,
    };
    let (values, categories) = (top(&series.values)?, top(series.categories.as_ref()?)?);
    (values.0 == categories.0).then_some(values.1 - categories.1)
}

pub fn is_labelled(attempt: &Attempt<'_>, check: &Check, index: usize) -> Outcome {
    let ((_, wanted), (_, seen)) = counterpart(attempt, check, index)?;
    let shown = labels(seen);
    let missing =
        labels(wanted).into_iter().filter(|it| !shown.contains(it) && is_asked(wanted, it));
    let missing: Vec<_> = missing.map(|it| Message::new(format!("chart-{it}"))).collect();
    if missing.is_empty() {
        return Ok(());
    }
    Err(Fault::fail(msg!("learn-chart-unlabelled", missing = Message::joined(missing, ", "))))
}

/// What a chart is labelled with. Each has a message `chart-NAME`.
pub fn labels(chart: &Chart) -> Vec<&'static str> {
    let all = [
        ("title", chart.title.is_some()),
        ("x-title", chart.axis_titles[0].is_some()),
        ("y-title", chart.axis_titles[1].is_some()),
        ("legend", chart.has_legend),
        ("second-axis", chart.has_second_axis),
        ("data-labels", chart.series.iter().any(|series| series.has_labels)),
    ];
    all.into_iter().filter(|(_, is_there)| *is_there).map(|(name, _)| name).collect()
}

/// Excel puts in a title and a legend by itself, which is no sign that the teacher wants them.
pub fn is_asked(chart: &Chart, label: &str) -> bool {
    match label {
        "title" => chart.title.as_ref().is_some_and(|title| !title.is_empty()),
        "legend" => chart.series.len() > 1,
        _ => true,
    }
}

pub fn has_trend_line(attempt: &Attempt<'_>, check: &Check, index: usize) -> Outcome {
    let ((_, wanted), (_, seen)) = counterpart(attempt, check, index)?;
    let mut lines: Vec<_> = seen.series.iter().filter_map(|series| series.trend.as_ref()).collect();
    for kind in wanted.series.iter().filter_map(|series| series.trend.as_ref()) {
        let found = lines.iter().position(|line| *line == kind);
        let missing =
            || Fault::fail(msg!("learn-no-trend-line", kind = msg!("chart-trend", kind = kind)));
        lines.swap_remove(found.ok_or_else(missing)?);
    }
    Ok(())
}

fn charts(opened: &Opened) -> Vec<Placed<'_>> {
    let of_sheet =
        |sheet| opened.player.features(sheet).charts.iter().map(move |chart| (sheet, chart));
    opened.sheets().flat_map(of_sheet).filter(|(_, chart)| !chart.series.is_empty()).collect()
}

/// The solution's chart and the pupil's. All are paired at once, the most alike first, so that no
/// chart of the pupil's answers for two.
fn counterpart<'a>(
    attempt: &Attempt<'a>,
    check: &Check,
    index: usize,
) -> Result<(Placed<'a>, Placed<'a>), Box<Fault>> {
    let sheet = check.cells.sheet;
    let wanted = (sheet, &attempt.solution.player.features(sheet).charts[index]);
    let (all, own) = (charts(attempt.solution), charts(attempt.work));
    let pairs = attempt.chart_pairs.get_or_init(|| {
        let is_judged = |(sheet, chart): Placed<'_>| {
            let index = attempt
                .solution
                .player
                .features(sheet)
                .charts
                .iter()
                .position(|it| std::ptr::eq(it, chart));
            attempt.homework.plan.checks.iter().any(|it| {
                it.cells.sheet == sheet && Some(&it.kind) == index.map(CheckKind::Chart).as_ref()
            })
        };
        let mut scored = Vec::new();
        for (one, wanted) in all.iter().enumerate().take(30) {
            for (other, seen) in own.iter().enumerate().take(30) {
                let shared = wanted.1.series.iter().filter(|it| {
                    seen.1
                        .series
                        .iter()
                        .any(|own| has_same_values(attempt, (wanted.0, it), (seen.0, own), 1))
                });
                let (shared, faults) = (
                    shared.count() * 10 / wanted.1.series.len(),
                    complaints(attempt, *wanted, *seen).len(),
                );
                let unlike =
                    labels(wanted.1).iter().filter(|it| !labels(seen.1).contains(it)).count();
                scored.push((
                    (faults > 0, 10 - shared, faults, is_judged(*wanted), unlike),
                    one,
                    other,
                ));
            }
        }
        super::best_pairs(scored)
    });
    let pair = pairs.iter().find(|(one, _)| std::ptr::eq(all[*one].1, wanted.1));
    let missing = || Fault::fail(msg!("learn-no-chart", count = own.len()));
    Ok((wanted, own[pair.ok_or_else(missing)?.1]))
}

fn complaints(
    attempt: &Attempt<'_>,
    (sheet, wanted): Placed<'_>,
    (own_sheet, seen): Placed<'_>,
) -> Vec<Message> {
    let is_alike = |one: &ChartFamily, other: &ChartFamily| {
        one == other
            || [one, other].iter().all(|it| matches!(it, ChartFamily::Column | ChartFamily::Bar))
    };
    let (mut free, mut faults): (Vec<_>, _) = (seen.series.iter().collect(), Vec::new());
    let wrong_type = |wanted: &Series, seen: &Series| {
        msg!(
            "learn-chart-type",
            wanted = chart_family(&wanted.family),
            seen = chart_family(&seen.family)
        )
    };
    // A chart of a pivot table plots whatever that table shows, which has a criterion of its own.
    if let (Some(first), Some(own)) = (wanted.series.first(), seen.series.first()) {
        let start = |opened: &Opened, series: &Series, sheet| {
            opened.player.places_of(&series.values, sheet).first().copied()
        };
        let starts = start(attempt.solution, first, sheet).zip(start(attempt.work, own, own_sheet));
        if starts.is_some_and(|(place, own)| pivots::are_counterparts(attempt, place, own)) {
            return (!is_alike(&first.family, &own.family))
                .then(|| wrong_type(first, own))
                .into_iter()
                .collect();
        }
    }
    for series in &wanted.series {
        let name = series_name(attempt.solution, sheet, series);
        let plots = |own: &&Series, states| {
            has_same_values(attempt, (sheet, series), (own_sheet, own), states)
        };
        let Some(found) = free.iter().position(|own| plots(own, STATES)) else {
            let id = if free.iter().any(|own| plots(own, 1)) {
                "learn-series-pasted"
            } else {
                "learn-series-missing"
            };
            faults.push(msg!(id, name = name));
            continue;
        };
        let own = free.remove(found);
        if !is_alike(&series.family, &own.family) {
            faults.push(wrong_type(series, own));
        }
        let categories = own.categories.as_ref().or(seen.series[0].categories.as_ref());
        let offsets =
            offset(attempt.solution, sheet, series).zip(offset(attempt.work, own_sheet, own));
        let is_one_off = matches!(offsets, Some((0, -1 | 1)));
        if is_one_off
            || !has_categories(attempt, sheet, series, categories.map(|it| (own_sheet, it)))
        {
            faults.push(msg!("learn-series-categories", name = name));
        }
    }
    let extra = free
        .into_iter()
        .filter(|own| !numbers(&attempt.work.player, own_sheet, &own.values).is_empty());
    faults.extend(
        extra.take(1).map(|own| {
            msg!("learn-series-extra", name = series_name(attempt.work, own_sheet, own))
        }),
    );
    faults
}

fn numbers(player: &SheetPlayer, sheet: usize, source: &str) -> Vec<f64> {
    let values = player.values_of(source, sheet);
    let mut numbers: Vec<_> =
        values.iter().filter_map(Value::as_number).filter(|it| *it != 0.0).collect();
    numbers.sort_unstable_by(f64::total_cmp);
    numbers
}

fn has_same_values(
    attempt: &Attempt<'_>,
    (sheet, wanted): (usize, &Series),
    (own_sheet, seen): (usize, &Series),
    states: usize,
) -> bool {
    shows_the_same(attempt, (sheet, &wanted.values), (own_sheet, &seen.values), states)
}

/// Whether it takes the pupil's own cells for the solution's, right or wrong, or else shows the
/// same numbers in any order.
fn shows_the_same(
    attempt: &Attempt<'_>,
    (sheet, wanted): (usize, &str),
    (own_sheet, seen): (usize, &str),
    states: usize,
) -> bool {
    let (solution, work) = (attempt.solution, attempt.work);
    let body = |opened: &Opened, source: &str, sheet| -> Vec<Place> {
        let places = opened.player.places_of(source, sheet).into_iter();
        places.filter(|it| !matches!(opened.constant(*it), Some(Value::Text(_)))).collect()
    };
    let (places, mut owns) = (body(solution, wanted, sheet), body(work, seen, own_sheet));
    let is_used =
        |place: &&Place| solution.has_formula(**place) || !solution.value(**place).is_empty();
    let mut expected: Option<Vec<_>> = places
        .iter()
        .filter(is_used)
        .map(|it| attempt.own(*it).filter(|_| !solution.is_in_pivot(*it)))
        .collect();
    let is_static = places.iter().any(|it| solution.is_in_pivot(*it))
        || owns.iter().any(|it| work.is_in_pivot(*it));
    expected.iter_mut().for_each(|it| it.order());
    owns.retain(|own| {
        work.has_formula(*own)
            || !work.value(*own).is_empty()
            || expected.as_ref().is_some_and(|it| it.binary_search(own).is_ok())
    });
    owns.order();
    let agrees = |state: &State| {
        let (right, seen) =
            (numbers(&state.solved, sheet, wanted), numbers(&state.played, own_sheet, seen));
        let is_scaled = |scale: f64| {
            right
                .iter()
                .zip(&seen)
                .all(|(right, seen)| (right - seen * scale).abs() <= right.abs() * 1e-6)
        };
        !right.is_empty()
            && right.len() == seen.len()
            && [1.0, 100.0, 0.01].into_iter().any(is_scaled)
    };
    (!owns.is_empty() && expected == Some(owns))
        || attempt.states.iter().take(if is_static { 1 } else { states }).all(agrees)
}

/// Numbers on the axis must be the same. Words may be the pupil's own, but not those of another column.
fn has_categories(
    attempt: &Attempt<'_>,
    sheet: usize,
    wanted: &Series,
    seen: Option<(usize, &String)>,
) -> bool {
    let Some(wanted) = &wanted.categories else { return true };
    let right = attempt.states[0].solved.values_of(wanted, sheet);
    let is_counting =
        (1..).zip(&right).all(|(number, value)| value.as_number() == Some(f64::from(number)));
    let Some((own_sheet, seen)) = seen else {
        return is_counting || right.iter().all(Value::is_empty);
    };
    let shown: rustc_hash::FxHashSet<_> =
        attempt.states[0].played.values_of(seen, own_sheet).iter().filter_map(key).collect();
    let keys: Vec<_> = right.iter().filter_map(key).collect();
    if 10 * keys.iter().filter(|key| shown.contains(key)).count() >= 7 * keys.len() {
        return true;
    }
    let (places, owns) = (
        attempt.solution.player.places_of(wanted, sheet),
        attempt.work.player.places_of(seen, own_sheet),
    );
    let is_foreign =
        |own: &Place| attempt.mapping.origin(*own).is_some_and(|it| !places.contains(&it));
    let is_words = right.iter().any(|it| matches!(it, Value::Text(_)))
        && owns.iter().any(|it| attempt.work.value(*it).as_number().is_none());
    (is_words && !spread(&owns, 10).iter().all(is_foreign))
        || shows_the_same(attempt, (sheet, wanted), (own_sheet, seen), 1)
}

pub fn has_sparklines(attempt: &Attempt<'_>, check: &Check) -> Outcome {
    let (solution, work, sheet) = (attempt.solution, attempt.work, check.cells.sheet);
    let own: Vec<_> = work
        .sheets()
        .flat_map(|sheet| work.setups[sheet].sparklines.iter().map(move |it| (sheet, it)))
        .collect();
    let wanted = solution.setups[sheet]
        .sparklines
        .iter()
        .filter(|it| check.cells.contains(Place::new(sheet, it.place.first)));
    for line in spread(&wanted.collect::<Vec<_>>(), 40) {
        let data = solution
            .player
            .areas_of(&line.source, sheet)
            .first()
            .map(|(sheet, range)| Cells::one(*sheet, *range));
        let what = subject(solution, data.as_ref().unwrap_or(&check.cells));
        let mut same = own
            .iter()
            .filter(|(own_sheet, it)| {
                shows_the_same(attempt, (sheet, &line.source), (*own_sheet, &it.source), STATES)
            })
            .peekable();
        if same.peek().is_none() {
            return Err(Fault::fail(msg!("learn-no-sparkline", what = what)));
        } else if !same.any(|(_, it)| it.kind == line.kind) {
            return Err(Fault::fail(msg!(
                "learn-sparkline-kind",
                what = what,
                kind = msg!("chart-sparkline", kind = &line.kind)
            )));
        }
    }
    Ok(())
}
