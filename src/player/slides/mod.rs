//! A slide show, as PowerPoint runs it: click, wait, look.
//!
//! A [`Show`] is cheap to copy, so a criterion can branch from one position many times.

mod clicks;
mod contents;
mod doubts;
mod navigation;
mod play;
mod recall;
mod scene;
mod sight;
#[cfg(test)]
pub mod specimen;
mod stage;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use clicks::Clicked;
pub use doubts::Doubt;
pub use play::ShownShape;
pub use recall::Recall;
pub use sight::Seen;

pub use crate::ooxml::deck::read::{Chart, Deck, Point, Rect, Shape, ShapeKind, Slide};

use super::script::Step;
use super::trail::Trail;
use crate::base::error::Result;
use crate::base::i18n::Message;
use crate::ooxml::Package;
use crate::ooxml::deck::read::{Burst, Millis};
use doubts::Reading;
use navigation::Route;
use scene::Scene;
use stage::Stage;

/// Effects that end within this time are played out before the next step.
const MAX_PLAYED_OUT: Millis = 10_000;
/// A slide that advances by itself sooner than this is only passed through.
const GLANCE: Millis = 1_000;
/// Slides that advance by themselves may do so in a ring.
const MAX_TURNS: usize = 10_000;

#[derive(Debug, Clone)]
pub struct Show {
    deck: Arc<Deck>,
    stages: Arc<[Stage]>,
    reading: Reading,
    /// `None` once the show has ended.
    slide: Option<usize>,
    scene: Arc<Scene>,
    /// The slides that were left with their animations played, as they were left.
    left: Arc<BTreeMap<usize, Arc<Scene>>>,
    last_viewed: Option<usize>,
    route: Route,
    /// How long the present slide has been on show, and how long nobody has clicked.
    shown_for: Millis,
    idle_for: Millis,
    sounds: usize,
    trail: Trail<Step>,
    /// Whether the show was begun at its first slide.
    is_from_start: bool,
}

impl Show {
    /// Starts the show from its beginning.
    pub fn open(package: &Package) -> Result<Self> {
        let deck = Deck::read(package)?;
        let unstarted = Self {
            stages: deck.slides.iter().map(Stage::new).collect(),
            route: Route::whole(&deck),
            deck: Arc::new(deck),
            reading: Reading::default(),
            slide: None,
            scene: Arc::default(),
            left: Arc::default(),
            last_viewed: None,
            shown_for: 0,
            idle_for: 0,
            sounds: 0,
            trail: Trail::default(),
            is_from_start: true,
        };
        Ok(unstarted.reopened())
    }

    /// The same deck, started again.
    pub fn reopened(&self) -> Self {
        let mut show =
            Self { sounds: 0, trail: Trail::default(), is_from_start: true, ..self.clone() };
        show.start_over();
        show.pass_through();
        show
    }

    pub fn deck(&self) -> &Deck {
        &self.deck
    }

    /// The slide on show, counted from 0. `None` once the show has ended.
    pub fn slide(&self) -> Option<usize> {
        self.slide
    }

    /// Whether its steps lead here from the start of the show.
    pub fn is_from_start(&self) -> bool {
        self.is_from_start
    }

    /// Notes something that makes a failure seen from here on less than sure.
    pub fn add_doubt(&mut self, doubt: Message) {
        self.trail.add_doubt(doubt);
    }

    /// Whether no click has played an effect since the slide was started afresh.
    pub fn is_untouched(&self) -> bool {
        !self.scene.is_played
    }

    /// The places of this slide's shapes that have had an effect which the player does not draw.
    pub fn flourishes(&self) -> impl Iterator<Item = Rect> {
        let shape = |&index: &usize| self.current()?.0.shapes.get(index);
        self.scene.flourished.iter().filter_map(shape).map(|shape| shape.area)
    }

    /// How many sounds have been played since the show was opened.
    pub fn sounds(&self) -> usize {
        self.sounds
    }

    pub fn wait(&mut self, seconds: f64) {
        self.trail.push(Step::Wait(seconds));
        let mut rest = (seconds * 1000.0).round() as Millis;
        for _ in 0..MAX_TURNS {
            let restart = self.deck.settings.kiosk.filter(|&limit| limit > 0);
            let restart = restart.map(|limit| limit.saturating_sub(self.idle_for));
            let soonest = self.time_to_advance().into_iter().chain(restart).min();
            let Some(due) = soonest.filter(|&due| due <= rest) else { break };
            self.run_for(due);
            rest -= due;
            if Some(due) == restart { self.start_over() } else { self.advance() }
        }
        self.run_for(rest);
    }

    /// The seconds until the effects that the last click or this slide's opening started have ended.
    pub fn busy_for(&self) -> f64 {
        self.scene.busy_for() as f64 / 1000.0
    }

    /// The seconds until the slide advances by itself, if it does.
    pub fn advances_in(&self) -> Option<f64> {
        self.time_to_advance().map(|millis| millis as f64 / 1000.0)
    }

    fn current(&self) -> Option<(&Slide, &Stage)> {
        self.deck.slides.get(self.slide?).zip(self.stages.get(self.slide?))
    }

    fn time_to_advance(&self) -> Option<Millis> {
        let (slide, _) = self.current().filter(|_| !self.deck.settings.ignores_timings)?;
        // A timed slide first plays its whole main sequence, clicks and all.
        let effects = slide.timing.clicks.iter().map(|burst| burst.length).sum::<Millis>();
        let stay = slide.advances_after?.max(slide.timing.opening.length + effects);
        Some(stay.saturating_sub(self.shown_for))
    }

    fn scene_mut(&mut self) -> &mut Scene {
        let scene = Arc::make_mut(&mut self.scene);
        scene.digest.take();
        scene
    }

    fn start(&mut self, burst: &Burst) {
        self.scene_mut().start(burst);
        self.run_for(0);
    }

    fn run_for(&mut self, time: Millis) {
        self.shown_for = self.shown_for.saturating_add(time);
        self.idle_for = self.idle_for.saturating_add(time);
        if self.scene.is_running() {
            self.sounds += self.scene_mut().run_for(time);
        }
    }

    /// Lets short effects finish, and slides that advance at once do so.
    fn pass_through(&mut self) {
        for _ in 0..=self.deck.slides.len() {
            let busy = self.scene.busy_for();
            self.run_for(if busy <= MAX_PLAYED_OUT { busy } else { GLANCE });
            let Some(due) = self.time_to_advance().filter(|&due| due < GLANCE) else { break };
            self.run_for(due);
            self.advance();
        }
    }
}
