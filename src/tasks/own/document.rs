//! Teachers' own tasks on documents, and the bare text that they start from.

use std::sync::Arc;

use super::task::{self, OwnTask};
use super::{Subject, formatted};
use crate::base::error::Result;
use crate::base::i18n::Lang;
use crate::ooxml::formatted::{Content, Part, Property, Story, Value};
use crate::ooxml::word_parts::{self, WordParts};
use crate::ooxml::xml::escape;
use crate::ooxml::{Kind, Package, theme};
use crate::tasks::Game;

const NAME: &str = "document";
/// As a new document of Word's has them.
const STYLES: &str = include_str!("../../../templates/xml/plain-styles.xml");
const PAGE: &str = r#"<w:sectPr><w:pgSz w:w="11906" w:h="16838"/><w:pgMar w:top="1440" w:right="1440" w:bottom="1440" w:left="1440" w:header="708" w:footer="708" w:gutter="0"/></w:sectPr>"#;

pub static GAME: Game = task::game(NAME, |data| Ok(Arc::new(OwnTask::load(&SUBJECT, data)?)));

pub(super) static SUBJECT: Subject = Subject {
    name: NAME,
    kind: Kind::Document,
    strip,
    blank: |lang| plain(&[String::new()], lang),
    propose: |example| formatted::propose(example, read),
    load: |example, _, criteria| formatted::load(example, criteria, read),
    keys: formatted::KEYS,
};

fn read(package: &Package) -> Result<Content> {
    Content::read(package, Kind::Document)
}

fn strip(solution: &Package) -> Result<Package> {
    let content = read(solution)?;
    let mut lines = bare_lines(&content, 0);
    lines.extend(lines.is_empty().then(String::new));
    plain(&lines, formatted::language(&content))
}

/// The paragraphs inside an item. A table's row is one line with tabs, which Office can convert.
pub(super) fn bare_lines(content: &Content, holder: usize) -> Vec<String> {
    let (mut lines, mut last_row) = (Vec::<String>::new(), None);
    let is_running = |&it: &usize| matches!(content[it].story, Story::Header | Story::Footer);
    for index in content.inside(holder).filter(|index| !is_running(index)) {
        let item = &content[index];
        let is_in_table = content.holders(index).any(|it| content[it].part == Part::Cell);
        match (item.part, item.get(Property::Address), lines.last_mut()) {
            (Part::Cell, Some(Value::Numbers(address)), line) if !is_in_table => {
                let row = Some((item.parent, address[0]));
                match line.filter(|_| last_row == row) {
                    Some(line) => line.push('\t'),
                    None => lines.push(String::new()),
                }
                last_row = row;
            }
            (Part::Paragraph, _, Some(line)) if is_in_table => {
                line.extend((!line.is_empty() && !line.ends_with('\t')).then_some(' '));
                *line += &item.text.split_whitespace().collect::<Vec<_>>().join(" ");
            }
            (Part::Paragraph, ..) => lines.push(item.text.trim().to_owned()),
            _ => {}
        }
    }
    // Such a sign means nothing without its font, so inserting it is part of the task.
    lines.iter_mut().for_each(|line| line.retain(|sign| !formatted::is_symbol(sign)));
    lines
}

fn plain(lines: &[String], lang: Lang) -> Result<Package> {
    let paragraph = |line: &String| {
        let text = r#"<w:t xml:space="preserve">"#;
        let runs = escape(line)
            .replace('\t', &format!("</w:t><w:tab/>{text}"))
            .replace('\n', &format!("</w:t><w:br/>{text}"));
        format!("<w:p><w:r>{text}{runs}</w:t></w:r></w:p>")
    };
    let body = lines.iter().map(paragraph).collect::<String>() + PAGE;
    let styles = STYLES.replace('\n', "").replace("{lang}", lang.tag());
    let parts =
        WordParts { body: &body, styles: &styles, settings: "", fonts: "", title: "", lang };
    let mut package = parts.complete(Package::default())?;
    package.put(word_parts::THEME, theme::of_office());
    Ok(package)
}
