//! The criteria against planted faults, and against documents of other designs.

use super::*;
use crate::base::i18n::Lang;
use crate::finishing::Label;
use crate::grading::Kit;
use crate::ooxml::document::write::{Grid, Inline, Page, Paragraph, Section};
use crate::ooxml::relationships::ROOT;
use crate::ooxml::word_parts::MAIN;
use crate::player::Player;
use crate::probing::Verdict;
use crate::probing::snapshot::assert_pinned;

const TASK: Fifteen = Fifteen { layout: Layout::EXAMPLE };
const MOVES: &str = "move-left move-down move-up move-right edges many-moves";

fn ours() -> Package {
    TASK.solution(Lang::En).unwrap().package
}

#[track_caller]
fn edited(mut package: Package, from: &str, to: &str) -> Package {
    let xml = package.text(MAIN).unwrap().into_owned();
    assert!(xml.contains(from), "nothing to edit: {from}");
    package.put(MAIN, xml.replace(from, to));
    package
}

fn ids(findings: &Findings, verdict: Verdict) -> String {
    let found = findings.iter().filter(|it| it.1.as_ref().is_err_and(|it| it.verdict == verdict));
    found.map(|(id, _)| id.as_str()).collect::<Vec<_>>().join(" ")
}

/// Also replays the steps of each failure, which must end on the board that its picture shows.
#[track_caller]
fn assert_marks(name: &str, work: &Package, failed: &str, reviewed: &str) -> Findings {
    let findings = TASK.judge(work).unwrap();
    assert_pinned(&format!("fifteen/{name}"), &findings);
    let verdicts = [Verdict::Fail, Verdict::Review].map(|verdict| ids(&findings, verdict));
    assert_eq!(verdicts, [failed, reviewed]);
    for fault in findings.iter().filter_map(|(_, outcome)| outcome.as_ref().err()) {
        Lang::ALL.iter().for_each(|lang| assert!(!fault.reason.text(*lang).contains('{')));
        let mut player = FieldPlayer::open(work).unwrap();
        let last = fault.steps.iter().map(|step| player.perform(step).unwrap()).last();
        for row in fault.pictures.iter().flat_map(|(_, seen)| &seen.rows) {
            let texts: Vec<_> = row.iter().map(|tile| tile.text.as_str()).collect();
            assert!(last.as_ref().unwrap().to_string().contains(&texts.join(" | ")));
        }
    }
    findings
}

fn reason(findings: &Findings, id: &str) -> String {
    let (_, outcome) = findings.iter().find(|(found, _)| found == id).unwrap();
    outcome.as_ref().unwrap_err().reason.text(Lang::En)
}

#[test]
fn the_starter_earns_nothing() {
    let all = format!("table any-layout {MOVES} arrows");
    assert_marks("starter", &TASK.starter(Lang::Uk).unwrap().package, &all, "");
}

#[test]
fn the_stored_results_are_what_an_update_computes() {
    for layout in [Layout::EXAMPLE, Layout::SOLVED, Layout::UNSOLVABLE.with_gap_at(4)] {
        // With the styles gone and the rows tall, the workings can be seen.
        let package =
            edited(page::game(layout, Lang::Uk).unwrap().package, "Style w:val", "Style w:no");
        let mut player = FieldPlayer::open(&edited(package, "exact", "auto")).unwrap();
        let stored = player.page_text();
        player.perform(&crate::player::script::Step::Update).unwrap();
        let updated = player.page_text();
        assert!(stored.lines().count() > 250);
        assert_eq!(stored, updated);
    }
}

#[test]
fn a_planted_fault_costs_its_own_criterion() {
    for (from, to, failed) in [
        ("&gt;0)+4*", "&gt;1)+4*", "move-left"),
        ("&lt;12)", "&lt;8)", "move-down"),
        ("&lt;3)", "&lt;4)", "edges"),
    ] {
        assert_marks(failed, &edited(ours(), from, to), failed, "");
    }
}

#[test]
fn verify_catches_a_broken_promise() {
    let label = Label::new(NAME, "document", Lang::En);
    let mut work = edited(ours(), "REF move_count \\!", "REF seen_restart \\!");
    work = edited(work, "IF status_code = 33", "IF status_code = 34");
    work = edited(work, "Z\u{A0}Х", "Z\u{A0}Ж");
    work = edited(work, "<w:rStyle w:val=\"Scaffold\"/>", "");
    work.remove_part(ROOT, "userCustomization/customUI.xml").unwrap();
    let findings = promises::verify(&work, &label).unwrap();
    assert_pinned("fifteen/broken-promises", &findings);
    assert!(
        ids(&findings, Verdict::Fail).ends_with("counter restart status typing hidden toolbar")
    );
}

fn marked(name: String, inline: Inline) -> Inline {
    Inline::Bookmark(name, vec![inline])
}

fn line(content: Vec<Inline>) -> Section {
    Section::Paragraph(Paragraph { style: "Normal", content })
}

fn square(cell: impl Fn(usize, char) -> Inline) -> Section {
    let faces = Layout::EXAMPLE.tiles().map(rules::face).into_iter().enumerate();
    let content = faces.map(|(index, face)| vec![cell(index, face)]);
    let cells: Vec<_> =
        content.map(|content| vec![Paragraph { style: "Normal", content }]).collect();
    let rows = cells.chunks(4).map(<[_]>::to_vec).collect();
    Section::Grid(Grid { cell_width: 500, cell_height: 500, rows, ..Grid::default() })
}

fn check_box(name: &str, caption: &str) -> [Inline; 2] {
    let control =
        Inline::CheckBox { title: String::new(), tag: String::new(), faces: ['☐', '☒'] };
    [marked(name.into(), control), Inline::text(caption)]
}

/// A game of SET fields, which moves at every update for as long as a direction is chosen.
/// `chosen` is the comparison that tells whether one is.
fn set_machine(
    inputs: Vec<Inline>,
    chosen: impl Fn(usize) -> String,
    footer: Vec<Inline>,
) -> Package {
    let each = |code: fn(usize) -> String| (0..16).map(code).collect::<Vec<_>>();
    let [left, down, up, right] = [0, 1, 2, 3].map(|way| format!("{{COMPARE {}}}", chosen(way)));
    let step = format!("{right}*(MOD(g;4)<3)-{left}*(MOD(g;4)>0)+4*{down}*(g<12)-4*{up}*(g>3)");
    let codes = [
        each(|at| format!(r#"IF old_{at} = "X" {{SET g {at}}}"#)),
        vec![format!("SET t {{= g+{step}}}")],
        each(|at| format!("IF t = {at} {{SET m {{old_{at}}}}}")),
        each(|at| {
            format!(r#"SET new_{at} {{IF t = {at} "X" {{IF g = {at} {{m}} {{old_{at}}}}}}}"#)
        }),
        each(|at| format!(r#"IF fresh = "☒" {{SET new_{at} {{typed_{at}}}}}"#)),
    ];
    let sections = vec![
        square(|at, face| marked(format!("typed_{at}"), Inline::text(face))),
        line([inputs, check_box("fresh", "Нова гра").to_vec()].concat()),
        line(codes.concat().iter().map(|code| Inline::field(code, "")).collect()),
        square(|at, face| {
            marked(format!("old_{at}"), Inline::field(&format!("REF new_{at}"), face))
        }),
        line(footer),
    ];
    Page { sections, ..Page::default() }.to_package().unwrap()
}

fn with_check_boxes() -> Package {
    with_check_boxes_and(Vec::new())
}

fn with_check_boxes_and(footer: Vec<Inline>) -> Package {
    let captions = ["Вліво", "Вниз", "Вгору", "Вправо"].into_iter().enumerate();
    let boxes = captions.flat_map(|(way, caption)| check_box(&format!("box_{way}"), caption));
    set_machine(boxes.collect(), |way| format!(r#"box_{way} = "☒""#), footer)
}

fn with_typed_command(commands: [&str; 4]) -> Package {
    let control = Inline::TextBox { title: "Хід".into(), tag: String::new(), text: "-".into() };
    set_machine(
        vec![marked("way".into(), control)],
        |way| format!(r#"way = "{}""#, commands[way]),
        Vec::new(),
    )
}

#[test]
fn other_designs_get_full_marks() {
    assert_marks("check-boxes", &with_check_boxes(), "", "");
    let entries = ["-", "←", "↓", "↑", "→"].map(|it| format!(r#"<w:listItem w:value="{it}"/>"#));
    let list = format!("<w:dropDownList>{}</w:dropDownList>", entries.concat());
    assert_marks(
        "list",
        &edited(with_typed_command(["←", "↓", "↑", "→"]), "<w:text/>", &list),
        "",
        "",
    );
}

#[test]
fn typed_commands_earn_all_but_the_arrows_and_unknown_ones_go_to_a_person() {
    assert_marks("typed", &with_typed_command(["L", "D", "U", "R"]), "arrows", "");
    assert_marks(
        "unknown-commands",
        &with_typed_command(["W1", "S1", "N1", "E1"]),
        "arrows",
        MOVES,
    );
}

#[test]
fn faults_in_another_design_are_told_apart() {
    let changed = |from, to| edited(with_check_boxes(), from, to);
    let findings = assert_marks("no-way-up", &changed("(g&gt;3)", "(g&gt;4)"), "move-up", "");
    assert!(
        reason(&findings, "move-up").starts_with("after a move up the board should be X234/1567")
    );
    assert_marks("wraps", &changed("(MOD(g;4)&gt;0)", "(g&gt;0)"), "edges", "");
    assert_marks("no-set-up", &changed("IF fresh", "IF stale"), "any-layout", "");
    assert_marks("unnamed-arrow", &changed("Вгору", "Кнопка"), "move-up arrows", "");
    let asking = with_check_boxes_and(vec![Inline::field("ASK name", "")]);
    assert_marks("asking", &edited(asking, "(g&gt;3)", "0"), "", "move-up");
}

#[test]
fn a_message_at_the_edge_and_a_limit_on_moves_are_caught() {
    let complaint = Inline::field(r#"IF t = g {IF box_0 = "☒" "Так не можна"}"#, "");
    let findings = assert_marks("complaint", &with_check_boxes_and(vec![complaint]), "edges", "");
    assert!(reason(&findings, "edges").ends_with("“Так не можна”"));

    let count = marked("count".into(), Inline::field("= count+1", 0));
    let tired = edited(with_check_boxes_and(vec![count]), "= g+", "= g+(count&lt;30)*(");
    assert_marks("tired", &edited(tired, "(g&gt;3)", "(g&gt;3))"), "many-moves", "");
}

/// A plain table, with a toolbar button for each icon and macro.
fn with_toolbar(buttons: &[(&str, &str)], has_macros: bool) -> Package {
    let page = Page { sections: vec![square(|_, face| Inline::text(face))], ..Page::default() };
    let mut package = Page { toolbar: &["FileSave"], ..page }.to_package().unwrap();
    let button =
        |(icon, name): &(_, _)| format!(r#"<button imageMso="{icon}" onAction="{name}"/>"#);
    let buttons: String = buttons.iter().map(button).collect();
    package.put("userCustomization/customUI.xml", format!("<customUI>{buttons}</customUI>"));
    if has_macros {
        package.put("word/vbaProject.bin", "never run");
        package.put("word/vbaData.xml", r#"<mcds><mcd name="Project.NewMacros.Swap"/></mcds>"#);
    }
    package
}

#[test]
fn recorded_macros_pass_the_gate_and_the_jury_reads_any_macros() {
    let marks = |line: &str| {
        let mut work = with_toolbar(&[("_1", "Вниз")], true);
        let source = format!("Attribute VB_Name = \"M\"\r\nSub Вниз()\r\n  {line}\r\nEnd Sub\r\n");
        work.put("word/vbaProject.bin", crate::ooxml::vba::project_of(&source));
        let marks = crate::grading::Scheme::of(&TASK).mark(&TASK, &work).criteria;
        let shown = marks[2].outcome.clone().unwrap_err().reason.text(Lang::En);
        assert!(shown.ends_with(&format!(":\nSub Вниз()\n  {line}\nEnd Sub")), "{shown}");
        marks[0].verdict()
    };
    assert_eq!(marks("Selection.MoveDown Unit:=wdLine"), Verdict::Pass);
    assert_eq!(marks("For i = 1 To 4"), Verdict::Review);
}

#[test]
fn the_statements_own_wording_is_understood() {
    for lang in Lang::ALL {
        let titles =
            rules::Direction::ALL.map(|it| tr!(lang, format!("fifteen-move-{}-title", it.id())));
        let buttons = titles.each_ref().map(|title| ("_1", title.as_str()));
        assert!(TASK.judge(&with_toolbar(&buttons, true)).unwrap().pop().unwrap().1.is_ok());
    }
}

#[test]
fn macros_are_reported_and_left_to_a_person() {
    let played = format!("any-layout {MOVES}");
    let mut buttons = [("LeftArrow2", "m1"), ("_1", "Вниз"), ("UpArrow2", "m3"), ("_2", "GoRight")];
    let findings = assert_marks("macros", &with_toolbar(&buttons, true), "", &played);
    let report = "Table: 1234/5X67/89FB/CDAE. Buttons: m1, Вниз, m3, GoRight. Macros: Project.NewMacros.Swap";
    assert!(reason(&findings, "edges").ends_with(report), "{}", reason(&findings, "edges"));

    let findings = assert_marks("macros-lost", &with_toolbar(&buttons, false), &played, "");
    assert!(reason(&findings, "edges").contains(".docm"));
    assert_marks(
        "macros-wrong-table",
        &edited(with_toolbar(&buttons, true), ">F<", ">15<"),
        "table",
        &played,
    );
    assert_marks("three-buttons", &with_toolbar(&buttons[..3], true), "arrows", &played);
    assert_marks(
        "unnamed-buttons",
        &with_toolbar(&[("_1", "m1"); 4], true),
        "",
        &format!("{played} arrows"),
    );
    buttons.swap(1, 2);
    assert_marks("swapped-buttons", &with_toolbar(&buttons, true), "arrows", &played);
}

#[test]
fn progress_tells_a_solved_game_from_a_retyped_one() {
    let saved = |layout| page::game(layout, Lang::En).unwrap().package;
    let progress = |layout| TASK.progress(&saved(layout)).unwrap().unwrap();
    assert_eq!(progress(Layout::EXAMPLE).summary.text(Lang::En), "tiles in place: 5 of 15");
    assert!(progress(Layout::SOLVED).is_tampered && !progress(Layout::SOLVED).is_solved);
    let task = Fifteen { layout: Layout::SOLVED };
    assert!(task.progress(&saved(Layout::SOLVED)).unwrap().unwrap().is_solved);
}

#[test]
fn variants_differ_and_are_equally_hard() {
    let task = Fifteen { layout: Layout::shuffled(DEFAULT_SHUFFLE, Seed(1)) };
    let boards =
        (0..30).map(|pupil| task.variant(Seed(pupil)).unwrap().data()["board"].to_string());
    let boards: std::collections::BTreeSet<_> = boards.collect();
    assert_eq!(boards.len(), 30);
    for layout in boards.iter().map(|board| board.parse::<Layout>().unwrap()) {
        assert_eq!(layout.solution().unwrap().len(), usize::from(DEFAULT_SHUFFLE));
    }
}
