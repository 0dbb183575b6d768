//! Making a task of one's own file, with or without scenarios, and recording those.

use serde_json::json;

use super::{Page, tasks};
use crate::app::learn::{Request, Start};
use crate::base::error::{Error, Result};
use crate::input::InputFile;
use crate::ooxml::Package;
use crate::web::jobs::Done;
use crate::web::reply::{Reply, encoded};
use crate::web::routes::Action;

pub fn learn(page: &Page<'_>) -> Result<Action> {
    let form = page.request;
    let start = match (form.file("starter"), form.filled("blank")) {
        (Some(_), Some(_)) => {
            return Err(Error::new(msg!("window-starter-and-blank"))
                .hint(msg!("window-starter-and-blank-hint")));
        }
        (Some(starter), None) => Start::File(starter),
        (None, Some(_)) => Start::Blank,
        (None, None) => Start::Stripped,
    };
    let request = Request::new(form.required_file("solution")?, start, page.lang);
    make(page, Request { scenarios: form.file("scenarios"), ..request })
}

pub fn start_recording(page: &Page<'_>) -> Result<Action> {
    let form = page.request;
    let name =
        page.home.add_draft(&form.required_file("solution")?, form.file("starter").as_ref())?;
    Ok(Action::Done(Done::at(format!("new/record/{name}?title={}", encoded(form.text("title"))))))
}

pub fn recorder(page: &Page<'_>, draft: &str) -> Result<Reply> {
    let solution = page.home.draft(draft, page.lang)?.solution;
    let kind = Package::open(&solution.bytes)?.kind()?.extension();
    page.render(
        "record",
        json!({"draft": draft, "kind": kind, "title": page.request.text("title")}),
    )
}

pub fn learn_recorded(page: &Page<'_>, draft: &str) -> Result<Action> {
    let text = page.request.raw("scenarios").unwrap_or_default();
    let scenarios = Some(InputFile::new(page.text(&msg!("window-scenarios")), text));
    make(page, Request { scenarios, ..page.home.draft(draft, page.lang)? })
}

fn make(page: &Page<'_>, request: Request<InputFile>) -> Result<Action> {
    let (home, title) = (page.home.clone(), page.request.filled("title").map(String::from));
    Action::job(move |observer| {
        let (task, warnings) = home.add_learnt(Request { title, ..request }, observer)?;
        Ok(Done::at(tasks::link(&task, "")).saying(msg!("window-task-made")).warning_of(warnings))
    })
}
