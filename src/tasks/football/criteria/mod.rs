//! Marks a football workbook by playing it. Nothing here knows how the workbook is built.
//!
//! The [`list`] of teams comes first, and every other table is found by the names in it and by its
//! labels. The steps are then judged in their order. Where one fails, its right result is typed in
//! by hand, as a jury would do, so that the next step still earns its points.

mod buttons;
mod calendar;
mod columns;
mod divisions;
mod draw;
mod entries;
mod extra;
mod groups;
mod list;
mod pots;
mod ranking;
mod redraw;
mod standings;
mod survey;
mod table;
mod trials;
mod words;

use super::NAME;
use super::rules::GROUPS;
use crate::base::error::Result;
use crate::base::text::mentions;
use crate::grading::Criterion;
use crate::ooxml::Package;
use crate::ooxml::xml::Element;
use crate::player::sheet::SheetPlayer;
use crate::probing::sheet::{formula_places, shown, visible_places};
use crate::probing::{Fault, Findings, Outcome, worst};
use divisions::Division;
use draw::Draw;
use groups::Group;
use list::TeamList;
use ranking::StandIn;
use redraw::Switch;
use standings::Standings;
use survey::Survey;
use table::Table;

type Verdicts = Vec<(&'static str, Outcome)>;

pub fn is_tournament(game: &SheetPlayer) -> bool {
    let is_telling =
        |text: &str| [words::POT, words::GROUP, words::DRAW].iter().any(|it| mentions(text, it));
    let has_label = |sheet: usize| {
        is_telling(&game.workbook().sheets[sheet].name)
            || visible_places(game, sheet).any(|place| is_telling(&shown(game, place)))
    };
    TeamList::find(game).is_some() && game.visible_sheets().any(has_label)
}

pub fn judge(work: &Package) -> Result<Findings> {
    let (opened, has_vba) = (SheetPlayer::open(work)?, !work.macro_parts()?.is_empty());
    let Some(list) = TeamList::find(&opened) else {
        let is_attempted = has_vba || formula_places(&opened).next().is_some();
        let fault =
            if is_attempted { Fault::review } else { Fault::fail }(msg!("football-no-list"));
        return Ok(Criterion::of_game(NAME)
            .into_iter()
            .map(|it| (it.id, Err(fault.clone())))
            .collect());
    };
    let is_manual = work.read(&opened.workbook().part, |root| {
        root.child("calcPr").and_then(|node| node.attr("calcMode")) == Some("manual")
    })?;
    let verdicts = judge_steps(&Survey::new(opened, list, has_vba, is_manual), true);
    Ok(verdicts.into_iter().map(|(id, outcome)| (id.to_owned(), outcome)).collect())
}

fn judge_steps(survey: &Survey, is_as_saved: bool) -> Verdicts {
    // The workbook under new ratings: first as it is, then with each stand-in for a failed step.
    let mut changes = vec![ranking::rerated(survey, None)];
    let ranked = ranking::follows_the_ratings(survey, &changes[0]);
    changes
        .extend(ranked.stand_ins.iter().map(|stand_in| ranking::rerated(survey, Some(stand_in))));

    let switches = Switch::all(survey);
    let switched = redraw::switched(survey, &switches);
    let divisions = Division::all(survey, &states(survey, &changes, &switched));
    let (pots, pots_outcome) = pots::follow_the_places(survey, &divisions, &changes);
    if let Some(pots) = pots.as_ref().filter(|pots| pots_outcome.is_err() && pots.tags.is_none()) {
        changes.push(ranking::rerated(survey, Some(&StandIn::Order(pots.places().collect()))));
    }
    let draw = Draw::find(
        survey,
        &divisions,
        pots.as_ref(),
        &states(survey, &changes, &switched),
        &switches,
    );

    let mut settled =
        draw.as_ref().map_or_else(|| survey.opened.clone(), |draw| draw.settled(&changes));
    settled.hold_chance(true);
    let groups = Group::all(survey, &settled, draw.as_ref());
    // A workbook may allow a new draw only while no score is typed.
    if is_as_saved && draw.as_ref().is_some_and(|draw| draw.redraw.is_none()) {
        let mut unplayed = survey.clone();
        let matches = groups.iter().flat_map(|group| &group.matches);
        matches.for_each(|it| it.entry.clear(&mut unplayed.opened));
        if unplayed.opened.steps().len() > survey.opened.steps().len() {
            return judge_steps(&unplayed, false);
        }
    }
    let mut draws = vec![settled.clone()];
    draws.extend(draw.as_ref().and_then(|draw| draw.another(&changes)));

    let of_draw = |check: &dyn Fn(&Draw) -> Outcome| {
        draw.as_ref().map_or_else(|| Err(survey.absent(msg!("football-no-draw"))), check)
    };
    let mut verdicts = vec![
        ("ranking", ranked.outcome),
        ("distinct-ratings", ranking::ratings_must_differ(survey)),
        ("pots", pots_outcome),
        ("draw", of_draw(&|draw| draw.takes_one_from_each_pot(pots.as_ref(), &changes))),
        ("draw-random", of_draw(&|draw| draw.is_random())),
        ("draw-stays", of_draw(&|draw| draw.stays(&groups))),
        ("buttons", buttons::lead_everywhere(survey, draw.as_ref(), &groups)),
        ("calendar", calendar::lists_the_rounds(survey, draw.as_ref(), &groups, &draws)),
    ];
    verdicts.extend(judge_tables(survey, &settled, &groups));
    verdicts
}

fn states<'a>(
    survey: &'a Survey,
    changes: &'a [Vec<SheetPlayer>],
    switched: &'a [SheetPlayer],
) -> Vec<&'a SheetPlayer> {
    [&survey.opened].into_iter().chain(switched).chain(changes.iter().flatten()).collect()
}

/// A missing group costs `table`. The other rules are judged in the tables that there are.
fn judge_tables(survey: &Survey, settled: &SheetPlayer, groups: &[Group]) -> Verdicts {
    let tables: Vec<_> = groups.iter().map(|group| Table::play(survey, settled, group)).collect();
    let missing = || Err(survey.absent(msg!("football-groups-missing", count = groups.len())));
    let figures = tables.iter().map(Table::follows_the_scores);
    let figures = worst(figures.chain((groups.len() < GROUPS.len()).then(missing)));

    let started = tables.iter().filter(|table| table.is_started());
    let judged: Vec<_> = started.map(judge_standings).collect();
    let ids = ["places", "tie-breaks", "extra-match", "top-two-red"].into_iter().enumerate();
    let standings = ids.map(|(index, id)| match &judged[..] {
        [] => (id, Err(survey.absent(msg!("football-no-standings")))),
        judged => (id, worst(judged.iter().map(|outcomes| outcomes[index].clone()))),
    });
    [("table", figures)].into_iter().chain(standings).collect()
}

fn judge_standings(table: &Table) -> [Outcome; 4] {
    let judge = |table: &Table| {
        let standings = Standings::new(table);
        let ties = standings.break_ties();
        let extra = extra::is_called_for(&standings, ties.is_ok());
        [standings.follow_the_points(), ties, extra, standings.top_two_are_red()]
    };
    let mut outcomes = judge(table);
    let mended = outcomes.iter().any(Outcome::is_err).then(|| table.mended()).flatten();
    for (outcome, again) in outcomes.iter_mut().zip(mended.iter().flat_map(judge)) {
        if outcome.is_err() {
            *outcome = again;
        }
    }
    outcomes.map(|outcome| table.unless_unplayable(outcome))
}
