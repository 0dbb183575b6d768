//! `ludoffice check`

use std::path::{Path, PathBuf};

use indicatif::ProgressBar;

use super::pack::{LOADER_OF, task_file};
use super::{Common, Status, terminal};
use crate::base::chance::Seed;
use crate::base::error::Result;
use crate::base::i18n::Lang;
use crate::classroom::check::{Check, Destination, Exports, Observer};
use crate::classroom::results::{Award, Entry, Results, criterion_ids, max_points};
use crate::grading::{Points, Round};
use crate::tasks::{self, Given, Purpose, TaskOptions};

const EXAMPLES: &str = "\
Examples:
  ludoffice check sudoku moodle-download.zip --roster class.xlsx -o results
  ludoffice check minesweeper works --board board.txt
  ludoffice check lesson/jury/task.toml works -o results --csv";

const DEFAULT_FOLDER: &str = "output/check";
const MOST_ROWS: usize = 50;
const MOST_NAME_CHARS: usize = 32;
const MOST_REMARK_CHARS: usize = 100;

/// Mark pupils' files by playing them; write a protocol, a report and feedback
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// A game's name, or the path of a task.toml
    task: String,
    /// Files, folders and .zip archives
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// The folder for the results; a protocol there keeps its corrections
    /// [default: output/check, or none with --json]
    #[arg(short, long, value_name = "DIR")]
    output: Option<PathBuf>,
    /// The list of the class, by which files are matched to pupils
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    #[command(flatten)]
    exports: Exports,
    #[command(flatten)]
    options: TaskOptions,
}

pub fn run(arguments: Arguments, common: &Common) -> Result<Status> {
    let Arguments { task, paths, output, roster, exports, options } = arguments;
    let round = round(&task, options, common)?;
    let folder =
        output.or_else(|| (!common.json || exports.is_any_wanted()).then(|| DEFAULT_FOLDER.into()));
    let check = Check {
        round: &round,
        paths: &paths,
        roster: roster.as_deref(),
        lang: common.lang.unwrap_or(round.lang),
        destination: folder.as_deref().map(|folder| Destination {
            folder,
            exports: &exports,
            force: common.force,
        }),
    };
    let results = check.run(&terminal::progress("collecting", 0))?;
    match folder.as_deref().filter(|_| !common.json) {
        Some(folder) => print(&results, folder),
        None => terminal::print_json(&results),
    }
    results
        .warnings
        .iter()
        .map(|warning| printable(warning, usize::MAX))
        .for_each(terminal::warning);
    Ok(Status::Done)
}

fn round(task: &str, options: TaskOptions, common: &Common) -> Result<Round> {
    if let Some(path) = task_file(task) {
        if options.board.is_some()
            || !options.questions.is_empty()
            || options.puzzle.is_some()
            || options.teams.is_some()
        {
            terminal::warning("the task file holds its own data, so the data options are ignored");
        }
        return Round::read(&path, LOADER_OF);
    }
    // Marking must not differ from run to run, so no fresh seed is drawn.
    let seed = Seed(common.seed.unwrap_or_default());
    let given = Given { purpose: Purpose::Check, seed, lang: common.lang(), options };
    Ok(Round::of([(tasks::game(task)?.set)(&given)?], common.lang()))
}

impl Observer for ProgressBar {
    fn begin(&self, stage: &'static str, steps: usize) {
        self.set_message(stage);
        self.set_length(steps as u64);
        self.set_position(0);
    }

    fn step(&self) {
        self.inc(1);
    }
}

fn print(results: &Results, folder: &Path) {
    let Results { round, entries, .. } = results;
    let shown = &entries[..entries.len().min(MOST_ROWS)];
    let names: Vec<_> =
        shown.iter().map(|entry| printable(&entry.label, MOST_NAME_CHARS)).collect();
    let width = names.iter().map(|name| name.chars().count()).max().unwrap_or(0).max(5);
    let line = |name: &str, [points, rank, mark]: [&str; 3], remark: &str| {
        let figures = if round.is_play {
            String::new()
        } else {
            format!("{points:>9}  {rank:>4}  {mark:>4}  ")
        };
        terminal::print(format!("{name:width$}  {figures}{remark}").trim_end());
    };
    line("pupil", ["points", "rank", "mark"], "");
    for (name, entry) in names.iter().zip(shown) {
        let standing = entry.standing;
        let or_dash = |text: Option<String>| text.unwrap_or_else(|| "-".to_owned());
        let points = or_dash(
            standing.mark.map(|_| format!("{}/{}", standing.points, max_points(&round.tasks))),
        );
        let rank = or_dash(standing.rank.map(|rank| rank.to_string()));
        let mark = or_dash(
            standing
                .mark
                .map(|mark| format!("{mark}{}", if standing.is_provisional { "?" } else { "" })),
        );
        line(name, [&points, &rank, &mark], &printable(&remark(entry, round), MOST_REMARK_CHARS));
    }
    if entries.len() > shown.len() {
        terminal::print(format!("... and {} more", entries.len() - shown.len()));
    }
    let count = |test: fn(&Entry) -> bool| entries.iter().filter(|entry| test(entry)).count();
    let counts = [
        (count(|entry| !entry.has_no_work()), "handed in"),
        (count(|entry| entry.standing.is_provisional), "for review"),
        (count(Entry::has_no_work), "with no work"),
        (count(|entry| !entry.is_listed), "not in the roster"),
        (results.skipped.len(), "other file(s) not marked"),
    ];
    let counts: Vec<_> = counts
        .iter()
        .filter(|(count, _)| *count > 0)
        .map(|(count, what)| format!("{count} {what}"))
        .collect();
    terminal::print(format!("\n{}", counts.join(", ")));
    terminal::print(format!(
        "wrote {}: open report.html, and correct marks in protocol.xlsx",
        folder.display()
    ));
}

/// The most pressing things first, since the line is cut short.
fn remark(entry: &Entry, round: &Round) -> String {
    let files = || entry.scores.iter().filter_map(|score| score.file.as_ref());
    let mut remarks: Vec<_> =
        files().filter_map(|file| file.error.as_ref()).map(|error| error.text(Lang::En)).collect();
    remarks.extend(
        files()
            .filter_map(|file| file.progress.as_ref())
            .map(|progress| progress.summary.text(Lang::En)),
    );
    if entry.has_no_work() {
        remarks.push("no work".to_owned());
    } else if remarks.is_empty() && entry.standing.pending_points > Points::ZERO {
        remarks.push(format!("{} points for review", entry.standing.pending_points));
    }
    remarks.extend(
        entry.all_notes(round, Lang::En).iter().map(|note| note.trim_end_matches('.').to_owned()),
    );
    if let ([score], [task]) = (entry.scores.as_slice(), round.tasks.as_slice()) {
        let awards = criterion_ids(task).zip(score.awards(task));
        let failed: Vec<_> = awards
            .filter(|(_, award)| *award == Award::Given(Points::ZERO))
            .map(|(id, _)| id)
            .collect();
        remarks.extend((!failed.is_empty()).then(|| format!("0 for {}", failed.join(", "))));
    }
    remarks.join("; ")
}

/// A file's name may hold the control characters that drive a terminal.
fn printable(text: &str, most_chars: usize) -> String {
    let text = text.replace(char::is_control, " ");
    match text.char_indices().nth(most_chars) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text,
    }
}
