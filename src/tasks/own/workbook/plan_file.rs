//! A plan's form in the task file.

use toml::Table;

use super::opened::Opened;
use super::plan::{Cells, Check, CheckKind, Demands, Domain, Input, MAX_CELLS, MAX_DECIMALS, Plan};
use super::properties::{Property, Setting};
use super::trials::Entries;
use crate::base::address::{Range, split_sheet};
use crate::base::chance::Seed;
use crate::base::error::{Error, Result};
use crate::base::gathering::Gather;
use crate::base::i18n::Message;
use crate::formula::{Value, typed};
use crate::grading::TaskData;
use crate::player::sheet::plain_text;

pub const KEYS: [&[&str]; 2] = [
    &["tolerance", "require", "forbid", "place", "vary", "locale", "input"],
    &["cells", "rule", "number", "property", "tolerance", "require", "forbid", "place", "vary"],
];

/// The kinds that need no key but `cells`.
const PLAIN_KINDS: [(&str, CheckKind); 9] = [
    ("values", CheckKind::Values),
    ("validation", CheckKind::Validation),
    ("data", CheckKind::Data),
    ("removed", CheckKind::Removed),
    ("sort", CheckKind::Sort),
    ("filter", CheckKind::Filter),
    ("sparklines", CheckKind::Sparklines),
    ("table", CheckKind::Table),
    ("name", CheckKind::Name),
];
const OTHER_KINDS: &str = "colours, format, sheet, chart, chart-labels, trend-line, pivot, manual";

fn refusal(data: &TaskData, key: &str, why: Message) -> Error {
    data.place(key, Error::new(why))
}

impl Cells {
    fn parse(text: &str, opened: &Opened) -> Result<Self> {
        let (name, ranges) = split_sheet(text);
        let sheet = match &name {
            Some(name) => (opened.player.workbook().sheet_named(name))
                .ok_or_else(|| msg!("plan-no-sheet", name = name))?,
            None => opened.player.visible_sheets().next().unwrap_or(0),
        };
        let ranges =
            ranges.split(',').map(|range| Range::parse(range.trim())).collect::<Option<_>>();
        let ranges = ranges.ok_or_else(|| {
            Error::new(msg!("plan-not-a-range", text = text)).hint(msg!("plan-not-a-range-hint"))
        })?;
        Ok(Self { sheet, ranges })
    }

    fn read(data: &TaskData, opened: &Opened) -> Result<Self> {
        let text: String = data.required("cells")?;
        Self::parse(&text, opened).map_err(|error| data.place("cells", error))
    }
}

impl Input {
    fn read(data: &TaskData, solution: &Opened) -> Result<Self> {
        data.allow_only(&["cells", "min", "max", "decimals", "values", "shuffle"])?;
        let Cells { sheet, ranges } = Cells::read(data, solution)?;
        let range = match ranges[..] {
            [range] if range.cell_count() <= MAX_CELLS => range,
            _ => return Err(refusal(data, "cells", msg!("plan-input-size", limit = MAX_CELLS))),
        };
        let domain = match data.optional::<Vec<toml::Value>>("values")? {
            _ if data.optional("shuffle")? == Some(true) => Domain::Shuffled,
            Some(values) if values.is_empty() => {
                return Err(refusal(data, "values", msg!("plan-values-empty")));
            }
            Some(values) => Domain::Choices(values.iter().map(from_toml).collect()),
            None => {
                let (min, max): (f64, f64) = (data.required("min")?, data.required("max")?);
                let decimals = data.optional("decimals")?.unwrap_or(0);
                if !(min <= max && (max - min).is_finite()) {
                    return Err(refusal(data, "max", msg!("plan-max-below-min")));
                } else if decimals > MAX_DECIMALS {
                    return Err(refusal(
                        data,
                        "decimals",
                        msg!("plan-decimals", limit = MAX_DECIMALS),
                    ));
                }
                Domain::Numbers { min, max, decimals }
            }
        };
        Ok(Self { sheet, range, domain })
    }

    pub fn to_table(&self, solution: &Opened) -> Table {
        let mut pairs = vec![("cells", solution.player.address(self.sheet, self.range).into())];
        match &self.domain {
            Domain::Shuffled => pairs.push(("shuffle", true.into())),
            Domain::Choices(values) => {
                pairs.push(("values", values.iter().map(to_toml).collect::<Vec<_>>().into()));
            }
            Domain::Numbers { min, max, decimals } => {
                pairs.extend([("min", number(*min)), ("max", number(*max))]);
                pairs.extend((*decimals > 0).then(|| ("decimals", i64::from(*decimals).into())));
            }
        }
        table(pairs)
    }
}

impl Check {
    fn read(data: &TaskData, solution: &Opened, starter: &Opened) -> Result<Self> {
        let name: String = data.required("kind")?;
        let cells = Cells::read(data, if name == "removed" { starter } else { solution })?;
        let features = || solution.player.features(cells.sheet);
        let index = |key: &str, number: usize, count: usize| match number {
            1.. if number <= count => Ok(number - 1),
            _ => Err(refusal(data, key, msg!("plan-no-number", count = count, number = number))),
        };
        let numbered = |count: usize| index("number", data.optional("number")?.unwrap_or(1), count);
        let unknown = |names: Vec<&str>| {
            let error = Error::new(msg!("plan-no-property"));
            data.place("property", error.hint(msg!("plan-no-kind-hint", kinds = names.join(", "))))
        };
        let kind = match name.as_str() {
            "colours" => {
                let numbers =
                    data.required("rule").or_else(|_| data.required("rule").map(|it| vec![it]));
                let rules =
                    numbers?.into_iter().map(|it| index("rule", it, features().rules.len()));
                let rules: Vec<_> = rules.collect::<Result<_>>()?;
                index("rule", rules.len(), features().rules.len())?;
                CheckKind::Colours(rules)
            }
            "format" => {
                let name: String = data.required("property")?;
                let property = Property::ALL.into_iter().find(|it| it.name() == name);
                CheckKind::Format(
                    property.ok_or_else(|| unknown(Property::ALL.map(Property::name).into()))?,
                )
            }
            "sheet" => {
                let name: String = data.required("property")?;
                let setting = Setting::ALL.into_iter().find(|it| it.name() == name);
                CheckKind::Setup(
                    setting.ok_or_else(|| unknown(Setting::ALL.map(Setting::name).into()))?,
                )
            }
            "chart" => CheckKind::Chart(numbered(features().charts.len())?),
            "chart-labels" => CheckKind::ChartLabels(numbered(features().charts.len())?),
            "trend-line" => CheckKind::TrendLine(numbered(features().charts.len())?),
            "pivot" => CheckKind::Pivot(numbered(solution.pivots(cells.sheet).len())?),
            _ => PLAIN_KINDS
                .into_iter()
                .find(|(known, _)| *known == name)
                .map(|it| it.1)
                .ok_or_else(|| {
                    let kinds = format!("{}, {OTHER_KINDS}", PLAIN_KINDS.map(|it| it.0).join(", "));
                    let error = Error::new(msg!("plan-no-kind", kind = &name));
                    data.place("kind", error.hint(msg!("plan-no-kind-hint", kinds = kinds)))
                })?,
        };
        let needs_content = matches!(kind, CheckKind::Values | CheckKind::Data | CheckKind::Sort);
        if needs_content && cells.used(solution).is_empty() {
            return Err(refusal(
                data,
                "cells",
                msg!("plan-cells-empty", cells = cells.text(solution)),
            ));
        }
        Ok(Self { cells, kind, demands: Demands::read(data)? })
    }

    pub fn to_table(&self, solution: &Opened, starter: &Opened) -> Table {
        let counted = |index: &usize| toml::Value::from(*index as i64 + 1);
        let (kind, detail) = match &self.kind {
            CheckKind::Colours(rules) => match &rules[..] {
                [rule] => ("colours", Some(("rule", counted(rule)))),
                _ => (
                    "colours",
                    Some(("rule", rules.iter().map(counted).collect::<Vec<_>>().into())),
                ),
            },
            CheckKind::Format(property) => ("format", Some(("property", property.name().into()))),
            CheckKind::Setup(setting) => ("sheet", Some(("property", setting.name().into()))),
            CheckKind::Chart(index) => ("chart", Some(("number", counted(index)))),
            CheckKind::ChartLabels(index) => ("chart-labels", Some(("number", counted(index)))),
            CheckKind::TrendLine(index) => ("trend-line", Some(("number", counted(index)))),
            CheckKind::Pivot(index) => ("pivot", Some(("number", counted(index)))),
            plain => {
                (PLAIN_KINDS.into_iter().find(|it| it.1 == *plain).map_or("", |it| it.0), None)
            }
        };
        let cells =
            self.cells.text(if self.kind == CheckKind::Removed { starter } else { solution });
        let vary = self.demands.vary.map(|vary| ("vary", vary.into()));
        table(
            [("kind", kind.into()), ("cells", cells.into())].into_iter().chain(detail).chain(vary),
        )
    }
}

impl Demands {
    fn read(data: &TaskData) -> Result<Self> {
        let names = |key: &str| -> Result<Vec<String>> {
            let names: Vec<String> = data.optional(key)?.unwrap_or_default();
            if let Some(name) = names.iter().find(|name| !name.is_ascii()) {
                let error = Error::new(msg!("plan-function-name", name = name));
                return Err(data.place(key, error.hint(msg!("plan-function-name-hint"))));
            }
            Ok(names.iter().map(|name| name.trim().to_uppercase()).collect())
        };
        let tolerance: Option<f64> = data.optional("tolerance")?;
        if tolerance.is_some_and(|tolerance| !(0.0..f64::INFINITY).contains(&tolerance)) {
            return Err(refusal(data, "tolerance", msg!("plan-tolerance")));
        }
        let (place, vary) = (data.optional("place")?, data.optional("vary")?);
        Ok(Self { tolerance, require: names("require")?, forbid: names("forbid")?, place, vary })
    }
}

impl Plan {
    pub fn read(
        data: &TaskData,
        criteria: &[TaskData],
        [solution, starter]: [&Opened; 2],
        seed: Seed,
    ) -> Result<Self> {
        let inputs = data.sections("input")?;
        let plan = Self {
            seed,
            inputs: inputs.iter().map(|it| Input::read(it, solution)).collect::<Result<_>>()?,
            checks: criteria
                .iter()
                .map(|it| Check::read(it, solution, starter))
                .collect::<Result<_>>()?,
            demands: Demands::read(data)?,
        };
        let is_used =
            |name: &&String| plan.checks.iter().any(|it| it.solved_with(solution).contains(name));
        match plan.demands.require.iter().find(|name| !is_used(name)) {
            Some(name) => {
                let error = Error::new(msg!("plan-unused-function", name = name));
                Err(data.place("require", error.hint(msg!("plan-unused-function-hint"))))
            }
            None => Ok(plan),
        }
    }
}

/// A pupil's own data, by cell.
pub fn entries_to_table(entries: &Entries, solution: &Opened) -> Table {
    entries.iter().map(|(place, value)| (solution.address(*place), to_toml(value))).collect()
}

pub fn read_entries(data: &TaskData, solution: &Opened) -> Result<Entries> {
    let entry = |(key, value): (&String, _)| {
        let cells = Cells::parse(key, solution).map_err(|error| data.place(key, error))?;
        Ok((cells.first(), from_toml(value)))
    };
    Ok(data.table.iter().map(entry).collect::<Result<Vec<_>>>()?.into_iter().gather())
}

fn table(pairs: impl IntoIterator<Item = (&'static str, toml::Value)>) -> Table {
    pairs.into_iter().map(|(key, value)| (key.to_owned(), value)).collect()
}

fn number(number: f64) -> toml::Value {
    if number.fract() == 0.0 && number.abs() < 1e15 {
        (number as i64).into()
    } else {
        number.into()
    }
}

fn to_toml(value: &Value) -> toml::Value {
    match value {
        Value::Number(value) => number(*value),
        Value::Bool(truth) => (*truth).into(),
        other => plain_text(other).into(),
    }
}

fn from_toml(value: &toml::Value) -> Value {
    match value {
        toml::Value::Integer(number) => Value::Number(*number as f64),
        toml::Value::Float(number) => Value::from(*number),
        toml::Value::Boolean(truth) => Value::Bool(*truth),
        toml::Value::String(text) => Value::text(text),
        other => typed::read(&other.to_string(), false),
    }
}
