//! The parts that every Word document of ours has round its body.

use super::relationships::{OFFICE, ROOT};
use super::xml::{DECLARATION, escape};
use super::{Package, theme};
use crate::base::error::Result;
use crate::base::i18n::Lang;
use crate::base::palette::FONT;

pub const MAIN: &str = "word/document.xml";

pub const THEME: &str = "word/theme/theme1.xml";
const PROPERTIES: &str = "docProps/core.xml";
const SCHEMAS: &str = "http://schemas.openxmlformats.org";
const TYPES: &str = "application/vnd.openxmlformats";
/// Without it, Word opens the file in compatibility mode.
const WORD_2013: &str = r#"<w:compat><w:compatSetting w:name="compatibilityMode" w:uri="http://schemas.microsoft.com/office/word" w:val="15"/></w:compat>"#;

pub struct WordParts<'a> {
    /// The content of `w:body`, with its `w:sectPr`.
    pub body: &'a str,
    /// The content of `w:styles`.
    pub styles: &'a str,
    /// The settings that come before `w:compat`.
    pub settings: &'a str,
    /// The entries of the font table, besides the palette's typeface.
    pub fonts: &'a str,
    pub title: &'a str,
    pub lang: Lang,
}

impl WordParts<'_> {
    /// `package` may already hold parts that the body or the fonts point to.
    pub fn complete(&self, mut package: Package) -> Result<Package> {
        let document = part("document", &format!("<w:body>{}</w:body>", self.body));
        package.add_part(MAIN, &content_type("document.main"), document)?;
        package.relate(ROOT, &format!("{OFFICE}/officeDocument"), MAIN)?;

        let fonts = format!(
            r#"<w:font w:name="{FONT}"><w:family w:val="swiss"/><w:pitch w:val="variable"/></w:font>{}"#,
            self.fonts
        );
        attach(&mut package, "styles", "styles", self.styles)?;
        attach(&mut package, "settings", "settings", &format!("{}{WORD_2013}", self.settings))?;
        attach(&mut package, "fontTable", "fonts", &fonts)?;

        let theme = format!("{DECLARATION}{}", theme::of_palette());
        package.add_part(THEME, &format!("{TYPES}-officedocument.theme+xml"), theme)?;
        package.relate(MAIN, &format!("{OFFICE}/theme"), THEME)?;

        let properties = format!(
            r#"{DECLARATION}<cp:coreProperties xmlns:cp="{SCHEMAS}/package/2006/metadata/core-properties" xmlns:dc="http://purl.org/dc/elements/1.1/"><dc:title>{}</dc:title><dc:creator>ludoffice</dc:creator><dc:language>{}</dc:language></cp:coreProperties>"#,
            escape(self.title),
            self.lang.tag()
        );
        package.add_part(
            PROPERTIES,
            &format!("{TYPES}-package.core-properties+xml"),
            properties,
        )?;
        let relationship = format!("{SCHEMAS}/package/2006/relationships/metadata/core-properties");
        package.relate(ROOT, &relationship, PROPERTIES)?;
        Ok(package)
    }
}

/// Adds `word/KIND.xml` with this root element, and returns the id by which the body names it.
pub fn attach(package: &mut Package, kind: &str, root: &str, content: &str) -> Result<String> {
    let name = format!("word/{kind}.xml");
    package.add_part(&name, &content_type(kind), part(root, content))?;
    package.relate(MAIN, &format!("{OFFICE}/{kind}"), &name)
}

fn content_type(kind: &str) -> String {
    format!("{TYPES}-officedocument.wordprocessingml.{kind}+xml")
}

fn part(root: &str, content: &str) -> String {
    format!(
        r#"{DECLARATION}<w:{root} xmlns:w="{SCHEMAS}/wordprocessingml/2006/main" xmlns:r="{OFFICE}" xmlns:w14="http://schemas.microsoft.com/office/word/2010/wordml" xmlns:mc="{SCHEMAS}/markup-compatibility/2006" mc:Ignorable="w14">{content}</w:{root}>"#
    )
}
