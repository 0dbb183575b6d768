//! What `details.html` shows: each criterion of each of a pupil's works.

use serde_json::{Value, json};

use crate::base::error::Result;
use crate::base::i18n::{Lang, Message};
use crate::classroom::findings::Finding;
use crate::classroom::results::{Appeal, Award, Entry, Results, Score, TOTAL, TaskOutline, shown};
use crate::grading::Points;

use crate::probing::Verdict;

pub fn of(entry: &Entry, results: &Results) -> Result<Value> {
    let &Results { ref round, lang, .. } = results;
    let works = entry.scores.iter().zip(&round.tasks).map(|(score, task)| {
        let file = score.file.as_ref();
        let is_judged = !round.is_play && !score.is_unreadable() && !score.automatic.is_empty();
        let is_listed = is_judged || score.corrections.values.keys().any(|id| !id.starts_with('@'));
        let findings = file.filter(|_| is_judged).map(|file| results.findings(file)).transpose()?;
        let findings = findings.unwrap_or_default();
        Ok(json!({
            "title": task.title.text(lang),
            "points": (is_listed || score.is_marked(task)).then(|| shown(score.points(task), lang)),
            "most": shown(task.max_points(), lang),
            "is_missing": file.is_none() && score.automatic.is_empty(),
            "is_undecided": round.is_play || score.is_undecided(task),
            "is_total_typed": score.corrections.values.contains_key(TOTAL),
            "appeal": score.corrections.appeals.get(TOTAL).map(|it| appeal(it, lang)),
            "error": file.and_then(|file| file.error.as_ref()).map(|error| sentence(error, lang)),
            "latest": file.filter(|file| file.versions > 1).map(|file| tr!(lang, "check-latest", count = file.versions)),
            "progress": file.and_then(|file| file.progress.as_ref()).map(|progress| json!({
                "is_solved": progress.is_solved,
                "summary": sentence(&progress.summary, lang),
            })),
            "criteria": if is_listed { criteria(score, task, &findings, lang) } else { Vec::new() },
        }))
    });
    Ok(json!({ "works": works.collect::<Result<Vec<_>>>()? }))
}

/// `pass`, `fail`, `part`, `review` or `none`: the class of a cell, and the end of a message's id.
pub fn state(award: Award, most: Points) -> &'static str {
    match award {
        Award::NoWork => "none",
        Award::Pending => "review",
        Award::Given(points) if points >= most => "pass",
        Award::Given(Points::ZERO) => "fail",
        Award::Given(_) => "part",
    }
}

fn criteria(score: &Score, task: &TaskOutline, findings: &[Finding], lang: Lang) -> Vec<Value> {
    let is_open = score.is_undecided(task);
    let listed = task.criterion_ids().zip(score.awards(task)).enumerate();
    let described = listed.filter_map(|(number, (id, award))| {
        let (criterion, appealed) = (task.criterion(id), score.corrections.appeals.get(id));
        let finding = findings.iter().find(|finding| finding.id == id);
        let is_corrected = score.corrections.values.contains_key(id);
        let state = match state(award, criterion.map_or(Points::whole(1), |it| it.points)) {
            // A criterion that is worth nothing can still be failed.
            "pass" if !is_corrected && finding.is_some() => "fail",
            "review" if !is_open => "moot",
            state => state,
        };
        // The reason for a review asks for a decision, and so is dropped once there is one.
        let is_current = |it: &&Finding| state != "pass" && (it.verdict == Verdict::Fail || state == "review");
        let requirement = finding.and_then(|it| it.requirement.as_ref()).or(criterion.map(|it| &it.requirement));
        (criterion.is_some() || appealed.is_some() || !["pass", "none", "moot"].contains(&state)).then(|| {
            json!({
                "title": criterion.map_or_else(|| tr!(lang, "no-macros-title"), |criterion| format!("{number}. {}", criterion.title.text(lang))),
                "requirement": requirement.filter(|_| state != "pass").map(|it| it.text(lang)),
                "state": state,
                "points": award.points().map_or(if state == "review" { "?" } else { "–" }.into(), |it| shown(it, lang)),
                "most": criterion.map(|criterion| shown(criterion.points, lang)),
                "is_corrected": is_corrected,
                "appeal": appealed.map(|it| appeal(it, lang)),
                "fault": finding.filter(is_current).map(|finding| describe(finding, lang)),
            })
        })
    });
    described.collect()
}

fn appeal(appeal: &Appeal, lang: Lang) -> Value {
    let before = appeal.before.map_or_else(|| "–".to_owned(), |points| shown(points, lang));
    let change = tr!(lang, "check-appeal", before = before, after = shown(appeal.after, lang));
    json!({"change": change, "answer": appeal.answer})
}

fn describe(finding: &Finding, lang: Lang) -> Value {
    json!({
        "reason": sentence(&finding.reason, lang),
        "steps": finding.steps().iter().map(|step| step.instruction().text(lang)).collect::<Vec<_>>(),
        "boards": finding.boards,
    })
}

pub fn sentence(message: &Message, lang: Lang) -> String {
    let text = message.text(lang);
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
