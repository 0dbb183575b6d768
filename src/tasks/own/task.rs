//! A teacher's task as the task file holds it, whatever its kind of file.

use std::sync::Arc;

use toml::Table;

use super::tidy::tidy;
use super::{Example, Lesson, Origin, Subject, scenarios};
use crate::base::chance::Seed;
use crate::base::error::{Error, Result};
use crate::base::i18n::{Lang, Message};
use crate::finishing::{Draft, Label};
use crate::grading::{Block, CRITERION, Criterion, Handout, Kit, Task, TaskData, Wording};
use crate::ooxml::package::CONTENT_TYPES;
use crate::ooxml::{Kind, Package};
use crate::probing::Findings;
use crate::tasks::{Game, Given};

const KEYS: [&str; 7] =
    ["solution", "starter", "title", "seed", "lang", scenarios::STORY, CRITERION];
const CRITERION_KEYS: [&str; 5] = ["id", "title", "requirement", "kind", scenarios::SCRIPT];

#[derive(Clone)]
pub(super) struct OwnTask {
    subject: &'static Subject,
    stored: Arc<Stored>,
    pub(super) lesson: Arc<dyn Lesson>,
    /// One pupil's own data.
    variant: Table,
}

/// What all the variants share.
struct Stored {
    title: String,
    data: Table,
    files: Vec<Handout>,
    criteria: Vec<Criterion>,
}

/// The names under which the teacher's files are kept beside the task file.
pub(super) fn file_names(kind: Kind) -> [(&'static str, String); 2] {
    [("solution", "teacher"), ("starter", "starter")]
        .map(|(key, stem)| (key, format!("{stem}.{}", kind.extension())))
}

/// Opens a teacher's file, and drops from it what Office would pass over.
pub(super) fn open(bytes: &[u8], kind: Kind) -> Result<Package> {
    let package = Package::open(bytes)?;
    package.main_part_of(kind)?;
    let types = package.text(CONTENT_TYPES)?;
    if !package.macro_parts()?.is_empty() || types.contains("macroEnabled") {
        let hint = msg!("learn-macros-hint", extension = kind.extension());
        return Err(Error::new(msg!("learn-macros")).hint(hint));
    }
    tidy(package.clone())
}

/// A subject as one of the games. Nothing makes it, and only its task file sets it.
pub(super) const fn game(name: &'static str, load: fn(&TaskData) -> Result<Arc<dyn Task>>) -> Game {
    Game { name, makers: &[], options: &[], set, load, verify }
}

/// No options can set a teacher's task.
fn set(_: &Given) -> Result<Arc<dyn Task>> {
    Err(Error::new(msg!("learn-needs-task-file")).hint(msg!("learn-needs-task-file-hint")))
}

/// A teacher's file has no rules of ours to keep, so soundness is all there is to prove.
fn verify(_: &Package, _: &Label) -> Result<Findings> {
    Ok(Findings::new())
}

impl OwnTask {
    pub(super) fn load(subject: &'static Subject, data: &TaskData) -> Result<Self> {
        data.allow_only(&[&KEYS, subject.keys[0]].concat())?;
        data.required::<String>("solution")?;
        let (mut table, mut files, mut packages) = (data.table.clone(), Vec::new(), Vec::new());
        for (key, name) in file_names(subject.kind) {
            let Some(written) = data.optional::<String>(key)? else { continue };
            let file = data.attachments.get(&written).map_err(|error| data.place(key, error))?;
            let opened = open(&file.bytes, subject.kind);
            packages.push(opened.map_err(|error| data.place(key, error.at(&file.name)))?);
            table.insert(key.to_owned(), name.as_str().into());
            files.push(Handout { name, bytes: file.bytes });
        }
        let example = Example {
            solution: packages.remove(0),
            starter: packages.pop(),
            origin: Origin::Teacher,
            seed: Seed(data.optional("seed")?.unwrap_or(1)),
            lang: data.optional("lang")?.unwrap_or(Lang::En),
        };

        let mut entries = data.sections(CRITERION)?;
        entries.retain(|entry| !Wording::is_in(&entry.table));
        let mut wordings: Vec<Wording> = Vec::new();
        for entry in &entries {
            entry.allow_only(&[&CRITERION_KEYS, subject.keys[1]].concat())?;
            let wording = Wording::read(entry)?;
            if wordings.iter().any(|earlier| earlier.id == wording.id) {
                let error = Error::new(msg!("criterion-id-taken", id = wording.id));
                return Err(entry.place("id", error));
            }
            wordings.push(wording);
        }
        let lesson = scenarios::load(subject, &example, data, &entries)?;
        let criteria = wordings.iter().enumerate().map(|(index, it)| lesson.criterion(index, it));
        let title = data.optional("title")?.unwrap_or_default();
        let stored = Stored { title, data: table, files, criteria: criteria.collect() };
        Ok(Self { subject, stored: Arc::new(stored), lesson, variant: Table::new() })
    }

    fn with_variant(&self, data: &TaskData) -> Result<Arc<dyn Task>> {
        let lesson = self.lesson.with_variant(data).transpose()?;
        let lesson = lesson.unwrap_or_else(|| self.lesson.clone());
        Ok(Arc::new(Self { lesson, variant: data.table.clone(), ..self.clone() }))
    }

    fn draft(&self, package: Package, edition: &str, lang: Lang) -> Draft {
        Draft { package, label: Label::new(self.subject.name, edition, lang).of_a_teacher() }
    }
}

impl Task for OwnTask {
    fn game(&self) -> &'static str {
        self.subject.name
    }

    fn title(&self) -> Message {
        Message::verbatim(&self.stored.title)
    }

    fn kind(&self) -> Kind {
        self.subject.kind
    }

    fn is_homework(&self) -> bool {
        self.lesson.is_homework()
    }

    fn criteria(&self) -> Vec<Criterion> {
        self.stored.criteria.clone()
    }

    fn recognises(&self, work: &Package) -> bool {
        self.lesson.recognises(work)
    }

    fn judge(&self, work: &Package) -> Result<Findings> {
        let ids = self.stored.criteria.iter().map(|criterion| criterion.id.clone());
        Ok(ids.zip(self.lesson.judge(work)?).collect())
    }

    fn data(&self) -> Table {
        self.stored.data.clone()
    }

    fn data_note(&self) -> Message {
        self.lesson.data_note()
    }

    fn variant(&self, seed: Seed) -> Result<Arc<dyn Task>> {
        self.with_variant(&self.lesson.draw_variant(seed).into())
    }

    fn variant_data(&self) -> Table {
        self.variant.clone()
    }

    fn load_variant(&self, data: &TaskData) -> Option<Result<Arc<dyn Task>>> {
        Some(self.with_variant(data))
    }
}

impl Kit for OwnTask {
    fn statement(&self, lang: Lang) -> Result<Vec<Block>> {
        self.lesson.statement(lang)
    }

    fn starter(&self, lang: Lang) -> Result<Draft> {
        Ok(self.draft(self.lesson.starter()?, "starter", lang))
    }

    fn handouts(&self, lang: Lang) -> Result<Vec<Handout>> {
        self.lesson.handouts(lang)
    }

    fn solution(&self, lang: Lang) -> Result<Draft> {
        Ok(self.draft(self.lesson.solution()?, "solution", lang))
    }

    fn has_sample(&self) -> bool {
        self.lesson.has_sample()
    }

    fn attachments(&self) -> Vec<Handout> {
        self.stored.files.clone()
    }

    fn walkthrough(&self, lang: Lang) -> Result<Vec<Block>> {
        Ok(self.lesson.walkthrough(&self.stored.criteria, lang))
    }

    fn key(&self, lang: Lang) -> Result<Vec<Block>> {
        Ok(self.lesson.key(&self.stored.criteria, lang))
    }
}
