//! The board above the question, which shows a verdict or a hint.

use super::super::hints::{FRIENDS, Friend, Hints};
use super::super::rules::{Ladder, Lifeline, letter, money};
use super::super::scene::Scene;
use super::look::{self, DARK, STAGE};
use crate::base::colour::Rgb;
use crate::base::i18n::Lang;
use crate::base::palette::{BLUE, GOLD, MINT, NAVY, PAPER, ROSE, SKY};
use crate::ooxml::deck::write::{Align, Frame, Geometry, Shape, Text, largest_size};

const HEADING: Frame = Frame::new(STAGE.x, STAGE.y + 4.0, STAGE.width, 30.0);
/// The height of a bar that had every vote.
const FULL_BAR: f64 = 118.0;
const BAR_PITCH: f64 = 96.0;
const REPLY_MARGIN: f64 = 30.0;

fn board(edge: Rgb) -> Shape {
    Shape::new(Geometry::Rounded(18.0), STAGE).fill(DARK).outline(edge, 2.0)
}

fn headed_board(lifeline: Lifeline, words: String, lang: Lang) -> Vec<Shape> {
    let heading = Shape::label(HEADING, Text::new(words, 20.0, GOLD).bold());
    vec![board(SKY).described(lifeline.caption().text(lang)), heading]
}

/// What has happened, and the sum that the player has or takes.
pub fn verdict(scene: Scene, ladder: &Ladder, lang: Lang) -> Vec<Shape> {
    let (heading, note, sum, colour) = match scene {
        Scene::Title | Scene::Asking { .. } => return Vec::new(),
        Scene::Right { next: None, .. } => ("won", "take", ladder.top(), GOLD),
        Scene::Right { rung, .. } if Ladder::is_safe(rung) => {
            ("right", "safe", ladder.prize(rung), MINT)
        }
        Scene::Right { rung, .. } => ("right", "reached", ladder.prize(rung), MINT),
        Scene::Wrong { rung, .. } => ("lost", "take", ladder.on_losing(rung), ROSE),
        Scene::Left { rung } => ("left", "take", ladder.on_leaving(rung), SKY),
    };
    let says = |id: &str| tr!(lang, format!("millionaire-{id}"));
    let words = (Text::new(says(heading), 30.0, colour).bold())
        .above(Text::new(says(note), 20.0, PAPER))
        .above(Text::new(money(sum).text(lang), 48.0, GOLD).bold());
    vec![board(colour), Shape::label(Frame { height: STAGE.height - 52.0, ..STAGE }, words)]
}

pub fn chart(hints: &Hints, lang: Lang) -> Vec<Shape> {
    let mut shapes = headed_board(Lifeline::Audience, tr!(lang, "millionaire-votes"), lang);
    let floor = STAGE.bottom() - 34.0;
    let left = STAGE.centre().0 - BAR_PITCH * hints.offered.len() as f64 / 2.0;
    for (place, &choice) in hints.offered.iter().enumerate() {
        let column =
            |top, height| Frame::new(left + BAR_PITCH * place as f64, top, BAR_PITCH, height);
        let (votes, letter) = (hints.votes[choice], letter(choice, lang));
        let height = (FULL_BAR * f64::from(votes) / 100.0).max(1.0);
        let share = Text::new(format!("{votes}%"), 19.0, PAPER).bold();
        shapes.extend([
            Shape::rectangle(column(floor - height, height).inset(20.0, 0.0)).fill(SKY),
            Shape::label(column(floor - height - 25.0, 24.0), share),
            Shape::label(
                column(floor + 2.0, 28.0),
                Text::new(letter.to_string(), 22.0, GOLD).bold(),
            ),
        ]);
    }
    shapes
}

pub fn phone_book(lang: Lang) -> Shape {
    Shape::group(headed_board(Lifeline::Friend, tr!(lang, "millionaire-phone-book"), lang))
}

pub fn contact(index: usize, lang: Lang) -> Shape {
    let (friend, column, row) = (&FRIENDS[index], (index % 2) as f64, (index / 2) as f64);
    let frame =
        Frame::new(STAGE.x + 20.0, STAGE.y + 44.0, 282.0, 66.0).moved(column * 298.0, row * 78.0);
    let name = friend.name().text(lang);
    let words = Text::new(&name, 19.0, PAPER).above(Text::new(friend.number, 22.0, GOLD).bold());
    (look::pill(frame).fill(NAVY).outline(BLUE, 2.0).text(words)).described(tr!(
        lang,
        "millionaire-call",
        name = name
    ))
}

pub fn reply(friend: &Friend, answer: &str, lang: Lang) -> Shape {
    let saying = friend.saying(answer, lang);
    let room = (STAGE.width - 2.0 * REPLY_MARGIN, STAGE.height - 60.0);
    let size = largest_size(&saying, room, &[26.0, 22.0, 18.0]).unwrap_or(16.0);
    let speaker = Text::new(format!("{}:", friend.name().text(lang)), 22.0, GOLD).bold();
    let words = speaker.above(Text::new(saying, size, PAPER));
    board(SKY).text(words.align(Align::Left).margin(REPLY_MARGIN))
}
