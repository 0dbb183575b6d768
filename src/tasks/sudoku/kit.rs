//! What a pack holds for Sudoku.

use super::criteria::{SudokuSheet, expected};
use super::position::{Position, entries_of, twin};
use super::puzzle::{Level, Puzzle};
use super::{Sudoku, set, workbook};
use crate::base::address::Cell;
use crate::base::chance::Seed;
use crate::base::error::Result;
use crate::base::i18n::Lang;
use crate::base::palette;
use crate::finishing::Draft;
use crate::grading::{Block, Handout, Kit, Picture, Tile};
use crate::player::script::Step;
use crate::player::sheet::SheetPlayer;

const SET_FILE: &str = "sudoku-set.docx";

/// The two option buttons.
fn switch(is_play: bool, lang: Lang) -> Vec<Tile> {
    let button = |(id, is_chosen): (&str, bool)| {
        let (dot, fill) = if is_chosen { ('●', palette::SKY) } else { ('○', palette::MIST) };
        Tile::plate(format!("{dot} {}", tr!(lang, id)), fill, palette::NAVY)
    };
    [("sudoku-mode-set-up", !is_play), ("sudoku-mode-play", is_play)].map(button).into()
}

impl Sudoku {
    fn givens(&self) -> Position {
        Position { set_up: entries_of(&self.0.givens, |_| true), moves: None }
    }

    fn solved(&self) -> Position {
        self.givens().then(entries_of(&self.0.solution, |square| self.0.givens.0[square] == 0))
    }

    /// A few right digits, and one that repeats a given.
    fn in_conflict(&self) -> Position {
        let free = entries_of(&self.0.solution, |square| self.0.givens.0[square] == 0);
        let wrong = free.get(free.len() / 2).and_then(|&(square, _)| {
            (1..=9)
                .find(|digit| twin(&self.0.givens, square, *digit).is_some())
                .map(|digit| (square, digit))
        });
        self.givens().then(free.iter().copied().take(6).chain(wrong))
    }
}

impl Kit for Sudoku {
    fn clean_start(&self, lang: Lang) -> Vec<Step> {
        vec![Step::Click(tr!(lang, "sudoku-mode-set-up")), Step::Clear(workbook::GRID.to_string())]
    }

    fn statement(&self, lang: Lang) -> Result<Vec<Block>> {
        let solution = self.solution(lang)?.package;
        let sheet = SudokuSheet::survey(&solution, SheetPlayer::open(&solution)?)?;
        let states =
            [(self.givens(), "set-up"), (self.in_conflict(), "conflict"), (self.solved(), "win")];
        let figures = states.map(|(position, name)| {
            let above = switch(position.moves.is_some(), lang);
            let picture = Picture { above, ..sheet.picture(&sheet.play(&position)) };
            (picture, tr!(lang, format!("sudoku-figure-{name}")))
        });
        let refusal = Tile::plate(tr!(lang, "sudoku-refusal"), palette::CREAM, palette::INK);
        let refusal = Picture { above: vec![refusal], ..Picture::default() };
        Ok(vec![
            Block::Paragraph(tr!(lang, "sudoku-story")),
            Block::Heading(tr!(lang, "sudoku-rules-heading")),
            Block::Paragraph(tr!(lang, "sudoku-statement-rules")),
            Block::Paragraph(tr!(lang, "sudoku-statement-modes", grid = workbook::GRID)),
            Block::Bullets(vec![
                tr!(lang, "sudoku-statement-set-up"),
                tr!(lang, "sudoku-statement-play"),
            ]),
            Block::Figures(figures.into()),
            Block::Figures(vec![(refusal, tr!(lang, "sudoku-figure-refusal"))]),
            Block::Paragraph(tr!(lang, "sudoku-statement-any-puzzle", file = SET_FILE)),
        ])
    }

    fn starter(&self, lang: Lang) -> Result<Draft> {
        workbook::starter(lang)
    }

    /// The statement's puzzle, and three more to try the workbook on.
    fn handouts(&self, lang: Lang) -> Result<Vec<Handout>> {
        let more = [Level::Easy, Level::Medium, Level::Hard].map(|level| {
            Puzzle::generate(level, Seed(0).derive(format!("{}/{level:?}", self.0.givens)))
        });
        let puzzles: Vec<_> = std::iter::once(self.0).chain(more).collect();
        Ok(vec![Handout {
            name: SET_FILE.to_owned(),
            bytes: set::booklet(&puzzles, lang)?.finish()?,
        }])
    }

    fn solution(&self, lang: Lang) -> Result<Draft> {
        workbook::game(Some(&self.0), lang)
    }

    fn editions(&self, lang: Lang) -> Result<Vec<Draft>> {
        Ok(vec![self.solution(lang)?])
    }

    fn walkthrough(&self, lang: Lang) -> Result<Vec<Block>> {
        let player = SheetPlayer::open(&self.solution(lang)?.package)?;
        let formula = |cell: Cell| {
            let stored =
                player.workbook().sheets[0].cells.iter().find(|stored| stored.cell == cell);
            let text = stored
                .and_then(|stored| stored.formula.as_ref())
                .map_or("", |formula| &formula.text);
            Block::Code(format!("{}: ={text}", cell))
        };
        let mut blocks = vec![Block::Paragraph(tr!(lang, "sudoku-walk-opening"))];
        for (name, area) in workbook::WORKINGS {
            blocks.extend([
                Block::Paragraph(tr!(
                    lang,
                    format!("sudoku-walk-{name}"),
                    area = area,
                    switch = workbook::SWITCH
                )),
                formula(area.first),
            ]);
        }
        let features = player.features(0);
        let on_grid = features.rules.iter().filter(|rule| rule.origin == workbook::GRID.first);
        blocks.push(Block::Paragraph(tr!(lang, "sudoku-walk-colours")));
        blocks.extend(
            on_grid.flat_map(|rule| &rule.formulas).map(|text| Block::Code(format!("={text}"))),
        );
        blocks.push(Block::Paragraph(tr!(lang, "sudoku-walk-validation")));
        let on_grid =
            features.validations.iter().filter(|rule| rule.origin == workbook::GRID.first);
        blocks.extend(
            on_grid.flat_map(|rule| &rule.formulas).map(|text| Block::Code(format!("={text}"))),
        );
        blocks.push(Block::Paragraph(tr!(lang, "sudoku-walk-protection")));
        Ok(blocks)
    }

    fn key(&self, lang: Lang) -> Result<Vec<Block>> {
        Ok(vec![Block::Figures(vec![(
            expected(&self.solved()),
            tr!(lang, "sudoku-level", level = self.0.level().name()),
        )])])
    }
}
