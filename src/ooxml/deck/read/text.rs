//! A shape's text, and roughly where it stands. Letters are taken to be of one average width.

use super::geometry::{Rect, length};
use super::paint::{Stated, share};
use super::source::{Action, Link, Source};
use crate::base::colour::Rgb;
use crate::ooxml::xml::{Element, Node};

const EMU_PER_POINT: f64 = 12_700.0;
const DEFAULT_POINTS: f64 = 18.0;
const LETTER_WIDTH: f64 = 0.5;
const LINE_HEIGHT: f64 = 1.2;
const INSETS: (f64, f64) = (91_440.0, 45_720.0);

/// A paragraph, or the part of one that has a link of its own.
#[derive(Debug, Clone, PartialEq)]
pub struct Passage {
    pub text: String,
    pub area: Rect,
    /// `None` for letters that are not painted at all.
    pub colour: Option<Rgb>,
    /// Counted from 0, as animations count.
    pub paragraph: usize,
    pub link: Option<Link>,
    /// The size of its paragraph's largest letters.
    pub points: f64,
    /// 0 for the left, 1 for the right.
    pub align: f64,
}

/// What is not stated is inherited.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct TextStyle {
    points: Option<f64>,
    colour: Option<Option<Rgb>>,
    /// 0 for the left, 1 for the right.
    align: Option<f64>,
    /// 0 for the top, 1 for the bottom.
    anchor: Option<f64>,
}

impl TextStyle {
    pub fn coloured(colour: Option<Rgb>) -> Self {
        Self { colour: colour.map(Some), ..Self::default() }
    }

    /// From an `a:bodyPr` or an `a:tcPr`.
    pub fn anchored(properties: Option<Node<'_, '_>>) -> Self {
        let anchor = properties.and_then(|node| node.attr("anchor")).map(|anchor| match anchor {
            "t" => 0.0,
            "b" => 1.0,
            _ => 0.5,
        });
        Self { anchor, ..Self::default() }
    }

    /// What a `txBody` states for all its paragraphs.
    pub fn of_body(body: Node<'_, '_>, source: &Source<'_>) -> Self {
        Self::anchored(body.child("bodyPr")).over(Self::of_list(body.child("lstStyle"), source))
    }

    pub fn of_list(list: Option<Node<'_, '_>>, source: &Source<'_>) -> Self {
        Self::of_paragraph(list.and_then(|list| list.child("lvl1pPr")), source)
    }

    pub fn over(self, inherited: Self) -> Self {
        Self {
            points: self.points.or(inherited.points),
            colour: self.colour.or(inherited.colour),
            align: self.align.or(inherited.align),
            anchor: self.anchor.or(inherited.anchor),
        }
    }

    fn of_paragraph(properties: Option<Node<'_, '_>>, source: &Source<'_>) -> Self {
        let align = properties.and_then(|node| node.attr("algn")).map(|align| match align {
            "ctr" | "dist" => 0.5,
            "r" => 1.0,
            _ => 0.0,
        });
        Self { align, ..Self::of_run(properties.and_then(|node| node.child("defRPr")), source) }
    }

    fn of_run(properties: Option<Node<'_, '_>>, source: &Source<'_>) -> Self {
        let Some(properties) = properties else { return Self::default() };
        let painted = |node| match source.palette.ink_in(node)? {
            Stated::Filled(fill) if fill.opacity > 0.05 => Some(Some(fill.colour)),
            _ => Some(None),
        };
        // WordArt may be all outline.
        let colour = painted(properties)
            .map(|colour| colour.or_else(|| painted(properties.child("ln")?).flatten()));
        let points = length(properties, "sz").map(|hundredths| hundredths / 100.0);
        Self { points, colour, ..Self::default() }
    }
}

/// The passages of a `txBody` in a box of this size, placed within the unit square.
pub(super) fn passages(
    body: Node<'_, '_>,
    (width, height): (f64, f64),
    style: TextStyle,
    source: &Source<'_>,
) -> Vec<Passage> {
    let properties = body.child("bodyPr");
    let inset = |name, usual| properties.and_then(|node| length(node, name)).unwrap_or(usual);
    let (left, top) = (inset("lIns", INSETS.0), inset("tIns", INSETS.1));
    let room = (width - left - inset("rIns", INSETS.0), height - top - inset("bIns", INSETS.1));
    let wraps = properties.and_then(|node| node.attr("wrap")) != Some("none");
    let shrunk = properties.and_then(|node| share(node.child("normAutofit")?, "fontScale"));

    let (mut all, mut depth) = (Vec::new(), 0.0);
    for (number, paragraph) in body.children_named("p").enumerate() {
        let style = TextStyle::of_paragraph(paragraph.child("pPr"), source).over(style);
        let (mut pieces, points) = pieces(paragraph, number, style, source);
        let em = points * shrunk.unwrap_or(1.0) * EMU_PER_POINT;
        let span = |text: &str| text.chars().count() as f64 * LETTER_WIDTH * em;
        let whole: String = pieces.iter().map(|piece| piece.text.as_str()).collect();
        let limit = if wraps { room.0.max(em).max(1.0) } else { f64::MAX };
        let rows: f64 = whole.split('\n').map(|row| (span(row) / limit).ceil().max(1.0)).sum();
        let widest = whole.split('\n').map(span).fold(0.0, f64::max).min(limit);
        let start = left + (room.0 - widest) * style.align.unwrap_or(0.0);
        let block = Rect::new(start, depth, widest, rows * LINE_HEIGHT * em);
        share_out(block, &whole, &mut pieces);
        pieces.iter_mut().for_each(|piece| piece.points = em / EMU_PER_POINT);
        all.extend(pieces.into_iter().filter(|piece| !piece.text.trim().is_empty()));
        depth = block.bottom;
    }
    let lowered = top + (room.1 - depth) * style.anchor.unwrap_or(0.0);
    let (width, height) = (width.max(1.0), height.max(1.0));
    for Passage { text, area, .. } in &mut all {
        *text = text.trim().to_owned();
        let (left, top) = (area.left / width, (area.top + lowered) / height);
        *area = Rect::new(left, top, area.width() / width, area.height() / height);
    }
    all
}

/// Gives each piece its part of the paragraph's block: a row each after line breaks, else a column.
fn share_out(block: Rect, whole: &str, pieces: &mut [Passage]) {
    let is_stacked = whole.contains('\n');
    let size = |text: &str| match is_stacked {
        true => text.trim().lines().count() as f64,
        false => text.trim().chars().count() as f64,
    };
    let total = if is_stacked { size(whole) } else { whole.chars().count() as f64 }.max(1.0);
    let mut done = 0.0;
    for piece in pieces {
        let indent = piece.text.chars().take_while(|letter| letter.is_whitespace()).count();
        let from = if is_stacked { done } else { done + indent as f64 } / total;
        let to = from + size(&piece.text) / total;
        piece.area = match is_stacked {
            true => Rect { top: block.at(0.0, from).y, bottom: block.at(0.0, to).y, ..block },
            false => Rect { left: block.at(from, 0.0).x, right: block.at(to, 0.0).x, ..block },
        };
        done += if is_stacked { size(&piece.text) } else { piece.text.chars().count() as f64 };
    }
}

/// A paragraph cut wherever its link changes, and the size of its largest letters.
fn pieces(
    paragraph: Node<'_, '_>,
    number: usize,
    style: TextStyle,
    source: &Source<'_>,
) -> (Vec<Passage>, f64) {
    let mut pieces: Vec<Passage> = Vec::new();
    let mut largest: Option<f64> = None;
    for run in paragraph.elements().filter(|run| !matches!(run.name(), "pPr" | "endParaRPr")) {
        let text: String = match run.name() {
            "br" => "\n".to_owned(),
            _ => run.find_all("t").map(Element::all_text).collect(),
        };
        let properties = run.child("rPr");
        let style = TextStyle::of_run(properties, source).over(style);
        let link = properties.and_then(|properties| source.link_in(properties));
        let colour = match link {
            Some(link) if link.action != Action::Stay => source.palette.named("hlink"),
            _ => style.colour.unwrap_or(source.palette.named("tx1")),
        };
        let points = style.points.unwrap_or(DEFAULT_POINTS);
        largest = Some(largest.map_or(points, |largest| largest.max(points)));
        match pieces.last_mut() {
            Some(last) if last.text.trim().is_empty() => {
                (last.colour, last.link) = (colour, link);
                last.text.push_str(&text);
            }
            Some(last) if last.link == link || text.trim().is_empty() => last.text.push_str(&text),
            _ => pieces.push(Passage {
                text,
                area: Rect::default(),
                colour,
                paragraph: number,
                link,
                points,
                align: style.align.unwrap_or(0.0),
            }),
        }
    }
    let empty = TextStyle::of_run(paragraph.child("endParaRPr"), source).over(style);
    (pieces, largest.or(empty.points).unwrap_or(DEFAULT_POINTS))
}
