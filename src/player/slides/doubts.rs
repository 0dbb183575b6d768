//! What we do not know about PowerPoint. A deck can be played with each doubt settled either way.

use std::sync::Arc;
use std::sync::atomic::{AtomicU8, Ordering};

use super::Show;
use crate::base::i18n::Message;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Doubt {
    /// A filled shape with no trigger or link keeps a click from the shapes under it.
    Shielding,
    /// A link to the same slide or a later one finds that slide's animations as they were left.
    Remembering,
    /// A hidden slide advances to the next one even if that is hidden too.
    HiddenRun,
    /// A shape with no fill takes a click inside its outline, away from its text.
    Unfilled,
}

impl Doubt {
    const ALL: [Doubt; 4] =
        [Doubt::Shielding, Doubt::Remembering, Doubt::HiddenRun, Doubt::Unfilled];

    pub fn message(self) -> Message {
        match self {
            Doubt::Shielding => msg!("deck-doubt-shielding"),
            Doubt::Remembering => msg!("deck-doubt-remembering"),
            Doubt::HiddenRun => msg!("deck-doubt-hidden-run"),
            Doubt::Unfilled => msg!("deck-doubt-unfilled"),
        }
    }

    fn bit(self) -> u8 {
        1 << self as u8
    }
}

/// One way to settle the doubts. By default each holds as it is worded.
#[derive(Debug, Clone, Default)]
pub(super) struct Reading {
    denied: u8,
    /// The doubts that have mattered so far, in a show and all its copies.
    raised: Arc<AtomicU8>,
}

impl Reading {
    /// Ask only when the answer makes a difference.
    pub fn holds(&self, doubt: Doubt) -> bool {
        self.raised.fetch_or(doubt.bit(), Ordering::Relaxed);
        self.denied & doubt.bit() == 0
    }
}

impl Show {
    /// Plays the show from its start as we expect PowerPoint to, and then again under every other
    /// reading of the doubts that came up. Each further result comes with a doubt that it denied.
    pub fn each_way<T>(&self, play: impl Fn(Show) -> T) -> (T, Vec<(Doubt, T)>) {
        let raised = Arc::new(AtomicU8::new(0));
        let under = |denied: u8| {
            let reading = Reading { denied, raised: raised.clone() };
            play(Show { reading, ..self.clone() }.reopened())
        };
        let expected = under(0);
        let mut untried: Vec<u8> = (1..1 << Doubt::ALL.len()).collect();
        let mut others = Vec::new();
        let has_come_up = |denied: &u8| denied & !raised.load(Ordering::Relaxed) == 0;
        while let Some(next) = untried.iter().position(has_come_up) {
            let denied = untried.remove(next);
            let doubt = Doubt::ALL.into_iter().find(|doubt| denied & doubt.bit() != 0);
            others.extend(doubt.map(|doubt| (doubt, under(denied))));
        }
        (expected, others)
    }
}
