//! Slides are mostly copies of one another, so equal shapes are numbered alike and kept once.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHasher};

use super::shapes::Shape;

#[derive(Default)]
pub struct Patterns {
    /// By a hash of what most often tells them apart.
    latest: FxHashMap<u64, Arc<Shape>>,
    count: u32,
}

impl Patterns {
    /// Sets [`Shape::pattern`] of a shape that has no link yet.
    pub fn share(&mut self, mut shape: Shape) -> Arc<Shape> {
        let hash = hash_of(&shape);
        let known = self.latest.get(&hash);
        shape.pattern = known.map_or(0, |known| known.pattern);
        known.filter(|known| ***known == shape).cloned().unwrap_or_else(|| {
            self.count += 1;
            let new = Arc::new(Shape { pattern: self.count, ..shape });
            self.latest.insert(hash, new.clone());
            new
        })
    }
}

fn hash_of(shape: &Shape) -> u64 {
    let mut hasher = FxHasher::default();
    let colour = shape.fill.as_ref().map(|fill| fill.colour);
    (shape.area.bits(), colour, shape.outline, shape.parent).hash(&mut hasher);
    shape.passages.iter().for_each(|it| (&it.text, it.colour).hash(&mut hasher));
    hasher.finish()
}
