//! The sheet of teams, ratings and places.

use rust_xlsxwriter::{DataValidation, Format, Formula, Worksheet};

use super::{
    DRAW_SHEET, TEAMS_SHEET, across, down, goals_typed, hide_columns, open_page, put_link,
    put_warning, say, team_cell, typed_in,
};
use crate::base::address::Range;
use crate::base::error::Result;
use crate::base::i18n::Lang;
use crate::base::palette::CREAM;
use crate::ooxml::workbook::write::{SheetWriter, style};
use crate::tasks::football::teams::Teams;

const NOTE: Range = across(1, 1, 3);
const HEADER: Range = across(3, 1, 3);
pub const NAMES: Range = down(4, 1, 16);
pub const RATINGS: Range = down(4, 2, 16);
pub const PLACES: Range = down(4, 3, 16);
pub const WARNING: Range = across(2, 1, 3);
const LINK: Range = across(21, 1, 3);

/// Hidden copies of what is typed: names as text, and ratings as numbers.
pub const CLEAN_NAMES: Range = down(4, 6, 16);
const CLEAN_RATINGS: Range = down(4, 7, 16);

pub fn frame(sheet: &mut Worksheet, teams: &Teams, lang: Lang) -> Result<()> {
    open_page(sheet, TEAMS_SHEET, &[300, 130, 110], LINK.first.row + 1, lang)?;
    for (cell, id) in HEADER.cells().zip(["team", "rating", "place"]) {
        sheet.put(cell, tr!(lang, format!("football-column-{id}")), &style::table_header())?;
    }
    let name_format = team_cell().set_unlocked().set_background_color(CREAM).set_num_format("@");
    for (row, team) in (0..).zip(&teams.0) {
        sheet.put(NAMES.first.plus(row, 0), &team.name, &name_format)?;
        sheet.put(RATINGS.first.plus(row, 0), team.rating, &style::input())?;
        sheet.put(PLACES.first.plus(row, 0), "", &style::table_cell())?;
    }
    Ok(())
}

pub fn complete(sheet: &mut Worksheet, lang: Lang) -> Result<()> {
    let (plain, inputs) = (Format::new(), NAMES.hull(RATINGS));
    let ratings = CLEAN_RATINGS.absolute();
    for row in 0..NAMES.height() {
        let [name, rating, place, clean_name, clean_rating] =
            [NAMES, RATINGS, PLACES, CLEAN_NAMES, CLEAN_RATINGS].map(|it| it.first.plus(row, 0));
        sheet.put_formula(clean_name, format!("={}&\"\"", typed_in(inputs, name)), &plain)?;
        sheet.put_formula(clean_rating, format!("=N({})", typed_in(inputs, rating)), &plain)?;
        // Equal ratings can still be pasted in. The earlier row then goes first.
        let so_far = format!("{}:{clean_rating}", CLEAN_RATINGS.first.absolute());
        let formula = format!("=RANK({clean_rating},{ratings})+COUNTIF({so_far},{clean_rating})-1");
        sheet.put_formula(place, formula, &style::table_cell())?;
    }
    hide_columns(sheet, CLEAN_NAMES.first, CLEAN_RATINGS.first)?;

    let (name, rating) = (NAMES.first, RATINGS.first);
    let rules = [
        (NAMES, format!("=SUMPRODUCT(--({}={name}))=1", NAMES.absolute()), "name"),
        (
            RATINGS,
            format!("=AND(ISNUMBER({rating}),COUNTIF({},{rating})=1)", RATINGS.absolute()),
            "rating",
        ),
    ];
    for (area, rule, id) in rules {
        let validation =
            (DataValidation::new().allow_custom(Formula::new(rule)).ignore_blank(false))
                .set_error_message(tr!(lang, format!("football-refusal-{id}")))?;
        sheet.add_validation(area, &validation)?;
    }

    let is_faulty =
        format!("OR(COUNT({})<16,SUMPRODUCT(COUNTIF({ratings},{ratings}))>16)", RATINGS.absolute());
    let (faulty, scores) = (say("warning-ratings", lang), say("warning-new-ratings", lang));
    let warning = format!("=IF({is_faulty},{faulty},IF({}>0,{scores},\"\"))", goals_typed(lang));
    put_warning(sheet, WARNING, warning)?;
    sheet.set_row_height_pixels(NOTE.first.row, 40)?;
    sheet.put(NOTE, tr!(lang, "football-note-teams"), &style::note())?;
    put_link(sheet, LINK, DRAW_SHEET, tr!(lang, "football-link-onward"), lang)
}
