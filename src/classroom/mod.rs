//! A class: its roster, its packs, its submissions and the reports on them.
//!
//! `check` runs through these modules in order: `intake` finds the files, `owners` says whose
//! they are, `choice` picks one for each task, `marking` plays it, `copies` compares the works,
//! and `protocol`, `report` and `exports` write the `results`.

pub mod check;
pub mod exports;
pub mod file_names;
pub mod pack;
pub mod progress;
pub mod results;
pub mod roster;

mod choice;
mod copies;
mod intake;
mod json;
mod marking;
mod output;
mod owners;
mod protocol;
mod report;
mod spool;
