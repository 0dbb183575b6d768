use super::*;

fn labels(text: &str) -> Vec<String> {
    Roster::parse(&InputFile::new("class.csv", text))
        .unwrap()
        .pupils
        .into_iter()
        .map(|pupil| pupil.label)
        .collect()
}

#[test]
fn every_sample_roster_gives_the_same_five_pupils() {
    let wanted = [
        "Зразковий Андрій",
        "Тестова Мар'яна",
        "Прикладенко-Їжак Єва",
        "Ґудзик Йосип",
        "Зразковий Андрій (2)",
    ];
    let folder =
        std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/inputs/rosters");
    for file in folder.read_dir().unwrap() {
        let path = file.unwrap().path();
        let pupils = Roster::read(&InputFile::read(&path, None).unwrap()).unwrap().pupils;
        assert_eq!(pupils.iter().map(Pupil::file_name).collect::<Vec<_>>(), wanted, "{path:?}");
    }
}

#[test]
fn names_are_found_in_any_layout() {
    for text in [
        "Студентенко Анна\nТестовий Іван",
        "Список учнів 9-А\n1;Студентенко;Анна;9-А\n2;Тестовий;Іван;9-А",
        "Гурток інформатики\n1. Студентенко Анна\n2) Тестовий Іван\nУсього: 2",
        "Клас,ПІБ учня,Школа\n9,Студентенко Анна,Ліцей\n9,Тестовий Іван,Ліцей",
        "Ім’я\tПрізвище учня\nАнна\tСтудентенко\nІван\tТестовий",
        "Ліцей № 1\nСтудентенко Анна\n9-Б\nТестовий Іван",
        "Student number,Name\n17,Студентенко Анна\n18,Тестовий Іван",
        "Name,School name\nСтудентенко Анна,Ліцей\nТестовий Іван,Ліцей",
    ] {
        assert_eq!(labels(text), ["Студентенко Анна", "Тестовий Іван"], "{text}");
    }
}

#[test]
fn a_late_pupil_changes_nobody_else() {
    let before = labels("Ann Lee\n=1+1\nANN LEE");
    assert_eq!(before, ["Ann Lee", "=1+1", "ANN LEE (2)"]);
    let after = labels("Abe Low\nAnn Lee\n=1+1\nANN LEE\nAnn Lee");
    assert_eq!(after[1..4], before);
    assert_eq!(after[4], "Ann Lee (3)");
}

#[test]
fn codes_in_place_of_names_are_all_pupils() {
    assert_eq!(labels("Pupil A\nPupil B"), ["Pupil A", "Pupil B"]);
    assert_eq!(labels("Учень 1\nУчень 2"), ["Учень 1", "Учень 2"]);
}

#[test]
fn a_header_alone_is_refused() {
    assert!(read("Клас;Прізвище вчителя\n9;Зразкова").is_err());
    assert!(Roster::parse(&InputFile::new("class.csv", "Прізвище;Ім'я\n")).is_err());
}

fn read(text: &str) -> Result<Roster> {
    Roster::parse(&InputFile::new("class.csv", text))
}

#[test]
fn other_peoples_columns_and_signatures_are_not_pupils() {
    for text in [
        "№;Прізвище та ім'я учня;Клас;Прізвище вчителя;Ім'я вчителя\n1;Тестова Анна;9;Зразкова;Ольга\n2;Тестовий Іван;9;Зразкова;Ольга",
        "ПІБ батьків;ПІБ;ПІБ вчителя, який підготував учня\nА Б;Тестова Анна;В Г\nД Е;Тестовий Іван;В Г",
        "Parent name,Teacher,Name\nA B,C D,Тестова Анна\nE F,C D,Тестовий Іван",
        "№;ПІБ\n1;Тестова Анна\n2;Тестовий Іван\n;\n;Класний керівник Зразкова О. П.",
        "№;ПІБ\n1;Тестова Анна\n2;Тестовий Іван\nГолова журі;Зразкова О. П.\n;Зразкова О. П., директор",
        "Тестова Анна\nТестовий Іван\nДиректор ______ Зразкова\nВчитель: Зразкова О. П.",
    ] {
        assert_eq!(labels(text), ["Тестова Анна", "Тестовий Іван"], "{text}");
    }
    let surnames = ["Anna List", "Голова Іван", "List Bob"];
    assert_eq!(labels(&format!("Name\n{}\nClass List", surnames.join("\n"))), surnames);
}

#[test]
fn the_account_names_the_skipped_lines() {
    let roster = read("Список 9-А\n№;ПІБ\n1;Тестова Анна\n2;\n;Директор Зразкова").unwrap();
    let told: Vec<_> = roster.account().iter().map(|line| line.text(Lang::En)).collect();
    let skipped = ["skipped row 1: Список 9-А", "skipped row 5: Директор Зразкова"];
    assert_eq!(told, ["read 1 pupil from the roster", skipped[0], skipped[1]]);
}

#[test]
fn codes_are_labels_and_may_be_plain_numbers() {
    for text in [
        "Шифр\n901\n902",
        "901\n902",
        "Шифр;Клас\n-;-\n901.0;9\n902;9",
        "Учасник\n901\n902",
        "Код;ПІБ\n901;А Б\n902;А Б",
    ] {
        assert_eq!(labels(text), ["901", "902"], "{text}");
    }
    for (text, wanted) in [
        ("Шифр;ПІБ\nК1;А Б\n;В Г", "row 3: В Г has no code"),
        ("Шифр;ПІБ\nК1;А Б\nк1;В Г", "row 3: the code к1 is also in row 2"),
        ("ПІБ;Учасник\nА Б;В Г", "«ПІБ» and «Учасник»"),
    ] {
        let error = read(text).unwrap_err().to_string();
        assert!(error.contains(wanted), "{error}");
    }
}

#[test]
fn a_written_roster_reads_back() {
    let text = "Шифр;Прізвище;Ім'я;Заклад освіти;Клас;Учитель\n007;=Тестова;Анна;Ліцей № 1;9;Зразкова О.\n8;;;;;";
    let pupils = read(text).unwrap().pupils;
    assert_eq!(
        (&*pupils[0].name, pupils[0].teacher.as_deref()),
        ("=Тестова Анна", Some("Зразкова О."))
    );
    for lang in Lang::ALL {
        let file = InputFile::new("a.xlsx", workbook(&pupils, lang).unwrap());
        assert_eq!(Roster::read(&file).unwrap().pupils, pupils);
    }
}
