//! Where one deck's board, buttons and messages are, and what its cells look like.

use std::sync::OnceLock;

use super::super::board::Board;
use super::super::rules::Face;
use super::super::words;
use super::find_grid;
use super::legend::Legend;
use crate::player::Player;
use crate::player::slides::{Clicked, Point, Seen, Show, Slide};
use crate::probing::slides::{CellLook, Grid, Patient, Survey};

#[derive(Debug)]
pub struct DeckLayout {
    pub board: Board,
    /// The show as the game begins.
    pub start: Show,
    pub grid: Grid,
    pub points: Vec<Point>,
    slides: Vec<OnceLock<SlideSurvey>>,
    /// The texts that speak of losing and are in sight from the start, such as the rules.
    rules: Vec<String>,
    legend: OnceLock<Legend>,
}

#[derive(Debug)]
struct SlideSurvey {
    /// A slide with no board may still show mines where the game's board was.
    shapes: Survey,
    has_board: bool,
    /// The shapes that speak of losing.
    losses: Vec<usize>,
}

impl DeckLayout {
    pub fn new(board: &Board, start: &Show, grid: Grid) -> Self {
        let mut layout = Self {
            board: board.clone(),
            start: start.clone(),
            points: board.cells().map(|cell| grid.click_point(start, cell)).collect(),
            grid,
            slides: start.slides().iter().map(|_| OnceLock::new()).collect(),
            rules: Vec::new(),
            legend: OnceLock::new(),
        };
        let told = layout.loss_texts(start);
        layout.rules = told.into_iter().filter(|text| !words::is_only_loss(text)).collect();
        layout
    }

    pub fn legend(&self) -> &Legend {
        self.legend.get_or_init(|| {
            let look = |show: &Show, cell| CellLook::of(show, self.grid_of(show), cell);
            let at_start: Vec<CellLook> =
                self.board.cells().map(|c| look(&self.start, c)).collect();
            let opened = self.board.cells().map(|cell| {
                let mut show = self.start.fork();
                let is_taken = matches!(
                    show.click_and_wait(self.points[cell]),
                    Clicked::Trigger | Clicked::Link
                );
                let after = look(&self.bare(&show, self.board.is_mine(cell)), cell);
                (is_taken && after.identity != at_start[cell].identity).then_some(after)
            });
            let opened: Vec<_> = opened.collect();
            Legend::learn(&self.board, at_start, &opened)
        })
    }

    pub fn survey(&self, show: &Show) -> Option<&Survey> {
        Some(&self.slide_survey(show)?.shapes)
    }

    fn slide_survey(&self, show: &Show) -> Option<&SlideSurvey> {
        let (slide, survey) = (show.drawn_slide()?, self.slides.get(show.slide()?)?);
        Some(survey.get_or_init(|| self.survey_of(slide, self.is_home(show))))
    }

    pub fn is_home(&self, show: &Show) -> bool {
        show.slide() == self.start.slide()
    }

    /// Whether the slide on show has a board of its own.
    pub fn has_board(&self, show: &Show) -> bool {
        self.slide_survey(show).is_some_and(|survey| survey.has_board)
    }

    pub fn grid_of(&self, show: &Show) -> &Grid {
        self.survey(show).map_or(&self.grid, |survey| &survey.grid)
    }

    pub fn point_of(&self, show: &Show, cell: usize) -> Point {
        if self.is_home(show) { self.points[cell] } else { self.grid_of(show).cell(cell).centre() }
    }

    pub fn says_lost(&self, show: &Show) -> bool {
        self.loss_texts(show).iter().any(|text| !self.rules.contains(text))
    }

    /// The show without the banners that have come over the board, which hide cells from us but
    /// do not close or open them. After a loss anything large may be one.
    pub fn bare(&self, show: &Show, is_lost: bool) -> Show {
        let sheets = self.sheets_over(show).filter(|&(_, has_words)| is_lost || has_words);
        show.without(&sheets.map(|(seen, _)| seen.index).collect::<Vec<_>>())
    }

    /// Whether one picture or drawing lies over all the mines, and so may be a picture of them.
    pub fn has_drawing_over_mines(&self, show: &Show) -> bool {
        let grid = self.grid_of(show);
        self.sheets_over(show).any(|(seen, _)| {
            let is_drawing = seen.shape.picture_id().is_some() || seen.shape.is_freeform();
            let holds = |mine| seen.area.contains(grid.cell(mine).centre());
            is_drawing && seen.passages.is_empty() && self.board.mines().all(holds)
        })
    }

    pub fn face(&self, bare: &Show, cell: usize) -> Face {
        let look = CellLook::of(bare, self.grid_of(bare), cell);
        if self.is_home(bare) {
            let is_cover =
                || look.surface.and_then(|top| bare.see(top)).is_some_and(|top| top.is_clickable);
            return self.legend().face(cell, look, is_cover);
        }
        match self.legend().face_elsewhere(cell, look) {
            face if self.has_board(bare) => face,
            Face::Mine if look.symbols > 0 || look.has_tile => Face::Mine,
            _ => Face::Absent,
        }
    }

    /// The large shapes that were not in sight at the start, and whether words stand on each.
    fn sheets_over<'a>(&'a self, show: &'a Show) -> impl Iterator<Item = (Seen<'a>, bool)> {
        let sheets = self.survey(show).into_iter().flat_map(|survey| survey.sheets_in_sight(show));
        sheets.filter(|(seen, _)| {
            !self.is_home(show)
                || self.start.see(seen.index).is_none_or(|old| old.area != seen.area)
        })
    }

    fn loss_texts(&self, show: &Show) -> Vec<String> {
        let candidates = self.slide_survey(show).into_iter().flat_map(|survey| &survey.losses);
        let texts = candidates.filter_map(|&index| show.see(index)).map(|seen| seen.text());
        texts.filter(|text| words::tells_loss(text)).collect()
    }

    fn survey_of(&self, slide: &Slide, is_home: bool) -> SlideSurvey {
        let own = if is_home { Some(self.grid.clone()) } else { find_grid(slide, &self.board) };
        let (has_board, grid) = (own.is_some(), own.unwrap_or_else(|| self.grid.clone()));
        let floor = match is_home {
            true => self.points.iter().filter_map(|&p| self.start.top_at(p)).map(|top| top.0).min(),
            false => Survey::lowest_in_cells(slide, &grid),
        };
        let shapes = Survey::of(slide, grid, floor);
        let mut losses = shapes.worded.clone();
        losses.retain(|&index| words::tells_loss(&slide.shapes[index].written_text()));
        SlideSurvey { shapes, has_board, losses }
    }
}
