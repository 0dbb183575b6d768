//! `protocol.xlsx`: the jury's table, whose corrections survive the next run.
//!
//! A hidden sheet records what the checker put in each row, and ids name each row and column.
//! Whatever differs from the record when the file is read back is a correction, wherever the
//! jury has sorted or moved it.

mod appeals;
mod apply;
mod formats;
mod identify;
mod read;
mod record;
mod row;
mod sheet;
mod summary;
mod table;
mod write;

pub use read::read;
pub use write::write;

use crate::base::i18n::Lang;

pub const FILE: &str = "protocol.xlsx";

/// What a cell for review holds.
pub const PENDING: &str = "?";
/// Starts a note that keeps the mark provisional.
const HOLD: &str = "[!]";

/// The ids of the columns that are not criteria. The first column's names the sheet's task too.
mod id {
    pub const NUMBER: &str = "@number:";
    pub const PUPIL: &str = "@pupil";
    pub const NAME: &str = "@name";
    pub const PENDING: &str = "@pending";
    pub const STATUS: &str = "@status";
    pub const COMMENT: &str = "@comment";
    pub const NOTES: &str = "@notes";
    pub const FILE: &str = "@file";
    pub const ROW: &str = "@row";
    /// On the sheet of totals, before a task's name.
    pub const TASK_TOTAL: &str = "@task:";
    /// A column that is never read back.
    pub const DERIVED: &str = "@";
    /// In place of a task's name, for a round's sheet of totals.
    pub const ROUND: &str = "@round";
}

pub fn yes_or_no(is_yes: bool, lang: Lang) -> String {
    if is_yes { tr!(lang, "check-yes") } else { tr!(lang, "check-no") }
}

/// Whether a text is this message, in either language.
fn says(text: &str, id: &str) -> bool {
    use crate::base::text::fold;
    Lang::ALL.iter().any(|&lang| fold(&tr!(lang, id)) == fold(text))
}
