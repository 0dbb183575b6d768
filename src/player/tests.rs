//! What every player promises.

use super::slides::Rect;
use super::slides::specimen::{Page, Piece, Specimen, jump};
use super::{Player, open};
use crate::ooxml::Package;
use crate::ooxml::document::write::{self, Inline, Paragraph, Section};

fn workbook() -> Package {
    let mut book = rust_xlsxwriter::Workbook::new();
    let link = rust_xlsxwriter::Url::new("internal:Sheet2!A1").set_text("Next");
    book.add_worksheet().write_url(0, 0, link).unwrap();
    book.add_worksheet().write(0, 0, 7).unwrap();
    Package::open(&book.save_to_buffer().unwrap()).unwrap()
}

fn deck() -> Package {
    let next = Piece::label(Rect::new(10.0, 10.0, 30.0, 20.0), "Next").run(&jump(2));
    Specimen::of([Page::still().with(next), Page::still()]).package()
}

fn document() -> Package {
    let check_box =
        Inline::CheckBox { title: "Next".into(), tag: String::new(), faces: ['☐', '☒'] };
    let line = Section::Paragraph(Paragraph { style: "Normal", content: vec![check_box] });
    write::Page { sections: vec![line], ..Default::default() }.to_package().unwrap()
}

#[test]
fn a_possible_step_moves_a_fork_alone_and_its_steps_repeat_it() {
    for package in [workbook(), deck(), document()] {
        let mut start = open(&package).unwrap();
        let mut moved = start.after(&start.possible_steps()[..1]).unwrap();
        assert_ne!(moved.fingerprint(), start.fingerprint());
        assert_ne!(
            moved.observe(None).unwrap().to_string(),
            start.observe(None).unwrap().to_string()
        );
        assert!(start.steps().is_empty() && moved.doubts().is_empty());
        let repeated = open(&package).unwrap().after(&moved.steps()).unwrap();
        assert_eq!(
            (repeated.fingerprint(), repeated.steps()),
            (moved.fingerprint(), moved.steps())
        );
    }
}
