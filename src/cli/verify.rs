//! `ludoffice verify`

use std::path::{Path, PathBuf};

use super::{Common, Status, terminal};
use crate::base::error::Result;
use crate::base::files;
use crate::base::i18n::Lang;
use crate::base::workers;
use crate::grading::{Marks, Scheme};
use crate::ooxml::Package;
use crate::tasks;

/// Prove that generated files are sound, hold no macros and play by the rules
#[derive(clap::Args)]
#[command(after_help = "Example:\n  ludoffice verify output/sudoku.xlsx")]
pub struct Arguments {
    /// Files written by `make` or `pack`
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

pub fn run(Arguments { files }: Arguments, common: &Common) -> Result<Status> {
    let verified = workers::map(&files, |path| verify(path));
    let mut status = Status::Done;
    let mut entries = Vec::new();
    for (path, verified) in files.iter().zip(verified) {
        let (game, marks) =
            verified.unwrap_or_else(|error| (String::new(), Scheme::default().unreadable(error)));
        if let Some(error) = &marks.error {
            terminal::error(error);
            status = Status::Unusable;
        } else if !common.json {
            print(path, &marks);
        }
        status = status.max(if marks.all_pass() { Status::Done } else { Status::FaultFound });
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        entries.push(marks.to_json(&path.to_string_lossy(), &name, &game, common.lang()));
    }
    if common.json {
        terminal::print_json(serde_json::json!({ "submissions": entries }));
    }
    Ok(status)
}

fn verify(path: &Path) -> Result<(String, Marks)> {
    let bytes = files::read(path)?;
    Package::open(&bytes)
        .and_then(|package| tasks::verify(&package))
        .map_err(|error| error.in_file(path))
}

fn print(path: &Path, marks: &Marks) {
    let passed = marks.criteria.iter().filter(|mark| mark.outcome.is_ok()).count();
    terminal::print(format!(
        "{}: {}, {passed} of {} checks pass, {}/{} points",
        path.display(),
        if marks.all_pass() { "ok" } else { "FAULTY" },
        marks.criteria.len(),
        marks.points(),
        marks.max_points(),
    ));
    for mark in &marks.criteria {
        if let Err(fault) = &mark.outcome {
            terminal::print(format!("  {}: {}", mark.id, fault.reason.text(Lang::En)));
            fault.steps.iter().for_each(|step| terminal::print(format!("    {step}")));
        }
    }
}
