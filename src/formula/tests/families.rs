use super::*;

/// Names in A, marks in B, and in C a little of everything.
const REGISTER: [(&str, &str); 13] = [
    ("A1", "\"Ганна\""),
    ("A2", "\"Ґудзь\""),
    ("A3", "\"Євген\""),
    ("A4", "\"Іван\""),
    ("B1", "4"),
    ("B2", "7"),
    ("B3", "7"),
    ("B4", "12"),
    ("C1", "\"7\""),
    ("C2", "TRUE"),
    ("C3", "=\"\""),
    ("C5", "#N/A"),
    ("C6", "7"),
];

#[test]
fn logical() {
    check_with(
        &REGISTER,
        &[
            ("AND(B1:B4,C1:C4)", "TRUE"),
            ("OR(A1:A4)", "#VALUE!"),
            ("AND(\"\",1)", "TRUE"),
            ("AND(\"1\",1)", "#VALUE!"),
            ("XOR(1,1,1)", "TRUE"),
            ("OR(TRUE,C5)", "#N/A"),
            ("IF(0,1)", "FALSE"),
            ("IF(A1,1,2)", "#VALUE!"),
            ("SUM(IF(1,B1:B2))", "11"),
            ("IFS(B1>9,\"high\",B1>3,\"middle\")", "\"middle\""),
            ("IFS(B1:B2>5,1)", "{#N/A;1}"),
            ("SWITCH(B2,4,\"a\",7,\"b\")", "\"b\""),
            ("SWITCH(B3:B4,7,\"b\",\"other\")", "{\"b\";\"other\"}"),
            ("CHOOSE({2,1},A1:A2,B1:B2)", "{4,\"Ганна\";7,\"Ґудзь\"}"),
            ("IFERROR(1/{0,2},-1)", "{-1,0.5}"),
            ("IFNA(1/0,1)", "#DIV/0!"),
        ],
    );
}

#[test]
fn lookups() {
    check_with(
        &REGISTER,
        &[
            ("VLOOKUP(\"євген\",A:B,2,FALSE)", "7"),
            ("VLOOKUP(\"Дмитро\",A1:B4,1)", "\"Ґудзь\""),
            ("VLOOKUP(\"І*\",A1:B4,2,)", "12"),
            ("VLOOKUP(\"Іван\",A1:B4,3,0)", "#REF!"),
            ("HLOOKUP(5,{1,5,9;\"a\",\"b\",\"c\"},2)", "\"b\""),
            ("MATCH(7,B:B)", "3"),
            ("MATCH(7,C1:C6,0)", "6"),
            ("MATCH(3,B1:B4)", "#N/A"),
            ("MATCH(5,{9,6,2},-1)", "2"),
            ("LOOKUP(2,1/(B:B=7),A:A)", "\"Євген\""),
            ("LOOKUP(9E+307,C:C)", "7"),
            ("XLOOKUP(7,B1:B4,A1:B4,,,-1)", "{\"Євген\",7}"),
            ("XLOOKUP(8,B1:B4,A1:A4,\"none\")", "\"none\""),
            ("XLOOKUP({8,1},B1:B4,B1:B4,0,-1)", "{7,0}"),
            ("XMATCH(8,B1:B4,1,2)", "4"),
            ("XMATCH(\"^.в\",A1:A4,3)", "3"),
        ],
    );
}

#[test]
fn references() {
    check_with(
        &REGISTER,
        &[
            ("INDEX(A1:B4,4,2)", "12"),
            ("INDEX(A1:B4,2,0)", "{\"Ґудзь\",7}"),
            ("INDEX(A1:C1,2)", "4"),
            ("INDEX((A1:A2,B1:B2),2,1,2)", "7"),
            ("INDEX(B1:B4,5)", "#REF!"),
            ("SUM(OFFSET(A1,3,1,-2))", "19"),
            ("OFFSET(A1,-1,0)", "#REF!"),
            ("INDIRECT(\"One!b\"&4)", "12"),
            ("SUM(INDIRECT(\"R1C2:R[-97]C[-24]\",FALSE))", "11"),
            ("INDIRECT(\"1+1\")", "#REF!"),
            ("ROW(B2:C3)&COLUMN(B2:C3)", "{\"22\",\"23\";\"32\",\"33\"}"),
            ("ROWS(A:A)+COLUMNS({1,2})+AREAS((A1,B1))", "1048580"),
            ("ADDRESS(2,28,3,TRUE,\"Група A\")", "\"'Група A'!$AB2\""),
            ("ADDRESS(2,3,2,FALSE)", "\"R2C[3]\""),
        ],
    );
}

#[test]
fn criteria() {
    check_with(
        &REGISTER,
        &[
            ("COUNTIF(B1:C6,7)", "4"),
            ("COUNTIF(B1:C6,\">=7\")", "4"),
            ("COUNTIF(C1:C6,\"<>7\")", "5"),
            ("COUNTIF(C1:C6,{\"\",\"=\",\"<>\",\"*\",\"?*\"})", "{2,1,5,2,1}"),
            ("COUNTIF(C1:C6,{\"true\",\"#N/A\"})", "{1,1}"),
            ("COUNTIF(A:A,\"*АН*\")", "2"),
            ("COUNTIF(A:A,\"<Д\")", "2"),
            ("COUNTIF(B1:B6,D1)", "0"),
            ("SUMPRODUCT(COUNTIF(B1:B4,B1:B4))", "6"),
            ("COUNTIFS(B:B,7,A:A,\"Є*\")", "1"),
            ("COUNTIFS(B:B,\"<>7\",C:C,\"<>#N/A\")", "1048573"),
            ("COUNTIFS(B1:B4,7,A1:A3,\"*\")", "#VALUE!"),
            ("SUMIF(A1:A4,\"*н\",B1)", "19"),
            ("SUMIF(B1:B4,\">4\")", "26"),
            ("SUMIFS(B:B,B:B,\">4\",B:B,\"<12\")", "14"),
            ("AVERAGEIF(B1:B4,\">20\")", "#DIV/0!"),
            ("AVERAGEIFS(B1:B4,A1:A4,\"*ан*\")", "8"),
            ("MAXIFS(B1:B4,B1:B4,\"<12\")-MINIFS(B1:B4,A1:A4,\"*\")", "3"),
        ],
    );
}

#[test]
fn several_tests_count_alike_in_columns_with_and_without_gaps() {
    check_with(
        &[
            ("A1:A6", "=ROW()"),
            ("B1:B3", "\"так\""),
            ("C2:C6", "1"),
            ("D1:D2", "1"),
            ("D4:D9", "1"),
        ],
        &[
            ("COUNTIFS(A:A,\">1\",B:B,\"ТАК\")", "2"),
            ("COUNTIFS(B:B,\"\",A:A,\"<6\")", "2"),
            ("COUNTIFS(A2:A4,\">2\",B1:B3,\"так\")", "2"),
            ("COUNTIFS(A:A,\"<3\",C:C,1)", "1"),
            ("COUNTIFS(A:A,\"<4\",D:D,1)", "2"),
            ("COUNTIFS(A:A,\">0\",E:E,\"\")", "6"),
        ],
    );
}

#[test]
fn numbers_that_agree_in_15_digits_are_counted_as_equal() {
    check_with(
        &[("A1", "0.3"), ("A2", "=0.1+0.2"), ("A3", "0.300000000000001"), ("A4", "0.2")],
        &[
            ("COUNTIF(A1:A4,0.3)", "2"),
            ("COUNTIFS(A1:A4,0.3)", "2"),
            ("COUNTIFS(A1:A4,\">0.3\")", "1"),
            ("COUNTIFS(A1:A4,\"<=0.3\")", "3"),
        ],
    );
}

#[test]
fn totals() {
    check_with(
        &REGISTER,
        &[
            ("SUM(B1:C4,\"1\",TRUE)", "32"),
            ("SUM(C:C)", "#N/A"),
            ("PRODUCT(B1:B2,)", "28"),
            ("MAX(A1:A4)+MIN(B:B)", "4"),
            ("MINA(B1:C2)&MAXA(C1:C2)", "\"01\""),
            ("PERCENTOF(B4,B:B)", "0.4"),
            ("AVERAGE(B1:C4)", "7.5"),
            ("AVERAGEA(B1:C2)", "3"),
            ("COUNT(C:C,\"1\",\"x\")", "2"),
            ("COUNTA(C:C)", "5"),
            ("COUNTBLANK(C1:C6)", "2"),
            ("SUMPRODUCT(B1:B4,C1:C4)", "0"),
            ("SUMPRODUCT(--ISNUMBER(B1:C6))", "5"),
            ("SUMPRODUCT(B1:B4,B1:B3)", "#VALUE!"),
        ],
    );
}

#[test]
fn subtotals_leave_out_hidden_rows_errors_and_one_another() {
    let mut builder = builder(Settings::default());
    fill(&mut builder, &[&REGISTER[..], &[("B5", "=SUBTOTAL(9,B1:B4)")]].concat());
    builder.hide_row(0, 0, true);
    builder.hide_row(0, 3, false);
    let mut book = builder.build();
    book.recalculate();
    check_in(
        &book,
        &[
            ("SUBTOTAL({9,109,3},B1:B5)", "{26,14,3}"),
            ("SUBTOTAL(12,B1:B5)", "#VALUE!"),
            ("AGGREGATE(9,6,B1:C6)", "63"),
            ("AGGREGATE(9,3,B1:C6)", "21"),
            ("AGGREGATE(15,6,B1:B4/(B1:B4>4),{1,3})", "{7,12}"),
        ],
    );
}

#[test]
fn dynamic_arrays() {
    check_with(
        &REGISTER,
        &[
            ("SEQUENCE(2,2,0,5)", "{0,5;10,15}"),
            ("FILTER(A1:A4,B1:B4=7)", "{\"Ґудзь\";\"Євген\"}"),
            ("FILTER(A:A,B:B>20)", "#CALC!"),
            ("UNIQUE(B1:B4)", "{4;7;12}"),
            ("UNIQUE({\"ї\",\"Ї\",1},TRUE,TRUE)", "1"),
            ("SORT({\"і\";\"ґ\";2;\"д\"})", "{2;\"ґ\";\"д\";\"і\"}"),
            ("SORTBY(A1:A3,B1:B3,-1,A1:A3,-1)", "{\"Євген\";\"Ґудзь\";\"Ганна\"}"),
            ("TAKE(DROP(A1:B4,1),-2,-1)", "{7;12}"),
            ("CHOOSEROWS(B1:B4,-1,1)", "{12;4}"),
            ("CHOOSECOLS({1,2},3)", "#VALUE!"),
            ("VSTACK({1,2},3)", "{1,2;3,#N/A}"),
            ("HSTACK(B1:B2,TRANSPOSE({1,2}))", "{4,1;7,2}"),
            ("TRIMRANGE(C4:D9)", "{#N/A;7}"),
            ("ROWS(TRIMRANGE(B:B,2))", "4"),
            ("EXPAND(1,1,2,0)", "{1,0}"),
            ("TOCOL(C4:C6,3)", "7"),
            ("TOROW({1,2;3,4},,TRUE)", "{1,3,2,4}"),
            ("WRAPROWS({1,2,3},2,0)", "{1,2;3,0}"),
            ("WRAPCOLS({1,2,3},2,0)", "{1,3;2,0}"),
        ],
    );
}

#[test]
fn information() {
    check_with(
        &REGISTER,
        &[
            ("ISBLANK(C3:C4)", "{FALSE;TRUE}"),
            ("ISERR({#N/A,#REF!})", "{FALSE,TRUE}"),
            ("ISODD(-3.9)", "TRUE"),
            ("ISREF(INDIRECT(\"no\"))", "FALSE"),
            ("ISFORMULA(C2:C3)", "{FALSE;TRUE}"),
            ("FORMULATEXT(C3)", "\"=\"\"\"\"\""),
            ("N(C1)+N(C2)+N(B1:B4)", "5"),
            ("TYPE(C1)&TYPE(C5)&TYPE({1,2})", "\"21664\""),
            ("ERROR.TYPE(C5)", "7"),
            ("SHEET(Two!A1)&SHEETS()", "\"23\""),
            ("CELL(\"address\",B2:C3)&CELL(\"type\",C4)", "\"$B$2b\""),
        ],
    );
}

#[test]
fn a_data_table_tries_each_input_and_follows_edits() {
    let mut book = book(&[
        ("A1", "1"),
        ("A2", "1"),
        ("A3", "0"),
        ("C1", "=IF(A1>1,A1*A2+A3,0)"),
        ("D1:E1", "=COLUMN()"),
        ("C2:C3", "=ROW()*10"),
        ("D2:E3", "{=TABLE(A1,A2)}"),
    ]);
    check_in(&book, &[("D2:E3", "{80,100;120,150}"), ("C1", "0")]);
    enter(&mut book, "A3", "1");
    check_in(&book, &[("D2:E3", "{81,101;121,151}")]);
}
