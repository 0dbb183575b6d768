//! Finding the deck's questions and the rung of each, by answering them.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::super::bank::Alphabet;
use super::super::rules::{CHOICES, LEVELS, PER_LEVEL, RUNGS};
use super::view::{Answer, Answers, Button, Explorer, Search, ShowState, count};
use super::words::Role;
use crate::base::gathering::Gather;
use crate::base::sorting::Sortable;
use crate::player::Player;
use crate::player::slides::Show;

/// A question as a player meets it who has used no lifeline.
pub struct RouteQuestion {
    pub question: usize,
    pub state: ShowState,
    /// What was shown between the last answer and this question.
    pub approach: Vec<ShowState>,
    pub rung: usize,
    /// Otherwise only its level is sure, because a question of that level is missing.
    pub is_rung_sure: bool,
    /// The answers that each line of a friend's reply names. It is heard with every set of lifelines.
    pub advice: RefCell<FxHashMap<String, Vec<usize>>>,
    /// The same for any other sentence.
    pub named: RefCell<FxHashMap<String, Vec<usize>>>,
}

impl RouteQuestion {
    pub fn answers(&self) -> Rc<Answers> {
        self.state.view.answers_to(self.question)
    }

    /// The answers in the order of their letters, or else of reading. One that was not found takes
    /// the letter that is left.
    pub fn in_order(&self) -> Vec<usize> {
        let (answers, alphabet) = (self.answers(), self.alphabet());
        let place = |answer: &Answer| alphabet.choice(&answer.label?.to_string());
        let taken: Vec<_> = answers.iter().flatten().filter_map(place).collect();
        let mut order: Vec<_> = (0..CHOICES).collect();
        order.order_by_key(|&choice| match &answers[choice] {
            Some(answer) => (
                place(answer),
                (answer.frame.centre().y / 3.0).round() as i64,
                answer.frame.left as i64,
            ),
            None => ((0..CHOICES).find(|free| !taken.contains(free)), 0, 0),
        });
        order
    }

    /// The answer that a letter names on this slide.
    pub fn choice_lettered(&self, letter: char) -> Option<usize> {
        self.in_order().get(self.alphabet().choice(&letter.to_string())?).copied()
    }

    fn alphabet(&self) -> Alphabet {
        let labels: Vec<_> =
            self.answers().iter().flatten().filter_map(|a| Some(a.label?.to_string())).collect();
        Alphabet::of(labels.iter().map(String::as_str))
    }
}

impl Explorer<'_> {
    /// The questions by their rungs. Where an answer leads nowhere, the show is started at the next
    /// question that the deck holds, so that one broken link hides nothing else.
    pub fn route(&self, show: &Show) -> Vec<RouteQuestion> {
        self.opening.take();
        let start = self.state(show.clone());
        let mut search = self.seek(&start, &|_| true, &|state| state.view.posed.is_some());
        let mut met: Vec<RouteQuestion> = Vec::new();
        let mut is_unbroken = true;
        while met.len() < RUNGS {
            let is_new = |question| met.iter().all(|found| found.question != question);
            let arrivals = search.states.iter().enumerate();
            let arrivals =
                arrivals.filter_map(|(index, state)| Some((state.view.question()?, index)));
            let mut path = match arrivals.filter(|&(question, _)| is_new(question)).min() {
                Some((_, index)) => search.path_to(index),
                None => Vec::from_iter(self.jump(show, is_new)),
            };
            let Some((state, question)) =
                path.pop().and_then(|state| Some((state.clone(), state.view.question()?)))
            else {
                break;
            };
            is_unbroken &= state.show.is_from_start();
            if met.is_empty() {
                // A ladder whose rungs are links stands before every question, not just the first.
                let once = path.iter().filter(|state| state.view.buttons.len() < RUNGS);
                *self.opening.borrow_mut() = once.map(|state| state.show.fingerprint()).collect();
            }
            let state = self.ready(state, question);
            search = self.onward(&state, question);
            met.push(RouteQuestion {
                question,
                state,
                approach: path,
                rung: met.len(),
                is_rung_sure: true,
                advice: RefCell::default(),
                named: RefCell::default(),
            });
        }
        if met.len() < RUNGS || !is_unbroken {
            self.place_on_ladder(&mut met);
        }
        met
    }

    /// Answers may come in one by one, on a click or after a while.
    pub fn ready(&self, state: ShowState, question: usize) -> ShowState {
        let is_ready = |state: &ShowState| count(&state.view.answers_to(question)) == CHOICES;
        let is_over = |state: &ShowState| is_ready(state) || state.view.poses_other_than(question);
        if is_ready(&state) {
            return state;
        }
        let may_press = |button: &Button| {
            button.role == Role::Other && count(&state.view.answers_to(question)) < 2
        };
        let search = self.seek(&state, &may_press, &is_over);
        let is_open =
            |found: &&ShowState| is_ready(found) && found.view.question() == Some(question);
        search.states.iter().find(is_open).unwrap_or(&state).clone()
    }

    /// Gives the right answer, and follows what comes of it as far as another question.
    pub fn onward(&self, asked: &ShowState, question: usize) -> Search {
        let right = asked.view.answers_to(question)[self.reader.questions[question].right].clone();
        let point = right.and_then(|answer| answer.button);
        let start = point.map_or_else(|| asked.clone(), |point| self.click(asked, point));
        let may_press = |button: &Button| match button.role {
            Role::Answer => {
                point.is_some_and(|point| button.area.contains(point)) || !asked.view.has(button)
            }
            Role::Lifeline(_) | Role::Leave => !asked.view.has(button),
            Role::Decline => false,
            Role::Restart | Role::Other => true,
        };
        self.seek(&start, &may_press, &|state| state.view.poses_other_than(question))
    }

    /// The first new question's slide that has the most answers and buttons.
    fn jump(&self, show: &Show, is_new: impl Fn(usize) -> bool) -> Option<ShowState> {
        let slides = (0..show.slides().len()).map(|slide| self.state(show.started_at(slide)));
        let posing: Vec<_> =
            slides.filter(|state| state.view.question().is_some_and(&is_new)).collect();
        let question = posing.first()?.view.question()?;
        let fullness = |state: &ShowState| {
            let buttons = state.view.buttons.iter().filter(|button| button.role != Role::Other);
            (count(&state.view.answers_to(question)), buttons.count())
        };
        posing
            .into_iter()
            .rev()
            .filter(|state| state.view.question() == Some(question))
            .max_by_key(fullness)
    }

    /// For a route with gaps, whose order of play does not give the rungs.
    fn place_on_ladder(&self, met: &mut [RouteQuestion]) {
        let played = met.iter().filter(|found| found.state.show.is_from_start());
        let follows_file = self.reader.questions.len() == RUNGS
            && played.map(|found| found.question).is_sorted()
            && {
                let by_slide = met.iter().map(|s| (s.state.show.slide(), s.question)).distinct();
                by_slide.iter().map(|(_, question)| question).is_sorted()
            };
        met.order_by_key(|found| {
            (self.reader.questions[found.question].level, found.state.show.slide())
        });
        for level in 0..LEVELS {
            let own: Vec<_> = met
                .iter_mut()
                .filter(|s| self.reader.questions[s.question].level == level)
                .collect();
            let is_full = own.len() == PER_LEVEL;
            for (place, found) in own.into_iter().enumerate() {
                let by_level = level * PER_LEVEL + place.min(PER_LEVEL - 1);
                found.rung = if follows_file { found.question } else { by_level };
                found.is_rung_sure = follows_file || is_full;
            }
        }
    }

    /// Whether any shape of the deck holds the question, in sight or not.
    pub fn written_questions(&self, show: &Show) -> BTreeSet<usize> {
        show.distinct_texts()
            .flat_map(|text| self.reader.meaning(&text).questions.clone())
            .map(|(question, _)| question)
            .gather()
    }
}
