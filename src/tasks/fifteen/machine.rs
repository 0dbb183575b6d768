//! The rules as formulas. One update reads the controls, makes at most one move, and keeps the
//! new position for the next.

use std::array::from_fn;

use super::rules::{self, CELLS, Direction, FACES, GAP, LOOK_ALIKES, Layout, SIDE};
use super::workings::{Workings, sum};
use crate::base::address::Cell;
use crate::base::i18n::{Lang, Message};

/// The bookmarks that the page shows.
pub const MOVES: &str = "move_count";
pub const STATUS: &str = "status_code";

/// The four arrows and the restart, each with its faces when clear and when checked.
pub const BUTTONS: [(&str, [char; 2]); 5] = [
    ("left", ['◄', '◅']),
    ("down", ['▼', '▽']),
    ("up", ['▲', '△']),
    ("right", ['►', '▻']),
    ("restart", ['↻', '↺']),
];

pub fn tile_name(cell: usize) -> String {
    format!("tile_{cell}")
}

pub fn entry_name(cell: usize) -> String {
    format!("entry_{cell}")
}

pub fn button_name(id: &str) -> String {
    format!("button_{id}")
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Playing,
    Solved,
    Invalid,
    Unsolvable,
}

impl Status {
    pub const ALL: [Self; 4] = [Self::Playing, Self::Solved, Self::Invalid, Self::Unsolvable];

    pub fn of(layout: Layout) -> Self {
        match layout {
            Layout::SOLVED => Self::Solved,
            _ if layout.is_solvable() => Self::Playing,
            _ => Self::Unsolvable,
        }
    }

    /// The number that the tile font draws as the message.
    pub fn code(self, lang: Lang) -> u8 {
        let first = match lang {
            Lang::Uk => 20,
            Lang::En => 30,
        };
        first + self as u8
    }

    pub fn message(self) -> Message {
        Message::new(format!("fifteen-status-{self:?}").to_lowercase())
    }
}

type Tiles = [Cell; CELLS];

pub fn build(layout: Layout, lang: Lang) -> Workings {
    let mut workings = Workings::new();
    let tiles = layout.tiles();
    let faces = workings.alphabet("faces", FACES.chars().zip(1..).chain(LOOK_ALIKES).collect());
    let typed = from_fn(|cell| workings.read(&entry_name(cell), &faces, rules::face(tiles[cell])));
    let [left, down, up, right, restart] = clicks(&mut workings);

    // Sixteen powers of two add up to sixteen ones only if they all differ.
    let powers = sum(typed, |tile| format!("2^{tile}"));
    let is_valid = workings.compute(format!("1*(({powers})={})", 0b1_1111_1111_1111_1110), 1);
    let retyped_rows = retyped_rows(&mut workings, &typed, layout);
    let is_new = workings.compute(format!("{is_valid}*(({retyped_rows}+{restart})>0)"), 0);
    let before: Tiles = from_fn(|cell| {
        let kept = workings.recall(&tile_name(cell), tiles[cell].into());
        workings.compute(format!("{is_new}*{}+(1-{is_new})*{kept}", typed[cell]), tiles[cell])
    });

    // After clicks on two arrows nobody can tell which came first, so neither counts.
    let is_move = workings.compute(format!("{is_valid}*(({left}+{down}+{up}+{right})=1)"), 0);
    let gap = sum(1..CELLS, |cell| format!("{cell}*({}={GAP})", before[cell]));
    let gap = workings.compute(gap, layout.gap());
    let column = workings.compute(format!("{gap}-4*INT({gap}/4)"), layout.gap() % SIDE);
    let step =
        format!("{right}*({column}<3)-{left}*({column}>0)+4*{down}*({gap}<12)-4*{up}*({gap}>3)");
    let target = workings.compute(format!("{gap}+{is_move}*({step})"), layout.gap());
    let mover =
        workings.compute(sum(0..CELLS, |cell| format!("{}*({target}={cell})", before[cell])), GAP);
    let after: Tiles = from_fn(|cell| {
        let swap = format!("(({gap}={cell})-({target}={cell}))*({mover}-{GAP})");
        let tile = workings.compute(format!("{}+{swap}", before[cell]), tiles[cell]);
        workings.keep(&tile_name(cell), tile, tiles[cell]);
        tile
    });
    let moves = workings.recall(MOVES, 0);
    workings.keep(MOVES, format!("(1-{is_new})*{moves}+({target}<>{gap})"), 0);

    let at_home = sum(0..CELLS, |cell| format!("({}={})", after[cell], cell + 1));
    let is_solved = format!("1*(({at_home})={CELLS})");
    let is_solved = workings.compute(is_solved, u8::from(layout == Layout::SOLVED));
    let is_stuck = is_unsolvable(&mut workings, &typed, layout);
    let [playing, solved, invalid, unsolvable] = Status::ALL.map(|status| status.code(lang));
    let of_valid = format!(
        "{solved}*{is_solved}+{unsolvable}*{is_stuck}+{playing}*(1-{is_solved}-{is_stuck})"
    );
    let status = format!("{is_valid}*({of_valid})+(1-{is_valid})*{invalid}");
    workings.keep(STATUS, status, Status::of(layout).code(lang));
    workings
}

/// For each button, whether it has changed since the last update.
fn clicks(workings: &mut Workings) -> [Cell; BUTTONS.len()] {
    let checked = workings.alphabet("checked", BUTTONS.map(|(_, faces)| (faces[1], 1)).to_vec());
    BUTTONS.map(|(id, faces)| {
        let is_checked = workings.read(&button_name(id), &checked, faces[0]);
        // Kept as 1 or 2, so that a memory that Writer has lost, 0, is no click.
        let name = format!("seen_{id}");
        let seen = workings.recall(&name, 1);
        workings.keep(&name, format!("{is_checked}+1"), 1);
        workings.compute(format!("1*(({is_checked}+{seen})=2)"), 0)
    })
}

/// How many rows of the set-up have changed. Each is kept as one number in base 17.
fn retyped_rows(workings: &mut Workings, typed: &Tiles, layout: Layout) -> Cell {
    const PLACES: [u32; SIDE] = [1, 17, 17 * 17, 17 * 17 * 17];
    let tiles = layout.tiles();
    let changes =
        sum(typed.chunks(SIDE).zip(tiles.chunks(SIDE)).enumerate(), |(row, (cells, tiles))| {
            let stored: u32 =
                tiles.iter().zip(PLACES).map(|(tile, place)| u32::from(*tile) * place).sum();
            let now = sum(cells.iter().zip(PLACES), |(cell, place)| format!("{place}*{cell}"));
            let (name, now) = (format!("row_{row}"), workings.compute(now, stored));
            let before = workings.recall(&name, stored);
            workings.keep(&name, now, stored);
            format!("({now}<>{before})")
        });
    workings.compute(changes, 0)
}

/// The opposite of [`Layout::is_solvable`].
fn is_unsolvable(workings: &mut Workings, typed: &Tiles, layout: Layout) -> Cell {
    let inversions = sum(0..CELLS - 1, |cell| {
        let smaller = sum(&typed[cell + 1..], |later| format!("({later}<{})", typed[cell]));
        workings.compute(format!("0+{smaller}"), layout.inversions_at(cell)).to_string()
    });
    let is_odd = |cell: &usize| rules::steps(*cell, CELLS - 1) % 2 == 1;
    let odd_gap = sum((0..CELLS).filter(is_odd), |cell| format!("({}={GAP})", typed[cell]));
    let stored: usize = (0..CELLS).map(|cell| layout.inversions_at(cell)).sum();
    let stored = stored + usize::from(is_odd(&layout.gap()));
    let total = workings.compute(format!("{inversions}+{odd_gap}"), stored);
    workings.compute(format!("{total}-2*INT({total}/2)"), stored % 2)
}

/// The label of the button that makes a move.
pub fn arrow(direction: Direction) -> char {
    BUTTONS[direction as usize].1[0]
}
