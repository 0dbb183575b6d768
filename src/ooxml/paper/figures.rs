//! Boards drawn as native tables, side by side above their captions.

use super::styles::{self, TileStyles};
use super::table::{self, SIDES};
use super::text::{Paragraph, formatted_run, only_if, run, wrapped};
use super::{Picture, TEXT_WIDTH, Tile};
use crate::base::palette::{GOLD, INK, MUTED, PAPER};

/// Between a board and the edge of its place on the line.
const GUTTER: usize = 110;
/// The least place that a caption needs.
const NARROWEST_PLACE: usize = 1_800;
/// Boards go on to another line sooner than have tiles smaller than this.
const SMALLEST_SIDE: usize = 310;
/// In half-points. Below it a tile's text wraps instead of shrinking.
const SMALLEST_TYPE: usize = 14;

const STRIP_TYPE: usize = 16;

#[derive(Debug, Clone, Copy)]
pub struct Layout {
    pub across: usize,
    /// Of a square tile. A board too wide for its place gets smaller ones.
    pub side: usize,
}

impl Layout {
    /// As many on a line as stay legible, and lines of equal length.
    pub fn fitting(figures: &[(Picture, String)]) -> Self {
        let pictures = || figures.iter().map(|(picture, _)| picture);
        let widest =
            pictures().map(|picture| tenths(picture).iter().sum::<usize>()).max().unwrap_or(0);
        let place = (widest * SMALLEST_SIDE / 10 + 2 * GUTTER).max(NARROWEST_PLACE);
        let lines = figures.len().div_ceil((TEXT_WIDTH / place).max(1)).max(1);
        let side = match pictures().map(|picture| picture.rows.len()).max() {
            Some(..=4) => 440,
            Some(..=12) => 380,
            _ => SMALLEST_SIDE,
        };
        Self { across: figures.len().div_ceil(lines), side }
    }
}

/// A borderless table with a figure in each cell. A row is never split, so a board stays whole
/// and with its caption.
pub fn table(
    figures: &[(Picture, String)],
    layout: Layout,
    tile_styles: &mut TileStyles,
) -> Option<String> {
    let width = TEXT_WIDTH.checked_div(layout.across).filter(|_| !figures.is_empty())?;
    let mut rows = String::new();
    for line in figures.chunks(layout.across) {
        let mut cells = String::new();
        for place in 0..layout.across {
            let (board, caption) =
                line.get(place).map_or_else(Default::default, |(picture, caption)| {
                    (figure(picture, layout.side, width - 2 * GUTTER, tile_styles), run(caption))
                });
            let caption = Paragraph::new(styles::CAPTION, caption).xml();
            cells += &table::cell(width, "", &(board + &caption));
        }
        rows += &table::row("", &cells);
    }
    Some(table::xml(&vec![width; layout.across], "", GUTTER, &rows))
}

/// Each column's width in tenths of a tile's side: square, unless its text needs more.
fn tenths(picture: &Picture) -> Vec<usize> {
    let columns = picture.rows.iter().map(Vec::len).max().unwrap_or(0);
    let longest = |column| {
        let tiles = picture.rows.iter().filter_map(|row: &Vec<Tile>| row.get(column));
        tiles.map(|tile: &Tile| tile.text.chars().count()).max().unwrap_or(0)
    };
    (0..columns).map(|column| (longest(column).min(40) * 3 + 3).max(10)).collect()
}

/// The board, between its lines of buttons and messages.
fn figure(picture: &Picture, side: usize, room: usize, tile_styles: &mut TileStyles) -> String {
    let board_width = tenths(picture).iter().sum::<usize>() * side / 10;
    let width = if board_width == 0 { room } else { board_width.min(room) };
    tile_styles.insert(STRIP_TYPE);
    let parts = [
        strip(&picture.above, width),
        board(picture, side, room, tile_styles),
        strip(&picture.below, width),
    ];
    let parts: Vec<_> = parts.into_iter().filter(|part| !part.is_empty()).collect();
    // Word joins two tables that touch.
    parts.join(&Paragraph::new(styles::THIN_GAP, String::new()).xml())
}

/// Plates side by side, each as wide as its words need.
fn strip(plates: &[Tile], width: usize) -> String {
    if plates.is_empty() {
        return String::new();
    }
    let share = |plate: &Tile| plate.text.chars().count().max(6) + 3;
    let whole: usize = plates.iter().map(share).sum();
    let widths: Vec<_> = plates.iter().map(|plate| width * share(plate) / whole).collect();
    let style = styles::tile(STRIP_TYPE);
    let cells =
        plates.iter().zip(&widths).map(|(plate, &width)| tile_cell(plate, width, "", &style));
    let row = table::row(r#"<w:trHeight w:val="300"/>"#, &cells.collect::<String>());
    table::xml(&widths, &table::border("insideV", 18, PAPER), 20, &row)
}

fn board(picture: &Picture, side: usize, room: usize, tile_styles: &mut TileStyles) -> String {
    let tenths = tenths(picture);
    let Some(fitting) = (room * 10).checked_div(tenths.iter().sum()) else { return String::new() };
    let side = side.min(fitting);
    let widths: Vec<_> = tenths.iter().map(|tenths| tenths * side / 10).collect();
    let size = (side * 11 / 200).max(SMALLEST_TYPE);
    tile_styles.insert(size);
    let style = styles::tile(size);
    let ends_box = |index: usize, count: usize| {
        index + 1 < count && picture.box_size.is_some_and(|size| (index + 1).is_multiple_of(size))
    };
    let is_marked = |row: usize, column: usize| {
        picture.rows.get(row).and_then(|tiles| tiles.get(column)).is_some_and(|tile| tile.is_marked)
    };
    let blank = Tile::default();
    let rows = picture.rows.iter().enumerate().map(|(row, tiles)| {
        let cells = widths.iter().enumerate().map(|(column, &width)| {
            let tile = tiles.get(column).unwrap_or(&blank);
            // Of two borders that meet the heavier is drawn, so one side of each pair is enough.
            let heavy =
                [false, false, ends_box(row, picture.rows.len()), ends_box(column, widths.len())];
            let framed = [false, false, is_marked(row + 1, column), is_marked(row, column + 1)];
            let borders = (0..4).map(|side| match (tile.is_marked || framed[side], heavy[side]) {
                (true, _) => table::border(SIDES[side], 24, GOLD),
                (false, true) => table::border(SIDES[side], 12, INK),
                (false, false) => String::new(),
            });
            tile_cell(tile, width, &borders.collect::<String>(), &style)
        });
        table::row(&format!(r#"<w:trHeight w:val="{side}"/>"#), &cells.collect::<String>())
    });
    let frame =
        if picture.box_size.is_some() { table::ruled(12, INK) } else { table::ruled(8, MUTED) };
    table::xml(&widths, &frame, 0, &rows.collect::<String>())
}

fn tile_cell(tile: &Tile, width: usize, borders: &str, style: &str) -> String {
    let colour = tile.color.map(|colour| format!(r#"<w:color w:val="{colour}"/>"#));
    let look = format!("{}{}", only_if(tile.bold, "<w:b/>"), colour.unwrap_or_default());
    let properties = wrapped("w:tcBorders", borders)
        + &tile.fill.map(table::shading).unwrap_or_default()
        + r#"<w:vAlign w:val="center"/>"#;
    table::cell(width, &properties, &Paragraph::new(style, formatted_run(&look, &tile.text)).xml())
}
