//! The way from wherever a show stands to its game: title slides, menus, rules, splash screens.

use crate::player::Player;
use crate::player::script::Step;
use crate::player::slides::{Clicked, Point, Show};
use crate::probing::Search;

const MAX_STATES: usize = 120;
/// The longest that anyone would wait for an animation or a title slide.
const MAX_WAIT_SECONDS: f64 = 120.0;
/// A slide that advances by itself within so many seconds is on the way to the game, even if it
/// is a copy of the game's own slide.
const MAX_INTERLUDE_SECONDS: f64 = 5.0;

/// Playing as a person does, who lets even a slow effect finish.
pub trait Patient {
    fn click_and_wait(&mut self, point: Point) -> Clicked;

    /// The same for a click by label or by place, or a wait. Other steps do nothing.
    fn take_and_wait(&mut self, step: &Step);

    /// Does nothing where the time is more than anyone would wait.
    fn wait_out(&mut self, seconds: f64);

    fn pass_interlude(&mut self);
}

impl Patient for Show {
    fn click_and_wait(&mut self, point: Point) -> Clicked {
        let slide = self.slide();
        let clicked = self.click(point);
        finish_effects(self, slide, Some(clicked));
        clicked
    }

    fn take_and_wait(&mut self, step: &Step) {
        match *step {
            Step::Wait(seconds) => self.wait_out(seconds),
            Step::ClickAt { x, y } => _ = self.click_and_wait(Point { x, y }),
            Step::Click(ref label) => {
                let slide = self.slide();
                let clicked = self.click_label(label);
                finish_effects(self, slide, clicked);
            }
            _ => {}
        }
    }

    fn wait_out(&mut self, seconds: f64) {
        if seconds > 0.0 && seconds <= MAX_WAIT_SECONDS {
            self.wait(seconds);
        }
    }

    fn pass_interlude(&mut self) {
        if is_interlude(self) {
            self.wait_out(self.advances_in().unwrap_or(0.0));
        }
    }
}

/// What a new slide starts by itself may be a countdown, which a player does not sit out.
fn finish_effects(show: &mut Show, clicked_slide: Option<usize>, clicked: Option<Clicked>) {
    if show.slide() == clicked_slide && clicked == Some(Clicked::Trigger) {
        show.wait_out(show.busy_for());
    }
}

fn is_interlude(show: &Show) -> bool {
    show.advances_in().is_some_and(|seconds| seconds <= MAX_INTERLUDE_SECONDS)
}

/// The nearest state that is ready, or failing that the best one. `readiness` gives a state's
/// rating and whether that is enough, or `None` if it is no use. If the search runs out of its
/// budget, the state that it settles for carries that doubt.
pub fn nearest_ready(
    start: &Show,
    readiness: impl Fn(&Show) -> Option<(usize, bool)>,
) -> Option<Show> {
    let mut search = Search::new(MAX_STATES);
    search.add(start.fingerprint(), start.fork());
    let mut best: Option<(usize, Show)> = None;
    while let Some(show) = search.visit() {
        match readiness(&show).filter(|_| !is_interlude(&show)) {
            Some((_, true)) => return Some(show),
            Some((rating, _)) if best.as_ref().is_none_or(|(top, _)| rating > *top) => {
                best = Some((rating, show.fork()));
            }
            _ => {}
        }
        for step in show.possible_steps() {
            let mut next = show.fork();
            next.take_and_wait(&step);
            search.add(next.fingerprint(), next);
        }
    }
    let Some(doubt) = search.doubt() else { return best.map(|(_, show)| show) };
    let mut show = best.map_or_else(|| start.fork(), |(_, show)| show);
    show.add_doubt(doubt);
    Some(show)
}
