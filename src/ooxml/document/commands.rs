//! A document's own toolbar and ribbon buttons, and the names of its macros. Nothing is run.

use crate::base::error::Result;
use crate::ooxml::Package;
use crate::ooxml::relationships::ROOT;
use crate::ooxml::xml::{Element, Node};

#[derive(Debug, Default)]
pub struct Commands {
    /// From left to right.
    pub buttons: Vec<Button>,
    pub has_macros: bool,
    /// The macros that Word has listed beside the VBA project.
    pub macros: Vec<String>,
    /// Toolbars in Word 2003's binary form, which we do not read.
    pub has_legacy_toolbars: bool,
}

#[derive(Debug, Clone)]
pub struct Button {
    pub icon: Option<String>,
    pub label: Option<String>,
    /// The macro that it runs. A built-in command has none.
    pub action: Option<String>,
    pub id: Option<String>,
}

impl Commands {
    pub fn read(package: &Package) -> Result<Self> {
        let mut commands = Self::default();
        for link in package.relationships(ROOT)? {
            let is_custom = matches!(link.kind.as_str(), "userCustomization" | "extensibility");
            if is_custom && package.has(&link.target) {
                commands.buttons.extend(package.read(&link.target, buttons)?);
            }
        }
        commands.has_macros = !package.macro_parts()?.is_empty();
        for part in package.names() {
            let name = part.to_lowercase();
            commands.has_legacy_toolbars |= name.ends_with("attachedtoolbars.bin");
            if name.ends_with("vbadata.xml") {
                commands.macros.extend(package.read(part, macros)?);
            }
        }
        Ok(commands)
    }
}

impl Button {
    /// What to call it in a report.
    pub fn name(&self) -> &str {
        let names = [&self.label, &self.action, &self.id];
        names.into_iter().find_map(|name| name.as_deref()).unwrap_or("?")
    }
}

fn buttons(root: Node<'_, '_>) -> Vec<Button> {
    let shown = root.descendants().filter(|node| {
        matches!(node.name(), "button" | "control" | "toggleButton")
            && node.flag("visible") != Some(false)
    });
    let described = shown.map(|node| {
        let value = |name| node.attr(name).filter(|value| !value.is_empty()).map(String::from);
        Button {
            icon: value("imageMso"),
            label: value("label"),
            action: value("onAction"),
            id: value("idMso").or(value("idQ")).or(value("id")),
        }
    });
    described.collect()
}

fn macros(root: Node<'_, '_>) -> Vec<String> {
    let names =
        root.find_all("mcd").filter_map(|node| node.attr("name").or(node.attr("macroName")));
    names.map(String::from).collect()
}
