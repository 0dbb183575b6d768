//! Lists of pupils.

use std::path::{Path, PathBuf};

use rustc_hash::FxHashMap;

use encoding_rs::Encoding;

use super::Observer;
use crate::base::error::Result;
use crate::base::files;
use crate::base::i18n::Lang;
use crate::classroom::pack::{JURY, SECRETARY};
use crate::classroom::roster::{self, key};
pub use crate::classroom::roster::{Pupil, Roster};
use crate::classroom::without_copy_number;
use crate::grading::Round;
use crate::input::InputFile;

const KEPT: &str = "roster.xlsx";

/// The pupils, and the lines that were skipped.
pub fn read(file: &InputFile) -> Result<Roster> {
    Roster::read(file)
}

/// Writes a workbook that [`read`] reads back as these pupils.
pub fn write(path: &Path, pupils: &[Pupil], lang: Lang) -> Result<()> {
    files::write(path, &roster::workbook(pupils, lang)?)
}

/// Reads the roster of a job, and tells how it was read.
pub(super) fn given(
    path: Option<&PathBuf>,
    encoding: Option<&'static Encoding>,
    observer: &dyn Observer,
) -> Result<Option<Roster>> {
    let Some(path) = path else { return Ok(None) };
    let roster = read(&InputFile::read(path, encoding)?)?;
    roster.account().into_iter().for_each(|line| observer.note(line));
    Ok(Some(roster))
}

/// The path in a pack of the names behind its codes.
pub(super) fn name_in_pack() -> String {
    format!("{SECRETARY}/{KEPT}")
}

/// The participants with codes in the pack of this task file. Markers may have been given only the
/// jury's folder, and then there are none.
pub(super) fn behind_codes(task_file: &Path) -> Result<Vec<Pupil>> {
    let task_file = std::path::absolute(task_file).unwrap_or_default();
    let pack = task_file.parent().filter(|folder| folder.ends_with(JURY)).and_then(Path::parent);
    match pack.map(|pack| pack.join(name_in_pack())).filter(|path| path.exists()) {
        Some(path) => Ok(read(&InputFile::read(&path, None)?)?.pupils),
        None => Ok(Vec::new()),
    }
}

/// The pupils of a round's variants, with whatever is `known` of them. A later one of those counts.
pub(super) fn of_variants(round: &Round, known: impl IntoIterator<Item = Pupil>) -> Roster {
    let mut known: FxHashMap<_, _> = known.into_iter().map(|pupil| (pupil.key(), pupil)).collect();
    let pupils = round.variants.iter().map(|variant| {
        let label = variant.pupil.clone();
        let is_code = label.contains(|it: char| it.is_ascii_digit()) && !label.contains(' ');
        let name = without_copy_number(&label).0.to_owned();
        let unknown =
            if is_code { Pupil::coded(&label) } else { Pupil { name, ..Pupil::default() } };
        Pupil { label: label.clone(), ..known.remove(&key(&label)).unwrap_or(unknown) }
    });
    Roster::of(pupils.collect())
}
