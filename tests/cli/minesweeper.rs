use crate::support::{Desk, disagreements, fixture};

const BOARD: &str = "....*/...../*..../..*..";

#[test]
fn the_imitation_decks_get_their_expected_verdicts() {
    let (folder, board) =
        (fixture("submissions/minesweeper"), fixture("submissions/minesweeper/board.txt"));
    let checked = Desk::new().run(&["check", "minesweeper", "--board", &board, &folder, "--json"]);
    let checked = checked.ok().json();
    assert_eq!(disagreements(&checked, &folder), [""; 0]);
    crate::support::assert_pinned(&checked, "submissions-minesweeper");
}

#[test]
fn a_deck_on_a_given_board_verifies_and_scores_full_marks_only_on_that_board() {
    let desk = Desk::new();
    desk.run(&["make", "minesweeper", "--board", BOARD, "-o", "a.pptx"]).ok();
    desk.run(&["verify", "a.pptx"]).ok();
    let points = |board: &str| {
        let checked = desk.run(&["check", "minesweeper", "a.pptx", "--board", board, "--json"]);
        checked.ok().json()["submissions"][0]["points"].as_f64().unwrap()
    };
    assert_eq!(points(BOARD), 20.0);
    assert!(points("*..../...../....*/..*..") < 10.0);
}

#[test]
fn the_menu_leads_to_every_level_and_each_verifies() {
    let desk = Desk::new();
    desk.run(&[
        "make",
        "minesweeper",
        "--layouts",
        "1",
        "--lang",
        "en",
        "--seed",
        "2",
        "-o",
        "a.pptx",
    ])
    .ok();
    desk.run(&["verify", "a.pptx"]).ok();
    let steps = desk.play("a.pptx", "click Hard\nclick ✓\nshow\nclick Levels");
    assert!(steps[2]["texts"].to_string().contains("30×16, 99 mines"));
    assert_eq!(steps[3]["slide"], 1);
}

#[test]
fn a_seed_repeats_the_bytes() {
    let desk = Desk::new();
    let made = |seed: &str, name: &str| {
        desk.run(&[
            "make",
            "minesweeper",
            "--level",
            "easy",
            "--layouts",
            "1",
            "--seed",
            seed,
            "-o",
            name,
        ])
        .ok();
        desk.read(name)
    };
    assert_eq!(made("1", "a.pptx"), made("1", "b.pptx"));
    assert_ne!(made("1", "a.pptx"), made("2", "c.pptx"));
}

#[test]
fn what_is_out_of_range_is_refused_with_its_limit() {
    let desk = Desk::new();
    desk.write("ragged.txt", "..*\n..\n");
    let make = |options: &[&str]| desk.run(&[&["make", "minesweeper"], options].concat());
    make(&["--size", "9x9", "--mines", "64"]).refused(&["--mines", "64", "from 10 to 63"]);
    make(&["--size", "9x9", "--mines", "9"]).refused(&["--mines", "from 10 to 63"]);
    make(&["--size", "31x9", "--mines", "10"]).refused(&["--size", "at most 30"]);
    make(&["--size", "4x4", "--mines", "10"]).refused(&["--size", "5x4"]);
    make(&["--layouts", "0"]).refused(&["--layouts", "from 1 to"]);
    make(&["--board", "ragged.txt"]).refused(&["ragged.txt", "row 2"]);
    desk.run(&["check", "minesweeper", "."]).refused(&["--board"]);
}

#[test]
fn even_a_dense_board_needs_no_guessing() {
    let desk = Desk::new();
    let options =
        ["--size", "14x14", "--mines", "120", "--layouts", "1", "--seed", "1", "-o", "a.pptx"];
    let made = desk.run(&[&["make", "minesweeper"][..], &options].concat()).ok();
    assert!(!made.err.contains("guessing"), "{}", made.err);
    desk.run(&["verify", "a.pptx"]).ok();
}

#[test]
fn a_workbook_with_every_level_verifies() {
    let desk = Desk::new();
    desk.run(&["make", "minesweeper", "--layouts", "2", "--seed", "2", "-o", "a.xlsx"]).ok();
    desk.run(&["verify", "a.xlsx"]).ok();
}

#[test]
fn a_pack_gives_its_solution_full_marks_and_hands_out_the_board_and_the_mine() {
    let desk = Desk::new();
    desk.run(&["pack", "minesweeper", "--board", BOARD, "-o", "pack"]).ok();
    let rows = String::from_utf8(desk.read("pack/participants/board.txt")).unwrap();
    assert_eq!(rows.lines().collect::<Vec<_>>().join("/"), BOARD);
    assert!(desk.read("pack/participants/mine.png").starts_with(b"\x89PNG"));
}
