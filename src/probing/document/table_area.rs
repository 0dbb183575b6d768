//! Finding a block of cells among a document's tables.

use crate::base::address::{Cell, Range};
use crate::player::fields::{FieldPlayer, Span, cell_place};

/// No more of a long document is searched.
const MAX_TABLES: usize = 50;
/// How far from its table's first cell an area may begin, in rows and in columns.
const MAX_OFFSET: u32 = 16;

#[derive(Debug, Clone)]
pub struct TableArea {
    table: usize,
    range: Range,
    spans: Vec<Span>,
    /// Whether fields fill most of it.
    pub is_computed: bool,
}

impl TableArea {
    /// Every table of just this size, and every part of a larger one that `is_wanted`.
    pub fn all(
        player: &FieldPlayer,
        height: usize,
        width: usize,
        is_wanted: impl Fn(&Self) -> bool,
    ) -> Vec<Self> {
        let mut areas = Vec::new();
        for (index, table) in player.tables().enumerate().take(MAX_TABLES) {
            let is_exact =
                table.rows.len() == height && table.rows.iter().all(|row| row.len() == width);
            let corners = Range::sized(Cell::default(), MAX_OFFSET, MAX_OFFSET).cells();
            let found = corners.filter_map(|corner| {
                let range = Range::sized(corner, height as u32, width as u32);
                let spans: Vec<_> =
                    range.cells().map(|cell| table.cell(cell).cloned()).collect::<Option<_>>()?;
                let is_computed =
                    spans.iter().filter(|span| player.has_field(span)).count() > spans.len() / 2;
                Some(Self { table: index, range, spans, is_computed })
            });
            areas.extend(found.filter(|area| is_exact || is_wanted(area)));
        }
        areas
    }

    /// Row by row.
    pub fn texts<'a>(&'a self, player: &'a FieldPlayer) -> impl Iterator<Item = String> {
        self.spans.iter().map(|span| player.text(span.clone()))
    }

    /// Each cell's place in a step, with its span.
    pub fn places(&self) -> Vec<(String, Span)> {
        let places = self.range.cells().map(|cell| cell_place(self.table, cell));
        places.zip(self.spans.clone()).collect()
    }

    /// Its place in a `show` step.
    pub fn place(&self) -> String {
        format!("{}:{}", cell_place(self.table, self.range.first), self.range.last)
    }
}
