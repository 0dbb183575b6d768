//! The very hidden sheet: each question with its hints, and the words for each rung and friend.

use rust_xlsxwriter::{Format, Worksheet};

use super::super::hints::{FRIENDS, Hints};
use super::super::keyless::damaged;
use super::super::rules::{CHOICES, LEVELS, Ladder, Question, RUNGS, money};
use super::Stock;
use crate::base::address::{Cell, Place, Range};
use crate::base::error::Result;
use crate::base::i18n::Lang;
use crate::formula::Value;
use crate::ooxml::workbook::write::SheetWriter;
use crate::player::sheet::SheetPlayer;

const NAME: &str = "Bank";
const SHEET: usize = 1;

// The columns of a question, counted from 1 as INDEX counts. Answers are counted from 1 too.
pub const TEXT: u32 = 1;
pub const ANSWERS: u32 = 2;
pub const RIGHT: u32 = 6;
const LEVEL: u32 = 7;
/// The wrong answer that 50:50 leaves.
pub const KEPT: u32 = 8;
pub const VOTES: u32 = 9;
pub const PICKS: u32 = 13;
/// The votes and picks for after 50:50 stand so much further right.
pub const HALVED: u32 = 8;
const WIDTH: u32 = 24;

/// For each rung: its heading, and the message for each state of the game.
const MESSAGES: Range = Range::sized(Cell::new(0, WIDTH + 1), RUNGS as u32, 5);
/// For each friend: the words before the answer, and after it.
const REPLIES: Range = Range::sized(Cell::new(0, WIDTH + 7), FRIENDS.len() as u32, 2);

pub fn questions(stock: &Stock) -> String {
    reference(Range::sized(Cell::new(0, 0), stock.questions.len() as u32, WIDTH))
}

pub fn messages() -> String {
    reference(MESSAGES)
}

pub fn replies() -> String {
    reference(REPLIES)
}

fn reference(range: Range) -> String {
    format!("{NAME}!{}", range.absolute())
}

pub fn write(sheet: &mut Worksheet, stock: &Stock, lang: Lang) -> Result<()> {
    sheet.set_name(NAME)?.set_very_hidden(true).protect();
    let plain = Format::new();
    for (row, question) in (0..).zip(&stock.questions) {
        let at = |column: u32| Cell::new(row, column - 1);
        for (column, text) in (TEXT..).zip([&question.text].into_iter().chain(&question.answers)) {
            sheet.put(at(column), text, &plain)?;
        }
        let [whole, halved] = [false, true].map(|is_halved| Hints::of(question, is_halved));
        let kept = question.wrong().find(|choice| halved.offered.contains(choice));
        let from_one = |index: usize| index as u32 + 1;
        let facts = [question.right, question.level, kept.unwrap_or_default()].map(from_one);
        let hints = [whole, halved].map(|hints| [hints.votes, hints.picks.map(from_one)].concat());
        for (column, number) in (RIGHT..).zip(facts.into_iter().chain(hints.concat())) {
            sheet.put(at(column), number, &plain)?;
        }
    }
    let words = (0..RUNGS).flat_map(|rung| wording(&stock.ladder, rung, lang));
    for (cell, text) in MESSAGES.cells().zip(words) {
        sheet.put(cell, text, &plain)?;
    }
    let halves = FRIENDS.iter().flat_map(|friend| {
        const ANSWER: &str = "\u{E000}";
        let saying = format!("{}: {}", friend.name().text(lang), friend.saying(ANSWER, lang));
        saying.split(ANSWER).map(String::from).collect::<Vec<_>>()
    });
    REPLIES.cells().zip(halves).try_for_each(|(cell, text)| sheet.put(cell, text, &plain))
}

/// A rung's heading, and then its message while the game waits, is lost, is left and is won.
pub fn wording(ladder: &Ladder, rung: usize, lang: Lang) -> [String; 5] {
    let waiting = match rung.checked_sub(1) {
        None => "first",
        Some(answered) if Ladder::is_safe(answered) => "safe",
        Some(_) => "right",
    };
    let says = |id: &str, sum: u64| {
        tr!(lang, format!("millionaire-sheet-{id}"), number = rung + 1, sum = money(sum))
    };
    [
        says("heading", ladder.prize(rung)),
        says(waiting, ladder.on_leaving(rung)),
        says("lost", ladder.on_losing(rung)),
        says("left", ladder.on_leaving(rung)),
        says("won", ladder.top()),
    ]
}

/// The questions that a saved workbook holds.
pub fn read(player: &SheetPlayer, ladder: Ladder) -> Result<Stock> {
    if player.workbook().sheets.len() <= SHEET {
        return Err(damaged());
    }
    let rows = player.used_cells(SHEET).filter(|cell| cell.column == TEXT - 1);
    let questions = rows.map(|first| {
        let value = |column: u32| player.value(Place::new(SHEET, first.plus(0, column - 1))).ok();
        let text = |column: u32| match value(column)? {
            Value::Text(text) => Some(text.to_string()),
            _ => None,
        };
        let index = |column: u32, count: usize| {
            let number = value(column)?.as_number()?;
            (0..count).find(|&index| (index + 1) as f64 == number)
        };
        let answers: Option<Vec<_>> = (ANSWERS..RIGHT).map(text).collect();
        let (right, level) = (index(RIGHT, CHOICES)?, index(LEVEL, LEVELS)?);
        Some(Question { text: text(TEXT)?, answers: answers?.try_into().ok()?, right, level })
    });
    let questions = questions.collect::<Option<_>>().ok_or_else(damaged)?;
    Some(Stock { questions, ladder, is_model_written: false })
        .filter(Stock::is_enough)
        .ok_or_else(damaged)
}
