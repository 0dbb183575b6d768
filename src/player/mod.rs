//! Players open saved files and offer only what a person has: type, click, look. They know no game.

pub mod fields;
pub mod script;
pub mod sheet;
pub mod slides;

use std::sync::Arc;

use crate::base::error::Result;
use crate::ooxml::{Kind, Package};
use script::Step;

/// What came of a step: the fields of its entry in the JSON of `play`, and the same for a terminal.
#[derive(Debug, Default, serde::Serialize)]
pub struct Response {
    #[serde(flatten)]
    pub fields: serde_json::Map<String, serde_json::Value>,
    /// A workbook's cells. They are many, so they are put into words only when printed.
    #[serde(skip_serializing_if = "Option::is_none")]
    cells: Option<Vec<Arc<sheet::ShownCell>>>,
    #[serde(skip)]
    pub text: String,
}

impl std::fmt::Display for Response {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str(&self.text)?;
        self.cells.iter().flatten().try_for_each(|cell| writeln!(out, "{cell}"))
    }
}

impl Response {
    pub fn with(mut self, name: &str, value: impl serde::Serialize) -> Self {
        self.fields.insert(name.to_owned(), serde_json::to_value(value).unwrap_or_default());
        self
    }

    pub fn saying(self, text: impl Into<String>) -> Self {
        Self { text: text.into(), ..self }
    }
}

pub trait Player {
    /// An error is a step that makes no sense in this file. A refused entry is a response.
    fn perform(&mut self, step: &Step) -> Result<Response>;
}

pub fn open(package: &Package) -> Result<Box<dyn Player>> {
    match package.kind()? {
        Kind::Workbook => Ok(Box::new(sheet::SheetPlayer::open_now(package)?)),

        Kind::Deck => Ok(Box::new(slides::Show::open(package)?)),

        Kind::Document => Ok(Box::new(fields::FieldPlayer::open(package)?)),
    }
}
