//! The criteria for a deck of any design. Questions, answers, buttons and sums are found by their
//! text, and the game is played on every question with every set of lifelines.

mod answers;
mod audience;
mod friend;
mod lifelines;
mod moment;
mod route;
mod view;
mod wording;
mod words;

#[cfg(test)]
mod tests;

use super::NAME;
use super::rules::{Ladder, Lifeline, PER_LEVEL, Question, RUNGS, Turn};
use crate::base::i18n::Message;
use crate::grading::Criterion;
use crate::player::script::Step;
use crate::player::slides::Show;
use crate::probing::slides::judge_each_way;
use crate::probing::{Fault, Findings, Outcome, Search, Tally, Verdict, leave_to_person};
use lifelines::Hint;
use moment::Moment;
use route::RouteQuestion;
use view::Explorer;
use wording::Wording;

const QUESTIONS: &str = "questions";
const ADVANCE: &str = "advance";
const WRONG_ANSWER: &str = "wrong-answer";
const SAFE_SUMS: &str = "safe-sums";
const WALK_AWAY: &str = "walk-away";
const WIN: &str = "win";
const LIFELINES_ONCE: &str = "lifelines-once";

/// A sound deck has about 400 moments; one whose links are in a tangle has no bound of its own.
const MAX_MOMENTS: usize = 3_000;

pub fn judge(show: &Show, questions: &[Question], ladder: &Ladder) -> Findings {
    let explorer = Explorer::new(Wording::new(questions, ladder));
    judge_each_way(show, |show| judge_one_way(&show, &explorer))
}

/// Whether the deck holds any of the questions.
pub fn holds_a_question(show: &Show, questions: &[Question], ladder: &Ladder) -> bool {
    !Explorer::new(Wording::new(questions, ladder)).written_questions(show).is_empty()
}

fn judge_one_way(show: &Show, explorer: &Explorer<'_>) -> Findings {
    explorer.doubt.take();
    let route = explorer.route(show);
    let (mut tally, mut cut_short) = (Tally::default(), explorer.doubt.borrow().clone());
    if !route.is_empty() {
        check_questions(explorer, &route, show, &mut tally);
        cut_short = play(explorer, &route, &mut tally).or(cut_short);
    }
    // Answers that no click of ours can give, in a deck that has things to click.
    let is_unread = show.has_buttons()
        && route
            .iter()
            .all(|current| current.answers().iter().flatten().all(|a| a.button.is_none()));
    let unseen =
        if route.is_empty() { "millionaire-no-questions" } else { "millionaire-never-seen" };
    let outcome = |id: &str| {
        let noted = tally.get(id).cloned();
        noted.unwrap_or_else(|| Err(Fault::fail(msg!(unseen)).in_doubt(cut_short.as_ref())))
    };
    let ids = Criterion::of_game(NAME).into_iter().map(|criterion| criterion.id);
    let mut findings: Findings = ids.map(|id| (id.clone(), outcome(&id))).collect();
    if show.has_activex() {
        leave_to_person(&mut findings, &msg!("millionaire-activex"));
    } else if is_unread {
        leave_to_person(&mut findings, &msg!("millionaire-unread"));
    }
    findings
}

fn check_questions(
    explorer: &Explorer<'_>,
    route: &[RouteQuestion],
    show: &Show,
    tally: &mut Tally,
) {
    for current in route {
        let moment = Moment::first_at(explorer, route, current);
        let (question, screen) = (moment.question(), &current.state.view.screen);
        let is_pictured =
            screen.figures.iter().any(|figure| figure.is_picture && figure.is_clickable);
        let fault = match current.answers().iter().position(Option::is_none) {
            Some(choice) => {
                Some(msg!("millionaire-answer-absent", answer = question.answers[choice].as_str()))
            }
            None if current.state.view.posed.as_ref().is_some_and(|posed| !posed.is_worded) => {
                Some(msg!("millionaire-reworded", question = question.text.as_str()))
            }
            None if current.rung / PER_LEVEL != question.level => {
                Some(msg!("millionaire-other-level", level = question.level + 1))
            }
            None => None,
        };
        tally.note(
            QUESTIONS,
            fault.map_or(Ok(()), |fault| {
                Err(moment.fail_unless(is_pictured, &current.state, fault))
            }),
        );
    }
    let mut held = explorer.written_questions(show);
    held.extend(route.iter().map(|current| current.question));
    if held.len() < RUNGS {
        let absent = (0..explorer.reader.questions.len()).find(|question| !held.contains(question));
        let example = absent.map_or("", |question| &explorer.reader.questions[question].text);
        tally.note(
            QUESTIONS,
            Err(Fault::fail(msg!("millionaire-too-few", count = held.len(), question = example))),
        );
    } else if let Some(last) = route.last().filter(|_| route.len() < RUNGS) {
        let search = explorer.onward(&last.state, last.question);
        let moment = Moment::first_at(explorer, route, last);
        tally.note(ADVANCE, Err(moment.lacks(&search.states[0], msg!("millionaire-no-next"))));
    }
    if !route[0].state.show.is_from_start() {
        tally.note(
            ADVANCE,
            Err(Fault::fail(msg!("millionaire-no-start"))
                .after(vec![Step::Show(None)])
                .in_doubt(explorer.doubt.borrow().as_ref())),
        );
    }
}

/// Tries every move at every moment that right answers and lifelines lead to. Returns a doubt if
/// there were too many.
fn play(explorer: &Explorer<'_>, route: &[RouteQuestion], tally: &mut Tally) -> Option<Message> {
    let key = |moment: &Moment<'_>| (moment.turn, moment.last_used, moment.state.show.slide());
    let mut search = Search::new(MAX_MOMENTS);
    for moment in route.iter().map(|current| Moment::first_at(explorer, route, current)) {
        search.add(key(&moment), moment);
    }
    let mut lifelines = LifelineUse::default();
    while let Some(moment) = search.visit() {
        explorer.doubt.take();
        let answered = try_answers(&moment, tally);
        let helped = Lifeline::ALL.map(|lifeline| lifelines.try_one(&moment, lifeline, tally));
        for next in answered.into_iter().chain(helped.into_iter().flatten()) {
            search.add(key(&next), next);
        }
    }
    lifelines.conclude(tally);
    search.doubt()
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
        // Before the first safe sum the prize is 0, which a deck with no safe sums pays too.
        let counts = |sum: &Outcome| sum.is_err() || moment.current.rung >= PER_LEVEL;
        loss.sum.into_iter().filter(counts).for_each(|sum| tally.note(SAFE_SUMS, sum));
    }
    moment.walks_away().into_iter().for_each(|outcome| tally.note(WALK_AWAY, outcome));
    if let Err(skip) = moment.stays_until_answered() {
        tally.note(ADVANCE, Err(skip));
    }
    if moment.current.rung + 1 == RUNGS {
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
                moment.fail(&hint.state, msg!("millionaire-used-twice", lifeline = caption))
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
                    moment.lacks(
                        &moment.state,
                        msg!("millionaire-lifeline-lost", lifeline = caption),
                    ),
                ));
            }
            return None;
        };
        self.has_any_worked = true;
        let next = moment.after(lifeline, &hint);
        let stranded = (next.is_none() && moment.takes_right_answer(&moment.state)).then(|| {
            moment.lacks(&hint.state, msg!("millionaire-no-way-back", lifeline = caption))
        });
        tally.note(lifeline.id(), hint.verdict.and(stranded.map_or(Ok(()), Err)));
        next
    }

    fn conclude(self, tally: &mut Tally) {
        // A lifeline that has failed its own criterion does not cost this one too.
        for (lifeline, fault) in self.lost {
            if tally.has_passed(lifeline.id()) {
                tally.note(LIFELINES_ONCE, Err(fault));
            }
        }
        if !self.has_any_worked {
            let is_unread = Lifeline::ALL.iter().any(|lifeline| {
                matches!(tally.get(lifeline.id()), Some(Err(fault)) if fault.verdict == Verdict::Review)
            });
            let reason = msg!("millionaire-no-lifelines");
            tally.note(
                LIFELINES_ONCE,
                Err(if is_unread { Fault::review(reason) } else { Fault::fail(reason) }),
            );
        }
    }
}
