//! `verify` must catch faults planted in our own two editions.

use super::bank::{Bank, Entry};
use super::rules::Ladder;
use super::workbook::Stock;
use super::{deck, workbook};
use crate::base::address::{Cell, Place};
use crate::base::chance::Seed;
use crate::base::i18n::Lang;
use crate::finishing::{Draft, Label};
use crate::ooxml::Package;
use crate::ooxml::xml::Element;
use crate::player::sheet::SheetPlayer;
use crate::player::slides::Show;
use crate::probing::Findings;

fn bank() -> Bank {
    Bank::built_in(Lang::En).unwrap().drawn(Seed(3)).shuffled(Seed(3))
}

fn failed(findings: Findings) -> Vec<String> {
    findings.into_iter().filter(|(_, outcome)| outcome.is_err()).map(|(id, _)| id).collect()
}

/// The part of the slide that these clicks lead to.
fn part_after(show: &Show, captions: &[&str]) -> String {
    let mut show = show.clone();
    for caption in captions {
        show.click(show.find(caption).unwrap());
    }
    format!("slide{}.xml", show.slide().unwrap() + 1)
}

#[test]
fn the_walk_over_every_state_catches_a_wrong_link_a_returning_lifeline_and_a_lost_trigger() {
    let quiz = bank().draw(Ladder::default(), Seed(3));
    let sound = deck::draft(&quiz, Lang::En).unwrap().package;
    let show = Show::open(&sound).unwrap();
    let first = &quiz.questions[0];
    let right = first.lettered(first.right, Lang::En);
    let part = |captions: &[&str]| part_after(&show, &[&["Start the game"], captions].concat());
    let relinked = |slide: String, old: String, new: String| {
        let (mut package, links) = (sound.clone(), format!("ppt/slides/_rels/{slide}.rels"));
        let text = package.text(&links).unwrap().replace(&format!("\"{old}"), &format!("\"{new}"));
        package.put(&links, text);
        package
    };
    let mut untriggered = sound.clone();
    let book = format!("ppt/slides/{}", part(&["Phone a friend"]));
    untriggered
        .edit(&book, |root, edits| edits.remove(root.find_all("seq").last().unwrap()))
        .unwrap();

    let halved = ["50:50", right.as_str(), "Next"];
    for (package, words) in [
        (
            relinked(part(&[]), part(&["Take the money"]), part(&[&right])),
            "You have taken the money",
        ),
        (relinked(part(&halved[..2]), part(&halved), part(&halved[1..])), "the rules do not allow"),
        (untriggered, "27-18-28"),
    ] {
        let fault = deck::walk(Show::open(&package).unwrap(), &quiz, Lang::En).unwrap_err();
        let reason = fault.reason.text(Lang::En);
        assert!(
            reason.contains(words) && fault.steps.len() <= 6,
            "{reason} after {:?}",
            fault.steps
        );
    }
}

#[test]
fn the_longest_questions_that_fit_keep_the_deck_within_its_limits() {
    let all = Bank::built_in(Lang::Uk).unwrap();
    let mut words = all
        .questions()
        .flat_map(|question| question.text.split(' '))
        .collect::<Vec<_>>()
        .into_iter()
        .cycle();
    let mut text = |length: usize| {
        let mut text = String::new();
        while text.chars().count() < length {
            text = format!("{text} {}", words.next().unwrap());
        }
        text.trim().chars().take(length).collect::<String>()
    };
    let entries = (0..15).map(|row| Entry {
        place: msg!("place-row", number = row),
        text: text(250),
        answers: [80; 4].map(&mut text),
        right: row % 4,
        level: None,
    });
    let quiz = Bank::new(entries.collect()).unwrap().draw(Ladder::default(), Seed(1));
    let package = deck::draft(&quiz, Lang::Uk).unwrap().package;
    assert!(package.names().filter(|name| name.starts_with("ppt/slides/slide")).count() <= 600);
    let size = package.to_bytes().unwrap().len();
    assert!(size < 1_495_000, "{size} bytes, and the label is still to come");
}

fn workbook_with(old: &str, new: &str) -> (Package, Label) {
    const SHEET: &str = "xl/worksheets/sheet1.xml";
    let Draft { mut package, label } =
        workbook::draft(&Stock::new(&bank(), Ladder::default()), Lang::En).unwrap();
    let text = package.text(SHEET).unwrap().into_owned();
    assert!(text.contains(old), "{old}");
    package.put(SHEET, text.replace(old, new));
    (package, label)
}

#[test]
fn a_workbook_that_forgets_an_answer_or_a_lifeline_is_caught() {
    for (memory, wanted) in
        [("IF(R6&gt;0,", "sheet-final-answers"), ("IF(V7&gt;0,", "sheet-lifelines-once")]
    {
        let (package, label) = workbook_with(memory, "IF(FALSE,");
        let failed = failed(workbook::verify(&package, &label).unwrap());
        assert!(
            failed.contains(&wanted.to_owned()) && !failed.contains(&"sheet-win".to_owned()),
            "{failed:?}"
        );
    }
}

#[test]
fn a_saved_game_tells_how_far_it_came_by_the_tasks_own_key() {
    let (bank, ladder) = (bank(), Ladder::default());
    let (package, _) = workbook_with("<sheetData>", "<sheetData>");
    let progress = |rights: usize, last: Option<usize>, stock: &Stock| {
        let mut player = SheetPlayer::open(&package).unwrap();
        let choices = bank.questions().take(rights).map(|question| question.right).chain(last);
        for (row, choice) in (22..).zip(choices) {
            player
                .type_in(Place::new(0, Cell::new(row, 9)), ["A", "B", "C", "D", "Leave"][choice])
                .unwrap();
        }
        let found = workbook::progress(&player, stock).unwrap();
        (
            found.is_solved,
            found.mistakes,
            found.is_tampered,
            found.summary.text(Lang::En).replace('\u{A0}', " "),
        )
    };
    let (stock, wrong) =
        (Stock::new(&bank, ladder), bank.questions().nth(6).unwrap().wrong().next());
    assert_eq!(
        progress(15, None, &stock),
        (true, 0, false, "15 of 15 right; won 1 000 000 UAH".into())
    );
    assert_eq!(
        progress(3, Some(4), &stock),
        (false, 0, false, "3 of 15 right; left with 300 UAH".into())
    );
    assert_eq!(
        progress(6, wrong, &stock).3,
        "6 of 15 right; gave a wrong answer and kept 1 000 UAH"
    );
    let other_key = Stock::new(&bank.clone().shuffled(Seed(4)), ladder);
    assert!(matches!(progress(15, None, &other_key), (false, 1, true, _)));
}
