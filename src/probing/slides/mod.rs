//! Finding out how a stranger's deck works.

mod cell_look;
mod each_way;
mod explorer;
mod figure;
mod grid;
pub mod places;
mod screen;
mod survey;
mod walk;

pub use cell_look::CellLook;
pub use each_way::judge_each_way;
pub use explorer::{Explorer, Plan, ShowState, SlideReader};
pub use figure::Figure;
pub use grid::{Grid, Size};
pub use screen::{Button, Line, MAX_BUTTON_SIZE, Screen};
pub use survey::Survey;
pub use walk::{Patient, nearest_ready};
