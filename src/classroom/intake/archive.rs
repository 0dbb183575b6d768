//! Unpacking zips within limits. A name in an archive is only ever shown, never used as a path.

use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};

use encoding_rs::{Encoding, UTF_8};
use zip::ZipArchive;
use zip::result::ZipError;

use super::{Upload, is_litter};
use crate::base::error::{Error, Result};
use crate::base::files::MAX_FILE_BYTES;
use crate::classroom::progress::Observer;
use crate::input;
use crate::ooxml::package::{CONTENT_TYPES, MAX_UNPACKED_BYTES};

const MAX_NESTING: usize = 6;
const MAX_FILES: u64 = 50_000;
const MAX_FOLDER_DEPTH: usize = 40;
/// Office files are compressed already, so an honest archive of them hardly grows.
const MAX_GROWTH: u64 = 20;

type Archive = ZipArchive<BufReader<File>>;

/// What an archive may still unpack to, with the archives inside it.
#[derive(Clone, Copy)]
struct Allowance {
    bytes: u64,
    files: u64,
}

struct ArchivedFile {
    index: usize,
    segments: Vec<String>,
    size: u64,
    modified: i64,
}

struct Unpacker<'a> {
    folder: &'a Path,
    observer: &'a dyn Observer,
    written: usize,
    found: Vec<Upload>,
}

/// The files inside an archive, or the upload itself if it is none.
pub fn unpack(upload: Upload, folder: &Path, observer: &dyn Observer) -> Vec<Upload> {
    let mut unpacker = Unpacker { folder, observer, written: 0, found: Vec::new() };
    unpacker.take(upload, 0, Allowance { bytes: u64::MAX, files: MAX_FILES });
    unpacker.found
}

impl Unpacker<'_> {
    /// Returns how much of the allowance was spent.
    fn take(&mut self, upload: Upload, nesting: usize, allowed: Allowance) -> Allowance {
        let nothing = Allowance { bytes: 0, files: 0 };
        let Some((mut archive, size)) = upload.location.as_deref().ok().and_then(open) else {
            self.found.push(upload);
            return nothing;
        };
        let bytes = allowed.bytes.min(size.saturating_mul(MAX_GROWTH).max(MAX_UNPACKED_BYTES));
        let allowed = Allowance { bytes, ..allowed };
        let entries = entries(&mut archive);
        let mut spent = match cost(&entries, nesting, allowed) {
            Ok(spent) => spent,
            Err(error) => {
                self.found.push(Upload { location: Err(error), ..upload });
                return nothing;
            }
        };
        let folders: Vec<_> = upload.names().map(str::to_owned).collect();
        for entry in entries {
            if self.observer.is_cancelled() {
                break;
            }
            let inner = Upload {
                path: format!("{}/{}", upload.path, entry.segments.join("/")),
                location: self.extract(&mut archive, &entry),
                segments: [folders.as_slice(), &entry.segments].concat(),
                modified: entry.modified,
                root: upload.root,
                root_is_archive: upload.root_is_archive || upload.is_named(),
            };
            // Half of what is left, so that one pupil's archive cannot use up the class's.
            let share = Allowance {
                bytes: (allowed.bytes - spent.bytes) / 2,
                files: (allowed.files - spent.files) / 2,
            };
            let Allowance { bytes, files } = self.take(inner, nesting + 1, share);
            spent = Allowance { bytes: spent.bytes + bytes, files: spent.files + files };
        }
        spent
    }

    fn extract(&mut self, archive: &mut Archive, entry: &ArchivedFile) -> Result<PathBuf> {
        if entry.size > MAX_FILE_BYTES {
            return Err(msg!("file-too-large", limit = MAX_FILE_BYTES >> 20).into());
        }
        let packed = archive.by_index(entry.index).map_err(|error| match error {
            ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => msg!("file-encrypted"),
            other => msg!("check-not-unpacked", cause = other.to_string()),
        })?;
        self.written += 1;
        let path = self.folder.join(self.written.to_string());
        let copied = fs::create_dir_all(self.folder)
            .and_then(|()| io::copy(&mut packed.take(entry.size + 1), &mut File::create(&path)?));
        match copied {
            Ok(size) if size <= entry.size => Ok(path),
            Err(error) if error.kind() != io::ErrorKind::InvalidData => {
                Err(msg!("check-not-unpacked", cause = error.to_string()).into())
            }
            _ => Err(msg!("file-truncated").into()),
        }
    }
}

/// An ordinary archive with its size. An Office file is a zip too, and is left closed.
fn open(path: &Path) -> Option<(Archive, u64)> {
    let mut file = File::open(path).ok()?;
    let mut signature = [0; 2];
    file.read_exact(&mut signature).ok().filter(|()| signature == *b"PK")?;
    let size = file.metadata().ok()?.len();
    let archive = ZipArchive::new(BufReader::new(file)).ok()?;
    let is_office = archive.file_names().flatten().any(|name| {
        [CONTENT_TYPES, "_rels/.rels", "mimetype"]
            .iter()
            .any(|part| part.eq_ignore_ascii_case(&name))
    });
    (!is_office).then_some((archive, size))
}

/// A file that is too large by itself is refused alone, and so costs nothing.
fn cost(entries: &[ArchivedFile], nesting: usize, allowed: Allowance) -> Result<Allowance> {
    let sizes = entries.iter().map(|entry| entry.size).filter(|&size| size <= MAX_FILE_BYTES);
    let cost = Allowance { bytes: sizes.clone().sum(), files: entries.len() as u64 };
    let refusal = if entries.is_empty() {
        msg!("check-archive-empty")
    } else if nesting >= MAX_NESTING {
        msg!("check-archive-too-deep", limit = MAX_NESTING)
    } else if cost.files > allowed.files {
        msg!("file-too-many-parts", limit = allowed.files)
    } else if cost.bytes > allowed.bytes {
        msg!("file-unpacks-too-large", limit = allowed.bytes >> 20)
    } else if sizes.count() == 0 {
        msg!("file-unpacks-too-large", limit = MAX_FILE_BYTES >> 20)
    } else {
        return Ok(cost);
    };
    Err(Error::from(refusal))
}

fn entries(archive: &mut Archive) -> Vec<ArchivedFile> {
    let legacy = legacy_encoding(archive);
    let entries = (0..archive.len()).filter_map(|index| {
        let file = archive.by_index_raw(index).ok()?;
        let encoding = if str::from_utf8(file.name_raw()).is_ok() { UTF_8 } else { legacy };
        let name = input::decode_as(file.name_raw(), encoding);
        if name.ends_with(['/', '\\'])
            || file.is_symlink()
            || name.split(['/', '\\']).any(is_litter)
        {
            return None;
        }
        let mut segments: Vec<_> = name
            .split(['/', '\\'])
            .filter(|part| !matches!(*part, "" | "." | ".."))
            .map(String::from)
            .collect();
        segments.drain(..segments.len().saturating_sub(MAX_FOLDER_DEPTH));
        let modified = file.last_modified().and_then(seconds).unwrap_or(0);
        (!segments.is_empty()).then(|| ArchivedFile {
            index,
            segments,
            size: file.size(),
            modified,
        })
    });
    entries.collect()
}

/// The encoding of names that are not UTF-8, judged from all of them together.
fn legacy_encoding(archive: &mut Archive) -> &'static Encoding {
    let mut names = Vec::new();
    for index in 0..archive.len() {
        let Ok(file) = archive.by_index_raw(index) else { continue };
        if str::from_utf8(file.name_raw()).is_err() {
            names.extend(file.name_raw().iter().chain(b"\n"));
        }
    }
    input::encoding_of(&names)
}

fn seconds(time: zip::DateTime) -> Option<i64> {
    let day = chrono::NaiveDate::from_ymd_opt(
        time.year().into(),
        time.month().into(),
        time.day().into(),
    )?;
    let moment = day.and_hms_opt(time.hour().into(), time.minute().into(), time.second().into())?;
    Some(moment.and_utc().timestamp())
}
