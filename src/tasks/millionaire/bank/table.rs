//! Banks as tables, Kahoot's template among them.

use super::super::rules::{CHOICES, LEVELS};
use super::labels::{self, Alphabet};
use super::{Entry, Reading, missing_right_answer};
use crate::base::error::{Error, Result};
use crate::input::{Row, Table};

const HEADINGS: [&[&str]; 9] = [
    &["запитання", "питання", "question", "вопрос", "vopros"],
    &[
        "a",
        "1",
        "відповідь 1",
        "відповідь а",
        "варіант 1",
        "варіант а",
        "answer 1",
        "answer a",
        "option 1",
        "option a",
    ],
    &[
        "б",
        "b",
        "2",
        "відповідь 2",
        "відповідь б",
        "варіант 2",
        "варіант б",
        "answer 2",
        "answer b",
        "option 2",
        "option b",
    ],
    &[
        "в",
        "c",
        "3",
        "відповідь 3",
        "відповідь в",
        "варіант 3",
        "варіант в",
        "answer 3",
        "answer c",
        "option 3",
        "option c",
    ],
    &[
        "г",
        "d",
        "4",
        "відповідь 4",
        "відповідь г",
        "варіант 4",
        "варіант г",
        "answer 4",
        "answer d",
        "option 4",
        "option d",
    ],
    &[
        "правильна відповідь",
        "правильн",
        "вірна відповідь",
        "вірн",
        "відповідь",
        "ключ",
        "correct answer",
        "right answer",
        "correct",
        "right",
        "answer",
        "key",
        "pr otv",
    ],
    &["рівень", "складність", "level", "difficulty", "уровень"],
    &["time", "seconds", "час", "секунд"],
    &["no", "n", "номер", "number", "id", "no з п", "no п п"],
];

/// Where a table keeps each part of a question.
struct Columns {
    text: usize,
    answers: [usize; CHOICES],
    right: usize,
    level: Option<usize>,
    /// Kahoot also has questions with two answers, or with several right ones.
    is_kahoot: bool,
}

/// A workbook may keep a level on each sheet, and notes on others.
pub fn read(tables: Vec<Table>) -> Result<Reading> {
    let is_bank = |table: &Table| table.width() > CHOICES;
    let has_several = tables.len() > 1;
    if !tables.iter().any(is_bank) {
        return Err(no_columns());
    }
    let mut all = Reading::default();
    for table in tables.into_iter().filter(is_bank) {
        let reading = match table.sheet.clone().filter(|_| has_several) {
            Some(name) => {
                let place = msg!("place-sheet", name = &name);
                read_one(table).map_err(|error| error.at(place.clone()))?.inside(&place, &name)
            }
            None => read_one(table)?,
        };
        all.entries.extend(reading.entries);
        all.skipped.extend(reading.skipped);
    }
    Ok(all)
}

fn no_columns() -> Error {
    Error::new(msg!("bank-none")).hint(msg!("bank-none-hint"))
}

pub fn read_one(mut table: Table) -> Result<Reading> {
    // A row of answers such as 1, 2, 3, 4 can outvote a header whose answers have other names.
    let mut unnamed_answers = HEADINGS;
    unnamed_answers[1..=CHOICES].fill(&[]);
    let header = under_header(&table, HEADINGS).or_else(|| under_header(&table, unnamed_answers));
    let columns = match header {
        Some((body, columns)) => {
            table = body;
            columns
        }
        None => by_position(&mut table)?,
    };
    // Templates number their rows in advance, and long banks have subheadings and a total.
    let rows: Vec<&Row> = (table.rows.iter())
        .filter(|row| {
            let is_asked = row.cell(columns.text).ends_with('?');
            let word = row.cell(columns.text).trim_end_matches(':').to_lowercase();
            let is_total = ["total", "разом", "усього", "всього"].contains(&word.as_str());
            is_asked
                || (!is_total && columns.answers.iter().any(|&column| !row.cell(column).is_empty()))
        })
        .collect();
    let key = Key::of(&rows, &columns);
    let mut reading = Reading::default();
    for row in rows {
        let place = msg!("place-row", number = row.number);
        let answers = columns.answers.map(|column| row.cell(column).to_owned());
        if columns.is_kahoot && answers.iter().any(String::is_empty) {
            reading.skipped.push((place, msg!("bank-kind-fewer")));
        } else if columns.is_kahoot && names_several(row.cell(columns.right)) {
            reading.skipped.push((place, msg!("bank-kind-several")));
        } else {
            let right =
                key.right(row.cell(columns.right), &answers).map_err(|error| row.place(error))?;
            let level = columns.level.map(|column| level(row.cell(column))).transpose();
            let (text, level) =
                (row.cell(columns.text).to_owned(), level.map_err(|error| row.place(error))?);
            reading.entries.push(Entry { place, text, answers, right, level });
        }
    }
    Ok(reading)
}

fn under_header(table: &Table, headings: [&[&str]; 9]) -> Option<(Table, Columns)> {
    let mut body = table.clone();
    let [text, a, b, c, d, right, level, time, numbering] = body.take_header(headings, 2)?;
    let (text, right) = (text?, right?);
    let is_filled = |column: &usize| body.rows.iter().any(|row| !row.cell(*column).is_empty());
    let named = [a, b, c, d].into_iter().collect::<Option<Vec<_>>>();
    let mut answers = named.unwrap_or_else(|| {
        let taken = [Some(right), level, time, numbering];
        let mut others: Vec<_> = (text + 1..body.width()).filter(is_filled).collect();
        others.retain(|&column| !taken.contains(&Some(column)));
        others.into_iter().take(CHOICES).collect()
    });
    // The right answer and three wrong ones.
    if answers.len() == CHOICES - 1 {
        answers.insert(0, right);
    }
    let (answers, level) = (answers.try_into().ok()?, level.filter(is_filled));
    Some((body, Columns { text, answers, right, level, is_kahoot: time.is_some() }))
}

fn by_position(table: &mut Table) -> Result<Columns> {
    table.drop_titles();
    table.drop_numbering();
    if table.width() <= CHOICES {
        return Err(no_columns());
    }
    let level = (table.width() > CHOICES + 2).then_some(CHOICES + 2);
    Ok(Columns { text: 0, answers: [1, 2, 3, 4], right: CHOICES + 1, level, is_kahoot: false })
}

fn names_several(cell: &str) -> bool {
    let labels: Vec<_> = cell.split([',', ';', '.']).map(str::trim).collect();
    labels.len() > 1 && labels.iter().all(|label| Alphabet::Unknown.choice(label).is_some())
}

fn level(cell: &str) -> Result<usize> {
    labels::level(cell).ok_or_else(|| {
        let fault = if cell.is_empty() {
            msg!("bank-no-level")
        } else {
            msg!("bank-bad-level", level = cell)
        };
        Error::new(fault).hint(msg!("bank-level-hint", levels = LEVELS))
    })
}

/// How the column of right answers is written. Where answers are numbers or letters themselves,
/// one cell cannot tell a label from a text, but the whole column can.
struct Key {
    alphabet: Alphabet,
    is_all_labels: bool,
    is_all_texts: bool,
}

impl Key {
    fn of(rows: &[&Row], columns: &Columns) -> Self {
        let given = || rows.iter().filter(|row| !row.cell(columns.right).is_empty());
        let alphabet = Alphabet::of(given().map(|row| row.cell(columns.right)));
        let is_label = |row: &&Row| alphabet.choice(row.cell(columns.right)).is_some();
        let is_text = |row: &&Row| {
            let answers = columns.answers.map(|column| row.cell(column));
            by_text(row.cell(columns.right), &answers).is_some()
        };
        Self {
            alphabet,
            is_all_labels: columns.answers[0] != columns.right && given().all(is_label),
            is_all_texts: given().all(is_text),
        }
    }

    fn right(&self, cell: &str, answers: &[String; CHOICES]) -> Result<usize> {
        let remedy = msg!("bank-right-hint");
        if cell.is_empty() {
            return Err(missing_right_answer().hint(remedy));
        }
        match (self.alphabet.choice(cell), by_text(cell, &answers.each_ref().map(String::as_str))) {
            (Some(label), _) if self.is_all_labels => Ok(label),
            (Some(label), Some(text)) if label != text && !self.is_all_texts => Err(Error::new(
                msg!("bank-ambiguous-right", cell = cell, one = label + 1, other = text + 1),
            )
            .hint(msg!("bank-ambiguous-right-hint"))),
            (label, text) => text.or(label).ok_or_else(|| {
                Error::new(msg!("bank-unknown-right", cell = cell, count = CHOICES)).hint(remedy)
            }),
        }
    }
}

fn by_text(cell: &str, answers: &[&str; CHOICES]) -> Option<usize> {
    let loose = |text: &str| text.to_lowercase().replace(['’', 'ʼ'], "'");
    (answers.iter().position(|answer| *answer == cell))
        .or_else(|| answers.iter().position(|answer| loose(answer) == loose(cell)))
}
