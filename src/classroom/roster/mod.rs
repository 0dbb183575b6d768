//! The list of a class, or of an olympiad's participants.

mod columns;
mod lines;

#[cfg(test)]
mod tests;

use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

use super::file_names::safe_name;
use crate::base::address::Cell;
use crate::base::error::{Error, Result};
use crate::base::i18n::{Lang, Message};
use crate::input::{self, InputFile, Row, Table};
use crate::ooxml::workbook::write::{SheetWriter, into_package, new_workbook, style};
use columns::Columns;
use lines::{is_remark, is_signed, name};

const MAX_SKIPPED_SHOWN: usize = 10;

#[derive(Debug, Clone, Default)]
pub struct Roster {
    pub pupils: Vec<Pupil>,
    /// The lines that hold words but no pupil, other than the header.
    pub skipped: Vec<SkippedLine>,
}

#[derive(Debug, Clone)]
pub struct SkippedLine {
    /// The row, and its sheet where there are several.
    pub place: Message,
    pub text: String,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Pupil {
    /// The surname comes first, where the roster says which it is. The code, where there is no name.
    pub name: String,
    /// Unique in the class: the code, or the name, with ` (2)` for the second pupil who bears it.
    pub label: String,
    pub code: Option<String>,
    pub school: Option<String>,
    pub class: Option<String>,
    pub teacher: Option<String>,
    pub email: Option<String>,
    /// The pupil's number on the learning platform.
    pub platform_id: Option<String>,
}

/// What a code hides.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Person {
    pub name: Option<String>,
    pub school: Option<String>,
    pub class: Option<String>,
    pub teacher: Option<String>,
}

impl Pupil {
    pub fn coded(code: &str) -> Self {
        Self { name: code.into(), label: code.into(), code: Some(code.into()), ..Self::default() }
    }

    /// The pupil's identity: the same however the roster is saved and whoever joins it later.
    pub fn key(&self) -> String {
        key(&self.label)
    }

    /// A safe name for the pupil's folder or file, unique in the class.
    pub fn file_name(&self) -> String {
        safe_name(&self.label)
    }

    pub fn has_hidden_name(&self) -> bool {
        self.code.as_ref().is_some_and(|code| *code != self.name)
    }

    pub fn person(&self) -> Person {
        let Self { name, school, class, teacher, .. } = self.clone();
        Person { name: Some(name).filter(|_| self.has_hidden_name()), school, class, teacher }
    }
}

impl Person {
    pub fn or(self, other: Self) -> Self {
        Self {
            name: self.name.or(other.name),
            school: self.school.or(other.school),
            class: self.class.or(other.class),
            teacher: self.teacher.or(other.teacher),
        }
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
        let tables = Table::all_in(file)?;
        let sheet = |table: &Table| {
            let name = table.sheet.as_ref().filter(|_| tables.len() > 1);
            name.map(|name| msg!("protocol-place-sheet", sheet = name))
        };
        let place = |table: &Table, number: usize| {
            Message::joined(
                sheet(table).into_iter().chain([msg!("place-row", number = number)]),
                ", ",
            )
        };
        let headers = tables.iter().map(|table| {
            columns::find(&table.rows)
                .map_err(|error| sheet(table).into_iter().fold(error, Error::at))
        });
        let headers = headers.collect::<Result<Vec<_>>>()?;
        let (mut placed, mut skipped) = (Vec::new(), Vec::new());
        for (index, (table, header)) in tables.iter().zip(&headers).enumerate() {
            // Each sheet with a header is a class. With no header anywhere, only the first is trusted.
            let found = match header {
                Some((header, columns)) => headed_pupils(&table.rows[*header..], columns),
                None if index == 0 && headers.iter().all(Option::is_none) => {
                    bare_pupils(&mut table.clone())
                }
                None => Vec::new(),
            };
            let used: FxHashSet<_> = found.iter().map(|(number, _)| *number).collect();
            let header = header.as_ref().map(|(header, _)| &table.rows[*header].cells);
            let others = table
                .rows
                .iter()
                .filter(|it| !used.contains(&it.number) && Some(&it.cells) != header);
            let others = others.map(|row| SkippedLine {
                place: place(table, row.number),
                text: row.filled().collect::<Vec<_>>().join(" "),
            });
            skipped.extend(others.filter(|line| line.text.contains(char::is_alphabetic)));
            placed.extend(found.into_iter().map(|(number, pupil)| (place(table, number), pupil)));
        }
        if placed.is_empty() {
            return Err(Error::new(msg!("roster-empty")).hint(msg!("roster-empty-hint")));
        }
        ensure_own_codes(&placed)?;
        Ok(Self { skipped, ..Self::of(placed.into_iter().map(|(_, pupil)| pupil).collect()) })
    }

    /// Labels those who have no label yet, in the order given.
    pub fn of(mut pupils: Vec<Pupil>) -> Self {
        let mut taken: FxHashSet<_> = pupils.iter().map(Pupil::key).collect();
        let mut counts = FxHashMap::default();
        for pupil in pupils.iter_mut().filter(|pupil| pupil.label.is_empty()) {
            let count = counts.entry(key(&pupil.name)).or_insert(0);
            while pupil.label.is_empty() {
                *count += 1;
                let label = match *count {
                    1 => pupil.name.clone(),
                    number => format!("{} ({number})", pupil.name),
                };
                if taken.insert(key(&label)) {
                    pupil.label = label;
                }
            }
        }
        Self { pupils, skipped: Vec::new() }
    }

    /// How many pupils were read, and which lines were not.
    pub fn account(&self) -> Vec<Message> {
        let count = self.pupils.len();
        let read = match self.pupils.iter().any(|pupil| pupil.code.is_some()) {
            true => msg!("roster-read-coded", count = count),
            false => msg!("roster-read", count = count),
        };
        let skipped = self.skipped.iter().take(MAX_SKIPPED_SHOWN).map(|line| {
            let text: String = line.text.chars().take(80).collect();
            msg!("roster-skipped", place = line.place.clone(), text = text)
        });
        let rest = self.skipped.iter().skip(MAX_SKIPPED_SHOWN).map(|line| line.place.clone());
        let rest = (self.skipped.len() > MAX_SKIPPED_SHOWN)
            .then(|| msg!("roster-skipped-too", places = Message::joined(rest, "; ")));
        std::iter::once(read).chain(skipped).chain(rest).collect()
    }
}

/// A workbook that [`Roster::read`] reads back as these pupils.
pub fn workbook(pupils: &[Pupil], lang: Lang) -> Result<Vec<u8>> {
    type Field = fn(&Pupil) -> Option<&String>;
    let columns: [(Message, Field); 7] = [
        (msg!("final-code"), |pupil| pupil.code.as_ref()),
        (msg!("roster-name"), |it| Some(&it.name).filter(|&name| Some(name) != it.code.as_ref())),
        (msg!("final-school"), |pupil| pupil.school.as_ref()),
        (msg!("final-class"), |pupil| pupil.class.as_ref()),
        (msg!("final-teacher"), |pupil| pupil.teacher.as_ref()),
        (Message::verbatim("E-mail"), |pupil| pupil.email.as_ref()),
        (Message::verbatim("ID"), |pupil| pupil.platform_id.as_ref()),
    ];
    let used =
        columns.iter().filter(|(_, field)| pupils.iter().any(|pupil| field(pupil).is_some()));
    let mut workbook = new_workbook(&tr!(lang, "roster-title"))?;
    let sheet = workbook.add_worksheet();
    let (number, text) = (style::table_cell(), style::body().set_num_format("@"));
    sheet.put(Cell::new(0, 0), "№", &style::table_header())?;
    (1..=pupils.len() as u32).try_for_each(|row| sheet.put(Cell::new(row, 0), row, &number))?;
    for (column, (heading, field)) in (1..).zip(used) {
        sheet.set_column_width(column as u16, 30)?;
        sheet.put(Cell::new(0, column), heading.text(lang), &style::table_header())?;
        for (row, pupil) in (1..).zip(pupils) {
            sheet.put(Cell::new(row, column), field(pupil), &text)?;
        }
    }
    into_package(workbook)?.to_bytes()
}

/// Either everybody has a code of their own, or nobody has any.
fn ensure_own_codes(placed: &[(Message, Pupil)]) -> Result<()> {
    if placed.iter().all(|(_, pupil)| pupil.code.is_none()) {
        return Ok(());
    }
    let mut bearers = FxHashMap::default();
    for (place, pupil) in placed {
        let cause = match pupil.code.as_ref().map(|code| (code, bearers.insert(key(code), place))) {
            None => msg!("roster-no-code", name = &pupil.name),
            Some((code, Some(first))) => {
                msg!("roster-same-code", code = code, first = first.clone())
            }
            Some(_) => continue,
        };
        return Err(Error::new(cause).hint(msg!("roster-code-hint")).at(place.clone()));
    }
    Ok(())
}

/// Each pupil with the number of their row. The first of the rows is the header.
fn headed_pupils(rows: &[Row], columns: &Columns) -> Vec<(usize, Pupil)> {
    let is_numbered = |row: &Row| input::number(row.cell(0).trim_end_matches(')')).is_some();
    let has_numbers = rows.iter().skip(1).take(2).any(is_numbered);
    let is_plain_code =
        |code: &str| code.contains(|it: char| it.is_ascii_digit()) && !code.contains(' ');
    let pupils = rows[1..].iter().filter(|row| row.cells != rows[0].cells).filter_map(|row| {
        let cell = |column: Option<usize>| {
            Some(row.cell(column?).to_owned()).filter(|it| it.contains(char::is_alphanumeric))
        };
        let (code, name) = (cell(columns.code), name(columns.name.iter().map(|&it| row.cell(it))));
        // A program that exports numbers may write 901 as 901.0.
        let code = code.map(|code| match code.split_once(['.', ',']) {
            Some((whole, "0")) if whole.parse::<u64>().is_ok() => whole.to_owned(),
            _ => code,
        });
        let shown = name.as_ref().or(code.as_ref())?;
        let is_counted =
            has_numbers && is_numbered(row) || code.as_deref().is_some_and(is_plain_code);
        // A line with a number or a code is a pupil's whatever the name, unless it is the total.
        let is_other = if is_counted {
            lines::has_word(shown, &["разом", "усього", "всього", "total"])
        } else {
            // A signer's post may stand before the name, or after it where the pupils are counted.
            let is_list_counted = has_numbers || columns.code.is_some();
            let end =
                if is_list_counted { usize::MAX } else { columns.name.first().map_or(0, |it| *it) };
            let others =
                (0..row.cells.len().min(end)).filter(|column| !columns.teacher.contains(column));
            is_remark(shown) || others.map(|column| row.cell(column)).any(is_signed)
        };
        let teacher = columns.teacher.iter().map(|&column| row.cell(column));
        let pupil = Pupil {
            name: shown.clone(),
            label: code.clone().unwrap_or_default(),
            code,
            school: cell(columns.school),
            class: cell(columns.class),
            teacher: self::name(teacher),
            email: cell(columns.email),
            platform_id: cell(columns.platform_id).map(|id| {
                id.trim_start_matches(|letter: char| !letter.is_ascii_digit()).to_owned()
            }),
        };
        (!is_other).then_some((row.number, pupil))
    });
    pupils.collect()
}

fn bare_pupils(table: &mut Table) -> Vec<(usize, Pupil)> {
    let is_numbered = |row: &Row| row.cell(0).starts_with(|first: char| first.is_ascii_digit());
    let is_code =
        |row: &Row| row.cells.len() == 1 && row.cell(0).bytes().all(|it| it.is_ascii_digit());
    let codes = table.rows.iter().filter(|row| is_code(row));
    if codes.clone().count() * 2 > table.rows.len() {
        return codes.map(|row| (row.number, Pupil::coded(row.cell(0)))).collect();
    }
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
        let name =
            name(columns.iter().map(|&column| row.cell(column))).filter(|it| !is_remark(it))?;
        let email = row.filled().find(|cell| cell.contains('@')).map(str::to_owned);
        Some((row.number, Pupil { name, email, ..Pupil::default() }))
    });
    pupils.collect()
}
