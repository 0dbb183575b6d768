//! Animations, in the nesting of time nodes that PowerPoint itself writes.

use std::collections::BTreeMap;

use super::ShapeId;

const FADE_MILLISECONDS: u32 = 400;
/// A keyframe's time is counted in these parts of its animation.
const WHOLE: u64 = 100_000;
const VISIBILITY: &str = "<p:attrNameLst><p:attrName>style.visibility</p:attrName></p:attrNameLst>";

/// A shape whose first effect is an entrance is invisible until then.
#[derive(Debug, Clone)]
pub struct Effect {
    target: ShapeId,
    change: Change,
    delay: u32,
}

#[derive(Debug, Clone)]
enum Change {
    Appear,
    Disappear,
    FadeIn,
    Cycle { period: u32, phases: Vec<bool> },
}

impl Effect {
    pub fn appear(target: ShapeId) -> Self {
        Self { target, change: Change::Appear, delay: 0 }
    }

    pub fn disappear(target: ShapeId) -> Self {
        Self { target, change: Change::Disappear, delay: 0 }
    }

    pub fn fade_in(target: ShapeId) -> Self {
        Self { target, change: Change::FadeIn, delay: 0 }
    }

    /// Splits `period` milliseconds into equal phases, shows the shape in the true ones, and
    /// repeats until the slide ends.
    pub fn cycle(target: ShapeId, period: u32, phases: Vec<bool>) -> Self {
        Self { target, change: Change::Cycle { period, phases }, delay: 0 }
    }

    pub(super) fn hides(&self, shape: ShapeId) -> bool {
        self.target == shape && matches!(self.change, Change::Disappear)
    }

    pub fn after(self, milliseconds: u32) -> Self {
        Self { delay: milliseconds, ..self }
    }
}

#[derive(Debug, Clone)]
pub(super) struct Trigger {
    pub shape: ShapeId,
    pub steps: Vec<Vec<Effect>>,
}

#[derive(Debug, Clone, Default)]
pub(super) struct Timing {
    pub entry: Vec<Effect>,
    pub triggers: Vec<Trigger>,
}

impl Timing {
    pub fn xml(&self) -> String {
        if self.entry.is_empty() && self.triggers.is_empty() {
            return String::new();
        }
        let mut nodes = Nodes::default();
        let root = nodes.id();
        let mut sequences = nodes.main_sequence(&self.entry);
        sequences.extend(self.triggers.iter().map(|trigger| nodes.trigger(trigger)));
        format!(
            r#"<p:timing><p:tnLst><p:par><p:cTn id="{root}" dur="indefinite" restart="never" nodeType="tmRoot"><p:childTnLst>{sequences}</p:childTnLst></p:cTn></p:par></p:tnLst>{}</p:timing>"#,
            nodes.build_list()
        )
    }
}

/// Numbers the time nodes in the order of the file, and each shape's effects.
#[derive(Default)]
struct Nodes {
    last_id: u32,
    effects_of: BTreeMap<u32, u32>,
}

impl Nodes {
    fn id(&mut self) -> u32 {
        self.last_id += 1;
        self.last_id
    }

    fn main_sequence(&mut self, effects: &[Effect]) -> String {
        if effects.is_empty() {
            return String::new();
        }
        let id = self.id();
        let start = format!(
            r#"<p:cond delay="indefinite"/><p:cond evt="onBegin" delay="0"><p:tn val="{id}"/></p:cond>"#
        );
        let step = self.step(&start, "withEffect", effects);
        let slide = "<p:tgtEl><p:sldTgt/></p:tgtEl>";
        format!(
            r#"<p:seq concurrent="1" nextAc="seek"><p:cTn id="{id}" dur="indefinite" nodeType="mainSeq"><p:childTnLst>{step}</p:childTnLst></p:cTn><p:prevCondLst><p:cond evt="onPrev" delay="0">{slide}</p:cond></p:prevCondLst><p:nextCondLst><p:cond evt="onNext" delay="0">{slide}</p:cond></p:nextCondLst></p:seq>"#
        )
    }

    fn trigger(&mut self, trigger: &Trigger) -> String {
        let id = self.id();
        let click =
            format!(r#"<p:cond evt="onClick" delay="0">{}</p:cond>"#, target(trigger.shape));
        let starts = std::iter::once("0").chain(std::iter::repeat("indefinite"));
        let steps: String = (trigger.steps.iter().zip(starts))
            .map(|(effects, delay)| {
                self.step(&format!(r#"<p:cond delay="{delay}"/>"#), "clickEffect", effects)
            })
            .collect();
        format!(
            r#"<p:seq concurrent="1" nextAc="seek"><p:cTn id="{id}" restart="whenNotActive" fill="hold" evtFilter="cancelBubble" nodeType="interactiveSeq"><p:stCondLst>{click}</p:stCondLst><p:endSync evt="end" delay="0"><p:rtn val="all"/></p:endSync><p:childTnLst>{steps}</p:childTnLst></p:cTn><p:nextCondLst>{click}</p:nextCondLst></p:seq>"#
        )
    }

    /// Effects that start together.
    fn step(&mut self, start: &str, first_type: &str, effects: &[Effect]) -> String {
        let (outer, inner) = (self.id(), self.id());
        let types = std::iter::once(first_type).chain(std::iter::repeat("withEffect"));
        let effects: String =
            effects.iter().zip(types).map(|(effect, kind)| self.effect(effect, kind)).collect();
        format!(
            r#"<p:par><p:cTn id="{outer}" fill="hold"><p:stCondLst>{start}</p:stCondLst><p:childTnLst><p:par><p:cTn id="{inner}" fill="hold">{}<p:childTnLst>{effects}</p:childTnLst></p:cTn></p:par></p:childTnLst></p:cTn></p:par>"#,
            start_after(0)
        )
    }

    fn effect(&mut self, effect: &Effect, node_type: &str) -> String {
        let (id, shape) = (self.id(), effect.target);
        let (preset, class, behaviour) = match &effect.change {
            Change::Appear => (1, "entr", self.set(shape, true)),
            Change::Disappear => (1, "exit", self.set(shape, false)),
            Change::FadeIn => (10, "entr", self.set(shape, true) + &self.fade(shape)),
            Change::Cycle { period, phases } => (35, "emph", self.cycle(shape, *period, phases)),
        };
        let repeats = matches!(effect.change, Change::Cycle { .. });
        let repeat = if repeats { r#" repeatCount="indefinite""# } else { "" };
        format!(
            r#"<p:par><p:cTn id="{id}" presetID="{preset}" presetClass="{class}" presetSubtype="0"{repeat} fill="hold"{} nodeType="{node_type}">{}<p:childTnLst>{behaviour}</p:childTnLst></p:cTn></p:par>"#,
            self.build_attribute(shape),
            start_after(effect.delay)
        )
    }

    fn set(&mut self, shape: ShapeId, is_visible: bool) -> String {
        format!(
            r#"<p:set><p:cBhvr><p:cTn id="{}" dur="1" fill="hold">{}</p:cTn>{}{VISIBILITY}</p:cBhvr><p:to>{}</p:to></p:set>"#,
            self.id(),
            start_after(0),
            target(shape),
            visibility(is_visible)
        )
    }

    fn fade(&mut self, shape: ShapeId) -> String {
        format!(
            r#"<p:animEffect transition="in" filter="fade"><p:cBhvr><p:cTn id="{}" dur="{FADE_MILLISECONDS}"/>{}</p:cBhvr></p:animEffect>"#,
            self.id(),
            target(shape)
        )
    }

    fn cycle(&mut self, shape: ShapeId, period: u32, phases: &[bool]) -> String {
        // Impress needs a keyframe at the very end, or it stretches the others.
        let keyframes: String = (0..)
            .zip(phases.iter().chain(phases.last()))
            .map(|(phase, &is_visible): (u64, _)| {
                let time = phase * WHOLE / phases.len() as u64;
                format!(r#"<p:tav tm="{time}"><p:val>{}</p:val></p:tav>"#, visibility(is_visible))
            })
            .collect();
        format!(
            r#"<p:anim calcmode="discrete" valueType="str"><p:cBhvr><p:cTn id="{}" dur="{period}" fill="hold"/>{}{VISIBILITY}</p:cBhvr><p:tavLst>{keyframes}</p:tavLst></p:anim>"#,
            self.id(),
            target(shape)
        )
    }

    /// Ties an effect to its entry in the build list. A group has no text, and so no entry.
    fn build_attribute(&mut self, shape: ShapeId) -> String {
        if shape.is_group {
            return String::new();
        }
        let count = self.effects_of.entry(shape.number).or_default();
        *count += 1;
        format!(r#" grpId="{}""#, *count - 1)
    }

    fn build_list(&self) -> String {
        let entries: String = (self.effects_of.iter())
            .flat_map(|(shape, &count)| (0..count).map(move |group| (shape, group)))
            .map(|(shape, group)| format!(r#"<p:bldP spid="{shape}" grpId="{group}" animBg="1"/>"#))
            .collect();
        if entries.is_empty() { entries } else { format!("<p:bldLst>{entries}</p:bldLst>") }
    }
}

fn target(shape: ShapeId) -> String {
    format!(r#"<p:tgtEl><p:spTgt spid="{}"/></p:tgtEl>"#, shape.number)
}

fn start_after(milliseconds: u32) -> String {
    format!(r#"<p:stCondLst><p:cond delay="{milliseconds}"/></p:stCondLst>"#)
}

fn visibility(is_visible: bool) -> &'static str {
    if is_visible { r#"<p:strVal val="visible"/>"# } else { r#"<p:strVal val="hidden"/>"# }
}
