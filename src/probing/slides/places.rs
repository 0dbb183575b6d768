//! How places on a slide stand to one another.

use crate::base::sorting::Sortable;
use crate::player::slides::Rect;

/// Places closer than this, in percent of the slide, are one place.
const SAME_PLACE: f64 = 0.75;
/// How far a caption or a letter may stand from what it belongs to.
pub const BESIDE: f64 = 4.0;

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

/// Gives each label the number in its column, in its row, or right beside it.
pub fn pair_by_place(
    numbers: &[(f64, Rect)],
    labels: &[(usize, Rect)],
) -> Option<Vec<(usize, f64)>> {
    let spread = |is_across: bool| {
        let places = labels.iter().map(|(_, area)| along(*area, is_across));
        places.clone().fold(f64::MIN, f64::max) - places.fold(f64::MAX, f64::min)
    };
    let apart = |one: Rect, other: Rect| match (spread(true) < 8.0, spread(false) < 3.0) {
        (_, true) => (along(one, true) - along(other, true)).abs(),
        (true, _) => (along(one, false) - along(other, false)).abs(),
        _ => gap(one, other) + distance(one, other) / 100.0,
    };
    let pairs = labels.iter().filter_map(|&(name, label)| {
        let number = least(numbers, |number| apart(number.1, label))?;
        let (nearest, _) = least(labels, |(_, other)| apart(number.1, *other))?;
        (*nearest == name && apart(number.1, label) < 6.0).then_some((name, number.0))
    });
    Some(pairs.collect::<Vec<_>>())
        .filter(|pairs| pairs.len() >= numbers.len().min(labels.len()).max(1))
}

/// Whether the areas stand side by side, each in a column of its own.
pub fn is_row(areas: impl Iterator<Item = Rect> + Clone) -> bool {
    let mut pairs = areas
        .clone()
        .enumerate()
        .flat_map(|(index, one)| areas.clone().skip(index + 1).map(move |other| (one, other)));
    pairs.all(|(one, other)| one.right <= other.left || other.right <= one.left)
}

/// Where its middle is, across the slide or down it.
pub fn along(area: Rect, is_across: bool) -> f64 {
    if is_across { area.centre().x } else { area.centre().y }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Bars {
    None,
    /// They line up as bars do, but are all of one length.
    Equal,
    Unequal,
}

/// Looks for `count` areas of one thickness that grow from one line, as a chart's bars do.
pub fn bars_among(areas: &[Rect], count: usize) -> Bars {
    // Bars are drawn by hand: their feet may be off by so much of the slide, and their
    // thicknesses by such a factor.
    const SAME_FOOT: f64 = 2.0;
    const SAME_THICKNESS: f64 = 1.35;
    const VISIBLE_DIFFERENCE: f64 = 0.2;
    // The foot, the thickness, the length and the place in the row.
    let ways: [fn(&Rect) -> [f64; 4]; 4] = [
        |area| [area.bottom, area.width(), area.height(), area.centre().x],
        |area| [area.top, area.width(), area.height(), area.centre().x],
        |area| [area.left, area.height(), area.width(), area.centre().y],
        |area| [area.right, area.height(), area.width(), area.centre().y],
    ];
    let beside = |first: &Rect, way: fn(&Rect) -> [f64; 4]| {
        let [foot, thickness, length, _] = way(first);
        let mut row: Vec<_> = areas.iter().map(way).collect();
        row.retain(|bar| {
            (bar[0] - foot).abs() < SAME_FOOT
                && bar[1].max(thickness) <= SAME_THICKNESS * bar[1].min(thickness)
        });
        let is_unequal = row.iter().any(|bar| (bar[2] - length).abs() > VISIBLE_DIFFERENCE);
        row.order_by(|one, other| one[3].total_cmp(&other[3]));
        row.dedup_by(|next, last| next[3] - last[3] < thickness / 2.0);
        match row.len() >= count {
            true if is_unequal => Bars::Unequal,
            true => Bars::Equal,
            false => Bars::None,
        }
    };
    let found = areas.iter().flat_map(|first| ways.map(|way| beside(first, way)));
    found.max().unwrap_or(Bars::None)
}
