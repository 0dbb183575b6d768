//! The one palette and typeface of everything that we write.

use crate::base::colour::Rgb;

pub const FONT: &str = "Calibri";

pub const INK: Rgb = Rgb(0x1F2933);
pub const MUTED: Rgb = Rgb(0x5F6B7A);
pub const LINE: Rgb = Rgb(0x9AA5B1);
pub const GREY: Rgb = Rgb(0xD9D9D9);
pub const MIST: Rgb = Rgb(0xF3F6FA);
pub const PAPER: Rgb = Rgb::WHITE;

// Each strong colour is followed by its pale partner.
pub const NAVY: Rgb = Rgb(0x1B365D);
pub const BLUE: Rgb = Rgb(0x1F5FBF);
pub const SKY: Rgb = Rgb(0xDCE9FA);
pub const GOLD: Rgb = Rgb(0xF2B705);
pub const CREAM: Rgb = Rgb(0xFFF4CC);
pub const GREEN: Rgb = Rgb(0x1E7B45);
pub const MINT: Rgb = Rgb(0xCDEFD6);
pub const RED: Rgb = Rgb(0xC62828);
pub const ROSE: Rgb = Rgb(0xFFC7CE);
