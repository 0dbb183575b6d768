//! The first page, and what belongs to the whole window: its language, files and deletions.

use serde_json::json;

use super::{Page, moment, tasks};
use crate::app::home::{CLASSES, GAMES, TASKS};
use crate::base::error::Result;
use crate::base::i18n::{Lang, Message};
use crate::web::jobs::Done;
use crate::web::locked;
use crate::web::reply::{Reply, encoded};
use crate::web::routes::{Action, no_page};

const RECENT_TASKS: usize = 5;

pub fn first_page(page: &Page<'_>) -> Result<Reply> {
    page.render("start", json!({"tasks": tasks::listed(page, RECENT_TASKS)}))
}

/// With `?show`, a report opens in the browser. Anything else is saved.
pub fn file(page: &Page<'_>, names: &[&str]) -> Result<Reply> {
    let file = page.home.download(names)?;
    let is_shown = page.request.filled("show").is_some() && file.name.ends_with(".html");
    Ok(if is_shown {
        Reply::shown(&file.name, file.bytes)
    } else {
        Reply::download(&file.name, file.bytes)
    })
}

pub fn switch_language(page: &Page<'_>) -> Result<Action> {
    let lang = Lang::ALL.into_iter().find(|lang| lang.code() == page.request.text("lang"));
    let lang = lang.ok_or_else(no_page)?;
    *locked(&page.window.lang) = lang;
    page.window.instance.store_lang(lang)?;
    Ok(Action::Done(Done::at(page.request.text("page"))))
}

pub fn sample(page: &Page<'_>) -> Result<Action> {
    let (home, lang) = (page.home.clone(), page.lang);
    Action::job(move |observer| {
        let task = home.add_sample(lang, observer)?;
        Ok(Done::at(tasks::link(&task, "/results")).saying(msg!("window-sample-made")))
    })
}

pub fn delete(page: &Page<'_>, names: &[&str]) -> Result<Action> {
    if page.window.jobs.running().is_some() {
        return Err(tasks::busy());
    }
    let deleted = Some(page.home.delete(names)?);
    let done = Done::at(encoded(names[0])).saying(msg!("window-was-deleted", name = names[1]));
    Ok(Action::Done(Done { deleted, ..done }))
}

pub fn deleted(page: &Page<'_>) -> Result<Reply> {
    let items = page.home.deleted().into_iter().map(|item| {
        json!({"id": item.id, "what": page.text(&described(&item.origin)), "moment": moment(item.moment)})
    });
    page.render("deleted", json!({"items": items.collect::<Vec<_>>()}))
}

fn described(origin: &str) -> Message {
    match origin.split('/').collect::<Vec<_>>()[..] {
        [GAMES, name] => msg!("window-deleted-game", name = name),
        [CLASSES, file] => {
            msg!("window-deleted-class", name = file.rsplit_once('.').map_or(file, |it| it.0))
        }
        [TASKS, name] => msg!("window-deleted-task", name = name),
        [TASKS, name, "jury", ..] => msg!("window-deleted-criteria", name = name),
        [TASKS, name, ..] => msg!("window-deleted-results", name = name),
        _ => Message::verbatim(origin),
    }
}

pub fn restore(page: &Page<'_>, id: &str) -> Result<Action> {
    let (home, id) = (page.home.clone(), id.to_owned());
    Action::job(move |observer| {
        let origin = home.restore(&id, observer)?;
        let page = match origin.split('/').collect::<Vec<_>>()[..] {
            [TASKS, name, ..] => format!("tasks/{}", encoded(name)),
            _ => origin.split('/').take(1).map(encoded).collect(),
        };
        Ok(Done::at(page).saying(msg!("window-restored", name = described(&origin))))
    })
}
