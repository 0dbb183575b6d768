//! Moving through an unknown deck: click, and follow whatever leads on from there.

use std::cell::RefCell;
use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Button;
use crate::base::i18n::Message;
use crate::player::Player;
use crate::player::slides::{Point, Rect, Show};
use crate::probing::Search;

/// Bounds one search, which a deck full of links could make endless.
const MAX_STATES: usize = 60;
const TICK_SECONDS: f64 = 0.5;
const MAX_WAIT_TICKS: u32 = 240;

/// What a game makes of a slide.
pub trait SlideReader {
    type View;
    /// What a button is for.
    type Role;

    fn read(&self, show: &Show) -> Self::View;

    fn buttons(view: &Self::View) -> &[Button<Self::Role>];
}

/// A show at one moment, with what it shows.
pub struct ShowState<V> {
    pub show: Show,
    pub view: Rc<V>,
    /// What came and went during the last step.
    glimpses: Vec<Rc<V>>,
}

impl<V> Clone for ShowState<V> {
    fn clone(&self) -> Self {
        Self { show: self.show.fork(), view: self.view.clone(), glimpses: self.glimpses.clone() }
    }
}

impl<V> ShowState<V> {
    /// All that the last step showed.
    pub fn views(&self) -> impl Iterator<Item = &Rc<V>> {
        self.glimpses.iter().chain([&self.view])
    }

    pub fn differs_from(&self, other: &Self) -> bool {
        self.show.fingerprint() != other.show.fingerprint() || !self.glimpses.is_empty()
    }
}

impl<V> Search<ShowState<V>> {
    pub fn views(&self) -> impl Iterator<Item = &Rc<V>> {
        self.states.iter().flat_map(ShowState::views)
    }
}

/// How to search.
pub struct Plan<'a, V, R> {
    pub may_press: &'a dyn Fn(&Button<R>) -> bool,
    /// The search goes no further from such a state.
    pub stops_at: &'a dyn Fn(&ShowState<V>) -> bool,
    /// Whether a click on nothing may turn the slide here. One that plays an effect always may.
    pub may_turn: &'a dyn Fn(&ShowState<V>) -> bool,
}

/// `V` is the reader's view. Naming it keeps a reader that borrows free to be borrowed for less.
pub struct Explorer<R, V> {
    pub reader: R,
    /// The fingerprints of what stands before the game. To come back there is to start again.
    pub opening: RefCell<FxHashSet<u64>>,
    /// Set by a search that runs out of its budget, until the caller takes it away.
    pub doubt: RefCell<Option<Message>>,
    views: RefCell<FxHashMap<u64, Rc<V>>>,
}

type State<R> = ShowState<<R as SlideReader>::View>;

impl<R: SlideReader> Explorer<R, R::View> {
    pub fn new(reader: R) -> Self {
        Self {
            reader,
            opening: RefCell::default(),
            doubt: RefCell::default(),
            views: RefCell::default(),
        }
    }

    pub fn state(&self, show: Show) -> State<R> {
        ShowState { view: self.view(&show), show, glimpses: Vec::new() }
    }

    pub fn is_opening(&self, state: &State<R>) -> bool {
        self.opening.borrow().contains(&state.show.fingerprint())
    }

    pub fn click(&self, from: &State<R>, point: Point) -> State<R> {
        let mut show = from.show.fork();
        let moments = show.click_watching(point);
        let ends = [from.show.fingerprint(), show.fingerprint()];
        let passing = moments.iter().filter(|moment| !ends.contains(&moment.fingerprint()));
        let glimpses = passing.map(|moment| self.view(moment)).collect();
        ShowState { glimpses, ..self.state(show) }
    }

    /// Every state that `plan` reaches from `start`, which is the first of them.
    pub fn search(&self, start: State<R>, plan: &Plan<'_, R::View, R::Role>) -> Search<State<R>> {
        let mut search = Search::new(MAX_STATES);
        search.add((start.show.fingerprint(), false), start);
        while let Some(here) = search.visit() {
            if (plan.stops_at)(&here) {
                continue;
            }
            let buttons = R::buttons(&here.view).iter().filter(|button| (plan.may_press)(button));
            let stray = self
                .stray_click(&here)
                .filter(|next| next.show.slide() == here.show.slide() || (plan.may_turn)(&here));
            let onward = buttons.map(|button| self.click(&here, button.point));
            for next in onward.chain(self.wait(&here)).chain(stray) {
                // A known state counts once more if something flashed by on the way to it.
                let fingerprint = next.show.fingerprint();
                let is_again = !next.glimpses.is_empty() && search.has_met((fingerprint, false));
                if next.show.slide().is_some() && !self.is_opening(&next) {
                    search.add((fingerprint, is_again), next);
                }
            }
        }
        if let Some(doubt) = search.doubt() {
            self.doubt.replace(Some(doubt));
        }
        search
    }

    /// Searches by buttons, and only if they lead to no goal by turning slides as well.
    pub fn seek(
        &self,
        start: &State<R>,
        may_press: &dyn Fn(&Button<R::Role>) -> bool,
        is_goal: &dyn Fn(&State<R>) -> bool,
    ) -> Search<State<R>> {
        let search = |may_turn: bool| {
            self.search(
                start.clone(),
                &Plan { may_press, stops_at: is_goal, may_turn: &|_| may_turn },
            )
        };
        Some(search(false))
            .filter(|found| found.states.iter().any(is_goal))
            .unwrap_or_else(|| search(true))
    }

    /// A click where nothing takes it, if there is such a place.
    fn stray_click(&self, from: &State<R>) -> Option<State<R>> {
        let shares = [0.01, 0.99, 0.5, 0.25, 0.75];
        let mut points =
            shares.iter().flat_map(|&down| shares.map(|across| Rect::SLIDE.at(across, down)));
        let is_free = |point: &Point| {
            !R::buttons(&from.view).iter().any(|button| button.area.contains(*point))
        };
        points.find(is_free).map(|point| self.click(from, point))
    }

    /// Waits for the next thing that happens by itself.
    fn wait(&self, from: &State<R>) -> Option<State<R>> {
        let mut show = from.show.fork();
        for ticks in 1..=MAX_WAIT_TICKS {
            if show.busy_for() == 0.0 && show.advances_in().is_none() {
                return None;
            }
            show.wait(TICK_SECONDS);
            if show.fingerprint() != from.show.fingerprint() {
                let mut later = from.show.fork();
                later.wait(f64::from(ticks) * TICK_SECONDS);
                return Some(self.state(later));
            }
        }
        None
    }

    fn view(&self, show: &Show) -> Rc<R::View> {
        let mut views = self.views.borrow_mut();
        views.entry(show.fingerprint()).or_insert_with(|| Rc::new(self.reader.read(show))).clone()
    }
}
