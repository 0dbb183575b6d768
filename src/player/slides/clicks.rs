//! Which shape takes a click, and what comes of it.

use super::sight::View;
use super::{Doubt, Point, Rect, Seen, ShapeKind, Show};
use crate::base::text::fold;
use crate::ooxml::deck::read::{Action, Link};
use crate::player::script::Step;

const MAX_MOMENTS: usize = 200;

/// What a click did.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Clicked {
    Nothing,
    Trigger,
    Link,
    /// No shape took it, so it played the main sequence or advanced the slide.
    Advance,
    /// It would run a macro or a program, which we never do.
    Foreign,
}

/// The shape that takes a click, with the link that it follows.
#[derive(Debug, Clone, Copy)]
struct Catch {
    shape: usize,
    link: Option<Link>,
}

impl Point {
    /// As a script writes it, so that a step repeats exactly the click that was made.
    pub fn rounded(self) -> Self {
        Self { x: (self.x * 100.0).round() / 100.0, y: (self.y * 100.0).round() / 100.0 }
    }

    pub fn step(self) -> Step {
        let Point { x, y } = self.rounded();
        Step::ClickAt { x, y }
    }
}

impl Show {
    /// Clicks, and lets the short effects that the click starts finish.
    pub fn click(&mut self, point: Point) -> Clicked {
        self.click_as(point, point.step())
    }

    /// `step` is how a script says this click.
    pub(super) fn click_as(&mut self, point: Point, step: Step) -> Clicked {
        let clicked = self.begin_click(point, step);
        self.pass_through();
        clicked
    }

    /// Clicks, and tells what was shown on the way, at each moment when something changed.
    pub fn click_watching(&mut self, point: Point) -> Vec<Show> {
        self.begin_click(point, point.step());
        let is_passing = self.scene.is_running() || self.time_to_advance().is_some();
        let moments = if is_passing { self.clone().moments() } else { Vec::new() };
        self.pass_through();
        moments
    }

    /// What a click here would show on the way, at each moment when something changes.
    pub fn moments_after(&self, point: Point) -> Vec<Show> {
        let mut first = self.clone();
        first.begin_click(point, point.step());
        first.moments()
    }

    fn moments(self) -> Vec<Show> {
        let next = |show: &Show| {
            let time = show.scene.time_to_next_cue()?;
            let mut later = show.clone();
            later.run_for(time);
            Some(later)
        };
        std::iter::successors(Some(self), next).take(MAX_MOMENTS).collect()
    }

    /// The place in the layout of the shape whose trigger or link would take a click here.
    pub fn taker_at(&self, point: Point) -> Option<Rect> {
        Some(self.view()?.slide.shapes[self.catch(point.rounded())?.shape].area)
    }

    /// Whether a trigger or a link would take a click here.
    pub fn takes_click(&self, point: Point) -> bool {
        self.catch(point.rounded()).is_some()
    }

    /// Where `click "LABEL"` lands: on the top shape in sight with that text, or else with a
    /// paragraph, an alternative text or a part of a text that reads so.
    pub fn find(&self, label: &str) -> Option<Point> {
        let (seen, folded) = (self.look(), fold(label));
        let is_same = |text: &str| {
            text.trim() == label.trim() || (!folded.is_empty() && fold(text) == folded)
        };
        let holds = |text: &str| {
            !folded.is_empty() && format!(" {} ", fold(text)).contains(&format!(" {folded} "))
        };
        let in_passage = |matches: &dyn Fn(&str) -> bool| {
            let mut passages = seen.iter().rev().flat_map(|seen| &seen.passages);
            passages.find(|passage| matches(&passage.text)).map(|passage| passage.area.centre())
        };
        let whole = |matches: &dyn Fn(&Seen<'_>) -> bool| {
            seen.iter().rev().find(|seen| matches(seen)).map(|seen| seen.point)
        };
        let is_described = |seen: &Seen<'_>| {
            let owners = self.view().into_iter().flat_map(|view| {
                view.lineage(seen.index).map(move |owner| &view.slide.shapes[owner].description)
            });
            owners.filter(|text| !text.is_empty()).any(|text| is_same(text))
        };
        whole(&|seen| !seen.passages.is_empty() && seen.text() == label.trim())
            .or_else(|| whole(&|seen| !seen.passages.is_empty() && is_same(&seen.text())))
            .or_else(|| in_passage(&is_same))
            .or_else(|| whole(&is_described))
            .or_else(|| in_passage(&holds))
    }

    fn begin_click(&mut self, point: Point, step: Step) -> Clicked {
        self.trail.push(step);
        self.idle_for = 0;
        let clicked = match self.catch(point.rounded()) {
            Some(catch) => self.press(catch),
            None => self.click_through(),
        };
        if clicked == Clicked::Foreign {
            self.trail.add_doubt(msg!("deck-doubt-foreign"));
        }
        clicked
    }

    fn catch(&self, point: Point) -> Option<Catch> {
        let (catch, is_unfilled) = self.top_catch(point, true)?;
        if !is_unfilled {
            return Some(catch);
        }
        // A bare label often lies on a panel that does the same.
        let beneath = self.top_catch(point, false).map(|(catch, _)| catch);
        let view = self.view()?;
        let effect = |Catch { shape, link }: Catch| {
            let owner = view.lineage(shape).find(|owner| view.stage.triggers.contains_key(owner));
            (owner, link.map(|link| link.action))
        };
        let is_same = beneath.map(effect) == Some(effect(catch));
        if is_same || self.reading.holds(Doubt::Unfilled) { Some(catch) } else { beneath }
    }

    /// Also tells whether the click fell inside a shape with no fill, away from its text.
    fn top_catch(&self, point: Point, takes_unfilled: bool) -> Option<(Catch, bool)> {
        let view = self.view()?;
        let mut is_shielded = false;
        for shown in view.stack(point) {
            let Some(point) = shown.origin_of(point) else { continue };
            let passage = view.passages(&shown).find(|passage| passage.area.contains(point));
            let is_unfilled = passage.is_none()
                && shown.shape.fill.is_none()
                && matches!(shown.shape.kind, ShapeKind::Drawn(_));
            if (passage.is_none() && !shown.shape.contains(point))
                || (is_unfilled && !takes_unfilled)
            {
                continue;
            }
            let link = passage.and_then(|passage| passage.link).or(link_of(view, shown.index));
            if link.is_some() || view.is_clickable(shown.index) {
                let is_stopped = is_shielded && self.reading.holds(Doubt::Shielding);
                return (!is_stopped).then_some((Catch { shape: shown.index, link }, is_unfilled));
            }
            is_shielded |= shown.shape.fill.is_some() && shown.shape.contains(point);
        }
        None
    }

    fn press(&mut self, Catch { shape, link }: Catch) -> Clicked {
        let (deck, stages) = (self.deck.clone(), self.stages.clone());
        let Some((view, slide)) = self.view().zip(self.slide) else { return Clicked::Nothing };
        let owner = view.lineage(shape).find_map(|i| Some((i, stages[slide].triggers.get(&i)?)));
        for (owner, &index) in
            owner.into_iter().flat_map(|(i, all)| all.iter().map(move |t| (i, t)))
        {
            let trigger = &deck.slides[slide].timing.triggers[index];
            let place = self.scene.trigger_places.get(&index).copied().unwrap_or(0);
            let awaited = if place == 0 { Some(trigger.starter) } else { trigger.continuer };
            let Some(burst) = trigger.bursts.get(place).filter(|_| awaited == Some(owner)) else {
                continue;
            };
            let scene = self.scene_mut();
            scene.is_played = true;
            if place + 1 == trigger.bursts.len() && trigger.repeats {
                scene.trigger_places.remove(&index);
            } else {
                scene.trigger_places.insert(index, place + 1);
            }
            self.start(burst);
        }
        let Some(link) = link else { return Clicked::Trigger };
        // What the click started is over by the time a link comes back to this slide.
        self.run_for(self.scene.busy_for().min(super::MAX_PLAYED_OUT));
        self.sounds += usize::from(link.has_sound);
        self.follow(link.action);
        if link.action == Action::Foreign { Clicked::Foreign } else { Clicked::Link }
    }

    fn click_through(&mut self) -> Clicked {
        let deck = self.deck.clone();
        let slide = self.slide.and_then(|slide| deck.slides.get(slide));
        let Some(slide) = slide.filter(|_| deck.settings.kiosk.is_none()) else {
            return Clicked::Nothing;
        };
        match slide.timing.clicks.get(self.scene.clicks_played) {
            Some(burst) => {
                let scene = self.scene_mut();
                scene.clicks_played += 1;
                scene.is_played = true;
                self.start(burst);
            }
            None if slide.advances_on_click => self.advance(),
            None => return Clicked::Nothing,
        }
        Clicked::Advance
    }
}

fn link_of(view: View<'_>, shape: usize) -> Option<Link> {
    view.lineage(shape).find_map(|owner| view.slide.shapes[owner].link)
}
