//! Macro-free Office games: made, packed as tasks, and marked by playing them.
//!
//! A game's *rules* are plain Rust, in `tasks`. Its *writer* turns them into a workbook, deck or
//! document through `ooxml`, and `finishing` stores its results, labels it and proves it sound.
//!
//! A *player* opens any saved file and offers only what a person has: type, click, look. The sheet
//! player stands on our own `formula` engine. A game's *criteria* drive a player and compare what it
//! shows with the rules, so the same criteria mark a pupil's file and prove our own.
//!
//! `grading` turns what the criteria find into points, and `classroom` turns tasks into packs and
//! a class's files into a *report*. `app` holds the workflows, under two thin front ends: `cli` and `web`.
//!
//! As a library, the crate offers [`make`] and [`check`].

#![warn(missing_docs)]

#[macro_use]
mod base;

mod app;
mod classroom;
mod cli;
mod finishing;
mod formula;
#[cfg(fuzzing)]
pub mod fuzzing;
mod grading;
mod input;
mod ooxml;
mod player;
mod probing;
mod tasks;
mod web;

pub use base::error::Error;
pub use base::i18n::Lang;
pub use cli::library::{Finding, Report, check, make};
pub use cli::run_command_line;
pub use probing::Verdict;
