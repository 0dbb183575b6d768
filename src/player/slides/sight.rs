//! What a person sees on the slide: what is shown, and not covered by something else.

use std::sync::Arc;

use either::Either::{Left, Right};
use rustc_hash::FxHashSet;

use super::Show;
use super::scene::Scene;
use super::stage::Stage;
use crate::base::colour::Rgb;
use crate::ooxml::deck::read::{Affine, Passage, Point, Rect, Shape, ShapeKind, Slide};

/// Less than this share of a shape's own colour cannot be made out.
const FAINT: f64 = 0.12;
/// A fill more opaque than this is the surface that a person sees.
const SOLID: f64 = 0.6;
/// Where a shape is looked at, as shares of its sides: the middle first.
const SAMPLE_SHARES: [f64; 5] = [0.5, 0.25, 0.75, 0.04, 0.96];

/// A shape of which something can be seen, or a clear one that lies open to a click.
#[derive(Debug, Clone)]
pub struct Seen<'a> {
    /// Its place in the slide's shapes. A higher one lies on top.
    pub index: usize,
    pub shape: &'a Shape,
    /// Where it is now.
    pub area: Rect,
    /// Its own fill after emphasis effects; `None` if it is clear.
    pub fill: Option<Rgb>,
    /// The colour on the screen behind its text, whichever shape gives it.
    pub backdrop: Rgb,
    /// The passages that can be read, where they are now and in their present colours.
    pub passages: Vec<Passage>,
    /// A point of it that is not covered, on its text if it has any.
    pub point: Point,
    /// Whether it, or a group that holds it, has a trigger or a link.
    pub is_clickable: bool,
    /// Whether it has no fill, outline or text to be seen.
    pub is_clear: bool,
}

impl Seen<'_> {
    /// What can be read, with a line for each paragraph.
    pub fn text(&self) -> String {
        if let [only] = &self.passages[..] {
            return only.text.clone();
        }
        let paragraphs = self.passages.chunk_by(|one, next| one.paragraph == next.paragraph);
        let joined = |parts: &[Passage]| {
            parts.iter().map(|part| part.text.as_str()).collect::<Vec<_>>().join(" ")
        };
        paragraphs.map(joined).collect::<Vec<_>>().join("\n")
    }
}

impl Show {
    /// Everything in sight, from the bottom up.
    pub fn look(&self) -> Vec<Seen<'_>> {
        let Some(view) = self.view() else { return Vec::new() };
        let is_shown = view.shown_shapes();
        // Layers of a deck repeat their frames. One found covered is covered lower down too.
        let (mut covered, mut sight) = (FxHashSet::default(), Vec::with_capacity(64));
        for &index in view.stage.painted.iter().rev().filter(|&&index| is_shown[index]) {
            let Some(shown) = view.shown(index) else { continue };
            if shown.place(shown.shape.reach()).touches(Rect::SLIDE) {
                let gaze = Gaze { view, is_shown: Some(&is_shown) };
                sight.extend(gaze.seen(&shown, &SAMPLE_SHARES, &mut covered));
            }
        }
        sight.reverse();
        sight
    }

    /// Those shapes in sight that touch `area` and whose present place `is_wanted`.
    pub fn look_at(&self, area: Rect, is_wanted: impl Fn(Rect) -> bool) -> Vec<Seen<'_>> {
        let shown = self.shown_at(area);
        let mut sight = Vec::with_capacity(shown.len());
        let wanted = shown.into_iter().filter(|&(_, place)| is_wanted(place));
        sight.extend(wanted.filter_map(|(index, _)| self.see(index)));
        sight
    }

    /// The shapes that touch `area` and that no effect hides, covered or not, with their places.
    pub fn shown_at(&self, area: Rect) -> Vec<(usize, Rect)> {
        let Some(view) = self.view() else { return Vec::new() };
        let shapes = match view.is_displaced {
            true => view.stage.painted.clone(),
            false => view.stage.within(view.slide, area),
        };
        (shapes.into_iter().filter_map(|index| view.shown(index)))
            .filter(|shown| shown.place(shown.shape.reach()).touches(area))
            .map(|shown| (shown.index, shown.place(shown.shape.area)))
            .collect()
    }

    /// One of this slide's shapes, if any of it is in sight.
    pub fn see(&self, index: usize) -> Option<Seen<'_>> {
        let view = self.view()?;
        Gaze::of(view).seen(&view.shown(index)?, &SAMPLE_SHARES, &mut FxHashSet::default())
    }

    /// As [`Show::see`], but an edge that peeps out from under another shape does not count.
    pub fn see_squarely(&self, index: usize) -> Option<Seen<'_>> {
        let view = self.view()?;
        Gaze::of(view).seen(&view.shown(index)?, &SAMPLE_SHARES[..1], &mut FxHashSet::default())
    }

    /// The top shape that hides what lies under a point, with its colour.
    pub fn top_at(&self, point: Point) -> Option<(usize, Rgb)> {
        self.view()?.stack(point).find_map(|shown| {
            let (colour, opacity) = shown.paint_at(point)?;
            (opacity > SOLID).then_some((shown.index, colour))
        })
    }

    /// A copy with some shapes lifted off, to look at what a banner covers.
    pub fn without(&self, shapes: &[usize]) -> Self {
        let mut bare = self.clone();
        for &shape in shapes {
            let hidden = &mut bare.scene_mut().hidden;
            hidden.get_mut(shape).into_iter().for_each(|is_hidden| *is_hidden = true);
        }
        bare
    }

    /// Areas outside which nothing looks different from `earlier`. `None` if anything may.
    pub fn changes_since(&self, earlier: &Show) -> Option<Vec<Rect>> {
        let (now, then) = (self.view()?, earlier.view()?);
        let (scene, before) = (now.scene, then.scene);
        if self.slide != earlier.slide
            || scene.looks != before.looks
            || scene.paragraphs != before.paragraphs
            || now.is_displaced
        {
            return None;
        }
        let states = scene.hidden.iter().zip(&before.hidden).enumerate();
        let flipped = states.filter(|(_, (now, then))| now != then).map(|(shape, _)| shape);
        let cycling = scene.cycles.keys().chain(before.cycles.keys()).copied();
        let changed = flipped.chain(cycling.filter(|&i| scene.shows(i) != before.shows(i)));
        let shapes = &now.slide.shapes;
        let with_members = changed.flat_map(|group| {
            let is_member = move |shape: &&Arc<Shape>| shape.parent >= Some(group);
            std::iter::once(&shapes[group]).chain(shapes[group + 1..].iter().take_while(is_member))
        });
        let paints = |shape: &&Arc<Shape>| {
            let is_filled = shape.fill.as_ref().is_some_and(|fill| fill.opacity >= FAINT);
            is_filled || is_drawn(shape) || !shape.passages.is_empty() || !scene.looks.is_empty()
        };
        Some(with_members.filter(paints).map(|shape| shape.reach()).collect())
    }

    pub(super) fn view(&self) -> Option<View<'_>> {
        let (slide, stage) = self.current()?;
        let mut looks = self.scene.looks.values();
        let is_displaced = looks.any(|looks| looks.shift.is_some() || looks.scale.is_some());
        Some(View { slide, stage, scene: &self.scene, is_displaced })
    }
}

#[derive(Clone, Copy)]
pub(super) struct View<'a> {
    pub slide: &'a Slide,
    pub stage: &'a Stage,
    pub scene: &'a Scene,
    /// Whether any shape has left the place that the stage knows.
    is_displaced: bool,
}

/// A shape that no effect hides, with what effects have done to it and its groups.
pub(super) struct Shown<'a> {
    pub index: usize,
    pub shape: &'a Shape,
    opacity: f64,
    fill: Option<Rgb>,
    text_colour: Option<Rgb>,
    /// From its place in the layout to its present one.
    motion: Option<Affine>,
}

impl Shown<'_> {
    fn place(&self, area: Rect) -> Rect {
        self.motion.map_or(area, |motion| motion.bounds(area))
    }

    /// The point of the layout that has been moved to `point`.
    pub fn origin_of(&self, point: Point) -> Option<Point> {
        self.motion.map_or(Some(point), |motion| Some(motion.inverse()?.apply(point)))
    }

    fn paint_at(&self, point: Point) -> Option<(Rgb, f64)> {
        let point = self.origin_of(point)?;
        let (colour, opacity) = match (self.fill, &self.shape.fill) {
            (Some(colour), None) if self.shape.contains(point) => (colour, 1.0),
            (changed, Some(own)) => (changed.unwrap_or(own.colour), self.shape.opacity_at(point)),
            (_, None) => return None,
        };
        Some((colour, opacity * self.opacity))
    }
}

impl<'a> View<'a> {
    /// The shape itself, then the groups that hold it.
    pub fn lineage(self, index: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(index), move |&index| self.slide.shapes[index].parent)
    }

    /// By shape: whether no effect hides it or its groups.
    pub fn shown_shapes(self) -> Vec<bool> {
        let mut is_shown = Vec::with_capacity(self.slide.shapes.len());
        for (index, shape) in self.slide.shapes.iter().enumerate() {
            let is_held = || shape.parent.is_none_or(|group| is_shown.get(group) == Some(&true));
            is_shown.push(self.scene.shows(index) && is_held());
        }
        is_shown
    }

    /// At least the shown shapes at a point, from the top down.
    pub fn stack(self, point: Point) -> impl Iterator<Item = Shown<'a>> {
        self.near(point).filter_map(move |index| self.shown(index))
    }

    #[inline]
    fn near(self, point: Point) -> impl Iterator<Item = usize> {
        match self.is_displaced {
            true => Left(self.stage.painted.iter().rev().copied()),
            false => Right(self.stage.near(self.slide, point)),
        }
    }

    pub fn passages(self, shown: &Shown<'a>) -> impl Iterator<Item = &'a Passage> {
        let (index, shape) = (shown.index, shown.shape);
        shape.passages.iter().filter(move |part| self.scene.shows_paragraph(index, part.paragraph))
    }

    #[inline]
    pub fn is_clickable(self, index: usize) -> bool {
        self.lineage(index).any(|owner| {
            self.slide.shapes[owner].link.is_some() || self.stage.triggers.contains_key(&owner)
        })
    }

    fn shown(self, index: usize) -> Option<Shown<'a>> {
        let shape = &**self.slide.shapes.get(index)?;
        let mut shown =
            Shown { index, shape, opacity: 1.0, fill: None, text_colour: None, motion: None };
        for owner in self.lineage(index) {
            if !self.scene.shows(owner) {
                return None;
            }
            let Some(looks) = self.scene.looks.get(&owner) else { continue };
            shown.opacity *= looks.opacity.unwrap_or(1.0);
            shown.fill = shown.fill.or(looks.fill);
            shown.text_colour = shown.text_colour.or(looks.text_colour);
            if looks.shift.is_some() || looks.scale.is_some() {
                let centre = self.slide.shapes[owner].area.centre();
                let shift = looks.shift.unwrap_or_default();
                let scale = looks.scale.unwrap_or(Point { x: 1.0, y: 1.0 });
                let motion = (shown.motion.unwrap_or(Affine::IDENTITY))
                    .then(Affine::shift(-centre.x, -centre.y))
                    .then(Affine::scale(scale.x, scale.y))
                    .then(Affine::shift(centre.x + shift.x, centre.y + shift.y));
                shown.motion = Some(motion);
            }
        }
        Some(shown)
    }
}

/// Works out what covers what.
#[derive(Clone, Copy)]
struct Gaze<'a, 'b> {
    view: View<'a>,
    /// By shape, where a whole slide is looked at: whether no effect hides it or its groups.
    is_shown: Option<&'b [bool]>,
}

impl<'a> Gaze<'a, '_> {
    fn of(view: View<'a>) -> Self {
        Self { view, is_shown: None }
    }

    #[inline]
    fn near(self, point: Point) -> impl Iterator<Item = usize> {
        self.view.near(point).filter(move |&index| self.is_shown.is_none_or(|all| all[index]))
    }

    /// The colour and the opacity that a shape gives to a point, if any.
    #[inline]
    fn paint(self, index: usize, point: Point) -> Option<(Rgb, f64)> {
        let shape = &self.view.slide.shapes[index];
        let is_aside = || {
            shape.fill.as_ref().is_none_or(|it| it.opacity == 0.0) || !shape.area.contains(point)
        };
        if self.view.scene.looks.is_empty() && is_aside() {
            return None;
        }
        self.view.shown(index)?.paint_at(point)
    }

    /// Whether enough of the shape's colour gets through those above it.
    fn is_exposed(self, shown: &Shown<'_>, point: Point) -> bool {
        let mut above = self.near(point).take_while(|&other| other > shown.index);
        let through = above.try_fold(1.0, |through: f64, other| {
            let through = through * (1.0 - self.paint(other, point).map_or(0.0, |paint| paint.1));
            (through >= FAINT).then_some(through)
        });
        through.is_some() && Rect::SLIDE.contains(point)
    }

    /// The colour that the shapes up to `top` give a point.
    fn colour_under(self, top: usize, point: Point) -> Rgb {
        let mut layers = smallvec::SmallVec::<[_; 8]>::new();
        for index in self.near(point).filter(|&index| index <= top) {
            layers.extend(self.paint(index, point));
            if layers.last().is_some_and(|&(_, opacity)| opacity >= 1.0) {
                break;
            }
        }
        let paint = |under: Rgb, &(colour, opacity): &(Rgb, f64)| {
            if opacity == 1.0 { colour } else { under.mixed(colour, opacity) }
        };
        layers.iter().rev().fold(self.view.slide.background.colour, paint)
    }

    /// The passage as it now stands, with a point where it is uncovered, if it can be read.
    /// The colour is that of what lies behind it there.
    fn read(self, shown: &Shown<'_>, passage: &Passage) -> Option<(Passage, Point, Rgb)> {
        let colour = shown.text_colour.or(passage.colour).filter(|_| shown.opacity >= FAINT)?;
        let area = shown.place(passage.area);
        let points = SAMPLE_SHARES[..3].iter().map(|&across| area.at(across, 0.5));
        let mut exposed = points.filter(|&point| self.is_exposed(shown, point));
        let point = exposed.next().filter(|_| exposed.next().is_some())?;
        let backdrop = self.colour_under(shown.index, point);
        if backdrop.looks_like(colour) {
            return None;
        }
        Some((Passage { area, colour: Some(colour), ..passage.clone() }, point, backdrop))
    }

    fn seen(
        self,
        shown: &Shown<'a>,
        shares: &[f64],
        covered: &mut FxHashSet<[u64; 4]>,
    ) -> Option<Seen<'a>> {
        let (index, shape, area) = (shown.index, shown.shape, shown.place(shown.shape.area));
        let (mut passages, mut on_text) = (Vec::with_capacity(shape.passages.len()), None);
        for (passage, point, backdrop) in
            self.view.passages(shown).filter_map(|it| self.read(shown, it))
        {
            passages.push(passage);
            on_text.get_or_insert((point, backdrop));
        }
        let own = shape.fill.as_ref().filter(|fill| fill.opacity * shown.opacity >= FAINT);
        let fill = shown.fill.filter(|_| shown.opacity >= FAINT).or(own.map(|fill| fill.colour));
        let is_clear =
            fill.is_none() && passages.is_empty() && !(is_drawn(shape) && shown.opacity >= FAINT);
        let is_clickable =
            self.view.is_clickable(index) || passages.iter().any(|p| p.link.is_some());
        if is_clear && !is_clickable {
            return None;
        }
        let samples = shares.iter().flat_map(|&y| shares.iter().map(move |&x| area.at(x, y)));
        let mut exposed = samples.filter(|&point| self.is_exposed(shown, point));
        let beside_text = || {
            let frame = area.bits();
            let point = if covered.contains(&frame) { None } else { exposed.next() };
            covered.extend(point.is_none().then_some(frame));
            point.map(|point| (point, self.colour_under(index, point)))
        };
        let (point, backdrop) = on_text.or_else(beside_text)?;
        Some(Seen { index, shape, area, fill, backdrop, passages, point, is_clickable, is_clear })
    }
}

/// Whether it shows even with no fill and no text.
fn is_drawn(shape: &Shape) -> bool {
    shape.outline.is_some() || matches!(shape.kind, ShapeKind::Chart(_) | ShapeKind::TableCell)
}
