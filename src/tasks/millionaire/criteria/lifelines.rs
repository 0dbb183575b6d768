//! Using a lifeline: the hint that it gives, and the way back to the question.

use super::super::rules::{CHOICES, Lifeline};
use super::moment::Moment;
use super::view::{Button, Plan, Search, ShowState, View, count};
use super::words::Role;
use crate::base::i18n::Message;
use crate::probing::{Fault, Outcome};

/// A hint that was given, right or wrong.
pub struct Hint {
    pub verdict: Outcome,
    /// Where it has been given.
    pub state: ShowState,
}

impl<'a> Moment<'a> {
    /// `None` where no button gives this hint.
    pub fn ask_for(&self, lifeline: Lifeline) -> Option<Hint> {
        let named = self.press(Role::Lifeline(lifeline)).into_iter();
        let mut hints: Vec<_> = named.filter_map(|pressed| self.hint(lifeline, pressed)).collect();
        if hints.is_empty() {
            let unnamed = self
                .press_unnamed()
                .into_iter()
                .filter(|pressed| self.kind_of(pressed) == Some(lifeline));
            hints.extend(unnamed.filter_map(|pressed| self.hint(lifeline, pressed)));
        }
        hints.into_iter().min_by_key(|hint| hint.verdict.is_err())
    }

    /// The fault of a lifeline that should be there and gives no hint.
    pub fn unanswered(&self, lifeline: Lifeline) -> Box<Fault> {
        match self.press(Role::Lifeline(lifeline)).first() {
            Some(pressed) => {
                let is_pictured = pressed.view.screen.has_picture_since(&self.state.view.screen);
                self.fail_unless(
                    is_pictured,
                    pressed,
                    Message::new(format!("millionaire-no-{}", lifeline.id())),
                )
            }
            None => self.missing(lifeline.caption()),
        }
    }

    /// A button was not found. If an icon does something that we cannot tell, it may be the one.
    pub fn missing(&self, caption: Message) -> Box<Fault> {
        let has_icon = self.state.view.buttons.iter().any(|button| {
            let pressed = self.explorer.click(&self.state, button.point);
            button.role == Role::Other
                && !button.is_backdrop()
                && pressed.differs_from(&self.state)
                && !self.explorer.is_opening(&pressed)
                && !self.is_elsewhere(&pressed)
                && self.kind_of(&pressed).is_none()
                && !self.is_way_out(pressed)
        });
        let reason = msg!("millionaire-no-button", caption = caption);
        if has_icon {
            return self.review(&self.state, msg!("millionaire-maybe-icon", fault = reason));
        }
        self.fail(&self.state, reason)
    }

    /// Back at the question with the hint given, and with as many buttons in reach as can be.
    pub fn after(&self, lifeline: Lifeline, hint: &Hint) -> Option<Moment<'a>> {
        let reach = |state: &&ShowState| {
            let is_help = |button: &&Button| match button.role {
                Role::Lifeline(other) => other != lifeline,
                role => role == Role::Leave,
            };
            (state.view.buttons.iter().filter(is_help).count(), count(&self.answers(&state.view)))
        };
        let state = [false, true].into_iter().find_map(|may_turn| {
            let search = self.around(hint.state.clone(), may_turn);
            search
                .states
                .iter()
                .filter(|state| self.takes_right_answer(state))
                .max_by_key(reach)
                .cloned()
        })?;
        let offered = match lifeline {
            Lifeline::FiftyFifty => self.remaining(&state.view),
            _ => self.offered.clone(),
        };
        Some(Moment {
            state,
            offered,
            turn: self.turn.using(lifeline),
            last_used: Some(lifeline),
            ..self.clone()
        })
    }

    /// What can be reached from a hint by its own buttons.
    pub fn around(&self, start: ShowState, may_turn: bool) -> Search {
        let may_press = |button: &Button| {
            let is_games = matches!(button.role, Role::Answer | Role::Restart);
            let is_help = button.role != Role::Other && self.current.state.view.has(button);
            !is_games && !is_help && (button.is_backdrop() || !self.state.view.has(button))
        };
        let stops_at = |state: &ShowState| self.is_elsewhere(state) || self.is_back(state, &start);
        self.explorer.search(
            start.clone(),
            &Plan { may_press: &may_press, stops_at: &stops_at, may_turn: &|_| may_turn },
        )
    }

    /// Whether a hint's slide has been left for one that shows the question and nothing more.
    fn is_back(&self, state: &ShowState, start: &ShowState) -> bool {
        state.show.slide() != start.show.slide()
            && state.view.question() == Some(self.current.question)
            && self.news(&state.view).is_empty()
    }

    /// Tells an icon's lifeline by what it does.
    fn kind_of(&self, pressed: &ShowState) -> Option<Lifeline> {
        let order = [Lifeline::Friend, Lifeline::Audience, Lifeline::FiftyFifty];
        order.into_iter().find(|&lifeline| {
            let is_question = pressed.view.question() == Some(self.current.question);
            (is_question || lifeline != Lifeline::FiftyFifty)
                && self.hint(lifeline, pressed.clone()).is_some()
        })
    }

    fn hint(&self, lifeline: Lifeline, pressed: ShowState) -> Option<Hint> {
        let search = self.around(pressed, false);
        let mut shown = search.states.iter().filter(|state| !self.is_elsewhere(state));
        shown.find_map(|state| match lifeline {
            Lifeline::FiftyFifty => self.halves(state),
            Lifeline::Audience => self.polls(state),
            Lifeline::Friend => self.phones(state),
        })
    }

    fn halves(&self, state: &ShowState) -> Option<Hint> {
        let left = self.remaining(&state.view);
        if left.is_empty() || left.len() >= self.remaining(&self.state.view).len() {
            return None;
        }
        let unknown = CHOICES - count(&self.current.answers());
        let verdict = match left.len() {
            _ if unknown > 0 => Ok(()),
            _ if !left.contains(&self.question().right) => {
                Err(self.fail(state, msg!("millionaire-right-removed")))
            }
            2 => Ok(()),
            count => Err(self.fail(state, msg!("millionaire-not-two-left", count = count))),
        };
        Some(Hint { verdict, state: state.clone() })
    }

    /// The answers that are neither gone nor dimmed, crossed out or switched off.
    fn remaining(&self, view: &View) -> Vec<usize> {
        let (now, before) = (self.answers(view), self.current.answers());
        let in_sight: Vec<usize> = (0..CHOICES).filter(|&choice| now[choice].is_some()).collect();
        let those = |test: &dyn Fn(usize) -> bool| -> Vec<usize> {
            in_sight.iter().copied().filter(|&choice| test(choice)).collect()
        };
        let live =
            those(&|choice| now[choice].as_ref().is_some_and(|answer| answer.button.is_some()));
        let unchanged = those(&|choice| {
            now[choice].as_ref().map(|answer| &answer.look)
                == before[choice].as_ref().map(|answer| &answer.look)
        });
        let is_some_of = |part: &Vec<usize>| {
            in_sight.len() > 2 && !part.is_empty() && part.len() < in_sight.len()
        };
        // An answer that looks as it did has not been removed, whatever a click on it does.
        let is_visible = unchanged.len() < in_sight.len();
        [live, unchanged]
            .into_iter()
            .find(|part| is_visible && is_some_of(part))
            .unwrap_or(in_sight)
    }
}
