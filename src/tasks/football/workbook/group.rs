//! A group's sheet: its table, its calendar with the scores, and the extra matches.

use rust_xlsxwriter::{DataValidation, DataValidationRule, Format, FormatAlign, Worksheet};

use super::{
    DRAW_SHEET, FIRST_GROUP_SHEET, across, down, draw, hide_columns, on_sheet, open_page, put_link,
    put_warning, say, team_cell, typed_in,
};
use crate::base::address::{Cell, Range};
use crate::base::error::Result;
use crate::base::i18n::Lang;
use crate::base::palette::{CREAM, INK, MIST, PAPER, RED};
use crate::ooxml::workbook::write::{SheetWriter, style};
use crate::tasks::football::Mode;
use crate::tasks::football::rules::{CALENDAR, Stat};

const BACK_LINK: Cell = Cell::new(0, 12);
const NOTE: Range = across(1, 1, 12);
const WARNING: Range = across(2, 1, 12);

/// With its header.
pub const TABLE: Range = Range::sized(Cell::new(3, 1), 5, 12);
const SEATS: Range = per_team(1);
pub const NAMES: Range = per_team(2);
pub const DIFFERENCES: Range = per_team(9);
pub const PLACES: Range = per_team(11);
pub const REMARKS: Range = per_team(12);
const LEGEND: Range = across(8, 1, 12);

const ROUNDS: Range = per_match(1, 1);
pub const HOME: Range = per_match(2, 1);
pub const GOALS: Range = per_match(3, 2);
/// Merged in each row.
pub const AWAY: Range = per_match(5, 5);
pub const EXTRA_GOALS: Range = per_match(10, 2);
const PROMPTS: Range = per_match(12, 1);

pub const TYPED: Cell = Cell::new(0, 15);
const COMPLETE: Cell = Cell::new(1, 15);
/// Each team's place before the extra matches, and what those add.
pub const RANKS: Range = per_team(15);
const OWED: Range = per_team(16);
const EXTRA_WINS: Range = per_team(17);
const EXTRA_DIFFERENCES: Range = per_team(18);
const HOME_SEATS: Range = per_match(15, 1);
const AWAY_SEATS: Range = per_match(16, 1);
const ARE_LEVEL: Range = per_match(17, 1);
pub const MATCHES: Scores = Scores { typed: GOALS, first_column: 18 };
const EXTRA_MATCHES: Scores = Scores { typed: EXTRA_GOALS, first_column: 21 };

const fn per_team(column: u32) -> Range {
    down(4, column, 4)
}

const fn per_match(column: u32, width: u32) -> Range {
    Range::sized(Cell::new(11, column), 6, width)
}

pub const fn stat_column(stat: Stat) -> Range {
    // Goal difference stands before the points.
    per_team(if matches!(stat, Stat::Points) { 10 } else { 3 + stat as u32 })
}

/// Typed scores, and their three hidden columns: each side's goals, and whether the match counts.
pub struct Scores {
    typed: Range,
    first_column: u32,
}

impl Scores {
    pub const fn columns(&self) -> [Range; 3] {
        let first = self.first_column;
        [per_match(first, 1), per_match(first + 1, 1), per_match(first + 2, 1)]
    }

    /// Whatever is not a number becomes -1.
    fn write(&self, sheet: &mut Worksheet, also: impl Fn(u32) -> String) -> Result<()> {
        for row in 0..6 {
            let [home, away, counts] = self.columns().map(|column| column.first.plus(row, 0));
            for (side, goals) in [(0, home), (1, away)] {
                let typed = typed_in(self.typed, self.typed.first.plus(row, side));
                sheet.put_formula(
                    goals,
                    format!("=IF(ISNUMBER({typed}),{typed},-1)"),
                    &Format::new(),
                )?;
            }
            let formula = format!("=IF(AND({home}>=0,{away}>=0{}),1,0)", also(row));
            sheet.put_formula(counts, formula, &Format::new())?;
        }
        Ok(())
    }

    /// Adds up `term(own goals, other goals)` over the matches of a seat that count.
    fn sum(&self, seat: Cell, term: impl Fn(&str, &str) -> String) -> String {
        let [home, away, counts] = self.columns().map(Range::absolute);
        let (home_seats, away_seats) = (HOME_SEATS.absolute(), AWAY_SEATS.absolute());
        let (at_home, away) = (term(&home, &away), term(&away, &home));
        format!(
            "SUMPRODUCT({counts}*(({home_seats}={seat})*({at_home})+({away_seats}={seat})*({away})))"
        )
    }
}

pub fn frame(sheet: &mut Worksheet, group: usize, lang: Lang) -> Result<()> {
    let widths = [&[56, 220][..], &[56; 9], &[200]].concat();
    open_page(sheet, FIRST_GROUP_SHEET + group, &widths, GOALS.last.row + 1, lang)?;
    sheet.set_landscape();
    let stats = Stat::ALL.map(|stat| (stat_column(stat), stat.name()));
    let of_table = [
        (SEATS, "number"),
        (NAMES, "team"),
        (DIFFERENCES, "difference"),
        (PLACES, "place"),
        (REMARKS, "extra"),
    ];
    let of_calendar = [(ROUNDS, "round"), (HOME, "home"), (GOALS, "score"), (AWAY, "away")];
    for (area, id) in stats.into_iter().chain(of_table).chain(of_calendar) {
        put_heading(sheet, area, id, lang)?;
    }
    let counted = Range::between(stat_column(Stat::Played).first, REMARKS.last);
    counted.cells().try_for_each(|cell| sheet.put(cell, "", &style::table_cell()))?;
    let label = style::table_cell().set_background_color(MIST);
    for (number, cell) in (1..).zip(SEATS.cells()) {
        sheet.put(cell, number, &label)?;
    }
    NAMES.cells().try_for_each(|cell| sheet.put(cell, "", &team_cell()))?;
    sheet.put(LEGEND, tr!(lang, "football-legend"), &style::note().set_font_size(9))?;

    for (round, name) in (0..).zip(["I", "II", "III"]) {
        sheet.put(Range::sized(ROUNDS.first.plus(2 * round, 0), 2, 1), name, &label)?;
    }
    HOME.cells().try_for_each(|cell| sheet.put(cell, "", &home_cell()))?;
    GOALS.cells().try_for_each(|cell| sheet.put(cell, "", &style::input().set_bold()))?;
    (0..6).try_for_each(|row| {
        sheet.put(Range::sized(AWAY.first.plus(row, 0), 1, AWAY.width()), "", &team_cell())
    })
}

pub fn complete(sheet: &mut Worksheet, group: usize, mode: Mode, lang: Lang) -> Result<()> {
    write_calendar(sheet, lang)?;
    for seat in 0..4 {
        let drawn = on_sheet(DRAW_SHEET, draw::DRAWN.first.plus(seat, group as u32), lang);
        sheet.put_formula(NAMES.first.plus(seat, 0), format!("={drawn}"), &team_cell())?;
        write_figures(sheet, seat)?;
        write_place(sheet, seat, lang)?;
    }
    hide_columns(sheet, TYPED, EXTRA_MATCHES.columns()[2].last)?;
    let place = PLACES.first;
    let red = style::painted(RED, PAPER).set_bold();
    sheet.add_rule(PLACES, format!("=OR({place}=1,{place}=2)"), red)?;

    put_heading(sheet, REMARKS, "remark", lang)?;
    sheet.set_row_height_pixels(NOTE.first.row, 40)?;
    sheet.put(NOTE, tr!(lang, "football-note-group"), &style::note())?;
    if mode == Mode::Random {
        let is_drawing = on_sheet(DRAW_SHEET, draw::SETTING, lang);
        put_warning(
            sheet,
            WARNING,
            format!("=IF({is_drawing}=1,{},\"\")", say("warning-drawing", lang)),
        )?;
    }
    put_link(sheet, BACK_LINK, DRAW_SHEET, tr!(lang, "football-link-back"), lang)
}

fn put_heading(sheet: &mut Worksheet, over: Range, id: &str, lang: Lang) -> Result<()> {
    let area = across(over.first.row - 1, over.first.column, over.width());
    sheet.put(area, tr!(lang, format!("football-column-{id}")), &style::table_header())
}

fn home_cell() -> Format {
    team_cell().set_align(FormatAlign::Right)
}

fn write_calendar(sheet: &mut Worksheet, lang: Lang) -> Result<()> {
    let (plain, complete) = (Format::new(), COMPLETE.absolute());
    let counts = MATCHES.columns()[2].absolute();
    sheet.put_formula(TYPED, format!("=COUNT({GOALS},{EXTRA_GOALS})"), &plain)?;
    sheet.put_formula(COMPLETE, format!("=IF(SUM({counts})=6,1,0)"), &plain)?;
    MATCHES.write(sheet, |_| String::new())?;
    EXTRA_MATCHES.write(sheet, |row| format!(",{}=1", ARE_LEVEL.first.plus(row, 0)))?;
    for (row, (home, away)) in (0..).zip(CALENDAR) {
        let here = |column: Range| column.first.plus(row, 0);
        let of =
            |column: Range| [home, away].map(|seat| column.first.plus(seat as u32, 0).absolute());
        let ([home_name, away_name], [home_rank, away_rank]) = (of(NAMES), of(RANKS));
        sheet.put(here(HOME_SEATS), home as u32 + 1, &plain)?;
        sheet.put(here(AWAY_SEATS), away as u32 + 1, &plain)?;
        sheet.put_formula(here(HOME), format!("={home_name}"), &home_cell())?;
        sheet.put_formula(here(AWAY), format!("={away_name}"), &team_cell())?;
        let level = format!("=IF(AND({complete}=1,{home_rank}={away_rank}),1,0)");
        sheet.put_formula(here(ARE_LEVEL), level, &plain)?;

        let ([home_place, away_place], level) = (of(PLACES), here(ARE_LEVEL));
        let prompt = format!(
            "=IF(AND({level}=1,{home_place}={away_place}),{},\"\")",
            say("prompt-extra", lang)
        );
        sheet.put_formula(here(PROMPTS), prompt, &style::body().set_bold().set_indent(1))?;
    }

    put_heading(sheet, EXTRA_GOALS, "extra-score", lang)?;
    let idle = style::input().set_background_color(MIST);
    EXTRA_GOALS.cells().try_for_each(|cell| sheet.put(cell, "", &idle))?;
    let is_level = format!("=INDEX({},ROW()-{})=1", ARE_LEVEL.absolute(), ARE_LEVEL.first.row);
    sheet.add_rule(EXTRA_GOALS, is_level, style::painted(CREAM, INK).set_bold())?;
    let whole = DataValidation::new()
        .allow_whole_number(DataValidationRule::GreaterThanOrEqualTo(0))
        .set_error_message(tr!(lang, "football-refusal-goals"))?;
    [GOALS, EXTRA_GOALS].into_iter().try_for_each(|area| sheet.add_validation(area, &whole))
}

fn write_figures(sheet: &mut Worksheet, row: u32) -> Result<()> {
    let seat = SEATS.first.plus(row, 0);
    let [_, wins, draws, losses, scored, conceded, _] =
        Stat::ALL.map(|stat| stat_column(stat).first.plus(row, 0));
    for stat in Stat::ALL {
        let formula = match stat {
            Stat::Played => format!("{wins}+{draws}+{losses}"),
            Stat::Wins => MATCHES.sum(seat, |own, other| format!("{own}>{other}")),
            Stat::Draws => MATCHES.sum(seat, |own, other| format!("{own}={other}")),
            Stat::Losses => MATCHES.sum(seat, |own, other| format!("{own}<{other}")),
            Stat::Scored => MATCHES.sum(seat, |own, _| own.to_owned()),
            Stat::Conceded => MATCHES.sum(seat, |_, other| other.to_owned()),
            Stat::Points => format!("3*{wins}+{draws}"),
        };
        let format =
            if stat == Stat::Points { style::table_cell().set_bold() } else { style::table_cell() };
        sheet.put_formula(stat_column(stat).first.plus(row, 0), format!("={formula}"), &format)?;
    }
    let signed = style::table_cell().set_num_format("+0;-0;0");
    sheet.put_formula(DIFFERENCES.first.plus(row, 0), format!("={scored}-{conceded}"), &signed)
}

/// For each team of the group, 1 if it is ahead of this row's by the first column that differs.
fn is_ahead(columns: &[Range], row: u32) -> String {
    let [first, rest @ ..] = columns else { return String::new() };
    let (all, own) = (first.absolute(), first.first.plus(row, 0));
    match rest {
        [] => format!("({all}>{own})"),
        _ => format!("(({all}>{own})+({all}={own})*{})", is_ahead(rest, row)),
    }
}

fn write_place(sheet: &mut Worksheet, row: u32, lang: Lang) -> Result<()> {
    let plain = Format::new();
    let [seat, rank, owed, extra_wins, extra_difference, place, remark] =
        [SEATS, RANKS, OWED, EXTRA_WINS, EXTRA_DIFFERENCES, PLACES, REMARKS]
            .map(|it| it.first.plus(row, 0));
    let [ranks, all_owed, places] = [RANKS, OWED, PLACES].map(Range::absolute);
    let [points, wins, scored] = [Stat::Points, Stat::Wins, Stat::Scored].map(stat_column);
    let ahead = is_ahead(&[points, DIFFERENCES, wins, scored], row);
    sheet.put_formula(rank, format!("=1+SUMPRODUCT{ahead}"), &plain)?;

    // Extra matches count once the level teams have all played each other.
    let replayed = EXTRA_MATCHES.sum(seat, |_, _| "1".to_owned());
    sheet.put_formula(owed, format!("=COUNTIF({ranks},{rank})-1-{replayed}"), &plain)?;
    for (cell, sign) in [(extra_wins, '>'), (extra_difference, '-')] {
        let sum = EXTRA_MATCHES.sum(seat, |own, other| format!("{own}{sign}{other}"));
        sheet.put_formula(
            cell,
            format!("=IF(SUMIF({ranks},{rank},{all_owed})=0,{sum},0)"),
            &plain,
        )?;
    }
    let (ahead, counts) =
        (is_ahead(&[EXTRA_WINS, EXTRA_DIFFERENCES], row), MATCHES.columns()[2].absolute());
    let formula = format!("=IF(SUM({counts})=0,\"\",{rank}+SUMPRODUCT(({ranks}={rank})*{ahead}))");
    sheet.put_formula(place, formula, &style::table_cell())?;

    let (extra, through) = (say("remark-extra", lang), say("remark-through", lang));
    let finished = format!("IF(COUNTIF({places},{place})>1,{extra},IF({place}<=2,{through},\"\"))");
    sheet.put_formula(
        remark,
        format!("=IF({}=1,{finished},\"\")", COMPLETE.absolute()),
        &style::table_cell(),
    )
}
