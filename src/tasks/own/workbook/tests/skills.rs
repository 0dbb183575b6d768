//! For each skill, one planted fault costs its own criterion only.

use rayon::prelude::*;

use super::shop::{Shop, Stage};
use super::*;
use crate::base::address::Cell;

const CHART: &str = "діаграма-costs";
const PIVOT: &str = "зведена-таблиця-за-полем";

fn task() -> Learnt {
    let starter = Start::Teacher(file(Shop::at(Stage::Starter).bytes()));
    learnt(Shop::at(Stage::EverySkill).bytes(), starter)
}

#[test]
fn a_planted_fault_costs_its_own_criterion() {
    let task = task().task.task;
    let faults = [
        ("", ""),
        ("operator", "cost"),
        ("sort", "сортування-за-полем-price"),
        ("filter", "фільтр"),
        ("chart-type", CHART),
        ("chart-series", CHART),
        ("chart-range", CHART),
        ("chart-categories", CHART),
        ("chart-shifted", CHART),
        ("chart-title", "підписи-діаграми-costs"),
        ("trend", "лінія-тренду-діаграми-costs"),
        ("chart", "діаграма-costs підписи-діаграми-costs лінія-тренду-діаграми-costs"),
        ("sparkline", "міні-діаграми"),
        ("pivot", PIVOT),
        ("pivot-rows", PIVOT),
        ("pivot-nesting", PIVOT),
        ("pivot-function", PIVOT),
        ("pivot-source", PIVOT),
        ("name", "імя-prices"),
        ("number", "числовий-формат"),
        ("bold", "жирний-шрифт"),
        ("fill", "заливка"),
        ("border", "межі"),
        ("alignment", "вирівнювання"),
        ("wrap", "перенесення-тексту"),
        ("merge", "обєднання-клітинок"),
        ("outline", "структура"),
        ("freeze", "закріплення-областей"),
        ("protection", "захист-аркуша"),
        ("landscape", "орієнтація-сторінки"),
    ];
    faults.into_par_iter().for_each(|(fault, lost)| {
        let plain = Shop { fault, ..Shop::at(Stage::EverySkill) };
        let columns = [1, 0, 3, 2, 4, 6, 5];
        let moved = Shop {
            corner: Cell::new(5, 2),
            columns,
            has_own_headings: true,
            sheet: "Mine",
            ..plain.clone()
        };
        for shop in [plain, moved] {
            let work = Work { task: task.clone(), package: Package::open(&shop.bytes()).unwrap() };
            assert_eq!(work.unpassed(), lost, "{shop:?}");
        }
    });
}

#[test]
fn every_requirement_is_a_sentence() {
    let criteria = task().task.scheme.criteria;
    let line = |it: &crate::grading::Criterion| {
        format!("{} ({}): {}\n", it.title.text(Lang::Uk), it.points, it.requirement.text(Lang::Uk))
    };
    let path = format!("{}/tests/snapshots/own/requirements.txt", env!("CARGO_MANIFEST_DIR"));
    expect_test::expect_file![path].assert_eq(&criteria.iter().map(line).collect::<String>());
}

#[test]
fn a_starter_made_from_the_solution_keeps_no_chart_pivot_table_or_filter() {
    let Learnt { task, notes } = learnt(Shop::at(Stage::EverySkill).bytes(), Start::Stripped);
    let starter = Package::open(&task.task.starter(Lang::Uk).unwrap().finish().unwrap()).unwrap();
    for part in starter.names() {
        let text = starter.text(part).unwrap().to_lowercase();
        let traces = [
            "chart",
            "pivotcache",
            "pivottabledefinition",
            "sparkline",
            "<f>",
            "autofilter",
            "hidden=\"1\" outline",
        ];
        assert!(traces.iter().all(|trace| !text.contains(trace)), "{part}");
    }
    let notes: String = notes.iter().map(|note| note.text(Lang::En)).collect();
    assert!(notes.contains("the order of rows, formatting") && notes.contains("--starter"));
}

#[test]
fn deleting_a_chart_is_a_criterion() {
    let with = Shop::at(Stage::EverySkill);
    let without = Shop { fault: "chart", ..with.clone() };
    let task = learnt(without.bytes(), Start::Teacher(file(with.bytes()))).task.task;
    let unpassed = |shop: &Shop| {
        Work { task: task.clone(), package: Package::open(&shop.bytes()).unwrap() }.unpassed()
    };
    assert_eq!([unpassed(&with), unpassed(&without)], ["видалення-діаграм", ""]);
}
