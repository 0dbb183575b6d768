//! A search looks at thousands of screens that differ in a few shapes. A shape that stands among
//! the same neighbours as before looks as it did, so it is not looked at again.

use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{Deck, Rect, Seen, Show};

/// On a slide with more pairs of shapes than this, finding the neighbours costs more than a look.
const MAX_PAIRS: usize = 50_000;
/// Past this many numbers in all the keys, everything is forgotten.
const MAX_KEPT: usize = 2 << 20;

/// What was made of each shape, by all that bears on its look. `None` is out of sight.
pub struct Recall<T> {
    /// Keys hold the numbers of its patterns.
    deck: Option<Arc<Deck>>,
    known: FxHashMap<Box<[u32]>, Option<Rc<T>>>,
    kept: usize,
}

impl<T> Default for Recall<T> {
    fn default() -> Self {
        Self { deck: None, known: FxHashMap::default(), kept: 0 }
    }
}

impl<T> Recall<T> {
    /// [`Show::look`], with each shape put through `read`, which must not go by its index or its link.
    pub fn look(&mut self, show: &Show, read: impl Fn(&Seen<'_>) -> T) -> Vec<Rc<T>> {
        let Some(view) = show.view() else { return Vec::new() };
        let (shapes, is_shown) = (&view.slide.shapes, view.shown_shapes());
        let mut shown = view.stage.painted.clone();
        shown.retain(|&index| is_shown[index]);
        let filled = shown.iter().map(|&index| &shapes[index]).filter(|it| it.fill.is_some());
        let filled: Vec<(Rect, u32)> = filled.map(|shape| (shape.area, shape.pattern)).collect();
        let is_as_drawn = view.scene.looks.is_empty() && view.scene.paragraphs.is_empty();
        if !is_as_drawn || shown.len() * filled.len() > MAX_PAIRS {
            return show.look().iter().map(|seen| Rc::new(read(seen))).collect();
        }
        if self.kept > MAX_KEPT || !self.deck.as_ref().is_some_and(|it| Arc::ptr_eq(it, &show.deck))
        {
            *self = Self { deck: Some(show.deck.clone()), ..Self::default() };
        }
        let (mut key, mut sight) = (Vec::with_capacity(64), Vec::with_capacity(shown.len()));
        let mut filled_under = 0;
        for &index in &shown {
            let reach = shapes[index].reach();
            let (under, over) = filled.split_at(filled_under);
            filled_under += usize::from(shapes[index].fill.is_some());
            key.clear();
            key.push(view.slide.background.colour.0);
            key.push(view.is_clickable(index).into());
            for owner in view.lineage(index) {
                key.push(shapes[owner].pattern);
            }
            for layers in [under, over] {
                key.push(0);
                for &(area, pattern) in layers {
                    if area.touches(reach) {
                        key.push(pattern);
                    }
                }
            }
            if let Some(known) = self.known.get(&key[..]) {
                if let Some(seen) = known {
                    sight.push(seen.clone());
                }
                continue;
            }
            let found = show.see(index).map(|seen| Rc::new(read(&seen)));
            sight.extend(found.clone());
            self.kept += key.len();
            self.known.insert(key[..].into(), found);
        }
        sight
    }
}
