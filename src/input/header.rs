//! Finding a table's header by the words that people put there.

use std::cmp::Reverse;

use super::{Row, Table};
use crate::base::sorting::Sortable;
use crate::base::text::{fold, mentions};

/// How many rows of titles and instructions may stand above a header.
const SEARCHED_ROWS: usize = 30;
/// A shorter synonym, such as `A`, must be the whole heading.
const SHORTEST_STEM: usize = 3;
/// A longer cell is a title or a question that happens to hold a synonym.
const MAX_HEADING_WORDS: usize = 12;

impl Table {
    /// Finds the header, drops it with everything above it, and tells where each column is.
    ///
    /// Each wanted column is a list of synonyms, which match a whole heading or, failing that,
    /// the start of a word in one. With no row that names `at_least` columns, nothing changes.
    pub fn take_header<const N: usize>(
        &mut self,
        wanted: [&[&str]; N],
        at_least: usize,
    ) -> Option<[Option<usize>; N]> {
        let (index, found) = (self.rows.iter().take(SEARCHED_ROWS))
            .map(|row| headings(row, wanted))
            .enumerate()
            .filter(|(_, found)| found.iter().flatten().count() >= at_least.max(1))
            .max_by_key(|(index, found)| {
                let exact = found.iter().flatten().filter(|heading| heading.is_exact).count();
                (found.iter().flatten().count(), exact, Reverse(*index))
            })?;
        let header = self.rows.drain(..=index).next_back()?;
        // A list pasted together from several pages repeats its header.
        self.rows.retain(|row| row.cells != header.cells);
        Some(found.map(|heading| heading.map(|heading| heading.column)))
    }
}

#[derive(Clone, Copy)]
struct Heading {
    column: usize,
    is_exact: bool,
}

/// Each cell serves one column: whole headings are settled first, then the longest stems.
fn headings<const N: usize>(row: &Row, wanted: [&[&str]; N]) -> [Option<Heading>; N] {
    let mut candidates = Vec::new();
    for (column, cell) in row.cells.iter().enumerate() {
        // A template's heading goes on with advice: «Time limit (sec) – 5, 10, 20…».
        let is_long = fold(cell).split(' ').count() > MAX_HEADING_WORDS;
        let cell = if is_long { cell.split(" (").next().unwrap_or(cell) } else { cell };
        let folded = fold(cell);
        if folded.is_empty() || folded.split(' ').count() > MAX_HEADING_WORDS {
            continue;
        }
        for (slot, synonyms) in wanted.iter().enumerate() {
            for synonym in *synonyms {
                let (is_exact, length) = (folded == fold(synonym), synonym.chars().count());
                if is_exact || (length >= SHORTEST_STEM && mentions(cell, &[synonym])) {
                    candidates.push((Reverse((is_exact, length)), slot, column));
                }
            }
        }
    }
    candidates.order();
    let mut found = [None::<Heading>; N];
    for (Reverse((is_exact, _)), slot, column) in candidates {
        if found[slot].is_none() && found.iter().flatten().all(|taken| taken.column != column) {
            found[slot] = Some(Heading { column, is_exact });
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::InputFile;

    const WANTED: [&[&str]; 3] = [&["команд", "team"], &["рейтинг", "rating"], &["a"]];

    #[test]
    fn the_header_is_found_below_a_title_in_any_order() {
        let text = "Команди школи\n\n№;РЕЙТИНГОВІ очки;Назва команди;Area\n1;2100;Сокіл;x";
        let mut table = Table::all_in(&InputFile::new("a.csv", text)).unwrap().remove(0);
        assert_eq!(table.take_header(WANTED, 1), Some([Some(2), Some(1), None]));
        assert_eq!(table.rows, [Row::new(4, ["1", "2100", "Сокіл", "x"])]);
    }

    #[test]
    fn data_that_holds_one_synonym_is_no_header() {
        let mut table = Table::all_in(&InputFile::new("a.csv", "Dream Team,2100\nOwls,1900"))
            .unwrap()
            .remove(0);
        assert_eq!(table.take_header(WANTED, 2), None);
        assert_eq!(table.rows.len(), 2);
    }
}
