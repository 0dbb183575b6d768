use crate::ooxml::Package;
use crate::ooxml::deck::read::{Deck, Shape};

const BOX: &str = r#"<a:xfrm><a:off x="0" y="0"/><a:ext cx="900000" cy="900000"/></a:xfrm>"#;

/// Of a slide's text, given its number.
type Change<'a> = &'a dyn Fn(usize, &str) -> String;

/// The shapes and animations of each slide of a quiz, with its text changed first.
fn read(change: impl Fn(usize, &str) -> String) -> Result<Vec<(Vec<Shape>, String)>, String> {
    let bytes = std::fs::read("tests/fixtures/faults/games/millionaire/pie.pptx").unwrap();
    let mut package = Package::open(&bytes).unwrap();
    let slides = package.names().filter(|name| name.starts_with("ppt/slides/slide"));
    for (number, name) in slides.map(String::from).collect::<Vec<_>>().iter().enumerate() {
        package.put(name, change(number, &package.text(name).unwrap()));
    }
    let deck = Deck::read(&package).map_err(|error| error.to_string())?;
    let unnumbered = |shape: &Shape| Shape { pattern: 0, ..shape.clone() };
    let slides = deck.slides.iter().map(|slide| {
        (slide.shapes.iter().map(|it| unnumbered(it)).collect(), format!("{:?}", slide.timing))
    });
    Ok(slides.collect())
}

/// The same slide, in which no repeat is recognised.
fn disguised(text: &str) -> String {
    text.replace("<p:sp>", "<p:sp >").replace("<p:timing>", "<p:timing >")
}

#[test]
fn a_deck_reads_the_same_whether_or_not_its_repeats_are_taken_out() {
    let whole = read(|_, text| disguised(text)).unwrap();
    assert!(whole.iter().flat_map(|slide| &slide.0).any(|shape| shape.link.is_some()));
    assert!(whole.iter().any(|slide| slide.1.contains("Cue")));
    assert_eq!(read(|_, text| text.to_owned()).unwrap(), whole);
    assert_eq!(read(|_, it| it.replace("<p:cSld>", "<p:cSld><!-- <p:sp> -->")).unwrap(), whole);
    assert_eq!(read(|_, it| it.replacen("</p:sp>", "</p:sp >", 1)).unwrap(), whole);
    let with_own_prefix = |_, text: &str| {
        let text = text.replace("<p:sld ", "<p:sld xmlns:x=\"x\" ");
        text.replace("</p:sp>", "<x:more/></p:sp>")
    };
    assert_eq!(read(with_own_prefix).unwrap(), whole);
}

#[test]
fn a_repeated_shape_takes_from_each_slide_what_differs_there() {
    let shape = |fill: &str, run: &str| {
        format!(
            r#"<p:sp><p:nvSpPr><p:cNvPr id="900"/></p:nvSpPr><p:spPr>{BOX}{fill}</p:spPr>
            <p:txBody><a:p><a:r><a:rPr>{run}</a:rPr><a:t>x</a:t></a:r></a:p></p:txBody></p:sp>"#
        )
    };
    let link = r#"<a:hlinkClick r:id="rId4" action="ppaction://hlinksldjump"/>"#;
    let themed = shape(r#"<a:solidFill><a:schemeClr val="bg1"/></a:solidFill>"#, "");
    let (linked, grouped) = (shape("", link), shape("<a:grpFill/>", ""));
    let add = |text: &str, more: &str| text.replace("<p:grpSpPr/>", &format!("<p:grpSpPr/>{more}"));
    let changes: [Change<'_>; 3] = [
        &|_, text| add(text, &linked),
        &|number, text| {
            let map = format!(r#"<a:overrideClrMapping bg1="accent{}"/>"#, number % 6 + 1);
            add(text, &themed).replace("<a:masterClrMapping/>", &map)
        },
        &|number, text| {
            let fill = format!(r#"<a:solidFill><a:srgbClr val="{number:06}"/></a:solidFill>"#);
            add(text, &format!("<p:grpSp><p:grpSpPr>{fill}</p:grpSpPr>{grouped}</p:grpSp>"))
        },
    ];
    for change in changes {
        let whole = read(|number, text| disguised(&change(number, text))).unwrap();
        let is_added = |shape: &&Shape| shape.passages.iter().any(|it| it.text == "x");
        let added: Vec<_> = whole.iter().flat_map(|slide| &slide.0).filter(is_added).collect();
        assert!(added.iter().any(|shape| *shape != added[0]));
        assert!(read(change).unwrap() == whole);
    }
}

#[test]
fn a_damaged_slide_is_named() {
    for lost in ["</p:nvSpPr>", "</p:cSld>"] {
        let error = read(|_, text| text.replace(lost, "")).unwrap_err();
        assert!(error.contains("ppt/slides/slide1.xml"), "{error}");
    }
}
