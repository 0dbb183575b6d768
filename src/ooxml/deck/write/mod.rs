//! Writes decks. Lengths are in points, on a slide of [`WIDTH`] by [`HEIGHT`].
//!
//! Reserve a slide's id before linking to it, and put the slide in when it is drawn. Slides stand
//! in the order in which their ids were reserved.

mod drawing;
mod fit;
mod parts;
mod plain;
mod shape;
mod slide;
mod timing;

pub use fit::largest_size;
pub use plain::plain_deck;
pub use shape::{Align, Fill, Frame, Geometry, Shape, Text};
pub use slide::{Layout, ShapeId, Slide, Transition};
pub use timing::Effect;

use crate::base::error::Result;
use crate::base::i18n::Lang;
use crate::ooxml::Package;

pub const WIDTH: f64 = 960.0;
pub const HEIGHT: f64 = 540.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct SlideId(usize);

/// The default is an empty layout on the master's background.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct LayoutId(usize);

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct SoundId(usize);

#[derive(Debug, Clone)]
pub struct Deck {
    title: String,
    lang: Lang,
    is_kiosk: bool,
    background: Fill,
    layouts: Vec<Layout>,
    slides: Vec<Option<Slide>>,
    sounds: Vec<Vec<u8>>,
}

impl Deck {
    pub fn new(title: impl Into<String>, lang: Lang) -> Self {
        Self {
            title: title.into(),
            lang,
            is_kiosk: false,
            background: crate::base::palette::PAPER.into(),
            layouts: vec![Layout::new(tr!(lang, "deck-plain-layout"))],
            slides: Vec::new(),
            sounds: Vec::new(),
        }
    }

    /// In PowerPoint only links and triggers then move the show on. Impress ignores it.
    pub fn kiosk(self) -> Self {
        Self { is_kiosk: true, ..self }
    }

    /// The master's background, which every slide shows.
    pub fn background(self, fill: impl Into<Fill>) -> Self {
        Self { background: fill.into(), ..self }
    }

    pub fn add_layout(&mut self, layout: Layout) -> LayoutId {
        self.layouts.push(layout);
        LayoutId(self.layouts.len() - 1)
    }

    /// Takes the bytes of a WAV file, the only kind that PowerPoint plays on a link or transition.
    pub fn add_sound(&mut self, wav: Vec<u8>) -> SoundId {
        self.sounds.push(wav);
        SoundId(self.sounds.len() - 1)
    }

    pub fn reserve(&mut self) -> SlideId {
        self.slides.push(None);
        SlideId(self.slides.len() - 1)
    }

    pub fn put(&mut self, id: SlideId, slide: Slide) {
        self.slides[id.0] = Some(slide);
    }

    pub fn add(&mut self, slide: Slide) -> SlideId {
        let id = self.reserve();
        self.put(id, slide);
        id
    }

    pub fn into_package(self) -> Result<Package> {
        parts::assemble(&self)
    }
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use crate::base::palette;

    use crate::ooxml::xml::Element;

    pub fn sample() -> Package {
        let mut deck = Deck::new("<&>", Lang::Uk).kiosk();
        let sound = deck.add_sound(b"RIFF".to_vec());
        let (first, second) = (deck.reserve(), deck.reserve());
        let frame = Frame::new(10.0, 10.0, 100.0, 40.0);
        let mut slide = Slide::default();
        let words = Text::new("a < b\n& c", 20.0, palette::INK);
        let button = slide.add(Shape::rectangle(frame).fill(palette::SKY).text(words));
        let dot = Shape::new(Geometry::Preset("ellipse"), frame.moved(200.0, 0.0));
        let group = slide.add(Shape::group(vec![dot]).link_with_sound(second, sound));
        slide.on_click(button, vec![vec![Effect::appear(group)], vec![Effect::disappear(group)]]);
        slide.on_entry(Effect::fade_in(button).after(500));
        deck.put(first, slide);
        deck.put(second, Slide::default().hidden());
        deck.into_package().unwrap()
    }

    #[test]
    fn text_stays_text() {
        let package = sample();

        let read = |root: crate::ooxml::xml::Node<'_, '_>| -> Vec<String> {
            root.find_all("t").map(Element::all_text).collect()
        };
        assert_eq!(package.read("ppt/slides/slide1.xml", read).unwrap(), ["a < b", "& c"]);
    }

    #[test]
    fn a_reserved_slide_must_be_drawn() {
        let mut deck = Deck::new("", Lang::En);
        deck.reserve();
        assert!(deck.into_package().unwrap_err().to_string().contains("slide 1"));
    }
}
