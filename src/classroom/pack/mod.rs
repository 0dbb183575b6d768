//! A pack: everything needed to run a round, in two folders that never mix.
//!
//! It is built and proved in memory, and reaches the disk only when it is whole.

mod archives;
mod contents;
mod jury_papers;
mod proof;
mod statement;
mod variants;
mod wording;
mod writing;

#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use rayon::prelude::*;

pub use variants::draw_variants;

use crate::base::error::{Error, Result};
use crate::grading::{Handout, LoaderOf, Round};
use contents::Seat;

const PARTICIPANTS: &str = "participants";
pub const JURY: &str = "jury";

#[derive(Default)]
pub struct Pack {
    /// By their paths in the pack, with `/` between folders.
    files: BTreeMap<String, Vec<u8>>,
}

impl Pack {
    /// Fails unless the solutions get full marks and the starters 0, on the common data and in
    /// the first `proved` variants. The other variants have keys but no solution files.
    /// `on_variant` is called as each pupil's files are done.
    pub fn build(
        round: &Round,
        loader_of: LoaderOf,
        proved: usize,
        on_variant: impl Fn() + Sync,
    ) -> Result<Self> {
        let task_files = round.files()?;
        let stored = proof::read_back(&task_files, loader_of)?;
        let mut pack = Self::default();
        pack.add(JURY, task_files)?;

        let common = Seat::common(round, &stored).contents()?;
        // One at a time, because the proved variants take far longer than the rest.
        let variants = round.variants.par_iter().with_max_len(1).enumerate();
        let seats = variants.zip(&stored.variants).map(|((index, variant), read_back)| {
            let judges = (index < proved).then(|| stored.tasks_of(read_back));
            let contents = Seat::of(round, variant, judges.unwrap_or_default()).contents();
            on_variant();
            contents.map_err(|error| error.at(format!("the variant of {}", variant.pupil)))
        });
        let mut keys = Vec::new();
        for (variant, contents) in round.variants.iter().zip(seats.collect::<Vec<_>>()) {
            let contents = contents?;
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

    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.files.keys().map(String::as_str)
    }

    fn add(&mut self, folder: &str, files: Vec<Handout>) -> Result<()> {
        for Handout { name, bytes } in files {
            let path = format!("{folder}/{name}");
            ensure_inside(&path)?;
            if self.files.insert(path.clone(), bytes).is_some() {
                return Err(Error::new(format!("two files of the pack would be named {path}"))
                    .hint("change the task's `name`, or the pupil's `folder` in the manifest"));
            }
        }
        Ok(())
    }
}

/// Folders and attachments are named in files that a person may have edited.
fn ensure_inside(path: &str) -> Result<()> {
    if path.split('/').any(|name| matches!(name, "" | "." | "..") || name.contains(['\\', ':'])) {
        return Err(Error::new(format!("{path} would lie outside its folder of the pack"))
            .hint("use plain names for folders and files in the task file and its manifest"));
    }
    Ok(())
}
