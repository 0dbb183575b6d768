//! The shapes in sight on a slide. Places are in percent of the slide.

use serde::Serialize;

use super::{ChartDrawing, Viewpoint};
use crate::base::colour::Rgb;
use crate::ooxml::deck::read::Fill;
use crate::player::slides::{Rect, Seen, ShapeKind, Show};

#[derive(Debug, Serialize)]
pub struct SlideDrawing {
    count: usize,
    /// `None` once the show has ended.
    tab: Option<usize>,
    /// The slide's width and height in points.
    size: (f64, f64),
    background: Option<Rgb>,
    picture: Option<String>,
    shapes: Vec<ShapeDrawing>,
}

#[derive(Debug, Serialize)]
struct ShapeDrawing {
    frame: [f64; 4],
    /// The name of its preset geometry.
    form: String,
    fill: Option<Rgb>,
    opacity: f64,
    outline: Option<Rgb>,
    /// The part that holds its picture.
    picture: Option<String>,
    chart: Option<ChartDrawing>,
    passages: Vec<PassageDrawing>,
    /// Its text, or else its alternative text.
    label: String,
    /// Where to click it, if it is a button.
    button: Option<(f64, f64)>,
}

#[derive(Debug, Serialize)]
struct PassageDrawing {
    frame: [f64; 4],
    text: String,
    points: f64,
    align: f64,
    color: Option<Rgb>,
}

pub fn draw(show: &Show, view: &Viewpoint) -> SlideDrawing {
    let count = show.slides().len();
    let browsed = view.tab.filter(|&slide| slide < count).map(|slide| show.started_at(slide));
    let show = browsed.as_ref().unwrap_or(show);
    let background = show.drawn_slide().map(|slide| &slide.background);
    SlideDrawing {
        count,
        tab: show.slide(),
        size: show.slide_size(),
        background: background.map(|fill| fill.colour),
        picture: background.and_then(picture),
        shapes: show.look().iter().map(shape).collect(),
    }
}

fn picture(fill: &Fill) -> Option<String> {
    Some(fill.image.as_ref()?.part.clone())
}

fn frame(area: Rect) -> [f64; 4] {
    [area.left, area.top, area.width(), area.height()]
}

fn shape(seen: &Seen<'_>) -> ShapeDrawing {
    let (own, text) = (seen.shape.fill.as_ref(), seen.text());
    let passages = seen.passages.iter().map(|passage| PassageDrawing {
        frame: frame(passage.area),
        text: passage.text.clone(),
        points: passage.points,
        align: passage.align,
        color: passage.colour,
    });
    let (form, chart) = match &seen.shape.kind {
        ShapeKind::Drawn(preset) => (preset.clone(), None),
        ShapeKind::TableCell => ("cell".to_owned(), None),
        ShapeKind::Chart(chart) => {
            let series =
                chart.series.iter().map(|it| (it.name.clone(), it.points.clone())).collect();
            (
                String::new(),
                Some(ChartDrawing { family: String::new(), title: String::new(), series }),
            )
        }
        _ => (String::new(), None),
    };
    ShapeDrawing {
        frame: frame(seen.area),
        form,
        fill: seen.fill,
        opacity: own.map_or(1.0, |fill| fill.opacity),
        outline: seen.shape.outline,
        picture: own.and_then(picture),
        chart,
        passages: passages.collect(),
        label: if text.is_empty() { seen.shape.description.clone() } else { text },
        button: seen.is_clickable.then_some((seen.point.x, seen.point.y)),
    }
}
