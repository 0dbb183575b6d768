//! A group's list of matches, and `calendar`.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::draw::Draw;
use super::groups::Group;
use super::list::{Team, TeamList};
use super::survey::Survey;
use crate::base::address::{Place, Range};
use crate::base::gathering::{Gather, grouped};
use crate::base::sorting::Sortable;
use crate::player::sheet::SheetPlayer;
use crate::probing::sheet::{Line, is_computed, shifted, visible_places};
use crate::probing::{Fault, Outcome};
use crate::tasks::football::rules::CALENDAR;

/// How many columns may lie between the two teams of a match.
const WIDEST_MATCH: i64 = 8;

/// The cells that name the two teams of each match, which may be one cell.
#[derive(Debug, Clone, PartialEq)]
pub struct Calendar(pub Vec<(Place, Place)>);

impl Calendar {
    /// What looks like five or six different matches of these teams on a sheet, the fullest first.
    pub fn all(
        game: &SheetPlayer,
        list: &TeamList,
        sheet: usize,
        teams: &BTreeSet<Team>,
    ) -> Vec<Self> {
        let held = visible_places(game, sheet).map(|place| (place, list.teams_at(game, place)));
        let held: BTreeMap<_, _> =
            held.filter(|(_, it)| it.iter().any(|team| teams.contains(team))).gather();
        let is_single = |place: &Place| held.get(place).is_some_and(|teams| teams.len() == 1);

        let mut abreast = Vec::new();
        for (&home, named) in &held {
            let beside = |columns| Some((columns, shifted(home, 0, columns).filter(is_single)?));
            let away = if named.len() == 2 {
                Some((0, home))
            } else {
                (1..=WIDEST_MATCH).find_map(beside)
            };
            if let Some((_, away)) =
                away.filter(|(width, away)| *width == 0 || held[away] != *named)
            {
                abreast.push((home, away));
            }
        }
        let mut shapes = grouped(abreast, |(home, away)| away.cell.column - home.cell.column);
        // One team under the other, where a column of four is a table rather than two matches.
        let mut stacked: Vec<(Place, Place)> = Vec::new();
        for &home in held.keys().filter(|place| is_single(place)) {
            let away = shifted(home, 1, 0).filter(is_single);
            stacked.extend(
                away.filter(|_| stacked.iter().all(|it| it.1 != home)).map(|away| (home, away)),
            );
        }
        shapes.push(stacked);

        let runs = shapes.iter().flat_map(|pairs| runs_of(pairs));
        let mut found: Vec<_> = runs.map(Self).filter(|it| it.variety(game, list) >= 4).collect();
        found.order_by_key(|calendar| Reverse(calendar.variety(game, list)));
        found.dedup();
        found
    }

    pub fn teams(&self, game: &SheetPlayer, list: &TeamList) -> Vec<Option<(Team, Team)>> {
        let pairs = self.0.iter().map(|&(home, away)| {
            Some((*list.teams_at(game, home).first()?, *list.teams_at(game, away).last()?))
        });
        pairs.collect()
    }

    pub fn holds(&self, place: Place) -> bool {
        self.0.iter().any(|&(home, away)| place == home || place == away)
    }

    fn playing(&self, game: &SheetPlayer, list: &TeamList) -> BTreeSet<Team> {
        self.teams(game, list).into_iter().flatten().flat_map(|(one, other)| [one, other]).gather()
    }

    /// How many different matches it lists.
    pub fn variety(&self, game: &SheetPlayer, list: &TeamList) -> usize {
        self.teams(game, list).into_iter().flatten().map(unordered).distinct().len()
    }

    fn area(&self) -> Range {
        let cells = self.0.iter().map(|(home, away)| Range::between(home.cell, away.cell));
        cells.reduce(Range::hull).unwrap_or_default()
    }
}

/// The ways in which six of these pairs may be the matches: down one column, or with the rounds
/// side by side.
fn runs_of(pairs: &[(Place, Place)]) -> Vec<Vec<(Place, Place)>> {
    const MAX_PAIRS: usize = 40;
    let pairs = &pairs[..pairs.len().min(MAX_PAIRS)];
    let mut by_column = pairs.to_vec();
    by_column.order_by_key(|(home, _)| (home.cell.column, home.cell.row));
    let mut apart: Vec<(Place, Place)> = Vec::new();
    for &pair in pairs {
        apart.extend(Some(pair).filter(|_| apart.iter().all(|it| it.1 != pair.0)));
    }
    let columns = by_column.chunk_by(|one, other| one.0.cell.column == other.0.cell.column);
    let lists = columns.chain([&apart[..]]).filter(|list| list.len() >= 5);
    lists.flat_map(|list| list.windows(list.len().min(6))).map(<[_]>::to_vec).collect()
}

fn unordered((one, other): (Team, Team)) -> (Team, Team) {
    (one.min(other), one.max(other))
}

/// `games` are the workbook with its draw settled, and then with another draw.
pub fn lists_the_rounds(
    survey: &Survey,
    draw: Option<&Draw>,
    groups: &[Group],
    games: &[SheetPlayer],
) -> Outcome {
    for group in groups {
        let sheet = survey.sheet_name(group.sheet);
        let check = |calendar: &Calendar| {
            games.iter().try_for_each(|game| is_in_order(survey, game, draw, calendar))
        };
        match group.calendars.iter().map(check).reduce(|first, next| next.or(first)) {
            Some(outcome) => outcome?,
            None if group.lists_seats => {
                return Err(Fault::review(msg!("football-calendar-of-numbers", sheet = sheet)));
            }
            None => return Err(survey.absent(msg!("football-no-calendar", sheet = sheet))),
        }
    }
    let teams = |group: &Group| group.teams.into_iter().gather::<BTreeSet<_>>();
    let sheets: BTreeMap<_, _> = groups.iter().rev().map(|it| (teams(it), it.sheet)).gather();
    if sheets.len() < 4 {
        let mut sheets: Vec<_> = sheets.into_values().collect();
        sheets.order();
        let doubt = super::blanks::waiting_sheet(survey, &games[0]);
        return Err(survey.groups_missing(&sheets).in_doubt(doubt.as_ref()));
    }
    Ok(())
}

fn is_in_order(
    survey: &Survey,
    game: &SheetPlayer,
    draw: Option<&Draw>,
    calendar: &Calendar,
) -> Outcome {
    let wrong = |place: Place, reason| Err(survey.wrong_in(game, place, calendar.area(), reason));
    let mut cells = calendar.0.iter().flat_map(|&(home, away)| [home, away]);
    if let Some(typed) = cells.find(|place| !is_computed(game, *place)) {
        return wrong(typed, msg!("football-calendar-typed"));
    }
    if draw.is_some_and(|draw| draw.is_kept_without(game, &calendar.playing(game, &survey.list))) {
        return wrong(calendar.0[0].0, msg!("football-calendar-strangers"));
    }
    let mut by_column = calendar.clone();
    by_column.0.order_by_key(|(home, _)| (home.cell.column, home.cell.row));
    let seatings = seatings(survey, game, draw, calendar);
    let readings = seatings.iter().flat_map(|seats| [(seats, calendar), (seats, &by_column)]);
    let slips = readings.map(|(seats, calendar)| {
        (seats, calendar, first_slip(&calendar.teams(game, &survey.list), seats))
    });
    // Of the ways to number the teams, the first that explains most matches.
    match slips.min_by_key(|(.., slip)| Reverse(slip.unwrap_or(CALENDAR.len()))) {
        Some((_, _, None)) => Ok(()),
        Some((seats, calendar, Some(index))) => {
            let name = |seat: usize| &survey.list.names[seats[seat]];
            let [first, second] = [0, 1]
                .map(|half| CALENDAR[index / 2 * 2 + half])
                .map(|(home, away)| format!("{} – {}", name(home), name(away)));
            let place = calendar.0[index.min(calendar.0.len() - 1)].0;
            wrong(
                place,
                msg!(
                    "football-wrong-round",
                    round = ["I", "II", "III"][index / 2],
                    first = first,
                    second = second
                ),
            )
        }
        None => wrong(calendar.0[0].0, msg!("football-calendar-strangers")),
    }
}

/// The first match that is not of its round. Either match may come first, and either team.
fn first_slip(matches: &[Option<(Team, Team)>], seats: &[Team]) -> Option<usize> {
    let listed = |index: usize| matches.get(index).copied().flatten().map(unordered);
    (0..CALENDAR.len()).find(|&index| {
        let round = CALENDAR[index / 2 * 2..][..2].iter();
        let mut round = round.map(|&(home, away)| Some(unordered((seats[home], seats[away]))));
        !round.any(|it| it == listed(index))
            || (index % 2 == 1 && listed(index) == listed(index - 1))
    })
}

/// The orders in which the group's teams may be numbered: as its sheet lists them, as the draw
/// does, or by pot.
fn seatings(
    survey: &Survey,
    game: &SheetPlayer,
    draw: Option<&Draw>,
    calendar: &Calendar,
) -> Vec<Vec<Team>> {
    let list = &survey.list;
    let playing = calendar.playing(game, list);
    let slots = list.slots(game, calendar.0[0].0.sheet).into_iter().map(|(place, _)| place);
    let lines = Line::all_in(&slots.filter(|place| !calendar.holds(*place)).gather(), 4);
    let mut orders: Vec<Vec<_>> = lines
        .iter()
        .map(|line| line.places().filter_map(|it| list.team_at(game, it)).collect())
        .collect();
    let ranking = list.ranking_in(game);
    for part in draw.map(|draw| draw.read(game).0).unwrap_or_default() {
        let mut teams: Vec<_> = part.into_iter().filter_map(|(_, team)| team).collect();
        orders.push(teams.clone());
        if draw.is_some_and(|draw| draw.groups.tags.is_some()) {
            teams.order_by_key(|team| ranking[*team]);
            orders.push(teams);
        }
    }
    orders.retain(|order| {
        order.len() == 4 && order.iter().copied().gather::<BTreeSet<_>>() == playing
    });
    orders
}
