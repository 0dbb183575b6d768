//! `ludoffice pack`

use std::path::{Path, PathBuf};

use super::options::TaskOptions;
use super::{Common, Status, terminal};
use crate::app::pack::{self, Packed, Request};
use crate::app::rounds::TaskSource;
use crate::base::error::Result;
use crate::grading::Round;

const EXAMPLES: &str = "\
Examples:
  ludoffice pack sudoku --roster class.xlsx -o lesson
  ludoffice pack sudoku fifteen minesweeper --title \"School round\" --zip -o round
  ludoffice pack lesson/jury/task.toml --roster class.xlsx -o lesson";

/// Write a statement, starters, solutions and criteria; with a roster, a variant for every pupil
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// Games' names or task files; several make one round
    #[arg(required = true, value_name = "TASK")]
    tasks: Vec<String>,
    /// The folder that gets participants/ and jury/
    #[arg(short, long, value_name = "DIR", default_value = "output/pack")]
    output: PathBuf,
    /// The list of the class: each pupil gets a folder with their own variant
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    /// The name of the event, for the title page
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// The date of the round, for the title page
    #[arg(long, value_name = "TEXT")]
    date: Option<String>,
    /// The time allowed, for the title page
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    minutes: Option<u32>,
    /// Hand out the finished games to play, instead of starters
    #[arg(long)]
    play: bool,
    /// Also write the archives to upload
    #[arg(long)]
    zip: bool,
    /// Write and check the solution of every variant, not only of the first 40
    #[arg(long)]
    check_all: bool,
    #[command(flatten)]
    options: TaskOptions,
}

pub fn run(arguments: Arguments, common: &Common) -> Result<Status> {
    let request = Request {
        tasks: arguments.tasks.iter().map(|task| TaskSource::named(task)).collect::<Result<_>>()?,
        options: arguments.options.0,
        options_by_game: Default::default(),
        output: arguments.output,
        roster: arguments.roster,
        title: arguments.title,
        date: arguments.date,
        minutes: arguments.minutes,
        is_play: arguments.play,
        with_archives: arguments.zip,
        proves_all: arguments.check_all,
        seed: common.seed(),
        lang: common.lang,
        encoding: common.encoding,
        force: common.force,
    };
    let Packed { round, files, warnings } = pack::run(&request, &terminal::Progress::new())?;
    if common.json {
        print_json(&round, &files);
    } else {
        print(&round, &request.output, files.len());
    }
    warnings.iter().for_each(terminal::warning);
    Ok(Status::Done)
}

fn print(round: &Round, folder: &Path, files: usize) {
    let names: Vec<_> = round.tasks.iter().map(|task| task.name.as_str()).collect();
    let pupils = match round.variants.len() {
        0 => String::new(),
        1 => " for 1 pupil".to_owned(),
        count => format!(" for {count} pupils"),
    };
    terminal::print(format!(
        "wrote {}: {}{pupils}, {files} files",
        folder.display(),
        names.join(", ")
    ));
    terminal::print("hand out participants/ and keep jury/; when the work is in, run:");
    let task_file = pack::task_file(folder);
    terminal::print(format!("  ludoffice check \"{}\" FOLDER-OF-WORKS", task_file.display()));
}

fn print_json(round: &Round, paths: &[PathBuf]) {
    let variants = round.variants.iter().map(|variant| {
        serde_json::json!({"id": variant.id, "student": variant.pupil, "folder": variant.folder})
    });
    terminal::print_json(serde_json::json!({
        "seed": round.seed.map(|seed| seed.0),
        "tasks": round.tasks.iter().map(|task| &task.name).collect::<Vec<_>>(),
        "variants": variants.collect::<Vec<_>>(),
        "files": paths.iter().map(|path| path.to_string_lossy()).collect::<Vec<_>>(),
    }));
}
