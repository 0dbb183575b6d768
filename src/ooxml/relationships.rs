//! How parts point to one another, and what type each one has.

use smallvec::SmallVec;

use super::package::{CONTENT_TYPES, Package};
use super::xml::{DECLARATION, Element, escape};
use crate::base::error::Result;
use crate::base::gathering::Gather;

/// The source of the package's own relationships.
pub const ROOT: &str = "";
/// The namespace of `r:id`, which also begins most relationship types.
pub const OFFICE: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

#[derive(Debug, Clone)]
pub struct Relationship {
    pub id: String,
    /// The last word of the type, such as `worksheet`. Strict files end theirs alike.
    pub kind: String,
    /// A part's full name, or an address outside the package.
    pub target: String,
    pub is_external: bool,
}

impl Package {
    pub fn main_part(&self) -> Result<String> {
        let found = self.related(ROOT, "officeDocument")?;
        found.ok_or_else(|| msg!("part-missing", part = relationships_part(ROOT)).into())
    }

    pub fn relationships(&self, source: &str) -> Result<Vec<Relationship>> {
        let part = relationships_part(source);
        if !self.has(&part) {
            return Ok(Vec::new());
        }
        self.read(&part, |root| {
            let described = root.elements().filter_map(|node| {
                let target = node.attr("Target")?;
                // A shape's link to a place in the file is related like a part, and is none.
                let is_external =
                    node.attr("TargetMode") == Some("External") || target.starts_with('#');
                Some(Relationship {
                    id: node.attr("Id")?.to_owned(),
                    kind: node.attr("Type")?.rsplit('/').next()?.to_owned(),
                    target: if is_external { target.to_owned() } else { resolve(source, target) },
                    is_external,
                })
            });
            described.collect()
        })
    }

    /// The first part that `source` points to with this kind of relationship, if it is there.
    pub fn related(&self, source: &str, kind: &str) -> Result<Option<String>> {
        let links = self.relationships(source)?.into_iter();
        Ok(links
            .filter(|link| link.kind == kind)
            .map(|link| link.target)
            .find(|part| self.has(part)))
    }

    /// The program that the file's properties name.
    pub fn saved_by(&self) -> Option<String> {
        let part = self.related(ROOT, "extended-properties").ok()??;
        self.read(&part, |root| root.child("Application").map(Element::all_text)).ok()?
    }

    /// The parts that hold macros: a VBA project under any name, or an Excel 4 macro sheet.
    pub fn macro_parts(&self) -> Result<Vec<String>> {
        let links = self.relationships(&self.main_part()?)?.into_iter();
        let parts = links
            .filter(|link| link.kind == "vbaProject" || link.kind.ends_with("Macrosheet"))
            .map(|link| link.target)
            .filter(|part| self.has(part))
            .chain(
                self.names()
                    .filter(|name| name.to_lowercase().ends_with("vbaproject.bin"))
                    .map(String::from),
            );
        Ok(parts.distinct())
    }

    /// Adds a part and declares its content type.
    pub fn add_part(
        &mut self,
        name: &str,
        content_type: &str,
        bytes: impl Into<Vec<u8>>,
    ) -> Result<()> {
        self.put(name, bytes);
        self.put_if_missing(CONTENT_TYPES, include_str!("../../templates/xml/content-types.xml"));
        self.edit(CONTENT_TYPES, |root, edits| {
            root.elements()
                .filter(|node| declares(node.attr("PartName"), name))
                .for_each(|node| edits.remove(node));
            edits.append(
                root,
                format!(r#"<Override PartName="/{}" ContentType="{content_type}"/>"#, escape(name)),
            );
        })
    }

    /// Points from `source` to the part `target`, and returns the relationship's id.
    pub fn relate(
        &mut self,
        source: &str,
        relationship_type: &str,
        target: &str,
    ) -> Result<String> {
        let taken = self.relationships(source)?;
        let mut ids = (taken.len() + 1..).map(|number| format!("rId{number}"));
        let id = ids.find(|id| taken.iter().all(|link| link.id != *id)).unwrap_or_default();
        let part = relationships_part(source);
        self.put_if_missing(&part, r#"<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"/>"#);
        let target = relative(source, target);
        self.edit(&part, |root, edits| {
            edits.append(
                root,
                format!(
                    r#"<Relationship Id="{id}" Type="{relationship_type}" Target="{}"/>"#,
                    escape(&target)
                ),
            );
        })?;
        Ok(id)
    }

    /// Removes a part with its content type, its own relationships and those of `source` to it.
    pub fn remove_part(&mut self, source: &str, name: &str) -> Result<()> {
        self.take_out(name);
        self.take_out(&relationships_part(name));
        self.edit(CONTENT_TYPES, |root, edits| {
            root.elements()
                .filter(|node| declares(node.attr("PartName"), name))
                .for_each(|node| edits.remove(node));
        })?;
        self.edit(&relationships_part(source), |root, edits| {
            let points_here = |target: &str| resolve(source, target).eq_ignore_ascii_case(name);
            root.elements()
                .filter(|node| node.attr("Target").is_some_and(points_here))
                .for_each(|node| edits.remove(node));
        })
    }

    fn put_if_missing(&mut self, name: &str, root_element: &str) {
        if !self.has(name) {
            self.put(name, format!("{DECLARATION}{root_element}"));
        }
    }
}

fn declares(part_name: Option<&str>, name: &str) -> bool {
    part_name.is_some_and(|declared| declared.trim_start_matches('/').eq_ignore_ascii_case(name))
}

pub fn relationships_part(source: &str) -> String {
    match source.rsplit_once('/') {
        Some((folder, file)) => format!("{folder}/_rels/{file}.rels"),
        None => format!("_rels/{source}.rels"),
    }
}

fn folders(part: &str) -> SmallVec<[&str; 6]> {
    part.rsplit_once('/').map_or(SmallVec::new(), |(folder, _)| folder.split('/').collect())
}

fn resolve(source: &str, target: &str) -> String {
    let mut path = if target.starts_with('/') { SmallVec::new() } else { folders(source) };
    for segment in target.split(['/', '\\']) {
        match segment {
            "" | "." => {}
            ".." => drop(path.pop()),
            name => path.push(name),
        }
    }
    path.join("/")
}

fn relative(source: &str, target: &str) -> String {
    let from = folders(source);
    let shared = from.iter().zip(folders(target)).take_while(|(one, other)| *one == other).count();
    let up = std::iter::repeat_n("..", from.len() - shared);
    up.chain(target.split('/').skip(shared)).collect::<Vec<_>>().join("/")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_related_part_is_found_after_zipping_and_leaves_no_trace_when_removed() {
        let (sheet, drawing) = ("xl/worksheets/sheet1.xml", "xl/drawings/drawing1.xml");
        let mut package = Package::default();
        package.add_part(drawing, "application/x-drawing", "<drawing/>").unwrap();
        package.relate(sheet, &format!("{OFFICE}/drawing"), drawing).unwrap();
        assert!(
            package
                .text(&relationships_part(sheet))
                .unwrap()
                .contains("\"../drawings/drawing1.xml\"")
        );

        let mut reopened = Package::open(&package.to_bytes().unwrap()).unwrap();
        assert_eq!(reopened.related(sheet, "drawing").unwrap().as_deref(), Some(drawing));

        reopened.remove_part(sheet, drawing).unwrap();
        assert!(reopened.names().all(|name| !reopened.text(name).unwrap().contains("drawing1")));
    }
}
