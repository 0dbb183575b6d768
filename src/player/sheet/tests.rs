use rust_xlsxwriter::Workbook;

use super::*;
use crate::base::colour::Rgb;
use crate::ooxml::workbook::write::into_package;
use crate::ooxml::xml::Element;
use crate::player::{Player, script};

const X14: &str = r#"xmlns:x14="http://schemas.microsoft.com/office/spreadsheetml/2009/9/main" xmlns:xm="urn:xm""#;
const DXFS: &str = r#"<dxfs>
    <dxf><fill><patternFill><bgColor rgb="FFFF0000"/></patternFill></fill></dxf>
    <dxf><font><b/><color indexed="12"/></font><fill><patternFill><bgColor theme="0" tint="-0.25"/></patternFill></fill></dxf>
    <dxf><numFmt numFmtId="200" formatCode="&quot;три&quot;"/></dxf></dxfs>"#;

/// A workbook whose first sheet has these cells in column A, and this XML after them.
fn open(column: &[&str], after_cells: &str) -> SheetPlayer {
    let mut workbook = Workbook::new();
    workbook.add_worksheet().set_column_hidden(3).unwrap();
    workbook.add_worksheet().set_name("Група A").unwrap();
    workbook.define_name("Список", "='Група A'!$A$1:$A$3").unwrap();
    let mut package = into_package(workbook).unwrap();
    package
        .edit("xl/styles.xml", |root, edits| edits.replace(root.child("dxfs").unwrap(), DXFS))
        .unwrap();
    package
        .edit("xl/worksheets/sheet1.xml", |root, edits| edits.append(root, after_cells))
        .unwrap();
    let mut player = SheetPlayer::open(&package).unwrap();
    for (row, text) in (0..).zip(column) {
        player.paste(Place::new(0, Cell::new(row, 0)), text);
    }
    player
}

fn at(cell: &str) -> Place {
    Place::new(0, Cell::parse(cell).unwrap())
}

#[test]
fn a_rule_is_worked_out_once_only_where_no_cell_could_differ() {
    let red_rows = |formula: &str| {
        let rule = format!(
            r#"<cfRule type="expression" dxfId="0" priority="1"><formula>{formula}</formula></cfRule>"#
        );
        let player = open(&["1", "2", "3"], &rules(&rule));
        let looks = player.looks(0, Range::parse("A1:A3").unwrap().cells());
        looks.map(|look| u8::from(look.unwrap().is_red())).collect::<Vec<_>>()
    };
    assert_eq!(red_rows("SUM($A$1:$A$3)=6"), [1, 1, 1]);
    let placed = [
        "$A1=2",
        "ROW()=2",
        "SUM($A$1:$A1)=3",
        "INDIRECT(\"RC\",FALSE)=2",
        "_xlfn.SINGLE($A$1:$A$3)=2",
        "IF($A$1=1,A1=2)",
    ];
    placed.into_iter().for_each(|formula| assert_eq!(red_rows(formula), [0, 1, 0], "{formula}"));
}

#[test]
fn a_second_show_misses_no_change() {
    let formula = |text: &str| format!(r#"type="expression"><formula>{text}</formula>"#);
    let cases = [
        (formula("B1>1"), "type B2 2"),
        (formula("SUM($B$1:$B$3)>1"), "type B3 2"),
        (formula("SUM($B:$B)>1"), "type B300 2"),
        (formula("COUNT(Список)"), "type 'Група A'!A2 1"),
        (formula("OFFSET(A1,0,1)>1"), "type B2 2"),
        (formula("SUM(_xlfn.ANCHORARRAY($A$6))>0"), "type A6 =1"),
        (formula("_xlfn.ISFORMULA(A1)"), "type A2 =2"),
        (formula("NOW()>46024"), "wait 86400"),
        (formula("$A$4>0"), "type C1 =RTD(1)"),
        (r#"type="cellIs" operator="equal"><formula>$B$1</formula>"#.to_owned(), "type B1 2"),
        (r#"type="duplicateValues">"#.to_owned(), "type A5 1"),
        (formula("FALSE"), "type A1 100%"),
        (formula("FALSE"), "clear A2"),
    ];
    for (rule, change) in cases {
        let rule = format!(r#"<cfRule dxfId="0" priority="1" {rule}</cfRule>"#);
        let last_show = |script: String| {
            let mut player = open(&["1", "2", "3", "=C1"], &rules(&rule));
            let steps = script::parse(&script).unwrap().into_iter();
            let last = steps.map(|(_, step)| player.perform(&step).unwrap()).last().unwrap();
            (last.to_string(), serde_json::to_string(&last).unwrap())
        };
        let afresh = last_show(format!("{change}\nshow A1:A4"));
        assert_ne!(last_show("show A1:A4".to_owned()), afresh, "{rule}");
        assert_eq!(last_show(format!("show A1:A4\n{change}\nshow A1:A4")), afresh, "{rule}");
    }
}

#[test]
fn a_bare_show_lists_a_hidden_cell_only_if_it_cannot_be_calculated() {
    let mut player = open(&["1", "2"], "");
    let mut cells_after = |text: &str| {
        player.paste(at("D1"), text);
        let shown = serde_json::to_value(player.perform(&Step::Show(None)).unwrap()).unwrap();
        shown["cells"].as_array().unwrap().iter().map(|it| it["cell"].clone()).collect::<Vec<_>>()
    };
    assert_eq!(cells_after("5"), ["A1", "A2"]);
    assert_eq!(cells_after("=RTD(1)"), ["A1", "D1", "A2"]);
}

fn rules(rules: &str) -> String {
    format!(r#"<conditionalFormatting sqref="A1:A6">{rules}</conditionalFormatting>"#)
}

fn validation(attributes: &str, formulas: &str) -> String {
    format!(
        r#"<dataValidations><dataValidation sqref="B1:B5" showErrorMessage="1" {attributes}>{formulas}</dataValidation></dataValidations>"#
    )
}

fn accepted(player: &SheetPlayer, texts: &[&str]) -> Vec<bool> {
    texts.iter().map(|text| player.clone().type_in(at("B2"), text).unwrap().is_accepted()).collect()
}

#[test]
fn each_kind_of_rule_reddens_the_right_cells() {
    let cases = [
        (r#"type="cellIs" operator="between"><formula>9</formula><formula>2</formula>"#, ".XX..."),
        (r#"type="cellIs" operator="greaterThan"><formula>2</formula>"#, "...XX."),
        (r#"type="expression"><formula>A1=A2</formula>"#, ".X...X"),
        (r#"type="duplicateValues">"#, ".XX..."),
        (r#"type="uniqueValues">"#, "X..XX."),
        (r#"type="top10" rank="2">"#, ".XXX.."),
        (r#"type="top10" rank="25" percent="1" bottom="1">"#, "X....."),
        (r#"type="aboveAverage">"#, "...X.."),
        (r#"type="aboveAverage" aboveAverage="0">"#, "XXX..."),
        (r#"type="containsText" text="ЖАК">"#, "....X."),
        (r#"type="containsBlanks">"#, ".....X"),
    ];
    for (rule, wanted) in cases {
        let player = open(
            &["1", "2", "2", "10", "їжак"],
            &rules(&format!(r#"<cfRule dxfId="0" priority="1" {rule}</cfRule>"#)),
        );
        let looks = player.looks(0, Range::parse("A1:A6").unwrap().cells());
        let seen: String =
            looks.map(|look| if look.unwrap().fill == Rgb(0xFF0000) { 'X' } else { '.' }).collect();
        assert_eq!(seen, wanted, "{rule}");
    }
}

#[test]
fn true_rules_combine_by_priority_until_one_stops() {
    let player = open(
        &["1", "2", "3"],
        &rules(
            r#"<cfRule type="expression" dxfId="1" priority="3"><formula>TRUE</formula></cfRule>
               <cfRule type="expression" dxfId="0" priority="2"><formula>A1=2</formula></cfRule>
               <cfRule type="expression" dxfId="2" priority="1" stopIfTrue="1"><formula>A1=3</formula></cfRule>"#,
        ),
    );
    let seen = |cell| {
        player
            .look(at(cell))
            .map(|look| format!("{} {} {} {}", look.text, look.fill, look.color, look.bold))
            .unwrap()
    };
    assert_eq!(
        ["A1", "A2", "A3"].map(seen),
        ["1 BFBFBF 0000FF true", "2 FF0000 0000FF true", "три FFFFFF 000000 false"]
    );
}

#[test]
fn scales_icons_and_extension_rules_are_shown() {
    let scale = rules(
        r#"<cfRule type="colorScale" priority="1"><colorScale><cfvo type="min"/><cfvo type="max"/><color rgb="FF000000"/><color rgb="FF0000C8"/></colorScale></cfRule>
           <cfRule type="iconSet" priority="2"><iconSet iconSet="3Arrows" showValue="0"><cfvo type="percent" val="0"/><cfvo type="percent" val="33"/><cfvo type="num" val="10"/></iconSet></cfRule>"#,
    );
    let extension = format!(
        r#"<extLst><ext {X14}><x14:conditionalFormattings><x14:conditionalFormatting><x14:cfRule type="expression" priority="3" id="1">
           <xm:f>'Група A'!A1=""</xm:f><x14:dxf><font><i/></font></x14:dxf></x14:cfRule><xm:sqref>A2</xm:sqref></x14:conditionalFormatting></x14:conditionalFormattings></ext></extLst>"#
    );
    let middle = open(&["0", "5", "10"], &(scale + &extension)).look(at("A2")).unwrap();
    assert_eq!(
        (middle.fill, middle.decoration.as_deref(), middle.text.as_str(), middle.italic),
        (Rgb(100), Some("3Arrows 2"), "", true)
    );
}

#[test]
fn each_kind_of_validation_refuses_what_it_should() {
    let cases = [
        (r#"type="whole""#, "<formula1>1</formula1><formula2>A1</formula2>", ["9", "10", "2,5"]),
        (r#"type="decimal" operator="lessThan""#, "<formula1>1</formula1>", ["10%", "1", "мало"]),
        (
            r#"type="date" operator="greaterThan""#,
            "<formula1>46380</formula1>",
            ["25.12.2026", "24.12.2026", "завтра"],
        ),
        (r#"type="textLength" operator="equal""#, "<formula1>3</formula1>", ["їжа", "їжак", "12"]),
        (r#"type="list""#, "<formula1>\"так, 7\"</formula1>", ["7", "ТАК", "ні"]),
        (r#"type="list""#, "<formula1>$A$1:$A$3</formula1>", ["ГРА", "8", "гр"]),
        (r#"type="custom""#, "<formula1>$A$4&lt;5</formula1>", ["4", "5", "=1/0"]),
    ];
    for (attributes, formulas, texts) in cases {
        let player = open(&["1", "9", "гра", "=SUM(B1:B5)"], &validation(attributes, formulas));
        assert_eq!(accepted(&player, &texts), [true, false, false], "{attributes}");
    }
}

#[test]
fn only_a_stop_refuses_and_a_refusal_changes_nothing() {
    let limit = "<formula1>1</formula1><formula2>9</formula2>";
    let mut strict = open(&["=B2*2"], &validation(r#"type="whole" error="Ні""#, limit));
    strict.type_in(at("B2"), 4).unwrap();
    assert_eq!(
        strict.type_in(at("B2"), 40).unwrap().message,
        Some(crate::base::i18n::Message::verbatim("Ні"))
    );
    assert_eq!(strict.look(at("A1")).unwrap().text, "8");
    assert!(strict.paste(at("B2"), 40).is_accepted());

    let mut lenient = open(&[], &validation(r#"type="whole" errorStyle="warning""#, limit));
    let entry = lenient.type_in(at("B2"), 40).unwrap();
    assert!(entry.is_accepted() && entry.message.is_some());
}

#[test]
fn a_named_list_with_a_blank_lets_anything_in_when_blanks_are_ignored() {
    for (attributes, wanted) in [(r#"type="list" allowBlank="1""#, true), (r#"type="list""#, false)]
    {
        assert_eq!(
            accepted(&open(&[], &validation(attributes, "<formula1>Список</formula1>")), &["x"]),
            [wanted]
        );
    }
}

#[test]
fn protection_leaves_only_open_ranges_and_can_be_taken_off() {
    let mut player = open(
        &[],
        r#"<sheetProtection sheet="1"/><protectedRanges><protectedRange sqref="B1:B2" name="a"/></protectedRanges>"#,
    );
    assert!(player.type_in(at("B2"), 1).unwrap().is_accepted());
    assert_eq!(player.type_in(at("B3"), 1).unwrap().refusal, Some(Refusal::Protection));
    assert!(!player.clear(0, Range::parse("B2:B3").unwrap()).is_accepted());
    player.unprotect();
    assert!(player.paste(at("B3"), 1).is_accepted());
}

#[test]
fn typed_text_is_shown_as_it_was_meant_and_hidden_columns_are_not_legible() {
    let mut player = open(&["10%", "25.12.2026", "2,5", "=A1*A3"], "");
    assert_eq!(
        ["A1", "A2", "A3", "A4"].map(|cell| player.look(at(cell)).unwrap().text),
        ["10%", "25.12.2026", "2.5", "0.25"]
    );
    player.paste(at("D1"), 1);
    assert!(!player.look(at("D1")).unwrap().is_legible());
}

#[test]
fn links_change_the_sheet_and_the_steps_repeat_the_game() {
    let mut player = open(&["=HYPERLINK(\"#'Група A'!B2:C3\",\"Далі\")"], "");
    player.click(&player.target("далі").unwrap()).unwrap();
    assert_eq!((player.active_sheet(), player.selection()), (1, Range::parse("B2:C3")));
    player.perform(&"type B2 7".parse().unwrap()).unwrap();

    let mut repeated = open(&[], "");
    player
        .steps()
        .iter()
        .for_each(|step| drop(repeated.perform(&step.to_string().parse().unwrap()).unwrap()));
    assert_eq!(repeated.value(Place::new(1, Cell::new(1, 1))).unwrap(), Value::Number(7.0));
}
