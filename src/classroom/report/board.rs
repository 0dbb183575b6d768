//! A board as an HTML table.

use crate::base::colour::Rgb;
use crate::grading::{Picture, Tile};
use crate::ooxml::xml::escape;

/// Longer texts than this are words, which need cells wider than a square.
const MAX_SYMBOL_CHARS: usize = 3;
const WIDEST_AT_FULL_SIZE: usize = 12;

pub fn html(picture: &Picture) -> String {
    let has_words =
        picture.rows.iter().flatten().any(|tile| tile.text.chars().count() > MAX_SYMBOL_CHARS);
    let is_wide = picture.rows.iter().any(|row| row.len() > WIDEST_AT_FULL_SIZE);
    let look = if has_words {
        "words"
    } else if is_wide {
        "squares small"
    } else {
        "squares"
    };
    let starts_box =
        |index: usize| index > 0 && picture.box_size.is_some_and(|size| index.is_multiple_of(size));
    let mut html = format!("<table class=\"board {look}\">");
    for (row, tiles) in picture.rows.iter().enumerate() {
        html.push_str(if starts_box(row) { "<tr class=\"box\">" } else { "<tr>" });
        tiles
            .iter()
            .enumerate()
            .for_each(|(column, tile)| push_tile(&mut html, tile, starts_box(column)));
        html.push_str("</tr>");
    }
    html + "</table>"
}

fn push_tile(html: &mut String, tile: &Tile, starts_box: bool) {
    let classes = [(starts_box, "box"), (tile.bold, "bold"), (tile.is_marked, "marked")];
    let classes: Vec<_> =
        classes.into_iter().filter_map(|(applies, class)| applies.then_some(class)).collect();
    // A class's report holds thousands of boards, so what would change nothing is left out.
    let fill = tile.fill.filter(|&fill| fill != Rgb::WHITE);
    let colours =
        [("background", fill), ("color", tile.color.filter(|_| !tile.text.is_empty()))].into_iter();
    let style: String = colours
        .filter_map(|(property, colour)| Some(format!("{property}:#{};", colour?)))
        .collect();
    html.push_str("<td");
    for (attribute, value) in [("class", classes.join(" ")), ("style", style)] {
        if !value.is_empty() {
            html.push_str(&format!(" {attribute}=\"{value}\""));
        }
    }
    html.extend([">", &escape(&tile.text), "</td>"]);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::palette;

    #[test]
    fn a_tile_keeps_its_colour_and_its_text_stays_text() {
        let tile = Tile {
            text: "<b>".into(),
            fill: Some(palette::ROSE),
            is_marked: true,
            ..Tile::default()
        };
        let drawn =
            html(&Picture { rows: vec![vec![tile]], box_size: Some(3), ..Picture::default() });
        assert!(
            drawn.contains(r#"<td class="marked" style="background:#FFC7CE;">&lt;b&gt;</td>"#),
            "{drawn}"
        );
    }
}
