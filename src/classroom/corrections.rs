//! What people have decided about a work.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::base::i18n::Message;
use crate::grading::Points;

/// Corrections of a sum, rather than of a criterion.
pub const TOTAL: &str = "@total";
pub const MARK: &str = "@mark";
pub const RANK: &str = "@rank";

/// What the jury decided in one row of the protocol.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Corrections {
    /// By criterion, [`TOTAL`], [`MARK`] or [`RANK`].
    pub values: BTreeMap<String, Points>,
    /// The maximum out of which each value was given.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub out_of: BTreeMap<String, Points>,
    /// The digest of the file that the jury had before it.
    pub digest: String,
    /// Like the notes, it is for the jury alone.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub comment: String,
    /// The notes on single cells, by the id of their column.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub notes: BTreeMap<String, String>,
    /// By criterion, or [`TOTAL`].
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub appeals: BTreeMap<String, Appeal>,
    /// The keys of the holds that a person has lifted.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub cleared: BTreeSet<String>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Appeal {
    /// `None` where nothing had been decided.
    pub before: Option<Points>,
    pub after: Points,
    /// The participant reads it.
    pub answer: String,
    /// The correction that it replaced, which returns if the appeal is withdrawn.
    pub replaced: Option<Points>,
}

/// A note that keeps a mark provisional until a person clears it.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Hold {
    /// Stays the same from run to run while the cause does. `None` lasts until it is mended.
    pub key: Option<String>,
    pub note: Message,
}

impl Hold {
    pub fn new(key: impl Into<String>, note: Message) -> Self {
        Self { key: Some(key.into()), note }
    }
}

impl Corrections {
    pub fn is_empty(&self) -> bool {
        self.values.is_empty()
            && self.comment.is_empty()
            && self.notes.is_empty()
            && self.appeals.is_empty()
            && self.cleared.is_empty()
    }

    /// `None` leaves the cell to the checker.
    pub fn set(&mut self, id: &str, points: Option<Points>, out_of: Option<Points>) {
        put(&mut self.values, id, points);
        put(&mut self.out_of, id, points.and(out_of));
    }

    pub fn set_note(&mut self, id: &str, note: &str) {
        put(&mut self.notes, id, Some(note.trim().to_owned()).filter(|note| !note.is_empty()));
    }

    /// Records an appeal and gives its points.
    pub fn uphold(&mut self, id: &str, appeal: Appeal, out_of: Option<Points>) {
        let standing = self.appeals.get(id).map_or(appeal.before, |earlier| Some(earlier.after));
        self.shift_total(id, standing, Some(appeal.after));
        self.set(id, Some(appeal.after), out_of);
        self.appeals.insert(id.to_owned(), appeal);
    }

    /// Points that were corrected again after the appeal stay as they are.
    pub fn withdraw_appeal(&mut self, id: &str) {
        let Some(appeal) = self.appeals.remove(id) else { return };
        if self.values.get(id) == Some(&appeal.after) {
            self.shift_total(id, Some(appeal.after), appeal.before);
            self.set(id, appeal.replaced, self.out_of.get(id).copied());
        }
    }

    /// Adds what these corrections lack.
    pub(super) fn absorb(&mut self, mut other: Self) {
        if self.values.is_empty() {
            self.digest = other.digest;
        }
        other.values.append(&mut self.values);
        other.out_of.append(&mut self.out_of);
        other.notes.append(&mut self.notes);
        other.appeals.append(&mut self.appeals);
        (self.values, self.out_of) = (other.values, other.out_of);
        (self.notes, self.appeals) = (other.notes, other.appeals);
        self.cleared.extend(other.cleared);
        self.add_to_comment(&other.comment);
    }

    pub(super) fn add_to_comment(&mut self, text: &str) {
        if !self.comment.contains(text) {
            self.comment = format!("{}\n{text}", self.comment).trim().to_owned();
        }
    }

    /// A typed total would otherwise hide what an appeal has won.
    fn shift_total(&mut self, id: &str, from: Option<Points>, to: Option<Points>) {
        let (Some(total), Some(from), Some(to)) = (self.values.get_mut(TOTAL), from, to) else {
            return;
        };
        if id != TOTAL {
            *total =
                Points::try_from(total.value() + to.value() - from.value()).unwrap_or_default();
        }
    }
}

pub(super) fn put<T>(map: &mut BTreeMap<String, T>, key: &str, value: Option<T>) {
    match value {
        Some(value) => map.insert(key.to_owned(), value),
        None => map.remove(key),
    };
}
