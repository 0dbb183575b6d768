//! The game as a slide show plays it.

use std::sync::Arc;

use super::super::board::Board;
use super::super::rules::Face;
use super::super::view::{FullGame, Game};
use super::super::words;
use super::entrance::{Walk, live_cells};
use super::grid::Grid;
use super::look::{Look, digit_in, image};
use super::setting::Setting;
use crate::base::i18n::Message;
use crate::player::script::Step;
use crate::player::slides::{Point, Rect, Seen, Show};
use crate::probing::Fault;

/// Where stray clicks fall, in percent along each side of the slide.
const STRAY_SPOTS: [f64; 7] = [1.5, 12.0, 31.0, 50.0, 69.0, 88.0, 98.5];
/// A shape that takes more of the slide than this is a backdrop, and not a button.
const MAX_BUTTON_AREA: f64 = 2_500.0;
/// A second and a third stray click get past effects that wait in the main sequence.
const STRAY_REPEATS: usize = 3;
const MAX_BUTTONS: usize = 12;
/// How far down a cell of our decks the strip for marks is.
const MARK_STRIP: f64 = 0.87;

#[derive(Debug, Clone)]
pub struct SlideGame {
    setting: Arc<Setting>,
    walk: Walk,
    /// The show without banners, as the faces were read from it.
    bare: Show,
    faces: Vec<Face>,
    has_hit_mine: bool,
    says_lost: bool,
    /// The cells whose marks have been clicked. Only our decks have marks.
    marked: Vec<usize>,
}

impl SlideGame {
    /// `walk` must have reached the board.
    pub fn new(board: &Board, walk: Walk, grid: Grid) -> Self {
        let setting = Arc::new(Setting::new(board, &walk.show, grid));
        Self {
            faces: board.cells().map(|cell| setting.face(&walk.show, cell)).collect(),
            says_lost: setting.says_lost(&walk.show),
            bare: walk.show.clone(),
            has_hit_mine: false,
            marked: Vec::new(),
            setting,
            walk,
        }
    }

    fn click(&mut self, point: Point) {
        self.walk.click(point);
        self.read();
    }

    /// Reads again the cells that may have changed.
    fn read(&mut self) {
        let (setting, show) = (self.setting.clone(), &self.walk.show);
        self.says_lost = setting.says_lost(show);
        let bare = setting.bare(show, self.has_hit_mine);
        let mut cells: Vec<usize> = match bare.changes_since(&self.bare) {
            Some(areas) => {
                let grid = setting.grid_of(show);
                areas.into_iter().flat_map(|area| grid.cells_touching(area)).collect()
            }
            None => setting.board.cells().collect(),
        };
        cells.sort_unstable();
        cells.dedup();
        for cell in cells {
            let face = setting.face(&bare, cell);
            self.faces[cell] = self.mark_on(&bare, cell, face).unwrap_or(face);
        }
        let mut mines = setting.board.mines();
        if self.has_hit_mine
            && mines.any(|mine| self.faces[mine] != Face::Mine)
            && setting.has_drawing_over_mines(show)
        {
            setting.board.mines().for_each(|mine| self.faces[mine] = Face::Unclear);
        }
        self.bare = bare;
    }

    /// In our decks a mark takes the cover away, whereas an open cell lies on top of it.
    fn mark_on(&self, show: &Show, cell: usize, face: Face) -> Option<Face> {
        if face == Face::Closed || !self.marked.contains(&cell) {
            return None;
        }
        let look = Look::of(show, &self.setting.grid, cell);
        let mark = if look.is_question { Face::Question } else { Face::Flag };
        let cover = self.setting.start.top_at(self.setting.points[cell]).map(|(cover, _)| cover);
        (look.surface < cover && look.symbols == 1).then_some(mark)
    }

    fn worded(&self) -> impl Iterator<Item = Seen<'_>> {
        let shapes = self.setting.survey(&self.walk.show).into_iter().flat_map(|s| &s.worded);
        shapes.filter_map(|&index| self.walk.show.see(index))
    }

    /// The likeliest caption of a restart button, with the step that clicks it.
    fn restart_caption(&self) -> Option<(Point, Step)> {
        let show = &self.walk.show;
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
        let show = &self.walk.show;
        let grid = self.setting.grid_of(show);
        let is_cell =
            |seen: &Seen<'_>| grid.is_cell_sized(seen.area) && grid.area().contains(seen.point);
        let shapes = self.setting.survey(show).into_iter().flat_map(|survey| &survey.clickable);
        let seen = shapes.rev().filter_map(|&index| show.see(index));
        seen.filter(move |seen| !is_cell(seen) && !seen.is_clear)
            .map(|seen| seen.point)
            .take(MAX_BUTTONS)
    }

    /// Presses a restart button, and finds the way back to a board if it leads elsewhere.
    fn pressed(&self, point: Point, step: Step) -> Self {
        let (setting, mut game) = (&self.setting, self.clone());
        game.walk.click_as(point, step);
        game.walk.pass_interlude();
        let (size, wanted) = (setting.board.size, setting.grid.evidence.clickable);
        let readiness = |show: &Show| {
            let live =
                setting.has_board(show).then(|| live_cells(show, setting.grid_of(show), size))?;
            (2 * live >= wanted).then_some((live, true))
        };
        let has_moved = game.walk.show.slide() != self.walk.show.slide();
        if has_moved && !setting.is_home(&game.walk.show) {
            game.walk = game.walk.towards(readiness).unwrap_or(game.walk);
        }
        // The covers may fly in again, as they did at first.
        let opening = setting.start.busy_for();
        game.walk.wait(game.walk.show.busy_for() - opening);
        // A splash screen comes back with the slide.
        let is_fresh = has_moved || game.walk.show.is_untouched();
        if setting.is_home(&game.walk.show) && is_fresh && readiness(&game.walk.show).is_none() {
            game.walk = game.walk.towards(readiness).unwrap_or(game.walk);
        }
        (game.has_hit_mine, game.marked) = (false, Vec::new());
        game.read();
        if self.faces.contains(&Face::Unclear) {
            game.faces = size.cells().map(|cell| setting.face(&game.bare, cell)).collect();
        }
        game
    }

    fn closed_cells(&self) -> usize {
        self.faces.iter().filter(|&&face| face == Face::Closed).count()
    }
}

impl Game for SlideGame {
    fn open(&mut self, cell: usize) {
        let point = self.setting.point_of(&self.walk.show, cell);
        let is_mine = self.setting.board.is_mine(cell);
        let mut next = self.walk.clone();
        next.click(point);
        // A click that nothing takes opens no cell. Where it leads instead is a stray click's fault.
        if !is_mine
            && !self.walk.show.takes_click(point)
            && next.show.slide() != self.walk.show.slide()
        {
            self.walk.steps.push(point.step());
            return;
        }
        self.has_hit_mine |= is_mine && self.faces[cell] == Face::Closed;
        self.walk = next;
        self.read();
    }

    fn poked(&self, cell: usize) -> Self {
        let mut game = self.clone();
        game.click(self.setting.point_of(&self.walk.show, cell));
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
        let is_live = caption.as_ref().is_some_and(|(point, _)| self.walk.show.takes_click(*point));
        let others =
            self.buttons().take_while(|_| !is_live).map(|point| self.pressed(point, point.step()));
        let closes = |game: &Self| {
            game.closed_cells() > self.closed_cells() || (self.says_lost && !game.says_lost)
        };
        let best = others.filter(closes).max_by_key(Self::closed_cells);
        let restarted = best.or_else(|| caption.map(|(point, step)| self.pressed(point, step)));
        // A slide that says "You lost!" may go back to the board by itself.
        let timed = || {
            let mut game = self.clone();
            game.walk.wait(self.walk.show.advances_in().filter(|_| self.has_hit_mine)?);
            game.walk.wait(game.walk.show.advances_in().unwrap_or(0.0));
            game.has_hit_mine = false;
            game.read();
            Some(game)
        };
        *self =
            restarted.or_else(timed).ok_or_else(|| self.fault(msg!("minesweeper-no-restart")))?;
        Ok(())
    }

    fn after_strays(&self) -> Vec<Self> {
        let show = &self.walk.show;
        let (board, cell) = (self.setting.grid_of(show).area(), self.setting.grid_of(show).cell(0));
        let near = Rect::around(
            board.centre(),
            board.width() + cell.width() / 2.0,
            board.height() + cell.height() / 2.0,
        );
        let is_button = |area: Rect| area.width() * area.height() < MAX_BUTTON_AREA;
        let spots = STRAY_SPOTS.iter().flat_map(|&y| STRAY_SPOTS.map(|x| Point { x, y }));
        let mut takers = Vec::new();
        let mut games = Vec::new();
        for point in spots.filter(|&point| !near.contains(point)) {
            let taker = show.taker_at(point);
            if taker.is_some_and(is_button) || takers.contains(&taker) {
                continue;
            }
            takers.push(taker);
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
        let moments = self.walk.show.moments_after(self.setting.point_of(&self.walk.show, cell));
        let mut game = Self { has_hit_mine: self.setting.board.is_mine(cell), ..self.clone() };
        let read = |show| {
            game.walk.show = show;
            game.read();
            game.clone()
        };
        moments.into_iter().map(read).collect()
    }

    fn unread_message(&self, earlier: &Self) -> Option<Message> {
        let (show, before) = (&self.walk.show, &earlier.walk.show);
        let grid = self.setting.grid_of(show);
        let old: Vec<_> = before.look().iter().filter_map(|seen| image(seen.shape)).collect();
        let pictures = show.look_at(Rect::SLIDE, |area| !grid.is_cell_sized(area));
        let mut new =
            pictures.iter().filter_map(|seen| image(seen.shape)).filter(|id| !old.contains(id));
        new.next().map(|_| msg!("minesweeper-message-unclear"))
    }

    fn has_left(&self, earlier: &Self) -> bool {
        self.walk.show.slide() != earlier.walk.show.slide()
    }

    fn obstacle(&self) -> Option<Message> {
        self.walk.met_foreign.then(|| msg!("minesweeper-foreign"))
    }

    fn steps(&self) -> Vec<Step> {
        self.walk.steps.iter().cloned().chain([Step::Show(None)]).collect()
    }
}

impl FullGame for SlideGame {
    fn mark(&mut self, cell: usize) {
        self.marked.push(cell);
        self.click(self.setting.grid.cell(cell).at(0.5, MARK_STRIP));
    }

    fn says_won(&self) -> bool {
        self.worded().any(|seen| words::tells_win(&seen.text()))
    }

    fn start(&self) -> Option<usize> {
        self.setting.legend().start_mark()
    }

    fn wait(&mut self, seconds: u32) {
        self.walk.wait(seconds.into());
        self.read();
    }

    /// The timer is the four lone digits above the board.
    fn time(&self) -> Option<u32> {
        let above = Rect { bottom: self.setting.grid.area().top - 0.5, ..Rect::SLIDE };
        let mut seen = self.walk.show.look_at(above, |area| above.contains(area.centre()));
        seen.sort_by(|one, other| one.area.left.total_cmp(&other.area.left));
        let digits: Vec<u32> =
            seen.iter().filter_map(|s| digit_in(&s.text())).map(u32::from).collect();
        let &[tens, minutes, ten_seconds, seconds] = digits.as_slice() else { return None };
        Some((tens * 10 + minutes) * 60 + ten_seconds * 10 + seconds)
    }
}
