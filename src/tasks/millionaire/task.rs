//! First Million as a task: its data, its variants and its marking.

use std::sync::Arc;

use super::bank::{Bank, Entry};
use super::rules::{CHOICES, LEVELS, Ladder, Question, Quiz, RUNGS};
use super::workbook::{self, Stock};
use super::{NAME, criteria, deck};

use crate::base::chance::Seed;
use crate::base::error::{Error, Result};
use crate::base::i18n::Lang;
use crate::base::text::mentions;
use crate::grading::{Attachments, Criterion, Handout, Progress, Task, TaskData};
use crate::ooxml::{Kind, Package};
use crate::player::sheet::SheetPlayer;
use crate::player::slides::Show;
use crate::probing::Findings;
use crate::tasks::{Given, Purpose};

const BANK_FILE: &str = "question-bank.toml";

pub struct Millionaire {
    /// What a pupil's deck may ask: the statement's fifteen, or any fifteen of a teacher's bank.
    asked: Bank,
    /// What variants are drawn from. Marking does not need it, so its error waits for a variant.
    pool: Result<Arc<Pool>>,
    ladder: Ladder,
}

pub fn set(given: &Given) -> Result<Arc<dyn Task>> {
    let files = given.options.files("questions");
    if given.purpose == Purpose::Check && files.is_empty() {
        return Err(Error::new(msg!("millionaire-needs-questions"))
            .hint(msg!("millionaire-needs-questions-hint")));
    }
    let ladder = super::ladder(given.options.text("ladder"))?;
    let bank = super::bank(files, given.lang)?;
    let whole = Millionaire { asked: bank.clone(), pool: Ok(Pool::new(bank)), ladder };
    match given.purpose {
        Purpose::Check => Ok(Arc::new(whole)),
        Purpose::Pack => {
            whole.asked.ensure(deck::ensure_fits).and_then(|()| whole.variant(given.seed))
        }
    }
}

pub fn load(data: &TaskData) -> Result<Arc<dyn Task>> {
    let (asked, ladder) = read(data)?;
    Ok(Arc::new(Millionaire { pool: Pool::behind(&asked, &data.attachments), asked, ladder }))
}

fn read(data: &TaskData) -> Result<(Bank, Ladder)> {
    data.allow_only(&["ladder", "model-written", "questions"])?;
    let prizes: Option<Vec<u64>> = data.optional("ladder")?;
    let ladder = prizes.map_or(Ok(Ladder::default()), |prizes| Ladder::new(&prizes));
    let ladder = ladder.map_err(|error| data.place("ladder", error))?;
    let entries = (1..).zip(data.sections("questions")?).map(|(number, data)| entry(number, &data));
    let bank = Bank::new(entries.collect::<Result<_>>()?);
    let mut bank = bank.map_err(|error| data.place("questions", error))?;
    bank.is_model_written = data.optional("model-written")?.unwrap_or(false);
    Ok((bank, ladder))
}

/// The bank that the statement's fifteen came from.
struct Pool {
    bank: Bank,
    /// A teacher's bank, as it is kept beside the task file.
    file: Option<Handout>,
}

impl Pool {
    fn new(bank: Bank) -> Arc<Self> {
        let is_kept = !bank.is_model_written && bank.questions().count() > RUNGS;
        let table = toml::Table::from_iter([("questions".to_owned(), listed(&bank))]);
        let file = Handout { name: BANK_FILE.to_owned(), bytes: table.to_string().into_bytes() };
        Arc::new(Self { file: is_kept.then_some(file), bank })
    }

    /// The bank beside the task file, if it holds all these questions.
    /// A teacher who has changed the questions wants those, and no others.
    fn behind(asked: &Bank, attachments: &Attachments) -> Result<Arc<Self>> {
        let mut kept = None;
        if let Some(file) = attachments.find(BANK_FILE).transpose()? {
            let data = TaskData::parse(&file.text()?, Attachments::default());
            kept = Some(data.and_then(|data| read(&data)).map_err(|error| error.at(file.name))?.0);
        }
        Ok(Self::new(kept.filter(|bank| bank.holds(asked)).unwrap_or_else(|| asked.clone())))
    }

    /// The built-in banks are read only here, because marking needs none.
    fn draw(&self, seed: Seed) -> Result<Bank> {
        let is_excerpt = self.bank.is_model_written && self.bank.questions().count() <= RUNGS;
        for lang in Lang::ALL.into_iter().filter(|_| is_excerpt) {
            let whole = Bank::built_in(lang)?;
            if whole.holds(&self.bank) {
                return Ok(whole.drawn(seed));
            }
        }
        Ok(self.bank.drawn(seed))
    }
}

fn listed(bank: &Bank) -> toml::Value {
    let questions = bank.questions().map(|question| {
        let (text, answers) = (question.text.clone(), question.answers.to_vec());
        let (right, level) = (question.right as i64 + 1, question.level as i64 + 1);
        toml::toml! { text = text answers = answers right = right level = level }
    });
    questions.collect::<Vec<_>>().into()
}

fn entry(number: usize, data: &TaskData) -> Result<Entry> {
    data.allow_only(&["text", "answers", "right", "level"])?;
    let from_one = |key: &str, value: usize, limit: usize| {
        let error = Error::new(msg!("millionaire-data-range", key = key, value = value))
            .hint(msg!("millionaire-data-range-hint", limit = limit));
        value.checked_sub(1).filter(|&index| index < limit).ok_or_else(|| data.place(key, error))
    };
    let answers = data.required::<Vec<String>>("answers")?.try_into().map_err(|_| {
        data.place("answers", Error::new(msg!("millionaire-data-answers", count = CHOICES)))
    })?;
    Ok(Entry {
        place: data.lines.get("").map_or(msg!("bank-place-question", number = number), |&line| {
            msg!("place-line", number = line)
        }),
        text: data.required("text")?,
        answers,
        right: from_one("right", data.required("right")?, CHOICES)?,
        level: data.optional("level")?.map(|level| from_one("level", level, LEVELS)).transpose()?,
    })
}

impl Millionaire {
    /// The game that the statement describes.
    pub fn quiz(&self) -> Quiz {
        self.asked.draw(self.ladder, Seed(0))
    }

    pub fn bank_file(&self) -> Option<Handout> {
        self.pool.as_ref().ok()?.file.clone()
    }

    pub fn stock(&self) -> Stock {
        Stock::new(&self.asked, self.ladder)
    }

    fn questions(&self) -> Vec<Question> {
        self.asked.questions().cloned().collect()
    }
}

impl Task for Millionaire {
    fn game(&self) -> &'static str {
        NAME
    }

    fn kind(&self) -> Kind {
        Kind::Deck
    }

    fn playable_kind(&self) -> Kind {
        Kind::Workbook
    }

    fn criteria(&self) -> Vec<Criterion> {
        Criterion::of_game(NAME)
    }

    fn recognises(&self, work: &Package) -> bool {
        Show::open(work).is_ok_and(|show| {
            show.written_texts().any(|text| mentions(&text, &["мільйон", "million", "50 50"]))
                || criteria::holds_a_question(&show, &self.questions(), &self.ladder)
        })
    }

    fn judge(&self, work: &Package) -> Result<Findings> {
        Ok(criteria::judge(&Show::open(work)?, &self.questions(), &self.ladder))
    }

    fn progress(&self, saved: &Package) -> Result<Option<Progress>> {
        let is_workbook = saved.kind()? == Kind::Workbook;
        is_workbook
            .then(|| workbook::progress(&SheetPlayer::open(saved)?, &self.stock()))
            .transpose()
    }

    fn data(&self) -> toml::Table {
        let prizes = self.ladder.prizes().map(|prize| prize as i64).to_vec();
        let mut data = toml::Table::new();
        data.insert("ladder".to_owned(), prizes.into());
        data.insert("model-written".to_owned(), self.asked.is_model_written.into());
        data.insert("questions".to_owned(), listed(&self.asked));
        data
    }

    fn load_variant(&self, data: &TaskData) -> Option<Result<Arc<dyn Task>>> {
        let task = |(asked, ladder)| Arc::new(Self { asked, pool: self.pool.clone(), ladder }) as _;
        Some(read(data).map(task))
    }

    fn variant(&self, seed: Seed) -> Result<Arc<dyn Task>> {
        let asked = self.pool.clone()?.draw(seed)?.shuffled(seed);
        Ok(Arc::new(Self { asked, pool: self.pool.clone(), ladder: self.ladder }))
    }
}
