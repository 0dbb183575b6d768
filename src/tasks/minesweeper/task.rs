//! Minesweeper as an olympiad task: a deck for one given board.

use std::sync::Arc;

use super::board::{Board, Size};
use super::generator::{Level, MineLayout, Minefield, variant_of};
use super::on_slides::SlideGame;
use super::plan::Games;
use super::rules::Position;
use super::view::{PlayedGame as _, picture};
use super::{NAME, art, deck, make, on_slides, workbook};
use crate::base::chance::Seed;
use crate::base::error::{Error, Result};
use crate::base::i18n::Lang;
use crate::base::palette::{NAVY, PAPER, RED};
use crate::finishing::Draft;
use crate::grading::{Block, Criterion, Handout, Kit, Picture, Progress, Task, TaskData, Tile};
use crate::ooxml::{Kind, Package};
use crate::player::slides::Show;
use crate::probing::Findings;
use crate::tasks::{Given, Purpose};

/// Small enough to animate by hand within a round.
const USUAL_FIELD: Minefield = Minefield { size: Size { width: 7, height: 6 }, mines: 7 };
/// Wider boards do not fit on a page four in a row, or two.
const MAX_QUARTER_WIDTH: usize = 7;
const MAX_PAIRED_WIDTH: usize = 12;

#[derive(Debug, Clone)]
pub struct Minesweeper {
    board: Board,
}

pub fn set(given: &Given) -> Result<Arc<dyn Task>> {
    let board = match (given.options.parse_rows("board", Board::parse), given.purpose) {
        (Some(board), _) => board?,
        (None, Purpose::Pack) => draw(given)?,
        (None, Purpose::Check) => {
            return Err(Error::new(msg!("minesweeper-needs-board"))
                .hint(msg!("minesweeper-needs-board-hint")));
        }
    };
    Ok(Arc::new(Minesweeper { board }))
}

pub fn load(data: &TaskData) -> Result<Arc<dyn Task>> {
    #[derive(serde::Deserialize)]
    #[serde(untagged, expecting = "write the rows as a list of texts, or as one text")]
    enum Rows {
        List(Vec<String>),
        Text(String),
    }
    data.allow_only(&["board"])?;
    let text = match data.required("board")? {
        Rows::List(rows) => rows.join("\n"),
        Rows::Text(text) => text,
    };
    let board = Board::parse(&text).map_err(|error| data.place("board", error))?;
    Ok(Arc::new(Minesweeper { board }))
}

fn draw(given: &Given) -> Result<Board> {
    let field = match given.options.text("level") {
        None => USUAL_FIELD,
        // A round may share --level with Sudoku, which has one level more.
        Some(level) if level.eq_ignore_ascii_case("expert") => Level::Hard.field(),
        Some(level) => make::level(level)?.field(),
    };
    // Two floods show that a pupil has understood them, and keep each one small.
    let boards = field.layouts(8, given.seed).into_iter().map(|layout| layout.board);
    let best = boards.min_by_key(|board| board.regions().len().abs_diff(2));
    best.ok_or_else(|| Error::new(msg!("minesweeper-not-drawn")))
}

impl Task for Minesweeper {
    fn game(&self) -> &'static str {
        NAME
    }

    fn kind(&self) -> Kind {
        Kind::Deck
    }

    fn criteria(&self) -> Vec<Criterion> {
        Criterion::of_game(NAME)
    }

    fn recognises(&self, work: &Package) -> bool {
        Show::open(work).is_ok_and(|show| on_slides::looks_like_attempt(&show, &self.board))
    }

    fn judge(&self, work: &Package) -> Result<Findings> {
        Ok(on_slides::judge(&Show::open(work)?, &self.board))
    }

    /// Only a workbook can save a game.
    fn playable_kind(&self) -> Kind {
        Kind::Workbook
    }

    fn progress(&self, saved: &Package) -> Result<Option<Progress>> {
        workbook::progress(saved, &self.board).map(Some)
    }

    fn data(&self) -> toml::Table {
        toml::Table::from_iter([("board".to_owned(), self.board.rows().into())])
    }

    fn variant(&self, seed: Seed) -> Result<Arc<dyn Task>> {
        Ok(Arc::new(Self { board: variant_of(&self.board, seed) }))
    }
}

impl Kit for Minesweeper {
    fn statement(&self, lang: Lang) -> Result<Vec<Block>> {
        let Minefield { size, mines } = Minefield::of(&self.board);
        let rules = ["digit", "flood", "mine", "restart"];
        let task = msg!("minesweeper-statement-task", width = size.width, height = size.height);
        let mut blocks = vec![
            Block::Paragraph(tr!(lang, "minesweeper-statement-story")),
            Block::Heading(tr!(lang, "minesweeper-statement-rules")),
            Block::Bullets(rules.map(|rule| tr!(lang, format!("minesweeper-rule-{rule}"))).into()),
            Block::Paragraph(task.with("mines", mines).text(lang)),
        ];
        blocks.extend(self.figures(lang)?);
        blocks.push(Block::Paragraph(tr!(lang, "minesweeper-statement-notes")));
        Ok(blocks)
    }

    fn starter(&self, lang: Lang) -> Result<Draft> {
        deck::starter(lang)
    }

    fn handouts(&self, _lang: Lang) -> Result<Vec<Handout>> {
        let rows: String = self.board.rows().into_iter().map(|row| row + "\r\n").collect();
        Ok(vec![
            Handout { name: "board.txt".to_owned(), bytes: rows.into_bytes() },
            Handout { name: "mine.png".to_owned(), bytes: art::mine_picture()? },
        ])
    }

    fn solution(&self, lang: Lang) -> Result<Draft> {
        deck::write(&Games::on(&self.board, true), lang)
    }

    fn playable(&self, lang: Lang) -> Result<Draft> {
        let levels = vec![vec![MineLayout::with_best_start(self.board.clone())]];
        workbook::write(&Games { levels, has_timer: true }, lang)
    }

    fn editions(&self, lang: Lang) -> Result<Vec<Draft>> {
        Ok(vec![self.solution(lang)?])
    }

    fn walkthrough(&self, lang: Lang) -> Result<Vec<Block>> {
        let parts = ["layers", "digits", "floods", "mines", "restart", "strays", "extras"];
        let part = |part: &str| tr!(lang, format!("minesweeper-walkthrough-{part}"));
        let mut blocks = vec![Block::Bullets(parts.map(part).into())];
        blocks.push(Block::Paragraph(part("other-ways")));
        blocks.extend(self.key(lang)?);
        Ok(blocks)
    }

    fn key(&self, lang: Lang) -> Result<Vec<Block>> {
        let solved = picture(self.board.size, &Position::solved(&self.board).faces, None);
        Ok(vec![Block::Figures(vec![(solved, tr!(lang, "minesweeper-figure-solved"))])])
    }
}

impl Minesweeper {
    /// The states of the game, as the player shows them in the solution.
    fn figures(&self, lang: Lang) -> Result<Vec<Block>> {
        let board = &self.board;
        let show = Show::open(&self.solution(lang)?.package)?;
        let start = on_slides::enter(show, board).map_err(|fault| Error::from(fault.reason))?;
        let digit =
            board.safe_cells().max_by_key(|&cell| board.count(cell)).filter(|&c| !board.is_zero(c));
        let zero = board.cells().find(|&cell| board.is_zero(cell));
        let moves = [("digit", digit), ("flood", zero), ("mine", board.mines().next())];
        let screen = |game: &SlideGame, clicked| {
            let message = match game.says_lost() {
                true => Tile::plate(tr!(lang, "minesweeper-lost"), RED, PAPER),
                false => Tile { text: " ".repeat(12), ..Tile::default() },
            };
            let above = vec![message, Tile::plate(tr!(lang, "minesweeper-restart"), NAVY, PAPER)];
            Picture { above, ..picture(board.size, game.faces(), clicked) }
        };
        let mut figures = vec![(screen(&start, None), tr!(lang, "minesweeper-figure-start"))];
        for (kind, cell) in moves.into_iter().filter_map(|(kind, cell)| Some((kind, cell?))) {
            let caption = tr!(lang, format!("minesweeper-figure-{kind}"));
            figures.push((screen(&start.opened(cell), Some(cell)), caption));
        }
        let in_a_row = match board.size.width {
            ..=MAX_QUARTER_WIDTH => 4,
            width if width <= MAX_PAIRED_WIDTH => 2,
            _ => 1,
        };
        Ok(figures.chunks(in_a_row).map(|row| Block::Figures(row.to_vec())).collect())
    }
}
