//! No working value is in sight, and nothing but the grid and the switch can be edited.

use std::cell::OnceCell;

use rustc_hash::FxHashSet;

use super::sheet::SudokuSheet;
use super::trials::{SOLVED, half_games};
use crate::base::address::{COLUMNS, Cell, Place, ROWS, Range};
use crate::base::error::Result;
use crate::base::gathering::Gather;
use crate::base::text::fold;
use crate::formula::Value;
use crate::ooxml::workbook::controls::ControlKind;
use crate::player::sheet::{Look, SheetPlayer};
use crate::probing::sheet::Setting;
use crate::probing::{Fault, Outcome, Verdict, worst};
use crate::tasks::sudoku::position::{Position, SQUARES, entries_of, other_digit};

/// As many calculated cells as this, side by side, are a table of workings and not a few messages.
const TABLE_CELLS: usize = 9;
const FLAG_WORDS: [&str; 7] = ["так", "ні", "да", "нет", "yes", "no", "ok"];

pub fn workings_are_hidden(sheet: &SudokuSheet) -> Outcome {
    if let Some(second) = sheet.opened.visible_sheets().find(|other| *other != sheet.board.sheet) {
        let reason =
            msg!("sudoku-second-sheet", name = &sheet.opened.workbook().sheets[second].name);
        return Err(Fault::fail(reason).after(sheet.opened.steps_showing(second, Cell::default())));
    }
    let whole = sheet.whole()?;
    let sheet = whole.as_ref().unwrap_or(sheet);
    let [game, _] = half_games();
    let positions = [
        Position { set_up: game.set_up.clone(), moves: None },
        game.then([(1, other_digit(SOLVED[0].0[1]))]),
        Position::in_play(game.set_up, entries_of(&SOLVED[0], |square| square % 2 == 1)),
    ];
    let view = |game: &SheetPlayer| {
        View { sheet, game, tied: OnceCell::new(), read: OnceCell::new() }.shows_no_workings()
    };
    let played = positions.iter().map(|position| match view(&sheet.sketch(position)) {
        Err(fault) if fault.verdict == Verdict::Fail => view(&sheet.play(position)),
        other => other,
    });
    worst(std::iter::once(view(&sheet.opened)).chain(played))
}

/// The sheet around the grid, at one moment.
struct View<'a> {
    sheet: &'a SudokuSheet,
    game: &'a SheetPlayer,
    tied: OnceCell<FxHashSet<Place>>,
    /// Ascending.
    read: OnceCell<Vec<Range>>,
}

/// What else can be read on the sheet.
struct Around {
    has_table: bool,
    captions: FxHashSet<Cell>,
}

impl Around {
    fn has_caption(&self, cell: Cell) -> bool {
        const FARTHEST: i64 = 8;
        let left = (1..=FARTHEST).map(|columns| cell.shifted(0, -columns));
        left.chain([cell.shifted(-1, 0)]).flatten().any(|near| self.captions.contains(&near))
    }
}

impl View<'_> {
    fn shows_no_workings(&self) -> Outcome {
        let index = self.sheet.board.sheet;
        let mut legible = Vec::new();
        for place in self
            .game
            .used_cells(index)
            .map(|cell| Place::new(index, cell))
            .filter(|place| self.is_in_sight(*place))
        {
            legible.extend(
                Some(self.game.look(place)?).filter(Look::is_legible).map(|look| (place, look)),
            );
        }
        let is_calculated =
            |(place, _): &&(Place, Look)| self.game.book().formula(*place).is_some();
        let has_table = legible.iter().filter(is_calculated).count() >= TABLE_CELLS;
        let captions = legible.iter().filter(|(_, look)| look.text.contains(char::is_alphabetic));
        let around = Around { has_table, captions: captions.map(|(it, _)| it.cell).collect() };
        let mut has_met_apart = false;
        worst(legible.iter().map(|(place, look)| {
            let fault = match self.is_linked(*place) {
                true if self.says_words(*place, look)? => return Ok(()),
                true if self.is_under_a_control(place.cell) => Fault::review(msg!(
                    "sudoku-linked-under-control",
                    cell = place.cell,
                    text = &look.text
                )),
                true => {
                    Fault::fail(msg!("sudoku-linked-visible", cell = place.cell, text = &look.text))
                }
                false if self.is_switch(*place) || !self.is_working(*place, look, &around)? => {
                    return Ok(());
                }
                false if self.is_apart(*place) => {
                    // There may be thousands, and only the first is named.
                    if std::mem::replace(&mut has_met_apart, true) {
                        return Ok(());
                    }
                    Fault::review(msg!(
                        "sudoku-apart-visible",
                        cell = place.cell,
                        text = &look.text
                    ))
                }
                false => Fault::fail(msg!(
                    "sudoku-working-visible",
                    cell = place.cell,
                    text = &look.text
                )),
            };
            Err(fault.after(self.game.steps_showing(index, place.cell)))
        }))
    }

    /// As opposed to a heading, a legend, or a message to the player.
    fn is_working(&self, place: Place, look: &Look, around: &Around) -> Result<bool> {
        let is_calculated = |place: Place| self.game.book().formula(place).is_some();
        let is_read = || {
            let (read, budget) =
                (self.read.get_or_init(|| self.ranges_read()), self.game.book().budget());
            budget.charge(read.len() as u64 / 4);
            let begun = &read[..read.partition_point(|range| range.first.row <= place.cell.row)];
            begun.iter().rev().any(|range| range.contains(place.cell))
        };
        if let Some(limit) = self.game.book().budget().spent() {
            return Err(limit.message().into());
        }
        let says_words = self.says_words(place, look)?;
        if !is_calculated(place) {
            return Ok(!says_words && !self.borders_the_grid(place.cell) && is_read());
        }
        Ok(match self.game.value(place)? {
            _ if around.has_table && is_read() => true,
            Value::Text(text) => {
                (!says_words || FLAG_WORDS.iter().any(|word| fold(word) == fold(&text)))
                    && is_read()
            }
            // A number with a caption is a counter for the player, and a date is today's or a clock.
            Value::Number(_) => {
                let is_date = self.game.number_format(place).is_some_and(|format| format.is_date());
                !(says_words || is_date || around.has_caption(place.cell))
            }
            _ => true,
        })
    }

    /// A formula that neither follows the grid or the switch, nor bears on them.
    fn is_apart(&self, place: Place) -> bool {
        let tied = || {
            let switch = self.sheet.switch.as_ref().and_then(|switch| switch.play.cell());
            let cells = switch.into_iter().chain(self.game.linked_cells());
            let mut ranges: Vec<_> = cells.map(|it| (it.sheet, it.cell.into())).collect();
            ranges.push((self.sheet.board.sheet, self.sheet.board.area));
            self.game.formulas_tied_to(&ranges)
        };
        self.game.book().formula(place).is_some() && !self.tied.get_or_init(tied).contains(&place)
    }

    fn says_words(&self, place: Place, look: &Look) -> Result<bool> {
        let letters = look.text.chars().filter(|letter| letter.is_alphabetic()).count();
        Ok(letters > 1 && !matches!(self.game.value(place)?, Value::Bool(_) | Value::Error(_)))
    }

    fn is_in_sight(&self, place: Place) -> bool {
        const SMALLEST_FONT: f64 = 3.0;
        let features = self.game.features(place.sheet);
        let shapes = features.shapes.iter().filter(|shape| shape.is_opaque).map(|shape| shape.area);
        let is_opaque =
            |kind: &ControlKind| !matches!(kind, ControlKind::Option(_) | ControlKind::CheckBox);
        let controls = features
            .controls
            .iter()
            .filter(|control| is_opaque(&control.kind))
            .map(|control| control.area);
        !self.sheet.board.holds(place)
            && !self.game.is_hidden(place)
            && self.game.style(place).font_size >= SMALLEST_FONT
            && !shapes.chain(controls).any(|cover| cover.contains(place.cell))
    }

    fn is_linked(&self, place: Place) -> bool {
        self.game.linked_cells().any(|linked| linked == place)
    }

    fn is_switch(&self, place: Place) -> bool {
        self.sheet.switch.as_ref().is_some_and(|switch| switch.play.cell() == Some(place))
    }

    fn is_under_a_control(&self, cell: Cell) -> bool {
        self.game
            .features(self.sheet.board.sheet)
            .controls
            .iter()
            .any(|control| control.area.contains(cell))
    }

    fn borders_the_grid(&self, cell: Cell) -> bool {
        let steps = [(0, 1), (1, 0), (0, -1), (-1, 0)].into_iter();
        steps
            .filter_map(|(rows, columns)| cell.shifted(rows, columns))
            .any(|next| self.sheet.board.area.contains(next))
    }

    /// What the game's formulas and rules read on the grid's sheet, a cell's reading of itself included.
    fn ranges_read(&self) -> Vec<Range> {
        let (board, book) = (self.sheet.board, self.game.book());
        let in_the_grid = self.game.formulas().filter(|(at, _)| *at == board.place(0));
        let everywhere = in_the_grid
            .flat_map(|(_, formula)| SQUARES.map(move |square| (board.place(square), formula)));
        let read = self
            .game
            .formulas()
            .filter(|(at, formula)| book.formula(*at) != Some(formula) || !self.is_apart(*at))
            .chain(everywhere)
            .flat_map(|(at, formula)| book.precedents(formula, at));
        read.filter(|(sheet, _)| *sheet == board.sheet).map(|(_, range)| range).distinct()
    }
}

pub fn rest_is_protected(sheet: &SudokuSheet) -> Outcome {
    let (player, index) = (&sheet.opened, sheet.board.sheet);
    let typing_into = |place: Place, id: &str| {
        let mut game = player.clone();
        game.paste(place, 1);
        Err(Fault::fail(msg!(id, cell = place.cell)).after(game.steps_showing(index, place.cell)))
    };
    let is_allowed = |place: &Place| {
        let anchor = player.anchor(*place);
        let is_switch =
            sheet.switch.as_ref().is_some_and(|switch| switch.play.cell() == Some(anchor));
        // A drop-down above the grid is the switch even if it changes nothing.
        let is_dead_switch = !matches!(
            sheet.switch.as_ref().map(|switch| &switch.play),
            Some(Setting::Choose(_) | Setting::Tick(..) | Setting::Pick(..))
        ) && anchor.cell.row < sheet.board.area.first.row
            && player.choices(anchor).is_ok_and(|choices| !choices.is_empty());
        sheet.board.holds(*place)
            || is_switch
            || is_dead_switch
            || player.linked_cells().any(|linked| linked == anchor)
    };
    let open = samples(player, index)
        .map(|cell| Place::new(index, cell))
        .find(|place| player.is_editable(*place) && !is_allowed(place));
    if let Some(place) = open {
        return typing_into(
            place,
            if player.features(index).is_protected {
                "sudoku-cell-open"
            } else {
                "sudoku-unprotected"
            },
        );
    }
    let locked =
        SQUARES.map(|square| sheet.board.place(square)).find(|place| !player.is_editable(*place));
    locked.map_or(Ok(()), |place| typing_into(place, "sudoku-grid-locked"))
}

/// A cell of every kind that could be unlocked: those listed, and one for each styled line.
fn samples(player: &SheetPlayer, sheet: usize) -> impl Iterator<Item = Cell> {
    let (stored, features) = (&player.workbook().sheets[sheet], player.features(sheet));
    let below = stored.cells.last().map_or(0, |last| (last.cell.row + 1).min(ROWS - 1));
    let columns =
        features.columns.iter().map(move |(first, ..)| Cell::new(below, (*first).min(COLUMNS - 1)));
    let rows =
        stored.rows.keys().flat_map(|row| [0, COLUMNS - 1].map(|column| Cell::new(*row, column)));
    let corners = features.open_ranges.iter().flat_map(|range| [range.first, range.last]);
    let listed = stored.cells.iter().map(|stored| stored.cell);
    [Cell::default()]
        .into_iter()
        .chain(listed)
        .chain(corners)
        .chain(columns)
        .chain(rows)
        .chain([Cell::new(below, COLUMNS - 1)])
}
