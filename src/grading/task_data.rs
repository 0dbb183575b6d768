//! A table of a task file, such as a task's own data, read so that a mistake names its line.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::Attachments;
use crate::base::error::{Error, Result};
use crate::base::gathering::Gather;

#[derive(Debug, Clone, Default)]
pub struct TaskData {
    pub table: toml::Table,
    /// The files that the data may name.
    pub attachments: Attachments,
    /// The line of each key, such as `board` or `questions.3.right`, with the items of a list
    /// counted from zero. The empty key is the table.
    pub lines: BTreeMap<String, usize>,
}

impl TaskData {
    pub fn parse(text: &str, attachments: Attachments) -> Result<Self> {
        let line_ends: Vec<_> = text.match_indices('\n').map(|(offset, _)| offset).collect();
        let line_at = |offset: usize| line_ends.partition_point(|&end| end < offset) + 1;
        let malformed = |error: toml::de::Error| {
            let described = Error::new(msg!("task-file-malformed", detail = error.message()))
                .hint(msg!("task-file-malformed-hint"));
            match error.span() {
                Some(span) => described.at_line(line_at(span.start)),
                None => described,
            }
        };
        let mut lines = BTreeMap::new();
        for (key, value) in DeTable::parse(text).map_err(malformed)?.get_ref() {
            note_lines(key.get_ref().to_string(), value, &line_at, &mut lines);
        }
        Ok(Self { table: text.parse().map_err(malformed)?, attachments, lines })
    }

    pub fn required<T: DeserializeOwned>(&self, key: &str) -> Result<T> {
        self.optional(key)?
            .ok_or_else(|| self.place("", Error::new(msg!("task-file-key-missing", key = key))))
    }

    pub fn optional<T: DeserializeOwned>(&self, key: &str) -> Result<Option<T>> {
        let read = self.table.get(key).map(|value| value.clone().try_into()).transpose();
        read.map_err(|error: toml::de::Error| {
            self.place(
                key,
                Error::new(msg!("task-file-bad-value", key = key, detail = error.message())),
            )
        })
    }

    /// The table under `key`, which is empty if there is none.
    pub fn section(&self, key: &str) -> Result<Self> {
        // Deserializing a table would turn its dates into texts.
        let table = self.table.get(key).and_then(toml::Value::as_table).cloned();
        Ok(self.inner(key, table.or(self.optional(key)?).unwrap_or_default()))
    }

    /// The tables of the list under `key`, written `[[key]]`.
    pub fn sections(&self, key: &str) -> Result<Vec<Self>> {
        let tables: Vec<toml::Table> = self.optional(key)?.unwrap_or_default();
        let numbered = tables.into_iter().enumerate();
        Ok(numbered.map(|(index, table)| self.inner(&format!("{key}.{index}"), table)).collect())
    }

    /// Refuses a misspelt key, which would otherwise be ignored.
    pub fn allow_only(&self, keys: &[&str]) -> Result<()> {
        let Some(key) = self.table.keys().find(|key| !keys.contains(&key.as_str())) else {
            return Ok(());
        };
        let error = Error::new(msg!("task-file-unknown-key", key = key))
            .hint(msg!("task-file-unknown-key-hint", keys = keys.join(", ")));
        Err(self.place(key, error))
    }

    /// Adds the line of `key` to an error about its value.
    pub fn place(&self, key: &str, error: Error) -> Error {
        match self.line(key) {
            Some(line) => error.at_line(line),
            None => error,
        }
    }

    /// The line of `key`, or failing that of the nearest table round it.
    fn line(&self, key: &str) -> Option<usize> {
        let outwards = std::iter::successors(Some(key), |key| Some(key.rsplit_once('.')?.0));
        outwards.chain([""]).find_map(|key| self.lines.get(key).copied())
    }

    fn inner(&self, path: &str, table: toml::Table) -> Self {
        let prefix = format!("{path}.");
        let lines = (self.lines.range(prefix.clone()..))
            .map_while(|(key, &line)| Some((key.strip_prefix(&prefix)?.to_owned(), line)))
            .chain(self.line(path).map(|line| (String::new(), line)));
        Self { table, attachments: self.attachments.clone(), lines: lines.gather() }
    }
}

/// The parser bounds how deeply values nest, and so this recursion.
fn note_lines(
    path: String,
    value: &Spanned<DeValue<'_>>,
    line_at: &impl Fn(usize) -> usize,
    lines: &mut BTreeMap<String, usize>,
) {
    match value.get_ref() {
        DeValue::Table(table) => {
            for (key, inner) in table {
                note_lines(format!("{path}.{}", key.get_ref()), inner, line_at, lines);
            }
        }
        DeValue::Array(items) => {
            for (index, item) in items.iter().enumerate() {
                note_lines(format!("{path}.{index}"), item, line_at, lines);
            }
        }
        _ => {}
    }
    lines.insert(path, line_at(value.span().start));
}

impl From<toml::Table> for TaskData {
    fn from(table: toml::Table) -> Self {
        Self { table, ..Self::default() }
    }
}
