//! The hidden sheet: a line of JSON for the whole protocol, and one for each of its rows.

use std::collections::BTreeMap;

use rust_xlsxwriter::Worksheet;
use serde::{Deserialize, Serialize};

use super::id;
use super::sheet::clipped;
use crate::base::error::{Error, Result};
use crate::classroom::results::{Corrections, Entry, criterion_ids};
use crate::grading::{Points, Round};

pub const SHEET: &str = "ludoffice";
pub const FORMAT: u32 = 1;

#[derive(Debug, Serialize, Deserialize)]
pub struct Head {
    #[serde(rename = "ludoffice-protocol")]
    pub format: u32,
    /// Each task's criteria, in the order of [`Record::automatic`].
    #[serde(default)]
    pub criteria: BTreeMap<String, Vec<String>>,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    pub task: String,
    pub number: usize,
    pub label: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub platform_id: Option<u64>,
    pub path: String,
    pub digest: String,
    /// `None` is for review.
    pub automatic: Vec<Option<Points>>,
    #[serde(skip_serializing_if = "Corrections::is_empty")]
    pub corrections: Corrections,
}

pub fn sheet(round: &Round, entries: &[Entry]) -> Result<Worksheet> {
    let mut sheet = Worksheet::new();
    sheet.set_name(SHEET)?.set_very_hidden(true);
    let json = |line: serde_json::Result<String>| {
        line.map_err(|error| Error::new(msg!("system-error", detail = error.to_string())))
    };
    let criteria = round
        .tasks
        .iter()
        .map(|task| (task.name.clone(), criterion_ids(task).map(String::from).collect()));
    sheet.write_string(
        0,
        0,
        json(serde_json::to_string(&Head { format: FORMAT, criteria: criteria.collect() }))?,
    )?;
    let records = (1..).zip(entries).flat_map(|(number, entry)| {
        let pupil = Record {
            number,
            label: clipped(&entry.label),
            platform_id: entry.platform_id,
            ..Record::default()
        };
        let overall = Record {
            task: id::ROUND.to_owned(),
            corrections: entry.overall.clone(),
            ..pupil.clone()
        };
        let tasks = round.tasks.iter().zip(&entry.scores).map(move |(task, score)| Record {
            task: task.name.clone(),
            path: score.file.as_ref().map(|file| clipped(&file.path)).unwrap_or_default(),
            digest: score.file.as_ref().map(|file| file.digest.clone()).unwrap_or_default(),
            automatic: score.automatic.iter().map(|award| award.points()).collect(),
            corrections: score.corrections.clone(),
            ..pupil.clone()
        });
        tasks.chain((round.tasks.len() > 1 && !round.is_play).then_some(overall))
    });
    for (row, record) in (1..).zip(records) {
        sheet.write_string(row, 0, json(serde_json::to_string(&record))?)?;
    }
    Ok(sheet)
}
