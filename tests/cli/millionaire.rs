//! First Million from the command line.

use crate::support::{Desk, fixture};

fn questions(name: &str) -> String {
    fixture(&format!("inputs/questions/{name}"))
}

fn make(desk: &Desk, bank: &str, name: &str) -> crate::support::Run {
    desk.run(&["make", "millionaire", "--questions", bank, "--seed", "9", "-o", name, "--force"])
}

fn sums(count: usize) -> String {
    (0..count)
        .map(|n| format!("What is {n} + 1?,{},{},{},{},1\n", n + 1, n + 2, n + 3, n + 4))
        .collect()
}

#[test]
fn every_sample_bank_gives_the_same_deck() {
    let desk = Desk::new();
    make(&desk, &questions("clean.csv"), "clean.pptx").ok();
    for entry in std::fs::read_dir(questions("")).unwrap() {
        let bank = entry.unwrap().path().display().to_string();
        let run = make(&desk, &bank, "other.pptx").ok();
        assert!(desk.read("other.pptx") == desk.read("clean.pptx"), "{bank}");
        assert_eq!(
            run.err.contains("line 2: skipped a true/false"),
            bank.ends_with(".gift"),
            "{}",
            run.err
        );
    }
}

#[test]
fn a_folder_gives_the_banks_of_every_table_format_and_nothing_else() {
    let desk = Desk::new();
    for extension in ["xlsx", "xlsb", "xls", "ods", "csv", "tsv"] {
        desk.write(&format!("{extension}/bank.{extension}"), "no questions here");
        desk.write(&format!("{extension}/about.jpg"), "nor here");
        let run = make(&desk, extension, "quiz.pptx");
        assert!(!run.err.contains("about.jpg"), "{}", run.err);
        run.refused(&[&format!("bank.{extension}")]);
    }
}

#[test]
fn the_deck_is_proved_and_gets_full_marks_for_its_own_bank() {
    let (desk, bank) = (Desk::new(), questions("clean.csv"));
    make(&desk, &bank, "quiz.pptx").ok();
    let verified = desk.run(&["verify", "quiz.pptx", "--json"]).ok().json();
    assert_eq!(
        verified["submissions"][0]["criteria"].as_array().unwrap().last().unwrap()["id"],
        "every-state"
    );
    let checked = desk
        .run(&["check", "millionaire", "quiz.pptx", "--json", "--questions", &bank])
        .ok()
        .json();
    assert_eq!(checked["submissions"][0]["points"], 25);
    desk.run(&["check", "millionaire", "quiz.pptx"]).refused(&["--questions"]);
}

#[test]
fn awkward_text_stays_text_in_the_workbook() {
    let desk = Desk::new();
    let rows: String = (0..17)
        .map(|n| format!("=SUM(A{n})*<b>&\"?\t=1+1\t*\t\"\"\"x\"\"\"\t007\t{}\n", n % 4 + 1))
        .collect();
    desk.write("bank.tsv", rows);
    make(&desk, "bank.tsv", "quiz.xlsx").ok();
    desk.run(&["verify", "quiz.xlsx"]).ok();
    let shown = desk.play("quiz.xlsx", "show B23:F30");
    let texts: Vec<_> = shown[0]["cells"]
        .as_array()
        .unwrap()
        .iter()
        .map(|cell| cell["text"].as_str().unwrap())
        .collect();
    assert!(texts[0].starts_with("=SUM(A") && texts[0].ends_with("*<b>&\"?"), "{texts:?}");
    assert!(["=1+1", "*", "\"x\"", "007"].iter().all(|answer| texts.contains(answer)), "{texts:?}");
}

#[test]
fn a_bad_bank_is_refused_with_the_place_and_the_limit() {
    let desk = Desk::new();
    let long = "very long ".repeat(40);
    for (rows, words) in [
        (sums(14), ["bank.csv", "14 in all", "needs 15"]),
        (sums(15) + "Why?,a,b,c,d,\n", ["bank.csv", "row 16", "right answer is missing"]),
        (sums(15) + "Why?,a,b,c,d,7\n", ["row 16", "«7»", "1–4"]),
        (sums(15) + "Why?,a,b,b,d,1\n", ["row 16", "«b» stands twice", "4 different"]),
        (format!("{}{long}?,a,b,c,d,1\n", sums(15)), ["row 16", "does not fit", "250"]),
        (format!("{}Why?,a,{long},c,d,1\n", sums(15)), ["row 16", "does not fit", "80"]),
    ] {
        desk.write("bank.csv", rows);
        make(&desk, "bank.csv", "quiz.pptx").refused(&words);
        assert!(!desk.path("quiz.pptx").exists());
    }
    desk.run(&["make", "millionaire", "--ladder", "1,2,3"])
        .refused(&["--ladder", "3 prizes", "15"]);
}

#[test]
fn a_pack_proves_itself_and_its_handout_is_a_bank() {
    let desk = Desk::new();
    let ladder = "1,2,3,4,5,6,7,8,9,10,11,12,13,14,15";
    desk.run(&["pack", "millionaire", "--seed", "2", "--ladder", ladder, "-o", "pack"]).ok();
    make(&desk, "pack/participants/questions.txt", "quiz.xlsx").ok();
}

#[test]
fn works_that_were_once_marked_wrongly_get_their_expected_verdicts() {
    let folder = crate::support::fixture("faults/games/millionaire");
    let task = format!("{folder}/task.toml");
    let checked = Desk::new().run(&["check", &task, &folder, "--json"]).ok().json();
    assert_eq!(crate::support::disagreements(&checked, &folder), [""; 0]);
    assert!(!checked["students"].to_string().contains("ludoffice"), "taken for our own game");
}

#[test]
fn variants_drawn_from_a_task_file_take_other_questions_from_the_bank() {
    let desk = Desk::new();
    let rows = (1..=45).map(|number| format!("What is {number} + 0?,{number},a,b,c,A\n"));
    desk.write("bank.csv", "Question,A,B,C,D,Answer\n".to_owned() + &rows.collect::<String>());
    desk.write("class.txt", "Name\nAda Invented\n");
    let questions = |file: &str| -> std::collections::BTreeSet<String> {
        let text = String::from_utf8(desk.read(file)).unwrap();
        text.lines().filter(|line| line.starts_with("text = ")).map(String::from).collect()
    };
    for (pack, bank) in [("built-in", &[][..]), ("own", &["--questions", "bank.csv"])] {
        desk.run(&[&["pack", "millionaire", "--play", "--seed", "1", "-o", pack], bank].concat())
            .ok();
        let (task, again) = (format!("{pack}/jury/task.toml"), format!("{pack}-again"));
        desk.run(&["pack", &task, "--roster", "class.txt", "-o", &again]).ok();
        let (common, own) = (questions(&task), questions(&format!("{again}/jury/manifest.toml")));
        assert!(own.len() == 15 && own.difference(&common).count() > 5, "{pack}: {own:?}");
    }
}
