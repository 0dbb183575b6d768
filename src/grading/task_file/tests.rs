use super::{MANIFEST, TASK_FILE};
use crate::base::chance::Seed;
use crate::base::error::Result;

use crate::base::i18n::Lang;
use crate::grading::toy::{LOADER_OF, Toy};
use crate::grading::{Attachments, Points, Round, Variant};

fn round() -> Round {
    let mut round = Round::of([Toy::of("one", None), Toy::of("two", None)], Lang::Uk);
    round.title = Some("Тур \"Осінь\" \\ #1".into());
    round.seed = Some(Seed(u64::MAX));
    for (number, pupil) in (1..).zip(["Тестова Мар'яна", "Зразковий Андрій"])
    {
        let tasks = round.tasks.iter().map(|common| common.task.variant(Seed(number)).unwrap());
        let (id, pupil, folder) = (format!("ID-{number}"), pupil.into(), pupil.into());
        round.variants.push(Variant { id, pupil, folder, tasks: tasks.collect() });
    }
    round
}

/// Writes the round, changes one of its files as a teacher would, and reads it again.
fn edited(file: &str, edit: impl Fn(String) -> Vec<u8>) -> Result<Round> {
    let mut files = round().files().unwrap();
    let changed = files.iter_mut().find(|written| written.name == file).unwrap();
    changed.bytes = edit(String::from_utf8(changed.bytes.clone()).unwrap());
    let files = Attachments::of(files);
    Round::read(&files.get(TASK_FILE)?, files, LOADER_OF)
}

fn written(round: &Round) -> Vec<(String, Vec<u8>)> {
    round.files().unwrap().into_iter().map(|file| (file.name, file.bytes)).collect()
}

#[test]
fn a_round_reads_back_however_notepad_saves_it() {
    let saves: [fn(String) -> Vec<u8>; 4] = [
        String::into_bytes,
        |text| format!("\u{FEFF}{}", text.replace('\n', "\r\n")).into(),
        |text| format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| encoding_rs::WINDOWS_1251.encode(&text).0.into(),
    ];
    for save in saves {
        assert_eq!(written(&edited(TASK_FILE, save).unwrap()), written(&round()));
    }
}

#[test]
fn a_teachers_changes_reach_every_variant() {
    let round = edited(TASK_FILE, |text| {
        let text = text.replacen("brackets = 1", "", 1).replacen("\" = 3", "\" = 2.5", 1);
        text.replacen("macros = false", "macros = true", 1).replace("12 = 96", "12 = 90").into()
    });
    let round = round.unwrap();
    let tasks = round.tasks_of(round.variant("id-2").unwrap());
    let [kept] = &tasks[0].scheme.criteria[..] else { panic!("one criterion is left") };
    assert_eq!((kept.points.value(), kept.requirement.text(Lang::En)), (2.5, "Write 2.".into()));
    assert_eq!([tasks[0].scheme.allows_macros, tasks[1].scheme.allows_macros], [true, false]);
    assert_eq!(round.scale.mark(Points::whole(9), Points::whole(10)), 12);
    assert!(String::from_utf8_lossy(&written(&round)[0].1).contains("\n# brackets = 1"));
}

#[test]
fn every_mistake_is_reported_with_its_line() {
    let mistakes = [
        (TASK_FILE, "format = 1", "format = 2", "format 2 is unknown"),
        (TASK_FILE, "lang = \"uk\"", "lang = \"de\"", "unknown variant `de`"),
        (TASK_FILE, "lang = \"uk\"", "lang = uk", "quotes"),
        (TASK_FILE, "lang = \"uk\"", "language = \"uk\"", "unknown key `language`"),
        (TASK_FILE, "\"manifest.toml\"", "\"lost.toml\"", "is missing"),
        (TASK_FILE, "game = \"toy\"", "game = \"chess\"", "no game `chess`"),
        (TASK_FILE, "name = \"toy-2\"", "name = \"TOY\"", "two tasks are named"),
        (TASK_FILE, "name = \"toy-2\"", "name = \"../x\"", "cannot name"),
        (TASK_FILE, "allow-macros = false", "allow-macros = \"yes\"", "expected a boolean"),
        (TASK_FILE, "brackets = 1", "brackets = -1", "from 0 to"),
        (TASK_FILE, "brackets = 1", "brackets = nan", "from 0 to"),
        (TASK_FILE, "brackets = 1", "brackets = 1,5", "a point in 2.5"),
        (TASK_FILE, "brackets = 1", "brackets = \"1\"", "no quotes"),
        (TASK_FILE, "brackets = 1", "braces = 1", "its criteria are: brackets, слово"),
        (TASK_FILE, "brackets = 1", "no-macros = 1", "allow-macros"),
        (TASK_FILE, "word = \"two\"", "word = 2", "expected a string"),
        (TASK_FILE, "12 = 96", "12 = 101", "from 0 to 100"),
        (TASK_FILE, "12 = 96", "12 = 50", "must rise"),
        (TASK_FILE, "12 = 96", "13 = 96", "unknown key `13`"),
        (TASK_FILE, "11 = 88", "12 = 88", "duplicate"),
        (MANIFEST, "ID-2", "id-1", "listed twice"),
        (MANIFEST, "word = \"2\"", "world = \"2\"", "unknown key `world`"),
    ];
    let files = written(&round());
    for (file, right, wrong, wanted) in mistakes {
        let text = String::from_utf8_lossy(&files[usize::from(file == MANIFEST)].1);
        let line = text.lines().position(|line| line.contains(right)).unwrap() + 1;
        let read = edited(file, |text| text.replacen(right, wrong, 1).into());
        let error = read.err().map(|error| error.to_string()).unwrap_or_default();
        assert!(error.contains(&format!("{file}, line {line}: ")), "{wrong}, {line}: {error}");
        assert!(error.contains(wanted), "{wrong}: {error}");
    }
}
