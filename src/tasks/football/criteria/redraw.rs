//! How a person makes a new draw in this workbook, and how they fix it.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::divisions::{Division, Parts};
use super::list::Team;
use super::survey::Survey;
use super::words;
use crate::base::gathering::Gather;
use crate::base::sorting::Sortable;
use crate::player::sheet::{SheetPlayer, TargetKind};
use crate::probing::sheet::{InputCell, Setting, form_controls};
use crate::tasks::football::rules::pot_of;

const MAX_SWITCHES: usize = 12;
const MAX_SETTINGS: usize = 8;
/// A cell that fewer formulas read cannot steer a whole draw.
const MIN_READERS: usize = 4;

/// A control or an input cell, with all that can be done to it.
pub struct Switch {
    settings: Vec<Setting>,
    /// A control, a drop-down, or a cell that a random formula reads.
    pub is_likely: bool,
}

impl Switch {
    /// The likeliest first.
    pub fn all(survey: &Survey) -> Vec<Self> {
        let game = &survey.opened;
        let controls = form_controls(game);
        let listed: BTreeSet<_> = survey.list.ratings.places().gather();
        let cells = InputCell::all(game).into_iter().filter_map(|input| {
            let place = input.place;
            let is_team = listed.contains(&place) || survey.list.team_at(game, place).is_some();
            if is_team || controls.contains_key(&place) {
                return None;
            }
            let is_in_a_group = words::group_named(survey.sheet_name(place.sheet)).is_some();
            let has_list = game.choices(place).is_ok_and(|it| !it.is_empty());
            let is_likely = input.steers_chance || (!is_in_a_group && has_list);
            let is_possible = input.reach >= MIN_READERS && !is_in_a_group;
            (is_likely || is_possible).then_some((is_likely, input))
        });
        let mut cells: Vec<_> = cells.collect();
        cells.order_by_key(|(is_likely, input)| Reverse((*is_likely, input.reach)));
        let cells = cells.into_iter().take(MAX_SWITCHES);
        let cells =
            cells.map(|(is_likely, input)| Self { settings: input.settings(game), is_likely });
        let controls = controls.into_values().take(MAX_SWITCHES).map(|targets| {
            let settings = targets.into_iter().flat_map(|target| {
                let is_box = target.kind == TargetKind::CheckBox;
                let ticks = [true, false].map(|it| Setting::Tick(target.clone(), it));
                ticks.into_iter().filter(move |_| is_box).chain([Setting::Click(target)])
            });
            Self { settings: settings.take(MAX_SETTINGS).collect(), is_likely: true }
        });
        controls.chain(cells).collect()
    }
}

/// The workbook after F9, and after each thing that can be done to a switch. A draw that shows
/// only on demand is seen in one of them.
pub fn switched(survey: &Survey, switches: &[Switch]) -> Vec<SheetPlayer> {
    let likely = switches.iter().filter(|switch| switch.is_likely);
    let settings = likely.flat_map(|switch| &switch.settings).map(Some).chain([None]);
    let states = settings.map(|setting| {
        let mut game = survey.opened.clone();
        setting.inspect(|setting| setting.force(&mut game));
        game.update();
        game
    });
    states.collect()
}

/// What a person does to get a new draw. With neither setting, F9 makes it.
#[derive(Debug, Clone, Default)]
pub struct Redraw {
    start: Option<Setting>,
    stop: Option<Setting>,
}

impl Redraw {
    pub fn has_switch(&self) -> bool {
        self.start.is_some()
    }

    pub fn perform(&self, game: &mut SheetPlayer) {
        match &self.start {
            Some(start) => start.force(game),
            None => game.update(),
        }
        if let Some(stop) = &self.stop {
            // The switch may have been on already.
            game.update();
            stop.force(game);
        }
    }

    /// The way that gives the most different draws. One that also keeps a draw is preferred.
    pub fn find(survey: &Survey, switches: &[Switch], draw: &Division) -> Option<Self> {
        const DRAWS: usize = 4;
        let read = |game: &SheetPlayer| draw.read(game, &survey.list);
        let opens_whole = read(&survey.opened).is_whole();
        // Groups that are whole pots have failed `draw`, and only their order can show chance.
        let ranking = survey.list.ranking_in(&survey.opened);
        let is_one_pot = |teams: &BTreeSet<Team>| {
            teams.iter().map(|team| pot_of(ranking[*team])).distinct().len() == 1
        };
        let order_counts = read(&survey.opened).sets().iter().all(is_one_pot);
        let outcome = |parts: &Parts| {
            let order: Vec<_> = parts.0.iter().flatten().map(|(_, team)| *team).collect();
            (parts.sets(), order_counts.then_some(order))
        };
        let merit = |redraw: &Redraw, is_likely: bool| {
            let mut game = survey.opened.clone();
            let draws = [(); DRAWS].map(|()| {
                redraw.perform(&mut game);
                read(&game)
            });
            // Changing a number that is no switch changes the draw too, by breaking it.
            let is_sound = draws.iter().all(Parts::is_whole) || is_likely || !opens_whole;
            let shown = draws.iter().filter(|parts| parts.team_count() > 0).map(outcome);
            let variety = shown.distinct().len();
            (is_sound && variety > 1).then(|| (is_still(survey, draw, &game), variety))
        };
        let mut best = merit(&Self::default(), true).map(|merit| (merit, Self::default()));
        for switch in switches {
            for redraw in Self::all_of(survey, switch, draw) {
                let found = merit(&redraw, switch.is_likely);
                if found > best.as_ref().map(|(merit, _)| *merit) {
                    best = found.zip(Some(redraw));
                }
            }
            if best.as_ref().is_some_and(|((is_still, _), _)| *is_still) {
                break;
            }
        }
        best.map(|(_, redraw)| redraw)
    }

    /// A setting that wipes the draw or sets it moving goes with each that leaves one standing.
    /// One setting may also do it all.
    fn all_of(survey: &Survey, switch: &Switch, draw: &Division) -> Vec<Self> {
        let has_teams = |game: &SheetPlayer| draw.read(game, &survey.list).team_count() > 0;
        let after = |game: &SheetPlayer, setting: &Setting| {
            let mut game = game.clone();
            setting.force(&mut game);
            game
        };
        // In a workbook that was saved before its draw, "keep" has nothing to keep as yet.
        let drawn = switch.settings.iter().map(|setting| after(&survey.opened, setting));
        let drawn = [survey.opened.clone()].into_iter().chain(drawn).find(has_teams);
        let (stops, starts): (Vec<_>, Vec<_>) = switch.settings.iter().partition(|setting| {
            let game = after(drawn.as_ref().unwrap_or(&survey.opened), setting);
            is_still(survey, draw, &game) && has_teams(&game)
        });
        let redraw = |start: &Setting, stop: Option<&Setting>| Self {
            start: Some(start.clone()),
            stop: stop.cloned(),
        };
        let pairs =
            starts.iter().flat_map(|start| stops.iter().map(|stop| redraw(start, Some(stop))));
        pairs.chain(switch.settings.iter().map(|setting| redraw(setting, None))).collect()
    }
}

/// Whether recalculating leaves the draw as it is.
pub fn is_still(survey: &Survey, draw: &Division, game: &SheetPlayer) -> bool {
    let (mut game, before) = (game.clone(), draw.read(game, &survey.list).sets());
    (0..3).all(|_| {
        game.update();
        draw.read(&game, &survey.list).sets() == before
    })
}
