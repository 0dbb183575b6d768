//! From what a person entered for a game's options to the values that the game is handed.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use encoding_rs::Encoding;

use crate::base::error::{Error, Result};
use crate::base::gathering::Gather;
use crate::base::sorting::Sortable;
use crate::input::InputFile;
use crate::tasks::{GameOption, OptionKind, OptionValue, Options};

/// What was entered for each option, by name.
#[derive(Debug, Clone, Default)]
pub struct EnteredOptions(pub BTreeMap<&'static str, Entered>);

#[derive(Debug, Clone)]
pub enum Entered {
    /// Taken as it is: a text here is never a path.
    Value(OptionValue),
    /// Files and folders to read.
    Paths(Vec<PathBuf>),
    /// A command line's argument for a board.
    PathOrRows(String),
}

impl EnteredOptions {
    /// The values of the declared options. Only their files are read.
    pub fn read<'a>(
        &self,
        declared: impl IntoIterator<Item = &'a GameOption>,
        encoding: Option<&'static Encoding>,
    ) -> Result<Options> {
        let values = declared.into_iter().filter_map(|option| {
            let value = self.0.get(option.name)?.read(option.kind, encoding);
            Some(value.map(|value| (option.name, value)))
        });
        Ok(Options(values.collect::<Result<Vec<_>>>()?.into_iter().gather()))
    }
}

impl Entered {
    fn read(&self, kind: OptionKind, encoding: Option<&'static Encoding>) -> Result<OptionValue> {
        let paths = match (self, kind) {
            (Self::Value(value), _) => return Ok(value.clone()),
            // Rows such as `../..` name a folder too, and are still meant as rows.
            (Self::PathOrRows(text), OptionKind::Rows { is_rows, .. })
                if is_rows(text) && !Path::new(text).is_file() =>
            {
                return Ok(OptionValue::Text(text.clone()));
            }
            (Self::PathOrRows(path), _) => vec![path.into()],
            (Self::Paths(paths), OptionKind::Files(extensions)) => {
                let listed = paths.iter().map(|path| files_at(path, extensions));
                listed.collect::<Result<Vec<_>>>()?.concat()
            }
            (Self::Paths(paths), _) => paths.clone(),
        };
        let files = paths.iter().map(|path| InputFile::read(path, encoding));
        files.collect::<Result<_>>().map(OptionValue::Files)
    }
}

/// The file itself, or a folder's files with these extensions, without editors' lock files.
fn files_at(path: &Path, extensions: &[&str]) -> Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let is_wanted = |file: &PathBuf| {
        let extension = file.extension().unwrap_or_default();
        extensions.iter().any(|wanted| extension.eq_ignore_ascii_case(wanted))
            && !file.file_name().unwrap_or_default().to_string_lossy().starts_with(['~', '.'])
    };
    let listed = fs::read_dir(path).map_err(|error| Error::io(path, &error))?;
    let mut found: Vec<_> = listed.flatten().map(|entry| entry.path()).filter(is_wanted).collect();
    if found.is_empty() {
        return Err(Error::new(msg!("option-folder-empty"))
            .hint(msg!("option-folder-empty-hint", extensions = extensions.join(", .")))
            .in_file(path));
    }
    found.order();
    Ok(found)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_a_file_and_a_missing_file_are_told_apart() {
        let rows = |entered: Entered| {
            let declared = [GameOption::new("board", OptionKind::BOARD)];
            let options = EnteredOptions([("board", entered)].into()).read(&declared, None)?;
            options.parse_rows("board", |text| Ok(text.to_owned())).unwrap()
        };
        assert_eq!(rows(Entered::PathOrRows("../..".into())).unwrap(), "..\n..");
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, "*.\r\n./").unwrap();
        let path = file.path().to_str().unwrap().to_owned();
        assert_eq!(rows(Entered::PathOrRows(path.clone())).unwrap(), "*.\n./");
        let typed = rows(Entered::Value(OptionValue::Text(path.clone()))).unwrap();
        assert_eq!(typed, path.replace('/', "\n"));
        let missing = rows(Entered::PathOrRows("boards/nine.txt".into())).unwrap_err().to_string();
        assert!(missing.starts_with("boards/nine.txt: no such file"), "{missing}");
    }
}
