//! What can be drawn on a slide or a layout.

use super::{HEIGHT, SlideId, SoundId, WIDTH};
use crate::base::colour::Rgb;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Frame {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

impl Frame {
    pub const SLIDE: Frame = Frame::new(0.0, 0.0, WIDTH, HEIGHT);

    pub const fn new(x: f64, y: f64, width: f64, height: f64) -> Self {
        Self { x, y, width, height }
    }

    pub const fn around((x, y): (f64, f64), width: f64, height: f64) -> Self {
        Self::new(x - width / 2.0, y - height / 2.0, width, height)
    }

    pub const fn moved(self, right: f64, down: f64) -> Self {
        Self::new(self.x + right, self.y + down, self.width, self.height)
    }

    /// Smaller by so much on each side.
    pub const fn inset(self, across: f64, down: f64) -> Self {
        Self::around(self.centre(), self.width - 2.0 * across, self.height - 2.0 * down)
    }

    pub const fn centre(self) -> (f64, f64) {
        (self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    pub const fn right(self) -> f64 {
        self.x + self.width
    }

    pub const fn bottom(self) -> f64 {
        self.y + self.height
    }

    fn union(self, other: Self) -> Self {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        Self::new(x, y, self.right().max(other.right()) - x, self.bottom().max(other.bottom()) - y)
    }
}

#[derive(Debug, Clone)]
pub enum Geometry {
    /// By DrawingML's name: `rect`, `ellipse`.
    Preset(&'static str),
    /// A rectangle whose corners have this radius.
    Rounded(f64),
    /// The same, with one radius for the upper corners and another for the lower.
    RoundedEnds { top: f64, bottom: f64 },
    /// Closed outlines. Each corner is a share of the frame's width and height, from 0 to 1.
    Polygons(Vec<Vec<(f64, f64)>>),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Fill {
    None,
    Solid(Rgb),
    /// Cannot be seen, but takes clicks, which a shape with no fill may let through.
    Clear,
    /// From the top down.
    Gradient(Rgb, Rgb),
}

impl From<Rgb> for Fill {
    fn from(colour: Rgb) -> Self {
        Self::Solid(colour)
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Align {
    Left,
    Centre,
}

/// Words in one style.
#[derive(Debug, Clone)]
pub struct Run {
    pub words: String,
    pub size: f64,
    pub colour: Rgb,
    pub is_bold: bool,
}

/// Centred both ways and wrapped at the shape's edge, unless told otherwise.
#[derive(Debug, Clone)]
pub struct Text {
    pub(super) paragraphs: Vec<Vec<Run>>,
    pub(super) align: Align,
    pub(super) margin: f64,
    /// The exact distance between lines.
    pub(super) pitch: Option<f64>,
}

impl Text {
    /// Each line of `words` is a paragraph.
    pub fn new(words: impl AsRef<str>, size: f64, colour: Rgb) -> Self {
        let run = |line: &str| vec![Run { words: line.to_owned(), size, colour, is_bold: false }];
        let paragraphs = words.as_ref().split('\n').map(run).collect();
        Self { paragraphs, align: Align::Centre, margin: 0.0, pitch: None }
    }

    pub fn bold(mut self) -> Self {
        self.paragraphs.iter_mut().flatten().for_each(|run| run.is_bold = true);
        self
    }

    pub fn align(self, align: Align) -> Self {
        Self { align, ..self }
    }

    /// The space kept free on the left and on the right.
    pub fn margin(self, margin: f64) -> Self {
        Self { margin, ..self }
    }

    pub fn pitch(self, pitch: f64) -> Self {
        Self { pitch: Some(pitch), ..self }
    }

    /// Goes on in another style, on the same line.
    pub fn then(mut self, more: Text) -> Self {
        let mut paragraphs = more.paragraphs.into_iter();
        if let (Some(last), Some(first)) = (self.paragraphs.last_mut(), paragraphs.next()) {
            last.extend(first);
        }
        self.paragraphs.extend(paragraphs);
        self
    }

    /// Goes on in another style, on a new line.
    pub fn above(mut self, more: Text) -> Self {
        self.paragraphs.extend(more.paragraphs);
        self
    }
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Link {
    pub target: SlideId,
    pub sound: Option<SoundId>,
}

/// Has no fill, no outline and no text until it is given them.
#[derive(Debug, Clone)]
pub struct Shape {
    pub(super) frame: Frame,
    pub(super) geometry: Geometry,
    pub(super) fill: Fill,
    pub(super) outline: Option<(Rgb, f64)>,
    pub(super) text: Option<Text>,
    pub(super) name: Option<String>,
    pub(super) description: Option<String>,
    pub(super) link: Option<Link>,
    pub(super) is_title: bool,
    /// A shape with members is a group.
    pub(super) members: Vec<Shape>,
}

impl Shape {
    pub fn new(geometry: Geometry, frame: Frame) -> Self {
        Self {
            frame,
            geometry,
            fill: Fill::None,
            outline: None,
            text: None,
            name: None,
            description: None,
            link: None,
            is_title: false,
            members: Vec::new(),
        }
    }

    pub fn rectangle(frame: Frame) -> Self {
        Self::new(Geometry::Preset("rect"), frame)
    }

    pub fn ellipse(frame: Frame) -> Self {
        Self::new(Geometry::Preset("ellipse"), frame)
    }

    pub fn label(frame: Frame, text: Text) -> Self {
        Self::rectangle(frame).text(text)
    }

    /// Members keep their places on the slide. Only the whole group can be animated.
    pub fn group(members: Vec<Shape>) -> Self {
        let frame = members.iter().map(|member| member.frame).reduce(Frame::union);
        Self { members, ..Self::rectangle(frame.unwrap_or(Frame::new(0.0, 0.0, 0.0, 0.0))) }
    }

    pub fn fill(self, fill: impl Into<Fill>) -> Self {
        Self { fill: fill.into(), ..self }
    }

    pub fn outline(self, colour: Rgb, width: f64) -> Self {
        Self { outline: Some((colour, width)), ..self }
    }

    pub fn text(self, text: Text) -> Self {
        Self { text: Some(text), ..self }
    }

    /// What the editor's selection pane and animation pane call it.
    pub fn named(self, name: impl Into<String>) -> Self {
        Self { name: Some(name.into()), ..self }
    }

    /// The alternative text, which a screen reader speaks.
    pub fn described(self, description: impl Into<String>) -> Self {
        Self { description: Some(description.into()), ..self }
    }

    /// Makes it the slide's title, by which the editor and screen readers name the slide.
    pub fn title(self) -> Self {
        Self { is_title: true, ..self }
    }

    pub fn link(self, target: SlideId) -> Self {
        self.linked(Link { target, sound: None })
    }

    pub fn link_with_sound(self, target: SlideId, sound: SoundId) -> Self {
        self.linked(Link { target, sound: Some(sound) })
    }

    /// PowerPoint has no links on groups, so each member gets the group's.
    fn linked(mut self, link: Link) -> Self {
        self.link = self.members.is_empty().then_some(link);
        self.members = self.members.into_iter().map(|member| member.linked(link)).collect();
        self
    }

    /// How many shape ids it takes.
    pub(super) fn count(&self) -> u32 {
        1 + self.members.iter().map(Shape::count).sum::<u32>()
    }
}
