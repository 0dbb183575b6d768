//! What an effect of any preset leaves behind. How it looks on the way does not matter to a game.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::geometry::Point;
use super::paint::{Palette, share};
use super::timing::{Burst, children};
use crate::base::colour::Rgb;
use crate::base::sorting::Sortable;
use crate::ooxml::xml::{Element, Node};

pub type Millis = u64;

/// What blinks faster than this is in plain sight all the time.
const BLINK: Millis = 2_500;
const MAX_DEPTH: usize = 32;
const VISIBILITY: &str = "style.visibility";
/// The entrance "Flash Once", which shows its shape and hides it again.
const FLASH_ONCE: &str = "11";

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Target {
    pub shape: usize,
    /// The first and the last, where the effect is on paragraphs only.
    pub paragraphs: Option<(usize, usize)>,
}

#[derive(Debug, Clone)]
pub struct Cue {
    pub at: Millis,
    /// A sound may have none.
    pub target: Option<Target>,
    pub change: Change,
}

#[derive(Debug, Clone)]
pub enum Change {
    Visible(bool),
    /// Shown and hidden in turn for ever, as the digits of a timer are.
    Cycle(Arc<Cycle>),
    Fill(Rgb),
    TextColour(Rgb),
    Opacity(f64),
    /// From its place in the layout, in percent of the slide.
    Move(Point),
    Scale(Point),
    Sound,
}

#[derive(Debug, Clone)]
pub struct Cycle {
    pub period: Millis,
    /// From when in the period it is shown or hidden, in order of time.
    frames: Vec<(Millis, bool)>,
}

impl Cycle {
    pub fn is_shown_after(&self, elapsed: Millis) -> bool {
        let now = elapsed % self.period.max(1);
        self.frames.iter().rfind(|(from, _)| *from <= now).is_none_or(|&(_, is_shown)| is_shown)
    }
}

pub(super) struct Scope<'a> {
    pub ids: &'a FxHashMap<u32, usize>,
    pub palette: &'a Palette,
}

/// All that the effects under a time node do.
pub(super) fn burst(step: Node<'_, '_>, scope: &Scope<'_>) -> Burst {
    let mut reader = Reader { scope, cues: Vec::new(), flourishes: Vec::new() };
    let length = reader.node(step, 0, Manner::default(), 0);
    reader.cues.order_by_key(|cue| cue.at);
    Burst { cues: reader.cues, flourishes: reader.flourishes, length }
}

/// What the enclosing effect says about its behaviours.
#[derive(Clone, Copy, Default)]
struct Manner {
    /// An entrance or an exit: its flights and fades are only the way there.
    is_passage: bool,
    is_undone: bool,
    is_endless: bool,
}

struct Reader<'a> {
    scope: &'a Scope<'a>,
    cues: Vec<Cue>,
    flourishes: Vec<usize>,
}

impl Reader<'_> {
    /// Reads a node whose parent begins at `origin`, and returns when it ends.
    fn node(&mut self, node: Node<'_, '_>, origin: Millis, outer: Manner, depth: usize) -> Millis {
        let Some(common) = node.find("cTn").filter(|_| depth < MAX_DEPTH) else { return origin };
        let begin = origin + delay(common);
        let class = common.attr("presetClass");
        let manner = Manner {
            is_passage: outer.is_passage || matches!(class, Some("entr" | "exit")),
            is_undone: outer.is_undone
                || common.flag("autoRev") == Some(true)
                || common.attr("fill") == Some("remove"),
            is_endless: outer.is_endless || common.attr("repeatCount") == Some("indefinite"),
        };
        if !matches!(node.name(), "par" | "seq" | "excl") {
            return self.behaviour(node, begin, millis(common, "dur"), manner);
        }
        let (first_cue, mut end) = (self.cues.len(), begin);
        for child in children(common) {
            let waits = node.name() == "seq" || waits_for_an_end(child);
            end = end.max(self.node(child, if waits { end } else { begin }, manner, depth + 1));
        }
        if let Some(enters) = class.filter(|_| manner.is_passage).map(|class| class == "entr") {
            self.complete_passage(common, enters, first_cue, (begin, end));
        }
        for sub in common.child("subTnLst").into_iter().flat_map(Element::elements) {
            let relation = sub.find("cTn").and_then(|common| common.attr("masterRel"));
            if relation != Some("nextClick") {
                let start = if sub.name() == "audio" { begin } else { end };
                self.node(sub, start, Manner::default(), depth + 1);
            }
        }
        end
    }

    /// Adds what an entrance or an exit implies and its behaviours do not state.
    fn complete_passage(
        &mut self,
        common: Node<'_, '_>,
        enters: bool,
        first_cue: usize,
        (begin, end): (Millis, Millis),
    ) {
        let target = self.target(common);
        let is_stated = |cue: &Cue| matches!(cue.change, Change::Visible(_));
        if !self.cues[first_cue..].iter().any(is_stated) {
            let at = if enters { begin } else { end };
            self.cues.push(Cue { at, target, change: Change::Visible(enters) });
        }
        let is_flash = enters && common.attr("presetID") == Some(FLASH_ONCE);
        if is_flash || common.attr("fill") == Some("remove") {
            self.cues.push(Cue { at: end, target, change: Change::Visible(!enters) });
        }
    }

    fn behaviour(
        &mut self,
        node: Node<'_, '_>,
        begin: Millis,
        duration: Millis,
        manner: Manner,
    ) -> Millis {
        let (target, end) = (self.target(node), begin + duration);
        let attribute = node.find("attrName").map(Element::all_text).unwrap_or_default();
        let (at, change) = match (node.name(), attribute.as_str()) {
            ("audio" | "video", _) => (begin, Some(Change::Sound)),
            ("cmd", _) => {
                let plays = node.attr("cmd").is_some_and(|command| command.starts_with("play"));
                self.cues.extend(plays.then_some(Cue { at: begin, target, change: Change::Sound }));
                return begin;
            }
            ("set", VISIBILITY) => {
                (begin, node.child("to").and_then(is_shown).map(Change::Visible))
            }
            ("anim", VISIBILITY) if manner.is_endless => {
                let cycle = cycle(node, duration);
                if cycle.period > BLINK {
                    let change = Change::Cycle(Arc::new(cycle));
                    self.cues.push(Cue { at: begin, target, change });
                } else if cycle.frames.iter().any(|(_, is_shown)| !is_shown) {
                    self.flourishes.extend(target.map(|target| target.shape));
                }
                return begin;
            }
            _ if manner.is_passage || manner.is_undone => (end, None),
            ("set", _) => (begin, self.lasting(node, &attribute)),
            _ => (end, self.lasting(node, &attribute)),
        };
        match change {
            Some(change) => self.cues.push(Cue { at, target, change }),
            None if manner.is_passage => {}
            None => self.flourishes.extend(target.map(|target| target.shape)),
        }
        end
    }

    /// What an emphasis or a motion path changes for good.
    fn lasting(&self, node: Node<'_, '_>, attribute: &str) -> Option<Change> {
        let colour = || {
            let to = node.child("to")?;
            Some(self.scope.palette.colour_in(to.child("clrVal").unwrap_or(to))?.colour)
        };
        match (node.name(), attribute) {
            ("animMotion", _) => path_end(node.attr("path")?).map(Change::Move),
            ("animScale", _) => {
                let size = node.child("by").or(node.child("to"))?;
                Some(Change::Scale(Point { x: share(size, "x")?, y: share(size, "y")? }))
            }
            (_, "fillcolor" | "fill.color") => colour().map(Change::Fill),
            (_, "style.color") => colour().map(Change::TextColour),
            ("set", "style.opacity") => {
                let value: f64 = node.child("to")?.elements().next()?.number("val")?;
                (0.0..=1.0).contains(&value).then_some(Change::Opacity(value))
            }
            _ => None,
        }
    }

    fn target(&self, node: Node<'_, '_>) -> Option<Target> {
        let is_own = |target: &Node<'_, '_>| {
            target.ancestors().nth(2).is_some_and(|owner| owner.name() != "cond")
        };
        let target = node.find_all("spTgt").find(is_own)?;
        let range =
            target.find("pRg").and_then(|range| range.number("st").zip(range.number("end")));
        Some(Target { shape: *self.scope.ids.get(&target.number("spid")?)?, paragraphs: range })
    }
}

/// An `indefinite` time counts as none: the click that it waits for is the one being played.
fn millis(node: Node<'_, '_>, name: &str) -> Millis {
    node.number::<u32>(name).map_or(0, Millis::from)
}

fn first_condition<'a, 'input>(common: Node<'a, 'input>) -> Option<Node<'a, 'input>> {
    common.child("stCondLst")?.child("cond")
}

fn delay(common: Node<'_, '_>) -> Millis {
    first_condition(common).map_or(0, |condition| millis(condition, "delay"))
}

fn waits_for_an_end(node: Node<'_, '_>) -> bool {
    let condition = node.child("cTn").and_then(first_condition);
    matches!(condition.and_then(|condition| condition.attr("evt")), Some("onEnd" | "end"))
}

fn is_shown(value: Node<'_, '_>) -> Option<bool> {
    Some(value.child("strVal")?.attr("val")? != "hidden")
}

fn cycle(animation: Node<'_, '_>, period: Millis) -> Cycle {
    let frames = animation.find_all("tav").filter_map(|frame| {
        let from = (share(frame, "tm")? * period as f64).round() as Millis;
        Some((from, is_shown(frame.child("val")?)?))
    });
    Cycle { period, frames: frames.collect() }
}

/// Where a motion path such as `M 0 0 L 0.25 0 E` ends.
fn path_end(path: &str) -> Option<Point> {
    if path.contains(['Z', 'z']) {
        return Some(Point::default());
    }
    let words = path.split([' ', ',']).map(|word| word.trim_matches(['M', 'L', 'C', 'E']));
    let mut numbers = words.filter_map(|word| word.parse::<f64>().ok()).rev();
    let (y, x) = (numbers.next()?, numbers.next()?);
    (x.abs() < 1e6 && y.abs() < 1e6).then_some(Point { x: x * 100.0, y: y * 100.0 })
}
