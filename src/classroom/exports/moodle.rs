//! Moodle's grading worksheet and its archive of feedback files.

use std::io::Write;
use std::ops::Range;

use csv_core::ReadFieldResult;
use encoding_rs::{Encoding, UTF_8};
use zip::write::SimpleFileOptions;

use crate::base::error::{Error, Result};
use crate::base::i18n::Message;
use crate::base::text::fold;
use crate::classroom::output::Staged;
use crate::classroom::owners::without_copy_number;
use crate::classroom::report::Pages;
use crate::classroom::results::{Entry, Results, max_points};
use crate::grading::name_key;
use crate::input::{self, InputFile};

const IDENTIFIER: &[&str] = &["Identifier", "Ідентифікатор", "Идентификатор"];
const FULL_NAME: &[&str] = &["Full name", "Повне ім'я", "Прізвище та ім'я", "Полное имя"];
const GRADE: &[&str] = &["Grade", "Оцінка", "Оценка"];
const MAXIMUM: &[&str] = &["Maximum grade", "Максимальна оцінка", "Максимальная оценка"];
const SCHOOL_SCALE: f64 = 12.0;

/// The teacher's download. Only its grade cells change.
pub struct Worksheet {
    text: String,
    encoding: &'static Encoding,
    rows: Vec<Participant>,
}

struct Participant {
    id: u64,
    name: String,
    maximum: String,
    /// Where the grade's cell is in the text.
    grade: Range<usize>,
}

impl Worksheet {
    pub fn read(file: &InputFile) -> Result<Self> {
        let encoding = Encoding::for_bom(&file.bytes).map_or_else(|| file.encoding(), |bom| bom.0);
        let text = encoding.decode_without_bom_handling(&file.bytes).0.into_owned();
        let delimiter = input::delimiter_of(&file.text()?).unwrap_or(b',');
        let mut records = records(&text, delimiter).into_iter();
        let cell = |span: &Range<usize>| {
            text[span.clone()].trim_matches(['"', ' ', '\u{FEFF}']).replace("\"\"", "\"")
        };
        let headed = records.find_map(|header| {
            let column = |names: &[&str]| {
                let is_named = |span| names.iter().any(|name| fold(name) == fold(&cell(span)));
                header.iter().position(is_named)
            };
            Some((column(IDENTIFIER)?, column(GRADE)?, column(FULL_NAME), column(MAXIMUM)))
        });
        let (id, grade, name, maximum) = headed.ok_or_else(|| {
            Error::new(msg!("moodle-no-columns"))
                .hint(msg!("moodle-no-columns-hint"))
                .at(&file.name)
        })?;
        let rows = records.filter_map(|record| {
            let optional = |column: Option<usize>| {
                column.and_then(|column| record.get(column)).map(cell).unwrap_or_default()
            };
            Some(Participant {
                id: optional(Some(id))
                    .trim_start_matches(|letter: char| !letter.is_ascii_digit())
                    .parse()
                    .ok()?,
                name: optional(name),
                maximum: optional(maximum),
                grade: record.get(grade)?.clone(),
            })
        });
        let rows = rows.collect();
        Ok(Self { text, encoding: encoding.output_encoding(), rows })
    }

    /// A provisional mark is left out, since Moodle would show it to the pupil as final.
    pub fn filled(&self, results: &Results, warnings: &mut Vec<Message>) -> Vec<u8> {
        let most = max_points(&results.round.tasks).value();
        let mut grades = Vec::new();
        let (mut provisional, mut unknown, mut unscaled) = (Vec::new(), Vec::new(), Vec::new());
        for entry in results
            .entries
            .iter()
            .filter(|entry| entry.standing.mark.is_some() || !entry.has_no_work())
        {
            match (self.row_of(entry), entry.standing.mark) {
                (None, _) => unknown.push(entry.label.as_str()),
                (Some(row), Some(mark)) if !entry.standing.is_provisional => {
                    match row.grade_text(entry.standing.points.value(), most, mark) {
                        Some(grade) => grades.push((row.grade.clone(), grade)),
                        None => unscaled.push(entry.label.as_str()),
                    }
                }
                _ => provisional.push(entry.label.as_str()),
            }
        }
        for (names, why) in [
            (provisional, msg!("moodle-no-grade-provisional")),
            (unknown, msg!("moodle-no-grade-unlisted")),
            (unscaled, msg!("moodle-no-grade-unscaled")),
        ] {
            if !names.is_empty() {
                warnings.push(why.with("names", names.join(", ")));
            }
        }
        grades.sort_by_key(|(span, _)| span.start);
        grades.dedup_by_key(|(span, _)| span.start);
        let mut text = self.text.clone();
        grades.into_iter().rev().for_each(|(span, grade)| text.replace_range(span, &grade));
        if self.encoding == UTF_8 {
            text.into_bytes()
        } else {
            self.encoding.encode(&text).0.into_owned()
        }
    }

    /// By Moodle's number, or by a name that only one row has.
    fn row_of(&self, entry: &Entry) -> Option<&Participant> {
        if entry.moodle_prefix.is_some() {
            return self.rows.iter().find(|row| Some(row.id) == entry.platform_id);
        }
        let (name, namesake) = without_copy_number(&entry.label);
        let name = name_key(name);
        let mut named = self.rows.iter().filter(|row| namesake == 0 && name_key(&row.name) == name);
        named.next().filter(|_| named.next().is_none())
    }
}

impl Participant {
    /// An assignment out of 12 gets the school mark, and any other its share of the points. Out of
    /// an unknown maximum, any number could be a wrong grade.
    fn grade_text(&self, points: f64, most: f64, mark: u8) -> Option<String> {
        let grade = match input::number(&self.maximum).filter(|&maximum| maximum > 0.0)? {
            SCHOOL_SCALE => f64::from(mark),
            maximum if most > 0.0 => (points.min(most) / most * maximum * 100.0).round() / 100.0,
            _ => points,
        };
        Some(match grade.to_string() {
            text if self.maximum.contains(',') && text.contains('.') => {
                format!("\"{}\"", text.replace('.', ","))
            }
            text => text,
        })
    }
}

/// Where each cell of each record is, quotes included.
fn records(text: &str, delimiter: u8) -> Vec<Vec<Range<usize>>> {
    let mut reader = csv_core::ReaderBuilder::new().delimiter(delimiter).build();
    let (mut records, mut record) = (Vec::new(), Vec::new());
    let mut unquoted = vec![0; text.len() + 1];
    let (mut start, mut at) = (0, 0);
    loop {
        let (found, read, _) = reader.read_field(&text.as_bytes()[at..], &mut unquoted);
        at += read;
        match found {
            ReadFieldResult::End => return records,
            ReadFieldResult::Field { record_end } => {
                // What was read ends with the delimiter or the line break, except at the very end.
                let end = at - read.min(1);
                record.push(end - text[start..end].trim_start_matches(['\r', '\n']).len()..end);
                start = at;
                records.extend(record_end.then(|| std::mem::take(&mut record)));
            }
            ReadFieldResult::InputEmpty | ReadFieldResult::OutputFull => {}
        }
    }
}

/// The pupils with work whose number in Moodle is known, each with the start of their file's name.
pub fn recipients<'a>(
    results: &'a Results,
    worksheet: Option<&Worksheet>,
) -> Vec<(&'a Entry, String)> {
    let prefix = |entry: &Entry| {
        let listed = || worksheet?.row_of(entry);
        let folder = |row: &Participant| {
            format!("{}_{}_assignsubmission_file/", row.name.replace(['/', '\\'], " "), row.id)
        };
        entry.moodle_prefix.clone().or_else(|| listed().map(folder))
    };
    let with_work = results.entries.iter().filter(|entry| !entry.has_no_work());
    with_work.filter_map(|entry| Some((entry, prefix(entry)?))).collect()
}

pub fn write_feedback(
    recipients: &[(&Entry, String)],
    results: &Results,
    pages: &Pages,
    file: &mut Staged,
) -> Result<()> {
    let failed = |cause: &dyn std::error::Error| {
        Error::new(msg!("moodle-feedback-unwritable", detail = cause.to_string()))
    };
    let options = SimpleFileOptions::DEFAULT
        .compression_method(zip::CompressionMethod::Deflated)
        .system(zip::System::Dos);
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (entry, prefix) in recipients {
        zip.start_file(format!("{prefix}feedback.html"), options)
            .map_err(|cause| failed(&cause))?;
        zip.write_all(&pages.feedback(entry, results)?).map_err(|cause| failed(&cause))?;
    }
    file.put(zip.finish().map_err(|cause| failed(&cause))?.into_inner())
}
