//! Conditional formats as Excel combines them: every true rule applies, the higher one winning
//! for each property, until one stops the rest.

use std::cmp::Ordering;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::SheetPlayer;
use super::file::CompiledRule;
use crate::base::address::Place;
use crate::base::colour::Rgb;
use crate::formula::format::NumberFormat;
use crate::formula::{Questions, Unsupported, Value, compare};
use crate::ooxml::workbook::rules::{Condition, FormatRule, Operator, Threshold};
use crate::ooxml::workbook::styles::Format;

type Result<T> = std::result::Result<T, Unsupported>;

/// What the rules do to one cell.
#[derive(Default)]
pub struct Applied<'a> {
    pub format: Format,
    pub number_format: Option<&'a NumberFormat>,
    /// An icon's set and its number in the set, or a bar.
    pub decoration: Option<String>,
    pub hides_value: bool,
    true_rules: SmallVec<[usize; 4]>,
}

/// The same, for a checker that tells what rules do from a cell's own style.
#[derive(Default)]
pub struct RuleEffect {
    /// The rules that hold, by their indexes among those of the sheet.
    pub rules: SmallVec<[usize; 4]>,
    pub format: Format,
    pub decoration: Option<String>,
    pub has_number_format: bool,
    /// Whether a colour scale is among the rules.
    pub is_scaled: bool,
}

impl SheetPlayer {
    /// What a rule needs of its whole range is worked out once for all the cells.
    pub fn rule_effects(
        &self,
        places: impl Iterator<Item = Place>,
    ) -> Vec<crate::base::error::Result<RuleEffect>> {
        let mut formatters = FxHashMap::default();
        let effect = |place: Place| {
            let formatter = formatters.entry(place.sheet).or_insert_with(|| Formatter::new(self));
            let applied = formatter.apply(place, &self.value(place)?);
            let Applied { format, number_format, decoration, true_rules: rules, .. } =
                applied.map_err(|cause| self.unsupported(place, &cause))?;
            let conditions =
                rules.iter().map(|rule| &self.features(place.sheet).rules[*rule].condition);
            let is_scaled =
                conditions.into_iter().any(|it| matches!(it, Condition::ColourScale(_)));
            Ok(RuleEffect {
                rules,
                format,
                decoration,
                has_number_format: number_format.is_some(),
                is_scaled,
            })
        };
        places.map(effect).collect()
    }
}

/// Applies one sheet's rules to any number of its cells, at one moment.
pub struct Formatter<'a> {
    player: &'a SheetPlayer,
    questions: Questions<'a>,
    /// For each rule that weighs a cell against its range.
    samples: FxHashMap<usize, Sample>,
    /// For each formula rule that turned out the same in every cell: whether it holds.
    uniform: SmallVec<[Option<bool>; 16]>,
}

/// The values of a rule's range.
struct Sample {
    /// Ascending, which puts the numbers first.
    values: Vec<Value>,
    numbers: usize,
    average: f64,
    deviation: f64,
}

impl Sample {
    fn new(mut values: Vec<Value>) -> Self {
        values.retain(|value| !matches!(value, Value::Empty | Value::Error(_)));
        values.sort_unstable_by(compare);
        let numbers = values.partition_point(|value| value.as_number().is_some());
        let mean = |term: &dyn Fn(f64) -> f64| {
            values.iter().filter_map(Value::as_number).map(term).sum::<f64>() / numbers as f64
        };
        let average = mean(&|number| number);
        let deviation = mean(&|number| (number - average).powi(2)).sqrt();
        Self { values, numbers, average, deviation }
    }
}

impl<'a> Formatter<'a> {
    pub fn new(player: &'a SheetPlayer) -> Self {
        let questions = player.book.questions();
        Self { player, questions, samples: FxHashMap::default(), uniform: SmallVec::new() }
    }

    #[inline(always)]
    pub fn apply(&mut self, place: Place, value: &Value) -> Result<Applied<'a>> {
        let surface = &self.player.file.sheets[place.sheet];
        let mut applied = Applied::default();
        for (index, rule) in surface.features.rules.iter().enumerate() {
            let known = self.uniform.get(index).copied().flatten();
            if known == Some(false) || !rule.covers(place.cell) {
                continue;
            }
            let compiled = &surface.rules[index];
            let holds = match rule.condition {
                Condition::Formula => known.is_some() || self.is_true(index, compiled, place)?,
                _ => self.suits_value(index, rule, compiled, place, value, &mut applied)?,
            };
            if holds {
                applied.true_rules.push(index);
                applied.format.fill_in(&rule.format);
                applied.number_format = applied.number_format.or(compiled.number_format.as_deref());
                if rule.stops {
                    break;
                }
            }
        }
        Ok(applied)
    }

    /// Whether a rule that goes by the cell's value holds.
    #[inline(never)]
    fn suits_value(
        &mut self,
        index: usize,
        rule: &FormatRule,
        compiled: &'a CompiledRule,
        place: Place,
        value: &Value,
        applied: &mut Applied<'a>,
    ) -> Result<bool> {
        let results = || compiled.formulas.iter().map(|it| self.questions.evaluate(it, place));
        Ok(match &rule.condition {
            Condition::Compare(operator) => {
                satisfies(value, *operator, &results().collect::<Result<Vec<_>>>()?)
            }
            Condition::Unknown(kind) => {
                return Err(Unsupported::new(msg!("engine-rule", kind = kind.to_string())));
            }
            _ if matches!(value, Value::Empty | Value::Error(_)) => false,
            weighed => {
                let limits = results().collect::<Result<Vec<_>>>()?;
                weigh(weighed, value, self.sample(index, rule, place.sheet)?, &limits, applied)
            }
        })
    }

    #[inline]
    fn is_true(&mut self, index: usize, rule: &CompiledRule, place: Place) -> Result<bool> {
        let Some(formula) = rule.formulas.first() else { return Ok(false) };
        let (holds, is_uniform) = self.questions.holds(formula, place)?;
        if is_uniform {
            self.uniform.resize(self.uniform.len().max(index + 1), None);
            self.uniform[index] = Some(holds);
        }
        Ok(holds)
    }

    fn sample(&mut self, index: usize, rule: &FormatRule, sheet: usize) -> Result<&Sample> {
        if !self.samples.contains_key(&index) {
            let book = &self.player.book;
            let cells = self.player.cells_worth_reading(sheet, &rule.ranges);
            let values = cells
                .into_iter()
                .map(|cell| book.value(Place::new(sheet, cell)))
                .collect::<Result<Vec<_>>>()?;
            self.samples.insert(index, Sample::new(values));
        }
        Ok(&self.samples[&index])
    }
}

pub fn satisfies(value: &Value, operator: Operator, limits: &[Value]) -> bool {
    let order =
        |limit: Option<&Value>| Some(compare(value.checked().ok()?, limit?.checked().ok()?));
    let Some(first) = order(limits.first()) else { return false };
    // The two limits may come in either order.
    let is_between =
        || order(limits.get(1)).map(|second| first != second || first == Ordering::Equal);
    match operator {
        Operator::Between => is_between() == Some(true),
        Operator::NotBetween => is_between() == Some(false),
        Operator::Equal => first.is_eq(),
        Operator::NotEqual => first.is_ne(),
        Operator::Greater => first.is_gt(),
        Operator::GreaterOrEqual => first.is_ge(),
        Operator::Less => first.is_lt(),
        Operator::LessOrEqual => first.is_le(),
    }
}

/// Judges a value against the sorted values of its whole range, among which it stands.
fn weigh(
    condition: &Condition,
    value: &Value,
    sample: &Sample,
    limits: &[Value],
    applied: &mut Applied<'_>,
) -> bool {
    let below = || sample.values.partition_point(|other| compare(other, value).is_lt());
    let up_to = || sample.values.partition_point(|other| compare(other, value).is_le());
    let numbers = &sample.values[..sample.numbers];
    let limit = |index: usize, threshold: Threshold| {
        limit(threshold, limits.get(index).and_then(Value::as_number).unwrap_or(0.0), numbers)
    };
    match (condition, value.as_number()) {
        (Condition::Repeated, _) => up_to() - below() > 1,
        (Condition::Unique, _) => up_to() - below() == 1,
        (&Condition::Extreme { rank, is_percent, is_bottom }, Some(_)) => {
            let wanted = if is_percent {
                (numbers.len() * rank as usize / 100).max(1)
            } else {
                rank as usize
            };
            (if is_bottom { below() } else { numbers.len().saturating_sub(up_to()) }) < wanted
        }
        (&Condition::Average { is_above, includes_equal, deviations }, Some(number)) => {
            let (average, margin) = (sample.average, f64::from(deviations) * sample.deviation);
            let order = compare(
                &number.into(),
                &Value::from(if is_above { average + margin } else { average - margin }),
            );
            if order.is_eq() { includes_equal } else { order.is_gt() == is_above }
        }
        (Condition::ColourScale(stops), Some(number)) => {
            let stops: Vec<_> = stops
                .iter()
                .enumerate()
                .map(|(index, (threshold, colour))| (limit(index, *threshold), *colour))
                .collect();
            applied.format.fill = applied.format.fill.or(colour_on_scale(number, &stops));
            true
        }
        (Condition::Icons { set, thresholds, is_reversed, shows_value }, Some(number)) => {
            let reached = thresholds.iter().enumerate().skip(1).filter(
                |(index, (threshold, is_inclusive))| {
                    number > limit(*index, *threshold)
                        || (*is_inclusive && number == limit(*index, *threshold))
                },
            );
            let icon =
                if *is_reversed { thresholds.len() - reached.count() } else { reached.count() + 1 };
            applied.decoration.get_or_insert_with(|| format!("{set} {icon}"));
            applied.hides_value |= !shows_value;
            true
        }
        (Condition::Bar { shows_value }, Some(_)) => {
            applied.decoration.get_or_insert_with(|| "bar".to_owned());
            applied.hides_value |= !shows_value;
            true
        }
        _ => false,
    }
}

fn limit(threshold: Threshold, stated: f64, sorted: &[Value]) -> f64 {
    let nth = |index: usize| sorted.get(index).and_then(Value::as_number).unwrap_or(0.0);
    let (last, share) = (sorted.len().saturating_sub(1), (stated / 100.0).clamp(0.0, 1.0));
    match threshold {
        Threshold::Lowest => nth(0),
        Threshold::Highest => nth(last),
        Threshold::Number => stated,
        Threshold::Percent => nth(0) + (nth(last) - nth(0)) * share,
        Threshold::Percentile => {
            let position = last as f64 * share;
            let lower = nth(position as usize);
            lower + (nth(position.ceil() as usize) - lower) * position.fract()
        }
    }
}

fn colour_on_scale(number: f64, stops: &[(f64, Rgb)]) -> Option<Rgb> {
    match stops.iter().position(|(limit, _)| number < *limit) {
        None => stops.last().map(|(_, colour)| *colour),
        Some(0) => Some(stops[0].1),
        Some(next) => {
            let ((from, low), (to, high)) = (stops[next - 1], stops[next]);
            Some(low.mixed(high, (number - from) / (to - from)))
        }
    }
}
