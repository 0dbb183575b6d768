//! A file that a person gave us.

use std::path::Path;

use encoding_rs::Encoding;

use super::decoding::{decode_as, encoding_of};
use crate::base::error::{Error, Result};
use crate::base::files;

#[derive(Debug, Clone)]
pub struct InputFile {
    /// The path or the name as the person gave it, for errors.
    pub name: String,
    pub bytes: Vec<u8>,
    /// `None` leaves it to the detector.
    pub encoding: Option<&'static Encoding>,
}

impl InputFile {
    pub fn new(name: impl Into<String>, bytes: impl Into<Vec<u8>>) -> Self {
        Self { name: name.into(), bytes: bytes.into(), encoding: None }
    }

    pub fn read(path: &Path, encoding: Option<&'static Encoding>) -> Result<Self> {
        Ok(Self { encoding, ..Self::new(path.display().to_string(), files::read(path)?) })
    }

    pub fn encoding(&self) -> &'static Encoding {
        self.encoding.unwrap_or_else(|| encoding_of(&self.bytes))
    }

    /// The error names the file.
    pub fn text(&self) -> Result<String> {
        self.decoded().map_err(|error| error.at(&self.name))
    }

    /// As [`Self::text`], for a caller that names the file itself.
    pub fn decoded(&self) -> Result<String> {
        let text = decode_as(&self.bytes, self.encoding());
        let is_binary = |letter: char| letter < '\t';
        if text.contains(is_binary) || text.starts_with("%PDF") || text.starts_with("{\\rtf") {
            return Err(Error::new(msg!("text-binary")).hint(msg!("text-binary-hint")));
        }
        Ok(text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_binary_file_is_refused() {
        let error = InputFile::new("a.zip", *b"PK\x03\x04\x14\x00 and so on").text().unwrap_err();
        assert!(error.to_string().starts_with("a.zip: this is not a text file"), "{error}");
    }

    #[test]
    fn a_named_encoding_overrides_the_detector() {
        let bytes: Vec<u8> = "Сокіл".encode_utf16().flat_map(u16::to_le_bytes).collect();
        let file =
            InputFile { encoding: Some(encoding_rs::UTF_16LE), ..InputFile::new("a", bytes) };
        assert_eq!(file.text().unwrap(), "Сокіл");
    }
}
