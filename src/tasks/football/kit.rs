//! What a pack holds for the football draw.

use super::edition::enter_results;
use super::rules::{Results, Stat};
use super::workbook::{DRAW_SHEET, FIRST_GROUP_SHEET, TEAMS_SHEET, draw, group, teams};
use super::{Football, Mode, workbook};
use crate::base::address::{Cell, Place, Range};
use crate::base::chance::Seed;
use crate::base::error::Result;
use crate::base::i18n::Lang;
use crate::base::palette::{NAVY, SKY};
use crate::finishing::Draft;
use crate::grading::{Block, Kit, Picture, Tile};
use crate::player::sheet::SheetPlayer;

/// The second and third teams finish level on everything.
const EXAMPLE: [(u32, u32); 6] = [(3, 0), (1, 1), (1, 0), (2, 1), (1, 0), (2, 1)];

/// What the walk-through explains, in order, each with the cell whose formula it quotes.
const WORKINGS: [(&str, usize, Cell); 12] = [
    ("place", TEAMS_SHEET, teams::PLACES.first),
    ("pots", DRAW_SHEET, draw::POTS.first),
    ("lots", DRAW_SHEET, draw::MEMORY.first),
    ("order", DRAW_SHEET, draw::GROUP_NUMBERS.first),
    ("groups", DRAW_SHEET, draw::DRAWN.first),
    ("calendar", FIRST_GROUP_SHEET, group::HOME.first),
    ("goals", FIRST_GROUP_SHEET, group::MATCHES.columns()[0].first),
    ("counts", FIRST_GROUP_SHEET, group::MATCHES.columns()[2].first),
    ("table", FIRST_GROUP_SHEET, group::stat_column(Stat::Wins).first),
    ("rank", FIRST_GROUP_SHEET, group::RANKS.first),
    ("final", FIRST_GROUP_SHEET, group::PLACES.first),
    ("extra", FIRST_GROUP_SHEET, group::REMARKS.first),
];

/// These columns of an area, under the row of headings above it.
fn picture(game: &SheetPlayer, sheet: usize, area: Range, columns: &[u32]) -> Picture {
    Picture::new(area.height() as usize + 1, columns.len(), |row, column| {
        let cell = Cell::new(area.first.row - 1 + row as u32, columns[column]);
        game.look(Place::new(sheet, cell)).map(Tile::from).unwrap_or_default()
    })
}

fn columns_of(area: Range) -> Vec<u32> {
    (area.first.column..=area.last.column).collect()
}

fn calendar_picture(game: &SheetPlayer) -> Picture {
    let columns = columns_of(Range::between(Cell::new(0, 1), group::AWAY.first));
    let mut picture = picture(game, FIRST_GROUP_SHEET, group::GOALS, &columns);
    // The sheet's heading spans both cells of a score. Spaces make the second as wide as the first.
    let heading = picture.rows[0][2].clone();
    picture.rows[0][3] = Tile { text: " ".repeat(heading.text.chars().count()), ..heading };
    picture
}

fn controls(lang: Lang) -> Vec<Tile> {
    let button = |(dot, id)| Tile::plate(format!("{dot} {}", tr!(lang, id)), SKY, NAVY);
    [('○', "football-button-draw"), ('●', "football-button-fix")].map(button).into()
}

impl Kit for Football {
    fn statement(&self, lang: Lang) -> Result<Vec<Block>> {
        let text = |id: &str| tr!(lang, format!("football-{id}"));
        let mut game = SheetPlayer::open(&self.solution(lang)?.package)?;
        enter_results(&mut game, 0, &Results { scores: EXAMPLE.map(Some), ..Results::default() });
        let figure = |picture: Picture, id: &str| Block::Figures(vec![(picture, text(id))]);
        let of_draw = |area: Range| {
            let numbered = area.hull(Cell::new(area.first.row, area.first.column - 1).into());
            picture(&game, DRAW_SHEET, area, &columns_of(numbered))
        };
        let table = picture(&game, FIRST_GROUP_SHEET, group::NAMES, &columns_of(group::TABLE));
        Ok(vec![
            Block::Paragraph(text("story")),
            Block::Heading(text("statement-draw-heading")),
            Block::Paragraph(text("statement-pots")),
            figure(of_draw(draw::POTS), "figure-pots"),
            Block::Paragraph(text("statement-draw")),
            figure(Picture { above: controls(lang), ..of_draw(draw::DRAWN) }, "figure-groups"),
            Block::Paragraph(text("statement-control")),
            Block::Paragraph(text("statement-iteration")),
            Block::Heading(text("statement-groups-heading")),
            Block::Paragraph(text("statement-calendar")),
            figure(calendar_picture(&game), "figure-calendar"),
            Block::Paragraph(text("statement-table")),
            Block::Bullets(
                ["difference", "wins", "scored"]
                    .map(|id| text(&format!("statement-by-{id}")))
                    .into(),
            ),
            Block::Paragraph(text("statement-extra")),
            figure(table, "figure-table"),
            Block::Paragraph(text("legend")),
            Block::Paragraph(text("statement-checking")),
        ])
    }

    fn starter(&self, lang: Lang) -> Result<Draft> {
        workbook::starter(&self.0, lang)
    }

    fn solution(&self, lang: Lang) -> Result<Draft> {
        workbook::game(&self.0, Mode::Random, Seed(0).derive(self.0.data()), lang)
    }

    fn editions(&self, lang: Lang) -> Result<Vec<Draft>> {
        Ok(vec![self.solution(lang)?, workbook::game(&self.0, Mode::Numbered, Seed(0), lang)?])
    }

    fn walkthrough(&self, lang: Lang) -> Result<Vec<Block>> {
        let game = SheetPlayer::open(&self.solution(lang)?.package)?;
        let mut blocks = vec![Block::Paragraph(tr!(lang, "football-walk-opening"))];
        for (id, sheet, cell) in WORKINGS {
            let place = Place::new(sheet, cell);
            let formula = game.book().formula(place).map(|it| it.text_at(game.book(), place));
            blocks.push(Block::Paragraph(tr!(lang, format!("football-walk-{id}"))));
            blocks.extend(
                formula.map(|text| Block::Code(format!("{}: ={text}", game.address(sheet, cell)))),
            );
        }
        blocks.push(Block::Paragraph(tr!(lang, "football-walk-closing")));
        Ok(blocks)
    }

    fn key(&self, lang: Lang) -> Result<Vec<Block>> {
        let ranked = self.0.ranked();
        let header = (1..=4).map(|number| tr!(lang, "football-pot", number = number)).collect();
        let rows = (0..4).map(|row| {
            let places = (0..4).map(|pot| 4 * pot + row);
            places.map(|index| format!("{}. {}", index + 1, ranked[index].name)).collect()
        });
        Ok(vec![Block::Table(std::iter::once(header).chain(rows).collect())])
    }
}
