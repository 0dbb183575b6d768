//! Shapes as DrawingML.

use super::parts::Links;
use super::shape::{Align, Fill, Frame, Geometry, Link, Run, Shape, Text};
use super::slide::FIRST_SHAPE;
use crate::base::colour::Rgb;
use crate::base::i18n::Lang;
use crate::ooxml::xml::escape;

const EMU_PER_POINT: f64 = 12_700.0;
/// The side of the square in which a custom outline is given.
const PATH_SIDE: f64 = 10_000.0;
/// PowerPoint gives every shape a text body, and needs one in a shape that is animated.
const EMPTY_TEXT: &str = "<p:txBody><a:bodyPr/><a:p/></p:txBody>";

/// The tree of shapes of one part. `placeholders` are fixed XML that goes in first.
pub fn tree(placeholders: &str, shapes: &[Shape], lang: Lang, links: &mut Links) -> String {
    let mut pen = Pen { next_id: FIRST_SHAPE, lang, links };
    let shapes: String = shapes.iter().map(|shape| pen.shape(shape)).collect();
    format!(
        r#"<p:spTree><p:nvGrpSpPr><p:cNvPr id="1" name=""/><p:cNvGrpSpPr/><p:nvPr/></p:nvGrpSpPr><p:grpSpPr/>{placeholders}{shapes}</p:spTree>"#
    )
}

pub fn emu(points: f64) -> i64 {
    (points * EMU_PER_POINT).round() as i64
}

pub fn fill(fill: Fill) -> String {
    match fill {
        Fill::None => "<a:noFill/>".to_owned(),
        Fill::Solid(colour) => solid(colour),
        Fill::Clear => {
            r#"<a:solidFill><a:srgbClr val="808080"><a:alpha val="1000"/></a:srgbClr></a:solidFill>"#
                .to_owned()
        }
        Fill::Gradient(top, bottom) => format!(
            r#"<a:gradFill><a:gsLst><a:gs pos="0"><a:srgbClr val="{top}"/></a:gs><a:gs pos="100000"><a:srgbClr val="{bottom}"/></a:gs></a:gsLst><a:lin ang="5400000" scaled="0"/></a:gradFill>"#
        ),
    }
}

struct Pen<'a> {
    next_id: u32,
    lang: Lang,
    links: &'a mut Links,
}

impl Pen<'_> {
    fn shape(&mut self, shape: &Shape) -> String {
        let identity = self.identity(shape);
        let place = place(shape.frame, "off", "ext");
        if !shape.members.is_empty() {
            let inside = self::place(shape.frame, "chOff", "chExt");
            let members: String = shape.members.iter().map(|member| self.shape(member)).collect();
            return format!(
                "<p:grpSp><p:nvGrpSpPr>{identity}<p:cNvGrpSpPr/><p:nvPr/></p:nvGrpSpPr><p:grpSpPr><a:xfrm>{place}{inside}</a:xfrm></p:grpSpPr>{members}</p:grpSp>"
            );
        }
        let role =
            if shape.is_title { r#"<p:nvPr><p:ph type="title"/></p:nvPr>"# } else { "<p:nvPr/>" };
        let outline = match shape.outline {
            Some((colour, width)) => {
                format!(r#"<a:ln w="{}">{}</a:ln>"#, emu(width), solid(colour))
            }
            None => "<a:ln><a:noFill/></a:ln>".to_owned(),
        };
        format!(
            "<p:sp><p:nvSpPr>{identity}<p:cNvSpPr/>{role}</p:nvSpPr><p:spPr><a:xfrm>{place}</a:xfrm>{}{}{outline}</p:spPr>{}</p:sp>",
            geometry(&shape.geometry, shape.frame),
            fill(shape.fill),
            shape.text.as_ref().map_or_else(|| EMPTY_TEXT.to_owned(), |text| self.text(text))
        )
    }

    fn identity(&mut self, shape: &Shape) -> String {
        let id = self.next_id;
        self.next_id += 1;
        let name = shape.name.as_deref().unwrap_or("Shape");
        let description =
            shape.description.as_ref().map(|words| format!(r#" descr="{}""#, escape(words)));
        let start = format!(
            r#"<p:cNvPr id="{id}" name="{}"{}"#,
            escape(name),
            description.unwrap_or_default()
        );
        match shape.link {
            Some(link) => format!("{start}>{}</p:cNvPr>", self.link(link)),
            None => format!("{start}/>"),
        }
    }

    fn link(&mut self, link: Link) -> String {
        let start = format!(
            r#"<a:hlinkClick r:id="{}" action="ppaction://hlinksldjump""#,
            self.links.slide(link.target)
        );
        match link.sound {
            Some(sound) => format!("{start}><a:snd {}/></a:hlinkClick>", self.links.sound(sound)),
            None => format!("{start}/>"),
        }
    }

    fn text(&self, text: &Text) -> String {
        let align = match text.align {
            Align::Left => "l",
            Align::Centre => "ctr",
        };
        let pitch = (text.pitch)
            .map(|pitch| format!(r#"<a:lnSpc><a:spcPts val="{}"/></a:lnSpc>"#, hundredths(pitch)))
            .unwrap_or_default();
        let paragraphs: String = (text.paragraphs.iter())
            .map(|runs| {
                let runs: String = runs.iter().map(|run| self.run(run)).collect();
                format!(r#"<a:p><a:pPr algn="{align}">{pitch}</a:pPr>{runs}</a:p>"#)
            })
            .collect();
        format!(
            r#"<p:txBody><a:bodyPr lIns="{0}" tIns="0" rIns="{0}" bIns="0" anchor="ctr"><a:noAutofit/></a:bodyPr>{paragraphs}</p:txBody>"#,
            emu(text.margin)
        )
    }

    fn run(&self, run: &Run) -> String {
        format!(
            r#"<a:r><a:rPr lang="{}" sz="{}" b="{}">{}</a:rPr><a:t>{}</a:t></a:r>"#,
            self.lang.tag(),
            hundredths(run.size).max(100),
            u8::from(run.is_bold),
            solid(run.colour),
            escape(&run.words)
        )
    }
}

fn hundredths(points: f64) -> i64 {
    (points * 100.0).round() as i64
}

fn solid(colour: Rgb) -> String {
    format!(r#"<a:solidFill><a:srgbClr val="{colour}"/></a:solidFill>"#)
}

fn place(frame: Frame, offset: &str, extent: &str) -> String {
    let [x, y, width, height] =
        [frame.x, frame.y, frame.width.max(0.0), frame.height.max(0.0)].map(emu);
    format!(r#"<a:{offset} x="{x}" y="{y}"/><a:{extent} cx="{width}" cy="{height}"/>"#)
}

fn geometry(geometry: &Geometry, frame: Frame) -> String {
    match geometry {
        Geometry::Preset(name) => format!(r#"<a:prstGeom prst="{name}"><a:avLst/></a:prstGeom>"#),
        Geometry::Rounded(radius) => {
            let share = (radius / frame.width.min(frame.height)).min(0.5);
            format!(
                r#"<a:prstGeom prst="roundRect"><a:avLst><a:gd name="adj" fmla="val {}"/></a:avLst></a:prstGeom>"#,
                (share * 100_000.0).round() as i64
            )
        }
        &Geometry::RoundedEnds { top, bottom } => {
            let share = |radius: f64| (radius / frame.width.min(frame.height)).min(0.5);
            let [top, bottom] = [top, bottom].map(|end| (share(end) * 100_000.0).round() as i64);
            format!(
                r#"<a:prstGeom prst="round2SameRect"><a:avLst><a:gd name="adj1" fmla="val {top}"/><a:gd name="adj2" fmla="val {bottom}"/></a:avLst></a:prstGeom>"#
            )
        }
        Geometry::Polygons(outlines) => {
            let paths: String = outlines.iter().map(|corners| path(corners)).collect();
            format!(
                r#"<a:custGeom><a:avLst/><a:gdLst/><a:ahLst/><a:cxnLst/><a:rect l="0" t="0" r="r" b="b"/><a:pathLst>{paths}</a:pathLst></a:custGeom>"#
            )
        }
    }
}

/// Each outline is a path of its own, because overlaps within one path would be left unfilled.
fn path(corners: &[(f64, f64)]) -> String {
    let verbs = std::iter::once("moveTo").chain(std::iter::repeat("lnTo"));
    let strokes: String = (corners.iter().zip(verbs))
        .map(|(&(x, y), verb)| {
            let [x, y] = [x, y].map(|share| (share * PATH_SIDE).round() as i64);
            format!(r#"<a:{verb}><a:pt x="{x}" y="{y}"/></a:{verb}>"#)
        })
        .collect();
    format!(r#"<a:path w="{PATH_SIDE}" h="{PATH_SIDE}">{strokes}<a:close/></a:path>"#)
}
