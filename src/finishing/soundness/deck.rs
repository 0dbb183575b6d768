//! Faults inside a deck: ids used twice, and animations and links that point at nothing.

use std::collections::HashSet;

use super::at;
use crate::base::error::Result;
use crate::base::gathering::Gather;
use crate::base::i18n::Message;
use crate::ooxml::Package;
use crate::ooxml::relationships::Relationship;
use crate::ooxml::xml::{Element, Node};

const SLIDE_IDS: std::ops::Range<u64> = 256..1 << 31;

pub fn faults(package: &Package) -> Result<Vec<Message>> {
    let main = package.main_part()?;
    let mut faults = package.read(&main, |root| named(&main, slide_list_faults(root)))?;
    let mut shared_ids = package.read(&main, |root| values(root, "sldMasterId", "id"))?;
    let listed = package.relationships(&main)?;
    for master in targets(&listed, "slideMaster") {
        shared_ids.extend(package.read(master, |root| values(root, "sldLayoutId", "id"))?);
        faults.extend(drawn_faults(package, master, "theme")?);
        for layout in targets(&package.relationships(master)?, "slideLayout") {
            faults.extend(drawn_faults(package, layout, "slideMaster")?);
        }
    }
    faults.extend(named(&main, repeats(msg!("unsound-layout-twice"), shared_ids)));
    for slide in targets(&listed, "slide") {
        faults.extend(drawn_faults(package, slide, "slideLayout")?);
    }
    Ok(faults)
}

/// A build entry must name a shape with a text body (MS-OI29500, 2.1.1149).
pub fn risks(package: &Package) -> Result<Vec<Message>> {
    let mut risks = Vec::new();
    for slide in targets(&package.relationships(&package.main_part()?)?, "slide") {
        let bare = package.read(slide, |root| {
            let worded = root.find_all("sp").filter(|shape| shape.child("txBody").is_some());
            let worded: HashSet<_> = worded.filter_map(|it| it.find("cNvPr")?.attr("id")).collect();
            values(root, "bldP", "spid").into_iter().find(|id| !worded.contains(id.as_str()))
        })?;
        risks.extend(bare.map(|id| super::at(slide, msg!("unsound-no-text-body", id = id))));
    }
    Ok(risks)
}

fn slide_list_faults(presentation: Node<'_, '_>) -> Vec<Message> {
    let ids = presentation.child("sldIdLst").map_or(Vec::new(), |list| values(list, "sldId", "id"));
    let mut faults: Vec<Message> = (ids.iter())
        .filter(|id| !id.parse().is_ok_and(|id| SLIDE_IDS.contains(&id)))
        .map(|id| msg!("unsound-slide-range", id = id))
        .collect();
    faults.extend(repeats(msg!("unsound-slide-twice"), ids));
    faults
}

/// The faults of a slide, layout or master, which must rest on exactly one part of kind `base`.
fn drawn_faults(package: &Package, part: &str, base: &str) -> Result<Vec<Message>> {
    let links = package.relationships(part)?;
    let mut faults = package.read(part, |root| {
        let shapes = shape_ids(root);
        let timing = root.child("timing").map(|timing| timing_faults(timing, &shapes));
        [
            repeats(msg!("unsound-shape-twice"), shapes),
            link_faults(root, &links),
            timing.unwrap_or_default(),
        ]
        .concat()
    })?;
    if targets(&links, base).count() != 1 {
        faults.push(msg!("unsound-base", base = base));
    }
    Ok(named(part, faults))
}

/// A fallback repeats the ids of the shapes that it stands in for.
fn shape_ids(root: Node<'_, '_>) -> Vec<String> {
    (root.find_all("cNvPr"))
        .filter(|node| !node.ancestors().any(|outer| outer.name() == "Fallback"))
        .filter_map(|node| node.attr("id").map(String::from))
        .collect()
}

fn link_faults(root: Node<'_, '_>, links: &[Relationship]) -> Vec<Message> {
    let leads_to_slide = |id: &str| links.iter().any(|link| link.id == id && link.kind == "slide");
    (root.find_all("hlinkClick"))
        .filter(|link| link.attr("action") == Some("ppaction://hlinksldjump"))
        .map(|link| link.relationship("id").unwrap_or_default())
        .filter(|id| !leads_to_slide(id))
        .map(|id| msg!("unsound-slide-link", id = id))
        .collect()
}

fn timing_faults(timing: Node<'_, '_>, shapes: &[String]) -> Vec<Message> {
    let nodes = values(timing, "cTn", "id");
    let animated = [values(timing, "spTgt", "spid"), values(timing, "bldP", "spid")].concat();
    let builds = (timing.find_all("bldP"))
        .filter_map(|entry| Some(format!("{}/{}", entry.attr("spid")?, entry.attr("grpId")?)));
    let mut faults = missing(msg!("unsound-no-shape"), animated, shapes);
    faults.extend(missing(msg!("unsound-no-node"), values(timing, "tn", "val"), &nodes));
    faults.extend(repeats(msg!("unsound-timing-twice"), nodes));
    faults.extend(repeats(msg!("unsound-build-twice"), builds.collect()));
    for list in ["childTnLst", "bldLst"] {
        if timing.find_all(list).any(|node| node.elements().next().is_none()) {
            faults.push(msg!("unsound-empty-list", list = list));
        }
    }
    faults
}

fn targets<'a>(links: &'a [Relationship], kind: &'a str) -> impl Iterator<Item = &'a str> {
    links.iter().filter(move |link| link.kind == kind).map(|link| link.target.as_str())
}

fn values(root: Node<'_, '_>, element: &str, attribute: &str) -> Vec<String> {
    root.find_all(element).filter_map(|node| node.attr(attribute).map(String::from)).collect()
}

fn repeats(fault: Message, ids: Vec<String>) -> Vec<Message> {
    let mut seen = HashSet::new();
    let repeated = ids.iter().filter(|id| !seen.insert(*id)).distinct();
    repeated.into_iter().map(|id| fault.clone().with("id", id)).collect()
}

fn missing(fault: Message, wanted: Vec<String>, known: &[String]) -> Vec<Message> {
    let known: HashSet<_> = known.iter().collect();
    let absent = wanted.iter().filter(|id| !known.contains(id)).distinct();
    absent.into_iter().map(|id| fault.clone().with("id", id)).collect()
}

fn named(part: &str, faults: Vec<Message>) -> Vec<Message> {
    faults.into_iter().map(|fault| at(part, fault)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::i18n::Lang;
    use crate::ooxml::deck::write::{Deck, Effect, Frame, Shape, Slide};

    const SLIDE: &str = "ppt/slides/slide1.xml";

    fn sound_deck() -> Package {
        let mut deck = Deck::new("", Lang::En);
        let (first, mut slide) = (deck.reserve(), Slide::default());
        let button = slide.add(Shape::rectangle(Frame::SLIDE));
        let link = slide.add(Shape::rectangle(Frame::SLIDE).link(first));
        slide.on_entry(Effect::appear(button));
        slide.on_first_click(button, vec![Effect::disappear(link)]);
        deck.put(first, slide);
        deck.add(Slide::default());
        deck.into_package().unwrap()
    }

    #[test]
    fn an_animated_shape_needs_a_text_body() {
        let mut package = sound_deck();
        assert_eq!(risks(&package).unwrap(), []);
        package.put(SLIDE, package.text(SLIDE).unwrap().replace("p:txBody", "p:extLst"));
        assert!(risks(&package).unwrap()[0].text(Lang::En).contains("shape 3 has no text body"));
    }

    #[test]
    fn each_planted_fault_is_named_with_its_part() {
        assert!(faults(&sound_deck()).unwrap().is_empty());
        let (main, master) = ("ppt/presentation.xml", "ppt/slideMasters/slideMaster1.xml");
        for (part, sound, faulty, words) in [
            (SLIDE, r#"spTgt spid="4""#, r#"spTgt spid="9""#, "names the shape 9"),
            (SLIDE, r#"cNvPr id="4""#, r#"cNvPr id="3""#, "shape id 3 is used twice"),
            (SLIDE, r#"cTn id="5""#, r#"cTn id="4""#, "timing id 4 is used twice"),
            (SLIDE, r#"tn val="2""#, r#"tn val="77""#, "time node 77"),
            (SLIDE, r#"r:id="rId2""#, r#"r:id="rId1""#, "leads to no slide"),
            (main, r#"id="257""#, r#"id="256""#, "slide id 256 is used twice"),
            (main, r#"id="257""#, r#"id="7""#, "out of range"),
            (master, r#"id="2147483649""#, r#"id="2147483648""#, "master or layout id"),
        ] {
            let mut package = sound_deck();
            package.put(part, package.text(part).unwrap().replace(sound, faulty));
            let found = faults(&package).unwrap();
            assert!(
                found.iter().any(|fault| fault.text(Lang::En).contains(words)),
                "{words}: {found:?}"
            );
        }
    }
}
