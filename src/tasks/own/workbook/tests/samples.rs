//! The samples, solved in other ways and with planted faults.

use rayon::prelude::*;

use super::*;
use crate::base::address::{Cell, Place, Range};
use crate::ooxml::edit::Edits;
use crate::ooxml::xml::{Element, Node, escape};
use crate::probing::snapshot::assert_pinned;

const SHEET: &str = "xl/worksheets/sheet1.xml";

fn sample(name: &str) -> Work {
    let bytes = read(&format!("samples/{name}.xlsx"));
    Work { package: Package::open(&bytes).unwrap(), task: learnt(bytes, Start::Stripped).task.task }
}

impl Work {
    /// `#` in the formula is the row, and `^` the row seven below. No formula pastes the values.
    fn with(&self, cells: &str, formula: &str) -> Self {
        let (mut work, range) = (self.clone(), Range::parse(cells).unwrap());
        let rewrite = |root: Node<'_, '_>, edits: &mut Edits| {
            for node in root.find_all("c") {
                let cell = Cell::parse(node.attr("r").unwrap()).unwrap();
                let text = formula
                    .replace('#', &(cell.row + 1).to_string())
                    .replace('^', &(cell.row + 8).to_string());
                let written =
                    if text.is_empty() { text } else { format!("<f>{}</f>", escape(&text)) };
                node.child("f")
                    .filter(|_| range.contains(cell))
                    .into_iter()
                    .for_each(|old| edits.replace(old, &written));
            }
        };
        work.package.edit(SHEET, rewrite).unwrap();
        work
    }

    fn replacing(&self, part: &str, from: &str, to: &str) -> Self {
        let mut work = self.clone();
        let text = work.package.text(part).unwrap().into_owned();
        assert!(text.contains(from), "{part} has no {from}");
        work.package.put(part, text.replacen(from, to, 1));
        work
    }
}

fn expect(snapshot: &str, cases: Vec<(Work, &str)>) {
    let faults = cases.into_par_iter().enumerate().flat_map_iter(|(number, (work, lost))| {
        let findings = work.task.judge(&work.package).unwrap();
        assert_eq!(work.unpassed_in(findings.clone()), lost, "case {number}");
        let faults = findings.into_iter().filter(|(_, outcome)| outcome.is_err());
        faults.map(move |(id, outcome)| (format!("case {number}, {id}"), outcome))
    });
    assert_pinned(&format!("own/{snapshot}"), &faults.collect());
}

#[test]
fn the_price_list_rewards_behaviour_and_each_fault_costs_once() {
    let work = sample("price-list");
    expect(
        "price-list",
        vec![
            (work.with("D7:D14", "PRODUCT(B#:C#)").with("E7:E14", "(D#>=B$3)*D#*B$4"), ""),
            (
                work.with("E7:E14", "IF(B#*C#<$B$3,0,C#*B#*$B$4)")
                    .with("F15", "SUM(D7:D14)-SUM(E7:E14)"),
                "",
            ),
            (
                work.with("F7:F14", "D#*IF(D#<$B$3,1,1-$B$4)")
                    .with("F15", "SUMPRODUCT(B7:B14,C7:C14)-SUM(E:E)"),
                "",
            ),
            (work.with("D7:D14", ""), "сума"),
            (work.with("D7:F15", ""), "сума знижка до-сплати разом"),
            (work.with("E8:E14", "IF(D#>=B^,D#*$B$4,0)"), "знижка"),
            (work.with("E7:E14", "IF(D#>$B$3,D#*$B$4,0)"), "знижка"),
            (work.with("E7:E14", "IF(D#>=500,D#*$B$4,0)"), "знижка"),
            (work.with("F15", "SUM(F7:F13)"), "разом"),
            (work.with("D7:D14", "CUBEVALUE(B#)"), "сума?"),
        ],
    );
}

#[test]
fn the_register_rewards_behaviour_and_each_fault_costs_once() {
    let work = sample("register");
    let as_formula = work.replacing(SHEET, "type=\"cellIs\"", "type=\"expression\"").replacing(
        SHEET,
        "<formula>10<",
        "<formula>NOT(F4&lt;10)<",
    );
    expect(
        "register",
        vec![
            (
                work.with("F4:F11", "SUM(B#:E#)/4").with("G4:G11", "COUNTIF(F$4:F$11,\">\"&F#)+1"),
                "",
            ),
            (
                as_formula.with("B13", "LARGE(F4:F11,1)").with("B14", "SUMPRODUCT(--(F4:F11>=10))"),
                "",
            ),
            (
                work.with("G4:G11", "_xlfn.RANK.EQ(F#,$F$4:$F$11,0)").replacing(
                    "xl/styles.xml",
                    "CDEFD6",
                    "00B050",
                ),
                "",
            ),
            (work.with("F4:F11", ""), "середній"),
            (work.with("G4:G11", "RANK(F#,F#:F^)"), "місце"),
            (work.with("G4:G11", "COUNTIF($F$4:$F$11,\">=\"&F#)"), "місце"),
            (work.with("B14", "COUNTIF(F4:F11,\">10\")"), "відмінників"),
            (work.with("B13", "MAX(F4:F10)"), "найвищий-середній"),
            (work.replacing(SHEET, "greaterThanOrEqual", "greaterThan"), "середній-зелений-колір"),
            (work.replacing(SHEET, "<formula>6<", "<formula>7<"), "середній-червоний-колір"),
            (work.replacing("xl/styles.xml", "FFC7CE", "00B050"), "середній-червоний-колір"),
        ],
    );
}

#[test]
fn the_currency_table_rewards_behaviour_and_each_fault_costs_once() {
    let work = sample("currency");
    expect(
        "currency",
        vec![
            (work.with("C4:C9", "INDEX($H$4:$H$8,MATCH(A#,$G$4:$G$8,0))"), ""),
            (work.with("C4:C9", "SUMIF(G:G,A#,H:H)").with("E4:E9", "25*(D#<=10000)"), ""),
            (
                work.with("C4:C9", "_xlfn.XLOOKUP(A#,G$4:G$8,H$4:H$8)").replacing(
                    SHEET,
                    "$G$4:$G$8<",
                    "\"USD,EUR,PLN,GBP,CZK\"<",
                ),
                "",
            ),
            (work.with("C4:C9", ""), "курс"),
            (work.with("C4:C9", "VLOOKUP(A#,G#:H^,2,FALSE)"), "курс"),
            (work.with("C4:C9", "VLOOKUP(A#,$G$4:$H$7,2,FALSE)"), "курс"),
            (work.with("E4:E9", "IF(D#>=10000,0,25)"), "комісія"),
            (work.with("B11", "SUM(D5:D9)"), "усього-грн"),
            (work.replacing(SHEET, "$G$4:$G$8<", "$G$4:$G$7<"), "валюта-перевірка-даних"),
            (work.replacing(SHEET, "<formula2>1000<", "<formula2>1001<"), "сума-перевірка-даних"),
            (work.replacing(SHEET, "type=\"whole\"", "type=\"decimal\""), "сума-перевірка-даних"),
            (work.replacing(SHEET, "B4:B9", "B4:B8"), "сума-перевірка-даних"),
        ],
    );
}

#[test]
fn a_wrong_boundary_comes_with_the_inputs_that_show_it() {
    let fault =
        sample("price-list").with("E7:E14", "IF(D#>$B$3,D#*$B$4,0)").outcome("знижка").unwrap_err();
    let mut player = SheetPlayer::open(&sample("price-list").package).unwrap();
    fault.steps.iter().for_each(|step| drop(player.perform(step).unwrap()));
    let value = |cell: &str| player.value(Place::new(0, Cell::parse(cell).unwrap())).unwrap();
    assert_eq!(value("D7"), value("B3"));
    assert!(
        fault.steps.len() <= 4
            && fault.reason.text(Lang::En).starts_with("with ")
            && fault.reason.text(Lang::En).contains("boundary"),
        "{fault:?}"
    );
}

#[test]
fn a_task_file_may_require_and_forbid_functions_and_set_a_tolerance() {
    let work = sample("currency").with("C4:C9", "SUMIF(G:G,A#,H:H)");
    assert_eq!(work.under("require = ['vlookup']").unpassed(), "курс");
    assert_eq!(work.under("forbid = ['SUM']").unpassed(), "усього-грн");
    let rough = work.with("B11", "SUM(D4:D9)+0.04");
    assert_eq!(
        (rough.unpassed(), rough.under("tolerance = 0.05").unpassed()),
        ("усього-грн".to_owned(), String::new())
    );
}

#[test]
fn a_starter_keeps_no_formula_rule_or_answer_and_pupils_get_different_data() {
    for name in ["price-list", "register", "currency"] {
        let work = sample(name);
        let sheets = [1, 2].map(|seed| {
            let starter = Package::open(
                &work
                    .task
                    .variant(Seed(seed))
                    .unwrap()
                    .starter(Lang::Uk)
                    .unwrap()
                    .finish()
                    .unwrap(),
            )
            .unwrap();
            assert!(work.task.judge(&starter).unwrap().iter().all(|(_, outcome)| {
                outcome.as_ref().is_err_and(|fault| fault.verdict == Verdict::Fail)
            }));
            starter.text(SHEET).unwrap().into_owned()
        });
        assert_ne!(sheets[0], sheets[1]);
        assert!(
            ["<f>", "<f ", "cfRule", "conditionalFormatting", "dataValidation"]
                .iter()
                .all(|trace| !sheets[0].contains(trace)),
            "{name}"
        );
    }
}

#[test]
fn a_task_file_may_require_the_place() {
    let moved = fault_case("moved-results");
    assert_eq!(moved.unpassed(), "");
    assert_eq!(moved.under("place = true").unpassed(), "sum average max");
}

#[test]
fn a_ukrainian_task_calculates_as_ukrainian_excel_does() {
    let work = sample("price-list").with("F15", "SUM(F7:F14)*CODE(\"А\")/192*(0.5&\"\"=\"0,5\")");
    assert_eq!(work.unpassed(), "");
}
