//! Verdicts do not depend on where things stand.

use rand::RngExt;
use rand::seq::SliceRandom;
use rayon::prelude::*;

use super::shop::{Shop, Stage};
use super::*;
use crate::base::address::Cell;

const FAULTS: [(&str, &str); 8] = [
    ("", ""),
    ("operator", "cost"),
    ("boundary", "bonus"),
    ("case", "code"),
    ("short-range", "total"),
    ("typed-name", "best"),
    ("rule", "cost-зелений-колір"),
    ("validation", "count-перевірка-даних"),
];

#[test]
fn moving_inserting_sorting_and_renaming_change_no_verdict() {
    let starter = Start::Teacher(file(Shop::at(Stage::Starter).bytes()));
    let task = learnt(Shop::at(Stage::Formulas).bytes(), starter).task.task;
    (0..64).into_par_iter().for_each(|seed| {
        let chance = &mut Seed(seed).chance();
        let (fault, lost) = FAULTS[seed as usize % FAULTS.len()];
        let mut shop = Shop {
            corner: Cell::new(chance.random_range(3..9), chance.random_range(0..5)),
            has_own_headings: chance.random(),
            has_totals_apart: chance.random(),
            sheet: if chance.random() { "Shop" } else { "Mine" },
            fault,
            ..Shop::at(Stage::Formulas)
        };
        let inserted = chance.random_range(1..9);
        shop.columns.iter_mut().for_each(|column| *column += u32::from(*column >= inserted));
        if chance.random() {
            shop.columns.shuffle(chance);
        }
        if chance.random() {
            shop.rows.shuffle(chance);
        }
        let work = Work { task: task.clone(), package: Package::open(&shop.bytes()).unwrap() };
        assert_eq!(work.unpassed(), lost, "seed {seed}: {shop:?}");
    });
}

#[test]
fn work_from_a_blank_sheet_earns_points_for_its_data() {
    let task = learnt(Shop::at(Stage::Formulas).bytes(), Start::Blank).task.task;
    let unpassed = |shop: Shop| {
        Work { task: task.clone(), package: Package::open(&shop.bytes()).unwrap() }.unpassed()
    };
    let moved =
        Shop { corner: Cell::new(6, 2), has_own_headings: true, ..Shop::at(Stage::Formulas) };
    assert_eq!(unpassed(moved.clone()), "");
    assert_eq!(unpassed(Shop { fault: "text-for-number", ..moved }), "дані-item-count");
    assert!(!unpassed(Shop::at(Stage::Starter)).contains("дані"));
}
