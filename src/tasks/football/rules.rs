//! The rules of the tournament, free of any workbook.

use crate::base::sorting::Sortable;
use std::array::from_fn;

pub const TEAMS: usize = 16;
pub const GROUPS: [char; 4] = ['A', 'B', 'C', 'D'];

/// Two seats of a group, counted from zero.
pub type Fixture = (usize, usize);
pub type Score = (u32, u32);

/// Two matches to a round.
pub const CALENDAR: [Fixture; 6] = [(0, 3), (1, 2), (0, 2), (1, 3), (0, 1), (2, 3)];

/// The numbered draw scrambles a number modulo this prime. Its square is exact in a cell, and the
/// quotient stays small enough for Excel 2007's `MOD`.
pub const MODULUS: u64 = 9_999_991;
pub const NUMBER_FACTOR: u64 = 7_919;
pub const PLACE_FACTOR: u64 = 104_729;
pub const SCRAMBLE_START: u64 = 12_345;
pub const SQUARINGS: u32 = 3;
pub const LARGEST_NUMBER: u32 = 999_999;

/// A figure of a group's table.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stat {
    Played,
    Wins,
    Draws,
    Losses,
    Scored,
    Conceded,
    Points,
}

impl Stat {
    pub const ALL: [Stat; 7] = [
        Stat::Played,
        Stat::Wins,
        Stat::Draws,
        Stat::Losses,
        Stat::Scored,
        Stat::Conceded,
        Stat::Points,
    ];

    pub fn name(self) -> &'static str {
        ["played", "wins", "draws", "losses", "scored", "conceded", "points"][self as usize]
    }
}

/// One team's row of the table, in the order of [`Stat::ALL`].
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Record(pub [i64; 7]);

impl Record {
    pub fn get(self, stat: Stat) -> i64 {
        self.0[stat as usize]
    }

    pub fn difference(self) -> i64 {
        self.get(Stat::Scored).saturating_sub(self.get(Stat::Conceded))
    }

    /// What ranks teams, weightiest first.
    pub fn merit(self) -> [i64; 4] {
        [self.get(Stat::Points), self.difference(), self.get(Stat::Wins), self.get(Stat::Scored)]
    }

    fn add(&mut self, scored: u32, conceded: u32) {
        let [win, draw, loss] =
            [scored > conceded, scored == conceded, scored < conceded].map(i64::from);
        let gains = [1, win, draw, loss, scored.into(), conceded.into(), 3 * win + draw];
        self.0 = from_fn(|stat| self.0[stat] + gains[stat]);
    }
}

/// A match with no score has not been played.
pub fn table(results: impl IntoIterator<Item = (Fixture, Option<Score>)>) -> [Record; 4] {
    let mut records = [Record::default(); 4];
    for ((home, away), score) in results {
        if let Some((home_goals, away_goals)) = score {
            records[home].add(home_goals, away_goals);
            records[away].add(away_goals, home_goals);
        }
    }
    records
}

/// From 1, the greatest first. Equals share a place.
pub fn places<T: PartialOrd, const N: usize>(merits: &[T; N]) -> [usize; N] {
    from_fn(|one| 1 + merits.iter().filter(|other| **other > merits[one]).count())
}

/// Counted from zero.
pub fn pot_of(place: usize) -> usize {
    (place - 1) / 4
}

/// The scores typed for one group, in the order of the calendar.
#[derive(Debug, Clone, Copy, Default)]
pub struct Results {
    pub scores: [Option<Score>; 6],
    /// Each counts only between teams that finish level.
    pub extra: [Option<Score>; 6],
}

impl Results {
    pub fn table(&self) -> [Record; 4] {
        table(CALENDAR.into_iter().zip(self.scores))
    }

    pub fn is_complete(&self) -> bool {
        self.scores.iter().all(Option::is_some)
    }

    /// Level teams are split by wins and then goal difference in their extra matches, once they
    /// have all played each other.
    pub fn places(&self) -> [usize; 4] {
        let before = places(&self.table().map(Record::merit));
        places(&from_fn(|seat| {
            let is_in_the_tie = |&((home, away), _): &(Fixture, _)| {
                before[home] == before[seat] && before[away] == before[seat]
            };
            let replays = || CALENDAR.into_iter().zip(self.extra).filter(is_in_the_tie);
            let counts = self.is_complete() && replays().all(|(_, score)| score.is_some());
            let record = table(replays().filter(|_| counts))[seat];
            (std::cmp::Reverse(before[seat]), record.get(Stat::Wins), record.difference())
        }))
    }

    pub fn needs_extra_match(&self) -> [bool; 4] {
        let places = self.places();
        places.map(|place| {
            self.is_complete() && places.iter().filter(|other| **other == place).count() > 1
        })
    }
}

/// For each group, the ranking places of its teams, pot by pot.
pub fn numbered_draw(number: u32) -> [[usize; 4]; 4] {
    let lot = |place: usize| {
        let (number, place) = (u64::from(number), place as u64);
        let start = (number * NUMBER_FACTOR + place * PLACE_FACTOR + SCRAMBLE_START) % MODULUS;
        (0..SQUARINGS).fold(start, |lot, _| (lot * lot + place + number) % MODULUS)
    };
    let pots: [[usize; 4]; 4] = from_fn(|pot| {
        let mut places = from_fn(|index| 4 * pot + index + 1);
        places.order_by_key(|place| lot(*place));
        places
    });
    from_fn(|group| pots.map(|pot| pot[group]))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn played(scores: [Score; 6]) -> Results {
        Results { scores: scores.map(Some), ..Results::default() }
    }

    #[test]
    fn a_goalless_draw_is_a_result() {
        let records = table([((0, 3), Some((0, 0))), ((0, 2), Some((1, 4))), ((1, 2), None)]);
        assert_eq!(records[0], Record([2, 0, 1, 1, 1, 4, 1]));
        assert_eq!(records[1], Record::default());
        assert_eq!(records[2], Record([1, 1, 0, 0, 4, 1, 3]));
    }

    #[test]
    fn wins_come_between_goal_difference_and_goals_scored() {
        let [one_win, three_draws] = [[3, 1, 0, 2, 2, 2, 3], [3, 0, 3, 0, 6, 6, 3]].map(Record);
        assert_eq!(places(&[three_draws.merit(), one_win.merit()]), [2, 1]);
    }

    #[test]
    fn three_level_teams_are_split_only_when_all_their_extra_matches_are_in() {
        let mut results = played([(1, 0), (2, 1), (1, 0), (1, 2), (1, 0), (2, 1)]);
        results.extra[1] = Some((0, 1));
        assert_eq!(results.needs_extra_match(), [false, true, true, true]);
        (results.extra[3], results.extra[5]) = (Some((3, 0)), Some((0, 1)));
        assert_eq!(results.places(), [1, 2, 3, 4]);
        assert_eq!(results.needs_extra_match(), [false; 4]);
    }

    #[test]
    fn a_drawn_extra_match_settles_nothing() {
        let mut results = played([(2, 0), (1, 0), (1, 0), (2, 0), (1, 1), (2, 1)]);
        results.extra[4] = Some((2, 2));
        assert_eq!(results.needs_extra_match(), [true, true, false, false]);
    }
}
