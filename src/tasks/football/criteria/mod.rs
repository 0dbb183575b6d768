//! Marks a football workbook by playing it. Nothing here knows how the workbook is built.
//!
//! The [`list`] of teams comes first, and every other table is found by the names in it and by its
//! labels. The steps are then judged in their order. Where one fails, its right result is typed in
//! by hand, as a jury would do, so that the next step still earns its points.

mod blanks;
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
use crate::base::address::Range;
use crate::base::error::Result;
use crate::base::text::mentions;
use crate::grading::Criterion;
use crate::ooxml::Package;
use crate::ooxml::xml::Element;
use crate::player::sheet::SheetPlayer;
use crate::probing::sheet::{
    budget_doubt, filled_down, formula_places, is_random, judge_each_way, shown, visible_places,
};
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

const MAX_STEPS: u64 = 200_000_000;
/// A longer column of formulas is no table of sixteen teams. It is calculated only if one reads it.
const MAX_TABLE_ROWS: usize = 500;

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
    let opened = SheetPlayer::open_watching(work, MAX_STEPS, |saved| {
        let ballast = filled_down(saved, MAX_TABLE_ROWS);
        let holds =
            move |sheet, cell| ballast.iter().any(|it| it.0 == sheet && it.1.contains(cell));
        move |sheet, range: Range| !(holds(sheet, range.first) && holds(sheet, range.last))
    })?;
    let mut findings = judge_each_way(&opened, |opened| judge_opened(work, opened))?;
    // Where nothing is calculated any more, nothing moves, which would pass for a draw that stays.
    if let Some(doubt) = opened.book().budget().spent().and(budget_doubt(&opened)) {
        findings.iter_mut().for_each(|(_, outcome)| *outcome = Err(Fault::review(doubt.clone())));
    }
    Ok(findings)
}

pub fn judge_opened(work: &Package, opened: SheetPlayer) -> Result<Findings> {
    let has_vba = !work.macro_parts()?.is_empty();
    let Some(list) = TeamList::find(&opened) else {
        let is_attempted =
            has_vba || formula_places(&opened).next().is_some() || opened.book().whole().is_some();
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
    let verdicts = judge_past_blanks(&Survey::new(opened, list, has_vba, is_manual));
    Ok(verdicts.into_iter().map(|(id, outcome)| (id.to_owned(), outcome)).collect())
}

/// A step that was left blank fails as it is. Those after it are judged with its result typed in.
fn judge_past_blanks(survey: &Survey) -> Verdicts {
    let mut verdicts = judge_steps(survey, true);
    let has_failed = |step: &str| verdicts.iter().any(|(id, it)| *id == step && it.is_err());
    let Some((step, first, opened)) = blanks::filled(survey, has_failed) else { return verdicts };
    for (_, outcome) in verdicts.iter_mut().filter(|(id, _)| *id == step) {
        *outcome = Err(survey.wrong(&survey.opened, first, msg!("football-left-blank")));
    }
    let mut filled = survey.clone();
    filled.opened = opened;
    // The draw's own criteria follow it, and a typed draw earns none of them.
    let next = if step == "draw" { "buttons" } else { step };
    let later =
        verdicts.iter_mut().zip(judge_past_blanks(&filled)).skip_while(|(own, _)| own.0 != next);
    for ((_, outcome), (_, again)) in later.skip(1).filter(|(own, _)| own.1.is_err()) {
        *outcome = again;
    }
    verdicts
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
        let Some(draw) = &draw else {
            // Random numbers that deal out no teams may be a right draw from pots that are missing.
            let game = &survey.opened;
            let lots = formula_places(game).find(|it| pots.is_none() && is_random(game, *it));
            let waits =
                lots.map(|it| msg!("football-sheet-waits", sheet = survey.sheet_name(it.sheet)));
            return Err(survey.absent(msg!("football-no-draw")).in_doubt(waits.as_ref()));
        };
        check(draw)
    };
    let mut verdicts = vec![
        ("ranking", ranked.outcome),
        ("distinct-ratings", ranking::ratings_must_differ(survey)),
        ("pots", pots_outcome),
        ("draw", of_draw(&|draw| draw.takes_one_from_each_pot(pots.as_ref(), &changes))),
        ("draw-random", of_draw(&|draw| draw.is_random())),
        ("draw-stays", of_draw(&|draw| draw.stays(&groups))),
        ("buttons", buttons::lead_everywhere(survey, draw.as_ref(), &switches, &groups)),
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

/// A missing group costs `table` and `places`, which the statement asks of each group. The other
/// rules are judged in the tables that there are.
fn judge_tables(survey: &Survey, settled: &SheetPlayer, groups: &[Group]) -> Verdicts {
    let tables: Vec<_> = groups.iter().map(|group| Table::play(survey, settled, group)).collect();
    let waiting = blanks::waiting_sheet(survey, settled);
    let missing = |sheets: Vec<usize>| match sheets.len() < GROUPS.len() {
        true => Err(survey.groups_missing(&sheets).in_doubt(waiting.as_ref())),
        false => Ok(()),
    };
    let figures = tables.iter().map(Table::follows_the_scores);
    let figures = worst(figures.chain([missing(groups.iter().map(|it| it.sheet).collect())]));

    let started = tables.iter().filter(|table| table.is_started());
    let unplaced = missing(started.clone().map(|table| table.group.table_sheet).collect());
    let judged: Vec<_> = started.map(judge_standings).collect();
    let ids = ["places", "tie-breaks", "extra-match", "top-two-red"].into_iter().enumerate();
    let standings = ids.map(|(index, id)| match &judged[..] {
        [] => (id, Err(survey.absent(msg!("football-no-standings")).in_doubt(waiting.as_ref()))),
        judged => {
            let own = judged.iter().map(|outcomes| outcomes[index].clone());
            (id, worst(own.chain((id == "places").then(|| unplaced.clone()))))
        }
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
