//! A deck for pupils to start from: the usual layouts, and bare text on empty slides.

use super::drawing::emu;
use super::{Deck, Layout, LayoutId, Slide};
use crate::base::colour::Rgb;
use crate::base::error::Result;
use crate::base::i18n::Lang;
use crate::ooxml::xml::{Element, escape};
use crate::ooxml::{Package, theme};

/// A placeholder's attributes; its left, top, width and height in points; and its first level.
type Slot = (&'static str, [f64; 4], &'static str);

const TITLE: Slot = (r#"type="title""#, [66.0, 29.0, 828.0, 104.0], "");
const BODY: Slot = (r#"idx="1""#, [66.0, 144.0, 828.0, 342.0], "");
const FOOTERS: [Slot; 3] = [
    (r#"type="dt" sz="half" idx="10""#, [66.0, 500.0, 216.0, 29.0], "l 12"),
    (r#"type="ftr" sz="quarter" idx="11""#, [318.0, 500.0, 324.0, 29.0], "ctr 12"),
    (r#"type="sldNum" sz="quarter" idx="12""#, [678.0, 500.0, 216.0, 29.0], "r 12"),
];

/// By their types. The slides stand on the last.
#[rustfmt::skip]
const LAYOUTS: [(&str, &[Slot]); 7] = [
    ("title", &[
        (r#"type="ctrTitle""#, [120.0, 88.0, 720.0, 188.0], "ctr 60"),
        (r#"type="subTitle" idx="1""#, [120.0, 284.0, 720.0, 130.0], "ctr 24"),
    ]),
    ("obj", &[TITLE, BODY]),
    ("secHead", &[
        (TITLE.0, [66.0, 135.0, 828.0, 224.0], "l 60"),
        (r#"type="body" idx="1""#, [66.0, 361.0, 828.0, 118.0], "l 24"),
    ]),
    ("twoObj", &[
        TITLE,
        (r#"sz="half" idx="1""#, [66.0, 144.0, 408.0, 342.0], ""),
        (r#"sz="half" idx="2""#, [486.0, 144.0, 408.0, 342.0], ""),
    ]),
    ("twoTxTwoObj", &[
        TITLE,
        (r#"type="body" idx="1""#, [66.0, 132.0, 408.0, 65.0], "l 24"),
        (r#"sz="half" idx="2""#, [66.0, 197.0, 408.0, 290.0], ""),
        (r#"type="body" sz="quarter" idx="3""#, [486.0, 132.0, 408.0, 65.0], "l 24"),
        (r#"sz="quarter" idx="4""#, [486.0, 197.0, 408.0, 290.0], ""),
    ]),
    ("titleOnly", &[TITLE]),
    ("blank", &[]),
];

/// Each slide has its lines in one text box.
pub fn plain_deck(slides: &[Vec<String>], lang: Lang) -> Result<Package> {
    let mut deck = Deck::new("", lang).background(Rgb::WHITE);
    let name = |kind| Layout::new(tr!(lang, "deck-layout", kind = kind, name = ""));
    deck.layouts = LAYOUTS.iter().map(|(kind, _)| name(*kind)).collect();
    for _ in slides {
        deck.add(Slide::on(LayoutId(LAYOUTS.len() - 1)));
    }
    let mut package = deck.into_package()?;
    package.put("ppt/theme/theme1.xml", theme::of_office());

    let master = "ppt/slideMasters/slideMaster1.xml";
    put_shapes(
        &mut package,
        master,
        placeholders(&[TITLE, (r#"type="body" idx="1""#, BODY.1, "")]),
    )?;
    package.edit(master, |root, edits| {
        root.children_named("txStyles").for_each(|styles| edits.replace(styles, text_styles()));
    })?;
    for (number, (kind, slots)) in (1..).zip(LAYOUTS) {
        let part = format!("ppt/slideLayouts/slideLayout{number}.xml");
        put_shapes(&mut package, &part, placeholders(slots))?;
        package.edit(&part, |root, edits| {
            edits.set_attribute(root, "type", kind);
            edits.remove_attribute(root, "userDrawn");
        })?;
    }
    for (number, lines) in (1..).zip(slides) {
        let text_box = if lines.is_empty() { String::new() } else { text_box(lines, lang) };
        put_shapes(&mut package, &format!("ppt/slides/slide{number}.xml"), text_box)?;
    }
    Ok(package)
}

/// In place of the shapes and the transition that a game's sheet has.
fn put_shapes(package: &mut Package, part: &str, shapes: String) -> Result<()> {
    package.edit(part, |root, edits| {
        root.find_all("sp")
            .chain(root.children_named("transition"))
            .for_each(|it| edits.remove(it));
        root.find_all("spTree").for_each(|tree| edits.append(tree, &*shapes));
    })
}

fn frame([x, y, width, height]: [f64; 4]) -> String {
    let [x, y, width, height] = [x, y, width, height].map(emu);
    format!(
        r#"<p:spPr><a:xfrm><a:off x="{x}" y="{y}"/><a:ext cx="{width}" cy="{height}"/></a:xfrm><a:prstGeom prst="rect"><a:avLst/></a:prstGeom></p:spPr>"#
    )
}

fn placeholders(slots: &[Slot]) -> String {
    let shapes = (2..).zip(slots.iter().chain(&FOOTERS)).map(|(id, (mark, area, level))| {
        let level = level.split_once(' ').map(|(align, size)| {
            format!(r#"<a:lvl1pPr marL="0" indent="0" algn="{align}"><a:buNone/><a:defRPr sz="{size}00"/></a:lvl1pPr>"#)
        });
        let anchor = if mark.contains("itle\"") && !mark.contains("sub") { "ctr" } else { "t" };
        let text = match mark.contains("sldNum") {
            true => r#"<a:fld id="{B6F15528-21DE-4FAA-801E-634DDDAF4B2B}" type="slidenum"><a:t>‹#›</a:t></a:fld>"#,
            false => "<a:endParaRPr/>",
        };
        format!(
            r#"<p:sp><p:nvSpPr><p:cNvPr id="{id}" name="Placeholder {id}"/><p:cNvSpPr><a:spLocks noGrp="1"/></p:cNvSpPr><p:nvPr><p:ph {mark}/></p:nvPr></p:nvSpPr>{}<p:txBody><a:bodyPr anchor="{anchor}"><a:normAutofit/></a:bodyPr><a:lstStyle>{}</a:lstStyle><a:p>{text}</a:p></p:txBody></p:sp>"#,
            frame(*area),
            level.unwrap_or_default()
        )
    });
    shapes.collect()
}

fn text_styles() -> String {
    let letters = |size: u32, font: &str| {
        format!(
            r#"<a:defRPr sz="{size}00"><a:solidFill><a:schemeClr val="tx1"/></a:solidFill><a:latin typeface="+{font}-lt"/></a:defRPr>"#
        )
    };
    let levels = (1..).zip([28, 24, 20, 18, 18]).map(|(level, size)| {
        format!(
            r#"<a:lvl{level}pPr marL="{}" indent="-228600" algn="l"><a:spcBef><a:spcPts val="600"/></a:spcBef><a:buFont typeface="Arial"/><a:buChar char="•"/>{}</a:lvl{level}pPr>"#,
            457_200 * level - 228_600,
            letters(size, "mn")
        )
    });
    format!(
        r#"<p:txStyles><p:titleStyle><a:lvl1pPr algn="l"><a:buNone/>{}</a:lvl1pPr></p:titleStyle><p:bodyStyle>{}</p:bodyStyle><p:otherStyle><a:lvl1pPr>{}</a:lvl1pPr></p:otherStyle></p:txStyles>"#,
        letters(44, "mj"),
        levels.collect::<String>(),
        letters(18, "mn")
    )
}

fn text_box(lines: &[String], lang: Lang) -> String {
    let start = format!(r#"<a:r><a:rPr lang="{}"/><a:t>"#, lang.tag());
    let paragraphs = lines.iter().map(|line| {
        let runs = escape(line).replace('\n', &format!("</a:t></a:r><a:br/>{start}"));
        format!("<a:p>{start}{runs}</a:t></a:r></a:p>")
    });
    format!(
        r#"<p:sp><p:nvSpPr><p:cNvPr id="2" name="Text"/><p:cNvSpPr txBox="1"/><p:nvPr/></p:nvSpPr>{}<p:txBody><a:bodyPr wrap="square"/><a:lstStyle/>{}</p:txBody></p:sp>"#,
        frame([20.0, 20.0, 920.0, 500.0]),
        paragraphs.collect::<String>()
    )
}
