//! `make sudoku-set`: numbered puzzles, then their solutions, laid out for printing.

mod booklet;
mod verify;
mod workbook;

pub use booklet::booklet;
pub use verify::verify;

use clap::Args;
use rayon::prelude::*;

use super::puzzle::{Level, Puzzle};
use crate::base::error::{Error, Result};
use crate::base::i18n::Lang;
use crate::finishing::Label;
use crate::tasks::{Format, Made, Maker, Order};

pub const MAKER: Maker = Maker {
    name: "sudoku-set",
    formats: &[Format::Docx, Format::Xlsx, Format::Txt],
    showcase: &[Format::Docx],
    options: Options::augment_args,
    make,
};

/// This many already print on 250 pages.
const MAX_PRINTED: u32 = 1_000;

/// Numbered Sudoku puzzles and their solutions, for printing (.docx, .xlsx or .txt)
#[derive(Args)]
#[command(after_help = "Examples:\n  \
    ludoffice make sudoku-set --count 24 --level easy -o class.docx\n  \
    ludoffice make sudoku-set --count 1000 --level expert -o puzzles.txt")]
struct Options {
    /// How many puzzles: up to 1000, or as text up to 1000000
    #[arg(long, value_name = "N", default_value_t = 12)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    count: u32,
    /// The hardest technique that each puzzle needs
    #[arg(long, default_value = "medium")]
    level: Level,
}

fn make(matches: &clap::ArgMatches, Order { format, seed, lang }: Order) -> Result<Made> {
    let Options { count, level } = Maker::read(matches)?;
    if format != Format::Txt && count > MAX_PRINTED {
        return Err(Error::new(format!(
            "a printed set holds up to {MAX_PRINTED} puzzles, not {count}"
        ))
        .hint("make several sets, or write text with -o puzzles.txt"));
    }
    let generate = |number| Puzzle::generate(level, seed.derive(format_args!("set/{number}")));
    let puzzles: Vec<_> = (0..count).into_par_iter().map(generate).collect();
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
