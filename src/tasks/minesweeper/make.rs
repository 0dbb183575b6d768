//! `ludoffice make minesweeper`

use rayon::prelude::*;

use super::board::{Board, Size};
use super::generator::{Layout, Level, Minefield};
use super::plan::Games;
use super::{NAME, deck, workbook};
use crate::base::error::{Error, Result};
use crate::input::Source;
use crate::tasks::{Format, Made, Maker, Order};

pub const MAX_LAYOUTS: usize = 100;
/// Each layout is a slide with thousands of effects.
const MAX_DECK_LAYOUTS: usize = 20;
const DECK_LAYOUTS: usize = 3;
const WORKBOOK_LAYOUTS: usize = 20;

pub const MAKER: Maker = Maker {
    name: NAME,
    formats: &[Format::Pptx, Format::Xlsx],
    showcase: &[Format::Pptx, Format::Xlsx],
    options: <Options as clap::Args>::augment_args,
    make,
};

/// Minesweeper as a PowerPoint deck or an Excel workbook; by default the player chooses the level
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  ludoffice make minesweeper --level easy -o mines.pptx\n  \
    ludoffice make minesweeper --size 12x10 --mines 20 -o mines.xlsx")]
struct Options {
    /// Make only this level
    #[arg(long, ignore_case = true, conflicts_with_all = ["size", "mines", "board"])]
    level: Option<Level>,
    /// A custom size, at most 30x24
    #[arg(long, value_name = "WxH", requires = "mines", conflicts_with = "board", value_parser = size)]
    size: Option<Size>,
    /// The mines on a custom board, from 10 to W*H-(W+H)
    #[arg(long, value_name = "N", requires = "size", conflicts_with = "board")]
    mines: Option<usize>,
    /// One fixed board: a file, or rows of . and * with / between them
    #[arg(long)]
    board: Option<String>,
    /// The layouts stored for each level [default: 3 in a deck, 20 in a workbook]
    #[arg(long, value_name = "N")]
    layouts: Option<usize>,
    /// Leave out the timer; a workbook then needs no iterative calculation
    #[arg(long)]
    no_timer: bool,
}

fn make(matches: &clap::ArgMatches, Order { format, seed, lang }: Order) -> Result<Made> {
    let options: Options = Maker::read(matches)?;
    let is_deck = format == Format::Pptx;
    let (usual, most) =
        if is_deck { (DECK_LAYOUTS, MAX_DECK_LAYOUTS) } else { (WORKBOOK_LAYOUTS, MAX_LAYOUTS) };
    let count = options.layouts.unwrap_or(usual);
    if !(1..=most).contains(&count) {
        return Err(Error::new(format!("{count} layouts are out of range"))
            .hint(format!("this edition stores from 1 to {most} layouts for each level"))
            .at("--layouts"));
    }
    let (has_timer, mut warnings) = (!options.no_timer, Vec::new());
    let games = match &options.board {
        Some(board) => {
            if options.layouts.is_some_and(|count| count > 1) {
                warnings.push("--board gives one layout, so --layouts is ignored".to_owned());
            }
            Games::on(&read_board(board)?, has_timer)
        }
        None => {
            let fields = options.fields()?;
            let levels: Vec<_> =
                fields.par_iter().map(|field| field.layouts(count, seed)).collect();
            warnings.extend(levels.iter().filter_map(|layouts| guessing_warning(layouts)));
            Games { levels, has_timer }
        }
    };
    let draft = if is_deck { deck::write(&games, lang) } else { workbook::write(&games, lang) };
    Made::finishing(draft?, warnings)
}

pub fn read_board(option: &str) -> Result<Board> {
    let source = Source::read("--board", option)?;
    Board::parse(&source.text).map_err(|error| source.place(error))
}

impl Options {
    fn fields(&self) -> Result<Vec<Minefield>> {
        Ok(match (self.level, self.size.zip(self.mines)) {
            (Some(level), _) => vec![level.field()],
            (_, Some((size, mines))) => vec![Minefield::custom(size, mines)?],
            _ => Level::ALL.map(Level::field).into(),
        })
    }
}

fn guessing_warning(layouts: &[Layout]) -> Option<String> {
    let Minefield { size, mines } = Minefield::of(&layouts.first()?.board);
    let ordinary = layouts.iter().filter(|layout| !layout.is_proved).count();
    (ordinary > 0).then(|| {
        format!(
            "{mines} mines on {size} are too dense to avoid guessing: {ordinary} of {} layouts are \
             ordinary ones, with only the marked start safe",
            layouts.len()
        )
    })
}

fn size(text: &str) -> std::result::Result<Size, String> {
    let side = |side: &str| side.trim().parse().ok();
    (text.split_once(['x', 'X', '×', 'х', 'Х', '*']))
        .and_then(|(width, height)| Some(Size { width: side(width)?, height: side(height)? }))
        .ok_or_else(|| "write the width and the height, as in 12x10".to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_layout_that_was_not_proved_is_reported() {
        let layout = |rows: &str| Layout::with_best_start(Board::parse(rows).unwrap());
        let layouts = [layout("../../../*."), layout("../../../**")];
        assert!(guessing_warning(&layouts).unwrap().contains("1 of 2 layouts"));
        assert_eq!(guessing_warning(&layouts[1..]), None);
    }
}
