//! Titles that name the right heading, and requirements that a pupil can work from.

mod formulas;
mod requirements;

pub use requirements::requirement;

use super::Pair;
use super::judge::{mark_of, shown};
use super::opened::Opened;
use super::plan::{Cells, Check, CheckKind, Plan};
use crate::base::address::{Cell, Place, Range};
use crate::base::gathering::Gather;
use crate::base::i18n::{Lang, Message};
use crate::grading::Block;
use crate::ooxml::workbook::charts::{ChartFamily, Series};
use crate::ooxml::workbook::pivots::{Pivot, PivotValue};
use crate::player::sheet::plain_text;
use crate::probing::sheet::shifted;

const MAX_NAME_LETTERS: usize = 50;
const MAX_RANGES_NAMED: usize = 4;
/// Of a table of data that the statement prints.
const MAX_PRINTED: (u32, u32) = (60, 10);

fn quoted(text: &str) -> Message {
    msg!("learn-quoted", text = text)
}

/// What a teacher would call these cells: by the heading of their column or the label of their row.
fn name_of(opened: &Opened, cells: &Cells) -> Option<String> {
    let used = cells.ranges.iter().flat_map(|range| opened.places_in(cells.sheet, *range).take(3));
    let first = used.clone().find(|it| !opened.is_heading(*it)).unwrap_or(cells.first());
    let hull = cells.hull();
    let (above, left) = (opened.heading(first), opened.label(first));
    let is_column = match (&above, &left) {
        _ if hull.height() > 1 => true,
        _ if hull.width() > 1 => false,
        // A label to the left beats anything but a heading right on top.
        (Some((top, _)), Some((label, _))) => {
            top.cell.row + 1 == first.cell.row && label.cell.column + 1 < first.cell.column
        }
        _ => false,
    };
    let last = match above {
        Some(_) if hull.width() == 1 => None,
        Some(_) => {
            opened.heading(Place::new(cells.sheet, Cell { column: hull.last.column, ..first.cell }))
        }
        None => opened.label(Place::new(cells.sheet, Cell { row: hull.last.row, ..first.cell })),
    };
    let words = match (if is_column { above.or(left) } else { left.or(above) }, last) {
        (Some((_, first)), Some((_, last))) if is_column && first != last => {
            format!("{first} – {last}")
        }
        (words, _) => words?.1,
    };
    let cut = words.chars().nth(MAX_NAME_LETTERS).map(|_| '…');
    Some(words.chars().take(MAX_NAME_LETTERS).chain(cut).collect())
}

fn addresses(opened: &Opened, cells: &Cells) -> String {
    let few = Cells {
        sheet: cells.sheet,
        ranges: cells.ranges.iter().take(MAX_RANGES_NAMED).copied().collect(),
    };
    let more = if cells.ranges.len() > MAX_RANGES_NAMED { "…" } else { "" };
    let first = few.ranges.first().map(|range| opened.player.address(cells.sheet, *range));
    let all: Vec<_> =
        first.into_iter().chain(few.ranges.iter().skip(1).map(Range::to_string)).collect();
    all.join(", ") + more
}

/// «Сума» (D7:D14)
pub fn subject(opened: &Opened, cells: &Cells) -> Message {
    let address = addresses(opened, cells);
    name_of(opened, cells).map_or(Message::verbatim(&address), |name| {
        msg!("learn-named-cells", name = name, cells = address)
    })
}

/// Equal titles are told apart by a second heading, their sheet or their cells.
pub fn titles(pair: &Pair, checks: &[&Check]) -> Vec<Message> {
    let solution = &pair.solution;
    let mut titles: Vec<_> = checks.iter().map(|check| title(pair, check)).collect();
    let details: [fn(&Opened, &Check) -> Option<String>; 4] = [
        |solution, check| Some(solution.sheet_name(check.cells.sheet).to_owned()),
        |solution, check| {
            Some(solution.heading(check.cells.first())?.1.chars().take(MAX_NAME_LETTERS).collect())
        },
        |solution, check| {
            let (label, _) = solution.label(check.cells.first())?;
            let above = (1..).map_while(|rows| solution.words(shifted(label, -rows, 0)?));
            above.last().map(|title| title.chars().take(MAX_NAME_LETTERS).collect())
        },
        |_, check| Some(check.cells.hull().to_string()),
    ];
    for detail in details {
        let detail = |check: &Check| {
            let detail = (check.kind != CheckKind::Removed).then(|| detail(solution, check))??;
            let is_the_name =
                matches!(check.kind, CheckKind::Values | CheckKind::Colours(_) | CheckKind::Data)
                    && name_of(solution, &check.cells).as_ref() == Some(&detail);
            (!is_the_name).then_some(detail)
        };
        let before = titles.clone();
        for (index, title) in titles.iter_mut().enumerate() {
            let mut twins =
                (0..checks.len()).filter(|other| before[*other] == before[index]).peekable();
            let differs = twins.peek().is_some()
                && twins
                    .any(|other| other != index && detail(checks[other]) != detail(checks[index]));
            if let Some(detail) = detail(checks[index]).filter(|_| differs) {
                *title = msg!("learn-title-detail", title = title.clone(), detail = detail);
            }
        }
    }
    titles
}

fn title(pair: &Pair, check: &Check) -> Message {
    let (solution, sheet) = (&pair.solution, check.cells.sheet);
    let named = |opened: &Opened, cells: &Cells| {
        name_of(opened, cells).unwrap_or_else(|| addresses(opened, cells))
    };
    let chart = |index: usize, id: &'static str| {
        let chart = &solution.player.features(sheet).charts[index];
        let own = chart
            .title
            .clone()
            .filter(|it| !it.is_empty())
            .map(|it| quoted(&it.chars().take(MAX_NAME_LETTERS).collect::<String>()));
        let first = chart
            .series
            .first()
            .filter(|_| chart.series.len() == 1)
            .map(|it| series_name(solution, sheet, it));
        msg!(
            id,
            name = own
                .or(first)
                .unwrap_or_else(|| msg!("learn-on-sheet", sheet = solution.sheet_name(sheet)))
        )
    };
    match &check.kind {
        CheckKind::Removed => {
            msg!("learn-title-removed", name = named(&pair.starter, &check.cells))
        }
        CheckKind::Data => msg!("learn-title-data", name = named(solution, &check.cells)),
        CheckKind::Sort => msg!(
            "learn-title-sort",
            name = named(solution, &Cells::one(sheet, check.cells.ranges[0]))
        ),
        CheckKind::Filter => msg!("learn-title-filter"),
        CheckKind::Table => msg!("learn-title-table"),
        CheckKind::Sparklines => msg!("learn-title-sparklines"),
        CheckKind::Name => msg!("learn-title-name", name = range_name(solution, &check.cells)),
        CheckKind::Format(property) => property.title(),
        CheckKind::Setup(setting) => setting.title(),
        CheckKind::Chart(index) => chart(*index, "learn-title-chart"),
        CheckKind::ChartLabels(index) => chart(*index, "learn-title-chart-labels"),
        CheckKind::TrendLine(index) => chart(*index, "learn-title-trend-line"),
        CheckKind::Pivot(index) => {
            let pivot = &solution.pivots(sheet)[*index];
            let field = pivot
                .rows
                .iter()
                .chain(&pivot.columns)
                .next()
                .or(pivot.values.first().map(|it| &it.field));
            msg!(
                "learn-title-pivot",
                name = field.map_or("", |it| &pivot.fields[pivot.fields[*it].base].name)
            )
        }
        _ => title_after(pair, check, Message::verbatim(named(solution, &check.cells))),
    }
}

/// The title of a criterion whose cells have this heading.
pub fn title_after(pair: &Pair, check: &Check, heading: Message) -> Message {
    match &check.kind {
        CheckKind::Colours(rules) => {
            let mark = match rules[..] {
                [only] => mark_of(&pair.solution.player.features(check.cells.sheet).rules[only]),
                _ => msg!("learn-mark-several"),
            };
            msg!("learn-title-colours", title = heading, mark = mark)
        }
        CheckKind::Validation => msg!("learn-title-validation", title = heading),
        _ => heading,
    }
}

fn range_name(solution: &Opened, cells: &Cells) -> String {
    let mut names =
        solution.player.workbook().names.iter().filter(|it| !it.name.starts_with("_xl"));
    let own = names.find(|it| {
        solution.player.areas_of(&it.formula, cells.sheet) == [(cells.sheet, cells.hull())]
    });
    own.map_or_else(|| cells.hull().to_string(), |it| it.name.clone())
}

pub fn series_name(opened: &Opened, sheet: usize, series: &Series) -> Message {
    let own = series.name.as_ref().and_then(|name| {
        opened.player.values_of(name, sheet).into_iter().rfind(|it| !it.is_empty())
    });
    let is_in_pivot = opened
        .player
        .places_of(&series.values, sheet)
        .first()
        .is_some_and(|it| opened.is_in_pivot(*it));
    match own {
        Some(name) => quoted(&plain_text(&name)),
        None if is_in_pivot => msg!("learn-of-pivot"),
        None => source_name(opened, sheet, &series.values),
    }
}

fn source_name(opened: &Opened, sheet: usize, source: &str) -> Message {
    let areas = opened.player.areas_of(source, sheet);
    let cells = areas
        .first()
        .map(|(sheet, _)| Cells { sheet: *sheet, ranges: areas.iter().map(|it| it.1).collect() });
    cells.map_or(Message::verbatim(source), |cells| subject(opened, &cells))
}

pub fn chart_family(family: &ChartFamily) -> Message {
    let name = match family {
        ChartFamily::Other(name) => name.clone(),
        known => format!("{known:?}").to_lowercase(),
    };
    msg!("chart-family", family = name)
}

pub fn pivot_value(pivot: &Pivot, value: &PivotValue) -> Message {
    let said =
        msg!("pivot-function", function = &value.function, field = &pivot.fields[value.field].name);
    value
        .shown_as
        .as_ref()
        .map_or(said.clone(), |way| msg!("pivot-shown-as", value = said, way = way))
}

/// The data that pupils are to type, as tables for the statement. Longer ones come from the teacher.
pub fn data_to_enter(pair: &Pair, plan: &Plan, lang: Lang) -> Vec<Block> {
    let (solution, mut blocks) = (&pair.solution, Vec::new());
    for check in plan.checks.iter().filter(|check| check.kind == CheckKind::Data) {
        let (sheet, places) = (check.cells.sheet, check.cells.used(solution));
        let lines = |line: fn(&Place) -> u32| {
            places.iter().map(line).gather::<std::collections::BTreeSet<_>>()
        };
        let (mut rows, mut columns) = (lines(|it| it.cell.row), lines(|it| it.cell.column));
        if places.len() < 4
            || rows.len() > MAX_PRINTED.0 as usize
            || columns.len() > MAX_PRINTED.1 as usize
        {
            continue;
        }
        rows.extend(solution.heading(places[0]).map(|(at, _)| at.cell.row));
        columns.extend(solution.label(places[0]).map(|(at, _)| at.cell.column));
        let text = |place: Place| match solution.has_formula(place) && !check.cells.contains(place)
        {
            true => String::new(),
            false => shown(&solution.player, place),
        };
        let table = rows.iter().map(|row| {
            columns.iter().map(|column| text(Place::new(sheet, Cell::new(*row, *column)))).collect()
        });
        blocks.push(Block::Paragraph(tr!(
            lang,
            "learn-statement-data",
            cells = addresses(solution, &check.cells)
        )));
        blocks.push(Block::Table(table.collect()));
    }
    blocks
}
