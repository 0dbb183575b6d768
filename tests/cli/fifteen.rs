use std::collections::BTreeSet;
use std::io::{Cursor, Read};

use rand::{RngExt, SeedableRng};
use serde_json::Value;

use crate::support::Desk;

const EXAMPLE: &str = "1234/5X67/89FB/CDAE";
/// Each arrow with the rows and columns by which it moves the gap.
const ARROWS: [(&str, i32, i32); 4] = [("←", 0, -1), ("↓", 1, 0), ("↑", -1, 0), ("→", 0, 1)];

fn desk_with(board: &str) -> Desk {
    let desk = Desk::new();
    desk.run(&["make", "fifteen", "--board", board, "--lang", "en", "-o", "game.docx"]).ok();
    desk
}

/// The board and the text of each `show`.
fn pages(desk: &Desk, script: &str) -> Vec<(String, String)> {
    let text = |value: &Value| value.as_str().unwrap().to_owned();
    let steps = desk.play("game.docx", script);
    let shown = steps.iter().filter(|step| step["step"] == "show").map(|step| {
        let rows = step["tables"][0].as_array().unwrap().iter();
        let rows = rows.map(|row| row.as_array().unwrap().iter().map(text).collect::<String>());
        (rows.collect::<Vec<_>>().join("/"), text(&step["text"]))
    });
    shown.collect()
}

fn pressing(label: &str) -> String {
    format!("click \"{label}\"\nupdate\nshow\n")
}

fn typing(board: &str) -> String {
    let cells = (1..=4).flat_map(|row| ['A', 'B', 'C', 'D'].map(|column| format!("{column}{row}")));
    let tiles = board.chars().filter(|tile| *tile != '/');
    let steps = cells.zip(tiles).map(|(cell, tile)| format!("type {cell} {tile}\n"));
    steps.collect::<String>() + "update\nshow\n"
}

#[test]
fn the_example_gives_its_four_swaps_and_an_extra_update_moves_nothing() {
    let script = ["↓", "→", "↑", "←"].map(pressing).concat() + "update\nreopen\nupdate\nshow";
    let pages = pages(&desk_with(EXAMPLE), &script);
    let boards: Vec<_> = pages.iter().map(|(board, _)| board.as_str()).collect();
    let end = "1234/5X97/8F6B/CDAE";
    assert_eq!(
        boards,
        ["1234/5967/8XFB/CDAE", "1234/5967/8FXB/CDAE", "1234/59X7/8F6B/CDAE", end, end]
    );
    assert!(pages[4].1.contains("Moves: 4"));
}

#[test]
fn a_thousand_moves_from_four_layouts_follow_the_rules_at_every_edge() {
    let mut chance = rand::rngs::ChaCha8Rng::seed_from_u64(15);
    let (mut script, mut expected, mut edges) = (String::new(), Vec::new(), BTreeSet::new());
    for layout in ["X123/4567/89AB/CDEF", EXAMPLE, "1234/5678/9ABC/DFEX", "FEDC/BA98/76X5/4321"] {
        let (mut board, mut count) = (layout.as_bytes().to_vec(), 0);
        script += &typing(layout);
        expected.push((layout.to_owned(), count));
        for _ in 0..250 {
            let (arrow, down, across) = ARROWS[chance.random_range(0..4_u8) as usize];
            let gap = board.iter().position(|tile| *tile == b'X').unwrap();
            let (row, column) = (gap as i32 / 5 + down, gap as i32 % 5 + across);
            if (0..4).contains(&row) && (0..4).contains(&column) {
                board.swap(gap, (row * 5 + column) as usize);
                count += 1;
            } else {
                edges.insert((gap, arrow));
            }
            script += &pressing(arrow);
            expected.push((String::from_utf8(board.clone()).unwrap(), count));
        }
    }
    assert_eq!(edges.len(), 16);
    let pages = pages(&desk_with(EXAMPLE), &script);
    assert_eq!(pages.len(), expected.len());
    for ((board, text), (wanted, count)) in pages.iter().zip(&expected) {
        assert_eq!(board, wanted);
        assert!(text.contains(&format!("Moves: {count}\n")), "{count} in {text}");
    }
}

#[test]
fn the_page_says_in_words_how_the_game_stands() {
    let script = [
        pressing("right"),
        pressing("restart"),
        "type A1 ?\nupdate\nshow\n".to_owned(),
        typing("1234/5678/9авс/dfех"),
    ];
    let pages = pages(&desk_with("1234/5678/9ABC/DEXF"), &script.concat());
    let words = ["Solved", "Put the tiles in order", "Invalid layout", "cannot be solved"];
    for ((_, text), words) in pages.iter().zip(words) {
        assert!(text.contains(words), "{words} in {text}");
    }
    assert_eq!(pages[3].0, "1234/5678/9ABC/DFEX");
}

#[test]
fn a_wrong_board_is_refused_with_its_tile_and_an_unsolvable_one_gets_a_warning() {
    let desk = Desk::new();
    let make = |board| desk.run(&["make", "fifteen", "--board", board]);
    make("1234/5X67/89FB/CDAA").refused(&["--board", "tile A is repeated", "tile E is missing"]);
    make("1234/5X67/89FB/CDA").refused(&["tile E is missing"]);
    assert!(!desk.path("output/fifteen.docx").exists());
    desk.write("board.txt", "1234\r\n5678\r\n9ABC\r\nDFEX\r\n");
    assert!(make("board.txt").ok().err.contains("cannot be solved"));
    assert!(!make("1234/5678/9ABC/DEXF").ok().err.contains("warning"));
}

#[test]
fn a_seed_gives_the_same_file_and_it_verifies() {
    let desk = Desk::new();
    for (name, seed) in [("a.docx", "7"), ("b.docx", "7"), ("c.docx", "8")] {
        desk.run(&["make", "fifteen", "--seed", seed, "-o", name]).ok();
    }
    assert!(
        desk.read("a.docx") == desk.read("b.docx") && desk.read("a.docx") != desk.read("c.docx")
    );
    assert!(desk.run(&["verify", "a.docx"]).ok().out.contains("20/20"));
    let checked = desk.run(&["check", "fifteen", "c.docx", "--json"]).ok().json();
    assert_eq!(checked["submissions"][0]["points"], 20);
}

#[test]
fn a_document_fares_the_same_alone_and_among_others() {
    let desk = desk_with(EXAMPLE);
    let mut zip = zip::ZipArchive::new(Cursor::new(desk.read("game.docx"))).unwrap();
    let mut cut = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for index in 0..zip.len() {
        let mut part = zip.by_index(index).unwrap();
        let name = part.name().unwrap().to_string();
        let length = if name == "word/document.xml" { part.size() / 2 } else { part.size() };
        cut.start_file(name, zip::write::SimpleFileOptions::DEFAULT).unwrap();
        std::io::copy(&mut part.by_ref().take(length), &mut cut).unwrap();
    }
    desk.write("works/cut.docx", cut.finish().unwrap().into_inner());
    desk.write("works/whole.docx", desk.read("game.docx"));

    let marks = |path| -> Vec<_> {
        let checked = desk.run(&["check", "fifteen", path, "--json"]).json();
        let works = checked["submissions"].as_array().unwrap().iter();
        works.map(|work| ["points", "error", "criteria"].map(|key| work[key].clone())).collect()
    };
    let together = marks("works");
    assert_eq!([marks("works/cut.docx"), marks("works/whole.docx")].concat(), together);
    assert!(together[0][1].as_str().unwrap().contains("word/document.xml"), "{together:?}");
    assert_eq!(together[1][0], 20);
}
