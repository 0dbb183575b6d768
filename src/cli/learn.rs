//! `ludoffice learn`

use std::path::{Path, PathBuf};

use super::pack::LOADER_OF;
use super::{Common, Status, terminal};
use crate::base::chance::Seed;
use crate::base::error::Result;
use crate::base::files;
use crate::base::i18n::Lang;
use crate::classroom::pack::{JURY, Pack};
use crate::grading::{Round, RoundTask, TASK_FILE};
use crate::tasks::learned;

const EXAMPLE: &str = "\
Example:
  ludoffice learn prices.xlsx -o homework
  ludoffice check homework/jury/task.toml works";

/// Turn a teacher's solved workbook into a task: a starter, criteria and a task file
#[derive(clap::Args)]
#[command(after_help = EXAMPLE)]
pub struct Arguments {
    /// The workbook with every formula and rule in place
    #[arg(value_name = "SOLUTION.xlsx")]
    solution: PathBuf,
    /// The folder that gets participants/ and jury/
    #[arg(short, long, value_name = "DIR", default_value = "output/task")]
    output: PathBuf,
}

pub fn run(Arguments { solution, output }: Arguments, common: &Common) -> Result<Status> {
    let title = solution.file_stem().unwrap_or_default().to_string_lossy();
    let in_file = |error: crate::base::error::Error| error.in_file(&solution);
    // The same workbook gives the same task, unless another seed is asked for.
    let seed = Seed(common.seed.unwrap_or(1));
    let (task, notes) = learned::learn(files::read(&solution)?, &title, seed).map_err(in_file)?;
    let mut round = Round::of([], common.lang());
    round.add(RoundTask::new(task).named(&title));
    Pack::build(&round, LOADER_OF, 0, || {}).map_err(in_file)?.write(&output, common.force)?;

    let notes: Vec<_> = notes.iter().map(|note| note.text(Lang::En)).collect();
    let task_file = output.join(JURY).join(TASK_FILE);
    let criteria = round.tasks.iter().flat_map(|task| &task.scheme.criteria);
    if common.json {
        let criteria = criteria.map(|criterion| {
            serde_json::json!({"id": criterion.id, "title": criterion.title.text(common.lang()), "max_points": criterion.points})
        });
        let criteria: Vec<_> = criteria.collect();
        terminal::print_json(
            serde_json::json!({"task": task_file.to_string_lossy(), "criteria": criteria, "for_a_person": notes}),
        );
    } else {
        terminal::print(format!("wrote {}", output.display()));
        criteria.for_each(|criterion| {
            terminal::print(format!(
                "{:>4}  {}",
                criterion.points.to_string(),
                criterion.title.text(Lang::En)
            ))
        });
        print_next_steps(&task_file, &notes);
    }
    Ok(Status::Done)
}

fn print_next_steps(task_file: &Path, notes: &[String]) {
    notes.iter().for_each(|note| terminal::print(format!("for a person to mark: {note}")));
    terminal::print(
        "look through the task file and hand out participants/; when the work is in, run:",
    );
    terminal::print(format!("  ludoffice check \"{}\" FOLDER-OF-WORKS", task_file.display()));
}
