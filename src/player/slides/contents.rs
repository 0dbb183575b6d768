//! What a deck holds, whether or not it is in sight.

use rustc_hash::FxHashSet;

use super::{Shape, ShapeKind, Show, Slide};

impl Show {
    /// The slide on show, as it was drawn.
    pub fn drawn_slide(&self) -> Option<&Slide> {
        Some(self.current()?.0)
    }

    /// In points.
    pub fn slide_size(&self) -> (f64, f64) {
        const EMU_PER_POINT: f64 = 12_700.0;
        (self.deck.slide_size.0 / EMU_PER_POINT, self.deck.slide_size.1 / EMU_PER_POINT)
    }

    pub fn slides(&self) -> &[Slide] {
        &self.deck.slides
    }

    /// The text of every shape on every slide.
    pub fn written_texts(&self) -> impl Iterator<Item = String> {
        self.slides().iter().flat_map(|slide| &slide.shapes).map(|shape| shape.written_text())
    }

    /// The same, but the copies of a shape are passed over.
    pub fn distinct_texts(&self) -> impl Iterator<Item = String> {
        let mut met = FxHashSet::default();
        let shapes = self.slides().iter().flat_map(|slide| &slide.shapes);
        shapes.filter(move |shape| met.insert(shape.pattern)).map(|shape| shape.written_text())
    }

    /// Whether anything has a trigger or a link.
    pub fn has_buttons(&self) -> bool {
        self.slides().iter().any(|slide| !slide.clickable_shapes().is_empty())
    }

    pub fn has_activex(&self) -> bool {
        self.slides().iter().any(|slide| slide.has_controls)
    }
}

impl Slide {
    /// The shapes that a trigger or a link of their own or of a group makes clickable.
    pub fn clickable_shapes(&self) -> Vec<usize> {
        let starters: FxHashSet<usize> = self.timing.triggers.iter().map(|t| t.starter).collect();
        let mut is_clickable: Vec<bool> = Vec::with_capacity(self.shapes.len());
        for (index, shape) in self.shapes.iter().enumerate() {
            is_clickable.push(
                starters.contains(&index)
                    || shape.link.is_some()
                    || shape.passages.iter().any(|passage| passage.link.is_some())
                    || shape.parent.is_some_and(|group| is_clickable[group]),
            );
        }
        let is_wanted =
            |&index: &usize| is_clickable[index] && self.shapes[index].kind != ShapeKind::Group;
        (0..self.shapes.len()).filter(is_wanted).collect()
    }
}

impl Shape {
    /// All its passages, in one line.
    pub fn written_text(&self) -> String {
        self.passages.iter().map(|passage| passage.text.as_str()).collect::<Vec<_>>().join(" ")
    }

    /// Equal for shapes that show the same picture.
    pub fn picture_id(&self) -> Option<u64> {
        Some(self.fill.as_ref()?.image.as_ref()?.id)
    }

    pub fn is_freeform(&self) -> bool {
        self.kind == ShapeKind::Drawn(String::new())
    }
}
