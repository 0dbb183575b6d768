//! Taking what was typed in a protocol into the stored results.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use rustc_hash::{FxHashMap, FxHashSet};

use super::id;
use super::read::{Protocol, ReadRow};
use super::record::{Record, without_texts};
use crate::base::gathering::grouped;
use crate::base::i18n::Message;
use crate::classroom::corrections::put;
use crate::classroom::intake;
use crate::classroom::results::{
    Award, Corrections, Entry, MarkedFile, Outline, Results, Score, TOTAL, TaskOutline,
};
use crate::classroom::rows::row_id;
use crate::grading::Criterion;

impl Protocol {
    /// The latest protocol says what is decided. An older one, as when a spreadsheet that stayed
    /// open is saved over it, adds only what was typed in it.
    pub fn applied_to(self, stored: Option<Results>) -> Results {
        let mut results =
            stored.unwrap_or_else(|| Results { round: self.outline(), ..Results::default() });
        let is_latest = self.head.revision.is_none_or(|revision| revision >= results.revision);
        let is_newer = self.head.revision.is_none_or(|revision| revision > results.revision);
        let pupils = grouped(self.rows.iter().collect(), |row: &&ReadRow| row.record.number);
        let index = |sign: fn(&Entry) -> &String| -> FxHashMap<_, _> {
            results.entries.iter().enumerate().map(|(row, it)| (sign(it).clone(), row)).collect()
        };
        let (by_id, by_label) = (index(|entry| &entry.id), index(|entry| &entry.label));
        let (mut deleted, mut withdrawn, mut is_foreign) = (BTreeSet::new(), Vec::new(), false);
        for rows in &pupils {
            let record = &rows[0].record;
            let known = by_id.get(&record.id).or(by_label.get(&record.label)).copied();
            let is_edited = rows.iter().any(|row| row.is_edited());
            let is_deleted = rows.iter().all(|it| it.now.is_none() || it.record.task == id::ROUND);
            let row = match known {
                Some(row) => row,
                None if is_deleted || !(is_newer || is_edited) => continue,
                None => {
                    results.entries.push(imported(rows, &results.round));
                    results.entries.len() - 1
                }
            };
            let entry = &mut results.entries[row];
            for read in rows {
                let task = results.round.tasks.iter().position(|it| it.name == read.record.task);
                let corrections = match task {
                    Some(task) => &mut entry.scores[task].corrections,
                    None if read.record.task == id::ROUND && entry.scores.len() > 1 => {
                        &mut entry.overall
                    }
                    None => {
                        is_foreign |= read.is_edited();
                        continue;
                    }
                };
                let has_comments = self.sheets[&read.record.task].has_comments;
                let comment = corrections.comment.clone();
                match &read.now {
                    Some(now) if is_latest => corrections.clone_from(now),
                    Some(now) => add_edits(corrections, &read.record.corrections, now),
                    // Deleting a row is how the jury withdraws what it typed there.
                    None if is_latest && !std::mem::take(corrections).is_empty() => {
                        withdrawn.push(entry.label.clone());
                    }
                    None => {}
                }
                if !has_comments {
                    corrections.add_to_comment(&comment);
                }
            }
            hand_down(entry, &results.round);
            deleted.extend((is_deleted && is_latest).then(|| entry.id.clone()));
        }
        results.entries.retain(|entry| !deleted.contains(&entry.id));
        results.revision = results.revision.max(self.head.revision.unwrap_or(0));
        withdrawn.dedup();
        let labels: FxHashSet<_> = self.rows.iter().map(|row| &row.record.label).collect();
        let misnamed =
            self.rows.iter().find(|it| it.name != it.record.label && labels.contains(&it.name));
        let warnings = [
            self.stray.map(|place| msg!("protocol-stray", place = place)),
            misnamed
                .map(|it| msg!("protocol-misnamed", pupil = &it.record.label, typed = &it.name)),
            is_foreign.then(|| msg!("protocol-other-task")),
            (!withdrawn.is_empty())
                .then(|| msg!("protocol-rows-deleted", names = withdrawn.join(", "))),
        ];
        results.warnings.extend(warnings.into_iter().flatten());
        results
    }

    /// As much of the round as a protocol tells when it comes without the store.
    fn outline(&self) -> Outline {
        let mut names: Vec<_> = self.rows.iter().map(|row| &row.record.task).collect();
        names.truncate(self.head.criteria.len());
        let tasks = names.into_iter().filter_map(|name| {
            let ids = self.head.criteria.get(name)?.iter().skip(1);
            let criteria = ids.map(|id| Criterion {
                id: id.clone(),
                title: Message::verbatim(id),
                requirement: Message::verbatim(""),
                points: self.sheets[name].maxima.get(id).copied().unwrap_or_default(),
            });
            Some(TaskOutline {
                name: name.clone(),
                game: String::new(),
                title: Message::verbatim(name),
                criteria: criteria.collect(),
                data: String::new(),
                allows_macros: false,
            })
        });
        let is_play = !self.sheets.values().any(|sheet| sheet.has_points);
        Outline { is_play, tasks: tasks.collect(), ..Outline::default() }
    }
}

impl ReadRow {
    fn is_edited(&self) -> bool {
        self.now.as_ref().is_some_and(|now| without_texts(now) != self.record.corrections)
    }
}

/// A row that only the protocol has.
fn imported(rows: &[&ReadRow], round: &Outline) -> Entry {
    let Record { id, label, platform_id, .. } = rows[0].record.clone();
    let scores = round.tasks.iter().map(|task| {
        let Some(read) = rows.iter().find(|row| row.record.task == task.name) else {
            return Score::default();
        };
        let Record { path, digest, automatic, .. } = read.record.clone();
        let place = intake::place(Path::new(&path));
        Score {
            file: (!path.is_empty()).then(|| MarkedFile {
                path,
                place,
                digest,
                ..Default::default()
            }),
            automatic: automatic.iter().map(|it| it.map_or(Award::Pending, Award::Given)).collect(),
            corrections: read.now.clone().unwrap_or_default(),
            ..Score::default()
        }
    });
    let id = if id.is_empty() { row_id(&label, 0) } else { id };
    Entry { id, label, platform_id, is_listed: true, scores: scores.collect(), ..Entry::default() }
}

/// Takes over whatever differs between a row as it was `written` and as it is `now`.
fn add_edits(stored: &mut Corrections, written: &Corrections, now: &Corrections) {
    fn changed<T: PartialEq>(
        one: &BTreeMap<String, T>,
        other: &BTreeMap<String, T>,
    ) -> Vec<String> {
        one.keys()
            .chain(other.keys())
            .filter(|id| one.get(*id) != other.get(*id))
            .cloned()
            .collect()
    }
    let short = without_texts(now);
    for id in changed(&written.values, &now.values) {
        stored.set(&id, now.values.get(&id).copied(), now.out_of.get(&id).copied());
        stored.digest.clone_from(&now.digest);
    }
    for id in changed(&written.notes, &short.notes) {
        put(&mut stored.notes, &id, now.notes.get(&id).cloned());
    }
    for id in changed(&written.appeals, &short.appeals) {
        put(&mut stored.appeals, &id, now.appeals.get(&id).cloned());
    }
    if written.comment != short.comment {
        if without_texts(stored).comment == written.comment {
            stored.comment.clear();
        }
        stored.add_to_comment(&now.comment);
    }
    stored.cleared.extend(now.cleared.iter().cloned());
}

/// What was typed on the sheet of totals about one task belongs to that task.
fn hand_down(entry: &mut Entry, round: &Outline) {
    for (score, task) in entry.scores.iter_mut().zip(&round.tasks) {
        let id = format!("{}{}", id::TASK_TOTAL, task.name);
        if let Some(total) = entry.overall.values.remove(&id) {
            score.corrections.set(TOTAL, Some(total), entry.overall.out_of.remove(&id));
            score.corrections.digest = score.digest().to_owned();
        }
        for key in score.holds(task).into_iter().filter_map(|hold| hold.key) {
            score.corrections.cleared.extend(entry.overall.cleared.take(&key));
        }
    }
}
