//! The cells into which scores are typed. They are found by trying them.

use std::cmp::Reverse;

use super::calendar::Calendar;
use super::list::TeamList;
use crate::base::address::{Cell, Place, Range};
use crate::base::gathering::Gather;
use crate::base::sorting::Sortable;
use crate::formula::Value;
use crate::player::sheet::SheetPlayer;
use crate::probing::sheet::{empty, enter, enter_all, formula_places, shifted, value};

/// Either side may be left empty.
pub type Goals = (Option<u32>, Option<u32>);

/// What goes before and between the goals in one cell. Without the apostrophe, a cell that is not
/// formatted as text takes `3:1` for a time, which some pupils rely on.
const SPELLINGS: [(&str, &str); 7] =
    [("", ":"), ("'", ":"), ("", "-"), ("'", "-"), ("", "–"), ("", " : "), ("", " - ")];

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum ScoreCells {
    Two(Place, Place),
    One(Place, (&'static str, &'static str)),
}

impl ScoreCells {
    /// What goes into which cell. One cell takes only a whole score.
    pub fn texts(self, goals: Goals) -> Vec<(Place, String)> {
        match (self, goals) {
            (ScoreCells::Two(home, away), (home_goals, away_goals)) => {
                let sides = [(home, home_goals), (away, away_goals)].into_iter();
                sides.filter_map(|(place, goals)| Some((place, goals?.to_string()))).collect()
            }
            (ScoreCells::One(place, (before, between)), (Some(home), Some(away))) => {
                vec![(place, format!("{before}{home}{between}{away}"))]
            }
            (ScoreCells::One(..), _) => Vec::new(),
        }
    }

    /// Tells whether validation let the goals in.
    pub fn type_in(self, game: &mut SheetPlayer, goals: Goals) -> bool {
        let texts = self.texts(goals).into_iter();
        texts.map(|(place, text)| enter(game, place, text)).filter(|is_in| !is_in).count() == 0
    }

    pub fn places(self) -> Vec<Place> {
        match self {
            ScoreCells::Two(home, away) => vec![home, away],
            ScoreCells::One(place, _) => vec![place],
        }
    }

    pub fn clear(self, game: &mut SheetPlayer) {
        self.places().into_iter().for_each(|place| empty(game, place));
    }
}

/// Knows which cells could take a score.
pub struct Inputs<'a> {
    game: &'a SheetPlayer,
    formulas: Vec<Place>,
    read: Vec<(usize, Range)>,
}

impl<'a> Inputs<'a> {
    pub fn new(game: &'a SheetPlayer) -> Self {
        let (book, formulas) = (game.book(), formula_places(game).collect::<Vec<_>>());
        let read =
            formulas.iter().filter_map(|&place| Some(book.precedents(book.formula(place)?, place)));
        Self { game, read: read.flatten().distinct(), formulas }
    }

    /// A visible cell that a formula reads, and that is empty or holds a score.
    pub fn holds(&self, place: Place) -> bool {
        let is_fit = match value(self.game, place) {
            Value::Text(text) => !text.contains(char::is_alphabetic),
            other => matches!(other, Value::Empty | Value::Number(_)),
        };
        is_fit
            && self.game.book().formula(place).is_none()
            && self
                .read
                .iter()
                .any(|(sheet, range)| *sheet == place.sheet && range.contains(place.cell))
            && !self.game.is_hidden(place)
            && self.game.anchor(place) == place
    }

    /// The entry of each match: those cells near its teams whose scores move most numbers.
    pub fn beside(&self, calendar: &Calendar, list: &TeamList) -> Option<(usize, Vec<ScoreCells>)> {
        const MAX_COLUMNS: usize = 6;
        let &(home, away) = calendar.0.first()?;
        let width = i64::from(away.cell.column) - i64::from(home.cell.column);
        let column = |offset: i64, of_away: bool| -> Option<Vec<Place>> {
            let cells = calendar
                .0
                .iter()
                .map(|&(home, away)| shifted(if of_away { away } else { home }, 0, offset));
            cells.map(|cell| cell.filter(|it| self.holds(*it))).collect()
        };
        let two = |homes: &[Place], aways: &[Place]| -> Vec<ScoreCells> {
            homes.iter().zip(aways).map(|(home, away)| ScoreCells::Two(*home, *away)).collect()
        };
        let offsets = (1..=width + 6).chain([-1, -2]);
        let mut columns: Vec<_> =
            offsets.clone().filter_map(|it| column(it, false)).take(MAX_COLUMNS).collect();
        columns.order();
        let mut options = Vec::new();
        if home.cell.row != away.cell.row {
            options.extend(
                offsets.filter_map(|it| Some(two(&column(it, false)?, &column(it, true)?))),
            );
        }
        for (index, homes) in columns.iter().enumerate() {
            options.extend(columns[index + 1..].iter().map(|aways| two(homes, aways)));
        }
        for cells in &columns {
            options.extend(
                SPELLINGS.map(|spelling| {
                    cells.iter().map(|it| ScoreCells::One(*it, spelling)).collect()
                }),
            );
        }
        let tried =
            options.into_iter().map(|entries| (self.effect(&entries, calendar, list), entries));
        tried.filter(|(effect, _)| *effect > 0).min_by_key(|(effect, _)| Reverse(*effect))
    }

    /// How many numbers follow the scores. Cells that choose the teams are no scores.
    fn effect(&self, entries: &[ScoreCells], calendar: &Calendar, list: &TeamList) -> usize {
        let mut blank = self.game.clone();
        entries.iter().for_each(|entry| entry.clear(&mut blank));
        if calendar.variety(&blank, list) < calendar.variety(self.game, list) {
            return 0;
        }
        let played = |scores: [(u32, u32); 3]| {
            let mut game = blank.clone();
            let scored = entries.iter().zip(scores);
            enter_all(
                &mut game,
                scored.flat_map(|(entry, (home, away))| entry.texts((Some(home), Some(away)))),
            );
            game
        };
        // A wrong spelling counts as a match played, but tells neither side's goals.
        let games = [played([(3, 1), (2, 2), (0, 4)]), played([(1, 2), (5, 0), (3, 3)])];
        let number = |game: &SheetPlayer, place: Place| value(game, place).as_number();
        let moves = |one: &SheetPlayer, other: &SheetPlayer| {
            let has_moved = |place: &&Place| {
                number(one, **place)
                    .is_some_and(|it| it != number(other, **place).unwrap_or_default())
            };
            self.formulas.iter().filter(has_moved).count()
        };
        moves(&games[0], &blank) + moves(&games[1], &games[0])
    }

    /// Every way to take a cell of the sheet, alone or with a neighbour, for one score.
    pub fn anywhere(&self, sheet: usize) -> Vec<ScoreCells> {
        const MAX_CELLS: usize = 150;
        const SEARCHED: Range = Range::sized(Cell::new(0, 0), 80, 40);
        let cells = SEARCHED.cells().map(|cell| Place::new(sheet, cell));
        let cells: Vec<_> = cells.filter(|place| self.holds(*place)).take(MAX_CELLS).collect();
        let neighbours =
            [(0, 1), (0, 2), (0, 3), (1, 0)].into_iter().flat_map(|(rows, columns)| {
                let pairs = cells
                    .iter()
                    .filter_map(move |&home| Some((home, shifted(home, rows, columns)?)));
                pairs
                    .filter(|(_, away)| cells.contains(away))
                    .map(|(home, away)| ScoreCells::Two(home, away))
            });
        let alone = SPELLINGS[..4]
            .iter()
            .flat_map(|spelling| cells.iter().map(|it| ScoreCells::One(*it, *spelling)));
        neighbours.chain(alone).collect()
    }
}
