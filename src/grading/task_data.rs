//! A table of a task file, such as a task's own data, read so that a mistake names its line.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::base::error::{Error, Result};

#[derive(Debug, Clone, Default)]
pub struct TaskData {
    pub table: toml::Table,
    /// Where the files that the data names are looked for.
    pub folder: PathBuf,
    /// The line of each key, such as `board` or `questions.3.right`, with the items of a list
    /// counted from zero. The empty key is the table.
    pub lines: BTreeMap<String, usize>,
}

impl TaskData {
    pub fn parse(text: &str, folder: &Path) -> Result<Self> {
        let line_ends: Vec<_> = text.match_indices('\n').map(|(offset, _)| offset).collect();
        let line_at = |offset: usize| line_ends.partition_point(|&end| end < offset) + 1;
        let malformed = |error: toml::de::Error| {
            let described = Error::new(error.message()).hint(
                "a line reads `key = value`, with text in \"quotes\" and a point in 2.5; \
                 no key may stand twice in a table",
            );
            match error.span() {
                Some(span) => described.at(format!("line {}", line_at(span.start))),
                None => described,
            }
        };
        let mut lines = BTreeMap::new();
        for (key, value) in DeTable::parse(text).map_err(malformed)?.get_ref() {
            note_lines(key.get_ref().to_string(), value, &line_at, &mut lines);
        }
        Ok(Self { table: text.parse().map_err(malformed)?, folder: folder.to_owned(), lines })
    }

    pub fn required<T: DeserializeOwned>(&self, key: &str) -> Result<T> {
        self.optional(key)?.ok_or_else(|| self.place("", Error::new(format!("`{key}` is missing"))))
    }

    pub fn optional<T: DeserializeOwned>(&self, key: &str) -> Result<Option<T>> {
        let read = self.table.get(key).map(|value| value.clone().try_into()).transpose();
        read.map_err(|error: toml::de::Error| {
            self.place(key, Error::new(format!("`{key}`: {}", error.message())))
        })
    }

    /// The table under `key`, which is empty if there is none.
    pub fn section(&self, key: &str) -> Result<Self> {
        Ok(self.inner(key, self.optional(key)?.unwrap_or_default()))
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
        let error = Error::new(format!("unknown key `{key}`"))
            .hint(format!("the keys here are: {}", keys.join(", ")));
        Err(self.place(key, error))
    }

    /// Adds the line of `key` to an error about its value.
    pub fn place(&self, key: &str, error: Error) -> Error {
        match self.line(key) {
            Some(line) => error.at(format!("line {line}")),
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
        Self { table, folder: self.folder.clone(), lines: lines.collect() }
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
