//! A hidden table of formula fields that can read controls and remember numbers, in Word and in
//! LibreOffice Writer alike.
//!
//! Both compute arithmetic on the table's cells. They differ in how a value gets into the table
//! from a control or from the last update, so each has its own way in. Word reads a bookmark by
//! its name, which Writer takes for 0. Writer reads a REF field's text as a formula of its own;
//! that field is locked, which only Word heeds, so to Word it is a constant and is multiplied by 0.

use std::fmt::Display;

use crate::base::address::Cell;
use crate::ooxml::document::write::{Grid, Inline, Paragraph, Section};

/// The paragraph style of the table, and the character style of what stands round a control.
pub const HIDDEN: &str = "Workings";
pub const SCAFFOLD: &str = "Scaffold";
/// Stands on both sides of a control, so that typing never touches the ends of its bookmarks.
const MARGIN: char = '\u{A0}';
const CELLS_IN_ROW: usize = 16;
/// `C1` also means "column 1" to Word, so column C stays empty.
const SKIPPED_COLUMN: usize = 2;

/// A bookmark that holds 1, and so is 1 in Word and 0 in Writer.
const IN_WORD: &str = "in_word";

pub struct Workings {
    cells: Vec<Vec<Inline>>,
}

/// The characters that a control may hold, each with its number. Anything else reads as 0.
pub struct Alphabet {
    letters: Vec<(char, u8)>,
    /// The bookmark of Writer's formula from its variable `t` to the number.
    decoder: &'static str,
}

impl Workings {
    pub fn new() -> Self {
        Self { cells: vec![vec![bookmark(IN_WORD, Inline::text(1))]] }
    }

    /// Word updates the cells in the order in which they are added.
    fn add(&mut self, content: Vec<Inline>) -> Cell {
        let (row, index) = (self.cells.len() / CELLS_IN_ROW, self.cells.len() % CELLS_IN_ROW);
        self.cells.push(content);
        Cell::new(row as u32, (index + usize::from(index >= SKIPPED_COLUMN)) as u32)
    }

    /// `stored` is the result that the file is saved with.
    pub fn compute(&mut self, formula: impl Display, stored: impl ToString) -> Cell {
        self.add(vec![formula_field(formula, stored)])
    }

    /// A result for the page to show, and for [`Workings::recall`] at the next update.
    pub fn keep(&mut self, name: &str, formula: impl Display, stored: impl ToString) {
        // In quotes, Writer reads an error as 0, so that no error outlives its cause.
        let value = bookmark(name, formula_field(formula, stored));
        let quoted = vec![Inline::text('"'), value, Inline::text('"')];
        self.add(vec![Inline::Bookmark(format!("{name}_quoted"), quoted)]);
    }

    /// What was kept under this name at the last update.
    pub fn recall(&mut self, name: &str, stored: u32) -> Cell {
        let by_writer = self.for_writer(&format!("{name}_quoted"), stored);
        self.compute(format!("{name}+(1-{IN_WORD})*{by_writer}"), stored)
    }

    pub fn alphabet(&mut self, name: &'static str, letters: Vec<(char, u8)>) -> Alphabet {
        let mut spellings = letters.clone();
        for &(letter, number) in letters.iter().filter(|(letter, _)| letter.is_uppercase()) {
            spellings.extend(letter.to_lowercase().map(|lower| (lower, number)));
        }
        let formula = sum(spellings, |(letter, number)| {
            format!("{number}*(t==\"{MARGIN}{letter}{MARGIN}\")")
        });
        self.add(vec![bookmark(name, Inline::text(formula))]);
        Alphabet { letters, decoder: name }
    }

    /// The number of the character in a control that went through [`wired`].
    pub fn read(&mut self, name: &str, alphabet: &Alphabet, stored: char) -> Cell {
        let found = alphabet.letters.iter().find(|(letter, _)| *letter == stored);
        let number = found.map_or(0, |(_, number)| *number);
        // The Z keeps Word from taking the text for a number or for a bookmark's name.
        let tests = alphabet.letters.iter().map(|&(letter, number)| {
            format!(
                r#"{{IF "Z{{REF {name} \* Upper}}" = "Z{MARGIN}{letter}{MARGIN}" "{number}" ""}}"#
            )
        });
        // A QUOTE field in place of this IF makes Writer update every REF halfway through loading.
        let code = format!(r#"IF 1 = 1 "0{}" """#, tests.collect::<String>());
        let decoded = Inline::field(
            &code,
            format!("0{}", found.map_or(String::new(), |it| it.1.to_string())),
        );
        self.add(vec![bookmark(&format!("{name}_number"), decoded)]);

        let assignment = self.for_writer(&format!("{name}_assigned"), 0);
        let by_writer = self.for_writer(alphabet.decoder, number.into());
        self.compute(format!("{name}_number+(1-{IN_WORD})*(0*{assignment}+{by_writer})"), number)
    }

    /// Writer computes once with the stored result before it first looks at the bookmark.
    fn for_writer(&mut self, name: &str, stored: u32) -> Cell {
        self.add(vec![Inline::field(&format!("REF {name}"), stored).locked()])
    }

    pub fn into_section(self) -> Section {
        let rows = self.cells.chunks(CELLS_IN_ROW).map(|cells| {
            let mut row = cells.to_vec();
            row.resize(CELLS_IN_ROW, Vec::new());
            row.insert(SKIPPED_COLUMN, Vec::new());
            row.into_iter().map(|content| vec![Paragraph { style: HIDDEN, content }]).collect()
        });
        let rows = rows.collect();
        // Beyond the page's edge, Writer's marks for fields and for clipped text do not show.
        Section::Grid(Grid {
            cell_width: 560,
            cell_height: 10,
            indent: Some(14_000),
            rows,
            ..Grid::default()
        })
    }
}

/// A control with the bookmarks through which [`Workings::read`] sees it.
pub fn wired(name: &str, control: Inline) -> Inline {
    let scaffold = |text: &str| Inline::Styled(SCAFFOLD, vec![Inline::text(text)]);
    let padded = vec![Inline::text(MARGIN), control, Inline::text(MARGIN)];
    let assignment = vec![scaffold("t=\""), Inline::Bookmark(name.into(), padded), scaffold("\"")];
    Inline::Bookmark(format!("{name}_assigned"), assignment)
}

/// Word takes the list separator from the system, so no formula may call SUM.
pub fn sum<T>(items: impl IntoIterator<Item = T>, term: impl FnMut(T) -> String) -> String {
    items.into_iter().map(term).collect::<Vec<_>>().join("+")
}

fn bookmark(name: &str, content: Inline) -> Inline {
    Inline::Bookmark(name.to_owned(), vec![content])
}

fn formula_field(formula: impl Display, stored: impl ToString) -> Inline {
    Inline::field(&format!(r"= {formula} \# 0"), stored)
}
