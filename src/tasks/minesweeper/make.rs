//! `ludoffice make minesweeper`

use super::board::{Board, Size};
use super::generator::{Level, MineLayout, Minefield};
use super::plan::Games;
use super::{NAME, deck, workbook};
use crate::base::error::{Error, Result};
use crate::base::i18n::Message;
use crate::base::workers;
use crate::tasks::{Format, GameOption, Made, Maker, OptionKind, Options, Order};

pub const MAX_LAYOUTS: usize = 100;
/// Each layout is a slide with thousands of effects.
const MAX_DECK_LAYOUTS: usize = 20;
const DECK_LAYOUTS: usize = 3;
const WORKBOOK_LAYOUTS: usize = 20;

pub const MAKER: Maker = Maker {
    name: NAME,
    formats: &[Format::Pptx, Format::Xlsx],
    showcase: &[Format::Pptx, Format::Xlsx],
    options: &[
        LEVEL.not_with(&["size", "mines", "board"]),
        GameOption::new("size", OptionKind::Text)
            .shown_as("WxH")
            .only_with("mines")
            .not_with(&["board"]),
        GameOption::new("mines", OptionKind::Number(None))
            .shown_as("N")
            .only_with("size")
            .not_with(&["board"]),
        BOARD,
        GameOption::new("layouts", OptionKind::Number(None)).shown_as("N"),
        GameOption::new("no-timer", OptionKind::Flag),
    ],
    examples: &[
        "ludoffice make minesweeper --level easy -o mines.pptx",
        "ludoffice make minesweeper --size 12x10 --mines 20 -o mines.xlsx",
    ],
    make,
};

pub const LEVEL: GameOption = GameOption::new("level", OptionKind::Choice(&LEVEL_NAMES));
pub const BOARD: GameOption = GameOption::new("board", OptionKind::BOARD);
/// In the order of [`Level::ALL`].
const LEVEL_NAMES: [&str; 3] = ["easy", "medium", "hard"];

fn make(options: &Options, Order { format, seed, lang }: Order) -> Result<Made> {
    let is_deck = format == Format::Pptx;
    let (usual, most) =
        if is_deck { (DECK_LAYOUTS, MAX_DECK_LAYOUTS) } else { (WORKBOOK_LAYOUTS, MAX_LAYOUTS) };
    let count = options.number("layouts").unwrap_or(usual);
    if !(1..=most).contains(&count) {
        return Err(Error::new(msg!("minesweeper-layouts-range", count = count.to_string()))
            .hint(msg!("minesweeper-layouts-range-hint", max = most))
            .at("--layouts"));
    }
    let (has_timer, mut warnings) = (!options.has("no-timer"), Vec::new());
    let games = match options.parse_rows("board", Board::parse) {
        Some(board) => {
            if options.number("layouts").is_some_and(|count| count > 1) {
                warnings.push(msg!("minesweeper-layouts-ignored"));
            }
            Games::on(&board?, has_timer)
        }
        None => {
            let fields = fields(options)?;
            let levels: Vec<_> = workers::map(&fields, |field| field.layouts(count, seed));
            warnings.extend(levels.iter().filter_map(|layouts| guessing_warning(layouts)));
            Games { levels, has_timer }
        }
    };
    let draft = if is_deck { deck::write(&games, lang) } else { workbook::write(&games, lang) };
    Made::finishing(draft?, warnings)
}

pub fn level(name: &str) -> Result<Level> {
    let known = LEVEL_NAMES.iter().position(|known| known.eq_ignore_ascii_case(name));
    known.map(|index| Level::ALL[index]).ok_or_else(|| {
        Error::new(msg!("minesweeper-no-level", name = name))
            .hint(msg!("minesweeper-no-level-hint"))
            .at("--level")
    })
}

fn fields(options: &Options) -> Result<Vec<Minefield>> {
    Ok(match (options.text("level"), options.text("size").zip(options.number("mines"))) {
        (Some(name), _) => vec![level(name)?.field()],
        (_, Some((text, mines))) => vec![Minefield::custom(size(text)?, mines)?],
        _ => Level::ALL.map(Level::field).into(),
    })
}

fn guessing_warning(layouts: &[MineLayout]) -> Option<Message> {
    let Minefield { size, mines } = Minefield::of(&layouts.first()?.board);
    let ordinary = layouts.iter().filter(|layout| !layout.is_proved).count();
    (ordinary > 0).then(|| {
        msg!(
            "minesweeper-too-dense",
            mines = mines,
            size = size.to_string(),
            ordinary = ordinary,
            count = layouts.len()
        )
    })
}

fn size(text: &str) -> Result<Size> {
    let side = |side: &str| side.trim().parse().ok();
    (text.split_once(['x', 'X', '×', 'х', 'Х', '*']))
        .and_then(|(width, height)| Some(Size { width: side(width)?, height: side(height)? }))
        .ok_or_else(|| Error::new(msg!("minesweeper-size-unread")).at("--size"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::i18n::Lang;

    #[test]
    fn a_layout_that_was_not_proved_is_reported() {
        let layout = |rows: &str| MineLayout::with_best_start(Board::parse(rows).unwrap());
        let layouts = [layout("../../../*."), layout("../../../**")];
        assert!(guessing_warning(&layouts).unwrap().text(Lang::En).contains("1 of 2 layouts"));
        assert_eq!(guessing_warning(&layouts[1..]), None);
    }
}
