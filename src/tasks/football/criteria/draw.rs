//! `draw`, `draw-random` and `draw-stays`.

use std::array::from_fn;
use std::collections::BTreeSet;

use rustc_hash::FxHashSet;

use super::divisions::{Division, Kind, Parts};
use super::groups::Group;
use super::list::Team;
use super::redraw::{Redraw, Switch, is_still};
use super::survey::{Survey, in_doubt};
use crate::base::address::Place;
use crate::base::sorting::Sortable;
use crate::player::sheet::SheetPlayer;
use crate::probing::sheet::{Line, enter, formula_places, is_computed, is_random};
use crate::probing::{Fault, Outcome};
use crate::tasks::football::rules::{TEAMS, pot_of};

/// For each set of ratings. Random numbers that can coincide break only some draws.
const DRAWS_TRIED: usize = 10;

pub struct Draw<'a> {
    survey: &'a Survey,
    pub groups: Division,
    pub redraw: Option<Redraw>,
    /// False for a draw that was typed or pasted in.
    pub is_live: bool,
    /// Whether the groups also stand somewhere as pasted values.
    has_pasted_copy: bool,
}

impl<'a> Draw<'a> {
    /// `states` show the workbook under other ratings and with its switches moved.
    pub fn find(
        survey: &'a Survey,
        divisions: &[Division],
        pots: Option<&Division>,
        states: &[&SheetPlayer],
        switches: &[Switch],
    ) -> Option<Self> {
        let is_live = |groups: &Division| {
            let opening = groups.read(&survey.opened, &survey.list).sets();
            let has_formulas = groups
                .places()
                .any(|it| is_computed(&survey.opened, groups.tag_of(it).unwrap_or(it)));
            (has_formulas || groups.tags.is_some() && !is_still(survey, groups, &survey.opened))
                && states.iter().any(|game| groups.read(game, &survey.list).sets() != opening)
        };
        let mut labelled: Vec<_> =
            divisions.iter().filter(|it| it.kind == Some(Kind::Groups)).cloned().collect();
        labelled.order_by_key(|groups| groups.tags.is_some());
        labelled.extend(on_own_sheets(survey, states));
        let has_pasted_copy = labelled.iter().any(|groups| !is_live(groups));
        let unlabelled = divisions.iter().filter(|it| it.kind.is_none() && !it.is_plain_list());
        let is_drawn = |groups: &&Division| {
            let is_valid = |game: &&SheetPlayer| is_fair(survey, game, groups, pots).is_ok();
            states.iter().any(is_valid) && Redraw::find(survey, switches, groups).is_some()
        };
        let mut unlabelled = unlabelled.filter(|_| labelled.is_empty());
        let groups = labelled
            .iter()
            .find(|it| is_live(it))
            .or(labelled.first())
            .or_else(|| unlabelled.find(is_drawn))?;
        let is_live = is_live(groups);
        let redraw = is_live.then(|| Redraw::find(survey, switches, groups)).flatten();
        Some(Self { survey, groups: groups.clone(), redraw, is_live, has_pasted_copy })
    }

    pub fn read(&self, game: &SheetPlayer) -> Parts {
        self.groups.read(game, &self.survey.list)
    }

    /// Whether the workbook makes and keeps a draw, and these teams are not one of its groups.
    pub fn is_kept_without(&self, game: &SheetPlayer, teams: &BTreeSet<Team>) -> bool {
        let (parts, mut free) = (self.read(game), game.clone());
        free.hold_chance(false);
        self.is_live
            && parts.is_whole()
            && !parts.sets().contains(teams)
            && is_still(self.survey, &self.groups, &free)
    }

    pub fn drawn_in(&self, game: &SheetPlayer) -> SheetPlayer {
        let mut game = game.clone();
        self.redraw.iter().for_each(|redraw| redraw.perform(&mut game));
        game
    }

    /// The workbook with sixteen teams in their groups and chance held, whatever is wrong with the
    /// steps before.
    pub fn settled(&self, changes: &[Vec<SheetPlayer>]) -> SheetPlayer {
        let opened = &self.survey.opened;
        let as_saved = is_still(self.survey, &self.groups, opened).then(|| opened.clone());
        let games = [opened].into_iter().chain(changes.iter().flatten());
        let mut games = as_saved.into_iter().chain(games.map(|game| self.drawn_in(game)));
        let whole = games.find(|game| self.read(game).is_whole());
        let is_whole = whole.is_some();
        let mut game = whole.unwrap_or_else(|| self.drawn_in(opened));
        game.hold_chance(true);
        if !is_whole && self.groups.tags.is_none() {
            let ranking = self.survey.list.ranking_in(&game);
            let cells: Vec<_> = self.groups.places().collect();
            for (name, place) in self.survey.list.names.iter().zip(ranking) {
                enter(&mut game, cells[(place - 1) % 4 * 4 + pot_of(place)], name);
            }
        }
        game
    }

    /// The workbook with other ratings and a new draw, if that puts all sixteen teams in groups.
    pub fn another(&self, changes: &[Vec<SheetPlayer>]) -> Option<SheetPlayer> {
        let games = changes.first()?.iter().map(|game| self.drawn_in(game));
        games.rev().find(|game| self.read(game).is_whole())
    }

    /// Passes if it holds as the workbook stands, or with a stand-in for an earlier step.
    pub fn takes_one_from_each_pot(
        &self,
        pots: Option<&Division>,
        changes: &[Vec<SheetPlayer>],
    ) -> Outcome {
        let (survey, opened) = (self.survey, &self.survey.opened);
        let own_pots = |game: &SheetPlayer| pots.map(|pots| pots.read(game, &survey.list).sets());
        let repeated = |game: &SheetPlayer, pots: Option<&Division>| {
            let mut game = game.clone();
            (0..if self.redraw.is_some() { DRAWS_TRIED } else { 1 }).try_for_each(|_| {
                game = self.drawn_in(&game);
                is_fair(survey, &game, &self.groups, pots)
            })
        };
        let tried = changes.iter().enumerate().map(|(stand_in, games)| {
            if stand_in == 0 {
                repeated(opened, pots)?;
            }
            // The pupil's own pots count only if they follow the ratings, or a pasted draw would pass.
            let have_moved = games.iter().any(|game| own_pots(game) != own_pots(opened));
            games.iter().try_for_each(|game| repeated(game, pots.filter(|_| have_moved)))
        });
        tried.reduce(Outcome::or).unwrap_or(Ok(()))
    }

    pub fn is_random(&self) -> Outcome {
        let (survey, mut game) = (self.survey, self.survey.opened.clone());
        if !formula_places(&game).any(|place| is_random(&game, place)) {
            return Err(survey.absent(msg!("football-no-rand")));
        }
        if self.redraw.is_some() {
            return Ok(());
        }
        game.update();
        let first = self.groups.lines[0].first;
        let steps = game.steps_showing(first.sheet, self.groups.area_round(first));
        Err(survey
            .absent(msg!("football-same-draw", sheet = survey.sheet_name(first.sheet)))
            .after(steps))
    }

    pub fn stays(&self, groups: &[Group]) -> Outcome {
        let survey = self.survey;
        if !self.is_live {
            let sheet = survey.sheet_name(self.groups.lines[0].first.sheet);
            return Err(survey.absent(msg!("football-draw-typed", sheet = sheet)));
        }
        let mut game = self.drawn_in(&survey.opened);
        if let Some(place) = game.book().circular_cell() {
            let reason =
                msg!("football-no-iteration", cell = game.address(place.sheet, place.cell));
            return Err(Fault::review(reason).after(game.steps()));
        }
        let before = self.read(&game);
        let entries = groups.iter().flat_map(|group| group.matches.iter().take(2));
        for entry in entries.map(Some).chain([None]) {
            match entry {
                Some(it) => _ = it.entry.type_in(&mut game, (Some(2), Some(1))),
                None => game.update(),
            }
            let Some(place) = moved_team(&before, &self.read(&game)) else { continue };
            let area = self.groups.area_round(place);
            let fault = survey.wrong_in(&game, place, area, msg!("football-draw-moved"));
            let doubt = self.has_pasted_copy.then(|| msg!("football-draw-copied"));
            let doubt = doubt.or(survey.is_manual.then(|| msg!("football-manual-calculation")));
            return Err(
                doubt.map_or(fault.clone(), |it| in_doubt(fault.reason, it).after(fault.steps))
            );
        }
        Ok(())
    }
}

/// A cell whose team was not in that group before. The order inside a group may change.
fn moved_team(before: &Parts, after: &Parts) -> Option<Place> {
    let parts = before.sets().into_iter().zip(&after.0);
    parts.into_iter().find_map(|(teams, part)| {
        part.iter()
            .find(|(_, team)| team.is_some_and(|it| !teams.contains(&it)))
            .map(|(place, _)| *place)
    })
}

/// With no table of all the groups, the four sheets that each hold four teams are the draw.
fn on_own_sheets(survey: &Survey, states: &[&SheetPlayer]) -> Option<Division> {
    let list = &survey.list;
    let lines = survey.opened.visible_sheets().filter_map(|sheet| {
        states.iter().find_map(|game| {
            let (places, teams): (BTreeSet<_>, BTreeSet<_>) =
                list.slots(game, sheet).into_iter().unzip();
            let lines = Line::all_in(&places, 4).into_iter();
            lines.filter(|_| teams.len() == 4).find(|line| list.teams_in(game, *line).len() == 4)
        })
    });
    let lines = lines.collect::<Vec<_>>().try_into().ok()?;
    Some(Division { lines, tags: None, kind: Some(Kind::Groups) })
}

/// By the true pots, or by the pupil's own.
fn is_fair(
    survey: &Survey,
    game: &SheetPlayer,
    groups: &Division,
    pots: Option<&Division>,
) -> Outcome {
    let by_rating = is_fair_by(survey, game, groups, survey.list.ranking_in(game).map(pot_of));
    let Some(own) = pots.map(|it| it.read(game, &survey.list)).filter(Parts::is_whole) else {
        return by_rating;
    };
    let own = own.sets();
    let pot_of = from_fn(|team| own.iter().position(|pot| pot.contains(&team)).unwrap_or_default());
    by_rating.or_else(|_| is_fair_by(survey, game, groups, pot_of))
}

fn is_fair_by(
    survey: &Survey,
    game: &SheetPlayer,
    groups: &Division,
    pot_of: [usize; TEAMS],
) -> Outcome {
    let (names, mut drawn) = (&survey.list.names, FxHashSet::default());
    for part in groups.read(game, &survey.list).0 {
        let mut by_pot = [None; 4];
        for (place, team) in part {
            let reason = match team {
                None => msg!("football-not-a-team"),
                Some(team) if !drawn.insert(team) => msg!("football-team-twice"),
                Some(team) => match by_pot[pot_of[team] % 4].replace(team) {
                    Some(other) => {
                        msg!(
                            "football-same-pot",
                            team = &names[team],
                            other = &names[other],
                            pot = pot_of[team] + 1
                        )
                    }
                    None => continue,
                },
            };
            let culprit = groups.tag_of(place).unwrap_or(place);
            return Err(survey.wrong_in(game, culprit, groups.area_round(place), reason));
        }
    }
    Ok(())
}
