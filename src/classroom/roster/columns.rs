//! What each column of a roster holds, by its heading.

use super::lines::{has_word, is_title};
use crate::base::error::{Error, Result};
use crate::base::sorting::Sortable;
use crate::base::text::{fold, mentions};
use crate::input::{self, Row};

/// How many rows of titles and instructions may stand above a header.
const MAX_TITLE_ROWS: usize = 30;
const MAX_HEADING_WORDS: usize = 12;

const FULL_NAME: &[&str] = &["піб", "п і б", "піп", "пі", "фио", "повне ім'я", "full name"];
pub const PUPIL: &[&str] = &[
    "учень",
    "учениця",
    "учні",
    "учня",
    "учениці",
    "учнів",
    "учасник",
    "учасника",
    "учасники",
    "студент",
    "студента",
    "здобувач",
    "здобувача",
    "дитини",
    "student",
    "students",
    "pupil",
    "pupils",
    "participant",
    "participants",
];
const SURNAME: &[&str] =
    &["прізвище", "фамилия", "last name", "lastname", "surname", "family name"];
const GIVEN_NAME: &[&str] = &["ім'я", "имя", "first name", "firstname", "given name", "forename"];
const ANY_NAME: &[&str] = &["name", "names"];
const PATRONYMIC: &[&str] = &["по батькові", "побатькові", "отчество", "patronymic", "middle name"];
const EMAIL: &[&str] = &["email", "e-mail", "пошта", "пошти"];
const PLATFORM_ID: &[&str] = &["id", "identifier", "ідентифікатор"];
/// A code is what the whole heading says, since a school and a town have codes too.
const CODE: &[&str] = &[
    "код",
    "код учасника",
    "код учня",
    "код роботи",
    "номер учасника",
    "code",
    "participant code",
    "pupil code",
    "student code",
    "participant number",
    "candidate number",
];
const SCHOOL: &[&str] = &["школ", "заклад", "ліцей", "ззсо", "знз", "school", "institution"];
const CLASS: &[&str] = &["клас", "class", "form"];
const TEACHER: &[&str] = &[
    "вчител",
    "учител",
    "наставник",
    "керівник",
    "тренер",
    "викладач",
    "teacher",
    "tutor",
    "coach",
    "mentor",
];
/// Other people, and what is known of anybody besides their name.
const NEITHER: &[&str] = &[
    "батька",
    "батьків",
    "батьки",
    "матері",
    "мати",
    "опікун",
    "директор",
    "parent",
    "guardian",
    "mother",
    "father",
    "користувач",
    "user name",
    "username",
    "login",
    "логін",
    "file",
    "файл",
    "телефон",
    "phone",
    "адрес",
    "address",
    "посад",
    "підпис",
    "signature",
    "дата",
    "date",
    "вік",
    "стать",
    "статус",
    "status",
    "team",
    "команд",
    "group",
    "груп",
    "course",
    "курс",
];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Role {
    FullName,
    Surname,
    GivenName,
    /// «Name»: the given name beside a surname, and otherwise the whole.
    AnyName,
    Patronymic,
    Code,
    School,
    Class,
    Teacher,
    Email,
    PlatformId,
}

#[derive(Debug, Default)]
pub struct Columns {
    /// The parts of the name, surname first.
    pub name: Vec<usize>,
    pub code: Option<usize>,
    pub school: Option<usize>,
    pub class: Option<usize>,
    pub teacher: Vec<usize>,
    pub email: Option<usize>,
    pub platform_id: Option<usize>,
}

/// The index of the header among the rows, and its columns.
pub fn find(rows: &[Row]) -> Result<Option<(usize, Columns)>> {
    let headers = (0..rows.len().min(MAX_TITLE_ROWS)).filter(|&index| is_header(rows, index));
    let named = |&index: &usize| rows[index].filled().filter_map(role).count();
    // A header that names only other people is a header still, with no pupils under it.
    let is_others = |&index: &usize| {
        let is_teacher = |cell| role(cell) == Some(Role::Teacher) && has_word(cell, SURNAME);
        rows[index].filled().any(is_teacher)
    };
    let found = headers.rev().max_by_key(named).or_else(|| (0..rows.len().min(1)).find(is_others));
    let Some(index) = found else { return Ok(None) };
    let (header, body) = (&rows[index], &rows[index + 1..]);
    let columns = Columns::of(header, body).map_err(|error| header.place(error))?;
    Ok(Some((index, columns)))
}

/// In a list of «Pupil A», «Pupil B» and so on, the first is no heading.
fn is_header(rows: &[Row], index: usize) -> bool {
    let names_pupils = |cell: &str| {
        use Role::*;
        matches!(role(cell), Some(FullName | Surname | GivenName | AnyName | Code))
            && !cell.contains(|letter: char| letter.is_ascii_digit())
    };
    let header = &rows[index];
    let others = rows.iter().take(2 * MAX_TITLE_ROWS).filter(|row| row.number != header.number);
    let sample: Vec<_> = others.collect();
    header.cells.iter().enumerate().any(|(column, cell)| {
        let alike = || sample.iter().filter(|row| names_pupils(row.cell(column))).count();
        names_pupils(cell)
            && (header.filled().count() > 1 || !is_title(cell))
            && (!cell.contains(' ') || alike() * 2 <= sample.len())
    })
}

fn role(heading: &str) -> Option<Role> {
    let folded = fold(heading);
    let has = |words| has_word(heading, words);
    let is_personal = has(FULL_NAME) || has(SURNAME);
    Some(match () {
        () if folded.split(' ').count() > MAX_HEADING_WORDS => return None,
        () if mentions(heading, TEACHER) && !is_pupils_own(heading) => {
            return (!mentions(heading, NEITHER) && !has(EMAIL)).then_some(Role::Teacher);
        }
        () if has(&["шифр"]) || CODE.iter().any(|code| fold(code) == folded) => Role::Code,
        () if has(EMAIL) => Role::Email,
        () if has(PLATFORM_ID) => Role::PlatformId,
        () if is_other(heading) && !is_pupils_own(heading) => return None,
        () if has(FULL_NAME) && !mentions(heading, SCHOOL) => Role::FullName,
        () if has(SURNAME) && (has(GIVEN_NAME) || has(&["ініціали", "and"])) => {
            Role::FullName
        }
        () if has(SURNAME) => Role::Surname,
        () if mentions(heading, SCHOOL) => Role::School,
        () if has(CLASS) && !is_personal => Role::Class,
        () if has(GIVEN_NAME) => Role::GivenName,
        () if has(PATRONYMIC) => Role::Patronymic,
        () if has(PUPIL) => Role::FullName,
        () if has(ANY_NAME) => Role::AnyName,
        () => return None,
    })
}

/// The short words must be whole, unlike in the name «Вікторія».
fn is_other(heading: &str) -> bool {
    NEITHER.iter().any(|&word| match word.chars().count() {
        ..=3 => has_word(heading, &[word]),
        _ => mentions(heading, &[word]),
    })
}

/// «Прізвище учня, дата народження» is the pupil's, and «ПІБ вчителя, який підготував учня» is not.
fn is_pupils_own(heading: &str) -> bool {
    let words: Vec<_> = heading.split([' ', ',']).collect();
    let end = words.iter().position(|word| is_other(word) || mentions(word, TEACHER));
    let opening = words[..end.unwrap_or(0)].join(" ");
    has_word(&opening, PUPIL) && (has_word(&opening, FULL_NAME) || has_word(&opening, SURNAME))
}

impl Columns {
    fn of(header: &Row, body: &[Row]) -> Result<Self> {
        let roles: Vec<_> = header.cells.iter().map(|cell| role(cell)).collect();
        let roles = &roles;
        let all = |wanted| (0..roles.len()).filter(move |&column| roles[column] == Some(wanted));
        let cells = |column: usize| body.iter().map(move |row| row.cell(column));
        let is_numeric = |&column: &usize| {
            let filled = || cells(column).filter(|cell| !cell.is_empty());
            filled().filter(|cell| input::number(cell).is_some()).count() * 2 > filled().count()
        };
        let one = |mut found: Vec<usize>| {
            found.retain(|&column| body.is_empty() || cells(column).any(|cell| !cell.is_empty()));
            found.dedup_by(|one, other| cells(*one).eq(cells(*other)));
            // «ПІБ учня» beside a bare «ПІБ» is the pupil's.
            let says_whose = |&column: &usize| {
                has_word(header.cell(column), PUPIL) && header.cell(column).contains(' ')
            };
            if found.iter().filter(|column| says_whose(column)).count() == 1 {
                found.retain(says_whose);
            }
            match found[..] {
                [one, other, ..] => {
                    let (one, other) = (header.cell(one), header.cell(other));
                    Err(Error::new(msg!("roster-two-columns", one = one, other = other))
                        .hint(msg!("roster-two-columns-hint")))
                }
                _ => Ok(found.pop()),
            }
        };
        let worded = |role| all(role).filter(|column| !is_numeric(column)).collect::<Vec<_>>();
        let surname = one(worded(Role::Surname))?;
        let given = one(worded(Role::GivenName))?;
        let given = given.or(surname.and(worded(Role::AnyName).first().copied()));
        let whole = match surname.and(given) {
            Some(_) => None,
            None => one([worded(Role::FullName), worded(Role::AnyName)].concat())?,
        };
        let parts = [surname, given, all(Role::Patronymic).next()].into_iter().flatten();
        let name: Vec<_> = match whole {
            None if surname.or(given).is_none() => Vec::new(),
            None => parts.collect(),
            Some(whole) => vec![whole],
        };
        // Plain numbers under «Participant» are codes.
        let numbered = all(Role::FullName).find(is_numeric).filter(|_| name.is_empty());
        let mut teacher: Vec<_> = all(Role::Teacher).collect();
        teacher
            .order_by_key(|&it| [SURNAME, GIVEN_NAME].map(|part| !has_word(header.cell(it), part)));
        Ok(Self {
            code: one(all(Role::Code).collect())?.or(numbered),
            name,
            school: worded(Role::School).first().copied().or(all(Role::School).next()),
            class: all(Role::Class).next(),
            teacher,
            email: all(Role::Email).next(),
            platform_id: all(Role::PlatformId).next(),
        })
    }
}
