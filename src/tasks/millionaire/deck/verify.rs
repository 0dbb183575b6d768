//! Walks every state that our deck can reach, and compares each with the rules.

use super::super::criteria;
use super::super::hints::{FRIENDS, Hints};
use super::super::keyless::{Keyless, damaged};
use super::super::rules::{
    CHOICES, Ladder, Lifeline, Question, Quiz, RUNGS, grouped, letter, money,
};
use super::super::scene::{Move, Scene};
use crate::base::colour::Family;
use crate::base::error::Result;
use crate::base::i18n::{Lang, Message};
use crate::finishing::Label;
use crate::ooxml::Package;
use crate::player::Player;
use crate::player::slides::{Point, Seen, Show};
use crate::probing::slides::judge_each_way;
use crate::probing::{Fault, Findings, Outcome, Search};

const EVERY_STATE: &str = "every-state";
const CORNER: Point = Point { x: 1.0, y: 99.0 };

pub fn verify(package: &Package, label: &Label) -> Result<Findings> {
    let (mut questions, ladder) = Keyless::read(label)?;
    if questions.len() != RUNGS {
        return Err(damaged());
    }
    let show = Show::open(package)?;
    learn_right_answers(&show, &mut questions, label.lang);
    let mut findings = criteria::judge(&show, &questions, &ladder);
    let quiz = Quiz { questions, ladder, is_model_written: false };
    let walk = |show| vec![(EVERY_STATE.to_owned(), walk(show, &quiz, label.lang))];
    findings.extend(judge_each_way(&show, walk));
    Ok(findings)
}

/// The label holds no key, so the right answer is the one that most slides show in green.
fn learn_right_answers(show: &Show, questions: &mut [Question], lang: Lang) {
    let mut votes = [[0; CHOICES]; RUNGS];
    for slide in show.slides() {
        let text = |index: usize| {
            slide.shapes[index].passages.iter().map(|part| part.text.as_str()).collect::<String>()
        };
        let is_green = |index: &usize| {
            slide.shapes[*index]
                .fill
                .as_ref()
                .is_some_and(|fill| fill.colour.family() == Family::Green)
        };
        let Some(green) = (0..slide.shapes.len()).find(is_green).map(text) else { continue };
        let texts: Vec<_> = (0..slide.shapes.len()).map(text).collect();
        for (question, votes) in
            questions.iter().zip(&mut votes).filter(|(one, _)| texts.contains(&one.text))
        {
            (0..CHOICES)
                .filter(|&choice| question.lettered(choice, lang) == green)
                .for_each(|choice| votes[choice] += 1);
        }
    }
    for (question, votes) in questions.iter_mut().zip(votes) {
        question.right = (0..CHOICES).max_by_key(|&choice| votes[choice]).unwrap_or(0);
    }
}

pub fn walk(show: Show, quiz: &Quiz, lang: Lang) -> Outcome {
    let key = |state: &State<'_>| (state.scene, state.show.fingerprint());
    let start = State { quiz, lang, scene: Scene::Title, has_called: false, show };
    let mut search = Search::new(usize::MAX);
    search.add(key(&start), start);
    while let Some(state) = search.visit() {
        state.check()?.into_iter().for_each(|next| search.add(key(&next), next));
    }
    Ok(())
}

/// A position in the show, and the scene that the rules say it is.
#[derive(Clone)]
struct State<'a> {
    quiz: &'a Quiz,
    lang: Lang,
    scene: Scene,
    /// Whether a friend has been called on this slide.
    has_called: bool,
    show: Show,
}

/// What is in sight, each with its text.
type Sight<'a> = [(String, Seen<'a>)];

impl State<'_> {
    /// Returns the states that its buttons lead to.
    fn check(&self) -> std::result::Result<Vec<Self>, Box<Fault>> {
        let sight: Vec<_> = self.show.look().into_iter().map(|seen| (seen.text(), seen)).collect();
        if let Some(rung) = self.scene.rung() {
            self.shows_question(&sight, rung)?;
            self.shows_verdict(&sight, rung)?;
        }
        let (mut next, mut used) = (Vec::new(), Vec::new());
        for (step, scene) in self.scene.moves(self.quiz) {
            let caption = match (step, self.scene.rung()) {
                (Move::Answer(choice), Some(rung)) => {
                    self.quiz.questions[rung].lettered(choice, self.lang)
                }
                _ => step.caption(self.lang),
            };
            let button = self.find(&sight, &caption)?;
            let state = Self { scene, has_called: false, ..self.clicked(button.point) };
            if !button.is_clickable {
                return Err(self.fault(msg!("millionaire-no-button", caption = caption)));
            }
            if matches!(scene, Scene::Wrong { .. }) && state.show.sounds() == self.show.sounds() {
                return Err(state.fault(msg!("millionaire-silent")));
            }
            used.push(button.index);
            next.push(state);
        }
        for (_, other) in
            sight.iter().filter(|(_, seen)| seen.is_clickable && !used.contains(&seen.index))
        {
            next.extend(self.other_click(other)?);
        }
        Ok(next)
    }

    /// A click on anything but a move calls a friend or does nothing.
    fn other_click(&self, other: &Seen<'_>) -> std::result::Result<Option<Self>, Box<Fault>> {
        let state = self.clicked(if other.is_clear { CORNER } else { other.point });
        if state.show.slide() != self.show.slide() {
            return Err(state.fault(msg!("millionaire-stray-move")));
        }
        let called = FRIENDS.iter().position(|friend| other.text().contains(friend.number));
        let (Some(called), Scene::Asking { turn, .. }) = (called, self.scene) else {
            return Ok(None);
        };
        let question = &self.quiz.questions[turn.rung];
        let pick = question.lettered(Hints::of(question, turn.is_halved).picks[called], self.lang);
        let texts: Vec<_> = state.show.look().iter().map(Seen::text).collect();
        let reply = FRIENDS[called].saying(&pick, self.lang);
        if !texts.iter().any(|text| text.ends_with(&reply)) {
            return Err(state.fault(msg!("millionaire-unshown", text = reply)));
        }
        Ok(Some(Self { has_called: true, ..state }))
    }

    fn shows_question(&self, sight: &Sight<'_>, rung: usize) -> Outcome {
        let question = &self.quiz.questions[rung];
        self.find(sight, &question.text)?;
        let prize = format!(" {}", grouped(self.quiz.ladder.prize(rung)));
        let is_marked = |(text, seen): &(String, Seen<'_>)| {
            text.replace('\u{A0}', " ").ends_with(&prize.replace('\u{A0}', " "))
                && seen.backdrop.family() == Family::Yellow
        };
        if !sight.iter().any(is_marked) {
            return Err(self.fault(msg!("millionaire-rung-unmarked", number = rung + 1)));
        }
        let Scene::Asking { turn, hint } = self.scene else { return Ok(()) };
        let hints = Hints::of(question, turn.is_halved);
        let removed = (0..CHOICES).filter(|choice| !hints.offered.contains(choice));
        if let Some(text) = removed
            .map(|choice| question.lettered(choice, self.lang))
            .find(|text| self.find(sight, text).is_ok())
        {
            return Err(self.fault(msg!("millionaire-still-shown", text = text)));
        }
        // Until somebody is called, everybody can be; after that, nobody.
        for friend in &FRIENDS {
            let is_callable =
                sight.iter().any(|(text, seen)| seen.is_clickable && text.ends_with(friend.number));
            if is_callable != (hint == Some(Lifeline::Friend) && !self.has_called) {
                let id =
                    if is_callable { "millionaire-still-shown" } else { "millionaire-unshown" };
                return Err(self.fault(msg!(id, text = friend.number)));
            }
        }
        for &choice in hints.offered.iter().filter(|_| hint == Some(Lifeline::Audience)) {
            let column = self.find(sight, &letter(choice, self.lang).to_string())?.area;
            let share = format!("{}%", hints.votes[choice]);
            if !sight
                .iter()
                .any(|(text, seen)| *text == share && (seen.area.left - column.left).abs() < 1.0)
            {
                return Err(self.fault(msg!("millionaire-unshown", text = share)));
            }
        }
        Ok(())
    }

    fn shows_verdict(&self, sight: &Sight<'_>, rung: usize) -> Outcome {
        let (ladder, question) = (&self.quiz.ladder, &self.quiz.questions[rung]);
        let coloured = |choice: usize, family: Family| {
            let text = question.lettered(choice, self.lang);
            match self.find(sight, &text)?.backdrop.family() {
                seen if seen == family => Ok(()),
                _ => Err(self.fault(msg!(
                    "millionaire-other-colour",
                    text = text,
                    colour = family.name()
                ))),
            }
        };
        let (heading, sum) = match self.scene {
            Scene::Title | Scene::Asking { .. } => return Ok(()),
            Scene::Right { next: None, .. } => ("millionaire-won", ladder.top()),
            Scene::Right { .. } => ("millionaire-right", ladder.prize(rung)),
            Scene::Left { .. } => ("millionaire-left", ladder.on_leaving(rung)),
            Scene::Wrong { chosen, .. } => {
                coloured(chosen, Family::Red)?;
                ("millionaire-lost", ladder.on_losing(rung))
            }
        };
        coloured(question.right, Family::Green)?;
        let is_safe = matches!(self.scene, Scene::Right { .. }) && Ladder::is_safe(rung);
        let wanted = [msg!(heading), money(sum)]
            .into_iter()
            .chain(is_safe.then(|| msg!("millionaire-safe")));
        let board = sight.iter().find(|(text, _)| text.starts_with(&tr!(self.lang, heading)));
        let holds =
            |line: &str| board.is_some_and(|(text, _)| text.lines().any(|own| is_same(own, line)));
        match wanted.map(|line| line.text(self.lang)).find(|line| !holds(line)) {
            Some(line) => Err(self.fault(msg!("millionaire-unshown", text = line))),
            None => Ok(()),
        }
    }

    fn find<'s>(
        &self,
        sight: &'s Sight<'_>,
        wanted: &str,
    ) -> std::result::Result<&'s Seen<'s>, Box<Fault>> {
        let found = sight.iter().rfind(|(text, _)| is_same(text, wanted));
        found
            .map(|(_, seen)| seen)
            .ok_or_else(|| self.fault(msg!("millionaire-unshown", text = wanted)))
    }

    fn clicked(&self, point: Point) -> Self {
        let mut state = self.clone();
        state.show.click(point);
        state
    }

    fn fault(&self, reason: Message) -> Box<Fault> {
        let slide = self.show.slide().map_or(0, |slide| slide + 1);
        Fault::fail(msg!("millionaire-on-slide", slide = slide, fault = reason))
            .shown_by(&self.show, None)
    }
}

fn is_same(one: &str, other: &str) -> bool {
    one.split_whitespace().eq(other.split_whitespace())
}
