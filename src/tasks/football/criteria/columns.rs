//! The columns of a group's tables. A figure is found through its team's name, so a table may
//! sort itself.

use std::collections::BTreeSet;

use super::calendar::Calendar;
use super::list::{Team, TeamList};
use super::words;
use crate::base::address::Place;
use crate::base::gathering::Gather;
use crate::formula::Value;
use crate::player::sheet::SheetPlayer;
use crate::probing::sheet::{Line, value};
use crate::tasks::football::rules::Stat;

const REACH_BEFORE: i64 = 12;
const REACH_AFTER: i64 = 36;

#[derive(Debug, Clone, PartialEq)]
pub struct Column {
    /// The names of the table.
    pub line: Line,
    pub aside: i64,
    /// Which number of a cell such as `5:3` is meant.
    pub half: Option<usize>,
    pub heading: String,
    /// What the heading may mean.
    pub stats: Vec<Stat>,
    /// Whether it follows the names with no gap and no other names between.
    pub is_attached: bool,
}

impl Column {
    /// The visible columns that have a heading or hold something.
    pub fn all_beside(game: &SheetPlayer, list: &TeamList, line: Line) -> Vec<Self> {
        let (mut columns, mut is_attached) = (Vec::new(), true);
        for aside in (1..=REACH_AFTER).chain((1..=REACH_BEFORE).map(|it| -it)) {
            let Some(cells) = line.beside(aside) else { continue };
            if game.is_hidden(cells.first) || game.anchor(cells.first) != cells.first {
                continue;
            }
            let heading = cells.heading(game);
            let is_used = cells
                .places()
                .any(|it| game.book().formula(it).is_some() || !value(game, it).is_empty());
            let has_names = list.teams_in(game, cells).len() > 1;
            is_attached &= aside > 0 && !has_names && (is_used || !heading.is_empty());
            if has_names || !(is_used || is_attached) {
                continue;
            }
            let is_split = cells.places().any(|place| numbers_in(&value(game, place)).len() == 2);
            let stats = words::stats_named(&heading);
            let whole = Self { line, aside, half: None, heading, stats, is_attached };
            let halves =
                (0..2).filter(|_| is_split).map(|half| Self { half: Some(half), ..whole.clone() });
            columns.extend(halves.chain([whole.clone()]));
        }
        columns
    }

    pub fn cells(&self) -> Option<Line> {
        self.line.beside(self.aside)
    }

    /// `None` while a sorted table has lost the team.
    pub fn place_of(&self, game: &SheetPlayer, list: &TeamList, team: Team) -> Option<Place> {
        self.line.moved(row_of(game, list, self.line, team)?, 0, self.aside)
    }

    /// A blank or a dash counts as zero.
    pub fn figure(&self, game: &SheetPlayer, place: Place) -> Option<f64> {
        match (game.book().value(place).ok()?, self.half) {
            (Value::Number(number), None) => Some(number),
            (Value::Empty, _) => Some(0.0),
            (Value::Text(text), _) if !text.contains(char::is_alphanumeric) => Some(0.0),
            (text, half) => match (&numbers_in(&text)[..], half) {
                (&[number], None) => Some(number),
                (both @ [_, _], Some(half)) => Some(both[half]),
                _ => None,
            },
        }
    }
}

pub fn row_of(game: &SheetPlayer, list: &TeamList, line: Line, team: Team) -> Option<Place> {
    line.places().find(|place| list.team_at(game, *place) == Some(team))
}

/// A team's figure in each column, or zero where it has none.
pub fn figures_in(game: &SheetPlayer, list: &TeamList, columns: &[Column], team: Team) -> Vec<f64> {
    let figure = |column: &Column| column.figure(game, column.place_of(game, list, team)?);
    columns.iter().map(|column| figure(column).unwrap_or_default()).collect()
}

fn numbers_in(value: &Value) -> Vec<f64> {
    let Value::Text(text) = value else { return Vec::new() };
    text.split(|letter: char| !letter.is_ascii_digit()).filter_map(|it| it.parse().ok()).collect()
}

/// The lines of a sheet that list these four teams in some of the states.
pub fn lines_of(
    list: &TeamList,
    states: &[&SheetPlayer],
    sheet: usize,
    teams: &BTreeSet<Team>,
    calendars: &[Calendar],
) -> Vec<Line> {
    let slots = states.iter().flat_map(|game| list.slots(game, sheet));
    let is_listed = |place: Place| calendars.first().is_some_and(|calendar| calendar.holds(place));
    let slots = slots.filter(|(place, team)| teams.contains(team) && !is_listed(*place));
    let mut lines = Line::all_in(&slots.map(|(place, _)| place).gather(), 4);
    lines.retain(|line| states.iter().any(|game| list.teams_in(game, *line) == *teams));
    lines
}
