//! A file as its player sees it now, in plain data that a screen can draw.

mod page;
mod sheet;
mod slide;

use serde::Serialize;

use super::AnyPlayer;
use crate::base::colour::Rgb;
use crate::base::error::Result;
use crate::ooxml::Package;

#[derive(Debug, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Drawing {
    Sheet(sheet::SheetDrawing),
    Slide(slide::SlideDrawing),
    Page(page::PageDrawing),
}

/// Which part of a workbook or a deck is wanted.
#[derive(Debug, Default)]
pub struct Viewpoint {
    /// A sheet, or a slide to look at outside the show. `None` follows the player.
    pub tab: Option<usize>,
    /// The first row of a long sheet, counted from 0.
    pub top: Option<u32>,
    /// A place to point out, as a step names it.
    pub marked: Option<String>,
}

#[derive(Debug, Default, Clone, PartialEq, Serialize)]
pub struct Lettering {
    pub points: f64,
    pub color: Option<Rgb>,
    pub bold: bool,
    pub italic: bool,
    pub underline: bool,
    pub strike: bool,
}

#[derive(Debug, Serialize)]
pub struct ChartDrawing {
    pub family: String,
    pub title: String,
    /// Each series' name, and each of its categories with the value.
    pub series: Vec<(String, Vec<(String, f64)>)>,
}

impl AnyPlayer {
    /// `package` is the file that the player opened.
    pub fn draw(&self, package: &Package, viewpoint: &Viewpoint) -> Result<Drawing> {
        Ok(match self {
            Self::Workbook(player) => Drawing::Sheet(sheet::draw(player, package, viewpoint)?),
            Self::Deck(show) => Drawing::Slide(slide::draw(show, viewpoint)),
            Self::Document(player) => Drawing::Page(page::draw(player, package)?),
        })
    }
}
