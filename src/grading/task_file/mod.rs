//! `task.toml`, which a teacher edits, and `manifest.toml` beside it, which holds the variants.

mod read;
mod write;

#[cfg(test)]
mod tests;

pub use read::LoaderOf;

pub const TASK_FILE: &str = "task.toml";
pub const MANIFEST: &str = "manifest.toml";

const FORMAT: u32 = 1;
/// That of a manifest with superseded variants.
const SUPERSEDING_FORMAT: u32 = 2;
