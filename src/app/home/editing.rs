//! Changing a task without opening its task file. Its papers and marks follow at once.

use serde::Serialize;
use toml::{Table, Value};

use super::assignment::no_part;
use super::{Assignment, TASKS, ensure_unchanged};
use crate::app::criteria::{self, Change, Listed, TaskCriteria};
use crate::app::{Observer, rounds};
use crate::base::error::{Error, Result};
use crate::base::files;
use crate::base::i18n::Message;
use crate::classroom::pack::JURY;
use crate::grading::{Points, TASK_FILE};
use crate::input::InputFile;

/// A criterion as a person left it in a form.
pub struct Row {
    /// `None` for a new one, which a person marks.
    pub id: Option<String>,
    pub title: String,
    pub requirement: String,
    pub points: Points,
    pub is_counted: bool,
}

/// `[protocol]` as a person types it: the jury on separate lines, other lists with `;` between.
#[derive(Default, Serialize)]
pub struct ProtocolFields {
    pub date: String,
    pub class: String,
    pub jury: String,
    pub thresholds: String,
    pub quotas: String,
}

impl Assignment {
    pub fn criteria(&self) -> Result<Vec<TaskCriteria>> {
        criteria::read(&self.task_file())
    }

    /// `version` is that of the task file that was edited. Gives the id under which that file is
    /// kept, and the warnings.
    pub fn edit(
        &self,
        version: &str,
        part: usize,
        rows: &[Row],
        observer: &dyn Observer,
    ) -> Result<(String, Vec<Message>)> {
        ensure_unchanged(&self.task_file(), version)?;
        let before = self.criteria()?.into_iter().nth(part).ok_or_else(no_part)?.criteria;
        let changes: Vec<_> = rows.iter().filter_map(|row| change(row, &before)).collect();
        let kept = self.home.keep_version(&[TASKS, &self.name, JURY, TASK_FILE])?;
        criteria::change(&self.task_file(), part, &changes)?;
        self.outdate_marks()?;
        Ok((kept, self.catch_up(observer)?))
    }

    pub fn protocol(&self) -> Result<ProtocolFields> {
        let file = self.task_table()?;
        let plain = |value: &Value| value.as_str().map_or_else(|| value.to_string(), String::from);
        let field = |key: &str, separator: &str| match file
            .get("protocol")
            .and_then(|table| table.get(key))
        {
            Some(Value::Array(items)) => {
                items.iter().map(plain).collect::<Vec<_>>().join(separator)
            }
            other => other.map(plain).unwrap_or_default(),
        };
        let [date, class, thresholds, quotas] =
            ["date", "class", "thresholds", "quotas"].map(|key| field(key, "; "));
        Ok(ProtocolFields { date, class, jury: field("jury", "\n"), thresholds, quotas })
    }

    pub fn edit_protocol(
        &self,
        version: &str,
        fields: &ProtocolFields,
        observer: &dyn Observer,
    ) -> Result<Vec<Message>> {
        ensure_unchanged(&self.task_file(), version)?;
        let list = |text: &str, separator: char| {
            Value::from(
                text.split(separator)
                    .map(str::trim)
                    .filter(|item| !item.is_empty())
                    .collect::<Vec<_>>(),
            )
        };
        let mut file = self.task_table()?;
        let mut protocol =
            file.get("protocol").and_then(Value::as_table).cloned().unwrap_or_default();
        let typed = [
            ("date", fields.date.as_str().into()),
            ("class", fields.class.as_str().into()),
            ("jury", list(&fields.jury, '\n')),
            ("thresholds", list(&fields.thresholds, ';')),
            ("quotas", list(&fields.quotas, ';')),
        ];
        protocol.extend(typed.map(|(key, value)| (key.to_owned(), value)));
        file.insert("protocol".to_owned(), protocol.into());

        // Tried under another name first, so that a mistake changes nothing.
        let trial = self.task_file().with_file_name(".trial.toml");
        files::write(&trial, file.to_string().as_bytes())?;
        let tried = rounds::read(&trial, None);
        let _ = std::fs::remove_file(&trial);
        tried.map_err(|error| error.unplaced().hint(msg!("home-diplomas-hint")))?;
        files::write(&self.task_file(), file.to_string().as_bytes())?;
        self.outdate_marks()?;
        self.catch_up(observer)
    }

    fn task_table(&self) -> Result<Table> {
        let file = InputFile::read(&self.task_file(), None)?;
        let unreadable = |error: toml::de::Error| {
            Error::new(msg!("system-error", detail = error.message())).at(&file.name)
        };
        file.text()?.parse().map_err(unreadable)
    }
}

/// Wording that was left alone is not written, so that it goes on following each pupil's data.
fn change(row: &Row, before: &[Listed]) -> Option<Change> {
    let Row { title, requirement, points, .. } = row;
    let Some(id) = row.id.clone() else {
        return Some(Change::AddManual {
            title: title.clone(),
            requirement: requirement.clone(),
            points: *points,
        });
    };
    let before = before.iter().find(|listed| listed.id == id)?;
    if !row.is_counted {
        return before.is_counted.then_some(Change::Drop { id });
    }
    let if_new = |text: &String, old: &str| {
        (!text.split_whitespace().eq(old.split_whitespace())).then(|| text.clone())
    };
    let (title, requirement) =
        (if_new(title, &before.title), if_new(requirement, &before.requirement));
    Some(Change::Edit { id, title, requirement, points: Some(*points) })
}
