//! A document as one long page of paragraphs and tables.

use std::collections::{BTreeMap, HashMap};

use serde::Serialize;

use super::Lettering;
use crate::base::address::Cell;
use crate::base::colour::Rgb;
use crate::base::error::Result;
use crate::ooxml::Package;
use crate::ooxml::document::{ControlKind, Piece, Span, Table, appearance};
use crate::player::fields::{FieldPlayer, cell_place};

const MAX_PIECES: usize = 50_000;

#[derive(Debug, Serialize)]
pub struct PageDrawing {
    blocks: Vec<Block>,
    /// Whether each list is numbered, by its id.
    lists: BTreeMap<String, bool>,
    is_cut: bool,
}

#[derive(Debug, Serialize)]
#[serde(untagged)]
enum Block {
    Paragraph {
        runs: Vec<Run>,
        align: Option<String>,
        /// The id of its list.
        list: Option<String>,
    },
    Table {
        rows: Vec<Vec<TableCell>>,
    },
}

#[derive(Debug, Serialize)]
struct TableCell {
    /// How a step names it.
    place: String,
    fill: Option<Rgb>,
    span: u32,
    /// In points.
    width: Option<f64>,
    blocks: Vec<Block>,
}

#[derive(Debug, Default, Serialize)]
struct Run {
    text: String,
    lettering: Lettering,
    /// The name by which a step finds the control that this is.
    control: Option<String>,
    is_check_box: bool,
    choices: Vec<String>,
    /// The part that holds a picture, and its width in points.
    picture: Option<(String, f64)>,
}

struct Pen<'a> {
    player: &'a FieldPlayer,
    /// The visible tables and controls, each with its number, by the piece where it starts.
    tables: HashMap<usize, (usize, &'a Table)>,
    controls: HashMap<usize, usize>,
    /// Parts by the ids of their relationships.
    parts: HashMap<String, String>,
}

pub fn draw(player: &FieldPlayer, package: &Package) -> Result<PageDrawing> {
    let links = package.relationships(&package.main_part()?)?.into_iter();
    let pen = Pen {
        player,
        tables: player
            .tables()
            .enumerate()
            .map(|(index, table)| (table.span.start, (index, table)))
            .collect(),
        controls: player.controls().map(|(index, control)| (control.span.start, index)).collect(),
        parts: links.filter(|link| !link.is_external).map(|link| (link.id, link.target)).collect(),
    };
    let numbering = package.related(&package.main_part()?, "numbering")?;
    let length = player.document().pieces.len();
    Ok(PageDrawing {
        blocks: pen.blocks(0..length.min(MAX_PIECES), None),
        lists: numbering
            .map(|part| package.read(&part, appearance::lists))
            .transpose()?
            .unwrap_or_default(),
        is_cut: length > MAX_PIECES,
    })
}

impl Pen<'_> {
    /// `inside` is the table whose cell this is: it starts where its first cell does.
    fn blocks(&self, span: Span, inside: Option<usize>) -> Vec<Block> {
        let document = self.player.document();
        let (mut blocks, mut runs, mut at) = (Vec::new(), Vec::<Run>::new(), span.start);
        while at < span.end {
            let picture = document.appearance.pictures.get(&at);
            let picture =
                picture.and_then(|(id, width)| Some((self.parts.get(id)?.clone(), *width)));
            runs.extend(picture.map(|picture| Run { picture: Some(picture), ..Run::default() }));
            let table = self.tables.get(&at).filter(|(index, _)| Some(*index) != inside);
            if let Some(&(index, table)) = table {
                blocks.push(self.table(index, table));
                at = table.span.end.max(at + 1);
            } else if matches!(document.pieces[at], Piece::Break) {
                let paragraph = document.appearance.paragraph(at).cloned().unwrap_or_default();
                let runs = std::mem::take(&mut runs);
                blocks.push(Block::Paragraph {
                    runs,
                    align: paragraph.align,
                    list: paragraph.list,
                });
                at += 1;
            } else {
                let (run, end) = self.run(at);
                if !run.text.is_empty() || run.control.is_some() {
                    runs.push(run);
                }
                at = end.max(at + 1);
            }
        }
        if !runs.is_empty() {
            blocks.push(Block::Paragraph { runs, align: None, list: None });
        }
        blocks
    }

    fn table(&self, index: usize, table: &Table) -> Block {
        let appearance = &self.player.document().appearance;
        let rows = (0..)
            .zip(&table.rows)
            .filter(|(_, row)| row.first().is_some_and(|cell| cell.start < MAX_PIECES));
        let rows = rows.map(|(row, spans)| {
            let cells = (0..).zip(spans).map(|(column, span)| {
                let cell = appearance.cells.get(&span.start).copied().unwrap_or_default();
                TableCell {
                    place: cell_place(index, Cell::new(row, column)),
                    fill: cell.fill,
                    span: cell.span.max(1),
                    width: cell.width,
                    blocks: self.blocks(span.clone(), Some(index)),
                }
            });
            cells.collect()
        });
        Block::Table { rows: rows.collect() }
    }

    /// The text, field or control that starts here, and where it ends.
    fn run(&self, at: usize) -> (Run, usize) {
        let document = self.player.document();
        let control = self.controls.get(&at).map(|&index| (index, &document.controls[index]));
        let end = control.map_or_else(|| self.player.end_of(at), |(_, control)| control.span.end);
        let look = document.appearance.lettering(at..end);
        let run = Run {
            text: self.player.untrimmed_text(at..end),
            lettering: Lettering {
                points: look.size.map_or(11.0, |half_points| f64::from(half_points) / 2.0),
                color: look.colour.flatten(),
                bold: look.is_bold == Some(true),
                italic: look.is_italic == Some(true),
                underline: look.is_underlined == Some(true),
                strike: false,
            },
            control: control.map(|(index, _)| self.player.label_of(index)),
            is_check_box: control
                .is_some_and(|(_, it)| matches!(it.kind, ControlKind::CheckBox { .. })),
            choices: match control.map(|(_, control)| &control.kind) {
                Some(ControlKind::List { entries, .. }) => entries.clone(),
                _ => Vec::new(),
            },
            picture: None,
        };
        (run, end)
    }
}
