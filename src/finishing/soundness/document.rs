//! Faults inside a document: fields and bookmarks that do not close, repeated ids, and references
//! to bookmarks or styles that are not there.

use std::collections::BTreeSet;

use super::at;
use crate::base::error::Result;
use crate::base::gathering::Gather;
use crate::base::i18n::Message;
use crate::ooxml::Package;
use crate::ooxml::xml::{Element, Node};

const MAX_FIELD_DEPTH: usize = 20;
const MAX_BOOKMARK_NAME: usize = 40;
const MAX_COLUMNS: usize = 63;

pub fn faults(package: &Package) -> Result<Vec<Message>> {
    let main = package.main_part()?;
    let styles = match package.related(&main, "styles")? {
        Some(part) => package.read(&part, |root| {
            root.elements().filter_map(|style| style.attr("styleId")).map(String::from).gather()
        })?,
        None => BTreeSet::new(),
    };
    let links = package.relationships(&main)?.into_iter();
    let margins = links.filter(|link| matches!(link.kind.as_str(), "header" | "footer"));
    let mut faults = Vec::new();
    for part in std::iter::once(main).chain(margins.map(|link| link.target)) {
        let found = package.read(&part, |root| story_faults(root, &styles))?;
        faults.extend(found.into_iter().map(|fault| at(&part, fault)));
    }
    Ok(faults)
}

fn story_faults(root: Node<'_, '_>, styles: &BTreeSet<String>) -> Vec<Message> {
    let mut faults = Vec::new();
    let bookmarks = bookmark_names(root, &mut faults);
    for code in field_codes(root, &mut faults) {
        if let ["REF" | "PAGEREF", name, ..] = code.split_whitespace().collect::<Vec<_>>()[..]
            && root.name() == "document"
            && !bookmarks.contains(&name.to_lowercase())
        {
            faults.push(msg!("unsound-no-bookmark", name = name));
        }
    }
    let mut control_ids = BTreeSet::new();
    for id in root.find_all("sdtPr").filter_map(|control| control.child("id")?.attr("val")) {
        if !control_ids.insert(id) {
            faults.push(msg!("unsound-control-twice", id = id));
        }
    }
    let uses = root.descendants().filter(|node| matches!(node.name(), "pStyle" | "rStyle"));
    let used: BTreeSet<_> = uses.filter_map(|node| node.attr("val")).gather();
    let undefined = used.into_iter().filter(|id| !styles.contains(*id));
    faults.extend(undefined.map(|id| msg!("unsound-style", id = id)));
    table_faults(root, &mut faults);
    faults
}

fn bookmark_names(root: Node<'_, '_>, faults: &mut Vec<Message>) -> BTreeSet<String> {
    let (mut names, mut ids, mut open) = (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
    for node in root.descendants() {
        let id = || node.attr("id").unwrap_or_default();
        if node.name() == "bookmarkEnd" && !open.remove(id()) {
            faults.push(msg!("unsound-bookmark-start", id = id()));
        } else if node.name() == "bookmarkStart" {
            let name = node.attr("name").unwrap_or_default();
            open.insert(id());
            if !(ids.insert(id()) & names.insert(name.to_lowercase())) {
                faults.push(msg!("unsound-bookmark-twice", name = name));
            }
            if name.chars().count() > MAX_BOOKMARK_NAME {
                faults.push(msg!("unsound-bookmark-name", name = name));
            }
        }
    }
    faults.extend(open.iter().map(|id| msg!("unsound-bookmark-end", id = *id)));
    names
}

/// The code of every field, less the fields nested in it.
fn field_codes(root: Node<'_, '_>, faults: &mut Vec<Message>) -> Vec<String> {
    let (mut codes, mut open) = (Vec::new(), Vec::<String>::new());
    for node in root.descendants() {
        match (node.name(), node.attr("fldCharType"), open.last_mut()) {
            ("fldSimple", ..) => codes.extend(node.attr("instr").map(String::from)),
            ("fldChar", Some("begin"), _) => {
                open.push(String::new());
                if open.len() == MAX_FIELD_DEPTH + 1 {
                    faults.push(msg!("unsound-field-depth", limit = MAX_FIELD_DEPTH));
                }
            }
            ("fldChar" | "instrText", _, None) => {
                faults.push(msg!("unsound-field-part"));
            }
            ("fldChar", Some("end"), _) => codes.extend(open.pop()),
            ("instrText", _, Some(code)) => code.push_str(&node.all_text()),
            _ => {}
        }
    }
    faults.extend(open.iter().map(|code| msg!("unsound-field-end", code = format!("{{{code}}}"))));
    codes
}

fn table_faults(root: Node<'_, '_>, faults: &mut Vec<Message>) {
    for (number, table) in (1..).zip(root.find_all("tbl")) {
        let mut fault = |what: Message| faults.push(what.with("number", number));
        let widths: Vec<_> =
            table.children_named("tr").map(|row| row.children_named("tc").count()).collect();
        if table.find("tc").is_none() {
            fault(msg!("unsound-table-empty"));
        }
        if widths.iter().any(|width| *width > MAX_COLUMNS) {
            fault(msg!("unsound-table-wide"));
        }
        let ends_badly = |cell: Node<'_, '_>| {
            let blocks = cell.elements().filter(|it| matches!(it.name(), "p" | "tbl" | "sdt"));
            blocks.last().is_none_or(|last| last.name() == "tbl")
        };
        if table.find_all("tc").any(ends_badly) {
            fault(msg!("unsound-table-cell"));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ooxml::xml;

    #[test]
    fn each_kind_of_fault_is_named() {
        let mark = |kind| format!(r#"<fldChar fldCharType="{kind}"/>"#);
        let bookmark = r#"<bookmarkStart id="1" name="a"/><bookmarkEnd id="1"/>"#;
        let found = |body: &str| {
            let text = format!("<document>{body}</document>");
            let faults =
                story_faults(xml::parse("", &text).unwrap().root_element(), &BTreeSet::new());
            Message::joined(faults, "; ").text(crate::base::i18n::Lang::En)
        };
        let reference = format!("{}<instrText>REF A</instrText>{}", mark("begin"), mark("end"));
        assert_eq!(found(&format!("{bookmark}{reference}<tbl><tr><tc><p/></tc></tr></tbl>")), "");
        for (body, fault) in [
            (reference, "missing bookmark A"),
            (mark("begin"), "never ends"),
            (mark("end"), "outside any field"),
            (mark("begin").repeat(21) + &mark("end").repeat(21), "nested more than 20"),
            (bookmark.repeat(2), "repeats a name"),
            (r#"<bookmarkStart id="1" name="a"/>"#.into(), "bookmark 1 never ends"),
            (r#"<sdtPr><id val="7"/></sdtPr>"#.repeat(2), "id 7 is used twice"),
            (r#"<pStyle val="Tile"/>"#.into(), "Tile is not defined"),
            ("<tbl><tr><tc/></tr></tbl>".into(), "does not end with a paragraph"),
        ] {
            assert!(found(&body).contains(fault), "{fault}: {}", found(&body));
        }
    }
}
