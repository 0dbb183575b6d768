//! Proving a set from the grids that it shows.

use rustc_hash::FxHashMap;

use super::{caption, workbook};
use crate::base::error::Result;
use crate::base::i18n::Message;
use crate::finishing::Label;
use crate::ooxml::workbook::Workbook;
use crate::ooxml::xml::Element;
use crate::ooxml::{Kind, Package};
use crate::probing::{Fault, Findings, Outcome};
use crate::tasks::sudoku::puzzle::{Grid, Puzzle};

/// A grid as it is printed.
struct Shown {
    grid: Grid,
    caption: String,
}

pub fn verify(package: &Package) -> Result<Findings> {
    let label = Label::read(package)?;
    let lang = label.as_ref().map(|label| label.lang).unwrap_or_default();
    let promised = label.and_then(|label| label.data.parse::<usize>().ok()).unwrap_or_default();
    let shown = match package.kind()? {
        Kind::Workbook => in_workbook(package)?,
        _ => in_document(package)?,
    };
    let (puzzles, solutions) = shown.split_at(promised.min(shown.len()));
    let solved: Vec<_> = puzzles.iter().map(|shown| Puzzle::solving(shown.grid).ok()).collect();
    let each = |fault: Message, holds: &dyn Fn(usize, &Puzzle) -> bool| {
        let mut sound = solved.iter().enumerate();
        first(fault, sound.position(|(index, puzzle)| puzzle.is_some_and(|it| !holds(index, &it))))
    };
    let count = match promised > 0 && solutions.len() == promised {
        true => Ok(()),
        false => {
            Err(Fault::fail(msg!("sudoku-set-wrong-count", found = shown.len(), count = promised)))
        }
    };
    let one_solution =
        first(msg!("sudoku-set-not-unique"), solved.iter().position(Option::is_none));
    let levels = each(msg!("sudoku-set-wrong-caption"), &|index, puzzle| {
        puzzles[index].caption == caption(index, puzzle, lang)
    });
    let answers = each(msg!("sudoku-set-wrong-solution"), &|index, puzzle| {
        solutions.get(index).is_some_and(|shown| shown.grid == puzzle.solution)
    });
    let distinct = each(msg!("sudoku-set-repeated"), &|index, puzzle| {
        puzzles[..index].iter().all(|earlier| earlier.grid != puzzle.givens)
    });
    let findings = [
        ("count", count),
        ("one-solution", one_solution),
        ("levels", levels),
        ("solutions", answers),
        ("distinct", distinct),
    ];
    Ok(findings.map(|(id, outcome)| (id.to_owned(), outcome)).into())
}

fn first(fault: Message, index: Option<usize>) -> Outcome {
    index.map_or(Ok(()), |index| Err(Fault::fail(fault.with("number", index + 1))))
}

fn grid(texts: impl Iterator<Item = String>) -> Option<Grid> {
    let digit = |text: String| text.trim().parse().ok().filter(|&digit| digit <= 9).unwrap_or(0);
    texts.map(digit).collect::<Vec<u8>>().try_into().ok().map(Grid)
}

fn in_document(package: &Package) -> Result<Vec<Shown>> {
    package.read(&package.main_part()?, |root| {
        let boards = root.find_all("tbl").filter(|table| table.find_all("tbl").nth(1).is_none());
        let shown = boards.filter_map(|table| {
            Some(Shown {
                grid: grid(table.find_all("tc").map(Element::all_text))?,
                caption: table.next_sibling_element()?.all_text(),
            })
        });
        shown.collect()
    })
}

fn in_workbook(package: &Package) -> Result<Vec<Shown>> {
    let mut shown = Vec::new();
    for sheet in Workbook::read(package)?.sheets {
        let texts =
            sheet.cells.iter().filter_map(|it| Some((it.cell, it.value.as_ref()?.to_string())));
        let texts: FxHashMap<_, _> = texts.collect();
        let text = |cell| texts.get(&cell).cloned().unwrap_or_default();
        shown.extend((0..).map(workbook::corner).map_while(|corner| {
            Some(Shown {
                caption: texts.get(&corner.shifted(-1, 0)?)?.clone(),
                grid: grid((0..81).map(|cell| text(corner.plus(cell / 9, cell % 9))))?,
            })
        }));
    }
    Ok(shown)
}

#[cfg(test)]
mod tests {
    use super::super::booklet;
    use super::*;
    use crate::base::chance::Seed;
    use crate::base::i18n::Lang;
    use crate::finishing::Draft;
    use crate::tasks::sudoku::puzzle::Level;

    fn failed(draft: Draft) -> Vec<String> {
        let findings = verify(&Package::open(&draft.finish().unwrap()).unwrap()).unwrap();
        findings.into_iter().filter(|(_, outcome)| outcome.is_err()).map(|(id, _)| id).collect()
    }

    #[test]
    fn each_planted_fault_is_caught_in_both_formats() {
        let [one, other] = [1, 2].map(|seed| Puzzle::generate(Level::Easy, Seed(seed)));
        for write in [booklet, workbook::workbook] {
            let set = |second| write(&[one, second], Lang::En).unwrap();
            assert_eq!(failed(set(other)), [""; 0]);
            assert_eq!(failed(set(one)), ["distinct"]);
            assert_eq!(failed(set(Puzzle { solution: one.solution, ..other })), ["solutions"]);
            assert_eq!(failed(set(Puzzle { givens: Grid([0; 81]), ..other })), ["one-solution"]);

            let mut mislabelled = set(other);
            mislabelled.label.lang = Lang::Uk;
            assert_eq!(failed(mislabelled), ["levels"]);
            let mut short = set(other);
            short.label.data = "3".into();
            assert!(failed(short).contains(&"count".into()));
        }
    }
}
