//! What a criterion finds.

use crate::base::error::Error;
use crate::base::i18n::Message;
use crate::ooxml::paper::Picture;
use crate::player::Player;
use crate::player::script::Step;

/// What became of one criterion.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// It holds, and earns its points.
    Pass,
    /// It does not hold.
    Fail,
    /// A person must decide.
    Review,
}

/// `Ok` is a pass, so a criterion reads as a list of things that must hold.
pub type Outcome = Result<(), Box<Fault>>;

/// Each criterion's id with its outcome.
pub type Findings = Vec<(String, Outcome)>;

/// Why a criterion did not pass.
#[derive(Debug, Clone)]
pub struct Fault {
    pub verdict: Verdict,
    pub reason: Message,
    /// The shortest steps that show it in the freshly opened file.
    pub steps: Vec<Step>,
    /// The board as expected, and as seen.
    pub pictures: Option<(Picture, Picture)>,
}

impl Fault {
    #[inline(never)]
    pub fn fail(reason: Message) -> Box<Self> {
        Box::new(Self { verdict: Verdict::Fail, reason, steps: Vec::new(), pictures: None })
    }

    #[inline(never)]
    pub fn review(reason: Message) -> Box<Self> {
        Box::new(Self { verdict: Verdict::Review, reason, steps: Vec::new(), pictures: None })
    }

    /// Leaves a failure to a person, with its steps and pictures and a reason made from its own.
    pub fn for_review(mut self: Box<Self>, reword: impl FnOnce(Message) -> Message) -> Box<Self> {
        if self.verdict == Verdict::Fail {
            (self.verdict, self.reason) = (Verdict::Review, reword(self.reason));
        }
        self
    }

    /// A failure that something beyond the player might explain is for a person to judge.
    pub fn in_doubt(self: Box<Self>, doubt: Option<&Message>) -> Box<Self> {
        let Some(doubt) = doubt else { return self };
        self.for_review(|seen| msg!("in-doubt", doubt = doubt.clone(), seen = seen))
    }

    /// As [`Fault::in_doubt`], for what the player has met on its way.
    pub fn doubted_by(self: Box<Self>, player: &impl Player) -> Box<Self> {
        self.in_doubt(player.doubts().first())
    }

    /// With the player's steps, and then a look at one place or at everything.
    pub fn shown_by(self: Box<Self>, player: &impl Player, place: Option<String>) -> Box<Self> {
        self.after([player.steps(), vec![Step::Show(place)]].concat())
    }

    #[inline(never)]
    pub fn after(mut self: Box<Self>, steps: Vec<Step>) -> Box<Self> {
        self.steps = steps;
        self
    }

    pub fn pictured(mut self: Box<Self>, expected: Picture, seen: Picture) -> Box<Self> {
        self.pictures = Some((expected, seen));
        self
    }
}

/// The first failure, or failing that the first case for review.
pub fn worst(outcomes: impl IntoIterator<Item = Outcome>) -> Outcome {
    let mut first_review = Ok(());
    for outcome in outcomes {
        match outcome {
            Err(fault) if fault.verdict == Verdict::Fail => return Err(fault),
            other => first_review = first_review.and(other),
        }
    }
    first_review
}

/// What stops the checker is never the pupil's mistake.
impl From<Error> for Box<Fault> {
    #[inline(never)]
    fn from(error: Error) -> Self {
        Fault::review(error.message())
    }
}
