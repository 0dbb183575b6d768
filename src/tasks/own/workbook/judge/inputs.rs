//! The solution's inputs in a pupil's workbook.

use rustc_hash::FxHashSet;

use crate::base::address::Place;
use crate::formula::Value;
use crate::player::sheet::SheetPlayer;
use crate::tasks::own::workbook::Homework;
use crate::tasks::own::workbook::mapping::Mapping;
use crate::tasks::own::workbook::opened::{Opened, is_same};
use crate::tasks::own::workbook::trials::rounded;

/// An input that the pupil has too.
pub struct Shared {
    /// Among the values of a trial.
    pub index: usize,
    pub place: Place,
    /// The pupil's cell, and its copies.
    pub owns: Vec<Place>,
    /// 100 where the pupil has 12 for 12%.
    pub factor: f64,
}

#[derive(Default)]
pub struct Inputs {
    pub shared: Vec<Shared>,
    /// Where the pupil has other values, for the solution to calculate with.
    pub own_data: Vec<(Place, Value)>,
    /// What must be entered into the pupil's own data before it can be calculated with.
    pub repairs: Vec<(Place, Value)>,
}

impl Shared {
    /// What a value of the solution's puts into the pupil's cells.
    pub fn entries(&self, value: &Value) -> impl Iterator<Item = (Place, Value)> + use<'_> {
        let scaled = value.as_number().filter(|_| self.factor != 1.0);
        let value = scaled.map_or(value.clone(), |it| rounded(it * self.factor, 9).into());
        self.owns.iter().map(move |own| (*own, value.clone()))
    }
}

impl Inputs {
    pub fn find(
        homework: &Homework,
        work: &Opened,
        mapping: &Mapping<'_>,
        handed_out: &SheetPlayer,
    ) -> Self {
        let is_typed = |own: &Place| !work.has_formula(*own) && !work.is_in_pivot(*own);
        let (mut found, held) = (Self::default(), held_scales(homework, work, mapping));
        for (index, &place) in homework.trials().places.iter().enumerate() {
            let own = mapping.home(place).filter(|own| is_typed(own) && !held.contains(&place));
            let Some(own) = own else { continue };
            let (given, typed) = (handed_out.value(place).unwrap_or_default(), work.value(own));
            let is_percent = |player: &SheetPlayer, place| {
                player.number_format(place).is_some_and(|format| format.is_percent())
            };
            let factor = match (is_percent(handed_out, place), is_percent(&work.player, own)) {
                (true, false) => 100.0,
                (false, true) => 0.01,
                _ => 1.0,
            };
            let is_scaled = given
                .as_number()
                .is_some_and(|it| it != 0.0 && is_same(&(it * factor).into(), &typed));
            let factor = if is_scaled { factor } else { 1.0 };
            if std::mem::discriminant(&given) == std::mem::discriminant(&typed) {
                found.own_data.extend((given != typed && factor == 1.0).then_some((place, typed)));
            } else if typed.is_empty() && !homework.pair.given.contains_key(&place) {
                continue;
            } else {
                found.repairs.push((own, given));
            }
            let owns = std::iter::once(own).chain(mapping.copies(place).filter(is_typed)).collect();
            found.shared.push(Shared { index, place, owns, factor });
        }
        found
    }
}

/// Years or values of X stay as they are where the pupil counts them up by a formula, or goes from
/// row to row without them. Either is as good as reading them.
fn held_scales(homework: &Homework, work: &Opened, mapping: &Mapping<'_>) -> FxHashSet<Place> {
    let scales = homework.trials().scales.iter();
    let held = scales.filter(|scale| {
        let owns: Vec<_> = scale.iter().filter_map(|it| mapping.home(*it)).collect();
        let is_read = |own: &Place| {
            let mut read = work.all_places().flat_map(|it| work.precedents(it));
            read.any(|(sheet, range)| sheet == own.sheet && range.contains(own.cell))
        };
        owns.iter().any(|own| work.has_formula(*own)) || !owns.get(1).is_some_and(is_read)
    });
    held.flatten().copied().collect()
}
