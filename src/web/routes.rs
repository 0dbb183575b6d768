//! Which request leads where.

use std::time::Duration;

use serde_json::json;

use super::jobs::{Done, Work};
use super::pages::{
    self, Page, classes, decide, games, learning, results, start, tasks, viewer, works,
};
use super::reply::{Reply, explained};
use super::request::Request;
use super::{Window, locked};
use crate::base::error::{Error, Result};
use crate::base::i18n::Lang;
use crate::base::templates;

/// Long enough for the last answer to reach the browser.
const FAREWELL: Duration = Duration::from_millis(300);

/// What a form has set going.
pub enum Action {
    Done(Done),
    Job(Work),
}

impl Action {
    pub fn job(
        work: impl FnOnce(&dyn crate::app::Observer) -> Result<Done> + Send + 'static,
    ) -> Result<Self> {
        Ok(Self::Job(Box::new(work)))
    }
}

impl Window {
    pub(super) fn answer(&self, request: &Request) -> Reply {
        let page = Page { window: self, home: &self.home, request, lang: self.lang() };
        let path: Vec<_> = request.path.iter().map(String::as_str).collect();
        if request.is_post {
            self.post(&page, &path).unwrap_or_else(|error| Reply::failure(&error, page.lang))
        } else {
            self.get(&page, &path).unwrap_or_else(|error| page.error(&error))
        }
    }

    /// Nothing here changes anything.
    fn get(&self, page: &Page<'_>, path: &[&str]) -> Result<Reply> {
        match *path {
            [] => start::first_page(page),
            ["assets", folder @ ("pictures" | "scripts" | "styles"), name] => {
                let text = templates::text(&format!("window/{folder}/{name}"));
                Ok(Reply::ours(name, text.ok_or_else(no_page)?))
            }
            ["files", ref names @ ..] => start::file(page, names),
            ["deleted"] => start::deleted(page),
            ["jobs", number] => self.job_state(number, page.lang),
            ["games"] => games::gallery(page),
            ["games", name] => games::form(page, name),
            ["classes"] => classes::all(page),
            ["classes", name] => classes::list(page, name),
            ["classes", name, "gradebook"] => classes::gradebook(page, name),
            ["classes", name, "gradebook.xlsx"] => classes::gradebook_file(page, name),
            ["tasks"] => tasks::all(page),
            ["new", "own"] => page.render("new-own", json!({})),
            ["new", "record", draft] => learning::recorder(page, draft),
            ["new", "games"] => tasks::games_form(page),
            ["tasks", name, ref tab @ ..] => {
                let task = &self.home.assignment(name)?;
                match *tab {
                    [] | ["criteria"] => tasks::criteria(page, task),
                    ["handout"] => tasks::handout(page, task),
                    ["works"] => works::all(page, task),
                    ["decide"] => decide::desk(page, task),
                    ["results"] => results::table(page, task),
                    ["pupil"] => results::pupil(page, task),
                    _ => Err(no_page()),
                }
            }
            ["sources"] => viewer::download(page),
            ["pictures"] => viewer::picture(page),
            _ => Err(no_page()),
        }
    }

    fn post(&self, page: &Page<'_>, path: &[&str]) -> Result<Reply> {
        match *path {
            ["drawing"] => viewer::drawing(page),
            ["words"] => Ok(viewer::words(page)),
            ["jobs", number, "cancel"] => {
                number
                    .parse()
                    .ok()
                    .and_then(|number| self.jobs.get(number))
                    .ok_or_else(no_page)?
                    .cancel();
                Ok(Reply::json(&json!({})))
            }
            ["quit"] => {
                // The lock is never given back, so no form starts anything more.
                std::mem::forget(locked(&self.answered));
                self.jobs.stop_all();
                std::thread::spawn(|| {
                    std::thread::sleep(FAREWELL);
                    std::process::exit(0)
                });
                Ok(Reply::json(&json!({"has_quit": true})))
            }
            _ => self.once(page, path),
        }
    }

    /// Forms are done one at a time, and one that comes twice gets its first answer again.
    fn once(&self, page: &Page<'_>, path: &[&str]) -> Result<Reply> {
        let (mut answered, ticket) = (locked(&self.answered), page.request.filled("ticket"));
        if let Some(reply) = ticket.and_then(|ticket| answered.get(ticket)) {
            return Ok(reply.clone());
        }
        let reply = match self.act(page, path)? {
            Action::Job(work) => Reply::json(&json!({"job": self.jobs.start(work)})),
            Action::Done(done) => self.job_state(&self.jobs.record(done).to_string(), page.lang)?,
        };
        answered.extend(ticket.map(|ticket| (ticket.to_owned(), reply.clone())));
        Ok(reply)
    }

    fn act(&self, page: &Page<'_>, path: &[&str]) -> Result<Action> {
        match *path {
            ["language"] => start::switch_language(page),
            ["sample"] => start::sample(page),
            ["delete", ref names @ ..] if names.len() == 2 => start::delete(page, names),
            ["deleted", id] => start::restore(page, id),
            ["games", name] => games::make(page, name),
            ["classes"] => classes::add(page),
            ["classes", name] => classes::save(page, name),
            ["new", "own"] => learning::learn(page),
            ["new", "record"] => learning::start_recording(page),
            ["new", "record", draft] => learning::learn_recorded(page, draft),
            ["new", "games"] => tasks::pack_games(page),
            ["tasks", name, action] => {
                let task = self.home.assignment(name)?;
                match action {
                    "criteria" => tasks::save_criteria(page, task),
                    "handout" => tasks::make_variants(page, task),
                    "works" => works::add(page, task),
                    "mark" => works::mark(page, task),
                    "owner" => works::assign(page, task),
                    "decide" => decide::record(page, &task),
                    "pupil" => results::comment(page, &task),
                    "remove" => results::remove(page, &task),
                    "names" => results::join_names(task),
                    "protocol" => tasks::save_protocol(page, task),
                    "moodle" => results::for_moodle(page, task),
                    _ => Err(no_page()),
                }
            }
            _ => Err(no_page()),
        }
    }

    fn job_state(&self, number: &str, lang: Lang) -> Result<Reply> {
        let job =
            number.parse().ok().and_then(|number| self.jobs.get(number)).ok_or_else(no_page)?;
        let progress = *locked(&job.progress);
        let state = match &*locked(&job.outcome) {
            Some(Ok(Done { page, .. })) => {
                let joint = if page.contains('?') { '&' } else { '?' };
                json!({"page": format!("{}{page}{joint}after={number}", self.address.root())})
            }
            Some(Err(error)) => json!({"error": explained(error, lang)}),
            None => {
                let stage =
                    progress.stage.map_or_else(|| msg!("window-working"), |stage| stage.name());
                json!({"stage": pages::sentence(&stage, lang), "done": progress.done, "total": progress.total})
            }
        };
        Ok(Reply::json(&state))
    }
}

pub fn no_page() -> Error {
    Error::new(msg!("window-no-page")).hint(msg!("window-no-page-hint"))
}
