//! A folder of results: reading its present state, and bringing everything in it up to date.

use std::path::{Path, PathBuf};

use super::lock::Lock;
use super::output::{LEDGER, Output};
use super::progress::{Observer, Stage};
use super::report::Pages;
use super::results::Results;
use super::store::{self, Store};
use super::{backups, exports, final_protocol, protocol, report};
use crate::base::error::{Error, Result};
use crate::base::files;
use crate::base::i18n::Message;
use crate::base::text::short_digest;
use crate::finishing;

/// The files that people take from the folder, in the order in which they want them.
pub const DOCUMENTS: [&str; 6] = [
    protocol::FILE,
    final_protocol::FILE,
    report::FILE,
    exports::CSV,
    exports::GRADES,
    exports::FEEDBACK,
];

/// What was in the folder when a run began.
#[derive(Default)]
pub struct Earlier {
    protocol: Option<Vec<u8>>,
    /// Whether the protocol holds anything that the next one may not.
    pub(super) is_worth_keeping: bool,
    /// Why everything is copied to the backups. The message gets the `backup`'s path.
    pub(super) set_aside: Option<Message>,
}

/// Everything of ours in the folder.
pub fn entries(folder: &Path) -> Vec<PathBuf> {
    let names = DOCUMENTS.into_iter().chain([report::FEEDBACK, store::FOLDER, LEDGER]);
    names.map(|name| folder.join(name)).collect()
}

impl Earlier {
    /// Reads nothing but the protocol's bytes.
    pub(super) fn unread(folder: &Path) -> Result<Self> {
        let protocol = protocol_in(folder)?;
        let is_worth_keeping = protocol.as_ref().is_some_and(|it| !finishing::is_untouched(it));
        Ok(Self { protocol, is_worth_keeping, set_aside: None })
    }

    /// The stored results, with whatever has been typed in the protocol since.
    pub(super) fn results(&self, folder: &Path) -> Result<Option<Results>> {
        let mut results = Store::in_folder(folder).load()?;
        if let Some(bytes) = &self.protocol {
            let path = folder.join(protocol::FILE);
            let refused =
                |error: Error| error.or_hint(msg!("protocol-unreadable-hint")).in_file(&path);
            results = Some(protocol::read(bytes).map_err(refused)?.applied_to(results));
        }
        let Some(mut results) = results else { return Ok(None) };
        results.store = Store::in_folder(folder);
        let locks = [format!("~${}", protocol::FILE), format!(".~lock.{}#", protocol::FILE)];
        if locks.iter().any(|lock| folder.join(lock).exists()) {
            results.warnings.push(msg!("protocol-open"));
        }
        if folder.join(protocol::FILE).with_extension("ods").exists() {
            results.warnings.push(msg!("protocol-ods"));
        }
        results.add_up();
        Ok(Some(results))
    }

    /// Writes the protocols, the report, the feedback and the exports, or changes nothing.
    pub(super) fn replace(
        &self,
        results: &mut Results,
        Lock { folder, .. }: &Lock,
        force: bool,
        observer: &dyn Observer,
    ) -> Result<()> {
        observer.begin(Stage::Writing, results.entries.len());
        results.count_revision()?;
        let (output, pages) = (Output::new(folder)?, Pages::new(&results.round, results.lang)?);
        let (protocol, reported) =
            rayon::join(|| protocol::write(results), || pages.write(results, &output, observer));
        let (protocol, ()) = (protocol?, reported?);
        if !results.round.is_play {
            output.stage(final_protocol::FILE, |file| file.put(final_protocol::write(results)?))?;
        }
        let mut warnings = exports::write(results, &pages, &output)?;
        observer.stop_if_cancelled()?;
        // The final protocol is there to be filled in, so an edited one is no reason to stop.
        let filled_in = output.is_edited(final_protocol::FILE);
        let may_replace = |name: &str| force || name == final_protocol::FILE;
        output.commit(self.set_aside.is_some(), may_replace, || {
            let path = folder.join(protocol::FILE);
            if protocol_in(folder)? != self.protocol {
                let error = Error::new(msg!("protocol-saved-meanwhile"));
                return Err(error.hint(msg!("protocol-saved-meanwhile-hint")).in_file(&path));
            }
            warnings.extend(self.back_up(folder, filled_in)?);
            // The protocol comes first, because Windows refuses to replace it while it is open.
            files::write(&path, &protocol)?;
            results.store.save(results)
        })?;
        results.warnings.extend(warnings);
        Ok(())
    }

    fn back_up(&self, folder: &Path, is_final_edited: bool) -> Result<Option<Message>> {
        let named = |why: Message, path: PathBuf| why.with("backup", path.display().to_string());
        if let Some(bytes) = self.protocol.as_ref().filter(|_| self.is_worth_keeping) {
            backups::of_file(folder, protocol::FILE, bytes)?;
        }
        let entries = entries(folder);
        if let Some(why) = self.set_aside.clone() {
            return Ok(Some(named(why, backups::of_entries(folder, "results", &entries)?)));
        }
        if !is_final_edited {
            return Ok(None);
        }
        let bytes = files::read(&folder.join(final_protocol::FILE))?;
        let backup = backups::of_file(folder, final_protocol::FILE, &bytes)?;
        Ok(Some(named(Message::new("final-edited"), backup)))
    }
}

impl Results {
    /// The present state of a folder, with nothing marked again. It needs no lock.
    pub fn open(folder: &Path) -> Result<Self> {
        Ok(open(folder)?.1)
    }

    fn count_revision(&mut self) -> Result<()> {
        let corrected = self.entries.iter().filter(|entry| entry.is_corrected());
        let decided = corrected.map(|it| (&it.id, it.all_corrections().collect::<Vec<_>>()));
        let decided = short_digest(store::json(&decided.collect::<Vec<_>>())?);
        self.revision = self.revision.saturating_add(u64::from(decided != self.decided));
        self.decided = decided;
        Ok(())
    }
}

pub(super) fn open(folder: &Path) -> Result<(Earlier, Results)> {
    let earlier = Earlier::unread(folder)?;
    // A protocol alone does not say what its criteria require.
    let results = earlier.results(folder)?.filter(|results| !results.decided.is_empty());
    let absent = || Error::new(msg!("results-absent")).hint(msg!("results-absent-hint"));
    Ok((earlier, results.ok_or_else(|| absent().in_file(folder))?))
}

fn protocol_in(folder: &Path) -> Result<Option<Vec<u8>>> {
    let path = folder.join(protocol::FILE);
    path.exists().then(|| files::read(&path)).transpose()
}
