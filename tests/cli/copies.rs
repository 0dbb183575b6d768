//! Works that are not the pupil's own.

use serde_json::Value;

use crate::support::{Desk, fixture};

/// The same file as a pupil leaves it who has removed the document's properties.
fn unlabelled(bytes: &[u8]) -> Vec<u8> {
    use std::io::{Cursor, Read, Write};
    let mut file = zip::ZipArchive::new(Cursor::new(bytes)).unwrap();
    let mut copy = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for name in file.file_names().map(|name| name.unwrap().into_owned()).collect::<Vec<_>>() {
        let mut part = Vec::new();
        file.by_name(&name).unwrap().read_to_end(&mut part).unwrap();
        copy.start_file(&name, zip::write::SimpleFileOptions::default()).unwrap();
        copy.write_all(if name == "docProps/custom.xml" { b"<Properties/>" } else { &part })
            .unwrap();
    }
    copy.finish().unwrap().into_inner()
}

fn noted<'a>(checked: &'a Value, words: &str) -> Vec<&'a Value> {
    let pupils = checked["students"].as_array().unwrap().iter();
    pupils.filter(|pupil| pupil["notes"].to_string().contains(words)).collect()
}

#[test]
fn our_own_game_keeps_its_verdicts_and_waits_for_a_person() {
    let board = ["--board", "..../.*../...."];
    for (game, file, made, given) in [
        ("sudoku", "work.xlsx", &[][..], &[][..]),
        ("football", "work.xlsx", &["--draw", "numbered"], &[]),
        ("fifteen", "work.docx", &[], &[]),
        ("minesweeper", "work.pptx", &board, &board),
    ] {
        let desk = Desk::new();
        desk.run(&[&["make", game, "--lang", "uk", "-o", file], made].concat()).ok();
        desk.write(&format!("works/Labelled/{file}"), desk.read(file));
        desk.write(&format!("works/Bare/{file}"), unlabelled(&desk.read(file)));
        let check = ["check", game, "works", "--lang", "en", "--json"];
        let checked = desk.run(&[&check[..], given].concat()).ok().json();
        let held = noted(&checked, "that ludoffice makes");
        assert_eq!(held.len(), 2, "{game}: {}", checked["students"]);
        assert!(held.iter().all(|pupil| pupil["provisional"] == true), "{game}");
        let works = checked["submissions"].as_array().unwrap();
        assert!(works.iter().all(|work| work["points"] == work["max_points"]), "{game}");
    }
}

#[test]
fn a_resaved_deck_is_noted_and_decks_built_apart_are_not() {
    let (folder, copies) =
        (fixture("submissions/minesweeper"), fixture("faults/games/copied-deck"));
    let board = format!("{folder}/board.txt");
    let others = ["d03", "d05", "d09"].map(|name| format!("{folder}/{name}.pptx"));
    let check = ["check", "minesweeper", &copies, &others[0], &others[1], &others[2]];
    let options = ["--board", &board, "--lang", "en", "--json"];
    let checked = Desk::new().run(&[&check[..], &options].concat()).ok().json();
    let names: Vec<_> = noted(&checked, "copy").iter().map(|pupil| &pupil["student"]).collect();
    assert_eq!(names, ["first", "second"]);
    assert!(noted(&checked, "ludoffice").is_empty());
}
