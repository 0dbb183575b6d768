//! The sentence that the statement gives for each kind of criterion.

use super::formulas::Speaker;
use super::{
    addresses, chart_family, pivot_value, quoted, range_name, series_name, source_name, subject,
};
use crate::base::address::{Cell, Place};
use crate::base::i18n::Message;
use crate::formula::{Formula, Part, compare};
use crate::ooxml::workbook::charts::Chart;
use crate::ooxml::workbook::pivots::Pivot;
use crate::ooxml::workbook::rules::{Condition, FormatRule, Operator};
use crate::ooxml::workbook::validation::Allows;
use crate::tasks::own::workbook::Pair;
use crate::tasks::own::workbook::judge::{is_asked, labels, mark_of, shown, shown_as};
use crate::tasks::own::workbook::opened::{Opened, spread};
use crate::tasks::own::workbook::plan::{Cells, Check, CheckKind};
use crate::tasks::own::workbook::properties::{Appearance, Property};
use crate::tasks::own::workbook::survey;

/// Of formulas, formats or series in one sentence.
const MAX_LISTED: usize = 6;

pub fn requirement(pair: &Pair, check: &Check) -> Message {
    let (solution, cells, sheet) = (&pair.solution, &check.cells, check.cells.sheet);
    if check.kind == CheckKind::Removed {
        return msg!("learn-asks-removed", what = subject(&pair.starter, cells));
    }
    let (what, features) = (subject(solution, cells), solution.player.features(sheet));
    match &check.kind {
        CheckKind::Values => formulas(solution, cells),
        CheckKind::Colours(rules) => {
            let rules = rules.iter().map(|index| rule(solution, cells, &features.rules[*index]));
            msg!("learn-asks-colours", what = what, rules = listed(rules, "; "))
        }
        CheckKind::Validation => {
            msg!("learn-asks-validation", what = what, allowed = allowed(solution, cells.first()))
        }
        CheckKind::Data | CheckKind::Removed => match &cells.used(solution)[..] {
            few if few.len() < 4 => {
                let entry = |it: &Place| {
                    msg!(
                        "learn-entry",
                        what = subject(solution, &Cells::one(sheet, it.cell.into())),
                        value = quoted(&shown(&solution.player, *it))
                    )
                };
                msg!("learn-asks-entries", entries = listed(few.iter().map(entry), "; "))
            }
            _ => msg!("learn-asks-data", what = what),
        },
        CheckKind::Sort => msg!("learn-asks-sort", keys = listed(sort_keys(solution, cells), "; ")),
        CheckKind::Filter => filter(solution, cells),
        CheckKind::Table => msg!("learn-asks-table", cells = addresses(solution, cells)),
        CheckKind::Name => msg!("learn-asks-name", what = what, name = range_name(solution, cells)),
        CheckKind::Format(property) => format(solution, cells, *property),
        CheckKind::Setup(setting) => msg!(
            "learn-asks-setting",
            sheet = solution.sheet_name(sheet),
            wanted = setting.wanted(solution, sheet)
        ),
        CheckKind::Chart(index) => chart(solution, sheet, &features.charts[*index]),
        CheckKind::ChartLabels(index) => chart_labels(&features.charts[*index]),
        CheckKind::TrendLine(index) => {
            let lines = features.charts[*index].series.iter().filter_map(|series| {
                let kind = msg!("chart-trend", kind = series.trend.as_ref()?);
                Some(msg!("learn-entry", what = series_name(solution, sheet, series), value = kind))
            });
            msg!("learn-asks-trend-line", lines = listed(lines, "; "))
        }
        CheckKind::Sparklines => {
            let first = solution.setups[sheet]
                .sparklines
                .iter()
                .find(|it| it.place.first == cells.first().cell);
            let (kind, source) = first.map_or(("line", ""), |it| (&it.kind, &it.source));
            let kind = msg!("chart-sparkline", kind = kind);
            msg!(
                "learn-asks-sparklines",
                cells = addresses(solution, cells),
                kind = kind,
                data = source_name(solution, sheet, source)
            )
        }
        CheckKind::Pivot(index) => pivot(&solution.pivots(sheet)[*index]),
    }
}

fn listed(items: impl IntoIterator<Item = Message>, separator: &'static str) -> Message {
    let mut items: Vec<_> = items.into_iter().take(MAX_LISTED + 1).collect();
    items.iter_mut().skip(MAX_LISTED).for_each(|last| *last = msg!("learn-and-so-on"));
    Message::joined(items, separator)
}

/// Each different formula once. Of many alike, the first shows the way.
fn formulas(solution: &Opened, cells: &Cells) -> Message {
    let book = solution.player.book();
    let mut different: Vec<(Place, _)> = Vec::new();
    for place in spread(&cells.used(solution), 200) {
        let formula =
            book.formula(place).filter(|it| different.iter().all(|(_, known)| known != it));
        different.extend(formula.map(|formula| (place, formula)));
    }
    let said = |(at, formula): &(Place, &Formula)| Speaker { solution, at: *at }.say(formula);
    let what = subject(solution, cells);
    match &different[..] {
        [only] => {
            let is_filled = cells.hull().cell_count() > 1;
            msg!(
                "learn-asks-values",
                what = what,
                how = said(only),
                filled = usize::from(is_filled)
            )
        }
        _ => {
            let each =
                different.iter().map(|it| msg!("learn-entry", what = it.0.cell, value = said(it)));
            let mut each: Vec<_> = each.take(3).collect();
            each.extend((different.len() > 3).then(|| msg!("learn-and-so-on")));
            msg!("learn-asks-values", what = what, how = Message::joined(each, "; "), filled = 1)
        }
    }
}

fn compared(operator: Operator, limits: Vec<Message>) -> Message {
    let limit = |index: usize| limits.get(index).cloned().unwrap_or(Message::verbatim("?"));
    msg!("learn-compared", operator = format!("{operator:?}"), a = limit(0), b = limit(1))
}

fn rule(solution: &Opened, cells: &Cells, rule: &FormatRule) -> Message {
    let (origin, at) = (Place::new(cells.sheet, rule.origin), cells.first());
    let formulas: Vec<_> =
        rule.formulas.iter().map(|text| survey::compile(solution, text, origin)).collect();
    let speaker = Speaker { solution, at };
    let when = match &rule.condition {
        Condition::Compare(operator) => msg!(
            "learn-when-value",
            test = compared(*operator, formulas.iter().map(|it| speaker.say(it)).collect())
        ),
        Condition::Formula => {
            let book = solution.player.book();
            let operations = formulas.first().map(|it| book.operations(it)).unwrap_or_default();
            match &operations[..] {
                [("NOT", _), ("ISERROR", _), ("SEARCH", sought)] if !sought.is_empty() => {
                    msg!("learn-when-contains", text = speaker.say(&sought[0]))
                }
                _ => msg!(
                    "learn-when",
                    test = Message::joined(formulas.iter().take(1).map(|it| speaker.say(it)), "")
                ),
            }
        }
        Condition::Repeated => msg!("learn-when-repeated"),
        Condition::Unique => msg!("learn-when-unique"),
        Condition::Extreme { rank, is_percent, is_bottom } => {
            msg!(
                "learn-when-extreme",
                count = format!("{rank}{}", if *is_percent { "%" } else { "" }),
                bottom = usize::from(*is_bottom)
            )
        }
        Condition::Average { is_above, .. } => {
            msg!("learn-when-average", above = usize::from(*is_above))
        }
        Condition::ColourScale(stops) => {
            msg!(
                "learn-when-scale",
                colours = Message::joined(stops.iter().map(|it| it.1.family().name()), ", ")
            )
        }
        Condition::Bar { .. } => return msg!("learn-mark-bar"),
        Condition::Icons { thresholds, .. } => {
            return msg!("learn-mark-icons", count = thresholds.len());
        }
        Condition::Unknown(_) => return mark_of(rule),
    };
    msg!("learn-rule", mark = mark_of(rule), when = when)
}

fn allowed(solution: &Opened, at: Place) -> Message {
    let Some(rule) = solution.player.validation_at(at) else { return msg!("learn-allows-as-told") };
    let speaker = Speaker { solution, at };
    let formulas = rule
        .formulas
        .iter()
        .map(|it| survey::compile(solution, it, Place::new(at.sheet, rule.origin)));
    let limits = formulas.map(|formula| match formula.part() {
        Part::Constant(value) if value.as_number().is_some() => {
            Message::verbatim(shown_as(&solution.player, at, &value))
        }
        _ => speaker.say(&formula),
    });
    let limits: Vec<_> = limits.collect();
    match rule.allows {
        Allows::List { .. } => msg!("learn-allows-list", items = Message::joined(limits, "")),
        Allows::Custom | Allows::Anything => {
            msg!("learn-allows-custom", test = Message::joined(limits, ""))
        }
        Allows::Whole => msg!("learn-allows-whole", test = compared(rule.operator, limits)),
        Allows::Decimal => msg!("learn-allows-decimal", test = compared(rule.operator, limits)),
        Allows::TextLength => msg!("learn-allows-length", test = compared(rule.operator, limits)),
    }
}

fn sort_keys(solution: &Opened, cells: &Cells) -> Vec<Message> {
    let value = |cell: Cell| solution.value(Place::new(cells.sheet, cell));
    let keys = cells.ranges.iter().enumerate().map(|(index, range)| {
        let step = |key: usize, row: u32| {
            compare(
                &value(cells.ranges[key].first.plus(row, 0)),
                &value(cells.ranges[key].first.plus(row + 1, 0)),
            )
        };
        let mut open =
            (0..range.height() - 1).filter(|row| (0..index).all(|key| step(key, *row).is_eq()));
        let is_descending =
            open.find(|row| step(index, *row).is_ne()).is_some_and(|row| step(index, row).is_gt());
        msg!(
            "learn-sort-key",
            what = subject(solution, &Cells::one(cells.sheet, *range)),
            descending = usize::from(is_descending)
        )
    });
    keys.collect()
}

fn filter(solution: &Opened, cells: &Cells) -> Message {
    let (range, sheet) = (cells.hull(), cells.sheet);
    let tests =
        solution.setups[sheet].filter_tests.iter().filter(|it| range.contains(it.heading)).map(
            |test| {
                let (heading, below) =
                    (Place::new(sheet, test.heading), Place::new(sheet, test.heading.plus(1, 0)));
                let values = test.values.iter().map(|text| match text.parse::<f64>() {
                    Ok(number) if test.values.len() == 1 => {
                        Message::verbatim(shown_as(&solution.player, below, &number.into()))
                    }
                    _ => quoted(text),
                });
                let test = compared(test.operator, vec![listed(values, ", ")]);
                Message::joined([quoted(&shown(&solution.player, heading)), test], " ")
            },
        );
    let tests: Vec<_> = tests.collect();
    let rows = (range.first.row + 1..=range.last.row)
        .map(|row| Place::new(sheet, Cell { row, ..range.first }));
    let rows = rows
        .filter(|place| !solution.value(*place).is_empty() && !solution.player.is_hidden(*place));
    match tests.is_empty() {
        true => msg!(
            "learn-asks-filter-rows",
            rows = listed(rows.map(|it| quoted(&shown(&solution.player, it))), ", ")
        ),
        false => msg!("learn-asks-filter", tests = listed(tests, "; ")),
    }
}

fn format(solution: &Opened, cells: &Cells, property: Property) -> Message {
    let mut groups: Vec<(Appearance, Vec<Cell>)> = Vec::new();
    for place in cells.all(solution) {
        let appearance = property.of(solution, place);
        let cells = if property == Property::Merge {
            solution.player.merged(place).cells().take(200).collect()
        } else {
            vec![place.cell]
        };
        match groups.iter_mut().find(|(known, _)| {
            property.describe(known) == property.describe(&appearance)
                && property != Property::Merge
        }) {
            Some((_, known)) => known.extend(cells),
            None => groups.push((appearance, cells)),
        }
    }
    let groups = groups.into_iter().map(|(appearance, own)| {
        let own = Cells { sheet: cells.sheet, ranges: survey::ranges_of(own) };
        let is_column = own.ranges.len() == 1 && own.hull().height() > 1;
        let what = if is_column {
            subject(solution, &own)
        } else {
            Message::verbatim(addresses(solution, &own))
        };
        msg!("learn-entry", what = what, value = property.describe(&appearance))
    });
    msg!("learn-asks-format", formats = listed(groups, "; "))
}

fn chart(solution: &Opened, sheet: usize, chart: &Chart) -> Message {
    let mut families: Vec<_> =
        chart.series.iter().map(|series| chart_family(&series.family)).collect();
    families.dedup();
    let kind = Message::joined(families, " + ");
    let Some(first) = chart.series.first() else { return kind };
    if solution
        .player
        .places_of(&first.values, sheet)
        .first()
        .is_some_and(|it| solution.is_in_pivot(*it))
    {
        return msg!("learn-asks-pivot-chart", kind = kind, sheet = solution.sheet_name(sheet));
    }
    let series =
        listed(chart.series.iter().map(|it| source_name(solution, sheet, &it.values)), ", ");
    match &first.categories {
        Some(source) => msg!(
            "learn-asks-chart-by",
            kind = kind,
            series = series,
            categories = source_name(solution, sheet, source)
        ),
        None => msg!("learn-asks-chart", kind = kind, series = series),
    }
}

fn chart_labels(chart: &Chart) -> Message {
    let asked = labels(chart).into_iter().filter(|it| is_asked(chart, it)).map(|label| {
        let words = match label {
            "title" => &chart.title,
            "x-title" => &chart.axis_titles[0],
            "y-title" => &chart.axis_titles[1],
            _ => &None,
        };
        Message::joined(
            [Message::new(format!("chart-{label}"))]
                .into_iter()
                .chain(words.as_deref().map(quoted)),
            " ",
        )
    });
    msg!("learn-asks-chart-labels", labels = Message::joined(asked, ", "))
}

fn pivot(pivot: &Pivot) -> Message {
    let axes = [
        ("pivot-rows", &pivot.rows),
        ("pivot-columns", &pivot.columns),
        ("pivot-filters", &pivot.filters),
    ];
    let mut parts: Vec<_> = axes
        .into_iter()
        .filter(|(_, fields)| !fields.is_empty())
        .map(|(id, fields)| {
            let mut bases: Vec<_> = fields.iter().map(|it| &pivot.fields[*it]).collect();
            bases.dedup_by_key(|field| field.base);
            let names = bases.into_iter().map(|field| {
                let grouping = field.grouping.as_ref().map(|by| msg!("pivot-grouping", by = by));
                let shown = field.is_filtered.then(|| {
                    msg!(
                        "pivot-filtered",
                        items = listed(field.shown.iter().map(|it| quoted(it)), ", ")
                    )
                });
                let order = (field.is_descending || field.is_sorted_by_value).then(|| {
                    msg!(
                        "pivot-order",
                        descending = usize::from(field.is_descending),
                        values = usize::from(field.is_sorted_by_value)
                    )
                });
                Message::joined(
                    [quoted(&pivot.fields[field.base].name)]
                        .into_iter()
                        .chain(grouping)
                        .chain(shown)
                        .chain(order),
                    " ",
                )
            });
            msg!(id, fields = Message::joined(names, ", "))
        })
        .collect();
    parts.push(msg!(
        "pivot-values",
        fields = listed(pivot.values.iter().map(|it| pivot_value(pivot, it)), ", ")
    ));
    msg!("learn-asks-pivot", parts = Message::joined(parts, "; "))
}
