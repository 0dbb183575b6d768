//! A task small enough to test task files and packs with: write this word in a document.

use std::sync::Arc;

use super::{Block, Criterion, Handout, Kit, LoaderOf, Points, Task, TaskData};
use crate::base::chance::Seed;
use crate::base::error::{Error, Result};

use crate::base::i18n::{Lang, Message};
use crate::finishing::{Draft, Label};
use crate::ooxml::paper::{Paper, Style};
use crate::ooxml::{Kind, Package};
use crate::probing::{Fault, Findings};

pub const LOADER_OF: LoaderOf = |name| match name {
    "toy" => Ok(load),
    _ => Err(Error::new(msg!("game-unknown", name = name))),
};

#[derive(Clone, Default)]
pub struct Toy {
    pub word: String,
    /// Kept as an attachment.
    pub note: Vec<u8>,
    pub flaw: Option<Flaw>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Flaw {
    WrongSolution,
    SolvedStarter,
    /// Only the variants' solutions are wrong.
    WrongVariant,
    /// The task file holds other data than the papers.
    WrongData,
}

fn load(data: &TaskData) -> Result<Arc<dyn Task>> {
    data.allow_only(&["word"])?;
    let note = data.attachments.get("note.txt")?.bytes;
    Ok(Arc::new(Toy { word: data.required("word")?, note, flaw: None }))
}

impl Toy {
    pub fn of(word: &str, flaw: Option<Flaw>) -> Arc<dyn Task> {
        Arc::new(Self { word: word.into(), note: word.into(), flaw })
    }

    fn document(&self, edition: &str, has_word: bool, lang: Lang) -> Result<Draft> {
        let mut paper = Paper::new(lang, "", "");
        paper.text(Style::Body, &if has_word { format!("[{}]", self.word) } else { String::new() });
        Ok(Draft { package: paper.finish()?, label: Label::new("toy", edition, lang) })
    }
}

impl Task for Toy {
    fn game(&self) -> &'static str {
        "toy"
    }

    fn title(&self) -> Message {
        Message::verbatim("Toy")
    }

    fn kind(&self) -> Kind {
        Kind::Document
    }

    fn criteria(&self) -> Vec<Criterion> {
        let criterion = |(id, points): (&str, u32)| Criterion {
            id: id.into(),
            title: Message::verbatim(format!("The\n{id}")),
            requirement: Message::verbatim(format!("Write {}.", self.word)),
            points: Points::whole(points),
        };
        [("brackets", 1), ("слово", 3)].map(criterion).into()
    }

    fn recognises(&self, _work: &Package) -> bool {
        true
    }

    fn judge(&self, work: &Package) -> Result<Findings> {
        let text = work.text(&work.main_part()?)?;
        let holds = |wanted: &str| {
            text.contains(wanted).then_some(()).ok_or_else(|| Fault::fail(Message::verbatim("no")))
        };
        Ok(vec![("brackets".into(), holds("[")), ("слово".into(), holds(&self.word))])
    }

    fn data(&self) -> toml::Table {
        let word = if self.flaw == Some(Flaw::WrongData) { "another" } else { &self.word };
        toml::Table::from_iter([("word".to_owned(), word.into())])
    }

    fn variant(&self, seed: Seed) -> Result<Arc<dyn Task>> {
        let flaw = self.flaw.map(|_| Flaw::WrongSolution);
        Ok(Arc::new(Self { word: seed.to_string(), flaw, ..self.clone() }))
    }
}

impl Kit for Toy {
    fn statement(&self, _lang: Lang) -> Result<Vec<Block>> {
        Ok(Vec::new())
    }

    fn starter(&self, lang: Lang) -> Result<Draft> {
        self.document("starter", self.flaw == Some(Flaw::SolvedStarter), lang)
    }

    fn solution(&self, lang: Lang) -> Result<Draft> {
        self.document("document", self.flaw != Some(Flaw::WrongSolution), lang)
    }

    fn attachments(&self) -> Vec<Handout> {
        vec![Handout { name: "note.txt".into(), bytes: self.note.clone() }]
    }

    fn walkthrough(&self, _lang: Lang) -> Result<Vec<Block>> {
        Ok(Vec::new())
    }

    fn key(&self, _lang: Lang) -> Result<Vec<Block>> {
        Ok(vec![Block::Paragraph(self.word.clone())])
    }
}
