//! Putting a pack on the disk, whole or not at all, without losing anything of the teacher's.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};
use toml::Table;
use walkdir::WalkDir;

use super::archives::PUPILS_ZIPS;
use super::{JURY, PARTICIPANTS, Pack};
use crate::base::error::{Error, Result};
use crate::base::files;
use crate::base::text::hex;
use crate::grading::TASK_FILE;
use crate::input;

/// All that a pack puts into its folder. Nothing else there is touched.
const ENTRIES: [&str; 5] = [PARTICIPANTS, "participants.zip", PUPILS_ZIPS, "jury.zip", JURY];
/// The digest of every file as it was written, by which a later run knows what it may replace.
const INDEX: &str = "jury/pack.sha256";
/// The name is fixed, so that a later run clears up after an interrupted one.
const UNFINISHED: &str = ".ludoffice-unfinished";

impl Pack {
    /// Replaces an earlier pack in `folder`. Files that were added to it stay, and one that was
    /// edited is replaced only by `force`.
    pub fn write(mut self, folder: &Path, force: bool) -> Result<()> {
        if folder.exists() && !folder.is_dir() {
            return Err(Error::new("this is a file").hint("name a folder with -o").in_file(folder));
        }
        let index: String =
            self.files.iter().map(|(path, bytes)| index_line(path, bytes) + "\n").collect();
        self.keep_edits(folder, force)?;
        self.files.insert(INDEX.to_owned(), index.into());

        let unfinished = folder.join(UNFINISHED);
        let (new, old) = (unfinished.join("new"), unfinished.join("old"));
        let _ = fs::remove_dir_all(&unfinished);
        let written = self.write_into(&new).and_then(|()| swap(folder, &new, &old));
        let _ = fs::remove_dir_all(&unfinished);
        written
    }

    /// Takes into the pack whatever in the earlier one is not ours to replace.
    fn keep_edits(&mut self, folder: &Path, force: bool) -> Result<()> {
        let index = fs::read_to_string(folder.join(INDEX)).unwrap_or_default();
        let untouched: BTreeSet<&str> = index.lines().collect();
        for (name, path) in files_of_pack(folder)? {
            let bytes = fs::read(&path).map_err(|error| Error::io(&path, &error))?;
            if name == INDEX || untouched.contains(index_line(&name, &bytes).as_str()) {
                continue;
            }
            let kept = match self.files.get(&name) {
                None => Some(bytes),
                Some(new) if force || *new == bytes => continue,
                Some(new) if name == format!("{JURY}/{TASK_FILE}") => {
                    extended_task_file(&bytes, new)
                }
                Some(_) => None,
            };
            let refusal = || {
                Error::new("the file was not written by ludoffice, or has been edited since")
                    .hint("choose another folder with -o, or replace it with --force")
                    .in_file(&path)
            };
            self.files.insert(name, kept.ok_or_else(refusal)?);
        }
        Ok(())
    }

    fn write_into(&self, folder: &Path) -> Result<()> {
        self.files.iter().try_for_each(|(name, bytes)| files::write(&folder.join(name), bytes))
    }
}

/// As `sha256sum` prints it.
fn index_line(name: &str, bytes: &[u8]) -> String {
    format!("{}  {name}", hex(&Sha256::digest(bytes)))
}

/// The teacher's own task file, comments and all, if the pack was rebuilt from it. It gains the
/// settings that it lacks, as when a roster brings a manifest.
fn extended_task_file(old: &[u8], new: &[u8]) -> Option<Vec<u8>> {
    let text = input::decode(old);
    let old: Table = text.parse().ok()?;
    let new: Table = input::decode(new).parse().ok()?;
    let lacking = new.iter().filter(|(key, _)| !old.contains_key(*key));
    let added: String = lacking.map(|(key, value)| format!("{key} = {value}\n")).collect();
    let end_of_format_line = text
        .find("\nformat")
        .and_then(|start| text[start + 1..].find('\n').map(|length| start + length + 2));
    let (head, rest) = text.split_at(end_of_format_line.unwrap_or(0));
    let extended = [head, &added, rest].concat();
    (extended.parse::<Table>().ok()? == new).then(|| extended.into())
}

/// Each file's name in the pack, and its path.
fn files_of_pack(folder: &Path) -> Result<Vec<(String, PathBuf)>> {
    let mut found = Vec::new();
    for entry in ENTRIES.iter().map(|entry| folder.join(entry)).filter(|entry| entry.exists()) {
        for file in WalkDir::new(&entry).sort_by_file_name() {
            let file = file.map_err(|error| Error::io(&entry, &error.into()))?;
            if !file.file_type().is_dir() {
                let inside = file.path().strip_prefix(folder).unwrap_or(file.path());
                let names: Vec<_> = inside.iter().map(|name| name.to_string_lossy()).collect();
                found.push((names.join("/"), file.into_path()));
            }
        }
    }
    Ok(found)
}

/// Moves the earlier pack out and the new one in. Windows refuses to move a folder with an open
/// file in it, and then every move is undone.
fn swap(folder: &Path, new: &Path, old: &Path) -> Result<()> {
    fs::create_dir_all(old).map_err(|error| Error::io(old, &error))?;
    let moves = [(folder, old), (new, folder)]
        .into_iter()
        .flat_map(|(from, to)| ENTRIES.map(|entry| (from.join(entry), to.join(entry))))
        .filter(|(from, _)| from.exists());
    let moves: Vec<_> = moves.collect();
    for (done, (from, to)) in moves.iter().enumerate() {
        if let Err(error) = fs::rename(from, to) {
            moves[..done].iter().rev().for_each(|(from, to)| drop(fs::rename(to, from)));
            return Err(Error::io(from, &error));
        }
    }
    Ok(())
}
