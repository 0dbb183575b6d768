//! The engine against workbooks that Excel calculated. They are not part of the project:
//!
//! `LUDOFFICE_CORPUS=FOLDER cargo test --lib -- --ignored corpus --nocapture`

use std::path::Path;

use rayon::prelude::*;

use super::*;
use crate::ooxml::Package;
use crate::ooxml::workbook::FormulaKind;

/// A line for each workbook that is known not to match: its path, how many cells, and why.
const KNOWN_MISSES: &str = include_str!("../../../../tests/fixtures/corpus-misses.tsv");

const LEAST_SHARE: f64 = 0.9;

struct Outcome {
    name: String,
    /// No result depends on the clock, on chance or on another file.
    is_repeatable: bool,
    cells: usize,
    misses: Vec<String>,
}

fn erase_results(workbook: &mut Workbook) {
    for sheet in &mut workbook.sheets {
        let mut arrays = Vec::new();
        for cell in &mut sheet.cells {
            if let Some(FormulaKind::Array { range, .. }) = cell.formula.as_ref().map(|it| it.kind)
            {
                arrays.push(range);
            }
            if cell.formula.is_some() || arrays.iter().any(|range| range.contains(cell.cell)) {
                cell.value = None;
            }
        }
    }
}

fn run(folder: &Path, path: &Path) -> Outcome {
    let name = path.strip_prefix(folder).unwrap().to_string_lossy().replace('\\', "/");
    let read = || Workbook::read(&Package::open(&std::fs::read(path).unwrap())?);
    let (workbook, mut erased) = match read() {
        Ok(workbook) => (workbook, read().unwrap()),
        Err(error) => {
            return Outcome {
                name,
                is_repeatable: true,
                cells: 0,
                misses: vec![error.to_string()],
            };
        }
    };
    erase_results(&mut erased);
    let book = load::book(&erased).unwrap();
    let compared = compare_book(book.clone(), &workbook);
    let is_external = |cell: &Comparison| {
        cell.computed.as_ref().is_err_and(|cause| cause.to_string().contains("another workbook"))
    };
    let is_miss = |cell: &&Comparison| {
        matches!(cell.finding, Finding::Differs | Finding::Unsupported) && !is_external(cell)
    };
    let describe = |Comparison { place, stored, computed, .. }: &Comparison| {
        let formula = book.formula(*place).map(|formula| formula.text_at(&book, *place));
        let (sheet, formula) = (&workbook.sheets[place.sheet].name, formula.unwrap_or_default());
        format!("{sheet}!{} ={formula}: stored {stored:?}, computed {computed:?}", place.cell)
    };
    Outcome {
        name,
        is_repeatable: !compared
            .iter()
            .any(|it| is_external(it) || it.finding == Finding::Volatile),
        cells: compared.len(),
        misses: compared.iter().filter(is_miss).map(describe).collect(),
    }
}

fn allowed_misses(name: &str) -> usize {
    let mut rows = KNOWN_MISSES.lines().map(|line| line.split('\t').collect::<Vec<_>>());
    rows.find(|row| row[0] == name).map_or(0, |row| row[1].parse().unwrap())
}

#[test]
#[ignore = "needs a folder of workbooks in LUDOFFICE_CORPUS"]
fn corpus_matches_excel_with_stored_results_erased() {
    let folder = std::env::var_os("LUDOFFICE_CORPUS").expect("LUDOFFICE_CORPUS names no folder");
    let entries = walkdir::WalkDir::new(&folder).sort_by_file_name().into_iter();
    let paths: Vec<_> = (entries.map(|entry| entry.unwrap().into_path()))
        .filter(|path| path.extension().is_some_and(|it| it == "xlsx" || it == "xlsm"))
        .collect();
    let run = |path: &std::path::PathBuf| run(Path::new(&folder), path);
    let outcomes: Vec<_> = crate::base::workers::run(|| paths.par_iter().map(run).collect());

    let mut regressions = Vec::new();
    for Outcome { name, misses, .. } in &outcomes {
        if misses.len() > allowed_misses(name) {
            println!("{name}: {} cells", misses.len());
            misses.iter().take(100).for_each(|miss| println!("    {miss}"));
            regressions.push(name);
        }
    }
    let repeatable: Vec<_> = outcomes.iter().filter(|outcome| outcome.is_repeatable).collect();
    let matching = repeatable.iter().filter(|outcome| outcome.misses.is_empty()).count();
    let cells: usize = repeatable.iter().map(|outcome| outcome.cells).sum();
    let missed: usize = repeatable.iter().map(|outcome| outcome.misses.len()).sum();
    println!(
        "{matching} of {} repeatable workbooks match in every cell; {missed} of their {cells} \
         cells do not; {} workbooks are not repeatable",
        repeatable.len(),
        outcomes.len() - repeatable.len(),
    );
    assert!(regressions.is_empty(), "more misses than are known in {regressions:?}");
    assert!(matching as f64 / repeatable.len() as f64 >= LEAST_SHARE);
}
