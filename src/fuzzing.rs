//! What the targets in `.fuzz/` call. Whatever the input, none may panic or hang.

use std::sync::{Arc, LazyLock};

use crate::base::address::{Cell, Place, Range};
use crate::base::chance::Seed;
use crate::base::i18n::Lang;
use crate::formula::{BookBuilder, Iteration, Settings, Table, Value};
use crate::grading::{Attachments, Task, TaskData};
use crate::input::InputFile;
use crate::ooxml::{Kind, Package};
use crate::player::Player;
use crate::player::sheet::SheetPlayer;
use crate::player::slides::Show;
use crate::tasks::own;

/// Parses the text, prints it, parses that again, and calculates it as each kind of formula.
pub fn formula(text: &str) {
    let iteration = Some(Iteration { count: 3, delta: 0.001 });
    let settings = Settings { iteration, ..Settings::default() };
    let mut builder = BookBuilder::new(settings, vec!["Sheet1".into(), "Група A".into()]);
    let cells = Range::sized(Cell::new(0, 0), 3, 2);
    let (name, columns) = ("Table1".into(), vec!["a".into(), "b".into()]);
    builder.add_table(Table {
        name,
        sheet: 0,
        range: cells,
        header_rows: 1,
        totals_rows: 0,
        columns,
    });
    builder.define_name("name", None, "Sheet1!$A1:B$3");
    let values =
        [1.0.into(), "ї".into(), (-2.5).into(), true.into(), 1e300.into(), Value::text("")];
    for (cell, value) in cells.cells().zip(values) {
        builder.set_value(Place::new(0, cell), value);
    }
    let at = Place::new(0, Cell::new(1, 2));
    let formula = builder.compile(text, at);
    builder.set_formula(at, formula.clone(), None);
    builder.set_array(0, Cell::new(4, 4).into(), formula.clone(), true, None);
    let mut book = builder.build();

    let printed = formula.text_at(&book, at);
    let reprinted = book.compile(&printed, at).text_at(&book, at);
    assert_eq!(printed, reprinted);
    book.recalculate();
    book.set(Place::default(), Value::Number(3.0));
    book.recalculate();
}

/// Changing a zip at random only breaks its checksums, so the input may also be the parts
/// themselves: names and contents between zero bytes.
fn package(bytes: &[u8]) -> Package {
    Package::open(bytes).unwrap_or_else(|_| {
        let (mut package, mut pieces) = (Package::default(), bytes.split(|byte| *byte == 0));
        while let (Some(name), Some(content)) = (pieces.next(), pieces.next()) {
            package.put(&String::from_utf8_lossy(name), content);
        }
        package
    })
}

/// Learns a task from a document or a deck, which reads it, strips it and marks it and its starter.
pub fn formatted(bytes: &[u8]) {
    let package = package(bytes);
    if !matches!(package.kind(), Ok(Kind::Document | Kind::Deck)) {
        return;
    }
    let Ok(bytes) = package.to_bytes() else { return };
    let solution = InputFile { name: "solution".into(), bytes, encoding: None };
    drop(own::learn(solution, own::Start::Stripped, None, "task", Seed(1), Lang::Uk));
}

/// Shows a sample deck whose first two slides are both this XML, so that all in them is repeated.
pub fn slide(xml: &[u8]) {
    let sample = include_bytes!("../samples/scenarios/devices/solution.pptx");
    let mut package = Package::open(sample).expect("a sample opens");
    ["ppt/slides/slide1.xml", "ppt/slides/slide2.xml"].iter().for_each(|it| package.put(it, xml));
    let Ok(show) = Show::open(&package) else { return };
    for step in show.possible_steps().iter().take(3) {
        let mut played = show.fork();
        drop(played.perform(step).and_then(|_| played.observe(None)));
    }
}

/// Opens a workbook, looks at it and types into it.
pub fn workbook(bytes: &[u8]) {
    let Ok(mut player) = SheetPlayer::open(&package(bytes)) else { return };
    for sheet in 0..player.workbook().sheets.len() {
        let used: Vec<_> = player.used_cells(sheet).take(40).collect();
        used.iter().for_each(|cell| drop(player.look(Place::new(sheet, *cell))));
        used.iter().take(3).for_each(|cell| drop(player.type_in(Place::new(sheet, *cell), "2,5")));
    }
}

/// Learns a page of scenarios on a sample workbook, and on a sample deck.
pub fn scenarios(page: &[u8]) {
    use crate::base::{chance::Seed, i18n::Lang};
    use crate::input::InputFile;
    use crate::tasks::own::{Start, learn};

    macro_rules! sample {
        ($name:literal) => {
            InputFile::new($name, &include_bytes!(concat!("../samples/scenarios/", $name))[..])
        };
    }
    let (solution, starter) = match page.len() % 2 {
        0 => (sample!("booking/solution.xlsx"), sample!("booking/start.xlsx")),
        _ => (sample!("devices/solution.pptx"), sample!("devices/start.pptx")),
    };
    let page = Some(InputFile::new("page", page));
    if let Ok(learnt) = learn(solution, Start::Teacher(starter), page, "task", Seed(1), Lang::Uk) {
        learnt.task.task.statement(Lang::Uk).expect("what was learnt can be shown");
    }
}

/// Marks a sample whose chart is this XML.
pub fn chart(xml: &[u8]) {
    static SAMPLE: LazyLock<Sample> =
        LazyLock::new(|| Sample::new(include_bytes!("../samples/weather.xlsx")));
    SAMPLE.mark_with(&["xl/charts/chart1.xml"], xml);
}

/// Marks a sample whose pivot table and its cache are this XML, with a zero byte between them.
pub fn pivot(xml: &[u8]) {
    static SAMPLE: LazyLock<Sample> =
        LazyLock::new(|| Sample::new(include_bytes!("../samples/fair.xlsx")));
    let parts = ["xl/pivotTables/pivotTable1.xml", "xl/pivotCache/pivotCacheDefinition1.xml"];
    SAMPLE.mark_with(&parts, xml);
}

struct Sample {
    bytes: &'static [u8],
    /// With no inputs to vary, which is many times quicker.
    task: Arc<dyn Task>,
}

impl Sample {
    fn new(bytes: &'static [u8]) -> Self {
        let task = Self::learn(bytes).expect("a sample can be learnt");
        let mut table = task.data();
        table.remove("input");
        let data = TaskData { attachments: Attachments::of(task.attachments()), ..table.into() };
        Self { bytes, task: (own::WORKBOOK.load)(&data).expect("a task can be read back") }
    }

    fn learn(bytes: &[u8]) -> Option<Arc<dyn Task>> {
        let file = InputFile::new("sample.xlsx", bytes);
        let learnt = own::learn(file, own::Start::Stripped, None, "task", Seed(1), Lang::Uk);
        Some(learnt.ok()?.task.task)
    }

    /// Now and then the changed file is the teacher's too.
    fn mark_with(&self, parts: &[&str], contents: &[u8]) {
        let mut package = Package::open(self.bytes).expect("a sample opens");
        for (part, content) in parts.iter().zip(contents.split(|byte| *byte == 0)) {
            package.put(part, content);
        }
        drop(self.task.judge(&package));
        if contents.len().is_multiple_of(32) {
            drop(package.to_bytes().map(|bytes| Self::learn(&bytes)));
        }
    }
}
