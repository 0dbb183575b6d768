//! The checker on decks of other designs than ours.

use std::cell::LazyCell;

use super::super::board::Board;
use super::super::rules::Face;
use super::super::view::PlayedGame;
use super::super::{on_slides, words};
use super::pupil::*;
use super::{Faults, unpassed};
use crate::base::i18n::Lang;
use crate::ooxml::Package;
use crate::player::Player;
use crate::player::slides::specimen::{Page, Piece, Specimen};
use crate::player::slides::{Rect, Show};
use crate::probing::Findings;
use crate::probing::replay::assert_replays;

const DIGIT: usize = 7;
const ZERO: usize = 0;
const MINE: usize = 8;
const OTHER_MINE: usize = 24;

/// Its first row begins with zeros, so covers of single digits do not reach every edge.
fn board() -> Board {
    Board::parse("...../...*./...../.*.../....*").unwrap()
}

fn judged(design: Design) -> Findings {
    replayed(&design.deck(&board()).show(), &board())
}

/// Judges a deck, and confirms that each failure's steps show what its reason says.
fn replayed(show: &Show, board: &Board) -> Findings {
    let findings = on_slides::judge(show, board);
    let start = LazyCell::new(|| on_slides::enter(show.reopened(), board).unwrap());
    assert_replays(show, &findings, |replay| {
        let cell = |name: &str| {
            board
                .cells()
                .find(|&it| board.size.name(it).text(Lang::En) == replay.text(name))
                .unwrap()
        };
        let game =
            start.at(&replay.player, replay.has("clicked") && board.is_mine(cell("clicked")));
        let face = |name: &str| game.faces()[cell(name)];
        let before = || start.at(&replay.before, false);
        match replay.id.as_str() {
            "open-at-start" | "restart-misses" => face("cell") != Face::Closed,
            "opens-too-much" => face("cell").is_open(),
            "does-not-open" | "closes-again" | "flood-misses" => !face("cell").is_open(),
            "wrong-face" => face("cell").name().text(Lang::En) == replay.text("seen"),
            "mine-hidden" => face("cell") != Face::Mine,
            "message-at-start" | "message-too-soon" | "restart-keeps-message" => game.says_lost(),
            "no-message" => !game.says_lost(),
            "nothing-opens" => {
                board.cells().all(|it| start.faces()[it].is_open() || !game.faces()[it].is_open())
            }
            "no-restart" => replay.player.find("Заново").is_none(),
            "restart-leaves" => game.faces().contains(&Face::Absent),
            "restart-stuck" => game.faces() != start.opened(cell("clicked")).faces(),
            "stray-open" | "stray-outside" => {
                game.has_left(&before())
                    || game.faces() != before().faces()
                    || game.says_lost() != before().says_lost()
            }
            other => panic!("say what the steps of `{other}` must show"),
        }
    });
    findings
}

#[test]
fn the_steps_of_every_imitation_works_failures_show_their_reasons() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/submissions/minesweeper");
    let board =
        Board::parse(&std::fs::read_to_string(format!("{folder}/board.txt")).unwrap()).unwrap();
    for number in 1..=12 {
        let bytes = std::fs::read(format!("{folder}/d{number:02}.pptx")).unwrap();
        replayed(&Show::open(&Package::open(&bytes).unwrap()).unwrap(), &board);
    }
}

fn correct_designs() -> Vec<Design> {
    use {Content as C, Covers as V, Loss as L, Opening as O, Restart as R};
    let design = |content, covers, opening, loss, restart| Design {
        content,
        covers,
        opening,
        loss,
        restart,
        ..Design::default()
    };
    vec![
        Design::default(),
        design(C::HeadedTable, V::Chequered, O::Exit, L::OverBoard, R::Trigger),
        design(C::Loose, V::Crooked, O::SlowWave, L::Slide, R::Title),
        design(C::Group, V::Questioned, O::FlyAway, L::Flash, R::OnLayout),
        design(C::RedMines, V::Round, O::TurnClear, L::Beside, R::Icon),
        design(C::Tiles, V::Numbered, O::FacesOnTop, L::OverBoard, R::Trigger),
        design(C::HeadedTable, V::Merged, O::Exit, L::Slide, R::OnLayout),
        design(C::Loose, V::Merged, O::Exit, L::Beside, R::Bounce),
        design(C::Loose, V::HotSpots, O::Exit, L::OverBoard, R::Trigger),
        design(C::Tiles, V::Plain, O::Recolour, L::Slide, R::Bounce),
        design(C::Group, V::Pictures, O::Exit, L::Beside, R::Title),
        Design { has_splash: true, ..Design::default() },
    ]
}

#[test]
fn every_correct_design_gets_full_marks() {
    let marked = correct_designs().into_iter().map(|design| (design, unpassed(&judged(design))));
    let faulty: Vec<_> = marked.filter(|(_, verdicts)| !verdicts.is_empty()).collect();
    assert!(faulty.is_empty(), "{faulty:#?}");
}

#[test]
fn one_flaw_fails_one_criterion_in_every_design_that_can_have_it() {
    let (mut wrong, mut faults) = (Vec::new(), Faults::default());
    for (number, design) in correct_designs().into_iter().enumerate() {
        let (is_one_slide, is_merged) =
            (design.loss != Loss::Slide, design.covers == Covers::Merged);
        let has_content = !matches!(design.opening, Opening::FacesOnTop | Opening::Recolour);
        let flaws = [
            (Flaw::NoCover(DIGIT), "covered", has_content),
            (Flaw::NoTrigger(DIGIT), "numbers", true),
            (Flaw::WrongDigit(DIGIT), "numbers", true),
            (Flaw::OpensAlso(DIGIT, 14), "numbers", true),
            (Flaw::Misses(ZERO, DIGIT), "flood", true),
            (Flaw::Misses(ZERO, 1), "flood", !is_merged),
            (Flaw::Misses(MINE, OTHER_MINE), "mines-shown", is_one_slide),
            (Flaw::NoMessageAt(OTHER_MINE), "lose-message", is_one_slide),
            (Flaw::MessageAlwaysShown, "lose-message", design.loss == Loss::Beside),
            (Flaw::RestartMisses(DIGIT), "restart", design.restart == Restart::Trigger),
            (Flaw::NoRestart, "restart", true),
            (Flaw::Advances, "stray-clicks", true),
        ];
        for (flaw, criterion, _) in flaws.into_iter().filter(|&(.., applies)| applies) {
            let found = faults.note((number, flaw), &judged(Design { flaw, ..design }));
            if found != [format!("{criterion} Fail")] {
                wrong.push(format!("{flaw:?} in {design:?}: {found:?}"));
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
    faults.assert_pinned("flaws");
}

#[test]
fn a_missing_cover_is_seen_over_a_zero_and_over_a_mine() {
    for content in [Content::Tiles, Content::Loose, Content::HeadedTable] {
        for cell in [ZERO, MINE] {
            let design = Design { content, flaw: Flaw::NoCover(cell), ..Design::default() };
            assert_eq!(unpassed(&judged(design)), ["covered Fail"], "{design:?}");
        }
    }
}

#[test]
fn what_cannot_be_read_or_known_is_for_review() {
    let (usual, mut faults) = (Design::default(), Faults::default());
    for (design, verdict) in [
        (Design { content: Content::Pictures, ..usual }, "numbers Review"),
        (Design { content: Content::OnePicture, ..usual }, "numbers Review"),
        (Design { loss: Loss::Picture, ..usual }, "lose-message Review"),
        (Design { restart: Restart::Direct, ..usual }, "restart Review"),
    ] {
        assert_eq!(faults.note(design, &judged(design)), [verdict], "{design:?}");
    }
    faults.assert_pinned("unreadable");
}

#[test]
fn a_link_straight_back_from_the_loss_slide_does_not_restart() {
    let design = Design { loss: Loss::Slide, restart: Restart::Direct, ..Design::default() };
    assert_eq!(unpassed(&judged(design)), ["restart Fail"]);
}

#[test]
fn boards_with_one_row_one_column_or_no_zero_are_judged() {
    for rows in ["..*...", "*./.*", "./*/./."] {
        let board = Board::parse(rows).unwrap();
        let findings = on_slides::judge(&Design::default().deck(&board).show(), &board);
        assert_eq!(unpassed(&findings), [""; 0], "{rows}");
    }
}

#[test]
fn a_blank_grid_earns_nothing() {
    let table = Piece::table(Rect::new(20.0, 20.0, 40.0, 60.0), &vec![vec![String::new(); 5]; 5]);
    let findings = on_slides::judge(&Specimen::of([Page::still().with(table)]).show(), &board());
    assert_eq!(unpassed(&findings).iter().filter(|found| found.ends_with("Fail")).count(), 7);
}

#[test]
fn closed_tiles_that_do_nothing_earn_covered_alone() {
    let place = |cell: usize| {
        Rect::new(20.0 + 8.0 * (cell % 5) as f64, 20.0 + 12.0 * (cell / 5) as f64, 8.0, 12.0)
    };
    let alike = |cell| Piece::picture(place(cell), "other");
    let chequered = |cell: usize| Piece::picture(place(cell), ["other", "mine"][cell % 2]);
    let drawn = |cell| Piece::tile(place(cell), 0x4472C4, "");
    for tile in [&alike as &dyn Fn(usize) -> Piece, &chequered, &drawn] {
        let page = (0..25).map(tile).fold(Page::still(), Page::with);
        let found = unpassed(&replayed(&Specimen::of([page]).show(), &board()));
        assert_eq!((found.len(), found[0].as_str()), (6, "numbers Fail"));
    }
}

#[test]
fn the_statements_own_wording_is_understood() {
    for lang in Lang::ALL {
        let quoted =
            |id: &str| tr!(lang, id).split(['«', '»', '“', '”']).nth(1).unwrap().to_owned();
        assert!(words::is_only_loss(&quoted("minesweeper-lose-message-requirement")));
        assert!(words::restart_rank(&quoted("minesweeper-restart-requirement")).is_some());
    }
}

#[test]
fn a_failures_steps_show_the_fault_when_played() {
    let deck = Design { flaw: Flaw::WrongDigit(DIGIT), ..Design::default() }.deck(&board());
    let fault = on_slides::judge(&deck.show(), &board()).remove(1).1.unwrap_err();
    let mut show = deck.show();
    let shown = fault.steps.iter().map(|step| show.perform(step).unwrap()).last().unwrap();
    assert_eq!(fault.steps.len(), 3, "{:?}", fault.steps);
    assert_eq!(serde_json::json!(shown)["texts"][1], "2");
    let (expected, seen) = fault.pictures.unwrap();
    assert_eq!((&*expected.rows[1][2].text, &*seen.rows[1][2].text), ("1", "2"));
}

#[test]
fn a_slow_copy_of_the_board_may_stand_in_for_the_blank_slide_before_it() {
    let mut deck = Design::default().deck(&board());
    deck.pages[1] = deck.pages[2].clone();
    deck.pages[1].transition = r#"advClick="0" advTm="1500""#;
    assert_eq!(unpassed(&on_slides::judge(&deck.show(), &board())), [""; 0]);
}
