//! When two values are the same to a person, and how a value is said.

use crate::base::i18n::{Lang, Message};
use crate::base::text::fold;
use crate::ooxml::deck::read::Rect;
use crate::ooxml::formatted::{Property, Value};

const CENTIMETRE: f64 = 72.0 / 2.54;
/// How far a thing may stand from its place, in percent of the slide.
const ASTRAY: f64 = 7.0;
/// Fonts that LibreOffice puts in place of Office's, letter for letter.
const TWINS: [(&str, &str); 5] = [
    ("liberation serif", "times new roman"),
    ("liberation sans", "arial"),
    ("liberation mono", "courier new"),
    ("carlito", "calibri"),
    ("caladea", "cambria"),
];
/// The entrances and exits that a statement can name. For any other, its class is enough.
const NAMED_EFFECTS: [u8; 13] = [1, 2, 3, 6, 9, 10, 14, 16, 21, 22, 26, 42, 53];
/// Their sides in millimetres.
const PAPERS: [(&str, [f64; 2]); 5] = [
    ("A3", [297.0, 420.0]),
    ("A4", [210.0, 297.0]),
    ("A5", [148.0, 210.0]),
    ("B5", [176.0, 250.0]),
    ("Letter", [215.9, 279.4]),
];

/// How far a number may be off. Lengths are in points.
fn tolerance(property: Property, wanted: f64) -> f64 {
    use Property::*;
    match property {
        Size | BorderWidth => 0.3,
        Before | After => 1.0,
        LineSpacing => 0.035 * wanted.abs().max(1.0),
        LetterSpacing => 0.4,
        // LibreOffice keeps whole seconds.
        AdvancesAfter => 0.55,
        Margins | LeftIndent | RightIndent | FirstLine => 0.12 * CENTIMETRE,
        Paper | HeaderDistance | FooterDistance | Tabs => 0.2 * CENTIMETRE,
        Width | Height => (0.05 * wanted).max(0.2 * CENTIMETRE),
        Across => 0.25,
        ColumnWidths => 5.0,
        Rotation => 5.0,
        ChartData => 1e-6 * wanted.abs().max(1.0),
        _ => 0.01,
    }
}

/// For all values but those that point to other items.
pub fn are_alike(property: Property, wanted: Option<&Value>, found: Option<&Value>) -> bool {
    let (Some(wanted), Some(found)) = (wanted, found) else { return wanted == found };
    let is_near = |one: f64, other: f64| (one - other).abs() <= tolerance(property, one);
    match (wanted, found) {
        _ if wanted == found => true,
        (Value::Word(one), Value::Word(other)) if property == Property::Animation => {
            let class = one.split(' ').next();
            class == other.split(' ').next()
                && !NAMED_EFFECTS.iter().any(|it| {
                    matches!(class, Some("entr" | "exit")) && one.ends_with(&format!(" {it}"))
                })
        }
        (Value::Text(one), Value::Text(other)) => {
            let (one, other) = (plain(property, one), plain(property, other));
            let is_prose =
                matches!(property, Property::Notes | Property::Footer | Property::ChartTitle);
            one == other || is_prose && strsim::sorensen_dice(&one, &other) > 0.9
        }
        (Value::Number(one), Value::Number(other)) if property == Property::Rotation => {
            is_near(180.0, (one - other + 180.0).rem_euclid(360.0))
        }
        (Value::Length(one), Value::Length(other))
        | (Value::Points(one), Value::Points(other))
        | (Value::Number(one), Value::Number(other)) => is_near(*one, *other),
        (Value::Numbers(one), Value::Numbers(other)) if property == Property::SlideSize => {
            (one[0] / one[1] - other[0] / other[1]).abs() < 0.02
        }
        (Value::Numbers(one), Value::Numbers(other)) => {
            one.len() == other.len() && one.iter().zip(other).all(|(it, by)| is_near(*it, *by))
        }
        // Two shades may be close and yet lie on either side of a family's border.
        (Value::Colour(one), Value::Colour(other)) => {
            let mut channels = one.channels().into_iter().zip(other.channels());
            let has_white = [one, other].iter().any(|colour| colour.hsl().lightness > 0.85);
            one.family() == other.family()
                || channels.all(|(it, by)| (it - by).abs() < if has_white { 0.03 } else { 0.1 })
        }
        // A box may be larger or smaller, and still start or end in the right place.
        (Value::Area(one), Value::Area(other)) => {
            let marks = |it: &Rect| [0.0, 0.5, 1.0].map(|share| it.at(share, share));
            let pairs = || marks(one).into_iter().zip(marks(other));
            let (middle, other_middle) = (one.centre(), other.centre());
            (middle.x - other_middle.x).abs().max((middle.y - other_middle.y).abs()) <= 3.0 * ASTRAY
                && pairs().any(|(it, by)| (it.x - by.x).abs() <= ASTRAY)
                && pairs().any(|(it, by)| (it.y - by.y).abs() <= ASTRAY)
        }
        (Value::Named { key, name }, Value::Named { key: other_key, name: other_name }) => {
            key == other_key || (!name.is_empty() && name == other_name)
        }
        (Value::Tabs(wanted), Value::Tabs(found)) => wanted.iter().all(|(at, kind, leader)| {
            found.iter().any(|it| is_near(*at, it.0) && (kind, leader) == (&it.1, &it.2))
        }),
        _ => false,
    }
}

fn plain(property: Property, text: &str) -> String {
    let lower = text.to_lowercase();
    match property {
        Property::Font => {
            let name = lower.split([';', ',']).next().unwrap_or_default();
            TWINS.iter().find(|(twin, _)| *twin == name).map_or(name, |(_, font)| font).to_owned()
        }
        Property::Target => {
            let address = lower.rsplit("://").next().unwrap_or_default();
            address.trim_start_matches("www.").trim_end_matches('/').to_owned()
        }
        Property::Marker => lower,
        _ => fold(text),
    }
}

pub fn in_each_language(text: impl Fn(Lang) -> String) -> Message {
    Message::Translated { uk: text(Lang::Uk), en: text(Lang::En) }
}

fn decimal(number: f64, digits: i32) -> Message {
    let text = ((number * 10_f64.powi(digits)).round() / 10_f64.powi(digits) + 0.0).to_string();
    in_each_language(|lang| text.replace('.', &tr!(lang, "pack-decimal-sign")))
}

fn centimetres(points: f64) -> Message {
    msg!("formatted-centimetres", value = decimal(points / CENTIMETRE, 2))
}

/// Whether it is a sign of Wingdings or the like.
pub fn is_symbol(sign: char) -> bool {
    matches!(sign, '\u{F000}'..='\u{F0FF}')
}

/// On one line, and with a number for each sign that only its own font can show.
pub fn legible(text: &str, lang: Lang) -> String {
    let sign = |sign: char| match is_symbol(sign) {
        true => tr!(lang, "formatted-symbol", code = u32::from(sign) & 0xFF),
        false => sign.to_string(),
    };
    text.split_whitespace().collect::<Vec<_>>().join(" ").chars().map(sign).collect()
}

/// In quotation marks, cut after a word if it is longer than the limit.
pub fn quoted(text: &str, limit: usize) -> Message {
    let text = text.trim();
    let short = match text.char_indices().nth(limit) {
        Some((end, _)) => {
            let words = text[..end].rsplit_once(' ').map_or(&text[..end], |(words, _)| words);
            format!("{}…", words.trim_end_matches([',', '.', ':', ';', ' ']))
        }
        None => text.to_owned(),
    };
    in_each_language(|lang| tr!(lang, "formatted-quoted", text = legible(&short, lang)))
}

/// A property with its value, as a sentence names it. `shown` says a picture or another item.
pub fn phrase(property: Property, value: Option<&Value>, shown: Option<Message>) -> Message {
    let phrase = Message::new(format!("property-{}", property.name()));
    let word = Message::verbatim;
    let said = match (property, value) {
        _ if property <= Property::Order => return word(""),
        (_, None) => word("none"),
        (_, Some(Value::On)) => word("on"),
        (Property::Animation, Some(Value::Word(effect))) => {
            let (class, preset) = effect.split_once(' ').unwrap_or_default();
            return phrase
                .with("value", class)
                .with("preset", format!("{}{preset}", if effect == "exit 1" { "x" } else { "p" }));
        }
        (_, Some(Value::Word(text))) => Message::verbatim(text),
        (Property::Font, Some(Value::Text(name))) => Message::verbatim(name),
        (_, Some(Value::Text(text))) => quoted(text, 3_000),
        (Property::FirstLine, Some(Value::Length(by))) if *by < 0.0 => {
            return msg!("formatted-hanging", value = centimetres(-by));
        }
        (Property::Width | Property::Height, Some(Value::Length(points))) => {
            msg!("formatted-centimetres", value = decimal(points / CENTIMETRE, 1))
        }
        (_, Some(Value::Length(points))) => centimetres(*points),
        (_, Some(Value::Points(points))) => msg!("formatted-points", value = decimal(*points, 2)),
        (Property::Across, Some(Value::Number(share))) => {
            word(["left", "centre", "right"][((share * 2.0).round() as usize).min(2)])
        }
        (Property::LineSpacing, Some(Value::Number(1.0))) => word("none"),
        (Property::Fill | Property::Background, Some(Value::Picture(_))) => {
            return msg!(
                "formatted-filled-with",
                what = property.name(),
                picture = shown.unwrap_or(word(""))
            );
        }
        (Property::Rotation, Some(Value::Number(degrees))) => decimal(*degrees, 0),
        (_, Some(Value::Number(number))) => decimal(*number, 2),
        (_, Some(Value::Numbers(numbers))) => several(property, numbers),
        (_, Some(Value::Colour(colour))) => colour.family().name(),
        (_, Some(Value::Picture(_) | Value::Item(_))) => shown.unwrap_or(word("none")),
        (_, Some(Value::Area(area))) => {
            let [x, y] = [area.centre().x, area.centre().y].map(f64::round);
            msg!("formatted-area", x = x + 0.0, y = y + 0.0)
        }
        (Property::Layout, Some(Value::Named { key, name })) => {
            msg!("deck-layout", kind = key, name = name)
        }
        (_, Some(Value::Named { name, .. })) => Message::verbatim(name),
        (_, Some(Value::Tabs(stops))) => {
            let stops = stops.iter().map(|(at, kind, leader)| {
                msg!("formatted-tab", at = centimetres(*at), kind = kind, leader = leader)
            });
            Message::joined(stops, ", ")
        }
    };
    phrase.with("value", said)
}

fn several(property: Property, numbers: &[f64]) -> Message {
    let sides = || Message::joined(numbers.iter().map(|it| decimal(it / CENTIMETRE, 1)), " × ");
    match (property, numbers) {
        (Property::Margins, _) => margins(numbers),
        (Property::Grid, [rows, columns]) => {
            msg!("formatted-grid", rows = *rows, columns = *columns)
        }
        (Property::Paper, _) => {
            let fits = |sides: &[f64; 2]| {
                sides.iter().zip(numbers).all(|(it, by)| (it - by / CENTIMETRE * 10.0).abs() < 2.0)
            };
            match PAPERS.iter().find(|(_, sides)| fits(sides)) {
                Some((name, _)) => Message::verbatim(*name),
                None => msg!("formatted-centimetres", value = sides()),
            }
        }
        (Property::SlideSize, [width, height]) if (width / height - 4.0 / 3.0).abs() < 0.02 => {
            Message::verbatim("4:3")
        }
        (Property::SlideSize, [width, height]) if (width / height - 16.0 / 9.0).abs() < 0.02 => {
            Message::verbatim("16:9")
        }
        (Property::SlideSize, _) => msg!("formatted-centimetres", value = sides()),
        (Property::ColumnWidths, _) => {
            Message::joined(numbers.iter().map(|share| format!("{share:.0}%")), ", ")
        }
        _ => Message::joined(numbers.iter().take(60).map(|it| decimal(*it, 6)), "; "),
    }
}

/// «ліве 3 см, решта по 2 см»
fn margins(lengths: &[f64]) -> Message {
    let said: Vec<_> = lengths.iter().map(|length| centimetres(*length)).collect();
    let count = |one: &Message| said.iter().filter(|other| *other == one).count();
    let usual = said.iter().find(|one| count(one) > 2);
    let sides = ["left", "right", "top", "bottom"].into_iter().zip(&said);
    let own = sides.filter(|(_, length)| Some(*length) != usual);
    let mut all: Vec<_> =
        own.map(|(side, it)| msg!("formatted-margin", side = side, value = it.clone())).collect();
    let side = if all.is_empty() { "all" } else { "rest" };
    all.extend(usual.map(|it| msg!("formatted-margin", side = side, value = it.clone())));
    Message::joined(all, ", ")
}
