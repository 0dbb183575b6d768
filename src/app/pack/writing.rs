//! Putting a pack on the disk, whole or not at all, without losing anything of the teacher's.

use std::fs;
use std::path::{Path, PathBuf};

use rustc_hash::FxHashSet;
use sha2::{Digest, Sha256};
use toml::Table;
use walkdir::WalkDir;

use crate::app::Observer;
use crate::base::error::{Error, Result};
use crate::base::files;
use crate::base::i18n::Message;
use crate::base::text::hex;
use crate::classroom::backups;
use crate::classroom::lock::Lock;
use crate::classroom::pack::{JURY, PARTICIPANTS, PUPILS_ZIPS, Pack, SECRETARY};
use crate::grading::TASK_FILE;
use crate::input;

/// All that a pack puts into its folder. Nothing else there is touched. The jury's folder is
/// moved last, so where it is tells how far an interrupted run got.
const ENTRIES: [&str; 6] =
    [PARTICIPANTS, "participants.zip", PUPILS_ZIPS, "jury.zip", SECRETARY, JURY];
/// The digest of every file as it was written, by which a later run knows what it may replace.
const INDEX: &str = "jury/pack.sha256";
/// The name is fixed, so that a later run recovers from an interrupted one.
const UNFINISHED: &str = ".ludoffice-unfinished";

/// Replaces an earlier pack in `folder`. Files that were added to it stay, and one that was
/// edited is replaced only by `force`.
pub fn write(pack: Pack, folder: &Path, force: bool, observer: &dyn Observer) -> Result<()> {
    replace(pack, &lock(folder, observer)?, force, false, observer).map(drop)
}

/// Locks a pack's folder, in which the pack is then whole.
pub fn lock(folder: &Path, observer: &dyn Observer) -> Result<Lock> {
    let lock = Lock::take(folder, observer)?;
    if recover(folder)? {
        observer.note(msg!("pack-recovered", folder = folder.display().to_string()));
    }
    Ok(lock)
}

pub fn recover_if_interrupted(folder: &Path, observer: &dyn Observer) -> Result<()> {
    let folder = if folder.as_os_str().is_empty() { Path::new(".") } else { folder };
    if folder.join(UNFINISHED).exists() { lock(folder, observer).map(drop) } else { Ok(()) }
}

/// Puts the earlier pack back, or where there was none, puts the rest of the new one in. Returns
/// whether anything had to be moved.
fn recover(folder: &Path) -> Result<bool> {
    let unfinished = folder.join(UNFINISHED);
    let (new, old) = (unfinished.join("new"), unfinished.join("old"));
    let has_jury = |folder: &Path| folder.join(JURY).exists();
    let source = match (has_jury(folder), has_jury(&old)) {
        (true, true) => None,
        (false, false) if old.exists() && has_jury(&new) && !has_entries(&old) => Some(&new),
        _ => Some(&old),
    };
    let is_undoing = !has_jury(folder) && has_jury(&old);
    let mut has_moved = false;
    for (from, to) in
        source.iter().flat_map(|it| ENTRIES.map(|name| (it.join(name), folder.join(name))))
    {
        if from.exists() && to.exists() && is_undoing {
            let removed = if to.is_dir() { fs::remove_dir_all(&to) } else { fs::remove_file(&to) };
            removed.map_err(|error| Error::io(&to, &error))?;
        }
        if from.exists() && !to.exists() {
            fs::rename(&from, &to).map_err(|error| Error::io(&from, &error))?;
            has_moved = true;
        }
    }
    discard(&unfinished);
    Ok(has_moved)
}

fn has_entries(folder: &Path) -> bool {
    ENTRIES.iter().any(|entry| folder.join(entry).exists())
}

/// The earlier pack is renamed first, so that half of it is never taken for one to put back.
fn discard(unfinished: &Path) {
    let _ = fs::rename(unfinished.join("old"), unfinished.join("discarded"));
    let _ = fs::remove_dir_all(unfinished);
}

/// As [`write`]. With `backs_up`, the earlier task file and what goes with it are kept in the
/// backups, and the warning that says so is returned.
pub fn replace(
    mut pack: Pack,
    Lock { folder, .. }: &Lock,
    force: bool,
    backs_up: bool,
    observer: &dyn Observer,
) -> Result<Option<Message>> {
    let index: String =
        pack.files.iter().map(|(path, bytes)| index_line(path, bytes) + "\n").collect();
    keep_edits(&mut pack, folder, force)?;
    observer.stop_if_cancelled()?;
    pack.files.insert(INDEX.to_owned(), index.into());

    let unfinished = folder.join(UNFINISHED);
    let (new, old) = (unfinished.join("new"), unfinished.join("old"));
    let written =
        pack.files.iter().try_for_each(|(name, bytes)| files::write(&new.join(name), bytes));
    let replaced = written.and_then(|()| {
        let backup = backs_up.then(|| back_up(folder)).transpose()?;
        swap(folder, &new, &old).map(|()| backup)
    });
    // Moves that could not be undone are left for the next run to recover.
    if replaced.is_ok() || !has_entries(&old) {
        discard(&unfinished);
    }
    replaced
}

fn back_up(folder: &Path) -> Result<Message> {
    let jury = folder.join(JURY);
    let listed = fs::read_dir(&jury).map_err(|error| Error::io(&jury, &error))?.flatten();
    let kept = listed.map(|entry| entry.path()).filter(|path| !path.ends_with("solutions"));
    let kept: Vec<_> = kept.chain([folder.join(SECRETARY)]).collect();
    let task_file = super::task_file(&backups::of_entries(folder, "pack", &kept)?);
    Ok(msg!("pack-backed-up", path = task_file.display().to_string()))
}

/// Takes into the pack whatever in the earlier one is not ours to replace.
fn keep_edits(pack: &mut Pack, folder: &Path, force: bool) -> Result<()> {
    let index = fs::read_to_string(folder.join(INDEX)).unwrap_or_default();
    let untouched: FxHashSet<&str> = index.lines().collect();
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
    let out = ENTRIES.map(|entry| (folder.join(entry), old.join(entry)));
    let moves = out.into_iter().chain(ENTRIES.map(|entry| (new.join(entry), folder.join(entry))));
    let moves: Vec<_> = moves.filter(|(from, _)| from.exists()).collect();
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
    fn a_run_that_is_killed_at_any_rename_leaves_a_whole_pack_to_the_next() {
        for (has_earlier, renames) in (0..=4).map(|it| (true, it)).chain([(false, 1), (false, 2)]) {
            let folder = tempfile::tempdir().unwrap();
            let (root, unfinished) = (folder.path(), folder.path().join(UNFINISHED));
            let (new, old) = (unfinished.join("new"), unfinished.join("old"));
            if has_earlier {
                write(pack(&["Ann"]), root, false, &Unobserved).unwrap();
            }
            write(pack(&["Bob"]), &new, false, &Unobserved).unwrap();
            fs::create_dir(&old).unwrap();
            let phases = [(root, &*old), (&*new, root)].into_iter().skip(usize::from(!has_earlier));
            let moves = phases
                .flat_map(|(from, to)| [PARTICIPANTS, JURY].map(|it| (from.join(it), to.join(it))));
            moves.take(renames).for_each(|(from, to)| fs::rename(from, to).unwrap());

            recover_if_interrupted(root, &Unobserved).unwrap();
            let pupil = if has_earlier && renames < 4 { "Ann" } else { "Bob" };
            assert_eq!(names_in(root), [JURY, PARTICIPANTS], "{renames}");
            assert_eq!(names_in(&root.join(PARTICIPANTS)), [pupil], "{renames}");
            assert!(fs::read_to_string(root.join(INDEX)).unwrap().contains(pupil));
        }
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
