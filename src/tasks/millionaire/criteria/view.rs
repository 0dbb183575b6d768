//! What a screen means in the game: the question that it poses, its answers and its buttons.

use std::cell::RefCell;
use std::cmp::Reverse;
use std::rc::Rc;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::super::rules::{CHOICES, RUNGS};
use super::wording::{Likeness, MIN_LADDER_RUNGS, Meaning, Wording};
use super::words::Role;
use crate::base::colour::Rgb;
use crate::base::gathering::Gather;
use crate::player::slides::{Point, Rect, Show};
use crate::probing::phrases::has_verdict_mark;
use crate::probing::slides::places::{
    BESIDE, distance, gap, is_same_place, is_same_row, least, size,
};
use crate::probing::slides::{self, Figure, MAX_BUTTON_SIZE, SlideReader};

pub type Line = slides::Line<Meaning>;
pub type Screen = slides::Screen<Meaning>;
pub type Button = slides::Button<Role>;
pub type Explorer<'a> = slides::Explorer<Wording<'a>, View>;
pub type ShowState = slides::ShowState<View>;
pub type Plan<'a> = slides::Plan<'a, View, Role>;
pub type Search = crate::probing::Search<ShowState>;
pub type Answers = [Option<Answer>; CHOICES];

#[derive(Debug)]
pub struct View {
    pub screen: Screen,
    pub posed: Option<Posed>,
    pub buttons: Vec<Button>,
    located: RefCell<FxHashMap<usize, Rc<Answers>>>,
}

#[derive(Debug)]
pub struct Posed {
    pub question: usize,
    /// Otherwise it was known by its answers alone.
    pub is_worded: bool,
    pub answers: Answers,
}

#[derive(Debug, Clone)]
pub struct Answer {
    /// Its panel, or its words where it shares a shape with other text.
    pub frame: Rect,
    pub label: Option<char>,
    /// Where a click chooses it.
    pub button: Option<Point>,
    pub look: AnswerLook,
}

/// All by which a slide can set one answer apart from another.
#[derive(Debug, Clone, PartialEq)]
pub struct AnswerLook {
    backdrop: Rgb,
    colour: Option<Rgb>,
    has_mark: bool,
    figures: Vec<(Option<Rgb>, Option<Rgb>)>,
}

impl SlideReader for Wording<'_> {
    type View = View;
    type Role = Role;

    fn read(&self, show: &Show) -> View {
        let mut screen =
            Screen::read(show, &mut self.recall.borrow_mut(), |text| self.meaning(text));
        mark_ladder(&mut screen);
        View::new(screen, self)
    }

    fn buttons(view: &View) -> &[Button] {
        &view.buttons
    }
}

impl View {
    fn new(screen: Screen, wording: &Wording<'_>) -> Self {
        let posed = posed(&screen, wording);
        let answers: Vec<_> =
            posed.iter().flat_map(|posed| posed.answers.iter().flatten()).collect();
        let buttons = buttons(&screen, &answers, wording);
        Self { screen, posed, buttons, located: RefCell::default() }
    }

    pub fn question(&self) -> Option<usize> {
        self.posed.as_ref().map(|posed| posed.question)
    }

    pub fn poses_other_than(&self, question: usize) -> bool {
        self.question().is_some_and(|posed| posed != question)
    }

    /// The answers to a question that are in sight, whether or not the question is.
    pub fn answers_to(&self, question: usize) -> Rc<Answers> {
        let mut located = self.located.borrow_mut();
        located.entry(question).or_insert_with(|| Rc::new(answers(&self.screen, question))).clone()
    }

    /// Whether it has a button like this one, in the same place.
    pub fn has(&self, button: &Button) -> bool {
        let mut own = self.buttons.iter();
        own.any(|own| own.caption == button.caption && is_same_place(own.area, button.area))
    }

    /// The lines that have appeared since `earlier`, but for the question and its answers.
    pub fn news<'a>(&'a self, earlier: &'a View, question: usize) -> Vec<&'a Line> {
        let frames: Vec<_> = self.answers_to(question).iter().flatten().map(|a| a.frame).collect();
        let is_answer = |line: &Line| {
            let is_part = !line.meaning.answers.is_empty() || line.meaning.letter.is_some();
            frames.len() > 1
                && is_part
                && frames.iter().any(|frame| frame.contains(line.area.centre()))
        };
        let is_question = |line: &Line| line.meaning.questions.iter().any(|(q, _)| *q == question);
        (self.screen.lines_since(&earlier.screen))
            .filter(|line| !is_answer(line) && !is_question(line))
            .collect()
    }
}

pub fn count(answers: &Answers) -> usize {
    answers.iter().flatten().count()
}

fn posed(screen: &Screen, wording: &Wording<'_>) -> Option<Posed> {
    let meanings = || {
        let lines = screen.lines.iter().filter(|line| !line.is_permanent).map(|line| &line.meaning);
        lines.chain(screen.figures.iter().map(|figure| &figure.meaning))
    };
    let mut worded: Vec<_> = meanings().flat_map(|meaning| &meaning.questions).copied().collect();
    let candidates = match worded[..] {
        [] => meanings().flat_map(|meaning| &meaning.answers).map(|it| it.question).distinct(),
        _ => worded.iter().map(|(question, _)| *question).distinct(),
    };
    let located = candidates.iter().map(|&question| (question, answers(screen, question)));
    let likeness = |wanted| worded.iter().filter(|(q, _)| *q == wanted).map(|found| found.1).max();
    let (question, answers) = located.max_by_key(|(question, answers)| {
        let is_offered = count(answers) >= 2;
        (is_offered, likeness(*question), count(answers), Reverse(*question))
    })?;
    // A list of the questions poses none, and a few stray numbers are not answers.
    let fewest = match candidates.len() {
        _ if worded.is_empty() => CHOICES,
        ..=2 => 0,
        _ => 2,
    };
    if count(&answers) < fewest {
        return None;
    }
    if worded.is_empty() {
        // The question may be spread over several shapes.
        let all: Vec<_> = screen.figures.iter().map(|figure| figure.text.as_str()).collect();
        worded = wording.questions_in(&all.join(" "));
    }
    Some(Posed { question, is_worded: worded.iter().any(|(q, _)| *q == question), answers })
}

fn answers(screen: &Screen, question: usize) -> Answers {
    let may_answer = |line: &&Line| {
        let meanings = [&line.meaning, &screen.figures[line.figure].meaning];
        meanings.iter().any(|meaning| meaning.answers.iter().any(|it| it.question == question))
    };
    let lines = screen.lines.iter().filter(|line| !line.is_permanent).filter(may_answer);
    let lines: SmallVec<[&Line; 8]> = lines.collect();
    std::array::from_fn(|choice| {
        let found = lines.iter().filter_map(|line| {
            let figure = &screen.figures[line.figure];
            // An answer may be broken into paragraphs, or have its letter in one of its own.
            let whole = figure.meaning.answers.iter().map(|found| (found, figure.area));
            let own = line.meaning.answers.iter().map(|found| (found, line.area));
            let mut all = whole.chain(own);
            all.find(|(found, _)| (found.question, found.choice) == (question, choice))
                .map(|(found, frame)| (answer(screen, line, frame, found.label), found.likeness))
        });
        let rank = |(answer, likeness): &(Answer, Likeness)| {
            (answer.button.is_some(), *likeness, answer.label.is_some(), size(answer.frame) as u32)
        };
        found.max_by_key(rank).map(|(answer, _)| answer)
    })
}

fn answer(screen: &Screen, line: &Line, frame: Rect, label: Option<char>) -> Answer {
    let centre = line.area.centre();
    // Bare words often lie on a panel of their own.
    let panels = screen.figures.iter().filter(|figure| {
        let shares_it = |other: &Line| {
            figure.area.contains(other.area.centre())
                && !frame.contains(other.area.centre())
                && other.meaning.letter.is_none()
        };
        figure.area.contains(centre)
            && size(figure.area) < MAX_BUTTON_SIZE
            && !screen.lines.iter().any(shares_it)
    });
    let frame = panels.map(|panel| panel.area).fold(frame, Rect::union);
    let letters = screen.lines.iter().filter(|other| {
        other.meaning.letter.is_some()
            && is_same_row(other.area, frame)
            && other.area.left < line.area.left
            && gap(other.area, frame) < BESIDE * 2.0
    });
    let letters = letters.filter_map(|other| Some((other.meaning.letter?, other.area)));
    let label =
        label.or(least(letters, |(_, area)| distance(*area, line.area)).map(|(letter, _)| letter));
    let near = Rect::around(frame.centre(), frame.width() + BESIDE * 2.0, frame.height());
    let marks = screen.figures.iter().filter(|figure| {
        near.contains(figure.area.centre()) && size(figure.area) < 2.5 * size(frame).max(1.0)
    });
    let look = AnswerLook {
        backdrop: screen.figures[line.figure].backdrop,
        colour: line.colour,
        has_mark: has_verdict_mark(&line.text),
        figures: marks
            .map(|figure| (figure.fill, figure.outline))
            .filter(|paint| *paint != (None, None))
            .collect(),
    };
    Answer { frame, label, button: answer_button(screen, line, frame, label), look }
}

/// The words themselves, a shape under or over them, a button with their letter, or one beside.
fn answer_button(screen: &Screen, line: &Line, frame: Rect, label: Option<char>) -> Option<Point> {
    let centre = line.area.centre();
    let buttons = || {
        let is_button = |figure: &&Rc<Figure<Meaning>>| {
            figure.is_clickable && size(figure.area) < MAX_BUTTON_SIZE
        };
        screen.figures.iter().filter(is_button)
    };
    let own = &screen.figures[line.figure];
    let has_own_links =
        screen.lines.iter().any(|other| other.figure == line.figure && other.has_link);
    let is_direct = line.has_link
        || (own.is_clickable && !has_own_links && size(own.area) < MAX_BUTTON_SIZE)
        || buttons()
            .any(|button| button.area.contains(centre) && !std::ptr::eq::<Rc<_>>(button, own));
    let linked = screen.lines.iter().filter(|other| other.has_link);
    let small = (buttons()
        .map(|button| (button.text.is_empty(), button.meaning.letter, button.area, button.point)))
    .chain(linked.map(|other| (false, other.meaning.letter, other.area, other.area.centre())));
    let belonging = small.filter(|(is_blank, letter, area, _)| match letter {
        Some(_) => *letter == label,
        None => {
            *is_blank
                && is_same_row(*area, frame)
                && gap(*area, frame) < BESIDE
                && size(*area) < size(frame).max(1.0)
        }
    });
    is_direct
        .then_some(centre)
        .or_else(|| least(belonging, |(_, _, area, _)| gap(*area, frame)).map(|found| found.3))
}

fn buttons(screen: &Screen, answers: &[&Answer], wording: &Wording<'_>) -> Vec<Button> {
    screen.buttons(|area, captions| {
        let is_answer = answers.iter().any(|answer| {
            answer.button.is_some_and(|button| area.contains(button))
                || answer.frame.contains(area.centre())
        });
        let mut roles = captions.iter().map(|caption| wording.meaning(caption).role);
        match () {
            () if size(area) > MAX_BUTTON_SIZE => Role::Other,
            () if is_answer => Role::Answer,
            () => roles.find(|role| *role != Role::Other).unwrap_or(Role::Other),
        }
    })
}

/// The ladder shows every sum all the time, so its lines tell nothing about a player's prize.
fn mark_ladder(screen: &mut Screen) {
    let mut candidates: [SmallVec<[usize; 2]>; RUNGS] = Default::default();
    for (index, line) in screen.lines.iter().enumerate() {
        line.meaning.rungs.iter().for_each(|&rung| candidates[rung].push(index));
    }
    if candidates.iter().filter(|lines| !lines.is_empty()).count() < MIN_LADDER_RUNGS {
        return;
    }
    let number = |line: &Line| {
        let digits = line.text.trim_end_matches('.');
        digits.parse::<usize>().ok().filter(|_| !digits.starts_with(['0', '+']))
    };
    let numbered = screen.lines.iter().enumerate().filter_map(|(at, it)| Some((at, number(it)?)));
    let numbered: Vec<_> = numbered.collect();
    for rung in 0..RUNGS {
        // A prize that stands twice is the ladder's where it stands beside its neighbours.
        let neighbours = [rung.wrapping_sub(1), rung + 1].map(|next| candidates.get(next));
        let remoteness = |index: usize| {
            let gaps = neighbours.iter().flatten().map(|lines| {
                let gaps = lines
                    .iter()
                    .map(|&other| distance(screen.lines[index].area, screen.lines[other].area));
                gaps.reduce(f64::min).unwrap_or(0.0)
            });
            gaps.sum::<f64>()
        };
        let own = match candidates[rung][..] {
            [only] => Some(only),
            _ => least(candidates[rung].iter().copied(), |&index| remoteness(index)),
        };
        let Some(own) = own else { continue };
        let place = screen.lines[own].area;
        screen.lines[own].is_permanent = true;
        for &(index, _) in numbered.iter().filter(|(_, number)| *number == rung + 1) {
            let line = &mut screen.lines[index];
            line.is_permanent |= is_same_row(line.area, place) && distance(line.area, place) < 15.0;
        }
    }
}
