//! The class's table, each pupil's page, and the exports.

use serde_json::{Value, json};

use super::classes::tenths;
use super::{Page, decide, tasks, viewer, works};
use crate::app::Unobserved;
use crate::app::home::{Assignment, RESULTS};
use crate::base::error::Result;
use crate::base::sorting::Sortable;
use crate::classroom::decisions::{Act, Decision};
use crate::classroom::feedback_name;
use crate::classroom::gradebook::shown_mark;
use crate::classroom::report::{FEEDBACK, state};
use crate::classroom::results::{Award, Entry, Results, TOTAL, shown};
use crate::grading::{NO_MACROS, Points};
use crate::web::jobs::Done;
use crate::web::reply::{Reply, encoded};
use crate::web::routes::{Action, no_page};

const HARDEST_SHOWN: usize = 8;

pub fn pupil_link(task: &Assignment, row: &str) -> String {
    tasks::link(task, &format!("/pupil?row={}", encoded(row)))
}

pub fn table(page: &Page<'_>, task: &Assignment) -> Result<Reply> {
    let Some(results) = task.results()? else {
        return tasks::render(page, task, None, "decided", json!({}));
    };
    let Results { round, entries, .. } = &results;
    let marked: Vec<_> = entries.iter().filter(|entry| entry.standing.mark.is_some()).collect();
    let sum: f64 = marked.iter().map(|entry| entry.standing.points.value()).sum();
    let columns: Vec<_> = match &round.tasks[..] {
        _ if round.is_play => Vec::new(),
        [only] => (1..)
            .zip(&only.criteria)
            .map(|(number, it)| json!({"heading": number, "title": page.text(&it.title)}))
            .collect(),
        all => all
            .iter()
            .map(|it| json!({"heading": page.text(&it.title), "title": page.text(&it.title)}))
            .collect(),
    };
    tasks::render(
        page,
        task,
        Some(&results),
        "results",
        json!({
            "is_play": round.is_play,
            "handed_in": entries.iter().filter(|entry| !entry.has_no_work()).count(),
            "unmatched": entries.iter().filter(|entry| !entry.is_listed).count(),
            "average": tenths(sum / marked.len().max(1) as f64, page.lang),
            "most": shown(round.max_points(), page.lang),
            "columns": columns,
            "rows": entries.iter().map(|entry| row(page, task, &results, entry)).collect::<Vec<_>>(),
            "hardest": hardest(page, &results),
            "exports": exports(page, task),
            "has_codes": entries.iter().any(|entry| entry.is_coded && entry.joined_name().is_none()),
            "protocol": tasks::protocol_fields(task)?,
        }),
    )
}

fn row(page: &Page<'_>, task: &Assignment, results: &Results, entry: &Entry) -> Value {
    let standing = entry.standing;
    let progress = entry
        .scores
        .iter()
        .filter_map(|score| Some(page.sentence(&score.file.as_ref()?.progress.as_ref()?.summary)));
    json!({
        "name": entry.caption(),
        "link": pupil_link(task, &entry.id),
        "status": entry.status().filter(|_| entry.has_no_work()).map(|status| page.text(&status)),
        "cells": cells(page, task, results, entry),
        "progress": progress.collect::<Vec<_>>().join("; "),
        "points": standing.mark.map_or(String::new(), |_| shown(standing.points, page.lang)),
        "rank": standing.rank.map_or(String::new(), |rank| rank.to_string()),
        "mark": shown_mark(standing),
    })
}

/// A thousand rows of these are too many for a template. They hold only numbers and encoded links.
fn cells(page: &Page<'_>, task: &Assignment, results: &Results, entry: &Entry) -> String {
    let cell = |award: Award, most: Points, is_corrected: bool, link: String| {
        let (state, corrected) = (state(award, most), if is_corrected { " corrected" } else { "" });
        let link = link.replace('&', "&amp;");
        let text = points(page, award);
        // The keyboard reaches each of these from the pupil's page.
        format!(
            r#"<td class="award {state}{corrected}"><a tabindex="-1" href="{link}">{text}</a></td>"#
        )
    };
    match (&entry.scores[..], &results.round.tasks[..]) {
        _ if results.round.is_play => String::new(),
        ([score], [only]) => (only.criteria.iter().zip(score.awards(only).into_iter().skip(1)))
            .map(|(it, award)| {
                let link = decide::link(task, &entry.id, 0, &it.id);
                cell(award, it.points, score.corrections.values.contains_key(&it.id), link)
            })
            .collect(),
        (scores, outlines) => (scores.iter().zip(outlines))
            .map(|(score, it)| {
                let award = match score.is_marked(it) {
                    _ if score.is_provisional(it) => Award::Pending,
                    true => Award::Given(score.points(it)),
                    false => Award::NoWork,
                };
                cell(
                    award,
                    it.max_points(),
                    !score.corrections.values.is_empty(),
                    pupil_link(task, &entry.id),
                )
            })
            .collect(),
    }
}

fn points(page: &Page<'_>, award: Award) -> String {
    match award {
        Award::NoWork => "–".to_owned(),
        Award::Pending => "?".to_owned(),
        Award::Given(points) => shown(points, page.lang),
    }
}

fn hardest(page: &Page<'_>, results: &Results) -> Vec<Value> {
    let mut found = Vec::new();
    for (index, task) in results.round.tasks.iter().enumerate() {
        let awards: Vec<_> =
            results.entries.iter().map(|entry| entry.scores[index].awards(task)).collect();
        for (number, criterion) in (1..).zip(&task.criteria) {
            let given = awards.iter().filter_map(|awards| awards[number].points());
            let (marked, lost) =
                (given.clone().count(), given.filter(|&it| it < criterion.points).count());
            let title = format!("{number}. {}", page.text(&criterion.title));
            let title = if results.round.tasks.len() > 1 {
                format!("{}: {title}", page.text(&task.title))
            } else {
                title
            };
            found.extend((lost > 0).then_some((title, lost, marked)));
        }
    }
    found.order_by(|one, other| (other.1 * one.2).cmp(&(one.1 * other.2)));
    let shown = found.into_iter().take(HARDEST_SHOWN);
    shown
        .map(|(title, lost, marked)| json!({"title": title, "lost": lost, "marked": marked}))
        .collect()
}

fn file_link(task: &Assignment, name: &str) -> String {
    let name = name.split('/').map(encoded).collect::<Vec<_>>().join("/");
    format!("files/{}", tasks::link(task, &format!("/{RESULTS}/{name}")))
}

fn exports(page: &Page<'_>, task: &Assignment) -> Vec<Value> {
    let paths = task.exports();
    let names =
        paths.iter().filter(|path| path.is_file()).filter_map(|path| path.file_name()?.to_str());
    let described = names.chain([FEEDBACK]).map(|name| {
        let (id, is_page) =
            (format!("window-export-{}", name.replace('.', "-")), name.ends_with(".html"));
        json!({
            "link": file_link(task, name) + if is_page { "?show=1" } else { "" },
            "is_page": is_page,
            "title": page.text(&msg!(id.clone())),
            "hint": page.text(&msg!(id + "-hint")),
        })
    });
    described.collect()
}

pub fn pupil(page: &Page<'_>, task: &Assignment) -> Result<Reply> {
    let results = task.results()?.ok_or_else(no_page)?;
    let index = results.row(page.request.text("row"))?;
    let (entry, count) = (&results.entries[index], results.entries.len());
    let neighbour = |offset: usize| pupil_link(task, &results.entries[(index + offset) % count].id);
    let works = (0..entry.scores.len()).map(|part| work(page, task, &results, entry, part));
    tasks::render(
        page,
        task,
        Some(&results),
        "pupil",
        json!({
            "row": entry.id,
            "pupil": entry.caption(),
            "status": entry.status().map(|status| page.text(&status)),
            "feedback": file_link(task, &feedback_name(entry)) + "?show=1",
            "earlier": neighbour(count - 1),
            "later": neighbour(1),
            "works": works.collect::<Result<Vec<_>>>()?,
            "points": shown(entry.standing.points, page.lang),
            "most": shown(results.round.max_points(), page.lang),
            "mark": Some(shown_mark(entry.standing)).filter(|mark| !mark.is_empty()).unwrap_or("–".to_owned()),
            "notes": entry.all_notes(&results.round, page.lang),
            "comment": entry.final_corrections().comment,
            "is_removable": !entry.is_listed || task.class().is_none(),
        }),
    )
}

fn work(
    page: &Page<'_>,
    task: &Assignment,
    results: &Results,
    entry: &Entry,
    part: usize,
) -> Result<Value> {
    let (score, outline) = (&entry.scores[part], &results.round.tasks[part]);
    let file = score.file.as_ref();
    let findings = file.map(|file| results.findings(file)).transpose()?.unwrap_or_default();
    let total =
        if score.is_marked(outline) { Award::Given(score.points(outline)) } else { Award::NoWork };
    let awards = outline.criterion_ids().zip(score.awards(outline)).chain([(TOTAL, total)]);
    let lines = awards.filter(|_| !results.round.is_play).filter_map(|(id, award)| {
        let (title, most) = decide::title_and_most(outline, id)?;
        let state = state(award, most);
        let is_readable = !score.is_unreadable();
        let reason = findings
            .iter()
            .find(|it| it.id == id && is_readable)
            .map(|it| page.sentence(&it.reason));
        let by_person =
            score.corrections.values.contains_key(id).then(|| page.text(&msg!("window-by-person")));
        let appeal = score
            .corrections
            .appeals
            .get(id)
            .map(|it| page.text(&msg!("window-appealed", name = &it.answer)));
        let remarks = [reason, appeal.or(by_person), score.corrections.notes.get(id).cloned()];
        (id != NO_MACROS || !["pass", "none"].contains(&state)).then(|| {
            json!({
                "title": page.text(&title),
                "state": state,
                "link": decide::link(task, &entry.id, part, id),
                "points": format!("{} / {}", points(page, award), shown(most, page.lang)),
                "remarks": remarks.into_iter().flatten().collect::<Vec<_>>(),
            })
        })
    });
    let remark =
        file.and_then(|file| file.error.as_ref().or(file.progress.as_ref().map(|it| &it.summary)));
    Ok(json!({
        "title": page.text(&outline.title),
        "file": file.map(works::file_name),
        "source": file.map(|file| viewer::work_source(task, file)),
        "remark": remark.map(|remark| page.sentence(remark)),
        "criteria": lines.collect::<Vec<_>>(),
    }))
}

pub fn comment(page: &Page<'_>, task: &Assignment) -> Result<Action> {
    let (row, act) =
        (page.request.text("row"), Act::Comment(page.request.text("comment").to_owned()));
    let results = task.decide(&[Decision { row: row.to_owned(), task: None, act }], &Unobserved)?;
    Ok(Action::Done(
        Done::at(pupil_link(task, row)).saying(msg!("window-saved")).warning_of(results.warnings),
    ))
}

pub fn remove(page: &Page<'_>, task: &Assignment) -> Result<Action> {
    let deleted = task.remove(page.request.text("row"), &Unobserved)?;
    Ok(Action::Done(Done {
        deleted,
        ..Done::at(tasks::link(task, "/results")).saying(msg!("window-removed"))
    }))
}

pub fn for_moodle(page: &Page<'_>, task: Assignment) -> Result<Action> {
    let worksheet = page.request.file("worksheet");
    Action::job(move |observer| {
        let warnings = task.export_to_moodle(worksheet.as_ref(), observer)?;
        Ok(Done::at(tasks::link(&task, "/results"))
            .saying(msg!("window-moodle-ready"))
            .warning_of(warnings))
    })
}

pub fn join_names(task: Assignment) -> Result<Action> {
    Action::job(move |observer| {
        let warnings = task.join_names(observer)?;
        Ok(Done::at(tasks::link(&task, "/results"))
            .saying(msg!("window-names-joined"))
            .warning_of(warnings))
    })
}
