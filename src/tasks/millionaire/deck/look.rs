//! The colours and places of the studio, and the panels that hold words.

use super::super::rules::{Lifeline, Question};
use super::super::scene::Move;
use crate::base::colour::Rgb;
use crate::base::error::{Error, Result};
use crate::base::i18n::Lang;
use crate::base::i18n::Message;
use crate::base::palette::{GOLD, GREEN, INK, LINE, NAVY, PAPER, RED, SKY};
use crate::ooxml::deck::write::{Align, Fill, Frame, Geometry, Shape, Text, largest_size};

/// The palette's navy, darkened for a studio.
pub const DARK: Rgb = Rgb(0x070F24);
pub const NIGHT: Fill = Fill::Gradient(DARK, NAVY);

pub const STAGE: Frame = Frame::new(60.0, 78.0, 620.0, 206.0);
pub const QUESTION: Frame = Frame::new(20.0, 298.0, 700.0, 88.0);
const FIRST_ANSWER: Frame = Frame::new(20.0, 400.0, 342.0, 56.0);
const FIRST_BUTTON: Frame = Frame::new(20.0, 18.0, 166.0, 44.0);
const BUTTON_PITCH: f64 = 178.0;
/// How far a panel's pointed ends stick out.
const POINT: f64 = 22.0;
const TEXT_MARGIN: f64 = 28.0;
/// The room beside a judged answer for its tick or cross.
const MARK: f64 = 20.0;

const QUESTION_SIZES: [f64; 6] = [28.0, 26.0, 24.0, 22.0, 20.0, 17.0];
const ANSWER_SIZES: [f64; 5] = [22.0, 20.0, 18.0, 16.0, 14.0];

const TICK: [(f64, f64); 6] =
    [(0.0, 0.55), (0.15, 0.4), (0.38, 0.62), (0.85, 0.1), (1.0, 0.25), (0.38, 0.92)];

#[derive(Clone, Copy)]
pub enum Panel {
    Open,
    Right,
    Wrong,
}

pub fn ensure_fits(question: &Question) -> Result<()> {
    let too_long = |what: Message, text: &str, limit: usize| {
        let length = text.chars().count();
        Err(Error::new(msg!("panel-overflow", what = what, length = length))
            .hint(msg!("panel-overflow-hint", limit = limit)))
    };
    if question_size(&question.text).is_none() {
        return too_long(msg!("panel-question"), &question.text, 250);
    }
    match question.answers.iter().find(|answer| answer_size(answer).is_none()) {
        Some(answer) => {
            let start: String = answer.chars().take(20).collect();
            too_long(msg!("panel-answer", start = start), answer, 80)
        }
        None => Ok(()),
    }
}

fn question_size(text: &str) -> Option<f64> {
    let room = (QUESTION.width - 2.0 * TEXT_MARGIN, QUESTION.height - 2.0);
    largest_size(text, room, &QUESTION_SIZES)
}

fn answer_size(answer: &str) -> Option<f64> {
    let room = (FIRST_ANSWER.width - 2.0 * TEXT_MARGIN - MARK, FIRST_ANSWER.height - 2.0);
    largest_size(&format!("D: {answer}"), room, &ANSWER_SIZES)
}

pub fn answer_frame(choice: usize) -> Frame {
    let (column, row) = ((choice % 2) as f64, (choice / 2) as f64);
    FIRST_ANSWER.moved(column * (QUESTION.width - FIRST_ANSWER.width), row * 68.0)
}

/// The lifelines in their order, and then the way out.
pub fn button_frame(place: usize) -> Frame {
    FIRST_BUTTON.moved(place as f64 * BUTTON_PITCH, 0.0)
}

/// The panel with pointed ends that every television quiz has.
pub fn lozenge(frame: Frame) -> Shape {
    let tip = POINT.min(frame.height * 0.4) / frame.width;
    let corners =
        vec![(0.0, 0.5), (tip, 0.0), (1.0 - tip, 0.0), (1.0, 0.5), (1.0 - tip, 1.0), (tip, 1.0)];
    Shape::new(Geometry::Polygons(vec![corners]), frame)
}

pub fn pill(frame: Frame) -> Shape {
    Shape::new(Geometry::Rounded(frame.height / 2.0), frame)
}

pub fn question(text: &str) -> Shape {
    let words = Text::new(text, question_size(text).unwrap_or_default(), PAPER);
    Shape::label(QUESTION, words.bold().margin(TEXT_MARGIN)).title()
}

/// An open answer lies on the layout's empty panel. A judged one is told by a mark, besides colour.
pub fn answer(question: &Question, choice: usize, panel: Panel, lang: Lang) -> Vec<Shape> {
    let frame = answer_frame(choice);
    let sizes = question.answers.iter().filter_map(|answer| answer_size(answer));
    let size = sizes.fold(ANSWER_SIZES[0], f64::min);
    let words = |letter_colour| {
        let letter = Text::new(Move::Answer(choice).caption(lang), size, letter_colour).bold();
        let answer = Text::new(&question.answers[choice], size, PAPER);
        letter.then(answer).align(Align::Left).margin(TEXT_MARGIN)
    };
    let mark_frame =
        Frame::around((frame.right() - TEXT_MARGIN - 4.0, frame.centre().1), MARK, MARK);
    let judged = |colour, mark, description: &str| {
        let mark = Shape::new(mark, mark_frame).fill(PAPER).described(tr!(lang, description));
        vec![lozenge(frame).fill(colour).outline(PAPER, 2.0).text(words(PAPER)), mark]
    };
    match panel {
        Panel::Open => {
            let description =
                tr!(lang, "millionaire-answer", answer = question.lettered(choice, lang));
            vec![Shape::label(frame, words(GOLD)).fill(Fill::Clear).described(description)]
        }
        Panel::Right => judged(GREEN, Geometry::Polygons(vec![TICK.to_vec()]), "millionaire-tick"),
        Panel::Wrong => judged(RED, cross(0.16), "millionaire-cross"),
    }
}

/// Two strokes from corner to corner, each `thickness` of the frame's width.
fn cross(thickness: f64) -> Geometry {
    let stroke =
        |from: f64, to: f64| vec![(0.0, from), (thickness, from), (1.0, to), (1.0 - thickness, to)];
    Geometry::Polygons(vec![stroke(0.0, 1.0), stroke(1.0, 0.0)])
}

/// The button of any move but an answer.
pub fn button(step: Move, lang: Lang) -> Shape {
    let caption = step.caption(lang);
    let words = |size, colour| Text::new(&caption, size, colour).bold();
    let gold = |frame, size| pill(frame).fill(GOLD).text(words(size, INK));
    let shape = match step {
        Move::Use(lifeline) => {
            let frame = button_frame(lifeline as usize);
            pill(frame).fill(NAVY).outline(SKY, 2.0).text(words(19.0, PAPER))
        }
        Move::Leave => {
            let frame = button_frame(Lifeline::ALL.len());
            pill(frame).fill(DARK).outline(GOLD, 2.0).text(words(19.0, GOLD))
        }
        Move::Start => gold(Frame::around((680.0, 440.0), 260.0, 58.0), 28.0),
        _ => gold(Frame::around((STAGE.centre().0, STAGE.bottom() - 34.0), 220.0, 42.0), 22.0),
    };
    shape.described(caption)
}

/// A lifeline's button once it has been used: dimmed and crossed out.
pub fn spent(lifeline: Lifeline, lang: Lang) -> Shape {
    let (frame, caption) = (button_frame(lifeline as usize), lifeline.caption());
    let words = Text::new(caption.text(lang), 19.0, LINE);
    let members = vec![
        pill(frame).outline(LINE, 1.0).text(words),
        Shape::new(cross(0.07), frame.inset(34.0, 5.0)).fill(RED),
    ];
    Shape::group(members).described(tr!(lang, "millionaire-spent", lifeline = caption))
}
