//! Finding one's way in a stranger's workbook: its tables, labels and controls.

mod cells;
mod controls;
mod each_way;
mod entering;
mod input_cells;
mod lines;

pub use cells::{
    filled_down, formula_places, is_computed, is_random, shifted, shown, value, visible_places,
};
pub use controls::{Setting, drop_downs, form_controls};
pub use each_way::{budget_doubt, judge_each_way};
pub use entering::{empty, enter, enter_all, type_or_paste};
pub use input_cells::{InputCell, mode_cells};
pub use lines::Line;
