//! The hidden sheet: a line of JSON for the whole protocol, and one for each of its rows.

use std::collections::BTreeMap;

use rust_xlsxwriter::Worksheet;
use serde::{Deserialize, Serialize};

use super::sheet::clipped;
use super::{HOLD, id};
use crate::base::error::Result;
use crate::base::i18n::Message;
use crate::base::sorting::Sortable;
use crate::base::text::short_digest;
use crate::classroom::results::{Corrections, Entry, Hold, RANK, Results};
use crate::classroom::store;
use crate::grading::Points;

pub const SHEET: &str = "ludoffice";
/// Format 2 holds appeals, typed ranks or notes on cells, which a reader of format 1 would drop.
pub const FORMAT: u32 = 2;

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Head {
    #[serde(rename = "ludoffice-protocol")]
    pub format: u32,
    /// Each task's criteria, in the order of [`Record::automatic`].
    #[serde(default)]
    pub criteria: BTreeMap<String, Vec<String>>,
    /// Their points, without the gate. The first release wrote neither these nor a revision.
    #[serde(default)]
    pub maxima: BTreeMap<String, Vec<Points>>,
    #[serde(default)]
    pub revision: Option<u64>,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    pub task: String,
    /// Empty in the first release's protocols.
    pub id: String,
    pub number: usize,
    pub label: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub platform_id: Option<u64>,
    pub path: String,
    pub digest: String,
    /// `None` is for review.
    pub automatic: Vec<Option<Points>>,
    /// With a digest in place of each text, which is in the table itself.
    #[serde(skip_serializing_if = "Corrections::is_empty")]
    pub corrections: Corrections,
    /// The digest of each line of the checker's notes, with the key of the hold that it tells of.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub lines: Vec<(String, Option<String>)>,
}

/// Enough to tell whether a text was changed, however a spreadsheet has saved its spaces.
pub fn digest(text: &str) -> String {
    let words: String = text.split_whitespace().collect();
    if words.is_empty() { words } else { short_digest(words) }
}

/// The lines of a row's notes, holds first. `None` is the sheet of totals.
pub fn lines(
    entry: &Entry,
    task: Option<usize>,
    results: &Results,
) -> Vec<(String, Option<String>)> {
    let &Results { ref round, lang, .. } = results;
    let (mut holds, mut notes) = (Vec::new(), entry.notes.clone());
    holds.extend(entry.overall_holds(round).into_iter().filter(|_| task.is_none()));
    for (index, (score, outline)) in entry.scores.iter().zip(&round.tasks).enumerate() {
        let named = |note: Message| match task {
            Some(_) => note,
            None => Message::joined([outline.title.clone(), note], ": "),
        };
        if task == Some(index) {
            notes.splice(..0, score.file.iter().flat_map(|file| file.error.clone()));
        }
        if task.is_none_or(|task| task == index) {
            let held = score.holds(outline).into_iter();
            holds.extend(held.map(|hold| Hold { note: named(hold.note), ..hold }));
            notes.extend(score.remarks(outline).into_iter().map(named));
        }
    }
    let line = |note: &Message| clipped(&note.text(lang).replace(char::is_control, " "));
    holds.order_by_key(|hold| hold.key.is_none());
    let held = holds.into_iter().map(|Hold { key, note }| match key {
        Some(_) => (format!("{HOLD} {}", line(&note)), key),
        None => (line(&note), key),
    });
    // So many lines always fit a cell.
    held.chain(notes.iter().map(|note| (line(note), None))).take(16).collect()
}

pub fn sheet(results: &Results) -> Result<Worksheet> {
    let Results { round, entries, .. } = results;
    let is_plain = |it: &Corrections| {
        it.appeals.is_empty() && it.notes.is_empty() && !it.values.contains_key(RANK)
    };
    let is_plain = entries.iter().flat_map(Entry::all_corrections).all(is_plain);
    let format = if is_plain { 1 } else { FORMAT };
    let mut head = Head { format, revision: Some(results.revision), ..Head::default() };
    for task in &round.tasks {
        head.criteria.insert(task.name.clone(), task.criterion_ids().map(String::from).collect());
        head.maxima.insert(task.name.clone(), task.criteria.iter().map(|it| it.points).collect());
    }
    let mut written = vec![store::json(&head)?];
    let totals = (round.tasks.len() > 1 && !round.is_play).then_some(None);
    for (number, entry) in (1..).zip(entries) {
        for task in (0..round.tasks.len()).map(Some).chain(totals) {
            written.push(store::json(&Record { number, ..record(entry, task, results) })?);
        }
    }
    let mut sheet = Worksheet::new();
    sheet.set_name(SHEET)?.set_very_hidden(true);
    for (row, line) in (0..).zip(written) {
        sheet.write_string(row, 0, String::from_utf8_lossy(&line))?;
    }
    Ok(sheet)
}

fn record(entry: &Entry, task: Option<usize>, results: &Results) -> Record {
    let score = task.map(|task| &entry.scores[task]);
    let file = score.and_then(|score| score.file.as_ref());
    let lines = lines(entry, task, results).into_iter().map(|(line, key)| (digest(&line), key));
    Record {
        task: task.map_or(id::ROUND, |task| &results.round.tasks[task].name).to_owned(),
        id: entry.id.clone(),
        number: 0,
        label: clipped(&entry.label),
        platform_id: entry.platform_id,
        path: file.map(|file| clipped(&file.path)).unwrap_or_default(),
        digest: file.map(|file| file.digest.clone()).unwrap_or_default(),
        automatic: score.iter().flat_map(|it| &it.automatic).map(|award| award.points()).collect(),
        corrections: without_texts(score.map_or(&entry.overall, |score| &score.corrections)),
        lines: lines.collect(),
    }
}

pub fn without_texts(corrections: &Corrections) -> Corrections {
    let mut short = corrections.clone();
    let answers = short.appeals.values_mut().map(|appeal| &mut appeal.answer);
    for text in answers.chain(short.notes.values_mut()).chain([&mut short.comment]) {
        *text = digest(text);
    }
    short
}

impl Record {
    /// What the criterion's cell held when the protocol was written.
    pub fn written(&self, index: usize, id: &str) -> Option<Points> {
        self.corrections.values.get(id).copied().or(*self.automatic.get(index).unwrap_or(&None))
    }
}
