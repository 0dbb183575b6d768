//! `make sudoku-set`: numbered puzzles, then their solutions, laid out for printing.

mod booklet;
mod verify;
mod workbook;

pub use booklet::booklet;
pub use verify::verify;

use super::puzzle::Puzzle;
use crate::base::error::{Error, Result};
use crate::base::i18n::Lang;
use crate::base::workers;
use crate::finishing::Label;
use crate::tasks::{Format, GameOption, Made, Maker, OptionKind, Options, Order};

pub const MAKER: Maker = Maker {
    name: "sudoku-set",
    formats: &[Format::Docx, Format::Xlsx, Format::Txt],
    showcase: &[Format::Docx],
    options: &[
        GameOption::new("count", OptionKind::Number(Some((1, 1_000_000))))
            .shown_as("N")
            .by_default("12"),
        super::LEVEL.by_default("medium"),
    ],
    examples: &[
        "ludoffice make sudoku-set --count 24 --level easy -o class.docx",
        "ludoffice make sudoku-set --count 1000 --level expert -o puzzles.txt",
    ],
    make,
};

/// This many already print on 250 pages.
const MAX_PRINTED: usize = 1_000;

fn make(options: &Options, Order { format, seed, lang }: Order) -> Result<Made> {
    let (count, level) = (options.number("count").unwrap_or(1), super::level(options)?);
    if format != Format::Txt && count > MAX_PRINTED {
        return Err(Error::new(msg!("sudoku-set-too-long", limit = MAX_PRINTED, count = count))
            .hint(msg!("sudoku-set-too-long-hint")));
    }
    let generate = |number| Puzzle::generate(level, seed.derive(format_args!("set/{number}")));
    let puzzles = workers::map(0..count, generate);
    match format {
        Format::Txt => Ok(Made { bytes: lines(&puzzles).into(), warnings: Vec::new() }),
        Format::Xlsx => Made::finishing(workbook::workbook(&puzzles, lang)?, Vec::new()),
        _ => Made::finishing(booklet(&puzzles, lang)?, Vec::new()),
    }
}

fn lines(puzzles: &[Puzzle]) -> String {
    puzzles.iter().map(|puzzle| puzzle.givens.to_string().replace('0', ".") + "\n").collect()
}

fn label(puzzles: &[Puzzle], lang: Lang) -> Label {
    Label::new("sudoku", "set", lang).with_data(puzzles.len().to_string())
}

/// `index` counts from zero.
fn caption(index: usize, puzzle: &Puzzle, lang: Lang) -> String {
    tr!(lang, "sudoku-set-caption", number = index + 1, level = puzzle.level().name())
}
