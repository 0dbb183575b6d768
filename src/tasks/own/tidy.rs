//! Drops from a package what Office passes over: parts that nothing leads to, and the reverse.

use rustc_hash::FxHashSet;

use crate::base::error::Result;
use crate::ooxml::Package;
use crate::ooxml::package::CONTENT_TYPES;
use crate::ooxml::relationships::{ROOT, relationships_part};
use crate::ooxml::xml::Element;

pub fn tidy(mut package: Package) -> Result<Package> {
    let mut reached = FxHashSet::from_iter([CONTENT_TYPES.to_lowercase()]);
    let mut waiting = vec![ROOT.to_owned()];
    while let Some(part) = waiting.pop() {
        reached.insert(relationships_part(&part).to_lowercase());
        for link in package.relationships(&part)?.into_iter().filter(|link| !link.is_external) {
            if package.has(&link.target) {
                waiting.extend(reached.insert(link.target.to_lowercase()).then_some(link.target));
            } else if matches!(link.kind.as_str(), "calcChain" | "thumbnail" | "theme") {
                package.remove_part(&part, &link.target)?;
            }
        }
    }
    let names = package.names().filter(|name| !reached.contains(&name.to_lowercase()));
    for name in names.map(String::from).collect::<Vec<_>>() {
        package.take_out(&name);
    }
    package.edit(CONTENT_TYPES, |root, edits| {
        for node in root.children_named("Override") {
            let name = node.attr("PartName").unwrap_or_default().trim_start_matches('/');
            if !reached.contains(&name.to_lowercase()) {
                edits.remove(node);
            }
        }
    })?;
    Ok(package)
}
