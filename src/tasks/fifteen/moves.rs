//! The criteria of a document whose moves we can make.

use std::collections::BTreeSet;

use rand::seq::IndexedRandom;
use rustc_hash::FxHashSet;

use super::board::Board;
use super::controls::{BoardInPlay, Keys, SetUp};
use super::rules::{CELLS, Direction, Layout};
use crate::base::chance::Seed;
use crate::base::error::Result;
use crate::base::i18n::Message;
use crate::base::text::fold;
use crate::probing::{Fault, Outcome};

const MANY_MOVES: usize = 120;

/// One arrow pressed in one position.
struct Trial {
    direction: Direction,
    before: BoardInPlay,
    after: BoardInPlay,
}

impl Trial {
    /// `None` at the edge.
    fn expected(&self) -> Option<Board> {
        self.before.board().moved(self.direction)
    }

    fn is_right_move(&self) -> bool {
        self.expected() == Some(self.after.board())
    }

    /// The words that have appeared on the page. Numbers and tiles are no message.
    fn new_words(&self) -> BTreeSet<String> {
        fn words(line: &str) -> impl Iterator<Item = &str> {
            line.split(|letter: char| !letter.is_alphabetic()).filter(|it| it.chars().count() > 1)
        }
        let (before, after) = (self.before.player.page_text(), self.after.player.page_text());
        let old_lines: FxHashSet<_> = before.lines().collect();
        let found = after.lines().filter(|line| !old_lines.contains(line)).flat_map(words);
        let is_new = |word: &&str| !before.contains(word) || words(&before).all(|old| old != *word);
        found.collect::<BTreeSet<_>>().into_iter().filter(is_new).map(String::from).collect()
    }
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
        let mut positions = vec![start.clone()];
        let opening = start.board().layout().unwrap_or(Layout::EXAMPLE);
        let mut layouts: Vec<_> = (0..CELLS).map(|cell| opening.with_gap_at(cell)).collect();
        layouts.sort_by_key(|layout| super::rules::steps(layout.gap(), opening.gap()));
        for (set_up, layout) in
            set_up.iter().flat_map(|it| layouts[1..].iter().map(move |layout| (it, *layout)))
        {
            let game = set_up.apply(start, layout)?;
            positions.extend((game.board() == Board::of(layout)).then_some(game));
        }
        let mut trials = Vec::new();
        while let Some(before) = positions.get(trials.len() / Direction::ALL.len()).cloned() {
            for direction in Direction::ALL {
                let after = before.after(keys.of(direction))?;
                let trial = Trial { direction, before: before.clone(), after };
                let gap = trial.after.board().gap();
                if trial.is_right_move() && positions.iter().all(|known| known.board().gap() != gap)
                {
                    positions.push(trial.after.clone());
                }
                trials.push(trial);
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
            self.trials(direction).filter_map(|it| Some((it, it.expected()?))).collect();
        for (trial, expected) in &possible {
            trial.after.expect(expected, after_move(direction))?;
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
            trial.expected().is_none() && self.trials(trial.direction).any(Trial::is_right_move)
        });
        let (at_edges, sound): (Vec<_>, _) = (working.collect(), self.sound_directions());
        // What a possible move says too, such as "last move: left", is no complaint.
        let moves = self.trials.iter().filter(|trial| trial.is_right_move());
        let usual: BTreeSet<_> = moves.flat_map(Trial::new_words).map(|word| fold(&word)).collect();
        for trial in &at_edges {
            let (board, direction) = (trial.before.board(), name(trial.direction));
            trial
                .after
                .expect(&board, msg!("fifteen-after-impossible", direction = direction.clone()))?;
            if let Some(word) = trial.new_words().iter().find(|word| !usual.contains(&fold(word))) {
                let text = trial.after.player.page_text();
                let line = text.lines().find(|line| line.contains(word)).unwrap_or(word);
                let reason =
                    msg!("fifteen-edge-message", direction = direction, message = line.trim());
                return Err(trial.after.fault(reason));
            }
            let back = trial.direction.opposite();
            if let Some(expected) = board.moved(back).filter(|_| goes_on && sound.contains(&back)) {
                trial.after.after(self.keys.of(back))?.expect(&expected, after_move(back))?;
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
            game = game.after(self.keys.of(*direction))?;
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
