use std::collections::{BTreeMap, BTreeSet};
use std::io::{BufRead, BufReader, Cursor, Read};
use std::process::Stdio;

use serde_json::Value;

use crate::support::{Desk, fixture};

const GAMES: [(&str, &str, u64); 5] = [
    ("sudoku", "xlsx", 25),
    ("fifteen", "docx", 20),
    ("minesweeper", "pptx", 20),
    ("millionaire", "pptx", 25),
    ("football", "xlsx", 30),
];

type Files = BTreeMap<String, Vec<u8>>;

fn files(desk: &Desk, folder: &str) -> Files {
    let root = desk.path(folder);
    let found = walkdir::WalkDir::new(&root).into_iter().flatten();
    let read = found.filter(|file| file.file_type().is_file()).map(|file| {
        let name = file.path().strip_prefix(&root).unwrap().to_string_lossy().replace('\\', "/");
        (name, std::fs::read(file.path()).unwrap())
    });
    read.collect()
}

fn unzipped(bytes: &[u8]) -> Files {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).unwrap();
    let read = (0..archive.len()).map(|index| {
        let (mut entry, mut bytes) = (archive.by_index(index).unwrap(), Vec::new());
        entry.read_to_end(&mut bytes).unwrap();
        (entry.name().unwrap().into_owned(), bytes)
    });
    read.collect()
}

fn part(file: &[u8], name: &str) -> String {
    String::from_utf8(unzipped(file).remove(name).unwrap()).unwrap()
}

fn text(desk: &Desk, name: &str) -> String {
    String::from_utf8(desk.read(name)).unwrap()
}

fn pack(desk: &Desk, arguments: &[&str]) -> Value {
    desk.run(&[&["pack", "--json"], arguments].concat()).ok().json()
}

fn pack_round(desk: &Desk, options: &[&str]) -> Value {
    pack(desk, &[&GAMES.map(|(game, ..)| game), options].concat())
}

/// The points and the most points of each task.
fn check(desk: &Desk, task_file: &str, works: &str) -> BTreeMap<String, (f64, f64)> {
    let checked = desk.run(&["check", task_file, works, "--json"]).ok().json();
    let marks = checked["submissions"].as_array().unwrap().iter().map(|work| {
        let number = |key: &str| work[key].as_f64().unwrap();
        (work["task"].as_str().unwrap().to_owned(), (number("points"), number("max_points")))
    });
    marks.collect()
}

/// One test, because packing a round plays all five games.
#[test]
fn a_rounds_solutions_get_full_marks_and_its_starters_nothing() {
    let desk = Desk::new();
    pack_round(&desk, &["--seed", "918273645", "--lang", "en", "-o", "p"]);
    let wanted = |share: u64| {
        GAMES.map(|(game, _, most)| (game.to_owned(), ((most * share) as f64, most as f64))).into()
    };
    assert_eq!(check(&desk, "p/jury/task.toml", "p/jury"), wanted(1));
    assert_eq!(check(&desk, "p/jury/task.toml", "p/participants"), wanted(0));
    assert_participants_get_no_workings(&desk);
}

#[test]
fn each_variant_is_marked_on_its_own_data() {
    let desk = Desk::new();
    desk.write("class.txt", "Тестова Єва\n");
    pack(&desk, &["minesweeper", "--roster", "class.txt", "--seed", "3", "-o", "p"]);
    desk.write("own/x.pptx", desk.read("p/jury/solutions/Тестова Єва/minesweeper-solution.pptx"));
    assert_eq!(check(&desk, "p/jury/task.toml", "own")["minesweeper"], (20.0, 20.0));
    // With no id in the file the name decides, and this deck is of another board.
    desk.write("other/Тестова Єва.pptx", desk.read("p/jury/minesweeper-solution.pptx"));
    assert!(check(&desk, "p/jury/task.toml", "other")["minesweeper"].0 < 20.0);
}

fn assert_participants_get_no_workings(desk: &Desk) {
    let workings = [
        "<f>",
        "<f ",
        "<conditionalFormatting",
        "<dataValidation ",
        "<definedName name=\"",
        "<control ",
        "iterate=",
        "state=\"hidden\"",
        "state=\"veryHidden\"",
        "<p:timing",
        "hlinkClick",
        "<w:instrText",
        "<w:fldSimple",
        "<w:vanish",
        "<w:sdt>",
        "ludoffice.data",
        "918273645",
    ];
    let found_in = |file: &[u8]| -> BTreeSet<&str> {
        // The page numbers are fields, and a print area is a name.
        let parts = unzipped(file).into_iter().filter(|(name, _)| !name.contains("footer"));
        let xml: String =
            parts.map(|(_, bytes)| String::from_utf8_lossy(&bytes).into_owned()).collect();
        let xml = xml.replace("<definedName name=\"_xlnm", "");
        workings.into_iter().filter(|sign| xml.contains(sign)).collect()
    };
    let handed_out = files(desk, "p/participants");
    for (game, extension, _) in GAMES {
        assert!(handed_out.contains_key(&format!("{game}.{extension}")));
        assert!(!found_in(&desk.read(&format!("p/jury/{game}-solution.{extension}"))).is_empty());
    }
    for (name, bytes) in handed_out.iter().filter(|(_, bytes)| bytes.starts_with(b"PK")) {
        let mut found = found_in(bytes);
        // A set's label holds the number of its puzzles.
        found.retain(|&sign| !(name.contains("sudoku-set") && sign == "ludoffice.data"));
        assert_eq!(found, BTreeSet::new(), "{name}");
        assert!(!part(bytes, "[Content_Types].xml").contains("notesSlide"), "{name}");
    }
    let is_code = "<w:pStyle w:val=\"Code\"/>";
    let walkthrough = part(&desk.read("p/jury/walkthrough.docx"), "word/document.xml");
    let statement = part(&handed_out["statement.docx"], "word/document.xml");
    let formulas: Vec<_> = (walkthrough.split(is_code).skip(1))
        .filter_map(|rest| rest.split("</w:p>").next()?.split_once("</w:pPr>"))
        .collect();
    assert!(!formulas.is_empty());
    assert!(formulas.iter().all(|(_, formula)| !statement.contains(formula)));
}

#[test]
fn every_sample_roster_gives_the_same_pack() {
    let desk = Desk::new();
    for name in ["clean.csv", "from-macos.txt", "moodle.xlsx", "windows-1251.csv"] {
        let roster = fixture(&format!("inputs/rosters/{name}"));
        let packed =
            pack(&desk, &["sudoku", "--play", "--roster", &roster, "--seed", "1", "-o", name]);
        let variants = packed["variants"].as_array().unwrap();
        let folders: BTreeSet<_> =
            variants.iter().map(|it| it["folder"].as_str().unwrap()).collect();
        assert_eq!(folders.len(), 5);
        assert!(files(&desk, name) == files(&desk, "clean.csv"), "{name}");
    }
}

#[test]
fn awkward_names_get_safe_folders_and_archives_that_windows_can_read() {
    let desk = Desk::new();
    desk.write("class.txt", format!("Name\n../x\nCON\n{}\n<b>&\nҐудзик Їжак\n", "Я".repeat(300)));
    let packed = pack(&desk, &["fifteen", "--roster", "class.txt", "--zip", "-o", "p"]);
    assert_eq!(packed["variants"].as_array().unwrap().len(), 5);
    for variant in packed["variants"].as_array().unwrap() {
        let folder = variant["folder"].as_str().unwrap();
        assert!(folder != "CON" && folder.len() < 200 && !folder.contains(['/', '<']), "{folder}");
        let own = files(&desk, &format!("p/participants/{folder}"));
        let id = variant["id"].as_str().unwrap();
        assert!(own.values().all(|file| part(file, "docProps/custom.xml").contains(id)));
        assert!(unzipped(&desk.read(&format!("p/pupil-zips/{folder}.zip"))) == own);
    }
    let archive = desk.read("p/participants.zip");
    assert!(unzipped(&archive) == files(&desk, "p/participants"));
    // In an entry's header the flags stand 24 bytes before the name, and bit 11 says UTF-8.
    let name = memchr::memmem::find(&archive, "Ґудзик".as_bytes()).unwrap();
    assert_ne!(archive[name - 23] & 0b1000, 0);
}

#[test]
fn a_late_pupil_changes_nobody_else() {
    let desk = Desk::new();
    let arguments = ["sudoku", "--play", "--roster", "class.txt", "-o", "p"];
    desk.write("class.txt", "Тестова Єва\nЗразковий Андрій\n");
    pack(&desk, &arguments);
    let before = files(&desk, "p/participants");
    desk.write("class.txt", "Абеткова Анна\nЗразковий Андрій\nТестова Єва\n");
    pack(&desk, &arguments);
    let after = files(&desk, "p/participants");
    assert_eq!(after.len() * 2, before.len() * 3);
    assert!(before.iter().all(|(name, bytes)| after[name] == *bytes));

    let manifest = text(&desk, "p/jury/manifest.toml");
    let puzzles: BTreeSet<_> = manifest.lines().filter(|line| line.starts_with("puzzle")).collect();
    assert_eq!(puzzles.len(), 3);
}

#[test]
fn a_teachers_points_reach_the_marks_and_the_next_pack() {
    let desk = Desk::new();
    pack(&desk, &["minesweeper", "--lang", "en", "--seed", "1", "-o", "p"]);
    let original = text(&desk, "p/jury/task.toml");
    let edited =
        original.replace("covered = 1", "covered = 7.5").replace("flood = 4", "# too hard");
    desk.write("p/jury/task.toml", &edited);
    let marks = check(&desk, "p/jury/task.toml", "p/jury/minesweeper-solution.pptx");
    assert_eq!(marks["minesweeper"], (22.5, 22.5));

    desk.run(&["pack", "minesweeper", "-o", "p"]).refused(&["task.toml", "--force"]);
    desk.write("class.txt", "Ann Sample\n");
    pack(&desk, &["p/jury/task.toml", "--roster", "class.txt", "-o", "p"]);
    assert!(text(&desk, "p/jury/task.toml").contains("covered = 7.5"));
    assert!(text(&desk, "p/jury/task.toml").contains("# too hard"));
    let statement =
        part(&desk.read("p/participants/Ann Sample/statement.docx"), "word/document.xml");
    assert!(statement.contains("22.5\u{A0}points"));
    assert_eq!(statement.matches("ListNumber").count(), 6);

    let line = original.lines().position(|line| line.starts_with("flood")).unwrap() + 1;
    desk.write("wrong.toml", original.replace("flood =", "floods ="));
    desk.run(&["pack", "wrong.toml"]).refused(&[&format!("wrong.toml, line {line}"), "`floods`"]);
}

#[test]
fn a_pack_for_playing_holds_the_games_and_no_answers() {
    let desk = Desk::new();
    desk.write("class.txt", "Ann Sample\n");
    pack_round(&desk, &["--play", "--roster", "class.txt", "--seed", "1", "-o", "p"]);
    let handed_out = files(&desk, "p/participants/Ann Sample");
    let names: Vec<_> = handed_out.keys().map(String::as_str).collect();
    assert_eq!(
        names.join(" "),
        "fifteen.docx football.xlsx millionaire.xlsx minesweeper.xlsx statement.docx sudoku.xlsx"
    );
    desk.run(&["verify", "p/participants/Ann Sample/statement.docx"]).ok();
    let checked = desk.run(&["check", "p", "p/participants", "--json"]).ok().json();
    let sudoku =
        checked["submissions"].as_array().unwrap().iter().find(|it| it["task"] == "sudoku");
    assert_eq!(sudoku.unwrap()["progress"]["solved"], false);
}

#[test]
fn a_large_pack_shows_progress_and_leaves_nothing_when_killed() {
    let desk = Desk::new();
    desk.write("class.txt", "Зразковий Андрій\n".repeat(300));
    let mut command =
        desk.command(&["pack", "sudoku", "--play", "--roster", "class.txt", "-o", "p"]);
    let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(child.stderr.take().unwrap()).lines().map_while(Result::ok);
    assert!(lines.any(|line| line == "packing 25/300"));
    child.kill().unwrap();
    assert!(!child.wait().unwrap().success());
    assert!(!desk.path("p").exists());
}

#[test]
fn wrong_arguments_are_explained() {
    let desk = Desk::new();
    desk.write("empty.csv", "");
    desk.run(&["pack", "chess"]).refused(&["no game `chess`", "sudoku"]);
    desk.run(&["pack", "lost.toml"]).refused(&["lost.toml", "no such file"]);
    desk.run(&["pack", "sudoku", "--roster", "empty.csv"]).refused(&["empty.csv"]);
    desk.run(&["pack", "sudoku", "--play", "-o", "empty.csv"]).refused(&["this is a file"]);
    assert!(!desk.path("output").exists());
}

#[test]
fn a_named_encoding_is_used_and_an_idle_option_is_pointed_out() {
    let desk = Desk::new();
    desk.write("class.txt", encoding_rs::X_MAC_CYRILLIC.encode("Тестовий Іван").0);
    let options = ["--roster", "class.txt", "--encoding", "x-mac-cyrillic", "-o", "p"];
    let packed = pack(&desk, &[&["fifteen", "--play"], &options[..]].concat());
    assert_eq!(packed["variants"][0]["student"], "Тестовий Іван");
    let again = desk.run(&["pack", "p/jury/task.toml", "--level", "easy", "-o", "p"]).ok();
    assert!(again.err.contains("ignored: --level"), "{}", again.err);
}
