//! A slide's animations as sequences of clicks, each of which starts a burst of timed cues.

use rustc_hash::FxHashSet;

use super::effects::{Change, Cue, Millis, Scope, Target, burst};
use crate::ooxml::xml::{Element, Node};

/// All that one click starts.
#[derive(Debug, Clone, Default)]
pub struct Burst {
    /// In order of time.
    pub cues: Vec<Cue>,
    /// The shapes with an effect that catches the eye and has no cue, such as a blink or a pulse.
    pub flourishes: Vec<usize>,
    pub length: Millis,
}

#[derive(Debug, Clone)]
pub struct Trigger {
    /// The shape whose click plays the first burst.
    pub starter: usize,
    /// The shape whose clicks play the others: the same one, in what PowerPoint saves.
    pub continuer: Option<usize>,
    pub bursts: Vec<Burst>,
    /// Whether it starts over after its last burst.
    pub repeats: bool,
}

#[derive(Debug, Clone, Default)]
pub struct Timing {
    /// The effects that start with the slide.
    pub opening: Burst,
    /// The rest of the main sequence, a burst for each click.
    pub clicks: Vec<Burst>,
    pub triggers: Vec<Trigger>,
    /// Whatever has an entrance as its first effect.
    pub hidden_at_first: Vec<Target>,
}

impl Timing {
    pub(super) fn read(node: Option<Node<'_, '_>>, scope: &Scope<'_>) -> Self {
        let mut timing = Self::default();
        let root = node.and_then(|node| node.find("cTn"));
        for sequence in root.into_iter().flat_map(children) {
            let Some(common) = sequence.child("cTn") else { continue };
            let steps: Vec<_> = match sequence.name() {
                "seq" => children(common).collect(),
                _ => vec![sequence],
            };
            let mut bursts: Vec<_> = steps.iter().map(|&step| burst(step, scope)).collect();
            let clicked = |conditions: Option<Node<'_, '_>>| clicked_shape(conditions?, scope);
            if let Some(starter) = clicked(common.child("stCondLst")) {
                let continuer = clicked(sequence.child("nextCondLst"));
                let repeats = common.attr("restart") != Some("never");
                timing.triggers.push(Trigger { starter, continuer, bursts, repeats });
            } else if common.attr("nodeType") == Some("mainSeq") {
                if steps.first().is_some_and(|&first| starts_itself(first)) {
                    timing.opening = bursts.remove(0);
                }
                timing.clicks = bursts;
            }
        }
        timing.hidden_at_first = timing.entering_first();
        timing
    }

    /// Effects count in the order of PowerPoint's animation pane: the main sequence, then triggers.
    fn entering_first(&self) -> Vec<Target> {
        let triggered = self.triggers.iter().flat_map(|trigger| &trigger.bursts);
        let bursts = std::iter::once(&self.opening).chain(&self.clicks).chain(triggered);
        let mut met = FxHashSet::default();
        let first = bursts.flat_map(|burst| &burst.cues).filter_map(|cue| match cue.change {
            Change::Visible(enters) => cue.target.filter(|&target| met.insert(target) && enters),
            _ => None,
        });
        first.collect()
    }
}

/// A child of the slide's root, which newer versions of PowerPoint wrap in alternatives.
pub fn own_child<'a, 'input>(slide: Node<'a, 'input>, name: &str) -> Option<Node<'a, 'input>> {
    let mut wrapped = slide.children_named("AlternateContent").flat_map(Element::elements);
    slide.child(name).or_else(|| wrapped.find_map(|alternative| alternative.child(name)))
}

pub(super) fn children<'a, 'input>(
    common: Node<'a, 'input>,
) -> impl Iterator<Item = Node<'a, 'input>> {
    common.child("childTnLst").into_iter().flat_map(Element::elements)
}

fn clicked_shape(conditions: Node<'_, '_>, scope: &Scope<'_>) -> Option<usize> {
    let mut clicks = conditions.elements().filter(|cond| cond.attr("evt") == Some("onClick"));
    clicks.find_map(|click| scope.ids.get(&click.find("spTgt")?.number("spid")?).copied())
}

fn starts_itself(step: Node<'_, '_>) -> bool {
    let conditions = step.child("cTn").and_then(|common| common.child("stCondLst"));
    conditions.is_none_or(|list| list.elements().any(|cond| cond.number::<u32>("delay").is_some()))
}
