//! A first look at each file: what it is, and which task it may answer.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::convert::{self, Converter};
use super::{Upload, not_read, split_extension};
use crate::base::error::{Error, Result};
use crate::base::files::MAX_FILE_BYTES;
use crate::base::i18n::Lang;
use crate::base::text::{fold, mentions, short_digest};
use crate::base::workers;
use crate::classroom::progress::Observer;
use crate::finishing::{self, Label};
use crate::grading::{Round, RoundTask};
use crate::ooxml::document::Document;
use crate::ooxml::sniff::{Content, sniff};
use crate::ooxml::{Kind, Package};

/// How much of a submission a file can be, from least to most.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fitness {
    /// A note, a web page, the statement handed back.
    Stray,
    /// A picture, a PDF, or an Office file of a kind that no task asks for.
    Foreign,
    /// It may well be the work, but cannot be opened.
    Unreadable,
    Readable,
}

#[derive(Debug, Clone)]
pub struct Work {
    /// Its `location` is now that of a playable file, or says why there is none.
    pub upload: Upload,
    /// The upload's path from the root of the disk.
    pub place: String,
    /// Where its bytes are as they were handed in.
    pub original: Option<PathBuf>,
    pub fitness: Fitness,
    /// The tasks of the round that it may answer. Several where that cannot be told.
    pub tasks: Vec<usize>,
    /// Of the bytes as handed in. Empty if they could not be read.
    pub digest: String,
    pub variant: Option<String>,
    /// Whether it is a handout that came back as it went out.
    pub is_untouched: bool,
    pub conversion: Option<Conversion>,
    /// A lone work stays open until it is marked. A whole class would not fit in memory.
    opened: Option<Package>,
}

#[derive(Debug, Clone, Copy)]
pub struct Conversion {
    pub dropped_macros: bool,
}

pub fn survey(
    uploads: Vec<Upload>,
    round: &Round,
    scratch: &Path,
    observer: &dyn Observer,
) -> Result<Vec<Work>> {
    let converter = Converter::new(scratch);
    let stays_open = uploads.len() == 1;
    workers::try_map(uploads, |upload| {
        observer.in_step(|| Ok(Work::of(upload, round, &converter, stays_open)))
    })
}

/// The kept copy of a work that came from `place`.
pub fn survey_copy(upload: Upload, place: &str, round: &Round, scratch: &Path) -> Work {
    Work { place: place.to_owned(), ..Work::of(upload, round, &Converter::new(scratch), true) }
}

impl Work {
    pub fn open(&self) -> Result<Package> {
        self.opened.clone().map_or_else(|| Package::open(&read(&self.upload)?), Ok)
    }

    pub fn is_attempt_at(&self, task: &RoundTask) -> bool {
        self.open().is_ok_and(|package| recognises(task, &package))
    }

    fn of(upload: Upload, round: &Round, converter: &Converter, stays_open: bool) -> Self {
        let promised = kind_by_name(upload.name());
        let mut work = Self {
            place: super::place(Path::new(&upload.path)),
            original: upload.location.clone().ok(),
            fitness: Fitness::Unreadable,
            tasks: (0..round.tasks.len()).collect(),
            digest: String::new(),
            variant: None,
            is_untouched: false,
            conversion: None,
            opened: None,
            upload,
        };
        if let Err(error) = work.examine(round, converter, stays_open) {
            work.upload.location = Err(error);
            work.narrow(round, |task| Some(handed_in(task, round)) == promised);
        }
        work.narrow_by_path(round);
        work
    }

    fn examine(&mut self, round: &Round, converter: &Converter, stays_open: bool) -> Result<()> {
        let mut bytes = read(&self.upload)?;
        self.digest = short_digest(&bytes);
        let is_wanted = |kind| round.tasks.iter().any(|task| handed_in(task, round) == kind);
        match sniff(&bytes) {
            content @ (Content::Legacy(kind) | Content::OpenDocument(kind)) if is_wanted(kind) => {
                self.narrow(round, |task| handed_in(task, round) == kind);
                self.conversion =
                    Some(Conversion { dropped_macros: convert::has_macros(&bytes, content) });
                self.upload.location = Ok(converter.convert(&bytes, content, kind)?);
                bytes = read(&self.upload)?;
            }
            Content::Legacy(kind) | Content::OpenDocument(kind) => {
                return self.refuse_kind(kind, round);
            }
            Content::Picture | Content::Pdf => self.fitness = Fitness::Foreign,
            Content::Empty | Content::Unknown if !promises_work(self.upload.name()) => {
                self.fitness = Fitness::Stray;
            }
            _ => {}
        }
        let package = Package::open(&bytes)?;
        // Marking reads a document anyway, and that proves its main part sound.
        let is_read = stays_open && Document::shared(&package).is_ok();
        let kind = if is_read { Kind::Document } else { package.kind()? };
        // A label that cannot be read is as good as none.
        let label = Label::read(&package).ok().flatten();
        self.is_untouched = label.as_ref().is_some_and(|label| {
            let is_handout =
                round.is_play || ["starter", "paper", "set"].contains(&label.edition.as_str());
            is_handout && finishing::is_untouched(&bytes)
        });
        let is_paper = self.is_untouched
            && label
                .as_ref()
                .is_some_and(|label| ["paper", "set"].contains(&label.edition.as_str()));
        let game = label.as_ref().map(|label| label.game.clone());
        self.variant = label.and_then(|label| label.variant);
        if is_paper {
            self.fitness = Fitness::Stray;
            return Err(msg!("check-handout").into());
        }
        if !is_wanted(kind) {
            return self.refuse_kind(kind, round);
        }
        self.fitness = Fitness::Readable;
        self.narrow(round, |task| handed_in(task, round) == kind);
        if round.is_play {
            self.narrow(round, |task| game.as_deref() == Some(task.task.game()));
        }
        self.narrow(round, |task| recognises(task, &package));
        self.opened = stays_open.then_some(package);
        Ok(())
    }

    fn refuse_kind(&mut self, found: Kind, round: &Round) -> Result<()> {
        self.fitness = Fitness::Foreign;
        let wanted = round.tasks.first().map_or(found, |task| handed_in(task, round));
        Err(msg!("file-wrong-kind", found = found.name(), wanted = wanted.name()).into())
    }

    /// Keeps the tasks that pass a test, unless none does.
    fn narrow(&mut self, round: &Round, test: impl Fn(&RoundTask) -> bool) {
        if self.tasks.len() > 1 {
            let passing: Vec<_> =
                self.tasks.iter().copied().filter(|&task| test(&round.tasks[task])).collect();
            if !passing.is_empty() {
                self.tasks = passing;
            }
        }
    }

    fn narrow_by_path(&mut self, round: &Round) {
        let names: Vec<_> = self.upload.names().skip(self.upload.root).map(str::to_owned).collect();
        for name in names.iter().rev() {
            // `sudoku-2` must not be taken for `sudoku`.
            let is_named = |task: &RoundTask| mentions(name, &[&task.name]);
            let longest = round
                .tasks
                .iter()
                .filter(|task| is_named(task))
                .map(|task| fold(&task.name).len())
                .max();
            self.narrow(round, |task| is_named(task) && Some(fold(&task.name).len()) == longest);
            self.narrow(round, |task| {
                Lang::ALL.iter().any(|&lang| mentions(name, &[&task.task.title().text(lang)]))
            });
        }
    }
}

fn handed_in(task: &RoundTask, round: &Round) -> Kind {
    if round.is_play { task.task.playable_kind() } else { task.task.kind() }
}

fn recognises(task: &RoundTask, package: &Package) -> bool {
    catch_unwind(AssertUnwindSafe(|| task.task.recognises(package))).unwrap_or(false)
}

/// Its errors name no path, because pupils read them.
fn read(upload: &Upload) -> Result<Vec<u8>> {
    let path = upload.location.as_ref().map_err(Error::clone)?;
    let failed = |error: io::Error| not_read(&error);
    if fs::metadata(path).map_err(failed)?.len() > MAX_FILE_BYTES {
        return Err(msg!("file-too-large", limit = MAX_FILE_BYTES >> 20).into());
    }
    Ok(fs::read(path).map_err(failed)?)
}

/// Only for a file whose content tells nothing.
fn kind_by_name(name: &str) -> Option<Kind> {
    match split_extension(name).1.to_lowercase().as_str() {
        "xlsx" | "xlsm" | "xlsb" | "xltx" | "xls" | "ods" | "fods" | "gsheet" => {
            Some(Kind::Workbook)
        }
        "pptx" | "pptm" | "ppsx" | "ppsm" | "ppt" | "pps" | "odp" | "gslides" => Some(Kind::Deck),
        "docx" | "docm" | "dotx" | "dotm" | "doc" | "rtf" | "odt" | "gdoc" => Some(Kind::Document),
        _ => None,
    }
}

fn promises_work(name: &str) -> bool {
    let extension = split_extension(name).1.to_lowercase();
    kind_by_name(name).is_some()
        || ["zip", "rar", "7z", "gz", "tgz", "tar", "lnk"].contains(&extension.as_str())
}
