//! The deck edition: a slide for each scene, and a link for each move.
//!
//! A slide show has no variables, so the slide on the screen is the whole state of the game.

mod look;
mod sound;
mod stage;
mod studio;
mod verify;

use std::collections::{BTreeMap, BTreeSet};

use super::hints::{FRIENDS, Hints};
use super::keyless::Keyless;
use super::rules::{Lifeline, Question, Quiz, Turn};
use super::scene::{Move, Scene};
use crate::base::error::Result;
use crate::base::gathering::Gather;
use crate::base::i18n::Lang;
use crate::base::sorting::Sortable;
use crate::finishing::{Draft, Label};
use crate::ooxml::deck::write::{
    Deck, Effect, Fill, Frame, LayoutId, Shape, ShapeId, Slide, SlideId, SoundId, Transition,
};
use look::Panel;
pub use look::ensure_fits;
pub use verify::verify;
#[cfg(test)]
pub use verify::walk;

const RINGING_MILLISECONDS: u32 = 600;

pub fn draft(quiz: &Quiz, lang: Lang) -> Result<Draft> {
    quiz.questions.iter().try_for_each(ensure_fits)?;
    of_scenes(quiz, scenes(quiz), lang)
}

/// The title and the slides of the second question, which are laid out as all the others are.
pub fn excerpt(quiz: &Quiz, lang: Lang) -> Result<Draft> {
    let mut scenes = scenes(quiz);
    scenes.retain(|scene| scene.rung().is_none_or(|rung| rung == 1));
    of_scenes(quiz, scenes, lang)
}

fn of_scenes(quiz: &Quiz, scenes: Vec<Scene>, lang: Lang) -> Result<Draft> {
    let mut deck = Deck::new(tr!(lang, "millionaire-title"), lang).kiosk().background(look::NIGHT);
    let rungs = scenes.iter().filter_map(|scene| scene.rung()).max().map_or(0, |last| last + 1);
    let layouts = (0..rungs).map(|rung| studio::layout(quiz, rung, lang));
    let writer = Writer {
        quiz,
        lang,
        layouts: layouts.map(|layout| deck.add_layout(layout)).collect(),
        slides: scenes.into_iter().map(|scene| (scene, deck.reserve())).gather(),
        chime: deck.add_sound(sound::chime()),
        buzz: deck.add_sound(sound::buzz()),
    };
    for (&scene, &id) in &writer.slides {
        deck.put(id, writer.slide(scene));
    }
    let label = Label::new(super::NAME, "deck", lang)
        .with_data(Keyless::of(quiz.questions.iter(), &quiz.ladder));
    Ok(Draft { package: deck.into_package()?, label })
}

/// The scenes that a player can reach: the title, and then question by question.
fn scenes(quiz: &Quiz) -> Vec<Scene> {
    let (mut found, mut pending) = (BTreeSet::new(), vec![Scene::Title]);
    while let Some(scene) = pending.pop() {
        if found.insert(scene) {
            pending.extend(scene.moves(quiz).into_iter().map(|(_, next)| next));
        }
    }
    let mut scenes = Vec::from_iter(found);
    scenes.order_by_key(|scene| scene.rung());
    scenes
}

struct Writer<'a> {
    quiz: &'a Quiz,
    lang: Lang,
    /// One for each rung.
    layouts: Vec<LayoutId>,
    slides: BTreeMap<Scene, SlideId>,
    chime: SoundId,
    buzz: SoundId,
}

impl Writer<'_> {
    fn slide(&self, scene: Scene) -> Slide {
        // Impress lets keys move to any slide that is not hidden, even in kiosk mode.
        let mut slide = match scene.rung() {
            Some(rung) => Slide::on(self.layouts[rung]).hidden(),
            None => Slide::default(),
        };
        self.guard(&mut slide, scene);
        let Some(rung) = scene.rung() else {
            slide.extend(studio::title(self.quiz, self.lang));
            slide.extend(self.buttons(scene));
            return slide;
        };
        let question = &self.quiz.questions[rung];
        slide.add(look::question(&question.text));
        slide.extend(stage::verdict(scene, &self.quiz.ladder, self.lang));
        match scene {
            Scene::Asking { turn, hint } => self.ask(&mut slide, question, turn, hint),
            Scene::Wrong { chosen, .. } => {
                slide.extend(look::answer(question, chosen, Panel::Wrong, self.lang));
                slide = slide
                    .transition(Transition { sound: Some(self.buzz), ..Transition::default() });
            }
            _ => {}
        }
        if !matches!(scene, Scene::Asking { .. }) {
            slide.extend(look::answer(question, question.right, Panel::Right, self.lang));
        }
        slide.extend(self.buttons(scene));
        slide
    }

    /// Catches stray clicks, on which Impress would move on. A link to the slide itself does that
    /// best, but it would repeat a transition's sound and, in Impress, take the triggers' clicks.
    fn guard(&self, slide: &mut Slide, scene: Scene) {
        let guard = Shape::rectangle(Frame::SLIDE)
            .fill(Fill::Clear)
            .described(tr!(self.lang, "millionaire-backdrop"));
        match scene {
            Scene::Wrong { .. } | Scene::Asking { hint: Some(Lifeline::Friend), .. } => {
                let guard = slide.add(guard);
                swallow_clicks(slide, guard);
            }
            _ => slide.extend([guard.link(self.slides[&scene])]),
        }
    }

    fn ask(&self, slide: &mut Slide, question: &Question, turn: Turn, hint: Option<Lifeline>) {
        let spent = Lifeline::ALL.into_iter().filter(|&lifeline| !turn.has(lifeline));
        slide.extend(spent.map(|lifeline| look::spent(lifeline, self.lang)));
        let hints = Hints::of(question, turn.is_halved);
        match hint {
            Some(Lifeline::Audience) => slide.extend(stage::chart(&hints, self.lang)),
            Some(Lifeline::Friend) => self.phone_book(slide, question, &hints),
            _ => {}
        }
    }

    /// A reply covers the phone book, so there is one call. Triggers save four slides here.
    fn phone_book(&self, slide: &mut Slide, question: &Question, hints: &Hints) {
        slide.add(stage::phone_book(self.lang));
        let contacts: Vec<_> =
            (0..FRIENDS.len()).map(|friend| slide.add(stage::contact(friend, self.lang))).collect();
        for ((friend, pick), &contact) in FRIENDS.iter().zip(hints.picks).zip(&contacts) {
            let reply =
                slide.add(stage::reply(friend, &question.lettered(pick, self.lang), self.lang));
            let hang_up = contacts.iter().map(|&contact| Effect::disappear(contact));
            slide.on_first_click(
                contact,
                [Effect::fade_in(reply).after(RINGING_MILLISECONDS)]
                    .into_iter()
                    .chain(hang_up)
                    .collect(),
            );
        }
    }

    fn buttons(&self, scene: Scene) -> Vec<Shape> {
        let button = |(step, next): (Move, Scene)| {
            // In an excerpt, a move that would leave it stays on the slide.
            let (target, lang) =
                (*self.slides.get(&next).unwrap_or(&self.slides[&scene]), self.lang);
            let shapes = match (step, scene.rung()) {
                (Move::Answer(choice), Some(rung)) => {
                    look::answer(&self.quiz.questions[rung], choice, Panel::Open, lang)
                }
                _ => vec![look::button(step, lang)],
            };
            shapes.into_iter().map(move |shape| match next {
                Scene::Right { .. } => shape.link_with_sound(target, self.chime),
                _ => shape.link(target),
            })
        };
        scene.moves(self.quiz).into_iter().flat_map(button).collect()
    }
}

/// Gives the shape a trigger that changes nothing that can be seen.
fn swallow_clicks(slide: &mut Slide, shape: ShapeId) {
    let speck = slide.add(Shape::rectangle(Frame::new(0.0, 0.0, 1.0, 1.0)));
    slide.on_click(shape, vec![vec![Effect::disappear(speck)]]);
}
