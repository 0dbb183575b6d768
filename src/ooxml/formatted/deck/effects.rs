//! Animations, as the animation pane lists them.

use super::super::{Part, Property, Value, Xml};
use super::Reader;
use crate::base::error::Result;
use crate::ooxml::deck::read::own_child;
use crate::ooxml::xml::Element;

impl Reader<'_> {
    pub(super) fn read_effects(&mut self, slide: Xml<'_>) -> Result<()> {
        let Some(timing) = own_child(slide, "timing") else { return Ok(()) };
        let sequences = timing.find_all("seq").filter_map(|sequence| sequence.child("cTn"));
        for sequence in sequences {
            let trigger = sequence.child("stCondLst").and_then(|start| self.target(start));
            if let Some(trigger) = trigger {
                self.content.items[trigger].set(Property::Clickable, Value::On);
            }
            for node in sequence.find_all("cTn") {
                let Some(class) = node.attr("presetClass") else { continue };
                let Some(target) = node.child("childTnLst").and_then(|it| self.target(it)) else {
                    continue;
                };
                let start = match node.attr("nodeType") {
                    Some("withEffect") => "with",
                    Some("afterEffect") => "after",
                    _ => "click",
                };
                // Any path may be drawn to the same end, and so paths are one kind.
                let preset = node.number::<u16>("presetID").filter(|_| class != "path");
                let animation = format!("{class} {}", preset.unwrap_or(0));
                let effect = (self.item(Part::Effect, self.slide))
                    .with(Property::Target, Value::Item(target))
                    .with(Property::Animation, Value::Word(animation))
                    .with(Property::Start, Value::word(start))
                    .with(Property::Trigger, trigger.map(Value::Item));
                self.add(effect)?;
            }
        }
        Ok(())
    }

    /// A shape, or one of its paragraphs if it has several.
    fn target(&self, holder: Xml<'_>) -> Option<usize> {
        let target = holder.find("spTgt")?;
        let (shape, paragraphs) = self.ids.get(&target.number("spid")?)?;
        match target.find("pRg").and_then(|range| range.number::<usize>("st")) {
            Some(first) if paragraphs.iter().flatten().count() > 1 => *paragraphs.get(first)?,
            _ => Some(*shape),
        }
    }
}
