//! A question that waits for its answer, with what the rules say of the game so far.

use std::rc::Rc;

use super::super::rules::{CHOICES, Lifeline, Question, Turn};
use super::explorer::{Explorer, Spot};
use super::route::Station;
use super::screen::Line;
use super::view::{Answers, View};
use super::words::{Role, named_letters, without};
use crate::base::i18n::Message;
use crate::player::script::Step;
use crate::probing::Fault;

#[derive(Clone)]
pub struct Moment<'a> {
    pub explorer: &'a Explorer<'a>,
    pub route: &'a [Station],
    pub station: &'a Station,
    pub spot: Spot,
    /// What was shown between the last answer and this question.
    pub approach: Vec<Spot>,
    pub turn: Turn,
    /// The lifeline that was used just now.
    pub last_used: Option<Lifeline>,
    /// The answers that 50:50 has not taken away.
    pub offered: Vec<usize>,
}

impl<'a> Moment<'a> {
    pub fn first_at(
        explorer: &'a Explorer<'a>,
        route: &'a [Station],
        station: &'a Station,
    ) -> Self {
        Self {
            explorer,
            route,
            station,
            spot: station.spot.clone(),
            approach: station.approach.clone(),
            turn: Turn::on(station.rung),
            last_used: None,
            offered: (0..CHOICES).collect(),
        }
    }

    pub fn question(&self) -> &'a Question {
        &self.explorer.questions[self.station.question]
    }

    pub fn answers(&self, view: &View) -> Rc<Answers> {
        view.answers_to(self.station.question)
    }

    pub fn choose(&self, from: &Spot, choice: usize) -> Option<Spot> {
        let point = self.answers(&from.view)[choice].as_ref()?.button?;
        Some(self.explorer.click(from, point))
    }

    /// Whether a click on the right answer does anything there.
    pub fn takes_right_answer(&self, spot: &Spot) -> bool {
        let answered = self.choose(spot, self.question().right);
        !self.is_elsewhere(spot) && answered.is_some_and(|next| next.differs_from(spot))
    }

    /// The lines that a view adds to this moment's own.
    pub fn news<'v>(&'v self, view: &'v View) -> Vec<&'v Line> {
        view.news(&self.spot.view, self.station.question)
    }

    pub fn is_elsewhere(&self, spot: &Spot) -> bool {
        spot.view.poses_other_than(self.station.question)
    }

    /// The station of a question higher up the ladder, if the spot poses one.
    pub fn later_station(&self, spot: &Spot) -> Option<&'a Station> {
        let mut later = self.route.iter().filter(|station| station.rung > self.station.rung);
        later.find(|station| Some(station.question) == spot.view.question())
    }

    /// What comes of pressing each button that has this role, here or in a menu one click away.
    pub fn press(&self, role: Role) -> Vec<Spot> {
        let press_on = |spot: &Spot| -> Vec<Spot> {
            let buttons = spot.view.buttons.iter().filter(|button| button.role == role);
            let pressed = buttons.map(|button| self.explorer.click(spot, button.point));
            pressed.filter(|next| next.differs_from(spot)).collect()
        };
        let direct = press_on(&self.spot);
        if !direct.is_empty() || self.spot.view.buttons.iter().any(|button| button.role == role) {
            return direct;
        }
        let is_menu = |spot: &Spot| {
            let lifelines = spot
                .view
                .buttons
                .iter()
                .filter(|b| matches!(b.role, Role::Lifeline(_) | Role::Leave));
            let own = self.spot.view.buttons.iter().any(|b| matches!(b.role, Role::Lifeline(_)));
            !own && lifelines.count() > 0 && !self.is_elsewhere(spot)
        };
        self.press_unnamed().into_iter().filter(is_menu).flat_map(|menu| press_on(&menu)).collect()
    }

    /// What comes of pressing each button whose caption says nothing that we know, such as an icon.
    pub fn press_unnamed(&self) -> Vec<Spot> {
        let buttons = self.spot.view.buttons.iter();
        let unnamed = buttons.filter(|button| button.role == Role::Other && !button.is_backdrop());
        let pressed = unnamed.map(|button| self.explorer.click(&self.spot, button.point));
        let is_something =
            |next: &Spot| next.differs_from(&self.spot) && !self.explorer.is_opening(next);
        pressed.filter(is_something).collect()
    }

    /// The answers that a sentence names, by their words or their letters.
    pub fn named_in(&self, sentence: &str) -> Vec<usize> {
        let answers = &self.question().answers;
        // The longest first, so that "1 byte" is not also taken for "1".
        let mut choices: Vec<usize> = (0..CHOICES).collect();
        choices.sort_by_key(|&choice| std::cmp::Reverse(answers[choice].len()));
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
            choices.extend(letters.filter_map(|letter| self.station.choice_lettered(letter)));
        }
        choices
    }

    pub fn fail(&self, at: &Spot, reason: Message) -> Box<Fault> {
        Fault::fail(self.placed(reason)).after(steps(at))
    }

    pub fn review(&self, at: &Spot, reason: Message) -> Box<Fault> {
        Fault::review(self.placed(reason)).after(steps(at))
    }

    /// A fault, unless a picture may hold what was not found.
    pub fn fail_unless(&self, is_pictured: bool, at: &Spot, reason: Message) -> Box<Fault> {
        if is_pictured {
            return self.review(at, msg!("millionaire-maybe-pictured", fault = reason));
        }
        self.fail(at, reason)
    }

    fn placed(&self, reason: Message) -> Message {
        let slide = self.spot.show.slide().map_or(0, |slide| slide + 1);
        msg!("millionaire-fault-at", number = self.station.rung + 1, slide = slide, fault = reason)
    }
}

fn steps(spot: &Spot) -> Vec<Step> {
    spot.steps.iter().flat_map(|steps| steps.iter().cloned().chain([Step::Show(None)])).collect()
}
