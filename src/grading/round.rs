//! A round: the tasks that are packed and marked together, and each pupil's variant of them.

use std::sync::Arc;

use super::{Criterion, ProtocolSettings, Scale, Scheme, Task};
use crate::base::chance::Seed;
use crate::base::i18n::Lang;
use crate::base::sorting::Sortable;
use crate::base::text::fold;

/// What a task file and its manifest hold.
#[derive(Clone)]
pub struct Round {
    /// The name of the event.
    pub title: Option<String>,
    pub lang: Lang,
    /// Whether pupils were handed finished games, and so are asked only how far they got.
    pub is_play: bool,
    /// What the variants were drawn from. Marking never needs it; a late pupil's variant does.
    pub seed: Option<Seed>,
    pub scale: Scale,
    pub protocol: ProtocolSettings,
    /// At least one.
    pub tasks: Vec<RoundTask>,
    /// Empty when everybody has the same data.
    pub variants: Vec<Variant>,
    /// Those that a later pack replaced. Pupils may still hand in work on them.
    pub superseded: Vec<Variant>,
}

#[derive(Clone)]
pub struct RoundTask {
    /// Names its files and columns. It is the game's name, unless a round has that game twice.
    pub name: String,
    pub task: Arc<dyn Task>,
    pub scheme: Scheme,
}

/// One pupil's data for every task of the round.
#[derive(Clone)]
pub struct Variant {
    /// In the label of every file handed to the pupil.
    pub id: String,
    /// The name as the roster spells it.
    pub pupil: String,
    /// The pupil's folder in the pack. Unlike the name, no two variants share it.
    pub folder: String,
    /// In the order of [`Round::tasks`].
    pub tasks: Vec<Arc<dyn Task>>,
}

impl Round {
    /// A round of these tasks, with their default points and the default scale.
    pub fn of(tasks: impl IntoIterator<Item = Arc<dyn Task>>, lang: Lang) -> Self {
        let mut round = Self {
            title: None,
            lang,
            is_play: false,
            seed: None,
            scale: Scale::default(),
            tasks: Vec::new(),
            variants: Vec::new(),
            superseded: Vec::new(),
            protocol: ProtocolSettings::default(),
        };
        tasks.into_iter().for_each(|task| round.add(RoundTask::new(task)));
        round
    }

    /// Adds a task, numbering its name if that is taken.
    pub fn add(&mut self, mut added: RoundTask) {
        let wanted = added.name.clone();
        let mut number = 1;
        while self.tasks.iter().any(|task| task.name == added.name) {
            number += 1;
            added.name = format!("{wanted}-{number}");
        }
        self.tasks.push(added);
    }

    pub fn variant(&self, id: &str) -> Option<&Variant> {
        let id = id.trim();
        self.issued().find(|variant| variant.id.eq_ignore_ascii_case(id))
    }

    /// Every variant that somebody may hold.
    pub fn issued(&self) -> impl Iterator<Item = &Variant> + Clone {
        self.variants.iter().chain(&self.superseded)
    }

    /// The tasks as one pupil has them: the variant's data, with the round's points.
    pub fn tasks_of(&self, variant: &Variant) -> Vec<RoundTask> {
        let pairs = self.tasks.iter().zip(&variant.tasks);
        pairs.map(|(common, own)| common.on_data_of(Arc::clone(own))).collect()
    }
}

impl RoundTask {
    pub fn new(task: Arc<dyn Task>) -> Self {
        Self { name: task.game().to_owned(), scheme: Scheme::of(&*task), task }
    }

    /// Takes its name from a title, where that has anything to make one of.
    pub fn named(self, title: &str) -> Self {
        let name = Self::plain_name(&title.trim().replace(' ', "-"));
        if name.contains(char::is_alphanumeric) { Self { name, ..self } } else { self }
    }

    /// As much of `text` as can name files and columns.
    pub(super) fn plain_name(text: &str) -> String {
        text.chars()
            .filter(|letter| letter.is_alphanumeric() || matches!(letter, '-' | '_'))
            .take(30)
            .collect()
    }

    /// A criterion's wording may quote the data, so it is taken from the variant.
    fn on_data_of(&self, task: Arc<dyn Task>) -> Self {
        let worded = task.criteria();
        let criteria = self.scheme.criteria.iter().map(|common| {
            let own = worded.iter().find(|own| own.id == common.id).unwrap_or(common);
            Criterion { points: common.points, ..own.clone() }
        });
        let mut scheme = Scheme { criteria: criteria.collect(), ..self.scheme.clone() };
        self.scheme.wordings.iter().for_each(|wording| scheme.reword(wording.clone()));
        Self { name: self.name.clone(), task, scheme }
    }
}

/// What every spelling of one person's name has in common.
pub fn name_key(name: &str) -> String {
    let folded = fold(name);
    let mut words: Vec<_> = folded.split(' ').collect();
    words.order();
    words.join(" ")
}
