//! The list of a class.

use std::collections::BTreeSet;

use super::file_names::safe_name;
use crate::base::error::{Error, Result};
use crate::base::text::{fold, mentions};
use crate::input::{self, InputFile, Row, Table};

const FULL_NAME: &[&str] = &[
    "піб",
    "п і б",
    "піп",
    "пі",
    "прізвище та ім'я",
    "прізвище і ім'я",
    "прізвище ім'я",
    "прізвище ім'я по батькові",
    "ім'я та прізвище",
    "повне ім'я",
    "учень",
    "учениця",
    "учні",
    "учня",
    "учасник",
    "студент",
    "здобувач",
    "фио",
    "full name",
    "student name",
    "pupil name",
    "student",
    "pupil",
    "participant",
];
const SURNAME: &[&str] =
    &["прізвище", "фамилия", "last name", "lastname", "surname", "family name"];
const GIVEN_NAME: &[&str] =
    &["ім'я", "имя", "first name", "firstname", "given name", "forename", "name"];
const PATRONYMIC: &[&str] = &["по батькові", "побатькові", "отчество", "patronymic", "middle name"];
const EMAIL: &[&str] =
    &["email", "e-mail", "email address", "електронна пошта", "пошта", "ел пошта"];
const PLATFORM_ID: &[&str] = &["id", "identifier", "ідентифікатор", "user id", "student id"];
/// Words by which a title or a closing line differs from a pupil's name.
const NOT_NAMES: &[&str] = &[
    "список",
    "клас",
    "класу",
    "група",
    "групи",
    "разом",
    "усього",
    "всього",
    "class",
    "list",
    "roster",
    "group",
    "total",
    "points possible",
];

#[derive(Debug, Clone, Default)]
pub struct Roster {
    pub pupils: Vec<Pupil>,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Pupil {
    /// The surname comes first, where the roster says which it is.
    pub name: String,
    /// Unique in the class: the name, with ` (2)` for the second pupil who bears it.
    pub label: String,
    pub email: Option<String>,
    /// The pupil's number on the learning platform.
    pub platform_id: Option<String>,
}

impl Pupil {
    /// The pupil's identity: the same however the roster is saved and whoever joins it later.
    pub fn key(&self) -> String {
        key(&self.label)
    }

    /// A safe name for the pupil's folder or file, unique in the class.
    pub fn file_name(&self) -> String {
        safe_name(&self.label)
    }
}

/// A label without the differences that retyping makes: case, and the kind of apostrophe.
pub fn key(label: &str) -> String {
    label.to_lowercase().replace(['’', 'ʼ', '‘', '`'], "'").replace('i', "і")
}

impl Roster {
    pub fn read(file: &InputFile) -> Result<Self> {
        Self::parse(file).map_err(|error| error.at(&file.name))
    }

    fn parse(file: &InputFile) -> Result<Self> {
        let mut tables = Table::all_in(file)?;
        // Each sheet with a header is a class. With no header anywhere, only the first is trusted.
        let headed: Vec<_> = tables.iter().filter_map(headed_pupils).collect();
        let pupils = match tables.first_mut() {
            Some(table) if headed.is_empty() => bare_pupils(table),
            _ => headed.concat(),
        };
        if pupils.is_empty() {
            return Err(Error::new(msg!("roster-empty")).hint(msg!("roster-empty-hint")));
        }
        Ok(Self::of(pupils))
    }

    /// Labels those who have no label yet, in the order given.
    pub fn of(mut pupils: Vec<Pupil>) -> Self {
        let mut taken: BTreeSet<_> = pupils.iter().map(Pupil::key).collect();
        for pupil in pupils.iter_mut().filter(|pupil| pupil.label.is_empty()) {
            let numbered = (2..).map(|number| format!("{} ({number})", pupil.name));
            let mut labels = std::iter::once(pupil.name.clone()).chain(numbered);
            pupil.label = labels.find(|label| taken.insert(key(label))).unwrap_or_default();
        }
        Self { pupils }
    }
}

fn headed_pupils(table: &Table) -> Option<Vec<Pupil>> {
    let mut body = table.clone();
    let wanted = [FULL_NAME, SURNAME, GIVEN_NAME, PATRONYMIC, EMAIL, PLATFORM_ID];
    let [full, surname, given, patronymic, email, id] = body.take_header(wanted, 1)?;
    let header = table
        .rows
        .iter()
        .rfind(|row| body.rows.first().is_none_or(|first| row.number < first.number))?;
    let parts = match (full, surname, given) {
        (_, Some(_), Some(_)) | (None, ..) => vec![surname, given, patronymic],
        // «Прізвище учня» beside «Ім'я».
        (Some(_), None, Some(_)) if mentions(header.cell(full?), SURNAME) => {
            vec![full, given, patronymic]
        }
        // «Name» beside «Student number».
        (Some(_), None, Some(name)) if fold(header.cell(name)) == "name" => vec![given],
        _ => vec![full],
    };
    let parts: Vec<usize> = parts.into_iter().flatten().collect();
    // In a list of «Pupil A», «Pupil B» and so on, the first is no heading.
    let heads = |&column: &usize| {
        let alike = body.rows.iter().filter(|row| is_heading(row, column)).count();
        is_heading(header, column)
            && (alike * 2 <= body.rows.len() || header.cell(column).split(' ').count() == 1)
    };
    if !parts.iter().any(heads) {
        return None;
    }
    let optional = |row: &Row, column: Option<usize>| {
        column.map(|column| row.cell(column).to_owned()).filter(|cell| !cell.is_empty())
    };
    let pupils = body.rows.iter().filter_map(|row| {
        Some(Pupil {
            name: name(parts.iter().map(|&column| row.cell(column)))?,
            label: String::new(),
            email: optional(row, email),
            platform_id: optional(row, id).map(|id| {
                id.trim_start_matches(|letter: char| !letter.is_ascii_digit()).to_owned()
            }),
        })
    });
    Some(pupils.collect())
}

/// A heading holds one of the usual words whole, unlike the surname «Студентенко», and is not the
/// title «Список учнів» above a table.
fn is_heading(header: &Row, column: usize) -> bool {
    let cell = header.cell(column);
    has_word(
        cell,
        &[
            FULL_NAME,
            SURNAME,
            GIVEN_NAME,
            &["names", "students", "pupils", "participants", "учасники"],
        ]
        .concat(),
    ) && !has_word(cell, NOT_NAMES)
        && !cell.contains(|letter: char| letter.is_ascii_digit())
}

fn bare_pupils(table: &mut Table) -> Vec<Pupil> {
    let is_numbered = |row: &Row| row.cell(0).starts_with(|first: char| first.is_ascii_digit());
    table.rows.retain(|row| !row.filled().next().is_some_and(is_remark));
    table.drop_titles();
    // Titles differ from the list below them: they lack its numbers, or have a year or a class.
    let has_no_digits = |row: &Row| !row.cell(0).contains(|letter: char| letter.is_ascii_digit());
    let tests: [&dyn Fn(&Row) -> bool; 2] = [&is_numbered, &has_no_digits];
    for is_usual in tests {
        let titles = table.rows.iter().take_while(|row| !is_usual(row)).count();
        let are_words =
            table.rows[..titles].iter().all(|row| row.cell(0).contains(char::is_alphabetic));
        if are_words && table.rows.iter().filter(|row| is_usual(row)).count() * 2 > table.rows.len()
        {
            table.rows.drain(..titles);
        }
    }
    table.drop_numbering();
    let is_name_part =
        |cell: &str| !cell.contains(|letter: char| letter.is_ascii_digit() || letter == '@');
    let holds_names = |column: &usize| {
        table.rows.iter().filter(|row| is_name_part(row.cell(*column))).count() * 2
            > table.rows.len()
    };
    let first = (0..table.width()).find(holds_names).unwrap_or(0);
    // A column of whole names needs nothing from its neighbours, which may be a school or a note.
    let is_whole = table.rows.iter().all(|row| row.cell(first).contains(' '));
    let more = (first + 1..).take(if is_whole { 0 } else { 2 }).take_while(holds_names);
    let columns: Vec<_> = std::iter::once(first).chain(more).collect();
    let pupils = table.rows.iter().filter_map(|row| {
        Some(Pupil {
            name: name(columns.iter().map(|&column| row.cell(column)))?,
            email: row.filled().find(|cell| cell.contains('@')).map(str::to_owned),
            ..Pupil::default()
        })
    });
    pupils.collect()
}

/// `None` for what is not a pupil: an empty cell, a number, a closing line.
fn name<'a>(parts: impl Iterator<Item = &'a str>) -> Option<String> {
    let name = parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ");
    let unnumbered = (name.split_once(['.', ')']))
        .filter(|(number, rest)| {
            number.parse::<u32>().is_ok() && rest.contains(char::is_alphabetic)
        })
        .map_or(name.as_str(), |(_, rest)| rest.trim());
    let is_blank = unnumbered.chars().all(|letter| "-–—=_` ".contains(letter));
    (!is_blank && !is_remark(unnumbered) && input::number(unnumbered).is_none())
        .then(|| unnumbered.to_owned())
}

fn is_remark(cell: &str) -> bool {
    // «Зразковий Андрій, 9 клас» is still a pupil, so only the first words count.
    let opening: Vec<_> = cell.split(' ').take(2).collect();
    let class_letter =
        cell.trim_start_matches(|digit: char| digit.is_ascii_digit()).strip_prefix('-');
    class_letter.is_some_and(|letter| {
        letter.chars().count() == 1 && letter.chars().all(char::is_alphabetic)
    }) || cell.starts_with("# ")
        || has_word(&opening.join(" "), NOT_NAMES)
}

fn has_word(text: &str, words: &[&str]) -> bool {
    let text = format!(" {} ", fold(text));
    words.iter().any(|word| text.contains(&format!(" {} ", fold(word))))
}

#[cfg(test)]
mod tests {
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
        assert!(Roster::parse(&InputFile::new("class.csv", "Прізвище;Ім'я\n")).is_err());
    }
}
