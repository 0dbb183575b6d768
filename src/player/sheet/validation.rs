//! Whether a cell's value meets its validation rule.

use std::cmp::Ordering;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::SheetPlayer;
use super::formatting::satisfies;
use crate::base::address::{Place, Range};
use crate::base::error::Result;
use crate::formula::format::NumberFormat;
use crate::formula::{Locale, Unsupported, Value, compare, equal_text, typed};
use crate::ooxml::workbook::rules::Operator;
use crate::ooxml::workbook::validation::{Allows, Validation};

/// With "ignore blank" on, Excel may let anything past a custom rule that reads an empty cell.
/// Microsoft does not say, so a workbook can be played either way.
#[derive(Debug, Clone, Default)]
pub struct BlankRules {
    are_waived: bool,
    /// In this player or any of its forks.
    have_mattered: Arc<AtomicBool>,
}

impl SheetPlayer {
    /// Whether an entry was refused that "ignore blank" might have let in.
    pub fn has_met_blank_rule(&self) -> bool {
        self.blank_rules.have_mattered.load(Relaxed)
    }

    /// Lets such entries in from now on.
    pub fn waiving_blank_rules(mut self) -> Self {
        self.blank_rules.are_waived = true;
        self
    }

    fn is_waived(&self, rule: usize, place: Place) -> bool {
        let validation = self.validation(rule, place);
        let formulas = self.file.sheets[place.sheet].validations[rule].iter();
        let mut read = formulas.flat_map(|formula| self.book.precedents(formula, place));
        let is_blank = |(sheet, range): (usize, Range)| {
            let value = self.book.value(Place::new(sheet, range.first));
            range.cell_count() == 1 && value.is_ok_and(|value| value.is_empty())
        };
        let may_be =
            validation.ignores_blank && validation.allows == Allows::Custom && read.any(is_blank);
        self.blank_rules.have_mattered.fetch_or(may_be, Relaxed);
        may_be && self.blank_rules.are_waived
    }

    /// What the cell's drop-down offers, as a person would type it. Empty without a drop-down.
    pub fn choices(&self, place: Place) -> Result<Vec<String>> {
        let has_arrow =
            |rule: &usize| self.validation(*rule, place).allows == Allows::List { has_arrow: true };
        let Some(rule) = self.validation_index(place).filter(has_arrow) else {
            return Ok(Vec::new());
        };
        let items =
            self.list_items(rule, place).map_err(|cause| self.unsupported(place, &cause))?;
        Ok(items.iter().filter(|item| !item.is_empty()).map(plain_text).collect())
    }

    pub(super) fn validation_index(&self, place: Place) -> Option<usize> {
        let covers = |rule: &Validation| rule.ranges.iter().any(|range| range.contains(place.cell));
        self.features(place.sheet).validations.iter().position(covers)
    }

    pub(super) fn meets(&self, rule: usize, place: Place) -> Result<bool> {
        let value = self.value(place)?;
        let met =
            self.allows(rule, place, &value).map_err(|cause| self.unsupported(place, &cause))?;
        Ok(met || self.leans_on_a_blank(rule, place) || self.is_waived(rule, place))
    }

    fn validation(&self, rule: usize, place: Place) -> &Validation {
        &self.features(place.sheet).validations[rule]
    }

    fn allows(
        &self,
        rule: usize,
        place: Place,
        value: &Value,
    ) -> std::result::Result<bool, Unsupported> {
        let validation = self.validation(rule, place);
        let formulas = self.file.sheets[place.sheet].validations[rule].iter();
        let limits = || {
            formulas
                .clone()
                .map(|formula| self.book.evaluate(formula, place))
                .collect::<std::result::Result<Vec<_>, _>>()
        };
        let measured = match validation.allows {
            _ if validation.formulas.is_empty() => return Ok(true),
            Allows::Anything => return Ok(true),
            Allows::Custom => return Ok(limits()?.first().and_then(Value::truth) == Some(true)),
            Allows::List { .. } => {
                // A list that is written out is matched case by case; one in cells is not.
                let is_exact = written_out(validation).is_some();
                let is_same = |item: &Value| match (item, value) {
                    (Value::Empty | Value::Error(_), _) | (_, Value::Error(_)) => false,
                    (Value::Text(_), Value::Text(_)) if is_exact => item == value,
                    (_, Value::Text(text)) if is_exact => plain_text(item) == **text,
                    _ => compare(item, value) == Ordering::Equal,
                };
                return Ok(self.list_items(rule, place)?.iter().any(is_same));
            }
            Allows::Whole => value.as_number().filter(|number| number.fract() == 0.0),
            Allows::Decimal => value.as_number(),
            Allows::TextLength => Some(plain_text(value).encode_utf16().count() as f64),
        };
        let limits = limits()?;
        let is_unbounded = validation.ignores_blank && limits.iter().any(Value::is_empty);
        // Unlike a formatting rule, validation does not swap a minimum that exceeds the maximum.
        let is_reversed =
            matches!(limits[..], [Value::Number(least), Value::Number(most)] if least > most);
        let is_within = |measured| match validation.operator {
            Operator::Between if is_reversed => false,
            Operator::NotBetween if is_reversed => true,
            operator => satisfies(&Value::Number(measured), operator, &limits),
        };
        Ok(is_unbounded || measured.is_some_and(is_within))
    }

    fn list_items(
        &self,
        rule: usize,
        place: Place,
    ) -> std::result::Result<Vec<Value>, Unsupported> {
        if let Some(list) = written_out(self.validation(rule, place)) {
            let items = list.split(',').map(|item| {
                typed::read(&item.trim().replace("\"\"", "\""), self.workbook().date1904)
            });
            return Ok(items.collect());
        }
        let source = self.file.sheets[place.sheet].validations[rule].first();
        source.map_or(Ok(Vec::new()), |source| self.book.evaluate_list(source, place))
    }

    /// With "ignore blank" on, Excel lets anything in when the rule names an empty cell, or when
    /// its list is a named range with an empty cell in it.
    fn leans_on_a_blank(&self, rule: usize, place: Place) -> bool {
        let validation = self.validation(rule, place);
        let has_blank = |name: &str, is_list: bool| {
            let referred = self.book.evaluate_reference(&self.book.compile(name, place), place);
            referred.is_some_and(|(sheet, range): (usize, Range)| {
                let is_blank = |cell| {
                    self.book.value(Place::new(sheet, cell)).is_ok_and(|value| value.is_empty())
                };
                (is_list || range.cell_count() == 1) && range.cells().any(is_blank)
            })
        };
        let is_name =
            |word: &&str| self.workbook().names.iter().any(|name| equal_text(&name.name, word));
        validation.ignores_blank
            && validation.formulas.iter().any(|formula| {
                let outside_quotes = formula.split('"').step_by(2);
                let words = outside_quotes.flat_map(|code| {
                    code.split(|c: char| !c.is_alphanumeric() && !matches!(c, '_' | '.' | '\\'))
                });
                let is_list = matches!(validation.allows, Allows::List { .. });
                words.filter(is_name).any(|name| has_blank(name, is_list && name == formula))
            })
    }
}

/// The inside of a list such as `"так,ні"`.
fn written_out(validation: &Validation) -> Option<&str> {
    let inside = validation.formulas.first()?.strip_prefix('"')?.strip_suffix('"')?;
    (!inside.replace("\"\"", "").contains('"')).then_some(inside)
}

pub fn plain_text(value: &Value) -> String {
    NumberFormat::general().show(value, Locale::English, false).text
}
