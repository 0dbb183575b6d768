//! A class: its roster, its packs, its submissions and the reports on them.
//!
//! `check` runs through these modules in order: `intake` finds the files, `owners` says whose
//! they are, `choice` picks one for each task, `sequel` and `rows` bring in the earlier results,
//! `marking` plays the files, `copies` compares them, and `folder` has `protocol`, `report` and
//! `exports` write the `results`. `decisions` changes results without marking anything.

pub mod backups;
pub mod check;
pub mod decisions;
pub mod exports;
pub mod file_names;
pub mod findings;
pub mod folder;
pub mod gradebook;
pub mod lock;
pub mod pack;
pub mod progress;
pub mod report;
pub mod results;
pub mod roster;

mod choice;
mod copies;
mod corrections;
mod final_protocol;
mod intake;
mod json;
mod marking;
mod outline;
mod output;
mod owners;
mod protocol;

mod rows;
mod sequel;
mod spool;
mod store;

pub use owners::without_copy_number;
pub use report::feedback_name;
