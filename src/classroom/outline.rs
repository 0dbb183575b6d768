//! What the results need to know of a round. It is stored with them, so that they can be shown and
//! corrected without the task file.

use serde::{Deserialize, Serialize};

use crate::base::i18n::Message;
use crate::base::text::short_digest;
use crate::grading::{Criterion, NO_MACROS, Points, ProtocolSettings, Round, RoundTask, Scale};

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Outline {
    /// The name of the event.
    pub title: Option<String>,
    pub is_play: bool,
    /// Whether every task is a teacher's own, so that there is no jury to speak of.
    #[serde(default)]
    pub is_homework: bool,
    pub scale: Scale,
    pub protocol: ProtocolSettings,
    pub tasks: Vec<TaskOutline>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct TaskOutline {
    pub name: String,
    pub game: String,
    pub title: Message,
    pub criteria: Vec<Criterion>,
    /// A digest of the task's data. Empty where that is not known.
    pub(super) data: String,
    pub(super) allows_macros: bool,
}

impl Outline {
    pub fn of(round: &Round) -> Self {
        Self {
            title: round.title.clone(),
            is_play: round.is_play,
            is_homework: round.tasks.iter().all(|own| own.task.is_homework()),
            scale: round.scale,
            protocol: round.protocol.clone(),
            tasks: round.tasks.iter().map(TaskOutline::of).collect(),
        }
    }

    pub fn max_points(&self) -> Points {
        self.tasks.iter().map(TaskOutline::max_points).sum()
    }

    /// The `judge` of the messages that name who decides.
    pub fn judge(&self) -> &'static str {
        if self.is_homework { "teacher" } else { "jury" }
    }

    /// The event's name, or failing that the tasks' titles.
    pub fn event(&self) -> Message {
        let titles = || Message::joined(self.tasks.iter().map(|task| task.title.clone()), ", ");
        self.title.as_ref().map_or_else(titles, Message::verbatim)
    }
}

impl TaskOutline {
    fn of(RoundTask { name, task, scheme }: &RoundTask) -> Self {
        let attached = task.attachments().into_iter().map(|file| short_digest(file.bytes));
        Self {
            name: name.clone(),
            game: task.game().to_owned(),
            title: task.title(),
            criteria: scheme.criteria.clone(),
            data: short_digest(task.data().to_string() + &attached.collect::<String>()),
            allows_macros: scheme.allows_macros,
        }
    }

    /// The gate, and then the criteria that carry points.
    pub fn criterion_ids(&self) -> impl Iterator<Item = &str> {
        std::iter::once(NO_MACROS).chain(self.criteria.iter().map(|it| it.id.as_str()))
    }

    pub fn criterion(&self, id: &str) -> Option<&Criterion> {
        self.criteria.iter().find(|criterion| criterion.id == id)
    }

    pub fn max_points(&self) -> Points {
        self.criteria.iter().map(|criterion| criterion.points).sum()
    }

    /// Whether a work gets the same marks under both.
    pub(super) fn marks_like(&self, other: &Self) -> bool {
        let points = |task: &Self| task.criteria.iter().map(|it| it.points).collect::<Vec<_>>();
        self.data == other.data
            && self.allows_macros == other.allows_macros
            && self.criterion_ids().eq(other.criterion_ids())
            && points(self) == points(other)
    }
}
