//! Two documents side by side.

use super::aspects::{Sight, holds_phrase};
use super::captions::{counterpart, likest};
use super::sides::{SOLUTION, Sides, Spot, Taken, WORK, no_control};
use crate::base::address::{Cell, Range};
use crate::base::error::Result;
use crate::ooxml::paper::{Picture, Tile};
use crate::player::fields::{FieldPlayer, PagePart, cell_place};
use crate::player::script::Step;
use crate::player::{Observation, Player, Response};
use crate::probing::Fault;

const MAX_SPOTS: usize = 2_500;
/// Of a picture, in rows and in columns.
const LARGEST_PICTURE: usize = 12;

#[derive(Clone)]
pub struct Documents {
    players: [FieldPlayer; 2],
    /// How many more tables stand before the solution's in the work.
    shift: isize,
}

impl Documents {
    /// One pair for each way that the work's tables may answer to the solution's.
    pub fn all(solution: &FieldPlayer, work: &FieldPlayer) -> Vec<Self> {
        const MAX_SHIFT: isize = 4;
        let extra = work.tables().count() as isize - solution.tables().count() as isize;
        let shifts = (0..=extra.abs().min(MAX_SHIFT)).map(|shift| shift * extra.signum());
        shifts.map(|shift| Self { players: [solution.clone(), work.clone()], shift }).collect()
    }

    fn table_on(&self, side: usize, table: usize) -> usize {
        if side == SOLUTION { table } else { table.saturating_add_signed(self.shift) }
    }

    fn click(&mut self, label: &str) -> Result<Taken> {
        let [solution, work] = &mut self.players;
        let (own, others) = (clickable(solution), clickable(work));
        let plain = Step::Click(label.to_owned());
        solution.perform(likest(label, &own).map_or(&plain, |(_, step)| step))?;
        let Some(step) = counterpart(label, &own, &others) else {
            // A check box may be known by any of its names, so one that has a known name is known.
            let known: Vec<_> = own.iter().filter_map(|(it, _)| likest(it, &others)).collect();
            let unknown = others.iter().filter(|(_, step)| known.iter().all(|it| it.1 != *step));
            let faces = work.macro_buttons().into_iter().map(|(face, _)| face);
            let rest: Vec<_> = unknown.map(|(name, _)| name.clone()).chain(faces).collect();
            return Ok(Taken::with(Err(no_control(label, &rest))));
        };
        Ok(Taken::with(work.perform(step).map(drop).map_err(Into::into)))
    }

    fn edit(&mut self, step: &Step, place: &str, compares_refusals: bool) -> Result<Taken> {
        let is_filled = |response| matches!(response, Response::Filled { is_accepted: true });
        let is_accepted = is_filled(self.players[SOLUTION].perform(step)?);
        if !is_accepted && !compares_refusals {
            return Ok(Taken { is_accepted, outcome: Ok(()) });
        }
        let [own, others] = [SOLUTION, WORK].map(|side| fillable(&self.players[side]));
        let moved = match (likest(place, &own), self.cells(place)) {
            (None, Some((table, area))) => {
                let first = cell_place(self.table_on(WORK, table), area.first);
                if area.cell_count() > 1 { format!("{first}:{}", area.last) } else { first }
            }
            (named, _) => {
                // The script may call it by a name that only the solution has.
                let names = own.iter().filter(|it| named.is_some_and(|named| named.1 == it.1));
                let mut found = names.filter_map(|(name, _)| counterpart(name, &own, &others));
                found.next().map_or(place, String::as_str).to_owned()
            }
        };
        let moved = match step {
            Step::Type { text, .. } | Step::Paste { text, .. } => {
                Step::Type { place: moved, text: text.clone() }
            }
            _ => Step::Clear(moved),
        };
        let work = &mut self.players[WORK];
        Ok(match work.perform(&moved) {
            Ok(response) => Taken::answered(&moved, [is_accepted, is_filled(response)]),
            Err(_) if others.is_empty() && work.tables().next().is_none() => {
                Taken::with(Err(Fault::fail(msg!("play-no-place", place = place))))
            }
            Err(error) => Taken::with(Err(error.into())),
        })
    }

    /// The table and the cells that a place of the solution names.
    fn cells(&self, place: &str) -> Option<(usize, Range)> {
        let solution = &self.players[SOLUTION];
        let (table, area) = solution.cells_at(place).ok()?;
        Some((solution.tables().position(|it| std::ptr::eq(it, table))?, area))
    }

    fn text(&self, side: usize, table: usize, cell: Cell) -> Option<String> {
        let player = &self.players[side];
        Some(player.text(player.tables().nth(self.table_on(side, table))?.cell(cell)?.clone()))
    }
}

impl Sides for Documents {
    fn fork(&self) -> Box<dyn Sides> {
        Box::new(self.clone())
    }

    fn take(&mut self, step: &Step, compares_refusals: bool) -> Result<Taken> {
        match step {
            Step::Click(label) => self.click(label),
            Step::Type { place, .. } | Step::Paste { place, .. } | Step::Clear(place) => {
                self.edit(step, place, compares_refusals)
            }
            _ => {
                self.players[SOLUTION].perform(step)?;
                Ok(Taken::with(self.players[WORK].perform(step).map(drop).map_err(Into::into)))
            }
        }
    }

    fn spots(&self, place: Option<&str>) -> Result<Vec<Spot>> {
        let (mut spots, mut table) =
            (Vec::new(), place.and_then(|it| self.cells(it)).map_or(0, |it| it.0));
        let boxes = clickable(&self.players[SOLUTION]).into_iter();
        let boxes: Vec<_> =
            boxes.filter(|(_, step)| matches!(step, Step::Click(_))).map(|it| it.0).collect();
        match self.players[SOLUTION].fork().observe(place)? {
            Observation::TableCells(cells) => {
                spots.extend(cells.into_iter().map(|(cell, _)| Spot::TableCell(table, cell)));
            }
            Observation::Page(parts) => {
                for part in parts {
                    match part {
                        // A tick is a move, not its result.
                        PagePart::Line(line) if boxes.iter().any(|it| line.contains(it)) => {}
                        PagePart::Line(line) => spots.push(Spot::Phrase(line)),
                        PagePart::Table(rows) => {
                            for (row, cells) in (0..).zip(rows) {
                                let cells = (0..cells.len() as u32).map(|it| Cell::new(row, it));
                                spots.extend(cells.map(|cell| Spot::TableCell(table, cell)));
                            }
                            table += 1;
                        }
                    }
                }
            }
            _ => {}
        }
        spots.truncate(MAX_SPOTS);
        Ok(spots)
    }

    fn see(&self, side: usize, spots: &[Spot]) -> Result<Vec<Sight>> {
        let page = self.players[side].page_text();
        let text = |spot: &Spot| match spot {
            &Spot::TableCell(table, cell) => self.text(side, table, cell),
            Spot::Phrase(phrase) => (page.lines().any(|line| line.trim() == phrase)
                || holds_phrase(&page, phrase))
            .then(|| phrase.clone()),
            _ => None,
        };
        Ok(spots.iter().map(|spot| Sight::of_text(text(spot).unwrap_or_default())).collect())
    }

    /// The table that is looked at, or else the lines of the page.
    fn picture(&self, side: usize, spots: &[Spot], marked: Option<&Spot>) -> Picture {
        let Some(&Spot::TableCell(table, first)) = marked.or(spots.first()) else {
            let page = self.players[side].page_text();
            let lines: Vec<_> =
                page.lines().filter(|it| !it.trim().is_empty()).take(LARGEST_PICTURE).collect();
            return Picture::new(lines.len(), 1, |row, _| Sight::of_text(lines[row]).tile);
        };
        let cells = spots.iter().filter_map(|spot| match spot {
            Spot::TableCell(other, cell) if *other == table => Some(Range::from(*cell)),
            _ => None,
        });
        let area = cells.fold(first.into(), Range::hull);
        let [height, width] =
            [area.height(), area.width()].map(|it| LARGEST_PICTURE.min(it as usize));
        Picture::new(height, width, |row, column| {
            let cell = area.first.plus(row as u32, column as u32);
            let is_marked = marked == Some(&Spot::TableCell(table, cell));
            Tile {
                text: self.text(side, table, cell).unwrap_or_default(),
                is_marked,
                ..Tile::default()
            }
        })
    }

    fn place(&self, spot: &Spot) -> Option<String> {
        let &Spot::TableCell(table, cell) = spot else { return None };
        self.text(WORK, table, cell).map(|_| cell_place(self.table_on(WORK, table), cell))
    }

    fn explain(&self, fault: Box<Fault>) -> Box<Fault> {
        let work = &self.players[WORK];
        let unplayed = work.has_objects().then(|| msg!("scenario-doubt-activex"));
        fault.after(work.steps()).doubted_by(work).in_doubt(unplayed.as_ref())
    }
}

/// Each name of each check box, and each entry of a list, with the step that works it.
fn clickable(player: &FieldPlayer) -> Vec<(String, Step)> {
    let boxes = player.check_boxes().flat_map(|index| {
        let label = player.label_of(index);
        let names = player.names_of(index).into_iter().chain([label.clone()]);
        names
            .filter(|name| !["☐", "☒", "0", "1"].contains(&name.as_str()))
            .map(move |name| (name, Step::Click(label.clone())))
    });
    let entries = player.lists().flat_map(|(index, entries)| {
        let place = player.label_of(index);
        entries
            .iter()
            .map(move |it| (it.clone(), Step::Type { place: place.clone(), text: it.clone() }))
    });
    boxes.chain(entries).collect()
}

/// Each name of each control that takes text, with its place in a step.
fn fillable(player: &FieldPlayer) -> Vec<(String, String)> {
    let boxes: Vec<_> = player.check_boxes().collect();
    let controls = player.controls().map(|(index, _)| index).filter(|it| !boxes.contains(it));
    let named = controls.flat_map(|index| {
        let place = player.label_of(index);
        player.names_of(index).into_iter().map(move |name| (name, place.clone()))
    });
    named.collect()
}
