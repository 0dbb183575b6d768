//! Colours, and the names that a person would give them.

use std::fmt;

use crate::base::i18n::Message;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rgb(pub u32);

/// Hue in degrees; saturation and lightness from 0 to 1.
#[derive(Debug, Clone, Copy)]
pub struct Hsl {
    pub hue: f64,
    pub saturation: f64,
    pub lightness: f64,
}

/// What a person would call a colour, however light or dark it is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Family {
    White,
    Grey,
    Black,
    Red,
    Orange,
    Yellow,
    Green,
    Blue,
    Purple,
}

impl Rgb {
    pub const WHITE: Rgb = Rgb(0xFFFFFF);
    pub const BLACK: Rgb = Rgb(0);

    /// Reads `RRGGBB` or `AARRGGBB`. Office ignores the alpha.
    pub fn parse(hex: &str) -> Option<Self> {
        let hex = hex.trim().trim_start_matches('#');
        let value = u32::from_str_radix(hex, 16).ok()?;
        matches!(hex.len(), 6 | 8).then_some(Self(value & 0xFFFFFF))
    }

    /// Red, green and blue, from 0 to 1.
    pub fn channels(self) -> [f64; 3] {
        let channel = |shift: u32| f64::from(self.0 >> shift & 0xFF) / 255.0;
        [channel(16), channel(8), channel(0)]
    }

    pub fn from_channels(channels: [f64; 3]) -> Self {
        let byte = |channel: f64| (channel.clamp(0.0, 1.0) * 255.0).round() as u32;
        Self(channels.into_iter().fold(0, |value, channel| value << 8 | byte(channel)))
    }

    /// The colour that lies `share` of the way to `other`.
    pub fn mixed(self, other: Rgb, share: f64) -> Self {
        let (from, to) = (self.channels(), other.channels());
        Self::from_channels([0, 1, 2].map(|i| from[i] + (to[i] - from[i]) * share))
    }

    pub fn hsl(self) -> Hsl {
        let [red, green, blue] = self.channels();
        let (high, low) = (red.max(green).max(blue), red.min(green).min(blue));
        let (chroma, lightness) = (high - low, (high + low) / 2.0);
        if chroma == 0.0 {
            return Hsl { hue: 0.0, saturation: 0.0, lightness };
        }
        let sixth = if high == red {
            (green - blue) / chroma
        } else if high == green {
            (blue - red) / chroma + 2.0
        } else {
            (red - green) / chroma + 4.0
        };
        let saturation = chroma / (1.0 - (2.0 * lightness - 1.0).abs());
        Hsl { hue: (sixth * 60.0).rem_euclid(360.0), saturation, lightness }
    }

    /// Whether a person glancing at the screen would take the two for one colour.
    pub fn looks_like(self, other: Rgb) -> bool {
        let (one, other) = (self.channels(), other.channels());
        (0..3).all(|i| (one[i] - other[i]).abs() < 10.0 / 255.0)
    }

    /// As [`Rgb::family`], but quick where the answer is no. A check asks it of thousands of looks.
    #[inline]
    pub fn is_red(self) -> bool {
        let [_, red, green, blue] = self.0.to_be_bytes();
        red > green.max(blue) && self.family() == Family::Red
    }

    pub fn family(self) -> Family {
        let Hsl { hue, saturation, lightness } = self.hsl();
        let chroma = saturation * (1.0 - (2.0 * lightness - 1.0).abs());
        // Office's "blue-grey" theme shades pass for grey; its pastels are faint but saturated.
        let is_neutral = chroma < 0.035 || (saturation < 0.27 && chroma < 0.19);
        match hue {
            _ if is_neutral && self.looks_like(Rgb::WHITE) => Family::White,
            _ if is_neutral && lightness < 0.2 => Family::Black,
            _ if is_neutral => Family::Grey,
            ..18.0 | 335.0.. => Family::Red,
            ..42.0 => Family::Orange,
            ..68.0 => Family::Yellow,
            ..170.0 => Family::Green,
            ..255.0 => Family::Blue,
            _ => Family::Purple,
        }
    }
}

impl Hsl {
    pub fn rgb(self) -> Rgb {
        let lightness = self.lightness.clamp(0.0, 1.0);
        let reach = self.saturation.clamp(0.0, 1.0) * lightness.min(1.0 - lightness);
        Rgb::from_channels([0.0, 8.0, 4.0].map(|offset: f64| {
            let twelfth = (offset + self.hue / 30.0).rem_euclid(12.0);
            lightness - reach * (twelfth - 3.0).min(9.0 - twelfth).clamp(-1.0, 1.0)
        }))
    }
}

impl Family {
    pub fn name(self) -> Message {
        Message::new(format!("colour-{self:?}").to_lowercase())
    }
}

/// `RRGGBB`
impl fmt::Display for Rgb {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{:06X}", self.0)
    }
}

impl serde::Serialize for Rgb {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // A script may show tens of thousands of cells, and padded formatting is slow.
        let digits =
            [20, 16, 12, 8, 4, 0].map(|shift| b"0123456789ABCDEF"[(self.0 >> shift & 15) as usize]);
        serializer.serialize_str(str::from_utf8(&digits).unwrap_or_default())
    }
}

impl From<Rgb> for rust_xlsxwriter::Color {
    fn from(colour: Rgb) -> Self {
        Self::RGB(colour.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_colours_of_office_pickers_get_their_everyday_names() {
        let families: [(Family, &[u32]); 7] = [
            (Family::Grey, &[0xF2F2F2, 0xE7E6E6, 0xBFBFBF, 0x808080, 0x595959, 0xD6DCE4, 0xACB9CA]),
            (Family::Red, &[0xFF0000, 0xC00000, 0xFFC7CE, 0x9C0006, 0xF2DCDB, 0xC0504D, 0xFF3300]),
            (Family::Orange, &[0xED7D31, 0xFCE4D6, 0xFF9900]),
            (Family::Yellow, &[0xFFFF00, 0xFFEB9C, 0xFFF2CC, 0xFFC000]),
            (Family::Green, &[0x00B050, 0xC6EFCE, 0xE2EFDA, 0x006100]),
            (Family::Blue, &[0x0070C0, 0xDDEBF7, 0xD9E1F2, 0x00FFFF]),
            (Family::White, &[0xFFFFFF, 0xFDFDFD]),
        ];
        for (family, colours) in families {
            for &colour in colours {
                assert_eq!(Rgb(colour).family(), family, "{}", Rgb(colour));
                assert_eq!(Rgb(colour).is_red(), family == Family::Red);
                assert_eq!(Rgb(colour).hsl().rgb(), Rgb(colour));
            }
        }
    }
}
