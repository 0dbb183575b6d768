//! The phone book, and what each person in it says.

use super::lifelines::Hint;
use super::moment::Moment;
use super::view::{Button, Line, Plan, ShowState};
use super::words::{Role, named_letters, without_figures};
use crate::base::gathering::Gather;
use crate::probing::Outcome;
use crate::probing::numerals::dialled_lengths;
use crate::probing::slides::places::{distance, gap, is_same_row, least};

const DIGITS: usize = 6;
/// How far a number may stand from the button that dials it.
const REACH: f64 = 25.0;

struct Call {
    /// Where the reply is in sight.
    state: ShowState,
    reply: Vec<String>,
    is_pictured: bool,
}

impl Moment<'_> {
    /// `None` unless the state shows a phone book.
    pub fn phones(&self, book: &ShowState) -> Option<Hint> {
        let mut numbers = self.news(&book.view);
        let is_prize = |line: &Line| {
            line.meaning
                .sums
                .iter()
                .any(|sum| *sum >= 10_000 && self.explorer.reader.ladder.prizes().contains(sum))
        };
        numbers.retain(|line| !dialled_lengths(&line.text).is_empty() && !is_prize(line));
        let first = numbers.first()?;
        let calls: Vec<_> = numbers.iter().map(|number| self.call(book, number)).collect();
        let state = calls.iter().flatten().next().map_or(book, |call| &call.state).clone();
        let verdict = match numbers
            .iter()
            .find(|line| !dialled_lengths(&line.text).contains(&DIGITS))
        {
            Some(odd) => {
                Err(self.fail(book, msg!("millionaire-not-six-digits", number = odd.text.as_str())))
            }
            None if numbers.len() < 2 => {
                Err(self.fail(book, msg!("millionaire-one-friend", number = first.text.as_str())))
            }
            None => self.replies_differ(book, &numbers, &calls),
        };
        Some(Hint { verdict, state })
    }

    fn replies_differ(
        &self,
        book: &ShowState,
        numbers: &[&Line],
        calls: &[Option<Call>],
    ) -> Outcome {
        let keys = book.view.buttons.iter().filter(|button| button.caption.parse::<u8>().is_ok());
        if let Some((number, _)) = numbers.iter().zip(calls).find(|(_, call)| call.is_none()) {
            let reason = msg!("millionaire-no-reply", number = number.text.as_str());
            let has_keypad = keys.count() >= DIGITS;
            return Err(if has_keypad {
                self.review(book, reason)
            } else {
                self.lacks(book, reason)
            });
        }
        let calls: Vec<_> = calls.iter().flatten().collect();
        for call in &calls {
            let named = self.advised(&call.reply);
            if let Some(&removed) =
                named.first().filter(|_| !named.iter().any(|choice| self.offered.contains(choice)))
            {
                let answer = self.question().answers[removed].as_str();
                return Err(
                    self.fail(&call.state, msg!("millionaire-names-removed", answer = answer))
                );
            }
        }
        let (replies, state) = (calls.iter().map(|call| &call.reply).distinct(), &calls[0].state);
        if replies.len() < 2 {
            let is_pictured = calls.iter().any(|call| call.is_pictured || call.reply.is_empty());
            return Err(self.fail_unless(is_pictured, state, msg!("millionaire-same-reply")));
        }
        if calls.iter().all(|call| self.advised(&call.reply).is_empty()) {
            return Err(self.review(state, msg!("millionaire-reply-unread")));
        }
        Ok(())
    }

    /// Every answer that a reply may mean, by its words or by its letter.
    fn advised(&self, reply: &[String]) -> Vec<usize> {
        let read = |text: &String| {
            let text = without_figures(text, &self.question().answers);
            let mut named = self.named_in(&text);
            let letters = named_letters(&text).into_iter();
            named.extend(letters.filter_map(|letter| self.current.choice_lettered(letter)));
            named
        };
        let mut known = self.current.advice.borrow_mut();
        reply
            .iter()
            .flat_map(|it| known.entry(it.clone()).or_insert_with_key(read).clone())
            .collect()
    }

    /// Presses the number, or the button that stands by it, and listens.
    fn call(&self, book: &ShowState, number: &Line) -> Option<Call> {
        let own = book.view.buttons.iter().filter(|button| {
            !button.is_backdrop() && button.role != Role::Answer && !self.state.view.has(button)
        });
        let remoteness = |button: &&Button| {
            let is_in_line = is_same_row(button.area, number.area)
                || (button.area.left..button.area.right).contains(&number.area.centre().x);
            let detour = if is_same_row(button.area, number.area) { 0.0 } else { 1.0 };
            let apart = gap(button.area, number.area) * (1.0 + 5.0 * detour);
            if is_in_line { apart + distance(button.area, number.area) / 100.0 } else { f64::MAX }
        };
        let button = least(own, remoteness).filter(|button| remoteness(button) < 2.0 * REACH)?;
        let dialled = self.explorer.click(book, button.point);
        if !dialled.differs_from(book) && dialled.show.sounds() == book.show.sounds() {
            return None;
        }
        let may_press = |button: &Button| {
            button.role == Role::Other && !book.view.has(button) && !self.state.view.has(button)
        };
        let heard = |state: &ShowState| -> Vec<String> {
            let lines = state.views().flat_map(|view| self.news(view));
            lines.filter(|line| !book.view.screen.has(line)).map(|line| line.text.clone()).collect()
        };
        // "Calling…" may come first, so the call goes on until an answer is named.
        let has_named = |state: &ShowState| !self.advised(&heard(state)).is_empty();
        let stops_at = |state: &ShowState| self.is_elsewhere(state) || has_named(state);
        let search = self.explorer.search(
            dialled,
            &Plan { may_press: &may_press, stops_at: &stops_at, may_turn: &|_| false },
        );
        let own = search.states.iter().filter(|state| !self.is_elsewhere(state));
        let state = own.clone().find(|state| has_named(state)).or(own.clone().next())?.clone();
        let is_pictured = state.view.screen.has_picture_since(&book.view.screen)
            || state.show.sounds() > book.show.sounds();
        let reply = heard(&state);
        (is_pictured || !reply.is_empty()).then_some(Call { state, reply, is_pictured })
    }
}
