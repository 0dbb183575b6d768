//! The hidden rows that hold the state of the game, with a column for each rung.
//!
//! A cell that remembers refers to itself and otherwise only to earlier cells. It takes the first
//! valid entry and keeps it, so neither retyping nor Delete takes a move back.

use rust_xlsxwriter::{DataValidation, Format, Formula, Worksheet};

use super::super::hints::FRIENDS;
use super::super::rules::{CHOICES, PER_LEVEL, RUNGS, letter};
use super::{GAME_NUMBER, Input, LAST_GAME, MOVES, Stock, TOP, store};
use crate::base::address::{Cell, Range};
use crate::base::error::Result;
use crate::base::i18n::Lang;
use crate::formula::string_literal;
use crate::ooxml::workbook::write::SheetWriter;

/// Right of the page, so that nothing here is offered as a completion while the player types.
const LEFT: u32 = 15;

const MOVES_MADE: Cell = Cell::new(0, LEFT);
pub const GAME: Cell = Cell::new(0, LEFT + 1);

const PICK: Range = for_each_rung(1);
const RIGHT: Range = for_each_rung(2);
const KEPT: Range = for_each_rung(3);
const TYPED: Range = for_each_rung(4);
/// 1 to 4 for an answer, [`LEAVE`] for walking away, and 0 for no move yet.
pub const MADE: Range = for_each_rung(5);
pub const LEAVE: usize = CHOICES + 1;

const PASSED: Cell = Cell::new(6, LEFT);
/// The rung in play, from 1.
pub const RUNG: Cell = Cell::new(6, LEFT + 1);
/// The move that was made on it.
pub const LAST_MOVE: Cell = Cell::new(6, LEFT + 2);
/// 1 while the game waits, 2 if it is lost, 3 if it is left and 4 if it is won.
pub const STATE: Cell = Cell::new(6, LEFT + 3);
/// The row of its question on the hidden sheet.
pub const QUESTION: Cell = Cell::new(6, LEFT + 4);
/// Each lifeline's rung, plus 100 if it came after 50:50 and 1000 times the friend's number.
const FIFTY_USED: Cell = Cell::new(6, LEFT + 5);
const AUDIENCE_USED: Cell = Cell::new(6, LEFT + 6);
pub const FRIEND_USED: Cell = Cell::new(6, LEFT + 7);
pub const IS_HALVED: Cell = Cell::new(6, LEFT + 8);
pub const SHOWS_VOTES: Cell = Cell::new(6, LEFT + 9);
/// The friend whose reply is on show, or 0.
pub const SPEAKER: Cell = Cell::new(6, LEFT + 10);
/// The right answer once the game is over, and until then 0.
pub const REVEALED: Cell = Cell::new(6, LEFT + 11);
pub const PROBE: Cell = Cell::new(6, LEFT + 12);
pub const ECHO: Cell = Cell::new(6, LEFT + 13);

/// From this row down, what each rung's cells may take now.
const LISTS_ROW: u32 = 7;

const fn for_each_rung(row: u32) -> Range {
    Range::sized(Cell::new(row, LEFT), 1, RUNGS as u32)
}

fn on(row: Range, rung: usize) -> Cell {
    row.first.plus(0, rung as u32)
}

impl Input {
    /// Everything that a cell of this column can ever take.
    pub(super) fn entries(self, lang: Lang) -> Vec<String> {
        match self {
            Input::Answer => {
                let letters = (0..CHOICES).map(|choice| letter(choice, lang).to_string());
                letters.chain([tr!(lang, "millionaire-sheet-leave")]).collect()
            }
            Input::FiftyFifty | Input::Audience => vec![tr!(lang, "millionaire-sheet-yes")],
            Input::Friend => FRIENDS.iter().map(|friend| friend.number.to_owned()).collect(),
        }
    }

    /// The cell that remembers a lifeline.
    pub(super) fn memory(self) -> Option<Cell> {
        [None, Some(FIFTY_USED), Some(AUDIENCE_USED), Some(FRIEND_USED)][self as usize]
    }

    /// The number of the entry that stands on a rung (counted from 1), or 0.
    fn typed(self, rung: &str, lang: Lang) -> String {
        let entries: Vec<_> =
            self.entries(lang).iter().map(|entry| string_literal(entry)).collect();
        let typed = format!("INDEX({},{rung}+1,{})", frame().absolute(), self as u32 + 2);
        format!("IFERROR(MATCH({typed},{{{}}},0),0)", entries.join(","))
    }
}

/// The moves with a cell more on every side, so that cutting and pasting cannot move its edge.
fn frame() -> Range {
    let corner = Cell::new(MOVES.first.row - 1, MOVES.first.column - 1);
    Range::sized(corner, MOVES.height() + 2, MOVES.width() + 2)
}

pub fn write(sheet: &mut Worksheet, stock: &Stock, lang: Lang) -> Result<()> {
    let formulas =
        [game(), (0..RUNGS).flat_map(|rung| of_rung(stock, rung, lang)).collect(), state(lang)];
    for (cell, formula) in formulas.concat() {
        sheet.put_formula(cell, formula, &Format::new().set_hidden())?;
    }
    write_lists(sheet, lang)?;
    let [moves, game] = [MOVES_MADE, GAME].map(Cell::absolute);
    let number = GAME_NUMBER;
    let rule = format!(
        "=IF(ISNUMBER({number}),AND({number}=INT({number}),{number}>=1,{number}<={LAST_GAME},OR({moves}=0,{number}={game})),FALSE)"
    );
    let validation = (DataValidation::new().allow_custom(Formula::new(rule)).ignore_blank(false))
        .set_error_message(tr!(
        lang,
        "millionaire-sheet-refusal-game",
        last = LAST_GAME.to_string()
    ))?;
    sheet.add_validation(GAME_NUMBER, &validation)?;
    (0..TOP).try_for_each(|row| sheet.set_row_hidden(row).map(drop))?;
    Ok(())
}

fn game() -> Vec<(Cell, String)> {
    // The frame also holds the header and the prizes.
    let fixed = frame().width() - 1 + MOVES.height();
    let typed = format!("IF(ISNUMBER({GAME_NUMBER}),MAX(1,MIN(INT({GAME_NUMBER}),{LAST_GAME})),1)");
    vec![
        (MOVES_MADE, format!("=COUNTA({})-{fixed}", frame().absolute())),
        // The questions cannot change in the middle of a game.
        (GAME, format!("=IF({MOVES_MADE}=0,{typed},{GAME})")),
    ]
}

fn of_rung(stock: &Stock, rung: usize, lang: Lang) -> Vec<(Cell, String)> {
    let [pick, right, kept, typed, made] =
        [PICK, RIGHT, KEPT, TYPED, MADE].map(|row| on(row, rung));
    let (level, place, bank) = (rung / PER_LEVEL, rung % PER_LEVEL, store::questions(stock));
    let ((start, count), taken) = (stock.level(level), format!("{PER_LEVEL}*({GAME}-1)"));
    let number = (rung + 1).to_string();
    let is_reached = match rung.checked_sub(1) {
        Some(before) => format!("{}={}", on(MADE, before), on(RIGHT, before)),
        None => "TRUE".to_owned(),
    };
    let is_halved = format!("{}>0", Input::FiftyFifty.typed(&number, lang));
    let is_removed = format!("AND({is_halved},{typed}<>{right},{typed}<>{kept},{typed}<>{LEAVE})");
    vec![
        (
            pick,
            format!(
                "={}+MOD({taken}+{}*INT({taken}/{count})+{place},{count})",
                start + 1,
                level + 1
            ),
        ),
        (right, format!("=INDEX({bank},{pick},{})", store::RIGHT)),
        (kept, format!("=INDEX({bank},{pick},{})", store::KEPT)),
        (typed, format!("={}", Input::Answer.typed(&number, lang))),
        (
            made,
            remembering(made, &format!("AND({is_reached},NOT({is_removed}))"), &typed.to_string()),
        ),
    ]
}

/// Takes `value` once it is allowed and not 0, and keeps it until all the moves are cleared.
fn remembering(itself: Cell, is_allowed: &str, value: &str) -> String {
    format!("=IF({MOVES_MADE}=0,0,IF({itself}>0,{itself},IF({is_allowed},{value},0)))")
}

fn state(lang: Lang) -> Vec<(Cell, String)> {
    let [picks, rights, made] = [PICK, RIGHT, MADE].map(Range::absolute);
    let typed = |input: Input| input.typed(&RUNG.to_string(), lang);
    let is_asked = |input: Input| format!("AND({STATE}=1,{}>0)", typed(input));
    // A hint is shown until the answers change, by 50:50 or by the next question.
    let now = format!("{RUNG}+100*{IS_HALVED}");
    let when = format!("{RUNG}+IF({FIFTY_USED}={RUNG},100,0)");
    let call = format!("{when}+1000*{}", typed(Input::Friend));
    vec![
        (PASSED, format!("=SUMPRODUCT(--({made}={rights}))")),
        (RUNG, format!("=MIN({PASSED}+1,{RUNGS})")),
        (LAST_MOVE, format!("=INDEX({made},{RUNG})")),
        (STATE, format!("=IF({PASSED}={RUNGS},4,IF({LAST_MOVE}=0,1,IF({LAST_MOVE}={LEAVE},3,2)))")),
        (QUESTION, format!("=INDEX({picks},{RUNG})")),
        (FIFTY_USED, remembering(FIFTY_USED, &is_asked(Input::FiftyFifty), &RUNG.to_string())),
        (AUDIENCE_USED, remembering(AUDIENCE_USED, &is_asked(Input::Audience), &when)),
        (FRIEND_USED, remembering(FRIEND_USED, &is_asked(Input::Friend), &call)),
        (IS_HALVED, format!("=IF({FIFTY_USED}={RUNG},1,0)")),
        (SHOWS_VOTES, format!("=IF({AUDIENCE_USED}={now},1,0)")),
        (SPEAKER, format!("=IF(MOD({FRIEND_USED},1000)={now},INT({FRIEND_USED}/1000),0)")),
        (REVEALED, format!("=IF({STATE}=1,0,INDEX({rights},{RUNG}))")),
        // The echo catches up with the probe only while iteration is on.
        (PROBE, format!("={MOVES_MADE}+{GAME}+TODAY()")),
        (ECHO, format!("=IF({ECHO}={PROBE},{ECHO},{PROBE})")),
    ]
}

/// A cell's list holds what it may take, and once it has taken an entry, that entry alone. So the
/// rule gives the same verdict whether it is tested before the sheet is recalculated or after.
fn write_lists(sheet: &mut Worksheet, lang: Lang) -> Result<()> {
    for rung in 0..RUNGS {
        let [right, kept, made] = [RIGHT, KEPT, MADE].map(|row| on(row, rung));
        let (mut row, number) = (LISTS_ROW, rung + 1);
        let is_in_play = format!("AND({STATE}=1,{RUNG}={number})");
        for input in Input::ALL {
            let entries = input.entries(lang);
            let list = Range::sized(Cell::new(row, made.column), entries.len() as u32, 1);
            row += list.height();
            for ((cell, entry), code) in list.cells().zip(entries).zip(1..) {
                let is_listed = match input.memory() {
                    None if code == LEAVE => format!("OR({is_in_play},{made}={code})"),
                    None => format!(
                        "AND(OR({is_in_play},{made}={code}),OR({FIFTY_USED}<>{number},{right}={code},{kept}={code}))"
                    ),
                    Some(used) => format!(
                        "IF({used}=0,{is_in_play},AND(MOD({used},100)={number},MAX(INT({used}/1000),1)={code}))"
                    ),
                };
                let formula = format!("=IF({is_listed},{},\"\")", string_literal(&entry));
                sheet.put_formula(cell, formula, &Format::new().set_hidden())?;
            }
            let refusal = if input.memory().is_some() { "lifeline" } else { "answer" };
            let validation = DataValidation::new()
                .allow_list_formula(Formula::new(format!("={}", list.absolute())));
            let validation =
                (validation.ignore_blank(false).set_error_title(tr!(lang, "millionaire-title"))?)
                    .set_error_message(tr!(lang, format!("millionaire-sheet-refusal-{refusal}")))?;
            sheet.add_validation(input.on(rung), &validation)?;
        }
    }
    Ok(())
}
