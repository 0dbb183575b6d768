//! Making games.

use std::path::{Path, PathBuf};

use encoding_rs::Encoding;

use super::options::EnteredOptions;
use super::{Observer, given_or_fresh};
use crate::base::chance::Seed;
use crate::base::error::{Error, Result};
use crate::base::files;
use crate::base::i18n::{Lang, Message};
use crate::base::workers;
use crate::finishing;
use crate::tasks::{self, Format, Made, Maker, Order};

pub struct Request {
    /// `None` makes every edition of every game.
    pub game: Option<(&'static Maker, EnteredOptions)>,
    /// The file, whose extension picks the format, or the folder.
    pub output: PathBuf,
    pub seed: Option<Seed>,
    pub lang: Lang,
    pub encoding: Option<&'static Encoding>,
    /// Whether to replace a file that is not ours, or was edited.
    pub force: bool,
}

pub struct Written {
    pub seed: Seed,
    pub files: Vec<WrittenGame>,
}

pub struct WrittenGame {
    pub game: &'static str,
    pub path: PathBuf,
    pub warnings: Vec<Message>,
}

/// One game, in memory.
pub fn game(
    maker: &Maker,
    entered: &EnteredOptions,
    order: Order,
    encoding: Option<&'static Encoding>,
) -> Result<Made> {
    let options = entered.read(maker.options, encoding)?.checked(maker.options)?;
    (maker.make)(&options, order)
}

/// Writes nothing unless every game is made and every file may be replaced.
pub fn run(request: Request, observer: &dyn Observer) -> Result<Written> {
    let Request { output, lang, encoding, force, .. } = request;
    let (editions, options) = match request.game {
        Some((maker, options)) => (vec![chosen(maker, output)?], options),
        None => (showcase(&output), EnteredOptions::default()),
    };
    let seed = given_or_fresh(request.seed, observer);
    let made = workers::try_map(&editions, |&Edition { maker, format, .. }| {
        observer.in_step(|| game(maker, &options, Order { format, seed, lang }, encoding))
    })?;
    for (edition, made) in editions.iter().zip(&made).filter(|_| !force) {
        ensure_replaceable(&edition.path, &made.bytes)?;
    }
    observer.stop_if_cancelled()?;
    let written = editions.into_iter().zip(made).map(|(Edition { maker, path, .. }, made)| {
        files::write(&path, &made.bytes)?;
        Ok(WrittenGame { game: maker.name, path, warnings: made.warnings })
    });
    Ok(Written { seed, files: written.collect::<Result<_>>()? })
}

struct Edition {
    maker: &'static Maker,
    format: Format,
    path: PathBuf,
}

impl Edition {
    fn in_folder(folder: &Path, maker: &'static Maker, format: Format) -> Self {
        Self { maker, format, path: folder.join(maker.file_name(format)) }
    }
}

fn showcase(folder: &Path) -> Vec<Edition> {
    let editions = tasks::makers().flat_map(|maker| {
        maker.showcase.iter().map(move |&format| Edition::in_folder(folder, maker, format))
    });
    editions.collect()
}

fn chosen(maker: &'static Maker, output: PathBuf) -> Result<Edition> {
    let usual = maker.formats[0];
    if output.is_dir() || output.to_string_lossy().ends_with(std::path::is_separator) {
        return Ok(Edition::in_folder(&output, maker, usual));
    }
    let Some(extension) = output.extension() else {
        return Ok(Edition {
            maker,
            format: usual,
            path: output.with_extension(usual.extension()),
        });
    };
    match maker.formats.iter().find(|format| extension.eq_ignore_ascii_case(format.extension())) {
        Some(&format) => Ok(Edition { maker, format, path: output }),
        None => {
            let known = maker.formats.iter().map(|format| format!(".{}", format.extension()));
            let known = known
                .map(Message::verbatim)
                .reduce(|one, other| msg!("make-either", one = one, other = other));
            let extension = extension.display().to_string();
            Err(Error::new(msg!("make-no-format", game = maker.name, extension = extension))
                .hint(msg!("make-no-format-hint", known = Message::joined(known, "")))
                .in_file(&output))
        }
    }
}

fn ensure_replaceable(path: &Path, replacement: &[u8]) -> Result<()> {
    if !path.exists() {
        return Ok(());
    }
    let existing = files::read(path)?;
    if existing == replacement || finishing::is_untouched(&existing) {
        return Ok(());
    }
    Err(Error::new(msg!("file-not-ours")).hint(msg!("make-not-ours-hint")).in_file(path))
}
