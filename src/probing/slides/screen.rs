//! What is in sight at one moment, as lines of text and figures.

use std::borrow::Cow;
use std::rc::Rc;

use smallvec::{SmallVec, smallvec};

use super::figure::{Figure, Phrase, is_red};
use super::places::{BESIDE, distance, gap, is_same_place, least, size};
use crate::base::text::is_letter_or_digit;
use crate::player::slides::{Point, Recall, Rect, Show};

/// A shape that covers more of the slide than this is a backdrop or a panel, and not a button.
pub const MAX_BUTTON_SIZE: f64 = 30.0;

/// A phrase as it stands on one screen.
#[derive(Debug)]
pub struct Line<M> {
    phrase: Rc<Phrase<M>>,
    /// Its shape, by its place in [`Screen::figures`].
    pub figure: usize,
    /// A game sets this on lines that are always there, such as a table of prizes.
    pub is_permanent: bool,
}

impl<M> std::ops::Deref for Line<M> {
    type Target = Phrase<M>;

    fn deref(&self) -> &Phrase<M> {
        &self.phrase
    }
}

#[derive(Debug)]
pub struct Screen<M> {
    pub lines: Vec<Line<M>>,
    /// From the bottom up.
    pub figures: Vec<Rc<Figure<M>>>,
    /// Of its background.
    is_red: bool,
}

impl<M> Screen<M> {
    pub fn read(
        show: &Show,
        recall: &mut Recall<Figure<M>>,
        meaning: impl Fn(&str) -> Rc<M>,
    ) -> Self {
        let Some(slide) = show.drawn_slide() else {
            return Self { lines: Vec::new(), figures: Vec::new(), is_red: false };
        };
        let figures = recall.look(show, |seen| Figure::read(seen, slide, &meaning));
        let mut lines = Vec::with_capacity(figures.iter().map(|it| it.phrases.len()).sum());
        for (figure, Figure { phrases, .. }) in figures.iter().map(Rc::as_ref).enumerate() {
            let line =
                |phrase: &Rc<_>| Line { phrase: Rc::clone(phrase), figure, is_permanent: false };
            lines.extend(phrases.iter().map(line));
        }
        Self { lines, figures, is_red: is_red(Some(slide.background.colour)) }
    }

    /// Links in text, and then shapes. `role` is given each one's place and possible captions.
    pub fn buttons<R>(&self, role: impl Fn(Rect, &[Cow<str>]) -> R) -> Vec<Button<R>> {
        let links = self.lines.iter().filter(|line| line.has_link);
        let links =
            links.map(|line| (line.area, line.area.centre(), smallvec![Cow::from(&line.text)]));
        let shapes = self.figures.iter().enumerate().filter(|(_, figure)| {
            figure.is_clickable && !figure.phrases.iter().any(|phrase| phrase.has_link)
        });
        let shapes = shapes.map(|(index, figure)| {
            (figure.area, free_point(figure, &self.figures[index + 1..]), captions(self, figure))
        });
        let buttons = links.chain(shapes).map(|(area, point, captions)| {
            let role = role(area, &captions);
            let caption = captions.into_iter().next().unwrap_or_default().into_owned();
            Button { area, point, caption, role }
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
        self.figures.iter().filter(|figure| !earlier.has_figure(figure)).map(Rc::as_ref)
    }

    /// Whether a picture has appeared, which may say what we cannot read.
    pub fn has_picture_since(&self, earlier: &Self) -> bool {
        self.figures_since(earlier).any(|figure| figure.is_picture)
    }

    pub fn has_red_since(&self, earlier: &Self) -> bool {
        let was_red =
            |line: &Line<M>| earlier.lines.iter().any(|old| old.is_red && old.text == line.text);
        (self.is_red && !earlier.is_red)
            || self.figures.iter().any(|figure| figure.is_red && !earlier.has_figure(figure))
            || self.lines.iter().any(|line| line.is_red && !was_red(line))
    }

    fn has_figure(&self, figure: &Rc<Figure<M>>) -> bool {
        self.figures.iter().any(|own| Rc::ptr_eq(own, figure))
            || self.figures.iter().any(|own| {
                is_same_place(own.area, figure.area)
                    && (own.fill, own.outline, &own.kind)
                        == (figure.fill, figure.outline, &figure.kind)
            })
    }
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
fn captions<'a, M>(screen: &'a Screen<M>, figure: &'a Figure<M>) -> SmallVec<[Cow<'a, str>; 3]> {
    let lying = screen.lines.iter().filter(|line| figure.area.contains(line.area.centre()));
    let words = if figure.text.is_empty() && size(figure.area) < MAX_BUTTON_SIZE {
        lying.map(|line| line.text.as_str()).collect::<Vec<_>>().join(" ").into()
    } else {
        Cow::from(&figure.text)
    };
    let is_wordless = !words.contains(is_letter_or_digit);
    let lines =
        if is_wordless && size(figure.area) < MAX_BUTTON_SIZE { &screen.lines[..] } else { &[] };
    let near = lines.iter().filter(|line| {
        !screen.figures[line.figure].is_clickable && gap(line.area, figure.area) < BESIDE
    });
    let beside =
        least(near, |line| distance(line.area, figure.area)).map(|line| Cow::from(&line.text));
    let captions = [words, Cow::from(&figure.description), beside.unwrap_or_default()];
    captions.into_iter().filter(|caption| !caption.is_empty()).collect()
}

/// A point of the figure with nothing over it, or failing that nothing that takes the click.
fn free_point<M>(figure: &Figure<M>, above: &[Rc<Figure<M>>]) -> Point {
    if size(figure.area) <= MAX_BUTTON_SIZE && figure.fill.is_some() {
        return figure.point;
    }
    let shares = [0.5, 0.02, 0.98];
    let edges =
        shares.into_iter().flat_map(|down| shares.map(|across| figure.area.at(across, down)));
    let points = std::iter::once(figure.point).chain(edges);
    let free_of = |is_obstacle: fn(&Figure<M>) -> bool| {
        points.clone().find(|&point| {
            !above.iter().any(|other| is_obstacle(other) && other.area.contains(point))
        })
    };
    (free_of(|other| other.is_clickable || other.fill.is_some()))
        .or_else(|| free_of(|other| other.is_clickable))
        .unwrap_or(figure.point)
}
