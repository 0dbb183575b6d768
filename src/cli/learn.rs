//! `ludoffice learn`

use std::path::PathBuf;

use super::{Common, Status, terminal};
use crate::app::learn::{self, Learnt, Request, Start};
use crate::base::error::Result;
use crate::base::i18n::Lang;

const EXAMPLE: &str = "\
Examples:
  ludoffice learn solved.xlsx -o homework
  ludoffice learn solved.xlsx --starter start.xlsx -o homework
  ludoffice learn report.docx -o homework
  ludoffice learn game.xlsx --starter start.xlsx --scenarios scenarios.txt -o round
  ludoffice check homework/jury/task.toml works";

/// Turn a teacher's solved file into a task: a starter, criteria and a task file
#[derive(clap::Args)]
#[command(after_help = EXAMPLE)]
pub struct Arguments {
    /// The .xlsx, .docx or .pptx file with everything done
    #[arg(value_name = "SOLUTION")]
    solution: PathBuf,
    /// The file that pupils start from; all that the solution adds to it or changes is marked
    #[arg(long, value_name = "FILE")]
    starter: Option<PathBuf>,
    /// Pupils start from an empty file, so entering the data is marked too
    #[arg(long, conflicts_with = "starter")]
    blank: bool,
    /// Mark by playing: a page of scenarios, which become the only criteria
    #[arg(long, value_name = "FILE")]
    scenarios: Option<PathBuf>,
    /// The task's title [default: the solution's file name]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// The folder that gets participants/ and jury/
    #[arg(short, long, value_name = "DIR", default_value = "output/task")]
    output: PathBuf,
}

pub fn run(arguments: Arguments, common: &Common) -> Result<Status> {
    let Arguments { solution, starter, blank, scenarios, title, output } = arguments;
    let start = starter.map_or(if blank { Start::Blank } else { Start::Stripped }, Start::File);
    let (seed, lang, force) = (common.seed(), common.lang(), common.force);
    let request =
        Request { solution, start, scenarios, title, output: output.clone(), seed, lang, force };
    let Learnt { round, task_file, notes } =
        learn::run(request, common.encoding, &terminal::Progress::new())?;
    let notes: Vec<_> = notes.iter().map(|note| note.text(Lang::En)).collect();
    let criteria = round.tasks.iter().flat_map(|task| {
        task.scheme
            .criteria
            .iter()
            .map(|criterion| (criterion, task.scheme.is_manual(&criterion.id)))
    });
    if common.json {
        let manual = criteria.clone().filter(|(_, is_manual)| *is_manual);
        let manual: Vec<_> = manual.map(|(criterion, _)| criterion.title.text(lang)).collect();
        let criteria = criteria.map(|(criterion, is_manual)| {
            serde_json::json!({
                "id": criterion.id,
                "title": criterion.title.text(lang),
                "requirement": criterion.requirement.text(lang),
                "max_points": criterion.points,
                "manual": is_manual,
            })
        });
        terminal::print_json(serde_json::json!({
            "task": task_file.to_string_lossy(),
            "criteria": criteria.collect::<Vec<_>>(),
            "for_a_person": manual,
            "notes": notes,
        }));
        return Ok(Status::Done);
    }
    terminal::print(format!("wrote {}", output.display()));
    for (criterion, is_manual) in criteria {
        let (points, title) = (criterion.points.to_string(), criterion.title.text(lang));
        terminal::print(format!(
            "{points:>4}  {title}{}",
            if is_manual { " (for a person to mark)" } else { "" }
        ));
    }
    notes.iter().for_each(|note| terminal::print(format!("note: {note}")));
    terminal::print(
        "look through the task file and hand out participants/; when the work is in, run:",
    );
    terminal::print(format!("  ludoffice check \"{}\" FOLDER-OF-WORKS", task_file.display()));
    Ok(Status::Done)
}
