//! The formats of a cell and the settings of a sheet, each reduced to what a statement would fix.

use super::opened::Opened;
use crate::base::address::Place;
use crate::base::colour::{Family, Rgb};
use crate::base::i18n::Message;
use crate::formula::format::NumberFormat;
use crate::formula::{Locale, Value};
use crate::ooxml::workbook::styles::{Alignment, Weight};
use crate::player::sheet::Look;

macro_rules! named {
    ($(#[$about:meta])* $name:ident { $($variant:ident = $text:literal),+ $(,)? }) => {
        $(#[$about])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub enum $name { $($variant),+ }

        impl $name {
            pub const ALL: [Self; [$($text),+].len()] = [$(Self::$variant),+];

            /// In the task file, and in the ids of its messages.
            pub fn name(self) -> &'static str {
                match self { $(Self::$variant => $text),+ }
            }
        }
    };
}

named!(Property {
    Number = "number",
    Font = "font",
    Size = "size",
    Bold = "bold",
    Italic = "italic",
    Underline = "underline",
    Colour = "colour",
    Fill = "fill",
    Border = "border",
    Alignment = "alignment",
    Vertical = "vertical",
    Rotation = "rotation",
    Wrap = "wrap",
    Unlocked = "unlocked",
    Merge = "merge",
    Grouped = "grouped",
    Hidden = "hidden",
    Width = "width",
    Height = "height",
});

named!(Setting {
    Freeze = "freeze",
    Protection = "protection",
    Landscape = "landscape",
    Scaling = "scaling",
    Centring = "centring",
    PrintGridlines = "print-gridlines",
    Header = "header",
    Footer = "footer",
    Breaks = "breaks",
    PrintArea = "print-area",
    PrintTitles = "print-titles",
    Margins = "margins",
    NoGridlines = "no-gridlines",
    TabColour = "tab-colour",
    Hidden = "hidden",
    FilterButtons = "filter-buttons",
    Name = "name",
    Added = "added",
    Charts = "charts",
    Pivots = "pivots",
    Rules = "rules",
    Validations = "validations",
});

#[derive(Debug, Clone, PartialEq)]
pub enum Appearance {
    Switch(bool),
    Colour(Family),
    Number(NumberKind),
    /// The sides with a line: left, right, top and bottom.
    Sides([bool; 4]),
    Alignment(Alignment),
    Name(String),
    Size(f64),
}

/// Currency and accounting are one kind, and so are all the ways to write a date.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct NumberKind {
    pub name: &'static str,
    pub decimals: usize,
}

impl NumberKind {
    /// Going by what the format makes of a sample number.
    pub fn of(format: Option<&NumberFormat>) -> Self {
        let show = |format: &NumberFormat| {
            format.show(&Value::Number(45_678.123_456), Locale::English, false).text
        };
        let general = NumberFormat::general();
        let (format, shown) = (format.unwrap_or(general), show(format.unwrap_or(general)));
        let name = match &shown {
            _ if format.is_text() => "text",
            _ if format.is_date() && shown.contains("25") => "date",
            _ if format.is_date() => {
                if shown.contains(':') {
                    "time"
                } else {
                    "date"
                }
            }
            _ if format.is_percent() => "percent",
            _ if shown == show(general) => "general",
            _ if shown.contains("E+") => "scientific",
            _ if shown.contains(['$', '€', '£', '₴', '¥', '￥', '₽']) || shown.contains("грн") => {
                "currency"
            }
            _ if shown.contains(char::is_alphabetic) => "unit",
            _ if shown.contains('/') => "fraction",
            _ => "number",
        };
        let is_counted = matches!(name, "percent" | "currency" | "unit" | "number");
        let fraction = shown.split_once('.').filter(|_| is_counted).map_or("", |(_, rest)| rest);
        Self { name, decimals: fraction.chars().take_while(char::is_ascii_digit).count() }
    }
}

impl Property {
    /// Whether the cell's own style decides it.
    pub fn is_of_style(self) -> bool {
        !matches!(self, Self::Merge | Self::Grouped | Self::Hidden | Self::Width | Self::Height)
    }

    /// Whether it shows in a cell that holds nothing.
    pub fn shows_when_empty(self) -> bool {
        matches!(self, Self::Fill | Self::Border | Self::Unlocked | Self::Merge)
    }

    /// Without what formatting rules add.
    pub fn of(self, opened: &Opened, place: Place) -> Appearance {
        let player = &opened.player;
        let (style, is_on) =
            (player.style(place), |switch| Appearance::Switch(switch == Some(true)));
        let row = || {
            player.workbook().sheets[place.sheet]
                .rows
                .get(&place.cell.row)
                .copied()
                .unwrap_or_default()
        };
        let column = || player.features(place.sheet).column(place.cell.column);
        match self {
            Self::Number => Appearance::Number(NumberKind::of(player.number_format(place))),
            Self::Font => Appearance::Name(style.font_name.clone()),
            Self::Size => Appearance::Size(style.font_size),
            Self::Bold => is_on(style.format.bold),
            Self::Italic => is_on(style.format.italic),
            Self::Underline => is_on(style.format.underline),
            Self::Colour => Appearance::Colour(style.format.color.unwrap_or(Rgb::BLACK).family()),
            Self::Fill => Appearance::Colour(style.format.fill.unwrap_or(Rgb::WHITE).family()),
            Self::Border => Appearance::Sides(own_sides(opened, place)),
            Self::Alignment => Appearance::Alignment(style.horizontal),
            Self::Vertical => Appearance::Alignment(style.vertical),
            Self::Rotation => Appearance::Switch(style.rotation != 0),
            Self::Wrap => Appearance::Switch(style.wraps),
            Self::Unlocked => Appearance::Switch(!style.is_locked),
            Self::Merge => Appearance::Switch(player.merged(place).cell_count() > 1),
            Self::Grouped => Appearance::Switch(row().outline > 0 || column().outline > 0),
            Self::Hidden => {
                let is_by_hand = row().outline == 0 && !is_under_filter(opened, place);
                Appearance::Switch(
                    (row().is_hidden && is_by_hand)
                        || (column().is_hidden && column().outline == 0),
                )
            }
            Self::Width => Appearance::Size(column().size.unwrap_or(0.0).round()),
            Self::Height => Appearance::Size(row().size.unwrap_or(0.0).round()),
        }
    }

    /// Whether a cell shows what is wanted, by its own style, its neighbour's border or a rule.
    pub fn is_met(self, wanted: &Appearance, opened: &Opened, place: Place) -> bool {
        let own = self.of(opened, place);
        let by_rule = |shown: fn(Look) -> Appearance| {
            opened.player.look(place).is_ok_and(|look| shown(look) == *wanted)
        };
        match (self, wanted, &own) {
            _ if own == *wanted => true,
            (Self::Font, Appearance::Name(one), Appearance::Name(other)) => {
                one.eq_ignore_ascii_case(other)
            }
            (Self::Width | Self::Height, Appearance::Size(wanted), Appearance::Size(own)) => {
                (wanted - own).abs() <= wanted / 4.0
            }
            (Self::Border, Appearance::Sides(wanted), _) => {
                let seen = seen_sides(opened, place);
                wanted.contains(&true)
                    && wanted.iter().zip(seen).all(|(wanted, seen)| seen || !wanted)
            }
            (Self::Fill, ..) => by_rule(|look| Appearance::Colour(look.fill.family())),
            (Self::Colour, ..) => by_rule(|look| Appearance::Colour(look.color.family())),
            (Self::Bold, ..) => by_rule(|look| Appearance::Switch(look.bold)),
            (Self::Italic, ..) => by_rule(|look| Appearance::Switch(look.italic)),
            (Self::Underline, ..) => by_rule(|look| Appearance::Switch(look.underline)),
            _ => false,
        }
    }

    pub fn title(self) -> Message {
        Message::new(format!("format-{}-title", self.name()))
    }

    pub fn describe(self, appearance: &Appearance) -> Message {
        let message = Message::new(format!("format-{}", self.name()));
        match appearance {
            Appearance::Switch(is_on) => message.with("on", usize::from(*is_on)),
            Appearance::Colour(Family::White) if self == Self::Fill => msg!("format-no-fill"),
            Appearance::Colour(family) => message.with("colour", family.name()),
            Appearance::Number(kind) => {
                message.with("kind", kind.name).with("decimals", kind.decimals)
            }
            Appearance::Sides(sides) => {
                message.with("count", sides.iter().filter(|it| **it).count())
            }
            Appearance::Alignment(way) => message.with("way", format!("{way:?}").to_lowercase()),
            Appearance::Name(name) => message.with("name", name),
            Appearance::Size(size) => message.with("size", *size),
        }
    }
}

/// In the rows of a filter that leaves something out.
pub fn is_under_filter(opened: &Opened, place: Place) -> bool {
    let mut ranges = opened.setups[place.sheet].active_filters.iter();
    ranges.any(|range| (range.first.row..=range.last.row).contains(&place.cell.row))
}

fn own_sides(opened: &Opened, place: Place) -> [bool; 4] {
    let border = opened.player.style(place).format.border.unwrap_or_default();
    [border.left, border.right, border.top, border.bottom].map(|weight| weight != Weight::None)
}

/// A line between two cells may belong to either.
fn seen_sides(opened: &Opened, place: Place) -> [bool; 4] {
    let own = own_sides(opened, place);
    std::array::from_fn(|side| {
        let (rows, columns) = [(0, -1), (0, 1), (-1, 0), (1, 0)][side];
        let next = place.cell.shifted(rows, columns).map(|cell| Place::new(place.sheet, cell));
        let is_inner = next.is_some_and(|next| opened.player.merged(place).contains(next.cell));
        own[side] || is_inner || next.is_some_and(|next| own_sides(opened, next)[side ^ 1])
    })
}

impl Setting {
    /// The sheet's setting in words, or `None` where it is as in a new sheet.
    pub fn of(self, opened: &Opened, sheet: usize) -> Option<Message> {
        let (setup, workbook) = (&opened.setups[sheet], opened.player.workbook());
        let (page, message) = (&setup.page, Message::new(format!("sheet-{}", self.name())));
        let defined = |name: &str| {
            let found =
                workbook.names.iter().find(|it| it.name == name && it.scope == Some(sheet))?;
            Some(found.formula.rsplit('!').next()?.replace('$', ""))
        };
        let is_set = match self {
            Self::Freeze => {
                let (rows, columns) = setup.frozen;
                return (rows + columns > 0)
                    .then(|| message.with("rows", rows).with("columns", columns));
            }
            Self::PrintArea => return Some(message.with("cells", defined("_xlnm.Print_Area")?)),
            Self::PrintTitles => {
                return Some(message.with("cells", defined("_xlnm.Print_Titles")?));
            }
            Self::Name => return Some(message.with("name", opened.sheet_name(sheet).trim())),
            Self::Margins => {
                let centimetres = page.margins?.map(|inches| (inches * 2.54 * 2.0).round() / 2.0);
                return Some(message.with("sizes", Message::joined(centimetres, "; ")));
            }
            Self::Protection => opened.player.features(sheet).is_protected,
            Self::Landscape => page.is_landscape,
            Self::Scaling => page.is_scaled,
            Self::Centring => page.is_centred,
            Self::PrintGridlines => page.prints_gridlines,
            Self::Header => page.has_header,
            Self::Footer => page.has_footer,
            Self::Breaks => page.has_breaks,
            Self::NoGridlines => setup.hides_gridlines,
            Self::TabColour => setup.has_tab_colour,
            Self::Hidden => !workbook.sheets[sheet].is_visible,
            Self::FilterButtons => setup.filter.is_some(),
            Self::Added => true,
            Self::Charts | Self::Pivots | Self::Rules | Self::Validations => {
                self.count(opened, sheet) > Some(0)
            }
        };
        is_set.then_some(message)
    }

    /// How many the sheet has, of the things that a task may ask to take away.
    pub fn count(self, opened: &Opened, sheet: usize) -> Option<usize> {
        let features = opened.player.features(sheet);
        match self {
            Self::Charts => Some(features.charts.len()),
            Self::Pivots => Some(opened.pivots(sheet).len()),
            Self::Rules => Some(features.rules.len()),
            Self::Validations => Some(features.validations.len()),
            _ => None,
        }
    }

    pub fn title(self) -> Message {
        Message::new(format!("sheet-{}-title", self.name()))
    }

    /// What the statement asks, which may be to take the setting away.
    pub fn wanted(self, solution: &Opened, sheet: usize) -> Message {
        self.of(solution, sheet).unwrap_or_else(|| match self.count(solution, sheet) {
            Some(_) => {
                msg!("sheet-without", things = Message::new(format!("sheet-{}", self.name())))
            }
            None => msg!("sheet-unset", setting = self.title()),
        })
    }
}
