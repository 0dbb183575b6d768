//! The game as the sheet player plays our workbook, by its visible cells.

use super::super::board::Board;
use super::super::generator::Minefield;
use super::super::plan::Plan;
use super::super::rules::{Face, Position};
use super::super::view::{FullGame, PlayedGame};
use super::super::{promises, words};
use super::page::{Layer, Page, Tally};
use super::workings::{FLAG, MAX_PAUSE, OPEN, QUESTION, encoded};
use super::{FLAG_SIGN, MINE_SIGN, QUESTION_SIGN, START_SIGN, ZERO_SIGN};
use crate::base::address::{Cell, Place, Range};
use crate::base::error::Result;
use crate::base::i18n::{Lang, Message};
use crate::base::workers;
use crate::grading::Progress;
use crate::ooxml::Package;
use crate::player::script::Step;
use crate::player::sheet::{SheetPlayer, plain_text};
use crate::probing::{Findings, Outcome};

const DAY: u32 = 86_400;

#[derive(Clone)]
pub struct SheetGame {
    player: SheetPlayer,
    sheet: usize,
    page: Page,
    remembers: bool,
    lang: Lang,
    faces: Vec<Face>,
    start: Option<usize>,
    obstacle: Option<Message>,
}

/// Each level's first layout is held to everything. The formulas are the same for the others, so
/// those are played for what is stored: their mines, digits, regions and starting cell.
pub fn verify(player: SheetPlayer, plan: &Plan, lang: Lang) -> Result<Findings> {
    let mut jobs = Vec::new();
    for &field in &plan.levels {
        let mut player = player.clone();
        // The level that the workbook opens on has no link to itself.
        if field != plan.levels[0] {
            player.click(&player.target(&field.caption(lang))?)?;
        }
        let first = SheetGame::new(player, Page::new(field.size), plan.has_timer, lang);
        jobs.push((field, first));
    }
    let judged = workers::map(&jobs, |(field, first)| {
        let games = workers::map(1..=plan.layouts, |n| first.numbered(n));
        let boards: Vec<Board> = workers::map(&games, SheetGame::explored);
        let mut all =
            workers::map(games.iter().zip(&boards).enumerate(), |(index, (game, board))| {
                if index > 0 {
                    return promises::judge_data(board, game, plan);
                }
                let mut findings = promises::judge_layout(board, game, plan);
                findings.push(("saved-game".to_owned(), game.clone().resumes(board)));
                findings
            });
        all.push(vec![("new-game".to_owned(), promises::are_new_games(&boards, *field))]);
        crate::probing::merged(all)
    });
    Ok(crate::probing::merged(judged))
}

/// How far the game in a saved copy of the workbook for `board` has got. It is replayed from the
/// typed moves, so overwriting the board's formulas wins nothing.
pub fn progress(saved: &Package, board: &Board) -> Result<Progress> {
    let player = SheetPlayer::open(saved)?;
    let game = SheetGame::new(player, Page::new(board.size), true, Lang::default());
    let text = |cell: Cell| game.player.value(game.place(cell)).map(|value| plain_text(&value));
    let typed = |cell| text(game.page.at(game.page.layer(Layer::Typed), cell));
    let mut position = Position::new(board);
    let mut wrong_flags = 0;
    for cell in board.safe_cells() {
        let is_entered = !text(game.page.at(game.page.moves, cell))?.is_empty();
        match typed(cell)?.parse() {
            Ok(OPEN) if is_entered => position.open(cell),
            _ => wrong_flags += usize::from(game.faces[cell] == Face::Flag),
        }
    }
    let opened = position.faces.iter().filter(|face| face.is_open()).count();
    let is_shown =
        |cell: usize| !game.faces[cell].is_open() || game.faces[cell] == position.faces[cell];
    let is_tampered = text(game.page.tally(Tally::Layout))? != encoded(board)
        || !board.safe_cells().all(is_shown);
    let is_solved = position.is_won() && !game.says_lost() && !is_tampered;
    let state = match (is_solved, game.says_lost()) {
        (true, _) => "won",
        (_, true) => "lost",
        _ => "playing",
    };
    let summary = msg!(format!("minesweeper-progress-{state}"), opened = opened)
        .with("safe", board.cells().len() - Minefield::of(board).mines)
        .with("time", game.text(game.page.time()));
    Ok(Progress {
        is_solved,
        mistakes: wrong_flags + usize::from(game.says_lost()),
        is_tampered,
        summary,
    })
}

impl SheetGame {
    pub fn new(player: SheetPlayer, page: Page, remembers: bool, lang: Lang) -> Self {
        let sheet = player.active_sheet();
        let faces = Vec::new();
        let mut game =
            Self { player, sheet, page, remembers, lang, faces, start: None, obstacle: None };
        game.read(Ok(()));
        game
    }

    fn place(&self, cell: Cell) -> Place {
        Place::new(self.sheet, cell)
    }

    fn text(&self, area: Range) -> String {
        self.player.look(self.place(area.first)).map(|look| look.text).unwrap_or_default()
    }

    /// Looks at the board after something has been done.
    fn read<T>(&mut self, done: Result<T>) {
        let values = self.page.board.cells().map(|cell| self.player.value(self.place(cell)));
        let texts: Result<Vec<String>> = values.map(|value| Ok(plain_text(&value?))).collect();
        let texts = done.and(texts).unwrap_or_else(|error| {
            self.obstacle = Some(error.message());
            vec![String::new(); self.page.size.cells().len()]
        });
        self.start = texts.iter().position(|text| text == START_SIGN);
        self.faces = texts.iter().map(|text| face(text)).collect();
    }

    fn type_in(&mut self, cell: Cell, entry: impl ToString) {
        let done = self.player.type_in(self.place(cell), entry);
        self.read(done);
    }

    fn clear(&mut self, area: Range) {
        self.player.clear(self.sheet, area);
        self.read(Ok(()));
    }

    fn entry(&self, cell: usize) -> Cell {
        self.page.at(self.page.moves, cell)
    }

    fn numbered(&self, number: usize) -> Self {
        let mut game = self.clone();
        if number > 1 {
            game.type_in(self.page.game_number().first, number);
        }
        game
    }

    /// The board, as a loss shows it.
    fn explored(&self) -> Board {
        let cells = self.page.size.cells();
        let lost = cells.map(|cell| self.opened(cell)).find(Self::says_lost);
        Board::new(self.page.size, |cell| {
            lost.as_ref().is_some_and(|l| l.faces[cell] == Face::Mine)
        })
    }

    /// The game goes on after a night on the disk, which counts as a short pause, and a loss
    /// outlasts both that and the deleting of the fatal move.
    fn resumes(mut self, board: &Board) -> Outcome {
        let mut mines = board.mines();
        let (Some(mine), Some(other)) = (mines.next(), mines.next()) else { return Ok(()) };
        self.mark(other);
        let before = self.clone();
        self.wait(DAY);
        self.player.reopen();
        self.read(Ok(()));
        let is_kept = self.faces == before.faces && self.time() == before.time();
        self.open(mine);
        let is_capped = self.time() == self.remembers.then_some(MAX_PAUSE);
        self.clear(self.entry(mine).into());
        self.player.reopen();
        if is_kept && is_capped && self.says_lost() == self.remembers {
            return Ok(());
        }
        Err(self.fault(msg!("minesweeper-not-resumed")))
    }
}

fn face(text: &str) -> Face {
    match text {
        "" | START_SIGN => Face::Closed,
        FLAG_SIGN => Face::Flag,
        QUESTION_SIGN => Face::Question,
        MINE_SIGN => Face::Mine,
        ZERO_SIGN => Face::Count(0),
        digit => digit.parse().map_or(Face::Absent, Face::Count),
    }
}

impl PlayedGame for SheetGame {
    const TRIED_CELLS: usize = 6;

    fn open(&mut self, cell: usize) {
        // With nothing to remember a mark by, typing over it is taken as meant.
        if self.remembers || !matches!(self.faces[cell], Face::Flag | Face::Question) {
            self.type_in(self.entry(cell), OPEN);
        }
    }

    fn faces(&self) -> &[Face] {
        &self.faces
    }

    fn says_lost(&self) -> bool {
        words::tells_loss(&self.text(self.page.status()))
    }

    fn restart(&mut self) -> Outcome {
        let link = self.player.target(&tr!(self.lang, "minesweeper-restart"));
        let clicked = link.and_then(|link| self.player.click(&link));
        let selected = clicked.ok().and(self.player.selection());
        self.clear(selected.ok_or_else(|| self.fault(msg!("minesweeper-no-restart")))?);
        Ok(())
    }

    fn after_strays(&self) -> Vec<Self> {
        let stray = |area: Range| {
            let mut game = self.clone();
            game.type_in(area.first, OPEN);
            game
        };
        [self.page.board, self.page.status(), self.page.title()].map(stray).into()
    }

    fn obstacle(&self) -> Option<Message> {
        self.obstacle.clone()
    }

    fn steps(&self) -> Vec<Step> {
        self.player.steps_showing(self.sheet, self.page.board)
    }
}

impl FullGame for SheetGame {
    fn mark(&mut self, cell: usize) {
        match self.faces[cell] {
            Face::Flag => self.type_in(self.entry(cell), QUESTION),
            Face::Question => self.clear(self.entry(cell).into()),
            _ => self.type_in(self.entry(cell), FLAG),
        }
    }

    fn says_won(&self) -> bool {
        words::tells_win(&self.text(self.page.status()))
    }

    fn start(&self) -> Option<usize> {
        self.start
    }

    fn wait(&mut self, seconds: u32) {
        self.player.wait(seconds.into());
    }

    fn time(&self) -> Option<u32> {
        let text = self.text(self.page.time());
        let (minutes, seconds) = text.split_once(':')?;
        minutes.parse::<u32>().ok()?.checked_mul(60)?.checked_add(seconds.parse().ok()?)
    }
}

/// The workbook for a board of one row, as if these moves had been typed and saved.
#[cfg(test)]
pub fn saved_with(package: &Package, width: usize, moves: &[(usize, u8)]) -> Package {
    use crate::ooxml::xml::Element;
    let (page, mut saved) =
        (Page::new(super::super::board::Size { width, height: 1 }), package.clone());
    for (cell, entry) in moves {
        let name = page.at(page.moves, *cell).to_string();
        let edited = saved.edit("xl/worksheets/sheet1.xml", |root, edits| {
            let node = root.find_all("c").find(|node| node.attr("r") == Some(&name)).unwrap();
            edits.append(node, format!("<v>{entry}</v>"));
        });
        edited.unwrap();
    }
    saved
}
