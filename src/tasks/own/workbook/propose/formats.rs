//! The formats and the settings of sheets that the solution changes.

use rustc_hash::FxHashMap;

use super::Difference;
use crate::base::address::{COLUMNS, Cell, Place, ROWS};
use crate::base::i18n::Message;
use crate::formula::Value;
use crate::tasks::own::Origin;
use crate::tasks::own::workbook::judge::shown;
use crate::tasks::own::workbook::opened::{Opened, spread};
use crate::tasks::own::workbook::plan::{Cells, CheckKind};
use crate::tasks::own::workbook::properties::{Appearance, Property, Setting};
use crate::tasks::own::workbook::survey::ranges_of;

/// A cell that nobody has formatted, which shows a workbook's defaults.
const UNTOUCHED: Place = Place::new(0, Cell::new(ROWS - 1, COLUMNS - 1));

pub fn of_cells(found: &mut Difference<'_>) {
    let (solution, starter) = (found.solution, found.starter);
    let given: Vec<_> = spread(&starter.all_places().collect::<Vec<_>>(), 3_000);
    for sheet in solution.player.visible_sheets() {
        let listed = solution.player.workbook().sheets[sheet]
            .cells
            .iter()
            .map(|it| Place::new(sheet, it.cell));
        let in_tables = |place: &Place| found.pair.regions.iter().any(|it| it.contains(*place));
        let is_anchor = |place: &Place| solution.player.anchor(*place) == *place;
        let cells = listed.filter(|it| {
            !solution.is_in_pivot(*it) && is_anchor(it) && (is_used(solution, *it) || in_tables(it))
        });
        let pairs: Vec<_> =
            cells.map(|place| (place, found.mapping.home(place).unwrap_or(UNTOUCHED))).collect();
        for property in Property::ALL {
            let mut known: Vec<Appearance> = Vec::new();
            for appearance in given.iter().map(|place| property.of(starter, *place)) {
                known.extend((!known.contains(&appearance)).then_some(appearance));
            }
            let mut by_styles = FxHashMap::default();
            let (mut meant, mut incidental) = (Vec::new(), Vec::new());
            for &(place, before) in pairs.iter().filter(|it| can_show(solution, property, it.0)) {
                let styles = [solution.player.style(place), starter.player.style(before)]
                    .map(std::ptr::from_ref);
                let judge = || is_meant(found, property, [place, before], &known);
                let verdict = match property.is_of_style() && property != Property::Border {
                    true => {
                        *by_styles.entry((styles, is_used(starter, before))).or_insert_with(judge)
                    }
                    false => judge(),
                };
                verdict.into_iter().for_each(|is_meant| {
                    if is_meant { meant.push(place.cell) } else { incidental.push(place.cell) }
                });
            }
            let (is_incidental, cells) =
                (meant.is_empty(), if meant.is_empty() { incidental } else { meant });
            found.add(
                Cells { sheet, ranges: ranges_of(cells) },
                CheckKind::Format(property),
                is_incidental,
            );
        }
    }
}

fn is_used(opened: &Opened, place: Place) -> bool {
    opened.has_formula(place) || !opened.value(place).is_empty()
}

fn can_show(solution: &Opened, property: Property, place: Place) -> bool {
    match property {
        Property::Number => matches!(solution.value(place), Value::Number(_)),
        _ => property.shows_when_empty() || is_used(solution, place),
    }
}

/// `None` where nothing differs. A new cell that looks like some cell of the starter has probably
/// taken its look from a neighbour.
fn is_meant(
    found: &Difference<'_>,
    property: Property,
    [place, before]: [Place; 2],
    known: &[Appearance],
) -> Option<bool> {
    let (solution, starter) = (found.solution, found.starter);
    let (wanted, was) = (property.of(solution, place), property.of(starter, before));
    let is_shown_otherwise = property == Property::Number
        && found.pair.given.contains_key(&place)
        && shown(&solution.player, place) != shown(&starter.player, before);
    let is_default = wanted == property.of(solution, UNTOUCHED);
    // Another program saves another default font.
    let is_noise = is_default && was == property.of(starter, UNTOUCHED);
    if !is_shown_otherwise && (is_noise || property.is_met(&wanted, starter, before)) {
        return None;
    }
    Some(match property {
        Property::Width | Property::Height => false,
        Property::Number if found.pair.given.contains_key(&place) => is_shown_otherwise,
        Property::Vertical | Property::Border if is_default => false,
        Property::Merge | Property::Grouped | Property::Hidden => true,
        // One button merges and centres.
        Property::Alignment if solution.player.merged(place).width() > 1 => false,
        _ => is_used(starter, before) || !(known.contains(&wanted) || is_default),
    })
}

pub fn of_sheets(found: &mut Difference<'_>) {
    let (solution, starter) = (found.solution, found.starter);
    for sheet in solution.sheets() {
        let (before, corner) =
            (found.mapping.sheet(sheet), Cells::one(sheet, Cell::default().into()));
        let is_empty = solution.places(sheet).next().is_none()
            && solution.pivots(sheet).is_empty()
            && solution.player.features(sheet).charts.is_empty();
        for setting in Setting::ALL {
            let (wanted, was) =
                (setting.of(solution, sheet), before.and_then(|it| setting.of(starter, it)));
            let total = |opened: &Opened| -> usize {
                opened.sheets().filter_map(|it| setting.count(opened, it)).sum()
            };
            let left = setting.count(solution, sheet);
            let is_fewer = total(solution) < total(starter)
                && left < before.and_then(|it| setting.count(starter, it));
            if is_fewer && left > Some(0) {
                let requirement = msg!(
                    "learn-asks-fewer",
                    things = wanted.clone().unwrap_or(setting.title()),
                    sheet = solution.sheet_name(sheet)
                );
                found.leave_to_a_person(setting.title(), requirement, setting == Setting::Rules);
            }
            let differs = match setting {
                _ if left.is_some() => is_fewer && left == Some(0),
                Setting::Added => before.is_none() && is_empty,
                Setting::Name => before.is_some() && found.origin != Origin::Blank && wanted != was,
                Setting::Margins => wanted.is_some() && was.is_some() && wanted != was,
                Setting::FilterButtons => {
                    wanted != was && solution.setups[sheet].active_filters.is_empty()
                }
                Setting::PrintArea | Setting::PrintTitles => wanted.is_some() != was.is_some(),
                _ => wanted != was,
            };
            let is_minor = matches!(
                setting,
                Setting::Added | Setting::Name | Setting::Margins | Setting::FilterButtons
            );
            let is_copied = before.is_none() && found.origin == Origin::Teacher;
            if differs {
                found.add(
                    corner.clone(),
                    CheckKind::Setup(setting),
                    is_minor || is_copied || (wanted.is_none() && left.is_none()),
                );
            }
        }
        let count = |opened: &Opened, sheet: usize, name: &str| -> usize {
            opened.setups[sheet].extras.iter().filter(|it| it.0 == name).map(|it| it.1).sum()
        };
        let mut names: Vec<_> = solution.setups[sheet].extras.iter().map(|it| it.0).collect();
        names.dedup();
        for name in names.into_iter().filter(|name| {
            count(solution, sheet, name) > before.map_or(0, |it| count(starter, it, name))
        }) {
            let what = Message::new(format!("learn-extra-{}", name.to_lowercase()));
            let requirement =
                msg!("learn-asks-extra", what = what.clone(), sheet = solution.sheet_name(sheet));
            found.leave_to_a_person(what, requirement, false);
        }
    }
}
