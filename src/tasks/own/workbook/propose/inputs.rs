//! The constants that formulas and rules depend on, and the values that suit each.

use std::collections::{BTreeMap, BTreeSet};

use crate::base::address::{Cell, Place, Range};
use crate::formula::{Formula, Value, typed};
use crate::ooxml::workbook::rules::Operator;
use crate::ooxml::workbook::validation::Allows;
use crate::player::sheet::SheetPlayer;
use crate::tasks::own::workbook::plan::{Domain, Input, MAX_DECIMALS};
use crate::tasks::own::workbook::survey::{self, Block, constant};
use crate::tasks::own::workbook::trials::rounded;

const MAX_CHOICES: usize = 40;

/// A block of formulas or a rule, with the cells at which it is worked out.
struct Reader {
    formulas: Vec<Formula>,
    places: Vec<Place>,
    /// A formatting rule reads the cells that it covers.
    reads_itself: bool,
}

/// What lookups ask of the inputs.
#[derive(Default)]
struct Keys {
    /// They stay as they are, so that tables stay sorted and every key stays valid.
    fixed: BTreeSet<Place>,
    /// For a cell whose value is sought: the keys that it may be.
    choices: BTreeMap<Place, Vec<Value>>,
}

pub fn propose(solution: &SheetPlayer, blocks: &[Block<'_>]) -> Vec<Input> {
    let readers = readers(solution, blocks);
    let keys = Keys::of(solution, &readers);
    let mut read_by: BTreeMap<Place, Vec<usize>> = BTreeMap::new();
    for (index, reader) in readers.iter().enumerate() {
        reader
            .read(solution)
            .into_iter()
            .for_each(|place| read_by.entry(place).or_default().push(index));
    }
    let mut inputs = Vec::new();
    for sheet in 0..solution.workbook().sheets.len() {
        // Cells are of one kind when the same formulas read them and they look alike.
        let kinds = read_by
            .iter()
            .filter(|(place, _)| place.sheet == sheet && !keys.fixed.contains(place))
            .filter_map(|(place, readers)| {
                let value = constant(solution, *place)?;
                let format = &solution.style(*place).format;
                let column_of_words =
                    matches!(value, Value::Text(_)).then_some((place.cell.column, format.bold));
                Some((
                    place.cell,
                    (
                        readers,
                        std::mem::discriminant(&value),
                        &format.number,
                        solution.validation_at(*place).map(|rule| rule.origin),
                        column_of_words,
                    ),
                ))
            });
        let found = survey::rectangles(kinds.collect()).into_iter();
        inputs.extend(found.filter_map(|(range, _)| input(solution, sheet, range, &keys)));
    }
    inputs
}

fn readers(solution: &SheetPlayer, blocks: &[Block<'_>]) -> Vec<Reader> {
    let mut readers: Vec<_> = (blocks.iter())
        .map(|block| Reader {
            formulas: vec![block.formula.clone()],
            places: block.range.cells().map(|cell| Place::new(block.sheet, cell)).collect(),
            reads_itself: false,
        })
        .collect();
    for sheet in solution.visible_sheets() {
        readers.extend(solution.features(sheet).rules.iter().map(|rule| {
            Reader {
                formulas: rule
                    .formulas
                    .iter()
                    .map(|text| survey::compile(solution, text, Place::new(sheet, rule.origin)))
                    .collect(),
                places: rule
                    .ranges
                    .iter()
                    .flat_map(|range| survey::places_in(solution, (sheet, *range)))
                    .collect(),
                reads_itself: true,
            }
        }));
    }
    readers
}

impl Reader {
    fn read(&self, solution: &SheetPlayer) -> BTreeSet<Place> {
        let areas = self.formulas.iter().flat_map(|formula| {
            self.places.iter().flat_map(|at| solution.book().precedents(formula, *at))
        });
        let read = areas
            .collect::<BTreeSet<_>>()
            .into_iter()
            .flat_map(|area| survey::places_in(solution, area));
        read.chain(self.places.iter().copied().filter(|_| self.reads_itself)).collect()
    }
}

impl Keys {
    fn of(solution: &SheetPlayer, readers: &[Reader]) -> Self {
        let mut keys = Self::default();
        for reader in readers {
            let Some(&first) = reader.places.first() else { continue };
            for lookup in
                reader.formulas.iter().flat_map(|formula| survey::lookups(solution, formula, first))
            {
                // MATCH(MAX(column),column,0) searches data, which may vary freely.
                if survey::sources(solution, &lookup.sought, first)
                    .iter()
                    .any(|source| lookup.keys.contains(source))
                {
                    continue;
                }
                let values: Vec<_> =
                    lookup.keys.iter().filter_map(|key| constant(solution, *key)).collect();
                let sought: Vec<_> = (reader
                    .places
                    .iter()
                    .flat_map(|at| survey::read_by(solution, &lookup.sought, *at)))
                .filter_map(|place| Some((place, constant(solution, place)?)))
                .collect();
                if sought.iter().all(|(_, value)| values.contains(value)) {
                    let few = without_heading(solution, &lookup.keys)
                        .take(MAX_CHOICES)
                        .collect::<Vec<_>>();
                    keys.choices.extend(sought.into_iter().map(|(place, _)| (place, few.clone())));
                }
                keys.fixed.extend(lookup.keys);
            }
        }
        keys
    }
}

/// A table's range may take in its heading, which is styled unlike the row under it.
fn without_heading<'a>(
    solution: &'a SheetPlayer,
    keys: &'a [Place],
) -> impl Iterator<Item = Value> {
    let has_heading = matches!(keys, [first, second, ..] if solution.style(*first).format.bold != solution.style(*second).format.bold);
    keys.iter().skip(usize::from(has_heading)).filter_map(|key| constant(solution, *key))
}

fn input(solution: &SheetPlayer, sheet: usize, range: Range, keys: &Keys) -> Option<Input> {
    let first = Place::new(sheet, range.first);
    let values: Vec<_> = range
        .cells()
        .filter_map(|cell: Cell| constant(solution, Place::new(sheet, cell)))
        .collect();
    let listed = solution
        .choices(first)
        .unwrap_or_default()
        .into_iter()
        .map(|text| typed::read(&text, solution.workbook().date1904));
    let listed =
        Some(listed.take(MAX_CHOICES).collect::<Vec<_>>()).filter(|listed| !listed.is_empty());
    let domain = match (keys.choices.get(&first).cloned().or(listed), values.first()?) {
        (Some(choices), _) => Domain::Choices(distinct(choices)),
        (None, Value::Number(_)) => numbers(
            solution,
            first,
            &values.iter().filter_map(Value::as_number).collect::<Vec<_>>(),
        )?,
        (None, Value::Bool(_)) => Domain::Choices(vec![Value::Bool(true), Value::Bool(false)]),
        // Words that repeat are categories. Words that do not are names and headings, and stay.
        (None, _) => Domain::Choices(
            Some(distinct(values.clone()))
                .filter(|kinds| kinds.len() < values.len().min(MAX_CHOICES))?,
        ),
    };
    (!matches!(&domain, Domain::Choices(choices) if choices.len() < 2)).then_some(Input {
        sheet,
        range,
        domain,
    })
}

fn distinct(values: Vec<Value>) -> Vec<Value> {
    let mut kept = Vec::new();
    for value in values {
        if kept.len() <= MAX_CHOICES && !kept.contains(&value) {
            kept.push(value);
        }
    }
    kept
}

/// As wide as the validation allows, where that is of the data's own size; else round the data.
fn numbers(solution: &SheetPlayer, first: Place, data: &[f64]) -> Option<Domain> {
    const LARGEST: f64 = 1e12;
    const DAYS_AROUND: f64 = 200.0;
    let (low, high) =
        (data.iter().copied().reduce(f64::min)?, data.iter().copied().reduce(f64::max)?);
    let format = solution.number_format(first);
    let is_percent = format.is_some_and(|format| format.is_percent());
    let needed = (0..=MAX_DECIMALS).find(|decimals| {
        data.iter().all(|number| (rounded(*number, *decimals) - number).abs() < 1e-9)
    });
    let decimals = needed.unwrap_or(MAX_DECIMALS).max(if is_percent { 2 } else { 0 });
    let step = 0.1_f64.powi(decimals.into());
    let (mut min, mut max) = match (low, high) {
        _ if low.abs().max(high.abs()) > LARGEST => return None,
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

fn validated_limits(solution: &SheetPlayer, place: Place, step: f64) -> (Option<f64>, Option<f64>) {
    let rule = solution.validation_at(place);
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
        solution.book().evaluate(&formula, place).ok()?.as_number()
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
