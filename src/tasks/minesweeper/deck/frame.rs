//! What surrounds the board: the title, buttons, the timer, and the shapes that swallow stray clicks.

use super::super::art;
use crate::base::colour::Rgb;
use crate::base::i18n::Lang;
use crate::base::palette;
use crate::ooxml::deck::write::{
    Align, Effect, Frame, Geometry, Shape, ShapeId, Slide, SlideId, Text,
};

const WIN_BANNER: Frame = Frame::new(200.0, 11.0, 156.0, 34.0);
const TIMER: Frame = Frame::new(366.0, 11.0, 84.0, 34.0);
const LOSS_BANNER: Frame = Frame::new(460.0, 11.0, 156.0, 34.0);
const BUTTON_WIDTH: f64 = 100.0;
/// In Impress a trigger takes no second click for a moment, so quick clicks need several catchers.
const BACKDROPS: usize = 14;

pub struct Links {
    pub restart: SlideId,
    /// The next layout of this level.
    pub next: Option<SlideId>,
    pub menu: Option<SlideId>,
}

pub fn button(area: Frame, words: Text, description: String, target: SlideId) -> Shape {
    plate(area, palette::NAVY).text(words).named(&description).described(description).link(target)
}

pub fn mine(area: Frame, colour: Rgb) -> Shape {
    Shape::new(Geometry::Polygons(vec![art::mine()]), area).fill(colour)
}

pub fn cover_page(subtitle: &str, lang: Lang) -> Vec<Shape> {
    let title = Text::new(tr!(lang, "minesweeper-title"), 60.0, palette::NAVY).bold();
    let hint = Text::new(tr!(lang, "minesweeper-press-f5"), 14.0, palette::MUTED);
    vec![
        mine(Frame::around((480.0, 104.0), 104.0, 104.0), palette::INK)
            .described(tr!(lang, "minesweeper-face-mine")),
        Shape::ellipse(Frame::around((469.0, 93.0), 14.0, 14.0)).fill(palette::PAPER),
        Shape::label(Frame::new(90.0, 160.0, 780.0, 80.0), title).title(),
        Shape::label(
            Frame::new(90.0, 244.0, 780.0, 36.0),
            Text::new(subtitle, 22.0, palette::MUTED),
        ),
        Shape::label(Frame::new(90.0, 500.0, 780.0, 24.0), hint),
    ]
}

/// Impress ignores kiosk mode, and advances on any click that no trigger takes. Returns a speck
/// under the backdrops, for the triggers that must do nothing.
pub fn add_backdrops(slide: &mut Slide, lang: Lang) -> ShapeId {
    let idle = slide.add(Shape::rectangle(Frame::new(0.0, 0.0, 1.0, 1.0)));
    catch_clicks(
        slide,
        (BACKDROPS, Shape::rectangle(Frame::SLIDE).fill(palette::MIST)),
        idle,
        lang,
    );
    idle
}

/// Stacks so many copies of a sheet, each with a trigger that changes nothing.
pub fn catch_clicks(
    slide: &mut Slide,
    (copies, sheet): (usize, Shape),
    idle: ShapeId,
    lang: Lang,
) -> Vec<ShapeId> {
    let name = tr!(lang, "minesweeper-catcher");
    let catcher = |_| {
        let id = slide.add(sheet.clone().named(&name).described(&name));
        slide.on_click(id, vec![vec![Effect::disappear(idle)]]);
        id
    };
    (0..copies).map(catcher).collect()
}

/// The title, the line of rules and the buttons.
pub fn surroundings(summary: &str, has_start: bool, links: &Links, lang: Lang) -> Vec<Shape> {
    let title = Text::new(tr!(lang, "minesweeper-title"), 22.0, palette::NAVY).bold();
    let title = title.above(Text::new(summary, 13.0, palette::MUTED)).align(Align::Left);
    let mut rules = tr!(lang, "minesweeper-deck-hint");
    if has_start {
        rules = format!("{} {rules}", tr!(lang, "minesweeper-start-hint"));
    }
    let mut shapes = vec![
        Shape::label(Frame::new(24.0, 4.0, 170.0, 48.0), title).title(),
        Shape::label(Frame::new(12.0, 516.0, 936.0, 20.0), Text::new(rules, 13.0, palette::MUTED)),
    ];
    let targets = [
        ("minesweeper-levels", links.menu),
        ("minesweeper-new-game", links.next),
        ("minesweeper-restart", Some(links.restart)),
    ];
    let present = targets.into_iter().filter_map(|(id, target)| Some((tr!(lang, id), target?)));
    for (place, (caption, target)) in (0_u8..).zip(present) {
        let area =
            Frame::new(836.0 - (BUTTON_WIDTH + 5.0) * f64::from(place), 11.0, BUTTON_WIDTH, 34.0);
        shapes.push(button(
            area,
            Text::new(&caption, 16.0, palette::PAPER).bold(),
            caption,
            target,
        ));
    }
    shapes
}

fn plate(area: Frame, colour: Rgb) -> Shape {
    Shape::new(Geometry::Rounded(8.0), area).fill(colour)
}

/// Hides what lies under it, being of the slide's own colour.
fn patch(area: Frame) -> Shape {
    Shape::rectangle(area.inset(-2.0, -2.0)).fill(palette::MIST)
}

/// Of the slide's own colour, so that they can be read only on a plate.
fn pale_words(words: impl AsRef<str>) -> Text {
    Text::new(words, 22.0, palette::MIST).bold()
}

pub fn win_banner(lang: Lang) -> Shape {
    plate(WIN_BANNER, palette::GREEN).text(pale_words(tr!(lang, "minesweeper-won")))
}

/// Stands for one move that a win still needs. No trigger can react to a win, so each gate hides
/// the win banner and carries the plates of the timer and of the loss message. With the last gate
/// the timer goes, and the game can no longer be lost.
pub fn gate(has_timer: bool) -> Shape {
    let timer = has_timer.then(|| plate(TIMER, palette::NAVY));
    let parts = [patch(WIN_BANNER), plate(LOSS_BANNER, palette::RED)];
    Shape::group(parts.into_iter().chain(timer).collect())
}

/// Goes over the gates. Returns the patch that hides the message until it is taken away.
pub fn add_loss_message(slide: &mut Slide, lang: Lang) -> ShapeId {
    slide.add(Shape::label(LOSS_BANNER, pale_words(tr!(lang, "minesweeper-lost"))));
    slide.add(patch(LOSS_BANNER))
}

pub fn timer_patch() -> Shape {
    patch(TIMER)
}

/// Minutes and seconds. Each place has a shape for every digit, and shows them in turn.
pub fn add_timer(slide: &mut Slide) {
    const PLACES: [(f64, u32, u32); 4] =
        [(-24.0, 6, 600), (-11.0, 10, 60), (11.0, 6, 10), (24.0, 10, 1)];
    slide.add(Shape::label(TIMER, pale_words(":")));
    for (offset, digits, seconds_each) in PLACES {
        let area = Frame::around(TIMER.centre(), 16.0, 30.0).moved(offset, 0.0);
        for digit in 0..digits {
            let words = pale_words(digit.to_string());
            let shape = slide.add(Shape::label(area, words));
            let phases = (0..digits).map(|phase| phase == digit).collect();
            slide.on_entry(Effect::cycle(shape, digits * seconds_each * 1000, phases));
        }
    }
}
