//! What is in sight at one moment, as lines of text and figures.

use std::rc::Rc;

use super::places::{BESIDE, distance, gap, is_same_place, least, size};
use crate::base::colour::{Family, Rgb};
use crate::base::text::is_letter_or_digit;
use crate::player::slides::{Point, Rect, ShapeKind, Show};

/// A shape that covers more of the slide than this is a backdrop or a panel, and not a button.
pub const MAX_BUTTON_SIZE: f64 = 30.0;

/// `M` is what a game makes of a text. Equal texts share one.
#[derive(Debug)]
pub struct Line<M> {
    pub text: String,
    pub meaning: Rc<M>,
    pub area: Rect,
    /// Its shape, by its place in [`Screen::figures`].
    pub figure: usize,
    pub colour: Option<Rgb>,
    pub has_link: bool,
    /// A game sets this on lines that are always there, such as a table of prizes.
    pub is_permanent: bool,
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
}

#[derive(Debug)]
pub struct Screen<M> {
    pub lines: Vec<Line<M>>,
    /// From the bottom up.
    pub figures: Vec<Figure<M>>,
    background: Option<Rgb>,
}

impl<M> Screen<M> {
    pub fn read(show: &Show, meaning: impl Fn(&str) -> Rc<M>) -> Self {
        let background = show.drawn_slide().map(|slide| slide.background.colour);
        let mut screen = Self { lines: Vec::new(), figures: Vec::new(), background };
        let Some(slide) = show.drawn_slide() else { return screen };
        let sight = show.look();
        screen.figures.reserve(sight.len());
        screen.lines.reserve(sight.len());
        for (figure, seen) in sight.iter().enumerate() {
            for passage in &seen.passages {
                let mut add = |(text, area): (&str, Rect)| {
                    screen.lines.push(Line {
                        text: text.to_owned(),
                        meaning: meaning(text),
                        area,
                        figure,
                        colour: passage.colour,
                        has_link: passage.link.is_some(),
                        is_permanent: false,
                    })
                };
                // Most passages are one short line, and splitting them is slow.
                match passage.text.as_str() {
                    whole if is_one_piece(whole) => add((whole, passage.area)),
                    text => rows(text, passage.area).flat_map(columns).for_each(add),
                }
            }
            let owners = std::iter::successors(Some(seen.shape), |shape| {
                slide.shapes.get(shape.parent?).map(|parent| &**parent)
            });
            let description = owners.map(|shape| &shape.description).find(|text| !text.is_empty());
            let mut text = seen.text();
            if text.contains('\n') {
                text = text.replace('\n', " ");
            }
            screen.figures.push(Figure {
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
                is_picture: seen.shape.kind == ShapeKind::Picture
                    || seen.shape.picture_id().is_some(),
            });
        }
        screen
    }

    /// Links in text, and then shapes. `role` is given each one's place and possible captions.
    pub fn buttons<R>(&self, role: impl Fn(Rect, &[String]) -> R) -> Vec<Button<R>> {
        let links = self.lines.iter().filter(|line| line.has_link);
        let links = links.map(|line| (line.area, line.area.centre(), vec![line.text.clone()]));
        let shapes = self.figures.iter().enumerate().filter(|(index, figure)| {
            figure.is_clickable
                && !self.lines.iter().any(|line| line.figure == *index && line.has_link)
        });
        let shapes = shapes
            .map(|(_, figure)| (figure.area, free_point(self, figure), captions(self, figure)));
        let buttons = links.chain(shapes).map(|(area, point, captions)| {
            let role = role(area, &captions);
            Button { area, point, caption: captions.into_iter().next().unwrap_or_default(), role }
        });
        buttons.collect()
    }

    /// The lines that are not permanent and that `earlier` did not have in the same place.
    pub fn lines_since<'a>(&'a self, earlier: &'a Self) -> impl Iterator<Item = &'a Line<M>> {
        self.lines.iter().filter(|line| !line.is_permanent && !earlier.has(line))
    }

    pub fn has(&self, line: &Line<M>) -> bool {
        self.lines.iter().any(|own| {
            Rc::ptr_eq(&own.meaning, &line.meaning) && is_same_place(own.area, line.area)
        })
    }

    pub fn figures_since<'a>(&'a self, earlier: &'a Self) -> impl Iterator<Item = &'a Figure<M>> {
        self.figures.iter().filter(|figure| {
            !earlier.figures.iter().any(|old| {
                is_same_place(old.area, figure.area)
                    && (old.fill, old.outline, &old.kind)
                        == (figure.fill, figure.outline, &figure.kind)
            })
        })
    }

    /// Whether a picture has appeared, which may say what we cannot read.
    pub fn has_picture_since(&self, earlier: &Self) -> bool {
        self.figures_since(earlier).any(|figure| figure.is_picture)
    }

    pub fn has_red_since(&self, earlier: &Self) -> bool {
        let is_red = |colour: Option<Rgb>| colour.is_some_and(|rgb| rgb.family() == Family::Red);
        let was_red = |line: &Line<M>| {
            earlier.lines.iter().any(|old| old.text == line.text && is_red(old.colour))
        };
        (is_red(self.background) && !is_red(earlier.background))
            || self
                .figures_since(earlier)
                .any(|figure| is_red(figure.fill) || is_red(figure.outline))
            || self.lines.iter().any(|line| is_red(line.colour) && !was_red(line))
    }
}

fn is_one_piece(text: &str) -> bool {
    let bytes = text.as_bytes();
    !text.is_empty()
        && text.trim().len() == text.len()
        && !bytes.iter().any(u8::is_ascii_control)
        && !bytes.windows(2).any(|pair| pair == b"  ")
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

#[derive(Debug, Clone)]
pub struct Button<R> {
    pub area: Rect,
    pub point: Point,
    pub caption: String,
    /// What a game takes it to be for.
    pub role: R,
}

impl<R> Button<R> {
    pub fn is_backdrop(&self) -> bool {
        size(self.area) > MAX_BUTTON_SIZE
    }
}

/// Its own words, the words that lie on it, its alternative text, or the words next to it.
fn captions<M>(screen: &Screen<M>, figure: &Figure<M>) -> Vec<String> {
    let lying = screen.lines.iter().filter(|line| figure.area.contains(line.area.centre()));
    let words = if figure.text.is_empty() && size(figure.area) < MAX_BUTTON_SIZE {
        lying.map(|line| line.text.as_str()).collect::<Vec<_>>().join(" ")
    } else {
        figure.text.clone()
    };
    let is_wordless = !words.contains(is_letter_or_digit);
    let near = screen.lines.iter().filter(|line| {
        is_wordless
            && !screen.figures[line.figure].is_clickable
            && size(figure.area) < MAX_BUTTON_SIZE
            && gap(line.area, figure.area) < BESIDE
    });
    let beside = least(near, |line| distance(line.area, figure.area)).map(|line| line.text.clone());
    let captions = [words, figure.description.clone(), beside.unwrap_or_default()];
    captions.into_iter().filter(|caption| !caption.is_empty()).collect()
}

/// A point of the figure with nothing over it, or failing that nothing that takes the click.
fn free_point<M>(screen: &Screen<M>, figure: &Figure<M>) -> Point {
    let above = screen.figures.iter().skip_while(|other| !std::ptr::eq(*other, figure)).skip(1);
    let shares = [0.5, 0.02, 0.98];
    let edges =
        shares.into_iter().flat_map(|down| shares.map(|across| figure.area.at(across, down)));
    let points = std::iter::once(figure.point)
        .chain(edges.filter(|_| size(figure.area) > MAX_BUTTON_SIZE || figure.fill.is_none()));
    let free_of = |is_obstacle: fn(&Figure<M>) -> bool| {
        points.clone().find(|&point| {
            !above.clone().any(|other| is_obstacle(other) && other.area.contains(point))
        })
    };
    (free_of(|other| other.is_clickable || other.fill.is_some()))
        .or_else(|| free_of(|other| other.is_clickable))
        .unwrap_or(figure.point)
}
