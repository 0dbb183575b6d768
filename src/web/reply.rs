//! What the window answers.

use std::path::Path;

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};

use crate::base::error::Error;
use crate::base::i18n::{Lang, Message};
use crate::tasks::makers;

/// Hints that offer a flag for getting past a file that is in the way. The window has no flags.
const FLAG_HINTS: [&str; 3] =
    ["pack-not-ours-hint", "check-not-ours-hint", "protocol-unreadable-hint"];

#[derive(Debug, Clone)]
pub struct Reply {
    pub status: u16,
    pub content_type: &'static str,
    pub body: Vec<u8>,
    /// The name under which the browser saves it, if it is not to be shown.
    pub saved_as: Option<String>,
    /// Whether it is a part of the window, and so may run our scripts.
    pub is_ours: bool,
}

impl Reply {
    /// The name's extension gives the type.
    pub fn ours(name: &str, body: impl Into<Vec<u8>>) -> Self {
        Self {
            status: 200,
            content_type: content_type(name),
            body: body.into(),
            saved_as: None,
            is_ours: true,
        }
    }

    pub fn json(value: &Value) -> Self {
        Self::ours("reply.json", value.to_string())
    }

    /// Somebody's page or picture, to be shown.
    pub fn shown(name: &str, body: Vec<u8>) -> Self {
        Self { is_ours: false, ..Self::ours(name, body) }
    }

    pub fn download(name: &str, body: Vec<u8>) -> Self {
        Self { saved_as: Some(name.to_owned()), ..Self::shown("", body) }
    }

    pub fn failure(error: &Error, lang: Lang) -> Self {
        Self { status: 400, ..Self::json(&json!({"error": explained(error, lang)})) }
    }

    /// In both languages, because the window's own is not for a stranger to learn.
    pub fn refused() -> Self {
        let text = Lang::ALL.map(|lang| tr!(lang, "window-refused")).join("\n\n");
        Self { status: 403, ..Self::shown("refused.txt", text.into()) }
    }
}

/// What went wrong, and what to do next.
pub fn explained(error: &Error, lang: Lang) -> Value {
    let remedy = match error.remedy() {
        Some(Message::Catalogued { id, .. }) if FLAG_HINTS.contains(&id.as_str()) => {
            msg!("window-move-file-hint")
        }
        remedy => remedy.cloned().unwrap_or_else(|| msg!("window-general-hint")),
    };
    json!({"cause": with_labels(error.message().text(lang), lang), "hint": with_labels(remedy.text(lang), lang)})
}

/// Names each option as its form does, and not by its flag.
fn with_labels(text: String, lang: Lang) -> String {
    let options =
        makers().flat_map(|maker| maker.options.iter().map(|option| (maker.name, option)));
    options.fold(text, |text, (owner, option)| {
        text.replace(
            &format!("--{}", option.name),
            &format!("«{}»", option.label(owner).text(lang)),
        )
    })
}

/// Any text as one segment of an address, or as one value of its query.
pub fn encoded(text: &str) -> String {
    const ESCAPED: &percent_encoding::AsciiSet =
        &NON_ALPHANUMERIC.remove(b'.').remove(b'-').remove(b'_');
    utf8_percent_encode(text, ESCAPED).to_string()
}

fn content_type(name: &str) -> &'static str {
    let extension = Path::new(name).extension().unwrap_or_default().to_ascii_lowercase();
    match extension.to_str().unwrap_or_default() {
        "html" => "text/html; charset=utf-8",
        "txt" => "text/plain; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "json" => "application/json",
        "svg" => "image/svg+xml",
        "png" => "image/png",
        "jpg" | "jpeg" => "image/jpeg",
        "gif" => "image/gif",
        "bmp" => "image/bmp",
        _ => "application/octet-stream",
    }
}
