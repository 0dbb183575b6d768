//! Cell styles and the differential styles of formatting rules, with every colour resolved.

use std::collections::HashMap;

use crate::base::colour::{Hsl, Rgb};
use crate::base::error::Result;
use crate::ooxml::Package;
use crate::ooxml::theme::Theme;
use crate::ooxml::xml::{Element, Node};

/// The colours that indexes 8 to 63 stand for. Indexes 0 to 7 repeat the first eight.
#[rustfmt::skip]
const INDEXED: [u32; 56] = [
    0x000000, 0xFFFFFF, 0xFF0000, 0x00FF00, 0x0000FF, 0xFFFF00, 0xFF00FF, 0x00FFFF,
    0x800000, 0x008000, 0x000080, 0x808000, 0x800080, 0x008080, 0xC0C0C0, 0x808080,
    0x9999FF, 0x993366, 0xFFFFCC, 0xCCFFFF, 0x660066, 0xFF8080, 0x0066CC, 0xCCCCFF,
    0x000080, 0xFF00FF, 0xFFFF00, 0x00FFFF, 0x800080, 0x800000, 0x008080, 0x0000FF,
    0x00CCFF, 0xCCFFFF, 0xCCFFCC, 0xFFFF99, 0x99CCFF, 0xFF99CC, 0xCC99FF, 0xFFCC99,
    0x3366FF, 0x33CCCC, 0x99CC00, 0xFFCC00, 0xFF9900, 0xFF6600, 0x666699, 0x969696,
    0x003366, 0x339966, 0x003300, 0x333300, 0x993300, 0x993366, 0x333399, 0x333333,
];

#[derive(Debug, Default)]
pub struct Styles {
    pub cells: Vec<CellStyle>,
    pub differential: Vec<Format>,
    pub colours: Colours,
}

#[derive(Debug, Clone)]
pub struct CellStyle {
    pub format: Format,
    pub is_locked: bool,
    /// Excel 365 draws the cell's TRUE or FALSE as a box that takes clicks.
    pub is_check_box: bool,
    pub font_size: f64,
    pub font_name: String,
    pub horizontal: Alignment,
    pub vertical: Alignment,
    pub wraps: bool,
    /// As the file has it: degrees up to 90, then downwards, and 255 for letters one under another.
    pub rotation: u32,
}

/// The start is the left, or the top.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Alignment {
    /// Across, by the type of the value; and down, at the bottom.
    #[default]
    Usual,
    Start,
    Centre,
    End,
    Justified,
}

impl Alignment {
    fn named(name: Option<&str>) -> Self {
        match name {
            Some("left" | "top") => Self::Start,
            Some("center" | "centerContinuous") => Self::Centre,
            Some("right") => Self::End,
            Some("justify" | "distributed") => Self::Justified,
            _ => Self::Usual,
        }
    }
}

/// The properties that a formatting rule can set. `None` leaves one as it was.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Format {
    pub fill: Option<Rgb>,
    pub color: Option<Rgb>,
    pub bold: Option<bool>,
    pub italic: Option<bool>,
    pub underline: Option<bool>,
    pub strike: Option<bool>,
    pub border: Option<Border>,
    pub number: Option<NumberCode>,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum NumberCode {
    Builtin(u32),
    Custom(String),
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Border {
    pub left: Weight,
    pub right: Weight,
    pub top: Weight,
    pub bottom: Weight,
    pub colour: Option<Rgb>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Weight {
    #[default]
    None,
    Thin,
    Heavy,
}

#[derive(Debug, Default)]
pub struct Colours {
    theme: Option<Theme>,
    custom_indexed: Vec<Option<Rgb>>,
}

impl Default for CellStyle {
    fn default() -> Self {
        Self {
            format: Format::default(),
            is_locked: true,
            is_check_box: false,
            font_size: 11.0,
            font_name: String::new(),
            horizontal: Alignment::Usual,
            vertical: Alignment::Usual,
            wraps: false,
            rotation: 0,
        }
    }
}

impl Format {
    /// Takes from `lower` each property that is not set yet. Number formats are the player's to combine.
    pub fn fill_in(&mut self, lower: &Format) {
        self.fill = self.fill.or(lower.fill);
        self.color = self.color.or(lower.color);
        self.bold = self.bold.or(lower.bold);
        self.italic = self.italic.or(lower.italic);
        self.underline = self.underline.or(lower.underline);
        self.strike = self.strike.or(lower.strike);
        self.border = self.border.or(lower.border);
    }
}

impl Styles {
    pub fn read(package: &Package, workbook_part: &str) -> Result<Self> {
        let theme = Some(Theme::of(package, workbook_part)?);
        let Some(part) = package.related(workbook_part, "styles")? else {
            return Ok(Self {
                colours: Colours { theme, ..Colours::default() },
                ..Self::default()
            });
        };
        package.read(&part, |root| {
            let custom =
                root.find_all("rgbColor").map(|colour| colour.attr("rgb").and_then(Rgb::parse));
            let colours = Colours { theme, custom_indexed: custom.collect() };
            let differential = listed(root, "dxfs").map(|dxf| colours.differential(dxf)).collect();
            Self { cells: cell_styles(root, &colours), differential, colours }
        })
    }
}

/// The entries of one list. Some programs wrap an entry in `AlternateContent`.
fn listed<'a, 'input>(
    root: Node<'a, 'input>,
    list: &str,
) -> impl Iterator<Item = Node<'a, 'input>> {
    let entries = root.child(list).into_iter().flat_map(Element::elements);
    entries.map(|entry| {
        entry.child("Fallback").and_then(|inner| inner.elements().next()).unwrap_or(entry)
    })
}

fn cell_styles(root: Node<'_, '_>, colours: &Colours) -> Vec<CellStyle> {
    let codes: HashMap<u32, &str> = listed(root, "numFmts")
        .filter_map(|format| format.number("numFmtId").zip(format.attr("formatCode")))
        .collect();
    let [fonts, fills, borders] =
        ["fonts", "fills", "borders"].map(|list| listed(root, list).collect::<Vec<_>>());
    let styles = listed(root, "cellXfs").map(|xf| {
        let index = |attribute: &str| xf.number::<usize>(attribute).unwrap_or(0);
        let font = fonts.get(index("fontId")).copied();
        let id = xf.number("numFmtId").unwrap_or(0);
        let format =
            Format {
                fill: fills.get(index("fillId")).and_then(|fill| colours.fill(*fill, false)),
                border: borders.get(index("borderId")).map(|border| colours.border(*border)),
                number: Some(codes.get(&id).map_or(NumberCode::Builtin(id), |code| {
                    NumberCode::Custom((*code).to_owned())
                })),
                ..font.map(|font| colours.font(font)).unwrap_or_default()
            };
        let alignment = xf.child("alignment");
        let aligned = |way: &str| Alignment::named(alignment.and_then(|node| node.attr(way)));
        CellStyle {
            format,
            font_name: font
                .and_then(|font| font.child("name")?.attr("val"))
                .unwrap_or_default()
                .to_owned(),
            horizontal: aligned("horizontal"),
            vertical: aligned("vertical"),
            wraps: alignment.and_then(|node| node.flag("wrapText")) == Some(true),
            rotation: alignment.and_then(|node| node.number("textRotation")).unwrap_or(0),
            // A check box is the only control that a cell's format can carry.
            is_check_box: xf.find("xfComplement").is_some(),
            is_locked: xf.child("protection").and_then(|node| node.flag("locked")).unwrap_or(true),
            font_size: font.and_then(|font| font.child("sz")?.number("val")).unwrap_or(11.0),
        }
    });
    styles.collect()
}

impl Colours {
    /// `None` for the automatic colour.
    pub fn resolve(&self, node: Node<'_, '_>) -> Option<Rgb> {
        let themed = || self.theme.as_ref()?.by_index(node.number("theme")?);
        let indexed = || {
            let index: usize = node.number("indexed")?;
            let standard =
                INDEXED.get(if index < 8 { index } else { index - 8 }).map(|colour| Rgb(*colour));
            self.custom_indexed.get(index).copied().flatten().or(standard)
        };
        let base = themed().or_else(|| Rgb::parse(node.attr("rgb")?)).or_else(indexed)?;
        Some(node.number("tint").map_or(base, |tint| tinted(base, tint)))
    }

    pub fn differential(&self, dxf: Node<'_, '_>) -> Format {
        let number = dxf.child("numFmt").and_then(|format| {
            let custom = format.attr("formatCode").map(|code| NumberCode::Custom(code.to_owned()));
            custom.or(format.number("numFmtId").map(NumberCode::Builtin))
        });
        Format {
            fill: dxf.child("fill").and_then(|fill| self.fill(fill, true)),
            border: dxf
                .child("border")
                .map(|border| self.border(border))
                .filter(|border| *border != Border::default()),
            number,
            ..dxf.child("font").map(|font| self.font(font)).unwrap_or_default()
        }
    }

    fn font(&self, font: Node<'_, '_>) -> Format {
        let switch = |name: &str| {
            font.child(name).map(|node| !matches!(node.attr("val"), Some("0" | "false" | "none")))
        };
        Format {
            color: font.child("color").map(|colour| self.resolve(colour).unwrap_or(Rgb::BLACK)),
            bold: switch("b"),
            italic: switch("i"),
            underline: switch("u"),
            strike: switch("strike"),
            ..Format::default()
        }
    }

    /// The one colour that a fill amounts to from arm's length.
    fn fill(&self, fill: Node<'_, '_>, is_differential: bool) -> Option<Rgb> {
        if let Some(gradient) = fill.child("gradientFill") {
            let stops = gradient.find_all("color").filter_map(|colour| self.resolve(colour));
            return stops.reduce(|mixed, stop| mixed.mixed(stop, 0.5));
        }
        let pattern = fill.child("patternFill")?;
        let [front, back] = ["fgColor", "bgColor"].map(|name| self.resolve(pattern.child(name)?));
        let density = match pattern.attr("patternType") {
            // A rule keeps its solid colour where a cell keeps the background of a pattern.
            None | Some("solid") if is_differential => return back.or(front),
            None | Some("none") => return is_differential.then_some(Rgb::WHITE),
            Some("solid") => return front,
            Some("darkGray") => 0.75,
            Some("gray125") => 0.125,
            Some("gray0625") => 0.0625,
            Some(light) if light.starts_with("light") => 0.25,
            Some(_) => 0.5,
        };
        Some(back.unwrap_or(Rgb::WHITE).mixed(front.unwrap_or(Rgb::BLACK), density))
    }

    fn border(&self, border: Node<'_, '_>) -> Border {
        let weight = |names: &[&str]| match names
            .iter()
            .find_map(|name| border.child(name)?.attr("style"))
        {
            None | Some("none") => Weight::None,
            Some(style) if style.starts_with("medium") || matches!(style, "thick" | "double") => {
                Weight::Heavy
            }
            Some(_) => Weight::Thin,
        };
        Border {
            left: weight(&["left", "start"]),
            right: weight(&["right", "end"]),
            top: weight(&["top"]),
            bottom: weight(&["bottom"]),
            colour: border.find("color").and_then(|colour| self.resolve(colour)),
        }
    }
}

fn tinted(colour: Rgb, tint: f64) -> Rgb {
    let hsl = colour.hsl();
    let lightness =
        if tint < 0.0 { hsl.lightness * (1.0 + tint) } else { hsl.lightness * (1.0 - tint) + tint };
    Hsl { lightness, ..hsl }.rgb()
}
