//! What a label tells `verify`: the prizes and the questions, but not which answers are right.

use serde::{Deserialize, Serialize};

use super::rules::{CHOICES, LEVELS, Ladder, Question};
use crate::base::error::{Error, Result};
use crate::finishing::Label;

#[derive(Serialize, Deserialize)]
pub struct Keyless {
    ladder: Vec<u64>,
    /// Each one's level, text and answers.
    questions: Vec<(usize, String, [String; CHOICES])>,
}

impl Keyless {
    pub fn of<'a>(questions: impl Iterator<Item = &'a Question>, ladder: &Ladder) -> String {
        let questions = questions.map(|one| (one.level, one.text.clone(), one.answers.clone()));
        let keyless = Self { ladder: ladder.prizes().to_vec(), questions: questions.collect() };
        serde_json::to_string(&keyless).unwrap_or_default()
    }

    /// Every question's right answer is the first, until the file has shown which it is.
    pub fn read(label: &Label) -> Result<(Vec<Question>, Ladder)> {
        let keyless: Self = serde_json::from_str(&label.data).map_err(|_| damaged())?;
        let questions = keyless.questions.into_iter().map(|(level, text, answers)| {
            (level < LEVELS)
                .then_some(Question { text, answers, right: 0, level })
                .ok_or_else(damaged)
        });
        Ok((questions.collect::<Result<_>>()?, Ladder::new(&keyless.ladder)?))
    }
}

pub fn damaged() -> Error {
    Error::new(msg!("label-data-damaged")).hint(msg!("label-data-damaged-hint"))
}
