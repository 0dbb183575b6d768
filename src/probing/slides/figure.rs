//! One shape in sight, with its text cut into phrases. Screens that show it alike share it.

use std::rc::Rc;

use crate::base::colour::Rgb;
use crate::player::slides::{Point, Rect, Seen, ShapeKind, Slide};

/// A line, or one column of it. `M` is what a game makes of a text. Equal texts share one.
#[derive(Debug)]
pub struct Phrase<M> {
    pub text: String,
    pub meaning: Rc<M>,
    pub area: Rect,
    pub colour: Option<Rgb>,
    pub has_link: bool,
    pub(super) is_red: bool,
}

#[derive(Debug)]
pub struct Figure<M> {
    pub kind: ShapeKind,
    pub area: Rect,
    pub point: Point,
    pub fill: Option<Rgb>,
    pub outline: Option<Rgb>,
    pub backdrop: Rgb,
    pub text: String,
    pub meaning: Rc<M>,
    /// Its alternative text, or its group's.
    pub description: String,
    pub is_clickable: bool,
    pub is_picture: bool,
    /// By its fill or its outline.
    pub(super) is_red: bool,
    pub(super) phrases: Vec<Rc<Phrase<M>>>,
}

impl<M> Figure<M> {
    pub(super) fn read(seen: &Seen<'_>, slide: &Slide, meaning: impl Fn(&str) -> Rc<M>) -> Self {
        let mut phrases = Vec::with_capacity(seen.passages.len());
        for passage in &seen.passages {
            for (text, area) in rows(&passage.text, passage.area).flat_map(columns) {
                phrases.push(Rc::new(Phrase {
                    text: text.to_owned(),
                    meaning: meaning(text),
                    area,
                    colour: passage.colour,
                    has_link: passage.link.is_some(),
                    is_red: is_red(passage.colour),
                }));
            }
        }
        let owners = std::iter::successors(Some(seen.shape), |shape| {
            slide.shapes.get(shape.parent?).map(|parent| &**parent)
        });
        let description = owners.map(|shape| &shape.description).find(|text| !text.is_empty());
        let text = seen.text().replace('\n', " ");
        Self {
            kind: seen.shape.kind.clone(),
            area: seen.area,
            point: seen.point,
            fill: seen.fill,
            outline: seen.shape.outline,
            backdrop: seen.backdrop,
            meaning: meaning(&text),
            text,
            description: description.cloned().unwrap_or_default(),
            is_clickable: seen.is_clickable,
            is_picture: seen.shape.kind == ShapeKind::Picture || seen.shape.picture_id().is_some(),
            is_red: is_red(seen.fill) || is_red(seen.shape.outline),
            phrases,
        }
    }
}

pub(super) fn is_red(colour: Option<Rgb>) -> bool {
    colour.is_some_and(Rgb::is_red)
}

/// Splits a paragraph at its line breaks.
fn rows(text: &str, area: Rect) -> impl Iterator<Item = (&str, Rect)> {
    let count = text.lines().count() as f64;
    text.lines().zip(0..).map(move |(line, index)| {
        let [top, bottom] = [index, index + 1].map(|edge| area.at(0.5, f64::from(edge) / count).y);
        (line, Rect { top, bottom, ..area })
    })
}

/// Splits a line that tabs or runs of spaces have made into columns.
fn columns((text, area): (&str, Rect)) -> impl Iterator<Item = (&str, Rect)> {
    let length = text.len().max(1) as f64;
    let pieces = text.split('\t').flat_map(|piece| piece.split("    ")).map(str::trim);
    let mut searched = 0;
    pieces.filter(|piece| !piece.is_empty()).map(move |piece| {
        let start = searched + text[searched..].find(piece).unwrap_or(0);
        searched = start + piece.len();
        let [left, right] = [start, searched].map(|at| area.at(at as f64 / length, 0.5).x);
        (piece, Rect { left, right, ..area })
    })
}
