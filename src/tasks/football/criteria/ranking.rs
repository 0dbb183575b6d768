//! `ranking` and `distinct-ratings`, and the new ratings by which later steps are tried.

use std::array::from_fn;

use super::list::Ranking;
use super::survey::Survey;
use super::words;
use crate::base::address::Place;
use crate::base::gathering::Gather;
use crate::base::sorting::Sortable;
use crate::player::sheet::{SheetPlayer, plain_text};
use crate::probing::Outcome;
use crate::probing::sheet::{Line, enter_all, is_computed, value};
use crate::tasks::football::rules::{self, TEAMS};

/// How far to either side of the names a column of places is looked for.
const REACH: i64 = 12;

/// Each changes every team's pot or its place in it. Close and distant values, of several lengths.
const SHUFFLES: [[u32; TEAMS]; 2] = [
    [1204, 2310, 987, 1751, 1500, 2048, 1099, 1875, 1320, 1501, 2200, 940, 1688, 1412, 1960, 1150],
    [1930, 1015, 1777, 1260, 2405, 1390, 1645, 905, 2120, 1850, 1105, 1555, 960, 2290, 1470, 1778],
];

/// What the checker types by hand in place of a step that the pupil has not automated.
#[derive(Clone)]
pub enum StandIn {
    /// Each team's place, into cells beside a line of names.
    Places { names: Line, places: Line },
    /// The names from the strongest down, into these cells.
    Order(Vec<Place>),
}

/// The workbook after each of several changes of the ratings, the smallest first.
pub fn rerated(survey: &Survey, stand_in: Option<&StandIn>) -> Vec<SheetPlayer> {
    let (list, own) = (&survey.list, survey.list.ratings_in(&survey.opened));
    let ranking = list.ranking_in(&survey.opened);
    let best = own.into_iter().fold(0.0, f64::max).floor() + 10.0;
    let last_goes_first = from_fn(|team| if ranking[team] == TEAMS { best } else { own[team] });
    let is_distinct = rules::places(&own).iter().distinct().len() == TEAMS
        && list.ratings.places().all(|place| !value(&survey.opened, place).is_empty());
    let changes = is_distinct
        .then_some(last_goes_first)
        .into_iter()
        .chain(SHUFFLES.map(|it| it.map(f64::from)));
    changes.map(|ratings| with_ratings(survey, ratings, stand_in)).collect()
}

fn with_ratings(survey: &Survey, ratings: [f64; TEAMS], stand_in: Option<&StandIn>) -> SheetPlayer {
    let (list, mut game, ranking) = (&survey.list, survey.opened.clone(), rules::places(&ratings));
    if let Some(StandIn::Order(places)) = stand_in {
        let names = list.names.iter().zip(ranking);
        enter_all(&mut game, names.map(|(name, place)| (places[place - 1], name.clone())));
    }
    // The list itself may be what has just been put in order.
    let mut fill = |names: Line, cells: Line, numbers: [f64; TEAMS]| {
        let changed = names.places().zip(cells.places()).filter_map(|(name, cell)| {
            let wanted = numbers[list.team_at(&game, name)?];
            (value(&game, cell).as_number() != Some(wanted)).then(|| (cell, wanted.to_string()))
        });
        let changed: Vec<_> = changed.collect();
        enter_all(&mut game, changed);
    };
    fill(list.line, list.ratings, ratings);
    if let Some(&StandIn::Places { names, places }) = stand_in {
        fill(names, places, ranking.map(|place| place as f64));
    }
    game
}

/// A line of all the names, with the line that gives their places. With none, the order does.
#[derive(Clone, Copy)]
struct Reading {
    names: Line,
    places: Option<Line>,
}

pub struct Ranked {
    pub outcome: Outcome,
    /// What stands in for the ranking if it fails.
    pub stand_ins: Vec<StandIn>,
}

pub fn follows_the_ratings(survey: &Survey, changed: &[SheetPlayer]) -> Ranked {
    let (list, opened) = (&survey.list, &survey.opened);
    let slots = opened.visible_sheets().flat_map(|sheet| list.slots(opened, sheet));
    let mut lines = Line::all_in(&slots.map(|(place, _)| place).gather(), TEAMS as u32);
    lines.order_by_key(|line| *line != list.line);
    let readings = readings(survey, &lines);
    let check =
        |reading: &Reading| changed.iter().try_for_each(|game| ranks(survey, game, *reading));
    if readings.iter().any(|reading| check(reading).is_ok()) {
        return Ranked { outcome: Ok(()), stand_ins: Vec::new() };
    }

    let columns = || readings.iter().filter_map(|it| Some((it.names, it.places?)));
    let is_right_now = |&(names, places): &(Line, Line)| {
        ranks(survey, opened, Reading { names, places: Some(places) }).is_ok()
    };
    let column = columns()
        .find(is_right_now)
        .or(columns().find(|(_, it)| words::may_name_place(&it.heading(opened))));
    let is_sorted_by_hand = |names: &&Line| {
        names.places().all(|place| !is_computed(opened, place))
            && ranks(survey, opened, Reading { names: **names, places: None }).is_ok()
    };
    let orders =
        lines.iter().filter(is_sorted_by_hand).map(|line| StandIn::Order(line.places().collect()));
    Ranked {
        outcome: match column {
            Some((names, places)) => check(&Reading { names, places: Some(places) }),
            None => Err(survey.absent(msg!(
                "football-no-ranking",
                sheet = survey.sheet_name(list.line.first.sheet)
            ))),
        },
        stand_ins: orders
            .chain(column.map(|(names, places)| StandIn::Places { names, places }))
            .collect(),
    }
}

/// Where the list has a column headed "place", that one must be right, whatever the workings say.
fn readings(survey: &Survey, lines: &[Line]) -> Vec<Reading> {
    let (list, game) = (&survey.list, &survey.opened);
    let is_used = |line: &Line| {
        *line != list.ratings
            && !game.is_hidden(line.first)
            && line.places().any(|place| {
                game.book().formula(place).is_some() || place_in(game, place).is_some()
            })
    };
    let beside = |names: Line| {
        let near =
            (1..=REACH).flat_map(|it| [it, -it]).filter_map(move |aside| names.beside(aside));
        near.filter(is_used).map(move |places| Reading { names, places: Some(places) })
    };
    let numbered: Vec<_> = lines.iter().copied().flat_map(beside).collect();
    let is_headed = |reading: &&Reading| {
        reading.places.is_some_and(|places| {
            places.first.sheet == list.line.first.sheet && words::names_place(&places.heading(game))
        })
    };
    let headed: Vec<_> = numbered.iter().filter(is_headed).copied().collect();
    if !headed.is_empty() {
        return headed;
    }
    let sorted = lines.iter().filter(|line| line.first.sheet == list.line.first.sheet);
    numbered.into_iter().chain(sorted.map(|&names| Reading { names, places: None })).collect()
}

/// Reads `7`, `7.` or `7 місце`.
fn place_in(game: &SheetPlayer, place: Place) -> Option<usize> {
    plain_text(&value(game, place)).trim_matches(|it: char| !it.is_ascii_digit()).parse().ok()
}

fn ranks(survey: &Survey, game: &SheetPlayer, Reading { names, places }: Reading) -> Outcome {
    let ranking: Ranking = survey.list.ranking_in(game);
    let mut cells = places.into_iter().flat_map(Line::places);
    for (index, name) in names.places().enumerate() {
        let cell = cells.next();
        let Some(team) = survey.list.team_at(game, name) else {
            return Err(survey.wrong(game, name, msg!("football-not-a-team")));
        };
        if cell.map_or(Some(index + 1), |cell| place_in(game, cell)) != Some(ranking[team]) {
            let reason = msg!(
                "football-wrong-rank",
                team = &survey.list.names[team],
                wanted = ranking[team]
            );
            return Err(survey.wrong(game, cell.unwrap_or(name), reason));
        }
    }
    Ok(())
}

/// Every rating refuses another team's points, from above it and from below, and takes new ones.
pub fn ratings_must_differ(survey: &Survey) -> Outcome {
    let mut opened = survey.opened.clone();
    let cells: Vec<_> = survey.list.ratings.places().collect();
    if cells.iter().any(|cell| !opened.is_editable(*cell)) {
        opened.unprotect();
    }
    let ratings = survey.list.ratings_in(&opened);
    let nearby = ratings.iter().flat_map(|rating| [rating.floor() + 1.0, rating.floor() - 1.0]);
    let unused: Vec<_> = nearby.filter(|rating| !ratings.contains(rating)).take(4).collect();
    for (team, &cell) in cells.iter().enumerate() {
        let others = [team + 1, team + 7, team + TEAMS - 1].map(|other| other % TEAMS);
        for other in others.into_iter().filter(|other| !value(&opened, cells[*other]).is_empty()) {
            let mut game = opened.clone();
            if game.type_in(cell, ratings[other])?.is_accepted() {
                let reason = msg!("football-equal-ratings", team = &survey.list.names[other]);
                return Err(survey.wrong(&game, cell, reason));
            }
        }
        let takes =
            |rating: &f64| opened.clone().type_in(cell, rating).is_ok_and(|it| it.is_accepted());
        if let Some(rating) = unused.first().filter(|_| !unused.iter().any(takes)) {
            opened.type_in(cell, rating)?;
            return Err(survey.wrong(
                &opened,
                cell,
                msg!("football-rating-refused", rating = *rating),
            ));
        }
    }
    Ok(())
}
