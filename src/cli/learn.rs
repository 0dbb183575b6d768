//! `ludoffice learn`

use std::path::{Path, PathBuf};

use super::{Common, Status, terminal};
use crate::app::learn::{self, Learnt, Request};
use crate::base::error::Result;
use crate::base::i18n::Lang;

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
    let request =
        Request { solution, output, seed: common.seed(), lang: common.lang(), force: common.force };
    let Learnt { round, task_file, for_a_person } =
        learn::run(&request, &terminal::Progress::new())?;
    let notes: Vec<_> = for_a_person.iter().map(|note| note.text(Lang::En)).collect();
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
        terminal::print(format!("wrote {}", request.output.display()));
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
