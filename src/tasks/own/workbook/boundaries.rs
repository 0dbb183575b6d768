//! Inputs that land exactly on the limits which the solution's formulas and rules mention.
//!
//! A limit usually applies to a result, such as a price times a quantity, so the inputs are sought:
//! each in turn is moved to where a straight line through two trials meets the limit.

use super::plan::{Domain, Input, Plan};
use super::survey::{self, constant};
use super::trials::{Entries, entered, is_allowed, ordinary, rounded};
use crate::base::address::Place;
use crate::base::chance::Chance;
use crate::formula::{Formula, Value, typed};
use crate::ooxml::workbook::rules::Condition;
use crate::player::sheet::SheetPlayer;

const MAX_BOUNDARIES: usize = 40;
const MAX_KEYS: usize = 12;
const MAX_MOVED: usize = 12;
const ATTEMPTS: usize = 24;

struct Boundary {
    subject: Formula,
    limit: Formula,
    at: Place,
}

/// An input cell that may be moved.
#[derive(Clone, Copy)]
struct Knob {
    place: Place,
    min: f64,
    max: f64,
    decimals: u8,
}

/// For each boundary that can be reached: on it, and one step to either side.
pub fn trials(solution: &SheetPlayer, plan: &Plan, chance: &mut Chance) -> Vec<Entries> {
    let mut trials = Vec::new();
    for boundary in boundaries(solution)
        .into_iter()
        .filter(|boundary| boundary.gap(solution).is_some())
        .take(MAX_BOUNDARIES)
    {
        let knobs = boundary.knobs(solution, &plan.inputs);
        let mut attempts = (0..ATTEMPTS).take_while(|_| !knobs.is_empty());
        // Values outside an input's own range are a last resort.
        let found = attempts.find_map(|attempt| {
            boundary.seek(solution, ordinary(&plan.inputs, chance), &knobs, attempt >= ATTEMPTS / 2)
        });
        let Some((entries, knob, exact)) = found else { continue };
        let step = 0.1_f64.powi(knob.decimals.into());
        for beside in [exact - step, exact + step].map(|number| rounded(number, knob.decimals)) {
            if knob.takes(solution, beside) {
                trials.push(
                    entries.clone().into_iter().chain([(knob.place, beside.into())]).collect(),
                );
            }
        }
        trials.push(entries);
    }
    trials
}

fn boundaries(solution: &SheetPlayer) -> Vec<Boundary> {
    let mut found: Vec<_> = survey::blocks(solution)
        .iter()
        .flat_map(|block| within(solution, block.formula, block.first()))
        .collect();
    for sheet in solution.visible_sheets() {
        for rule in &solution.features(sheet).rules {
            let at = Place::new(sheet, rule.origin);
            for formula in rule.formulas.iter().map(|text| survey::compile(solution, text, at)) {
                found.extend(within(solution, &formula, at));
                if matches!(rule.condition, Condition::Compare(_)) {
                    found.push(Boundary {
                        subject: survey::compile(solution, &at.cell.to_string(), at),
                        limit: formula,
                        at,
                    });
                }
            }
        }
    }
    found
}

/// Comparisons, the criteria of COUNTIF and its kin, and the keys of a table of thresholds.
fn within(solution: &SheetPlayer, formula: &Formula, at: Place) -> Vec<Boundary> {
    let mut found = Vec::new();
    for (name, operands) in solution.book().operations(formula) {
        let paired = match name {
            "<" | "<=" | ">" | ">=" | "=" | "<>" | "COUNTIF" | "SUMIF" | "AVERAGEIF"
            | "COUNTIFS" => &operands[..],
            "SUMIFS" | "AVERAGEIFS" | "MINIFS" | "MAXIFS" => operands.get(1..).unwrap_or_default(),
            _ => &[],
        };
        found.extend(paired.chunks_exact(2).map(|pair| Boundary {
            subject: pair[0].clone(),
            limit: pair[1].clone(),
            at,
        }));
    }
    for lookup in survey::lookups(solution, formula, at)
        .into_iter()
        .filter(|lookup| lookup.keys.len() <= MAX_KEYS)
    {
        let keys = lookup.keys.iter().filter_map(|key| constant(solution, *key)?.as_number());
        found.extend(keys.map(|key| Boundary {
            subject: lookup.sought.clone(),
            limit: survey::compile(solution, &key.to_string(), at),
            at,
        }));
    }
    found
}

impl Boundary {
    fn gap(&self, player: &SheetPlayer) -> Option<f64> {
        let number = |formula: &Formula| match player.book().evaluate(formula, self.at).ok()? {
            Value::Text(criterion) => typed::read(
                criterion.trim_start_matches(['<', '>', '=']),
                player.workbook().date1904,
            )
            .as_number(),
            other => other.as_number(),
        };
        Some(number(&self.subject)? - number(&self.limit)?)
    }

    fn knobs(&self, solution: &SheetPlayer, inputs: &[Input]) -> Vec<Knob> {
        let sources = [&self.subject, &self.limit]
            .into_iter()
            .flat_map(|side| survey::sources(solution, side, self.at));
        let knobs = sources.filter_map(|place| {
            match inputs
                .iter()
                .find(|input| input.sheet == place.sheet && input.range.contains(place.cell))?
                .domain
            {
                Domain::Numbers { min, max, decimals } => Some(Knob { place, min, max, decimals }),
                Domain::Choices(_) => None,
            }
        });
        knobs.take(MAX_MOVED).collect()
    }

    /// The entries that close the gap, with the cell that was moved last and its value.
    fn seek(
        &self,
        solution: &SheetPlayer,
        mut entries: Entries,
        knobs: &[Knob],
        may_stray: bool,
    ) -> Option<(Entries, Knob, f64)> {
        let mut player = entered(solution, &entries);
        for &knob in knobs {
            let mut gap_at = |number: f64| {
                player.paste_values([(knob.place, number.into())]);
                self.gap(&player)
            };
            let here = entries.get(&knob.place)?.as_number()?;
            let there = if here < knob.max { knob.max } else { knob.min };
            let (far, near) = (gap_at(there)?, gap_at(here)?);
            if far == near {
                continue;
            }
            let aimed = rounded(here - near * (there - here) / (far - near), knob.decimals);
            let moved = if may_stray && knob.takes(solution, aimed) {
                aimed
            } else {
                aimed.clamp(knob.min, knob.max)
            };
            entries.insert(knob.place, moved.into());
            if gap_at(moved)? == 0.0 {
                return Some((entries, knob, moved));
            }
        }
        None
    }
}

impl Knob {
    /// A quantity that is never negative in the data does not become so.
    fn takes(self, solution: &SheetPlayer, number: f64) -> bool {
        number.is_finite()
            && (number >= 0.0 || self.min < 0.0)
            && is_allowed(solution, self.place, &number.into())
    }
}
