//! Opening a stranger's workbook within a budget, and calculating only what will be looked at.

use rustc_hash::FxHashSet;

use super::{FIXED_CLOCK, SheetPlayer};
use crate::base::address::{Place, Range};
use crate::base::error::Result;
use crate::formula::{Budget, Formula, Locale};
use crate::ooxml::Package;
use crate::ooxml::workbook::rules::Condition;

/// So few formulas are all calculated, whoever looks at them.
const FEW_FORMULAS: usize = 2_000;

impl SheetPlayer {
    /// `watched` is given the workbook as it was saved. It makes a test of a sheet and a range:
    /// whether the caller may look at any cell there.
    pub fn open_watching<W: Fn(usize, Range) -> bool>(
        package: &Package,
        max_steps: u64,
        watched: impl FnOnce(&Self) -> W,
    ) -> Result<Self> {
        let mut player = Self::as_saved(package, FIXED_CLOCK, Locale::default())?;
        player.book.set_budget(Budget::new(max_steps));
        if player.book.formula_count() > FEW_FORMULAS {
            let is_watched = watched(&player);
            let read = player.read_by_rules(&is_watched);
            player.book = player.book.narrowed(&is_watched, read).unwrap_or(player.book);
        }
        Ok(player.calculated())
    }

    /// Where formulas were left out: the workbook freshly opened with them all, on the same budget.
    pub fn whole(&self) -> Option<Self> {
        let book = self.book.whole()?.clone();
        let fresh = Self::of(self.file.clone(), book, self.clock);
        Some(Self { blank_rules: self.blank_rules.clone(), ..fresh }.calculated())
    }

    /// A copy that tells only which entries are refused, and calculates nothing else.
    pub fn for_validation(&self) -> Option<Self> {
        let book = self.book.narrowed(&|_, _| false, self.read_by_rules(&|_, _| false))?;
        Some(Self { book, ..self.clone() }.calculated())
    }

    /// The cells whose formulas follow these ranges, or may bear on how they look and what they take.
    pub fn formulas_tied_to(&self, ranges: &[(usize, Range)]) -> FxHashSet<Place> {
        let is_watched =
            |sheet, range: Range| ranges.iter().any(|it| it.0 == sheet && it.1.meets(range));
        let needed = self.book.narrowed(&is_watched, self.read_by_rules(&is_watched));
        let mut tied = self.book.dependants(ranges);
        tied.extend(needed.as_ref().unwrap_or(&self.book).formula_cells());
        tied
    }

    /// What every validation reads, and every formatting rule of a watched cell.
    fn read_by_rules(&self, is_watched: &dyn Fn(usize, Range) -> bool) -> Vec<(usize, Range)> {
        let mut read = Vec::new();
        for (sheet, surface) in self.file.sheets.iter().enumerate() {
            let over = |formulas: &[Formula], range: Range| -> Vec<_> {
                formulas.iter().flat_map(|it| self.book.read_over(it, sheet, range)).collect()
            };
            for (rule, formulas) in surface.features.validations.iter().zip(&surface.validations) {
                read.extend(rule.ranges.iter().flat_map(|&range| over(formulas, range)));
            }
            let rules = surface.features.rules.iter().zip(&surface.rules);
            for (rule, compiled) in
                rules.filter(|(rule, _)| rule.ranges.iter().any(|&it| is_watched(sheet, it)))
            {
                // The other kinds weigh a cell against its whole range.
                let is_own = matches!(rule.condition, Condition::Formula | Condition::Compare(_));
                for &range in &rule.ranges {
                    read.extend(over(&compiled.formulas, range));
                    read.extend((!is_own).then_some((sheet, range)));
                }
            }
        }
        read
    }
}
