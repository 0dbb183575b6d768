//! What a piece of text on a slide is: a question, an answer, a caption or a sum.

use std::cell::RefCell;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::super::rules::{Ladder, Question, RUNGS};
use super::words::{Role, labelled, lone_letter};
use crate::base::text::fold;
use crate::player::slides::Recall;
use crate::probing::numerals::sums;
use crate::probing::phrases::{compact, is_nearly};
use crate::probing::slides::Figure;

/// So many prizes in sight make a ladder, and not a message.
pub const MIN_LADDER_RUNGS: usize = 5;

/// How well a text matches, the worst first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    Near,
    Loose,
    Exact,
}

#[derive(Debug, Clone, Copy)]
pub struct AnswerMatch {
    pub question: usize,
    pub choice: usize,
    pub likeness: Likeness,
    pub label: Option<char>,
}

/// All that a piece of text can be. Slides repeat their texts, so each is read once.
#[derive(Debug)]
pub struct Meaning {
    pub role: Role,
    /// If it is nothing but an answer's letter.
    pub letter: Option<char>,
    pub sums: Vec<u64>,
    /// The rungs that it could be on a ladder.
    pub rungs: Vec<usize>,
    pub questions: Vec<(usize, Likeness)>,
    pub answers: Vec<AnswerMatch>,
}

/// The questions, prepared for comparing.
pub struct Wording<'a> {
    pub questions: &'a [Question],
    pub ladder: &'a Ladder,
    meanings: RefCell<FxHashMap<String, Rc<Meaning>>>,
    pub recall: RefCell<Recall<Figure<Meaning>>>,
    /// Each question's words, its words and signs, and its answers' words and signs.
    forms: Vec<(String, String, Vec<String>)>,
}

impl<'a> Wording<'a> {
    pub fn new(questions: &'a [Question], ladder: &'a Ladder) -> Self {
        let forms = questions.iter().map(|question| {
            let answers = question.answers.iter().map(|answer| compact(answer)).collect();
            (fold(&question.text), compact(&question.text), answers)
        });
        let (meanings, recall) = Default::default();
        Self { questions, ladder, meanings, recall, forms: forms.collect() }
    }

    pub fn meaning(&self, text: &str) -> Rc<Meaning> {
        if let Some(known) = self.meanings.borrow().get(text) {
            return known.clone();
        }
        let meaning = Rc::new(Meaning {
            role: Role::of(text),
            letter: lone_letter(text),
            sums: sums(text),
            rungs: self.rungs_in(text),
            questions: self.questions_in(text),
            answers: self.answers_in(text),
        });
        self.meanings.borrow_mut().insert(text.to_owned(), meaning.clone());
        meaning
    }

    /// A ladder's line holds a prize and little else, or else many prizes.
    fn rungs_in(&self, text: &str) -> Vec<usize> {
        // Rung 1 with its prize, `1 100`, reads as one number.
        let after_number = text.trim().split_once(char::is_whitespace).map(|(_, rest)| sums(rest));
        let told = [sums(text), after_number.unwrap_or_default()].concat();
        let words = text.split_whitespace().filter(|word| word.contains(char::is_alphabetic));
        let rungs: Vec<_> =
            (0..RUNGS).filter(|&rung| told.contains(&self.ladder.prize(rung))).collect();
        if words.count() <= 3 || rungs.len() >= MIN_LADDER_RUNGS { rungs } else { Vec::new() }
    }

    /// A slide may put more round a question, such as its number and its prize.
    pub fn questions_in(&self, text: &str) -> Vec<(usize, Likeness)> {
        let folded = fold(text);
        let starts = [0].into_iter().chain(folded.match_indices(' ').map(|(at, _)| at + 1));
        let tails: Vec<_> = starts.map(|at| &folded[at..]).collect();
        let likeness = |(wanted, wanted_signs, _): &(String, String, _)| {
            let mut rests = tails.iter().filter_map(|tail| tail.strip_prefix(wanted));
            if rests.any(|rest| rest.is_empty() || rest.starts_with(' ')) {
                return Some(if compact(text).contains(wanted_signs) {
                    Likeness::Exact
                } else {
                    Likeness::Loose
                });
            }
            tails.iter().take(7).any(|tail| is_nearly(tail, wanted)).then_some(Likeness::Near)
        };
        let found = self.forms.iter().enumerate();
        found.filter_map(|(index, form)| Some((index, likeness(form)?))).collect()
    }

    fn answers_in(&self, text: &str) -> Vec<AnswerMatch> {
        let readings = [(None, text.trim())].into_iter();
        let readings = readings.chain(labelled(text).map(|(label, rest)| (Some(label), rest)));
        let mut found = Vec::new();
        for (label, text) in readings {
            let signs = compact(text);
            for (question, (_, _, answers)) in self.forms.iter().enumerate() {
                for (choice, wanted) in answers.iter().enumerate() {
                    let likeness = match () {
                        () if text == self.questions[question].answers[choice] => Likeness::Exact,
                        () if signs == *wanted => Likeness::Loose,
                        () if is_nearly(&signs, wanted) => Likeness::Near,
                        () => continue,
                    };
                    found.push(AnswerMatch { question, choice, likeness, label });
                }
            }
        }
        // A text that is one answer is not a slip for its neighbour as well.
        let all = found.clone();
        found.retain(|one| {
            !all.iter().any(|other| other.question == one.question && other.likeness > one.likeness)
        });
        found
    }
}
