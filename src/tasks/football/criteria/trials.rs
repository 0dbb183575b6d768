//! The sets of scores that are typed into every group. Each isolates one rule.
//!
//! Teams that finish on equal points have the same wins, draws and losses, so they stay equal in a
//! table that miscounts its points.

use super::entries::Goals;
use super::groups::Group;
use crate::player::sheet::SheetPlayer;
use crate::probing::sheet::enter_all;
use crate::tasks::football::rules::{self, CALENDAR, Fixture, Record, Score};

type Scores = [Score; 6];

/// No two teams have equal points, and goal difference would order them otherwise.
const BY_POINTS: [Scores; 3] = [
    [(1, 0), (5, 0), (1, 0), (4, 0), (1, 0), (1, 0)],
    [(1, 0), (0, 1), (0, 0), (6, 0), (2, 2), (1, 0)],
    // One point outweighs sixteen goals of difference.
    [(0, 0), (1, 0), (0, 0), (1, 0), (9, 0), (1, 0)],
];
const BY_DIFFERENCE: [Scores; 4] = [
    // Against goals scored, and against the teams' own match.
    [(3, 0), (3, 4), (2, 0), (4, 2), (0, 1), (1, 1)],
    // With equal goals scored.
    [(2, 0), (2, 1), (2, 0), (2, 1), (1, 1), (1, 0)],
    // Among three teams, two of them below zero.
    [(1, 0), (3, 0), (2, 1), (0, 1), (1, 0), (4, 3)],
    // One goal of difference outweighs twelve scored.
    [(2, 0), (8, 7), (1, 0), (7, 6), (1, 1), (1, 0)],
];
const BY_GOALS: [Scores; 2] = [
    // Against the teams' own match.
    [(3, 1), (0, 1), (3, 2), (2, 0), (0, 1), (0, 0)],
    [(1, 0), (1, 1), (1, 0), (2, 1), (1, 0), (1, 0)],
];
/// For the first two places, the middle two, the last two, and the last three.
const LEVEL: [Scores; 4] = [
    [(2, 0), (1, 0), (1, 0), (2, 0), (1, 1), (2, 1)],
    [(3, 0), (1, 1), (1, 0), (2, 1), (1, 0), (2, 1)],
    [(2, 0), (1, 0), (2, 0), (1, 0), (2, 1), (1, 1)],
    [(1, 0), (2, 1), (1, 0), (1, 2), (1, 0), (2, 1)],
];

/// The seats that take the parts of teams 1 to 4. Each is followed by its reverse, so that no
/// order of the rows is right by luck.
const CASTS: [[usize; 4]; 6] =
    [[0, 1, 2, 3], [3, 2, 1, 0], [2, 0, 3, 1], [1, 3, 0, 2], [0, 3, 1, 2], [3, 0, 2, 1]];

pub struct Trial {
    pub game: SheetPlayer,
    /// By seat, as the rules have it.
    pub records: [Record; 4],
    pub is_complete: bool,
}

/// The shortest first. Scores that the sheet refuses as too high are not insisted on.
pub fn play(settled: &SheetPlayer, group: &Group) -> Vec<Trial> {
    let mut blank = settled.clone();
    group.matches.iter().for_each(|it| it.entry.clear(&mut blank));
    let fixtures: Vec<_> = match &group.matches[..] {
        [] => CALENDAR.into(),
        matches => matches.iter().map(|it| it.fixture).collect(),
    };
    let trials = score_sets(&fixtures).into_iter().filter_map(|goals| {
        let mut game = blank.clone();
        if let ([first, ..], &[goals]) = (&group.matches[..], &goals[..]) {
            if !first.entry.type_in(&mut game, goals) && goals.0.max(goals.1) > Some(9) {
                return None;
            }
        } else {
            let scored = group.matches.iter().zip(&goals);
            enter_all(&mut game, scored.flat_map(|(it, goals)| it.entry.texts(*goals)));
        }
        let scores: Vec<_> = goals.iter().map(|(home, away)| home.zip(*away)).collect();
        let is_complete = scores.len() == fixtures.len() && scores.iter().all(Option::is_some);
        Some(Trial {
            game,
            records: rules::table(fixtures.iter().copied().zip(scores)),
            is_complete,
        })
    });
    trials.collect()
}

fn score_sets(fixtures: &[Fixture]) -> Vec<Vec<Goals>> {
    let cast = |scores: &Scores, cast: &[usize; 4]| -> Vec<Goals> {
        let of_fixture = |fixture: &Fixture| {
            let mut matches = CALENDAR.iter().zip(scores);
            let score = matches.find_map(|(&(home, away), &(scored, conceded))| {
                match (cast[home], cast[away]) {
                    seats if seats == *fixture => Some((scored, conceded)),
                    (home, away) => ((away, home) == *fixture).then_some((conceded, scored)),
                }
            });
            score.unzip()
        };
        fixtures.iter().map(of_fixture).collect()
    };
    let decisive = cast(&BY_POINTS[0], &CASTS[0]);
    // A table that sorts itself may show nothing until the teams differ.
    let ending_in =
        |last: Goals| decisive.iter().copied().take(fixtures.len() - 1).chain([last]).collect();
    let mut sets = vec![Vec::new(), vec![(Some(2), Some(1))], vec![(Some(0), Some(0))]];
    for half in [(Some(3), None), (None, Some(2))] {
        sets.extend([vec![half], vec![half; fixtures.len()], ending_in(half)]);
    }
    sets.extend([ending_in((None, None)), vec![(Some(0), Some(0)); fixtures.len() - 1]]);
    sets.extend(BY_POINTS.iter().flat_map(|scores| CASTS[..4].iter().map(|it| cast(scores, it))));
    let tied = BY_DIFFERENCE.iter().chain(&BY_GOALS).chain(&LEVEL);
    for (scores, casts) in tied.zip(CASTS.chunks(2).cycle()) {
        sets.extend(casts.iter().map(|it| cast(scores, it)));
    }
    sets.push(vec![(Some(12), Some(10))]);
    sets
}

/// The index in [`Record::merit`] of what splits the closest two teams, or `None` if two are level.
pub fn decider(records: &[Record; 4]) -> Option<usize> {
    let pairs = CALENDAR.iter().map(|&(one, other)| split_by(records[one], records[other]));
    pairs.collect::<Option<Vec<_>>>()?.into_iter().max()
}

pub fn split_by(one: Record, other: Record) -> Option<usize> {
    one.merit().iter().zip(other.merit()).position(|(one, other)| *one != other)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_set_is_decided_by_its_own_rule() {
        let kinds = [
            (&BY_POINTS[..], Some(0)),
            (&BY_DIFFERENCE, Some(1)),
            (&BY_GOALS, Some(3)),
            (&LEVEL, None),
        ];
        for (sets, wanted) in kinds {
            for scores in sets {
                let records = rules::table(CALENDAR.into_iter().zip(scores.map(Some)));
                assert_eq!(decider(&records), wanted, "{scores:?}");
            }
        }
    }
}
