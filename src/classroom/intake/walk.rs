//! Listing every file under the given paths.

use std::ffi::OsStr;
use std::fs;
use std::path::{Component, Path, PathBuf};
use std::time::UNIX_EPOCH;

use rustc_hash::FxHashSet;

use walkdir::WalkDir;

use super::{Upload, archive, is_litter, not_read};
use crate::base::error::{Error, Result};
use crate::base::sorting::Sortable;
use crate::base::workers;
use crate::classroom::progress::Observer;
use crate::input;

/// Every file but those under `excluded`, in order of path. Archives are unpacked into `scratch`.
pub fn gather(
    paths: &[PathBuf],
    excluded: &[PathBuf],
    scratch: &Path,
    observer: &dyn Observer,
) -> Result<Vec<Upload>> {
    let real = |path: &Path| fs::canonicalize(path).map_err(|error| Error::io(path, &error));
    let mut roots = paths.iter().map(|path| Ok((real(path)?, path))).collect::<Result<Vec<_>>>()?;
    roots.order();
    let excluded: Vec<_> = excluded.iter().filter_map(|path| real(path).ok()).collect();
    let mut seen = FxHashSet::default();
    let mut found = Vec::new();
    for (real_root, root) in roots {
        for (path, location) in files_under(root) {
            observer.stop_if_cancelled()?;
            let inside = path.strip_prefix(root).unwrap_or(Path::new(""));
            let real_path: PathBuf = real_root.components().chain(inside.components()).collect();
            if !excluded.iter().any(|skipped| real_path.starts_with(skipped))
                && seen.insert(real_path)
            {
                let mut segments = names(root);
                if root.file_name().is_none() || (segments.len() < 2 && root.is_file()) {
                    segments = names(&real_root);
                }
                let root = segments.len().saturating_sub(1);
                segments.extend(names(inside));
                let (modified, path) = (modified(&path), path.to_string_lossy().into_owned());
                found.push(Upload {
                    path,
                    segments,
                    root,
                    location,
                    modified,
                    root_is_archive: false,
                });
            }
        }
    }
    let unpacked = workers::map(found.into_iter().enumerate(), |(number, upload)| {
        archive::unpack(upload, &scratch.join(format!("archive-{number}")), observer)
    });
    let mut uploads: Vec<_> = unpacked.into_iter().flatten().collect();
    observer.stop_if_cancelled()?;
    uploads.order_by(|one, other| one.path.cmp(&other.path));
    Ok(uploads)
}

/// A folder that cannot be listed is returned with its error, because somebody's work may be there.
fn files_under(root: &Path) -> impl Iterator<Item = (PathBuf, Result<PathBuf>)> {
    let entries = WalkDir::new(root).follow_links(true).into_iter();
    let entries = entries.filter_entry(|entry| !is_litter(&entry.file_name().to_string_lossy()));
    entries.filter_map(|entry| match entry {
        Ok(entry) if entry.file_type().is_file() => {
            Some((entry.path().into(), Ok(entry.into_path())))
        }
        Ok(_) => None,
        Err(error) => {
            let cause = not_read(error.io_error()?);
            Some((error.path()?.into(), Err(cause.into())))
        }
    })
}

fn names(path: &Path) -> Vec<String> {
    // An archive unpacked on Linux can leave names in CP866.
    let decoded = |name: &OsStr| input::decode(name.as_encoded_bytes());
    let normal = path.components().filter(|component| matches!(component, Component::Normal(_)));
    normal.map(|component| decoded(component.as_os_str())).collect()
}

fn modified(path: &Path) -> i64 {
    let time = fs::metadata(path).and_then(|metadata| metadata.modified()).ok();
    time.and_then(|time| time.duration_since(UNIX_EPOCH).ok()).map_or(0, |age| age.as_secs() as i64)
}
