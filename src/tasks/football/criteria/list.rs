//! The list of teams and ratings. Every other table is found by the names in it.

use std::array::from_fn;
use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::words;
use crate::base::address::Place;
use crate::base::gathering::Gather;
use crate::base::sorting::Sortable;
use crate::base::text::mentions;
use crate::formula::{Value, typed};
use crate::player::sheet::{SheetPlayer, plain_text};
use crate::probing::sheet::{Line, enter, value, visible_places};
use crate::tasks::football::rules::{self, TEAMS};

/// A team's row in the list, from zero.
pub type Team = usize;
/// Each team's place in the ranking, from 1.
pub type Ranking = [usize; TEAMS];

/// How far from the names the ratings may stand, nearest first.
const RATING_OFFSETS: [i64; 10] = [1, -1, 2, -2, 3, -3, 4, -4, 5, 6];

#[derive(Clone)]
pub struct TeamList {
    pub line: Line,
    pub ratings: Line,
    pub names: Vec<String>,
    /// In lower case, the longest first, so that "Team 1" is not found in "Team 12".
    patterns: Vec<(String, Team)>,
}

impl TeamList {
    /// Sixteen names with a number beside each. Of several such lists, the one typed in wins.
    pub fn find(game: &SheetPlayer) -> Option<Self> {
        let starts = game.visible_sheets().flat_map(|sheet| visible_places(game, sheet));
        let starts = starts.filter(|place| value(game, *place).as_number().is_some());
        let lines = starts.flat_map(|first| {
            [false, true].map(|is_across| Line { is_across, step: 1, first, length: TEAMS as u32 })
        });
        let pairs = lines.filter(|line| holds_ratings(game, *line)).flat_map(|ratings| {
            RATING_OFFSETS.into_iter().filter_map(move |it| Some((ratings.beside(-it)?, ratings)))
        });
        let pairs = pairs.filter(|(names, _)| holds_names(game, *names));
        let (line, ratings) =
            pairs.min_by_key(|&(names, ratings)| Reverse(likeness(game, names, ratings)))?;
        Some(Self::at(game, line, ratings))
    }

    fn at(game: &SheetPlayer, line: Line, ratings: Line) -> Self {
        let names: Vec<_> = line.places().map(|place| plain_text(&value(game, place))).collect();
        let mut patterns: Vec<_> =
            names.iter().map(|name| name.trim().to_lowercase()).zip(0..).collect();
        patterns.order_by_key(|(pattern, _)| Reverse(pattern.len()));
        Self { line, ratings, names, patterns }
    }

    /// Renames the teams that could not be told from a label, a number or another team. The rest
    /// keep their names, which the pupil may have typed into later steps.
    pub fn made_distinct(self, game: &mut SheetPlayer) -> Self {
        for (team, (name, place)) in self.names.iter().zip(self.line.places()).enumerate() {
            let is_plain = !name.starts_with('=') && typed::read(name, false) == Value::text(name);
            let is_twin =
                |other: &String| other.trim().to_lowercase() == name.trim().to_lowercase();
            if !is_plain || words::is_label(name) || self.names[..team].iter().any(is_twin) {
                enter(game, place, format!("FC {}", 101 + team));
            }
        }
        Self::at(game, self.line, self.ratings)
    }

    pub fn ratings_in(&self, game: &SheetPlayer) -> [f64; TEAMS] {
        let mut ratings = [0.0; TEAMS];
        for (name, rating) in self.line.places().zip(self.ratings.places()) {
            if let Some(team) = self.team_at(game, name) {
                ratings[team] = value(game, rating).as_number().unwrap_or_default();
            }
        }
        ratings
    }

    pub fn ranking_in(&self, game: &SheetPlayer) -> Ranking {
        let ratings = self.ratings_in(game);
        rules::places(&from_fn(|team| (ratings[team], Reverse(team))))
    }

    /// The teams that a text names, in its order, and its other words.
    pub fn split(&self, text: &str) -> (Vec<Team>, String) {
        let (mut rest, mut found) = (text.to_lowercase(), Vec::new());
        for (pattern, team) in &self.patterns {
            // This is much quicker than finding where it stands.
            if pattern.is_empty() || !rest.contains(pattern.as_str()) {
                continue;
            }
            let is_whole = |at: &usize| {
                !rest[..*at].ends_with(char::is_alphanumeric)
                    && !rest[at + pattern.len()..].starts_with(char::is_alphanumeric)
            };
            if let Some(at) = rest.match_indices(pattern).map(|(at, _)| at).find(is_whole) {
                found.push((at, *team));
                rest.replace_range(at..at + pattern.len(), &" ".repeat(pattern.len()));
            }
        }
        found.order();
        (found.into_iter().map(|(_, team)| team).collect(), rest)
    }

    /// The teams of a cell such as `Owls`, `3. Owls (1850)` or `Owls vs Larks`, but not of a sentence.
    pub fn teams_at(&self, game: &SheetPlayer, place: Place) -> Vec<Team> {
        const MAX_OTHER_LETTERS: usize = 5;
        const STEPS_TO_SPLIT: u64 = 64;
        let Value::Text(text) = value(game, place) else { return Vec::new() };
        if let Some(team) = self.names.iter().position(|name| *name == *text) {
            return vec![team];
        }
        game.book().budget().charge(STEPS_TO_SPLIT + text.len() as u64);
        let (teams, rest) = self.split(&text);
        let other_letters = rest.chars().filter(|letter| letter.is_alphabetic()).count();
        if other_letters > MAX_OTHER_LETTERS { Vec::new() } else { teams }
    }

    pub fn team_at(&self, game: &SheetPlayer, place: Place) -> Option<Team> {
        match self.teams_at(game, place)[..] {
            [team] => Some(team),
            _ => None,
        }
    }

    /// The visible cells of a sheet that hold one team.
    pub fn slots(&self, game: &SheetPlayer, sheet: usize) -> Vec<(Place, Team)> {
        visible_places(game, sheet).filter_map(|it| Some((it, self.team_at(game, it)?))).collect()
    }

    pub fn teams_in(&self, game: &SheetPlayer, line: Line) -> BTreeSet<Team> {
        line.places().filter_map(|place| self.team_at(game, place)).gather()
    }
}

/// A rating or two may have been deleted while the pupil tried the workbook out.
fn holds_ratings(game: &SheetPlayer, line: Line) -> bool {
    let is_number = |place: &Place| value(game, *place).as_number().is_some();
    !line.moved(line.first, -1, 0).is_some_and(|before| is_number(&before))
        && line.places().filter(is_number).count() >= TEAMS - 2
}

fn holds_names(game: &SheetPlayer, line: Line) -> bool {
    let texts =
        line.places().map(|place| value(game, place)).filter(|it| matches!(it, Value::Text(_)));
    texts.map(|text| plain_text(&text)).distinct().len() >= TEAMS - 2
}

/// The signs of the original list of teams, the most telling first.
fn likeness(game: &SheetPlayer, names: Line, ratings: Line) -> [bool; 6] {
    let is_typed = |line: Line| line.places().all(|place| game.book().formula(place).is_none());
    let numbers = || ratings.places().filter_map(|place| value(game, place).as_number());
    [
        is_typed(names),
        numbers().any(|number| number > TEAMS as f64)
            || mentions(&ratings.heading(game), words::RATING),
        is_typed(ratings),
        !words::may_name_place(&ratings.heading(game)),
        mentions(&names.heading(game), words::TEAM),
        mentions(&ratings.heading(game), words::RATING),
    ]
}
