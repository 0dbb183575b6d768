//! Teachers' own tasks, learnt from a solved file.

mod workbook;

pub use workbook::{GAME, learn};
