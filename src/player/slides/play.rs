//! The slide show under a play script.

use serde_json::{Value, json};

use super::{Clicked, Point, Rect, Seen, ShapeKind, Show};
use crate::base::error::{Error, Result};
use crate::player::script::Step;
use crate::player::{Player, Response};

impl Player for Show {
    fn perform(&mut self, step: &Step) -> Result<Response> {
        match step {
            Step::Click(label) => {
                let point = self.find(label).ok_or_else(|| {
                    Error::new(format!("nothing in sight reads \"{label}\""))
                        .hint("`show` lists what is in sight; `click X Y` clicks a point")
                })?;
                Ok(self.report_click(point))
            }
            &Step::ClickAt { x, y } if Rect::SLIDE.contains(Point { x, y }) => {
                Ok(self.report_click(Point { x, y }))
            }
            Step::ClickAt { .. } => Err(Error::new("the point is outside the slide")
                .hint("give X and Y in percent of the slide, from 0 to 100")),
            &Step::Wait(seconds) => {
                self.wait(seconds);
                Ok(self.position(String::new()))
            }
            Step::Reopen => {
                *self = self.reopened();
                Ok(self.position(String::new()))
            }
            Step::Show(None) => Ok(self.describe()),
            _ => Err(Error::new(format!("`{step}` makes no sense in a deck"))
                .hint("a deck takes click, wait, reopen and show (with no range)")),
        }
    }
}

impl Show {
    fn report_click(&mut self, point: Point) -> Response {
        let sounds = self.sounds();
        let clicked = self.click(point);
        let has_sound = self.sounds() > sounds;
        let remark = match clicked {
            Clicked::Foreign => ": the click would run a macro or a program, which was not done",
            Clicked::Nothing => ": nothing takes the click",
            _ if has_sound => ", with a sound",
            _ => "",
        };
        self.position(remark.to_owned()).with("effect", clicked).with("sound", has_sound)
    }

    fn position(&self, remark: String) -> Response {
        let number = self.slide().map(|slide| slide + 1);
        let place = number.map_or("the show has ended".to_owned(), |n| format!("slide {n}"));
        (Response::default().with("slide", number).with("ended", number.is_none()))
            .saying(place + &remark)
    }

    fn describe(&self) -> Response {
        let seen: Vec<_> = self.look().into_iter().filter(|seen| !seen.is_clear).collect();
        let told = seen.iter().filter_map(|seen| {
            let Point { x, y } = seen.point;
            let what = match &seen.shape.kind {
                _ if !seen.passages.is_empty() => format!("{:?}", seen.text()),
                ShapeKind::Chart(chart) => format!("chart {}", json!(chart.series)),
                _ if !seen.shape.description.is_empty() => format!("[{}]", seen.shape.description),
                ShapeKind::Picture => "[picture]".to_owned(),
                _ if seen.is_clickable => "[clickable]".to_owned(),
                _ => return None,
            };
            Some(format!("\n{x:5.1} {y:5.1}  {what}"))
        });
        let texts: Vec<_> = seen.iter().map(Seen::text).filter(|text| !text.is_empty()).collect();
        let shapes: Vec<_> = seen.iter().map(entry).collect();
        self.position(told.collect()).with("texts", texts).with("shapes", shapes)
    }
}

fn entry(seen: &Seen<'_>) -> Value {
    let centre = seen.area.centre().rounded();
    let size = Point { x: seen.area.width(), y: seen.area.height() }.rounded();
    let mut entry = json!({
        "text": seen.text(),
        "x": centre.x, "y": centre.y, "width": size.x, "height": size.y,
        "fill": seen.fill,
        "color": seen.passages.first().and_then(|passage| passage.colour),
        "clickable": seen.is_clickable,
    });
    if !seen.shape.description.is_empty() {
        entry["alt"] = json!(seen.shape.description);
    }
    match &seen.shape.kind {
        ShapeKind::Picture => entry["picture"] = json!(true),
        ShapeKind::Chart(chart) => entry["chart"] = json!(chart.series),
        _ => {}
    }
    entry
}
