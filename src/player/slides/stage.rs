//! Indexes into a slide that never change while it is played.

use std::sync::OnceLock;

use either::Either::{Left, Right};
use rustc_hash::FxHashMap;

use crate::ooxml::deck::read::{Point, Rect, ShapeKind, Slide};

/// Fewer shapes than this each get a bit of one number.
const CROWDED: usize = u128::BITS as usize;
const BANDS: usize = 32;
const SIDE: usize = 64;

#[derive(Debug)]
pub(super) struct Stage {
    /// The shapes that paint something, from the bottom up.
    pub painted: Vec<usize>,
    /// The triggers that each shape starts or continues.
    pub triggers: FxHashMap<usize, Vec<usize>>,
    /// The same shapes by the squares of the slide that they reach into.
    squares: OnceLock<Vec<Vec<usize>>>,
    /// For a slide that is not crowded: those that reach into each band across, and each band down.
    bands: OnceLock<Box<[[u128; BANDS]; 2]>>,
}

impl Stage {
    pub fn new(slide: &Slide) -> Self {
        let mut triggers: FxHashMap<usize, Vec<usize>> = FxHashMap::default();
        for (index, trigger) in slide.timing.triggers.iter().enumerate() {
            let continuer = trigger.continuer.filter(|&shape| shape != trigger.starter);
            for shape in std::iter::once(trigger.starter).chain(continuer) {
                triggers.entry(shape).or_default().push(index);
            }
        }
        let painted = (0..slide.shapes.len()).filter(|&i| slide.shapes[i].kind != ShapeKind::Group);
        Self {
            painted: painted.collect(),
            triggers,
            squares: OnceLock::new(),
            bands: OnceLock::new(),
        }
    }

    /// At least the shapes whose place in the layout holds the point, from the top down.
    #[inline]
    pub fn near(&self, slide: &Slide, point: Point) -> impl Iterator<Item = usize> + use<'_> {
        if self.painted.len() >= CROWDED {
            let square = &self.squares(slide)[place(point.y) * SIDE + place(point.x)];
            return Left(square.iter().rev().copied());
        }
        let [across, down] = self.bands(slide);
        let mut bits = across[band(point.x)] & down[band(point.y)];
        Right(std::iter::from_fn(move || {
            let top = bits.checked_ilog2()?;
            bits ^= 1 << top;
            Some(self.painted[top as usize])
        }))
    }

    /// At least the shapes that reach into an area, from the bottom up.
    pub fn within(&self, slide: &Slide, area: Rect) -> Vec<usize> {
        if area == Rect::SLIDE {
            return self.painted.clone();
        }
        if self.painted.len() < CROWDED {
            let [across, down] = self.bands(slide);
            let any = |bands: &[u128], from, to| {
                (band(from)..=band(to)).fold(0, |all, at| all | bands[at])
            };
            let bits = any(across, area.left, area.right) & any(down, area.top, area.bottom);
            let shapes = self.painted.iter().enumerate().filter(|(bit, _)| bits >> bit & 1 == 1);
            return shapes.map(|(_, &shape)| shape).collect();
        }
        let squares = self.squares(slide);
        let mut shapes: Vec<usize> = covered(area).flat_map(|at| &squares[at]).copied().collect();
        shapes.sort_unstable();
        shapes.dedup();
        shapes
    }

    fn bands(&self, slide: &Slide) -> &[[u128; BANDS]; 2] {
        self.bands.get_or_init(|| {
            let [mut across, mut down] = [[0; BANDS]; 2];
            for (bit, &shape) in self.painted.iter().enumerate() {
                let reach = slide.shapes[shape].reach();
                (band(reach.left)..=band(reach.right)).for_each(|at| across[at] |= 1 << bit);
                (band(reach.top)..=band(reach.bottom)).for_each(|at| down[at] |= 1 << bit);
            }
            Box::new([across, down])
        })
    }

    fn squares(&self, slide: &Slide) -> &[Vec<usize>] {
        self.squares.get_or_init(|| {
            let mut squares = vec![Vec::new(); SIDE * SIDE];
            for &shape in &self.painted {
                covered(slide.shapes[shape].reach()).for_each(|at| squares[at].push(shape));
            }
            squares
        })
    }
}

#[inline]
fn place(percent: f64) -> usize {
    ((percent / 100.0 * SIDE as f64) as usize).min(SIDE - 1)
}

#[inline]
fn band(percent: f64) -> usize {
    place(percent) / (SIDE / BANDS)
}

fn covered(area: Rect) -> impl Iterator<Item = usize> {
    let columns = place(area.left)..=place(area.right);
    (place(area.top)..=place(area.bottom))
        .flat_map(move |row| columns.clone().map(move |column| row * SIDE + column))
}
