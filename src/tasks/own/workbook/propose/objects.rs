//! The rules, pivot tables, charts, tables and names that the solution adds.

use super::Difference;
use crate::base::address::{Place, Range};
use crate::ooxml::workbook::charts::Chart;
use crate::ooxml::workbook::pivots::Pivot;
use crate::ooxml::workbook::validation::{Alert, Allows};
use crate::tasks::own::workbook::judge::{is_asked, labels};
use crate::tasks::own::workbook::mapping::key;
use crate::tasks::own::workbook::opened::Opened;
use crate::tasks::own::workbook::plan::{Cells, CheckKind};
use crate::tasks::own::workbook::survey::ranges_of;

/// This many rules on the same cells are a set of colours for categories, and one criterion.
const MIN_SET: usize = 3;

pub fn rules(found: &mut Difference<'_>) {
    let solution = found.solution;
    for sheet in solution.player.visible_sheets() {
        let features = solution.player.features(sheet);
        let given = found.mapping.sheet(sheet).map(|it| found.starter.player.features(it));
        let mut groups: Vec<(Cells, Vec<usize>)> = Vec::new();
        for (index, rule) in features.rules.iter().enumerate() {
            let mut old = given.iter().flat_map(|it| &it.rules);
            if old.any(|it| {
                (&it.condition, &it.formulas, &it.ranges, it.format.fill.map(|it| it.family()))
                    == (
                        &rule.condition,
                        &rule.formulas,
                        &rule.ranges,
                        rule.format.fill.map(|it| it.family()),
                    )
            }) {
                continue;
            }
            let cells = with_data(solution, sheet, &rule.ranges);
            match groups.iter_mut().find(|(known, _)| *known == cells) {
                Some((_, rules)) => rules.push(index),
                None => groups.push((cells, vec![index])),
            }
        }
        for (cells, rules) in groups {
            let is_incidental = cells.used(solution).is_empty();
            for set in rules.chunks(if rules.len() >= MIN_SET { rules.len() } else { 1 }) {
                found.add(cells.clone(), CheckKind::Colours(set.to_vec()), is_incidental);
            }
        }
        for rule in features.validations.iter().filter(|it| it.allows != Allows::Anything) {
            let mut old = given.iter().flat_map(|it| &it.validations);
            if !old.any(|it| {
                (it.allows, &it.formulas, &it.ranges) == (rule.allows, &rule.formulas, &rule.ranges)
            }) {
                let cells = with_data(solution, sheet, &rule.ranges);
                found.add(cells, CheckKind::Validation, rule.alert == Alert::Off);
            }
        }
    }
}

/// A rule on a whole column is about the data under its heading.
fn with_data(solution: &Opened, sheet: usize, ranges: &[Range]) -> Cells {
    let trimmed = ranges.iter().filter_map(|range| {
        let body = solution
            .places_in(sheet, *range)
            .filter(|it| range.height() == 1 || !solution.is_heading(*it));
        body.map(|place| Range::from(place.cell)).reduce(Range::hull)
    });
    let trimmed: Vec<_> = trimmed.collect();
    Cells { sheet, ranges: if trimmed.is_empty() { ranges.to_vec() } else { trimmed } }
}

pub fn pivots_and_charts(found: &mut Difference<'_>) {
    let (solution, starter) = (found.solution, found.starter);
    let outline = |pivot: &Pivot| {
        let fields = [&pivot.rows, &pivot.columns, &pivot.filters].map(|axis| {
            let fields = axis.iter().map(|field| &pivot.fields[*field]);
            fields
                .map(|it| {
                    (it.name.clone(), it.is_filtered, it.is_descending, it.is_sorted_by_value)
                })
                .collect::<Vec<_>>()
        });
        (
            fields,
            pivot
                .values
                .iter()
                .map(|it| (it.field, it.function.clone(), it.shown_as.clone()))
                .collect::<Vec<_>>(),
        )
    };
    let plotted = |opened: &Opened, sheet: usize, chart: &Chart| -> Vec<_> {
        let values = |source: &str| {
            opened.player.values_of(source, sheet).iter().filter_map(key).collect::<Vec<_>>()
        };
        chart
            .series
            .iter()
            .map(|series| (series.family.clone(), series.values.clone(), values(&series.values)))
            .collect()
    };
    let mut given: Vec<_> = starter
        .sheets()
        .flat_map(|sheet| {
            starter
                .player
                .features(sheet)
                .charts
                .iter()
                .map(move |it| (plotted(starter, sheet, it), it))
        })
        .collect();
    for sheet in solution.player.visible_sheets() {
        for (index, pivot) in solution.pivots(sheet).iter().enumerate() {
            if !starter
                .sheets()
                .flat_map(|it| starter.pivots(it))
                .any(|it| outline(it) == outline(pivot))
            {
                found.add(Cells::one(sheet, pivot.range), CheckKind::Pivot(index), false);
            }
        }
        let charts = solution.player.features(sheet).charts.iter().enumerate();
        for (index, chart) in charts.filter(|(_, chart)| !chart.series.is_empty()) {
            let own = plotted(solution, sheet, chart);
            let is_twin = |other: &[(_, String, Vec<_>)]| {
                other.len() == own.len()
                    && other.iter().zip(&own).all(|(one, other)| {
                        one.0 == other.0 && (one.1 == other.1 || one.2 == other.2)
                    })
            };
            let twin =
                given.iter().position(|(other, _)| is_twin(other)).map(|at| given.remove(at).1);
            let had = twin.map(labels).unwrap_or_default();
            let trends = |chart: &Chart| {
                chart.series.iter().filter_map(|it| it.trend.clone()).collect::<Vec<_>>()
            };
            let parts = [
                (twin.is_none(), CheckKind::Chart(index)),
                (
                    labels(chart).iter().any(|it| is_asked(chart, it) && !had.contains(it)),
                    CheckKind::ChartLabels(index),
                ),
                (
                    !trends(chart).is_empty() && twin.map(trends) != Some(trends(chart)),
                    CheckKind::TrendLine(index),
                ),
            ];
            for (_, kind) in parts.into_iter().filter(|(is_new, _)| *is_new) {
                found.add(Cells::one(sheet, chart.area), kind, false);
            }
            if twin.is_some_and(|twin| twin.look != chart.look) {
                let requirement = msg!("learn-asks-chart-look", sheet = solution.sheet_name(sheet));
                found.leave_to_a_person(msg!("learn-title-chart-look"), requirement, true);
            }
            if let Some(title) = chart.title.as_ref().filter(|it| {
                !it.is_empty()
                    && twin.is_some_and(|twin| twin.title.as_ref().is_some_and(|old| old != *it))
            }) {
                found.leave_to_a_person(
                    msg!("learn-title-chart-words"),
                    msg!("learn-asks-chart-words", title = title),
                    true,
                );
            }
        }
        let before =
            found.mapping.sheet(sheet).map_or(&[][..], |it| &starter.setups[it].sparklines);
        let added = solution.setups[sheet]
            .sparklines
            .iter()
            .filter(|it| !before.iter().any(|old| old.source == it.source && old.kind == it.kind));
        found.add(
            Cells { sheet, ranges: ranges_of(added.map(|it| it.place.first)) },
            CheckKind::Sparklines,
            false,
        );
    }
}

pub fn tables_and_names(found: &mut Difference<'_>) {
    let (solution, workbook, given) =
        (found.solution, found.solution.player.workbook(), found.starter.player.workbook());
    for sheet in solution.player.visible_sheets() {
        for table in &workbook.sheets[sheet].tables {
            let corner = found.mapping.home(Place::new(sheet, table.range.first));
            if !corner.is_some_and(|it| {
                given.sheets[it.sheet].tables.iter().any(|old| old.range.contains(it.cell))
            }) {
                found.add(Cells::one(sheet, table.range), CheckKind::Table, false);
            }
        }
    }
    let is_excels = |name: &str| {
        ["_xl", "solver_", "ExternalData_", "Slicer_"].iter().any(|it| name.starts_with(it))
            || name.contains(".wvu.")
    };
    let mut named = Vec::new();
    for name in workbook
        .names
        .iter()
        .filter(|it| !is_excels(&it.name) && given.names.iter().all(|old| old.name != it.name))
    {
        match solution.player.areas_of(&name.formula, name.scope.unwrap_or(0))[..] {
            [area] if named.contains(&area) => {}
            [(sheet, range)] if !name.formula.contains('(') => {
                named.push((sheet, range));
                found.add(Cells::one(sheet, range), CheckKind::Name, false);
            }
            _ => found.leave_to_a_person(
                msg!("learn-title-name", name = &name.name),
                msg!("learn-asks-named-formula", name = &name.name),
                true,
            ),
        }
    }
}
