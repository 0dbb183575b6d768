//! The small view of the game against which criteria are written. Each player has an adapter.

use super::board::Size;
use super::rules::Face;
use crate::base::colour::Rgb;
use crate::base::i18n::Message;
use crate::base::palette;
use crate::grading::{Picture, Tile};
use crate::player::script::Step;
use crate::probing::Fault;

/// The face of a closed cell in every edition.
pub const CLOSED: Rgb = Rgb(0x6F9BD8);

/// A game in a file. A copy is a branch.
pub trait PlayedGame: Clone + Send + Sync {
    /// How many cells to try where all must behave alike. In a deck each has triggers of its own;
    /// in a workbook they share one formula.
    const TRIED_CELLS: usize = usize::MAX;

    fn open(&mut self, cell: usize);

    /// Every cell, row by row.
    fn faces(&self) -> &[Face];

    /// Whether "You lost!" is in sight.
    fn says_lost(&self) -> bool;

    /// Uses the restart button. A fault says that there is none to use.
    fn restart(&mut self) -> Result<(), Box<Fault>>;

    /// A copy for each idle action outside the board.
    fn after_strays(&self) -> Vec<Self>;

    /// What opening a cell shows only for a while.
    fn moments_after_opening(&self, _cell: usize) -> Vec<Self> {
        Vec::new()
    }

    /// What has appeared since `earlier` that may be a message, but cannot be read.
    fn unread_message(&self, _earlier: &Self) -> Option<Message> {
        None
    }

    /// A copy after a click on a cell that is already open, whatever comes of it.
    fn poked(&self, cell: usize) -> Self {
        self.opened(cell)
    }

    /// Whether the game has given way to something else, such as another slide.
    fn has_left(&self, _earlier: &Self) -> bool {
        false
    }

    /// Why what has been done so far cannot be judged, if it cannot.
    fn obstacle(&self) -> Option<Message>;

    /// All that has been done since the file was opened, and a look at the result.
    fn steps(&self) -> Vec<Step>;

    fn opened(&self, cell: usize) -> Self {
        let mut next = self.clone();
        next.open(cell);
        next
    }

    /// A failure that these steps show, unless something that we cannot operate was involved.
    fn fault(&self, reason: Message) -> Box<Fault> {
        Fault::fail(reason).in_doubt(self.obstacle().as_ref()).after(self.steps())
    }
}

/// What our editions add to the olympiad's task.
pub trait FullGame: PlayedGame {
    /// Moves a closed cell on to its next mark: a flag, a question mark, none.
    fn mark(&mut self, cell: usize);

    fn says_won(&self) -> bool;

    /// The cell that is marked as the safe start.
    fn start(&self) -> Option<usize>;

    fn wait(&mut self, seconds: u32);

    /// The seconds on the timer.
    fn time(&self) -> Option<u32>;
}

/// A digit's colour, in the order that players know.
pub fn digit_colour(count: u8) -> Rgb {
    match count {
        1 => palette::BLUE,
        2 => palette::GREEN,
        3 => palette::RED,
        4 => palette::NAVY,
        5 => Rgb(0x7B1E1E),
        6 => Rgb(0x0B7285),
        7 => palette::INK,
        _ => palette::MUTED,
    }
}

pub fn picture(size: Size, faces: &[Face], marked: Option<usize>) -> Picture {
    Picture::new(size.height, size.width, |row, column| {
        let cell = row * size.width + column;
        let (text, fill, color) = match faces[cell] {
            Face::Closed => ("·".to_owned(), CLOSED, palette::NAVY),
            Face::Flag => ("⚑".to_owned(), palette::CREAM, palette::RED),
            Face::Question => ("?".to_owned(), palette::CREAM, palette::INK),
            Face::Count(0) => (String::new(), palette::PAPER, palette::INK),
            Face::Count(count) => (count.to_string(), palette::PAPER, digit_colour(count)),
            Face::Mine => ("●".to_owned(), palette::ROSE, palette::INK),
            Face::Unclear => ("…".to_owned(), palette::PAPER, palette::MUTED),
            Face::Absent => ("–".to_owned(), palette::GREY, palette::MUTED),
        };
        let is_marked = marked == Some(cell);
        Tile { text, fill: Some(fill), color: Some(color), bold: true, is_marked }
    })
}

impl Face {
    pub fn name(self) -> Message {
        match self {
            Face::Count(count) if count > 0 => msg!("minesweeper-face-digit", digit = count),
            Face::Count(_) => msg!("minesweeper-face-blank"),
            other => Message::new(format!("minesweeper-face-{other:?}").to_lowercase()),
        }
    }
}
