//! A set as an Excel workbook: a sheet of puzzles, and a sheet of solutions in the same cells.

use rust_xlsxwriter::{Format, Worksheet};

use super::{caption, label};
use crate::base::address::Cell;
use crate::base::error::Result;
use crate::base::i18n::Lang;
use crate::base::palette::{GREY, INK, MUTED};
use crate::finishing::Draft;
use crate::ooxml::workbook::write::{into_package, new_workbook, style};
use crate::tasks::sudoku::puzzle::Puzzle;
use crate::tasks::sudoku::workbook::square_format;

const ACROSS: u32 = 2;
const DOWN_A_PAGE: u32 = 3;
const HEADING_ROWS: u32 = 2;
/// A caption, the grid and an empty row.
const BLOCK_ROWS: u32 = 11;
const BLOCK_COLUMNS: u32 = 11;
const LAST_COLUMN: u16 = (ACROSS * BLOCK_COLUMNS - 3) as u16;
const CELL_PIXELS: u32 = 28;
const A4: u8 = 9;

/// The top left cell of a grid. Its caption is in the cell above.
pub fn corner(index: u32) -> Cell {
    Cell::new(HEADING_ROWS + index / ACROSS * BLOCK_ROWS + 1, index % ACROSS * BLOCK_COLUMNS)
}

pub fn workbook(puzzles: &[Puzzle], lang: Lang) -> Result<Draft> {
    let mut book = new_workbook(&tr!(lang, "sudoku-set-title"))?;
    let sheets = [
        (tr!(lang, "sudoku-set-title"), tr!(lang, "sudoku-set-rules"), false),
        (tr!(lang, "sudoku-set-solutions"), tr!(lang, "sudoku-set-legend"), true),
    ];
    for (title, note, is_solved) in sheets {
        let sheet = book.add_worksheet();
        lay_out(sheet, &title, &note, puzzles.len() as u32)?;
        let looks = looks();
        let caption_look = type_of(10).set_font_color(MUTED);
        for (index, puzzle) in puzzles.iter().enumerate() {
            let corner = corner(index as u32);
            let caption = caption(index, puzzle, lang);
            sheet.write_with_format(
                corner.row - 1,
                corner.column as u16,
                caption,
                &caption_look,
            )?;
            let digits = if is_solved { puzzle.solution } else { puzzle.givens };
            for (cell, (digit, given)) in (0..).zip(digits.0.into_iter().zip(puzzle.givens.0)) {
                let Cell { row, column } = corner.plus(cell / 9, cell % 9);
                let look = &looks[cell as usize][usize::from(given != 0)];
                sheet.write_with_format(row, column as u16, (digit != 0).then_some(digit), look)?;
            }
        }
    }
    Ok(Draft { package: into_package(book)?, label: label(puzzles, lang) })
}

fn lay_out(sheet: &mut Worksheet, title: &str, note: &str, count: u32) -> Result<()> {
    let lines = count.div_ceil(ACROSS);
    let last_row = HEADING_ROWS + lines * BLOCK_ROWS - 2;
    sheet.set_name(title)?.set_screen_gridlines(false);
    sheet.set_column_range_width_pixels(0, LAST_COLUMN, CELL_PIXELS)?;
    for row in HEADING_ROWS..=last_row {
        let is_gap = (row - HEADING_ROWS) % BLOCK_ROWS == BLOCK_ROWS - 1;
        sheet.set_row_height_pixels(row, if is_gap { CELL_PIXELS / 3 } else { CELL_PIXELS })?;
    }
    sheet.set_row_height_pixels(0, 34)?.set_row_height_pixels(1, 38)?;
    sheet.write_with_format(0, 0, title, &style::title())?;
    sheet.merge_range(1, 0, 1, LAST_COLUMN, note, &type_of(10).set_text_wrap())?;

    let page_starts = (0..lines).step_by(DOWN_A_PAGE as usize).skip(1);
    let breaks: Vec<_> = page_starts.map(|line| HEADING_ROWS + line * BLOCK_ROWS).collect();
    sheet.set_page_breaks(&breaks)?.set_print_area(0, 0, last_row, LAST_COLUMN)?;
    sheet.set_paper_size(A4).set_print_center_horizontally(true).set_footer("&R&P / &N");
    sheet.set_margins(0.5, 0.5, 0.5, 0.6, 0.3, 0.3);
    Ok(())
}

fn type_of(size: u8) -> Format {
    style::body().set_font_size(size)
}

/// For each cell of a grid, its look when free and when given.
fn looks() -> [[Format; 2]; 81] {
    std::array::from_fn(|cell| {
        let free = square_format(cell).set_font_size(13).set_font_color(INK);
        [free.clone(), free.set_bold().set_background_color(GREY)]
    })
}
