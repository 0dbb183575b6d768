//! Question banks, in the formats that teachers keep them in.

mod aiken;
mod dbase;
mod gift;
mod labels;
mod table;

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use rand::seq::{SliceRandom, index};

pub use labels::Alphabet;

use super::rules::{CHOICES, LEVELS, Ladder, PER_LEVEL, Question, Quiz, RUNGS};
use crate::base::chance::Seed;
use crate::base::error::{Error, Result};
use crate::base::i18n::Lang;
use crate::base::text::mentions;
use crate::base::{files, templates};
use crate::input::{self, Table};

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
    entries: Vec<(Question, String)>,
    pub is_model_written: bool,
    pub warnings: Vec<String>,
}

/// A question as a file gives it.
#[derive(Debug, Clone)]
pub struct Entry {
    pub place: String,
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
    skipped: Vec<(String, String)>,
}

impl Bank {
    pub fn built_in(lang: Lang) -> Result<Self> {
        let name = format!("questions/{}.csv", lang.code());
        let text = templates::text(&name).unwrap_or_default();
        let reading = read_bytes(Path::new(&name), text.as_bytes())?;
        Ok(Self { is_model_written: true, ..Self::new(reading.entries)? })
    }

    /// A folder stands for the files in it.
    pub fn read(paths: &[PathBuf]) -> Result<Self> {
        let (mut entries, mut warnings) = (Vec::new(), Vec::new());
        for path in paths.iter().map(|path| files_at(path)).collect::<Result<Vec<_>>>()?.concat() {
            let bytes = files::read(&path)?;
            let reading = read_bytes(&path, &bytes).map_err(|error| error.in_file(&path))?;
            entries.extend(reading.entries);
            warnings.extend(reading.skipped.iter().map(|(place, kind)| {
                format!("{place}: skipped {kind}; the game needs four answers, one of them right")
            }));
        }
        let names: Vec<_> = paths.iter().map(|path| path.display().to_string()).collect();
        let mut bank = Self::distinct(entries)?;
        bank.warnings.splice(..0, warnings);
        bank.enough().map_err(|error| error.at(names.join(", ")))
    }

    pub fn new(entries: Vec<Entry>) -> Result<Self> {
        Self::distinct(entries)?.enough()
    }

    /// Drops repeats, and splits the questions that have no level into thirds.
    fn distinct(mut entries: Vec<Entry>) -> Result<Self> {
        entries
            .iter()
            .try_for_each(|entry| entry.check().map_err(|error| error.at(&entry.place)))?;
        let (mut seen, mut warnings) = (HashMap::new(), Vec::new());
        entries.retain(|entry| {
            let mut answers = entry.answers.clone();
            answers.sort();
            let first = seen.insert((entry.text.to_lowercase(), answers), entry.place.clone());
            warnings.extend(
                first.iter().map(|first| format!("{}: skipped a repeat of {first}", entry.place)),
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
        entries.sort_by_key(|(question, _)| question.level);
        Ok(Self { entries, is_model_written: false, warnings })
    }

    fn enough(self) -> Result<Self> {
        let counts: Vec<_> = (0..LEVELS).map(|level| self.level(level).len()).collect();
        let Some(short) = counts.iter().position(|&count| count < PER_LEVEL) else {
            return Ok(self);
        };
        let shortage = format!(
            "too few questions: {} in all and {} on level {}, where a game needs {RUNGS}, \
             {PER_LEVEL} on each of {LEVELS} levels",
            self.entries.len(),
            counts[short],
            short + 1
        );
        let skipped = self.warnings.iter().take(3).map(|warning| format!("\n        {warning}"));
        let remedy = "add questions, or name more files after --questions";
        Err(Error::new(shortage).hint(format!("{remedy}{}", skipped.collect::<String>())))
    }

    /// By level, and within a level in the bank's own order.
    pub fn questions(&self) -> impl Iterator<Item = &Question> {
        self.entries.iter().map(|(question, _)| question)
    }

    pub fn level(&self, level: usize) -> Vec<&Question> {
        self.questions().filter(|question| question.level == level).collect()
    }

    /// Refuses the first question that fails the test, naming its place.
    pub fn ensure(&self, test: impl Fn(&Question) -> Result<()>) -> Result<()> {
        let mut entries = self.entries.iter();
        entries.try_for_each(|(question, place)| test(question).map_err(|error| error.at(place)))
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
            order.sort_by_key(|&choice| &question.answers[choice]);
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
                drawn.sort_unstable();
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
                Error::new("the question is empty").hint("type it in, or delete its answers")
            );
        }
        if let Some(choice) = self.answers.iter().position(|answer| answer.trim().is_empty()) {
            return Err(Error::new(format!("answer {} is empty", choice + 1))
                .hint(format!("a question needs {CHOICES} answers")));
        }
        match (1..CHOICES).find(|&choice| self.answers[..choice].contains(&self.answers[choice])) {
            Some(choice) => {
                Err(Error::new(format!("the answer «{}» stands twice", self.answers[choice]))
                    .hint(format!("a question needs {CHOICES} different answers")))
            }
            None => Ok(()),
        }
    }
}

impl Reading {
    /// Keeps a question with four answers, and skips any other.
    fn offer(&mut self, place: String, text: &str, answers: &[String], right: usize) {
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
            Err(_) => self.skipped.push((place, format!("a question with {count} answers"))),
        }
    }

    /// Places the questions in a file or a sheet, whose name may give their level.
    fn inside(mut self, place: &str, name: &str) -> Self {
        for entry in &mut self.entries {
            entry.place = format!("{place}, {}", entry.place);
            entry.level = entry.level.or(labels::level_in_name(name));
        }
        self.skipped.iter_mut().for_each(|(inner, _)| *inner = format!("{place}, {inner}"));
        self
    }
}

fn one_line(text: &str) -> String {
    input::Row::new(0, [text]).cell(0).to_owned()
}

fn missing_right_answer() -> Error {
    Error::new("the right answer is missing")
}

fn files_at(path: &Path) -> Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let is_bank = |file: &PathBuf| {
        let known = ["dbf", "csv", "tsv", "xlsx", "xls", "ods", "txt", "gift"];
        let is_lock =
            file.file_name().is_some_and(|name| name.to_string_lossy().starts_with(['~', '.']));
        known.contains(&extension(file).as_str()) && !is_lock
    };
    let listed = std::fs::read_dir(path).map_err(|error| Error::io(path, &error))?;
    let mut found: Vec<_> = listed.flatten().map(|entry| entry.path()).filter(is_bank).collect();
    found.sort();
    Ok(found)
}

fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

fn read_bytes(path: &Path, bytes: &[u8]) -> Result<Reading> {
    let reading = match extension(path).as_str() {
        "dbf" => dbase::read(bytes)?,
        "gift" => gift::read(&input::decode(bytes))?,
        "csv" | "tsv" | "xlsx" | "xls" | "ods" => table::read(Table::all_in(bytes)?)?,
        _ => match input::decode(bytes) {
            text if aiken::recognises(&text) => aiken::read(&text)?,
            text if gift::recognises(&text) => gift::read(&text)?,
            _ => table::read(Table::all_in(bytes)?)?,
        },
    };
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    Ok(reading.inside(&path.display().to_string(), &name))
}

#[cfg(test)]
mod tests;
