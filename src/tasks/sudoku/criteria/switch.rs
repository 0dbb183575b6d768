//! Finds what changes the mode, and which of its positions is which, by trying them.

use super::Board;
use super::sheet::{SudokuSheet, is_grey, put, shading};
use crate::base::address::Place;
use crate::base::error::Result;
use crate::base::text::mentions;
use crate::player::sheet::SheetPlayer;
use crate::probing::sheet::{Setting, drop_downs, form_controls, mode_cells};
use crate::probing::{Fault, Outcome};

/// Of one control or cell. Every ordered pair of them is tried.
const MAX_SETTINGS: usize = 9;
const MAX_CANDIDATES: usize = 12;
const PLAY_WORDS: [&str; 5] = ["гра", "игр", "play", "game", "розв"];

#[derive(Debug, Clone)]
pub struct Switch {
    pub set_up: Setting,
    pub play: Setting,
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
                .take(MAX_CANDIDATES)
                .flat_map(|settings| pairs(settings))
            {
                match switch.rate(&player, board) {
                    Ok(Some(points)) => {
                        let rating = (points, is_called_play(&switch.play));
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
        let [given_shade, free_shade] = [given, free].map(|place| shading(&[&prepared], place));
        put(&mut prepared, given, 5);
        let is_grey_at_first = is_grey(given_shade, &prepared.look(given)?);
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
            is_grey(given_shade, &given_look) && !is_grey(free_shade, &free_look),
            !given_look.is_styled_like(&free_look),
            is_locked,
            !unswitched.0,
            clash_look.is_red(),
        ];
        Ok(Some(signs.into_iter().map(i32::from).sum()))
    }
}

fn pairs(settings: &[Setting]) -> Vec<Switch> {
    let settings = || settings.iter().take(MAX_SETTINGS);
    let all = settings().flat_map(|set_up| {
        settings().map(|play| Switch { set_up: set_up.clone(), play: play.clone() })
    });
    all.filter(|switch| switch.set_up != switch.play).collect()
}

fn is_called_play(setting: &Setting) -> bool {
    match setting {
        Setting::Tick(target, is_ticked) => mentions(&target.label, &PLAY_WORDS) == *is_ticked,
        Setting::Pick(_, text) | Setting::Type(_, text) => mentions(text, &PLAY_WORDS),
        other => other.control().is_some_and(|target| mentions(&target.label, &PLAY_WORDS)),
    }
}

/// The settings of each form control's cell, and of each drop-down outside the grid.
fn controls(player: &SheetPlayer, board: Board) -> Vec<Vec<Setting>> {
    let forms = form_controls(player).into_values();
    let forms = forms.map(|targets| targets.into_iter().flat_map(Setting::all_of).collect());
    let lists = drop_downs(player).filter(|(place, _)| !board.holds(*place)).map(|(_, it)| it);
    forms.chain(lists).filter(|settings: &Vec<_>| settings.len() > 1).collect()
}

fn plain_cells(player: &SheetPlayer, board: Board) -> Vec<Vec<Setting>> {
    mode_cells(player, |place| board.holds(place))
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
        Setting::Choose(target)
        | Setting::Tick(target, _)
        | Setting::Spin(target)
        | Setting::Click(target) => Place::new(target.sheet, target.area.first),
        Setting::Pick(place, _) => *place,
        Setting::Type(place, _) | Setting::Count(place) => {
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
