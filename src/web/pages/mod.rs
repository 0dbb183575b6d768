//! The pages and their forms. Their HTML, styles and scripts are in `templates/window/`.

pub mod classes;
pub mod decide;
pub mod games;
pub mod learning;
pub mod results;
pub mod start;
pub mod tasks;
pub mod viewer;
pub mod works;

use std::time::SystemTime;

use minijinja::value::{Kwargs, Serde};
use minijinja::{Environment, State};
use serde_json::{Value, json};

use super::reply::{Reply, encoded, explained};
use super::request::{MAX_UPLOAD_BYTES, MAX_UPLOAD_FILES, Request};
use super::{Window, locked};
use crate::app::home::Home;
use crate::base::error::{Error, Result};
use crate::base::i18n::{Lang, Message};
use crate::base::templates;
pub use crate::classroom::report::sentence;

/// The names that a template may give a message's arguments.
const ARGUMENTS: [&str; 3] = ["name", "count", "limit"];

pub struct Templates(Environment<'static>);

impl Templates {
    pub fn new() -> Self {
        let mut environment = Environment::new();
        // A misspelt name must be an error, not an empty place on the page.
        environment.set_undefined_behavior(minijinja::UndefinedBehavior::SemiStrict);
        environment.set_loader(|name| Ok(templates::text(&format!("window/pages/{name}"))));
        environment.add_function("t", translated);
        environment.add_filter("encoded", |text: &str| encoded(text));
        Self(environment)
    }
}

/// `t("save")` in a template is the message `window-save`.
fn translated(state: &State<'_, '_>, id: &str, arguments: Kwargs) -> String {
    let is_english = state.lookup("lang").is_some_and(|lang| lang.as_str() == Some("en"));
    let message = ARGUMENTS.into_iter().fold(msg!(format!("window-{id}")), |message, name| {
        match arguments.get::<minijinja::Value>(name) {
            Ok(value) => message.with(name, value.to_string()),
            Err(_) => message,
        }
    });
    message.text(if is_english { Lang::En } else { Lang::Uk })
}

/// One request, with all that is needed to answer it.
pub struct Page<'a> {
    pub(super) window: &'a Window,
    pub home: &'a Home,
    pub request: &'a Request,
    pub lang: Lang,
}

impl Page<'_> {
    pub fn render(&self, name: &str, own: Value) -> Result<Reply> {
        let mut context = self.frame(name);
        if let (Some(context), Value::Object(own)) = (context.as_object_mut(), own) {
            context.extend(own);
        }
        let template = self.window.templates.0.get_template(&format!("{name}.html"));
        let html =
            template.and_then(|template| template.render(minijinja::Value::from(Serde(&context))));
        let html =
            html.map_err(|error| Error::new(msg!("report-broken", detail = error.to_string())))?;
        Ok(Reply::ours("page.html", html))
    }

    pub fn error(&self, error: &Error) -> Reply {
        let page = self.render("error", json!({"error": explained(error, self.lang)}));
        Reply { status: 404, ..page.unwrap_or_else(|_| Reply::failure(error, self.lang)) }
    }

    pub fn text(&self, message: &Message) -> String {
        message.text(self.lang)
    }

    pub fn sentence(&self, message: &Message) -> String {
        sentence(message, self.lang)
    }

    /// What every page shows.
    fn frame(&self, name: &str) -> Value {
        let Request { path, fields, .. } = self.request;
        let job = self.request.parsed("after").and_then(|number| self.window.jobs.get(number));
        let done = job.and_then(|job| locked(&job.outcome).clone()?.ok()).unwrap_or_default();
        let mut query = form_urlencoded::Serializer::new(String::new());
        let query = query.extend_pairs(fields.iter().filter(|(name, _)| name != "after")).finish();
        let here = path.iter().map(|name| encoded(name)).collect::<Vec<_>>().join("/");
        json!({
            "page": name,
            "lang": self.lang.code(),
            "other_lang": Lang::ALL.iter().find(|lang| **lang != self.lang),
            "root": self.window.address.root(),
            "here": if query.is_empty() { here } else { format!("{here}?{query}") },
            "section": path.first().map(|first| if first == "new" { "tasks" } else { first }),
            "job": self.window.jobs.running(),
            "notice": done.notice.map(|notice| self.sentence(&notice)),
            "undo": done.deleted.as_deref().map(encoded),
            "warnings": done.warnings.iter().map(|warning| self.sentence(warning)).collect::<Vec<_>>(),
            "folder": self.home.root().display().to_string(),
            "max_bytes": MAX_UPLOAD_BYTES,
            "max_files": MAX_UPLOAD_FILES,
        })
    }
}

fn moment(time: SystemTime) -> String {
    chrono::DateTime::<chrono::Local>::from(time).format("%d.%m.%Y %H:%M").to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_template_compiles_and_its_messages_exist() {
        let (Templates(environment), mut messages) = (Templates::new(), 0);
        let call = regex_lite::Regex::new(r#"\bt\("([a-z-]*[a-z])"[,)]"#).unwrap();
        for source in templates::texts_in("window/pages") {
            environment.template_from_str(source).unwrap();
            for id in call.captures_iter(source).map(|call| format!("window-{}", &call[1])) {
                let message =
                    ARGUMENTS.into_iter().fold(Message::new(&id), |it, name| it.with(name, 1));
                assert!(Lang::ALL.iter().all(|&lang| message.text(lang) != id), "{id}");
                messages += 1;
            }
        }
        assert!(messages > 100, "{messages}");
    }
}
