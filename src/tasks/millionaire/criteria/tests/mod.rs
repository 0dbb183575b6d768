//! Imitations of pupils' decks, built in ways that ours is not.

mod linked;
mod stacked;

use std::collections::BTreeSet;

use super::super::bank::Bank;
use super::super::rules::{Ladder, Question, Quiz, RUNGS, letter};
use crate::base::chance::Seed;
use crate::base::colour::Rgb;
use crate::base::i18n::Lang;
use crate::ooxml::Package;
use crate::ooxml::deck::write::{Deck, Frame, Shape, Slide, Text};
use crate::player::Player;
use crate::player::slides::Show;
use crate::probing::numerals::{percentages, sums};
use crate::probing::replay::{Replay, assert_replays};
use crate::probing::snapshot::assert_pinned;
use crate::probing::{Fault, Verdict};
use linked::Style;
use stacked::Reveal;

const BLUE: Rgb = Rgb(0x4472C4);
const RED: Rgb = Rgb(0xFF0000);
const GREEN: Rgb = Rgb(0x00B050);

/// One mistake in a deck that is otherwise right.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Flaw {
    None,
    AnswerMistyped,
    QuestionLeftOut,
    RightAnswerLeadsNowhere,
    QuestionSkipped,
    StrayClickAdvances,
    NotRed,
    RightNotShown,
    SecondTry,
    SafeSumTooEarly,
    LeavesWithCurrentPrize,
    WinPaysLess,
    ThreeAnswersLeft,
    VotesAddUpTo110,
    VotesForRemovedAnswers,
    BarsOfOneLength,
    FriendsAgree,
    FriendNamesRemovedAnswer,
    LifelineComesBack,
    LifelineLost,
}

fn quiz(lang: Lang) -> Quiz {
    Bank::built_in(lang).unwrap().shuffled(Seed(7)).draw(Ladder::default(), Seed(7))
}

fn shows_its_reason(replay: &Replay<Show>, quiz: &Quiz) -> bool {
    let sight = replay.player.look();
    let texts: Vec<_> = sight.iter().map(|seen| seen.text()).collect();
    let shows = |words: &str| texts.iter().any(|text| text.contains(words));
    let shows_sum =
        |name: &str| texts.iter().any(|text| sums(text).contains(&sums(&replay.text(name))[0]));
    let rung = || replay.text("number").parse::<usize>().unwrap() - 1;
    let poses =
        |rungs: std::ops::Range<usize>| quiz.questions[rungs].iter().any(|it| shows(&it.text));
    let percents = || texts.iter().flat_map(|text| percentages(text)).map(|(_, percent)| percent);
    let named = |choice: usize| {
        let letter = letter(choice, Lang::En).to_string();
        let has_letter = |text: &String| {
            text.split([' ', '?', '.'])
                .skip_while(|it| *it == "A" && !text.contains('%'))
                .any(|it| it == letter)
        };
        texts.iter().any(has_letter) || shows(&quiz.questions[rung()].answers[choice])
    };
    match replay.id.as_str() {
        "answer-absent" => poses(rung()..rung() + 1) && !shows(&replay.text("answer")),
        "too-few" => !replay.player.written_texts().any(|it| it.contains(&replay.text("question"))),
        "no-questions" => replay.player.written_texts().all(|text| text.is_empty()),
        "no-next" | "other-question" => !poses(rung() + 1..rung() + 2),
        "skipped" | "second-try" | "wrong-moves-on" => poses(rung() + 1..RUNGS),
        "not-red" => sight.iter().all(|seen| seen.fill != Some(RED)),
        "right-unshown" => {
            sight.iter().all(|seen| ![seen.fill, seen.shape.outline].contains(&Some(GREEN)))
                && !shows("answer was")
        }
        "other-sum" => shows_sum("seen") && !shows_sum("sum"),
        "no-win" | "no-sum" => !shows_sum("sum"),
        "not-two-left" => {
            let left = quiz.questions[rung()]
                .answers
                .iter()
                .filter(|answer| texts.iter().any(|it| it.ends_with(&format!(") {answer}"))));
            left.count().to_string() == replay.text("count")
        }
        "votes-total" => percents().sum::<f64>().to_string() == replay.text("total"),
        "no-bars" => {
            sight
                .iter()
                .filter(|seen| seen.fill == Some(GREEN))
                .map(|seen| seen.area.height() as u32)
                .collect::<BTreeSet<_>>()
                .len()
                == 1
        }
        "names-removed" => {
            let answers = &quiz.questions[rung()].answers;
            named(answers.iter().position(|answer| *answer == replay.text("answer")).unwrap())
        }
        "same-reply" => named(quiz.questions[rung()].right),
        "used-twice" => replay.player.fingerprint() != replay.before.fingerprint(),
        "lifeline-lost" => poses(rung()..rung() + 1) && !shows("AUDIENCE"),
        other => panic!("say what the steps of `{other}` must show"),
    }
}

fn faults(name: &str, package: &Package, quiz: &Quiz) -> Vec<(String, Box<Fault>)> {
    let show = Show::open(package).unwrap();
    let findings = super::judge(&show, &quiz.questions, &quiz.ladder);
    assert_replays(&show, &findings, |replay| shows_its_reason(replay, quiz));
    assert_pinned(&format!("millionaire/{name}"), &findings);
    findings.into_iter().filter_map(|(id, outcome)| Some((id, outcome.err()?))).collect()
}

#[track_caller]
fn assert_fails_only(name: &str, package: &Package, quiz: &Quiz, wanted: &[&str]) {
    let faults = faults(name, package, quiz);
    let told: Vec<_> = faults.iter().map(|(id, fault)| (id, fault.reason.text(Lang::En))).collect();
    assert_eq!(told.iter().map(|(id, _)| id.as_str()).collect::<Vec<_>>(), wanted, "{told:#?}");
    for (_, fault) in &faults {
        assert_eq!(fault.verdict, Verdict::Fail, "{told:#?}");
    }
}

fn words(frame: Frame, text: impl AsRef<str>) -> Shape {
    Shape::label(frame, Text::new(text, 14.0, Rgb::BLACK))
}

fn panel(frame: Frame, text: impl AsRef<str>, fill: Rgb) -> Shape {
    Shape::label(frame, Text::new(text, 14.0, Rgb::WHITE)).fill(fill)
}

/// The wrong answer that 50:50 leaves, and one that it removes.
fn kept_and_removed(question: &Question) -> (usize, usize) {
    ((question.right + 1) % 4, (question.right + 2) % 4)
}

fn votes(question: &Question, is_halved: bool) -> Vec<(usize, u32)> {
    let shares: &[u32] = if is_halved { &[70, 30] } else { &[55, 20, 15, 10] };
    let mut votes: Vec<_> =
        (question.right..).map(|at| at % 4).zip(shares.iter().copied()).collect();
    votes.sort_unstable();
    votes
}

#[test]
fn a_deck_of_plain_links_with_hints_on_slides_of_their_own_gets_full_marks() {
    let quiz = quiz(Lang::En);
    assert_fails_only("plain", &linked::deck(&quiz, Style::Plain, Flaw::None), &quiz, &[]);
}

#[test]
fn a_deck_with_icons_letter_buttons_and_a_final_answer_step_gets_full_marks() {
    let quiz = quiz(Lang::En);
    assert_fails_only("fancy", &linked::deck(&quiz, Style::Fancy, Flaw::None), &quiz, &[]);
}

#[test]
fn a_deck_of_one_slide_and_triggers_gets_full_marks() {
    let quiz = quiz(Lang::Uk);
    assert_fails_only("stacked", &stacked::deck(&quiz, Reveal::Outline), &quiz, &[]);
}

#[test]
fn a_right_answer_that_only_blinks_is_for_review_and_one_never_shown_fails() {
    let quiz = quiz(Lang::Uk);
    let faults = faults("blinking", &stacked::deck(&quiz, Reveal::Blink), &quiz);
    let verdicts: Vec<_> = faults.iter().map(|(id, fault)| (id.as_str(), fault.verdict)).collect();
    assert_eq!(verdicts, [("wrong-answer", Verdict::Review)]);
    assert_fails_only(
        "never-shown",
        &stacked::deck(&quiz, Reveal::Never),
        &quiz,
        &["wrong-answer"],
    );
}

macro_rules! planted {
    ($($name:ident: $flaw:ident fails $id:literal,)+) => {$(
        #[test]
        fn $name() {
            let quiz = quiz(Lang::En);
            let deck = linked::deck(&quiz, Style::Plain, Flaw::$flaw);
            assert_fails_only(stringify!($flaw), &deck, &quiz, &[$id]);
        }
    )+};
}

planted! {
    a_mistyped_answer_fails_only_questions: AnswerMistyped fails "questions",
    a_question_left_out_fails_only_questions: QuestionLeftOut fails "questions",
    a_dead_right_answer_fails_only_advance: RightAnswerLeadsNowhere fails "advance",
    a_skipped_question_fails_only_advance: QuestionSkipped fails "advance",
    advancing_on_any_click_fails_only_advance: StrayClickAdvances fails "advance",
    a_loss_without_red_fails_only_wrong_answer: NotRed fails "wrong-answer",
    keeping_the_right_answer_back_fails_only_wrong_answer: RightNotShown fails "wrong-answer",
    a_second_try_fails_only_wrong_answer: SecondTry fails "wrong-answer",
    an_early_safe_sum_fails_only_safe_sums: SafeSumTooEarly fails "safe-sums",
    leaving_with_an_unearned_prize_fails_only_walk_away: LeavesWithCurrentPrize fails "walk-away",
    a_smaller_top_prize_fails_only_win: WinPaysLess fails "win",
    three_answers_left_fail_only_fifty_fifty: ThreeAnswersLeft fails "fifty-fifty",
    a_vote_of_110_fails_only_audience: VotesAddUpTo110 fails "audience",
    votes_for_removed_answers_fail_only_audience: VotesForRemovedAnswers fails "audience",
    bars_of_one_length_fail_only_audience: BarsOfOneLength fails "audience",
    one_reply_for_all_fails_only_friend: FriendsAgree fails "friend",
    advice_for_a_removed_answer_fails_only_friend: FriendNamesRemovedAnswer fails "friend",
    a_lifeline_that_comes_back_fails_only_lifelines_once: LifelineComesBack fails "lifelines-once",
    a_lifeline_lost_unused_fails_only_lifelines_once: LifelineLost fails "lifelines-once",
}

#[test]
fn a_question_that_the_search_gives_up_on_is_not_a_failure() {
    let (quiz, mut deck) = (quiz(Lang::En), Deck::new("", Lang::En));
    let slides: Vec<_> = (0..100).map(|_| deck.reserve()).collect();
    for (index, &id) in slides.iter().enumerate() {
        let (mut slide, next) = (Slide::default(), slides[(index + 1) % slides.len()]);
        let place = |row: usize| Frame::new(90.0, 60.0 * row as f64, 700.0, 40.0);
        if index == 99 {
            slide.add(words(place(0), &quiz.questions[0].text));
            let answers = quiz.questions[0].answers.iter().enumerate();
            slide.extend(answers.map(|(row, it)| panel(place(row + 1), it, BLUE).link(next)));
        } else {
            slide.add(panel(place(1), "Go on", BLUE).link(next));
        }
        deck.put(id, slide);
    }
    let show = Show::open(&deck.into_package().unwrap()).unwrap();
    let (id, advance) = super::judge(&show, &quiz.questions, &quiz.ladder).remove(1);
    assert_eq!((id.as_str(), advance.unwrap_err().verdict), ("advance", Verdict::Review));
}

#[test]
fn a_deck_whose_questions_cannot_be_made_out_is_for_review_and_an_empty_one_fails() {
    let verdicts = |has_button: bool| {
        let mut deck = Deck::new("", Lang::En);
        let (first, mut slide) = (deck.reserve(), Slide::default());
        slide.extend(
            has_button.then(|| panel(Frame::new(9.0, 9.0, 90.0, 30.0), "Go", BLUE).link(first)),
        );
        deck.put(first, slide);
        let name = if has_button { "unreadable" } else { "empty" };
        let faults = faults(name, &deck.into_package().unwrap(), &quiz(Lang::En));
        faults.iter().map(|(_, fault)| fault.verdict).collect::<Vec<_>>()
    };
    assert_eq!(verdicts(true), [Verdict::Review; 10]);
    assert_eq!(verdicts(false), [Verdict::Fail; 10]);
}
