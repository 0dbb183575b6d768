//! Options that take a file or the text itself.

use std::path::Path;

use super::read_text;
use crate::base::error::{Error, Result};

/// The text behind an option such as `--board`.
#[derive(Debug, Clone)]
pub struct Source {
    /// In text given on the command line, each `/` has become a new line.
    pub text: String,
    /// The file's path, or the option's name.
    place: String,
}

impl Source {
    /// `option` is the option's name, for errors.
    pub fn read(option: &str, value: &str) -> Result<Self> {
        let path = Path::new(value);
        // Rows such as `../..` or `./.` name a folder too, and are still meant as rows.
        if path.is_file() || looks_like_file_name(value) {
            return Ok(Self { text: read_text(path)?, place: value.to_owned() });
        }
        Ok(Self { text: value.replace('/', "\n"), place: option.to_owned() })
    }

    /// Names the file or the option in an error about the text.
    pub fn place(&self, error: Error) -> Error {
        error.at(&self.place)
    }
}

/// A mistyped path should be reported as missing, not as a bad board. A row may end in `.xxx`.
fn looks_like_file_name(value: &str) -> bool {
    value.rsplit_once('.').is_some_and(|(_, extension)| {
        (2..=4).contains(&extension.len())
            && extension.chars().all(|letter| letter.is_ascii_alphabetic())
            && !extension.chars().all(|letter| letter.eq_ignore_ascii_case(&'x'))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_a_file_and_a_missing_file_are_told_apart() {
        assert_eq!(Source::read("--board", "../..").unwrap().text, "..\n..");
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, "*.\r\n./").unwrap();
        assert_eq!(Source::read("--board", file.path().to_str().unwrap()).unwrap().text, "*.\n./");
        let missing = Source::read("--board", "boards/nine.txt").unwrap_err().to_string();
        assert!(missing.starts_with("boards/nine.txt: no such file"), "{missing}");
    }
}
