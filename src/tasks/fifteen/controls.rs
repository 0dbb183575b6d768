//! Finds out by trying how a document is played: where a layout is typed, and what makes a move.

use std::cell::OnceCell;

use super::arrows::{self, direction};
use super::board::{self, Board};
use super::rules::{self, CELLS, Direction, Layout};
use crate::base::chance::Seed;
use crate::base::error::Result;
use crate::base::i18n::Message;
use crate::player::Player;
use crate::player::fields::{FieldPlayer, Span};
use crate::player::script::Step;
use crate::probing::Fault;
use crate::probing::document::{TableArea, clicking, typing};

/// Of each kind of thing that might be a set-up or an input, no more are tried.
const MAX_TRIED: usize = 4;
/// What a pupil may ask the player to type for a move, in the order of the arrows.
const COMMANDS: [&str; 8] = [
    "← ↓ ↑ →",
    "L D U R",
    "l d u r",
    "Л Н В П",
    "a s w d",
    "left down up right",
    "вліво вниз вгору вправо",
    "1 2 3 4",
];

/// A document in play, with the cells that show its board.
#[derive(Debug, Clone)]
pub struct BoardInPlay {
    pub player: FieldPlayer,
    pub area: TableArea,
    board: OnceCell<Board>,
}

impl BoardInPlay {
    pub fn new(player: FieldPlayer, area: TableArea) -> Self {
        Self { player, area, board: OnceCell::new() }
    }

    pub fn board(&self) -> Board {
        self.board.get_or_init(|| Board::read(&self.area, &self.player)).clone()
    }

    pub fn after(&self, steps: &[Step]) -> Result<Self> {
        Self::new(self.player.fork(), self.area.clone()).going_on(steps)
    }

    /// As [`BoardInPlay::after`], with no copy made.
    pub fn going_on(mut self, steps: &[Step]) -> Result<Self> {
        steps.iter().try_for_each(|step| self.player.perform(step).map(drop))?;
        Ok(Self::new(self.player, self.area))
    }

    /// A failure that a look at the page will show.
    pub fn fault(&self, reason: Message) -> Box<Fault> {
        Fault::fail(reason).shown_by(&self.player, None)
    }

    /// `what` is what has just been done.
    pub fn expect(&self, expected: &Board, what: Message) -> std::result::Result<(), Box<Fault>> {
        let seen = self.board();
        let wrong = expected.differences(&seen);
        if wrong.is_empty() {
            return Ok(());
        }
        let (should, does) = (expected.to_string(), seen.to_string());
        let reason = msg!("fifteen-wrong-board", what = what, expected = should, seen = does);
        Err(Fault::fail(reason)
            .shown_by(&self.player, Some(self.area.place()))
            .pictured(expected.picture(&wrong), seen.picture(&wrong)))
    }
}

/// Where a layout is typed, and the steps that put it on the board.
#[derive(Debug, Clone)]
pub struct SetUp {
    /// Sixteen places, or one that takes the whole layout.
    places: Vec<(String, Span)>,
    /// Each does for a new game; in the middle of one, only some may.
    commits: Vec<Vec<Step>>,
}

impl SetUp {
    /// The places that put most of a layout on the board.
    pub fn find(game: &BoardInPlay) -> Result<Option<Self>> {
        let probe = Layout::shuffled(rules::MAX_SHUFFLE, Seed(1));
        let mut best: Option<(usize, Self)> = None;
        for places in entries(&game.player) {
            let mut tried = Vec::new();
            for commit in commits(&game.player) {
                let set_up = Self { places: places.clone(), commits: vec![commit.clone()] };
                let wrong = Board::of(probe).differences(&set_up.apply(game, probe)?.board()).len();
                if wrong == 0 && commit == [Step::Update] {
                    return Ok(Some(set_up));
                }
                tried.push((wrong, commit));
            }
            let least = tried.iter().map(|(wrong, _)| *wrong).min().unwrap_or(CELLS);
            if best.as_ref().is_none_or(|(wrong, _)| least < *wrong) {
                let commits = tried.into_iter().filter(|it| it.0 == least).map(|it| it.1).collect();
                best = Some((least, Self { places, commits }));
            }
        }
        Ok(best.map(|(_, set_up)| set_up))
    }

    pub fn apply(&self, game: &BoardInPlay, layout: Layout) -> Result<BoardInPlay> {
        self.retype(game, &Board::of(layout))
    }

    /// Types only what differs.
    pub fn retype(&self, game: &BoardInPlay, board: &Board) -> Result<BoardInPlay> {
        let mut faces = board.0.iter().cloned();
        let typed = self.places.iter().filter_map(|(place, span)| {
            let old = game.player.text(span.clone());
            let text = if self.places.len() == CELLS {
                faces.next()?
            } else {
                let letters =
                    old.chars().map(|it| rules::tile(it).map_or(Some(it.into()), |_| faces.next()));
                letters.collect::<Option<String>>()?
            };
            (text != old).then(|| Step::Type { place: place.clone(), text })
        });
        let typed = game.after(&typed.collect::<Vec<_>>())?;
        let mut first = None;
        for commit in &self.commits {
            let committed = typed.after(commit)?;
            if committed.board() == *board {
                return Ok(committed);
            }
            first.get_or_insert(committed);
        }
        Ok(first.unwrap_or(typed))
    }
}

fn entries(player: &FieldPlayer) -> Vec<Vec<(String, Span)>> {
    let areas = board::squares(player).into_iter().chain(board::strips(player));
    let typed = areas.filter(|area| !area.is_computed).take(MAX_TRIED);
    let mut entries: Vec<_> = typed.map(|area| area.places()).collect();
    let controls = player.text_controls();
    let text = |(_, span): &(String, Span)| player.text(span.clone());
    let is_layout = |texts: String| texts.parse::<Layout>().is_ok();
    let groups = controls.windows(CELLS).chain(controls.windows(1));
    let holding = groups.filter(|group| is_layout(group.iter().map(text).collect()));
    entries.extend(holding.take(MAX_TRIED).map(<[_]>::to_vec));
    entries
}

/// An update may be enough for a new layout, or it may take a "new game" control as well.
fn commits(player: &FieldPlayer) -> Vec<Vec<Step>> {
    let mut commits = vec![vec![Step::Update], vec![Step::Update, Step::Update]];
    let others = arrows::check_boxes(player).into_iter().filter(|(_, way)| way.is_none());
    for (control, _) in others.rev().take(MAX_TRIED) {
        // A box that restarts for as long as it is checked has to be cleared again.
        commits.extend(["cucu", "cuc", "cu"].map(|rhythm| clicking(player, control, rhythm)));
    }
    let choices = player.lists().filter(|(_, entries)| entries.len() < CELLS);
    for (control, entries) in choices.take(MAX_TRIED) {
        let others = entries.iter().filter(|entry| direction(entry).is_none());
        let place = player.label_of(control);
        commits.extend(others.take(MAX_TRIED).map(|entry| typing(&place, entry).to_vec()));
    }
    commits
}

/// The steps of a move in each direction; none where the document has no such arrow.
#[derive(Debug, Clone)]
pub struct Keys([Vec<Step>; 4]);

impl Keys {
    fn new(steps: impl Fn(Direction) -> Option<Vec<Step>>) -> Self {
        Self(Direction::ALL.map(|direction| steps(direction).unwrap_or_default()))
    }

    pub fn of(&self, direction: Direction) -> &[Step] {
        &self.0[direction as usize]
    }

    /// Our own edition's: a click and an update.
    pub fn clicking(label: impl Fn(Direction) -> String) -> Self {
        Self::new(|direction| Some(vec![Step::Click(label(direction)), Step::Update]))
    }

    /// The way that plays best. A guess counts only if it makes a right move.
    pub fn find(game: &BoardInPlay) -> Result<Option<Self>> {
        let mut best = None;
        let (labelled, guessed) = candidates(&game.player);
        let all = labelled
            .into_iter()
            .map(|it| (it, true))
            .chain(guessed.into_iter().map(|it| (it, false)));
        for (keys, is_labelled) in all {
            let (right, wrong) = keys.try_out(game)?;
            if wrong == 0 && right > 0 {
                return Ok(Some(keys));
            }
            let is_best = best.as_ref().is_none_or(|(most, _)| right > *most);
            if is_best && (is_labelled || right > wrong) {
                best = Some((right, keys));
            }
        }
        Ok(best.map(|(_, keys)| keys))
    }

    /// How many moves of a short tour come out right, and how many wrong.
    fn try_out(&self, game: &BoardInPlay) -> Result<(usize, usize)> {
        use Direction::{Down, Left, Right, Up};
        let (mut game, mut right, mut wrong) = (game.clone(), 0, 0);
        for direction in [Left, Left, Down, Down, Right, Right, Up, Up, Left, Down, Right, Up] {
            if let Some(expected) = game.board().moved(direction) {
                let next = game.after(self.of(direction))?;
                if next.board() == expected {
                    (game, right) = (next, right + 1);
                } else {
                    wrong += 1;
                }
            }
        }
        Ok((right, wrong))
    }
}

/// The ways of playing that the page spells out, and those that we can only guess at.
fn candidates(player: &FieldPlayer) -> (Vec<Keys>, Vec<Keys>) {
    let (mut labelled, mut guessed) = (Vec::new(), Vec::new());
    let boxes = arrows::check_boxes(player);
    let by_clicks = |control: &dyn Fn(Direction) -> Option<usize>| {
        // A box may move the gap when it changes, or at every update while it is checked.
        ["cu", "cuc", "cucu", "cuu"].map(|rhythm| {
            Keys::new(|direction| Some(clicking(player, control(direction)?, rhythm)))
        })
    };
    if boxes.iter().any(|(_, way)| way.is_some()) {
        labelled.extend(by_clicks(&|way| Some(boxes.iter().find(|it| it.1 == Some(way))?.0)));
    } else {
        for four in boxes.windows(4).take(2) {
            guessed.extend(by_clicks(&|way| Some(four[way as usize].0)));
        }
    }
    let lists = player.lists().filter(|(_, all)| all.iter().any(|it| direction(it).is_some()));
    for (control, entries) in lists.take(MAX_TRIED) {
        let place = player.label_of(control);
        let entry = |way| entries.iter().find(|entry| direction(entry) == way);
        let choosing = |way| entry(way).map(|entry| typing(&place, entry).to_vec());
        for then in
            [Some(Vec::new()), choosing(None), Some(vec![Step::Update])].into_iter().flatten()
        {
            labelled.push(Keys::new(|way| Some([choosing(Some(way))?, then.clone()].concat())));
        }
    }
    let controls = player.text_controls();
    let last_first = controls.iter().rev().take(2).chain(controls.iter().take(2));
    for ((place, _), command) in last_first.flat_map(|it| COMMANDS.map(|command| (it, command))) {
        let words: Vec<_> = command.split(' ').collect();
        guessed.push(Keys::new(|way| Some(typing(place, words[way as usize]).to_vec())));
    }
    (labelled, guessed)
}
