//! How a person makes a new draw in this workbook, and how they fix it.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::divisions::{Division, Parts};
use super::lines::{empty, enter, value};
use super::list::Team;
use super::survey::Survey;
use super::words;
use crate::base::address::Place;
use crate::formula::Value;
use crate::player::sheet::{SheetPlayer, Target, TargetKind, plain_text};
use crate::tasks::football::rules::pot_of;

const MOST_SWITCHES: usize = 12;
const MOST_SETTINGS: usize = 8;
/// A cell that fewer formulas read cannot steer a whole draw.
const FEWEST_READERS: usize = 4;

#[derive(Debug, Clone, PartialEq)]
enum Action {
    Click(Target),
    /// Leaves a check box ticked or not.
    Tick(Target, bool),
    Type(Place, String),
    /// Types the next whole number.
    Count(Place),
    Clear(Place),
}

impl Action {
    fn apply(&self, game: &mut SheetPlayer) {
        match self {
            Action::Tick(target, wanted)
                if target
                    .cell
                    .is_some_and(|it| (value(game, it).truth() == Some(true)) == *wanted) => {}
            // Only a macro button cannot be clicked, and none is among the actions.
            Action::Click(target) | Action::Tick(target, _) => _ = game.click(target),
            Action::Type(place, text) => _ = enter(game, *place, text),
            Action::Count(place) => {
                let next = value(game, *place).as_number().unwrap_or_default().floor() + 1.0;
                enter(game, *place, next);
            }
            Action::Clear(place) => empty(game, *place),
        }
    }
}

/// A control or an input cell, with all that can be done to it.
pub struct Switch {
    actions: Vec<Action>,
    /// A control, a drop-down, or a cell that a random formula reads.
    is_likely: bool,
}

impl Switch {
    /// The likeliest first.
    pub fn all(survey: &Survey) -> Vec<Self> {
        let game = &survey.opened;
        let mut controls = BTreeMap::<_, Vec<_>>::new();
        for target in game.visible_sheets().flat_map(|sheet| game.targets(sheet)) {
            let Some(cell) = target.cell.filter(|_| target.kind != TargetKind::Foreign) else {
                continue;
            };
            let ticks = [true, false].map(|it| Action::Tick(target.clone(), it));
            let ticks = ticks.into_iter().filter(|_| target.kind == TargetKind::CheckBox);
            controls.entry(cell).or_default().extend(ticks.chain([Action::Click(target.clone())]));
        }
        let cells =
            input_cells(survey).into_iter().filter(|input| !controls.contains_key(&input.place));
        let cells: Vec<_> =
            cells.take(MOST_SWITCHES).map(|input| input.into_switch(game)).collect();
        let controls = controls.into_values().take(MOST_SWITCHES).map(|mut actions| {
            actions.truncate(MOST_SETTINGS);
            Self { actions, is_likely: true }
        });
        controls.chain(cells).collect()
    }
}

/// The workbook after F9, and after each thing that can be done to a switch. A draw that shows
/// only on demand is seen in one of them.
pub fn switched(survey: &Survey, switches: &[Switch]) -> Vec<SheetPlayer> {
    let likely = switches.iter().filter(|switch| switch.is_likely);
    let actions = likely.flat_map(|switch| &switch.actions).map(Some).chain([None]);
    let states = actions.map(|action| {
        let mut game = survey.opened.clone();
        action.inspect(|action| action.apply(&mut game));
        game.update();
        game
    });
    states.collect()
}

struct InputCell {
    place: Place,
    readers: Vec<Place>,
    /// How many formulas read it, directly or through one other cell.
    reach: usize,
    is_likely: bool,
}

impl InputCell {
    /// Its drop-down's choices, or else the values that the formulas compare it with.
    fn into_switch(self, game: &SheetPlayer) -> Switch {
        let (book, now) = (game.book(), value(game, self.place));
        let mut texts = game.choices(self.place).unwrap_or_default();
        let counts = texts.is_empty() && matches!(now, Value::Number(_) | Value::Empty);
        if texts.is_empty() {
            let formulas = self.readers.iter().filter_map(|reader| book.formula(*reader));
            let words = formulas
                .flat_map(|formula| book.constants(formula))
                .filter(|it| matches!(it, Value::Text(_)));
            let usual = match now {
                Value::Bool(truth) => vec![Value::Bool(!truth)],
                Value::Text(_) => vec![Value::text("-")],
                _ => vec![1.0.into(), 0.0.into(), Value::Bool(true)],
            };
            texts.extend([now].into_iter().chain(words).chain(usual).map(|it| plain_text(&it)));
        }
        let mut seen = BTreeSet::new();
        texts.retain(|text| !text.is_empty() && seen.insert(text.clone()));
        let typed =
            texts.into_iter().take(MOST_SETTINGS).map(|text| Action::Type(self.place, text));
        let actions = typed
            .chain(counts.then_some(Action::Count(self.place)))
            .chain([Action::Clear(self.place)]);
        Switch { actions: actions.collect(), is_likely: self.is_likely }
    }
}

/// The cells outside the list that formulas name one by one, and that a person could change.
fn input_cells(survey: &Survey) -> Vec<InputCell> {
    let (game, book) = (&survey.opened, survey.opened.book());
    let single_precedents = |place: Place| -> Vec<Place> {
        let ranges =
            book.formula(place).map(|formula| book.precedents(formula, place)).unwrap_or_default();
        let cells = ranges.into_iter().filter(|(_, range)| range.cell_count() == 1);
        cells.map(|(sheet, range)| Place::new(sheet, range.first)).collect()
    };
    let (mut readers, mut to_follow) = (BTreeMap::<_, Vec<_>>::new(), Vec::new());
    for place in formula_places(game) {
        let read = single_precedents(place);
        if is_random(game, place) || read.contains(&place) {
            to_follow.push(place);
        }
        read.into_iter().for_each(|input| readers.entry(input).or_default().push(place));
    }
    let mut steering = BTreeSet::new();
    while let Some(place) = to_follow.pop() {
        to_follow.extend(single_precedents(place).into_iter().filter(|it| steering.insert(*it)));
    }

    let listed: BTreeSet<_> = survey.list.ratings.places().collect();
    let count_readers = |place: &Place| readers.get(place).map_or(0, Vec::len);
    let inputs = readers.iter().filter_map(|(&place, direct)| {
        let reach = direct.len() + direct.iter().map(count_readers).sum::<usize>();
        let is_free = book.formula(place).is_none()
            && !game.is_hidden(place)
            && !listed.contains(&place)
            && survey.list.team_at(game, place).is_none();
        let is_in_a_group = || words::group_named(survey.sheet_name(place.sheet)).is_some();
        let is_likely = is_free
            && (steering.contains(&place)
                || (!is_in_a_group() && game.choices(place).is_ok_and(|it| !it.is_empty())));
        let is_possible = is_free && reach >= FEWEST_READERS && !is_in_a_group();
        (is_likely || is_possible).then(|| InputCell {
            place,
            readers: direct.clone(),
            reach,
            is_likely,
        })
    });
    let mut inputs: Vec<_> = inputs.collect();
    inputs.sort_by_key(|input| Reverse((input.is_likely, input.reach)));
    inputs
}

pub fn formula_places(game: &SheetPlayer) -> impl Iterator<Item = Place> {
    let sheets = 0..game.workbook().sheets.len();
    let places =
        sheets.flat_map(|sheet| game.used_cells(sheet).map(move |cell| Place::new(sheet, cell)));
    places.filter(|place| game.book().formula(*place).is_some())
}

pub fn is_random(game: &SheetPlayer, place: Place) -> bool {
    let used = game.book().formula(place).map(|formula| game.book().functions_used(formula));
    used.into_iter().flatten().any(|name| name.starts_with("RAND"))
}

/// With neither action, F9 makes the draw.
#[derive(Debug, Clone, Default)]
pub struct Lever {
    start: Option<Action>,
    stop: Option<Action>,
}

impl Lever {
    pub fn pull(&self, game: &mut SheetPlayer) {
        match &self.start {
            Some(start) => start.apply(game),
            None => game.update(),
        }
        if let Some(stop) = &self.stop {
            // The switch may have been on already.
            game.update();
            stop.apply(game);
        }
    }

    /// The lever that gives most different draws, and leaves them standing if any does.
    pub fn find(survey: &Survey, switches: &[Switch], draw: &Division) -> Option<Self> {
        const PULLS: usize = 4;
        let read = |game: &SheetPlayer| draw.read(game, &survey.list);
        let opens_whole = read(&survey.opened).is_whole();
        // Groups that are whole pots have failed `draw`, and only their order can show chance.
        let ranking = survey.list.ranking_in(&survey.opened);
        let is_one_pot = |teams: &BTreeSet<Team>| {
            teams.iter().map(|team| pot_of(ranking[*team])).collect::<BTreeSet<_>>().len() == 1
        };
        let order_counts = read(&survey.opened).sets().iter().all(is_one_pot);
        let outcome = |parts: &Parts| {
            let order: Vec<_> = parts.0.iter().flatten().map(|(_, team)| *team).collect();
            (parts.sets(), order_counts.then_some(order))
        };
        let merit = |lever: &Lever, is_likely: bool| {
            let mut game = survey.opened.clone();
            let draws = [(); PULLS].map(|()| {
                lever.pull(&mut game);
                read(&game)
            });
            // Changing a number that is no switch changes the draw too, by breaking it.
            let is_sound = draws.iter().all(Parts::is_whole) || is_likely || !opens_whole;
            let shown = draws.iter().filter(|parts| parts.team_count() > 0).map(outcome);
            let variety = shown.collect::<BTreeSet<_>>().len();
            (is_sound && variety > 1).then(|| (is_still(survey, draw, &game), variety))
        };
        let mut best = merit(&Self::default(), true).map(|merit| (merit, Self::default()));
        for switch in switches {
            for lever in Self::all_of(survey, switch, draw) {
                let found = merit(&lever, switch.is_likely);
                if found > best.as_ref().map(|(merit, _)| *merit) {
                    best = found.zip(Some(lever));
                }
            }
            if best.as_ref().is_some_and(|((is_still, _), _)| *is_still) {
                break;
            }
        }
        best.map(|(_, lever)| lever)
    }

    /// A setting that wipes the draw or sets it moving goes with each that leaves one standing.
    /// One action may also do it all.
    fn all_of(survey: &Survey, switch: &Switch, draw: &Division) -> Vec<Self> {
        let (stops, starts): (Vec<_>, Vec<_>) = switch.actions.iter().partition(|action| {
            let mut game = survey.opened.clone();
            action.apply(&mut game);
            is_still(survey, draw, &game) && draw.read(&game, &survey.list).team_count() > 0
        });
        let lever = |start: &Action, stop: Option<&Action>| Self {
            start: Some(start.clone()),
            stop: stop.cloned(),
        };
        let pairs =
            starts.iter().flat_map(|start| stops.iter().map(|stop| lever(start, Some(stop))));
        pairs.chain(switch.actions.iter().map(|action| lever(action, None))).collect()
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
