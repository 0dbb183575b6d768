//! What a teacher adds to any task: criteria that a person marks, and words of their own.
//!
//! Both are `[[task.data.criterion]]` entries. One with `kind = "manual"` is a new criterion, and
//! one with no `kind` rewords a criterion of the task. The other entries are the task's business.

use toml::{Table, Value};

use super::{Criterion, NO_MACROS, Points, Scheme, TaskData};
use crate::base::error::{Error, Result};
use crate::base::i18n::{Lang, Message};

pub const CRITERION: &str = "criterion";
const MANUAL: &str = "manual";
const MAX_ID_LETTERS: usize = 24;

/// A criterion whose title or requirement is the teacher's.
#[derive(Debug, Clone, Default)]
pub struct Wording {
    pub id: String,
    pub title: Option<String>,
    pub requirement: Option<String>,
    pub is_manual: bool,
}

impl Wording {
    /// Whether an entry is ours to read, and not the task's.
    pub fn is_in(entry: &Table) -> bool {
        entry.get("kind").is_none_or(|kind| kind.as_str() == Some(MANUAL))
    }

    pub fn read(entry: &TaskData) -> Result<Self> {
        Ok(Self {
            id: entry.required("id")?,
            title: entry.optional("title")?,
            requirement: entry.optional("requirement")?,
            is_manual: entry.table.get("kind").and_then(Value::as_str) == Some(MANUAL),
        })
    }

    pub fn apply(&self, criterion: &mut Criterion) {
        let texts =
            [(&self.title, &mut criterion.title), (&self.requirement, &mut criterion.requirement)];
        for (own, message) in texts {
            *message = own.as_ref().map_or(message.clone(), Message::verbatim);
        }
    }
}

/// An id made of a title's words, which `is_taken` does not know.
pub fn fresh_id(title: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let lower = title.to_lowercase().replace(['\'', '’', 'ʼ'], "");
    let mut plain = String::new();
    for word in lower.split(|letter: char| !letter.is_alphanumeric()).filter(|it| !it.is_empty()) {
        if plain.chars().count() < MAX_ID_LETTERS {
            plain.extend((!plain.is_empty()).then_some('-'));
            plain.extend(word.chars().take(MAX_ID_LETTERS));
        }
    }
    let plain = if plain.is_empty() { CRITERION.to_owned() } else { plain };
    let numbered = (2..).map(|number| format!("{plain}-{number}"));
    let mut ids = std::iter::once(plain.clone()).chain(numbered);
    ids.find(|id| id != NO_MACROS && !is_taken(id)).unwrap_or_default()
}

impl Scheme {
    pub fn is_manual(&self, id: &str) -> bool {
        self.wordings.iter().any(|wording| wording.id == id && wording.is_manual)
    }

    /// Adds a criterion that a person marks.
    pub fn add_manual(&mut self, id: String, title: String, requirement: String, points: Points) {
        let [shown, asked] = [&title, &requirement].map(Message::verbatim);
        self.criteria.push(Criterion { id: id.clone(), title: shown, requirement: asked, points });
        let (title, requirement) = (Some(title), Some(requirement));
        self.wordings.push(Wording { id, title, requirement, is_manual: true });
    }

    /// Keeps what the teacher has reworded before, where this leaves it out.
    pub fn reword(&mut self, wording: Wording) {
        let same = self.criteria.iter_mut().filter(|criterion| criterion.id == wording.id);
        same.for_each(|criterion| wording.apply(criterion));
        match self.wordings.iter_mut().find(|known| known.id == wording.id) {
            Some(known) => {
                known.title = wording.title.or(known.title.take());
                known.requirement = wording.requirement.or(known.requirement.take());
            }
            None => self.wordings.push(wording),
        }
    }

    /// Takes in the entries of a task's data that are not the task's own.
    pub(super) fn read_wordings(&mut self, data: &TaskData) -> Result<()> {
        for entry in data.sections(CRITERION)?.iter().filter(|it| Wording::is_in(&it.table)) {
            let wording = Wording::read(entry)?;
            let id = wording.id.clone();
            let is_known = self.criteria.iter().any(|criterion| criterion.id == id);
            let refusal = if wording.is_manual && (is_known || id == NO_MACROS || id.is_empty()) {
                Some(Error::new(msg!("criterion-id-taken", id = &id)))
            } else {
                (!wording.is_manual && !is_known)
                    .then(|| Error::new(msg!("criterion-no-kind", id = &id)))
            };
            if let Some(error) = refusal {
                return Err(entry.place("id", error.hint(msg!("criterion-manual-hint"))));
            }
            if wording.is_manual {
                entry.allow_only(&["id", "kind", "title", "requirement", "points"])?;
                let title = wording.title.unwrap_or_else(|| id.clone());
                let requirement = wording.requirement.unwrap_or_else(|| title.clone());
                let points = entry.optional("points")?.unwrap_or(Points::whole(1));
                self.add_manual(id, title, requirement, points);
            } else {
                entry.allow_only(&["id", "title", "requirement"])?;
                self.reword(wording);
            }
        }
        Ok(())
    }

    /// A task's data with the teacher's criteria and words in it.
    pub(super) fn write_wordings(&self, mut data: Table, lang: Lang) -> Table {
        let listed = data.remove(CRITERION).and_then(|it| it.try_into::<Vec<Table>>().ok());
        let mut entries = listed.unwrap_or_default();
        entries.retain(|entry| !Wording::is_in(entry));
        for Wording { id, title, requirement, is_manual } in &self.wordings {
            let counted = self.criteria.iter().find(|criterion| criterion.id == *id);
            let mut written = Table::from_iter([("id".to_owned(), id.as_str().into())]);
            let texts = [("title", title), ("requirement", requirement)].into_iter();
            written
                .extend(texts.filter_map(|(key, text)| Some((key.into(), text.clone()?.into()))));
            match counted.filter(|_| *is_manual) {
                Some(criterion) => {
                    written.insert("title".into(), criterion.title.text(lang).into());
                    written.insert("kind".into(), MANUAL.into());
                    written
                        .extend(Value::try_from(criterion.points).map(|it| ("points".into(), it)));
                }
                None if *is_manual => continue,
                None => {}
            }
            match entries.iter_mut().find(|entry| entry.get("id") == written.get("id")) {
                Some(entry) => entry.extend(written),
                None => entries.push(written),
            }
        }
        data.extend((!entries.is_empty()).then(|| (CRITERION.to_owned(), entries.into())));
        data
    }
}

/// A task's data as its loader expects it. A game has no entries of its own.
pub(super) fn without_wordings(mut data: TaskData) -> Result<TaskData> {
    if data.sections(CRITERION)?.iter().all(|entry| Wording::is_in(&entry.table)) {
        data.table.remove(CRITERION);
    }
    Ok(data)
}
