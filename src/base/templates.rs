//! The `templates/` folder, compiled in.

use include_dir::{Dir, include_dir};

static TEMPLATES: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/templates");

/// The text of every file in a folder of `templates/`.
pub fn texts_in(folder: &str) -> impl Iterator<Item = &'static str> {
    TEMPLATES
        .get_dir(folder)
        .into_iter()
        .flat_map(Dir::files)
        .filter_map(|file| file.contents_utf8())
}

/// The text of one file, by its path inside `templates/`.
pub fn text(path: &str) -> Option<&'static str> {
    TEMPLATES.get_file(path)?.contents_utf8()
}
