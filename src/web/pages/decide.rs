//! The desk at which a person decides: the requirement, the reason and the files side by side.

use serde_json::json;

use super::{Page, results, tasks, viewer, works};
use crate::app::Unobserved;
use crate::app::home::{Assignment, Question, Subject, questions};
use crate::base::error::{Error, Result};
use crate::base::i18n::Message;
use crate::classroom::decisions::{Act, Decision};
use crate::classroom::results::{Award, GATE_PASSED, TOTAL, TaskOutline, shown};
use crate::grading::{NO_MACROS, Points};
use crate::input;
use crate::probing::Verdict;
use crate::web::jobs::Done;
use crate::web::reply::{Reply, encoded};
use crate::web::routes::{Action, no_page};

pub fn link(task: &Assignment, row: &str, part: usize, criterion: &str) -> String {
    question_link(
        task,
        &Question {
            row: row.to_owned(),
            task: part,
            subject: Subject::Criterion(criterion.to_owned()),
        },
    )
}

fn question_link(task: &Assignment, Question { row, task: part, subject }: &Question) -> String {
    let (kind, id) = match subject {
        Subject::Criterion(id) => ("criterion", id),
        Subject::Hold(key) => ("hold", key),
    };
    tasks::link(task, &format!("/decide?row={}&part={part}&{kind}={}", encoded(row), encoded(id)))
}

fn asked(page: &Page<'_>) -> Option<Question> {
    let text = |name| page.request.filled(name).map(String::from);
    let subject = text("hold").map(Subject::Hold).or(text("criterion").map(Subject::Criterion))?;
    Some(Question { row: text("row")?, task: page.request.parsed("part")?, subject })
}

/// Also of the rule on macros and of the total, which are decided like any criterion.
pub fn title_and_most(task: &TaskOutline, id: &str) -> Option<(Message, Points)> {
    match id {
        NO_MACROS => Some((msg!("no-macros-title"), GATE_PASSED)),
        TOTAL => Some((msg!("window-total"), task.max_points())),
        _ => (1..).zip(&task.criteria).find(|(_, it)| it.id == id).map(|(number, it)| {
            (
                Message::joined([Message::verbatim(format!("{number}.")), it.title.clone()], " "),
                it.points,
            )
        }),
    }
}

pub fn desk(page: &Page<'_>, task: &Assignment) -> Result<Reply> {
    let results = task.results()?;
    let queue = results.as_ref().map(questions).unwrap_or_default();
    let Some((results, question)) = results.as_ref().zip(asked(page).or(queue.first().cloned()))
    else {
        return tasks::render(page, task, results.as_ref(), "decided", json!({}));
    };
    let entry = &results.entries[results.row(&question.row)?];
    let (score, outline) = entry
        .scores
        .get(question.task)
        .zip(results.round.tasks.get(question.task))
        .ok_or_else(no_page)?;
    let file = score.file.as_ref();
    let findings = file.map(|file| results.findings(file)).transpose()?.unwrap_or_default();
    let (id, hold) = match &question.subject {
        Subject::Criterion(id) => (id.as_str(), None),
        Subject::Hold(key) => {
            (TOTAL, Some(score.holds(outline).into_iter().find(|it| it.key.as_ref() == Some(key))))
        }
    };
    let (title, most) = title_and_most(outline, id).ok_or_else(no_page)?;
    let finding = findings.iter().find(|finding| finding.id == id);
    let automatic = outline.criterion_ids().zip(&score.automatic).find(|(known, _)| *known == id);
    let verdict = match (finding.map(|it| it.verdict), automatic) {
        _ if hold.is_some() => "review",
        (Some(Verdict::Fail), _) | (None, Some((_, Award::Given(Points::ZERO))))
            if most > Points::ZERO =>
        {
            "fail"
        }
        (Some(_), _) | (_, Some((_, Award::Pending))) => "review",
        (None, Some(_)) => "pass",
        (None, None) => "none",
    };
    let reason =
        hold.clone().flatten().map(|hold| hold.note).or(finding.map(|it| it.reason.clone()));
    let reason = reason.or_else(|| file?.error.clone());
    let common = outline.criterion(id).map(|criterion| criterion.requirement.clone());
    let steps: Vec<_> =
        finding.iter().flat_map(|it| it.steps()).map(|step| step.to_string()).collect();
    let (given, appeal) = (score.corrections.values.get(id), score.corrections.appeals.get(id));
    let position = queue.iter().position(|waiting| *waiting == question);
    let neighbour = |offset: usize| {
        queue
            .get(position.map_or(0, |at| (at + offset) % queue.len()))
            .map(|it| question_link(task, it))
    };
    let (solution, kind) = viewer::solution_source(task, question.task, file)?;
    tasks::render(
        page,
        task,
        Some(results),
        "decide",
        json!({
            "row": entry.id,
            "pupil": entry.caption(),
            "title": page.text(&if hold.is_some() { msg!("window-hold") } else { title }),
            "requirement": finding.and_then(|it| it.requirement.clone()).or(common).map(|it| page.text(&it)),
            "verdict": verdict,
            "reason": reason.map(|reason| page.sentence(&reason)),
            "steps": json!(steps).to_string(),
            "is_hold": hold.is_some(),
            "given": given.map_or(String::new(), |&points| shown(points, page.lang)),
            "is_corrected": given.is_some(),
            "is_appeal": appeal.is_some(),
            "note": appeal.map(|it| &it.answer).or(score.corrections.notes.get(id)).cloned().unwrap_or_default(),
            "most": shown(most, page.lang),
            "action": question_link(task, &question),
            "waiting": queue.len(),
            "position": position.map(|at| at + 1),
            "earlier": neighbour(queue.len().saturating_sub(1)),
            "later": neighbour(1),
            "file": file.map(works::file_name),
            "work": file.map(|file| viewer::work_source(task, file)),
            "solution": solution,
            "kind": kind.extension(),
        }),
    )
}

/// Goes on to the next question in the queue, or back to the pupil.
pub fn record(page: &Page<'_>, task: &Assignment) -> Result<Action> {
    let question = asked(page).ok_or_else(no_page)?;
    let before = task.results()?.as_ref().map(questions).unwrap_or_default();
    let decision = |act| Decision { row: question.row.clone(), task: Some(question.task), act };
    let decisions: Vec<_> = acts(page, &question.subject)?.into_iter().map(decision).collect();
    let results = task.decide(&decisions, &Unobserved)?;
    let after = questions(&results);
    let done = match before.iter().position(|waiting| *waiting == question) {
        None => Done::at(results::pupil_link(task, &question.row)).saying(msg!("window-saved")),
        Some(at) => Done::at(
            after
                .get(at)
                .or(after.first())
                .map_or_else(|| tasks::link(task, "/decide"), |next| question_link(task, next)),
        ),
    };
    Ok(Action::Done(done.warning_of(results.warnings)))
}

fn acts(page: &Page<'_>, subject: &Subject) -> Result<Vec<Act>> {
    let request = page.request;
    let criterion = match subject {
        Subject::Hold(key) => return Ok(vec![Act::Clear(key.clone())]),
        Subject::Criterion(id) => || id.clone(),
    };
    if request.filled("withdraw").is_some() {
        return Ok(vec![match request.filled("appeal") {
            Some(_) => Act::WithdrawAppeal { criterion: criterion() },
            None => Act::Points { criterion: criterion(), points: None },
        }]);
    }
    let points = typed_points(request.filled("quick").unwrap_or(request.text("points")))?;
    let text = request.text("note").to_owned();
    Ok(match request.filled("appeal") {
        Some(_) => vec![Act::Appeal { criterion: criterion(), points, answer: text }],
        None => vec![
            Act::Points { criterion: criterion(), points: Some(points) },
            Act::Note { criterion: criterion(), text },
        ],
    })
}

pub fn typed_points(typed: &str) -> Result<Points> {
    let points = input::number(typed).and_then(|number| Points::try_from(number).ok());
    points.ok_or_else(|| {
        Error::new(msg!("window-bad-points", name = typed)).hint(msg!("window-bad-points-hint"))
    })
}
