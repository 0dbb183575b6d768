//! What a pack holds for Fifteen.

use super::board::Board;
use super::controls::BoardInPlay;
use super::rules::Direction::{Down, Left, Right, Up};
use super::rules::{self, Direction, Layout};
use super::{Fifteen, criteria, moves, page, promises};
use crate::base::error::{Error, Result};
use crate::base::i18n::{Lang, Message};
use crate::base::palette::{NAVY, PAPER, SKY};
use crate::finishing::Draft;
use crate::grading::{Block, Kit, Picture, Tile};
use crate::player::fields::FieldPlayer;

/// The finished game, for the illustrations to be drawn from what it shows.
fn opened(layout: Layout, lang: Lang) -> Result<BoardInPlay> {
    let player = FieldPlayer::open(&page::game(layout, lang)?.package)?;
    let area = criteria::boards(&player).into_iter().next();
    Ok(BoardInPlay::new(player, area.ok_or_else(|| Error::from(msg!("fifteen-no-table")))?))
}

/// Puts the four arrows under a board, with the one that was pressed set apart.
fn with_arrows(board: Picture, pressed: Option<Direction>) -> Picture {
    let arrow = |direction: Direction| match Some(direction) == pressed {
        true => Tile::plate(direction.arrow(), NAVY, PAPER),
        false => Tile::plate(direction.arrow(), SKY, NAVY),
    };
    Picture { below: Direction::ALL.map(arrow).into(), ..board }
}

/// The board after each move, with the two cells that have changed places marked.
fn film(mut game: BoardInPlay, moves: &[Direction], lang: Lang) -> Result<Vec<(Picture, String)>> {
    let mut frames =
        vec![(with_arrows(game.board().picture(&[]), None), tr!(lang, "fifteen-figure-before"))];
    for &direction in moves {
        let before = game.board();
        game = game.after(promises::keys().of(direction))?;
        let (after, arrow) = (game.board(), direction.arrow());
        let caption = match (before.gap(), before == after) {
            (Some(gap), false) => {
                tr!(lang, "fifteen-figure-swap", arrow = arrow, tile = &after.0[gap])
            }
            _ => tr!(lang, "fifteen-figure-edge", arrow = arrow),
        };
        let picture = after.picture(&before.differences(&after));
        frames.push((with_arrows(picture, Some(direction)), caption));
    }
    Ok(frames)
}

impl Kit for Fifteen {
    fn statement(&self, lang: Lang) -> Result<Vec<Block>> {
        let text = |id: &str| tr!(lang, format!("fifteen-statement-{id}"));
        let example = film(opened(Layout::EXAMPLE, lang)?, &[Down, Right, Up, Left], lang)?;
        let edge = film(opened(Layout::EXAMPLE.moved(Left), lang)?, &[Left], lang)?;
        let shown =
            |layout, id| Ok::<_, Error>((opened(layout, lang)?.board().picture(&[]), text(id)));
        Ok(vec![
            Block::Paragraph(text("story")),
            Block::Paragraph(text("task")),
            Block::Figures(vec![shown(self.layout, "own")?, shown(Layout::SOLVED, "goal")?]),
            Block::Heading(text("rules")),
            Block::Bullets(["board", "arrows", "edges", "any"].map(text).to_vec()),
            Block::Paragraph(text("means")),
            Block::Heading(text("example")),
            Block::Paragraph(text("example-moves")),
            Block::Figures(example),
            Block::Heading(text("edge-heading")),
            Block::Paragraph(text("example-edge")),
            Block::Figures(edge),
        ])
    }

    fn starter(&self, lang: Lang) -> Result<Draft> {
        page::starter(self.layout, lang)
    }

    fn solution(&self, lang: Lang) -> Result<Draft> {
        page::game(self.layout, lang)
    }

    fn macro_rule(&self) -> Option<Message> {
        Some(msg!("fifteen-statement-macros"))
    }

    fn editions(&self, lang: Lang) -> Result<Vec<Draft>> {
        Ok(vec![self.solution(lang)?])
    }

    fn walkthrough(&self, lang: Lang) -> Result<Vec<Block>> {
        let text = |id: &str| Block::Paragraph(tr!(lang, format!("fifteen-walk-{id}")));
        let code = |code: &str| Block::Code(format!("{{ {code} }}"));
        Ok(vec![
            text("idea"),
            text("memory"),
            text("clicks"),
            code("= gap + right*(column<3) - left*(column>0) + 4*down*(gap<12) - 4*up*(gap>3)"),
            text("swap"),
            code("= tile + ((gap=5) - (target=5)) * (mover - 16)"),
            text("board"),
            code(&page::tile_code(5)),
            text("set-up"),
            text("macros"),
        ])
    }

    fn key(&self, lang: Lang) -> Result<Vec<Block>> {
        let mut blocks = vec![Block::Paragraph(tr!(
            lang,
            "fifteen-key-layout",
            layout = self.layout.to_string()
        ))];
        let header = ["fifteen-key-move", "fifteen-key-board"].map(|id| tr!(lang, id));
        let rows = rules::Direction::ALL.map(|direction| {
            let name = format!("{} {}", direction.arrow(), moves::name(direction).text(lang));
            vec![name, Board::of(self.layout.moved(direction)).to_string()]
        });
        blocks.push(Block::Table([vec![header.to_vec()], rows.to_vec()].concat()));
        blocks.extend(
            match self.layout.solution() {
                Some(moves) => {
                    let arrows: Vec<_> = moves.iter().map(|it| it.arrow().to_string()).collect();
                    Some(tr!(
                        lang,
                        "fifteen-key-solution",
                        count = moves.len(),
                        moves = arrows.join(" ")
                    ))
                }
                None => (!self.layout.is_solvable()).then(|| tr!(lang, "fifteen-key-unsolvable")),
            }
            .map(Block::Paragraph),
        );
        Ok(blocks)
    }
}
