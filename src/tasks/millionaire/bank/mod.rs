//! Question banks, in the formats that teachers keep them in.

mod aiken;
mod dbase;
mod gift;
mod labels;
mod table;

use std::collections::HashMap;
use std::path::Path;

use rand::seq::{SliceRandom, index};

pub use labels::Alphabet;

use super::rules::{CHOICES, LEVELS, Ladder, PER_LEVEL, Question, Quiz, RUNGS};
use crate::base::chance::Seed;
use crate::base::error::{Error, Result};
use crate::base::i18n::{Lang, Message};
use crate::base::sorting::Sortable;
use crate::base::templates;
use crate::base::text::mentions;
use crate::input::{self, InputFile, Table};

/// Answers that speak of the others, and so make sense only in their own order.
const ORDERED_ANSWERS: [&str; 10] = [
    "of the above",
    "of these",
    "all answers",
    "усі відповіді",
    "всі відповіді",
    "усі варіанти",
    "всі варіанти",
    "перелічен",
    "перерахован",
    "правильної відповіді",
];

#[derive(Debug, Clone)]
pub struct Bank {
    /// Each question with the place where it was written, such as `bank.csv, row 4`.
    entries: Vec<(Question, Message)>,
    pub is_model_written: bool,
    pub warnings: Vec<Message>,
}

/// A question as a file gives it.
#[derive(Debug, Clone)]
pub struct Entry {
    pub place: Message,
    pub text: String,
    pub answers: [String; CHOICES],
    pub right: usize,
    pub level: Option<usize>,
}

/// What one file, or one sheet of it, holds.
#[derive(Debug, Default)]
struct Reading {
    entries: Vec<Entry>,
    /// The place of each question of another kind, and what kind it is.
    skipped: Vec<(Message, Message)>,
}

impl Bank {
    pub fn built_in(lang: Lang) -> Result<Self> {
        let name = format!("questions/{}.csv", lang.code());
        let text = templates::text(&name).unwrap_or_default();
        let reading = read_file(&InputFile::new(name, text))?;
        Ok(Self { is_model_written: true, ..Self::new(reading.entries)? })
    }

    pub fn read(files: &[InputFile]) -> Result<Self> {
        let (mut entries, mut warnings) = (Vec::new(), Vec::new());
        for file in files {
            let reading = read_file(file).map_err(|error| error.at(&file.name))?;
            entries.extend(reading.entries);
            let skipped = reading.skipped.into_iter();
            warnings.extend(
                skipped.map(|(place, kind)| msg!("bank-skipped", place = place, kind = kind)),
            );
        }
        let mut bank = Self::distinct(entries)?;
        bank.warnings.splice(..0, warnings);
        let names = Message::joined(files.iter().map(|file| &file.name), ", ");
        bank.enough().map_err(|error| error.at(names))
    }

    pub fn new(entries: Vec<Entry>) -> Result<Self> {
        Self::distinct(entries)?.enough()
    }

    /// Drops repeats, and splits the questions that have no level into thirds.
    fn distinct(mut entries: Vec<Entry>) -> Result<Self> {
        entries
            .iter()
            .try_for_each(|entry| entry.check().map_err(|error| error.at(entry.place.clone())))?;
        let (mut seen, mut warnings) = (HashMap::new(), Vec::new());
        entries.retain(|entry| {
            let mut answers = entry.answers.clone();
            answers.order();
            let first = seen.insert((entry.text.to_lowercase(), answers), entry.place.clone());
            warnings.extend(
                first
                    .clone()
                    .map(|first| msg!("bank-repeat", place = entry.place.clone(), first = first)),
            );
            first.is_none()
        });
        let unlevelled = entries.iter().filter(|entry| entry.level.is_none()).count();
        let mut thirds = (0..unlevelled).map(|index| index * LEVELS / unlevelled);
        let entries = entries.into_iter().map(|Entry { place, text, answers, right, level }| {
            let level = level.or_else(|| thirds.next()).unwrap_or_default();
            (Question { text, answers, right, level }, place)
        });
        let mut entries: Vec<_> = entries.collect();
        entries.order_by_key(|(question, _)| question.level);
        Ok(Self { entries, is_model_written: false, warnings })
    }

    fn enough(self) -> Result<Self> {
        let counts: Vec<_> = (0..LEVELS).map(|level| self.level(level).len()).collect();
        let Some(short) = counts.iter().position(|&count| count < PER_LEVEL) else {
            return Ok(self);
        };
        let shortage = msg!(
            "bank-short",
            all = self.entries.len(),
            count = counts[short],
            level = short + 1,
            rungs = RUNGS,
            each = PER_LEVEL,
            levels = LEVELS
        );
        let remedy = [msg!("bank-short-hint")].into_iter().chain(self.warnings.into_iter().take(3));
        Err(Error::new(shortage).hint(Message::joined(remedy, "\n        ")))
    }

    /// By level, and within a level in the bank's own order.
    pub fn questions(&self) -> impl Iterator<Item = &Question> {
        self.entries.iter().map(|(question, _)| question)
    }

    pub fn level(&self, level: usize) -> Vec<&Question> {
        self.questions().filter(|question| question.level == level).collect()
    }

    /// Whether it has every question of the other, in whatever order their answers stand.
    pub fn holds(&self, other: &Self) -> bool {
        let is_same = |one: &Question, other: &Question| {
            (&one.text, one.level, &one.answers[one.right])
                == (&other.text, other.level, &other.answers[other.right])
                && one.answers.iter().all(|answer| other.answers.contains(answer))
        };
        other.questions().all(|wanted| self.questions().any(|own| is_same(own, wanted)))
    }

    /// Refuses the first question that fails the test, naming its place.
    pub fn ensure(&self, test: impl Fn(&Question) -> Result<()>) -> Result<()> {
        let mut entries = self.entries.iter();
        entries.try_for_each(|(question, place)| {
            test(question).map_err(|error| error.at(place.clone()))
        })
    }

    /// The same questions, each with its answers in an order drawn from the seed.
    pub fn shuffled(mut self, seed: Seed) -> Self {
        let mut chance = seed.derive("answers").chance();
        for (question, _) in &mut self.entries {
            if question.answers.iter().any(|answer| mentions(answer, &ORDERED_ANSWERS)) {
                continue;
            }
            // Sorted first, because some formats always put the right answer at the top.
            let mut order: [usize; CHOICES] = std::array::from_fn(|choice| choice);
            order.order_by_key(|&choice| &question.answers[choice]);
            order.shuffle(&mut chance);
            question.answers = order.map(|choice| question.answers[choice].clone());
            question.right = order.iter().position(|&choice| choice == question.right).unwrap_or(0);
        }
        self
    }

    /// Each level in an order drawn from the seed, unless it has only one game's questions.
    pub fn mixed(&self, seed: Seed) -> Self {
        let (mut bank, mut chance) = (self.clone(), seed.derive("order").chance());
        let levels = bank.entries.chunk_by_mut(|one, next| one.0.level == next.0.level);
        levels.filter(|level| level.len() > PER_LEVEL).for_each(|level| level.shuffle(&mut chance));
        bank
    }

    /// Five questions of each level, in the bank's order.
    pub fn drawn(&self, seed: Seed) -> Self {
        let mut chance = seed.derive("questions").chance();
        let entries =
            self.entries.chunk_by(|one, next| one.0.level == next.0.level).flat_map(|level| {
                let mut drawn = index::sample(&mut chance, level.len(), PER_LEVEL).into_vec();
                drawn.order();
                drawn.into_iter().map(|index| level[index].clone())
            });
        Self {
            entries: entries.collect(),
            warnings: Vec::new(),
            is_model_written: self.is_model_written,
        }
    }

    pub fn draw(&self, ladder: Ladder, seed: Seed) -> Quiz {
        let questions = self.drawn(seed).questions().cloned().collect();
        Quiz { questions, ladder, is_model_written: self.is_model_written }
    }
}

impl Entry {
    fn check(&self) -> Result<()> {
        if self.text.trim().is_empty() {
            return Err(
                Error::new(msg!("bank-empty-question")).hint(msg!("bank-empty-question-hint"))
            );
        }
        if let Some(choice) = self.answers.iter().position(|answer| answer.trim().is_empty()) {
            return Err(Error::new(msg!("bank-empty-answer", number = choice + 1))
                .hint(msg!("bank-empty-answer-hint", count = CHOICES)));
        }
        match (1..CHOICES).find(|&choice| self.answers[..choice].contains(&self.answers[choice])) {
            Some(choice) => {
                Err(Error::new(msg!("bank-answer-twice", answer = &self.answers[choice]))
                    .hint(msg!("bank-answer-twice-hint", count = CHOICES)))
            }
            None => Ok(()),
        }
    }
}

impl Reading {
    /// Keeps a question with four answers, and skips any other.
    fn offer(&mut self, place: Message, text: &str, answers: &[String], right: usize) {
        let answers: Vec<_> = answers.iter().map(|answer| one_line(answer)).collect();
        let count = answers.len();
        match answers.try_into() {
            Ok(answers) => self.entries.push(Entry {
                place,
                text: one_line(text),
                answers,
                right,
                level: None,
            }),
            Err(_) => self.skipped.push((place, msg!("bank-kind-count", count = count))),
        }
    }

    /// Places the questions in a file or a sheet, whose name may give their level.
    fn inside(mut self, place: &Message, name: &str) -> Self {
        let within = |inner: &Message| Message::joined([place.clone(), inner.clone()], ", ");
        for entry in &mut self.entries {
            entry.place = within(&entry.place);
            entry.level = entry.level.or(labels::level_in_name(name));
        }
        self.skipped.iter_mut().for_each(|(inner, _)| *inner = within(inner));
        self
    }
}

fn one_line(text: &str) -> String {
    input::Row::new(0, [text]).cell(0).to_owned()
}

fn missing_right_answer() -> Error {
    Error::new(msg!("bank-no-right"))
}

fn read_file(file: &InputFile) -> Result<Reading> {
    let path = Path::new(&file.name);
    let text = || input::decode_as(&file.bytes, file.encoding());
    let reading =
        match path.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
            "dbf" => dbase::read(file)?,
            "gift" => gift::read(&text())?,
            "csv" | "tsv" | "xlsx" | "xlsb" | "xls" | "ods" => table::read(Table::all_in(file)?)?,
            _ => match text() {
                text if aiken::recognises(&text) => aiken::read(&text)?,
                text if gift::recognises(&text) => gift::read(&text)?,
                _ => table::read(Table::all_in(file)?)?,
            },
        };
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    Ok(reading.inside(&Message::verbatim(&file.name), &name))
}

#[cfg(test)]
mod tests;
