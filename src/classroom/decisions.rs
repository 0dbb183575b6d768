//! Decisions that reach a folder of results from elsewhere than its protocol.

use super::corrections::{Appeal, MARK, RANK, TOTAL};
use super::folder;
use super::lock::Lock;
use super::progress::Observer;
use super::results::{Entry, GATE_PASSED, Outline, Results, worded};
use crate::base::error::{Error, Result};
use crate::grading::{NO_MACROS, Points};

/// What a cell of the protocol holds.
const MAX_TEXT_CHARS: usize = 32_000;

#[derive(Debug, Clone)]
pub struct Decision {
    /// An [`Entry::id`].
    pub row: String,
    /// The task's index in the round. `None` is the round's own total, mark and rank.
    pub task: Option<usize>,
    pub act: Act,
}

/// A `criterion` may also be [`TOTAL`], [`MARK`] or [`RANK`]. The gate takes 1 or 0.
#[derive(Debug, Clone)]
pub enum Act {
    /// `None` withdraws the decision.
    Points {
        criterion: String,
        points: Option<Points>,
    },
    /// For the jury alone, as a note on the criterion's cell. An empty text removes it.
    Note {
        criterion: String,
        text: String,
    },
    /// The comment on the whole row, for the jury alone.
    Comment(String),
    /// The answer reaches the participant's page.
    Appeal {
        criterion: String,
        points: Points,
        answer: String,
    },
    WithdrawAppeal {
        criterion: String,
    },
    /// Lifts the hold with this key.
    Clear(String),
    /// Takes the row out. The protocol with it is kept in the backups.
    Drop,
}

/// Records all of the decisions or none.
pub fn decide(lock: &Lock, decisions: &[Decision], observer: &dyn Observer) -> Result<Results> {
    let (mut earlier, mut results) = folder::open(&lock.folder)?;
    for Decision { row, task, act } in decisions {
        let index = results.row(row)?;
        if let Act::Drop = act {
            results.entries.remove(index);
            earlier.is_worth_keeping = true;
            continue;
        }
        let entry = &mut results.entries[index];
        let task = task.or((entry.scores.len() == 1).then_some(0));
        apply(entry, &results.round, task, act).map_err(|error| error.at(&entry.label))?;
    }
    results.add_up();
    earlier.replace(&mut results, lock, false, observer)?;
    Ok(results)
}

impl Results {
    pub fn row(&self, id: &str) -> Result<usize> {
        let found = self.entries.iter().position(|entry| entry.id == id);
        found.ok_or_else(|| Error::new(msg!("decision-no-row")).hint(msg!("decision-stale-hint")))
    }
}

fn apply(entry: &mut Entry, round: &Outline, task: Option<usize>, act: &Act) -> Result<()> {
    let unknown = || Error::new(msg!("decision-no-criterion")).hint(msg!("decision-stale-hint"));
    let outline = task.map(|task| round.tasks.get(task).ok_or_else(unknown)).transpose()?;
    // Checks the points, and gives the maximum that they are out of, where there is one.
    let checked = |id: &str, points: Option<Points>| {
        let is_final = task.is_none() || round.tasks.len() == 1;
        let (least, most) = match (id, outline) {
            _ if round.is_play => return Err(unknown()),
            (TOTAL, _) => (0, outline.map_or_else(|| round.max_points(), |task| task.max_points())),
            (MARK, _) if is_final => (1, Points::whole(12)),
            (RANK, _) => (1, Points::whole(1_000_000)),
            (NO_MACROS, Some(_)) => (0, GATE_PASSED),
            _ => (0, outline.and_then(|task| task.criterion(id)).ok_or_else(unknown)?.points),
        };
        let is_whole_only = [MARK, RANK, NO_MACROS].contains(&id);
        let fits = |points: Points| {
            (Points::whole(least)..=most).contains(&points)
                && (!is_whole_only || points.value().fract() == 0.0)
        };
        match points.is_none_or(fits) {
            true => Ok((!is_whole_only).then_some(most)),
            false => Err(msg!("decision-out-of-range", least = least, most = worded(most)).into()),
        }
    };
    if let Act::Note { text, .. } | Act::Comment(text) | Act::Appeal { answer: text, .. } = act
        && text.encode_utf16().count() > MAX_TEXT_CHARS
    {
        return Err(msg!("decision-too-long", limit = MAX_TEXT_CHARS).into());
    }
    let score = task.map(|task| entry.scores[task].clone());
    let digest = score.as_ref().map_or("", |score| score.digest()).to_owned();
    let corrections = match task {
        Some(task) => &mut entry.scores[task].corrections,
        None => &mut entry.overall,
    };
    match act {
        Act::Points { criterion, points } => {
            corrections.set(criterion, *points, checked(criterion, *points)?);
            if points.is_some() {
                corrections.digest = digest;
            }
        }
        Act::Note { criterion, text } => {
            checked(criterion, None)?;
            corrections.set_note(criterion, text);
        }
        Act::Comment(text) => text.trim().clone_into(&mut corrections.comment),
        Act::Appeal { criterion, points, answer } => {
            let out_of = checked(criterion, Some(*points))?;
            let (score, task) = score.zip(outline).ok_or_else(unknown)?;
            let before = match task.criterion_ids().position(|id| id == criterion) {
                Some(index) => score.awards(task)[index].points(),
                None if criterion == TOTAL => Some(score.points(task)),
                None => return Err(unknown()),
            };
            let replaced = corrections.values.get(criterion).copied();
            let first = Appeal { before, replaced, ..Appeal::default() };
            let first = corrections.appeals.get(criterion).cloned().unwrap_or(first);
            let appeal = Appeal { after: *points, answer: answer.trim().to_owned(), ..first };
            corrections.uphold(criterion, appeal, out_of);
            corrections.digest = digest;
        }
        Act::WithdrawAppeal { criterion } => corrections.withdraw_appeal(criterion),
        Act::Clear(key) => drop(corrections.cleared.insert(key.clone())),
        Act::Drop => {}
    }
    Ok(())
}
