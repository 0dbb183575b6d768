//! The zip of named parts that every Office file is.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io::{Cursor, Read, Write};
use std::sync::{Arc, OnceLock};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::document::Document;
use super::sniff::{Content, Kind, sniff};
use super::xml;
use crate::base::error::{Error, Result};

pub const CONTENT_TYPES: &str = "[Content_Types].xml";
pub const MAX_UNPACKED_BYTES: u64 = 200 << 20;
pub const MAX_PARTS: usize = 10_000;

type Archive = ZipArchive<Cursor<Arc<[u8]>>>;

/// Parts are unpacked when first read, and a copy shares them.
#[derive(Debug, Clone, Default)]
pub struct Package {
    /// By lower-case name, because Office ignores the case of part names.
    parts: BTreeMap<String, Arc<Part>>,
    /// See [`Document::shared`].
    pub(super) document: OnceLock<Result<Arc<Document>>>,
}

#[derive(Debug)]
struct Part {
    name: String,
    content: Stored,
}

#[derive(Debug)]
enum Stored {
    Plain(Vec<u8>),
    Zipped { archive: Archive, index: usize, unpacked: OnceLock<Result<Vec<u8>>> },
}

impl Package {
    /// Opens an Office Open XML file, or says what the bytes are instead.
    pub fn open(bytes: &[u8]) -> Result<Self> {
        let content = sniff(bytes);
        if content != Content::Zip {
            return Err(content.refusal().into());
        }
        let truncated = |_| Error::from(msg!("file-truncated"));
        let mut archive = ZipArchive::new(Cursor::new(Arc::from(bytes))).map_err(truncated)?;
        if archive.len() > MAX_PARTS {
            return Err(msg!("file-too-many-parts", limit = MAX_PARTS).into());
        }
        let mut package = Self::default();
        let mut unpacked_bytes: u64 = 0;
        for index in 0..archive.len() {
            let entry = archive.by_index_raw(index).map_err(truncated)?;
            if entry.encrypted() {
                return Err(Content::Encrypted.refusal().into());
            }
            unpacked_bytes = unpacked_bytes.saturating_add(entry.size());
            let name = entry.name().map_err(truncated)?.replace('\\', "/");
            drop(entry);
            if !name.ends_with('/') {
                let content =
                    Stored::Zipped { archive: archive.clone(), index, unpacked: OnceLock::new() };
                package.insert(&name, content);
            }
        }
        if unpacked_bytes > MAX_UNPACKED_BYTES {
            return Err(msg!("file-unpacks-too-large", limit = MAX_UNPACKED_BYTES >> 20).into());
        }
        if !package.has(CONTENT_TYPES) && !package.has("_rels/.rels") {
            return Err(Content::Zip.refusal().into());
        }
        Ok(package)
    }

    /// Also refuses a file whose main part is damaged.
    pub fn kind(&self) -> Result<Kind> {
        let kind = self.claimed_kind()?;
        self.read(&self.main_part()?, |_| kind)
    }

    /// By the first tag of the main part, for a caller that goes on to read it.
    pub fn claimed_kind(&self) -> Result<Kind> {
        let main = self.main_part()?;
        if main.ends_with(".bin") {
            return Err(msg!("file-binary-workbook").into());
        }
        let text = self.text(&main)?;
        match xml::root_name(&text) {
            Some("workbook") => Ok(Kind::Workbook),
            Some("presentation") => Ok(Kind::Deck),
            Some("document") => Ok(Kind::Document),
            _ => xml::parse(&main, &text).and(Err(Content::Unknown.refusal().into())),
        }
    }

    /// The main part's name, if the file is of this kind.
    pub fn main_part_of(&self, wanted: Kind) -> Result<String> {
        match self.claimed_kind()? {
            found if found == wanted => self.main_part(),
            found => {
                Err(msg!("file-wrong-kind", found = found.name(), wanted = wanted.name()).into())
            }
        }
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.parts.values().map(|part| part.name.as_str())
    }

    pub fn has(&self, name: &str) -> bool {
        self.parts.contains_key(&key(name))
    }

    pub fn bytes(&self, name: &str) -> Result<&[u8]> {
        let part = self.parts.get(&key(name)).ok_or_else(|| msg!("part-missing", part = name))?;
        match &part.content {
            Stored::Plain(bytes) => Ok(bytes),
            Stored::Zipped { archive, index, unpacked } => unpacked
                .get_or_init(|| {
                    unpack(archive.clone(), *index)
                        .map_err(|cause| xml::damaged(name, xml::malformed(cause)))
                })
                .as_deref()
                .map_err(Error::clone),
        }
    }

    /// An XML part, which is UTF-8 unless its byte-order mark says otherwise.
    pub fn text(&self, name: &str) -> Result<Cow<'_, str>> {
        Ok(encoding_rs::UTF_8.decode(self.bytes(name)?).0)
    }

    /// Parses an XML part and hands its root element to `read`.
    pub fn read<T>(&self, name: &str, read: impl FnOnce(xml::Node<'_, '_>) -> T) -> Result<T> {
        let text = self.text(name)?;
        Ok(read(xml::parse(name, &text)?.root_element()))
    }

    /// Adds or replaces a part, and nothing else. See also [`Package::add_part`].
    pub fn put(&mut self, name: &str, bytes: impl Into<Vec<u8>>) {
        self.insert(name, Stored::Plain(bytes.into()));
    }

    /// Drops a part, and nothing else. See also [`Package::remove_part`].
    pub fn take_out(&mut self, name: &str) {
        self.document.take();
        self.parts.remove(&key(name));
    }

    /// The same parts always give the same bytes.
    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        let failed = |cause: &dyn std::error::Error| {
            Error::new(msg!("package-unwritable", cause = cause.to_string()))
        };
        let options = SimpleFileOptions::DEFAULT
            .compression_method(CompressionMethod::Deflated)
            .system(zip::System::Dos);
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for name in self.names() {
            zip.start_file(name, options).map_err(|cause| failed(&cause))?;
            zip.write_all(self.bytes(name)?).map_err(|cause| failed(&cause))?;
        }
        Ok(zip.finish().map_err(|cause| failed(&cause))?.into_inner())
    }

    fn insert(&mut self, name: &str, content: Stored) {
        let name = name.trim_start_matches('/').to_owned();
        self.document.take();
        self.parts.insert(key(&name), Arc::new(Part { name, content }));
    }
}

fn key(name: &str) -> String {
    name.trim_start_matches('/').to_lowercase()
}

fn unpack(mut archive: Archive, index: usize) -> std::io::Result<Vec<u8>> {
    let entry = archive.by_index(index)?;
    // The limit was checked against declared sizes, so a part may not exceed its own.
    let declared = entry.size();
    let mut bytes = Vec::with_capacity(declared as usize);
    entry.take(declared + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > declared {
        return Err(std::io::Error::other("it is larger than it declares"));
    }
    Ok(bytes)
}
