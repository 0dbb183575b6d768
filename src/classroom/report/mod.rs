//! `report.html` for the teacher, and a page of feedback for each pupil.

mod board;
mod details;
mod overview;

pub use board::html as board_html;
pub use details::{sentence, state};

use minijinja::value::Serde;
use minijinja::{Environment, Value};
use serde_json::json;

use super::file_names::safe_name;
use super::output::{Output, Staged};
use super::progress::Observer;
use super::results::{Entry, Outline, Results};
use super::spool::{Spool, Ticket};
use crate::base::error::{Error, Result};
use crate::base::i18n::Lang;
use crate::base::workers;
use crate::base::{palette, templates};

pub const FILE: &str = "report.html";
pub const FEEDBACK: &str = "feedback";

/// Where a template leaves room for text that is streamed in. Users' text cannot forge it, since
/// that is escaped.
const GAP: &str = "<!-- gap -->";

pub struct Pages {
    environment: Environment<'static>,
}

impl Pages {
    pub fn new(round: &Outline, lang: Lang) -> Result<Self> {
        let mut environment = Environment::new();
        let syntax = minijinja::syntax::SyntaxConfig::builder()
            .trim_blocks(true)
            .lstrip_blocks(true)
            .build();
        environment.set_syntax(syntax.map_err(broken)?);
        // A misspelt name must be an error, not an empty place on the page.
        environment.set_undefined_behavior(minijinja::UndefinedBehavior::Strict);
        environment.set_loader(|name| Ok(templates::text(&format!("report/{name}"))));
        let judge = round.judge();
        environment
            .add_function("t", move |id: &str| tr!(lang, format!("check-{id}"), judge = judge));
        environment.add_global("lang", lang.code());
        environment.add_global("palette", colours());
        environment.add_global("is_play", round.is_play);
        environment.add_global("is_round", round.tasks.len() > 1);
        environment.add_global("event", round.event().text(lang));
        Ok(Self { environment })
    }

    /// The part that the report and the feedback page share. It names nobody and no file.
    fn details(&self, entry: &Entry, results: &Results) -> Result<String> {
        self.render("details.html", &details::of(entry, results)?)
    }

    pub fn feedback(&self, entry: &Entry, results: &Results) -> Result<String> {
        self.feedback_around(&self.details(entry, results)?, entry, results)
    }

    fn feedback_around(&self, details: &str, entry: &Entry, results: &Results) -> Result<String> {
        let [before, after] =
            self.render_around("feedback.html", &overview::pupil(entry, results))?;
        Ok([&before, details, &after].concat())
    }

    pub fn write(&self, results: &Results, output: &Output, observer: &dyn Observer) -> Result<()> {
        let spool = Spool::new()?;
        let details = workers::try_map(&results.entries, |entry| {
            observer.in_step(|| {
                let details = self.details(entry, results)?;
                let page = self.feedback_around(&details, entry, results)?;
                output.stage_unless_there(&feedback_name(entry), page.as_bytes())?;
                spool.put(&details)
            })
        })?;
        output.stage(FILE, |file| self.report(results, (&spool, &details), file))
    }

    fn report(
        &self,
        results: &Results,
        (spool, details): (&Spool, &[Ticket]),
        file: &mut Staged,
    ) -> Result<()> {
        let [top, middle, bottom] = self.render_around("report.html", &overview::class(results))?;
        let rows = (1..).zip(&results.entries).map(|(at, entry)| overview::row(at, entry, results));
        let rows: Vec<_> = rows.collect();
        file.put(top)?;
        rows.iter().try_for_each(|row| file.put(self.render("row.html", row)?))?;
        file.put(middle)?;
        for (row, &details) in rows.iter().zip(details) {
            let [before, after] = self.render_around("pupil.html", row)?;
            file.put(before)?;
            file.put(spool.get(details)?)?;
            file.put(after)?;
        }
        file.put(bottom)
    }

    fn render(&self, template: &str, context: &serde_json::Value) -> Result<String> {
        let template = self.environment.get_template(template).map_err(broken)?;
        template.render(Value::from(Serde(context))).map_err(broken)
    }

    fn render_around<const N: usize>(
        &self,
        template: &str,
        context: &serde_json::Value,
    ) -> Result<[String; N]> {
        let pieces: Vec<_> = self.render(template, context)?.split(GAP).map(String::from).collect();
        pieces
            .try_into()
            .map_err(|_| Error::new(msg!("report-gaps", template = template, count = N - 1)))
    }
}

/// The path of a pupil's page in the folder of results.
pub fn feedback_name(entry: &Entry) -> String {
    format!("{FEEDBACK}/{}.html", safe_name(&entry.label))
}

fn colours() -> Value {
    use palette::*;
    Value::from(Serde(json!({
        "ink": INK, "muted": MUTED, "line": LINE, "grey": GREY, "mist": MIST, "navy": NAVY, "blue": BLUE,
        "sky": SKY, "gold": GOLD, "cream": CREAM, "green": GREEN, "mint": MINT, "red": RED, "rose": ROSE,
    })))
}

fn broken(error: minijinja::Error) -> Error {
    Error::new(msg!("report-broken", detail = error.to_string()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_template_compiles_and_an_unknown_name_is_an_error() {
        let round = Outline::default();
        let Pages { environment } = Pages::new(&round, Lang::Uk).unwrap();
        assert!(templates::texts_in("report").count() > 5);
        for source in templates::texts_in("report") {
            environment.template_from_str(source).unwrap();
        }
        assert!(environment.render_str("{{ evnet }}", ()).is_err());
    }
}
