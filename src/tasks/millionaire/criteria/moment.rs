//! A question that waits for its answer, with what the rules say of the game so far.

use std::rc::Rc;

use super::super::rules::{CHOICES, Lifeline, Question, Turn};
use super::route::RouteQuestion;
use super::view::{Answers, Explorer, Line, ShowState, View};
use super::words::{Role, named_letters};
use crate::base::i18n::Message;
use crate::base::sorting::Sortable;
use crate::probing::Fault;
use crate::probing::phrases::without;

#[derive(Clone)]
pub struct Moment<'a> {
    pub explorer: &'a Explorer<'a>,
    pub route: &'a [RouteQuestion],
    pub current: &'a RouteQuestion,
    pub state: ShowState,
    /// What was shown between the last answer and this question.
    pub approach: Vec<ShowState>,
    pub turn: Turn,
    /// The lifeline that was used just now.
    pub last_used: Option<Lifeline>,
    /// The answers that 50:50 has not taken away.
    pub offered: Vec<usize>,
}

impl<'a> Moment<'a> {
    pub fn first_at(
        explorer: &'a Explorer<'a>,
        route: &'a [RouteQuestion],
        current: &'a RouteQuestion,
    ) -> Self {
        Self {
            explorer,
            route,
            current,
            state: current.state.clone(),
            approach: current.approach.clone(),
            turn: Turn::on(current.rung),
            last_used: None,
            offered: (0..CHOICES).collect(),
        }
    }

    pub fn question(&self) -> &'a Question {
        &self.explorer.reader.questions[self.current.question]
    }

    pub fn answers(&self, view: &View) -> Rc<Answers> {
        view.answers_to(self.current.question)
    }

    pub fn choose(&self, from: &ShowState, choice: usize) -> Option<ShowState> {
        let point = self.answers(&from.view)[choice].as_ref()?.button?;
        Some(self.explorer.click(from, point))
    }

    /// Whether a click on the right answer does anything there.
    pub fn takes_right_answer(&self, state: &ShowState) -> bool {
        let answered = self.choose(state, self.question().right);
        !self.is_elsewhere(state) && answered.is_some_and(|next| next.differs_from(state))
    }

    /// The lines that a view adds to this moment's own.
    pub fn news<'v>(&'v self, view: &'v View) -> Vec<&'v Line> {
        view.news(&self.state.view, self.current.question)
    }

    pub fn is_elsewhere(&self, state: &ShowState) -> bool {
        state.view.poses_other_than(self.current.question)
    }

    /// The question that the state poses, if it is higher up the ladder.
    pub fn later_question(&self, state: &ShowState) -> Option<&'a RouteQuestion> {
        let mut later = self.route.iter().filter(|other| other.rung > self.current.rung);
        later.find(|other| Some(other.question) == state.view.question())
    }

    /// What comes of pressing each button that has this role, here or in a menu one click away.
    pub fn press(&self, role: Role) -> Vec<ShowState> {
        let press_on = |state: &ShowState| -> Vec<ShowState> {
            let buttons = state.view.buttons.iter().filter(|button| button.role == role);
            let pressed = buttons.map(|button| self.explorer.click(state, button.point));
            pressed.filter(|next| next.differs_from(state)).collect()
        };
        let direct = press_on(&self.state);
        if !direct.is_empty() || self.state.view.buttons.iter().any(|button| button.role == role) {
            return direct;
        }
        let is_menu = |state: &ShowState| {
            let lifelines = state
                .view
                .buttons
                .iter()
                .filter(|b| matches!(b.role, Role::Lifeline(_) | Role::Leave));
            let own = self.state.view.buttons.iter().any(|b| matches!(b.role, Role::Lifeline(_)));
            !own && lifelines.count() > 0 && !self.is_elsewhere(state)
        };
        self.press_unnamed().into_iter().filter(is_menu).flat_map(|menu| press_on(&menu)).collect()
    }

    /// What comes of pressing each button whose caption says nothing that we know, such as an icon.
    pub fn press_unnamed(&self) -> Vec<ShowState> {
        let buttons = self.state.view.buttons.iter();
        let unnamed = buttons.filter(|button| button.role == Role::Other && !button.is_backdrop());
        let pressed = unnamed.map(|button| self.explorer.click(&self.state, button.point));
        let is_something =
            |next: &ShowState| next.differs_from(&self.state) && !self.explorer.is_opening(next);
        pressed.filter(is_something).collect()
    }

    /// The answers that a sentence names, by their words or their letters.
    pub fn named_in(&self, sentence: &str) -> Vec<usize> {
        let mut known = self.current.named.borrow_mut();
        known.entry(sentence.to_owned()).or_insert_with(|| self.find_named(sentence)).clone()
    }

    fn find_named(&self, sentence: &str) -> Vec<usize> {
        let answers = &self.question().answers;
        // The longest first, so that "1 byte" is not also taken for "1".
        let mut choices: Vec<usize> = (0..CHOICES).collect();
        choices.order_by_key(|&choice| std::cmp::Reverse(answers[choice].len()));
        let mut rest = sentence.to_lowercase();
        choices.retain(|&choice| {
            let is_word = answers[choice].contains(char::is_alphanumeric);
            let quoted = format!("«{}»", answers[choice]);
            without(&rest, if is_word { &answers[choice] } else { &quoted })
                .map(|left| rest = left)
                .is_some()
        });
        if choices.is_empty() {
            let letters = named_letters(sentence).into_iter();
            choices.extend(letters.filter_map(|letter| self.current.choice_lettered(letter)));
        }
        choices
    }

    /// For something that was looked for and not found. A search that was cut short proves nothing.
    pub fn lacks(&self, at: &ShowState, reason: Message) -> Box<Fault> {
        self.fail(at, reason).in_doubt(self.explorer.doubt.borrow().as_ref())
    }

    /// For something wrong that the state shows.
    pub fn fail(&self, at: &ShowState, reason: Message) -> Box<Fault> {
        let fault = Fault::fail(self.placed(reason));
        if at.show.is_from_start() { fault.shown_by(&at.show, None) } else { fault }
    }

    pub fn review(&self, at: &ShowState, reason: Message) -> Box<Fault> {
        self.fail(at, reason).for_review(std::convert::identity)
    }

    /// A fault, unless a picture may hold what was not found.
    pub fn fail_unless(&self, is_pictured: bool, at: &ShowState, reason: Message) -> Box<Fault> {
        if is_pictured {
            return self.review(at, msg!("millionaire-maybe-pictured", fault = reason));
        }
        self.lacks(at, reason)
    }

    fn placed(&self, reason: Message) -> Message {
        let slide = self.state.show.slide().map_or(0, |slide| slide + 1);
        msg!("millionaire-fault-at", number = self.current.rung + 1, slide = slide, fault = reason)
    }
}
