//! The deck: a menu of levels, and for each layout a slide that restarts it and one that plays it.

mod field;
mod frame;

use super::NAME;
use super::generator::Minefield;
use super::plan::Games;
use crate::base::error::Result;
use crate::base::i18n::Lang;
use crate::base::palette;
use crate::finishing::{Draft, Label};
use crate::ooxml::deck::write::{Deck, Frame, Shape, Slide, SlideId, Text, Transition};
use frame::{Links, add_backdrops, button, cover_page};

pub const EDITION: &str = "deck";

pub fn write(games: &Games, lang: Lang) -> Result<Draft> {
    let plan = games.plan();
    let mut deck =
        Deck::new(tr!(lang, "minesweeper-title"), lang).kiosk().background(palette::MIST);
    let menu = (games.levels.len() > 1).then(|| deck.reserve());
    let mut entrances = Vec::new();
    for (layouts, &field) in games.levels.iter().zip(&plan.levels) {
        let slides: Vec<_> = layouts.iter().map(|_| (deck.reserve(), deck.reserve())).collect();
        entrances.extend(slides.first().map(|&(restart, _)| (field, restart)));
        for (index, (layout, &(restart, game))) in layouts.iter().zip(&slides).enumerate() {
            let next = Some(slides[(index + 1) % slides.len()].0).filter(|&next| next != restart);
            let links = Links { restart, next, menu };
            let is_first = menu.is_none() && index == 0;
            deck.put(restart, restart_slide(is_first.then_some(field), lang));
            deck.put(game, field::slide(layout, &links, games.has_timer, lang));
        }
    }
    if let Some(menu) = menu {
        deck.put(menu, menu_slide(&entrances, lang));
    }
    Ok(Draft { package: deck.into_package()?, label: plan.label(EDITION, lang) })
}

/// One slide with a title: nothing that earns a point.
pub fn starter(lang: Lang) -> Result<Draft> {
    let title = tr!(lang, "minesweeper-title");
    let mut deck = Deck::new(&title, lang);
    let usual = Transition { advances_on_click: true, ..Transition::default() };
    let mut slide = Slide::default().transition(usual);
    let words = Text::new(title, 32.0, palette::NAVY).bold();
    slide.add(Shape::label(Frame::new(40.0, 12.0, 880.0, 52.0), words).title());
    deck.add(slide);
    Ok(Draft { package: deck.into_package()?, label: Label::new(NAME, "starter", lang) })
}

/// PowerPoint starts a slide's animations afresh only when the slide before it advances to it.
/// The deck's first slide is also its thumbnail, so it says what the file is.
fn restart_slide(cover: Option<Minefield>, lang: Lang) -> Slide {
    let at_once = Transition { advances_after: Some(0), ..Transition::default() };
    let mut slide = Slide::default().transition(at_once);
    if let Some(field) = cover {
        slide.extend(cover_page(&field.summary(lang), lang));
    }
    slide
}

fn menu_slide(levels: &[(Minefield, SlideId)], lang: Lang) -> Slide {
    let mut slide = Slide::default();
    add_backdrops(&mut slide, lang);
    slide.extend(cover_page(&tr!(lang, "minesweeper-choose-level"), lang));
    for (place, &(field, target)) in (0_u8..).zip(levels) {
        let area = Frame::new(90.0 + 270.0 * f64::from(place), 300.0, 240.0, 96.0);
        let words = Text::new(field.caption(lang), 28.0, palette::PAPER).bold();
        let words = words.above(Text::new(field.summary(lang), 16.0, palette::SKY));
        slide.add(button(area, words, field.caption(lang), target));
    }
    let rules = Text::new(tr!(lang, "minesweeper-deck-rules"), 16.0, palette::INK);
    slide.add(Shape::label(Frame::new(90.0, 412.0, 780.0, 76.0), rules));
    slide
}
