//! Tasks, criteria, verdicts, points and task files. Knows no game.

mod attachments;
mod marks;
mod protocol_settings;
mod round;
mod scale;
mod task;
mod task_data;
mod task_file;
mod wording;

#[cfg(test)]
pub mod toy;

pub use attachments::Attachments;
pub use marks::{Mark, Marks, NO_MACROS, Points, Scheme};
pub use protocol_settings::ProtocolSettings;
pub use round::{Round, RoundTask, Variant, name_key};
pub use scale::Scale;
pub use task::{Block, Criterion, Handout, Kit, Progress, Task};
pub use task_data::TaskData;
pub use task_file::{LoaderOf, TASK_FILE};
pub use wording::{CRITERION, Wording, fresh_id};

pub use crate::ooxml::paper::{Picture, Tile};
