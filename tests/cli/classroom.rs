//! `check` on a whole class.

mod editor;
mod files;
mod jury;
mod limits;
mod owners;
mod protocol;
mod reports;
mod rounds;
mod sequences;
