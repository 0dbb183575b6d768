//! The rules of First Million, free of Office.

use crate::base::error::{Error, Result};
use crate::base::i18n::{Lang, Message};

pub const RUNGS: usize = 15;
pub const LEVELS: usize = 3;
pub const PER_LEVEL: usize = RUNGS / LEVELS;
pub const CHOICES: usize = 4;
const MAX_PRIZE: u64 = 999_999_999;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Question {
    pub text: String,
    pub answers: [String; CHOICES],
    pub right: usize,
    /// From 0.
    pub level: usize,
}

impl Question {
    pub fn wrong(&self) -> impl Iterator<Item = usize> {
        (0..CHOICES).filter(|&choice| choice != self.right)
    }

    /// `B: Kyiv`
    pub fn lettered(&self, choice: usize, lang: Lang) -> String {
        format!("{}: {}", letter(choice, lang), self.answers[choice])
    }
}

pub fn letter(choice: usize, lang: Lang) -> char {
    match lang {
        Lang::Uk => ['А', 'Б', 'В', 'Г'][choice],
        Lang::En => ['A', 'B', 'C', 'D'][choice],
    }
}

/// The prizes. Rungs are counted from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Ladder([u64; RUNGS]);

impl Default for Ladder {
    fn default() -> Self {
        Self([
            100, 200, 300, 500, 1_000, 5_000, 10_000, 25_000, 50_000, 100_000, 200_000, 300_000,
            500_000, 750_000, 1_000_000,
        ])
    }
}

impl Ladder {
    pub fn new(prizes: &[u64]) -> Result<Self> {
        let prizes: [u64; RUNGS] = prizes.try_into().map_err(|_| {
            Error::new(msg!("prizes-count", count = prizes.len(), wanted = RUNGS))
                .hint(msg!("prizes-count-hint"))
        })?;
        if let Some(rung) = prizes.iter().position(|prize| !(1..=MAX_PRIZE).contains(prize)) {
            return Err(Error::new(msg!(
                "prizes-range",
                number = rung + 1,
                prize = prizes[rung].to_string()
            ))
            .hint(msg!("prizes-range-hint", limit = MAX_PRIZE)));
        }
        if let Some(rung) = (1..RUNGS).find(|&rung| prizes[rung] <= prizes[rung - 1]) {
            let (prize, before) = (prizes[rung], prizes[rung - 1]);
            return Err(Error::new(msg!(
                "prizes-order",
                number = rung + 1,
                prize = prize,
                before = before
            ))
            .hint(msg!("prizes-order-hint")));
        }
        Ok(Self(prizes))
    }

    /// Reads `100,200,1 000`.
    pub fn parse(list: &str) -> Result<Self> {
        let items = list.split([',', ';']).map(str::trim).filter(|item| !item.is_empty());
        let prizes = items.map(|item| {
            item.replace(|mark: char| mark.is_whitespace() || mark == '_', "").parse().map_err(
                |_| {
                    Error::new(msg!("prizes-unreadable", item = item.to_string()))
                        .hint(msg!("prizes-unreadable-hint", limit = MAX_PRIZE))
                },
            )
        });
        Self::new(&prizes.collect::<Result<Vec<_>>>()?)
    }

    pub fn prizes(&self) -> &[u64; RUNGS] {
        &self.0
    }

    pub fn prize(&self, rung: usize) -> u64 {
        self.0[rung]
    }

    pub fn top(&self) -> u64 {
        self.0[RUNGS - 1]
    }

    /// Whether the prize of this rung, once reached, survives a wrong answer.
    pub fn is_safe(rung: usize) -> bool {
        (rung + 1).is_multiple_of(PER_LEVEL) && rung + 1 < RUNGS
    }

    /// What a player takes who leaves before answering on this rung.
    pub fn on_leaving(&self, rung: usize) -> u64 {
        rung.checked_sub(1).map_or(0, |answered| self.prize(answered))
    }

    /// What a player keeps after a wrong answer on this rung.
    pub fn on_losing(&self, rung: usize) -> u64 {
        self.on_leaving(rung - rung % PER_LEVEL)
    }
}

/// `1 000 000`, with spaces that do not break.
pub fn grouped(sum: u64) -> String {
    match sum {
        ..1_000 => sum.to_string(),
        _ => format!("{}\u{A0}{:03}", grouped(sum / 1_000), sum % 1_000),
    }
}

pub fn money(sum: u64) -> Message {
    msg!("millionaire-money", sum = grouped(sum))
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Lifeline {
    FiftyFifty,
    Audience,
    Friend,
}

impl Lifeline {
    pub const ALL: [Lifeline; 3] = [Lifeline::FiftyFifty, Lifeline::Audience, Lifeline::Friend];

    /// The id of its criterion.
    pub fn id(self) -> &'static str {
        match self {
            Lifeline::FiftyFifty => "fifty-fifty",
            Lifeline::Audience => "audience",
            Lifeline::Friend => "friend",
        }
    }

    pub fn caption(self) -> Message {
        Message::new(format!("millionaire-{}-title", self.id()))
    }
}

/// A game that waits for an answer.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Turn {
    pub rung: usize,
    used: [bool; 3],
    /// Whether 50:50 was used on this very question.
    pub is_halved: bool,
}

impl Turn {
    /// With every lifeline in hand.
    pub fn on(rung: usize) -> Self {
        Self { rung, ..Self::default() }
    }

    pub fn has(self, lifeline: Lifeline) -> bool {
        !self.used[lifeline as usize]
    }

    pub fn using(mut self, lifeline: Lifeline) -> Self {
        self.used[lifeline as usize] = true;
        self.is_halved |= lifeline == Lifeline::FiftyFifty;
        self
    }

    /// The turn after a right answer, unless that answer wins.
    pub fn next(self) -> Option<Self> {
        (self.rung + 1 < RUNGS).then_some(Self { rung: self.rung + 1, is_halved: false, ..self })
    }
}

/// One game: fifteen questions in the order of asking, and their prizes.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Quiz {
    pub questions: Vec<Question>,
    pub ladder: Ladder,
    pub is_model_written: bool,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_safe_sum_is_kept_only_once_it_is_won() {
        let ladder = Ladder::default();
        let kept = [0, 4, 5, 9, 10, 14].map(|rung| ladder.on_losing(rung));
        assert_eq!(kept, [0, 0, 1_000, 1_000, 100_000, 100_000]);
        assert_eq!([0, 1, 14].map(|rung| ladder.on_leaving(rung)), [0, 100, 750_000]);
        assert_eq!((0..RUNGS).filter(|&rung| Ladder::is_safe(rung)).collect::<Vec<_>>(), [4, 9]);
    }

    #[test]
    fn a_ladder_is_fifteen_rising_prizes() {
        let refusal = |list: &str| Ladder::parse(list).unwrap_err().to_string();
        let fourteen = "1,2,3,4,5,6,7,8,9,10,11,12,13,14";
        assert_eq!(Ladder::parse(&format!("{fourteen}, 1 000")).unwrap().top(), 1_000);
        assert!(refusal(fourteen).contains("14 prizes, and exactly 15"));
        assert!(refusal(&format!("{fourteen},14")).contains("prize 15 is 14, after 14"));
        assert!(refusal(&format!("0,{fourteen}")).contains("prize 1 is 0"));
        assert!(refusal(&format!("{fourteen},many")).contains("`many`"));
    }

    #[test]
    fn fifty_fifty_lasts_one_question_and_stays_used() {
        let next = Turn::default().using(Lifeline::FiftyFifty).next().unwrap();
        assert!(!next.is_halved && !next.has(Lifeline::FiftyFifty) && next.has(Lifeline::Friend));
    }
}
