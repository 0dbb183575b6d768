//! `ludoffice recalc`

use std::path::{Path, PathBuf};

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::{Common, Status, terminal};
use crate::base::address::quoted_sheet;
use crate::base::error::Result;
use crate::base::files;
use crate::base::workers;
use crate::formula::{Locale, Value};
use crate::ooxml::Package;
use crate::ooxml::workbook::Workbook;
use crate::player::sheet::recalc::{self, Comparison, Finding};

/// Calculate every formula afresh and compare the results with those stored in the file
#[derive(clap::Args)]
#[command(after_help = "Example:\n  ludoffice recalc register.xlsx --all")]
pub struct Arguments {
    /// Workbooks, .xlsx or .xlsm
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// List every cell that differs or is unsupported, not only the first 20 of a file
    #[arg(long)]
    all: bool,
}

const LISTED_CELLS: usize = 20;

struct Report {
    sheets: Vec<String>,
    cells: Vec<Comparison>,
}

pub fn run(Arguments { files, all }: Arguments, common: &Common) -> Result<Status> {
    let seed = common.seed.unwrap_or_default();
    let reports = workers::map(&files, |path| recalculate(path, seed));
    let mut status = Status::Done;
    for (path, report) in files.iter().zip(&reports) {
        match report {
            Ok(report) => {
                if !common.json {
                    report.print(path, if all { usize::MAX } else { LISTED_CELLS });
                }
                if report.count(Finding::Differs) > 0 {
                    status = status.max(Status::FaultFound);
                }
            }
            Err(error) => {
                terminal::error(error);
                status = Status::Unusable;
            }
        }
    }
    if common.json {
        let files = files.iter().zip(&reports).map(|(path, report)| FileJson::new(path, report));
        terminal::print_json(Json { files: files.collect() });
    }
    Ok(status)
}

fn recalculate(path: &Path, seed: u64) -> Result<Report> {
    let bytes = files::read(path)?;
    let attempt = || -> Result<Report> {
        let workbook = Workbook::read(&Package::open(&bytes)?)?;
        let cells = recalc::compare(&workbook, seed)?;
        Ok(Report { sheets: workbook.sheets.into_iter().map(|sheet| sheet.name).collect(), cells })
    };
    attempt().map_err(|error| error.in_file(path))
}

impl Report {
    fn count(&self, finding: Finding) -> usize {
        self.cells.iter().filter(|cell| cell.finding == finding).count()
    }

    fn print(&self, path: &Path, most: usize) {
        let mut summary = format!(
            "{}: {} of {} formula cells match",
            path.display(),
            self.count(Finding::Same),
            self.cells.len()
        );
        for (finding, words) in [
            (Finding::Differs, "different"),
            (Finding::Unsupported, "unsupported"),
            (Finding::Volatile, "changing with the clock or chance"),
            (Finding::NotStored, "without a stored result"),
        ] {
            match self.count(finding) {
                0 => {}
                count => summary.push_str(&format!(", {count} {words}")),
            }
        }
        terminal::print(summary);

        let with = |finding| self.cells.iter().filter(move |cell| cell.finding == finding);
        let mut listed = with(Finding::Differs).chain(with(Finding::Unsupported));
        for Comparison { place, stored, computed, .. } in listed.by_ref().take(most) {
            let fault = match (stored, computed) {
                (Some(stored), Ok(computed)) => {
                    format!("stored {}, computed {}", spelled(stored), spelled(computed))
                }
                (_, other) => other.as_ref().map_or_else(ToString::to_string, spelled),
            };
            let sheet = quoted_sheet(&self.sheets[place.sheet]);
            terminal::print(format!("  {sheet}!{}: {fault}", place.cell));
        }
        match listed.count() {
            0 => {}
            more => terminal::print(format!("  and {more} more (--all lists them)")),
        }
    }
}

fn spelled(value: &Value) -> String {
    match value {
        Value::Empty => "nothing".to_owned(),
        Value::Text(text) => format!("{text:?}"),
        _ => value.to_text(Locale::English).map_or_else(|error| error.to_string(), String::from),
    }
}

#[derive(serde::Serialize)]
struct Json<'a> {
    files: Vec<FileJson<'a>>,
}

#[derive(serde::Serialize)]
struct FileJson<'a> {
    path: std::borrow::Cow<'a, str>,
    error: Option<String>,
    cells: Vec<CellJson<'a>>,
}

impl<'a> FileJson<'a> {
    fn new(path: &'a Path, report: &'a Result<Report>) -> Self {
        let cells = report.iter().flat_map(|Report { sheets, cells }| {
            cells.iter().map(|cell| CellJson(&sheets[cell.place.sheet], cell))
        });
        let error = report.as_ref().err().map(ToString::to_string);
        Self { path: path.to_string_lossy(), error, cells: cells.collect() }
    }
}

/// A cell with its sheet's name. There may be a million, so they are written without a tree.
struct CellJson<'a>(&'a str, &'a Comparison);

impl Serialize for CellJson<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> std::result::Result<S::Ok, S::Error> {
        let Self(sheet, Comparison { place, stored, computed, finding }) = self;
        let mut entry = out.serialize_map(None)?;
        entry.serialize_entry("sheet", sheet)?;
        entry.serialize_entry("cell", &format_args!("{}", place.cell))?;
        entry.serialize_entry("stored", &stored.as_ref().map(ValueJson))?;
        entry.serialize_entry("computed", &computed.as_ref().ok().map(ValueJson))?;
        if let Err(cause) = computed {
            entry.serialize_entry("unsupported", &format_args!("{cause}"))?;
        }
        match finding {
            Finding::Differs => entry.serialize_entry("differs", &true)?,
            Finding::Volatile => entry.serialize_entry("volatile", &true)?,
            _ => {}
        }
        entry.end()
    }
}

struct ValueJson<'a>(&'a Value);

impl Serialize for ValueJson<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> std::result::Result<S::Ok, S::Error> {
        match self.0 {
            Value::Empty => out.serialize_str(""),
            Value::Number(whole) if whole.fract() == 0.0 && whole.abs() < 1e15 => {
                out.serialize_i64(*whole as i64)
            }
            Value::Number(number) => out.serialize_f64(*number),
            Value::Text(text) => out.serialize_str(text),
            Value::Bool(truth) => out.serialize_bool(*truth),
            Value::Error(error) => out.serialize_str(error.spelling()),
        }
    }
}
