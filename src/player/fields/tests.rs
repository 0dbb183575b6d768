use super::*;
use crate::ooxml::document::write::{Grid, Inline, Page, Paragraph, Section};
use crate::player::{Player, script};

fn paragraph(content: Vec<Inline>) -> Paragraph {
    Paragraph { style: "Normal", content }
}

fn marked(name: &str, inline: Inline) -> Inline {
    Inline::Bookmark(name.into(), vec![inline])
}

fn package(sections: Vec<Section>) -> Package {
    Page { sections, ..Page::default() }.to_package().unwrap()
}

fn table(rows: Vec<Vec<Inline>>) -> Section {
    let cells = |row: Vec<Inline>| row.into_iter().map(|it| vec![paragraph(vec![it])]).collect();
    let rows = rows.into_iter().map(cells).collect();
    Section::Grid(Grid { cell_width: 900, cell_height: 400, rows, ..Grid::default() })
}

fn from_xml(body: &str) -> Result<FieldPlayer> {
    let mut package = package(Vec::new());
    package.put("word/document.xml", format!("<document><body>{body}</body></document>"));
    FieldPlayer::open(&package)
}

/// What the last step prints.
fn play(player: &mut FieldPlayer, script: &str) -> String {
    let steps = script::parse(script).unwrap();
    let responses: Vec<_> = steps.iter().map(|(_, step)| player.perform(step).unwrap()).collect();
    responses.last().unwrap().to_string()
}

/// The result of a field in cell B2 of the table 1 2 / 30 _, after two bookmarks.
fn result(code: &str) -> String {
    let bookmarks =
        vec![marked("price", Inline::text("12 грн")), marked("Ім_я", Inline::text("ann lee"))];
    let first = vec![marked("grid", Inline::text(1)), Inline::text(2)];
    let cells = table(vec![first, vec![Inline::text(30), Inline::field(code, "stale")]]);
    let sections = vec![Section::Paragraph(paragraph(bookmarks)), cells];
    play(&mut FieldPlayer::open(&package(sections)).unwrap(), "update\nshow B2")
}

#[track_caller]
fn assert_results(cases: &[(&str, &str)]) {
    for (code, expected) in cases {
        assert_eq!(result(code), *expected, "{{{code}}}");
    }
}

#[test]
fn formulas_compute() {
    assert_results(&[
        ("= 2+3*4^2-(1-2)", "51"),
        ("= 10-2-3", "5"),
        ("= -2*-3 + 50%", "6.5"),
        ("= 2/3", "0.67"),
        ("= 0*-1", "0"),
        ("= (1<2)+(2<=1)+(3<>3)+(1+1=2)", "2"),
        ("= MOD(7,4)+int(-2.5)+ABS(-1)+SIGN(-9)", "1"),
        ("= IF(AND(TRUE;NOT(0));1,5;2)", "1.5"),
        ("= ROUND(123.456,-1)+OR(0,0)", "120"),
        ("= DEFINED(price)+DEFINED(nothing)+DEFINED(1/0)", "1"),
        ("= PRICE*2", "24"),
        ("= a1+B1*A2", "61"),
        ("= SUM(A1:B1,price,4)+R2C1", "49"),
        ("= MAX(LEFT)+MIN(ABOVE)+COUNT(A:A)+AVERAGE(A1:B1)", "35.5"),
        ("= SUM(grid A1:A2)+grid B1", "33"),
        ("= {= 2*3}{QUOTE \"+1\"}", "7"),
        ("= 1/0", "!Zero Divide"),
        ("= nothing", "!Undefined Bookmark, NOTHING"),
        ("= F9", "!F9 Is Not In Table"),
        ("= 1+?", "!Syntax Error, ?"),
        ("= (1", "!Unexpected End of Formula"),
    ]);
}

#[test]
fn switches_format() {
    assert_results(&[
        (r"= 4+5 \# 00.00", "09.00"),
        (r"= 9+6 \# $###", "$ 15"),
        (r"= 111053+111439 \# x##", "492"),
        (r"= 1/8 \# 0.00x", "0.125"),
        (r"= 2456800 \# #,##0", "2,456,800"),
        (r"= 10-90 \# 0", "-80"),
        (r"= 100-90 \# +##", "+10"),
        (r#"= -1 \# "'up';'down';'0 level'""#, "down"),
        (r#"= 0 \# "'up';'down';'0 level'""#, "0 level"),
        (r#"QUOTE "458" \* Hex"#, "1CA"),
        (r"= 28 \* alphabetic", "bb"),
        (r"= 1994 \* ROMAN", "MCMXCIV"),
        (r"REF ім_я \* Caps \* MERGEFORMAT", "Ann Lee"),
        (r"ім_я \*Upper", "ANN LEE"),
        (r"REF price \! \# 0.0", "12.0"),
    ]);
}

#[test]
fn conditions_compare_numbers_texts_and_wildcards() {
    assert_results(&[
        ("IF 10 > 9 yes no", "yes"),
        (r#"IF "b10" > "b9" yes no"#, "no"),
        (r#"IF ім_я="a?n*" "a \"b\"" no"#, "a \"b\""),
        (r#"IF "{REF ім_я}" = "ANN LEE" yes"#, ""),
        ("IF {COMPARE 1+1 = 2} <> 0 {QUOTE 65 66} no", "AB"),
        (r#"QUOTE "{IF 1 = 1 {SET v one} {SET v two}}{v}""#, "one"),
        ("REF nothing", "Error! Reference source not found."),
        ("PAGE", "stale"),
    ]);
}

#[test]
fn a_field_sees_the_new_results_above_it_and_the_old_ones_below() {
    let row = vec![Inline::field("= later", 0), marked("later", Inline::field("= A1+1", 5))];
    let mut player = FieldPlayer::open(&package(vec![table(vec![row])])).unwrap();
    assert_eq!(play(&mut player, "reopen\nshow Table1"), "0 | 5");
    assert_eq!(play(&mut player, "update\nupdate\nshow Table1"), "6 | 7");
    assert_eq!(play(&mut player, "type Table1!B1 40\nupdate\nshow Table1"), "40 | 40");
}

#[test]
fn controls_take_clicks_and_text_by_their_names() {
    let check_box =
        Inline::CheckBox { title: "Go".into(), tag: "go".into(), faces: ['◄', '◅'] };
    let text_box = Inline::TextBox { title: "My name".into(), tag: "n".into(), text: "?".into() };
    let row =
        vec![marked("a", check_box), marked("b", text_box), Inline::field(r#"QUOTE "{a}{b}""#, "")];
    let mut player = FieldPlayer::open(&package(vec![table(vec![row])])).unwrap();
    assert_eq!(play(&mut player, "click \"←\"\ntype 'my name' Ія\nupdate\nshow C1"), "◅Ія");
    assert_eq!(play(&mut player, "click \"GO\"\nclear B1\nupdate\nshow C1"), "◄");
    let error = player.perform(&Step::Click("stop".into())).unwrap_err().to_string();
    assert!(error.contains("its check boxes are ◄"), "{error}");
}

#[test]
fn simple_locked_hidden_and_form_fields_behave_as_in_word() {
    let mut player = from_xml(
        r#"<p><r><fldChar fldCharType="begin"><ffData><name val="pick"/><ddList><listEntry val="1"/>
           <listEntry val="2"/></ddList></ffData></fldChar><instrText>FORMDROPDOWN</instrText>
           <fldChar fldCharType="end"/></r><r><rPr><vanish/></rPr><t>hidden</t></r>
           <del><r><t>deleted</t></r></del><r><rPr><color val="FFFFFF"/></rPr><t>white</t></r></p>
           <p><fldSimple instr="= pick*10"><r><t>0</t></r></fldSimple></p>
           <p><fldSimple instr="= pick" fldLock="1"><r><t>locked</t></r></fldSimple></p>
           <p><fldSimple instr="ASK a b"><r><t>asked</t></r></fldSimple></p>"#,
    )
    .unwrap();
    assert_eq!(play(&mut player, "type pick 3"), "refused");
    assert_eq!(play(&mut player, "type pick 2\nupdate"), "left as they were: ASK");
    assert_eq!(play(&mut player, "show"), "2\n20\nlocked\nasked");
}

#[test]
fn a_control_and_a_bookmark_may_stand_round_a_whole_cell() {
    let mut player = from_xml(
        r#"<tbl><tr><bookmarkStart id="1" name="box"/><sdt><sdtPr><checkbox/></sdtPr><sdtContent>
           <tc><p><r><t>☐</t></r></p></tc></sdtContent></sdt><bookmarkEnd id="1"/>
           <tc><p><fldSimple instr='IF box = "☒" on off'/></p></tc></tr></tbl>"#,
    )
    .unwrap();
    assert_eq!(play(&mut player, "click \"#1\"\nupdate\nshow Table1"), "☒ | on");
}

#[test]
fn runaway_documents_are_stopped() {
    let nested = r#"<r><fldChar fldCharType="begin"/></r>"#.repeat(100);
    assert!(from_xml(&nested).unwrap_err().to_string().contains("64"));
    assert!(result(&format!("= {}1", "(-".repeat(5000))).starts_with("!Syntax Error"));
    let doubling = Inline::field(r#"SET a "x{a}{a}{a}{a}""#, "");
    let sections = vec![Section::Paragraph(paragraph(vec![doubling; 200]))];
    assert!(FieldPlayer::open(&package(sections)).unwrap().perform(&Step::Update).is_err());
}

proptest::proptest! {
    #[test]
    fn no_field_code_panics(code in r#"(=|IF |SET |QUOTE |REF )([ "{}\\#*;,.:()'0x1ї=<+-]|A1|SUM\(|price|DEFINED\(){0,24}"#) {
        result(&code);
    }
}

#[test]
fn an_update_passes_over_no_field_whose_result_could_change() {
    let row = vec![
        Inline::text(1),
        marked("count", Inline::field("= count + 1", "0")),
        Inline::field("= E1 * 2", "0"),
        Inline::field("SET late 7", ""),
        Inline::field("= A1 + late", "0"),
        Inline::field("SET late 0", ""),
        Inline::field("= 6 / A1", "0"),
    ];
    let mut player = FieldPlayer::open(&package(vec![table(vec![row])])).unwrap();
    let mut after = |script: &str| {
        play(&mut player, script);
        ["B1", "C1", "E1", "G1"].map(|cell| play(&mut player, &format!("show {cell}")))
    };
    assert_eq!(after("update"), ["1", "0", "8", "6"]);
    assert_eq!(after("update\nupdate"), ["3", "16", "8", "6"]);
    assert_eq!(after("type A1 0\nupdate"), ["4", "16", "7", "!Zero Divide"]);
    assert_eq!(after("type A1 3\nupdate"), ["5", "14", "10", "2"]);
}
