//! The parts of a deck and the relationships between them.
//!
//! The lists of content types and relationships are written whole: a deck has hundreds of parts,
//! and editing the lists for each would take quadratic time.

use super::{Deck, HEIGHT, Layout, Slide, SlideId, SoundId, Transition, WIDTH, drawing};
use crate::base::error::{Error, Result};
use crate::ooxml::Package;
use crate::ooxml::package::CONTENT_TYPES;
use crate::ooxml::relationships::{OFFICE, ROOT, relationships_part};
use crate::ooxml::theme;
use crate::ooxml::xml::{DECLARATION, escape};

const MASTER_PLACEHOLDERS: &str =
    include_str!("../../../../templates/xml/deck/master-placeholders.xml");
const LAYOUT_TITLE: &str = include_str!("../../../../templates/xml/deck/layout-title.xml");
const TEXT_STYLES: &str = include_str!("../../../../templates/xml/deck/text-styles.xml");

const NAMESPACES: &str = r#"xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships" xmlns:p="http://schemas.openxmlformats.org/presentationml/2006/main""#;
const PACKAGE: &str = "http://schemas.openxmlformats.org/package/2006";
const MASTER_COLOURS: &str = "<p:clrMapOvr><a:masterClrMapping/></p:clrMapOvr>";
/// Masters and layouts share one range of ids, which starts here.
const MASTER_ID: u64 = 1 << 31;
const FIRST_SLIDE_ID: usize = 256;
/// A kiosk show starts again after this long without a click. The default is five minutes.
const KIOSK_RESTART_MILLISECONDS: i32 = i32::MAX;

/// The relationships of one part.
#[derive(Default)]
pub struct Links(Vec<(String, String)>);

impl Links {
    pub fn slide(&mut self, slide: SlideId) -> String {
        self.office("slide", format!("../slides/slide{}.xml", slide.0 + 1))
    }

    /// The attributes of an `snd` element.
    pub fn sound(&mut self, sound: SoundId) -> String {
        let file = sound_file(sound.0);
        format!(r#"r:embed="{}" name="{file}""#, self.office("audio", format!("../media/{file}")))
    }

    fn office(&mut self, kind: &str, target: impl Into<String>) -> String {
        self.add(format!("{OFFICE}/{kind}"), target.into())
    }

    fn add(&mut self, relationship_type: String, target: String) -> String {
        let index = self.0.iter().position(|(_, known)| *known == target).unwrap_or_else(|| {
            self.0.push((relationship_type, target));
            self.0.len() - 1
        });
        format!("rId{}", index + 1)
    }

    /// A part in the same folder is named alone, or Impress does not follow a link to it.
    fn xml(&self, source: &str) -> String {
        let beside = format!("../{}/", source.rsplit('/').nth(1).unwrap_or_default());
        let entries: String = (1..)
            .zip(&self.0)
            .map(|(id, (kind, target))| {
                let target = target.strip_prefix(&beside).unwrap_or(target);
                format!(r#"<Relationship Id="rId{id}" Type="{kind}" Target="{target}"/>"#)
            })
            .collect();
        format!(
            r#"{DECLARATION}<Relationships xmlns="{PACKAGE}/relationships">{entries}</Relationships>"#
        )
    }
}

#[derive(Default)]
struct Parts {
    package: Package,
    content_types: String,
}

impl Parts {
    /// `kind` is the middle of the part's content type.
    fn add(&mut self, name: &str, kind: &str, (xml, links): (String, Links)) {
        self.content_types += &format!(
            r#"<Override PartName="/{name}" ContentType="application/vnd.openxmlformats-{kind}+xml"/>"#
        );
        self.package.put(name, format!("{DECLARATION}{xml}"));
        if !links.0.is_empty() {
            self.package.put(&relationships_part(name), links.xml(name));
        }
    }

    fn add_presentation_part(&mut self, name: &str, kind: &str, content: (String, Links)) {
        self.add(
            &format!("ppt/{name}.xml"),
            &format!("officedocument.presentationml.{kind}"),
            content,
        );
    }
}

pub fn assemble(deck: &Deck) -> Result<Package> {
    let mut parts = Parts::default();
    let alone = |xml: String| (xml, Links::default());
    parts.add("docProps/core.xml", "package.core-properties", alone(core_properties(deck)));
    parts.add("ppt/theme/theme1.xml", "officedocument.theme", alone(theme::of_palette()));
    parts.add_presentation_part("presentation", "presentation.main", presentation(deck));
    parts.add_presentation_part("presProps", "presProps", alone(show_settings(deck)));
    parts.add_presentation_part(
        "viewProps",
        "viewProps",
        alone(format!("<p:viewPr {NAMESPACES}/>")),
    );
    parts.add_presentation_part("tableStyles", "tableStyles", alone(table_styles()));
    parts.add_presentation_part("slideMasters/slideMaster1", "slideMaster", master(deck));
    for (number, drawn) in (1..).zip(&deck.layouts) {
        let name = format!("slideLayouts/slideLayout{number}");
        parts.add_presentation_part(&name, "slideLayout", layout(deck, drawn));
    }
    for (number, drawn) in (1..).zip(&deck.slides) {
        let drawn = drawn.as_ref();
        let drawn = drawn.ok_or_else(|| Error::new(msg!("slide-undrawn", number = number)))?;
        parts.add_presentation_part(&format!("slides/slide{number}"), "slide", slide(deck, drawn));
    }
    let Parts { mut package, content_types } = parts;
    for (index, wav) in deck.sounds.iter().enumerate() {
        package.put(&format!("ppt/media/{}", sound_file(index)), wav.clone());
    }
    let mut root = Links::default();
    root.office("officeDocument", "ppt/presentation.xml");
    root.add(
        format!("{PACKAGE}/relationships/metadata/core-properties"),
        "docProps/core.xml".into(),
    );
    package.put(&relationships_part(ROOT), root.xml(ROOT));
    package.put(CONTENT_TYPES, format!(
        r#"{DECLARATION}<Types xmlns="{PACKAGE}/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Default Extension="xml" ContentType="application/xml"/><Default Extension="wav" ContentType="audio/x-wav"/>{content_types}</Types>"#
    ));
    Ok(package)
}

fn sound_file(index: usize) -> String {
    format!("audio{}.wav", index + 1)
}

/// The templates are broken into lines only for reading.
fn unbroken(template: &str) -> String {
    template.lines().collect()
}

fn core_properties(deck: &Deck) -> String {
    format!(
        r#"<cp:coreProperties xmlns:cp="{PACKAGE}/metadata/core-properties" xmlns:dc="http://purl.org/dc/elements/1.1/"><dc:title>{}</dc:title><dc:creator>ludoffice</dc:creator><dc:language>{}</dc:language></cp:coreProperties>"#,
        escape(&deck.title),
        deck.lang.tag()
    )
}

fn table_styles() -> String {
    r#"<a:tblStyleLst xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" def="{5C22544A-7EE6-4342-B048-85BDC9FD1C3A}"/>"#.to_owned()
}

fn show_settings(deck: &Deck) -> String {
    let kiosk = format!(
        r#"<p:showPr loop="1" showNarration="1"><p:kiosk restart="{KIOSK_RESTART_MILLISECONDS}"/><p:sldAll/></p:showPr>"#
    );
    let settings = if deck.is_kiosk { kiosk.as_str() } else { "" };
    format!("<p:presentationPr {NAMESPACES}>{settings}</p:presentationPr>")
}

fn presentation(deck: &Deck) -> (String, Links) {
    let mut links = Links::default();
    let master = links.office("slideMaster", "slideMasters/slideMaster1.xml");
    let slides: String = (0..deck.slides.len())
        .map(|index| {
            let link = links.office("slide", format!("slides/slide{}.xml", index + 1));
            format!(r#"<p:sldId id="{}" r:id="{link}"/>"#, FIRST_SLIDE_ID + index)
        })
        .collect();
    for kind in ["presProps", "viewProps", "tableStyles"] {
        links.office(kind, format!("{kind}.xml"));
    }
    links.office("theme", "theme/theme1.xml");
    let xml = format!(
        r#"<p:presentation {NAMESPACES}><p:sldMasterIdLst><p:sldMasterId id="{MASTER_ID}" r:id="{master}"/></p:sldMasterIdLst><p:sldIdLst>{slides}</p:sldIdLst><p:sldSz cx="{}" cy="{}"/><p:notesSz cx="6858000" cy="9144000"/><p:defaultTextStyle><a:defPPr><a:defRPr lang="{}"/></a:defPPr><a:lvl1pPr><a:defRPr sz="1800"><a:solidFill><a:schemeClr val="tx1"/></a:solidFill><a:latin typeface="+mn-lt"/></a:defRPr></a:lvl1pPr></p:defaultTextStyle></p:presentation>"#,
        drawing::emu(WIDTH),
        drawing::emu(HEIGHT),
        deck.lang.tag()
    );
    (xml, links)
}

fn master(deck: &Deck) -> (String, Links) {
    let mut links = Links::default();
    let layouts: String = (1..=deck.layouts.len() as u64)
        .map(|number| {
            let link =
                links.office("slideLayout", format!("../slideLayouts/slideLayout{number}.xml"));
            format!(r#"<p:sldLayoutId id="{}" r:id="{link}"/>"#, MASTER_ID + number)
        })
        .collect();
    links.office("theme", "../theme/theme1.xml");
    let xml = format!(
        r#"<p:sldMaster {NAMESPACES}><p:cSld><p:bg><p:bgPr>{}<a:effectLst/></p:bgPr></p:bg>{}</p:cSld><p:clrMap bg1="lt1" tx1="dk1" bg2="lt2" tx2="dk2" accent1="accent1" accent2="accent2" accent3="accent3" accent4="accent4" accent5="accent5" accent6="accent6" hlink="hlink" folHlink="folHlink"/><p:sldLayoutIdLst>{layouts}</p:sldLayoutIdLst>{}</p:sldMaster>"#,
        drawing::fill(deck.background),
        drawing::tree(&unbroken(MASTER_PLACEHOLDERS), &[], deck.lang, &mut links),
        unbroken(TEXT_STYLES)
    );
    (xml, links)
}

fn layout(deck: &Deck, layout: &Layout) -> (String, Links) {
    let mut links = Links::default();
    links.office("slideMaster", "../slideMasters/slideMaster1.xml");
    let xml = format!(
        r#"<p:sldLayout {NAMESPACES} preserve="1" userDrawn="1"><p:cSld name="{}">{}</p:cSld>{MASTER_COLOURS}</p:sldLayout>"#,
        escape(&layout.name),
        drawing::tree(&unbroken(LAYOUT_TITLE), &layout.shapes, deck.lang, &mut links)
    );
    (xml, links)
}

fn slide(deck: &Deck, slide: &Slide) -> (String, Links) {
    let mut links = Links::default();
    links.office("slideLayout", format!("../slideLayouts/slideLayout{}.xml", slide.layout.0 + 1));
    let xml = format!(
        "<p:sld {NAMESPACES}{}><p:cSld>{}</p:cSld>{MASTER_COLOURS}{}{}</p:sld>",
        if slide.is_hidden { r#" show="0""# } else { "" },
        drawing::tree("", &slide.shapes, deck.lang, &mut links),
        transition(slide.transition, &mut links),
        slide.timing.xml()
    );
    (xml, links)
}

fn transition(transition: Transition, links: &mut Links) -> String {
    let Transition { sound, advances_on_click, advances_after } = transition;
    let timer = advances_after.map(|after| format!(r#" advTm="{after}""#)).unwrap_or_default();
    // Impress ignores the timer of a transition that has no effect.
    let effect = if advances_after.is_some() { "<p:cut/>" } else { "" };
    let sound = sound.map(|sound| {
        format!("<p:sndAc><p:stSnd><p:snd {}/></p:stSnd></p:sndAc>", links.sound(sound))
    });
    format!(
        r#"<p:transition advClick="{}"{timer}>{effect}{}</p:transition>"#,
        u8::from(advances_on_click),
        sound.unwrap_or_default()
    )
}
