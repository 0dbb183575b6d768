//! A scenario's steps: a play script with repeats, draws and a word on what is compared.

use rand::RngExt;
use rustc_hash::FxHashMap;

use super::aspects::Aspects;
use crate::base::address::Range;
use crate::base::chance::{Chance, Seed};
use crate::base::error::{Error, Result};
use crate::player::script::Step;

const MAX_REPEATS: usize = 1_000;
/// Of one play, with its repeats written out.
const MAX_STEPS: usize = 2_000;
const PLAYS: usize = 4;

/// A step with the number of its line.
pub type Numbered = (usize, Step);

pub struct Script {
    pub aspects: Aspects,
    /// Each with other draws. No two are the same.
    pub plays: Vec<Vec<Numbered>>,
}

impl Script {
    pub fn read<'a>(lines: impl Iterator<Item = (usize, &'a str)>, seed: Seed) -> Result<Self> {
        let (aspects, steps) = unrolled(lines)?;
        let mut plays = Vec::new();
        for number in 0..PLAYS {
            let mut hat = Hat { chance: seed.derive(number).chance(), named: FxHashMap::default() };
            let drawn = steps.iter().map(|&(line, text)| {
                let step = hat.fill(text).and_then(|text| text.parse());
                step.map(|step| (line, step)).map_err(|error| error.at_line(line))
            });
            let play = drawn.collect::<Result<Vec<_>>>()?;
            if !plays.contains(&play) {
                plays.push(play);
            }
        }
        Ok(Self { aspects, plays })
    }
}

type Lines<'a> = Vec<(usize, &'a str)>;

fn unrolled<'a>(lines: impl Iterator<Item = (usize, &'a str)>) -> Result<(Aspects, Lines<'a>)> {
    let (mut aspects, mut steps) = (None::<Aspects>, Lines::new());
    // Each open `repeat`: its line, its count and its first step.
    let mut open: Vec<(usize, usize, usize)> = Vec::new();
    for (line, text) in lines.map(|(line, text)| (line, text.trim())) {
        let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        let wrong = |cause| Error::new(cause).at_line(line);
        match word.to_lowercase().as_str() {
            "" => {}
            _ if word.starts_with('#') => {}
            "compare" => {
                aspects.get_or_insert_default().add(rest).map_err(|error| error.at_line(line))?;
            }
            "repeat" => {
                let count = rest.trim().parse().ok().filter(|it| (1..=MAX_REPEATS).contains(it));
                let cause = || wrong(msg!("scenario-repeat", limit = MAX_REPEATS));
                open.push((line, count.ok_or_else(cause)?, steps.len()));
            }
            "end" => {
                let (_, count, first) = open.pop().ok_or_else(|| wrong(msg!("scenario-end")))?;
                let body = steps.split_off(first);
                let length = (body.len() * count).min(MAX_STEPS + 1);
                steps.extend(body.into_iter().cycle().take(length));
            }
            _ => steps.push((line, text)),
        }
        if steps.len() > MAX_STEPS {
            return Err(wrong(msg!("scenario-too-long", limit = MAX_STEPS)));
        }
    }
    match open.pop() {
        Some((line, ..)) => Err(Error::new(msg!("scenario-no-end")).at_line(line)),
        None => Ok((aspects.unwrap_or_else(Aspects::usual), steps)),
    }
}

struct Hat {
    chance: Chance,
    named: FxHashMap<String, String>,
}

impl Hat {
    /// The line with something drawn for each `{…}`.
    fn fill(&mut self, line: &str) -> Result<String> {
        let (mut filled, mut rest) = (String::new(), line);
        while let Some((before, after)) = rest.split_once('{') {
            filled += before;
            if let Some(after) = after.strip_prefix('{') {
                filled.push('{');
                rest = after;
                continue;
            }
            let (draw, after) = after.split_once('}').ok_or_else(|| unread(after))?;
            filled += &self.draw_named(draw)?;
            rest = after;
        }
        Ok(filled + rest)
    }

    fn draw_named(&mut self, draw: &str) -> Result<String> {
        let is_name = |name: &str| !name.is_empty() && name.chars().all(char::is_alphabetic);
        let Some((name, draw)) = draw.split_once('=').filter(|(name, _)| is_name(name.trim()))
        else {
            return self.named.get(draw.trim()).cloned().map_or_else(|| self.draw(draw), Ok);
        };
        let drawn = self.draw(draw)?;
        self.named.insert(name.trim().to_owned(), drawn.clone());
        Ok(drawn)
    }

    fn draw(&mut self, draw: &str) -> Result<String> {
        if draw.contains('|') {
            let words: Vec<_> = draw.split('|').collect();
            return Ok(words[self.below(words.len() as u64) as usize].trim().to_owned());
        }
        // Word turns two dots and a slip of the finger into an ellipsis.
        if let Some((least, most)) = draw.split_once("..").or(draw.split_once('…')) {
            let ends = least.trim().parse::<i64>().ok().zip(most.trim().parse::<i64>().ok());
            let (least, most) = ends.filter(|(a, b)| a <= b).ok_or_else(|| unread(draw))?;
            return Ok(self.chance.random_range(least..=most).to_string());
        }
        let (sheet, range) = draw.trim().split_at(draw.trim().rfind('!').map_or(0, |at| at + 1));
        let range = Range::parse(range).ok_or_else(|| unread(draw))?;
        let [row, column] = [range.height(), range.width()].map(|it| self.below(it.into()) as u32);
        Ok(format!("{sheet}{}", range.first.plus(row, column)))
    }

    fn below(&mut self, count: u64) -> u64 {
        self.chance.random_range(0..count)
    }
}

fn unread(draw: &str) -> Error {
    Error::new(msg!("scenario-draw", draw = draw)).hint(msg!("scenario-draw-hint"))
}
