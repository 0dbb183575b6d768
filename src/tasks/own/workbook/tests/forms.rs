//! Small school tasks, done in the other ways in which pupils do them.

use rust_xlsxwriter::{Format, Workbook};

use super::*;
use crate::base::address::Cell;

/// Each entry is a cell with a number, a percent, a formula or words.
fn sheet(entries: &[(String, String)]) -> Vec<u8> {
    let (mut workbook, percent) = (Workbook::new(), Format::new().set_num_format("0%"));
    let sheet = workbook.add_worksheet();
    for (cell, text) in entries {
        let Cell { row, column } = Cell::parse(cell).unwrap();
        let (column, share) = (column as u16, text.strip_suffix('%').map(str::parse::<f64>));
        match (text.parse::<f64>(), share) {
            (Ok(number), _) => sheet.write(row, column, number),
            (_, Some(Ok(share))) => sheet.write_with_format(row, column, share / 100.0, &percent),
            _ if text.starts_with('=') => sheet.write_formula(row, column, text.as_str()),
            _ => sheet.write(row, column, text),
        }
        .unwrap();
    }
    workbook.save_to_buffer().unwrap()
}

/// Rows between `|`, with spaces between their cells and `_` for an empty one.
fn block(corner: &str, rows: &str) -> Vec<(String, String)> {
    let corner = Cell::parse(corner).unwrap();
    let cells = (0..).zip(rows.split('|')).flat_map(|(row, cells)| {
        (0..)
            .zip(cells.split_whitespace())
            .map(move |(column, text)| (corner.plus(row, column), text))
    });
    let filled = cells.filter(|(_, text)| *text != "_");
    filled.map(|(cell, text)| (cell.to_string(), text.to_owned())).collect()
}

fn work(task: &Arc<dyn Task>, blocks: &[Vec<(String, String)>]) -> Work {
    Work { task: task.clone(), package: Package::open(&sheet(&blocks.concat())).unwrap() }
}

fn task(blocks: &[Vec<(String, String)>], start: Start) -> Arc<dyn Task> {
    learnt(sheet(&blocks.concat()), start).task.task
}

#[test]
fn totals_may_stand_in_any_direction_but_not_under_one_anothers_labels() {
    let data =
        block("A1", "Depot Kind Count|North van 7|North bus 31|East van 2|East car 56|West bus 11");
    let [sum, least, most] = ["SUM", "MIN", "MAX"].map(|name| format!("={name}(C2:C6)"));
    let layouts = [
        block("E2", &format!("Sum {sum}|Least {least}|Most {most}")),
        block("B7", &format!("Sum {sum}|Least {least}|Most {most}")),
        block("E1", &format!("Sum Least Most|{sum} {least} {most}")),
        block("A9", &format!("Most Sum Least|{most} {sum} {least}")),
        block("D2", &format!("{least}|{most}|{sum}")),
        block("D2", &format!("{sum}|{least}|{most}")),
    ];
    for taught in &layouts {
        let task = task(&[data.clone(), taught.clone()], Start::Stripped);
        for own in &layouts {
            assert_eq!(
                work(&task, &[data.clone(), own.clone()]).unpassed(),
                "",
                "{taught:?} {own:?}"
            );
        }
    }
    let task = task(&[data.clone(), layouts[0].clone()], Start::Stripped);
    let swapped =
        work(&task, &[data.clone(), block("E2", &format!("Sum {sum}|Most {least}|Least {most}"))]);
    assert_eq!(swapped.unpassed(), "least most");
    let said = |work: &Work, id: &str| work.outcome(id).unwrap_err().reason.text(Lang::En);
    assert_eq!(
        said(&swapped, "least"),
        "F4 should show 2, but yours shows 56. Your formula is =MAX(C2:C6)"
    );
    let chained =
        work(&task, &[data, block("B7", &format!("Sum {sum}|Least {least}|Most =MAX(C2:C8)"))]);
    assert!(said(&chained, "most").ends_with("takes in C7 too, which is a result and not data"));
}

#[test]
fn of_two_copies_of_a_formula_the_one_in_the_wrong_list_is_blamed() {
    let data = block("A1", "Day Vans Buses|Mon 7 40|Tue 31 12|Wed 2 95|Thu 56 8|Fri 11 23");
    let lists = |corner: &str, labels: [&str; 3], vans: [&str; 3]| {
        let rows =
            (labels.iter().zip(["SUM", "MIN", "MAX"]).zip(vans)).map(|((label, name), at)| {
                format!("{label} ={name}({at}2:{at}6) _ {label} ={name}(C2:C6)")
            });
        block(corner, &rows.collect::<Vec<_>>().join("|"))
    };
    let taught = lists("F2", ["Sum", "Least", "Most"], ["B"; 3]);
    let task = task(&[data.clone(), taught], Start::Stripped);
    for (vans, blamed) in [(["C", "B", "B"], "B10"), (["B", "B", "C"], "B12")] {
        let work = work(&task, &[data.clone(), lists("A10", ["All", "Low", "High"], vans)]);
        let reason = work.outcome(&work.unpassed()).unwrap_err().reason.text(Lang::En);
        assert!(reason.starts_with(&format!("{blamed} should show")), "{reason}");
    }
}

#[test]
fn a_column_of_results_may_stand_beside_other_words() {
    let rows = |form: &dyn Fn(u32, &str) -> String| {
        let goods = ["pen blue 4 9", "map red 15 2", "cup blue 8 7", "hat grey 31 3"];
        (2..).zip(goods).map(|(row, it)| form(row, it)).collect::<Vec<_>>().join("|")
    };
    let taught = rows(&|row, it| format!("{it} =C{row}*D{row} shelf{row} =E{row}/2"));
    let own = rows(&|row, it| format!("{it} =G{row}/2 shelf{row} =C{row}*D{row}"));
    let task = task(
        &[block("A1", "Item Colour Price Count Cost Shelf Half"), block("A2", &taught)],
        Start::Stripped,
    );
    let headings = block("A1", "Item Colour Price Count Mine Shelf Other");
    assert_eq!(work(&task, &[headings, block("A2", &own)]).unpassed(), "");
}

#[test]
fn parameters_are_found_by_their_labels_and_may_be_worded_freely() {
    let root = |none: &str| block("A5", &format!("Root =IF(B1<B2,\"{none}\",SQRT(B1-B2)*B3)"));
    let solved = [block("A1", "High 9|Low 5|Scale 3"), root("none")];
    let stripped = task(&solved, Start::Stripped);
    assert_eq!(
        work(&stripped, &[block("A1", "High 20|Low 4|Scale 7"), root("none")]).unpassed(),
        ""
    );
    assert_eq!(work(&stripped, &[solved[0].clone(), root("impossible")]).unpassed(), "root?");
    let blank = task(&solved, Start::Blank);
    let across = block("A1", "High 9 Low 5 Scale 3||||Root =IF(B1<D1,\"none\",SQRT(B1-D1)*F1)");
    assert_eq!(work(&blank, &[across]).unpassed(), "");
    assert_eq!(work(&blank, &[block("A1", "a 9|b 5|k 3"), root("none")]).unpassed(), "");
    assert_eq!(
        work(&blank, &[block("A1", "High 9|Low 5|Scale 4"), root("none")]).unpassed(),
        "дані-high-scale"
    );
}

#[test]
fn years_may_be_typed_counted_up_or_not_read_and_a_rate_may_lack_its_percent() {
    let deposit = |rate: &str, year: &dyn Fn(u32) -> String, sum: &dyn Fn(u32) -> String| {
        let rows: Vec<_> = (5..11).map(|row| format!("{} {}", year(row), sum(row))).collect();
        [block("A1", &format!("Start 1000|Rate {rate}||Year Sum")), block("A5", &rows.join("|"))]
    };
    let typed = |row: u32| (row - 4).to_string();
    let counted = |row: u32| if row == 5 { "1".into() } else { format!("=A{}+1", row - 1) };
    let power = |row: u32| format!("=B$1*(1+B$2)^A{row}");
    let stepwise = |row: u32| format!("=B{}*(1+B$2)", if row == 5 { 1 } else { row - 1 });
    let ways = [
        deposit("12%", &typed, &power),
        deposit("12%", &counted, &power),
        deposit("12%", &typed, &stepwise),
    ];
    for taught in &ways {
        let task = task(taught, Start::Stripped);
        ways.iter()
            .for_each(|own| assert_eq!(work(&task, own).unpassed(), "", "{taught:?} {own:?}"));
        let in_hundredths = deposit("12", &typed, &|row| format!("=B$1*(1+B$2/100)^A{row}"));
        assert_eq!(work(&task, &in_hundredths).unpassed(), "");
        assert_eq!(work(&task, &deposit("12", &typed, &power)).unpassed(), "sum");
        let fixed_rate = deposit("12%", &typed, &|row| format!("=B$1*1.12^A{row}"));
        assert_eq!(work(&task, &fixed_rate).unpassed(), "sum");
    }
}

#[test]
fn a_zero_typed_over_a_division_by_zero_is_for_a_person() {
    let table = |cell: &dyn Fn(u32) -> String| {
        let rows = (2..26).map(|row| format!("{} {} {}", row * row, (row - 2) * 7 % 25, cell(row)));
        [block("A1", "Sum People Each"), block("A2", &rows.collect::<Vec<_>>().join("|"))]
    };
    let task = task(&table(&|row| format!("=IF(B{row}=0,0,A{row}/B{row})")), Start::Stripped);
    let typed_in = |typed: u32| {
        table(&|row| if row == typed { "0".into() } else { format!("=A{row}/B{row}") })
    };
    assert_eq!(work(&task, &typed_in(2)).unpassed(), "each?");
    assert_eq!(work(&task, &typed_in(3)).unpassed(), "each");
}

#[test]
fn a_work_too_large_to_try_is_for_a_person_but_a_fault_in_it_is_still_one() {
    let solved = block("A1", "Price 12|Count 5|Cost =B1*B2|Half =B3/2");
    let task = task(std::slice::from_ref(&solved), Start::Stripped);
    let ballast = block("D1", &format!("=REPT(\"x\",30000)|{}", ["=D1&B1"; 500].join("|")));
    let heavy = work(&task, &[block("A1", "Price 12|Count 5|Cost =B1*B2|Half =B3/3"), ballast]);
    assert_eq!(heavy.unpassed(), "cost? half");
    assert!(heavy.outcome("cost").unwrap_err().reason.text(Lang::En).contains(" MB"));
}

#[test]
fn a_sorted_copy_is_a_sort() {
    let (given, sorted) = (
        "Town People|Lutsk 216|Kyiv 2950|Rivne 244|Lviv 720",
        "Town People|Kyiv 2950|Lviv 720|Rivne 244|Lutsk 216",
    );
    let task = task(&[block("A1", sorted)], Start::Teacher(file(sheet(&block("A1", given)))));
    assert_eq!(work(&task, &[block("A1", given), block("E1", sorted)]).unpassed(), "");
    assert_eq!(
        work(&task, &[block("A1", given), block("E1", given)]).unpassed(),
        "сортування-за-полем-people"
    );
}
