use rayon::prelude::*;
use rust_xlsxwriter::{Format, FormatBorder, Workbook};

use super::*;
use crate::base::colour::Family;
use crate::base::i18n::Lang;
use crate::ooxml::workbook::write::SheetWriter;
use crate::probing::Verdict;
use crate::probing::replay::{Replay, assert_replays};
use crate::probing::snapshot::assert_pinned;

const SHEET: &str = "xl/worksheets/sheet1.xml";

fn ours() -> Package {
    let puzzle = Puzzle::generate(Level::Easy, Seed(1));
    Package::open(&workbook::game(Some(&puzzle), Lang::En).unwrap().finish().unwrap()).unwrap()
}

fn broken(part: &str, from: &str, to: &str) -> Package {
    let mut package = ours();
    let text = package.text(part).unwrap().into_owned();
    assert!(text.contains(from), "{part} has no {from}");
    package.put(part, text.replace(from, to));
    package
}

/// The ids that do not pass, with `?` after those for review. Each failure is replayed.
fn unpassed(snapshot: &str, package: &Package) -> String {
    let findings = judge(package).unwrap();
    assert_replays(&SheetPlayer::open(package).unwrap(), &findings, shows_its_reason);
    assert_pinned(&format!("sudoku/{snapshot}"), &findings);
    let faults = findings.iter().filter_map(|(id, outcome)| {
        let fault = outcome.as_ref().err()?;
        assert!(Lang::ALL.iter().all(|lang| !fault.reason.text(*lang).is_empty()));
        Some(format!("{id}{}", if fault.verdict == Verdict::Review { "?" } else { "" }))
    });
    faults.collect::<Vec<_>>().join(" ")
}

fn shows_its_reason(replay: &Replay<SheetPlayer>) -> bool {
    let (player, look) = (&replay.player, || replay.look("cell"));
    let (is_grey, is_empty) = (|| look().fill.family() == Family::Grey, || look().text.is_empty());
    let board = criteria::Board::find_or_assume(player);
    let grid = || player.looks(board.sheet, board.area.cells()).flatten();
    let is_full = || grid().all(|look| !look.text.is_empty());
    match replay.id.as_str() {
        "given-not-grey" | "given-forgotten" => !is_empty() && !is_grey(),
        "empty-grey" => is_empty() && is_grey(),
        "move-grey" | "always-grey" => !is_empty() && is_grey(),
        "not-red" => {
            let digit = replay.text("digit");
            !look().is_red() && look().text == digit && replay.look("other").text == digit
        }
        "never-red" => grid().all(|look| !look.is_red()),
        "empty-red" => is_empty() && look().is_red(),
        "digit-red" | "still-red" | "given-red" => look().is_red(),
        "given-overwritten" | "given-only-warned" => look().text == replay.text("digit"),
        "free-refused" | "switch-locked" => replay.is_refused,
        "win-missing" | "win-invalid" => is_full(),
        "win-unfilled" => !is_full() && !is_empty(),
        "linked-visible" | "working-visible" => {
            look().is_legible() && look().text == replay.text("text")
        }
        "second-sheet" => player.visible_sheets().count() > 1,
        "unprotected" | "cell-open" => player.is_editable(replay.place("cell")),
        "grid-locked" => !player.is_editable(replay.place("cell")),
        "iteration-off" => player.book().circular_cell().is_some(),
        "switch-missing" => player.targets(board.sheet).is_empty(),
        "switch-typed" => player.book().formula(replay.place("cell")).is_none(),
        "switch-dead" => !player.targets(board.sheet).is_empty(),
        "switch-misplaced" => replay.place("cell").cell.row >= board.area.first.row,
        "nothing-to-hide" => crate::player::Player::steps(player).is_empty(),
        other => panic!("say what the steps of `{other}` must show"),
    }
}

#[test]
fn the_steps_of_every_imitation_works_failures_show_their_reasons() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/submissions/sudoku");
    (1..=20).into_par_iter().for_each(|number| {
        let work =
            Package::open(&std::fs::read(format!("{folder}/s{number:02}.xlsx")).unwrap()).unwrap();
        assert_replays(
            &SheetPlayer::open(&work).unwrap(),
            &judge(&work).unwrap(),
            shows_its_reason,
        );
    });
}

/// A grid with its own format, these rules, and nothing else.
fn plain_grid(own: Format, rules: &[(&str, Format)]) -> Findings {
    let mut book = Workbook::new();
    let sheet = book.add_worksheet();
    let own = own.set_border(FormatBorder::Thin);
    workbook::GRID.cells().for_each(|cell| sheet.put(cell, "", &own).unwrap());
    for (rule, format) in rules {
        sheet.add_rule(workbook::GRID, *rule, format.clone()).unwrap();
    }
    let work = Package::open(&book.save_to_buffer().unwrap()).unwrap();
    let findings = judge(&work).unwrap();
    assert_replays(&SheetPlayer::open(&work).unwrap(), &findings, shows_its_reason);
    findings
}

fn reason(findings: &Findings, id: &str) -> Option<String> {
    let (_, outcome) = findings.iter().find(|(own, _)| own == id).unwrap();
    outcome.as_ref().err().map(|fault| fault.reason.text(Lang::En))
}

#[test]
fn a_grey_grid_may_be_whitened_round_the_givens() {
    let fill = |colour: u32| Format::new().set_background_color(colour);
    let whitened = plain_grid(fill(0xBFBFBF), &[("=C5=\"\"", fill(0xFFFFFF))]);
    assert_eq!(reason(&whitened, "givens-grey"), None);
    let unchanging = reason(&plain_grid(fill(0xBFBFBF), &[]), "givens-grey").unwrap();
    assert!(unchanging.contains("just as grey when it is empty"), "{unchanging}");
}

#[test]
fn three_equal_digits_are_a_conflict_too() {
    let red = Format::new().set_font_color(0xFF0000);
    let passes =
        |rule| reason(&plain_grid(Format::new(), &[(rule, red.clone())]), "conflict-row").is_none();
    assert!(passes("=COUNTIF($C5:$K5,C5)>1") && !passes("=COUNTIF($C5:$K5,C5)=2"));
}

fn failed_by_verify(package: &Package) -> Vec<String> {
    let (_, marks) = crate::tasks::verify(package).unwrap();
    marks.criteria.into_iter().filter(|mark| mark.outcome.is_err()).map(|mark| mark.id).collect()
}

#[test]
fn two_hundred_seeds_get_full_marks_in_both_languages() {
    (0..200u64).into_par_iter().for_each(|seed| {
        let level = Level::ALL[seed as usize % 4];
        let lang = Lang::ALL[seed as usize / 4 % 2];
        let bytes = workbook::game(Some(&Puzzle::generate(level, Seed(seed))), lang)
            .unwrap()
            .finish()
            .unwrap();
        assert_eq!(failed_by_verify(&Package::open(&bytes).unwrap()), [""; 0], "seed {seed}");
    });
}

#[test]
fn each_planted_fault_fails_its_own_criterion() {
    // A fault in the shared count of repeats also lets a wrong grid win, so these go into the rule.
    let red_unless = |condition: &str| format!("<formula>AND(BC5=1,{condition})</formula>");
    let (row, column) = ("COUNTIF($O5:$W5,O5)", "COUNTIF(O$5:O$13,O5)");
    let (not_in_row, not_in_column) =
        (red_unless(&format!("{row}=1")), red_unless(&format!("{column}=1")));
    let not_in_box = red_unless(&format!("{row}+{column}&gt;2"));
    let (red, grey) = ("<formula>BC5=1</formula>", "<formula>AS5&gt;0</formula>");
    let faults = [
        ("givens-grey", SHEET, grey, "<formula>OR(AS5&gt;0,AND($N$1=1,O5=0))</formula>"),
        (
            "givens-grey",
            "xl/styles.xml",
            "<bgColor rgb=\"FFD9D9D9\"/>",
            "<bgColor rgb=\"FF99CCFF\"/>",
        ),
        ("givens-kept", SHEET, grey, "<formula>OR(AS5&gt;0,AND(O5&gt;0,BC5=0,$Q$14=0))</formula>"),
        ("givens-kept", "xl/workbook.xml", "iterate=\"1\"", ""),
        ("conflict-row", SHEET, red, &not_in_row),
        ("conflict-column", SHEET, red, &not_in_column),
        ("conflict-box", SHEET, red, &not_in_box),
        ("no-false-alarm", SHEET, red, "<formula>OR(BC5=1,AND(O5=0,$O$14&gt;0))</formula>"),
        ("givens-not-red", SHEET, grey, "<formula>AND(AS5&gt;0,BC5=0)</formula>"),
        (
            "givens-locked",
            SHEET,
            "<dataValidation type=\"custom\"",
            "<dataValidation errorStyle=\"warning\" type=\"custom\"",
        ),
        ("win", SHEET, "$N$14+$O$14+$P$14=0", "$N$14+$P$14=0"),
        ("win", SHEET, "$N$14+$O$14+$P$14=0", "$N$14+$O$14=0"),
        ("hidden", SHEET, "width=\"0\" hidden=\"1\"", "width=\"9\""),
        ("protected", SHEET, "<sheetProtection sheet=\"1\"", "<sheetProtection sheet=\"0\""),
    ];
    faults.into_par_iter().enumerate().for_each(|(number, (criterion, part, from, to))| {
        let package = broken(part, from, to);
        assert_eq!(unpassed(&format!("fault-{number:02}"), &package), criterion, "{to}");
    });
}

#[test]
fn a_win_may_be_remembered_but_may_overlook_no_empty_cell() {
    let win = |empty: &str, otherwise: &str| {
        let own = format!("IF($N$1=1,0,IF($N$14+$O$14+{empty}=0,1,{otherwise}))");
        reason(&judge(&broken(SHEET, "IF($N$1+$N$14+$O$14+$P$14=0,1,0)", &own)).unwrap(), "win")
    };
    for otherwise in ["0", "$Q$14"] {
        assert_eq!(win("$P$14", otherwise), None);
        let overlooking = win("$P$14-($W$13=0)", otherwise).unwrap();
        assert_eq!(overlooking, "C5 has the winning look, but the grid is not full");
    }
}

#[test]
fn a_visible_number_fails_hidden_only_if_it_is_part_of_the_game() {
    let verdict = |formula: &str, grey: &str| {
        let row = format!(r#"<row r="40"><c r="A40"><f>{formula}</f></c></row></sheetData>"#);
        let mut package = broken(SHEET, "<formula>AS5&gt;0<", &format!("<formula>{grey}<"));
        package.put(SHEET, package.text(SHEET).unwrap().replace("</sheetData>", &row));
        let findings = judge(&package).unwrap();
        let faults = findings.into_iter().filter_map(|(id, it)| Some((id, it.err()?.verdict)));
        faults.collect::<Vec<_>>()
    };
    let (own, reading) = ("AS5&gt;0", "AS5*$A$40&gt;0");
    assert_eq!(verdict("6*7", own), [("hidden".into(), Verdict::Review)]);
    for (formula, grey) in [("6*7", reading), ("SUM(C5:K5)", own), ("$P$14+1", own)] {
        assert_eq!(verdict(formula, grey), [("hidden".into(), Verdict::Fail)], "{formula}");
    }
}

#[test]
fn a_missing_control_fails_unless_the_saving_program_may_have_dropped_it() {
    for (program, wanted) in [("Microsoft Excel", "switch"), ("LibreOffice/7.4", "switch?")] {
        let mut package = broken("docProps/app.xml", "Microsoft Excel", program);
        let sheet = package.text(SHEET).unwrap().into_owned();
        let controls = sheet.find("<drawing ").unwrap()..sheet.find("</worksheet>").unwrap();
        package.put(SHEET, sheet.replace(&sheet[controls], ""));
        assert_eq!(unpassed(&format!("no-control-{}", &program[..5]), &package), wanted);
    }
}

#[test]
fn a_failure_comes_with_the_fewest_steps() {
    let package = broken(
        SHEET,
        "<formula>BC5=1</formula>",
        "<formula>AND(BC5=1,COUNTIF($O5:$W5,O5)=1)</formula>",
    );
    let findings = judge(&package).unwrap();
    let fault = findings.into_iter().find_map(|(_, outcome)| outcome.err()).unwrap();
    assert_eq!(fault.reason.text(Lang::En), "G5 should be red: 1 is also in C5");
    let steps: Vec<_> = fault.steps.iter().map(ToString::to_string).collect();
    assert_eq!(
        steps,
        ["click \"Set-up\"", "clear C5:K13", "type C5 1", "click \"Play\"", "type G5 1", "show G5"]
    );
}

#[test]
fn what_the_engine_cannot_calculate_is_never_a_failure() {
    let unpassed = unpassed(
        "unsupported",
        &broken(SHEET, "<formula>BC5=1</formula>", "<formula>CUBEVALUE(BC5)=1</formula>"),
    );
    assert!(
        unpassed.contains("conflict-row?") && unpassed.split(' ').all(|id| id.ends_with('?')),
        "{unpassed}"
    );
}

#[test]
fn verify_catches_what_only_our_edition_promises() {
    let faults = [
        ("digits-only", SHEET, "C5&lt;=9", "C5&lt;=10"),
        ("tampering", SHEET, "$N$1+$N$14+", "$N$1+"),
        ("iteration", SHEET, "<formula>$S$14=$R$14</formula>", "<formula>FALSE</formula>"),
        ("opening", SHEET, "IFERROR($N$2,0)=1,Y", "TRUE,Y"),
        ("sound", SHEET, "<f>SUM($BC$5:$BK$13)", "<f>SUM($BC$5:$BK$13"),
        ("sound", SHEET, "<c r=\"C1\" s=\"", "<c r=\"C1\" s=\"90"),
        ("sound", SHEET, "<c r=\"C1\"", "<c r=\"C2\""),
        ("sound", SHEET, "dxfId=\"1\"", "dxfId=\"99\""),
        ("sound", "[Content_Types].xml", "/xl/styles.xml", "/xl/lost.xml"),
        ("sound", "xl/worksheets/_rels/sheet1.xml.rels", "controls1.vml", "lost.vml"),
    ];
    faults.into_par_iter().for_each(|(check, part, from, to)| {
        assert!(failed_by_verify(&broken(part, from, to)).contains(&check.to_owned()), "{to}");
    });
}

#[test]
fn a_vba_project_fails_the_gate_and_the_total_is_zero() {
    let mut package = ours();
    package.add_part("xl/vbaProject.bin", "application/vnd.ms-office.vbaProject", "code").unwrap();
    let (_, marks) = crate::tasks::verify(&package).unwrap();
    assert_eq!(
        (failed_by_verify(&package), marks.points().value()),
        (vec!["no-macros".to_owned()], 0.0)
    );
}

#[test]
fn the_starter_fails_every_criterion() {
    let all: Vec<_> = Criterion::of_game(NAME).into_iter().map(|criterion| criterion.id).collect();
    assert_eq!(unpassed("starter", &workbook::starter(Lang::Uk).unwrap().package), all.join(" "));
}

#[test]
fn a_saved_game_tells_its_progress() {
    let puzzle = Puzzle::generate(Level::Easy, Seed(1));
    let mut player = SheetPlayer::open(&ours()).unwrap();
    let board = criteria::Board::find(&player).unwrap();
    let free = position::entries_of(&puzzle.solution, |square| puzzle.givens.0[square] == 0);
    let state = |player: &SheetPlayer| {
        let progress = edition::progress(player, &puzzle).unwrap();
        (progress.is_solved, progress.mistakes, progress.is_tampered)
    };
    free.iter().for_each(|(square, digit)| drop(player.paste(board.place(*square), digit)));
    assert_eq!(state(&player), (true, 0, false));

    player.paste(board.place(free[0].0), position::other_digit(free[0].1));
    let given = board.place(puzzle.givens.0.iter().position(|digit| *digit > 0).unwrap());
    player.clear(given.sheet, given.cell);
    assert_eq!(state(&player), (false, 1, true));
}
