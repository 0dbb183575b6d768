//! Names a criterion as a teacher would: by the heading of its column or the label of its row.

use crate::base::address::Place;
use crate::formula::Value;
use crate::grading::NO_MACROS;
use crate::player::sheet::SheetPlayer;
use crate::tasks::own::workbook::plan::{Cells, CheckKind};
use crate::tasks::own::workbook::survey::constant;

const FARTHEST: i64 = 60;
const LONGEST_TITLE: usize = 60;
const LONGEST_ID: usize = 24;

pub fn nearest(solution: &SheetPlayer, cells: &Cells) -> Option<String> {
    let range = *cells.ranges.first()?;
    let text_towards = |rows: i64, columns: i64| {
        let along = (1..=FARTHEST).map_while(|distance| {
            Some((distance, range.first.shifted(rows * distance, columns * distance)?))
        });
        along.into_iter().find_map(|(distance, cell)| {
            match constant(solution, solution.anchor(Place::new(cells.sheet, cell))) {
                Some(Value::Text(text)) if text.contains(char::is_alphabetic) => {
                    Some((distance, text))
                }
                _ => None,
            }
        })
    };
    let (above, left) = (text_towards(-1, 0), text_towards(0, -1));
    let is_column = match (&above, &left) {
        _ if range.height() > 1 => true,
        // A label to the left beats anything but a heading right on top.
        (Some((1, _)), Some((distance, _))) => *distance > 1,
        _ => false,
    };
    let (_, text) = if is_column { above.or(left) } else { left.or(above) }?;
    let words = text.split_whitespace().collect::<Vec<_>>().join(" ");
    Some(words.trim_end_matches([':', '=', ' ']).chars().take(LONGEST_TITLE).collect())
}

pub fn id(title: &str, kind: CheckKind, is_taken: impl Fn(&str) -> bool) -> String {
    let lower: String =
        title.to_lowercase().replace(['\'', '’', 'ʼ'], "").chars().take(LONGEST_ID).collect();
    let suffix = match kind {
        CheckKind::Values => None,
        CheckKind::Colours(_) => Some("colour"),
        CheckKind::Validation => Some("validation"),
    };
    let words: Vec<_> = lower
        .split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .chain(suffix)
        .collect();
    let plain = words.join("-");
    let numbered = (2..).map(|number| format!("{plain}-{number}"));
    std::iter::once(plain.clone())
        .chain(numbered)
        .find(|id| !id.is_empty() && id != NO_MACROS && !is_taken(id))
        .unwrap_or(plain)
}
