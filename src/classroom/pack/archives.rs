//! The zips to upload.

use super::{JURY, PARTICIPANTS, Pack};
use crate::base::error::Result;
use crate::grading::Round;
use crate::ooxml::Package;

pub const PUPILS_ZIPS: &str = "pupil-zips";

impl Pack {
    /// One for each of the two folders, and one for each pupil who has a variant.
    pub fn add_archives(&mut self, round: &Round) -> Result<()> {
        let whole = [PARTICIPANTS, JURY].map(|folder| (folder.to_owned(), format!("{folder}.zip")));
        let own = round.variants.iter().map(|variant| {
            let name = &variant.folder;
            (format!("{PARTICIPANTS}/{name}"), format!("{PUPILS_ZIPS}/{name}.zip"))
        });
        for (folder, name) in whole.into_iter().chain(own) {
            let bytes = self.zipped(&folder)?;
            self.files.insert(name, bytes);
        }
        Ok(())
    }

    /// Names are flagged as UTF-8, which is what Windows needs to show Cyrillic.
    fn zipped(&self, folder: &str) -> Result<Vec<u8>> {
        let prefix = format!("{folder}/");
        let mut archive = Package::default();
        for (path, bytes) in self.files.range(prefix.clone()..) {
            let Some(name) = path.strip_prefix(&prefix) else { break };
            archive.put(name, bytes.as_slice());
        }
        archive.to_bytes()
    }
}
