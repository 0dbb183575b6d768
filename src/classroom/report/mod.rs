//! `report.html` for the teacher, and a page of feedback for each pupil.

mod board;
mod details;
mod overview;

use minijinja::value::Serde;
use minijinja::{Environment, Value};
use rayon::prelude::*;
use serde_json::json;

use super::file_names::safe_name;
use super::marking::Played;
use super::output::{Output, Staged};
use super::progress::Observer;
use super::results::{Entry, Results};
use crate::base::error::{Error, Result};
use crate::base::i18n::Lang;
use crate::base::{palette, templates};
use crate::grading::Round;

pub const FILE: &str = "report.html";
pub const FEEDBACK: &str = "feedback";

/// Where a template leaves room for text that is streamed in. Users' text cannot forge it, since
/// that is escaped.
const GAP: &str = "<!-- gap -->";

pub struct Pages<'a> {
    round: &'a Round,
    lang: Lang,
    environment: Environment<'static>,
}

impl<'a> Pages<'a> {
    pub fn new(round: &'a Round, lang: Lang) -> Result<Self> {
        let mut environment = Environment::new();
        let syntax = minijinja::syntax::SyntaxConfig::builder()
            .trim_blocks(true)
            .lstrip_blocks(true)
            .build();
        environment.set_syntax(syntax.map_err(broken)?);
        // A misspelt name must be an error, not an empty place on the page.
        environment.set_undefined_behavior(minijinja::UndefinedBehavior::Strict);
        environment.set_loader(|name| Ok(templates::text(&format!("report/{name}"))));
        environment.add_function("t", move |id: &str| tr!(lang, format!("check-{id}")));
        environment.add_global("lang", lang.code());
        environment.add_global("palette", colours());
        environment.add_global("is_play", round.is_play);
        environment.add_global("is_round", round.tasks.len() > 1);
        let titles: Vec<_> = round.tasks.iter().map(|task| task.task.title().text(lang)).collect();
        environment.add_global("event", round.title.clone().unwrap_or_else(|| titles.join(", ")));
        Ok(Self { round, lang, environment })
    }

    /// The part that the report and the feedback page share. It names nobody and no file.
    pub fn details(&self, entry: &Entry, played: &[Option<Played>]) -> Result<String> {
        self.render("details.html", &details::of(entry, played, self.round, self.lang))
    }

    pub fn feedback(&self, entry: &Entry, results: &Results) -> Result<Vec<u8>> {
        let [before, after] =
            self.render_around("feedback.html", &overview::pupil(entry, results))?;
        Ok([before.into_bytes(), results.spool.get(entry.details)?, after.into_bytes()].concat())
    }

    pub fn write(&self, results: &Results, output: &Output, observer: &dyn Observer) -> Result<()> {
        let feedback = || {
            results.entries.par_iter().try_for_each(|entry| {
                let name = format!("{FEEDBACK}/{}.html", safe_name(&entry.label));
                observer.in_step(|| {
                    output.stage(&name, |file| file.put(self.feedback(entry, results)?))
                })
            })
        };
        let (report, feedback) =
            rayon::join(|| output.stage(FILE, |file| self.report(results, file)), feedback);
        report.and(feedback)
    }

    fn report(&self, results: &Results, file: &mut Staged) -> Result<()> {
        let [top, middle, bottom] = self.render_around("report.html", &overview::class(results))?;
        let pupils = || {
            (1..)
                .zip(&results.entries)
                .map(|(number, entry)| (entry, overview::row(number, entry, results)))
        };
        file.put(top)?;
        pupils().try_for_each(|(_, row)| file.put(self.render("row.html", &row)?))?;
        file.put(middle)?;
        for (entry, row) in pupils() {
            let [before, after] = self.render_around("pupil.html", &row)?;
            file.put(before)?;
            file.put(results.spool.get(entry.details)?)?;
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
        let round = Round::of([], Lang::Uk);
        let Pages { environment, .. } = Pages::new(&round, Lang::Uk).unwrap();
        assert!(templates::texts_in("report").count() > 5);
        for source in templates::texts_in("report") {
            environment.template_from_str(source).unwrap();
        }
        assert!(environment.render_str("{{ evnet }}", ()).is_err());
    }
}
