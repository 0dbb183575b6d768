//! The mine and the flag, as outlines in the unit square, and the mine as a picture file.

use crate::base::error::{Error, Result};
use crate::base::palette;

const PICTURE_SIDE: u32 = 256;
/// Each pixel is the average of so many samples across and down.
const SAMPLES: u32 = 3;
const BODY: f64 = 0.32;

/// An eighth of the mine's outline about its middle: a spike on the axis, then the body's arc.
const EIGHTH: [(f64, f64); 7] = [
    (0.317, -0.04),
    (0.48, -0.03),
    (0.48, 0.03),
    (0.317, 0.04),
    (0.309, 0.083),
    (0.296, 0.122),
    (0.277, 0.16),
];

pub fn mine() -> Vec<(f64, f64)> {
    const HALF: f64 = std::f64::consts::FRAC_1_SQRT_2;
    let eighth_turn = |&(cos, sin): &(f64, f64)| Some(((cos - sin) * HALF, (cos + sin) * HALF));
    let turns = std::iter::successors(Some((1.0, 0.0)), eighth_turn).take(8);
    turns
        .flat_map(|(cos, sin)| {
            EIGHTH.map(|(x, y)| (0.5 + x * cos - y * sin, 0.5 + x * sin + y * cos))
        })
        .collect()
}

/// A pennant on a pole with a foot.
pub fn flag() -> Vec<(f64, f64)> {
    vec![
        (0.2, 0.0),
        (0.32, 0.0),
        (0.95, 0.3),
        (0.32, 0.6),
        (0.32, 0.88),
        (0.6, 0.88),
        (0.6, 1.0),
        (0.0, 1.0),
        (0.0, 0.88),
        (0.2, 0.88),
    ]
}

/// A PNG with a clear background.
pub fn mine_picture() -> Result<Vec<u8>> {
    let failed =
        |cause: png::EncodingError| Error::new(msg!("system-error", detail = cause.to_string()));
    let pixels: Vec<u8> = (0..PICTURE_SIDE * PICTURE_SIDE).flat_map(pixel).collect();
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, PICTURE_SIDE, PICTURE_SIDE);
    encoder.set_color(png::ColorType::Rgba);
    let mut writer = encoder.write_header().map_err(failed)?;
    writer.write_image_data(&pixels).and_then(|()| writer.finish()).map_err(failed)?;
    Ok(bytes)
}

fn pixel(index: u32) -> [u8; 4] {
    let (mut covered, mut lit) = (0, 0);
    for sample in 0..SAMPLES * SAMPLES {
        let place = |pixel: u32, part: u32| {
            (f64::from(pixel * SAMPLES + part) + 0.5) / f64::from(PICTURE_SIDE * SAMPLES) - 0.5
        };
        let x = place(index % PICTURE_SIDE, sample % SAMPLES);
        let y = place(index / PICTURE_SIDE, sample / SAMPLES);
        let is_within = |x: f64, y: f64, radius: f64| x * x + y * y <= radius * radius;
        let off_spikes = x.abs().min(y.abs()).min((x.abs() - y.abs()).abs() * 0.7);
        covered +=
            u32::from(is_within(x, y, BODY) || (is_within(x, y, 0.48) && off_spikes < 0.035));
        lit += u32::from(is_within(x + 0.11, y + 0.11, 0.07));
    }
    let share = |count: u32| f64::from(count) / f64::from(SAMPLES * SAMPLES);
    let [_, red, green, blue] = palette::INK.mixed(palette::PAPER, share(lit)).0.to_be_bytes();
    [red, green, blue, (share(covered) * 255.0).round() as u8]
}
