//! Typing, pasting and the Delete key.

use std::sync::Arc;

use ecow::EcoString;

use super::trail::Action;
use super::{SheetPlayer, plain_text};
use crate::base::address::{Place, Range};
use crate::base::error::Result;
use crate::base::i18n::Message;
use crate::formula::format::NumberFormat;
use crate::formula::{Value, typed};
use crate::ooxml::workbook::validation::{Alert, Validation};

/// How the workbook took an edit.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Entry {
    pub refusal: Option<Refusal>,
    /// What the dialog said. A warning comes with an accepted entry.
    pub message: Option<Message>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Refusal {
    Protection,
    Validation,
}

impl Entry {
    pub fn is_accepted(&self) -> bool {
        self.refusal.is_none()
    }

    pub(super) fn protected() -> Self {
        Self { refusal: Some(Refusal::Protection), message: Some(msg!("workbook-cell-protected")) }
    }
}

impl SheetPlayer {
    /// Whether protection lets the cell be changed.
    pub fn is_editable(&self, place: Place) -> bool {
        let features = self.features(place.sheet);
        self.is_unprotected
            || !features.is_protected
            || !self.style(place).is_locked
            || features.open_ranges.iter().any(|range| range.contains(place.cell))
    }

    /// Puts the value in, calculates, tests the validation rule, and rolls back on a refusal.
    pub fn type_in(&mut self, place: Place, text: impl ToString) -> Result<Entry> {
        let (place, text) = (self.anchor(place), text.to_string());
        self.trail.push(Action::Type(place, text.clone()));
        if !self.is_editable(place) {
            return Ok(Entry::protected());
        }
        let rule = self.validation_index(place).filter(|_| !text.is_empty());
        let before = rule.map(|_| (self.book.clone(), self.typed_formats.clone()));
        self.put(place, &text);
        self.book.recalculate();
        let Some(rule) = rule else { return Ok(Entry::default()) };
        let validation = &self.features(place.sheet).validations[rule];
        if validation.alert == Alert::Off || self.meets(rule, place)? {
            return Ok(Entry::default());
        }
        let message = validation
            .message
            .as_ref()
            .map_or_else(|| msg!("workbook-value-invalid"), Message::verbatim);
        let refusal = (validation.alert == Alert::Stop).then_some(Refusal::Validation);
        if let Some(before) = before.filter(|_| refusal.is_some()) {
            (self.book, self.typed_formats) = before;
        }
        Ok(Entry { refusal, message: Some(message) })
    }

    /// As typing, but validation does not see it.
    pub fn paste(&mut self, place: Place, text: impl ToString) -> Entry {
        self.paste_all([(place, text.to_string())])
    }

    /// Pastes many cells and calculates once, as pasting a block does. The empty text clears a cell.
    pub fn paste_all(
        &mut self,
        entries: impl IntoIterator<Item = (Place, impl Into<EcoString>)>,
    ) -> Entry {
        let mut entry = Entry::default();
        let entries = entries.into_iter().map(|(place, text)| (self.anchor(place), text.into()));
        let entries: Vec<(Place, EcoString)> = entries.collect();
        for (place, text) in &entries {
            if self.is_editable(*place) {
                self.put(*place, text);
            } else {
                entry = Entry::protected();
            }
        }
        self.trail.push(Action::Paste(entries));
        self.book.recalculate();
        entry
    }

    /// Pastes values exactly, without reading them as text. Protection is not consulted.
    pub fn paste_values(&mut self, entries: impl IntoIterator<Item = (Place, Value)>) {
        let mut texts = Vec::new();
        for (place, value) in entries {
            texts.push((place, self.spelling(place, &value).into()));
            self.book.set(place, value);
        }
        self.trail.push(Action::Paste(texts));
        self.book.recalculate();
    }

    /// As [`SheetPlayer::paste_values`], but no steps are kept, which is quicker for a long table.
    pub fn set_values(&mut self, entries: impl IntoIterator<Item = (Place, Value)>) {
        entries.into_iter().for_each(|(place, value)| self.book.set(place, value));
        self.book.recalculate();
    }

    /// Formulas follow at the next edit that calculates.
    pub fn set_uncalculated(&mut self, place: Place, value: Value) {
        self.book.set(place, value);
    }

    /// What a person types to get this value into this cell.
    pub fn spelling(&self, place: Place, value: &Value) -> String {
        let format = self.number_format(place);
        match value {
            Value::Number(number) if format.is_some_and(NumberFormat::is_percent) => {
                format!("{}%", plain_text(&Value::from(number * 100.0)))
            }
            Value::Number(number) => number.to_string(),
            Value::Text(text) if !format.is_some_and(NumberFormat::is_text) => {
                let is_misread =
                    text.starts_with('=') || typed::read(text, self.workbook().date1904) != *value;
                format!("{}{text}", if is_misread { "'" } else { "" })
            }
            other => plain_text(other),
        }
    }

    pub fn validation_at(&self, place: Place) -> Option<&Validation> {
        self.features(place.sheet).validations.get(self.validation_index(place)?)
    }

    /// The Delete key. One locked cell in the range stops all of it.
    pub fn clear(&mut self, sheet: usize, area: impl Into<Range>) -> Entry {
        // Past this many, cells are alike row by row, and the first ones tell.
        const MAX_CELLS_TRIED: usize = 100_000;
        let area = area.into();
        self.trail.push(Action::Clear(sheet, area));
        let used = self.cells_worth_reading(sheet, &[area]);
        let mut touched = area.cells().take(MAX_CELLS_TRIED).chain(used.iter().copied());
        if !touched.all(|cell| self.is_editable(self.anchor(Place::new(sheet, cell)))) {
            return Entry::protected();
        }
        used.into_iter().for_each(|cell| self.book.set(Place::new(sheet, cell), Value::Empty));
        self.book.recalculate();
        Entry::default()
    }

    fn put(&mut self, place: Place, text: &str) {
        let format = self.number_format(place);
        let is_text_cell = format.is_some_and(NumberFormat::is_text);
        let is_percent = format.map(NumberFormat::is_percent);
        match text.strip_prefix('=').filter(|formula| !formula.is_empty()) {
            _ if text.is_empty() => self.book.set(place, Value::Empty),
            _ if is_text_cell => self.book.set(place, Value::text(text)),
            Some(formula) => self.book.set_formula(place, self.book.compile(formula, place)),
            None => {
                let value = self.read_typed(place, text, is_percent);
                self.book.set(place, value);
            }
        }
    }

    /// A percent cell reads 10 as 10%, and a General cell takes the format of what is typed.
    /// `is_percent` is `None` for a General cell.
    fn read_typed(&mut self, place: Place, text: &str, is_percent: Option<bool>) -> Value {
        let value = typed::read(text, self.workbook().date1904);
        let Some(number) = value.as_number() else { return value };
        match is_percent {
            Some(true) if !text.contains('%') => {
                return Value::from(number / 100.0);
            }
            Some(_) => {}
            None => {
                if let Some(code) = implied_format(text) {
                    self.typed_formats.insert(place, Arc::new(NumberFormat::parse(code)));
                    self.shown.remove(&place);
                }
            }
        }
        value
    }

    /// `None` is General.
    pub fn number_format(&self, place: Place) -> Option<&NumberFormat> {
        self.typed_formats
            .get(&place)
            .or(self.file.style(place).number_format.as_ref())
            .map(Arc::as_ref)
    }
}

/// The format that Excel gives to a General cell when this number is typed into it.
fn implied_format(text: &str) -> Option<&'static str> {
    if text.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let is_date = ['.', '/', '-']
        .iter()
        .any(|separator| text.trim_start_matches('-').matches(*separator).count() == 2);
    match (is_date, text.matches(':').count()) {
        _ if text.contains('%') => Some(if text.contains(['.', ',']) { "0.00%" } else { "0%" }),
        (true, 0) => Some("dd.mm.yyyy"),
        (true, _) => Some("dd.mm.yyyy h:mm"),
        (false, 0) => None,
        (false, 1) => Some("h:mm"),
        (false, _) => Some("h:mm:ss"),
    }
}
