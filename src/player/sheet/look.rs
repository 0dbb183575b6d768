//! What a cell looks like.

use std::sync::Arc;

use super::SheetPlayer;
use super::formatting::Formatter;
use crate::base::address::{Cell, Place};
use crate::base::colour::Rgb;
use crate::base::error::Result;
use crate::formula::Value;
use crate::formula::format::NumberFormat;
use crate::ooxml::paper::Tile;
use crate::ooxml::workbook::styles::Border;

/// What a look at a cell takes from the budget, before any rule is evaluated.
const STEPS_TO_LOOK: u64 = 32;

#[derive(Debug, Clone, PartialEq)]
pub struct Look {
    pub text: String,
    /// White where there is none.
    pub fill: Rgb,
    pub color: Rgb,
    pub bold: bool,
    pub italic: bool,
    pub underline: bool,
    pub strike: bool,
    pub border: Border,
    /// The icon or the bar of a formatting rule.
    pub decoration: Option<String>,
    /// In a hidden row, column or sheet.
    pub is_hidden: bool,
}

impl Look {
    /// Whether a person can read something here.
    pub fn is_legible(&self) -> bool {
        // White on the palest grey is as good as hidden.
        const FAINTEST_CONTRAST: f64 = 0.08;
        let (ink, paper) = (self.color.channels(), self.fill.channels());
        let stands_out =
            (0..3).any(|channel| (ink[channel] - paper[channel]).abs() > FAINTEST_CONTRAST);
        !self.is_hidden && stands_out && !self.text.trim().is_empty()
    }

    /// By its fill, or by the colour of what can be read in it.
    pub fn is_red(&self) -> bool {
        self.fill.is_red() || (self.color.is_red() && self.is_legible())
    }

    /// Whether a person would see no difference, whatever the two cells say.
    pub fn is_styled_like(&self, other: &Look) -> bool {
        let manner =
            |look: &Look| (look.bold, look.italic, look.underline, look.strike, look.border);
        self.fill.looks_like(other.fill)
            && self.color.looks_like(other.color)
            && manner(self) == manner(other)
            && self.decoration == other.decoration
    }
}

impl From<Look> for Tile {
    fn from(look: Look) -> Self {
        Self {
            fill: Some(look.fill).filter(|fill| *fill != Rgb::WHITE),
            color: Some(look.color),
            bold: look.bold,
            text: look.text,
            is_marked: false,
        }
    }
}

impl SheetPlayer {
    /// An error means that the engine cannot tell.
    pub fn look(&self, place: Place) -> Result<Look> {
        self.look_with(&mut Formatter::new(self), place)
    }

    /// Some cells of one sheet, which is quicker than a look at each.
    pub fn looks(
        &self,
        sheet: usize,
        cells: impl IntoIterator<Item = Cell>,
    ) -> impl Iterator<Item = Result<Look>> {
        let mut formatter = Formatter::new(self);
        cells.into_iter().map(move |cell| self.look_with(&mut formatter, Place::new(sheet, cell)))
    }

    pub(super) fn look_with(&self, formatter: &mut Formatter<'_>, place: Place) -> Result<Look> {
        let (budget, features) = (self.book.budget(), self.features(place.sheet));
        budget.charge(STEPS_TO_LOOK + (features.rules.len() + features.merged.len()) as u64 / 4);
        if let Some(cause) = budget.spent() {
            return Err(self.unsupported(place, cause));
        }
        let anchor = self.anchor(place);
        let value = self.book.peek(anchor).map_err(|cause| self.unsupported(anchor, cause))?;
        let mut applied =
            formatter.apply(anchor, value).map_err(|cause| self.unsupported(anchor, &cause))?;
        let style = self.file.style(anchor);
        applied.format.fill_in(&style.style.format);
        let is_unshown_zero = *value == Value::Number(0.0) && !features.shows_zeros;
        let is_shown =
            place == anchor && !value.is_empty() && !applied.hides_value && !is_unshown_zero;
        let shown = is_shown.then(|| {
            let own = self.typed_formats.get(&anchor).or(style.number_format.as_ref());
            let format = applied.number_format.or(own.map(Arc::as_ref));
            let format = format.unwrap_or(NumberFormat::general());
            format.show(value, self.book.settings().locale, self.workbook().date1904)
        });
        let format = applied.format;
        Ok(Look {
            fill: format.fill.unwrap_or(Rgb::WHITE),
            color: shown
                .as_ref()
                .and_then(|shown| shown.colour)
                .or(format.color)
                .unwrap_or(Rgb::BLACK),
            text: match *value {
                Value::Bool(is_ticked) if is_shown && style.style.is_check_box => {
                    if is_ticked { "☑" } else { "☐" }.to_owned()
                }
                _ => shown.map(|shown| shown.text).unwrap_or_default(),
            },
            bold: format.bold == Some(true),
            italic: format.italic == Some(true),
            underline: format.underline == Some(true),
            strike: format.strike == Some(true),
            border: format.border.unwrap_or_default(),
            decoration: applied.decoration,
            is_hidden: self.file.is_hidden(place),
        })
    }
}
