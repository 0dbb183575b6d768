//! What a right answer, a wrong answer and walking away must do.

use std::rc::Rc;

use super::super::rules::{CHOICES, Ladder, RUNGS, money};
use super::moment::Moment;
use super::view::{Button, Line, Plan, Search, ShowState, View, count};
use super::words::{self, Role};
use crate::base::text::{has_word, mentions};
use crate::probing::{Fault, Outcome};

/// What came of a wrong answer.
pub struct Loss {
    pub verdict: Outcome,
    /// `None` where the game did not end, so that no sum was due.
    pub sum: Option<Outcome>,
    pub moves_on: bool,
}

impl<'a> Moment<'a> {
    /// The next question, with no fault on the way there. `None` where the deck lacks it.
    pub fn answer_rightly(&self) -> Result<Option<Moment<'a>>, Box<Fault>> {
        let wanted = self.route.iter().find(|other| other.rung == self.current.rung + 1);
        let Some((current, turn)) = wanted.zip(self.turn.next()) else { return Ok(None) };
        let search = self.explorer.onward(&self.state, self.current.question);
        let arrival =
            search.states.iter().position(|state| state.view.question() == Some(current.question));
        let Some(arrival) = arrival else {
            let elsewhere = search.states.iter().find(|state| self.is_elsewhere(state));
            return Err(match elsewhere {
                Some(state) => self.lacks(state, msg!("millionaire-other-question")),
                None => self.lacks(&search.states[0], msg!("millionaire-no-next")),
            });
        };
        let mut approach = search.path_to(arrival);
        let state = self
            .explorer
            .ready(approach.pop().unwrap_or_else(|| self.state.clone()), current.question);
        Ok(Some(Moment {
            state,
            approach,
            turn,
            ..Moment::first_at(self.explorer, self.route, current)
        }))
    }

    /// The sum reached must be in sight on the way to the next question or beside it, if only on
    /// the ladder, and no other may be announced.
    pub fn tells_sum_reached(&self, next: &Moment<'_>) -> Outcome {
        let (ladder, rung) = (self.explorer.reader.ladder, self.current.rung);
        let feedback: Vec<_> = next.approach.iter().flat_map(ShowState::views).collect();
        let is_in_sight = feedback.iter().copied().chain([&next.state.view]).any(|view| {
            let mut lines = view.screen.lines.iter();
            lines.any(|line| line.is_permanent || line.meaning.sums.contains(&ladder.prize(rung)))
                || view.screen.figures.iter().any(|figure| figure.is_picture)
        });
        let told = self.told(feedback);
        let fitting = [ladder.prize(rung), ladder.prize(rung + 1)];
        let is_misled = told.iter().all(|sum| !fitting.contains(sum))
            && told.iter().any(|&sum| sum != ladder.on_losing(rung + 1) && sum != ladder.top());
        if self.current.is_rung_sure && (!is_in_sight || is_misled) {
            let shown = next.approach.first().unwrap_or(&next.state);
            return Err(self
                .fail(shown, msg!("millionaire-no-sum-reached", sum = money(ladder.prize(rung)))));
        }
        Ok(())
    }

    /// Nothing but an answer may lead to a later question: no stray click, button or timer.
    pub fn stays_until_answered(&self) -> Outcome {
        let is_complete = count(&self.answers(&self.state.view)) == self.offered.len();
        let is_named = |button: &Button| {
            is_complete
                && button.role == Role::Other
                && (button.caption.chars().count() > 1 || button.is_backdrop())
                && self.state.view.has(button)
        };
        let stops_at = |state: &ShowState| self.is_elsewhere(state);
        let plans = [
            Plan { may_press: &is_named, stops_at: &stops_at, may_turn: &|_| false },
            Plan { may_press: &|_| false, stops_at: &stops_at, may_turn: &|_| true },
        ];
        for plan in plans {
            let search = self.explorer.search(self.state.clone(), &plan);
            if let Some(state) =
                search.states.iter().find(|state| self.later_question(state).is_some())
            {
                return Err(self.fail(state, msg!("millionaire-skipped")));
            }
        }
        Ok(())
    }

    pub fn wins(&self) -> Outcome {
        let search = self.explorer.onward(&self.state, self.current.question);
        let ending = self.ending(search.states[0].clone(), Some(self.question().right));
        let top = self.explorer.reader.ladder.top();
        let told = self.told(ending.views());
        let news: Vec<_> = ending.views().flat_map(|view| self.news(view)).collect();
        let is_cheered = news.iter().any(|line| words::tells_win(&line.text));
        let is_lost = news.iter().any(|line| words::tells_loss(&line.text));
        if !is_lost && (told.contains(&top) || (told.is_empty() && is_cheered)) {
            return Ok(());
        }
        // Words that no earlier answer brought may be a congratulation that we do not know.
        let is_usual = |line: &Line| {
            let mut earlier = self.approach.iter().flat_map(ShowState::views);
            words::is_plain_verdict(&line.text)
                || line.meaning.role != Role::Other
                || earlier.any(|view| view.screen.lines.iter().any(|old| old.text == line.text))
        };
        let unknown = news.iter().find(|line| has_word(&line.text) && !is_usual(line));
        if let Some(line) = unknown.filter(|_| told.is_empty() && !is_lost) {
            let reason = msg!("millionaire-win-unread", text = line.text.as_str());
            return Err(self.review(last(&ending), reason));
        }
        let is_pictured = told.is_empty() && !is_lost && self.is_pictured(&ending);
        Err(self.fail_unless(
            is_pictured,
            last(&ending),
            msg!("millionaire-no-win", sum = money(top)),
        ))
    }

    pub fn answer_wrongly(&self, choice: usize) -> Option<Loss> {
        self.answers(&self.state.view)[choice].as_ref()?;
        let answer = self.question().answers[choice].as_str();
        let Some(chosen) =
            self.choose(&self.state, choice).filter(|next| next.differs_from(&self.state))
        else {
            let fault = self.fail(&self.state, msg!("millionaire-dead-answer", answer = answer));
            return Some(Loss { verdict: Err(fault), sum: None, moves_on: false });
        };
        let ending = self.ending(chosen, Some(choice));
        if let Some(state) = ending.states.iter().find(|state| self.later_question(state).is_some())
        {
            let fault = self.fail(state, msg!("millionaire-wrong-moves-on", answer = answer));
            return Some(Loss { verdict: Err(fault), sum: None, moves_on: true });
        }
        let is_red = |state: &ShowState| {
            state.views().any(|view| view.screen.has_red_since(&self.state.view.screen))
        };
        // Before the verdict, a deck may ask whether the answer is final.
        let judged = ending.states.iter().position(is_red);
        let sum = self.explorer.reader.ladder.on_losing(self.current.rung);
        if let Some(state) =
            self.resumed(&ending.states[judged.unwrap_or(ending.states.len() - 1)..])
        {
            let fault = self.fail(&state, msg!("millionaire-second-try", answer = answer));
            let sum =
                Some(self.pays(&ending, sum)).filter(|_| !self.told(ending.views()).is_empty());
            return Some(Loss { verdict: Err(fault), sum, moves_on: false });
        }
        let unshown = |id, lacking: usize| {
            let (at, reason) = (&ending.states[0], msg!(id, answer = answer));
            Err(match ending.states.iter().any(|state| self.is_flourished(state, lacking)) {
                true => self.review(at, msg!("millionaire-maybe-animated", fault = reason)),
                false => self.fail_unless(self.is_pictured(&ending), at, reason),
            })
        };
        let verdict = match judged {
            None => unshown("millionaire-not-red", choice),
            Some(_) if !ending.views().any(|view| self.shows_right(view, choice)) => {
                unshown("millionaire-right-unshown", self.question().right)
            }
            Some(_) => Ok(()),
        };
        Some(Loss { verdict, sum: Some(self.pays(&ending, sum)), moves_on: false })
    }

    /// `None` on the first question of a deck that offers no way out there: there is nothing to take.
    pub fn walks_away(&self) -> Option<Outcome> {
        // A deck may offer the money between questions instead.
        let between =
            self.approach.iter().map(|state| Moment { state: state.clone(), ..self.clone() });
        let mut exits: Vec<_> =
            self.press(Role::Leave).into_iter().map(|state| self.leaves_by(state)).collect();
        if !exits.iter().any(Result::is_ok) {
            for earlier in between {
                exits.extend(
                    earlier.press(Role::Leave).into_iter().map(|state| self.leaves_by(state)),
                );
            }
        }
        if exits.is_empty() && self.current.rung == 0 {
            return None;
        }
        if exits.iter().any(Result::is_ok)
            || self.press_unnamed().into_iter().any(|state| self.is_way_out(state))
        {
            return Some(Ok(()));
        }
        exits.into_iter().next().or_else(|| Some(Err(self.missing(msg!("millionaire-leave")))))
    }

    pub fn is_way_out(&self, pressed: ShowState) -> bool {
        !self.told(self.ending(pressed.clone(), None).views()).is_empty()
            && self.leaves_by(pressed).is_ok()
    }

    fn leaves_by(&self, pressed: ShowState) -> Outcome {
        let ending = self.ending(pressed, None);
        // A deck that asks "are you sure?" may offer to play on, so only a dead end is tried.
        let dead_end = if ending.states.len() == 1 { &ending.states[..] } else { &[] };
        let moved_on =
            ending.states.iter().find(|state| self.later_question(state).is_some()).cloned();
        if let Some(state) = moved_on.or_else(|| self.resumed(dead_end)) {
            return Err(self.fail(&state, msg!("millionaire-left-and-plays")));
        }
        if !self.current.is_rung_sure {
            return Ok(());
        }
        self.pays(&ending, self.explorer.reader.ladder.on_leaving(self.current.rung))
    }

    /// All that follows a last move. Slides are turned only until a sum has been told.
    fn ending(&self, start: ShowState, chosen: Option<usize>) -> Search {
        let frame =
            chosen.and_then(|choice| Some(self.answers(&start.view)[choice].as_ref()?.frame));
        let is_same_slide = start.show.slide() == self.state.show.slide();
        let may_press = |button: &Button| match button.role {
            Role::Answer => frame.is_some_and(|frame| frame.contains(button.area.centre())),
            Role::Decline => false,
            Role::Other if !is_same_slide || button.is_backdrop() => true,
            _ => !self.state.view.has(button),
        };
        // On the first question, starting again comes back to this very state.
        let stops_at = |state: &ShowState| {
            self.is_elsewhere(state) || !state.differs_from(&self.current.state)
        };
        let search = |may_turn: &dyn Fn(&ShowState) -> bool| {
            self.explorer.search(
                start.clone(),
                &Plan { may_press: &may_press, stops_at: &stops_at, may_turn },
            )
        };
        let by_buttons = search(&|_| false);
        if !self.told(by_buttons.views()).is_empty() {
            return by_buttons;
        }
        let turned = search(&|state| self.told(state.views()).is_empty());
        let is_adrift = turned.states.iter().any(|state| self.is_elsewhere(state));
        if is_adrift { by_buttons } else { turned }
    }

    /// Where the right answer, given on one of these states, still leads on.
    fn resumed(&self, states: &[ShowState]) -> Option<ShowState> {
        let is_new_game =
            |state: &&ShowState| self.current.rung == 0 && !state.differs_from(&self.current.state);
        let open =
            states.iter().filter(|state| !is_new_game(state) && self.takes_right_answer(state));
        let mut reached =
            open.flat_map(|state| self.explorer.onward(state, self.current.question).states);
        reached.find(|state| self.later_question(state).is_some())
    }

    fn pays(&self, ending: &Search, sum: u64) -> Outcome {
        let told = self.told(ending.views());
        let lines =
            ending.views().flat_map(|view| &view.screen.lines).filter(|line| !line.is_permanent);
        let (lists, others): (Vec<_>, Vec<_>) = (lines.map(|line| &line.meaning.sums))
            .filter(|found| found.contains(&sum))
            .partition(|found| self.lists_safe_sums(found));
        let (state, wanted) = (last(ending), money(sum));
        let is_ambiguous = match told.is_empty() {
            true => others.is_empty() && !lists.is_empty(),
            false => self.lists_safe_sums(&told) && told.contains(&0),
        };
        match told.last() {
            _ if is_ambiguous => {
                Err(self.review(state, msg!("millionaire-many-sums", sum = wanted)))
            }
            Some(_) if told.contains(&sum) => Ok(()),
            Some(&seen) => {
                Err(self
                    .fail(state, msg!("millionaire-other-sum", sum = wanted, seen = money(seen))))
            }
            // The sum may have stood on the slide all along.
            None if sum == 0 || !others.is_empty() => Ok(()),
            None => Err(self.fail_unless(
                self.is_pictured(ending),
                state,
                msg!("millionaire-no-sum", sum = wanted),
            )),
        }
    }

    fn lists_safe_sums(&self, found: &[u64]) -> bool {
        let mut safe = (0..RUNGS).filter(|&rung| Ladder::is_safe(rung));
        safe.all(|rung| found.contains(&self.explorer.reader.ladder.prize(rung)))
    }

    /// The prizes, or zero, that these views announce. Another question's screen announces
    /// nothing, and nor does a reminder of both safe sums.
    fn told<'v>(&self, views: impl IntoIterator<Item = &'v Rc<View>>) -> Vec<u64> {
        let own = views.into_iter().filter(|view| !view.poses_other_than(self.current.question));
        let right =
            &self.explorer.reader.meaning(&self.question().answers[self.question().right]).sums;
        let mut told = Vec::new();
        for line in own.flat_map(|view| self.news(view)) {
            let mut found = line.meaning.sums.clone();
            if found.iter().any(|sum| right.contains(sum))
                && mentions(&line.text, &["відповід", "answer"])
            {
                let mut unnamed = right.clone();
                found.retain(|sum| unnamed.pop_if(|own| own == sum).is_none());
            }
            if self.lists_safe_sums(&found) {
                for rung in (0..RUNGS).filter(|&rung| Ladder::is_safe(rung)) {
                    let mut listed = Some(self.explorer.reader.ladder.prize(rung));
                    found.retain(|sum| listed.take_if(|listed| listed == sum).is_none());
                }
            }
            told.extend(
                found
                    .into_iter()
                    .filter(|sum| *sum == 0 || self.explorer.reader.ladder.prizes().contains(sum)),
            );
        }
        told
    }

    fn is_pictured(&self, search: &Search) -> bool {
        search.views().any(|view| view.screen.has_picture_since(&self.state.view.screen))
    }

    /// Whether an answer has had an effect that the player does not draw, such as a blink.
    fn is_flourished(&self, state: &ShowState, choice: usize) -> bool {
        self.answers(&state.view)[choice].as_ref().is_some_and(|answer| {
            state.show.flourishes().any(|area| area.contains(answer.frame.centre()))
        })
    }

    /// Whether the view names the right answer, or sets it apart from those not chosen.
    fn shows_right(&self, view: &View, chosen: usize) -> bool {
        let right = self.question().right;
        if view.poses_other_than(self.current.question) {
            return false;
        }
        if self.news(view).iter().any(|line| self.named_in(&line.text).contains(&right)) {
            return true;
        }
        let (now, before) = (self.answers(view), self.answers(&self.state.view));
        let Some(shown) = &now[right] else { return false };
        let has_changed = |choice: usize| {
            now[choice].as_ref().map(|answer| &answer.look)
                != before[choice].as_ref().map(|answer| &answer.look)
        };
        let others: Vec<_> =
            (0..CHOICES).filter(|&choice| choice != right && choice != chosen).collect();
        let stands_out = others
            .iter()
            .filter_map(|&choice| now[choice].as_ref())
            .all(|other| other.look != shown.look);
        stands_out && (has_changed(right) || others.iter().any(|&choice| has_changed(choice)))
    }
}

/// The last state that belongs to an ending, and not to a new game.
fn last(ending: &Search) -> &ShowState {
    let first = &ending.states[0];
    let is_own = |state: &&ShowState| {
        state.view.question().is_none() || state.view.question() == first.view.question()
    };
    ending.states.iter().rfind(is_own).unwrap_or(first)
}
