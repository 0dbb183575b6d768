//! Adding works, and saying whose they are.

use std::path::Path;

use serde_json::json;

use super::{Page, tasks};
use crate::app::home::Assignment;
use crate::base::error::Result;
use crate::classroom::results::MarkedFile;
use crate::web::jobs::Done;
use crate::web::reply::Reply;
use crate::web::routes::Action;

pub fn all(page: &Page<'_>, task: &Assignment) -> Result<Reply> {
    let results = task.results()?.unwrap_or_default();
    let listed = || results.entries.iter().filter(|entry| entry.is_listed);
    let unmatched = results.entries.iter().filter(|entry| !entry.is_listed).map(|entry| {
        let files = entry.scores.iter().filter_map(|score| score.file.as_ref());
        json!({"id": entry.id, "files": files.map(|file| short_path(task, &file.path)).collect::<Vec<_>>()})
    });
    let skipped = results
        .skipped
        .iter()
        .map(|(path, why)| json!({"name": short_path(task, path), "why": page.sentence(why)}));
    tasks::render(
        page,
        task,
        Some(&results),
        "works",
        json!({
            "classes": tasks::class_names(page),
            "files": task.works(),
            "unmatched": unmatched.collect::<Vec<_>>(),
            "owners": listed().map(|entry| &entry.label).collect::<Vec<_>>(),
            "missing": listed().filter(|entry| entry.has_no_work()).map(|entry| &entry.label).collect::<Vec<_>>(),
            "skipped": skipped.collect::<Vec<_>>(),
        }),
    )
}

/// The path as the teacher dropped it.
fn short_path(task: &Assignment, path: &str) -> String {
    Path::new(path)
        .strip_prefix(task.works_folder())
        .map_or(path.to_owned(), |inside| inside.display().to_string())
}

pub fn file_name(file: &MarkedFile) -> &str {
    file.path.rsplit(['/', '\\']).next().unwrap_or_default()
}

pub fn add(page: &Page<'_>, task: Assignment) -> Result<Action> {
    page.request.required_file("works")?;
    let (works, class) =
        (page.request.files("works"), page.request.filled("class").map(String::from));
    Action::job(move |observer| {
        task.set_class(class)?;
        let warnings = task.add_works(&works, observer)?;
        Ok(marked(&task)?.warning_of(warnings))
    })
}

pub fn mark(_: &Page<'_>, task: Assignment) -> Result<Action> {
    Action::job(move |observer| {
        let warnings = task.mark(observer)?;
        Ok(marked(&task)?.warning_of(warnings))
    })
}

pub fn assign(page: &Page<'_>, task: Assignment) -> Result<Action> {
    let [row, owner] = ["row", "owner"].map(|name| page.request.text(name).to_owned());
    Action::job(move |observer| {
        let warnings = task.assign(&row, &owner, observer)?;
        Ok(marked(&task)?.saying(msg!("window-assigned", name = owner)).warning_of(warnings))
    })
}

/// Files with no owner come first, and then the results.
fn marked(task: &Assignment) -> Result<Done> {
    let entries = task.results()?.unwrap_or_default().entries;
    let tab = if entries.iter().all(|entry| entry.is_listed) { "/results" } else { "/works" };
    let count = entries.iter().filter(|entry| !entry.has_no_work()).count();
    Ok(Done::at(tasks::link(task, tab)).saying(msg!("window-marked", count = count)))
}
