//! Which properties a marking sheet names together, and which are worth naming at all.

use super::compare::{Comparison, Finding};
use super::plan::Clause;
use super::{text, values};
use crate::base::colour::Rgb;
use crate::ooxml::formatted::Property::*;
use crate::ooxml::formatted::{Content, Part, Property, Story, Value};

pub struct Topic {
    pub name: &'static str,
    pub part: Part,
    pub properties: &'static [Property],
}

const fn topic(name: &'static str, part: Part, properties: &'static [Property]) -> Topic {
    Topic { name, part, properties }
}

pub const LETTERS: &[Property] =
    &[Font, Size, Bold, Italic, Underline, Strike, Caps, Script, Colour, Highlight, LetterSpacing];

/// What strikes the eye where the solution does not have it.
pub const CONSPICUOUS: &[(Part, &[Property])] = &[
    (Part::File, &[SlideSize]),
    (Part::Section, &[Paper, Orientation, Columns, Margins]),
    (Part::Slide, &[Background, Hidden]),
    (Part::Paragraph, &[Font, Size, Bold, Italic, Underline, Strike, Caps, Colour, Highlight]),
    (Part::Paragraph, &[Align, List]),
    (Part::Cell, &[Fill]),
];

/// Differences that a teacher seldom means, or that nobody sees.
pub const INCIDENTAL: [&str; 4] = ["style", "marker", "section-count", "theme"];

/// In the order of a statement.
pub const TOPICS: &[Topic] = &[
    topic("slide-size", Part::File, &[SlideSize]),
    topic("settings", Part::File, &[Background, Hyphenation, OwnEvenPages, Protection, Loops]),
    topic("section-count", Part::File, &[Sections]),
    topic("theme", Part::File, &[Theme]),
    topic("paper", Part::Section, &[Paper, Orientation]),
    topic("margins", Part::Section, &[Margins]),
    topic("columns", Part::Section, &[Columns, ColumnLine]),
    topic("page", Part::Section, &[PageBorder, PageAlign]),
    topic("numbering", Part::Section, &[FirstNumber, NumberFormat]),
    topic("running", Part::Section, &[OwnFirstPage, HeaderDistance, FooterDistance]),
    topic("layouts", Part::Slide, &[Layout]),
    topic("background", Part::Slide, &[Background, Gradient]),
    topic("footers", Part::Slide, &[Footer, SlideNumber, Date]),
    topic("notes", Part::Slide, &[Notes]),
    topic("transitions", Part::Slide, &[Transition]),
    topic("advance", Part::Slide, &[AdvancesAfter, IgnoresClick, Hidden]),
    topic("heading", Part::Paragraph, &[Role, Heading]),
    topic("style", Part::Paragraph, &[Style]),
    topic("font", Part::Paragraph, LETTERS),
    topic("alignment", Part::Paragraph, &[Align, LeftIndent, RightIndent, FirstLine]),
    topic("spacing", Part::Paragraph, &[LineSpacing, Before, After]),
    topic("list", Part::Paragraph, &[List, Level]),
    topic("marker", Part::Paragraph, &[Marker]),
    topic("tabs", Part::Paragraph, &[Tabs]),
    topic("frame", Part::Paragraph, &[Borders, BorderColour, Fill]),
    topic("break", Part::Paragraph, &[Break, DropCap, Pages]),
    topic("click", Part::Paragraph, &[Click]),
    topic("there", Part::Table, &[Present, Text, Grid]),
    topic("merges", Part::Table, &[Merges]),
    topic("borders", Part::Table, &[Borders, BorderWidth, BorderColour]),
    topic("place", Part::Table, &[Align, ColumnWidths, RepeatsHeader, Area]),
    topic("cells", Part::Cell, &[Fill, VerticalAlign, Direction]),
    topic("there", Part::Picture, &[Present, Picture, Near]),
    topic("size", Part::Picture, &[Width, Height, Crop]),
    topic("place", Part::Picture, &[Wrap, Across, Area, Rotation]),
    topic("paint", Part::Picture, &[Outline]),
    topic("click", Part::Picture, &[Click]),
    topic("there", Part::Shape, &[Present, Text, Form, Inscription]),
    topic("paint", Part::Shape, &[Fill, Gradient, Outline]),
    topic("size", Part::Shape, &[Width, Height]),
    topic("place", Part::Shape, &[Wrap, Across, Area, Rotation]),
    topic("click", Part::Shape, &[Click]),
    topic("there", Part::Chart, &[Present, ChartKind]),
    topic("data", Part::Chart, &[ChartData]),
    topic("labels", Part::Chart, &[ChartTitle, Legend, DataLabels]),
    topic("place", Part::Chart, &[Wrap, Area]),
    topic("there", Part::Contents, &[Present, Levels, Near]),
    topic("there", Part::Field, &[Present, Name, Choices, Target, Near]),
    topic("there", Part::Link, &[Present, Text, Target]),
    topic("there", Part::Bookmark, &[Present, Name, Near]),
    topic("there", Part::Note, &[Present, Text, Kind, AfterWord, Near]),
    topic("there", Part::Effect, &[Present, Animation]),
    topic("start", Part::Effect, &[Start, Trigger]),
    topic("there", Part::Object, &[Present]),
];

pub fn is_seen_in_print(clause: &Clause) -> bool {
    !matches!(clause.part, Part::Slide | Part::Field | Part::Link | Part::Bookmark | Part::Effect)
        && !clause.properties.contains(&Click)
}

/// Whether a property of this item could be something that the teacher chose.
pub fn is_worth_naming(content: &Content, index: usize, property: Property) -> bool {
    let item = &content[index];
    let is_running = matches!(item.story, Story::Header | Story::Footer);
    let is_on_slide = matches!(item.story, Story::Slide(_));
    match property {
        _ if item.part == Part::Section && item.number > 1 => {
            content.inside(index).next().is_some()
        }
        // A box that only holds text is not a thing to make.
        Present | Text if item.part == Part::Shape && !item.has(Form) => false,
        Text if item.part == Part::Shape => content.inside(index).next().is_some(),
        // These are for a person alone.
        Present if matches!(item.word(Kind), "design" | "effects") => false,
        Present | Text => true,
        Role => is_on_slide && item.word(Role) == "title",
        // Each program has its own indents for lists, and its own styles for headers.
        LeftIndent | FirstLine => !item.has(List),
        LineSpacing | Before | After | Tabs | Style if is_running => false,
        Level => item.has(List),
        // What a trigger plays is asked for with the effect.
        Click => item.has(Clickable) && item.has(Click) && item.word(Click) != "effect",
        Area => !item.has(Inherited),
        Near => item.story == Story::Body,
        Font | Colour | Across | ColumnWidths | Width | Height => item.has(property),
        _ => true,
    }
}

/// Whether a pupil who inserts the item gets this value without doing anything more.
pub fn is_usual(starter: &Content, part: Part, property: Property, value: Option<&Value>) -> bool {
    match (property, value) {
        (Present | Text, _) => false,
        _ if part == Part::Paragraph => {
            values::are_alike(property, value, starter.plain.get(&property))
        }
        (_, None) => true,
        (ColumnWidths, Some(Value::Numbers(shares))) => {
            shares.iter().all(|share| (share - 100.0 / shares.len() as f64).abs() < 5.0)
        }
        (_, value) => {
            let usual = match property {
                Rotation => Value::Number(0.0),
                Align => Value::word("left"),
                Background => Value::Colour(Rgb::WHITE),
                BorderColour => Value::Colour(Rgb::BLACK),
                BorderWidth => Value::Points(0.5),
                _ => return false,
            };
            values::are_alike(property, value, Some(&usual))
        }
    }
}

/// Whether a pupil has nothing to do for it. `start` compares the solution with the starter.
pub fn is_given(start: &Comparison, index: usize, property: Property) -> bool {
    let item = &start.wanted[index];
    let finding = match property {
        Order => return true,
        Text if item.part == Part::Paragraph && text::words(&text::typed(item)).is_empty() => {
            return start.partners[index].is_some();
        }
        Text if matches!(item.part, Part::Table | Part::Shape) => {
            return start.partners[index].is_some();
        }
        Text => start.text(index, false),
        _ => start.property(index, property, false),
    };
    match finding {
        Finding::Same => true,
        Finding::Missing => is_usual(start.found, item.part, property, item.get(property)),
        Finding::Different(difference) => !difference.is_certain,
    }
}
