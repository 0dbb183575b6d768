//! The slide show as a [`Player`].

use super::{Clicked, Point, Rect, Seen, ShapeKind, Show};
use crate::base::colour::Rgb;
use crate::base::error::{Error, Result};
use crate::base::i18n::Message;
use crate::base::text::has_word;
use crate::player::script::Step;
use crate::player::{Observation, Player, Response};

/// Of more clickable shapes than this, only those with captions are offered.
const MAX_BUTTONS: usize = 30;
/// Where a click is least likely to meet a shape.
const CORNER: Point = Point { x: 0.5, y: 0.5 };

/// A shape in sight, apart from the show that it was seen in.
#[derive(Debug, Clone)]
pub struct ShownShape {
    pub kind: ShapeKind,
    pub area: Rect,
    /// A point of it that is not covered.
    pub point: Point,
    pub text: String,
    pub text_colour: Option<Rgb>,
    pub fill: Option<Rgb>,
    /// Its alternative text.
    pub description: String,
    pub is_clickable: bool,
}

impl From<&Seen<'_>> for ShownShape {
    fn from(seen: &Seen<'_>) -> Self {
        Self {
            kind: seen.shape.kind.clone(),
            area: seen.area,
            point: seen.point,
            text: seen.text(),
            text_colour: seen.passages.first().and_then(|passage| passage.colour),
            fill: seen.fill,
            description: seen.shape.description.clone(),
            is_clickable: seen.is_clickable,
        }
    }
}

impl Player for Show {
    /// Waiting, each button, and a click on nothing.
    fn possible_steps(&self) -> Vec<Step> {
        let seen = self.look();
        let clickable: Vec<_> = seen.iter().filter(|seen| seen.is_clickable).collect();
        let is_crowded = clickable.len() > MAX_BUTTONS;
        let buttons = clickable.iter().filter(|seen| !is_crowded || has_word(&seen.text()));
        let links =
            buttons.clone().flat_map(|seen| &seen.passages).filter(|part| part.link.is_some());
        let points = (buttons.map(|seen| seen.point))
            .chain(links.map(|passage| passage.area.centre()))
            .filter(|&point| Rect::SLIDE.contains(point))
            .take(MAX_BUTTONS)
            .chain([CORNER]);
        let waits = [self.advances_in(), Some(self.busy_for())].into_iter().flatten();
        waits
            .filter(|&seconds| seconds > 0.0)
            .map(Step::Wait)
            .chain(points.map(Point::step))
            .collect()
    }

    fn perform(&mut self, step: &Step) -> Result<Response> {
        let sounds = self.sounds;
        let effect = match step {
            Step::Click(label) => self.click_label(label).ok_or_else(|| {
                Error::new(msg!("play-no-label", label = label)).hint(msg!("play-no-label-hint"))
            })?,
            &Step::ClickAt { x, y } if Rect::SLIDE.contains(Point { x, y }) => {
                self.click(Point { x, y })
            }
            Step::ClickAt { .. } => {
                return Err(Error::new(msg!("play-off-slide")).hint(msg!("play-off-slide-hint")));
            }
            &Step::Wait(seconds) => {
                self.wait(seconds);
                return Ok(Response::OnSlide(self.slide));
            }
            Step::Reopen => {
                *self = Self { trail: self.trail.clone(), ..self.reopened() };
                self.trail.push(Step::Reopen);
                return Ok(Response::OnSlide(self.slide));
            }
            Step::Show(place) => return self.observe(place.as_deref()).map(Response::Shown),
            _ => return Err(senseless(step)),
        };
        Ok(Response::ClickedSlide { slide: self.slide, effect, has_sound: self.sounds > sounds })
    }

    fn observe(&mut self, place: Option<&str>) -> Result<Observation> {
        if let Some(place) = place {
            return Err(senseless(&Step::Show(Some(place.to_owned()))));
        }
        let shapes = self.look().iter().filter(|seen| !seen.is_clear).map(Into::into).collect();
        Ok(Observation::Slide { slide: self.slide, shapes })
    }

    /// What other slides remember does not count.
    fn fingerprint(&self) -> u64 {
        // The digest is well mixed already, and the factor is odd, so two slides never agree.
        let slide = self.slide.map_or(0, |slide| slide as u64 + 1);
        self.scene.digest() ^ slide.wrapping_mul(0x9E37_79B9_7F4A_7C15)
    }

    /// None after [`Show::started_at`], which no script can repeat.
    fn steps(&self) -> Vec<Step> {
        self.trail.actions().filter(|_| self.is_from_start).cloned().collect()
    }

    /// A [`Doubt`](super::Doubt) is not among them: it is settled by playing the show each way.
    fn doubts(&self) -> Vec<Message> {
        self.trail.doubts()
    }
}

fn senseless(step: &Step) -> Error {
    Error::new(msg!("play-not-for-deck", step = step.to_string()))
        .hint(msg!("play-not-for-deck-hint"))
}

impl Show {
    /// `None` if nothing in sight reads so.
    pub fn click_label(&mut self, label: &str) -> Option<Clicked> {
        let point = self.find(label)?;
        Some(self.click_as(point, Step::Click(label.to_owned())))
    }
}
