use serde_json::Value;

use crate::support::{Desk, fixture};

const TASK: &str = "task/jury/task.toml";

fn sample(name: &str) -> String {
    format!("{}/samples/{name}.xlsx", env!("CARGO_MANIFEST_DIR"))
}

fn points(desk: &Desk, task: &str, work: &str) -> Vec<(f64, f64)> {
    let checked = desk.run(&["check", task, work, "--json"]).ok().json();
    let of =
        |work: &Value| (work["points"].as_f64().unwrap(), work["max_points"].as_f64().unwrap());
    checked["submissions"].as_array().unwrap().iter().map(of).collect()
}

#[test]
fn a_solved_workbook_becomes_a_task_with_a_variant_for_every_pupil() {
    let desk = Desk::new();
    let learnt = desk.run(&["learn", &sample("currency"), "-o", "task", "--json"]).ok().json();
    assert_eq!(learnt["criteria"][0]["title"], "Курс");
    assert_eq!(points(&desk, TASK, &sample("currency")), [(9.0, 9.0)]);
    assert_eq!(points(&desk, TASK, "task/participants/currency.xlsx"), [(0.0, 9.0)]);

    desk.run(&["pack", TASK, "--roster", &fixture("inputs/rosters/clean.csv"), "-o", "class"]).ok();
    assert_eq!(points(&desk, "class/jury/task.toml", "class/jury/solutions"), [(9.0, 9.0); 5]);
}

#[test]
fn a_homeworks_pages_speak_of_a_teacher_and_show_no_ids() {
    let desk = Desk::new();
    let learnt = desk.run(&["learn", &sample("register"), "-o", "task", "--json"]).ok().json();
    let manual = "[[task.data.criterion]]\nid = 'by-eye'\nkind = 'manual'\ntitle = 'Вигляд'\n";
    desk.write(TASK, String::from_utf8(desk.read(TASK)).unwrap() + manual);
    desk.write("works/pupil.xlsx", desk.read("task/participants/register.xlsx"));
    desk.run(&["check", TASK, "works", "-o", "results"]).ok();
    for page in ["feedback/pupil.html", "report.html"] {
        let text = String::from_utf8(desk.read(&format!("results/{page}"))).unwrap();
        assert!(text.contains("вчителя") && !text.to_lowercase().contains("журі"), "{page}");
        let ids =
            learnt["criteria"].as_array().unwrap().iter().map(|it| it["id"].as_str().unwrap());
        for id in ids.filter(|id| id.contains('-')).chain(["by-eye", "no-macros"]) {
            assert!(!text.contains(id), "{page} shows {id}");
        }
    }
}

#[test]
fn a_mistake_in_the_task_file_names_its_line() {
    let desk = Desk::new();
    desk.run(&["learn", &sample("price-list"), "-o", "task"]).ok();
    let text = String::from_utf8(desk.read(TASK)).unwrap();
    let line = text.lines().position(|line| line == "cells = \"D7:D14\"").unwrap() + 1;
    desk.write(TASK, text.replace("\"D7:D14\"", "\"D7:\""));
    desk.run(&["check", TASK, &sample("price-list")])
        .refused(&[&format!("line {line}"), "not a range"]);
}

#[test]
fn a_workbook_without_formulas_is_refused() {
    let starter = fixture("submissions/sudoku/s16.xlsx");
    Desk::new().run(&["learn", &starter]).refused(&["s16.xlsx", "no visible formula"]);
}

/// `learn` proves full marks and 0 before it writes, so it is enough that it ends in good order.
#[test]
#[ignore = "needs LUDOFFICE_CORPUS"]
fn every_corpus_workbook_is_learnt_or_refused_with_a_reason() {
    use rayon::prelude::*;
    let files =
        walkdir::WalkDir::new(std::env::var("LUDOFFICE_CORPUS").unwrap()).into_iter().flatten();
    let books: Vec<_> = files
        .map(|file| file.path().display().to_string())
        .filter(|path| path.contains(".xls"))
        .collect();
    let learnt = books.par_iter().filter(|book| {
        let run = Desk::new().run(&["learn", book]);
        assert!(
            run.code == 0 || (run.code == 2 && !run.err.contains("fault in ludoffice")),
            "{book}: {}",
            run.err
        );
        run.code == 0
    });
    assert!(learnt.count() * 4 >= books.len() * 3);
}

#[test]
fn each_sample_gives_its_solution_full_marks_and_its_starter_none() {
    let (desk, start) = (Desk::new(), sample("clubs-start"));
    for (name, options, most) in [
        ("weather", &[][..], 5.0),
        ("fair", &[], 4.0),
        ("clubs", &["--starter", &start], 10.0),
        ("weather", &["--blank"], 14.0),
    ] {
        let folder = format!("{name}-{}", options.len());
        desk.run(&[&["learn", &sample(name), "-o", &folder], options].concat()).ok();
        assert_eq!(points(&desk, &folder, &sample(name)), [(most, most)], "{folder}");
        assert_eq!(
            points(&desk, &folder, &format!("{folder}/participants/{name}.xlsx")),
            [(0.0, most)]
        );
    }
}

#[test]
fn a_criterion_for_a_person_can_be_added_to_any_task() {
    const MANUAL: &str = "[[task.data.criterion]]\nid = 'look'\nkind = 'manual'\ntitle = 'Look'\npoints = 1.5\n\n[scale]";
    let desk = Desk::new();
    desk.run(&["learn", &sample("price-list"), "--title", "Own", "-o", "own"]).ok();
    desk.run(&["pack", "fifteen", "--seed", "1", "-o", "game"]).ok();
    for (pack, solution) in [("own", "Own-solution.xlsx"), ("game", "fifteen-solution.docx")] {
        let task = format!("{pack}/jury/task.toml");
        desk.write(&task, String::from_utf8(desk.read(&task)).unwrap().replace("[scale]", MANUAL));
        let again = format!("{pack}-again");
        desk.run(&["pack", &task, "-o", &again]).ok();
        let checked =
            desk.run(&["check", &again, &format!("{again}/jury/{solution}"), "--json"]).json();
        let work = &checked["submissions"][0];
        assert_eq!(work["pending_points"], 1.5, "{pack}");
        assert_eq!(work["points"].as_f64().unwrap() + 1.5, work["max_points"]);
    }
}

#[test]
fn one_round_holds_a_workbook_a_document_and_a_deck() {
    let desk = Desk::new();
    let without_office = |arguments: &[&str]| {
        let done = desk.command(arguments).env("LUDOFFICE_SOFFICE", "none").output().unwrap();
        assert!(done.status.success(), "{done:?}");
        String::from_utf8(done.stderr).unwrap()
    };
    for name in ["currency.xlsx", "garden.docx", "water.pptx"] {
        let path = format!("{}/samples/{name}", env!("CARGO_MANIFEST_DIR"));
        let notes = without_office(&["learn", &path, "-o", name]);
        assert_eq!(notes.contains("no PDF sample"), name != "currency.xlsx");
        desk.write(&format!("works/Solver/{name}"), std::fs::read(path).unwrap());
    }
    without_office(&["pack", "currency.xlsx", "garden.docx", "water.pptx", "-o", "round"]);
    assert_ne!(
        desk.read("round/participants/picture1.png"),
        desk.read("round/participants/water-picture1.png")
    );
    let marks = points(&desk, "round", "works");
    assert!(marks.len() == 3 && marks.iter().all(|(points, most)| points == most), "{marks:?}");
}
