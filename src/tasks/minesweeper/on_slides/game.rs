//! The game as a slide show plays it.

use std::sync::Arc;

use super::super::board::Board;
use super::super::rules::Face;
use super::super::view::{FullGame, PlayedGame};
use super::super::words;
use super::layout::DeckLayout;
use crate::base::gathering::Gather;
use crate::base::i18n::Message;
use crate::base::sorting::Sortable;
use crate::player::Player;
use crate::player::script::Step;
use crate::player::slides::{Point, Rect, Seen, Show};
use crate::probing::Fault;
use crate::probing::numerals::digit_in;
use crate::probing::slides::{CellLook, Grid, Patient, nearest_ready};

/// A second and a third stray click get past effects that wait in the main sequence.
const STRAY_REPEATS: usize = 3;
/// How far down a cell of our decks the strip for marks is.
const MARK_STRIP: f64 = 0.87;

#[derive(Debug, Clone)]
pub struct SlideGame {
    layout: Arc<DeckLayout>,
    show: Show,
    /// The last click, if it opened no cell and would only have turned the slide.
    missed_click: Option<Point>,
    /// The show without banners, as the faces were read from it.
    bare: Show,
    faces: Vec<Face>,
    has_hit_mine: bool,
    says_lost: bool,
    /// The cells whose marks have been clicked. Only our decks have marks.
    marked: Vec<usize>,
}

impl SlideGame {
    /// `show` must have reached the board.
    pub fn new(board: &Board, show: Show, grid: Grid) -> Self {
        let layout = Arc::new(DeckLayout::new(board, &show, grid));
        Self {
            faces: board.cells().map(|cell| layout.face(&show, cell)).collect(),
            says_lost: layout.says_lost(&show),
            bare: show.clone(),
            has_hit_mine: false,
            marked: Vec::new(),
            layout,
            show,
            missed_click: None,
        }
    }

    /// The same game where a replay has left the show.
    #[cfg(test)]
    pub fn at(&self, show: &Show, has_hit_mine: bool) -> Self {
        let mut game = Self { show: show.clone(), has_hit_mine, ..self.clone() };
        game.read();
        game
    }

    fn click(&mut self, point: Point) {
        self.show.click_and_wait(point);
        self.read();
    }

    /// Reads again the cells that may have changed.
    fn read(&mut self) {
        self.missed_click = None;
        let (layout, show) = (self.layout.clone(), &self.show);
        self.says_lost = layout.says_lost(show);
        let bare = layout.bare(show, self.has_hit_mine);
        let cells = match bare.changes_since(&self.bare) {
            Some(areas) => {
                let grid = layout.grid_of(show);
                areas.into_iter().flat_map(|area| grid.cells_touching(area)).distinct()
            }
            None => layout.board.cells().collect(),
        };
        for cell in cells {
            let face = layout.face(&bare, cell);
            self.faces[cell] = self.mark_on(&bare, cell, face).unwrap_or(face);
        }
        let mut mines = layout.board.mines();
        if self.has_hit_mine
            && mines.any(|mine| self.faces[mine] != Face::Mine)
            && layout.has_drawing_over_mines(show)
        {
            layout.board.mines().for_each(|mine| self.faces[mine] = Face::Unclear);
        }
        self.bare = bare;
    }

    /// In our decks a mark takes the cover away, whereas an open cell lies on top of it.
    fn mark_on(&self, show: &Show, cell: usize, face: Face) -> Option<Face> {
        if face == Face::Closed || !self.marked.contains(&cell) {
            return None;
        }
        let look = CellLook::of(show, &self.layout.grid, cell);
        let mark = if look.is_question { Face::Question } else { Face::Flag };
        let cover = self.layout.start.top_at(self.layout.points[cell]).map(|(cover, _)| cover);
        (look.surface < cover && look.symbols == 1).then_some(mark)
    }

    fn worded(&self) -> impl Iterator<Item = Seen<'_>> {
        self.layout
            .survey(&self.show)
            .into_iter()
            .flat_map(|survey| survey.words_in_sight(&self.show))
    }

    /// The likeliest caption of a restart button, with the step that clicks it.
    fn restart_caption(&self) -> Option<(Point, Step)> {
        let show = &self.show;
        let captions = self.worded().flat_map(|seen| seen.passages).filter_map(|passage| {
            let point = passage.area.centre();
            Some((
                (!show.takes_click(point), words::restart_rank(&passage.text)?),
                point,
                passage.text,
            ))
        });
        let (_, point, text) = captions.min_by_key(|(rank, ..)| *rank)?;
        let lands_alike = |&found: &Point| show.taker_at(found) == show.taker_at(point);
        let by_name = show.find(&text).filter(lands_alike);
        Some(by_name.map_or((point, point.step()), |found| (found, Step::Click(text))))
    }

    /// Whatever can be clicked and is no cell: a restart button may be a picture or an arrow.
    fn buttons(&self) -> impl Iterator<Item = Point> {
        self.layout.survey(&self.show).into_iter().flat_map(|survey| survey.buttons(&self.show))
    }

    /// Presses a restart button, and finds the way back to a board if it leads elsewhere.
    fn pressed(&self, click: &Step) -> Self {
        let (layout, mut game) = (&self.layout, self.clone());
        game.show.take_and_wait(click);
        game.show.pass_interlude();
        let (size, wanted) = (layout.board.size, layout.grid.evidence.clickable);
        let readiness = |show: &Show| {
            let live = layout.has_board(show).then(|| layout.grid_of(show).live_cells(show))?;
            (2 * live >= wanted).then_some((live, true))
        };
        let has_moved = game.show.slide() != self.show.slide();
        if has_moved && !layout.is_home(&game.show) {
            game.show = nearest_ready(&game.show, readiness).unwrap_or(game.show);
        }
        // The covers may fly in again, as they did at first.
        let opening = layout.start.busy_for();
        game.show.wait_out(game.show.busy_for() - opening);
        // A splash screen comes back with the slide.
        let is_fresh = has_moved || game.show.is_untouched();
        if layout.is_home(&game.show) && is_fresh && readiness(&game.show).is_none() {
            game.show = nearest_ready(&game.show, readiness).unwrap_or(game.show);
        }
        (game.has_hit_mine, game.marked) = (false, Vec::new());
        game.read();
        if self.faces.contains(&Face::Unclear) {
            game.faces = size.cells().map(|cell| layout.face(&game.bare, cell)).collect();
        }
        game
    }

    fn closed_cells(&self) -> usize {
        self.faces.iter().filter(|&&face| face == Face::Closed).count()
    }
}

impl PlayedGame for SlideGame {
    fn open(&mut self, cell: usize) {
        let point = self.layout.point_of(&self.show, cell);
        let is_mine = self.layout.board.is_mine(cell);
        let mut next = self.show.fork();
        next.click_and_wait(point);
        // A click that nothing takes opens no cell. Where it leads instead is a stray click's fault.
        if !is_mine && !self.show.takes_click(point) && next.slide() != self.show.slide() {
            self.missed_click = Some(point);
            return;
        }
        self.has_hit_mine |= is_mine && self.faces[cell] == Face::Closed;
        self.show = next;
        self.read();
    }

    fn poked(&self, cell: usize) -> Self {
        let mut game = self.clone();
        game.click(self.layout.point_of(&self.show, cell));
        game
    }

    fn faces(&self) -> &[Face] {
        &self.faces
    }

    fn says_lost(&self) -> bool {
        self.says_lost
    }

    fn restart(&mut self) -> Result<(), Box<Fault>> {
        let caption = self.restart_caption();
        let is_live = caption.as_ref().is_some_and(|(point, _)| self.show.takes_click(*point));
        let others =
            self.buttons().take_while(|_| !is_live).map(|point| self.pressed(&point.step()));
        let closes = |game: &Self| {
            game.closed_cells() > self.closed_cells() || (self.says_lost && !game.says_lost)
        };
        let best = others.filter(closes).max_by_key(Self::closed_cells);
        let restarted = best.or_else(|| caption.map(|(_, step)| self.pressed(&step)));
        // A slide that says "You lost!" may go back to the board by itself.
        let timed = || {
            let mut game = self.clone();
            game.show.wait_out(self.show.advances_in().filter(|_| self.has_hit_mine)?);
            game.show.wait_out(game.show.advances_in().unwrap_or(0.0));
            game.has_hit_mine = false;
            game.read();
            Some(game)
        };
        *self =
            restarted.or_else(timed).ok_or_else(|| self.fault(msg!("minesweeper-no-restart")))?;
        Ok(())
    }

    fn after_strays(&self) -> Vec<Self> {
        let mut games = Vec::new();
        for point in self.layout.grid_of(&self.show).stray_points(&self.show) {
            let mut game = self.clone();
            for _ in 0..STRAY_REPEATS {
                game.click(point);
                games.push(game.clone());
                if game.has_left(self) || game.faces != self.faces {
                    break;
                }
            }
        }
        games
    }

    fn moments_after_opening(&self, cell: usize) -> Vec<Self> {
        let moments = self.show.moments_after(self.layout.point_of(&self.show, cell));
        let mut game = Self { has_hit_mine: self.layout.board.is_mine(cell), ..self.clone() };
        let read = |show| {
            game.show = show;
            game.read();
            game.clone()
        };
        moments.into_iter().map(read).collect()
    }

    fn unread_message(&self, earlier: &Self) -> Option<Message> {
        let is_pictured =
            self.layout.grid_of(&self.show).has_picture_since(&self.show, &earlier.show);
        is_pictured.then(|| msg!("minesweeper-message-unclear"))
    }

    fn has_left(&self, earlier: &Self) -> bool {
        self.show.slide() != earlier.show.slide()
    }

    fn obstacle(&self) -> Option<Message> {
        self.show.doubts().pop()
    }

    fn steps(&self) -> Vec<Step> {
        self.show
            .steps()
            .into_iter()
            .chain(self.missed_click.map(Point::step))
            .chain([Step::Show(None)])
            .collect()
    }
}

impl FullGame for SlideGame {
    fn mark(&mut self, cell: usize) {
        self.marked.push(cell);
        self.click(self.layout.grid.cell(cell).at(0.5, MARK_STRIP));
    }

    fn says_won(&self) -> bool {
        self.worded().any(|seen| words::tells_win(&seen.text()))
    }

    fn start(&self) -> Option<usize> {
        self.layout.legend().start_mark()
    }

    fn wait(&mut self, seconds: u32) {
        self.show.wait_out(seconds.into());
        self.read();
    }

    /// The timer is the four lone digits above the board.
    fn time(&self) -> Option<u32> {
        let above = Rect { bottom: self.layout.grid.area().top - 0.5, ..Rect::SLIDE };
        let mut seen = self.show.look_at(above, |area| above.contains(area.centre()));
        seen.order_by(|one, other| one.area.left.total_cmp(&other.area.left));
        let digits: Vec<u32> =
            seen.iter().filter_map(|s| digit_in(&s.text())).map(u32::from).collect();
        let &[tens, minutes, ten_seconds, seconds] = digits.as_slice() else { return None };
        Some((tens * 10 + minutes) * 60 + ten_seconds * 10 + seconds)
    }
}
