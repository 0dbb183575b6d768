//! Plays our workbook against the rules, and reads how far a saved game has come.

use super::super::hints::{FRIENDS, Hints};
use super::super::keyless::Keyless;
use super::super::rules::{CHOICES, Lifeline, Question, RUNGS, Turn, letter, money};
use super::workings::{GAME, LEAVE, MADE};
use super::{GAME_NUMBER, Input, LAST_GAME, MOVES, Stock, page, store};
use crate::base::address::{Cell, Place};
use crate::base::colour::Family;
use crate::base::error::Result;
use crate::base::i18n::{Lang, Message};
use crate::finishing::Label;
use crate::grading::Progress;
use crate::ooxml::Package;
use crate::player::sheet::SheetPlayer;
use crate::probing::{Fault, Findings, Outcome};

type Check = fn(&PlayedQuiz<'_>) -> Outcome;
type Played<T> = std::result::Result<T, Box<Fault>>;

pub fn verify(package: &Package, label: &Label) -> Result<Findings> {
    crate::tasks::verify::play_workbook(package, label, &|player| play(player, label))
}

fn play(player: SheetPlayer, label: &Label) -> Result<Findings> {
    let stock = store::read(&player, Keyless::read(label)?.1)?;
    let start = PlayedQuiz {
        player,
        stock: &stock,
        lang: label.lang,
        number: 1,
        turn: Turn::default(),
        end: None,
        polled: false,
        speaker: None,
    };
    let checks: [(&str, Check); 9] = [
        ("questions", every_question_is_asked),
        ("win", |start| start.at(RUNGS).map(drop)),
        ("wrong-answer", wrong_answers_end_the_game),
        ("walk-away", leaving_pays_the_last_prize),
        ("lifelines", lifelines_work_in_any_order),
        ("lifelines-once", lifelines_work_once),
        ("final-answers", answers_are_final),
        ("start-again", starts_again),
        ("protected", is_protected),
    ];
    Ok(checks.into_iter().map(|(id, check)| (format!("sheet-{id}"), check(&start))).collect())
}

/// The workbook beside what the rules say that it should show. Every move compares the two.
#[derive(Clone)]
struct PlayedQuiz<'a> {
    player: SheetPlayer,
    stock: &'a Stock,
    lang: Lang,
    number: usize,
    turn: Turn,
    /// The last move of a game that is over: an answer, or `LEAVE - 1`.
    end: Option<usize>,
    polled: bool,
    speaker: Option<usize>,
}

fn place(cell: Cell) -> Place {
    Place::new(0, cell)
}

fn input_of(lifeline: Lifeline) -> Input {
    Input::ALL[lifeline as usize + 1]
}

impl<'a> PlayedQuiz<'a> {
    fn question(&self) -> &'a Question {
        self.stock.pick(self.number, self.turn.rung)
    }

    fn at(&self, rung: usize) -> Played<Self> {
        (0..rung).try_fold(self.checked()?, |game, _| game.answer(game.question().right))
    }

    /// The same game on each rung in turn.
    fn on_each_rung(&self, check: impl Fn(&Self) -> Outcome) -> Outcome {
        let step = |game: Self, _| check(&game).and_then(|()| game.answer(game.question().right));
        (0..RUNGS).try_fold(self.checked()?, step).map(drop)
    }

    fn numbered(&self, number: usize) -> Played<Self> {
        Self { number, ..self.entering(GAME_NUMBER, &number.to_string(), true)? }.checked()
    }

    fn answer(&self, choice: usize) -> Played<Self> {
        let game = self.choosing(Input::Answer, self.turn.rung, choice, true)?;
        match self.turn.next().filter(|_| choice == self.question().right) {
            Some(turn) => Self { turn, polled: false, speaker: None, ..game }.checked(),
            None => Self { end: Some(choice), ..game }.checked(),
        }
    }

    fn using(&self, lifeline: Lifeline, friend: usize) -> Played<Self> {
        let entry = if lifeline == Lifeline::Friend { friend } else { 0 };
        let mut game = self.choosing(input_of(lifeline), self.turn.rung, entry, true)?;
        game.turn = game.turn.using(lifeline);
        match lifeline {
            Lifeline::FiftyFifty => (game.polled, game.speaker) = (false, None),
            Lifeline::Audience => game.polled = true,
            Lifeline::Friend => game.speaker = Some(friend),
        }
        game.checked()
    }

    fn refuses(&self, input: Input, rung: usize, entry: usize) -> Outcome {
        self.choosing(input, rung, entry, false)?.checked().map(drop)
    }

    fn choosing(&self, input: Input, rung: usize, entry: usize, is_allowed: bool) -> Played<Self> {
        self.entering(input.on(rung), &input.entries(self.lang)[entry], is_allowed)
    }

    fn entering(&self, cell: Cell, text: &str, is_allowed: bool) -> Played<Self> {
        let mut game = self.clone();
        if game.player.type_in(place(cell), text)?.is_accepted() != is_allowed {
            let id =
                if is_allowed { "millionaire-sheet-refused" } else { "millionaire-sheet-accepted" };
            return Err(game.fault(cell, msg!(id, cell = cell, text = text)));
        }
        Ok(game)
    }

    /// Does something that must change nothing in sight.
    fn despite(&self, act: impl FnOnce(&mut SheetPlayer)) -> Played<Self> {
        let mut game = self.clone();
        act(&mut game.player);
        game.checked()
    }

    fn checked(&self) -> Played<Self> {
        let (question, rung) = (self.question(), self.turn.rung);
        let hints = Hints::of(question, self.turn.is_halved);
        let [heading, waiting, lost, left, won] =
            store::wording(&self.stock.ladder, rung, self.lang);
        let status = match self.end {
            None => waiting,
            Some(choice) if choice == question.right => won,
            Some(choice) if choice == LEAVE - 1 => left,
            Some(_) => lost,
        };
        self.shows(page::HEADING.first, |text| text == heading, &heading)?;
        self.shows(page::STATUS.first, |text| text == status, &status)?;
        self.shows(page::QUESTION_PANEL.first, |text| text == question.text, &question.text)?;
        self.is_filled(page::prize_cell(rung), Family::Yellow)?;
        for choice in 0..CHOICES {
            let is_offered = hints.offered.contains(&choice);
            let (panel, [_, bar]) =
                (page::answer_panels(choice)[1].first, page::vote_cells(choice));
            let answer = if is_offered { question.answers[choice].as_str() } else { "" };
            self.shows(panel, |text| text == answer, answer)?;
            self.is_filled(
                panel,
                match self.end {
                    Some(_) if choice == question.right => Family::Green,
                    Some(chosen) if chosen == choice => Family::Red,
                    _ => Family::Blue,
                },
            )?;
            let share = if self.polled && is_offered {
                format!("{}%", hints.votes[choice])
            } else {
                String::new()
            };
            self.shows(bar, |text| text.trim_start_matches(['█', ' ']) == share, &share)?;
        }
        let words = match self.speaker {
            Some(friend) => FRIENDS[friend]
                .saying(&question.lettered(hints.picks[friend], self.lang), self.lang),
            None if self.turn.has(Lifeline::Friend) => FRIENDS[0].number.to_owned(),
            None => String::new(),
        };
        self.shows(
            page::FRIEND_PANEL.first,
            |text| text.contains(&words) && text.is_empty() == words.is_empty(),
            &words,
        )?;
        Ok(self.clone())
    }

    fn shows(&self, cell: Cell, is_right: impl Fn(&str) -> bool, wanted: &str) -> Outcome {
        let seen = self.player.look(place(cell))?.text;
        if is_right(&seen) {
            return Ok(());
        }
        Err(self.fault(
            cell,
            msg!("millionaire-sheet-other-text", cell = cell, wanted = wanted, seen = seen),
        ))
    }

    fn is_filled(&self, cell: Cell, family: Family) -> Outcome {
        if self.player.look(place(cell))?.fill.family() == family {
            return Ok(());
        }
        Err(self.fault(cell, msg!("millionaire-other-colour", text = cell, colour = family.name())))
    }

    fn fault(&self, cell: Cell, reason: Message) -> Box<Fault> {
        Fault::fail(reason).after(self.player.steps_showing(0, cell))
    }
}

/// Plays enough games to meet every question of a small bank, and the last game number.
fn every_question_is_asked(start: &PlayedQuiz<'_>) -> Outcome {
    const MAX_GAMES: usize = 8;
    let games = start.stock.questions.len().div_ceil(RUNGS).min(MAX_GAMES);
    (1..=games)
        .chain([LAST_GAME])
        .try_for_each(|number| start.numbered(number)?.at(RUNGS).map(drop))
}

fn wrong_answers_end_the_game(start: &PlayedQuiz<'_>) -> Outcome {
    start.on_each_rung(|game| {
        game.question().wrong().try_for_each(|choice| is_over(&game.answer(choice)?))
    })
}

fn leaving_pays_the_last_prize(start: &PlayedQuiz<'_>) -> Outcome {
    start.on_each_rung(|game| is_over(&game.answer(LEAVE - 1)?))
}

fn is_over(game: &PlayedQuiz<'_>) -> Outcome {
    let rung = game.turn.rung;
    game.refuses(Input::Answer, rung, game.question().right)?;
    game.refuses(Input::Audience, rung, 0)?;
    game.turn.next().map_or(Ok(()), |next| game.refuses(Input::Answer, next.rung, 0))
}

/// Each rung has another order and another friend.
fn lifelines_work_in_any_order(start: &PlayedQuiz<'_>) -> Outcome {
    start.on_each_rung(|game| {
        let (mut order, rung) = (Lifeline::ALL, game.turn.rung);
        order.rotate_left(rung % 3);
        order.swap(0, rung % 2);
        let helped = order
            .iter()
            .try_fold(game.clone(), |game, &lifeline| game.using(lifeline, rung % FRIENDS.len()))?;
        let offered = Hints::of(game.question(), true).offered;
        (0..CHOICES).try_for_each(|choice| match offered.contains(&choice) {
            true => helped.despite(SheetPlayer::reopen)?.answer(choice).map(drop),
            false => helped.refuses(Input::Answer, rung, choice),
        })
    })
}

fn lifelines_work_once(start: &PlayedQuiz<'_>) -> Outcome {
    for lifeline in Lifeline::ALL {
        let input = input_of(lifeline);
        start.refuses(input, 1, 0)?;
        let used = start
            .at(1)?
            .using(lifeline, 0)?
            .despite(|player| drop(player.clear(0, input.on(1))))?;
        used.answer(used.question().right)?.refuses(input, 2, 0)?;
    }
    start.using(Lifeline::Friend, 0)?.refuses(Input::Friend, 0, 1)
}

fn answers_are_final(start: &PlayedQuiz<'_>) -> Outcome {
    start.refuses(Input::Answer, 1, 0)?;
    let asked = start.at(2)?;
    let (cell, right) = (Input::Answer.on(2), asked.question().right);
    let lost =
        asked.answer((right + 1) % CHOICES)?.despite(|player| drop(player.clear(0, cell)))?;
    is_over(&lost.despite(SheetPlayer::reopen)?)?;
    lost.despite(|player| drop(player.paste(place(cell), letter(right, start.lang))))?;
    asked
        .entering(GAME_NUMBER, "2", false)?
        .despite(|player| drop(player.paste(place(GAME_NUMBER), 2)))
        .map(drop)
}

fn starts_again(start: &PlayedQuiz<'_>) -> Outcome {
    let helped =
        Lifeline::ALL.iter().try_fold(start.at(6)?, |game, &lifeline| game.using(lifeline, 0))?;
    let mut player = helped.answer(LEAVE - 1)?.player;
    player.click(&player.target(&tr!(start.lang, "millionaire-sheet-restart"))?)?;
    player.clear(0, player.selection().unwrap_or(GAME_NUMBER.into()));
    PlayedQuiz { player, ..start.clone() }
        .checked()?
        .numbered(2)?
        .using(Lifeline::Audience, 0)
        .map(drop)
}

/// Only the moves and the game number can be edited, the bank is out of sight, and iteration is on.
fn is_protected(start: &PlayedQuiz<'_>) -> Outcome {
    let player = &start.player;
    let is_open = |cell: &Cell| {
        !MOVES.contains(*cell) && *cell != GAME_NUMBER && player.is_editable(place(*cell))
    };
    let warning = page::WARNING.first;
    match player.used_cells(0).find(is_open) {
        Some(cell) => {
            Err(start.fault(cell, msg!("millionaire-sheet-accepted", cell = cell, text = "…")))
        }
        None if player.visible_sheets().count() > 1 => {
            Err(Fault::fail(msg!("millionaire-sheet-bank-shown")))
        }
        None => start.shows(warning, str::is_empty, ""),
    }
}

/// Judges the remembered answers by the task's own key, whatever the file's hidden sheet now says.
pub fn progress(player: &SheetPlayer, stock: &Stock) -> Result<Progress> {
    let whole = |cell: Cell| {
        Ok::<_, crate::base::error::Error>(
            player.value(place(cell))?.as_number().unwrap_or(0.0) as usize
        )
    };
    let number = whole(GAME)?.clamp(1, LAST_GAME);
    let made = MADE.cells().map(whole).collect::<Result<Vec<_>>>()?;
    let passed =
        (0..RUNGS).take_while(|&rung| made[rung] == stock.pick(number, rung).right + 1).count();
    let (state, sum) = match made.get(passed) {
        None => ("won", stock.ladder.top()),
        Some(0) => ("playing", stock.ladder.on_leaving(passed)),
        Some(&LEAVE) => ("left", stock.ladder.on_leaving(passed)),
        Some(_) => ("lost", stock.ladder.on_losing(passed)),
    };
    Ok(Progress {
        is_solved: passed == RUNGS,
        mistakes: usize::from(state == "lost"),
        is_tampered: !store::read(player, stock.ladder)
            .is_ok_and(|held| held.questions == stock.questions),
        summary: msg!("millionaire-progress", count = passed, state = state, sum = money(sum)),
    })
}
