//! The criteria for a deck of any design. Questions, answers, buttons and sums are found by their
//! text, and the game is played on every question with every set of lifelines.

mod answers;
mod audience;
mod explorer;
mod friend;
mod lifelines;
mod moment;
mod route;
mod screen;
mod view;
mod wording;
mod words;

#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, HashSet, VecDeque};

use super::NAME;
use super::rules::{Ladder, Lifeline, PER_LEVEL, Question, RUNGS, Turn};
use crate::grading::Criterion;
use crate::player::script::Step;
use crate::player::slides::Show;
use crate::probing::{Fault, Findings, Outcome, Verdict};
use crate::tasks::decks::judge_each_way;
use explorer::Explorer;
use lifelines::Hint;
use moment::Moment;
use route::Station;

const QUESTIONS: &str = "questions";
const ADVANCE: &str = "advance";
const WRONG_ANSWER: &str = "wrong-answer";
const SAFE_SUMS: &str = "safe-sums";
const WALK_AWAY: &str = "walk-away";
const WIN: &str = "win";
const LIFELINES_ONCE: &str = "lifelines-once";

/// A sound deck has about 400 moments; one whose links are in a tangle has no bound of its own.
const MOST_MOMENTS: usize = 3_000;

pub fn judge(show: &Show, questions: &[Question], ladder: &Ladder) -> Findings {
    let explorer = Explorer::new(questions, ladder);
    judge_each_way(show, |show| judge_one_way(&show, &explorer))
}

/// Whether the deck holds any of the questions.
pub fn holds_a_question(show: &Show, questions: &[Question], ladder: &Ladder) -> bool {
    !Explorer::new(questions, ladder).written_questions(show).is_empty()
}

fn judge_one_way(show: &Show, explorer: &Explorer<'_>) -> Findings {
    let route = explorer.route(show);
    let mut tally = Tally::default();
    if !route.is_empty() {
        check_questions(explorer, &route, show, &mut tally);
        play(explorer, &route, &mut tally);
    }
    let slides = &show.deck().slides;
    let has_buttons = slides.iter().any(|slide| {
        let mut links = slide
            .shapes
            .iter()
            .flat_map(|shape| shape.passages.iter().map(|p| p.link).chain([shape.link]));
        !slide.timing.triggers.is_empty() || links.any(|link| link.is_some())
    });
    let has_controls = slides.iter().any(|slide| slide.has_controls);
    // Answers that no click of ours can give, in a deck that has things to click.
    let is_unread = has_buttons
        && route
            .iter()
            .all(|station| station.answers().iter().flatten().all(|a| a.button.is_none()));
    let ids = Criterion::of_game(NAME).into_iter().map(|criterion| criterion.id);
    ids.map(|id| {
        let unseen =
            if route.is_empty() { "millionaire-no-questions" } else { "millionaire-never-seen" };
        let outcome = tally.0.remove(id.as_str()).unwrap_or_else(|| Err(Fault::fail(msg!(unseen))));
        let outcome = outcome.map_err(|fault| match () {
            () if has_controls => Fault::review(msg!("millionaire-activex")),
            () if is_unread => Fault::review(msg!("millionaire-unread")),
            () => fault,
        });
        (id, outcome)
    })
    .collect()
}

/// The worst that each criterion has shown, by the shortest way.
#[derive(Default)]
struct Tally(BTreeMap<&'static str, Outcome>);

impl Tally {
    fn note(&mut self, id: &'static str, outcome: Outcome) {
        let badness = |outcome: &Outcome| {
            let fault = outcome.as_ref().err()?;
            Some((
                fault.verdict == Verdict::Fail,
                !fault.steps.is_empty(),
                std::cmp::Reverse(fault.steps.len()),
            ))
        };
        if self.0.get(id).is_none_or(|known| badness(&outcome) > badness(known)) {
            self.0.insert(id, outcome);
        }
    }

    fn has_passed(&self, id: &str) -> bool {
        self.0.get(id).is_some_and(Result::is_ok)
    }
}

fn check_questions(explorer: &Explorer<'_>, route: &[Station], show: &Show, tally: &mut Tally) {
    for station in route {
        let moment = Moment::first_at(explorer, route, station);
        let (question, screen) = (moment.question(), &station.spot.view.screen);
        let is_pictured =
            screen.figures.iter().any(|figure| figure.is_picture && figure.is_clickable);
        let fault = match station.answers().iter().position(Option::is_none) {
            Some(choice) => {
                Some(msg!("millionaire-answer-absent", answer = question.answers[choice].as_str()))
            }
            None if station.spot.view.posed.as_ref().is_some_and(|posed| !posed.is_worded) => {
                Some(msg!("millionaire-reworded", question = question.text.as_str()))
            }
            None if station.rung / PER_LEVEL != question.level => {
                Some(msg!("millionaire-other-level", level = question.level + 1))
            }
            None => None,
        };
        tally.note(
            QUESTIONS,
            fault
                .map_or(Ok(()), |fault| Err(moment.fail_unless(is_pictured, &station.spot, fault))),
        );
    }
    let mut held = explorer.written_questions(show);
    held.extend(route.iter().map(|station| station.question));
    if held.len() < RUNGS {
        let absent = (0..explorer.questions.len()).find(|question| !held.contains(question));
        let example = absent.map_or("", |question| &explorer.questions[question].text);
        tally.note(
            QUESTIONS,
            Err(Fault::fail(msg!("millionaire-too-few", count = held.len(), question = example))),
        );
    } else if let Some(last) = route.last().filter(|_| route.len() < RUNGS) {
        let search = explorer.onward(&last.spot, last.question);
        let moment = Moment::first_at(explorer, route, last);
        tally.note(ADVANCE, Err(moment.fail(&search.spots[0], msg!("millionaire-no-next"))));
    }
    if route[0].spot.steps.is_none() {
        tally.note(
            ADVANCE,
            Err(Fault::fail(msg!("millionaire-no-start")).after(vec![Step::Show(None)])),
        );
    }
}

/// Tries every move at every moment that right answers and lifelines lead to.
fn play(explorer: &Explorer<'_>, route: &[Station], tally: &mut Tally) {
    let mut pending: VecDeque<_> =
        route.iter().map(|station| Moment::first_at(explorer, route, station)).collect();
    let mut visited = HashSet::new();
    let mut lifelines = LifelineUse::default();
    while let Some(moment) = pending.pop_front().filter(|_| visited.len() < MOST_MOMENTS) {
        if visited.insert((moment.turn, moment.last_used, moment.spot.show.slide())) {
            pending.extend(try_answers(&moment, tally));
            pending.extend(
                Lifeline::ALL
                    .into_iter()
                    .filter_map(|lifeline| lifelines.try_one(&moment, lifeline, tally)),
            );
        }
    }
    lifelines.conclude(tally);
}

/// Returns the next question.
fn try_answers<'a>(moment: &Moment<'a>, tally: &mut Tally) -> Option<Moment<'a>> {
    let question = moment.question();
    for &choice in moment.offered.iter().filter(|&&choice| choice != question.right) {
        let Some(loss) = moment.answer_wrongly(choice) else { continue };
        if loss.moves_on {
            tally.note(ADVANCE, loss.verdict.clone());
        }
        tally.note(WRONG_ANSWER, loss.verdict);
        // Paying nothing is no proof that safe sums are kept.
        let counts = |sum: &Outcome| sum.is_err() || moment.station.rung >= PER_LEVEL;
        loss.sum.into_iter().filter(counts).for_each(|sum| tally.note(SAFE_SUMS, sum));
    }
    moment.walks_away().into_iter().for_each(|outcome| tally.note(WALK_AWAY, outcome));
    if let Err(skip) = moment.stays_until_answered() {
        tally.note(ADVANCE, Err(skip));
    }
    if moment.station.rung + 1 == RUNGS {
        tally.note(WIN, moment.wins());
        return None;
    }
    let next = moment.answer_rightly().unwrap_or_else(|fault| {
        tally.note(ADVANCE, Err(fault));
        None
    })?;
    tally.note(ADVANCE, moment.tells_sum_reached(&next));
    Some(next)
}

#[derive(Default)]
struct LifelineUse {
    /// The lifelines that went missing after another one had been used.
    lost: Vec<(Lifeline, Box<Fault>)>,
    has_any_worked: bool,
}

impl LifelineUse {
    /// Returns the same question with the lifeline used.
    fn try_one<'a>(
        &mut self,
        moment: &Moment<'a>,
        lifeline: Lifeline,
        tally: &mut Tally,
    ) -> Option<Moment<'a>> {
        let (caption, hint) = (lifeline.caption(), moment.ask_for(lifeline));
        if !moment.turn.has(lifeline) {
            // A notice that covers some answers, or shapes that we cannot read, are no second hint.
            let is_hint = |hint: &Hint| match &hint.verdict {
                Ok(()) => true,
                Err(fault) => lifeline != Lifeline::FiftyFifty && fault.verdict == Verdict::Fail,
            };
            let again = hint.filter(is_hint).map(|hint| {
                moment.fail(&hint.spot, msg!("millionaire-used-twice", lifeline = caption))
            });
            tally.note(LIFELINES_ONCE, again.map_or(Ok(()), Err));
            return None;
        }
        let Some(hint) = hint else {
            let is_offered = !moment.press(words::Role::Lifeline(lifeline)).is_empty();
            if is_offered || moment.turn == Turn::on(moment.turn.rung) {
                tally.note(lifeline.id(), Err(moment.unanswered(lifeline)));
            } else if self.lost.iter().all(|(known, _)| *known != lifeline) {
                self.lost.push((
                    lifeline,
                    moment
                        .fail(&moment.spot, msg!("millionaire-lifeline-lost", lifeline = caption)),
                ));
            }
            return None;
        };
        self.has_any_worked = true;
        let next = moment.after(lifeline, &hint);
        let stranded = (next.is_none() && moment.takes_right_answer(&moment.spot))
            .then(|| moment.fail(&hint.spot, msg!("millionaire-no-way-back", lifeline = caption)));
        tally.note(lifeline.id(), hint.verdict.and(stranded.map_or(Ok(()), Err)));
        next
    }

    fn conclude(self, tally: &mut Tally) {
        // A lifeline that fails by itself has been paid for.
        for (lifeline, fault) in self.lost {
            if tally.has_passed(lifeline.id()) {
                tally.note(LIFELINES_ONCE, Err(fault));
            }
        }
        if !self.has_any_worked {
            let is_unread = Lifeline::ALL.iter().any(|lifeline| {
                matches!(tally.0.get(lifeline.id()), Some(Err(fault)) if fault.verdict == Verdict::Review)
            });
            let reason = msg!("millionaire-no-lifelines");
            tally.note(
                LIFELINES_ONCE,
                Err(if is_unread { Fault::review(reason) } else { Fault::fail(reason) }),
            );
        }
    }
}
