//! What `details.html` shows: each criterion of each of a pupil's works.

use serde_json::{Value, json};

use super::board;
use crate::base::i18n::{Lang, Message};
use crate::classroom::marking::Played;
use crate::classroom::results::{Award, Entry, Score, TOTAL, criterion_ids, max_points, shown};
use crate::grading::{Criterion, Points, Round, RoundTask};
use crate::player::script::Step;
use crate::probing::Fault;

pub fn of(entry: &Entry, played: &[Option<Played>], round: &Round, lang: Lang) -> Value {
    let works = entry.scores.iter().zip(played).zip(&round.tasks).map(|((score, played), common)| {
        let task = played.as_ref().map_or(common, |played| &played.task);
        let file = score.file.as_ref();
        let is_judged = !round.is_play && file.map_or(!score.automatic.is_empty(), |file| file.error.is_none());
        let is_listed = is_judged || !score.corrections.values.is_empty();
        json!({
            "title": task.task.title().text(lang),
            "points": shown(score.points(task), lang),
            "most": shown(max_points([task]), lang),
            "is_missing": file.is_none() && score.automatic.is_empty(),
            "is_total_typed": score.corrections.values.contains_key(TOTAL),
            "error": file.and_then(|file| file.error.as_ref()).map(|error| sentence(error, lang)),
            "latest": played.as_ref().filter(|played| played.versions > 1).map(|played| tr!(lang, "check-latest", count = played.versions)),
            "progress": file.and_then(|file| file.progress.as_ref()).map(|progress| json!({
                "is_solved": progress.is_solved,
                "summary": sentence(&progress.summary, lang),
            })),
            "criteria": if is_listed { criteria(score, task, played.as_ref(), lang) } else { Vec::new() },
        })
    });
    json!({ "works": works.collect::<Vec<_>>() })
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

fn criteria(score: &Score, task: &RoundTask, played: Option<&Played>, lang: Lang) -> Vec<Value> {
    let worded = std::iter::once(None).chain(task.scheme.criteria.iter().map(Some));
    let listed = criterion_ids(task).zip(score.awards(task)).zip(worded).enumerate();
    let described = listed.filter_map(|(number, ((id, award), criterion)): (_, (_, Option<&Criterion>))| {
        let marks = played.map(|played| &played.marks).filter(|marks| marks.error.is_none());
        let outcome = marks.and_then(|marks| marks.criteria.get(number)).map(|mark| &mark.outcome);
        let is_corrected = score.corrections.values.contains_key(id);
        let mut state = state(award, criterion.map_or(Points::whole(1), |criterion| criterion.points));
        // A criterion that is worth nothing can still be failed.
        if state == "pass" && !is_corrected && outcome.is_some_and(Result::is_err) {
            state = "fail";
        }
        let fault = outcome.and_then(|outcome| outcome.as_ref().err()).filter(|_| state != "pass");
        (criterion.is_some() || !["pass", "none"].contains(&state)).then(|| {
            json!({
                "id": id,
                "title": criterion.map_or_else(|| tr!(lang, "no-macros-title"), |criterion| format!("{number}. {}", criterion.title.text(lang))),
                "requirement": criterion.filter(|_| state != "pass").map(|criterion| criterion.requirement.text(lang)),
                "state": state,
                "points": award.points().map(|points| shown(points, lang)),
                "most": criterion.map(|criterion| shown(criterion.points, lang)),
                "is_corrected": is_corrected,
                "fault": fault.map(|fault| describe(fault, lang)),
            })
        })
    });
    described.collect()
}

fn describe(fault: &Fault, lang: Lang) -> Value {
    json!({
        "reason": sentence(&fault.reason, lang),
        "steps": fault.steps.iter().map(|step| instruction(step).text(lang)).collect::<Vec<_>>(),
        "boards": fault.pictures.as_ref().map(|(expected, seen)| [board::html(expected), board::html(seen)]),
    })
}

/// A step as a person would do it in Office.
fn instruction(step: &Step) -> Message {
    match step {
        Step::Type { place, text } => msg!("check-step-type", place = place, text = text),
        Step::Paste { place, text } => msg!("check-step-paste", place = place, text = text),
        Step::Clear(place) => msg!("check-step-clear", place = place),
        Step::Click(label) => msg!("check-step-click", label = label),
        Step::ClickAt { x, y } => msg!("check-step-click-at", x = x.round(), y = y.round()),
        Step::Update => msg!("check-step-update"),
        Step::Wait(seconds) => msg!("check-step-wait", seconds = *seconds),
        Step::Reopen => msg!("check-step-reopen"),
        Step::Unprotect => msg!("check-step-unprotect"),
        Step::Show(Some(place)) => msg!("check-step-show-place", place = place),
        Step::Show(None) => msg!("check-step-show"),
    }
}

pub fn sentence(message: &Message, lang: Lang) -> String {
    let text = message.text(lang);
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
