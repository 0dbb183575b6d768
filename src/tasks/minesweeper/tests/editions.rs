//! `verify` on our own files, whole and with planted faults.

use super::super::board::Board;
use super::super::generator::{MineLayout, Minefield};
use super::super::plan::Games;
use super::super::{deck, task, verify, workbook};
use super::{Faults, unpassed};
use crate::base::address::Place;
use crate::base::chance::Seed;
use crate::base::i18n::Lang;
use crate::finishing::Draft;
use crate::grading::TaskData;
use crate::ooxml::Package;
use crate::player::sheet::SheetPlayer;
use crate::probing::sheet::formula_places;

const SLIDE: &str = "ppt/slides/slide2.xml";

fn games(has_timer: bool) -> Games {
    let field = Minefield::of(&Board::parse("....../....../....../....../*****.").unwrap());
    Games { levels: vec![field.layouts(2, Seed(5))], has_timer }
}

fn verified(draft: &Draft) -> Vec<String> {
    unpassed(&verify(&draft.package, &draft.label).unwrap())
}

/// Replaces the first `old` that follows `landmark` in a part.
fn planted(draft: &Draft, part: &str, (landmark, old, new): (&str, &str, &str)) -> Draft {
    let xml = draft.package.text(part).unwrap();
    let (before, after) = xml.split_at(xml.find(landmark).unwrap());
    assert!(after.contains(old), "{old}");
    let mut faulty = draft.clone();
    faulty.package.put(part, before.to_owned() + &after.replacen(old, new, 1));
    faulty
}

#[test]
fn the_deck_plays_by_the_rules_in_both_languages() {
    for (lang, has_timer) in [(Lang::Uk, true), (Lang::En, false)] {
        assert_eq!(verified(&deck::write(&games(has_timer), lang).unwrap()), [""; 0]);
    }
}

#[test]
fn a_given_board_may_have_any_number_of_mines() {
    for rows in ["..", "**/**", "*", ".*./*.*"] {
        let games = Games::on(&Board::parse(rows).unwrap(), true);
        assert_eq!(verified(&deck::write(&games, Lang::En).unwrap()), [""; 0], "{rows}");
    }
}

#[test]
fn faults_planted_in_the_deck_are_caught() {
    let draft = deck::write(&games(true), Lang::En).unwrap();
    // The triggers of the covers follow those of the marks, which alone have a third step.
    let xml = draft.package.text(SLIDE).unwrap();
    let mut triggers = xml.split("<p:seq ").filter(|it| it.matches("clickEffect").count() == 2);
    let opening = triggers.next().unwrap()[..60].to_owned();
    let links = "ppt/slides/_rels/slide2.xml.rels";
    let mut faults = Faults::default();
    for (part, fault, caught) in [
        (SLIDE, ("Mark row 5, column 6", "<a:t>1</a:t>", "<a:t>7</a:t>"), "numbers Fail"),
        (SLIDE, (opening.as_str(), "spid=", r#"spid="3" was="#), "numbers Fail"),
        (SLIDE, ("<p:cSld", "You lost!", "Hello!"), "new-game Fail"),
        (SLIDE, ("<p:cSld", "You won!", "Hello!"), "win Fail"),
        (SLIDE, ("<p:cSld", "<a:t>?</a:t>", "<a:t></a:t>"), "marks Fail"),
        (SLIDE, ("<p:cSld", "✓", ""), "no-guessing Fail"),
        (SLIDE, ("<p:cSld", "<a:t>Restart", "<a:t>Hello"), "restart Fail"),
        (links, ("<Rel", "slide3.xml", "slide1.xml"), "new-game Fail"),
        (links, ("<Rel", "slide1.xml", "slide2.xml"), "restart Review"),
    ] {
        let faulty = planted(&draft, part, fault);
        let found = faults.note(fault, &verify(&faulty.package, &faulty.label).unwrap());
        assert!(found.iter().any(|found| found == caught), "{fault:?}: {found:?}");
    }
    faults.assert_pinned("our-deck");
}

#[test]
fn a_timer_or_a_loss_message_that_outlasts_the_win_is_caught() {
    let draft = deck::write(&Games::on(&Board::parse("...*").unwrap(), true), Lang::En).unwrap();
    let pale = r#"sz="2200" b="1"><a:solidFill><a:srgbClr val="F3F6FA""#;
    let mut faulty = draft.clone();
    let xml = draft.package.text(SLIDE).unwrap();
    faulty.package.put(SLIDE, xml.replace(pale, &pale.replace("F3F6FA", "F2B705")));
    assert_eq!(verified(&faulty), ["win Fail"]);
}

#[test]
fn a_layout_that_needs_a_guess_is_caught() {
    let board = Board::parse("../../*.").unwrap();
    let games = Games {
        levels: vec![vec![MineLayout { board, start: Some(0), is_proved: true }]],
        has_timer: false,
    };
    assert_eq!(verified(&deck::write(&games, Lang::Uk).unwrap()), ["no-guessing Fail"]);
}

/// With its stored results, as a user gets it.
fn finished(draft: Draft) -> Draft {
    Draft { label: draft.label.clone(), package: Package::open(&draft.finish().unwrap()).unwrap() }
}

#[test]
fn the_workbook_plays_by_the_rules_and_iterates_only_for_its_timer() {
    for (lang, has_timer) in [(Lang::Uk, true), (Lang::En, false)] {
        let draft = finished(workbook::write(&games(has_timer), lang).unwrap());
        assert_eq!(verified(&draft), [""; 0]);
        assert_eq!(draft.package.text("xl/workbook.xml").unwrap().contains("iterate"), has_timer);
    }
}

#[test]
fn faults_planted_in_the_workbook_are_caught() {
    let draft = finished(workbook::write(&games(true), Lang::En).unwrap());
    let mut faults = Faults::default();
    for (fault, caught) in [
        (("<sheetData", "MIN(300,", "MIN(900,"), "saved-game Fail"),
        (("<sheetData", "MIN(1,SUMPRODUCT(", "MIN(0,SUMPRODUCT("), "flood Fail"),
        (("<dataValidations", "AND(CHOOSE(", "OR(TRUE,CHOOSE("), "game-over Fail"),
        (("<sheetData", "MAX(1,MIN(2,", "MAX(1,MIN(1,"), "new-game Fail"),
    ] {
        let faulty = planted(&draft, "xl/worksheets/sheet1.xml", fault);
        let found = faults.note(fault, &verify(&faulty.package, &faulty.label).unwrap());
        assert!(found.iter().any(|found| found == caught), "{fault:?}: {found:?}");
    }
    faults.assert_pinned("our-workbook");
}

#[test]
fn the_workings_read_nothing_further_down_their_cycle() {
    let package = workbook::write(&games(true), Lang::En).unwrap().package;
    let player = SheetPlayer::open(&package).unwrap();
    let (book, mut read_ahead) = (player.book(), Vec::new());
    for place in formula_places(&player).filter(|place| player.is_hidden(*place)) {
        for (_, range) in book.precedents(book.formula(place).unwrap(), place) {
            let is_later = |cell| cell > place.cell && book.formula(Place::new(0, cell)).is_some();
            read_ahead.extend(range.cells().any(is_later).then_some((place.cell, range)));
        }
    }
    // The count of entries stands above the typed moves, and is in no cycle.
    assert_eq!(read_ahead.len(), 1, "{read_ahead:?}");
}

#[test]
fn a_saved_workbook_tells_how_far_its_player_got() {
    let data = TaskData::from(toml::Table::from_iter([("board".to_owned(), "...*".into())]));
    let task = task::load(&data).unwrap();
    let draft = finished(task.playable(Lang::En).unwrap());
    let progress = |moves: &[(usize, u8)]| {
        let saved =
            task.progress(&workbook::saved_with(&draft.package, 4, moves)).unwrap().unwrap();
        (saved.is_solved, saved.mistakes, saved.is_tampered)
    };
    assert_eq!(progress(&[]), (false, 0, false));
    assert_eq!(progress(&[(0, 1)]), (true, 0, false));
    assert_eq!(progress(&[(2, 2), (3, 1)]), (false, 2, false));
    let easier = planted(&draft, "xl/sharedStrings.xml", ("<sst", "10100109", "10101010"));
    assert!(task.progress(&easier.package).unwrap().unwrap().is_tampered);
}
