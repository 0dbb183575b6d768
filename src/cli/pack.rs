//! `ludoffice pack`

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

use super::{Common, Status, terminal};
use crate::base::chance::Seed;
use crate::base::error::Result;
use crate::classroom::pack::{JURY, Pack, draw_variants};
use crate::classroom::roster::Roster;
use crate::grading::{LoaderOf, Round, RoundTask, TASK_FILE};
use crate::tasks::{self, Given, Purpose, TaskOptions};

const EXAMPLES: &str = "\
Examples:
  ludoffice pack sudoku --roster class.xlsx -o lesson
  ludoffice pack sudoku fifteen minesweeper --title \"School round\" --zip -o round
  ludoffice pack lesson/jury/task.toml --roster class.xlsx -o lesson";

pub const LOADER_OF: LoaderOf = |name| Ok(tasks::game(name)?.load);

/// With no terminal to draw a bar on, progress is a line for so many pupils.
const PUPILS_IN_A_LINE: usize = 25;

/// Solutions are large and slow to play, so those of more than one class are made on request.
const PROVED_BY_DEFAULT: usize = 40;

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
    let roster = arguments.roster.as_deref().map(Roster::read).transpose()?;
    let (mut round, seed) = round(&arguments, common)?;
    round.title = arguments.title.filter(|title| !title.trim().is_empty()).or(round.title);
    round.is_play |= arguments.play;
    match &roster {
        Some(roster) => draw_variants(&mut round, roster, seed)?,
        None => round.seed = round.seed.or(Some(seed)),
    }
    let mut pack = build(&round, arguments.check_all)?;
    if arguments.zip {
        pack.add_archives(&round)?;
    }
    let paths: Vec<_> = pack.paths().map(|path| arguments.output.join(path)).collect();
    pack.write(&arguments.output, common.force)?;
    if common.json {
        print_json(&round, &paths);
    } else {
        print(&round, &arguments.output, paths.len());
    }
    Ok(Status::Done)
}

/// The first task file gives the round its title, language, scale and seed. Its variants carry
/// over only when it is the whole round.
fn round(arguments: &Arguments, common: &Common) -> Result<(Round, Seed)> {
    let read =
        |task: &String| task_file(task).map(|path| Round::read(&path, LOADER_OF)).transpose();
    let read = arguments.tasks.iter().map(read).collect::<Result<Vec<_>>>()?;
    let first = read.iter().flatten().next().cloned();
    let mut round = first.unwrap_or_else(|| Round::of([], common.lang()));
    round.lang = common.lang.unwrap_or(round.lang);
    round.tasks.clear();
    round.variants.retain(|_| read.len() == 1);
    let seed = seed(&round, arguments, common);
    for (name, read) in arguments.tasks.iter().zip(read) {
        if let Some(read) = read {
            read.tasks.into_iter().for_each(|task| round.add(task));
            continue;
        }
        let repeats = round.tasks.iter().filter(|task| task.task.game() == name).count();
        let given = Given {
            purpose: Purpose::Pack,
            seed: if repeats == 0 { seed } else { seed.derive(repeats) },
            lang: round.lang,
            options: arguments.options.clone(),
        };
        round.add(RoundTask::new((tasks::game(name)?.set)(&given)?));
    }
    Ok((round, seed))
}

/// `None` for what can only be meant as a game's name.
pub fn task_file(task: &str) -> Option<PathBuf> {
    let path = Path::new(task);
    if tasks::game(task).is_ok() {
        return None;
    }
    let in_pack = [path.join(JURY).join(TASK_FILE), path.join(TASK_FILE)];
    (in_pack.into_iter().find(|path| path.is_file()))
        .or_else(|| (path.exists() || path.extension().is_some()).then(|| path.to_owned()))
}

/// A fresh seed would replace variants that pupils may already hold, so a stored one comes first.
fn seed(round: &Round, arguments: &Arguments, common: &Common) -> Seed {
    let of_earlier_pack = || {
        let earlier = Round::read(&arguments.output.join(JURY).join(TASK_FILE), LOADER_OF).ok()?;
        earlier.seed.filter(|_| arguments.roster.is_some() && !earlier.variants.is_empty())
    };
    match common.seed.is_none().then(|| round.seed.or_else(of_earlier_pack)).flatten() {
        Some(seed) => {
            terminal::note(format!("seed {seed}, as in {TASK_FILE} (another --seed draws anew)"));
            seed
        }
        None => common.seed(),
    }
}

fn build(round: &Round, checks_all: bool) -> Result<Pack> {
    let total = round.variants.len();
    let proved = if checks_all { total } else { PROVED_BY_DEFAULT };
    if proved < total {
        terminal::note(format!("checking {proved} of {total} variants (--check-all checks each)"));
    }
    let (bar, done) = (terminal::progress("packing", total), AtomicUsize::new(0));
    Pack::build(round, LOADER_OF, proved, || {
        bar.inc(1);
        let done = done.fetch_add(1, Ordering::Relaxed) + 1;
        if bar.is_hidden() && done.is_multiple_of(PUPILS_IN_A_LINE) {
            terminal::note(format!("packing {done}/{total}"));
        }
    })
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
    let task_file = folder.join(JURY).join(TASK_FILE);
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
