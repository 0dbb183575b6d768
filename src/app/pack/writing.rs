//! Putting a pack on the disk, whole or not at all, without losing anything of the teacher's.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};
use toml::Table;
use walkdir::WalkDir;

use crate::app::Observer;
use crate::base::error::{Error, Result};
use crate::base::files;
use crate::base::text::hex;
use crate::classroom::pack::{JURY, PARTICIPANTS, PUPILS_ZIPS, Pack};
use crate::grading::TASK_FILE;
use crate::input;

/// All that a pack puts into its folder. Nothing else there is touched.
const ENTRIES: [&str; 5] = [PARTICIPANTS, "participants.zip", PUPILS_ZIPS, "jury.zip", JURY];
/// The digest of every file as it was written, by which a later run knows what it may replace.
const INDEX: &str = "jury/pack.sha256";
/// The name is fixed, so that a later run clears up after an interrupted one.
const UNFINISHED: &str = ".ludoffice-unfinished";

/// Replaces an earlier pack in `folder`. Files that were added to it stay, and one that was
/// edited is replaced only by `force`.
pub fn write(mut pack: Pack, folder: &Path, force: bool, observer: &dyn Observer) -> Result<()> {
    if folder.exists() && !folder.is_dir() {
        return Err(Error::new(msg!("path-is-file"))
            .hint(msg!("pack-path-is-file-hint"))
            .in_file(folder));
    }
    let index: String =
        pack.files.iter().map(|(path, bytes)| index_line(path, bytes) + "\n").collect();
    keep_edits(&mut pack, folder, force)?;
    observer.stop_if_cancelled()?;
    pack.files.insert(INDEX.to_owned(), index.into());

    let unfinished = folder.join(UNFINISHED);
    let (new, old) = (unfinished.join("new"), unfinished.join("old"));
    let _ = fs::remove_dir_all(&unfinished);
    let written =
        (pack.files.iter().try_for_each(|(name, bytes)| files::write(&new.join(name), bytes)))
            .and_then(|()| swap(folder, &new, &old));
    let _ = fs::remove_dir_all(&unfinished);
    written
}

/// Takes into the pack whatever in the earlier one is not ours to replace.
fn keep_edits(pack: &mut Pack, folder: &Path, force: bool) -> Result<()> {
    let index = fs::read_to_string(folder.join(INDEX)).unwrap_or_default();
    let untouched: BTreeSet<&str> = index.lines().collect();
    for (name, path) in files_of_pack(folder)? {
        let bytes = fs::read(&path).map_err(|error| Error::io(&path, &error))?;
        if name == INDEX || untouched.contains(index_line(&name, &bytes).as_str()) {
            continue;
        }
        let kept = match pack.files.get(&name) {
            None => Some(bytes),
            Some(new) if force || *new == bytes => continue,
            Some(new) if name == format!("{JURY}/{TASK_FILE}") => extended_task_file(&bytes, new),
            Some(_) => None,
        };
        let refusal =
            || Error::new(msg!("file-not-ours")).hint(msg!("pack-not-ours-hint")).in_file(&path);
        pack.files.insert(name, kept.ok_or_else(refusal)?);
    }
    Ok(())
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::classroom::progress::Unobserved;

    fn pack(names: &[&str]) -> Pack {
        let paths = names.iter().map(|name| format!("participants/{name}/toy.docx"));
        let files =
            paths.chain(["jury/keys.docx".to_owned()]).map(|path| (path.clone(), path.into()));
        Pack { files: files.collect() }
    }

    fn names_in(folder: &Path) -> Vec<String> {
        let entries = fs::read_dir(folder).unwrap().flatten();
        let mut names: Vec<_> =
            entries.map(|entry| entry.file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    #[test]
    fn a_new_pack_replaces_only_what_the_old_one_wrote() {
        let folder = tempfile::tempdir().unwrap();
        let path = |name: &str| folder.path().join(name);
        write(pack(&["Ann", "Bob"]), folder.path(), false, &Unobserved).unwrap();
        fs::write(path("jury/notes.txt"), "mine").unwrap();
        fs::write(path("participants/Ann/toy.docx"), "her work").unwrap();
        fs::create_dir_all(path(".ludoffice-unfinished/new/participants/Eve")).unwrap();

        let refusal =
            write(pack(&["Ann"]), folder.path(), false, &Unobserved).unwrap_err().to_string();
        assert!(refusal.contains("toy.docx") && refusal.contains("--force"), "{refusal}");
        assert_eq!(fs::read(path("participants/Ann/toy.docx")).unwrap(), b"her work");
        assert_eq!(names_in(&path("participants")), ["Ann", "Bob"]);

        write(pack(&["Ann"]), folder.path(), true, &Unobserved).unwrap();
        assert_eq!(names_in(folder.path()), ["jury", "participants"]);
        assert_eq!(names_in(&path("participants")), ["Ann"]);
        assert_ne!(fs::read(path("participants/Ann/toy.docx")).unwrap(), b"her work");
        assert_eq!(fs::read(path("jury/notes.txt")).unwrap(), b"mine");
    }

    #[test]
    fn a_write_that_fails_half_way_leaves_the_earlier_pack() {
        let folder = tempfile::tempdir().unwrap();
        write(pack(&["Ann"]), folder.path(), false, &Unobserved).unwrap();
        let mut unwritable = pack(&["Bob"]);
        unwritable.files.insert("participants/Bob/toy.docx/x".into(), Vec::new());
        assert!(write(unwritable, folder.path(), false, &Unobserved).is_err());
        assert_eq!(names_in(folder.path()), ["jury", "participants"]);
        assert_eq!(names_in(&folder.path().join("participants")), ["Ann"]);
    }
}
