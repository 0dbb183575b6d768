//! What the lifelines say about a question.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::rules::{CHOICES, LEVELS, Question};
use crate::base::chance::{Chance, Seed};
use crate::base::i18n::{Lang, Message};

/// The right answer's share of the vote on each level. The audience is less sure higher up.
const RIGHT_SHARES: [std::ops::RangeInclusive<u32>; LEVELS] = [70..=92, 58..=78, 51..=62];

pub struct Friend {
    id: &'static str,
    pub number: &'static str,
    /// How often, in percent, the friend knows the answer on each level. Otherwise they are wrong.
    pub reliability: [u32; LEVELS],
}

pub const FRIENDS: [Friend; 4] = [
    Friend { id: "teacher", number: "27-18-28", reliability: [98, 90, 80] },
    Friend { id: "student", number: "31-41-59", reliability: [85, 75, 60] },
    Friend { id: "granny", number: "16-18-03", reliability: [80, 55, 40] },
    Friend { id: "classmate", number: "14-14-21", reliability: [65, 45, 25] },
];

impl Friend {
    pub fn name(&self) -> Message {
        Message::new(format!("millionaire-{}-name", self.id))
    }

    /// The friend's way of naming an answer.
    pub fn saying(&self, answer: &str, lang: Lang) -> String {
        tr!(lang, format!("millionaire-{}-reply", self.id), answer = answer)
    }
}

/// The advice for one set of answers: all four, or the two that 50:50 leaves.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Hints {
    pub offered: Vec<usize>,
    /// In percent, for each answer.
    pub votes: [u32; CHOICES],
    /// The answer that each of [`FRIENDS`] names.
    pub picks: [usize; FRIENDS.len()],
}

impl Hints {
    /// Follows from the question alone, so a stored task needs no seed.
    pub fn of(question: &Question, is_halved: bool) -> Self {
        let wording = format!("{}\n{}", question.text, question.answers.join("\n"));
        let mut chance = Seed(0).derive(wording).chance();
        let mut wrong: Vec<usize> = question.wrong().collect();
        let tempting = *wrong.choose(&mut chance).unwrap_or(&question.right);
        wrong.retain(|&choice| !is_halved || choice == tempting);
        let votes = votes(question, &wrong, &mut chance);
        let picks = FRIENDS.each_ref().map(|friend| {
            let knows = chance.random_range(0..100) < friend.reliability[question.level];
            if knows { question.right } else { *wrong.choose(&mut chance).unwrap_or(&tempting) }
        });
        let is_offered = |choice: &usize| *choice == question.right || wrong.contains(choice);
        Self { offered: (0..CHOICES).filter(is_offered).collect(), votes, picks }
    }
}

fn votes(question: &Question, wrong: &[usize], chance: &mut Chance) -> [u32; CHOICES] {
    let mut votes = [0; CHOICES];
    votes[question.right] = chance.random_range(RIGHT_SHARES[question.level].clone());
    let weights: Vec<u32> = wrong.iter().map(|_| chance.random_range(2..=8)).collect();
    let (mut rest, mut weight_left) = (100 - votes[question.right], weights.iter().sum::<u32>());
    for (&choice, weight) in wrong.iter().zip(weights) {
        votes[choice] = rest * weight / weight_left;
        (rest, weight_left) = (rest - votes[choice], weight_left - weight);
    }
    votes
}

#[cfg(test)]
mod tests {
    use super::*;

    fn questions() -> impl Iterator<Item = Question> {
        (0..600).map(|number| Question {
            text: number.to_string(),
            answers: ["a", "b", "c", "d"].map(String::from),
            right: number % CHOICES,
            level: number % LEVELS,
        })
    }

    #[test]
    fn hints_name_only_what_is_offered_and_the_audience_is_right() {
        for (question, is_halved) in questions().flat_map(|one| [(one.clone(), false), (one, true)])
        {
            let hints = Hints::of(&question, is_halved);
            assert_eq!(hints.offered.len(), if is_halved { 2 } else { 4 });
            assert_eq!(hints.offered.iter().map(|&choice| hints.votes[choice]).sum::<u32>(), 100);
            assert_eq!(hints.votes.iter().sum::<u32>(), 100);
            assert!(hints.votes[question.right] > 50);
            assert!(hints.picks.iter().all(|pick| hints.offered.contains(pick)));
        }
    }

    #[test]
    fn the_friends_are_right_in_the_order_of_their_reliability() {
        let times_right = [0, 1, 2, 3].map(|friend| {
            questions().filter(|one| Hints::of(one, false).picks[friend] == one.right).count()
        });
        assert!(times_right.is_sorted_by(|better, worse| better > worse), "{times_right:?}");
    }
}
