//! Tasks: making one, changing its criteria, and handing it out.

use serde_json::{Value, json};

use super::decide::typed_points;
use super::{Page, games, moment, viewer};
use crate::app::home::{Assignment, ProtocolFields, Row, TASKS, questions};
use crate::app::options::EnteredOptions;
use crate::app::pack;
use crate::app::rounds::TaskSource;
use crate::base::error::{Error, Result};
use crate::base::gathering::Gather;
use crate::classroom::results::{Results, shown};
use crate::grading::Points;
use crate::tasks::GAMES;
use crate::web::jobs::Done;
use crate::web::reply::{Reply, encoded};
use crate::web::routes::Action;

pub fn link(task: &Assignment, tab: &str) -> String {
    format!("tasks/{}{tab}", encoded(&task.name))
}

pub fn busy() -> Error {
    Error::new(msg!("window-job-running")).hint(msg!("window-job-running-hint"))
}

pub fn class_names(page: &Page<'_>) -> Vec<String> {
    page.home.classes().into_iter().map(|class| class.name).collect()
}

/// The latest first.
pub fn listed(page: &Page<'_>, limit: usize) -> Vec<Value> {
    let described = page.home.list(&[TASKS]).into_iter().filter_map(|item| {
        let task = page.home.assignment(&item.name).ok()?;
        Some(json!({
            "name": task.name,
            "link": link(&task, ""),
            "class": task.class(),
            "changed": moment(item.modified),
            "is_marked": task.has_results(),
        }))
    });
    described.take(limit).collect()
}

/// A page of one task, under its heading and tabs.
pub fn render(
    page: &Page<'_>,
    task: &Assignment,
    results: Option<&Results>,
    name: &str,
    mut own: Value,
) -> Result<Reply> {
    let tab = page
        .request
        .path
        .get(2)
        .map_or("criteria", |tab| if tab == "pupil" { "results" } else { tab });
    own["tab"] = json!(tab);
    own["has_unmarked"] = json!(task.has_unmarked());
    own["task"] = json!({
        "name": task.name,
        "link": link(task, ""),
        "class": task.class(),
        "is_marked": task.has_results(),
        "waiting": results.map_or(0, |results| questions(results).len()),
    });
    page.render(name, own)
}

pub fn all(page: &Page<'_>) -> Result<Reply> {
    page.render("tasks", json!({"tasks": listed(page, usize::MAX)}))
}

pub fn games_form(page: &Page<'_>) -> Result<Reply> {
    let games = GAMES.iter().filter_map(|game| {
        let title = page.text(&game.makers.first()?.title());
        Some(json!({"name": game.name, "title": title, "options": games::fields(page, game.name, game.options)}))
    });
    page.render(
        "new-games",
        json!({"games": games.collect::<Vec<_>>(), "tasks": listed(page, usize::MAX)}),
    )
}

pub fn pack_games(page: &Page<'_>) -> Result<Action> {
    let (request, home, lang) = (page.request, page.home.clone(), page.lang);
    let chosen = GAMES.iter().filter(|game| request.texts("game").any(|name| name == game.name));
    let games: Vec<(_, EnteredOptions)> =
        chosen.map(|&game| (game, games::entered(request, game.name, game.options))).collect();
    let own =
        request.texts("task").map(|name| Ok(TaskSource::File(home.assignment(name)?.task_file())));
    let own = own.collect::<Result<Vec<_>>>()?;
    if games.is_empty() && own.is_empty() {
        return Err(Error::new(msg!("window-no-games")).hint(msg!("window-no-games-hint")));
    }
    let title =
        request.filled("title").map_or_else(|| page.text(&msg!("window-task")), String::from);
    let wanted = pack::Request {
        tasks: games.iter().map(|(game, _)| TaskSource::Game(game)).chain(own).collect(),
        options_by_game: games.into_iter().map(|(game, options)| (game.name, options)).gather(),
        is_play: request.filled("play").is_some(),
        date: request.filled("date").map(String::from),
        minutes: request.parsed("minutes"),
        lang: Some(lang),
        ..pack::Request::default()
    };
    Action::job(move |observer| {
        let (task, warnings) = home.add_round(&title, wanted, observer)?;
        Ok(Done::at(link(&task, "")).saying(msg!("window-task-made")).warning_of(warnings))
    })
}

pub fn criteria(page: &Page<'_>, task: &Assignment) -> Result<Reply> {
    let parts = task.criteria()?.into_iter().map(|part| {
        let most: Points = part.criteria.iter().filter(|it| it.is_counted).map(|it| it.points).sum();
        let criteria = part.criteria.iter().map(|it| {
            let mut fields = json!(it);
            fields["points"] = json!(shown(it.points, page.lang));
            fields
        });
        json!({"title": part.title, "most": shown(most, page.lang), "criteria": criteria.collect::<Vec<_>>()})
    });
    let own = json!({"task_parts": parts.collect::<Vec<_>>(), "version": task.version()?});
    // A protocol that cannot be read must not keep a teacher from the task.
    render(page, task, task.results().ok().flatten().as_ref(), "criteria", own)
}

pub fn save_criteria(page: &Page<'_>, task: Assignment) -> Result<Action> {
    let request = page.request;
    let typed = (request.texts("id").zip(request.texts("points")))
        .zip(request.texts("title").zip(request.texts("requirement")));
    let filled =
        typed.filter(|&((id, _), (title, requirement))| [id, title, requirement] != [""; 3]);
    let rows = filled.map(|((id, points), (title, requirement))| {
        Ok(Row {
            id: (!id.is_empty()).then(|| id.to_owned()),
            title: title.to_owned(),
            requirement: requirement.to_owned(),
            points: typed_points(points).map_err(|error| error.at(title))?,
            is_counted: request.texts("drop").all(|dropped| dropped != id),
        })
    });
    let (rows, part) = (rows.collect::<Result<Vec<_>>>()?, request.parsed("part").unwrap_or(0));
    let version = request.text("version").to_owned();
    Action::job(move |observer| {
        let (kept, warnings) = task.edit(&version, part, &rows, observer)?;
        let done = Done::at(link(&task, "")).saying(msg!("window-criteria-saved"));
        Ok(Done { deleted: Some(kept), ..done.warning_of(warnings) })
    })
}

pub fn protocol_fields(task: &Assignment) -> Result<Value> {
    let mut fields = json!(task.protocol()?);
    fields["version"] = json!(task.version()?);
    Ok(fields)
}

pub fn save_protocol(page: &Page<'_>, task: Assignment) -> Result<Action> {
    let [version, date, class, jury, thresholds, quotas] =
        ["version", "date", "class", "jury", "thresholds", "quotas"]
            .map(|name| page.request.text(name).to_owned());
    Action::job(move |observer| {
        let warnings = task.edit_protocol(
            &version,
            &ProtocolFields { date, class, jury, thresholds, quotas },
            observer,
        )?;
        Ok(Done::at(link(&task, "/results")).saying(msg!("window-saved")).warning_of(warnings))
    })
}

pub fn handout(page: &Page<'_>, task: &Assignment) -> Result<Reply> {
    render(
        page,
        task,
        task.results().ok().flatten().as_ref(),
        "handout",
        json!({
            "statement": viewer::statement_source(task)?,
            "variants": task.round()?.variants.len(),
            "classes": class_names(page),
        }),
    )
}

pub fn make_variants(page: &Page<'_>, task: Assignment) -> Result<Action> {
    let class = page.request.filled("class").map(String::from);
    let class = class.ok_or_else(|| {
        Error::new(msg!("window-variants-need-class")).hint(msg!("window-variants-need-class-hint"))
    })?;
    Action::job(move |observer| {
        let warnings = task.make_variants(&class, observer)?;
        Ok(Done::at(link(&task, "/handout"))
            .saying(msg!("window-variants-made"))
            .warning_of(warnings))
    })
}
