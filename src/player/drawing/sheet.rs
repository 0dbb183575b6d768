//! A window on a sheet: its cells, and the controls and shapes that lie over them.

use serde::Serialize;

use super::{ChartDrawing, Lettering, Viewpoint};
use crate::base::address::{Cell, Place, Range, column_letters, quoted_sheet};
use crate::base::colour::Rgb;
use crate::base::error::Result;
use crate::formula::Value;
use crate::ooxml::Package;
use crate::ooxml::workbook::charts::Chart;
use crate::ooxml::workbook::sizes::Sizes;
use crate::ooxml::workbook::styles::{Alignment, Weight};
use crate::player::script::Step;
use crate::player::sheet::{Look, SheetPlayer, Target, TargetKind, plain_text};

const MAX_ROWS: u32 = 100;
const MAX_COLUMNS: usize = 60;
/// Of one series of a chart.
const MAX_POINTS: usize = 200;
/// Even an empty sheet shows this far.
const LEAST_SHOWN: Cell = Cell { row: 19, column: 8 };

#[derive(Debug, Serialize)]
pub struct SheetDrawing {
    tabs: Vec<(usize, String)>,
    tab: usize,
    /// What a step puts before a cell's address.
    prefix: String,
    /// Each one's heading and its size in pixels.
    columns: Vec<(String, f64)>,
    rows: Vec<(u32, f64)>,
    /// The first row of the window before this one, and of the next.
    earlier: Option<u32>,
    later: Option<u32>,
    has_gridlines: bool,
    cells: Vec<CellDrawing>,
    overlays: Vec<Overlay>,
    marked: Option<Frame>,
}

/// The first row and column, and how many of each, among those that are drawn.
type Frame = [usize; 4];

#[derive(Debug, Default, Serialize)]
struct CellDrawing {
    frame: Frame,
    text: String,
    /// What the formula bar holds.
    entry: String,
    lettering: Lettering,
    fill: Option<Rgb>,
    align: &'static str,
    wraps: bool,
    /// In pixels, from the top clockwise.
    borders: [u8; 4],
    border_color: Option<Rgb>,
    decoration: Option<String>,
    choices: Vec<String>,
}

#[derive(Debug, Default, Serialize)]
struct Overlay {
    frame: Frame,
    kind: &'static str,
    label: String,
    is_on: bool,
    step: Option<Step>,
    chart: Option<ChartDrawing>,
}

/// The rows and columns that are drawn, in order.
struct Window {
    rows: Vec<u32>,
    columns: Vec<u32>,
}

impl Window {
    fn frame(&self, area: Range) -> Option<Frame> {
        let along = |lines: &[u32], first: u32, last: u32| {
            let start = lines.partition_point(|&line| line < first);
            Some((start, lines.partition_point(|&line| line <= last) - start)).filter(|it| it.1 > 0)
        };
        let (row, height) = along(&self.rows, area.first.row, area.last.row)?;
        let (column, width) = along(&self.columns, area.first.column, area.last.column)?;
        Some([row, column, height, width])
    }
}

pub fn draw(player: &SheetPlayer, package: &Package, view: &Viewpoint) -> Result<SheetDrawing> {
    let marked = view.marked.as_deref().and_then(|place| player.find(place).ok());
    let asked = view.tab.filter(|&tab| player.visible_sheets().any(|visible| visible == tab));
    let sheet = asked.or(marked.map(|(sheet, _)| sheet)).unwrap_or(player.active_sheet());
    let marked = marked.filter(|&(on, _)| on == sheet).map(|(_, area)| area);
    let (sheets, features) = (&player.workbook().sheets, player.features(sheet));
    let sizes = Sizes::read(package, &sheets[sheet])?;

    let last = last_cell(player, sheet, marked);
    let usual_top = marked.map_or(0, |area| area.first.row / MAX_ROWS * MAX_ROWS);
    let top = view.top.unwrap_or(usual_top).min(last.row);
    let columns = (0..=last.column).filter(|&column| !features.column(column).is_hidden);
    let columns: Vec<_> = columns.take(MAX_COLUMNS).collect();
    let first_column = columns.first().copied().unwrap_or(0);
    let is_shown = |&row: &u32| {
        !sheets[sheet].is_visible
            || !player.is_hidden(Place::new(sheet, Cell::new(row, first_column)))
    };
    let window = Window {
        rows: (top..=last.row).filter(is_shown).take(MAX_ROWS as usize).collect(),
        columns,
    };

    Ok(SheetDrawing {
        tabs: player.visible_sheets().map(|tab| (tab, sheets[tab].name.clone())).collect(),
        tab: sheet,
        prefix: prefix(player, sheet),
        columns: window.columns.iter().map(|&at| (column_letters(at), sizes.width(at))).collect(),
        rows: window.rows.iter().map(|&at| (at + 1, sizes.height(at))).collect(),
        earlier: (top > 0).then(|| top.saturating_sub(MAX_ROWS)),
        later: window
            .rows
            .get(MAX_ROWS as usize - 1)
            .map(|row| row + 1)
            .filter(|&row| row <= last.row),
        has_gridlines: !sizes.hides_gridlines,
        cells: cells(player, sheet, &window),
        overlays: overlays(player, sheet, &window),
        marked: marked.and_then(|area| window.frame(area)),
    })
}

fn prefix(player: &SheetPlayer, sheet: usize) -> String {
    let name = quoted_sheet(&player.workbook().sheets[sheet].name);
    if player.visible_sheets().eq([sheet]) { String::new() } else { format!("{name}!") }
}

/// The far corner of all that there is to see.
fn last_cell(player: &SheetPlayer, sheet: usize, marked: Option<Range>) -> Cell {
    let features = player.features(sheet);
    let stored = player.workbook().sheets[sheet].cells.iter().map(|stored| stored.cell);
    let floating = features.shapes.iter().map(|shape| shape.area.last);
    let floating = floating.chain(features.charts.iter().map(|chart| chart.area.last));
    let all = stored.chain(player.used_cells(sheet)).chain(floating);
    let all = all.chain(features.controls.iter().map(|control| control.area.last));
    all.chain(marked.map(|area| area.first)).fold(LEAST_SHOWN, |far, cell| {
        Cell::new(far.row.max(cell.row), far.column.max(cell.column))
    })
}

fn cells(player: &SheetPlayer, sheet: usize, window: &Window) -> Vec<CellDrawing> {
    let merged = &player.features(sheet).merged;
    let all = window
        .rows
        .iter()
        .flat_map(|&row| window.columns.iter().map(move |&column| Cell::new(row, column)));
    let anchors: Vec<_> =
        all.filter(|&cell| player.anchor(Place::new(sheet, cell)).cell == cell).collect();
    let looks = player.looks(sheet, anchors.iter().copied());
    let drawn = anchors.iter().zip(looks).filter_map(|(&cell, look)| {
        let area = merged.iter().find(|area| area.first == cell).copied().unwrap_or(cell.into());
        let place = Place::new(sheet, cell);
        let drawn = match look {
            Ok(look) => drawn_cell(player, place, look),
            Err(_) => CellDrawing { text: "#?".to_owned(), ..CellDrawing::default() },
        };
        Some(CellDrawing { frame: window.frame(area)?, entry: entry(player, place), ..drawn })
    });
    drawn.collect()
}

fn entry(player: &SheetPlayer, place: Place) -> String {
    match player.book().formula(place) {
        Some(formula) => format!("={}", formula.text_at(player.book(), place)),
        None => player.spelling(place, &player.value(place).unwrap_or_default()),
    }
}

fn drawn_cell(player: &SheetPlayer, place: Place, look: Look) -> CellDrawing {
    let Look { bold, italic, underline, strike, border, .. } = look;
    let style = player.style(place);
    let by_value = match player.value(place) {
        Ok(Value::Number(_)) => "right",
        Ok(Value::Text(_) | Value::Empty) => "left",
        _ => "center",
    };
    CellDrawing {
        text: look.text,
        lettering: Lettering {
            points: style.font_size,
            color: Some(look.color),
            bold,
            italic,
            underline,
            strike,
        },
        fill: Some(look.fill).filter(|&fill| fill != Rgb::WHITE),
        align: match style.horizontal {
            Alignment::Usual => by_value,
            Alignment::Centre => "center",
            Alignment::End => "right",
            Alignment::Start | Alignment::Justified => "left",
        },
        wraps: style.wraps,
        borders: [border.top, border.right, border.bottom, border.left].map(|side| match side {
            Weight::None => 0,
            Weight::Thin => 1,
            Weight::Heavy => 2,
        }),
        border_color: border.colour,
        decoration: look.decoration,
        choices: player.choices(place).unwrap_or_default(),
        ..CellDrawing::default()
    }
}

fn overlays(player: &SheetPlayer, sheet: usize, window: &Window) -> Vec<Overlay> {
    let is_chart = |area| player.features(sheet).charts.iter().any(|chart| chart.area == area);
    let shapes = player.features(sheet).shapes.iter().filter(|shape| !is_chart(shape.area));
    let still =
        shapes.filter(|shape| shape.link.is_none() && !shape.runs_macro).filter_map(|shape| {
            let label = if shape.text.is_empty() { &shape.name } else { &shape.text }.clone();
            Some(Overlay {
                frame: window.frame(shape.area)?,
                kind: "shape",
                label,
                ..Overlay::default()
            })
        });
    let charts = player.features(sheet).charts.iter().filter_map(|chart| {
        let (frame, chart) = (window.frame(chart.area)?, Some(drawn_chart(player, sheet, chart)));
        Some(Overlay { frame, kind: "chart", chart, ..Overlay::default() })
    });
    let targets = player.targets(sheet);
    still
        .chain(charts)
        .chain(targets.iter().filter_map(|target| control(player, target, window)))
        .collect()
}

fn drawn_chart(player: &SheetPlayer, sheet: usize, chart: &Chart) -> ChartDrawing {
    let texts = |source: &Option<String>| -> Vec<String> {
        source.iter().flat_map(|it| player.values_of(it, sheet)).map(|it| plain_text(&it)).collect()
    };
    let series = chart.series.iter().map(|series| {
        let names = texts(&series.categories).into_iter().chain(std::iter::repeat(String::new()));
        let values = player.values_of(&series.values, sheet).into_iter();
        let points = names.zip(values.map(|value| value.as_number().unwrap_or_default()));
        (texts(&series.name).join(" "), points.take(MAX_POINTS).collect())
    });
    let family = chart.series.first().map(|series| format!("{:?}", series.family).to_lowercase());
    let title = chart.title.clone().unwrap_or_default();
    ChartDrawing { family: family.unwrap_or_default(), title, series: series.collect() }
}

fn control(player: &SheetPlayer, target: &Target, window: &Window) -> Option<Overlay> {
    let value = target.cell.and_then(|place| player.value(place).ok()).unwrap_or_default();
    let (kind, is_on) = match target.kind {
        TargetKind::Choice(number) => ("choice", value.as_number() == Some(number.into())),
        TargetKind::CheckBox => ("check", value.truth() == Some(true)),
        _ => ("button", false),
    };

    Some(Overlay {
        frame: window.frame(target.area)?,
        kind,
        label: target.label.clone(),
        is_on,
        step: Some(Step::Click(prefix(player, target.sheet) + &target.label)),
        chart: None,
    })
}
