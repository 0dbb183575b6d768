//! Faults of any package: malformed parts, missing content types, and links that lead nowhere.

use std::collections::{BTreeSet, HashSet};

use super::at;
use crate::base::error::Result;
use crate::base::i18n::Message;
use crate::ooxml::Package;
use crate::ooxml::package::CONTENT_TYPES;
use crate::ooxml::relationships::{ROOT, relationships_part};
use crate::ooxml::xml::{Element, Node};

pub fn faults(package: &Package) -> Result<Vec<Message>> {
    let mut faults = package.read(CONTENT_TYPES, |types| content_type_faults(package, types))?;
    for part in package.names().chain([ROOT]).filter(|part| !part.ends_with(".rels")) {
        let mut ids = HashSet::new();
        for link in package.relationships(part)? {
            if !link.is_external && !package.has(&link.target) {
                faults.push(at(
                    relationships_part(part),
                    msg!("unsound-target", target = &link.target),
                ));
            }
            if let Some(id) = ids.replace(link.id) {
                faults.push(at(relationships_part(part), msg!("unsound-id", id = id)));
            }
        }
        if part.ends_with(".xml") {
            let mut dangling = BTreeSet::new();
            let read =
                package.read_in_batches(part, |root| dangling.extend(dangling_ids(root, &ids)));
            faults.extend(dangling.iter().map(|id| at(part, msg!("unsound-link", id = id))));
            faults.extend(read.err().map(|malformed| malformed.message()));
        }
    }
    Ok(faults)
}

fn content_type_faults(package: &Package, types: Node<'_, '_>) -> Vec<Message> {
    let mut faults = Vec::new();
    let mut declared = HashSet::new();
    for name in types.elements().filter_map(|node| node.attr("PartName").or(node.attr("Extension")))
    {
        if !declared.insert(name.to_lowercase()) {
            faults.push(at(CONTENT_TYPES, msg!("unsound-type-twice", name = name)));
        }
        if name.starts_with('/') && !package.has(name) {
            faults.push(at(CONTENT_TYPES, msg!("unsound-type-unused", name = name)));
        }
    }
    let has_xml_default = |wanted: &str| {
        types.children_named("Default").any(|node| {
            node.attr("Extension") == Some("xml") && node.attr("ContentType") == Some(wanted)
        })
    };
    for part in package.names().filter(|part| *part != CONTENT_TYPES) {
        let lower = part.to_lowercase();
        let extension = lower.rsplit('.').next().unwrap_or_default();
        // Office finds its own parts by their specific types, so the generic one will not do.
        let needs_own_type = extension == "xml"
            && !["customxml/", "customui", "xmlmaps"].iter().any(|plain| lower.contains(plain))
            && has_xml_default("application/xml");
        if !declared.contains(&format!("/{lower}"))
            && (needs_own_type || !declared.contains(extension))
        {
            faults.push(at(part, msg!("unsound-no-type")));
        }
    }
    faults
}

fn dangling_ids(root: Node<'_, '_>, known: &HashSet<String>) -> Vec<String> {
    (root.descendants().flat_map(|node| node.attributes()))
        .filter(|attribute| {
            attribute.namespace().is_some_and(|uri| uri.ends_with("/relationships"))
        })
        .map(|attribute| attribute.value())
        .filter(|id| !id.is_empty() && !known.contains(*id))
        .map(String::from)
        .collect()
}
