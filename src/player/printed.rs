//! Responses as `play` prints them, in words and in JSON.

use std::fmt;
use std::sync::Arc;

use serde::{Serialize, Serializer};
use serde_json::{Map, Value, json};

use super::fields::PagePart;
use super::sheet::ShownCell;
use super::slides::{Clicked, Point, ShapeKind, ShownShape};
use super::{Observation, Response};
use crate::base::i18n::Lang;

impl fmt::Display for Response {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Response::Done | Response::Filled { is_accepted: true } => Ok(()),
            Response::Filled { is_accepted: false } => out.write_str("refused"),
            Response::Entered(entry) => {
                let word = if entry.is_accepted() { "warning" } else { "refused" };
                entry
                    .message
                    .iter()
                    .try_for_each(|said| write!(out, "{word}: {}", said.text(Lang::En)))
            }
            Response::Selected { sheet, selection } => write!(out, "{sheet}: {selection}"),
            Response::Unsupported(error) => error.fmt(out),
            Response::FieldsLeft(fields) => write!(out, "left as they were: {}", fields.join(", ")),
            Response::OnSlide(slide) => out.write_str(&slide_name(*slide)),
            Response::ClickedSlide { slide, effect, has_sound } => {
                let remark = match effect {
                    Clicked::Foreign => {
                        ": the click would run a macro or a program, which was not done"
                    }
                    Clicked::Nothing => ": nothing takes the click",
                    _ if *has_sound => ", with a sound",
                    _ => "",
                };
                write!(out, "{}{remark}", slide_name(*slide))
            }
            Response::Shown(observation) => observation.fmt(out),
        }
    }
}

impl fmt::Display for Observation {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines: Vec<String> = match self {
            Observation::Cells { cells, .. } => {
                return cells.iter().try_for_each(|cell| writeln!(out, "{cell}"));
            }
            Observation::Slide { slide, shapes } => [slide_name(*slide)]
                .into_iter()
                .chain(shapes.iter().filter_map(shape_line))
                .collect(),
            Observation::Page(parts) => page_lines(parts),
            Observation::TableCells(cells) => {
                let rows = cells.chunk_by(|one, next| one.0.row == next.0.row);
                let rows: Vec<_> =
                    rows.map(|row| row_line(row.iter().map(|(_, text)| text))).collect();
                return out.write_str(rows.join("\n").trim_start_matches('\n'));
            }
        };
        out.write_str(&lines.join("\n"))
    }
}

fn slide_name(slide: Option<usize>) -> String {
    slide.map_or("the show has ended".to_owned(), |slide| format!("slide {}", slide + 1))
}

fn shape_line(shape: &ShownShape) -> Option<String> {
    let what = match &shape.kind {
        _ if !shape.text.is_empty() => format!("{:?}", shape.text),
        ShapeKind::Chart(chart) => format!("chart {}", json!(chart.series)),
        _ if !shape.description.is_empty() => format!("[{}]", shape.description),
        ShapeKind::Picture => "[picture]".to_owned(),
        _ if shape.is_clickable => "[clickable]".to_owned(),
        _ => return None,
    };
    Some(format!("{:5.1} {:5.1}  {what}", shape.point.x, shape.point.y))
}

fn page_lines(parts: &[PagePart]) -> Vec<String> {
    let (mut lines, mut tables) = (Vec::new(), 0);
    for part in parts {
        match part {
            PagePart::Line(line) => lines.push(line.clone()),
            PagePart::Table(rows) => {
                tables += 1;
                lines.push(format!("Table{tables}:"));
                lines.extend(rows.iter().map(|row| format!("  {}", row_line(row.iter()))));
            }
        }
    }
    lines
}

fn row_line<'a>(cells: impl Iterator<Item = &'a String>) -> String {
    cells.map(|text| text.replace('\n', " ")).collect::<Vec<_>>().join(" | ")
}

#[derive(Serialize)]
struct Json<'a> {
    #[serde(flatten)]
    fields: Map<String, Value>,
    /// A workbook's cells are many, and each keeps its own JSON.
    #[serde(skip_serializing_if = "Option::is_none")]
    cells: Option<&'a Vec<Arc<ShownCell>>>,
}

impl Serialize for Response {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let fields = if let Value::Object(fields) = fields(self) { fields } else { Map::new() };
        let cells = match self {
            Response::Shown(Observation::Cells { cells, .. }) => Some(cells),
            _ => None,
        };
        Json { fields, cells }.serialize(serializer)
    }
}

fn fields(response: &Response) -> Value {
    let number = |slide: &Option<usize>| slide.map(|slide| slide + 1);
    match response {
        Response::Done => json!({}),
        Response::Entered(entry) => json!({
            "accepted": entry.is_accepted(),
            "message": entry.message.as_ref().map(|message| message.text(Lang::En)),
        }),
        Response::Selected { sheet, selection } => json!({
            "accepted": true, "message": null, "sheet": sheet, "selection": selection.to_string(),
        }),
        Response::Unsupported(error) => json!({"accepted": null, "unsupported": error.to_string()}),
        Response::Filled { is_accepted } => json!({"accepted": is_accepted}),
        Response::FieldsLeft(fields) => json!({"unsupported": fields}),
        Response::OnSlide(slide) => json!({"slide": number(slide), "ended": slide.is_none()}),
        Response::ClickedSlide { slide, effect, has_sound } => json!({
            "slide": number(slide), "ended": slide.is_none(), "effect": effect, "sound": has_sound,
        }),
        Response::Shown(Observation::Cells { sheet, .. }) => json!({"sheet": sheet}),
        Response::Shown(Observation::Slide { slide, shapes }) => {
            let texts = shapes.iter().map(|shape| &shape.text).filter(|text| !text.is_empty());
            json!({
                "slide": number(slide), "ended": slide.is_none(),
                "texts": texts.collect::<Vec<_>>(),
                "shapes": shapes.iter().map(shape_fields).collect::<Vec<_>>(),
            })
        }
        Response::Shown(Observation::Page(parts)) => {
            let (mut lines, mut tables) = (Vec::new(), Vec::new());
            for part in parts {
                match part {
                    PagePart::Line(line) => lines.push(line.as_str()),
                    PagePart::Table(rows) => tables.push(rows),
                }
            }
            json!({"text": lines.join("\n"), "tables": tables})
        }
        Response::Shown(Observation::TableCells(cells)) => {
            let cells =
                cells.iter().map(|(cell, text)| json!({"cell": cell.to_string(), "text": text}));
            json!({"cells": cells.collect::<Vec<_>>()})
        }
    }
}

fn shape_fields(shape: &ShownShape) -> Value {
    let centre = shape.area.centre().rounded();
    let size = Point { x: shape.area.width(), y: shape.area.height() }.rounded();
    let mut entry = json!({
        "text": shape.text,
        "x": centre.x, "y": centre.y, "width": size.x, "height": size.y,
        "fill": shape.fill,
        "color": shape.text_colour,
        "clickable": shape.is_clickable,
    });
    if !shape.description.is_empty() {
        entry["alt"] = json!(shape.description);
    }
    match &shape.kind {
        ShapeKind::Picture => entry["picture"] = json!(true),
        ShapeKind::Chart(chart) => entry["chart"] = json!(chart.series),
        _ => {}
    }
    entry
}
