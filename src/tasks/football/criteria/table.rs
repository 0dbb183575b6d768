//! A group's table under every set of scores, and `table`.
//!
//! Headings narrow down what a column can be, and its behaviour settles it: «П» is wins in one
//! table and losses in the next.

use std::array::from_fn;

use super::columns::{Column, lines_of, row_of};
use super::groups::Group;
use super::survey::Survey;
use super::trials::{self, Trial, decider};
use super::words;
use crate::base::address::{Place, Range};
use crate::base::i18n::Message;
use crate::grading::{Picture, Tile};
use crate::player::sheet::SheetPlayer;
use crate::probing::sheet::{Line, enter, is_computed, shown};
use crate::probing::{Fault, Outcome};
use crate::tasks::football::rules::{Record, Stat};

pub struct Table<'a> {
    pub survey: &'a Survey,
    pub group: &'a Group,
    pub trials: Vec<Trial>,
    pub lines: Vec<Line>,
    /// For each trial and line, the cell that names each seat's team.
    rows: Vec<Vec<[Option<Place>; 4]>>,
    pub columns: Vec<Column>,
    /// The column that holds each figure.
    pub figures: [Option<Column>; 7],
}

impl<'a> Table<'a> {
    pub fn play(survey: &'a Survey, settled: &SheetPlayer, group: &'a Group) -> Self {
        Self::read(survey, group, trials::play(settled, group))
    }

    fn read(survey: &'a Survey, group: &'a Group, trials: Vec<Trial>) -> Self {
        let list = &survey.list;
        let decisive = trials.iter().filter(|it| it.is_complete && decider(&it.records) == Some(0));
        let states: Vec<_> =
            decisive.take(2).chain(trials.first()).map(|trial| &trial.game).collect();
        let lines =
            lines_of(list, &states, group.table_sheet, &group.teams.into(), &group.calendars);
        let columns =
            lines.iter().flat_map(|line| Column::all_beside(states[0], list, *line)).collect();
        let rows_in = |game| {
            lines.iter().map(|line| group.teams.map(|it| row_of(game, list, *line, it))).collect()
        };
        let rows = trials.iter().map(|trial| rows_in(&trial.game)).collect();
        let mut table =
            Self { survey, group, trials, lines, rows, columns, figures: Default::default() };
        table.figures = Stat::ALL.map(|stat| table.column_for(stat).cloned());
        table
    }

    /// The cell of a seat's row, so far to the side of its name.
    pub fn place(&self, trial: usize, line: Line, aside: i64, seat: usize) -> Option<Place> {
        let index = self.lines.iter().position(|it| *it == line)?;
        line.moved(self.rows[trial][index][seat]?, 0, aside)
    }

    pub fn is_sorted(&self, line: Line) -> bool {
        let mut orders = (0..self.trials.len())
            .map(|trial| [0, 1, 2, 3].map(|seat| self.place(trial, line, 0, seat)));
        let mut whole = orders.by_ref().filter(|order| order.iter().all(Option::is_some));
        whole.next().is_some_and(|first| whole.any(|order| order != first))
    }

    pub fn sheet_name(&self) -> &str {
        self.survey.sheet_name(self.group.table_sheet)
    }

    pub fn name(&self, seat: usize) -> &str {
        &self.survey.list.names[self.group.teams[seat]]
    }

    /// The names of a line with all that is attached to them.
    pub fn area(&self, line: Line) -> Range {
        let attached =
            self.columns.iter().filter(|it| it.line == line && (it.is_attached || it.aside == -1));
        attached.filter_map(Column::cells).fold(line.area(), |area, cells| area.hull(cells.area()))
    }

    /// The records as the pupil's own table shows them. A figure that it lacks is the true one.
    pub fn shown_records(&self, trial: usize) -> [Record; 4] {
        let Trial { game, records, .. } = &self.trials[trial];
        from_fn(|seat| {
            Record(Stat::ALL.map(|stat| {
                let shown = self.figures[stat as usize].as_ref().and_then(|column| {
                    column.figure(game, self.place(trial, column.line, column.aside, seat)?)
                });
                shown.map_or(records[seat].get(stat), |figure| figure as i64)
            }))
        })
    }

    /// The same trials with the right figures typed over the wrong columns, if any can be.
    pub fn mended(&self) -> Option<Self> {
        let wrong = Stat::ALL.into_iter().filter_map(|stat| {
            let column = self.figures[stat as usize].as_ref()?;
            let can_be_typed = column.half.is_none() && !self.is_sorted(column.line);
            (can_be_typed && !self.slips(column, stat).is_empty()).then_some((stat, column))
        });
        let wrong: Vec<_> = wrong.collect();
        // Whoever types the goals by hand types their difference too.
        let has_goals = wrong.iter().any(|(stat, _)| matches!(stat, Stat::Scored | Stat::Conceded));
        let differences = self.columns.iter().filter(|column| {
            let is_typed = |cells: Line| !is_computed(&self.survey.opened, cells.first);
            has_goals
                && words::names_difference(&column.heading)
                && column.cells().is_some_and(is_typed)
                && wrong.iter().all(|(_, taken)| taken.cells() != column.cells())
        });
        let wrong: Vec<_> = (wrong.iter().map(|&(stat, column)| (Some(stat), column)))
            .chain(differences.map(|column| (None, column)))
            .collect();
        let mend = |(index, trial): (usize, &Trial)| {
            let mut game = trial.game.clone();
            for ((stat, column), seat) in
                wrong.iter().flat_map(|it| (0..4).map(move |seat| (it, seat)))
            {
                if let Some(place) =
                    self.place(index, column.line, column.aside, seat).filter(|_| trial.is_complete)
                {
                    let record = trial.records[seat];
                    let difference = record.get(Stat::Scored) - record.get(Stat::Conceded);
                    enter(&mut game, place, stat.map_or(difference, |stat| record.get(stat)));
                }
            }
            Trial { game, ..*trial }
        };
        (!wrong.is_empty()).then(|| {
            let trials = self.trials.iter().enumerate().map(mend).collect();
            Self { figures: self.figures.clone(), ..Self::read(self.survey, self.group, trials) }
        })
    }

    /// The trials and seats at which a column does not show this figure.
    fn slips(&self, column: &Column, stat: Stat) -> Vec<(usize, usize, Place)> {
        let cases = (0..self.trials.len()).flat_map(|trial| (0..4).map(move |seat| (trial, seat)));
        let slips = cases.filter_map(|(trial, seat)| {
            let place = self.place(trial, column.line, column.aside, seat)?;
            let Trial { game, records, .. } = &self.trials[trial];
            (column.figure(game, place) != Some(records[seat].get(stat) as f64))
                .then_some((trial, seat, place))
        });
        slips.collect()
    }

    /// The best of a table's columns whose heading can only mean this figure.
    fn headed(&self, line: Line, stat: Stat) -> Option<&Column> {
        const FEWEST_HEADINGS: usize = 4;
        let own = || self.columns.iter().filter(move |it| it.line == line && it.is_attached);
        let is_table = own().filter(|it| !it.stats.is_empty()).count() >= FEWEST_HEADINGS;
        own()
            .filter(|it| is_table && it.stats == [stat])
            .min_by_key(|it| self.slips(it, stat).len())
    }

    /// A column with the right heading is preferred to a helper column that is right. With no heading to go by, a column
    /// must be right more often than not.
    fn column_for(&self, stat: Stat) -> Option<&Column> {
        let slips = |column: &&Column| self.slips(column, stat).len();
        let allowed = || self.columns.iter().filter(|it| it.stats.contains(&stat));
        let headed =
            || self.lines.iter().filter_map(|line| self.headed(*line, stat)).min_by_key(slips);
        let unnamed = self.columns.iter().filter(|it| it.stats.is_empty());
        let likeliest = || {
            allowed()
                .chain(unnamed)
                .min_by_key(slips)
                .filter(|it| slips(it) < 2 * self.trials.len())
        };
        let right = allowed().filter(|it| slips(it) == 0).min_by_key(|it| self.is_sorted(it.line));
        right.or_else(headed).or_else(likeliest)
    }

    /// Whether anything stands beside the names. An untouched copy of the starter's table does not.
    pub fn is_started(&self) -> bool {
        let is_filled =
            |cells: Line| cells.places().any(|it| !shown(&self.trials[0].game, it).is_empty());
        let own =
            || self.columns.iter().filter(|column| column.aside > 0).filter_map(Column::cells);
        !self.group.matches.is_empty()
            || own().any(|it| is_filled(it) || is_computed(&self.survey.opened, it.first))
    }

    /// A table of formulas whose score cells cannot be found is left to a person.
    pub fn unless_unplayable(&self, outcome: Outcome) -> Outcome {
        const FEWEST_FORMULAS: usize = 5;
        let headed = self.columns.iter().filter(|it| it.is_attached && !it.stats.is_empty());
        let computed = headed
            .filter_map(Column::cells)
            .filter(|it| is_computed(&self.survey.opened, it.first));
        if outcome.is_err() && self.group.matches.is_empty() && computed.count() >= FEWEST_FORMULAS
        {
            let sheet = self.survey.sheet_name(self.group.table_sheet);
            return Err(Fault::review(msg!("football-no-entries", sheet = sheet)));
        }
        outcome
    }

    pub fn follows_the_scores(&self) -> Outcome {
        let (survey, sheet) = (self.survey, self.survey.sheet_name(self.group.table_sheet));
        if self.group.matches.is_empty() {
            return self
                .unless_unplayable(Err(survey.absent(msg!("football-no-table", sheet = sheet))));
        }
        // A second, sorted table must be right too, unless its column is the first table's own.
        let is_taken =
            |column: &&Column| self.figures.iter().flatten().any(|it| it.cells() == column.cells());
        let columns = Stat::ALL.into_iter().flat_map(|stat| {
            let copies = self.lines.iter().filter(|line| self.is_sorted(**line));
            let copies = copies
                .filter_map(move |line| self.headed(*line, stat))
                .filter(move |it| !is_taken(it));
            self.figures[stat as usize].iter().chain(copies).map(move |column| (stat, column))
        });
        let slips = columns
            .filter_map(|(stat, column)| Some((*self.slips(column, stat).first()?, stat, column)));
        if let Some(((trial, seat, place), stat, column)) =
            slips.min_by_key(|((trial, ..), ..)| *trial)
        {
            let Trial { game, records, .. } = &self.trials[trial];
            let reason = msg!(
                "football-wrong-figure",
                figure = figure_name(stat),
                team = self.name(seat),
                wanted = records[seat].get(stat)
            );
            let [expected, seen] = self.pictures(trial, None, (seat, stat as usize));
            return Err(survey
                .wrong_in(game, place, self.area(column.line), reason)
                .pictured(expected, seen));
        }
        match Stat::ALL.into_iter().find(|stat| self.figures[*stat as usize].is_none()) {
            Some(stat) => Err(survey.absent(msg!(
                "football-no-figure",
                sheet = sheet,
                figure = figure_name(stat)
            ))),
            None => Ok(()),
        }
    }

    /// The table as it should be and as it is, under the pupil's own headings. `last` adds a column.
    pub fn pictures(
        &self,
        trial: usize,
        last: Option<(&str, [[String; 4]; 2])>,
        marked: (usize, usize),
    ) -> [Picture; 2] {
        let Trial { game, records, .. } = &self.trials[trial];
        let mut columns: Vec<(String, [[String; 4]; 2], bool)> = Vec::new();
        for (stat, column) in Stat::ALL.into_iter().zip(&self.figures) {
            let Some(column) = column else { continue };
            let seen = from_fn(|seat| {
                self.place(trial, column.line, column.aside, seat)
                    .map(|it| shown(game, it))
                    .unwrap_or_default()
            });
            let texts = [records.map(|record| record.get(stat).to_string()), seen];
            columns.push((column.heading.clone(), texts, stat as usize == marked.1));
        }
        columns.extend(last.map(|(heading, texts)| (heading.to_owned(), texts, true)));
        [0, 1].map(|side| {
            Picture::new(5, columns.len() + 1, |row, column| {
                let (seat, column) =
                    (row.checked_sub(1), column.checked_sub(1).map(|it| &columns[it]));
                let text = match (seat, column) {
                    (None, None) => "",
                    (Some(seat), None) => self.name(seat),
                    (None, Some((heading, ..))) => heading,
                    (Some(seat), Some((_, texts, _))) => &texts[side][seat],
                };
                let is_marked = seat == Some(marked.0) && column.is_some_and(|it| it.2);
                Tile { text: text.to_owned(), bold: row == 0, is_marked, ..Tile::default() }
            })
        })
    }
}

fn figure_name(stat: Stat) -> Message {
    Message::new(format!("football-figure-{}", stat.name()))
}
