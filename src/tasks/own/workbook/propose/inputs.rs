//! The typed values that formulas, rules and charts depend on, and what suits each column of them.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::{FxHashMap, FxHashSet};

use crate::base::address::{Cell, Place, Range};
use crate::formula::{Formula, Part, Value, typed};
use crate::ooxml::workbook::rules::Operator;
use crate::ooxml::workbook::validation::Allows;
use crate::tasks::own::workbook::mapping::key;
use crate::tasks::own::workbook::opened::{Opened, spread};
use crate::tasks::own::workbook::plan::{Domain, Input, MAX_DECIMALS};
use crate::tasks::own::workbook::properties::NumberKind;
use crate::tasks::own::workbook::survey;
use crate::tasks::own::workbook::trials::rounded;

const MAX_CHOICES: usize = 40;
/// Functions whose result depends on how a text is spelt.
const OF_TEXT: [&str; 12] = [
    "LEFT",
    "RIGHT",
    "MID",
    "LEN",
    "UPPER",
    "LOWER",
    "PROPER",
    "TRIM",
    "TEXTBEFORE",
    "TEXTAFTER",
    "CONCAT",
    "CONCATENATE",
];

/// How the workbook uses its cells.
#[derive(Default)]
pub struct Uses {
    /// By sheet and column: runs of rows.
    read: BTreeMap<(usize, u32, u32), BTreeSet<(u32, u32)>>,
    /// Cells that are named one by one, such as a rate. Each has values of its own.
    pub single: FxHashSet<Place>,
    /// The keys of lookup tables, and the labels that totals are taken for. They stay as they are.
    fixed: FxHashSet<Place>,
    /// For a cell whose value is sought: the keys that it may be.
    keys: FxHashMap<Place, (usize, Range)>,
    spelt: FxHashSet<Place>,
    /// The words that formulas compare with.
    words: Vec<Value>,
}

pub fn propose(solution: &Opened, uses: &Uses, is_fixed: impl Fn(Place) -> bool) -> Vec<Input> {
    let mut cells = BTreeSet::new();
    for (&(sheet, left, right), runs) in &uses.read {
        let mut next = 0;
        for &(top, bottom) in runs {
            if bottom >= next {
                let range =
                    Range::between(Cell::new(top.max(next), left), Cell::new(bottom, right));
                cells.extend(
                    solution.places_in(sheet, range).map(|it| (sheet, it.cell.column, it.cell.row)),
                );
                next = bottom + 1;
            }
        }
    }
    let mut kinds = FxHashMap::default();
    let typed = cells.into_iter().filter_map(|(sheet, column, row)| {
        let place = Place::new(sheet, Cell::new(row, column));
        let value = solution.constant(place)?;
        let has_list = solution.player.validation_at(place).map(|rule| rule.origin);
        let is_kept = (uses.fixed.contains(&place) && has_list.is_none())
            || is_fixed(place)
            || solution.is_heading(place);
        let style = std::ptr::from_ref(solution.player.style(place));
        let format = *kinds
            .entry(style)
            .or_insert_with(|| NumberKind::of(solution.player.number_format(place)).name);
        let kind = (
            std::mem::discriminant(&value),
            format,
            has_list,
            uses.single.contains(&place).then_some(row),
        );
        (!is_kept).then_some((place, kind))
    });
    let typed: Vec<_> = typed.collect();
    let runs = typed.chunk_by(|(above, one), (below, other)| {
        one == other && *below == Place::new(above.sheet, above.cell.plus(1, 0))
    });
    let inputs = runs.filter_map(|run| {
        let (first, last) = (run[0].0, run[run.len() - 1].0);
        let values: Vec<_> = run.iter().map(|(place, _)| solution.value(*place)).collect();
        let domain = domain(solution, first, &values, uses)?;
        Some(Input { sheet: first.sheet, range: Range::between(first.cell, last.cell), domain })
    });
    inputs.collect()
}

impl Uses {
    pub fn of(solution: &Opened) -> Self {
        let mut uses = Self::default();
        for block in survey::blocks(solution, &|_| true) {
            uses.note(
                solution,
                block.formula,
                &solution.places_in(block.sheet, block.range).collect::<Vec<_>>(),
            );
        }
        for sheet in solution.player.visible_sheets() {
            let features = solution.player.features(sheet);
            for rule in &features.rules {
                let places: Vec<_> =
                    rule.ranges.iter().flat_map(|it| solution.places_in(sheet, *it)).collect();
                rule.ranges.iter().for_each(|range| uses.read((sheet, *range)));
                for text in &rule.formulas {
                    uses.note(
                        solution,
                        &survey::compile(solution, text, Place::new(sheet, rule.origin)),
                        &places,
                    );
                }
            }
            let series =
                features.charts.iter().flat_map(|chart| &chart.series).map(|it| &it.values);
            for source in
                series.chain(solution.setups[sheet].sparklines.iter().map(|it| &it.source))
            {
                solution
                    .player
                    .areas_of(source, sheet)
                    .into_iter()
                    .for_each(|area| uses.read(area));
            }
        }
        uses
    }

    fn read(&mut self, (sheet, Range { first, last }): (usize, Range)) {
        self.read
            .entry((sheet, first.column, last.column))
            .or_default()
            .insert((first.row, last.row));
    }

    fn note(&mut self, solution: &Opened, formula: &Formula, places: &[Place]) {
        let book = solution.player.book();
        let (Some(&first), Some(&last)) = (places.first(), places.last()) else { return };
        let cells = |formula: &Formula, at: Place| {
            let areas =
                book.precedents(formula, at).into_iter().filter(|(_, it)| it.cell_count() == 1);
            areas.map(|(sheet, range)| Place::new(sheet, range.first)).collect::<Vec<_>>()
        };
        places.iter().flat_map(|at| book.precedents(formula, *at)).for_each(|area| self.read(area));
        let at_last = cells(formula, last);
        self.single.extend(cells(formula, first).into_iter().filter(|it| at_last.contains(it)));
        self.words.extend(
            book.constants(formula)
                .into_iter()
                .filter(|it| matches!(it, Value::Text(_)))
                .take(MAX_CHOICES),
        );
        let is_joined =
            matches!(formula.part(), Part::Operators(_, rest) if rest.iter().any(|it| it.0 == "&"));
        if is_joined
            || book.functions_used(formula).iter().any(|name| OF_TEXT.contains(&name.as_str()))
        {
            self.spelt.extend(cells(formula, first));
        }
        for (name, arguments) in book.operations(formula) {
            for condition in survey::conditions(name, &arguments).iter().skip(1).step_by(2) {
                let labels = places.iter().flat_map(|at| cells(condition, *at));
                let is_bare = matches!(condition.part(), Part::Reference);
                // A table that counts its own column's values has no labels.
                let counted = book.precedents(
                    &arguments[usize::from(name.ends_with("IFS") && name != "COUNTIFS")],
                    first,
                );
                let is_counted = |it: &Place| {
                    counted
                        .iter()
                        .any(|(sheet, range)| *sheet == it.sheet && range.contains(it.cell))
                };
                let is_label = |it: &Place| {
                    is_bare
                        && !is_counted(it)
                        && (places.len() > 1 || solution.words(*it).is_some())
                };
                self.fixed.extend(labels.filter(is_label));
            }
        }
        for lookup in survey::lookups(solution, formula, first) {
            let (sheet, range) = lookup.keys;
            let sources = solution.sources(book.precedents(&lookup.sought, first)).places;
            // MATCH(MAX(column),column,0) searches data, which may vary freely.
            if sources.iter().any(|it| it.sheet == sheet && range.contains(it.cell)) {
                continue;
            }
            self.fixed.extend(solution.places_in(sheet, range));
            let keys: FxHashSet<_> = solution
                .places_in(sheet, range)
                .filter_map(|it| key(&solution.value(it)))
                .collect();
            let sought: Vec<_> = places.iter().flat_map(|at| cells(&lookup.sought, *at)).collect();
            let is_key =
                |place: &Place| key(&solution.value(*place)).is_none_or(|it| keys.contains(&it));
            if spread(&sought, 200).iter().all(is_key) {
                self.keys.extend(sought.into_iter().map(|place| (place, lookup.keys)));
            }
        }
    }
}

fn domain(solution: &Opened, first: Place, values: &[Value], uses: &Uses) -> Option<Domain> {
    let date1904 = solution.player.workbook().date1904;
    let listed = solution
        .player
        .choices(first)
        .unwrap_or_default()
        .into_iter()
        .map(|it| typed::read(&it, date1904));
    let keys = uses
        .keys
        .get(&first)
        .into_iter()
        .flat_map(|(sheet, range)| solution.places_in(*sheet, *range));
    let is_key =
        |place: &Place| !solution.is_heading(*place) || values.contains(&solution.value(*place));
    let keys: Vec<_> = keys.filter(is_key).filter_map(|place| solution.constant(place)).collect();
    let choices = distinct(if keys.is_empty() { listed.collect() } else { keys });
    match values.first()? {
        _ if !choices.is_empty() => (choices.len() > 1).then_some(Domain::Choices(choices)),
        Value::Number(_) => numbers(
            solution,
            first,
            &values.iter().filter_map(Value::as_number).collect::<Vec<_>>(),
        ),
        Value::Bool(_) => Some(Domain::Choices(vec![Value::Bool(true), Value::Bool(false)])),
        only if values.len() == 1 => {
            (uses.spelt.contains(&first) && !uses.words.contains(only)).then_some(Domain::Shuffled)
        }
        first => values.iter().any(|value| value != first).then_some(Domain::Shuffled),
    }
}

fn distinct(values: Vec<Value>) -> Vec<Value> {
    let mut kept = Vec::new();
    for value in values {
        if kept.len() < MAX_CHOICES && !kept.contains(&value) {
            kept.push(value);
        }
    }
    kept
}

/// As wide as the validation allows, where that is of the data's own size; else round the data.
fn numbers(solution: &Opened, first: Place, data: &[f64]) -> Option<Domain> {
    const MAX_SIZE: f64 = 1e12;
    const DAYS_AROUND: f64 = 200.0;
    let (low, high) =
        (data.iter().copied().reduce(f64::min)?, data.iter().copied().reduce(f64::max)?);
    let format = solution.player.number_format(first);
    let is_percent = format.is_some_and(|format| format.is_percent());
    let needed = (0..=MAX_DECIMALS).find(|decimals| {
        data.iter().all(|number| (rounded(*number, *decimals) - number).abs() < 1e-9)
    });
    let decimals = needed.unwrap_or(MAX_DECIMALS).max(if is_percent { 2 } else { 0 });
    let step = 0.1_f64.powi(decimals.into());
    let (mut min, mut max) = match (low, high) {
        _ if low.abs().max(high.abs()) > MAX_SIZE => return None,
        _ if format.is_some_and(|format| format.is_date()) && low > DAYS_AROUND => {
            (low - DAYS_AROUND, high + DAYS_AROUND)
        }
        _ if high - low >= 3.0 * step => (low, high),
        (0.0.., _) => ((low / 2.0).max(step.min(low)), (high * 2.0).max(low + 4.0 * step)),
        _ => (low * 2.0, high.max(high / 2.0)),
    };
    if high <= 1.0 && low >= 0.0 && decimals > 0 {
        max = max.min(1.0);
    }
    match validated_limits(solution, first, step) {
        (Some(least), Some(most)) if most - least <= 4.0 * (max - min) => {
            (min, max) = (least, most)
        }
        (least, most) => {
            (min, max) =
                (least.map_or(min, |least| min.max(least)), most.map_or(max, |most| max.min(most)))
        }
    }
    let (min, max) = (rounded(min, decimals), rounded(max, decimals));
    (min < max).then_some(Domain::Numbers { min, max, decimals })
}

fn validated_limits(solution: &Opened, place: Place, step: f64) -> (Option<f64>, Option<f64>) {
    let rule = solution.player.validation_at(place);
    let Some(rule) = rule.filter(|rule| matches!(rule.allows, Allows::Whole | Allows::Decimal))
    else {
        return (None, None);
    };
    let limit = |index: usize| {
        let formula = survey::compile(
            solution,
            rule.formulas.get(index)?,
            Place::new(place.sheet, rule.origin),
        );
        solution.player.book().evaluate(&formula, place).ok()?.as_number()
    };
    match rule.operator {
        Operator::Between => (limit(0), limit(1)),
        Operator::GreaterOrEqual => (limit(0), None),
        Operator::Greater => (limit(0).map(|limit| limit + step), None),
        Operator::LessOrEqual => (None, limit(0)),
        Operator::Less => (None, limit(0).map(|limit| limit - step)),
        Operator::Equal | Operator::NotEqual | Operator::NotBetween => (None, None),
    }
}
