//! The small versioned label in a generated file's document properties.

use rustc_hash::FxHashMap;
use sha2::{Digest, Sha256};

use crate::base::error::{Error, Result};
use crate::base::i18n::Lang;
use crate::base::text::hex;
use crate::ooxml::Package;
use crate::ooxml::relationships::{OFFICE, ROOT};
use crate::ooxml::xml::{DECLARATION, Element, escape};

const FORMAT: u32 = 1;
/// Counts the releases that promised more of their files. An earlier release ignores it.
const REVISION: u32 = 2;
const PREFIX: &str = "ludoffice.";
const DEFAULT_PART: &str = "docProps/custom.xml";
const CONTENT_TYPE: &str = "application/vnd.openxmlformats-officedocument.custom-properties+xml";
const PROPERTIES: &str = "http://schemas.openxmlformats.org/officeDocument/2006/custom-properties";
const VALUE_TYPES: &str = "http://schemas.openxmlformats.org/officeDocument/2006/docPropsVTypes";
/// Office cuts a longer property short.
const MAX_PROPERTY_CHARS: usize = 255;

#[derive(Debug, Clone, PartialEq)]
pub struct Label {
    pub game: String,
    /// Which of the game's files this is, such as `workbook`, `deck`, `set` or `starter`.
    pub edition: String,
    pub lang: Lang,
    pub variant: Option<String>,
    revision: u32,
    /// What `verify` needs to choose its criteria. Never a key, nor a seed that gives one.
    pub data: String,
    /// Whether the file is made from a teacher's. It is not written into the file.
    pub is_teachers: bool,
}

impl Label {
    pub fn new(game: &str, edition: &str, lang: Lang) -> Self {
        Self {
            game: game.to_owned(),
            edition: edition.to_owned(),
            lang,
            variant: None,
            revision: REVISION,
            data: String::new(),
            is_teachers: false,
        }
    }

    pub fn of_a_teacher(self) -> Self {
        Self { is_teachers: true, ..self }
    }

    /// `verify` holds such a file only to what that release promised.
    pub fn is_of_first_release(&self) -> bool {
        self.revision < 2
    }

    pub fn with_data(self, data: impl Into<String>) -> Self {
        Self { data: data.into(), ..self }
    }

    /// `None` for a file that is not ours, or whose properties an application has dropped.
    pub fn read(package: &Package) -> Result<Option<Self>> {
        let mut properties = properties(package)?;
        let mut take = |name: &str| properties.remove(name);
        let (Some(format), Some(game)) = (take("format"), take("game")) else { return Ok(None) };
        if !format.parse().is_ok_and(|format: u32| format <= FORMAT) {
            return Err(Error::new(msg!(
                "label-too-new",
                format = format.to_string(),
                known = FORMAT
            ))
            .hint(msg!("label-too-new-hint")));
        }
        Ok(Some(Self {
            is_teachers: false,
            game,
            edition: take("edition").unwrap_or_default(),
            lang: take("lang")
                .and_then(|code| {
                    Lang::ALL.into_iter().find(|lang| lang.code().eq_ignore_ascii_case(&code))
                })
                .unwrap_or_default(),
            variant: take("variant"),
            revision: take("revision").and_then(|number| number.parse().ok()).unwrap_or(1),
            data: (1..).map_while(|piece| take(&format!("data{piece}"))).collect(),
        }))
    }

    /// Writes the label, in place of any earlier one. Other properties stay.
    pub(super) fn attach(&self, package: &mut Package) -> Result<()> {
        let part = properties_part(package)?;
        let data: Vec<char> = self.data.chars().collect();
        let fixed = [
            ("format", FORMAT.to_string()),
            ("revision", self.revision.to_string()),
            ("game", self.game.clone()),
            ("edition", self.edition.clone()),
            ("lang", self.lang.code().to_owned()),
            ("digest", digest(package, &part)?),
        ];
        let entries = (fixed.into_iter().chain(self.variant.clone().map(|id| ("variant", id))))
            .map(|(name, value)| (name.to_owned(), value))
            .chain(
                (1..)
                    .zip(data.chunks(MAX_PROPERTY_CHARS))
                    .map(|(piece, text)| (format!("data{piece}"), text.iter().collect())),
            );
        package.edit(&part, |root, edits| {
            let (ours, others): (Vec<_>, Vec<_>) =
                root.elements().partition(|node| node.attr("name").is_some_and(|name| name.starts_with(PREFIX)));
            ours.into_iter().for_each(|node| edits.remove(node));
            let last_id = others.iter().filter_map(|node| node.number::<u32>("pid")).max().unwrap_or(1);
            for (id, (name, value)) in (u64::from(last_id) + 1..).zip(entries) {
                edits.append(root, format!(
                    r#"<property fmtid="{{D5CDD505-2E9C-101B-9397-08002B2CF9AE}}" pid="{id}" name="{PREFIX}{name}"><vt:lpwstr>{}</vt:lpwstr></property>"#,
                    escape(&value)
                ));
            }
            if root.lookup_namespace_uri(Some("vt")).is_none() {
                edits.set_attribute(root, "xmlns:vt", VALUE_TYPES);
            }
        })
    }
}

/// Whether we wrote these bytes and nobody has edited them since.
pub fn is_untouched(bytes: &[u8]) -> bool {
    let compare = || -> Result<bool> {
        let package = Package::open(bytes)?;
        let Some(part) = package.related(ROOT, "custom-properties")? else { return Ok(false) };
        Ok(properties(&package)?.remove("digest") == Some(digest(&package, &part)?))
    };
    compare().unwrap_or(false)
}

/// The name of the part for custom properties, which is made if it is missing.
fn properties_part(package: &mut Package) -> Result<String> {
    if let Some(part) = package.related(ROOT, "custom-properties")? {
        return Ok(part);
    }
    package.add_part(
        DEFAULT_PART,
        CONTENT_TYPE,
        format!(r#"{DECLARATION}<Properties xmlns="{PROPERTIES}"/>"#),
    )?;
    package.relate(ROOT, &format!("{OFFICE}/custom-properties"), DEFAULT_PART)?;
    Ok(DEFAULT_PART.to_owned())
}

fn properties(package: &Package) -> Result<FxHashMap<String, String>> {
    let Some(part) = package.related(ROOT, "custom-properties")? else {
        return Ok(FxHashMap::default());
    };
    package.read(&part, |root| {
        root.elements()
            .filter_map(|node| {
                Some((
                    node.attr("name")?.strip_prefix(PREFIX)?.to_owned(),
                    node.elements().next()?.all_text(),
                ))
            })
            .collect()
    })
}

fn digest(package: &Package, label_part: &str) -> Result<String> {
    let mut hasher = Sha256::new();
    for name in package.names().filter(|name| !name.eq_ignore_ascii_case(label_part)) {
        hasher.update(name);
        hasher.update(package.bytes(name)?);
    }
    Ok(hex(&hasher.finalize()[..12]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_label_reads_back_and_an_edit_is_noticed() {
        let mut package = Package::default();
        package.put("a.xml", "<a/>");
        Label::new("old", "deck", Lang::Uk)
            .with_data("x".repeat(900))
            .attach(&mut package)
            .unwrap();
        let label = Label::new("sudoku", "workbook", Lang::En).with_data("<ї>".repeat(100));
        label.attach(&mut package).unwrap();
        assert_eq!(Label::read(&package).unwrap(), Some(label));
        assert!(is_untouched(&package.to_bytes().unwrap()));

        package.put("a.xml", "<b/>");
        assert!(!is_untouched(&package.to_bytes().unwrap()));
    }
}
