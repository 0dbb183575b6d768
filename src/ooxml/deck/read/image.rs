//! What can be told of a picture without recognising it: which it is, and where it is clear.

use std::hash::{Hash, Hasher};
use std::io::Cursor;

use rustc_hash::FxHasher;

use super::geometry::Point;
use super::paint::UNKNOWN_COLOUR;
use crate::base::colour::Rgb;

const SIDE: usize = 24;
const MAX_PIXELS: usize = 4 << 20;

#[derive(Debug, Clone, PartialEq)]
pub struct Image {
    /// Equal for copies of one picture that are cropped alike.
    pub id: u64,
    pub part: String,
    pub(super) colour: Rgb,
    /// Opacities on a coarse grid. Only a PNG has them; any other picture counts as opaque.
    mask: Option<Vec<u8>>,
}

impl Image {
    pub(super) fn read(part: &str, bytes: &[u8]) -> Self {
        let pixels = sample(bytes);
        let solid = pixels.iter().flatten().filter(|(_, alpha)| *alpha > 127).zip(1_u32..);
        let colour = solid.fold(UNKNOWN_COLOUR, |mean, ((colour, _), count)| {
            mean.mixed(*colour, 1.0 / f64::from(count))
        });
        let mask = pixels.map(|pixels| pixels.into_iter().map(|(_, alpha)| alpha).collect());
        Self { id: hash(bytes), part: part.to_owned(), colour, mask }
    }

    /// Another picture, as when several are cut from one sheet.
    pub(super) fn cropped(&self, edges: [Option<&str>; 4]) -> Self {
        Self {
            id: hash((self.id, edges)),
            part: self.part.clone(),
            colour: self.colour,
            mask: None,
        }
    }

    /// At a point of the unit square.
    pub(super) fn opacity_at(&self, point: Point) -> f64 {
        let place = |share: f64| ((share * SIDE as f64) as usize).min(SIDE - 1);
        let alpha = self.mask.as_ref().and_then(|m| m.get(place(point.y) * SIDE + place(point.x)));
        alpha.map_or(1.0, |&alpha| f64::from(alpha) / 255.0)
    }
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = FxHasher::default();
    value.hash(&mut hasher);
    hasher.finish()
}

pub fn sample(bytes: &[u8]) -> Option<Vec<(Rgb, u8)>> {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let mut reader = decoder.read_info().ok()?;
    let mut buffer = vec![0; reader.output_buffer_size().filter(|&size| size <= 4 * MAX_PIXELS)?];
    let frame = reader.next_frame(&mut buffer).ok()?;
    let channels = frame.color_type.samples();
    let middle = |place: usize, pixels: u32| (2 * place + 1) * pixels as usize / (2 * SIDE);
    let pixel = |place: usize| {
        let start = middle(place / SIDE, frame.height) * frame.line_size
            + middle(place % SIDE, frame.width) * channels;
        let (red, green, blue, alpha) = match *buffer.get(start..start + channels)? {
            [grey] => (grey, grey, grey, 255),
            [grey, alpha] => (grey, grey, grey, alpha),
            [red, green, blue] => (red, green, blue, 255),
            [red, green, blue, alpha] => (red, green, blue, alpha),
            _ => return None,
        };
        Some((Rgb(u32::from_be_bytes([0, red, green, blue])), alpha))
    };
    (0..SIDE * SIDE).map(pixel).collect()
}
