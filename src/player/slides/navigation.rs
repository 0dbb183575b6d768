//! Going from slide to slide: advancing, links, hidden slides and custom shows.

use std::sync::Arc;

use either::Either::{Left, Right};

use super::scene::Scene;
use super::{Deck, Doubt, Show};
use crate::ooxml::deck::read::Action;

/// The slides that advancing goes through.
#[derive(Debug, Clone)]
pub(super) struct Route {
    slides: Arc<[usize]>,
    /// Where a custom show goes back to when it ends.
    returns_to: Option<usize>,
}

impl Route {
    pub fn whole(deck: &Deck) -> Self {
        Self { slides: deck.settings.route.as_slice().into(), returns_to: None }
    }
}

impl Show {
    /// The same deck, started from this slide as the editor can start it.
    pub fn started_at(&self, slide: usize) -> Self {
        let mut show = Self { is_from_start: false, ..self.reopened() };
        show.enter(Some(slide), false);
        show.pass_through();
        show
    }

    pub(super) fn start_over(&mut self) {
        (self.slide, self.last_viewed, self.idle_for) = (None, None, 0);
        self.left = Arc::default();
        self.route = Route::whole(&self.deck);
        self.enter(self.first_shown().or(self.route.slides.first().copied()), false);
    }

    /// Moves on to the next slide, which always starts afresh.
    pub(super) fn advance(&mut self) {
        let Some(slide) = self.slide else { return };
        let place = self.route.slides.iter().position(|&other| other == slide);
        let mut later = match place {
            Some(place) => Left(self.route.slides[place + 1..].iter().copied()),
            None => Right(slide + 1..self.deck.slides.len()),
        };
        let runs_on = |&next: &usize| {
            self.is_hidden(slide) && self.is_hidden(next) && self.reading.holds(Doubt::HiddenRun)
        };
        let shown = later.clone().find(|&next| !self.is_hidden(next));
        match later.next().filter(runs_on).or(shown) {
            None if self.deck.settings.loops && self.route.returns_to.is_none() => {
                self.enter(self.first_shown(), false);
            }
            None => self.end(),
            next => self.enter(next, false),
        }
    }

    pub(super) fn follow(&mut self, action: Action) {
        let mut shown = self.route.slides.iter().copied().filter(|&slide| !self.is_hidden(slide));
        let target = match action {
            Action::Stay | Action::Foreign => None,
            Action::Next => return self.advance(),
            Action::EndShow => return self.end(),
            Action::CustomShow { id, returns } => return self.start_custom_show(id, returns),
            Action::Slide(slide) => Some(slide),
            Action::First => self.first_shown(),
            Action::Last => shown.next_back(),
            Action::Previous => shown.rfind(|&slide| Some(slide) < self.slide),
            Action::LastViewed => self.last_viewed,
        };
        let Some(target) = target else { return };
        let is_here = Some(target) == self.slide;
        let was_played =
            if is_here { self.scene.is_played } else { self.left.contains_key(&target) };
        let goes_back = Some(target) < self.slide || action == Action::LastViewed;
        let resumes = was_played && (goes_back || self.reading.holds(Doubt::Remembering));
        self.enter(Some(target), resumes);
    }

    fn start_custom_show(&mut self, id: u32, returns: bool) {
        let Some(slides) = self.deck.custom_shows.get(&id) else { return };
        let returns_to = self.route.returns_to.or(self.slide).filter(|_| returns);
        self.route = Route { slides: slides.as_slice().into(), returns_to };
        self.enter(self.route.slides.first().copied(), false);
    }

    fn end(&mut self) {
        let caller = self.route.returns_to;
        self.route = Route::whole(&self.deck);
        self.enter(caller, true);
    }

    fn enter(&mut self, slide: Option<usize>, resumes: bool) {
        if let Some(here) = self.slide.filter(|_| self.scene.is_played) {
            Arc::make_mut(&mut self.left).insert(here, self.scene.clone());
        }
        if slide != self.slide {
            self.last_viewed = self.slide;
        }
        (self.slide, self.shown_for) = (slide, 0);
        let played = slide.filter(|slide| self.left.contains_key(slide));
        let kept = played
            .and_then(|slide| Arc::make_mut(&mut self.left).remove(&slide))
            .filter(|_| resumes);
        let deck = self.deck.clone();
        let Some(entered) = slide.and_then(|slide| deck.slides.get(slide)) else {
            self.scene = Arc::default();
            return;
        };
        self.sounds += usize::from(entered.has_sound);
        match kept {
            Some(scene) => self.scene = scene,
            None => {
                self.scene = Arc::new(Scene::new(entered));
                self.start(&entered.timing.opening);
            }
        }
    }

    fn first_shown(&self) -> Option<usize> {
        self.route.slides.iter().copied().find(|&slide| !self.is_hidden(slide))
    }

    fn is_hidden(&self, slide: usize) -> bool {
        self.deck.slides.get(slide).is_some_and(|slide| slide.is_hidden)
    }
}
