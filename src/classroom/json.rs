//! The results as the JSON of `check`, written one submission at a time.

use serde::ser::{Error as _, SerializeMap};
use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use super::results::{Entry, MarkedFile, Results, Score, max_points};
use crate::base::i18n::Lang;

impl Serialize for Results {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let entries = || self.entries.iter();
        let missing = || entries().filter(|entry| entry.has_no_work()).map(|entry| &entry.label);
        let unmatched = || {
            let scores = entries().filter(|entry| !entry.is_listed).flat_map(|entry| &entry.scores);
            scores.filter_map(|score| Some(&score.file.as_ref()?.path))
        };
        let submissions = || {
            entries().flat_map(move |entry| {
                entry.scores.iter().filter_map(move |score| {
                    Some(Submission(self, entry, score, score.file.as_ref()?))
                })
            })
        };
        let skipped = || {
            self.skipped
                .iter()
                .map(|(path, why)| json!({"path": path, "reason": why.text(self.lang)}))
        };
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("submissions", &Sequence(submissions))?;
        map.serialize_entry("students", &Sequence(|| entries().map(|entry| self.student(entry))))?;
        map.serialize_entry("missing", &Sequence(missing))?;
        map.serialize_entry("unmatched", &Sequence(unmatched))?;
        map.serialize_entry("skipped", &Sequence(skipped))?;
        map.serialize_entry(
            "warnings",
            &Sequence(|| self.warnings.iter().map(|it| it.text(Lang::En))),
        )?;
        map.end()
    }
}

impl Results {
    fn student(&self, entry: &Entry) -> Value {
        let corrections =
            entry.scores.iter().map(|score| &score.corrections).chain([&entry.overall]);
        json!({
            "student": entry.label,
            "points": entry.standing.points,
            "pending_points": entry.standing.pending_points,
            "max_points": max_points(self.round.tasks.iter().filter(|_| !self.round.is_play)),
            "rank": entry.standing.rank,
            "mark": entry.standing.mark,
            "provisional": entry.standing.is_provisional,
            "corrected": corrections.flat_map(|corrections| &corrections.values).next().is_some(),
            "notes": entry.all_notes(&self.round, self.lang),
        })
    }
}

/// An array that is never whole in memory.
struct Sequence<F>(F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for Sequence<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

struct Submission<'a>(&'a Results, &'a Entry, &'a Score, &'a MarkedFile);

impl Serialize for Submission<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(results, entry, score, file) = self;
        let spooled = results.spool.get(file.json).map_err(S::Error::custom)?;
        let mut json: Value = serde_json::from_slice(&spooled).map_err(S::Error::custom)?;
        json["notes"] =
            entry.notes.iter().chain(&score.notes).map(|note| note.text(results.lang)).collect();
        json.serialize(serializer)
    }
}
