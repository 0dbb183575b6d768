use super::*;
use crate::base::address::Range;

const NUMBERS: [(&str, &str); 4] = [("A1", "1"), ("A2", "2"), ("A3", "3"), ("B1:B3", "=A1*10")];

#[test]
fn operators_bind_as_in_excel() {
    check(&[
        ("1+2*3^2", "19"),
        ("-2^2", "4"),
        ("2^3^2", "64"),
        ("2^-1", "0.5"),
        ("10-2-3", "5"),
        ("50%*4", "2"),
        ("1+2&3=\"33\"", "TRUE"),
        (" 1 +\n2 ", "3"),
        ("(-8)^(1/3)", "-2"),
        ("0^0", "#NUM!"),
        ("1E+308*10", "#NUM!"),
        ("#N/A+1/0", "#N/A"),
    ]);
}

#[test]
fn values_are_coerced_as_in_excel() {
    check(&[
        ("\"2\"+TRUE", "3"),
        ("\"\"+1", "#VALUE!"),
        ("A1=0", "TRUE"),
        ("A1=\"\"", "TRUE"),
        ("\"\"=0", "FALSE"),
        ("\"1\"=1", "FALSE"),
        ("\"a\">9", "TRUE"),
        ("A1&1/3&TRUE", "\"0.333333333333333TRUE\""),
        ("0.1+0.2=0.3", "TRUE"),
        ("0.5-0.4-0.1", "0"),
        ("(0.5-0.4-0.1)=0", "FALSE"),
        ("\"ж\"=\"Ж\"", "TRUE"),
        ("\"ґ\"<\"д\"", "TRUE"),
    ]);
}

#[test]
fn a_range_is_intersected_unless_the_formula_is_an_array() {
    let formulas = [
        ("C2", "=A1:A3*2"),
        ("C5", "=A1:A3*2"),
        ("D2", "=SUM(A1:A3*2)"),
        ("E2", "{=SUM(A1:A3*2)}"),
        ("F2", "=SUMPRODUCT(A1:A3*2)"),
        ("G2", "#=@A1:A3"),
        ("H1:H4", "{=A1:A3+ROW()}"),
        ("I1", "=SUM(COUNTIF(A1:A3,{1,3}))"),
    ];
    check_with(
        &[&NUMBERS[..], &formulas].concat(),
        &[("C2:G2", "{4,4,12,12,2}"), ("C5", "#VALUE!"), ("H1:H4", "{2;4;6;#N/A}"), ("I1", "2")],
    );
}

#[test]
fn arrays_stretch_to_one_size() {
    check(&[
        ("{1,2}+{10;20}", "{11,12;21,22}"),
        ("{1,2}+{1,2,3}", "{2,4,#N/A}"),
        ("ABS({-1,\"x\"})", "{1,#VALUE!}"),
        ("IF({TRUE;FALSE},{1,2},\"no\")", "{1,2;\"no\",\"no\"}"),
    ]);
}

#[test]
fn references_combine() {
    let others = [("Two!A1", "100"), ("'Група A'!A1", "1000")];
    check_with(
        &[&NUMBERS[..], &others].concat(),
        &[
            ("SUM(One:Two!A1)", "101"),
            ("SUM('One:Група A'!A1:B1)", "1111"),
            ("SUM((A1,B2:B3))", "51"),
            ("A1:B2 B2:B3", "20"),
            ("A1 B2", "#NULL!"),
            ("SUM(A1:INDEX(B:B,2))", "33"),
            ("SUM(2:3)", "55"),
            ("Nowhere!A1", "#REF!"),
            ("Two!#REF!+1", "#REF!"),
            ("SUMPRODUCT((A:A>1)*B:B)", "50"),
            ("SUMPRODUCT(--(A:A=\"\"))", "1048573"),
            ("SUM(IF(A:A>1,B:B,1))", "1048624"),
            ("SUMPRODUCT(SUMIF(INDIRECT({\"One\",\"Two\"}&\"!A1:A3\"),\">1\"))", "105"),
            ("SUBTOTAL(9,OFFSET(A1,0,0,{1,2,3}))", "{1,3,6}"),
        ],
    );
}

#[test]
fn names_may_be_relative_local_and_cyrillic() {
    let mut builder = builder(Settings::default());
    builder.define_name("Ставка", Some(1), "7");
    let names = [("ставка", "5"), ("зліва", "One!XFD1"), ("twice_left", "зліва*2")];
    let formulas = [("C2", "=twice_left+СТАВКА"), ("Two!A1", "=ставка"), ("C3", "=Two!ставка")];
    fill(&mut builder, &[&names[..], &NUMBERS, &formulas].concat());
    let mut book = builder.build();
    book.recalculate();
    check_in(&book, &[("C2:C3", "{45;7}"), ("Two!A1", "7"), ("no_such_name", "#NAME?")]);
}

#[test]
fn structured_references_pick_parts_of_a_table() {
    let mut builder = builder(Settings::default());
    let (range, columns) =
        (Range::parse("A1:C4").unwrap(), ["Ціна", "No #", "Sum"].map(String::from));
    let (name, columns) = ("Товари".to_owned(), columns.to_vec());
    builder.add_table(Table { name, sheet: 0, range, header_rows: 1, totals_rows: 1, columns });
    let sums = [
        ("C2", "=[@Ціна]*[@[No '#]]"),
        ("C3", "=Товари[[#This Row],[Ціна]]"),
        ("C4", "=SUM([Sum])"),
    ];
    fill(&mut builder, &[&[("A2:A3", "5"), ("B2:B3", "3")][..], &sums].concat());
    let mut book = builder.build();
    book.recalculate();
    check_in(
        &book,
        &[
            ("Товари", "{5,3,15;5,3,5}"),
            ("товари[[#Totals],[Sum]]", "20"),
            ("ROWS(Товари[#All])", "4"),
            ("SUM(Товари[[#Data],[#Totals],[No '#]:[Sum]])", "46"),
            ("SUM(INDIRECT(\"Товари[Ціна]\"))", "10"),
            ("Товари[@Ціна]", "#VALUE!"),
            ("Товари[Вага]", "#REF!"),
        ],
    );
}

#[test]
fn variables_and_functions_are_values() {
    check_with(
        &[("factorial", "_xlfn.LAMBDA(_xlpm.n,IF(_xlpm.n<2,1,_xlpm.n*factorial(_xlpm.n-1)))")],
        &[
            ("LET(x,2,y,x*3,X+y)", "8"),
            ("LET(x,1,LET(x,x+1,x)+x)", "3"),
            ("LAMBDA(x,LAMBDA(y,x-y))(5)(2)", "3"),
            ("LAMBDA(a,[b],IF(ISOMITTED(b),a,b))(4)", "4"),
            ("LAMBDA(a,b,a)(4)", "#VALUE!"),
            ("LAMBDA(a,a)", "#CALC!"),
            ("factorial(10)", "3628800"),
            ("MAP({1,2},{3,4},LAMBDA(a,b,a*b))", "{3,8}"),
            ("REDUCE(0,{1,2,3},LAMBDA(sum,x,sum+x))", "6"),
            ("SCAN(1,{2,3},LAMBDA(a,x,a*x))", "{2,6}"),
            ("BYROW({1,2;3,4},_xleta.SUM)", "{3;7}"),
            ("BYCOL({1,2;3,4},LAMBDA(line,line))", "#CALC!"),
            ("MAKEARRAY(2,2,LAMBDA(i,j,i*10+j))", "{11,12;21,22}"),
        ],
    );
}

#[test]
fn what_the_engine_lacks_is_unsupported_and_cannot_be_caught() {
    let book = book(&[
        ("A1", "=IFERROR(WEBSERVICE(\"x\"),0)"),
        ("A2", "=SUM(A:A 1:1)"),
        ("A3", "=[1]Sheet1!A1"),
        ("A4", "=SUM(1"),
        ("A6", "=[0]!Macro(1)"),
        ("A5", "=IF(TRUE,1,A1)"),
    ]);
    assert_refused(&book, "A1", "WEBSERVICE is not supported");
    assert_refused(&book, "A2", "WEBSERVICE is not supported");
    assert_refused(&book, "A3", "another workbook");
    assert_refused(&book, "A6", "another workbook");
    assert_refused(&book, "A4", "expected `)` at character 6");
    check_in(&book, &[("A5", "1")]);
}

#[test]
fn a_formula_tells_what_it_mentions() {
    let book = book(&[("rate", "Two!$A$1*-5%"), ("A1", "2")]);
    let formula = book.compile("IF(A1>=10,rate,SUM(OFFSET(B1,A1,0)))&\"грн\"", place("C1"));
    assert_eq!(book.functions_used(&formula), ["IF", "OFFSET", "SUM"]);
    assert_eq!(book.constants(&formula), ["10", "0", "\"грн\"", "-0.05"].map(constant));
    let precedents = book.precedents(&formula, place("C1"));
    let precedents: Vec<_> = precedents.iter().map(|(sheet, at)| format!("{sheet}{at}")).collect();
    assert_eq!(precedents, ["0A1", "0B1", "0B3", "1A1"]);
    assert_eq!(formula.text_at(&book, place("D2")), "IF(B2>=10,rate,SUM(OFFSET(C2,B2,0)))&\"грн\"");
}

#[test]
fn rules_lists_and_links_are_evaluated_in_place() {
    let book = book(&[&NUMBERS[..], &[("D1", "=IF(A1,HYPERLINK(\"#B\"&A2,\"go\"))")]].concat());
    let (at, compile) = (place("C2"), |text| book.compile(text, place("C1")));
    assert_eq!(book.evaluate(&compile("OR(A1:A2=3)"), at), Ok(Value::Bool(true)));
    assert_eq!(book.evaluate_list(&compile("$A:$A"), at).unwrap(), ["1", "2", "3"].map(constant));
    let reference = book.evaluate_reference(&compile("Two!A1:B1"), at);
    assert_eq!(reference, Some((1, Range::parse("A2:B2").unwrap())));
    assert_eq!(book.link_target(place("D1")).as_deref(), Some("#B2"));
}

#[test]
fn a_rule_on_a_whole_range_holds_as_its_top_left_value_does() {
    let (book, at) = (book(&NUMBERS), place("C2"));
    for (rule, holds) in [
        ("$A$1:$A$3=1", true),
        ("$A$3:$A$1*2=6", false),
        ("NOT(ISERROR(SEARCH($A:$A,\"21\")))", true),
        ("IF($A$2:$A$3>2,TRUE,SUM($A$1:$A$3)=6)", true),
        ("ROWS($A$1:$A$3)+-$A$2:$A$3=1", true),
        ("OR($A$1:$A$3=3)", true),
        ("SUMPRODUCT(ABS($A$1:$A$3))=1", false),
    ] {
        let rule = book.compile(rule, at);
        assert_eq!(book.evaluate(&rule, at), Ok(Value::Bool(holds)));
        assert_eq!(book.questions().holds(&rule, at).unwrap().0, holds);
    }
}

#[test]
fn any_text_survives_as_a_literal() {
    let text = "\"😀ї".repeat(200);
    let literal = string_literal(&text);
    assert_eq!(constant(&literal), Value::text(&text));
    assert!(literal.split('&').all(|piece| piece.encode_utf16().count() <= 255 + 3));
}
