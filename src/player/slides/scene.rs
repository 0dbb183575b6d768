//! The state of one slide's animations.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Arc, OnceLock};

use crate::base::colour::Rgb;
use crate::ooxml::deck::read::{Burst, Change, Cue, Cycle, Millis, Point, Slide, Target};

/// What emphasis effects and motion paths have done to a shape.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(super) struct Emphasis {
    pub fill: Option<Rgb>,
    pub text_colour: Option<Rgb>,
    pub opacity: Option<f64>,
    pub shift: Option<Point>,
    pub scale: Option<Point>,
}

#[derive(Debug, Clone, Default)]
pub(super) struct Scene {
    pub hidden: Vec<bool>,
    pub looks: BTreeMap<usize, Emphasis>,
    /// Each effect on paragraphs with its outcome, the latest last.
    pub paragraphs: Vec<(Target, bool)>,
    /// Each with the time at which it began.
    pub cycles: BTreeMap<usize, (Millis, Arc<Cycle>)>,
    /// How many bursts each trigger has played in its present round.
    pub trigger_places: BTreeMap<usize, usize>,
    pub clicks_played: usize,
    /// The shapes that have had an effect which the player does not draw.
    pub flourished: BTreeSet<usize>,
    /// Whether a click has started any effect.
    pub is_played: bool,
    /// Kept until the scene changes, because a search asks for it many times.
    pub digest: OnceLock<u64>,
    now: Millis,
    busy_until: Millis,
    pending: VecDeque<Cue>,
}

impl Scene {
    pub fn new(slide: &Slide) -> Self {
        let mut scene = Self { hidden: vec![false; slide.shapes.len()], ..Self::default() };
        for &target in &slide.timing.hidden_at_first {
            scene.apply(target, Change::Visible(false));
        }
        scene
    }

    pub fn start(&mut self, burst: &Burst) {
        let now = self.now;
        let timed = burst.cues.iter().map(|cue| Cue { at: now + cue.at, ..cue.clone() });
        self.pending.extend(timed);
        self.pending.make_contiguous().sort_by_key(|cue| cue.at);
        self.flourished.extend(&burst.flourishes);
        self.busy_until = now + burst.length;
    }

    pub fn busy_for(&self) -> Millis {
        self.busy_until.saturating_sub(self.now)
    }

    pub fn time_to_next_cue(&self) -> Option<Millis> {
        Some(self.pending.front()?.at.saturating_sub(self.now))
    }

    /// Whether the passing of time can change anything.
    pub fn is_running(&self) -> bool {
        self.busy_for() > 0 || !self.pending.is_empty() || !self.cycles.is_empty()
    }

    /// Moves the clock, and returns the number of sounds played.
    pub fn run_for(&mut self, time: Millis) -> usize {
        let (end, mut sounds) = (self.now.saturating_add(time), 0);
        let due = self.pending.partition_point(|cue| cue.at <= end);
        for cue in self.pending.drain(..due).collect::<Vec<_>>() {
            self.now = cue.at;
            sounds += usize::from(matches!(cue.change, Change::Sound));
            if let Some(target) = cue.target {
                self.apply(target, cue.change);
            }
        }
        self.now = end;
        sounds
    }

    /// By its own effects; a group's are not asked.
    #[inline]
    pub fn shows(&self, shape: usize) -> bool {
        self.hidden.get(shape) == Some(&false)
            && (self.cycles.get(&shape))
                .is_none_or(|(begin, cycle)| cycle.is_shown_after(self.now - begin))
    }

    pub fn shows_paragraph(&self, shape: usize, paragraph: usize) -> bool {
        let latest = self.paragraphs.iter().rfind(|(target, _)| {
            let holds = |(first, last)| (first..=last).contains(&paragraph);
            target.shape == shape && target.paragraphs.is_some_and(holds)
        });
        latest.is_none_or(|&(_, is_shown)| is_shown)
    }

    pub fn digest(&self) -> u64 {
        *self.digest.get_or_init(|| {
            let mut hasher = DefaultHasher::new();
            self.hash_into(&mut hasher);
            hasher.finish()
        })
    }

    fn hash_into(&self, hasher: &mut impl Hasher) {
        for flags in self.hidden.chunks(64) {
            hasher.write_u64(flags.iter().fold(0, |bits, &flag| bits << 1 | u64::from(flag)));
        }
        (&self.paragraphs, &self.trigger_places, self.clicks_played).hash(hasher);
        for (shape, looks) in &self.looks {
            let bits = |point: Point| (point.x.to_bits(), point.y.to_bits());
            (shape, looks.fill, looks.text_colour, looks.opacity.map(f64::to_bits)).hash(hasher);
            (looks.shift.map(bits), looks.scale.map(bits)).hash(hasher);
        }
    }

    fn apply(&mut self, target: Target, change: Change) {
        let shape = target.shape;
        match change {
            Change::Visible(is_shown) if target.paragraphs.is_some() => {
                self.paragraphs.retain(|(other, _)| *other != target);
                self.paragraphs.push((target, is_shown));
            }
            Change::Visible(is_shown) => {
                self.hidden.get_mut(shape).into_iter().for_each(|hidden| *hidden = !is_shown);
            }
            Change::Cycle(cycle) => {
                self.cycles.insert(shape, (self.now, cycle));
            }
            Change::Sound => {}
            Change::Fill(colour) => self.looks_of(shape).fill = Some(colour),
            Change::TextColour(colour) => self.looks_of(shape).text_colour = Some(colour),
            Change::Opacity(opacity) => self.looks_of(shape).opacity = Some(opacity),
            Change::Move(shift) => self.looks_of(shape).shift = Some(shift),
            Change::Scale(by) => {
                let scale = self.looks_of(shape).scale.get_or_insert(Point { x: 1.0, y: 1.0 });
                *scale = Point { x: (scale.x * by.x).min(1e6), y: (scale.y * by.y).min(1e6) };
            }
        }
    }

    fn looks_of(&mut self, shape: usize) -> &mut Emphasis {
        self.looks.entry(shape).or_default()
    }
}
