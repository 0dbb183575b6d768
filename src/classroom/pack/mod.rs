//! A pack: everything needed to run a round, in two folders that never mix.
//!
//! It is built and proved in memory, and reaches the disk only when it is whole.

mod archives;
mod contents;
mod jury_papers;
mod proof;
mod samples;
mod statement;
mod variants;
mod wording;

#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

pub use archives::PUPILS_ZIPS;
pub use contents::STATEMENT;
pub use variants::{draw_variants, follow_renames, keep_issued, reseed};

use super::progress::{Observer, Stage};
use crate::base::error::{Error, Result};
use crate::base::workers;
use crate::grading::{Handout, LoaderOf, Round};
use contents::Seat;

pub const PARTICIPANTS: &str = "participants";
pub const JURY: &str = "jury";
/// Holds the names behind the codes, which neither participants nor markers may see.
pub const SECRETARY: &str = "secretary";

#[derive(Default)]
pub struct Pack {
    /// By their paths in the pack, with `/` between folders.
    pub files: BTreeMap<String, Vec<u8>>,
}

impl Pack {
    /// Fails unless the solutions get full marks and the starters 0, on the common data and in
    /// the first `proved` variants. The other variants have keys but no solution files.
    pub fn build(
        round: &Round,
        loader_of: LoaderOf,
        proved: usize,
        observer: &dyn Observer,
    ) -> Result<Self> {
        observer.begin(Stage::Packing, round.variants.len());
        observer.stop_if_cancelled()?;
        let task_files = round.files()?;
        let stored = proof::read_back(&task_files, loader_of)?;
        let mut pack = Self::default();
        pack.add(JURY, task_files)?;

        let samples = samples::all(round, observer)?;
        let common = Seat::common(round, &stored).contents(&samples)?;
        let variants = round.variants.iter().enumerate().zip(&stored.variants);
        let seats = workers::try_map(variants, |((index, variant), read_back)| {
            let judges = (index < proved).then(|| stored.tasks_of(read_back));
            observer.in_step(|| {
                let contents =
                    Seat::of(round, variant, judges.unwrap_or_default()).contents(&samples);
                contents.map_err(|error| error.at(msg!("place-variant", pupil = &variant.pupil)))
            })
        });
        let mut keys = Vec::new();
        for (variant, contents) in round.variants.iter().zip(seats?) {
            pack.add(&format!("{PARTICIPANTS}/{}", variant.folder), contents.handed_out)?;
            pack.add(&format!("{JURY}/solutions/{}", variant.folder), contents.solutions)?;
            keys.push(contents.keys);
        }
        if round.variants.is_empty() {
            pack.add(PARTICIPANTS, common.handed_out)?;
            keys.push(common.keys);
        }
        pack.add(JURY, common.solutions)?;
        pack.add(JURY, jury_papers::all(round, &keys)?)?;
        Ok(pack)
    }

    fn add(&mut self, folder: &str, files: Vec<Handout>) -> Result<()> {
        for Handout { name, bytes } in files {
            let path = format!("{folder}/{name}");
            ensure_inside(&path)?;
            if self.files.insert(path.clone(), bytes).is_some() {
                return Err(Error::new(msg!("pack-same-path", path = path))
                    .hint(msg!("pack-same-path-hint")));
            }
        }
        Ok(())
    }
}

/// Folders and attachments are named in files that a person may have edited.
fn ensure_inside(path: &str) -> Result<()> {
    if path.split('/').any(|name| matches!(name, "" | "." | "..") || name.contains(['\\', ':'])) {
        return Err(
            Error::new(msg!("pack-path-outside", path = path)).hint(msg!("pack-path-outside-hint"))
        );
    }
    Ok(())
}
