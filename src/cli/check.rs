//! `ludoffice check`

use std::path::{Path, PathBuf};

use super::options::TaskOptions;
use super::{Common, Status, terminal};
use crate::app::check::{self, Request, WantedExports};
use crate::app::rounds::TaskSource;
use crate::base::error::Result;
use crate::base::i18n::Lang;
use crate::classroom::results::{Award, Entry, Outline, Results};
use crate::grading::Points;

const EXAMPLES: &str = "\
Examples:
  ludoffice check sudoku moodle-download.zip --roster class.xlsx -o results
  ludoffice check minesweeper works --board board.txt
  ludoffice check lesson/jury/task.toml works -o results --csv
  ludoffice check round late-pupil.zip -o results --names";

const DEFAULT_FOLDER: &str = "output/check";
const MAX_ROWS: usize = 50;
const MAX_NAME_CHARS: usize = 32;
const MAX_REMARK_CHARS: usize = 100;

/// Mark pupils' files by playing them; write a protocol, a report and feedback
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// A game's name, or the path of a task.toml
    task: String,
    /// Files, folders and .zip archives
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// The folder for the results; earlier rows and corrections there are kept
    /// [default: output/check, or none with --json]
    #[arg(short, long, value_name = "DIR")]
    output: Option<PathBuf>,
    /// The list of the class, by which files are matched to pupils
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    /// Start over: the earlier results go to backups/ instead of being added to
    #[arg(long)]
    fresh: bool,
    /// Show the names, schools and teachers behind the participants' codes
    #[arg(long)]
    names: bool,
    #[command(flatten)]
    exports: Exports,
    #[command(flatten)]
    options: TaskOptions,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Exports")]
struct Exports {
    /// Also write protocol.csv, for Excel with Ukrainian settings
    #[arg(long)]
    csv: bool,
    /// Fill in the grading worksheet downloaded from Moodle, as moodle-grades.csv
    #[arg(long, value_name = "FILE")]
    moodle_worksheet: Option<PathBuf>,
    /// Also write moodle-feedback.zip, to upload as feedback files
    #[arg(long)]
    moodle_feedback: bool,
}

pub fn run(arguments: Arguments, common: &Common) -> Result<Status> {
    let Exports { csv, moodle_worksheet, moodle_feedback } = arguments.exports;
    let exports = WantedExports { csv, moodle_worksheet, moodle_feedback };
    let usual_folder = (!common.json || exports.is_any()).then(|| DEFAULT_FOLDER.into());
    let request = Request {
        task: TaskSource::named(&arguments.task)?,
        options: arguments.options.0,
        works: arguments.paths,
        roster: arguments.roster,
        output: arguments.output.or(usual_folder),
        is_fresh: arguments.fresh,
        joins_names: arguments.names,
        exports,
        seed: common.seed(),
        lang: common.lang,
        encoding: common.encoding,
        force: common.force,
    };
    let results = check::run(&request, &terminal::Progress::new())?;
    match request.output.as_deref().filter(|_| !common.json) {
        Some(folder) => print(&results, folder),
        None => terminal::print_json(results.json()),
    }
    results.warnings.iter().for_each(terminal::warning);
    Ok(Status::Done)
}

fn print(results: &Results, folder: &Path) {
    let Results { round, entries, .. } = results;
    let shown = &entries[..entries.len().min(MAX_ROWS)];
    let names: Vec<_> =
        shown.iter().map(|entry| printable(&entry.caption(), MAX_NAME_CHARS)).collect();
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
        let points =
            or_dash(standing.mark.map(|_| format!("{}/{}", standing.points, round.max_points())));
        let rank = or_dash(standing.rank.map(|rank| rank.to_string()));
        let mark = or_dash(
            standing
                .mark
                .map(|mark| format!("{mark}{}", if standing.is_provisional { "?" } else { "" })),
        );
        line(name, [&points, &rank, &mark], &printable(&remark(entry, round), MAX_REMARK_CHARS));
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
fn remark(entry: &Entry, round: &Outline) -> String {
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
        let awards = task.criterion_ids().zip(score.awards(task));
        let failed: Vec<_> = awards
            .filter(|(_, award)| *award == Award::Given(Points::ZERO))
            .map(|(id, _)| id)
            .collect();
        remarks.extend((!failed.is_empty()).then(|| format!("0 for {}", failed.join(", "))));
    }
    remarks.join("; ")
}

/// A file's name may hold the control characters that drive a terminal.
fn printable(text: &str, max_chars: usize) -> String {
    let text = text.replace(char::is_control, " ");
    match text.char_indices().nth(max_chars) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text,
    }
}
