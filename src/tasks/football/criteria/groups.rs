//! Where each group is played out: its sheet, its teams and its matches.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::calendar::Calendar;
use super::columns::{Column, figures_in, lines_of};
use super::draw::Draw;
use super::entries::{Inputs, ScoreCells};
use super::list::Team;
use super::survey::Survey;
use super::words;
use crate::base::gathering::Gather;
use crate::player::sheet::SheetPlayer;
use crate::probing::sheet::{Line, shown, visible_places};
use crate::tasks::football::rules::{CALENDAR, Fixture};

#[derive(Debug, Clone, Copy)]
pub struct Match {
    /// Who plays it as the pupil has it, right or wrong.
    pub fixture: Fixture,
    pub entry: ScoreCells,
}

pub struct Group {
    pub sheet: usize,
    /// Its own sheet, unless one sheet holds the tables of all groups.
    pub table_sheet: usize,
    /// A team's seat is its index here.
    pub teams: [Team; 4],
    pub calendars: Vec<Calendar>,
    /// Whether the sheet lists the matches as `1–4`.
    pub lists_seats: bool,
    /// Empty where no formula reads a score.
    pub matches: Vec<Match>,
}

impl Group {
    /// A sheet that names four teams is a group's own. Other groups are looked for on the sheets
    /// that name more.
    pub fn all(survey: &Survey, game: &SheetPlayer, draw: Option<&Draw>) -> Vec<Self> {
        const MAX_GROUPS: usize = 8;
        let named = |sheet: usize| -> BTreeSet<Team> {
            visible_places(game, sheet).flat_map(|place| survey.list.teams_at(game, place)).gather()
        };
        let (own, shared): (Vec<_>, Vec<_>) =
            game.visible_sheets().map(|it| (it, named(it))).partition(|(_, it)| it.len() <= 4);
        let shared: Vec<_> = shared.into_iter().map(|(sheet, _)| sheet).collect();
        let finder = Finder { survey, game, inputs: Inputs::new(game), shared: &shared };
        let mut groups: Vec<_> = own
            .iter()
            .take(2 * MAX_GROUPS)
            .filter_map(|(sheet, teams)| finder.group_on(*sheet, teams))
            .collect();
        let mut sets = draw.map(|draw| draw.read(game).sets()).unwrap_or_default();
        for &sheet in shared.iter().filter(|_| groups.len() < 4) {
            let slots = survey.list.slots(game, sheet).into_iter().map(|(place, _)| place);
            let tables =
                Line::all_in(&slots.gather(), 4).into_iter().filter(|line| finder.is_table(*line));
            sets.extend(tables.map(|line| survey.list.teams_in(game, line)));
        }
        for teams in sets {
            if groups.len() < 4 && !groups.iter().any(|group| teams.iter().eq(&group.teams)) {
                let found = shared.iter().filter_map(|sheet| finder.group_on(*sheet, &teams));
                groups.extend(found.min_by_key(|group| group.table_sheet != group.sheet));
            }
        }
        groups.truncate(MAX_GROUPS);
        groups
    }
}

struct Finder<'a> {
    survey: &'a Survey,
    game: &'a SheetPlayer,
    inputs: Inputs<'a>,
    /// The sheets that name the teams of several groups.
    shared: &'a [usize],
}

impl Finder<'_> {
    fn group_on(&self, sheet: usize, set: &BTreeSet<Team>) -> Option<Group> {
        let (game, list) = (self.game, &self.survey.list);
        let teams: [Team; 4] = set.iter().copied().collect::<Vec<_>>().try_into().ok()?;
        let mut calendars = Calendar::all(game, list, sheet, set);
        let has_table = self.has_table(sheet, set);
        if calendars.is_empty() && !has_table {
            return None;
        }
        let mut matches = self.matches_by(&calendars, teams);
        for &other in self.shared.iter().filter(|other| **other != sheet) {
            if matches.is_empty() {
                let elsewhere = Calendar::all(game, list, other, set);
                matches = self.matches_by(&elsewhere, teams);
                calendars.extend(elsewhere);
            }
        }
        // A table may count the right matches though the calendar names others, or none.
        if has_table && !is_round_robin(&matches) {
            let known: Vec<_> = matches.iter().map(|it| it.entry).collect();
            let probed = [known, self.inputs.anywhere(sheet)]
                .into_iter()
                .map(|it| self.probe(sheet, teams, it));
            matches = probed.into_iter().find(|it| it.len() == CALENDAR.len()).unwrap_or(matches);
        }
        let texts: Vec<_> = visible_places(game, sheet).map(|place| shown(game, place)).collect();
        let lists_seats = CALENDAR.iter().all(|&(home, away)| {
            texts.iter().any(|text| {
                text.replace([' ', '–', '—', '-'], "").contains(&format!(
                    "{}{}",
                    home + 1,
                    away + 1
                ))
            })
        });
        let elsewhere = || self.shared.iter().copied().find(|other| self.has_table(*other, set));
        let table_sheet = (!has_table).then(elsewhere).flatten().unwrap_or(sheet);
        Some(Group { sheet, table_sheet, teams, calendars, lists_seats, matches })
    }

    fn has_table(&self, sheet: usize, teams: &BTreeSet<Team>) -> bool {
        lines_of(&self.survey.list, &[self.game], sheet, teams, &[])
            .into_iter()
            .any(|it| self.is_table(it))
    }

    fn is_table(&self, line: Line) -> bool {
        let columns = (1..=14).filter_map(|aside| line.beside(aside));
        columns.filter(|it| !words::stats_named(&it.heading(self.game)).is_empty()).count() >= 4
    }

    fn matches_by(&self, calendars: &[Calendar], teams: [Team; 4]) -> Vec<Match> {
        const MAX_CALENDARS: usize = 4;
        let list = &self.survey.list;
        let tried = calendars
            .iter()
            .take(MAX_CALENDARS)
            .filter_map(|it| Some((it, self.inputs.beside(it, list)?)));
        let Some((calendar, (_, entries))) = tried.min_by_key(|(_, (effect, _))| Reverse(*effect))
        else {
            return Vec::new();
        };
        let seat = |team: Team| teams.iter().position(|seated| *seated == team);
        let listed = calendar.teams(self.game, list).into_iter().zip(entries);
        listed
            .filter_map(|(pair, entry)| {
                Some(Match { fixture: (seat(pair?.0)?, seat(pair?.1)?), entry })
            })
            .collect()
    }

    /// Types 7:5 into each entry. The two teams whose rows gain both numbers play that match, and
    /// the one whose 7 comes first is at home.
    fn probe(&self, sheet: usize, teams: [Team; 4], entries: Vec<ScoreCells>) -> Vec<Match> {
        let list = &self.survey.list;
        let lines = lines_of(list, &[self.game], sheet, &teams.into_iter().gather(), &[]);
        let columns: Vec<_> =
            lines.into_iter().flat_map(|line| Column::all_beside(self.game, list, line)).collect();
        let (mut matches, mut taken) = (Vec::new(), BTreeSet::new());
        for entry in entries {
            if entry.places().iter().any(|place| taken.contains(place)) {
                continue;
            }
            let mut blank = self.game.clone();
            entry.clear(&mut blank);
            let mut game = blank.clone();
            entry.type_in(&mut game, (Some(7), Some(5)));
            let is_at_home = teams.map(|team| {
                let [before, after] =
                    [&blank, &game].map(|it| figures_in(it, list, &columns, team));
                let gain = |goals| {
                    before.iter().zip(&after).position(|(before, after)| after - before == goals)
                };
                Some(gain(7.0)? < gain(5.0)?)
            });
            let side = |wanted: bool| is_at_home.iter().position(|it| *it == Some(wanted));
            if let Some(fixture) =
                side(true).zip(side(false)).filter(|_| is_at_home.iter().flatten().count() == 2)
            {
                taken.extend(entry.places());
                matches.push(Match { fixture, entry });
            }
        }
        matches
    }
}

fn is_round_robin(matches: &[Match]) -> bool {
    let pairs =
        matches.iter().map(|Match { fixture: (home, away), .. }| (home.min(away), home.max(away)));
    pairs.distinct().len() == CALENDAR.len()
}
