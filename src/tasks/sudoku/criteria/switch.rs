//! Finds what changes the mode, and which of its positions is which, by trying them.

use std::collections::BTreeMap;

use super::Board;
use super::sheet::{SudokuSheet, is_grey, put};
use crate::base::address::Place;
use crate::base::error::Result;
use crate::base::text::mentions;
use crate::formula::Value;
use crate::player::sheet::{Entry, SheetPlayer, Target, TargetKind, plain_text};
use crate::probing::{Fault, Outcome};

/// Of one control or cell. Every ordered pair of them is tried.
const MOST_SETTINGS: usize = 9;
const MOST_CANDIDATES: usize = 12;
const PLAY_WORDS: [&str; 5] = ["гра", "игр", "play", "game", "розв"];

/// One position of a control or one value of a cell.
#[derive(Debug, Clone, PartialEq)]
pub enum Setting {
    Choose(Target),
    Tick(Target, bool),
    /// A spinner, clicked until it stops.
    Spin(Target),
    /// From the cell's drop-down.
    Pick(Place, String),
    /// Into a plain cell. The empty text is the Delete key.
    Type(Place, String),
}

#[derive(Debug, Clone)]
pub struct Switch {
    pub set_up: Setting,
    pub play: Setting,
}

impl Setting {
    pub fn cell(&self) -> Option<Place> {
        match self {
            Self::Choose(target) | Self::Tick(target, _) | Self::Spin(target) => target.cell,
            Self::Pick(place, _) | Self::Type(place, _) => Some(*place),
        }
    }

    /// Does nothing where the setting holds already, which keeps a fault's steps short.
    pub fn apply(&self, player: &mut SheetPlayer) -> Result<Entry> {
        const MOST_CLICKS: usize = 10;
        let mut entry = Entry::default();
        for _ in 0..if matches!(self, Self::Spin(_)) { MOST_CLICKS } else { 1 } {
            if self.holds(
                &self.cell().map(|place| player.value(place)).transpose()?.unwrap_or_default(),
            ) {
                break;
            }
            entry = match self {
                Self::Choose(target) | Self::Tick(target, _) | Self::Spin(target) => {
                    player.click(target)?
                }
                Self::Type(place, text) if text.is_empty() => player.clear(place.sheet, place.cell),
                Self::Pick(place, text) | Self::Type(place, text) => {
                    player.type_in(*place, text)?
                }
            };
        }
        Ok(entry)
    }

    fn holds(&self, value: &Value) -> bool {
        match self {
            Self::Tick(_, wanted) => (value.truth() == Some(true)) == *wanted,
            Self::Pick(_, text) | Self::Type(_, text) => plain_text(value) == *text,
            Self::Choose(target) | Self::Spin(target) => {
                value.as_number()
                    == match target.kind {
                        TargetKind::Choice(number) => Some(f64::from(number)),
                        TargetKind::Arrow { step, least, most } => {
                            Some(if step > 0.0 { most } else { least })
                        }
                        _ => None,
                    }
            }
        }
    }

    fn is_called_play(&self) -> bool {
        match self {
            Self::Choose(target) | Self::Spin(target) => mentions(&target.label, &PLAY_WORDS),
            Self::Tick(target, is_ticked) => mentions(&target.label, &PLAY_WORDS) == *is_ticked,
            Self::Pick(_, text) | Self::Type(_, text) => mentions(text, &PLAY_WORDS),
        }
    }
}

impl Switch {
    /// A control if one works, or else a plain cell. An error means that a trial could not be read.
    pub fn find(player: &SheetPlayer, board: Board) -> Result<Option<Self>> {
        let mut player = player.clone();
        // A switch that protection blocks is still the switch, and the rest is judged through it.
        player.unprotect();
        let mut unread = None;
        for candidates in [controls, plain_cells] {
            let mut best: Option<((i32, bool), Self)> = None;
            for switch in candidates(&player, board)
                .iter()
                .take(MOST_CANDIDATES)
                .flat_map(|settings| pairs(settings))
            {
                match switch.rate(&player, board) {
                    Ok(Some(points)) => {
                        let rating = (points, switch.play.is_called_play());
                        best = best.filter(|(best, _)| *best >= rating).or(Some((rating, switch)));
                    }
                    Ok(None) => {}
                    Err(error) => unread = Some(error),
                }
            }
            if let Some((_, switch)) = best {
                return Ok(Some(switch));
            }
        }
        unread.map_or(Ok(None), Err)
    }

    /// How much of Sudoku's behaviour shows this way round, or `None` if the switch changes nothing.
    fn rate(&self, player: &SheetPlayer, board: Board) -> Result<Option<i32>> {
        let [given, free, clashing] = [10, 42, 16].map(|square| board.place(square));
        let mut prepared = player.clone();
        self.set_up.apply(&mut prepared)?;
        prepared.clear(board.sheet, board.area);
        put(&mut prepared, given, 5);
        let is_grey_at_first = is_grey(&prepared, given, &prepared.look(given)?);
        let observe = |mut game: SheetPlayer| -> Result<_> {
            let is_locked =
                game.clone().type_in(given, 6).is_ok_and(|entry| entry.message.is_some());
            put(&mut game, free, 7);
            let (given_look, free_look) = (game.look(given)?, game.look(free)?);
            put(&mut game, clashing, 5);
            Ok((is_locked, given_look, free_look, game.look(clashing)?))
        };
        let unswitched = observe(prepared.clone())?;
        self.play.apply(&mut prepared)?;
        let switched = observe(prepared.clone())?;
        if switched == unswitched {
            return Ok(None);
        }
        let (is_locked, given_look, free_look, clash_look) = switched;
        let signs = [
            is_grey_at_first,
            is_grey(&prepared, given, &given_look) && !is_grey(&prepared, free, &free_look),
            !given_look.is_styled_like(&free_look),
            is_locked,
            !unswitched.0,
            clash_look.is_red(),
        ];
        Ok(Some(signs.into_iter().map(i32::from).sum()))
    }
}

fn pairs(settings: &[Setting]) -> Vec<Switch> {
    let settings = || settings.iter().take(MOST_SETTINGS);
    let all = settings().flat_map(|set_up| {
        settings().map(|play| Switch { set_up: set_up.clone(), play: play.clone() })
    });
    all.filter(|switch| switch.set_up != switch.play).collect()
}

/// The settings of each form control's cell, and of each drop-down cell.
fn controls(player: &SheetPlayer, board: Board) -> Vec<Vec<Setting>> {
    let mut by_cell: BTreeMap<Place, Vec<Setting>> = BTreeMap::new();
    for target in player.visible_sheets().flat_map(|sheet| player.targets(sheet)) {
        let Some(settings) = target.cell.map(|cell| by_cell.entry(cell).or_default()) else {
            continue;
        };
        match target.kind {
            TargetKind::Choice(_) => settings.push(Setting::Choose(target)),
            TargetKind::CheckBox => {
                settings.extend([false, true].map(|state| Setting::Tick(target.clone(), state)))
            }
            TargetKind::Arrow { .. } => settings.push(Setting::Spin(target)),
            TargetKind::Link(_) | TargetKind::Foreign => {}
        }
    }
    let validated = player.visible_sheets().flat_map(|sheet| {
        let ranges = player.features(sheet).validations.iter().flat_map(|rule| &rule.ranges);
        ranges.map(move |range| Place::new(sheet, range.first))
    });
    let drop_downs = validated.filter(|place| !board.holds(*place)).map(|place| {
        player
            .choices(place)
            .unwrap_or_default()
            .into_iter()
            .map(|choice| Setting::Pick(place, choice))
            .collect()
    });
    by_cell.into_values().chain(drop_downs).filter(|settings: &Vec<_>| settings.len() > 1).collect()
}

/// The constant cells that formulas read, the most read first, each with the values worth trying.
fn plain_cells(player: &SheetPlayer, board: Board) -> Vec<Vec<Setting>> {
    let book = player.book();
    let mut read: BTreeMap<Place, (usize, Vec<Value>)> = BTreeMap::new();
    for (at, formula) in player.formulas() {
        let cells =
            book.precedents(formula, at).into_iter().filter(|(_, range)| range.cell_count() == 1);
        for place in cells.map(|(sheet, range)| Place::new(sheet, range.first)) {
            // LibreOffice saves a typed TRUE as the formula =TRUE().
            let is_constant =
                book.formula(place).is_none_or(|own| book.precedents(own, place).is_empty());
            if !board.holds(place) && is_constant {
                let (count, constants) = read.entry(place).or_default();
                *count += 1;
                if constants.len() < MOST_SETTINGS {
                    constants.extend(book.constants(formula));
                }
            }
        }
    }
    let mut read: Vec<_> = read.into_iter().collect();
    read.sort_by_key(|(_, (count, _))| std::cmp::Reverse(*count));
    let settings = read.into_iter().take(MOST_CANDIDATES).map(|(place, (_, constants))| {
        let (words, numbers): (Vec<_>, Vec<_>) =
            constants.into_iter().partition(|value| matches!(value, Value::Text(_)));
        let usual = [
            Value::Number(1.0),
            Value::Number(2.0),
            Value::Number(0.0),
            Value::Bool(true),
            Value::Bool(false),
        ];
        let mut settings = Vec::new();
        for value in player.value(place).into_iter().chain(words).chain(usual).chain(numbers) {
            let setting = Setting::Type(place, plain_text(&value));
            if !settings.contains(&setting) {
                settings.push(setting);
            }
        }
        settings
    });
    settings.collect()
}

pub fn changes_the_mode(sheet: &SudokuSheet) -> Outcome {
    let Some(switch) = &sheet.switch else {
        let mut player = sheet.opened.clone();
        let controls = player.targets(sheet.board.sheet);
        let reason = if controls.is_empty() {
            msg!("sudoku-switch-missing")
        } else {
            msg!("sudoku-switch-dead")
        };
        controls.last().map(|control| player.click(control));
        return Err(
            Fault::fail(reason).after(player.steps_showing(sheet.board.sheet, sheet.board.area))
        );
    };
    let address = |place: Place| sheet.opened.address(place.sheet, place.cell);
    let corner = match &switch.play {
        Setting::Choose(target) | Setting::Tick(target, _) | Setting::Spin(target) => {
            Place::new(target.sheet, target.area.first)
        }
        Setting::Pick(place, _) => *place,
        Setting::Type(place, _) => {
            let steps = sheet.opened.steps_showing(place.sheet, place.cell);
            let fault = Fault::fail(msg!("sudoku-switch-typed", cell = address(*place)));
            // A cell that is out of sight was never meant for typing in.
            let is_for_typing = sheet.opened.look(*place).is_ok_and(|look| look.is_legible());
            let may_have_had_a_control = match sheet.saved_by.as_deref() {
                Some(program) => ["libreoffice", "openoffice", "onlyoffice"]
                    .iter()
                    .any(|name| program.to_lowercase().contains(name)),
                None => !is_for_typing,
            };
            let doubt = may_have_had_a_control.then(|| msg!("sudoku-controls-dropped"));
            return Err(fault.after(steps).in_doubt(doubt.as_ref()));
        }
    };
    let mut player = sheet.opened.clone();
    for setting in [&switch.set_up, &switch.play] {
        if let (false, Some(cell)) = (setting.apply(&mut player)?.is_accepted(), setting.cell()) {
            return Err(Fault::fail(msg!("sudoku-switch-locked", cell = address(cell)))
                .after(player.steps()));
        }
    }
    if corner.sheet != sheet.board.sheet || corner.cell.row >= sheet.board.area.first.row {
        let steps = sheet.opened.steps_showing(corner.sheet, corner.cell);
        return Err(
            Fault::fail(msg!("sudoku-switch-misplaced", cell = address(corner))).after(steps)
        );
    }
    Ok(())
}
