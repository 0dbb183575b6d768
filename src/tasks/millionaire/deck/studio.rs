//! What stands still: the title slide, and for each question a layout with the ladder.

use super::super::rules::{CHOICES, Ladder, Quiz, RUNGS, grouped, money};
use super::look::{self, DARK, QUESTION, STAGE};
use crate::base::i18n::Lang;
use crate::base::palette::{BLUE, GOLD, INK, LINE, NAVY, PAPER, SKY};
use crate::ooxml::deck::write::{Align, Frame, Geometry, HEIGHT, Layout, Shape, Text};

const LADDER: Frame = Frame::new(742.0, 0.0, 218.0, HEIGHT);
const RUNG_PITCH: f64 = 33.0;
const RUNG_SIZE: f64 = 20.0;
/// The sines of the multiples of 15°, to a right angle. Written out, because `sin` may differ in
/// its last digit from one machine to the next.
const SINES: [f64; 7] = [0.0, 0.2588, 0.5, 0.707, 0.866, 0.9659, 1.0];

pub fn layout(quiz: &Quiz, rung: usize, lang: Lang) -> Layout {
    let name = tr!(lang, "millionaire-question-number", number = rung + 1);
    let prize = money(quiz.ladder.prize(rung)).text(lang);
    let size = if prize.chars().count() > 11 { 18.0 } else { 24.0 };
    let words = Text::new(&name, 18.0, SKY).above(Text::new(prize, size, GOLD).bold());
    let rows = [QUESTION, look::answer_frame(0), look::answer_frame(CHOICES - 1)];
    let rails = rows.map(|row| {
        Shape::rectangle(Frame::new(0.0, row.centre().1 - 1.0, LADDER.x, 2.0)).fill(SKY)
    });
    let panels = [QUESTION].into_iter().chain((0..CHOICES).map(look::answer_frame));
    Layout::new(name)
        .with(emblem(STAGE.centre(), STAGE.height - 6.0, words))
        .with(rails)
        .with(panels.map(|frame| look::lozenge(frame).fill(DARK).outline(SKY, 2.0)))
        .with(ladder(&quiz.ladder, rung))
}

pub fn title(quiz: &Quiz, lang: Lang) -> Vec<Shape> {
    let top = Text::new(grouped(quiz.ladder.top()), 40.0, GOLD).bold();
    let heading = Text::new(tr!(lang, "millionaire-title"), 56.0, GOLD).bold();
    let rules = tr!(
        lang,
        "millionaire-deck-rules",
        first = money(quiz.ladder.on_losing(RUNGS / 2)),
        second = money(quiz.ladder.on_losing(RUNGS - 1))
    );
    let mut shapes = emblem((225.0, HEIGHT / 2.0), 360.0, top);
    shapes.push(Shape::label(Frame::new(430.0, 70.0, 500.0, 80.0), heading).title());
    let rules = Text::new(rules, 21.0, PAPER).pitch(30.0);
    shapes.push(Shape::label(Frame::new(440.0, 160.0, 480.0, 230.0), rules));
    if quiz.is_model_written {
        let credit = Text::new(tr!(lang, "millionaire-model-written"), 14.0, SKY);
        shapes.push(Shape::label(Frame::new(430.0, 495.0, 500.0, 24.0), credit));
    }
    shapes
}

/// Rings with rays between them, and words in the middle.
fn emblem(centre: (f64, f64), diameter: f64, words: Text) -> Vec<Shape> {
    let circle = |share: f64| Frame::around(centre, diameter * share, diameter * share);
    vec![
        Shape::ellipse(circle(1.0)).fill(NAVY).outline(GOLD, 3.0),
        Shape::new(rays(), circle(0.95)).fill(BLUE),
        Shape::ellipse(circle(0.74)).fill(DARK).outline(GOLD, 1.5),
        Shape::label(circle(0.74), words),
    ]
}

fn rays() -> Geometry {
    let quarter = SINES.len() - 1;
    let rim = |step: usize| {
        let (sine, cosine) = (SINES[step % quarter], SINES[quarter - step % quarter]);
        let (x, y) = (0..step / quarter).fold((cosine, sine), |(x, y), _| (-y, x));
        (0.5 + x / 2.0, 0.5 + y / 2.0)
    };
    let ray = |step: usize| vec![(0.5, 0.5), rim(step), rim(step + 1)];
    Geometry::Polygons((0..4 * quarter).step_by(2).map(ray).collect())
}

/// The prizes from the top down. The current one lies on a gold bar, and safe ones are bold.
fn ladder(ladder: &Ladder, current: usize) -> Vec<Shape> {
    let rungs = Frame::around(LADDER.centre(), LADDER.width - 20.0, RUNG_PITCH * RUNGS as f64);
    let row = |rung: usize| {
        let top = rungs.bottom() - RUNG_PITCH * (rung + 1) as f64;
        Frame::new(rungs.x, top, rungs.width, RUNG_PITCH)
    };
    let mut shapes = vec![
        Shape::rectangle(LADDER).fill(DARK),
        Shape::rectangle(Frame { width: 1.5, ..LADDER }).fill(LINE),
        look::lozenge(row(current).inset(0.0, 1.5)).fill(GOLD),
    ];
    shapes.extend((0..RUNGS).map(|rung| {
        let is_milestone = Ladder::is_safe(rung) || rung + 1 == RUNGS;
        let colour = match rung {
            _ if rung == current => INK,
            _ if is_milestone => PAPER,
            _ => GOLD,
        };
        // A figure space is as wide as a digit, so the prizes line up.
        let number = format!("{:\u{2007}>2}", rung + 1);
        let mark = if rung < current { '•' } else { '\u{2007}' };
        let words = format!("{number}  {mark}  {}", grouped(ladder.prize(rung)));
        let words = Text::new(words, RUNG_SIZE, colour).align(Align::Left).margin(16.0);
        Shape::label(row(rung), if is_milestone { words.bold() } else { words })
    }));
    shapes
}
