//! `[protocol]` in a task file: what an olympiad's final protocol says, and who gets a diploma.

use serde::{Deserialize, Serialize};
use toml::{Table, Value};

use super::{Points, TaskData};
use crate::base::error::{Error, Result};
use crate::input;

const MAX_DEGREES: usize = 3;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct ProtocolSettings {
    pub date: Option<String>,
    /// The time allowed, for the title page of the statement.
    pub minutes: Option<u32>,
    pub class: Option<String>,
    /// The chair comes first.
    pub jury: Vec<String>,
    /// The least points for each degree.
    thresholds: Vec<Amount>,
    /// The most diplomas of each degree.
    quotas: Vec<Amount>,
    /// As the task file has it, for writing it again.
    #[serde(skip)]
    pub(super) written: Table,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Amount {
    Plain(f64),
    Percent(f64),
}

impl ProtocolSettings {
    pub(super) fn read(section: &TaskData) -> Result<Self> {
        section.allow_only(&["date", "minutes", "class", "jury", "thresholds", "quotas"])?;
        let text = |key: &str| {
            let text = match section.table.get(key)? {
                Value::String(text) => text.trim().to_owned(),
                Value::Datetime(moment) => {
                    moment.date.map(|it| format!("{:02}.{:02}.{}", it.day, it.month, it.year))?
                }
                other => other.to_string(),
            };
            (!text.is_empty()).then_some(text)
        };
        let thresholds = amounts(section, "thresholds")?;
        let rises = |pair: &[Amount]| match *pair {
            [Amount::Plain(one), Amount::Plain(next)]
            | [Amount::Percent(one), Amount::Percent(next)] => next > one,
            _ => false,
        };
        if thresholds.windows(2).any(rises) {
            let error = Error::new(msg!("task-file-diplomas-rise"));
            return Err(section.place("thresholds", error.hint(msg!("task-file-diplomas-hint"))));
        }
        Ok(Self {
            date: text("date"),
            minutes: section.optional("minutes")?,
            class: text("class"),
            jury: section.optional("jury")?.unwrap_or_default(),
            thresholds,
            quotas: amounts(section, "quotas")?,
            written: section.table.clone(),
        })
    }

    /// Takes what is given in place of what the task file had.
    pub fn schedule(&mut self, date: Option<&str>, minutes: Option<u32>) {
        if let Some(date) = date.map(str::trim).filter(|date| !date.is_empty()) {
            self.date = Some(date.to_owned());
            self.written.insert("date".to_owned(), date.into());
        }
        if let Some(minutes) = minutes {
            self.minutes = Some(minutes);
            self.written.insert("minutes".to_owned(), i64::from(minutes).into());
        }
    }

    /// The index of the highest degree for these points, when `so_far` participants have as many or
    /// more. Diplomas that a higher degree leaves unused pass to the next.
    pub fn diploma(
        &self,
        points: Points,
        max_points: Points,
        so_far: usize,
        participants: usize,
    ) -> Option<usize> {
        // Leaves room for the error in a share such as 35% of 20.
        const SLACK: f64 = 1e-6;
        let counts = [self.thresholds.len(), self.quotas.len()].into_iter();
        (0..counts.filter(|&count| count > 0).min()?).find(|&degree| {
            let least = self.thresholds.get(degree).map_or(0.0, |it| it.of(max_points.value()));
            let room = self.quotas.iter().take(degree + 1).map(|it| it.of(participants as f64));
            points.value() + SLACK >= least
                && (self.quotas.is_empty() || so_far as f64 <= room.sum::<f64>() + SLACK)
        })
    }
}

impl Amount {
    fn of(self, whole: f64) -> f64 {
        match self {
            Amount::Plain(number) => number,
            Amount::Percent(percent) => whole * percent / 100.0,
        }
    }
}

fn amounts(section: &TaskData, key: &str) -> Result<Vec<Amount>> {
    let amount = |value: &Value| {
        let text = value.as_str().map_or_else(|| value.to_string(), |text| text.trim().to_owned());
        match text.strip_suffix('%') {
            Some(share) => input::number(share).filter(|it| *it <= 100.0).map(Amount::Percent),
            None => input::number(&text).map(Amount::Plain),
        }
        .filter(|amount| amount.of(1.0) >= 0.0)
    };
    let listed: Vec<Value> = section.optional(key)?.unwrap_or_default();
    let read = listed.iter().map(amount).collect::<Option<Vec<_>>>();
    read.filter(|read| read.len() <= MAX_DEGREES).ok_or_else(|| {
        let error = Error::new(msg!("task-file-bad-diplomas", key = key));
        section.place(key, error.hint(msg!("task-file-diplomas-hint")))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<ProtocolSettings> {
        ProtocolSettings::read(&TaskData::parse(text, Default::default())?)
    }

    #[test]
    fn a_diploma_needs_both_its_points_and_its_place() {
        let settings = read("thresholds = [18, '50%', '35%']\nquotas = [1, '10%', '20%']").unwrap();
        let degree =
            |points, so_far| settings.diploma(Points::whole(points), Points::whole(20), so_far, 20);
        assert_eq!([degree(20, 1), degree(17, 1), degree(20, 2)], [Some(0), Some(1), Some(1)]);
        assert_eq!([degree(7, 7), degree(6, 7), degree(19, 8)], [Some(2), None, None]);
        assert_eq!(read("").unwrap().diploma(Points::whole(9), Points::whole(9), 1, 1), None);
    }

    #[test]
    fn a_mistake_names_its_line() {
        assert_eq!(read("date = 2026-12-05").unwrap().date.unwrap(), "05.12.2026");
        for wrong in ["thresholds = [1, 2]", "quotas = ['many']", "quotas = [1, 1, 1, 1]"] {
            let error = read(&format!("class = 9\n{wrong}")).unwrap_err().to_string();
            assert!(error.starts_with("line 2"), "{error}");
        }
    }
}
