//! Adds option buttons to a written workbook, which `rust_xlsxwriter` cannot do.
//!
//! Each button needs four things: a properties part, a VML shape, a hidden twin in the drawing,
//! and an entry in the sheet.

use super::Workbook;
use crate::base::address::{Cell, Range, quoted_sheet};
use crate::base::error::{Error, Result};
use crate::base::i18n::Lang;
use crate::base::palette;
use crate::ooxml::Package;
use crate::ooxml::relationships::OFFICE;
use crate::ooxml::xml::{DECLARATION, escape};

const DRAWING: &str = "http://schemas.openxmlformats.org/drawingml/2006/spreadsheetDrawing";
const DRAWING_MAIN: &str = "http://schemas.openxmlformats.org/drawingml/2006/main";
const COMPATIBILITY: &str = "http://schemas.openxmlformats.org/markup-compatibility/2006";
const EXCEL_2010: &str = "http://schemas.microsoft.com/office/spreadsheetml/2009/9/main";
const VML_FRAME: &str = include_str!("../../../templates/xml/controls.vml");
/// What the schema puts after a sheet's drawings and controls.
const LATER_ELEMENTS: [&str; 3] = ["webPublishItems", "tableParts", "extLst"];

/// One group on one sheet. Excel writes the chosen button's number to `link`, and LibreOffice
/// writes TRUE for the first and FALSE for the other, so only a pair works in both.
pub struct OptionPair<'a> {
    /// The first is chosen when the file opens, so `link` must hold 1.
    pub buttons: [(&'a str, Range); 2],
    pub link: Cell,
    pub lang: Lang,
}

struct Button<'a> {
    pair: &'a OptionPair<'a>,
    /// The linked cell's address, escaped.
    link: &'a str,
    index: usize,
    shape_id: usize,
}

impl OptionPair<'_> {
    /// The sheet, counted from zero, must have no drawing or comments of its own.
    pub fn add_to(&self, package: &mut Package, sheet: usize) -> Result<()> {
        let number = sheet + 1;
        let sheet_part = format!("xl/worksheets/sheet{number}.xml");
        if package
            .relationships(&sheet_part)?
            .iter()
            .any(|link| link.kind.to_lowercase().ends_with("drawing"))
        {
            return Err(Error::new(msg!("part-has-drawings")).at(sheet_part));
        }
        // LibreOffice takes a link with no sheet's name to be on the first sheet.
        let workbook = Workbook::read_outline(package)?;
        let prefix = (workbook.sheets.get(sheet).filter(|_| sheet > 0))
            .map(|own| format!("{}!", quoted_sheet(&own.name)))
            .unwrap_or_default();
        // Apostrophes stay bare, as Excel writes them.
        let link = escape(&format!("{prefix}{}", self.link.absolute())).replace("&apos;", "'");
        let buttons = [0, 1].map(|index| Button {
            pair: self,
            link: &link,
            index,
            shape_id: 1024 * number + 1 + index,
        });
        let mut add = |name: String, content_type: &str, relationship: &str, content: String| {
            package.add_part(&name, content_type, content)?;
            package.relate(&sheet_part, &format!("{OFFICE}/{relationship}"), &name)
        };
        let drawing = add(
            format!("xl/drawings/controls{number}.xml"),
            "application/vnd.openxmlformats-officedocument.drawing+xml",
            "drawing",
            format!(
                r#"{DECLARATION}<xdr:wsDr xmlns:xdr="{DRAWING}" xmlns:a="{DRAWING_MAIN}">{}</xdr:wsDr>"#,
                buttons.each_ref().map(Button::twin).concat()
            ),
        )?;
        let vml = add(
            format!("xl/drawings/controls{number}.vml"),
            "application/vnd.openxmlformats-officedocument.vmlDrawing",
            "vmlDrawing",
            VML_FRAME
                .replace("{block}", &number.to_string())
                .replace("{shapes}", &buttons.each_ref().map(Button::vml).concat()),
        )?;
        let mut entries = String::new();
        for button in &buttons {
            let name = format!("xl/ctrlProps/ctrlProp{}.xml", button.shape_id);
            entries += &button.entry(&add(
                name,
                "application/vnd.ms-excel.controlproperties+xml",
                "ctrlProp",
                button.properties(),
            )?);
        }
        package.edit(&sheet_part, |root, edits| {
            for (prefix, namespace) in
                [("xdr", DRAWING), ("x14", EXCEL_2010), ("mc", COMPATIBILITY)]
            {
                if root.lookup_namespace_uri(Some(prefix)).is_none() {
                    edits.set_attribute(root, &format!("xmlns:{prefix}"), namespace);
                }
            }
            let controls = for_excel_2010(&format!("<controls>{entries}</controls>"));
            edits.insert_in_order(
                root,
                &LATER_ELEMENTS,
                format!(r#"<drawing r:id="{drawing}"/><legacyDrawing r:id="{vml}"/>{controls}"#),
            );
        })
    }
}

impl Button<'_> {
    fn caption(&self) -> String {
        escape(self.pair.buttons[self.index].0).into_owned()
    }

    fn name(&self) -> String {
        format!("Option Button {}", self.index + 1)
    }

    /// The top left cell, and the one past the bottom right.
    fn corners(&self) -> [Cell; 2] {
        let area = self.pair.buttons[self.index].1;
        [area.first, area.last.plus(1, 1)]
    }

    fn anchor(&self, prefix: &str) -> String {
        let corners =
            ["from", "to"].into_iter().zip(self.corners()).map(|(name, Cell { row, column })| {
                format!(
                    "<{prefix}{name}><xdr:col>{column}</xdr:col><xdr:colOff>0</xdr:colOff>\
                 <xdr:row>{row}</xdr:row><xdr:rowOff>0</xdr:rowOff></{prefix}{name}>"
                )
            });
        corners.collect()
    }

    fn properties(&self) -> String {
        let first = format!(r#" checked="Checked" firstButton="1" fmlaLink="{}""#, self.link);
        let first = if self.index == 0 { &first } else { "" };
        format!(
            r#"{DECLARATION}<formControlPr xmlns="{EXCEL_2010}" objectType="Radio"{first} lockText="1" noThreeD="1"/>"#
        )
    }

    fn entry(&self, relationship: &str) -> String {
        for_excel_2010(&format!(
            r#"<control shapeId="{}" r:id="{relationship}" name="{}"><controlPr defaultSize="0" autoFill="0" autoLine="0" autoPict="0"><anchor moveWithCells="1">{}</anchor></controlPr></control>"#,
            self.shape_id,
            self.name(),
            self.anchor(""),
        ))
    }

    fn vml(&self) -> String {
        let [from, to] = self.corners();
        let (state, first) = match self.index {
            0 => (
                format!("<x:Checked>1</x:Checked><x:FmlaLink>{}</x:FmlaLink>", self.link),
                "<x:FirstButton/>",
            ),
            _ => (String::new(), ""),
        };
        format!(
            concat!(
                r##"<v:shape id="_x0000_s{id}" type="#_x0000_t201" style="position:absolute;margin-left:0;margin-top:0;width:120pt;height:24pt;z-index:{order};mso-wrap-style:tight" filled="f" stroked="f" o:insetmode="auto">"##,
                r#"<o:lock v:ext="edit" rotation="t"/><v:textbox style="mso-direction-alt:auto" o:singleclick="f">"#,
                r#"<div style="text-align:left"><font face="{font}" size="220" color="auto">{caption}</font></div></v:textbox>"#,
                r#"<x:ClientData ObjectType="Radio"><x:SizeWithCells/><x:Anchor>{left}, 0, {top}, 0, {right}, 0, {bottom}, 0</x:Anchor>"#,
                "<x:AutoFill>False</x:AutoFill><x:AutoLine>False</x:AutoLine><x:TextVAlign>Center</x:TextVAlign>",
                "{state}<x:NoThreeD/>{first}</x:ClientData></v:shape>",
            ),
            id = self.shape_id,
            order = self.index + 1,
            font = palette::FONT,
            caption = self.caption(),
            left = from.column,
            top = from.row,
            right = to.column,
            bottom = to.row,
            state = state,
            first = first,
        )
    }

    fn twin(&self) -> String {
        format!(
            concat!(
                r#"<mc:AlternateContent xmlns:mc="{compatibility}"><mc:Choice xmlns:a14="http://schemas.microsoft.com/office/drawing/2010/main" Requires="a14">"#,
                r#"<xdr:twoCellAnchor editAs="oneCell">{anchor}<xdr:sp macro="" textlink=""><xdr:nvSpPr><xdr:cNvPr id="{id}" name="{name}" hidden="1">"#,
                r#"<a:extLst><a:ext uri="{{63B3BB69-23CF-44E3-9099-C40C66FF867C}}"><a14:compatExt spid="_x0000_s{id}"/></a:ext></a:extLst></xdr:cNvPr><xdr:cNvSpPr/></xdr:nvSpPr>"#,
                r#"<xdr:spPr bwMode="auto"><a:xfrm><a:off x="0" y="0"/><a:ext cx="0" cy="0"/></a:xfrm><a:prstGeom prst="rect"><a:avLst/></a:prstGeom><a:noFill/><a:ln><a:noFill/></a:ln></xdr:spPr>"#,
                r#"<xdr:txBody><a:bodyPr anchor="ctr"/><a:lstStyle/><a:p><a:r><a:rPr lang="{lang}" sz="1100"><a:latin typeface="{font}"/></a:rPr><a:t>{caption}</a:t></a:r></a:p></xdr:txBody>"#,
                "</xdr:sp><xdr:clientData/></xdr:twoCellAnchor></mc:Choice><mc:Fallback/></mc:AlternateContent>",
            ),
            compatibility = COMPATIBILITY,
            anchor = self.anchor("xdr:"),
            id = self.shape_id,
            name = self.name(),
            lang = self.pair.lang.tag(),
            font = palette::FONT,
            caption = self.caption(),
        )
    }
}

fn for_excel_2010(content: &str) -> String {
    format!(
        r#"<mc:AlternateContent xmlns:mc="{COMPATIBILITY}"><mc:Choice Requires="x14">{content}</mc:Choice></mc:AlternateContent>"#
    )
}
