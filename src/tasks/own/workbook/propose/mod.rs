//! Proposes a task from a solved workbook: what to vary, and what to mark.

mod headings;
mod inputs;

use super::plan::{Cells, Check, CheckKind, Demands, MAX_CELLS, Plan};
use super::survey::{self, Block};
use crate::base::address::Place;
use crate::base::chance::Seed;
use crate::base::error::{Error, Result};
use crate::base::i18n::Message;
use crate::ooxml::workbook::validation::{Alert, Allows};
use crate::player::sheet::SheetPlayer;

const MAX_CRITERIA: usize = 250;

pub fn plan(solution: &SheetPlayer, title: &str, seed: Seed) -> Result<Plan> {
    let too_large = |what: Message, count: u64, limit: u64| {
        Err(Error::new(msg!("learn-too-large", count = count, what = what, limit = limit))
            .hint(msg!("learn-too-large-hint")))
    };
    let blocks = survey::blocks(solution);
    let formulas = blocks.iter().map(|block| block.range.cell_count()).sum();
    if formulas > MAX_CELLS {
        return too_large(msg!("learn-formula-cells"), formulas, MAX_CELLS);
    }
    let proposed = criteria(solution, &blocks);
    match proposed.len() {
        0 => return Err(nothing_to_mark()),
        count if count > MAX_CRITERIA => {
            return too_large(msg!("learn-different-formulas"), count as u64, MAX_CRITERIA as u64);
        }
        _ => {}
    }
    let inputs = inputs::propose(solution, &blocks);
    let typed = inputs.iter().map(|input| input.range.cell_count()).sum();
    if typed > MAX_CELLS {
        return too_large(msg!("learn-input-cells"), typed, MAX_CELLS);
    }
    let mut checks: Vec<Check> = Vec::new();
    for (cells, kind) in proposed {
        let title = headings::nearest(solution, &cells).unwrap_or_else(|| cells.text(solution));
        let id = headings::id(&title, kind, |id| checks.iter().any(|check| check.id == id));
        checks.push(Check {
            id,
            title,
            requirement: None,
            cells,
            kind,
            demands: Demands::default(),
        });
    }
    Ok(Plan { title: title.to_owned(), seed, inputs, checks, demands: Demands::default() })
}

pub fn nothing_to_mark() -> Error {
    Error::new(msg!("learn-nothing")).hint(msg!("learn-nothing-hint"))
}

fn criteria(solution: &SheetPlayer, blocks: &[Block<'_>]) -> Vec<(Cells, CheckKind)> {
    let mut found = Vec::new();
    for sheet in solution.visible_sheets() {
        let cells = |ranges: &[_]| Cells { sheet, ranges: ranges.to_vec() };
        let features = solution.features(sheet);
        let judged =
            blocks.iter().filter(|block| block.sheet == sheet && can_be_judged(solution, block));
        found.extend(judged.map(|block| (cells(&[block.range]), CheckKind::Values)));
        found.extend(
            features
                .rules
                .iter()
                .enumerate()
                .map(|(index, rule)| (cells(&rule.ranges), CheckKind::Colours(index))),
        );
        let strict = features
            .validations
            .iter()
            .filter(|rule| rule.allows != Allows::Anything && rule.alert != Alert::Off);
        found.extend(strict.map(|rule| (cells(&rule.ranges), CheckKind::Validation)));
    }
    found
}

/// A hidden formula is the teacher's own helper, and stays in the starter.
fn can_be_judged(solution: &SheetPlayer, block: &Block<'_>) -> bool {
    let is_random =
        solution.book().functions_used(block.formula).iter().any(|name| name.starts_with("RAND"));
    let is_known =
        block.range.cells().all(|cell| solution.value(Place::new(block.sheet, cell)).is_ok());
    is_known && !is_random && !solution.is_hidden(block.first())
}
