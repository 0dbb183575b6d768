//! A slide with its animations, and a layout.

use super::timing::{Effect, Timing, Trigger};
use super::{LayoutId, Shape, SoundId};

/// The id of a slide's first shape. The tree of shapes has id 1, and a layout's title 2.
pub(super) const FIRST_SHAPE: u32 = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct ShapeId {
    pub(super) number: u32,
    pub(super) is_group: bool,
}

/// What many slides share. It lies under their own shapes and is never animated.
#[derive(Debug, Clone)]
pub struct Layout {
    pub(super) name: String,
    pub(super) shapes: Vec<Shape>,
}

impl Layout {
    pub fn new(name: impl Into<String>) -> Self {
        Self { name: name.into(), shapes: Vec::new() }
    }

    pub fn with(mut self, shapes: impl IntoIterator<Item = Shape>) -> Self {
        self.shapes.extend(shapes);
        self
    }
}

/// How a slide comes in and leaves. The default waits for a link.
#[derive(Debug, Clone, Copy, Default)]
pub struct Transition {
    pub sound: Option<SoundId>,
    pub advances_on_click: bool,
    /// In milliseconds.
    pub advances_after: Option<u32>,
}

#[derive(Debug, Clone, Default)]
pub struct Slide {
    pub(super) layout: LayoutId,
    pub(super) is_hidden: bool,
    pub(super) transition: Transition,
    pub(super) shapes: Vec<Shape>,
    pub(super) timing: Timing,
    ids_taken: u32,
}

impl Slide {
    pub fn on(layout: LayoutId) -> Self {
        Self { layout, ..Self::default() }
    }

    /// Only a link reaches it.
    pub fn hidden(self) -> Self {
        Self { is_hidden: true, ..self }
    }

    pub fn transition(self, transition: Transition) -> Self {
        Self { transition, ..self }
    }

    /// Lays a shape over those added so far.
    pub fn add(&mut self, shape: Shape) -> ShapeId {
        let id =
            ShapeId { number: FIRST_SHAPE + self.ids_taken, is_group: !shape.members.is_empty() };
        self.ids_taken += shape.count();
        self.shapes.push(shape);
        id
    }

    pub fn extend(&mut self, shapes: impl IntoIterator<Item = Shape>) {
        for shape in shapes {
            self.add(shape);
        }
    }

    /// Starts with the slide, in the main sequence.
    pub fn on_entry(&mut self, effect: Effect) {
        self.timing.entry.push(effect);
    }

    /// Each click on `shape` plays the next step, and after the last the first comes again.
    /// Impress undoes a lone step at once: see [`Slide::on_first_click`].
    pub fn on_click(&mut self, shape: ShapeId, steps: Vec<Vec<Effect>>) {
        self.timing.triggers.push(Trigger { shape, steps });
    }

    /// Plays the effects and hides `shape`, so that it takes no second click. The trigger's second
    /// step is then never reached, which keeps Impress from undoing the first.
    pub fn on_first_click(&mut self, shape: ShapeId, mut effects: Vec<Effect>) {
        if !effects.iter().any(|effect| effect.hides(shape)) {
            effects.push(Effect::disappear(shape));
        }
        self.on_click(shape, vec![effects, vec![Effect::disappear(shape)]]);
    }
}
