//! The source text of a VBA project, as MS-OVBA stores it. Nothing is run.

use std::io::{Cursor, Read};

use encoding_rs::WINDOWS_1252;

use super::Package;
use crate::base::error::{Error, Result};

/// Far more than anybody's macros, and little enough to hold in memory.
const MAX_STREAM_BYTES: usize = 4 << 20;
const MAX_MODULES: usize = 200;

// The records of the project's directory that are read.
const CODE_PAGE: u16 = 0x03;
const VERSION: u16 = 0x09;
const MODULE_OFFSET: u16 = 0x31;
const MODULE_STREAM: u16 = 0x32;

impl Package {
    /// The text of every module, as the VBA editor shows it. A part that is no compound file holds
    /// nothing that Office could run.
    pub fn macro_text(&self) -> Result<String> {
        let mut lines = Vec::new();
        for part in self.macro_parts()? {
            let bytes = self.bytes(&part)?;
            if bytes.starts_with(&[0xD0, 0xCF, 0x11, 0xE0]) {
                let unread = || Error::new(msg!("macros-unread", part = &part));
                let text = modules(bytes).ok_or_else(unread)?;
                let shown = text.lines().filter(|line| !line.starts_with("Attribute "));
                lines.extend(shown.filter(|line| !line.trim().is_empty()).map(String::from));
            }
        }
        Ok(lines.join("\n"))
    }
}

fn modules(project: &[u8]) -> Option<String> {
    let mut file = cfb::CompoundFile::open(Cursor::new(project)).ok()?;
    let mut stream = |name: &str| {
        let (stream, mut bytes) = (file.open_stream(format!("/VBA/{name}")).ok()?, Vec::new());
        stream.take(MAX_STREAM_BYTES as u64).read_to_end(&mut bytes).ok().map(|_| bytes)
    };
    let directory = decompressed(&stream("dir")?)?;
    let (mut rest, mut encoding) = (&directory[..], WINDOWS_1252);
    let (mut name, mut modules) = (String::new(), Vec::new());
    while let Some((&[id_low, id_high, size @ ..], after)) = rest.split_first_chunk::<6>() {
        let id = u16::from_le_bytes([id_low, id_high]);
        // The version's record is two bytes longer than it says.
        let size = u32::from_le_bytes(size) as usize + if id == VERSION { 2 } else { 0 };
        let (data, next) = after.split_at_checked(size)?;
        match id {
            CODE_PAGE => {
                encoding = codepage::to_encoding(u16::from_le_bytes(data.try_into().ok()?))?;
            }
            MODULE_STREAM => name = encoding_rs::UTF_16LE.decode(data).0.into_owned(),
            MODULE_OFFSET => {
                let offset = u32::from_le_bytes(data.try_into().ok()?) as usize;
                let source = decompressed(stream(&name)?.get(offset..)?)?;
                modules.push(encoding.decode(&source).0.into_owned());
            }
            _ => {}
        }
        let length = modules.iter().map(String::len).sum::<usize>();
        rest = (modules.len() <= MAX_MODULES && length <= MAX_STREAM_BYTES).then_some(next)?;
    }
    Some(modules.join("\n"))
}

/// Undoes the run-length compression of MS-OVBA, section 2.4.1.
fn decompressed(container: &[u8]) -> Option<Vec<u8>> {
    let (mut rest, mut out) = (container.strip_prefix(&[1])?, Vec::new());
    while let Some((&header, after)) = rest.split_first_chunk::<2>() {
        let header = u16::from_le_bytes(header);
        let (chunk, next) = after.split_at((usize::from(header & 0x0FFF) + 1).min(after.len()));
        match header & 0x8000 {
            0 => out.extend(chunk),
            _ => expand(chunk, &mut out)?,
        }
        rest = (out.len() <= MAX_STREAM_BYTES).then_some(next)?;
    }
    Some(out)
}

/// Each flag byte tells which of the next eight tokens are copies of earlier bytes.
fn expand(chunk: &[u8], out: &mut Vec<u8>) -> Option<()> {
    let (start, mut bytes) = (out.len(), chunk.iter().copied());
    while let Some(flags) = bytes.next() {
        for bit in 0..8 {
            let Some(byte) = bytes.next() else { break };
            if flags >> bit & 1 == 0 {
                out.push(byte);
                continue;
            }
            // The further into the chunk, the more of a token's bits tell how far back to go.
            let token = usize::from(u16::from_le_bytes([byte, bytes.next()?]));
            let written = out.len() - start;
            let length_bits = 16 - written.next_power_of_two().trailing_zeros().clamp(4, 12);
            let from = start + written.checked_sub((token >> length_bits) + 1)?;
            (from..from + (token & ((1 << length_bits) - 1)) + 3).for_each(|at| out.push(out[at]));
        }
    }
    Some(())
}

/// A project of one module in Windows-1251, with no compression to speak of.
#[cfg(test)]
pub fn project_of(source: &str) -> Vec<u8> {
    use std::io::Write;
    let compressed = |bytes: &[u8]| -> Vec<u8> {
        let tokens: Vec<u8> = bytes.chunks(8).flat_map(|eight| [&[0], eight].concat()).collect();
        [&[1][..], &(0xB000 | (tokens.len() as u16 - 1)).to_le_bytes(), &tokens].concat()
    };
    let record = |id: u16, data: &[u8]| {
        [&id.to_le_bytes()[..], &(data.len() as u32).to_le_bytes(), data].concat()
    };
    let directory = [
        record(CODE_PAGE, &1251_u16.to_le_bytes()),
        record(MODULE_STREAM, b"M\0"),
        record(MODULE_OFFSET, &[0; 4]),
    ];
    let mut file = cfb::CompoundFile::create(Cursor::new(Vec::new())).unwrap();
    file.create_storage("/VBA").unwrap();
    let source = encoding_rs::WINDOWS_1251.encode(source).0;
    for (name, bytes) in [("/VBA/dir", &directory.concat()[..]), ("/VBA/M", &source[..])] {
        file.create_stream(name).unwrap().write_all(&compressed(bytes)).unwrap();
    }
    file.into_inner().into_inner()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_copy_may_overlap_what_it_writes_and_never_reaches_before_its_chunk() {
        assert_eq!(decompressed(&[1, 0x03, 0xB0, 0x02, b'a', 0x04, 0x00]).unwrap(), b"aaaaaaaa");
        assert_eq!(decompressed(&[1, 0x03, 0xB0, 0x02, b'a', 0x04, 0x10]), None);
    }

    #[test]
    fn a_damaged_project_is_unread_and_never_a_panic() {
        let project = project_of("Sub Вниз()\r\nEnd Sub");
        assert_eq!(modules(&project).unwrap(), "Sub Вниз()\r\nEnd Sub");
        for at in (0..project.len()).filter(|&at| project[at] != 0).step_by(7) {
            let mut damaged = project.clone();
            damaged[at] ^= 0x55;
            assert!(modules(&damaged).is_none_or(|text| text.len() < project.len()));
        }
    }
}
