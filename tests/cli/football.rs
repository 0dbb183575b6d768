use crate::support::{Desk, fixture};

fn texts(desk: &Desk, file: &str, area: &str) -> Vec<String> {
    let shown = desk.play(file, &format!("show {area}"));
    let cells = shown[0]["cells"].as_array().unwrap().iter();
    cells.map(|cell| cell["text"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn every_way_of_saving_the_teams_gives_the_same_workbook() {
    let desk = Desk::new();
    for file in ["clean.csv", "points-first.xlsx", "unicode-text.txt", "windows-1251.csv"] {
        let teams = fixture(&format!("inputs/teams/{file}"));
        let output = format!("{file}.xlsx");
        desk.run(&["make", "football", "--teams", &teams, "--seed", "1", "-o", &output]).ok();
        assert!(desk.read(&output) == desk.read("clean.csv.xlsx"), "{file}");
    }
    assert_eq!(texts(&desk, "clean.csv.xlsx", "B9:D9"), ["Зоря & Ко", "1656", "13"]);
}

#[test]
fn a_short_list_and_equal_ratings_are_refused_with_their_rows() {
    let desk = Desk::new();
    let clean = std::fs::read_to_string(fixture("inputs/teams/clean.csv")).unwrap();
    desk.write("short.csv", clean.lines().take(16).collect::<Vec<_>>().join("\n"));
    desk.write("equal.csv", clean.replace("1582", "2100"));
    desk.run(&["make", "football", "--teams", "short.csv"]).refused(&[
        "short.csv",
        "rows 2 to 16",
        "15 teams",
    ]);
    desk.run(&["make", "football", "--teams", "equal.csv"])
        .refused(&["rows 2 and 4", "«Сокіл» and «Їжаки»"]);
    assert!(!desk.path("output").exists());
}

#[test]
fn a_packed_solution_gets_full_marks_and_its_starter_none() {
    let desk = Desk::new();
    desk.run(&["pack", "football", "--seed", "1", "--lang", "en", "-o", "round"]).ok();
    for (file, points) in [("jury/football-solution", 30), ("participants/football", 0)] {
        let work = format!("round/{file}.xlsx");
        let checked = desk.run(&["check", "round/jury/task.toml", &work, "--json"]).ok().json();
        let marks = &checked["submissions"][0];
        assert_eq!(
            (&marks["points"], &marks["pending_points"]),
            (&points.into(), &0.into()),
            "{marks}"
        );
    }
}

#[test]
fn the_buttons_make_a_draw_that_stays() {
    let desk = Desk::new();
    desk.run(&["make", "football", "--seed", "1", "--lang", "en", "-o", "cup.xlsx"]).ok();
    let script = "show Draw!C13:F16\nclick \"New draw\"\nclick \"Fix the draw\"\nshow Draw!C13:F16\n\
                  click \"Group B\"\ntype D12 1\nupdate\nreopen\nshow Draw!C13:F16";
    let steps = desk.play("cup.xlsx", script);
    assert_ne!(steps[0]["cells"], steps[3]["cells"]);
    assert_eq!((&steps[4]["sheet"], &steps[5]["accepted"]), (&"Group B".into(), &true.into()));
    assert_eq!(steps[3]["cells"], steps[8]["cells"]);
}

#[test]
fn works_that_were_once_marked_wrongly_get_their_expected_verdicts() {
    let folder = crate::support::fixture("faults/games/football");
    let task = format!("{folder}/task.toml");
    let checked = Desk::new().run(&["check", &task, &folder, "--json"]).ok().json();
    assert_eq!(crate::support::disagreements(&checked, &folder), [""; 0]);
    assert!(!checked["students"].to_string().contains("ludoffice"), "taken for our own game");
}
