//! What stands in one cell of a slide, before it is given a meaning.

use std::hash::{Hash, Hasher};

use rustc_hash::FxHasher;

use super::grid::Grid;
use crate::base::colour::Rgb;
use crate::player::slides::{Rect, Shape, ShapeKind, Show};
use crate::probing::numerals::digit_in;

/// A shape belongs to a cell when its middle is within this part of it.
const INNER: f64 = 0.62;
/// The presets in which people draw a cell itself, as against something in it.
const TILES: [&str; 10] = [
    "rect",
    "roundRect",
    "bevel",
    "frame",
    "flowChartProcess",
    "flowChartAlternateProcess",
    "actionButtonBlank",
    "snip2DiagRect",
    "round2DiagRect",
    "round2SameRect",
];

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct CellLook {
    /// The digit that can be read, and the shape that holds it.
    pub digit: Option<(u8, usize)>,
    /// Equal for cells that look alike, leaving the digit aside.
    pub appearance: u64,
    /// Equal for the very same shapes in the same state.
    pub identity: u64,
    /// The shape that is the cell's surface.
    pub surface: Option<usize>,
    /// Whether the surface is the cell's own, and not a sheet under many.
    pub has_tile: bool,
    /// Whether a picture larger than a cell is the surface.
    pub is_on_picture: bool,
    /// The pictures, signs and figures in it.
    pub symbols: usize,
    pub is_question: bool,
}

impl CellLook {
    pub fn of(show: &Show, grid: &Grid, cell: usize) -> Self {
        let Some(slide) = show.drawn_slide() else {
            return Self::default();
        };
        let area = grid.cell(cell);
        let inner = Rect::around(area.centre(), INNER * area.width(), INNER * area.height());
        let surface = show.top_at(area.centre());
        let mut look = Self { surface: surface.map(|(index, _)| index), ..Self::default() };
        let mut parts: Vec<(usize, u64)> = Vec::new();

        for (index, place) in show.shown_at(inner) {
            let is_own = grid.is_cell_sized(place) && inner.contains(place.centre());
            let could_matter = is_own || !slide.shapes[index].passages.is_empty();
            let Some(seen) = could_matter.then(|| show.see_squarely(index)).flatten() else {
                continue;
            };
            let is_painted = seen.fill.is_some() || seen.shape.outline.is_some();
            if is_own && is_painted && !seen.is_clear {
                look.symbols += usize::from(!is_tile(seen.shape, place, area));
                parts.push((index, painted(seen.shape, seen.fill)));
            }
            for passage in seen.passages.iter().filter(|part| area.contains(part.area.centre())) {
                if let Some(digit) = digit_in(&passage.text) {
                    look.digit = Some((digit, index));
                } else if !is_filler(&passage.text) {
                    look.symbols += 1;
                    look.is_question |= passage.text == "?";
                    parts.push((index, hash(&passage.text)));
                }
            }
        }
        match surface.map(|(index, colour)| (index, colour, &slide.shapes[index])) {
            Some((index, colour, shape)) => {
                look.has_tile = grid.is_cell_sized(shape.area);
                look.is_on_picture = !look.has_tile && shape.picture_id().is_some();
                parts.push((index, painted(shape, Some(colour))));
            }
            None => look.is_on_picture = slide.background.image.is_some(),
        }
        look.identity = hash((&parts, look.digit));
        let mut looks: Vec<u64> = parts.into_iter().map(|(_, look)| look).collect();
        looks.sort_unstable();
        looks.dedup();
        Self { appearance: hash(looks), ..look }
    }

    /// All that a person could tell it by.
    pub fn outward(self) -> (u64, Option<u8>) {
        (self.appearance, self.digit.map(|(digit, _)| digit))
    }
}

/// What people type into a cell to leave it empty.
fn is_filler(text: &str) -> bool {
    text.chars().all(|sign| matches!(sign, '.' | '·' | '-' | '–' | '—' | '_' | '\u{200B}'))
}

fn is_tile(shape: &Shape, place: Rect, cell: Rect) -> bool {
    let is_plain = match &shape.kind {
        ShapeKind::Drawn(preset) => TILES.contains(&preset.as_str()),
        kind => *kind == ShapeKind::TableCell,
    };
    let fills_cell = place.width() > 0.6 * cell.width() && place.height() > 0.6 * cell.height();
    is_plain && fills_cell && shape.picture_id().is_none()
}

fn painted(shape: &Shape, fill: Option<Rgb>) -> u64 {
    let preset = if let ShapeKind::Drawn(preset) = &shape.kind { preset.as_str() } else { "" };
    hash((preset, fill, shape.outline, shape.picture_id()))
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = FxHasher::default();
    value.hash(&mut hasher);
    hasher.finish()
}
