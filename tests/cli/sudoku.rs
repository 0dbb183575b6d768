use crate::support::{Desk, disagreements, fixture};

const PUZZLE: &str =
    ".35174296/467298531/912653478/526731984/394586127/781942365/679425813/253817649/1483697..";

#[test]
fn the_workbook_lands_in_output_and_gets_full_marks() {
    let desk = Desk::new();
    for options in [&[][..], &["--blank"], &["--blank", "--lang", "en"], &["--puzzle", PUZZLE]] {
        desk.run(&[&["make", "sudoku"], options].concat()).ok();
        let verified = desk.run(&["verify", "output/sudoku.xlsx", "--json"]).ok().json();
        assert_eq!(verified["version"], 1);
        assert_eq!(verified["submissions"][0]["points"], 25, "{options:?}");
    }
}

#[test]
fn a_seed_names_the_bytes_and_a_fresh_one_is_printed() {
    let desk = Desk::new();
    let printed = desk.run(&["make", "sudoku", "-o", "a.xlsx"]).ok().err;
    let seed = printed.split(' ').nth(1).unwrap();
    desk.run(&["make", "sudoku", "--seed", seed, "-o", "b.xlsx"]).ok();
    desk.run(&["make", "sudoku", "--seed", "0", "-o", "c.xlsx"]).ok();
    assert!(
        desk.read("a.xlsx") == desk.read("b.xlsx") && desk.read("a.xlsx") != desk.read("c.xlsx")
    );
}

#[test]
fn a_file_that_is_not_ours_is_replaced_only_by_force() {
    let desk = Desk::new();
    desk.write("work.xlsx", std::fs::read(fixture("submissions/sudoku/s01.xlsx")).unwrap());
    let before = desk.read("work.xlsx");
    desk.run(&["make", "sudoku", "-o", "work.xlsx"]).refused(&["work.xlsx", "--force"]);
    assert_eq!(desk.read("work.xlsx"), before);
    desk.run(&["make", "sudoku", "-o", "work.xlsx", "--force"]).ok();
    assert_ne!(desk.read("work.xlsx"), before);
}

#[test]
fn a_game_is_played_to_its_win() {
    let desk = Desk::new();
    desk.run(&["make", "sudoku", "--puzzle", PUZZLE, "-o", "game.xlsx"]).ok();
    let steps = desk.play(
        "game.xlsx",
        "type D5 7\ntype C5 3\nshow C5:D5\ntype C5 8\ntype J13 5\nreopen\ntype K13 2\nshow C5\nshow C15\ntype A1 1",
    );
    assert_eq!(steps[0]["accepted"], false);
    assert!(steps[0]["message"].as_str().unwrap().starts_with("Задані цифри змінювати не можна"));
    assert_eq!(
        (&steps[2]["cells"][0]["fill"], &steps[2]["cells"][1]["fill"]),
        (&"FFC7CE".into(), &"D9D9D9".into())
    );
    assert_eq!(steps[7]["cells"][0]["fill"], "CDEFD6");
    assert_eq!(steps[8]["cells"][0]["text"], "Вітаємо! Судоку розв’язано");
    assert_eq!(steps[9]["accepted"], false);
}

#[test]
fn a_wrong_step_names_its_line_and_what_there_is() {
    let desk = Desk::new();
    desk.run(&["make", "sudoku", "-o", "game.xlsx"]).ok();
    desk.run_with_input(&["play", "game.xlsx"], "show C5\nclick \"Старт\"")
        .refused(&["line 2", "\"Гра\""]);
    desk.run_with_input(&["play", "game.xlsx"], "type Ні!A1 5").refused(&["line 1", "no sheet"]);
}

#[test]
fn the_imitation_submissions_get_their_expected_verdicts() {
    let folder = fixture("submissions/sudoku");
    let checked = Desk::new().run(&["check", "sudoku", &folder, "--json"]).ok().json();
    assert_eq!(disagreements(&checked, &folder), [""; 0]);
    crate::support::assert_pinned(&checked, "submissions-sudoku");
}

#[test]
fn unusable_files_are_named_with_their_cause() {
    let desk = Desk::new();
    desk.run(&["make", "sudoku", "-o", "whole.xlsx"]).ok();
    let stream: Vec<u8> = "EncryptedPackage\0".bytes().flat_map(|byte| [byte, 0]).collect();
    let files = [
        ("cut.xlsx", desk.read("whole.xlsx")[..3000].to_vec(), "truncated"),
        (
            "secret.xlsx",
            [b"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1".as_slice(), &[0; 504], &stream].concat(),
            "password",
        ),
        ("photo.xlsx", b"\x89PNG\r\n\x1a\n".to_vec(), "picture"),
        ("nothing.xlsx", Vec::new(), "empty"),
    ];
    for (name, bytes, cause) in files {
        desk.write(name, bytes);
        desk.run(&["verify", name]).refused(&[name, cause]);
        desk.run(&["play", name]).refused(&[name, cause]);
        let work = &desk.run(&["check", "sudoku", name, "--json"]).ok().json()["submissions"][0];
        assert!(work["error"].as_str().unwrap().contains(cause), "{work}");
        assert!(
            work["criteria"].as_array().unwrap().iter().all(|mark| mark["verdict"] == "review")
        );
    }
}

#[test]
fn a_puzzle_needs_exactly_one_solution() {
    let desk = Desk::new();
    desk.run(&["make", "sudoku", "--puzzle", &PUZZLE.replacen('.', "3", 1)])
        .refused(&["no solution"]);
    desk.run(&["make", "sudoku", "--puzzle", &PUZZLE.replace(['1', '2'], ".")])
        .refused(&["more than one solution"]);
    assert!(!desk.path("output").exists());
}

#[test]
fn a_check_box_in_a_cell_is_clicked_and_counts_as_the_switch() {
    let (desk, work) = (Desk::new(), fixture("faults/games/sudoku/cell-checkbox.xlsx"));
    let checked = desk.run(&["check", "sudoku", &work, "--json"]).ok().json();
    let switch = &checked["submissions"][0]["criteria"][1];
    assert_eq!((&switch["id"], &switch["verdict"]), (&"switch".into(), &"pass".into()));
    let label = desk.play(&work, "show B2")[0]["cells"][0]["text"].to_string();
    let steps = desk.play(&work, &format!("show C2\nclick {label}\nshow C2"));
    assert_eq!([&steps[0], &steps[2]].map(|step| &step["cells"][0]["text"]), ["☐", "☑"]);
}
