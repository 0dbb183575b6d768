//! Old and OpenDocument formats, converted by LibreOffice where it is installed.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;
use std::{env, fs, io};

use memchr::memmem;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use wait_timeout::ChildExt;

use crate::base::error::Result;
use crate::base::i18n::Message;
use crate::base::templates;
use crate::ooxml::Kind;
use crate::ooxml::sniff::Content;

const TIME_LIMIT: Duration = Duration::from_secs(90);
/// Names LibreOffice's program, where it is not found unaided.
const PROGRAM_VARIABLE: &str = "LUDOFFICE_SOFFICE";
/// With this code LibreOffice asks to be started again, having set up a new profile.
const RESTART: i32 = 81;
const ESCAPED_IN_URL: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b':').remove(b'-').remove(b'.').remove(b'_');

pub struct Converter {
    folder: PathBuf,
    /// How many files were converted. One runs at a time, as they share a profile.
    count: Mutex<usize>,
}

impl Converter {
    pub fn new(scratch: &Path) -> Self {
        Self { folder: scratch.join("converted"), count: Mutex::new(0) }
    }

    /// The path of a copy in the Office Open XML format.
    pub fn convert(&self, bytes: &[u8], content: Content, kind: Kind) -> Result<PathBuf> {
        let refusal = |cause: Message| {
            msg!("check-not-converted", refusal = content.refusal(), cause = cause)
        };
        Ok(self.saved_as(bytes, extension(content, kind), kind.extension()).map_err(refusal)?)
    }

    /// The path of a copy in the format with the extension `to`, or why there is none.
    pub fn saved_as(
        &self,
        bytes: &[u8],
        from: &str,
        to: &str,
    ) -> std::result::Result<PathBuf, Message> {
        let program = program().ok_or_else(|| msg!("check-no-libreoffice"))?;
        let mut count = self.count.lock().unwrap_or_else(PoisonError::into_inner);
        *count += 1;
        let source = self.folder.join(count.to_string()).with_extension(from);
        let converted = source.with_extension(to);
        let attempt = || -> io::Result<bool> {
            self.write_profile()?;
            fs::write(&source, bytes)?;
            self.run(&program, &source, to)
        };
        match attempt() {
            Ok(true) if converted.is_file() => Ok(converted),
            Ok(false) => Err(msg!("check-conversion-slow", limit = TIME_LIMIT.as_secs())),
            _ => Err(msg!("check-conversion-failed")),
        }
    }

    fn write_profile(&self) -> io::Result<()> {
        let user = self.folder.join("profile").join("user");
        fs::create_dir_all(&user)?;
        let settings =
            templates::text("xml/libreoffice-settings.xcu").ok_or(io::ErrorKind::NotFound)?;
        fs::write(user.join("registrymodifications.xcu"), settings)
    }

    /// Whether it ended in time.
    fn run(&self, program: &Path, source: &Path, format: &str) -> io::Result<bool> {
        let mut command = Command::new(program);
        command
            .arg(format!("-env:UserInstallation={}", file_url(&self.folder.join("profile"))?))
            .args(["--headless", "--norestore", "--nolockcheck", "--convert-to", format])
            .arg("--outdir")
            .args([&self.folder, source])
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        for _ in 0..3 {
            let mut child = command.spawn()?;
            let Some(status) = child.wait_timeout(TIME_LIMIT)? else {
                child.kill()?;
                child.wait()?;
                return Ok(false);
            };
            if status.code() != Some(RESTART) {
                break;
            }
        }
        Ok(true)
    }
}

/// Whether the original shows signs of macros, which conversion drops.
pub fn has_macros(bytes: &[u8], content: Content) -> bool {
    if let Content::OpenDocument(_) = content {
        let is_module = |name: &str| {
            let is_index = name.ends_with("script-lb.xml") || name.ends_with("script-lc.xml");
            (name.starts_with("Basic/") || name.starts_with("Scripts/"))
                && !name.ends_with('/')
                && !is_index
        };
        return zip::ZipArchive::new(io::Cursor::new(std::sync::Arc::<[u8]>::from(bytes)))
            .is_ok_and(|zip| zip.file_names().flatten().any(|name| is_module(&name)));
    }
    let project: Vec<u8> = "_VBA_PROJECT".bytes().flat_map(|byte| [byte, 0]).collect();
    // A deck's project is compressed. Its VBAInfoAtom has a header, an id, and then the flag.
    let mut deck_atoms = memmem::find_iter(bytes, b"\x02\x00\x00\x04\x0C\x00\x00\x00");
    memmem::find(bytes, &project).is_some() || deck_atoms.any(|at| bytes.get(at + 12) == Some(&1))
}

fn extension(content: Content, kind: Kind) -> &'static str {
    match (content, kind) {
        (Content::OpenDocument(_), Kind::Workbook) => "ods",
        (Content::OpenDocument(_), Kind::Deck) => "odp",
        (Content::OpenDocument(_), Kind::Document) => "odt",
        (_, Kind::Workbook) => "xls",
        (_, Kind::Deck) => "ppt",
        (_, Kind::Document) => "doc",
    }
}

fn program() -> Option<PathBuf> {
    let launcher = match env::var_os(PROGRAM_VARIABLE) {
        Some(named) => which::which(named).ok()?,
        None => {
            // Its installers for Windows and macOS do not add it to the search path.
            let installed = (["ProgramFiles", "ProgramFiles(x86)"].into_iter())
                .filter_map(env::var_os)
                .map(|folder| Path::new(&folder).join("LibreOffice/program/soffice.exe"))
                .chain(["/Applications/LibreOffice.app/Contents/MacOS/soffice".into()]);
            let mut names =
                ["soffice", "libreoffice"].map(PathBuf::from).into_iter().chain(installed);
            names.find_map(|name| which::which(name).ok())?
        }
    };
    // Ending the launcher would leave the program itself running past the time limit.
    let real =
        if launcher.is_symlink() { fs::canonicalize(&launcher).ok()? } else { launcher.clone() };
    Some(real.with_file_name("soffice.bin")).filter(|path| path.is_file()).or(Some(launcher))
}

fn file_url(path: &Path) -> io::Result<String> {
    let path = std::path::absolute(path)?.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
    Ok(format!("file:///{}", utf8_percent_encode(path.trim_start_matches('/'), ESCAPED_IN_URL)))
}
