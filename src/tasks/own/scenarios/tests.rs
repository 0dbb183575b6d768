use std::path::Path;

use super::aspects::{holds_phrase, is_same_wording};
use super::script::Script;
use crate::base::chance::Seed;
use crate::base::error::Result;
use crate::base::i18n::Lang;
use crate::grading::{RoundTask, TaskData};
use crate::input::InputFile;
use crate::ooxml::Package;
use crate::probing::{Findings, Verdict};
use crate::tasks::own::{Start, learn};

const SHEET: &str = "xl/worksheets/sheet1.xml";
const SLIDE: &str = "ppt/slides/slide1.xml";

fn read(path: &str) -> Vec<u8> {
    std::fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap()
}

fn open(path: &str) -> Package {
    Package::open(&read(path)).unwrap()
}

fn learnt(solution: &Package, starter: &Package, text: &str) -> Result<RoundTask> {
    let file = |package: &Package| InputFile::new("file", package.to_bytes().unwrap());
    let (start, page) = (Start::Teacher(file(starter)), InputFile::new("page.txt", text));
    Ok(learn(file(solution), start, Some(page), "task", Seed(1), Lang::Uk)?.task)
}

/// The solution and the starter.
fn files(name: &str, extension: &str) -> [Package; 2] {
    ["solution", "start"].map(|it| open(&format!("samples/scenarios/{name}/{it}.{extension}")))
}

fn sample(name: &str, extension: &str) -> (RoundTask, Package, Package) {
    let [solution, starter] = files(name, extension);
    let text = String::from_utf8(read(&format!("samples/scenarios/{name}/scenarios.txt"))).unwrap();
    let task = learnt(&solution, &starter, &text).unwrap();
    let other = open(&format!("tests/fixtures/scenarios/{name}.{extension}"));
    assert_eq!((lost(&task, &solution), lost(&task, &other)), (vec![], vec![]));
    let failed = lost(&task, &starter).into_iter().filter(|it| it.1 == Verdict::Fail);
    assert_eq!(failed.count(), task.task.criteria().len());
    (task, solution, other)
}

/// Each match of a pattern in one part is replaced.
fn edited(package: &Package, part: &str, pattern: &str, with: &str) -> Package {
    let (mut package, pattern) = (package.clone(), regex_lite::Regex::new(pattern).unwrap());
    let text = package.text(part).unwrap().to_string();
    assert!(pattern.is_match(&text), "{pattern} is not in {text}");
    package.put(part, pattern.replace_all(&text, with).into_owned().into_bytes());
    package
}

fn with_number(package: &Package, cell: &str, number: u32) -> Package {
    edited(package, SHEET, &format!(r#"(<c r="{cell}"[^>]*><v>)\d+"#), &format!("${{1}}{number}"))
}

fn findings(task: &RoundTask, work: &Package) -> Findings {
    task.task.judge(work).unwrap()
}

/// The number of each criterion that does not pass, with its verdict.
fn lost(task: &RoundTask, work: &Package) -> Vec<(usize, Verdict)> {
    let outcomes = (1..).zip(findings(task, work));
    outcomes.filter_map(|(number, (_, outcome))| Some((number, outcome.err()?.verdict))).collect()
}

fn assert_each_costs_its_own(task: &RoundTask, works: &[Package]) {
    assert_eq!(works.len(), task.task.criteria().len());
    for (number, work) in (1..).zip(works) {
        assert_eq!(lost(task, work), [(number, Verdict::Fail)], "{:?}", findings(task, work));
    }
}

#[test]
fn each_fault_in_fifteen_costs_its_own_criterion() {
    let (task, solution, _) = sample("fifteen", "xlsx");
    let with = |pattern, with| edited(&solution, SHEET, pattern, with);
    let works = [
        with(r"65\+E16", "65+MAX(E16,1)"),
        with_number(&with_number(&solution, "L12", 8), "N12", 2),
        with_number(&solution, "K21", 8),
        with(r"<f>VALUE\(MID\(K2,19,9\)\)", "$0*2"),
        with(r"B4=\(ROW[^<]*", "ISNUMBER(B4)"),
        with(",D7=15", ""),
        with("<formula2>15", "<formula2>16"),
    ];
    assert_each_costs_its_own(&task, &works);

    // Of the 36 moves of the scenario, one shows the swapped arrows.
    let fault = findings(&task, &works[1]).remove(1).1.unwrap_err();
    let steps: Vec<_> = fault.steps.iter().map(ToString::to_string).collect();
    assert_eq!((steps.len(), steps[0].as_str()), (2, "click \"↑ Угору\""));
    let (expected, seen) = fault.pictures.unwrap();
    assert!(expected.rows.len() == 4 && expected != seen);

    let renamed = edited(&solution, "xl/drawings/vmlDrawing1.vml", "Нова гра", "Старт");
    let renamed = edited(&renamed, "xl/drawings/drawing1.xml", "Нова гра", "Старт");
    assert_eq!(lost(&task, &renamed)[0], (1, Verdict::Review));
}

#[test]
fn each_fault_in_the_booking_costs_its_own_criterion() {
    let (task, solution, _) = sample("booking", "xlsx");
    let with = |pattern, with| edited(&solution, SHEET, pattern, with);
    let works = [
        with("C8-C7", "DAY(C8)-DAY(C7)"),
        with("F7,I4", "F7,MIN(I4,2)"),
        with(r"\*C6", ""),
        with("C10&gt;=7", "C10&gt;7"),
        with("-C13", ""),
        with("<formula2>6", "<formula2>7"),
        edited(&solution, "xl/charts/chart1.xml", r"C\$11:\$C\$12", "C$$10:$$C$$11"),
    ];
    assert_each_costs_its_own(&task, &works);
}

#[test]
fn a_form_saved_with_other_entries_or_labels_loses_nothing() {
    let (task, solution, _) = sample("booking", "xlsx");
    let solution = edited(&solution, "xl/sharedStrings.xml", "Ночей", "Тривалість");
    let used = with_number(&with_number(&solution, "H4", 3), "C6", 5);
    assert_eq!(lost(&task, &with_number(&used, "C7", 46_570)), []);
}

#[test]
fn each_fault_in_the_deck_costs_its_own_criterion() {
    let (task, _, other) = sample("devices", "pptx");
    let with = |pattern, with| edited(&other, SLIDE, pattern, with);
    let works = [
        with("CDEFD6", "FFFFFF"),
        with("Ні: друкує на папері", "Так"),
        with("від людини до", "від принтера до"),
        with("ПЕРЕМОГА!", "ЩЕ НЕ"),
        with("advClick=\"0\"", "advClick=\"1\""),
    ];
    assert_each_costs_its_own(&task, &works);
}

#[test]
fn a_mistake_in_the_page_is_named_with_its_line() {
    let [solution, starter] = files("booking", "xlsx");
    for (text, wanted) in [
        ("show", "line 1: a step stands before"),
        ("[A] багато", "line 1: the heading"),
        ("[A] 1\n\nrepeat 1001\nend", "line 3: `repeat` needs a whole number from 1 to 1"),
        ("[A] 1\nrepeat 900\nrepeat 900\nshow\nend\nend", "line 6: with its repeats"),
        ("[A] 1\nrepeat 2\nshow", "line 2: this `repeat` has no `end`"),
        ("[A] 1\ntype C6 {6..1}", "line 2: cannot draw"),
        ("[A] 1\ncompare size", "line 2: cannot compare `size`"),
        ("[A] 1\nshow C11\nclick Палац", "line 3: "),
        ("[A] 1\nshow H4", "line 2: H4 is hidden"),
        ("[A] 1\ncompare text\ntype C6 2", "line 1, A: the scenario compares nothing"),
        ("[A] 1\nshow C10\n[B] 1\ntype C6 3\nshow C6", "line 3, B: the starter already passes"),
        ("> Story", "there is no scenario"),
    ] {
        let error = learnt(&solution, &starter, text).err().unwrap().to_string();
        assert!(
            error.starts_with(&format!(
                "page.txt{}{wanted}",
                if wanted.starts_with("line") { ", " } else { ": " }
            )),
            "{error}"
        );
    }
    let random = edited(&solution, SHEET, "C8-C7", "RANDBETWEEN(1,99)");
    let error = learnt(&random, &starter, "[A] 1\nshow C10").err().unwrap().to_string();
    assert!(error.contains("depends on chance"), "{error}");
}

#[test]
fn draws_follow_the_seed_and_a_named_one_is_kept() {
    let lines = ["type {a='Лист 1'!C5:K13} {-3..9}{{", "clear {a}", "click {left | right}"];
    let plays = |seed| Script::read((1..).zip(lines), Seed(seed)).unwrap().plays;
    assert!(plays(1) == plays(1) && plays(1) != plays(2) && plays(1).len() == 4);
    for play in plays(1) {
        let [typed, cleared, clicked] = [0, 1, 2].map(|at| play[at].1.to_string());
        assert!(typed.starts_with(&cleared.replace("clear", "type")) && typed.ends_with('{'));
        assert!(["click \"left\"", "click \"right\""].contains(&clicked.as_str()));
    }
}

#[test]
fn a_slip_is_forgiven_and_another_meaning_is_not() {
    assert!(is_same_wording("Перемога!", "перимога"));
    assert!(holds_phrase("Ура! Ви виграли 5 балів", "ви виграли"));
    for (one, other) in [
        ("Відповідь правильна", "Відповідь неправильна"),
        ("Переміг гравець А", "Переміг гравець Б"),
        ("Залишок: -5", "Залишок: 5"),
    ] {
        assert!(!is_same_wording(one, other), "{one}");
    }
}

#[test]
fn scenarios_stand_beside_ordinary_criteria() {
    let [solution, starter] = files("booking", "xlsx");
    let played = learnt(&solution, &starter, "[Guests] 1\ntype C6 7").unwrap().task;
    let mut table = played.data();
    let ordinary: toml::Table = "id = 'nights'\nkind = 'values'\ncells = 'C10'".parse().unwrap();
    table["criterion"].as_array_mut().unwrap().insert(0, ordinary.into());
    let attachments = crate::grading::Attachments::of(played.attachments());
    let data = TaskData { attachments, ..table.into() };
    let task = RoundTask::new((crate::tasks::own::WORKBOOK.load)(&data).unwrap());
    let with = |pattern, with| edited(&solution, SHEET, pattern, with);
    assert_each_costs_its_own(&task, &[with("C8-C7", "3+0"), with("<formula2>6", "<formula2>7")]);
}

/// A form whose total is the price times the count, and 50 more where a box is ticked.
fn order(total: &str, caption: &str, before: &str) -> Package {
    let run = |text: &str| format!("<w:r><w:t>{text}</w:t></w:r>");
    let marked = |name: &str, inside: String| {
        let id = name.len();
        format!(
            r#"<w:bookmarkStart w:id="{id}" w:name="{name}"/>{inside}<w:bookmarkEnd w:id="{id}"/>"#
        )
    };
    let tick = format!(
        r#"<w:sdt><w:sdtPr><w14:checkbox><w14:checked w14:val="0"/><w14:checkedState w14:val="0031"/>
        <w14:uncheckedState w14:val="0030"/></w14:checkbox></w:sdtPr><w:sdtContent>{}</w:sdtContent></w:sdt>"#,
        run("0")
    );
    let field = format!(r#"<w:fldSimple w:instr="{total}">{}</w:fldSimple>"#, run("0"));
    let cells = [marked("price", run("20")), marked("quantity", run("1")), field];
    let cells = cells.map(|it| format!("<w:tc><w:p>{it}</w:p></w:tc>")).concat();
    let tick = marked("gift", tick) + &run(caption);
    let body =
        format!("<w:body>{before}<w:tbl><w:tr>{cells}</w:tr></w:tbl><w:p>{tick}</w:p></w:body>");
    let blank = crate::ooxml::document::write::Page::default().to_package().unwrap();
    let word_2010 = r#"xmlns:w14="http://schemas.microsoft.com/office/word/2010/wordml""#;
    let body = body.replace("<w14:checkbox>", &format!("<w14:checkbox {word_2010}>"));
    edited(&blank, "word/document.xml", "(?s)<w:body>.*</w:body>", &body)
}

#[test]
fn a_document_with_fields_is_played() {
    let right = "= price * quantity + 50 * gift";
    let text =
        "[Total] 1\ntype B1 {2..9}\nupdate\nshow C1\n[Gift] 1\nclick Подарунок\nupdate\nshow";
    let [solution, starter] = [right, "= 0"].map(|total| order(total, "Подарунок", ""));
    let task = learnt(&solution, &starter, text).unwrap();
    let title = "<w:tbl><w:tr><w:tc><w:p/></w:tc></w:tr></w:tbl><w:p/>";
    assert_eq!(lost(&task, &order("= A1 * B1 + gift * 50", "у подарунок!", title)), []);
    let wrong = ["= price + 50 * gift", "= price * quantity"];
    assert_each_costs_its_own(&task, &wrong.map(|total| order(total, "Подарунок", "")));
}
