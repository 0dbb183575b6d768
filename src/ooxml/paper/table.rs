//! Tables of text, and the XML that every table shares.

use super::text::{Paragraph, only_if, run, styled_run};
use super::{TEXT_WIDTH, styles};
use crate::base::colour::Rgb;
use crate::base::palette::{LINE, SKY};

pub const SIDES: [&str; 4] = ["top", "left", "bottom", "right"];

const PADDING: usize = 90;
/// A table of more lines than this may be split between pages.
const MAX_UNSPLIT_LINES: usize = 20;
/// A column of cells no longer than this is centred.
const SHORT_CELL: usize = 6;

/// A centred table of fixed columns. `borders` is the content of `w:tblBorders`.
pub fn xml(widths: &[usize], borders: &str, padding: usize, rows: &str) -> String {
    let grid: String =
        widths.iter().map(|width| format!(r#"<w:gridCol w:w="{width}"/>"#)).collect();
    format!(
        r#"<w:tbl><w:tblPr><w:tblW w:w="{}" w:type="dxa"/><w:jc w:val="center"/>{}<w:tblLayout w:type="fixed"/><w:tblCellMar><w:left w:w="{padding}" w:type="dxa"/><w:right w:w="{padding}" w:type="dxa"/></w:tblCellMar></w:tblPr><w:tblGrid>{grid}</w:tblGrid>{rows}</w:tbl>"#,
        widths.iter().sum::<usize>(),
        super::text::wrapped("w:tblBorders", borders)
    )
}

/// A row that is never split between pages. `properties` follow `w:cantSplit`.
pub fn row(properties: &str, cells: &str) -> String {
    format!("<w:tr><w:trPr><w:cantSplit/>{properties}</w:trPr>{cells}</w:tr>")
}

/// `properties` follow `w:tcW`.
pub fn cell(width: usize, properties: &str, content: &str) -> String {
    format!(
        r#"<w:tc><w:tcPr><w:tcW w:w="{width}" w:type="dxa"/>{properties}</w:tcPr>{content}</w:tc>"#
    )
}

/// `size` is in eighths of a point.
pub fn border(side: &str, size: usize, colour: Rgb) -> String {
    format!(r#"<w:{side} w:val="single" w:sz="{size}" w:space="0" w:color="{colour}"/>"#)
}

/// Thin lines between the cells, inside a frame of this size and colour.
pub fn ruled(size: usize, colour: Rgb) -> String {
    SIDES.map(|side| border(side, size, colour)).concat()
        + &border("insideH", 4, LINE)
        + &border("insideV", 4, LINE)
}

pub fn shading(fill: Rgb) -> String {
    format!(r#"<w:shd w:val="clear" w:color="auto" w:fill="{fill}"/>"#)
}

/// `None` for a table with no cells, which Word would refuse.
pub fn of_text(rows: &[Vec<String>], has_total: bool, text_width: usize) -> Option<String> {
    let count = rows.iter().map(Vec::len).max().filter(|&count| count > 0)?;
    let columns: Vec<Vec<&str>> = (0..count)
        .map(|column| rows.iter().map(|row| row.get(column).map_or("", String::as_str)).collect())
        .collect();
    let widths = widths(&columns, text_width);
    let lines_of = |index: usize| {
        let cells = columns.iter().zip(&widths);
        cells.map(|(column, &width)| room(column[index]).div_ceil(width.max(1))).max().unwrap_or(1)
    };
    let is_short = (0..rows.len()).map(lines_of).sum::<usize>() <= MAX_UNSPLIT_LINES;
    let centred: Vec<bool> = (columns.iter())
        .map(|column| column.iter().skip(1).all(|text| text.chars().count() <= SHORT_CELL))
        .collect();
    let written = (0..rows.len()).map(|index| {
        let (is_header, left) = (index == 0, rows.len() - 1 - index);
        // A long table still leaves no lone row at either end.
        let is_kept = left > 0 && (is_short || index < 2 || left == 1);
        let cells =
            columns.iter().zip(&widths).zip(&centred).map(|((column, &width), &is_centred)| {
                let text = column[index];
                let runs = if has_total && left == 0 {
                    styled_run(styles::STRONG, text)
                } else {
                    run(text)
                };
                let (style, fill) = match is_header {
                    true => (styles::HEADER_CELL, shading(SKY)),
                    false => (styles::CELL, String::new()),
                };
                let paragraph = Paragraph { is_centred, ..Paragraph::new(style, runs) };
                cell(width, &fill, &paragraph.kept_with_next(is_kept).xml())
            });
        row(only_if(is_header, "<w:tblHeader/>"), &cells.collect::<String>())
    });
    Some(xml(&widths, &ruled(4, LINE), PADDING, &written.collect::<String>()))
}

/// Stays on one page, with a role, a line to sign on and a name in each row.
pub fn of_signatures(signers: &[[String; 2]]) -> String {
    const LINE_TO_FILL: &str = "________________________";
    let widths = [TEXT_WIDTH / 4, TEXT_WIDTH / 3, TEXT_WIDTH * 5 / 12];
    let rows = signers.iter().enumerate().map(|(index, [role, name])| {
        let name = if name.is_empty() { LINE_TO_FILL } else { name };
        let cells =
            [role.as_str(), LINE_TO_FILL, name].into_iter().zip(widths).map(|(text, width)| {
                let paragraph = Paragraph::new(styles::CELL, run(text));
                let paragraph = paragraph.kept_with_next(index + 1 < signers.len());
                cell(width, r#"<w:vAlign w:val="bottom"/>"#, &paragraph.xml())
            });
        row(r#"<w:trHeight w:val="520"/>"#, &cells.collect::<String>())
    });
    xml(&widths, "", PADDING, &rows.collect::<String>())
}

/// A generous estimate for bold type: better a loose column than a broken word.
fn room(text: &str) -> usize {
    let width = |letter: char| match letter {
        ' ' | '\u{A0}' | ',' | '.' | ':' | ';' | 'i' | 'l' | 'і' | 'ї' => 60,
        'm' | 'w' | 'ж' | 'м' | 'ф' | 'ш' | 'щ' | 'ю' | '%' => 170,
        'M' | 'W' | 'Ж' | 'М' | 'Ф' | 'Ш' | 'Щ' | 'Ю' | '№' => 210,
        _ if letter.is_uppercase() => 140,
        _ => 115,
    };
    text.chars().map(width).sum::<usize>().max(230) + 2 * PADDING
}

/// Each column gets room for its longest word. The rest of the line goes to those with the
/// most to wrap.
fn widths(columns: &[Vec<&str>], text_width: usize) -> Vec<usize> {
    let widest = |column: &Vec<&str>, separators: &[char]| {
        column.iter().flat_map(|text| text.split(separators)).map(room).max().unwrap_or_default()
    };
    let least: Vec<_> =
        columns.iter().map(|column| widest(column, &[' ', '\n']).min(text_width / 4)).collect();
    let wanted: Vec<_> =
        columns.iter().map(|column| widest(column, &['\n']).min(text_width)).collect();
    let (all_least, all_wanted) = (least.iter().sum::<usize>(), wanted.iter().sum::<usize>());
    // A narrow table is not stretched into a few words far apart.
    let line = if all_wanted < text_width * 2 / 3 { all_wanted * 5 / 4 } else { text_width };
    let width = |(&least, &wanted): (&usize, &usize)| {
        if all_wanted <= line {
            wanted * line / all_wanted
        } else if all_least >= line {
            least * line / all_least
        } else {
            least + (wanted - least) * (line - all_least) / (all_wanted - all_least)
        }
    };
    least.iter().zip(&wanted).map(width).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_fit_the_line_and_short_ones_keep_their_words_whole() {
        let long = "слово ".repeat(80);
        let fitted =
            widths(&[vec!["№", "12"], vec!["Вимога", &long], vec!["Максимум", "2"]], TEXT_WIDTH);
        assert!(fitted.iter().sum::<usize>() <= TEXT_WIDTH);
        assert!(fitted[2] >= room("Максимум") && fitted[1] > TEXT_WIDTH / 2, "{fitted:?}");
        assert!(
            widths(&vec![vec![long.as_str()]; 40], TEXT_WIDTH).iter().sum::<usize>() <= TEXT_WIDTH
        );
    }
}
