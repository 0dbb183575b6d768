//! Builds the imitation pupils' workbooks that `tests/fixtures/football/` describes.

use rust_xlsxwriter::{DataValidation, Format, Formula, Url, Workbook, Worksheet};

use crate::base::address::{Cell, Range, column_letters, parse_column, quoted_sheet};
use crate::base::colour::Rgb;
use crate::base::error::Result;
use crate::ooxml::Package;
use crate::ooxml::workbook::write::{SheetWriter, bounds, enable_iteration, into_package};
use crate::tasks::football::rules::GROUPS;
use crate::tasks::football::teams::Teams;

pub fn build(description: &str, teams: &Teams) -> Result<Package> {
    let mut text = description.to_owned();
    for (place, team) in (1..).zip(teams.ranked()) {
        text = text.replace(&format!("{{{place}}}"), &team.name);
    }
    let mut workbook = Workbook::new();
    for sheet in text.split("\nsheet ").skip(1) {
        let copies = if sheet.contains("{g}") || sheet.contains("{G}") { 4 } else { 1 };
        for (number, letter) in (1..=copies).zip(GROUPS) {
            let sheet =
                sheet.replace("{G}", &letter.to_string()).replace("{g}", &number.to_string());
            let (name, lines) = sheet.split_once('\n').unwrap();
            let written = workbook.add_worksheet().set_name(name)?;
            let lines =
                lines.lines().filter(|line| !line.trim().is_empty() && !line.starts_with('#'));
            lines.into_iter().try_for_each(|line| write_line(written, line, teams))?;
        }
    }
    let mut package = into_package(workbook)?;
    if text.contains("\niterate\n") {
        enable_iteration(&mut package)?;
    }
    Ok(package)
}

fn write_line(sheet: &mut Worksheet, line: &str, teams: &Teams) -> Result<()> {
    let (verb, rest) = line.split_once(' ').unwrap();
    if let Some(area) = Range::parse(verb) {
        return fill(sheet, area, rest);
    }
    let (area, argument) = rest.split_once(' ').unwrap_or((rest, ""));
    let (area, plain) = (Range::parse(area).unwrap(), Format::new());
    let (mut cells, red) =
        (area.cells().zip(&teams.0), plain.clone().set_background_color(Rgb(0xFF0000)));
    match verb {
        "names" => cells.try_for_each(|(cell, team)| sheet.put(cell, &team.name, &plain)),
        "ratings" => cells.try_for_each(|(cell, team)| sheet.put(cell, team.rating, &plain)),
        "valid" => {
            sheet.add_validation(area, &DataValidation::new().allow_custom(Formula::new(argument)))
        }
        "list" => {
            let items: Vec<_> = argument.split(',').collect();
            sheet.add_validation(area, &DataValidation::new().allow_list_strings(&items)?)
        }
        "red" => sheet.add_rule(area, argument, red),
        "link" => {
            let url = Url::new(format!("internal:{}!A1", quoted_sheet(argument)));
            sheet.put(area, url.set_text(argument), &plain)
        }
        _ => {
            let (top, left, bottom, right) = bounds(area);
            match verb {
                "paint" => sheet.set_range_format(top, left, bottom, right, &red)?,
                "text" => {
                    sheet.set_range_format(top, left, bottom, right, &plain.set_num_format("@"))?
                }
                "hide" => sheet.set_column_range_hidden(left, right)?,
                _ => panic!("cannot read `{line}`"),
            };
            Ok(())
        }
    }
}

fn fill(sheet: &mut Worksheet, area: Range, content: &str) -> Result<()> {
    let (items, plain): (Vec<_>, _) = (content.split('|').map(str::trim).collect(), Format::new());
    for (cell, item) in area.cells().zip(items.iter().cycle()) {
        match item.parse::<f64>() {
            Ok(number) => sheet.put(cell, number, &plain)?,
            Err(_) if !item.starts_with('=') => sheet.put(cell, *item, &plain)?,
            Err(_) if items.len() > 1 => sheet.put_formula(cell, item, &plain)?,
            Err(_) => sheet.put_formula(cell, dragged(item, area.first, cell), &plain)?,
        }
    }
    Ok(())
}

/// The formula with its relative references moved from one cell to another.
fn dragged(formula: &str, from: Cell, to: Cell) -> String {
    let is_in_word = |letter: char| letter.is_alphanumeric() || letter == '$';
    let pieces = formula.split_inclusive(|letter| !is_in_word(letter)).map(|piece| {
        let word = piece.trim_end_matches(|letter| !is_in_word(letter));
        let Some(cell) = Cell::parse(word) else { return piece.to_owned() };
        let (column, row) =
            word.split_at(word[1..].find(|it: char| !it.is_alphabetic()).unwrap() + 1);
        let column = match parse_column(column).filter(|_| !column.starts_with('$')) {
            Some(index) => column_letters(index + to.column - from.column),
            None => column.to_owned(),
        };
        let row = if row.starts_with('$') {
            row.to_owned()
        } else {
            (cell.row + 1 + to.row - from.row).to_string()
        };
        format!("{column}{row}{}", &piece[word.len()..])
    });
    pieces.collect()
}
