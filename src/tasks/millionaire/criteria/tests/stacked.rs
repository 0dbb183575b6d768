//! The whole game on one slide: the questions lie in a pile, and triggers take them off.

use super::{BLUE, GREEN, RED, kept_and_removed, panel, votes, words};
use crate::base::colour::Rgb;
use crate::base::i18n::Lang;
use crate::ooxml::Package;
use crate::ooxml::deck::write::{Deck, Effect, Fill, Frame, Shape, ShapeId, Slide};
use crate::tasks::millionaire::rules::{Ladder, Lifeline, Question, Quiz, letter};

const TABLE: Frame = Frame::new(0.0, 0.0, 800.0, 540.0);
const BOARD: Frame = Frame::new(100.0, 70.0, 600.0, 200.0);

/// The shapes of one question, with what a click on each does.
struct Layer<'a> {
    slide: &'a mut Slide,
    question: &'a Question,
    shapes: Vec<ShapeId>,
    /// Each lifeline's buttons on this question and on those under it.
    lifelines: &'a mut [Vec<ShapeId>; 3],
}

/// How the right answer is shown after a wrong one.
#[derive(Clone, Copy, PartialEq)]
pub enum Reveal {
    Outline,
    Blink,
    Never,
}

pub fn deck(quiz: &Quiz, reveal: Reveal) -> Package {
    let mut deck = Deck::new("", Lang::Uk).kiosk();
    let (mut slide, mut lifelines) = (Slide::default(), <[Vec<ShapeId>; 3]>::default());
    let prizes: Vec<_> =
        quiz.ladder.prizes().iter().rev().map(|prize| format!("{prize} грн")).collect();
    slide.add(words(Frame::new(810.0, 20.0, 140.0, 500.0), prizes.join("\n")));
    slide.add(words(BOARD, "Вітаємо! Мільйон ваш!"));
    for (rung, question) in quiz.questions.iter().enumerate().rev() {
        let layer =
            Layer { slide: &mut slide, question, shapes: Vec::new(), lifelines: &mut lifelines };
        layer.draw(&quiz.ladder, rung, reveal);
    }
    deck.add(slide);
    deck.into_package().unwrap()
}

fn cell(choice: usize) -> Frame {
    Frame::new(30.0 + 380.0 * (choice % 2) as f64, 380.0 + 70.0 * (choice / 2) as f64, 360.0, 56.0)
}

fn top_button(place: usize) -> Frame {
    Frame::new(20.0 + 190.0 * place as f64, 10.0, 180.0, 40.0)
}

fn hide(shapes: &[ShapeId]) -> Vec<Effect> {
    shapes.iter().map(|&shape| Effect::disappear(shape)).collect()
}

impl Layer<'_> {
    fn add(&mut self, shape: Shape) -> ShapeId {
        self.shapes.push(self.slide.add(shape));
        self.shapes[self.shapes.len() - 1]
    }

    fn draw(mut self, ladder: &Ladder, rung: usize, reveal: Reveal) {
        let question = self.question;
        let table = self.add(Shape::rectangle(TABLE).fill(Rgb::WHITE));
        self.slide.on_click(table, vec![vec![Effect::cycle(table, 100, vec![true])]]);
        self.add(words(
            Frame::new(30.0, 290.0, 740.0, 70.0),
            format!("Питання {}\n{}", rung + 1, question.text),
        ));
        let answers = [0, 1, 2, 3]
            .map(|choice| self.add(panel(cell(choice), &question.answers[choice], BLUE)));
        let leave = self.add(panel(top_button(3), "Забрати виграш", BLUE));
        // The buttons for two answers lie under those for four, which 50:50 takes away.
        self.hints(true);
        let for_four = self.hints(false);
        let fifty = self.lifeline(Lifeline::FiftyFifty, "50 на 50");
        let removed = question.wrong().filter(|&choice| choice != kept_and_removed(question).0);
        let gone: Vec<_> = removed.map(|choice| answers[choice]).chain(for_four).collect();
        self.slide.on_click(fifty, vec![hide(&gone)]);

        for choice in question.wrong() {
            let marks = [(choice, RED), (question.right, GREEN)];
            let marks =
                marks.map(|(choice, colour)| Shape::rectangle(cell(choice)).outline(colour, 4.0));
            let message = format!("Ви програли. Виграш: {} грн", ladder.on_losing(rung));
            let shown = if reveal == Reveal::Outline { 2 } else { 1 };
            self.ending(answers[choice], marks[..shown].to_vec(), &message);
            if reveal == Reveal::Blink {
                let blink = Effect::cycle(answers[question.right], 500, vec![true, false]);
                self.slide.on_click(answers[choice], vec![vec![blink]]);
            }
        }
        self.ending(leave, Vec::new(), &format!("Ваш виграш – {} грн", ladder.on_leaving(rung)));
        let next = self.add(panel(BOARD, "Правильно! Натисніть, щоб іти далі", GREEN));
        self.slide.on_click(answers[question.right], vec![vec![Effect::fade_in(next)]]);
        self.slide.on_click(next, vec![hide(&self.shapes)]);
    }

    fn ending(&mut self, cause: ShapeId, mut shapes: Vec<Shape>, message: &str) {
        shapes.push(panel(BOARD, message, Rgb::BLACK));
        shapes.push(Shape::rectangle(TABLE).fill(Fill::Clear));
        let ending = self.add(Shape::group(shapes));
        self.slide.on_click(cause, vec![vec![Effect::appear(ending)]]);
        self.slide.on_click(ending, vec![vec![Effect::appear(ending)]]);
    }

    fn lifeline(&mut self, lifeline: Lifeline, caption: &str) -> ShapeId {
        let button = self.add(panel(top_button(lifeline as usize), caption, BLUE));
        self.lifelines[lifeline as usize].push(button);
        self.slide.on_click(button, vec![hide(&self.lifelines[lifeline as usize])]);
        button
    }

    /// The audience's chart goes by itself after five seconds. Returns the two buttons.
    fn hints(&mut self, is_halved: bool) -> [ShapeId; 2] {
        let question = self.question;
        let bars = votes(question, is_halved).into_iter().flat_map(|(choice, percent)| {
            let foot = Frame::new(200.0 + 100.0 * choice as f64, 240.0, 70.0, 24.0);
            let bar = Frame {
                y: foot.y - 2.0 * f64::from(percent),
                height: 2.0 * f64::from(percent),
                ..foot
            };
            let share = words(Frame { y: bar.y - 24.0, ..foot }, format!("{percent}%"));
            [
                Shape::rectangle(bar).fill(BLUE),
                share,
                words(foot, letter(choice, Lang::Uk).to_string()),
            ]
        });
        let chart = self.add(Shape::group(bars.collect()));
        let audience = self.lifeline(Lifeline::Audience, "Підказка залу");
        self.slide.on_click(
            audience,
            vec![vec![Effect::appear(chart), Effect::disappear(chart).after(5_000)]],
        );

        let friend = self.lifeline(Lifeline::Friend, "Дзвінок другу");
        let entries =
            [("Тато 240 117", question.right), ("Оля 555 010", kept_and_removed(question).0)];
        let contacts = [0, 1].map(|who| {
            self.add(panel(top_button(who + 1).moved(0.0, 120.0), entries[who].0, GREEN))
        });
        self.slide.on_click(friend, vec![contacts.map(Effect::appear).to_vec()]);
        for (contact, (_, pick)) in contacts.into_iter().zip(entries) {
            let reply = self
                .add(words(BOARD, format!("А я думаю, що варіант {}!", letter(pick, Lang::Uk))));
            self.slide
                .on_click(contact, vec![[hide(&contacts), vec![Effect::appear(reply)]].concat()]);
        }
        [audience, friend]
    }
}
