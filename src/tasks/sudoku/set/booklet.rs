//! A set as a Word document.

use super::{caption, label};
use crate::base::error::Result;
use crate::base::i18n::Lang;
use crate::base::palette::GREY;
use crate::finishing::Draft;
use crate::ooxml::paper::{Paper, Picture, Style, Tile};
use crate::tasks::sudoku::puzzle::{Grid, Puzzle};

/// Six puzzles to a page, with cells of over 7 mm to write in.
const PUZZLES_ACROSS: usize = 2;
const PUZZLE_SIDE: usize = 420;
/// Twelve solutions to a page.
const SOLUTIONS_ACROSS: usize = 3;
const SOLUTION_SIDE: usize = 300;

pub fn booklet(puzzles: &[Puzzle], lang: Lang) -> Result<Draft> {
    let title = tr!(lang, "sudoku-set-title");
    let figures = |shown: fn(&Puzzle) -> Picture| -> Vec<_> {
        let numbered = puzzles.iter().enumerate();
        numbered.map(|(index, puzzle)| (shown(puzzle), caption(index, puzzle, lang))).collect()
    };
    let mut paper = Paper::new(lang, &title, &title);
    paper.text(Style::Heading1, &title);
    paper.text(Style::Body, &tr!(lang, "sudoku-set-rules"));
    paper.sheet_of_figures(&figures(unsolved), PUZZLES_ACROSS, PUZZLE_SIDE);
    paper.end_page();
    paper.text(Style::Heading1, &tr!(lang, "sudoku-set-solutions"));
    paper.text(Style::Body, &tr!(lang, "sudoku-set-legend"));
    paper.sheet_of_figures(&figures(solved), SOLUTIONS_ACROSS, SOLUTION_SIDE);
    Ok(Draft { package: paper.finish()?, label: label(puzzles, lang) })
}

fn unsolved(puzzle: &Puzzle) -> Picture {
    picture(&puzzle.givens, |_| false)
}

fn solved(puzzle: &Puzzle) -> Picture {
    picture(&puzzle.solution, |cell| puzzle.givens.0[cell] != 0)
}

fn picture(Grid(digits): &Grid, stands_out: impl Fn(usize) -> bool) -> Picture {
    let tile = |row, column| {
        let cell: usize = row * 9 + column;
        Tile {
            text: if digits[cell] == 0 { String::new() } else { digits[cell].to_string() },
            fill: stands_out(cell).then_some(GREY),
            bold: stands_out(cell),
            ..Tile::default()
        }
    };
    Picture { box_size: Some(3), ..Picture::new(9, 9, tile) }
}
