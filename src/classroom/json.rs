//! The results as the JSON of `check`, written one submission at a time.

use serde::ser::{Error as _, SerializeMap};
use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use super::results::{Entry, Results, Score, TaskOutline};
use super::roster::Person;
use super::spool::Ticket;
use crate::base::i18n::Lang;
use crate::grading::Points;

struct Printed<'a>(&'a Results);

impl Serialize for Printed<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let results = self.0;
        let entries = || results.entries.iter();
        let missing = || entries().filter(|entry| entry.has_no_work()).map(|entry| &entry.label);
        let unmatched = || {
            let scores = entries().filter(|entry| !entry.is_listed).flat_map(|entry| &entry.scores);
            scores.filter_map(|score| Some(&score.file.as_ref()?.path))
        };
        let submissions = || {
            entries().flat_map(move |entry| {
                entry.scores.iter().zip(&results.round.tasks).filter_map(move |(score, task)| {
                    Some(Submission(results, entry, (score, task), score.file.as_ref()?.json?))
                })
            })
        };
        let skipped = || {
            results
                .skipped
                .iter()
                .map(|(path, why)| json!({"path": path, "reason": why.text(results.lang)}))
        };
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("submissions", &Sequence(submissions))?;
        map.serialize_entry(
            "students",
            &Sequence(|| entries().map(|entry| results.student(entry))),
        )?;
        map.serialize_entry("missing", &Sequence(missing))?;
        map.serialize_entry("unmatched", &Sequence(unmatched))?;
        map.serialize_entry("skipped", &Sequence(skipped))?;
        map.serialize_entry(
            "warnings",
            &Sequence(|| results.warnings.iter().map(|it| it.text(Lang::En))),
        )?;
        map.end()
    }
}

impl Results {
    pub fn json(&self) -> impl Serialize {
        Printed(self)
    }

    fn student(&self, entry: &Entry) -> Value {
        let mut json = json!({
            "student": entry.label,
            "points": entry.standing.points,
            "pending_points": entry.standing.pending_points,
            "max_points": if self.round.is_play { Points::ZERO } else { self.round.max_points() },
            "rank": entry.standing.rank,
            "mark": entry.standing.mark,
            "provisional": entry.standing.is_provisional,
            "corrected": entry.all_corrections().flat_map(|corrections| &corrections.values).next().is_some(),
            "notes": entry.all_notes(&self.round, self.lang),
        });
        let Person { name, school, class, teacher } = &entry.person;
        let name = name.clone().filter(|_| entry.is_coded);
        let known = [("name", &name), ("school", school), ("class", class), ("teacher", teacher)];
        for (key, text) in known.into_iter().filter(|(_, text)| text.is_some()) {
            json[key] = json!(text);
        }
        json
    }
}

/// An array that is never whole in memory.
struct Sequence<F>(F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for Sequence<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

struct Submission<'a>(&'a Results, &'a Entry, (&'a Score, &'a TaskOutline), Ticket);

impl Serialize for Submission<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(results, entry, (score, task), ticket) = self;
        let spooled = results.spool.as_ref().map(|spool| spool.get(*ticket)).transpose();
        let spooled = spooled.map_err(S::Error::custom)?.unwrap_or_default();
        let mut json: Value = serde_json::from_slice(&spooled).map_err(S::Error::custom)?;
        let held = score.holds(task).into_iter().map(|hold| hold.note);
        let notes = entry.notes.iter().cloned().chain(held).chain(score.remarks(task));
        json["notes"] = notes.map(|note| note.text(results.lang)).collect();
        json.serialize(serializer)
    }
}
