//! What a file is, judged by its content and never by its name.

use memchr::memmem;
use serde::{Deserialize, Serialize};

use crate::base::i18n::Message;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Kind {
    #[serde(rename = "xlsx")]
    Workbook,
    #[serde(rename = "pptx")]
    Deck,
    #[serde(rename = "docx")]
    Document,
}

impl Kind {
    pub fn extension(self) -> &'static str {
        match self {
            Kind::Workbook => "xlsx",
            Kind::Deck => "pptx",
            Kind::Document => "docx",
        }
    }

    pub fn name(self) -> Message {
        Message::new(format!("kind-{}", self.extension()))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Content {
    Empty,
    /// An Office Open XML file or an ordinary archive.
    Zip,
    Encrypted,
    /// .xls, .ppt or .doc
    Legacy(Kind),
    /// .ods, .odp or .odt
    OpenDocument(Kind),
    /// An archive that we do not open, with its extension.
    ForeignArchive(&'static str),
    Picture,
    Pdf,
    Unknown,
}

pub fn sniff(bytes: &[u8]) -> Content {
    match bytes {
        [] => Content::Empty,
        [b'P', b'K', 3 | 5, 4 | 6, ..] => {
            open_document(bytes).map_or(Content::Zip, Content::OpenDocument)
        }
        [0xD0, 0xCF, 0x11, 0xE0, ..] => compound_file(bytes),
        [b'R', b'a', b'r', b'!', ..] => Content::ForeignArchive("rar"),
        [b'7', b'z', 0xBC, 0xAF, ..] => Content::ForeignArchive("7z"),
        [0x89, b'P', b'N', b'G', ..]
        | [0xFF, 0xD8, 0xFF, ..]
        | [b'G', b'I', b'F', b'8', ..]
        | [b'B', b'M', _, _, _, _, 0, 0, ..]
        | [_, _, _, _, _, _, _, _, b'W', b'E', b'B', b'P', ..]
        | [_, _, _, _, b'f', b't', b'y', b'p', b'h', b'e', b'i', ..] => Content::Picture,
        [b'%', b'P', b'D', b'F', ..] => Content::Pdf,
        _ => Content::Unknown,
    }
}

impl Content {
    /// Why this is not an Office Open XML file, and what to do about it.
    pub fn refusal(self) -> Message {
        match self {
            Content::Empty => msg!("file-empty"),
            Content::Encrypted => msg!("file-encrypted"),
            Content::Legacy(kind) => msg!("file-legacy", extension = kind.extension()),
            Content::OpenDocument(kind) => msg!("file-open-document", extension = kind.extension()),
            Content::ForeignArchive(extension) => {
                msg!("file-foreign-archive", extension = extension)
            }
            Content::Picture => msg!("file-picture"),
            Content::Pdf => msg!("file-pdf"),
            Content::Zip => msg!("file-plain-zip"),
            Content::Unknown => msg!("file-unknown"),
        }
    }
}

/// OpenDocument stores its media type, uncompressed, as the first entry.
fn open_document(bytes: &[u8]) -> Option<Kind> {
    let media_type =
        bytes.get(30..)?.strip_prefix(b"mimetypeapplication/vnd.oasis.opendocument.")?;
    [("spreadsheet", Kind::Workbook), ("presentation", Kind::Deck), ("text", Kind::Document)]
        .into_iter()
        .find_map(|(name, kind)| media_type.starts_with(name.as_bytes()).then_some(kind))
}

/// A compound file lists its streams by name, in UTF-16.
fn compound_file(bytes: &[u8]) -> Content {
    let has_stream = |name: &str| {
        let wide: Vec<u8> = name.bytes().chain([0]).flat_map(|byte| [byte, 0]).collect();
        memmem::find(bytes, &wide).is_some()
    };
    [
        ("EncryptedPackage", Content::Encrypted),
        ("EncryptionInfo", Content::Encrypted),
        ("PowerPoint Document", Content::Legacy(Kind::Deck)),
        ("WordDocument", Content::Legacy(Kind::Document)),
        ("Workbook", Content::Legacy(Kind::Workbook)),
        ("Book", Content::Legacy(Kind::Workbook)),
    ]
    .into_iter()
    .find(|(name, _)| has_stream(name))
    .map_or(Content::Encrypted, |(_, content)| content)
}
