use std::collections::BTreeSet;

use proptest::prelude::*;

use super::*;
use crate::base::chance::Seed;

const LINE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLVED: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

fn rows() -> Vec<&'static str> {
    (0..9).map(|row| &LINE[row * 9..][..9]).collect()
}

fn refusal(text: &str) -> String {
    Puzzle::parse(text).unwrap_err().to_string()
}

/// Plain backtracking, which shares nothing with the solver under test.
fn count_solutions(grid: &mut [u8; 81]) -> usize {
    let fitting = |grid: &[u8; 81], cell: usize| -> Vec<u8> {
        let (row, column) = (cell / 9, cell % 9);
        let corner = row / 3 * 27 + column / 3 * 3;
        let seen = |i: usize| [row * 9 + i, i * 9 + column, corner + i / 3 * 9 + i % 3];
        let used = (0..9).flat_map(seen).fold(0, |used, other| used | 1 << grid[other]);
        (1..=9).filter(|digit| used >> digit & 1 == 0).collect()
    };
    let open = (0..81).filter(|&cell| grid[cell] == 0).map(|cell| (cell, fitting(grid, cell)));
    let Some((cell, digits)) = open.min_by_key(|(_, digits)| digits.len()) else { return 1 };
    let mut count = 0;
    for digit in digits {
        grid[cell] = digit;
        count += count_solutions(grid);
    }
    grid[cell] = 0;
    count
}

#[test]
fn a_generated_puzzle_has_one_solution_and_the_level_asked_for() {
    let mut solutions = BTreeSet::new();
    for (index, level) in (0..).zip(Level::ALL) {
        for seed in (0..10).map(|seed| Seed(index * 100 + seed)) {
            let puzzle = Puzzle::generate(level, seed);
            assert_eq!(count_solutions(&mut puzzle.givens.0.clone()), 1, "{}", puzzle.givens);
            assert_eq!(Puzzle::parse(&puzzle.givens.to_string()).unwrap(), puzzle);
            assert_eq!((puzzle.level(), clash(&puzzle.solution)), (level, None));
            assert!(solutions.insert(puzzle.solution));
        }
    }
}

#[test]
fn every_way_of_writing_a_puzzle_gives_the_same_one() {
    let boxed = |row: &&str| format!("| {} | {} | {} |", &row[..3], &row[3..6], &row[6..]);
    let boxed: Vec<_> = rows().iter().map(boxed).collect();
    let fields = |row: &&str| row.chars().map(String::from).collect::<Vec<_>>().join(";");
    let forms = [
        LINE.replace('.', "0"),
        LINE.replace('.', "X"),
        LINE.replace('.', "*"),
        LINE.replace('.', "_"),
        LINE.replace("...", "…"),
        rows().join("/"),
        rows().join(" "),
        rows().join("\r"),
        format!("{LINE}:{SOLVED}"),
        format!("{LINE} 1.2/1.2/1.2"),
        format!("0000183b305c {LINE}  1.2"),
        format!("Puzzle,Solution,\n{LINE},{SOLVED},"),
        format!("\u{FEFF}2\r\nCollected by the club, 2024\r\n# easy\r\n{LINE}\r\n{SOLVED}\r\n"),
        format!("05.01.2024\n{}\nRating 2.5", rows().join("\n")),
        format!("Grid 01\n{0}\nGrid 02\n{0}", rows().join("\n")),
        format!("*-----------*\n{}\n*-----------*", boxed.join("\n|---+---+---|\n")),
        rows().iter().map(fields).collect::<Vec<_>>().join("\n").replace('.', ""),
    ];
    for form in forms {
        let solution = Puzzle::parse(&form).map(|puzzle| puzzle.solution.to_string());
        assert_eq!(solution.map_err(|error| error.to_string()).as_deref(), Ok(SOLVED), "{form}");
    }
}

#[test]
fn a_mistyped_puzzle_is_refused_with_its_place() {
    let cases = [
        (format!("# set\n{}\n{LINE}", &LINE[1..]), "line 2: the puzzle has 80 cells"),
        (format!("{}\n{LINE}", LINE.replacen('7', "?", 1)), "line 1: `?` is neither"),
        (rows().join("/").replacen("195", "19", 1), "row 2: the row has 8 cells"),
        (rows().join("\n").replacen("53", "5", 1), "line 1: the row has 8 cells"),
        (rows()[1..].join("\n"), "has 8 rows"),
        (String::new(), "no Sudoku puzzle"),
    ];
    for (text, wanted) in cases {
        assert!(refusal(&text).contains(wanted), "{wanted}: {}", refusal(&text));
    }
}

#[test]
fn no_solution_and_several_are_told_apart() {
    let repeated = refusal(&LINE.replacen("53.", "535", 1));
    assert!(repeated.contains("5 is given both in row 1, column 1 and in row 1, column 3"));
    assert!(refusal(&LINE.replacen("53.", "531", 1)).contains("no solution"));
    assert!(refusal(&".".repeat(81)).contains("more than one solution"));
    let rectangle = SOLVED.replacen("761423426853791", "76.42.42685.79.", 1);
    assert!(refusal(&rectangle).contains("row 4, column 6 may be 1 or 3"), "{rectangle}");
    // Singles and trial alone take minutes to refute these givens.
    let barren =
        ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";
    assert!(refusal(barren).contains("no solution"));
}

proptest! {
    #[test]
    fn any_text_is_read_or_refused(text in "[0-9.x|/:;,#\\n ї-]{0,200}") {
        if let Ok(puzzle) = Puzzle::parse(&text) {
            prop_assert_eq!(count_solutions(&mut puzzle.givens.0.clone()), 1);
        }
    }
}
