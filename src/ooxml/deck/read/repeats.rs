//! Parsing is the greater part of reading a deck, and a quiz repeats most of its shapes letter for
//! letter on many slides. Those are taken out of the slides, and parsed once.

use std::ops::Range;

use memchr::memmem::Finder;
use rustc_hash::FxHashMap;

use crate::ooxml::relationships::OFFICE;
use crate::ooxml::xml::{self, Document, Element, Node};

const OPENING: &str = "<p:sp>";
const CLOSING: &str = "</p:sp>";
/// The attribute by which an empty shape stands for one that was taken out.
const NUMBER: &str = "ludoffice-repeat";

pub struct Repeats {
    /// An XML document whose root holds the repeated shapes.
    shapes: String,
    count: usize,
    /// By slide: where each of them stands, with its number.
    places: Vec<Vec<(Range<usize>, usize)>>,
}

impl Repeats {
    pub fn among(slides: &[&str]) -> Self {
        let [opening, closing, comment] = [OPENING, CLOSING, "<!"].map(Finder::new);
        let mut shapes = format!(r#"<shapes xmlns:p="p" xmlns:a="a" xmlns:r="{OFFICE}">"#);
        // A shape gets its number when it is met for the second time.
        let (mut met, mut count) = (FxHashMap::<&str, Option<usize>>::default(), 0);
        let mut places = Vec::new();
        for slide in slides {
            let (bytes, mut own) = (slide.as_bytes(), Vec::new());
            // Inside a comment or CDATA, a tag is only text.
            let mut end = if comment.find(bytes).is_some() { bytes.len() } else { 0 };
            while let Some(start) = opening.find(&bytes[end..]).map(|at| end + at)
                && let Some(length) = closing.find(&bytes[start..])
            {
                end = start + length + CLOSING.len();
                let shape = &slide[start..end];
                let repeat = |number: &mut Option<usize>| {
                    let number = number.get_or_insert_with(|| {
                        shapes.push_str(shape);
                        count += 1;
                        count - 1
                    });
                    own.push((start..end, *number));
                };
                met.entry(shape).and_modify(repeat).or_default();
            }
            places.push(own);
        }
        Self { shapes: shapes + "</shapes>", count, places }
    }

    /// `None` where they cannot be read apart from their slides.
    pub fn parse(&self) -> Option<Document<'_>> {
        let parsed = xml::parse("", &self.shapes).ok();
        parsed.filter(|shapes| shapes.root_element().elements().count() == self.count)
    }

    /// One of the slides, with stand-ins for its repeated shapes.
    pub fn thinned(&self, slide: usize, text: &str) -> String {
        let (mut thinned, mut done) = (String::with_capacity(text.len()), 0);
        for (place, number) in &self.places[slide] {
            thinned.extend([&text[done..place.start], "<p:sp ", NUMBER, "=\""]);
            thinned.extend([&number.to_string(), "\"/>"]);
            done = place.end;
        }
        thinned + &text[done..]
    }
}

/// The shape that a stand-in stands for, or else the element itself.
pub fn original<'a, 'input>(
    node: Node<'a, 'input>,
    repeated: &[Node<'a, 'input>],
) -> Node<'a, 'input> {
    node.number(NUMBER).and_then(|number: usize| repeated.get(number).copied()).unwrap_or(node)
}

#[cfg(test)]
mod tests {
    use crate::ooxml::Package;
    use crate::ooxml::deck::read::{Deck, Shape};

    /// The shapes of a real quiz, with each slide's text changed first.
    fn shapes(change: impl Fn(&str) -> String) -> Result<Vec<Vec<Shape>>, String> {
        let bytes = std::fs::read("tests/fixtures/faults/games/millionaire/pie.pptx").unwrap();
        let mut package = Package::open(&bytes).unwrap();
        let slides = package.names().filter(|name| name.starts_with("ppt/slides/slide"));
        for name in slides.map(String::from).collect::<Vec<_>>() {
            package.put(&name, change(&package.text(&name).unwrap()));
        }
        let deck = Deck::read(&package).map_err(|error| error.to_string())?;
        let unnumbered = |shape: &Shape| Shape { pattern: 0, ..shape.clone() };
        Ok((deck.slides.iter())
            .map(|slide| slide.shapes.iter().map(|shape| unnumbered(shape)).collect())
            .collect())
    }

    #[test]
    fn a_deck_reads_the_same_whether_or_not_its_repeats_are_taken_out() {
        let whole = shapes(|text| text.replace("<p:sp>", "<p:sp >")).unwrap();
        assert!(whole.iter().flatten().any(|shape| shape.link.is_some()));
        assert_eq!(shapes(str::to_owned).unwrap(), whole);
        let commented = |text: &str| text.replace("<p:cSld>", "<p:cSld><!-- <p:sp> -->");
        assert_eq!(shapes(commented).unwrap(), whole);
        let spaced = |text: &str| text.replacen("</p:sp>", "</p:sp >", 1);
        assert_eq!(shapes(spaced).unwrap(), whole);
        let with_own_prefix = |text: &str| {
            let text = text.replace("<p:sld ", "<p:sld xmlns:x=\"x\" ");
            text.replace("</p:sp>", "<x:more/></p:sp>")
        };
        assert_eq!(shapes(with_own_prefix).unwrap(), whole);
    }

    #[test]
    fn a_damaged_slide_is_named() {
        for (sound, damaged) in [("</p:nvSpPr>", ""), ("</p:cSld>", "")] {
            let error = shapes(|text| text.replace(sound, damaged)).unwrap_err();
            assert!(error.contains("ppt/slides/slide1.xml"), "{error}");
        }
    }
}
