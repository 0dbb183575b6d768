//! How a script names the tables, cells and controls of a document.

use super::FieldPlayer;
use crate::base::address::{Cell, Range};
use crate::base::error::{Error, Result};
use crate::base::text::fold;
use crate::ooxml::document::{Control, ControlKind, Piece, Span, Table};

/// Where typing goes.
pub enum Target {
    Control(usize),
    Cell(Span),
}

/// `Table2!B3`. Only the tables that can be seen are counted, from 1.
pub fn cell_place(table: usize, cell: Cell) -> String {
    format!("Table{}!{cell}", table + 1)
}

impl FieldPlayer {
    /// The tables that can be seen.
    pub fn tables(&self) -> impl Iterator<Item = &Table> {
        self.document().tables.iter().filter(|table| table.is_visible)
    }

    /// The controls that can be seen, each with its index.
    pub fn controls(&self) -> impl Iterator<Item = (usize, &Control)> {
        self.document().controls.iter().enumerate().filter(|(_, control)| control.is_visible)
    }

    pub fn check_boxes(&self) -> impl Iterator<Item = usize> {
        let boxes =
            self.controls().filter(|(_, it)| matches!(it.kind, ControlKind::CheckBox { .. }));
        boxes.map(|(index, _)| index)
    }

    /// The drop-down lists, each with its entries.
    pub fn lists(&self) -> impl Iterator<Item = (usize, &[String])> {
        self.controls().filter_map(|(index, control)| match &control.kind {
            ControlKind::List { entries, .. } => Some((index, &entries[..])),
            _ => None,
        })
    }

    /// The controls that take text and hold no field, each with its place in a step.
    pub fn text_controls(&self) -> Vec<(String, Span)> {
        let controls = self.controls().filter(|(_, control)| {
            !matches!(control.kind, ControlKind::CheckBox { .. }) && !self.has_field(&control.span)
        });
        controls.map(|(index, control)| (self.label_of(index), control.span.clone())).collect()
    }

    /// Everything that a person might call a control, what is on the page first.
    pub fn names_of(&self, index: usize) -> Vec<String> {
        let control = &self.document().controls[index];
        let mut names = match &control.kind {
            ControlKind::CheckBox { faces, .. } => faces.to_vec(),
            _ => Vec::new(),
        };
        names.extend(self.caption(control));
        names.extend(control.names.iter().cloned());
        let around =
            self.document().bookmarks.iter().filter(|(_, span)| {
                holds(span, &control.span) && self.controls_in(span).count() == 1
            });
        names.extend(around.map(|(name, _)| name.clone()));
        names
    }

    /// A name by which a step finds this very control. `#3` is the document's third.
    pub fn label_of(&self, index: usize) -> String {
        let control = &self.document().controls[index];
        let is_check_box = matches!(control.kind, ControlKind::CheckBox { .. });
        let mut names = self.names_of(index).into_iter();
        let usable = names.find(|name| {
            (is_check_box || !(name.contains([' ', '"', '\'']) || Cell::parse(name).is_some()))
                && self.control_named(name, is_check_box) == Some(index)
                && !["☐", "☒", "0", "1"].contains(&name.as_str())
        });
        usable.unwrap_or_else(|| format!("#{}", index + 1))
    }

    /// The words beside a control: the rest of its cell, or else of its stretch of the line.
    fn caption(&self, control: &Control) -> Option<String> {
        let (document, own) = (self.document(), &control.span);
        let cells = self.tables().flat_map(|table| table.rows.iter().flatten());
        let cell = cells.filter(|cell| holds(cell, own)).last();
        let around = match cell.filter(|cell| self.controls_in(cell).count() == 1) {
            Some(cell) => cell.clone(),
            None => {
                let is_break = |at: &usize| matches!(document.pieces[*at], Piece::Break);
                let start = (0..own.start).rfind(is_break).map_or(0, |at| at + 1);
                start..(own.end..document.pieces.len()).find(is_break).unwrap_or(own.end)
            }
        };
        let spans: Vec<_> = self.controls_in(&around).map(|(_, it)| &it.span).collect();
        let words = |span: Span| {
            let text = self.text(span).split_whitespace().collect::<Vec<_>>().join(" ");
            (!text.is_empty()).then_some(text)
        };
        let before = spans.iter().map(|it| it.end).filter(|end| *end <= own.start).max();
        let after = spans.iter().map(|it| it.start).filter(|start| *start >= own.end).min();
        // Captions follow their controls, unless nothing follows the last of them.
        match words(spans.last()?.end..around.end) {
            Some(_) => words(own.end..after.unwrap_or(around.end)),
            None => words(before.unwrap_or(around.start)..own.start),
        }
    }

    pub fn controls_in(&self, span: &Span) -> impl Iterator<Item = (usize, &Control)> {
        self.controls().filter(move |(_, control)| holds(span, &control.span))
    }

    pub(super) fn control_named(&self, name: &str, is_check_box: bool) -> Option<usize> {
        let of_kind = self.controls().filter(|(_, control)| {
            matches!(control.kind, ControlKind::CheckBox { .. }) == is_check_box
        });
        let mut candidates = of_kind.map(|(index, _)| index);
        if let Some(number) = name.strip_prefix('#').and_then(|it| it.parse::<usize>().ok()) {
            return candidates.find(|index| index + 1 == number);
        }
        let mut named = Vec::new();
        for index in candidates {
            let names = self.names_of(index);
            if names.iter().any(|known| known == name) {
                return Some(index);
            }
            named.push((index, names));
        }
        let find = |fits: &dyn Fn(&String) -> bool| {
            named.iter().find(|(_, names)| names.iter().any(fits)).map(|(index, _)| *index)
        };
        let (plain, folded) = (plain_arrow(name), fold(name));
        find(&|known| !folded.is_empty() && fold(known) == folded)
            .or_else(|| find(&|known| plain.is_some() && plain_arrow(known) == plain))
    }

    pub(super) fn target(&self, place: &str) -> Result<Target> {
        let place = place.trim_matches(['"', '\'']);
        // `A1` could be a control's name, so names go first.
        if !place.contains('!')
            && let Some(control) = self.control_named(place, false)
        {
            return Ok(Target::Control(control));
        }
        let (table, range) = self.cells_at(place)?;
        let cell = table.cell(range.first).filter(|_| range.cell_count() == 1);
        Ok(self.target_in(cell.ok_or_else(|| no_place(place))?))
    }

    pub(super) fn target_in(&self, cell: &Span) -> Target {
        let mut controls = self.controls_in(cell);
        match controls.find(|(_, it)| !matches!(it.kind, ControlKind::CheckBox { .. })) {
            Some((control, _)) => Target::Control(control),
            None => Target::Cell(cell.clone()),
        }
    }

    /// `Table2`, `Table2!A1:B2`, or `A1:B2` in the first table.
    pub fn cells_at(&self, place: &str) -> Result<(&Table, Range)> {
        let number = |name: &str| {
            name.trim_start_matches(char::is_alphabetic)
                .trim()
                .parse::<usize>()
                .ok()?
                .checked_sub(1)
        };
        let (table, range) = match (place.split_once('!'), Range::parse(place)) {
            (Some((table, range)), _) => (number(table.trim_matches('\'')), Range::parse(range)),
            (None, Some(range)) => (Some(0), Some(range)),
            (None, None) => (number(place), Some(Range::WHOLE_SHEET)),
        };
        let found = table.and_then(|table| self.tables().nth(table)).zip(range);
        found
            .filter(|(table, range)| table.cell(range.first).is_some())
            .ok_or_else(|| no_place(place))
    }
}

/// The plain arrow, ←, ↓, ↑ or →, that the one arrow-like character of a text stands for.
pub fn plain_arrow(text: &str) -> Option<char> {
    // The private characters are the arrows of the Symbol and Wingdings fonts.
    const ARROWS: [&str; 4] = [
        "←◄◅◀◁◂◃⇐⇦⬅⟵⮜⯇🠈🡄🡐🡨🡰🡸\u{F0AC}\u{F0DF}\u{F0E7}\u{F0EF}",
        "↓▼▽▾▿⇓⇩⬇⮟⯆🠋🡇🡓🡫🡳🡻\u{F0AF}\u{F0E2}\u{F0EA}\u{F0F2}",
        "↑▲△▴▵⇑⇧⬆⮝⯅🠉🡅🡑🡩🡱🡹\u{F0AD}\u{F0E1}\u{F0E9}\u{F0F1}",
        "→►▻▶▷▸▹⇒⇨➡⟶➔➜➤⮕⮞⯈🠊🡆🡒🡪🡲🡺\u{F0AE}\u{F0E0}\u{F0E8}\u{F0F0}",
    ];
    let mut found = ARROWS.iter().filter(|arrows| text.contains(|it| arrows.contains(it)));
    found.next().filter(|_| found.next().is_none())?.chars().next()
}

fn holds(outer: &Span, inner: &Span) -> bool {
    outer.start <= inner.start && inner.end <= outer.end
}

fn no_place(place: &str) -> Error {
    Error::new(msg!("play-no-place", place = place)).hint(msg!("play-no-place-hint"))
}
