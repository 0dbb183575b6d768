//! Finds what links and triggers do by clicking them in the show.
//!
//! So a link on a button's text, on its shape or on a clear shape above it is all one, "next slide"
//! is a link to that slide, and a button that another one covers does not work.

use crate::base::error::Result;
use crate::ooxml::Package;
use crate::ooxml::formatted::{Content, Part, Property, Value};
use crate::player::slides::{Clicked, Point, Show, Slide};

/// Off the slide, where no shape takes a click.
const NOWHERE: Point = Point { x: -500.0, y: -500.0 };
/// How many of a slide's effects are played while a button is waited for.
const MAX_CLICKS: usize = 30;

pub fn click_everything(package: &Package, content: &mut Content) -> Result<()> {
    if !content.items.iter().any(|item| item.has(Property::Clickable)) {
        return Ok(());
    }
    let show = Show::open(package)?;
    let slides: Vec<_> = content.all(Part::Slide).collect();
    for (number, (&slide, drawn)) in slides.iter().zip(&show.deck().slides).enumerate() {
        let items: Vec<_> = content.inside(slide).collect();
        if !items.iter().any(|&index| content[index].has(Property::Clickable)) {
            continue;
        }
        let next = |show: &Show| {
            let mut later = show.clone();
            later.click(NOWHERE);
            Some(later)
        };
        let moments = std::iter::successors(Some(show.started_at(number)), next);
        let moments = moments.take(drawn.timing.clicks.len().min(MAX_CLICKS) + 1);
        let moments: Vec<_> = moments.take_while(|show| show.slide() == Some(number)).collect();
        for index in items {
            // A button is asked for by its words, wherever the link is put.
            let parent = content[index].parent;
            if content[index].part == Part::Paragraph && content[parent].has(Property::Clickable) {
                content.items[parent].set(Property::Clickable, None);
                content.items[index].set(Property::Clickable, Value::On);
            }
            let outcome = point(content, index, drawn).and_then(|point| {
                let mut show = moments.iter().find(|show| show.takes_click(point))?.clone();
                Some(match (show.click(point), show.slide()) {
                    (Clicked::Trigger, _) => Value::word("effect"),
                    (Clicked::Foreign, _) => Value::word("program"),
                    (_, Some(reached)) => Value::Item(*slides.get(reached)?),
                    (_, None) => Value::word("end"),
                })
            });
            content.items[index].set(Property::Click, outcome);
        }
    }
    Ok(())
}

/// Where a person would click.
fn point(content: &Content, index: usize, slide: &Slide) -> Option<Point> {
    let item = &content[index];
    let area = |index: usize| match content[index].get(Property::Area) {
        Some(Value::Area(area)) => Some(*area),
        _ => None,
    };
    if item.part != Part::Paragraph {
        return area(index).map(|area| area.centre());
    }
    let frame = content.holders(index).find_map(area)?;
    let shapes = slide.shapes.iter().filter(|shape| shape.area.touches(frame));
    let own = shapes.flat_map(|shape| &shape.passages).filter(|it| item.text.contains(&it.text));
    let likeliest = own.max_by_key(|passage| {
        (passage.area.touches(frame), passage.text == item.text.trim(), passage.link.is_some())
    });
    Some(likeliest.map_or(frame, |passage| passage.area).centre())
}
