//! The criteria of a document whose moves we can make.

use std::collections::{BTreeSet, VecDeque};

use rand::seq::IndexedRandom;
use rustc_hash::FxHashSet;

use super::board::Board;
use super::controls::{BoardInPlay, Keys, SetUp};
use super::rules::{CELLS, Direction, Layout};
use crate::base::chance::Seed;
use crate::base::error::Result;
use crate::base::gathering::Gather;
use crate::base::i18n::Message;
use crate::base::sorting::Sortable;
use crate::base::text::fold;
use crate::base::text::is_letter;
use crate::probing::{Fault, Outcome};

const MANY_MOVES: usize = 120;

/// One arrow pressed in one position.
struct Trial {
    direction: Direction,
    before: Board,
    /// `None` at the edge.
    expected: Option<Board>,
    /// `None` after a right move, of which nothing more is asked.
    after: Option<BoardInPlay>,
    new_words: BTreeSet<String>,
}

impl Trial {
    fn is_right_move(&self) -> bool {
        self.after.is_none()
    }
}

/// The words that have appeared on the page. Numbers and tiles are no message.
fn new_words(before: &str, after: &str) -> BTreeSet<String> {
    fn words(line: &str) -> impl Iterator<Item = &str> {
        line.split(|sign| !is_letter(sign)).filter(|it| it.chars().count() > 1)
    }
    // Most lines stand where they stood.
    let mut old_lines = before.lines();
    let found = after.lines().filter(|line| old_lines.next() != Some(line)).flat_map(words);
    let mut old_words = None;
    let mut is_old = |word| {
        before.contains(word)
            && old_words.get_or_insert_with(|| FxHashSet::from_iter(words(before))).contains(word)
    };
    found.filter(|word| !is_old(*word)).map(String::from).gather()
}

/// Every arrow, tried with the gap in every cell that it can be brought to.
pub struct Survey<'a> {
    start: &'a BoardInPlay,
    keys: &'a Keys,
    trials: Vec<Trial>,
}

pub fn name(direction: Direction) -> Message {
    Message::new(format!("fifteen-{}", direction.id()))
}

pub fn after_move(direction: Direction) -> Message {
    msg!("fifteen-after-move", direction = name(direction))
}

impl<'a> Survey<'a> {
    /// Typed layouts place the gap where they can, so that one broken arrow spoils no other's trial.
    pub fn take(start: &'a BoardInPlay, keys: &'a Keys, set_up: Option<&SetUp>) -> Result<Self> {
        let mut positions = VecDeque::from([start.clone()]);
        let opening = start.board().layout().unwrap_or(Layout::EXAMPLE);
        let mut layouts: Vec<_> = (0..CELLS).map(|cell| opening.with_gap_at(cell)).collect();
        layouts.order_by_key(|layout| super::rules::steps(layout.gap(), opening.gap()));
        for (set_up, layout) in
            set_up.iter().flat_map(|it| layouts[1..].iter().map(move |layout| (it, *layout)))
        {
            let game = set_up.apply(start, layout)?;
            positions.extend((game.board() == Board::of(layout)).then_some(game));
        }
        let mut gaps: FxHashSet<_> = positions.iter().map(|known| known.board().gap()).collect();
        let mut trials = Vec::new();
        while let Some(before) = positions.pop_front() {
            let page = before.player.page_text();
            for direction in Direction::ALL {
                let after = before.after(keys.of(direction))?;
                let (expected, board) = (before.board().moved(direction), after.board());
                let is_right_move = expected.as_ref() == Some(&board);
                if is_right_move && gaps.insert(board.gap()) {
                    positions.push_back(after.clone());
                }
                trials.push(Trial {
                    direction,
                    before: before.board(),
                    expected,
                    new_words: new_words(&page, &after.player.page_text()),
                    after: (!is_right_move).then_some(after),
                });
            }
        }
        Ok(Self { start, keys, trials })
    }

    fn trials(&self, direction: Direction) -> impl Iterator<Item = &Trial> {
        self.trials.iter().filter(move |trial| trial.direction == direction)
    }

    /// The directions that are right wherever they were tried.
    pub fn sound_directions(&self) -> Vec<Direction> {
        Direction::ALL.into_iter().filter(|direction| self.moves(*direction).is_ok()).collect()
    }

    pub fn moves(&self, direction: Direction) -> Outcome {
        if self.keys.of(direction).is_empty() {
            return Err(Fault::fail(msg!("fifteen-no-arrow", direction = name(direction))));
        }
        let possible: Vec<_> =
            self.trials(direction).filter_map(|it| Some((it, it.expected.as_ref()?))).collect();
        for (trial, expected) in &possible {
            trial
                .after
                .iter()
                .try_for_each(|after| after.expect(expected, after_move(direction)))?;
        }
        if possible.is_empty() { Err(self.unreached()) } else { Ok(()) }
    }

    /// Why something could not be tried: a fault if no move works at all.
    fn unreached(&self) -> Box<Fault> {
        if self.trials.iter().any(Trial::is_right_move) {
            Fault::review(msg!("fifteen-unreached"))
        } else {
            Fault::fail(msg!("fifteen-no-move-works"))
        }
    }

    /// `goes_on` says that the document can make one move after another.
    pub fn edges(&self, goes_on: bool) -> Outcome {
        let working = self.trials.iter().filter(|trial| {
            trial.expected.is_none() && self.trials(trial.direction).any(Trial::is_right_move)
        });
        let at_edges: Vec<_> = working.filter_map(|it| Some((it, it.after.as_ref()?))).collect();
        let sound = self.sound_directions();
        // What a possible move says too, such as "last move: left", is no complaint.
        let moves = self.trials.iter().filter(|trial| trial.is_right_move());
        let usual: BTreeSet<_> = moves.flat_map(|it| &it.new_words).map(|word| fold(word)).gather();
        for (trial, after) in &at_edges {
            let (board, direction) = (&trial.before, name(trial.direction));
            after.expect(board, msg!("fifteen-after-impossible", direction = direction.clone()))?;
            if let Some(word) = trial.new_words.iter().find(|word| !usual.contains(&fold(word))) {
                let text = after.player.page_text();
                let line = text.lines().find(|line| line.contains(word)).unwrap_or(word);
                let reason =
                    msg!("fifteen-edge-message", direction = direction, message = line.trim());
                return Err(after.fault(reason));
            }
            let back = trial.direction.opposite();
            if let Some(expected) = board.moved(back).filter(|_| goes_on && sound.contains(&back)) {
                after.after(self.keys.of(back))?.expect(&expected, after_move(back))?;
            }
        }
        if at_edges.is_empty() { Err(self.unreached()) } else { Ok(()) }
    }

    /// A long walk by the arrows that work, with no impossible move in it.
    pub fn many_moves(&self) -> Outcome {
        let sound = self.sound_directions();
        let mut chance = Seed(15).chance();
        let mut game = self.start.clone();
        for number in 1..=MANY_MOVES {
            let board = game.board();
            let possible: Vec<_> =
                sound.iter().filter_map(|it| Some((*it, board.moved(*it)?))).collect();
            let Some((direction, expected)) = possible.choose(&mut chance) else {
                return Err(Fault::fail(msg!("fifteen-too-few-arrows")));
            };
            game = game.going_on(self.keys.of(*direction))?;
            let what =
                msg!("fifteen-after-move-number", number = number, direction = name(*direction));
            game.expect(expected, what)?;
        }
        Ok(())
    }
}

/// Each layout shows on the board, even in the middle of a game, and can be played from.
pub fn any_layout(
    start: &BoardInPlay,
    set_up: &SetUp,
    own: Layout,
    keys: Option<(&Keys, &[Direction])>,
) -> Outcome {
    let scattered = Layout::shuffled(super::rules::MAX_SHUFFLE, Seed(2));
    let layouts = [Layout::EXAMPLE, own, Layout::UNSOLVABLE, scattered];
    let typed =
        |from: &BoardInPlay, layout: Layout| -> std::result::Result<BoardInPlay, Box<Fault>> {
            let game = set_up.apply(from, layout)?;
            game.expect(&Board::of(layout), msg!("fifteen-after-typing")).map(|()| game)
        };
    let mut played = None;
    for layout in layouts {
        let game = typed(start, layout)?;
        let Some((keys, sound)) = keys else { continue };
        if let Some(&direction) = sound.iter().find(|it| layout.moved(**it) != layout) {
            let moved = game.after(keys.of(direction))?;
            moved.expect(&Board::of(layout.moved(direction)), after_move(direction))?;
            played = played.or((layout != scattered).then_some(moved));
        }
    }
    played.map_or(Ok(()), |game| typed(&game, scattered).map(drop))
}
