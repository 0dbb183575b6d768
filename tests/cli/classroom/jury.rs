//! A jury's everyday acts, none of which may lose or move a mark.

use std::process::Stdio;

use serde_json::{Value, json};

use super::editor::Editor;
use super::files::{PROTOCOL, Sheet, blank, check, student, text, unzipped};
use crate::support::{Desk, fixture};

const CHECK: [&str; 5] = ["check", "sudoku", "works", "-o", "out"];
const PUPILS: [&str; 3] = ["Ann", "Bob", "Eve"];

fn run(desk: &Desk) -> Value {
    check(desk, &CHECK[1..])
}

/// Nobody has earned anything, and the jury has given each a different number of points.
fn class() -> Desk {
    let desk = Desk::new();
    PUPILS.iter().for_each(|name| desk.write(&format!("works/{name}/work.xlsx"), blank(name)));
    run(&desk);
    Editor::edit(&desk, |it| {
        (1..).zip(PUPILS).for_each(|(points, name)| it.set(name, "win", points))
    });
    desk
}

fn points(checked: &Value) -> [&Value; 3] {
    PUPILS.map(|name| &student(checked, name)["points"])
}

fn part(desk: &Desk, file: &str, name: &str) -> String {
    let parts = unzipped(&desk.read(file)).into_iter();
    String::from_utf8({ parts }.find(|part| part.0 == name).unwrap().1).unwrap()
}

#[test]
fn one_late_or_appealing_pupil_changes_one_row() {
    let desk = class();
    run(&desk);
    let page = desk.read("out/feedback/Eve.html");
    std::fs::remove_dir_all(desk.path("works")).unwrap();
    desk.write("late/Abe.xlsx", blank("Abe"));
    desk.write("again/Bob/work.xlsx", "");
    check(&desk, &["sudoku", "late/Abe.xlsx", "-o", "out"]);
    let checked = check(&desk, &["sudoku", "again/Bob/work.xlsx", "-o", "out"]);
    assert_eq!(checked["students"].as_array().unwrap().len(), 4);
    assert_eq!(points(&checked), [1, 2, 3]);
    assert_eq!(student(&checked, "Bob")["pending_points"], 22);
    assert_eq!(desk.read("out/feedback/Eve.html"), page);

    let checked = check(&desk, &["sudoku", "late", "-o", "out", "--fresh"]);
    assert_eq!(checked["students"].as_array().unwrap().len(), 1);
    assert_eq!(desk.read("out/backups/results-001/feedback/Eve.html"), page);
    assert!(!desk.path("out/feedback/Eve.html").exists());
}

#[test]
fn another_task_moves_the_earlier_results_whole() {
    let desk = class();
    let corrected = desk.read(PROTOCOL);
    let checked = check(&desk, &["football", "works", "-o", "out"]);
    assert!(checked["warnings"][0].as_str().unwrap().contains("results-001"));
    assert_eq!(points(&checked), [0, 0, 0]);
    assert_eq!(desk.read("out/backups/results-001/protocol.xlsx"), corrected);
    let restored = check(&desk, &["sudoku", "works/Ann", "-o", "out/backups/results-001"]);
    assert_eq!(points(&restored), [1, 2, 3]);
}

#[test]
fn a_row_keeps_its_owner_through_sorting_renumbering_and_retyping() {
    let desk = class();
    Editor::edit(&desk, |it| {
        it.pupils().reverse();
        it.renumber_and_retype();
        (it.pupils()[0][1], it.pupils()[2][1]) = ("Ann".into(), "Eve".into());
        it.rows().remove(3);
    });
    assert_eq!(points(&run(&desk)), [1, 2, 3]);

    // Sorting leaves out the last two columns.
    Editor::edit(&desk, |it| {
        it.set("Ann", "switch", 2);
        let [first, _, last] = it.pupils() else { panic!() };
        let width = first.len() - 2;
        first[..width].swap_with_slice(&mut last[..width]);
    });
    assert_eq!(points(&run(&desk)), [3, 2, 3]);
}

#[test]
fn the_first_releases_protocol_survives_the_same() {
    let desk = Desk::new();
    let released = |name: &str| fixture(&format!("released/c7e46ef/{name}"));
    desk.write(PROTOCOL, std::fs::read(released("results/protocol.xlsx")).unwrap());
    Editor::edit(&desk, |it| {
        for sheet in 1..=4 {
            it.sheet = sheet;
            it.pupils().reverse();
            it.renumber_and_retype();
        }
    });
    desk.write("late/Пізня Ольга.xlsx", "");
    let checked = check(&desk, &[&released("round/jury/task.toml"), "late", "-o", "out"]);
    let points = ["Зразковий Андрій", "Тестова Соломія"].map(|it| &student(&checked, it)["points"]);
    assert_eq!(points, [95.0, 1.5]);
}

#[test]
fn a_rank_a_note_and_words_among_the_checkers_are_kept() {
    let desk = class();
    Editor::edit(&desk, |it| {
        it.set("Ann", "@rank", 1);
        it.set("Bob", "switch", "0 // seen by the chair");
        it.set("Eve", "@notes", "came late");
    });
    for _ in 0..2 {
        assert_eq!(student(&run(&desk), "Ann")["rank"], 1);
        assert!(part(&desk, PROTOCOL, "xl/comments1.xml").contains("seen by the chair"));
        assert_eq!(Sheet::read(&desk, 0).get("Eve", "@comment"), "came late");
    }
    assert!(!text(&desk, "out/feedback/Bob.html").contains("chair"));
}

#[test]
fn what_cannot_be_kept_stops_the_run_at_its_cell() {
    let desk = class();
    let sound = desk.read(PROTOCOL);
    type Act = fn(&mut Editor);
    let acts: [(Act, &str); 8] = [
        (|it| *it.cell("Bob", "@total") += "+2", "cell P7"),
        (|it| it.set("Bob", "@rank", "=R6"), "cell R7"),
        (|it| it.set("Bob", "@status", "disqualified"), "cell T7"),
        (|it| it.rows()[3][3] = "10".into(), "cell D4"),
        (|it| it.rows()[4][3] += " // too strict", "cell D5"),
        (|it| it.rows().push(["4", "Joe", "", "2"].map(String::from).into()), "cell B9"),
        (|it| it.rows().extend_from_within(5..6), "cell B9"),
        (|it| it.appeal(["Bob", "winn", "", "1", ""]), "«Appeals», cell B"),
    ];
    for (act, cell) in acts {
        desk.write(PROTOCOL, &sound);
        Editor::edit(&desk, act);
        let edited = desk.read(PROTOCOL);
        desk.run(&CHECK).refused(&["protocol.xlsx", cell]);
        assert_eq!(desk.read(PROTOCOL), edited);
    }
}

#[test]
fn points_above_the_maximum_or_out_of_another_are_provisional() {
    let desk = class();
    let state = |checked: &Value, name: &str| {
        let student = student(checked, name);
        assert_eq!(
            Sheet::read(&desk, 0).get(name, "Status") == "provisional",
            student["provisional"]
        );
        (student["provisional"] == true, student["notes"].to_string())
    };
    Editor::edit(&desk, |it| it.set("Ann", "switch", 54));
    let checked = run(&desk);
    assert!(matches!(state(&checked, "Ann"), (true, note) if note.contains("above the maximum")));
    assert!(!state(&checked, "Bob").0);

    desk.write("task.toml", "format = 1\n[[task]]\ngame = 'sudoku'\n[task.points]\nwin = 10\n[task.data]\npuzzle = '53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79'");
    let rerun = || check(&desk, &["task.toml", "works/Ann", "-o", "out"]);
    for _ in 0..2 {
        assert!(matches!(state(&rerun(), "Eve"), (true, note) if note.contains("3 of 3")));
    }
    Editor::edit(&desk, |it| {
        it.set("Eve", "win", 10);
        it.set("Bob", "@notes", "");
    });
    let checked = rerun();
    assert_eq!(PUPILS.map(|name| state(&checked, name).0), [true, false, false]);
    assert_eq!(points(&checked), [1, 2, 10]);
}

#[test]
fn an_appeal_gives_its_points_and_its_answer_until_it_is_deleted() {
    let desk = class();
    run(&desk);
    Editor::edit(&desk, |it| it.appeal(["Ann", "win", "", "2.5", "Partly <upheld>."]));
    for _ in 0..2 {
        assert_eq!(points(&run(&desk)), [2.5, 2.0, 3.0]);
        let page = text(&desk, "out/feedback/Ann.html");
        assert!(page.contains("Appeal: 1 → 2.5.</strong> Partly &lt;upheld&gt;."), "{page}");
    }
    assert!(!text(&desk, "out/feedback/Bob.html").contains("upheld"));
    Editor::edit(&desk, |it| {
        it.sheet = 2;
        it.rows().remove(4);
    });
    assert_eq!(points(&run(&desk)), [1, 2, 3]);
}

#[test]
fn runs_into_one_folder_take_turns() {
    let desk = class();
    let late = ["Abe", "Ida", "Joe", "Uma"];
    let children = late.map(|name| {
        desk.write(&format!("{name}.xlsx"), blank(name));
        let mut command = desk.command(&["check", "sudoku", &format!("{name}.xlsx"), "-o", "out"]);
        command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap()
    });
    assert!(children.map(|mut child| child.wait().unwrap().success()) == [true; 4]);
    let checked = run(&desk);
    assert_eq!(points(&checked), [1, 2, 3]);
    assert_eq!(late.map(|name| &student(&checked, name)["mark"]), [1; 4]);
}

#[test]
fn a_groups_number_is_not_a_participants() {
    let desk = Desk::new();
    desk.write("works/Red Owls_7_assignsubmission_file/work.xlsx", blank("owls"));
    desk.write("works/Group B_8_assignsubmission_file/work.xlsx", blank("b"));
    let worksheet = "Identifier,Full name,Group,Grade,Maximum grade\n\
        Participant 7,Ann Sample,Jays,,12\nParticipant 8,Bob Example,Jays,,12\n\
        Participant 9,Eve_Model Jr,Red Owls,,12\n";
    desk.write("grades.csv", worksheet);
    let exports = ["--moodle-worksheet", "grades.csv", "--moodle-feedback"];
    check(&desk, &[&CHECK[1..], &exports].concat());
    assert_eq!(text(&desk, "out/moodle-grades.csv"), worksheet.replace("Owls,,", "Owls,1,"));
    let names: Vec<_> =
        unzipped(&desk.read("out/moodle-feedback.zip")).into_iter().map(|it| it.0).collect();
    assert_eq!(names, ["Eve Model Jr_9_assignsubmission_file_/feedback.html"]);
}

#[test]
fn an_olympiad_is_marked_by_code_and_published_by_name() {
    let desk = Desk::new();
    desk.write(
        "roster.csv",
        "Шифр;ПІБ;Школа;Клас;Учитель\n7;Тестова Анна;Ліцей «Зразок»;9;Прикладна О.\n\
         12;Зразковий Іван;Гімназія;9;Прикладна О.\n31;Уявна Єва;Гімназія;9;Умовний П.\n",
    );
    desk.run(&[
        "pack",
        "fifteen",
        "--roster",
        "roster.csv",
        "--title",
        "Перший етап",
        "--zip",
        "-o",
        "p",
    ])
    .ok();
    let settings =
        "[protocol]\ndate = 2026-12-05\njury = ['Умовна Голова']\nthresholds = [19, '5%']";
    desk.write("p/jury/task.toml", text(&desk, "p/jury/task.toml") + settings);
    desk.write("works/12.docx", desk.read("p/jury/solutions/12/fifteen-solution.docx"));
    desk.write("works/Тестова Анна/робота.docx", desk.read("p/participants/7/fifteen.docx"));
    desk.write("works/fifteen_031.docx", "");
    let arguments = ["check", "p", "works", "-o", "out", "--csv", "--json"];
    let checked = desk.run(&arguments).ok().json();
    assert_eq!((&checked["missing"], &checked["unmatched"]), (&json!([]), &json!([])));
    for folder in ["out", "p/participants", "p/jury"] {
        for file in walkdir::WalkDir::new(desk.path(folder)).into_iter().flatten() {
            let bytes = std::fs::read(file.path()).unwrap_or_default();
            let parts = if bytes.starts_with(b"PK") {
                unzipped(&bytes)
            } else {
                vec![(String::new(), bytes)]
            };
            let all: String = parts.iter().map(|part| String::from_utf8_lossy(&part.1)).collect();
            let all = all + &file.path().to_string_lossy();
            assert!(
                !["Тестова", "Зразковий", "Гімназія"].iter().any(|it| all.contains(it)),
                "{file:?}"
            );
        }
    }
    assert!(part(&desk, PROTOCOL, "xl/workbook.xml").contains("name=\"П’ятнашки\""));
    let rows = || {
        let xml = part(&desk, "out/final-protocol.docx", "word/document.xml");
        let xml = xml.replace("</w:tc>", "|").replace("</w:tr>", "\n");
        xml.split('<')
            .filter_map(|piece| Some(piece.split_once('>')?.1))
            .collect::<String>()
            .trim()
            .to_owned()
    };
    assert!(rows().starts_with("ПРОЄКТ"), "{}", rows());

    desk.run(&["pack", "p", "-o", "p"]).ok();
    Editor::edit(&desk, |it| {
        it.set("31", "@total", 4);
        it.set("12", "@notes", "");
    });
    desk.run(&[&arguments[..], &["--names"]].concat()).ok();
    let wanted = "Місце|Шифр|Учасник|Заклад освіти|Клас|Учитель|П’ятнашки|Разом|Диплом|\n\
        1|12|Зразковий Іван|Гімназія|9|Прикладна О.|20|20|I|\n\
        2|31|Уявна Єва|Гімназія|9|Умовний П.|4|4|II|\n\
        3|7|Тестова Анна|Ліцей «Зразок»|9|Прикладна О.|0|0||\nГолова журі|";
    let rows = rows();
    assert!(
        rows.starts_with("Підсумковий протоколПерший етапДата: 05.12.2026")
            && rows.contains(wanted),
        "{rows}"
    );
}
