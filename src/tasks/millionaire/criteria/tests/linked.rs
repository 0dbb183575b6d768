//! A deck of slide links only, with no ladder and with each hint on slides of its own.

use std::collections::{BTreeMap, VecDeque};

use super::{BLUE, Flaw, GREEN, RED, kept_and_removed, panel, votes, words};
use crate::base::i18n::Lang;
use crate::ooxml::Package;
use crate::ooxml::deck::write::{Deck, Fill, Frame, Shape, Slide, SlideId, Transition};
use crate::tasks::millionaire::rules::{Lifeline, Question, Quiz, Turn, letter};

/// The rung on which a flaw is planted.
const FLAWED: usize = 6;
const TOP: Frame = Frame::new(40.0, 70.0, 880.0, 60.0);
const BUTTON: Frame = Frame::new(760.0, 480.0, 160.0, 40.0);

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    Plain,
    /// Icons for lifelines, a button for each letter, "final answer?", and bars that lie flat.
    Fancy,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Page {
    Title,
    Ask(Turn),
    Confirm(Turn, usize),
    Right(Turn),
    Wrong(usize),
    Prize(u64),
    Poll(Turn),
    Book(Turn),
    Reply(Turn, usize),
}

struct Builder<'a> {
    quiz: &'a Quiz,
    style: Style,
    flaw: Flaw,
    deck: Deck,
    ids: BTreeMap<Page, SlideId>,
    undrawn: VecDeque<Page>,
}

pub fn deck(quiz: &Quiz, style: Style, flaw: Flaw) -> Package {
    let (deck, (ids, undrawn)) = (Deck::new("", Lang::En), Default::default());
    let mut builder = Builder { quiz, style, flaw, deck, ids, undrawn };
    builder.id(Page::Title);
    for rung in (0..15).filter(|&rung| flaw != Flaw::QuestionLeftOut || rung != FLAWED) {
        builder.id(Page::Ask(Turn::on(rung)));
    }
    while let Some(page) = builder.undrawn.pop_front() {
        let advances_on_click = page == Page::Title || flaw == Flaw::StrayClickAdvances;
        let mut slide =
            Slide::default().transition(Transition { advances_on_click, ..Transition::default() });
        slide.extend(builder.draw(page));
        builder.deck.put(builder.ids[&page], slide);
    }
    builder.deck.into_package().unwrap()
}

fn row(index: usize) -> Frame {
    Frame::new(120.0, 160.0 + 60.0 * index as f64, 500.0, 44.0)
}

impl<'a> Builder<'a> {
    fn id(&mut self, page: Page) -> SlideId {
        *self.ids.entry(page).or_insert_with(|| {
            self.undrawn.push_back(page);
            self.deck.reserve()
        })
    }

    fn has(&self, flaw: Flaw, rung: usize) -> bool {
        self.flaw == flaw && rung == FLAWED
    }

    fn question(&self, turn: Turn) -> &'a Question {
        &self.quiz.questions[turn.rung]
    }

    fn button(&mut self, caption: &str, page: Page) -> Shape {
        panel(BUTTON, caption, BLUE).link(self.id(page))
    }

    fn draw(&mut self, page: Page) -> Vec<Shape> {
        match page {
            Page::Title => vec![words(TOP, "Who wants the first million?")],
            Page::Ask(turn) => self.ask(turn),
            Page::Confirm(turn, choice) => {
                let verdict = self.verdict(turn, choice);
                let no = panel(row(0), "No", BLUE).link(self.id(Page::Ask(turn)));
                vec![words(TOP, "Is that your final answer?"), no, self.button("Yes", verdict)]
            }
            Page::Right(turn) => self.right(turn),
            Page::Wrong(rung) => self.wrong(rung),
            Page::Prize(sum) => {
                vec![
                    words(TOP, format!("You take home {sum} UAH")),
                    self.button("New game", Page::Title),
                ]
            }
            Page::Poll(turn) => self.poll(turn),
            Page::Book(turn) => {
                let entries = ["Mum 123456", "A friend 65-43-21"].into_iter().enumerate();
                entries
                    .map(|(who, entry)| {
                        panel(row(who), entry, BLUE).link(self.id(Page::Reply(turn, who)))
                    })
                    .collect()
            }
            Page::Reply(turn, who) => self.reply(turn, who),
        }
    }

    fn verdict(&self, turn: Turn, choice: usize) -> Page {
        let mut settled = turn;
        settled.is_halved = false;
        if choice == self.question(turn).right {
            Page::Right(settled)
        } else {
            Page::Wrong(turn.rung)
        }
    }

    fn ask(&mut self, turn: Turn) -> Vec<Shape> {
        let (question, rung) = (self.question(turn), turn.rung);
        let (kept, removed) = kept_and_removed(question);
        let mut shapes = vec![words(TOP, format!("{}. {}", rung + 1, question.text))];
        let is_left = |choice: &usize| {
            [question.right, kept].contains(choice)
                || (self.has(Flaw::ThreeAnswersLeft, rung) && *choice == removed)
        };
        for choice in Vec::from_iter((0..4).filter(|choice| !turn.is_halved || is_left(choice))) {
            let is_mistyped = self.has(Flaw::AnswerMistyped, rung) && choice == removed;
            let text = if is_mistyped { "Nobody knows" } else { &question.answers[choice] };
            let letter = letter(choice, Lang::En);
            if self.style == Style::Fancy {
                let key = Frame { x: 70.0, width: 44.0, ..row(choice) };
                let key =
                    panel(key, letter.to_string(), BLUE).link(self.id(Page::Confirm(turn, choice)));
                shapes.extend([key, words(row(choice), text)]);
            } else if self.has(Flaw::RightAnswerLeadsNowhere, rung) && choice == question.right {
                shapes.push(panel(row(choice), format!("{letter}) {text}"), BLUE));
            } else {
                let target = self.id(self.verdict(turn, choice));
                shapes.push(panel(row(choice), format!("{letter}) {text}"), BLUE).link(target));
            }
        }
        let prize = self
            .quiz
            .ladder
            .on_leaving(rung + usize::from(self.has(Flaw::LeavesWithCurrentPrize, rung)));
        shapes.push(self.button("Walk away", Page::Prize(prize)));
        shapes.extend(self.lifelines(turn));
        shapes
    }

    fn lifelines(&mut self, turn: Turn) -> Vec<Shape> {
        let is_lost = self.has(Flaw::LifelineLost, turn.rung) && turn.is_halved;
        let left = Lifeline::ALL.into_iter().filter(|&lifeline| turn.has(lifeline) && !is_lost);
        let buttons = left.map(|lifeline| {
            let (caption, page) = match lifeline {
                Lifeline::FiftyFifty => ("50/50", Page::Ask(turn.using(lifeline))),
                Lifeline::Audience => ("AUDIENCE", Page::Poll(turn.using(lifeline))),
                Lifeline::Friend => ("Call!", Page::Book(turn.using(lifeline))),
            };
            let frame = Frame::new(40.0 + 130.0 * f64::from(lifeline as u8), 10.0, 120.0, 40.0);
            match self.style {
                Style::Plain => panel(frame, caption, BLUE).link(self.id(page)),
                Style::Fancy => Shape::ellipse(frame).fill(GREEN).link(self.id(page)),
            }
        });
        buttons.collect()
    }

    fn right(&mut self, turn: Turn) -> Vec<Shape> {
        let Some(mut next) = turn.next() else {
            let top = self.quiz.ladder.prize(if self.flaw == Flaw::WinPaysLess { 9 } else { 14 });
            return vec![words(TOP, "Correct!"), self.button("Continue", Page::Prize(top))];
        };
        if self.has(Flaw::QuestionLeftOut, next.rung) || self.has(Flaw::QuestionSkipped, next.rung)
        {
            next = next.next().unwrap();
        }
        if self.has(Flaw::LifelineComesBack, next.rung) {
            next = Turn::on(next.rung);
        }
        let cheer = words(TOP, format!("Correct! You have {}", self.quiz.ladder.prize(turn.rung)));
        let whole_slide = Shape::rectangle(Frame::SLIDE).fill(Fill::Clear);
        match self.style {
            Style::Plain => vec![cheer, self.button("Continue", Page::Ask(next))],
            Style::Fancy => vec![cheer, whole_slide.link(self.id(Page::Ask(next)))],
        }
    }

    fn wrong(&mut self, rung: usize) -> Vec<Shape> {
        let question = &self.quiz.questions[rung];
        let is_early = self.flaw == Flaw::SafeSumTooEarly && rung == 9;
        let prize = self.quiz.ladder.on_losing(rung + usize::from(is_early));
        let colour = if self.has(Flaw::NotRed, rung) { BLUE } else { RED };
        let mut shapes =
            vec![panel(TOP, "Wrong!", colour), self.button("Result", Page::Prize(prize))];
        if self.has(Flaw::SecondTry, rung) {
            shapes.push(panel(row(3), "Try again", BLUE).link(self.id(Page::Ask(Turn::on(rung)))));
        }
        let key = format!("The answer was {}.", letter(question.right, Lang::En));
        shapes.extend((!self.has(Flaw::RightNotShown, rung)).then(|| words(row(0), key)));
        shapes
    }

    fn poll(&mut self, turn: Turn) -> Vec<Shape> {
        let is_halved = turn.is_halved && !self.has(Flaw::VotesForRemovedAnswers, turn.rung);
        let mut votes = votes(self.question(turn), is_halved);
        votes[0].1 += if self.has(Flaw::VotesAddUpTo110, turn.rung) { 10 } else { 0 };
        let mut shapes = vec![words(TOP, "The audience"), self.button("Back", Page::Ask(turn))];
        for (choice, percent) in votes {
            let (letter, length) = (letter(choice, Lang::En), 4.0 * f64::from(percent));
            let length = if self.has(Flaw::BarsOfOneLength, turn.rung) { 90.0 } else { length };
            shapes.extend(match self.style {
                Style::Plain => {
                    let foot = Frame::new(200.0 + 120.0 * choice as f64, 440.0, 80.0, 24.0);
                    let bar = Frame { y: foot.y - length, height: length, ..foot };
                    vec![
                        Shape::rectangle(bar).fill(GREEN),
                        words(foot, format!("{letter} – {percent} %")),
                    ]
                }
                Style::Fancy => {
                    let (name, bar) = (
                        Frame { x: 60.0, width: 40.0, ..row(choice) },
                        Frame { width: length, ..row(choice) },
                    );
                    vec![words(name, letter.to_string()), panel(bar, percent.to_string(), GREEN)]
                }
            });
        }
        shapes
    }

    fn reply(&mut self, turn: Turn, who: usize) -> Vec<Shape> {
        let question = self.question(turn);
        let (kept, removed) = kept_and_removed(question);
        let guess =
            if self.has(Flaw::FriendNamesRemovedAnswer, turn.rung) { removed } else { kept };
        let reply = match who {
            1 if !self.has(Flaw::FriendsAgree, turn.rung) => {
                format!("A wild guess: {}?", letter(guess, Lang::En))
            }
            _ => format!("It must be «{}», dear.", question.answers[question.right]),
        };
        vec![words(TOP, reply), self.button("Thanks", Page::Ask(turn))]
    }
}
