//! What our own workbook promises beyond the olympiad's task, and how far a saved game has come.

use std::array::from_fn;

use rand::RngExt;

use super::Mode;
use super::rules::{self, GROUPS, Record, Results, Score, Stat};
use super::teams::Teams;
use super::workbook::{DRAW_SHEET, FIRST_GROUP_SHEET, TEAMS_SHEET, draw, group, teams};
use crate::base::address::{Cell, Place, Range};
use crate::base::chance::{Chance, Seed};
use crate::base::error::Result;
use crate::base::i18n::Lang;
use crate::base::sorting::Sortable;
use crate::formula::Value;
use crate::grading::Progress;
use crate::player::sheet::{SheetPlayer, plain_text};
use crate::probing::{Fault, Findings, Outcome};

const TOURNAMENTS: u64 = 200;
const AWKWARD_NAMES: [&str; 8] = ["=1+1", "*", "?", "A*", "\"Q\" <b> & Co", "007", "TRUE", ">5"];

pub fn judge(game: &SheetPlayer, mode: Mode, lang: Lang) -> Findings {
    let of_mode = match mode {
        Mode::Random => ("iteration", iterates(game)),
        Mode::Numbered => ("draw-numbered", follows_the_number(game)),
    };
    let checks = [
        ("tournaments", plays_tournaments(game, lang)),
        ("goals-only", takes_only_goals(game)),
        ("names", carries_any_name(game)),
        ("redraw-warning", warns_of_typed_scores(game)),
        ("protected", rest_is_protected(game, mode)),
        of_mode,
    ];
    checks.into_iter().map(|(id, outcome)| (id.to_owned(), outcome)).collect()
}

pub fn progress(game: &SheetPlayer, given: &Teams) -> Result<Progress> {
    let (mut played, mut mistakes, mut is_solved) = (0_usize, 0, true);
    for sheet in (FIRST_GROUP_SHEET..).take(GROUPS.len()) {
        let mut scores_in = |area: Range| -> Result<[Option<Score>; 6]> {
            let values = area.cells().map(|cell| game.value(Place::new(sheet, cell)));
            let values = values.collect::<Result<Vec<_>>>()?;
            Ok(from_fn(|row| {
                let (home, away) = (&values[2 * row], &values[2 * row + 1]);
                let score = goals(home).zip(goals(away));
                mistakes += usize::from(score.is_none() && !(home.is_empty() && away.is_empty()));
                score
            }))
        };
        let results =
            Results { scores: scores_in(group::GOALS)?, extra: scores_in(group::EXTRA_GOALS)? };
        played += results.scores.iter().flatten().count();
        is_solved &= results.is_complete() && results.needs_extra_match() == [false; 4];
    }
    let given = given.0.iter().flat_map(|team| [Value::text(&team.name), team.rating.into()]);
    let is_tampered = (teams::NAMES.hull(teams::RATINGS).cells().zip(given))
        .any(|(cell, given)| game.value(Place::new(TEAMS_SHEET, cell)).ok() != Some(given));
    Ok(Progress {
        is_solved,
        mistakes,
        is_tampered,
        summary: msg!("football-progress", played = played),
    })
}

fn goals(value: &Value) -> Option<u32> {
    let number = value.as_number()?;
    Some(number as u32).filter(|goals| f64::from(*goals) == number)
}

/// Replaces whatever scores the group had.
pub fn enter_results(game: &mut SheetPlayer, group: usize, results: &Results) {
    let scores = results.scores.into_iter().chain(results.extra);
    let sides = scores.flat_map(|score| <[_; 2]>::from(score.unzip()));
    let cells = group::GOALS.cells().chain(group::EXTRA_GOALS.cells());
    game.paste_all(cells.zip(sides).map(|(cell, goals): (_, Option<u32>)| {
        let text = goals.map(|goals| goals.to_string()).unwrap_or_default();
        (Place::new(FIRST_GROUP_SHEET + group, cell), text)
    }));
}

fn demand(holds: bool, game: &SheetPlayer, place: Place, id: &str) -> Outcome {
    if holds {
        return Ok(());
    }
    let reason = msg!(format!("football-{id}"), cell = game.address(place.sheet, place.cell));
    Err(Fault::fail(reason).after(game.steps_showing(place.sheet, place.cell)))
}

fn expect(game: &SheetPlayer, place: Place, wanted: impl ToString) -> Outcome {
    let (seen, wanted) = (plain_text(&game.value(place)?), wanted.to_string());
    if seen == wanted {
        return Ok(());
    }
    let cell = game.address(place.sheet, place.cell);
    let reason = msg!("football-differs", cell = cell, seen = seen, wanted = wanted);
    Err(Fault::fail(reason).after(game.steps_showing(place.sheet, place.cell)))
}

/// Few goals make many ties. One group in four is left unfinished.
pub fn seeded_results(chance: &mut Chance) -> Results {
    let (most, is_unfinished) = (chance.random_range(1..=2_u32), chance.random_ratio(1, 4));
    let score = |chance: &mut Chance, is_played: bool| {
        is_played.then(|| (chance.random_range(0..=most), chance.random_range(0..=most)))
    };
    let scores = from_fn(|_| {
        let is_played = !is_unfinished || chance.random_ratio(2, 3);
        score(chance, is_played)
    });
    let mut results = Results { scores, ..Results::default() };
    if results.needs_extra_match() != [false; 4] {
        results.extra = from_fn(|_| {
            let is_played = chance.random_ratio(3, 4);
            score(chance, is_played)
        });
    }
    results
}

fn plays_tournaments(opened: &SheetPlayer, lang: Lang) -> Outcome {
    let extra = tr!(lang, "football-remark-extra");
    for tournament in 0..TOURNAMENTS {
        let mut chance = Seed(tournament).chance();
        for group in 0..GROUPS.len() {
            let (mut game, results) = (opened.clone(), seeded_results(&mut chance));
            enter_results(&mut game, group, &results);
            shows_results(&game, FIRST_GROUP_SHEET + group, &results, &extra)?;
        }
    }
    Ok(())
}

fn shows_results(game: &SheetPlayer, sheet: usize, results: &Results, extra: &str) -> Outcome {
    let (table, places, are_level) =
        (results.table(), results.places(), results.needs_extra_match());
    let has_begun = table != [Record::default(); 4];
    for seat in 0..4 {
        let at = |column: Range| Place::new(sheet, column.first.plus(seat as u32, 0));
        for stat in Stat::ALL {
            expect(game, at(group::stat_column(stat)), table[seat].get(stat))?;
        }
        expect(game, at(group::DIFFERENCES), table[seat].difference())?;
        expect(
            game,
            at(group::PLACES),
            if has_begun { places[seat].to_string() } else { String::new() },
        )?;
        let says_extra = game.value(at(group::REMARKS))? == Value::text(extra);
        demand(says_extra == are_level[seat], game, at(group::REMARKS), "extra-misjudged")?;
    }
    Ok(())
}

fn takes_only_goals(opened: &SheetPlayer) -> Outcome {
    for sheet in (FIRST_GROUP_SHEET..).take(GROUPS.len()) {
        for cell in [group::GOALS.first, group::GOALS.last, group::EXTRA_GOALS.last] {
            for text in ["-1", "1.5", "a", "'2", "3:1", "0", "12"] {
                let (mut game, place) = (opened.clone(), Place::new(sheet, cell));
                let is_accepted = game.type_in(place, text)?.is_accepted();
                demand(
                    is_accepted == text.parse::<u32>().is_ok(),
                    &game,
                    place,
                    "goals-misjudged",
                )?;
            }
        }
    }
    Ok(())
}

/// The name of the team in each ranking place.
fn ranked_names(game: &SheetPlayer) -> Result<Vec<String>> {
    let read = |cell: Cell| game.value(Place::new(TEAMS_SHEET, cell));
    let listed = teams::NAMES.cells().zip(teams::RATINGS.cells()).map(|(name, rating)| {
        Ok((plain_text(&read(name)?), read(rating)?.as_number().unwrap_or_default()))
    });
    let mut listed = listed.collect::<Result<Vec<_>>>()?;
    listed.order_by(|one, other| other.1.total_cmp(&one.1));
    Ok(listed.into_iter().map(|(name, _)| name).collect())
}

/// Names that look like formulas, numbers or patterns reach the pots and the groups as they are.
fn carries_any_name(opened: &SheetPlayer) -> Outcome {
    let mut game = opened.clone();
    for (cell, name) in teams::NAMES.cells().zip(AWKWARD_NAMES) {
        game.type_in(Place::new(TEAMS_SHEET, cell), name)?;
        let is_kept =
            |cell| game.value(Place::new(TEAMS_SHEET, cell)).ok() == Some(Value::text(name));
        demand(
            teams::NAMES.cells().any(is_kept),
            &game,
            Place::new(TEAMS_SHEET, cell),
            "name-lost",
        )?;
    }
    for (index, name) in (0..).zip(ranked_names(&game)?) {
        let (pot, row) = (index / 4, index % 4);
        let in_pot = Place::new(DRAW_SHEET, draw::POTS.first.plus(row, pot));
        expect(&game, in_pot, &name)?;
        let seats = (FIRST_GROUP_SHEET..)
            .take(4)
            .map(|sheet| Place::new(sheet, group::NAMES.first.plus(pot, 0)));
        let seated = seats.filter(|seat| game.value(*seat).ok() == Some(Value::text(&name)));
        demand(seated.count() == 1, &game, in_pot, "name-lost")?;
    }
    Ok(())
}

fn warns_of_typed_scores(opened: &SheetPlayer) -> Outcome {
    let warnings = [
        Place::new(DRAW_SHEET, draw::WARNING.first),
        Place::new(TEAMS_SHEET, teams::WARNING.first),
    ];
    let mut blank = opened.clone();
    (0..GROUPS.len()).for_each(|group| enter_results(&mut blank, group, &Results::default()));
    for warning in warnings {
        expect(&blank, warning, "")?;
        for sheet in (FIRST_GROUP_SHEET..).take(GROUPS.len()) {
            let mut game = blank.clone();
            game.type_in(Place::new(sheet, group::GOALS.last), 0)?;
            demand(game.look(warning)?.is_legible(), &game, warning, "warning-missing")?;
        }
    }
    Ok(())
}

fn rest_is_protected(game: &SheetPlayer, mode: Mode) -> Outcome {
    const INSPECTED: Range = Range::sized(Cell::new(0, 0), 30, 30);
    for sheet in game.visible_sheets() {
        let inputs = match sheet {
            TEAMS_SHEET => vec![teams::NAMES, teams::RATINGS],
            DRAW_SHEET if mode == Mode::Random => vec![draw::SWITCH.into()],
            DRAW_SHEET => vec![draw::NUMBER.into()],
            _ => vec![group::GOALS, group::EXTRA_GOALS],
        };
        for place in INSPECTED.cells().map(|cell| Place::new(sheet, cell)) {
            let is_input = inputs.iter().any(|area| area.contains(place.cell));
            demand(game.is_editable(place) == is_input, game, place, "protection-misplaced")?;
        }
    }
    Ok(())
}

/// Iteration is on, so the warning that it is off stays out of sight.
fn iterates(opened: &SheetPlayer) -> Outcome {
    let (mut game, warning) =
        (opened.clone(), Place::new(DRAW_SHEET, draw::ITERATION_WARNING.first));
    game.wait(86_400.0);
    game.update();
    let is_quiet = game.workbook().iteration.is_some() && !game.look(warning)?.is_legible();
    demand(is_quiet, &game, warning, "iteration-off")
}

/// Each number gives the draw that the rules give for it, with no iteration.
fn follows_the_number(opened: &SheetPlayer) -> Outcome {
    let (names, input) = (ranked_names(opened)?, Place::new(DRAW_SHEET, draw::NUMBER));
    demand(opened.workbook().iteration.is_none(), opened, input, "iteration-on")?;
    let offered = opened.value(Place::new(DRAW_SHEET, draw::OFFERED_NUMBER))?;
    for number in (1..=20).chain([rules::LARGEST_NUMBER]).chain(goals(&offered)) {
        let mut game = opened.clone();
        game.type_in(input, number)?;
        for (group, places) in (0..).zip(rules::numbered_draw(number)) {
            for (pot, place) in (0..).zip(places) {
                expect(
                    &game,
                    Place::new(DRAW_SHEET, draw::DRAWN.first.plus(pot, group)),
                    &names[place - 1],
                )?;
            }
        }
    }
    Ok(())
}
