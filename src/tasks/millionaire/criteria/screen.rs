//! What is in sight at one moment, as lines of text and figures.

use std::rc::Rc;

use super::super::rules::RUNGS;
use super::wording::{FEWEST_RUNGS, Meaning, Wording};
use crate::base::colour::{Family, Rgb};
use crate::player::slides::{Point, Rect, Seen, ShapeKind, Show};

/// Places closer than this, in percent of the slide, are one place.
const SAME_PLACE: f64 = 0.75;

#[derive(Debug, Clone)]
pub struct Line {
    pub text: String,
    pub meaning: Rc<Meaning>,
    pub area: Rect,
    /// Its shape, by its place in [`Screen::figures`].
    pub figure: usize,
    pub colour: Option<Rgb>,
    pub has_link: bool,
    pub is_ladder: bool,
}

#[derive(Debug, Clone)]
pub struct Figure {
    pub kind: ShapeKind,
    pub area: Rect,
    pub point: Point,
    pub fill: Option<Rgb>,
    pub outline: Option<Rgb>,
    pub backdrop: Rgb,
    pub text: String,
    pub meaning: Rc<Meaning>,
    /// Its alternative text, or its group's.
    pub description: String,
    pub is_clickable: bool,
    pub is_picture: bool,
}

#[derive(Debug, Default)]
pub struct Screen {
    pub lines: Vec<Line>,
    /// From the bottom up.
    pub figures: Vec<Figure>,
    background: Option<Rgb>,
}

impl Screen {
    pub fn read(show: &Show, wording: &Wording<'_>) -> Self {
        let Some(slide) = show.slide().and_then(|slide| show.deck().slides.get(slide)) else {
            return Self::default();
        };
        let mut screen = Self { background: Some(slide.background.colour), ..Self::default() };
        for (figure, seen) in show.look().iter().enumerate() {
            for passage in &seen.passages {
                screen.lines.extend(rows(&passage.text, passage.area).flat_map(columns).map(
                    |(text, area)| Line {
                        text: text.to_owned(),
                        meaning: wording.meaning(text),
                        area,
                        figure,
                        colour: passage.colour,
                        has_link: passage.link.is_some(),
                        is_ladder: false,
                    },
                ));
            }
            let owners = std::iter::successors(Some(seen.shape), |shape| {
                slide.shapes.get(shape.parent?).map(|parent| &**parent)
            });
            let description = owners.map(|shape| &shape.description).find(|text| !text.is_empty());
            let text = seen.text().replace('\n', " ");
            screen.figures.push(Figure {
                kind: seen.shape.kind.clone(),
                area: seen.area,
                point: seen.point,
                fill: seen.fill,
                outline: seen.shape.outline,
                backdrop: seen.backdrop,
                meaning: wording.meaning(&text),
                text,
                description: description.cloned().unwrap_or_default(),
                is_clickable: seen.is_clickable,
                is_picture: is_picture(seen),
            });
        }
        screen.mark_ladder();
        screen
    }

    /// The lines outside the ladder that `earlier` did not have in the same place.
    pub fn lines_since<'a>(&'a self, earlier: &'a Screen) -> impl Iterator<Item = &'a Line> {
        self.lines.iter().filter(|line| !line.is_ladder && !earlier.has(line))
    }

    pub fn has(&self, line: &Line) -> bool {
        self.lines.iter().any(|own| {
            Rc::ptr_eq(&own.meaning, &line.meaning) && is_same_place(own.area, line.area)
        })
    }

    pub fn figures_since<'a>(&'a self, earlier: &'a Screen) -> impl Iterator<Item = &'a Figure> {
        self.figures.iter().filter(|figure| {
            !earlier.figures.iter().any(|old| {
                is_same_place(old.area, figure.area)
                    && (old.fill, old.outline, &old.kind)
                        == (figure.fill, figure.outline, &figure.kind)
            })
        })
    }

    /// Whether a picture has appeared, which may say what we cannot read.
    pub fn has_picture_since(&self, earlier: &Screen) -> bool {
        self.figures_since(earlier).any(|figure| figure.is_picture)
    }

    pub fn has_red_since(&self, earlier: &Screen) -> bool {
        let is_red = |colour: Option<Rgb>| colour.is_some_and(|rgb| rgb.family() == Family::Red);
        let was_red = |line: &Line| {
            earlier.lines.iter().any(|old| old.text == line.text && is_red(old.colour))
        };
        (is_red(self.background) && !is_red(earlier.background))
            || self
                .figures_since(earlier)
                .any(|figure| is_red(figure.fill) || is_red(figure.outline))
            || self.lines.iter().any(|line| is_red(line.colour) && !was_red(line))
    }

    /// The ladder shows every sum all the time, so its lines tell nothing about a player's prize.
    fn mark_ladder(&mut self) {
        let mut candidates = vec![Vec::new(); RUNGS];
        for (index, line) in self.lines.iter().enumerate() {
            line.meaning.rungs.iter().for_each(|&rung| candidates[rung].push(index));
        }
        if candidates.iter().filter(|lines| !lines.is_empty()).count() < FEWEST_RUNGS {
            return;
        }
        for rung in 0..RUNGS {
            // A prize that stands twice is the ladder's where it stands beside its neighbours.
            let neighbours = [rung.wrapping_sub(1), rung + 1].map(|next| candidates.get(next));
            let remoteness = |index: usize| {
                let gaps = neighbours.iter().flatten().map(|lines| {
                    let gaps = lines
                        .iter()
                        .map(|&other| distance(self.lines[index].area, self.lines[other].area));
                    gaps.reduce(f64::min).unwrap_or(0.0)
                });
                gaps.sum::<f64>()
            };
            let Some(own) = least(candidates[rung].iter().copied(), |&index| remoteness(index))
            else {
                continue;
            };
            let (place, number) = (self.lines[own].area, (rung + 1).to_string());
            self.lines[own].is_ladder = true;
            for line in
                self.lines.iter_mut().filter(|line| line.text.trim_end_matches('.') == number)
            {
                line.is_ladder |=
                    is_same_row(line.area, place) && distance(line.area, place) < 15.0;
            }
        }
    }
}

fn is_picture(seen: &Seen<'_>) -> bool {
    seen.shape.kind == ShapeKind::Picture
        || seen.shape.fill.as_ref().is_some_and(|fill| fill.image.is_some())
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

pub fn is_same_place(one: Rect, other: Rect) -> bool {
    let is_near = |one: f64, other: f64| (one - other).abs() < SAME_PLACE;
    is_near(one.left, other.left)
        && is_near(one.right, other.right)
        && is_near(one.centre().y, other.centre().y)
}

pub fn is_same_row(one: Rect, other: Rect) -> bool {
    let spans = |area: Rect, y: f64| (area.top..=area.bottom).contains(&y);
    spans(one, other.centre().y) || spans(other, one.centre().y)
}

/// Between their centres.
pub fn distance(one: Rect, other: Rect) -> f64 {
    (one.centre().x - other.centre().x).hypot(one.centre().y - other.centre().y)
}

/// Between their edges: 0 where they touch.
pub fn gap(one: Rect, other: Rect) -> f64 {
    let across = (one.left - other.right).max(other.left - one.right).max(0.0);
    across.hypot((one.top - other.bottom).max(other.top - one.bottom).max(0.0))
}

/// In percent of the slide.
pub fn size(area: Rect) -> f64 {
    area.width() * area.height() / 100.0
}

pub fn least<T>(items: impl IntoIterator<Item = T>, measure: impl Fn(&T) -> f64) -> Option<T> {
    items.into_iter().min_by(|one, other| measure(one).total_cmp(&measure(other)))
}
