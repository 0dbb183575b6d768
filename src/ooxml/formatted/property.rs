//! The names of what an item can have, and the kinds of value.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Picture;
use crate::base::colour::Rgb;
use crate::ooxml::deck::read::Rect;

pub type Properties = BTreeMap<Property, Value>;

#[derive(Debug, Clone, PartialEq)]
pub enum Value {
    On,
    /// One of a few words that the format defines.
    Word(String),
    /// A person's own words.
    Text(String),
    /// In points, though people give it in centimetres.
    Length(f64),
    Points(f64),
    Number(f64),
    Numbers(Vec<f64>),
    Colour(Rgb),
    Picture(Arc<Picture>),
    /// Another item of the same file.
    Item(usize),
    /// In percent of the slide.
    Area(Rect),
    /// Two are the same if either their keys or their names are.
    Named {
        key: String,
        name: String,
    },
    /// Each stop's place in points, its alignment and its leader.
    Tabs(Vec<(f64, String, String)>),
}

impl Value {
    pub fn word(word: &str) -> Self {
        Self::Word(word.to_owned())
    }

    pub fn flag(is_on: bool) -> Option<Self> {
        is_on.then_some(Self::On)
    }

    pub fn text(text: &str) -> Option<Self> {
        let words: Vec<_> = text.split_whitespace().collect();
        (!words.is_empty()).then(|| Self::Text(words.join(" ")))
    }
}

macro_rules! properties {
    ($($(#[$note:meta])* $name:ident),+ $(,)?) => {
        /// In the order in which a sentence names them.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Property { $($(#[$note])* $name),+ }

        impl Property {
            pub const ALL: &[Property] = &[$(Property::$name),+];
        }
    };
}

properties! {
    // No item has these four. They ask that it be there, with its words, to the letter, in its turn.
    Present, Text, Spelling, Order,
    // Files, sections and slides.
    Paper, Orientation,
    /// Left, right, top and bottom, in points.
    Margins,
    Columns, ColumnLine, PageBorder, PageAlign, FirstNumber, NumberFormat, OwnFirstPage,
    OwnEvenPages, HeaderDistance, FooterDistance, Hyphenation, Protection, Sections, SlideSize,
    Slides, Loops, Theme, Layout, Background, Transition, AdvancesAfter, IgnoresClick, Hidden,
    Footer, SlideNumber, Date, Notes,
    // Letters.
    Font, Size, Bold, Italic, Underline, Strike, Caps, Script, Colour, Highlight, LetterSpacing,
    // Paragraphs.
    /// A title, a subtitle or a caption.
    Role,
    Heading, Style, Align, LeftIndent, RightIndent, FirstLine, LineSpacing, Before, After, Tabs,
    List, Level, Marker, Break, DropCap,
    /// The first or the even pages, for a header or a footer that is only on them.
    Pages,
    // Tables.
    Grid, Merges, Borders, BorderWidth, BorderColour, ColumnWidths, RepeatsHeader,
    /// A cell's row and column, from 0.
    Address,
    VerticalAlign, Direction,
    // Drawings.
    Picture, Form, Inscription, Width, Height, Crop, Wrap,
    /// From 0 at the left margin to 1 at the right.
    Across,
    Area,
    /// It has its place from the layout or the master.
    Inherited,
    Rotation, Fill, Gradient, Outline, ChartKind, ChartData, ChartTitle, Legend, DataLabels,
    // Fields, links, notes and effects.
    Kind, Name, Levels, Choices, Target, Animation, Start, Trigger,
    /// It has a link or a trigger of its own.
    Clickable,
    /// What a click on it does in the show. Only playing tells.
    Click,
    AfterWord,
    /// The paragraph in or after which it stands.
    Near,
}

impl Property {
    /// As task files and messages name it: `left-indent`.
    pub fn name(self) -> String {
        let words = format!("{self:?}").chars().fold(String::new(), |mut words, letter| {
            words.extend((letter.is_uppercase() && !words.is_empty()).then_some('-'));
            words + &letter.to_string()
        });
        words.to_lowercase()
    }

    /// Whether it only helps to find or to name an item, so that no task can ask for it.
    pub fn is_internal(self) -> bool {
        matches!(self, Self::Address | Self::Inherited | Self::Clickable)
    }

    /// Whether runs have it, and not their paragraph.
    pub fn is_of_letters(self) -> bool {
        (Self::Font..=Self::LetterSpacing).contains(&self)
    }
}
