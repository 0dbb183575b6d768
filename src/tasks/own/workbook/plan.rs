//! What a task asks of a workbook, and its form in the task file.

use toml::Table;

use super::trials::Entries;
use crate::base::address::{Place, Range, split_sheet};
use crate::base::chance::Seed;
use crate::base::error::{Error, Result};
use crate::base::i18n::Message;
use crate::formula::Value;
use crate::grading::TaskData;
use crate::player::sheet::SheetPlayer;

pub const DEFAULT_TOLERANCE: f64 = 0.000_001;
pub const MAX_DECIMALS: u8 = 6;
/// In one input or criterion.
pub const MAX_CELLS: u64 = 20_000;

pub struct Plan {
    pub title: String,
    pub seed: Seed,
    pub inputs: Vec<Input>,
    pub checks: Vec<Check>,
    pub demands: Demands,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Cells {
    pub sheet: usize,
    pub ranges: Vec<Range>,
}

pub struct Input {
    pub sheet: usize,
    pub range: Range,
    pub domain: Domain,
}

pub enum Domain {
    Numbers { min: f64, max: f64, decimals: u8 },
    Choices(Vec<Value>),
}

pub struct Check {
    pub id: String,
    pub title: String,
    /// The teacher's own words for the statement.
    pub requirement: Option<String>,
    pub cells: Cells,
    pub kind: CheckKind,
    pub demands: Demands,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum CheckKind {
    Values,
    /// With the rule's index among those of its sheet.
    Colours(usize),
    Validation,
}

/// What is asked of formulas, for the whole task or for one criterion.
#[derive(Default)]
pub struct Demands {
    pub tolerance: Option<f64>,
    pub require: Vec<String>,
    pub forbid: Vec<String>,
}

impl Cells {
    pub fn places(&self, player: &SheetPlayer) -> Vec<Place> {
        let cells = player.cells_worth_reading(self.sheet, &self.ranges).into_iter();
        cells.map(|cell| Place::new(self.sheet, cell)).collect()
    }

    pub fn first(&self) -> Place {
        Place::new(self.sheet, self.ranges.first().map(|range| range.first).unwrap_or_default())
    }

    pub fn text(&self, solution: &SheetPlayer) -> String {
        let later = self.ranges.iter().skip(1).map(|range| format!(",{range}"));
        self.ranges
            .first()
            .map(|first| solution.address(self.sheet, *first))
            .into_iter()
            .chain(later)
            .collect()
    }

    fn parse(text: &str, solution: &SheetPlayer) -> Result<Self> {
        let (name, ranges) = split_sheet(text);
        let sheet = match &name {
            Some(name) => solution
                .workbook()
                .sheet_named(name)
                .ok_or_else(|| Error::new(msg!("plan-no-sheet", name = &**name)))?,
            None => solution.visible_sheets().next().unwrap_or(0),
        };
        let ranges =
            ranges.split(',').map(|range| Range::parse(range.trim())).collect::<Option<_>>();
        let ranges = ranges.ok_or_else(|| {
            Error::new(msg!("plan-not-a-range", text = text)).hint(msg!("plan-not-a-range-hint"))
        })?;
        Ok(Self { sheet, ranges })
    }

    fn read(data: &TaskData, solution: &SheetPlayer) -> Result<Self> {
        Self::parse(&data.required::<String>("cells")?, solution)
            .map_err(|error| data.place("cells", error))
    }
}

impl Input {
    pub fn places(&self) -> impl Iterator<Item = Place> {
        self.range.cells().map(|cell| Place::new(self.sheet, cell))
    }

    fn read(data: &TaskData, solution: &SheetPlayer) -> Result<Self> {
        data.allow_only(&["cells", "min", "max", "decimals", "values"])?;
        let refuse = |key: &str, why: Message| Err(data.place(key, Error::new(why)));
        let Cells { sheet, ranges } = Cells::read(data, solution)?;
        let range = match ranges[..] {
            [range] if range.cell_count() <= MAX_CELLS => range,
            _ => {
                return refuse("cells", msg!("plan-input-size", limit = MAX_CELLS));
            }
        };
        let domain = match data.optional::<Vec<toml::Value>>("values")? {
            Some(values) if values.is_empty() => {
                return refuse("values", msg!("plan-values-empty"));
            }
            Some(values) => Domain::Choices(values.iter().map(from_toml).collect()),
            None => {
                let (min, max): (f64, f64) = (data.required("min")?, data.required("max")?);
                let decimals = data.optional("decimals")?.unwrap_or(0);
                if !(min <= max && (max - min).is_finite()) {
                    return refuse("max", msg!("plan-max-below-min"));
                } else if decimals > MAX_DECIMALS {
                    return refuse("decimals", msg!("plan-decimals", limit = MAX_DECIMALS));
                }
                Domain::Numbers { min, max, decimals }
            }
        };
        Ok(Self { sheet, range, domain })
    }

    fn to_table(&self, solution: &SheetPlayer) -> Table {
        let mut table = table([("cells", solution.address(self.sheet, self.range).into())]);
        match &self.domain {
            Domain::Choices(values) => table.extend(self::table([(
                "values",
                values.iter().map(to_toml).collect::<Vec<_>>().into(),
            )])),
            Domain::Numbers { min, max, decimals } => {
                table.extend(self::table([("min", number(*min)), ("max", number(*max))]));
                table.extend(
                    (*decimals > 0).then(|| ("decimals".to_owned(), i64::from(*decimals).into())),
                );
            }
        }
        table
    }
}

impl Check {
    fn read(data: &TaskData, solution: &SheetPlayer) -> Result<Self> {
        data.allow_only(&[
            "id",
            "title",
            "requirement",
            "kind",
            "cells",
            "rule",
            "tolerance",
            "require",
            "forbid",
        ])?;
        let (id, cells): (String, _) = (data.required("id")?, Cells::read(data, solution)?);
        let rules = solution.features(cells.sheet).rules.len();
        let kind = match data.required::<String>("kind")?.as_str() {
            "values" if cells.ranges.iter().any(|range| range.cell_count() > MAX_CELLS) => {
                return Err(
                    data.place("cells", Error::new(msg!("plan-criterion-size", limit = MAX_CELLS)))
                );
            }
            "values" => CheckKind::Values,
            "validation" => CheckKind::Validation,
            "colours" => match data.required::<usize>("rule")? {
                number if (1..=rules).contains(&number) => CheckKind::Colours(number - 1),
                number => {
                    return Err(data.place(
                        "rule",
                        Error::new(msg!("plan-no-rule", rules = rules, number = number)),
                    ));
                }
            },
            other => {
                return Err(data.place(
                    "kind",
                    Error::new(msg!("plan-no-kind", kind = other))
                        .hint(msg!("plan-no-kind-hint", kinds = "values, colours, validation")),
                ));
            }
        };
        let title = data.optional("title")?.unwrap_or_else(|| id.clone());
        Ok(Self {
            id,
            title,
            requirement: data.optional("requirement")?,
            cells,
            kind,
            demands: Demands::read(data)?,
        })
    }

    fn to_table(&self, solution: &SheetPlayer) -> Table {
        let (kind, rule) = match self.kind {
            CheckKind::Values => ("values", None),
            CheckKind::Colours(index) => ("colours", Some(index as i64 + 1)),
            CheckKind::Validation => ("validation", None),
        };
        let mut table = table([
            ("id", self.id.as_str().into()),
            ("title", self.title.as_str().into()),
            ("kind", kind.into()),
            ("cells", self.cells.text(solution).into()),
        ]);
        table.extend(rule.map(|number| ("rule".to_owned(), number.into())));
        table.extend(
            self.requirement.as_deref().map(|text| ("requirement".to_owned(), text.into())),
        );
        self.demands.add_to(&mut table);
        table
    }

    /// The functions in the solution's own formula.
    pub fn solved_with(&self, solution: &SheetPlayer) -> Vec<String> {
        let formula =
            solution.book().formula(self.cells.first()).filter(|_| self.kind == CheckKind::Values);
        formula.map(|formula| solution.book().functions_used(formula)).unwrap_or_default()
    }
}

impl Demands {
    fn read(data: &TaskData) -> Result<Self> {
        let names = |key: &str| -> Result<Vec<String>> {
            let names: Vec<String> = data.optional(key)?.unwrap_or_default();
            if let Some(name) = names.iter().find(|name| !name.is_ascii()) {
                return Err(data.place(
                    key,
                    Error::new(msg!("plan-function-name", name = name))
                        .hint(msg!("plan-function-name-hint")),
                ));
            }
            Ok(names.iter().map(|name| name.trim().to_uppercase()).collect())
        };
        let tolerance: Option<f64> = data.optional("tolerance")?;
        if tolerance.is_some_and(|tolerance| !(0.0..f64::INFINITY).contains(&tolerance)) {
            return Err(data.place("tolerance", Error::new(msg!("plan-tolerance"))));
        }
        Ok(Self { tolerance, require: names("require")?, forbid: names("forbid")? })
    }

    fn add_to(&self, table: &mut Table) {
        table.extend(self.tolerance.map(|tolerance| ("tolerance".to_owned(), tolerance.into())));
        let lists = [("require", &self.require), ("forbid", &self.forbid)]
            .into_iter()
            .filter(|(_, names)| !names.is_empty());
        table.extend(lists.map(|(key, names)| (key.to_owned(), names.clone().into())));
    }
}

impl Plan {
    pub fn read(data: &TaskData, solution: &SheetPlayer) -> Result<Self> {
        data.allow_only(&[
            "solution",
            "title",
            "seed",
            "tolerance",
            "require",
            "forbid",
            "input",
            "criterion",
        ])?;
        let inputs = data
            .sections("input")?
            .iter()
            .map(|input| Input::read(input, solution))
            .collect::<Result<_>>()?;
        let mut checks: Vec<Check> = Vec::new();
        for section in data.sections("criterion")? {
            let check = Check::read(&section, solution)?;
            if checks.iter().any(|earlier| earlier.id == check.id) {
                return Err(section.place("id", Error::new(msg!("plan-id-twice", id = &check.id))));
            }
            checks.push(check);
        }
        let plan = Self {
            title: data.optional("title")?.unwrap_or_default(),
            seed: Seed(data.optional("seed")?.unwrap_or(1)),
            inputs,
            checks,
            demands: Demands::read(data)?,
        };
        let is_used = |name: &&String| {
            plan.checks.iter().any(|check| check.solved_with(solution).contains(name))
        };
        match plan.demands.require.iter().find(|name| !is_used(name)) {
            Some(name) => Err(data.place(
                "require",
                Error::new(msg!("plan-unused-function", name = name))
                    .hint(msg!("plan-unused-function-hint")),
            )),
            None => Ok(plan),
        }
    }

    pub fn to_table(&self, solution_file: &str, solution: &SheetPlayer) -> Table {
        let seed = i64::try_from(self.seed.0).unwrap_or(i64::MAX);
        let mut data = table([
            ("solution", solution_file.into()),
            ("title", self.title.as_str().into()),
            ("seed", seed.into()),
        ]);
        self.demands.add_to(&mut data);
        let inputs: Vec<_> = self.inputs.iter().map(|input| input.to_table(solution)).collect();
        let checks: Vec<_> = self.checks.iter().map(|check| check.to_table(solution)).collect();
        data.extend(table([("input", inputs.into()), ("criterion", checks.into())]));
        data
    }

    /// The task's `require` binds the criteria that the solution solves with that function.
    pub fn required(&self, check: &Check, solution: &SheetPlayer) -> Vec<String> {
        let used = check.solved_with(solution);
        self.demands
            .require
            .iter()
            .filter(|name| used.contains(name))
            .chain(&check.demands.require)
            .cloned()
            .collect()
    }

    pub fn forbidden(&self, check: &Check) -> Vec<String> {
        self.demands.forbid.iter().chain(&check.demands.forbid).cloned().collect()
    }
}

/// A pupil's own data, by cell.
pub fn entries_to_table(entries: &Entries, solution: &SheetPlayer) -> Table {
    entries
        .iter()
        .map(|(place, value)| (solution.address(place.sheet, place.cell), to_toml(value)))
        .collect()
}

pub fn read_entries(data: &TaskData, solution: &SheetPlayer) -> Result<Entries> {
    let entry = |(key, value): (&String, _)| {
        let cells = Cells::parse(key, solution).map_err(|error| data.place(key, error))?;
        Ok((cells.first(), from_toml(value)))
    };
    data.table.iter().map(entry).collect()
}

fn table<const N: usize>(pairs: [(&str, toml::Value); N]) -> Table {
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
        other => crate::player::sheet::plain_text(other).into(),
    }
}

fn from_toml(value: &toml::Value) -> Value {
    match value {
        toml::Value::Integer(number) => Value::Number(*number as f64),
        toml::Value::Float(number) => Value::from(*number),
        toml::Value::Boolean(truth) => Value::Bool(*truth),
        toml::Value::String(text) => Value::text(text),
        other => crate::formula::typed::read(&other.to_string(), false),
    }
}
