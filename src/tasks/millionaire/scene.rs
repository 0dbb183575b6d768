//! Everything that a game can show, and the moves between. The deck has a slide for each scene.

use super::hints::Hints;
use super::rules::{Lifeline, Quiz, Turn, letter};
use crate::base::i18n::Lang;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Scene {
    Title,
    /// The audience's chart or the phone book stays on show until the next move.
    Asking {
        turn: Turn,
        hint: Option<Lifeline>,
    },
    /// Shows the sum reached. `next` is `None` when the game is won.
    Right {
        rung: usize,
        next: Option<Turn>,
    },
    Wrong {
        rung: usize,
        chosen: usize,
    },
    Left {
        rung: usize,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Move {
    Start,
    Answer(usize),
    Use(Lifeline),
    Leave,
    Next,
    PlayAgain,
}

impl Move {
    /// What its button says. An answer's button goes on with the answer.
    pub fn caption(self, lang: Lang) -> String {
        match self {
            Move::Start => tr!(lang, "millionaire-start"),
            Move::Answer(choice) => format!("{}: ", letter(choice, lang)),
            Move::Use(lifeline) => lifeline.caption().text(lang),
            Move::Leave => tr!(lang, "millionaire-leave"),
            Move::Next => tr!(lang, "millionaire-next"),
            Move::PlayAgain => tr!(lang, "millionaire-again"),
        }
    }
}

impl Scene {
    /// The rung whose question is on the screen.
    pub fn rung(self) -> Option<usize> {
        match self {
            Scene::Title => None,
            Scene::Asking { turn, .. } => Some(turn.rung),
            Scene::Right { rung, .. } | Scene::Wrong { rung, .. } | Scene::Left { rung } => {
                Some(rung)
            }
        }
    }

    /// Every move that the rules allow here, with the scene that it leads to.
    pub fn moves(self, quiz: &Quiz) -> Vec<(Move, Scene)> {
        let ask = |turn| Scene::Asking { turn, hint: None };
        match self {
            Scene::Title => vec![(Move::Start, ask(Turn::default()))],
            Scene::Asking { turn, .. } => moves_on(turn, quiz),
            Scene::Right { next: Some(turn), .. } => vec![(Move::Next, ask(turn))],
            _ => vec![(Move::PlayAgain, Scene::Title)],
        }
    }
}

fn moves_on(turn: Turn, quiz: &Quiz) -> Vec<(Move, Scene)> {
    let (rung, question) = (turn.rung, &quiz.questions[turn.rung]);
    let answers = Hints::of(question, turn.is_halved).offered.into_iter().map(|chosen| {
        let scene = if chosen == question.right {
            Scene::Right { rung, next: turn.next() }
        } else {
            Scene::Wrong { rung, chosen }
        };
        (Move::Answer(chosen), scene)
    });
    let lifelines = Lifeline::ALL.into_iter().filter(|&lifeline| turn.has(lifeline)).map(|used| {
        let hint = Some(used).filter(|&used| used != Lifeline::FiftyFifty);
        (Move::Use(used), Scene::Asking { turn: turn.using(used), hint })
    });
    answers.chain(lifelines).chain([(Move::Leave, Scene::Left { rung })]).collect()
}
