//! The twelve colours of a theme.

use super::package::Package;
use super::xml::Element;
use crate::base::colour::Rgb;
use crate::base::error::Result;
use crate::base::palette;

/// In the order in which workbooks number them, with Office's own colours for a file without a theme.
const SLOTS: [(&str, u32); 12] = [
    ("lt1", 0xFFFFFF),
    ("dk1", 0x000000),
    ("lt2", 0xE7E6E6),
    ("dk2", 0x44546A),
    ("accent1", 0x4472C4),
    ("accent2", 0xED7D31),
    ("accent3", 0xA5A5A5),
    ("accent4", 0xFFC000),
    ("accent5", 0x5B9BD5),
    ("accent6", 0x70AD47),
    ("hlink", 0x0563C1),
    ("folHlink", 0x954F72),
];

#[derive(Debug, Clone, PartialEq)]
pub struct Theme([Rgb; 12]);

impl Theme {
    /// The theme that a workbook or a slide master points to.
    pub fn of(package: &Package, source: &str) -> Result<Self> {
        let default = Self(SLOTS.map(|(_, colour)| Rgb(colour)));
        let Some(part) = package.related(source, "theme")? else { return Ok(default) };
        package.read(&part, |root| {
            let Some(scheme) = root.find("clrScheme") else { return default };
            Self(SLOTS.map(|(slot, fallback)| {
                let colour = scheme.child(slot).and_then(|slot| slot.elements().next());
                let hex = colour.and_then(|colour| colour.attr("lastClr").or(colour.attr("val")));
                hex.and_then(Rgb::parse).unwrap_or(Rgb(fallback))
            }))
        })
    }

    pub fn by_index(&self, index: usize) -> Option<Rgb> {
        self.0.get(index).copied()
    }

    /// By DrawingML's name: `dk1`, `accent2`.
    pub fn by_name(&self, name: &str) -> Option<Rgb> {
        self.by_index(SLOTS.iter().position(|(slot, _)| *slot == name)?)
    }
}

/// The theme of the decks and documents that we write.
pub fn of_palette() -> String {
    let slots = [
        ("dk1", palette::INK),
        ("lt1", palette::PAPER),
        ("dk2", palette::NAVY),
        ("lt2", palette::MIST),
        ("accent1", palette::BLUE),
        ("accent2", palette::GOLD),
        ("accent3", palette::GREEN),
        ("accent4", palette::RED),
        ("accent5", palette::MUTED),
        ("accent6", palette::LINE),
        ("hlink", palette::BLUE),
        ("folHlink", palette::BLUE),
    ];
    with_colours(slots)
}

/// The whole part of a theme with Office's own colours, for a starter that is to look like a new file.
pub fn of_office() -> String {
    let mut slots = SLOTS.map(|(slot, colour)| (slot, Rgb(colour)));
    // The schema wants each dark colour before its light one.
    slots.swap(0, 1);
    slots.swap(2, 3);
    format!("{}{}", super::xml::DECLARATION, with_colours(slots))
}

fn with_colours(slots: [(&str, Rgb); 12]) -> String {
    let colours =
        slots.map(|(slot, rgb)| format!(r#"<a:{slot}><a:srgbClr val="{rgb}"/></a:{slot}>"#));
    include_str!("../../templates/xml/theme.xml")
        .replace('\n', "")
        .replace("{colours}", &colours.concat())
        .replace("{font}", palette::FONT)
}
